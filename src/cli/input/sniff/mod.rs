//! Decides, once, whether an input is a stream or a table.
//!
//! It only looks ahead. The lines are then read again from the top, as what they proved to be. A
//! header may be a line of its own, one of the [`comments`], or [`wrapped`] over several lines.

mod comments;
mod wrapped;

use super::advice::{self, COMMENT_HINT, LIMIT_HINT};
use super::cells::{Separator, has_backslash_before_quote};
use super::dialect::Dialect;
use super::header::{Header, has_words};
use super::refusal::{Cause, Fault, Refusal};
use super::stream::{self, Parser, Stream, Tail};
use super::table::Table;
use super::text::characters::{ends_in_comment, starts_comment};
use super::text::{Ending, Extent, LINE_LIMIT, Line, Lines};
use anyhow::{Result, bail};
use bstr::ByteSlice;
use comments::LastComment;
use std::io;

const JUST_SO: &str = ", just so, with no other word or mark in their cells";

/// What an input has proved to be.
#[derive(Debug)]
pub enum Decision {
    Stream(Stream),
    /// A table, and the place of its header. Every line above that is a title.
    Table(Table, Extent),
}

/// Decides, and leaves `lines` where they were. If it refuses a line, it leaves them after that, so
/// that another try can follow where the input `is_typed`.
pub fn sniff(lines: &mut Lines, dialect: Dialect, is_typed: bool) -> Result<Decision> {
    let mut sniffer = Sniffer::new(dialect, is_typed);
    lines.set_bookmark();
    let title_hint = loop {
        if sniffer.read_line(lines)? == Next::Decide || lines.line().ending == Ending::Last {
            break None;
        } else if lines.position().offset >= LINE_LIMIT as u64 {
            // A header starts within the first 64 KiB.
            break Some(LIMIT_HINT);
        }
    };
    let decision = sniffer.decide(title_hint)?;
    lines.rewind();
    Ok(decision)
}

/// A header, and where it stands.
#[derive(Debug)]
struct Found {
    header: Header,
    extent: Extent,
}

/// What a line is, as far as the choice between a stream and a table goes.
enum Role {
    /// The line holds nothing, or only a comment.
    Blank,
    /// A row under the header that was found last.
    Row,
    Header(Found),
    /// A stream would accept it: it holds a number, or `END`.
    Data,
    /// A stream would refuse it, and it is no header.
    Title,
}

/// What to do after a line.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    ReadOn,
    Decide,
}

struct Sniffer {
    dialect: Dialect,
    is_typed: bool,
    parser: Parser,
    has_filled_line: bool,
    last_comment: Option<LastComment>,
    /// What to say of the titles if no header comes. If the first starts with numbers, those are to
    /// be answered, so it is left to the stream to refuse.
    bad_title: Option<Refusal>,
    /// What to say in place of that, if a title would be a header under `--between`.
    header_for_between: Option<Refusal>,
    /// The table that the last header starts, and the place of that header.
    candidate: Option<(Table, Extent)>,
}

impl Sniffer {
    fn new(dialect: Dialect, is_typed: bool) -> Self {
        Self {
            dialect,
            is_typed,
            parser: Parser::default(),
            has_filled_line: false,
            last_comment: None,
            bad_title: None,
            header_for_between: None,
            candidate: None,
        }
    }

    /// Reads one more line, and tells whether that is enough.
    fn read_line(&mut self, lines: &mut Lines) -> Result<Next> {
        let role = self.classify(lines)?;
        let line = lines.line();
        if let Role::Blank = role {
            if !self.has_filled_line && starts_comment(line.text) {
                self.last_comment = Some(LastComment::new(&line, lines.extent(), &self.dialect));
            }
            return Ok(Next::ReadOn);
        }
        self.has_filled_line = true;

        // The comment above the first filled line may be its header, unless that line is one.
        if let Some(comment) = self.last_comment.take()
            && !matches!(role, Role::Header(_))
            && let Some(found) = comment.into_header(&line, &self.dialect)?
            && (self.adopt(found) == Next::Decide || is_row(&mut self.candidate, &line))
        {
            return Ok(Next::Decide);
        }
        Ok(match role {
            Role::Header(found) => self.adopt(found),
            // A first row confirms its header, and no header may follow a stream's data.
            Role::Row | Role::Data => Next::Decide,
            // At a terminal there are no titles.
            Role::Title if self.is_typed => Next::Decide,
            Role::Title | Role::Blank => Next::ReadOn,
        })
    }

