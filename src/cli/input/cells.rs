//! Splits a *record*, which is a header or a row, into cells. Quotes are those of RFC 4180.

use super::text::characters::{blank_length, span, trim, trim_start};
use super::text::separates;
use bstr::ByteSlice;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    Comma,
    Semicolon,
    Tab,
    /// Bars under a *framed* header: one that starts and ends with a bar, as in Markdown. What
    /// stands outside those two counts as a cell, and must be empty.
    FramedBar,
    Bar,
    WideComma,
    WideSemicolon,
    /// Any run of blanks.
    Spaces,
}

impl Separator {
    /// Every separator, in the order that a header is tried with them.
    pub const ALL: [Self; 8] = [
        Self::Comma,
        Self::Semicolon,
        Self::Tab,
        Self::FramedBar,
        Self::Bar,
        Self::WideComma,
        Self::WideSemicolon,
        Self::Spaces,
    ];

    /// Every separator but spaces.
    pub fn marks() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&separator| separator != Self::Spaces)
    }

    /// The usual way to write this separator.
    #[inline(always)]
    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Comma => b",",
            Self::Semicolon => b";",
            Self::Tab => b"\t",
            Self::FramedBar | Self::Bar => b"|",
            Self::WideComma => "\u{ff0c}".as_bytes(),
            Self::WideSemicolon => "\u{ff1b}".as_bytes(),
            Self::Spaces => b" ",
        }
    }

    pub fn is_comma(self) -> bool {
        matches!(self, Self::Comma | Self::WideComma)
    }

    #[inline(always)]
    pub fn is_bar(self) -> bool {
        matches!(self, Self::FramedBar | Self::Bar)
    }

    /// How a cell spells this separator as text, if there is a way besides quotes. Bars with no
    /// frame have none, since SQLite writes `C:\dir\|50|70`.
    pub fn escape(self) -> Option<&'static [u8]> {
        (self == Self::FramedBar).then_some(b"\\|")
    }

    /// `text` without the blanks that a cell may start with.
    #[inline(always)]
    pub fn unpad(self, mut text: &[u8]) -> &[u8] {
        while let length @ 1.. = blank_length(text)
            && (self, text[0]) != (Self::Tab, b'\t')
        {
            text = &text[length..];
        }
        text
    }

    /// Where this separator first stands in `text`, if it does.
    #[inline(always)]
    fn find(self, text: &[u8]) -> Option<usize> {
        match (self, self.bytes()) {
            (Self::Spaces, _) => find_blank(text),
            (Self::FramedBar, _) => {
                (0..text.len()).find(|&at| text[at] == b'|' && !text[..at].ends_with(b"\\"))
            }
            (_, &[byte]) => {
                // Cells are too short for `memchr` to pay.
                let (cell, rest) = span(text, |other| other != byte);
                (!rest.is_empty()).then_some(cell.len())
            }
            (_, bytes) => text.find(bytes),
        }
    }
}

/// Whether `record` starts and ends with a bar.
pub fn is_framed(record: &[u8]) -> bool {
    matches!(trim(record), [b'|', .., last, b'|'] if *last != b'\\')
}

/// Where the first word of `text` ends, if a blank ends it.
#[inline(always)]
fn find_blank(text: &[u8]) -> Option<usize> {
    let (word, rest) = span(text, |byte| byte.is_ascii_graphic());
    if let [] | [b' ', ..] = rest {
        return rest.first().map(|_| word.len());
    }
    let (at, ..) = rest.char_indices().find(|&(.., character)| separates(character, text))?;
    Some(word.len() + at)
}

