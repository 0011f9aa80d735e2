//! Input with no header: numbers, which make queries in the order that they come.
//!
//! The [`parser`] makes a [`token`] of each word, and [`pairing`] groups those. A judge's file may
//! break a line anywhere, but ends in `END`. So from a break that is out of [`rhythm`] on, queries
//! are [`held`] back until then. Some [`comments`] cast doubt on the line after them, and so
//! does a first line of chess [`names`].

mod comments;
mod held;
mod names;
mod pairing;
mod parser;
mod plain;
mod punctuated;
mod rhythm;
mod token;

pub use pairing::Pairing;
pub use parser::{Parsed, Parser};
pub use token::Tail;

use super::advice;
use super::dialect::Dialect;
use super::item::{Item, Progress, Take};
use super::refusal::{Cause, Fault, Refusal};
use super::shape::{Field, Shape};
use super::text::characters::starts_comment;
use super::text::{Ending, Line};
use anyhow::{Error, Result};
use comments::Doubt;
use held::{Full, Held, LIMIT_BITS};
use names::FirstLine;
use rhythm::Rhythm;
use token::Token;

const COUNT_HINT: &str = "this first number may be a count: if so, remove it";

#[derive(Debug)]
pub struct Stream {
    parser: Parser,
    queries: Queries,
}

/// Turns parsed lines into queries. After a refusal it drops any in hand, and can go on.
#[derive(Debug)]
struct Queries {
    dialect: Dialect,
    /// Whether the input is a terminal. Someone there wants each refusal at once.
    is_typed: bool,
    /// What to add if the first filled line is refused, since that may have been meant as a title.
    title_hint: Option<&'static str>,
    pairing: Pairing,
    /// The line where the query in hand starts.
    line: u64,
    rhythm: Rhythm,
    held: Held,
    /// What is in doubt from the comments since the last line with numbers.
    doubt: Option<Doubt>,
    first_line: FirstLine,
}

impl Stream {
    pub fn new(dialect: Dialect, is_typed: bool, title_hint: Option<&'static str>) -> Self {
        let (pairing, rhythm, held) = Default::default();
        // Nobody types a header of chess names.
        let first_line = if is_typed { FirstLine::NoHeader } else { FirstLine::Awaited };
        let queries = Queries {
            dialect,
            is_typed,
            title_hint,
            pairing,
            line: 0,
            rhythm,
            held,
            doubt: None,
            first_line,
        };
        Self { parser: Parser::default(), queries }
    }

    #[inline(always)]
    pub fn read(&mut self, line: &Line, take: &mut impl Take) -> Result<Progress> {
        let parsed = self.parser.parse(line, &self.queries.dialect);
        self.queries.read(line, &parsed, take)
    }

    /// Checks that the end has left nothing over.
    pub fn finish(&mut self) -> Result<()> {
        if self.queries.is_pending() { Err(self.queries.refuse_pending()) } else { Ok(()) }
    }

    pub fn is_idle(&self) -> bool {
        !self.queries.is_pending() && !self.queries.has_doubts()
    }

    /// The shape of `line`, which has just been read and has left the stream idle.
    pub fn shape<'a>(&self, line: &Line<'a>) -> Option<Shape<'a>> {
        let tokens = self.parser.tokens();
        // Spans are those of the folded line.
        let is_one_query = tokens.len() == self.queries.dialect.size() && line.text.is_ascii();
        let field =
            |(n, token): (_, &Token)| Field { span: token.span.clone(), coordinate: Some(n) };
        is_one_query
            .then(|| Shape::new(line.text, tokens.iter().enumerate().map(field).collect(), None))?
    }
}

/// Words the `fault` of a stream's `line`.
#[cold]
pub fn refusal(fault: Fault, line: &Line, dialect: &Dialect) -> Refusal {
    let is_word = fault.cause == Cause::NotInteger && fault.is_text();
    fault
        .on(line.number, dialect)
        .with_any(advice::for_word(fault.text, line.text, dialect).filter(|_| is_word))
}

impl Queries {
    #[inline(always)]
    fn read(&mut self, line: &Line, parsed: &Parsed, take: &mut impl Take) -> Result<Progress> {
        if self.pairing.is_mid_query() && parsed.is_punctuated && !parsed.is_blank() {
            return Err(self.refuse_pending());
        } else if parsed.may_be_header() || parsed.tokens.is_empty() || self.has_doubts() {
            self.look_for_a_header(line, parsed)?;
        }

        self.rhythm.follow(line, parsed.coordinates, self.dialect.size());
        for token in parsed.tokens {
            self.pair(token, line.number, take)?;
        }
        if !self.rhythm.is_broken() && line.ending != Ending::Cut {
            self.release(take)?;
        }

        match parsed.tail {
            Tail::Refused(fault) => {
                let hint = self.title_hint.filter(|_| !self.rhythm.has_numbers_above(line.number));
                Err(self.refuse(refusal(fault, line, &self.dialect).with_any(hint)))
            }
            Tail::End { has_more_text } => {
                if !self.pairing.is_mid_query() {
                    self.release(take)?;
                }
                Ok(Progress::Ended { has_more_text })
            }
            _ if line.ending == Ending::Last => Ok(Progress::ENDED),
            _ if self.is_typed && self.is_pending() && self.rhythm.is_broken() => {
                Err(self.refuse_pending())
            }
            _ => Ok(Progress::More),
        }
    }