    /// Moves on to the next line, or to all the lines of a wrapped header, and tells what that is.
    fn classify(&mut self, lines: &mut Lines) -> io::Result<Role> {
        let (line, dialect) = (lines.wait()?, &self.dialect);
        let parsed = self.parser.parse(&line, dialect);
        if parsed.is_blank() {
            return Ok(Role::Blank);
        } else if is_row(&mut self.candidate, &line) {
            return Ok(Role::Row);
        }
        let mut header = parsed.header(&line, dialect);
        let role = match parsed.tail {
            _ if parsed.is_header_for_between(&line, dialect) => {
                self.header_for_between = Some(Cause::HeaderOfTwoSquares.on(&line, dialect));
                Role::Title
            }
            Tail::Refused(fault) => {
                if !self.has_filled_line && parsed.coordinates == 0 {
                    self.bad_title = Some(refuse_title(fault, &line, dialect));
                }
                Role::Title
            }
            _ => Role::Data,
        };
        if matches!(role, Role::Title) && !self.is_typed {
            header = wrapped::find(lines, dialect)?.or(header);
        }
        Ok(header.map_or(role, |header| Role::Header(Found { header, extent: lines.extent() })))
    }

    /// Makes a header the candidate. A sentence can hold the words x and y. So until its first row,
    /// a header with spaces gives way to a later one with other cells. Any other header is final.
    fn adopt(&mut self, Found { header, extent }: Found) -> Next {
        let is_final = header.separator != Separator::Spaces || self.is_typed;
        if !self.candidate.as_ref().is_some_and(|(table, _)| table.header().repeats(&header)) {
            let earlier = self.candidate.take().map(|(table, _)| table);
            self.candidate = Some((Table::new(header, self.dialect, earlier), extent));
        }
        if is_final { Next::Decide } else { Next::ReadOn }
    }

    /// Decides by the lines so far. If the first is refused as a title, it gets the `title_hint`.
    fn decide(self, title_hint: Option<&'static str>) -> Result<Decision> {
        let Some((table, extent)) = self.candidate else {
            let bad_title = self.bad_title.map(|title| title.with_any(title_hint));
            return match self.header_for_between.or(bad_title) {
                Some(refusal) => Err(refusal.into()),
                None => Ok(Decision::Stream(Stream::new(self.dialect, self.is_typed, title_hint))),
            };
        };
        let header = table.header();
        if header.names_a_column_twice {
            bail!(header.refusal(Cause::NamedTwice, &self.dialect));
        } else if has_backslash_before_quote(&header.text) {
            bail!(header.refusal(Cause::Backslash, &self.dialect));
        }
        Ok(Decision::Table(table, extent))
    }
}

/// Whether `line` reads as a first row of the `candidate`, if there is one.
fn is_row(candidate: &mut Option<(Table, Extent)>, line: &Line) -> bool {
    candidate.as_mut().is_some_and(|(table, _)| table.fits(line))
}

/// Words the `fault` of a first `line`. If that has words, it was probably meant as a header.
fn refuse_title(fault: Fault, line: &Line, dialect: &Dialect) -> Refusal {
    // A heading such as `V1` is likelier than a chess name, so the advice on those comes last.
    let (fault, if_chess) = match fault.cause {
        Cause::NameWithoutBoard { names } => {
            (Cause::NotInteger.of(fault.text), Some(advice::chess_names(names, dialect)))
        }
        _ => (fault, None),
    };
    let mut refusal = stream::refusal(fault, line, dialect);
    let may_be_header = match fault.text.chars().next() {
        Some('#') => false,
        Some(first) if first.is_alphabetic() => true,
        _ => fault.cause == Cause::NotInteger && advice::has_headings(line.text, dialect),
    };
    if may_be_header && fault.is_text() {
        // Whoever wrote `**x**` or `max x` believes that it does.
        let exactly = if has_words(line.text, dialect.columns()) { JUST_SO } else { "" };
        let names = advice::column_names(dialect);
        refusal = refusal.with_hint(&format!("a header must name {names}{exactly}"));
        if ends_in_comment(line.text) {
            refusal = refusal.with_hint(COMMENT_HINT);
        }
    }
    refusal.with_any(if_chess)
}
