//! Reads whole records as the rows of one table: what its first row settles, and what is doubtful.

use super::header::Header;
use super::number::Word;
use super::parsed::{Parsed, Token};
use super::record::{Cells, Separator, leaves_quote_open};
use super::row::{NoRow, Row};
use super::{backslash, cell, copy};
use crate::cli::input::query::Layout;
use crate::cli::input::refusal::{Cause, Hint, Refusal};
use crate::cli::input::text::fold;
use crate::cli::input::warning::Warning;

#[derive(Debug)]
pub struct Body {
    pub header: Header,
    /// Whether rows start with a name that has no heading, as R and pandas print them. The first
    /// row settles it.
    has_row_names: Option<bool>,
    /// Whether the header has come again.
    is_joined: bool,
    record_scratch: Vec<u8>,
    cell_scratch: Vec<u8>,
}

impl Body {
    pub fn new(header: Header) -> Self {
        let (record_scratch, cell_scratch) = (Vec::new(), Vec::new());
        Self { header, has_row_names: None, is_joined: false, record_scratch, cell_scratch }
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

    pub fn parse_row(&mut self, record: &[u8], parsed: &mut Parsed) -> Result<(), NoRow> {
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
        match self.has_row_names {
            None => self.has_row_names = Some(parse_first_row(&mut row, parsed)?),
            Some(has_row_names) => row.parse(usize::from(has_row_names), parsed)?,
        }
        // A later file may have no row names, and then its rows would be read a cell too late.
        if self.is_joined
            && self.has_row_names == Some(true)
            && row.cells.count() <= self.header.width
        {
            return Err(NoRow::Refused(Refusal::new(record, Cause::TooFewCells)));
        }
        if is_in_first_cell {
            parsed.warnings.push(Warning::MismatchedQuotes);
        }
        Ok(())
    }

    /// Whether `line` and the header both have full-width separators. No program writes those, and
    /// a typist may well close `"` with `”`.
    fn may_be_typed_row(&self, line: &[u8]) -> bool {
        let separator = self.header.separator;
        !separator.is_in(&self.header.text) && separator.is_in(fold(line, &mut Vec::new()))
    }

    /// Passes over the header of a second file.
    pub fn join(&mut self, parsed: &mut Parsed) {
        self.is_joined = true;
        parsed.reset(parsed.line);
    }

    pub fn refuse(&self, record: &[u8], mut refusal: Refusal, parsed: &mut Parsed) {
        if backslash::is_before_a_quote(record) || backslash::is_before_a_quote(&self.header.text) {
            refusal.add(Hint::Backslash);
        }
        parsed.refuse(refusal);
    }

    pub fn copy(&self, record: &[u8], parsed: &mut Parsed) {
        let width = self.skipped_cells() + self.header.width;
        parsed.copy = copy::cells(record, self.header.separator, width);
    }

    /// Tables with tabs often have no quoting, and then two ditto marks look like one cell. Warns
    /// if the lines of `record` hold other squares when they are read that way.
    pub fn check_for_swallowed_rows(&mut self, record: &[u8], parsed: &mut Parsed) {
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
}

/// Returns whether it starts with a row name.
#[cold]
fn parse_first_row(row: &mut Row, parsed: &mut Parsed) -> Result<bool, NoRow> {
    let (has_row_names, separator) = (row.shows_row_names(), row.header.separator);
    let mut outcome = row.parse(usize::from(has_row_names), parsed);
    if let Err(NoRow::Refused(refusal)) = &mut outcome
        && refusal.cause() == Cause::TooManyCells
        && row.has_one_spare_cell()
    {
        refusal.add(Hint::RowNames { may_be_quoted: separator != Separator::Comma });
    }
    outcome?;
    if !has_row_names && row.starts_left_of_header() {
        parsed.warnings.push(Warning::ShiftedColumns);
    }
    // One cell too many here passes for a row name, or shifts the names of the columns.
    let is_split = |text| backslash::splits_a_cell(text, separator);
    if is_split(row.record) || is_split(&row.header.text) {
        parsed.warnings.push(Warning::Backslash);
    }
    Ok(has_row_names)
}
