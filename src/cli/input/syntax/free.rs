//! Reads a line outside any table: drops its comment, and tells plain from punctuated.

use super::parsed::{Parsed, Tail};
use super::{comment, number, plain, punctuated};
use crate::cli::input::query::{Dialect, Layout};
use crate::cli::input::refusal::{Cause, Hint, Refusal};
use crate::cli::input::text::bytes::{Classes, trim, words};
use crate::cli::input::text::{Ending, Line, fold};

#[derive(Debug)]
pub struct FreeParser {
    dialect: Dialect,
    /// The fewest coordinates that a punctuated line may hold.
    fewest: usize,
    /// Whether a comment runs on from an earlier piece of this line.
    in_comment: bool,
    scratch: Vec<u8>,
}

impl FreeParser {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, fewest: dialect.size(), in_comment: false, scratch: Vec::new() }
    }

    /// In `--between 0,0 1,2`, each operand is a punctuated line with half a query.
    pub fn for_arguments(dialect: Dialect) -> Self {
        Self { fewest: 2, ..Self::new(dialect) }
    }

    pub fn layout(&self) -> Layout {
        let width = self.dialect.size();
        Layout { separator: None, width, columns: (0..width).collect() }
    }

    pub fn parse(&mut self, line: &Line, parsed: &mut Parsed) {
        parsed.reset(line.number);
        let mut text = fold(line.text, &mut self.scratch);
        let mut classes = Classes::of(text);
        if self.in_comment || classes.has(Classes::HASH) {
            let comment = if self.in_comment { Some(0) } else { comment::start(text) };
            self.in_comment = comment.is_some() && line.ending == Ending::Cut;
            text = &text[..comment.unwrap_or(text.len())];
            classes = Classes::of(text);
        }

        let has_punctuation = classes.has(Classes::PUNCTUATION);
        parsed.is_punctuated = has_punctuation && !line.is_long;
        let outcome = match parsed.is_punctuated {
            true => punctuated::parse(trim(text), &self.dialect, self.fewest, &mut parsed.tokens),
            false => plain::parse(text, &self.dialect, &mut parsed.tokens),
        };
        match outcome {
            Ok(tail) => parsed.tail = tail,
            Err(refusal) if parsed.is_punctuated => parsed.refuse(with_hint(refusal, text)),
            Err(_) if has_punctuation => {
                parsed.tail = Tail::Refused(Refusal::new(line.text, Cause::LongLine));
            }
            Err(refusal) => parsed.tail = Tail::Refused(with_hint(refusal, text)),
        }
    }
}

/// What to suggest for `names` chess names that have no board.
pub fn chess_hint(names: usize) -> Hint {
    if names == 2 { Hint::TwoNames } else { Hint::Name }
}

fn with_hint(mut refusal: Refusal, line: &[u8]) -> Refusal {
    if refusal.cause() == Cause::NameWithoutBoard {
        refusal.add(chess_hint(words(line).filter(|word| number::is_name(word)).count()));
    }
    refusal
}
