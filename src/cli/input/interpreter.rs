//! A parsed line to events: its queries, its warnings and its error.

use super::drift::{Blame, Drift, Guess};
use super::event::{Event, Message, Origin, Progress};
use super::pairing::{Fault, Pairing};
use super::query::{Dialect, Query};
use super::refusal::{Cause, Hint, Refusal};
use super::syntax::{Parsed, Tail};
use super::text::{Ending, Line};
use super::warning::Warning;
use crate::cli::notation;
use std::mem::{self, Discriminant};

#[derive(Debug)]
pub struct Interpreter {
    origin: Origin,
    dialect: Dialect,
    pairing: Pairing,
    drift: Drift,
    /// Each kind of warning is given once.
    warned: Vec<Discriminant<Warning>>,
}

impl Interpreter {
    pub fn new(origin: Origin, dialect: Dialect) -> Self {
        let (pairing, drift) = (Pairing::new(dialect), Drift::new(dialect.size()));
        Self { origin, dialect, pairing, drift, warned: Vec::new() }
    }

    pub fn is_mid_query(&self) -> bool {
        self.pairing.is_mid_query()
    }

    /// Appends the events of `line`, which says `parsed`.
    #[inline(always)]
    pub fn take(&mut self, line: &Line, parsed: &Parsed, events: &mut Vec<Event>) -> Progress {
        // The gravest comes first. A row's doubts are found from the mildest, its `#`, to those
        // about which cells were read.
        for warning in parsed.warnings.iter().rev() {
            self.warn(parsed.line, warning, events);
        }
        let (coordinates, fault) = self.pair(parsed, events);
        let goes_on = fault.is_none() && matches!(parsed.tail, Tail::Nothing);
        let has_more_pieces = goes_on && line.ending == Ending::Cut;
        if let Some(number) = self.drift.follow(line, coordinates, has_more_pieces) {
            self.warn(number, &Warning::SplitQuery, events);
        }
        if goes_on && line.ending != Ending::Last {
            return Progress::More;
        }
        self.stop(fault, line, parsed, events)
    }

    /// Returns how many coordinates were taken, and what stopped the rest.
    #[inline(always)]
    fn pair(&mut self, parsed: &Parsed, events: &mut Vec<Event>) -> (usize, Option<Fault>) {
        if parsed.is_punctuated
            && let Err(fault) = self.pairing.admit_group(parsed.coordinates())
        {
            return (0, Some(fault));
        }
        let mut coordinates = 0;
        for &token in &parsed.tokens {
            match self.pairing.push(token) {
                Ok(None) => {}
                Ok(Some(query)) if parsed.copy.is_empty() => {
                    events.push(Event::Query { query, line: parsed.line })
                }
                Ok(Some(query)) => push_copied(query, parsed, events),
                Err(fault) => return (coordinates, Some(fault)),
            }
            coordinates += token.coordinates();
        }
        (coordinates, None)
    }

    /// Handles a line that holds an error, or ends the input, or both.
    #[cold]
    fn stop(
        &mut self,
        fault: Option<Fault>,
        line: &Line,
        parsed: &Parsed,
        events: &mut Vec<Event>,
    ) -> Progress {
        if let Some(error) = self.error(fault, parsed) {
            events.push(Event::Error(error));
            (self.pairing, self.drift) =
                (Pairing::new(self.dialect), Drift::new(self.dialect.size()));
        }
        let Tail::End { ignored } = &parsed.tail else {
            return if line.ending == Ending::Last { Progress::Ended } else { Progress::More };
        };
        if let Some(text) = ignored {
            self.warn(line.number, &Warning::TextAfter { end: "END", text: text.clone() }, events);
        }
        Progress::Ended
    }

    fn error(&self, fault: Option<Fault>, parsed: &Parsed) -> Option<Message> {
        let is_mid_query = self.pairing.is_mid_query();
        let text = match (fault, &parsed.tail) {
            (Some(Fault::OffBoard), _) => {
                let size = self.dialect.board.map(notation::size).unwrap_or_default();
                let hint = match self.pairing.may_count_from_one() {
                    true => "; if squares are numbered from 1, use --one-based",
                    false => "",
                };
                format!("'{}' is off the {size} board{hint}", self.pairing.last_square())
            }
            (None, Tail::Refused(refusal))
                if !(is_mid_query && refusal.cause() == Cause::LateHeader) =>
            {
                self.describe(refusal.clone())
            }
            _ => return is_mid_query.then(|| self.unfinished()),
        };
        Some(Message { line: parsed.line, text })
    }

    fn describe(&self, mut refusal: Refusal) -> String {
        let is_value_of_avoid = self.dialect.lists_walls && self.origin == Origin::Arguments;
        if is_value_of_avoid && refusal.cause() == Cause::TooManyNumbers {
            refusal.add(Hint::SeveralWalls);
        }
        refusal.describe(&self.dialect)
    }

    fn unfinished(&self) -> Message {
        let Blame { line, guess } = self.drift.blame();
        let hint = match guess.filter(|_| self.origin != Origin::Arguments) {
            Some(Guess::Count) => "; this first number may be a count: if so, remove it",
            Some(Guess::MissingNumber) => "; a number is probably missing from this line",
            None => "",
        };
        let (noun, left_over) = (self.dialect.noun(), self.pairing.left_over());
        Message { line, text: format!("unfinished {noun}: '{left_over}' is left over{hint}") }
    }

    #[cold]
    pub fn warn(&mut self, line: u64, warning: &Warning, events: &mut Vec<Event>) {
        let kind = mem::discriminant(warning);
        if !self.warned.contains(&kind) {
            self.warned.push(kind);
            events.push(Event::Warning(Message { line, text: warning.describe(&self.dialect) }));
        }
    }
}

#[cold]
fn push_copied(query: Query, row: &Parsed, events: &mut Vec<Event>) {
    events.push(Event::Cells(row.copy.clone()));
    events.push(Event::Query { query: Query { is_copied: true, ..query }, line: row.line });
}
