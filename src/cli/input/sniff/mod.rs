//! Decides, once, whether an input is a stream or a table.
//!
//! It only looks ahead. The lines are then read again from the top, as what they proved to be. A
//! header may be a line of its own, one of the [`comments`], or [`wrapped`] over several.

mod comments;
mod wrapped;

use super::cells::{Separator, has_backslash_before_quote};
use super::dialect::Dialect;
use super::header::Header;
use super::refusal::{COMMENT_HINT, Cause, Fault, Refusal};
use super::stream::{Parser, Stream, Tail};
use super::table::Table;
use super::text::characters::{ends_in_comment, starts_comment};
use super::text::{Ending, LINE_LIMIT, Line, Lines};
use anyhow::{Result, bail};
use bstr::ByteSlice;
use comments::Comments;
use std::mem;

#[derive(Debug)]
pub enum Kind {
    Stream(Stream),
    Table(Table),
}

/// Leaves `lines` where they were. If it refuses a line, it leaves them after that, so that someone
/// who `is_typing` can try again. There are no titles then.
pub fn sniff(lines: &mut Lines, dialect: Dialect, is_typing: bool) -> Result<Kind> {
    let (parser, comments, is_past_limit, has_filled_line, title, table) = Default::default();
    let mut sniffer = Sniffer {
        dialect,
        is_typing,
        parser,
        comments,
        is_past_limit,
        has_filled_line,
        title,
        table,
    };
    lines.hold();
    while !sniffer.read_line(lines)? {
        sniffer.is_past_limit = lines.position().offset >= LINE_LIMIT as u64;
        match (sniffer.is_past_limit, sniffer.has_filled_line) {
            (true, true) => break,
            // A stream would skip all that is behind.
            (true, false) => lines.hold(),
            (false, _) => {}
        }
        if lines.line().ending == Ending::Last {
            break;
        }
    }
    let kind = match (sniffer.table, sniffer.title) {
        (Some(Table { header, .. }), _) if header.names_a_column_twice => {
            bail!(header.refusal(Cause::NamedTwice, &dialect))
        }
        (Some(Table { header, .. }), _) if has_backslash_before_quote(&header.text) => {
            bail!(header.refusal(Cause::Backslash, &dialect))
        }
        (Some(table), _) => Kind::Table(table),
        (None, Some(refusal)) => bail!(refusal),
        (None, None) => Kind::Stream(Stream::new(dialect, is_typing)),
    };
    lines.rewind();
    Ok(kind)
}

struct Sniffer {
    dialect: Dialect,
    is_typing: bool,
    parser: Parser,
    comments: Comments,
    /// Whether it is too late for a header to start.
    is_past_limit: bool,
    has_filled_line: bool,
    /// What to say of the titles if no header comes. A stream says it instead if the first starts
    /// with numbers, which are to be answered.
    title: Option<Refusal>,
    /// That of the last header. If spaces separate, it may yet give way to another.
    table: Option<Table>,
}

impl Sniffer {
    /// Reads a line, and tells whether that has decided.
    fn read_line(&mut self, lines: &mut Lines) -> Result<bool> {
        let (line, dialect) = (lines.wait()?, self.dialect);
        let parsed = self.parser.parse(&line, &dialect);
        if parsed.is_blank() {
            if !self.has_filled_line && starts_comment(line.text) {
                self.comments.note(&line, &dialect);
            }
            return Ok(false);
        } else if self.table.as_mut().is_some_and(|table| table.fits(&line)) {
            return Ok(true);
        }
        let is_first = !mem::replace(&mut self.has_filled_line, true);
        let (mut header, coordinates) = (parsed.header(&line, &dialect), parsed.coordinates);
        let is_data = !matches!(parsed.tail, Tail::Refused(_));
        if let Tail::Refused(fault) = parsed.tail {
            if dialect.start.is_some() && Header::find(&line, &Dialect::BETWEEN).is_some() {
                self.title = Some(Cause::HeaderOfTwoSquares.on(&line, &dialect));
            } else if is_first && coordinates == 0 {
                self.title = Some(refuse_title(fault, &line, &dialect));
            }
            if !self.is_typing {
                header = wrapped::find(lines, &dialect)?.or(header);
            }
        }

        let line = lines.line();
        if let Some(header) = header.filter(|_| !self.is_past_limit) {
            return Ok(self.adopt(header));
        } else if !is_first {
            return Ok(is_data);
        }
        match self.comments.header_of(&line, &dialect)?.filter(|_| !self.is_past_limit) {
            Some(header) => {
                let is_final = self.adopt(header);
                Ok(is_final
                    || is_data
                    || self.table.as_mut().is_some_and(|table| table.fits(&line)))
            }
            None if is_data => {
                Ok(self.comments.check_stream(&line, coordinates, &dialect).map(|()| true)?)
            }
            None => Ok(self.is_typing),
        }
    }

    /// Tells whether `header` is final. A sentence can hold the words x and y, so one with spaces
    /// gives way to a later header with other cells, until its first row.
    fn adopt(&mut self, header: Header) -> bool {
        let is_final = header.separator != Separator::Spaces || self.is_typing;
        self.table = match self.table.take() {
            Some(table) if table.header.repeats(&header) => Some(table),
            earlier => Some(Table::new(header, self.dialect, earlier)),
        };
        is_final
    }
}

/// A first `line` of words was probably meant as a header.
fn refuse_title(fault: Fault, line: &Line, dialect: &Dialect) -> Refusal {
    let mut refusal = fault.on(line.number, dialect);
    if let [others @ .., last] = dialect.columns()
        && fault.text.chars().next().is_some_and(char::is_alphabetic)
    {
        refusal =
            refusal.with_hint(&format!("a header must name {} and {last}", others.join(", ")));
        if ends_in_comment(line.text) {
            refusal = refusal.with_hint(COMMENT_HINT);
        }
    }
    refusal
}