/// Where a cell is in its record: with any quotes, and without the blanks before it.
#[derive(Clone, Debug)]
pub struct Cell {
    pub span: Range<usize>,
    pub quoting: Quoting,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quoting {
    /// No quotes, or not around the whole cell.
    Bare,
    Closed,
    /// The quote never closes, so the cell takes the rest of the record.
    Open,
    /// The quotes hold a line break, and more text follows them. Two stray quotes look like this.
    Stray,
}

impl Cell {
    /// What the cell holds, without the blanks and quotes around it.
    #[inline(always)]
    pub fn content<'a>(&self, record: &'a [u8]) -> &'a [u8] {
        let text = trim(&record[self.span.clone()]);
        let text = match self.quoting {
            Quoting::Closed => trim(&text[1..text.len() - 1]),
            _ => text,
        };
        // Single quotes guard no separator, since a note may start with `'tis`.
        if let [b'\'', inside @ .., b'\''] = text { trim(inside) } else { text }
    }

    /// Where the cell's [content](Self::content) is.
    pub fn content_span(&self, record: &[u8]) -> Range<usize> {
        let content = self.content(record);
        let start = content.as_ptr().addr() - record.as_ptr().addr();
        start..start + content.len()
    }
}

#[derive(Clone, Debug)]
pub struct Cells<'a> {
    record: &'a [u8],
    separator: Separator,
    /// Where the next cell starts, if there is one.
    next: Option<usize>,
    is_in_quotes: bool,
    has_quoting: bool,
}

impl<'a> Cells<'a> {
    /// The cells of `record`, from the byte at `start` on.
    #[inline(always)]
    pub fn new(record: &'a [u8], start: usize, separator: Separator) -> Self {
        Self { record, separator, next: Some(start), is_in_quotes: false, has_quoting: true }
    }

    /// The cells of the `rest` of a record, whose lines so far leave a quote open.
    pub fn resuming(rest: &'a [u8], separator: Separator) -> Self {
        Self { is_in_quotes: true, ..Self::new(rest, 0, separator) }
    }

    /// The cells of `record`, as if quotes were only text.
    pub fn without_quoting(record: &'a [u8], separator: Separator) -> Self {
        Self { has_quoting: false, ..Self::new(record, 0, separator) }
    }

    pub fn end_in_quotes(self) -> bool {
        self.last().is_some_and(|cell| cell.quoting == Quoting::Open)
    }

    /// The cell from `start` on whose quotes hold the text from `inside` on.
    fn quoted(&mut self, start: usize, inside: usize) -> Cell {
        let record = self.record;
        let Some(length) = length_to_closing_quote(&record[inside..]) else {
            return Cell { span: start..record.len(), quoting: Quoting::Open };
        };
        let (closed, end) = (inside + length, self.end_of_cell(inside + length));
        let quoting = match trim_start(&record[closed..end]) {
            [] => Quoting::Closed,
            _ if record[inside..closed].iter().any(is_break) => Quoting::Stray,
            _ => Quoting::Bare,
        };
        Cell { span: start..end, quoting }
    }

    /// Moves past the first separator from `at` on, and returns where that is.
    #[inline(always)]
    fn end_of_cell(&mut self, at: usize) -> usize {
        let Some(length) = self.separator.find(&self.record[at..]) else {
            return self.record.len();
        };
        self.next = match self.separator {
            Separator::Spaces => {
                Some(at + length).filter(|&end| !trim_start(&self.record[end..]).is_empty())
            }
            separator => Some(at + length + separator.bytes().len()),
        };
        at + length
    }
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        let text = self.separator.unpad(&self.record[self.next.take()?..]);
        let start = self.record.len() - text.len();
        Some(if std::mem::take(&mut self.is_in_quotes) {
            self.quoted(start, start)
        } else if text.starts_with(b"\"") && self.has_quoting {
            self.quoted(start, start + 1)
        } else {
            Cell { span: start..self.end_of_cell(start), quoting: Quoting::Bare }
        })
    }
}

/// How many bytes it is, from inside quotes, to just past their end. A doubled quote is no end.
fn length_to_closing_quote(text: &[u8]) -> Option<usize> {
    let mut length = 0;
    loop {
        length += 1 + text[length..].iter().position(|&byte| byte == b'"')?;
        if text.get(length) != Some(&b'"') {
            return Some(length);
        }
        length += 1;
    }
}

pub fn is_break(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

/// R's `write.table` writes a quote inside a cell as `\"`, where RFC 4180 has `""`. We do not read
/// that, since `"C:\dir\"` is a valid cell too. But we name it where it may be to blame.
pub fn has_backslash_before_quote(record: &[u8]) -> bool {
    record.contains_str("\\\"")
}
