//! Reads the named cells of a table's rows.

use super::free::FreeParser;
use super::header::Header;
use super::parsed::{Parsed, Token};
use super::record::{Cell, Cells, Growth, OpenRecord, Quoting, Separator};
use super::{cell, comment, number};
use crate::input::query::Dialect;
use crate::input::refusal::{Cause, Refusal};
use crate::input::text::bytes::trim;
use crate::input::text::{Ending, Line, fold, indent};
use crate::input::warning::Warning;

#[derive(Debug)]
pub struct Table {
    header: Header,
    /// Whether rows start with a name that has no heading, as R and pandas print them. The first
    /// row settles it.
    has_row_names: Option<bool>,
    open_row: Option<OpenRecord>,
    /// Knows a blank line and `END`, which are the same in a table.
    free: FreeParser,
    record_scratch: Vec<u8>,
    cell_scratch: Vec<u8>,
}

/// Why a record gives no query.
#[derive(Debug)]
enum NoRow {
    /// It leaves a quote open, and is right so far.
    Unfinished,
    Refused(Refusal),
}

impl Table {
    pub fn new(header: Header, dialect: Dialect) -> Self {
        Self {
            header,
            has_row_names: None,
            open_row: None,
            free: FreeParser::new(dialect),
            record_scratch: Vec::new(),
            cell_scratch: Vec::new(),
        }
    }

    /// Whether the last line began or continued a row that a later line must finish.
    pub fn is_mid_row(&self) -> bool {
        self.open_row.is_some()
    }

    /// Reads `line` as a row if it can be one, and otherwise as a blank, a comment or `END`.
    pub fn parse(&mut self, line: &Line, parsed: &mut Parsed) {
        parsed.reset(line.number);
        if let Some(row) = self.open_row.take() {
            return self.continue_row(row, line, parsed);
        } else if line.is_long {
            return parsed.refuse(Refusal::new(line.text, Cause::LongLine));
        }
        let refusal = match self.parse_row(line.text, parsed) {
            Ok(()) => return,
            Err(NoRow::Refused(refusal)) => refusal,
            Err(NoRow::Unfinished) => {
                if line.ending != Ending::Last {
                    self.open_row = OpenRecord::start(line, self.header.separator);
                }
                if self.is_mid_row() {
                    return parsed.reset(line.number);
                }
                Refusal::new(line.text, Cause::OpenQuote)
            }
        };
        self.parse_other_line(line, refusal, parsed);
    }

    fn continue_row(&mut self, mut row: OpenRecord, line: &Line, parsed: &mut Parsed) {
        let growth = row.push(line);
        if growth == Growth::Open && line.ending != Ending::Last {
            self.open_row = Some(row);
            return;
        }
        let record = row.joined();
        parsed.reset(record.number);
        let refusal = match growth {
            Growth::TooLong => Refusal::new(record.text, Cause::LongQuote),
            Growth::Open | Growth::Complete => match self.parse_row(record.text, parsed) {
                Ok(()) => return,
                Err(NoRow::Refused(refusal)) => refusal,
                Err(NoRow::Unfinished) => Refusal::new(record.text, Cause::OpenQuote),
            },
        };
        parsed.refuse(refusal);
    }

    /// Reads a line that is no row. Only a whole line can be a comment: a cell may hold a `#`.
    fn parse_other_line(&mut self, line: &Line, refusal: Refusal, parsed: &mut Parsed) {
        self.free.parse(line, parsed);
        let text = fold(line.text, &mut self.record_scratch);
        let has_stray_hash = comment::start(text).is_some() && comment::whole_line(text).is_none();
        if has_stray_hash || !(parsed.is_blank() || parsed.is_end_alone()) {
            parsed.refuse(refusal);
        }
    }

    fn parse_row(&mut self, record: &[u8], parsed: &mut Parsed) -> Result<(), NoRow> {
        let cells = Cells::new(record, self.header.separator, &mut self.record_scratch);
        let mut row = Row { record, cells, header: &self.header, scratch: &mut self.cell_scratch };
        let has_row_names = self.has_row_names.unwrap_or_else(|| row.shows_row_names());
        row.parse(usize::from(has_row_names), parsed)?;
        if self.has_row_names.is_none() && !has_row_names && row.starts_left_of_header() {
            parsed.warnings.push(Warning::ShiftedColumns);
        }
        if row.starts_with_hash() {
            parsed.warnings.push(Warning::CommentedRow);
        }
        self.has_row_names = Some(has_row_names);
        Ok(())
    }
}

