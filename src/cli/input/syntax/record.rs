//! Splits a header or a row into cells, by RFC 4180, and joins the lines of one that spans several.

use super::cell::{self, quoted_length};
use super::quotes::fold_record;
use crate::cli::input::text::bytes::{is_quote, is_space, span, trim};
use crate::cli::input::text::{LINE_LIMIT, Line, LineBreak, fold};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    Comma,
    Semicolon,
    Tab,
    /// Any run of spaces and tabs.
    Spaces,
}

impl Separator {
    /// In the order that a header is tried with them.
    pub const ALL: [Self; 4] = [Self::Comma, Self::Semicolon, Self::Tab, Self::Spaces];

    /// The usual way to write it.
    pub fn byte(self) -> u8 {
        match self {
            Self::Comma => b',',
            Self::Semicolon => b';',
            Self::Tab => b'\t',
            Self::Spaces => b' ',
        }
    }

    /// Whether `record` has it in ASCII. A full-width one is then part of a note, and must not be
    /// folded.
    #[inline]
    pub fn is_in(self, record: &[u8]) -> bool {
        record.contains(&self.byte())
    }

    /// Whether `byte` is a space that a cell may start with.
    fn pads(self, byte: u8) -> bool {
        is_space(byte) && (self, byte) != (Self::Tab, b'\t')
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Cell<'a> {
    /// With any quotes, and without the spaces before it.
    pub text: &'a [u8],
    pub quoting: Quoting,
}

/// How a cell uses double quotes. Single ones guard no separator: a note may start with `'tis`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Quoting {
    /// None, or not around the whole cell.
    #[default]
    Bare,
    Closed,
    /// The cell takes the rest of the record.
    Open,
    /// They hold a line break, and more text follows them. Two stray quotes look like this.
    Stray,
}

impl Cell<'_> {
    /// What the cell holds, folded.
    pub fn content<'a>(&'a self, scratch: &'a mut Vec<u8>) -> &'a [u8] {
        cell::content(fold(self.text, scratch))
    }

    /// The quote that the cell starts with.
    pub fn quote(&self) -> Option<u8> {
        self.text.first().copied().filter(|&first| is_quote(first))
    }
}

#[derive(Clone, Debug)]
pub struct Cells<'a> {
    unread: Option<&'a [u8]>,
    separator: Separator,
}

impl<'a> Cells<'a> {
    pub fn new(record: &'a [u8], separator: Separator, scratch: &'a mut Vec<u8>) -> Self {
        let text = match separator {
            Separator::Spaces => trim(fold_record(record, scratch)),
            _ if separator.is_in(record) => record,
            _ => fold_record(record, scratch),
        };
        Self::verbatim(text, separator)
    }

    /// With nothing folded.
    pub fn verbatim(record: &'a [u8], separator: Separator) -> Self {
        Self { unread: Some(record), separator }
    }

    /// Whether the last cell has a quote open.
    pub fn end_in_quotes(self) -> bool {
        self.last().is_some_and(|cell| cell.quoting == Quoting::Open)
    }

    /// How many bytes the cells still to come take, with the separator before them.
    pub fn bytes_left(&self) -> usize {
        self.unread.map_or(0, |unread| 1 + unread.len())
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = Cell<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell<'a>> {
        let (_, text) = span(self.unread.take()?, |byte| self.separator.pads(byte));
        let Some(quoted) = quoted_length(text, b'"') else {
            return Some(Cell { text, quoting: Quoting::Open });
        };
        let (unquoted, rest) = match self.separator {
            Separator::Spaces => span(&text[quoted..], |byte| !is_space(byte)),
            separator => span(&text[quoted..], |byte| byte != separator.byte()),
        };
        self.unread = rest.get(1..);
        let quoting = match quoted {
            0 => Quoting::Bare,
            _ if trim(unquoted).is_empty() => Quoting::Closed,
            _ if text[..quoted].contains(&b'\n') => Quoting::Stray,
            _ => Quoting::Bare,
        };
        Some(Cell { text: &text[..quoted + unquoted.len()], quoting })
    }
}

/// The lines so far of a record whose last cell has a quote open.
#[derive(Debug)]
pub struct OpenRecord {
    separator: Separator,
    first_line: u64,
    text: Vec<u8>,
    /// What each LF in `text` stands for.
    breaks: Vec<LineBreak>,
}

/// What one more line makes of an [`OpenRecord`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Growth {
    Open,
    Complete,
    TooLong,
}

impl OpenRecord {
    /// `None` unless `line` leaves a quote open that a later line may close.
    pub fn start(line: &Line, separator: Separator) -> Option<Self> {
        leaves_quote_open(line.text, separator).then(|| Self {
            separator,
            first_line: line.number,
            text: line.text.to_vec(),
            breaks: Vec::new(),
        })
    }

    pub fn push(&mut self, line: &Line) -> Growth {
        if line.is_long || self.text.len() + 1 + line.text.len() > LINE_LIMIT {
            return Growth::TooLong;
        }
        // A quote in the line break's place stands for the open one, so that only the new line
        // needs to be read.
        let line_break = self.text.len();
        self.text.push(b'"');
        self.text.extend_from_slice(line.text);
        let is_open = leaves_quote_open(&self.text[line_break..], self.separator);
        self.text[line_break] = b'\n';
        self.breaks.push(line.follows);
        if is_open { Growth::Open } else { Growth::Complete }
    }

    /// The lines as one, with LFs between them.
    pub fn joined(&self) -> Line<'_> {
        Line::whole(&self.text, self.first_line)
    }

    /// The lines as they were written.
    pub fn verbatim(&self) -> Vec<u8> {
        let breaks = self.breaks.iter().map(|line_break| line_break.bytes()).chain([&b""[..]]);
        let lines = self.text.split(|&byte| byte == b'\n');
        lines
            .zip(breaks)
            .flat_map(|(line, line_break)| [line, line_break])
            .flatten()
            .copied()
            .collect()
    }

    pub fn separator(&self) -> Separator {
        self.separator
    }
}

/// Whether `line` ends inside ASCII quotes that a later line may close.
pub fn leaves_quote_open(line: &[u8], separator: Separator) -> bool {
    separator != Separator::Spaces && Cells::verbatim(line, separator).end_in_quotes()
}
