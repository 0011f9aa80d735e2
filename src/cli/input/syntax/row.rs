//! Matches one record with a table's header, and reads its named cells.

use super::cell;
use super::header::Header;
use super::number::Word;
use super::parsed::{Parsed, Token};
use super::record::{Cell, Cells, Quoting, Separator};
use crate::cli::input::query::Dialect;
use crate::cli::input::refusal::{Cause, Refusal};
use crate::cli::input::text::bytes::{trim, trim_start};
use crate::cli::input::text::{fold, indent};
use crate::cli::input::warning::Warning;

/// Why a record gives no query.
#[derive(Debug)]
pub enum NoRow {
    /// It leaves a quote open, and is right so far.
    Unfinished,
    Refused(Refusal),
}

#[derive(Debug)]
pub struct Row<'a> {
    pub record: &'a [u8],
    pub cells: Cells<'a>,
    pub header: &'a Header,
    pub scratch: &'a mut Vec<u8>,
}

impl Row<'_> {
    /// Reads the coordinates. `skipped` cells come before the header's first.
    pub fn parse(&mut self, skipped: usize, parsed: &mut Parsed) -> Result<(), NoRow> {
        let columns = &self.header.columns[..];
        let (mut named, mut width): ([&[u8]; Dialect::LARGEST_SIZE], _) = Default::default();
        for cell in self.cells.clone() {
            match cell.quoting {
                Quoting::Bare | Quoting::Closed => {}
                Quoting::Open if self.is_right_so_far(skipped) => return Err(NoRow::Unfinished),
                Quoting::Open => return Err(self.refuse(Cause::OpenQuote)),
                Quoting::Stray => return Err(self.refuse(Cause::StrayQuote)),
            }
            if width == 0 && looks_commented(cell.text, self.scratch) {
                parsed.warnings.push(Warning::CommentedRow);
            }
            if let Some(coordinate) = columns.iter().position(|column| skipped + column == width) {
                named[coordinate] = cell.text;
            }
            width += 1;
        }
        let expected = skipped + self.header.width;
        let mut failure = None;
        if width > expected && self.may_have_shifted(skipped) {
            failure = Some(self.refuse(Cause::TooManyCells));
        } else if width < expected && self.header.separator == Separator::Spaces {
            failure = Some(self.refuse(Cause::TooFewCells));
        } else if width < expected && self.header.has_nameless_column {
            parsed.warnings.push(Warning::ShortRow);
        }

        // Read on past a refusal, since digit grouping anywhere is the likelier mistake.
        for text in &named[..columns.len()] {
            let content = cell::content(fold(text, self.scratch));
            match Word::new(content).integer() {
                Ok(value) => parsed.tokens.push(Token::Number(value)),
                Err(cause) if failure.is_some() && cause != Cause::Grouping => {}
                Err(_) if content.is_empty() => failure = Some(self.refuse(Cause::EmptyCell)),
                Err(cause) => failure = Some(NoRow::Refused(Refusal::new(content, cause))),
            }
        }
        failure.map_or(Ok(()), Err)
    }

    /// Whether, as a first row, it shows that rows start with a name that has no heading. Never
    /// with commas, where the spare cell may come from `1,234`. While a quote is open, there may be
    /// more cells to come, and the numbers so far tell.
    pub fn shows_row_names(&mut self) -> bool {
        let quote = self.header.first_quote;
        let is_quoted_alike = quote.is_some() && quote == self.first_cell().quote();
        self.header.separator != Separator::Comma
            && (is_quoted_alike || self.starts_left_of_header())
            && match self.cells.clone().end_in_quotes() {
                true => self.is_right_so_far(1),
                false => self.has_one_spare_cell(),
            }
    }

    pub fn has_one_spare_cell(&mut self) -> bool {
        self.filled_cells_from(0) == self.header.width + 1
    }

    /// Whether the first cell ends before a spaced header's first name starts.
    pub fn starts_left_of_header(&self) -> bool {
        let characters = String::from_utf8_lossy(self.first_cell().text).chars().count();
        self.header.separator == Separator::Spaces
            && indent(self.record) + characters <= self.header.indent
    }

    /// Whether each named cell up to an open quote is a number, or can still become one.
    fn is_right_so_far(&mut self, skipped: usize) -> bool {
        let cells = self.cells.clone().skip(skipped).enumerate();
        cells.filter(|(column, _)| self.header.columns.contains(column)).all(|(_, cell)| {
            let (text, is_open) = (fold(cell.text, self.scratch), cell.quoting == Quoting::Open);
            let content = if is_open { trim(&text[1..]) } else { cell::content(text) };
            is_open && content.is_empty() || Word::new(content).integer().is_ok()
        })
    }

    /// Spare separators are harmless only if they cannot have pushed a number out of place.
    fn may_have_shifted(&mut self, skipped: usize) -> bool {
        let last_column = self.header.columns.iter().max().map_or(0, |column| skipped + column);
        self.filled_cells_from(last_column + 1) > 0
    }

    fn filled_cells_from(&mut self, position: usize) -> usize {
        let cells = self.cells.clone().skip(position);
        cells.filter(|cell| !cell.content(self.scratch).is_empty()).count()
    }

    fn first_cell(&self) -> Cell<'_> {
        self.cells.clone().next().unwrap_or_default()
    }

    fn refuse(&self, cause: Cause) -> NoRow {
        NoRow::Refused(Refusal::new(self.record, cause))
    }
}

/// Whether a row that starts with `cell` may have been commented out.
#[inline]
pub fn looks_commented(cell: &[u8], scratch: &mut Vec<u8>) -> bool {
    trim_start(fold(cell, scratch)).starts_with(b"#")
}