/// A record, to be matched with the header.
#[derive(Debug)]
struct Row<'a> {
    record: &'a [u8],
    cells: Cells<'a>,
    header: &'a Header,
    scratch: &'a mut Vec<u8>,
}

impl Row<'_> {
    /// Reads the coordinates. `skipped` cells come before the header's first.
    fn parse(&mut self, skipped: usize, parsed: &mut Parsed) -> Result<(), NoRow> {
        let (columns, expected) = (&self.header.columns, skipped + self.header.width);
        let mut named = [None; Dialect::LARGEST_SIZE];
        let (mut width, mut fault) = (0, None);
        for cell in self.cells.clone() {
            if let Some(coordinate) = columns.iter().position(|column| skipped + column == width) {
                named[coordinate] = Some(cell);
            }
            fault = fault.or(cell.fault());
            width += 1;
        }
        let named = &named[..columns.len()];
        let cause = match fault {
            Some(Cause::OpenQuote)
                if named.iter().flatten().all(|cell| self.may_be_number(cell)) =>
            {
                return Err(NoRow::Unfinished);
            }
            Some(cause) => return Err(NoRow::Refused(Refusal::new(self.record, cause))),
            None if width > expected && self.may_have_shifted(skipped) => Some(Cause::TooManyCells),
            None if width < expected && self.header.separator == Separator::Spaces => {
                Some(Cause::TooFewCells)
            }
            None => None,
        };
        if width < expected && self.header.has_gap {
            parsed.warnings.push(Warning::ShortRow);
        }

        // Read on past a refusal, since digit grouping anywhere is the likelier mistake.
        let mut refusal = cause.map(|cause| Refusal::new(self.record, cause));
        for cell in named {
            let cell = cell.unwrap_or_default();
            let content = cell.content(self.scratch);
            match number::integer(content) {
                Ok(value) => parsed.tokens.push(Token::Number(value)),
                Err(Cause::Grouping) => {
                    return Err(NoRow::Refused(Refusal::new(content, Cause::Grouping)));
                }
                Err(_) if refusal.is_some() => {}
                Err(_) if content.is_empty() => {
                    refusal = Some(Refusal::new(self.record, Cause::EmptyCell));
                }
                Err(cause) => refusal = Some(Refusal::new(content, cause)),
            }
        }
        refusal.map_or(Ok(()), |refusal| Err(NoRow::Refused(refusal)))
    }

    /// Whether `cell` is a number, or can become one if it is still open.
    fn may_be_number(&mut self, cell: &Cell) -> bool {
        let text = fold(cell.text, self.scratch);
        match cell.quoting {
            Quoting::Open => {
                trim(&text[1..]).is_empty() || number::integer(trim(&text[1..])).is_ok()
            }
            _ => number::integer(cell::content(text)).is_ok(),
        }
    }

    /// Spare separators are harmless only if they cannot have pushed a number out of place.
    fn may_have_shifted(&mut self, skipped: usize) -> bool {
        let last_column = self.header.columns.iter().max().map_or(0, |column| skipped + column);
        self.filled_cells_from(last_column + 1) > 0
    }

    /// Never with commas, where the spare cell may come from `1,234`.
    fn shows_row_names(&mut self) -> bool {
        let is_quoted_alike = self.header.first_quote.is_some()
            && self.header.first_quote == self.first_cell().quote();
        self.header.separator != Separator::Comma
            && (is_quoted_alike || self.starts_left_of_header())
            && self.filled_cells_from(0) == self.header.width + 1
    }

    /// Whether the first cell ends before a spaced header's first name starts.
    fn starts_left_of_header(&self) -> bool {
        let characters = String::from_utf8_lossy(self.first_cell().text).chars().count();
        self.header.separator == Separator::Spaces
            && indent(self.record) + characters <= self.header.indent
    }

    fn starts_with_hash(&mut self) -> bool {
        trim(fold(self.first_cell().text, self.scratch)).starts_with(b"#")
    }

    fn filled_cells_from(&mut self, position: usize) -> usize {
        let cells = self.cells.clone().skip(position);
        cells.filter(|cell| !cell.content(self.scratch).is_empty()).count()
    }
}

impl<'a> Row<'a> {
    fn first_cell(&self) -> Cell<'a> {
        self.cells.clone().next().unwrap_or_default()
    }
}