    /// Refuses `line` if it is a header, or stands under a line that may be one.
    #[inline(never)]
    fn look_for_a_header(&mut self, line: &Line, parsed: &Parsed) -> Result<()> {
        let dialect = &self.dialect;
        let as_header = match parsed.header(line, dialect) {
            Some(_) => Some(Cause::LateHeader),
            None => {
                parsed.is_header_for_between(line, dialect).then_some(Cause::HeaderOfTwoSquares)
            }
        };
        let checked = match as_header {
            Some(_) if self.pairing.is_mid_query() => return Err(self.refuse_pending()),
            Some(cause) => Err(cause.on(line, dialect)),
            None if !parsed.tokens.is_empty() => self.settle_doubts(line, parsed),
            None if starts_comment(line.text) => {
                self.doubt = Doubt::after(line, self.doubt.take(), dialect);
                Ok(())
            }
            None => Ok(()),
        };
        checked.map_err(|refusal| self.refuse(refusal))
    }

    /// Whether the next line with numbers has to be checked against what stands above it.
    #[inline(always)]
    fn has_doubts(&self) -> bool {
        self.doubt.is_some() || self.first_line.is_in_doubt()
    }

    fn settle_doubts(&mut self, line: &Line, parsed: &Parsed) -> Result<(), Refusal> {
        let dialect = &self.dialect;
        if let Some(doubt) = self.doubt.take() {
            doubt.check(line, parsed.coordinates, dialect)?;
        }
        self.first_line.follow(parsed.tokens, line.number).map_err(|cause| cause.on(line, dialect))
    }

    #[inline(always)]
    fn pair(&mut self, token: &Token, line: u64, take: &mut impl Take) -> Result<()> {
        if !self.pairing.is_mid_query() {
            self.line = line;
        } else if token.is_name() && self.pairing.is_mid_square() {
            return Err(self.refuse_pending());
        }
        match self.pairing.push(token.value, &self.dialect) {
            Ok(None) => Ok(()),
            Ok(Some(query)) if self.line == line && self.held.is_empty() => {
                take(Item::Query { query, line })
            }
            Ok(Some(query)) => match self.held.push(query, self.line, &self.dialect) {
                Ok(()) => Ok(()),
                Err(full) => Err(self.refuse_too_many(full)),
            },
            Err(message) => Err(self.refuse(Refusal { line, message })),
        }
    }

    #[inline(always)]
    fn release(&mut self, take: &mut impl Take) -> Result<()> {
        if self.held.is_empty() {
            return Ok(());
        }
        let line = self.held.line;
        let taken = self
            .held
            .queries(&self.dialect)
            .try_for_each(|query| take(Item::Query { query, line }));
        self.held.clear();
        taken
    }

    #[inline(always)]
    fn is_pending(&self) -> bool {
        self.pairing.is_mid_query() || !self.held.is_empty()
    }

    /// Refuses the query that is unfinished, or else those that are held.
    #[cold]
    fn refuse_pending(&mut self) -> Error {
        let refusal = match self.pairing.is_mid_query() {
            true => {
                let refusal =
                    Refusal { line: self.line, message: self.pairing.unfinished(&self.dialect) };
                if self.rhythm.may_be_count(self.line) {
                    refusal.with_hint(COUNT_HINT)
                } else {
                    refusal
                }
            }
            false if self.is_typed => self.drop_held(),
            false => self.drop_held().with_hint(&advice::adding_end(&self.dialect)),
        };
        self.refuse(refusal)
    }

    #[cold]
    fn refuse_too_many(&mut self, full: Full) -> Error {
        let too_many = match full {
            Full::AtLimit => &format!("over 2^{LIMIT_BITS} squares follow it before END"),
            Full::OutOfMemory => "more squares follow it before END than memory holds",
        };
        let hint = format!("{too_many}, so {}", advice::regrouping(&self.dialect));
        self.drop_held().with_hint(&hint).into()
    }

    /// Any held query is refused in place of a later line, since it is the likelier mistake.
    #[cold]
    fn refuse(&mut self, refusal: Refusal) -> Error {
        self.pairing = Pairing::default();
        match self.held.is_empty() {
            true => refusal.into(),
            false => self.drop_held().with_hint(&format!("and on line {refusal}")).into(),
        }
    }

    /// Drops the held queries, and says why.
    fn drop_held(&mut self) -> Refusal {
        let refusal =
            Refusal { line: self.held.line, message: self.held.describe_split(&self.dialect) };
        self.held.clear();
        match self.rhythm.may_be_count(refusal.line) {
            true => refusal.with_hint(COUNT_HINT),
            false => {
                refusal.with_hint("a number may be missing, or other columns may need a header")
            }
        }
    }
}
