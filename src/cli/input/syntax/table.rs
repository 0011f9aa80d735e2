//! Reads the lines under a header: rows, which may span lines, and what stands between them.

use super::free::FreeParser;
use super::header::Header;
use super::number::Word;
use super::parsed::{Parsed, Token};
use super::record::{Cells, Growth, OpenRecord, Separator, leaves_quote_open};
use super::row::{NoRow, Row};
use super::{backslash, cell, comment, copy, repeat};
use crate::cli::input::query::{Dialect, Layout};
use crate::cli::input::refusal::{Cause, Hint, Refusal};
use crate::cli::input::text::{Ending, Line, fold, without_mark};
use crate::cli::input::warning::Warning;

#[derive(Debug)]
pub struct Table {
    header: Header,
    /// Whether rows start with a name that has no heading, as R and pandas print them. The first
    /// row settles it.
    has_row_names: Option<bool>,
    /// Whether the header has come again.
    is_joined: bool,
    is_copied: bool,
    open_row: Option<OpenRecord>,
    /// Knows a blank line and `END`, which are the same in a table.
    free: FreeParser,
    record_scratch: Vec<u8>,
    cell_scratch: Vec<u8>,
}

impl Table {
    pub fn new(header: Header, dialect: Dialect) -> Self {
        Self {
            header,
            has_row_names: None,
            is_joined: false,
            is_copied: dialect.copies_tables,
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

    pub fn layout(&self) -> Layout {
        let Header { separator, width, ref columns, .. } = self.header;
        let skipped = self.skipped_cells();
        let columns = columns.iter().map(|column| skipped + column).collect();
        Layout { separator: Some(separator.byte()), width: skipped + width, columns }
    }

    /// How many cells of a row come before the header's first.
    fn skipped_cells(&self) -> usize {
        usize::from(self.has_row_names == Some(true))
    }

    /// Reads `line` as a row if it can be one, and otherwise as a blank, a comment, `END` or the
    /// header again.
    pub fn parse(&mut self, line: &Line, parsed: &mut Parsed) {
        parsed.reset(line.number);
        if let Some(row) = self.open_row.take() {
            return self.continue_row(row, line, parsed);
        } else if line.is_long {
            return parsed.refuse(Refusal::new(line.text, Cause::LongLine));
        }
        let refusal = match self.parse_row(line.text, parsed) {
            Ok(()) if self.is_copied => return self.copy(line.text, parsed),
            Ok(()) => return,
            Err(_) if repeat::is_whole(line.text, &self.header) => return self.join(parsed),
            Err(_) if line.ending != Ending::Last && repeat::is_start(line.text, &self.header) => {
                let line = Line { text: without_mark(line.text), ..*line };
                self.open_row = OpenRecord::start(&line, self.header.separator);
                return parsed.reset(line.number);
            }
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
                Ok(()) => {
                    if self.is_copied {
                        self.copy(&row.verbatim(), parsed);
                    }
                    return self.check_for_swallowed_rows(record.text, parsed);
                }
                Err(_) if repeat::is_whole(record.text, &self.header) => return self.join(parsed),
                Err(NoRow::Refused(refusal)) => refusal,
                Err(NoRow::Unfinished) => Refusal::new(record.text, Cause::OpenQuote),
            },
        };
        self.refuse(record.text, refusal, parsed);
    }

    fn refuse(&self, record: &[u8], mut refusal: Refusal, parsed: &mut Parsed) {
        if backslash::is_before_a_quote(record) || backslash::is_before_a_quote(&self.header.text) {
            refusal.add(Hint::Backslash);
        }
        parsed.refuse(refusal);
    }

    /// Passes over the header of a second file.
    fn join(&mut self, parsed: &mut Parsed) {
        self.is_joined = true;
        parsed.reset(parsed.line);
    }

    fn copy(&self, record: &[u8], parsed: &mut Parsed) {
        let width = self.skipped_cells() + self.header.width;
        parsed.copy = copy::cells(record, self.header.separator, width);
    }

    /// Tables with tabs often have no quoting, and then two ditto marks look like one cell. Warns
    /// if the lines of `record` hold other squares when they are read that way.
    fn check_for_swallowed_rows(&mut self, record: &[u8], parsed: &mut Parsed) {
        if self.header.separator != Separator::Tab {
            return;
        }
        let skipped = self.skipped_cells();
        let as_row = |line: &[u8]| -> Option<Vec<Token>> {
            let token = |column: &usize| {
                let cell = line.split(|&byte| byte == b'\t').nth(skipped + column)?;
                let content = cell::content(fold(cell, &mut self.cell_scratch));
                Word::new(content).integer().ok().map(Token::Number)
            };
            self.header.columns.iter().map(token).collect()
        };
        let lines = record.split(|&byte| byte == b'\n');
        let tokens: Vec<_> = lines.filter_map(as_row).flatten().collect();
        if !tokens.is_empty() && tokens != parsed.tokens {
            parsed.warnings.push(Warning::SwallowedRow);
        }
    }

    /// Reads a line that is no row. Only a whole line can be a comment: a cell may hold a `#`.
    fn parse_other_line(&mut self, line: &Line, refusal: Refusal, parsed: &mut Parsed) {
        self.free.parse(line, parsed);
        let text = fold(line.text, &mut self.record_scratch);
        let has_stray_hash = comment::start(text).is_some() && comment::whole_line(text).is_none();
        if has_stray_hash || !(parsed.is_blank() || parsed.is_end_alone()) {
            self.refuse(line.text, refusal, parsed);
        }
    }

    fn parse_row(&mut self, record: &[u8], parsed: &mut Parsed) -> Result<(), NoRow> {
        let separator = self.header.separator;
        // Folding would let a curly quote close the first cell.
        let is_in_first_cell =
            !record.is_ascii() && !separator.is_in(record) && leaves_quote_open(record, separator);
        let cells = if is_in_first_cell && !self.may_be_typed_row(record) {
            Cells::verbatim(record, separator)
        } else {
            Cells::new(record, separator, &mut self.record_scratch)
        };
        let mut row = Row { record, cells, header: &self.header, scratch: &mut self.cell_scratch };
        let has_row_names = self.has_row_names.unwrap_or_else(|| row.shows_row_names());
        let mut outcome = row.parse(usize::from(has_row_names), parsed);
        if let Err(NoRow::Refused(refusal)) = &mut outcome
            && refusal.cause() == Cause::TooManyCells
            && self.has_row_names.is_none()
            && row.has_one_spare_cell()
        {
            let may_be_quoted = self.header.separator != Separator::Comma;
            refusal.add(Hint::RowNames { may_be_quoted });
        }
        outcome?;
        // The later file may have no row names, and then its rows would be read a cell too late.
        if self.is_joined && has_row_names && row.cells.clone().count() <= self.header.width {
            return Err(NoRow::Refused(Refusal::new(record, Cause::TooFewCells)));
        }
        if self.has_row_names.is_none() && !has_row_names && row.starts_left_of_header() {
            parsed.warnings.push(Warning::ShiftedColumns);
        }
        // One cell too many here passes for a row name, or shifts the names of the columns.
        let is_split = |text: &[u8]| backslash::splits_a_cell(text, separator);
        if self.has_row_names.is_none() && (is_split(record) || is_split(&self.header.text)) {
            parsed.warnings.push(Warning::Backslash);
        }
        if is_in_first_cell {
            parsed.warnings.push(Warning::MismatchedQuotes);
        }
        self.has_row_names = Some(has_row_names);
        Ok(())
    }

    /// Whether `line` and the header both have full-width separators. No program writes those, and
    /// a typist may well close `"` with `”`.
    fn may_be_typed_row(&self, line: &[u8]) -> bool {
        let separator = self.header.separator;
        !separator.is_in(&self.header.text) && separator.is_in(fold(line, &mut Vec::new()))
    }
}
