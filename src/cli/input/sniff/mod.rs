//! Decides, once, whether an input is a stream or a table.
//!
//! It only looks ahead. The lines are then read again from the top, as what they proved to be. So a
//! title with no header after it is refused like any bad line of a stream.

mod comments;

use super::cells::{Cells, Separator, has_backslash_before_quote};
use super::dialect::Dialect;
use super::header::Header;
use super::refusal::{COMMENT_HINT, Cause, Fault, Refusal};
use super::stream::{Parser, Stream, Tail};
use super::table::Table;
use super::text::characters::{ends_in_comment, starts_comment};
use super::text::{Ending, LINE_LIMIT, Line, Lines};
use anyhow::Result;
use bstr::ByteSlice;
use comments::Comments;

/// A header starts within so many bytes of the top.
const HEADER_LIMIT: u64 = LINE_LIMIT as u64;

#[derive(Debug)]
pub enum Kind {
    Stream(Stream),
    Table(Table),
}

/// Leaves `lines` where they were. If it refuses a line, it leaves them after that, so that someone
/// who `is_typing` can try again. There are no titles then.
pub fn sniff(lines: &mut Lines, dialect: Dialect, is_typing: bool) -> Result<Kind> {
    let (parser, comments) = Default::default();
    let mut sniffer = Sniffer { dialect, is_typing, parser, comments, title: None, table: None };
    let top = lines.place().offset;
    lines.hold();
    let mut is_in_reach = true;
    while !sniffer.read_line(lines, is_in_reach)? {
        is_in_reach = lines.place().offset - top < HEADER_LIMIT;
        if !is_in_reach && !sniffer.has_filled_line() {
            // A stream would skip all that is behind.
            lines.hold();
        }
        if lines.line().ending == Ending::Last || !is_in_reach && sniffer.has_filled_line() {
            break;
        }
    }
    let kind = sniffer.decide()?;
    lines.rewind();
    Ok(kind)
}

struct Sniffer {
    dialect: Dialect,
    is_typing: bool,
    parser: Parser,
    comments: Comments,
    title: Option<Title>,
    /// That of the last header. If spaces separate, it may yet give way to another.
    table: Option<Table>,
}

/// The first line that a stream would refuse.
struct Title {
    /// `None` if it starts with numbers, which the stream is to answer before it refuses the rest.
    refusal: Option<Refusal>,
}

impl Sniffer {
    fn has_filled_line(&self) -> bool {
        self.title.is_some() || self.table.is_some()
    }

    /// Reads a line, and tells whether that has decided.
    fn read_line(&mut self, lines: &mut Lines, is_in_reach: bool) -> Result<bool> {
        let (line, dialect, is_first) = (lines.wait()?, self.dialect, !self.has_filled_line());
        let parsed = self.parser.parse(&line, &dialect);
        if parsed.is_blank() {
            if is_first && starts_comment(line.text) {
                self.comments.note(&line, &dialect);
            }
            return Ok(false);
        } else if self.table.as_mut().is_some_and(|table| table.fits(&line)) {
            return Ok(true);
        }

        let (header, count) = (parsed.header(&line, &dialect), parsed.coordinates);
        let title = match parsed.tail {
            Tail::Refused(fault) => Some(Title::new(fault, &line, count, &dialect)),
            _ => None,
        };
        let may_wrap = title.is_some() && !self.is_typing;
        let wrapped = if may_wrap { wrapped_header(lines, &dialect)? } else { None };
        let line = lines.line();
        if let Some(header) = wrapped.or(header).filter(|_| is_in_reach) {
            return Ok(self.adopt(header));
        }
        if is_first
            && let Some(header) = self.comments.header_of(&line, &dialect)?.filter(|_| is_in_reach)
        {
            let is_final = self.adopt(header);
            return Ok(is_final
                || title.is_none()
                || self.table.as_mut().is_some_and(|table| table.fits(&line)));
        }
        let Some(title) = title else {
            if is_first {
                self.comments.check_stream(&line, count, &dialect)?;
            }
            return Ok(true);
        };
        let first = self.title.get_or_insert(title);
        if dialect.start.is_some() && Header::find(&line, &Dialect::BETWEEN).is_some() {
            let refusal = Cause::HeaderOfTwoSquares.of(line.text).on(line.number, &dialect);
            *first = Title { refusal: Some(refusal) };
        }
        Ok(self.is_typing)
    }

    /// Tells whether `header` is final. A sentence can hold the words x and y, so one with spaces
    /// gives way to a later header with other cells, until its first row.
    fn adopt(&mut self, header: Header) -> bool {
        let is_final = header.separator != Separator::Spaces || self.is_typing;
        self.table = Some(match self.table.take() {
            Some(table) if table.header().repeats(&header) => table,
            Some(table) => table.give_way(header),
            None => Table::new(header, self.dialect),
        });
        is_final
    }

    fn decide(self) -> Result<Kind, Refusal> {
        match (self.table, self.title) {
            (Some(table), _) => check(table.header(), &self.dialect).map(|()| Kind::Table(table)),
            (None, Some(Title { refusal: Some(refusal) })) => Err(refusal),
            (None, _) => Ok(Kind::Stream(Stream::new(self.dialect, self.is_typing))),
        }
    }
}

impl Title {
    /// `line` has so many `coordinates` before its `fault`.
    fn new(fault: Fault, line: &Line, coordinates: usize, dialect: &Dialect) -> Self {
        let mut refusal = fault.on(line.number, dialect);
        if let ([others @ .., last], Some(first)) = (dialect.columns(), fault.text.chars().next())
            && first.is_alphabetic()
        {
            refusal =
                refusal.with_hint(&format!("a header must name {} and {last}", others.join(", ")));
            if ends_in_comment(line.text) {
                refusal = refusal.with_hint(COMMENT_HINT);
            }
        }
        Self { refusal: (coordinates == 0).then_some(refusal) }
    }
}

fn check(header: &Header, dialect: &Dialect) -> Result<(), Refusal> {
    let cause = match header.names_a_column_twice {
        true => Cause::NamedTwice,
        false if has_backslash_before_quote(&header.text) => Cause::Backslash,
        false => return Ok(()),
    };
    Err(cause.of(&header.text).on(header.line, dialect))
}

/// The header that starts with the line in hand, if a quoted heading holds line breaks. It is then
/// in hand as a whole.
fn wrapped_header(lines: &mut Lines, dialect: &Dialect) -> Result<Option<Header>> {
    let has_odd_quotes = |text: &[u8]| text.iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
    let (mut record, first) = (lines.line(), lines.start());
    let opens = |separator| {
        separator != Separator::Spaces && Cells::new(record.text, 0, separator).end_in_quotes()
    };
    if !has_odd_quotes(record.text) || !Separator::ALL.into_iter().any(opens) {
        return Ok(None);
    }
    // This stops at the next line that could start such a header, so the time stays linear.
    while !record.is_long && record.ending != Ending::Last {
        let so_far = record.text.len();
        lines.join_next();
        record = lines.wait()?;
        if has_odd_quotes(&record.text[so_far..]) {
            break;
        }
    }
    let header =
        Header::find(&record, dialect).filter(|header| header.separator != Separator::Spaces);
    if header.is_none() {
        lines.go_to(first);
        lines.wait()?;
    }
    Ok(header)
}
