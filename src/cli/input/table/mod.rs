//! Input with a header.
//!
//! A record is a [`row`] if it can be one, and then a query unless it shows one of the [`doubts`],
//! or breaks its table's [`alignment`]. Only otherwise is it some [`other`] kind of line, or
//! refused with [`advice`].

mod advice;
mod alignment;
mod doubts;
mod order;
mod other;
mod row;

use super::cells::{Cell, Cells, Quoting, Separator};
use super::dialect::Dialect;
use super::header::Header;
use super::item::{Item, Progress, Take};
use super::number::starts_with_digit;
use super::refusal::{Cause, Refusal};
use super::shape::Shape;
use super::text::characters::starts_comment;
use super::text::{Ending, Line, fold};
use alignment::{Alignment, Dashes};
use anyhow::{Result, bail};
use order::WordOrder;
use other::Other;
use row::Record;
use std::cell::OnceCell;

/// The lane takes about 100 bytes for each cell, which would double a wide table's memory.
const MOST_CELLS_IN_A_SHAPE: usize = 1 << 13;

#[derive(Debug)]
pub struct Table {
    dialect: Dialect,
    /// If the header has been repeated, this is the last repeat.
    header: Header,
    /// Made when a comment first needs it. A repeat of the header has the same words.
    word_order: OnceCell<WordOrder>,
    stage: Stage,
    /// Whether rows start with a name that has no heading. `None` until a first row has shown it.
    has_row_names: Option<bool>,
    /// Where the names are, if the first row under the header stood under its names. Every row is
    /// then checked.
    alignment: Option<Alignment>,
    /// Those of the rule under the last header, if it has one.
    dashes: Dashes,
    /// What to say if no row comes.
    if_no_row: Option<Refusal>,
    last_was_query: bool,
    /// The cells of the last record. One allocation serves them all.
    cells: Vec<Cell>,
    scratch: Vec<u8>,
}

/// Where the next line stands. A repeat of the header starts these again.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    UnderHeader,
    AboveFirstRow,
    AmongRows,
}

/// What came of a line.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Read(Progress),
    /// The line leaves a quote open, so it must come again with the next line joined to it.
    MidRecord,
}

impl Table {
    /// The table under `header`. Any `earlier` table's header has proved to be a title.
    pub fn new(header: Header, dialect: Dialect, earlier: Option<Self>) -> Self {
        let has_number = header.names().any(|name| starts_with_digit(fold(name, &mut Vec::new())));
        let if_no_row = has_number.then(|| header.refusal(Cause::DataForHeader, &dialect));
        Self {
            dialect,
            header,
            word_order: OnceCell::new(),
            stage: Stage::UnderHeader,
            has_row_names: None,
            alignment: None,
            dashes: Dashes::default(),
            if_no_row: earlier.and_then(|table| table.if_no_row).or(if_no_row),
            last_was_query: false,
            cells: Vec::new(),
            scratch: Vec::new(),
        }
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// Whether `line` reads as a first row.
    pub fn fits(&mut self, line: &Line) -> bool {
        self.split(line);
        self.record(line).read(&mut Vec::new()).is_ok()
    }

    /// Reads a line above the header.
    pub fn read_title(&mut self, line: &Line, take: &mut impl Take) -> Result<()> {
        self.split(line);
        // It may have a row name, or only seem to.
        let titles = [self.record(line), Record { has_row_name: false, ..self.record(line) }];
        let is_row = titles.iter().any(|title| title.numbers(&mut Vec::new()).is_ok());
        if is_row && !starts_comment(line.text) {
            bail!(Cause::RowAboveHeader.on(line, &self.dialect));
        }
        take(Item::Title(*line))
    }

    /// Hands on the header, whose line has that `ending`.
    pub fn take_header(&mut self, ending: Ending, take: &mut impl Take) -> Result<()> {
        (self.stage, self.dashes) = (Stage::UnderHeader, Dashes::default());
        take(Item::Header { header: &self.header, ending })
    }

    /// Reads a line below the header.
    #[inline(always)]
    pub fn read(&mut self, line: &Line, take: &mut impl Take) -> Result<Step> {
        self.last_was_query = false;
        let progress = if line.ending == Ending::LateLf && line.joined == 0 {
            take(Item::LateLf).map(|()| Progress::More)?
        } else if self.split_if_whole(line)? {
            self.read_record(line, take)?
        } else {
            return Ok(Step::MidRecord);
        };
        Ok(Step::Read(if line.ending == Ending::Last { Progress::ENDED } else { progress }))
    }

    /// Checks that the header was one, now that the end has come.
    pub fn finish(&mut self) -> Result<()> {
        let refusal = self.if_no_row.take().filter(|_| self.has_row_names.is_none());
        refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
    }

    pub fn is_idle(&self) -> bool {
        self.stage == Stage::AmongRows && self.alignment.is_none()
    }

    /// The shape of `line`, which has just been read.
    pub fn shape<'a>(&'a self, line: &Line<'a>) -> Option<Shape<'a>> {
        let has_shape = self.last_was_query && self.cells.len() <= MOST_CELLS_IN_A_SHAPE;
        let row = has_shape.then(|| self.record(line))?;
        (!doubts::depend_on_the_cells(&row)).then(|| row.shape())?
    }

    /// Splits `line`, and tells whether it is a whole record. It is not if it leaves a quote open
    /// that a later line may close.
    #[inline(always)]
    fn split_if_whole(&mut self, line: &Line) -> Result<bool, Refusal> {
        let (separator, is_joined) = (self.header.separator, line.joined > 0);
        if line.is_long {
            let cause = if is_joined { Cause::LongQuote } else { Cause::LongLine };
            return Err(cause.on(line, &self.dialect));
        }
        let may_go_on = separator != Separator::Spaces && line.ending != Ending::Last;
        // Only the new part is read, or a long record would take quadratic time.
        let new_part = Cells::resuming(&line.text[line.joined..], separator);
        if may_go_on && is_joined && new_part.end_in_quotes() {
            return Ok(false);
        }
        self.split(line);
        let is_open = self.cells.last().is_some_and(|cell| cell.quoting == Quoting::Open);
        Ok(!(may_go_on && is_open && !starts_comment(line.text)))
    }

    #[inline(always)]
    fn split(&mut self, line: &Line) {
        self.cells.clear();
        for cell in Cells::new(line.text, 0, self.header.separator) {
            self.cells.push(cell);
        }
    }

    /// Reads a whole record, which has been split.
    #[inline(always)]
    fn read_record(&mut self, line: &Line, take: &mut impl Take) -> Result<Progress> {
        let mut scratch = std::mem::take(&mut self.scratch);
        let record = self.record(line);
        let is_first = self.stage != Stage::AmongRows;
        let refuse = |cause: Cause| cause.on(line, &self.dialect);
        match record.read(&mut scratch) {
            Ok(coordinates) => {
                let mut alignment = None;
                if is_first {
                    doubts::check_first_row(&record, self.has_row_names).map_err(refuse)?;
                    alignment = Alignment::of_first_row(&record, &self.dashes).map_err(refuse)?;
                } else if let Some(alignment) = &self.alignment {
                    alignment.check(&record).map_err(refuse)?;
                }
                doubts::check_row(&record).map_err(refuse)?;
                take(record.item(Some(coordinates))?)?;
                if is_first {
                    (self.has_row_names, self.alignment) = (Some(record.has_row_name), alignment);
                    self.stage = Stage::AmongRows;
                }
                self.last_was_query = true;
            }
            Err(fault) => {
                let is_under_header = self.stage == Stage::UnderHeader;
                match other::classify(&record, fault, is_under_header, &self.word_order) {
                    Other::End => return Ok(Progress::ENDED),
                    Other::HeaderAgain(header) => {
                        self.header = header;
                        return self.take_header(line.ending, take).map(|()| Progress::More);
                    }
                    Other::Aside => take(Item::Aside(*line))?,
                    Other::EmptyRow => {
                        doubts::check_row(&record).map_err(refuse)?;
                        take(record.item(None)?)?
                    }
                    Other::BareSeparators => take(record.item(None)?)?,
                    Other::Rule => {
                        self.dashes = Dashes::of(&record);
                        take(Item::Rule(*line))?
                    }
                    Other::Refused(fault) => bail!(advice::refusal(&record, fault, is_first)),
                }
                self.stage = if is_first { Stage::AboveFirstRow } else { Stage::AmongRows };
            }
        }
        self.scratch = scratch;
        Ok(Progress::More)
    }

    /// The last record that was split, which is `line`.
    #[inline(always)]
    fn record<'a>(&'a self, line: &Line<'a>) -> Record<'a> {
        let Self { header, cells, dialect, .. } = self;
        let record = Record { line: *line, cells, header, dialect, has_row_name: false };
        let has_row_name = match self.stage {
            Stage::AmongRows => self.has_row_names == Some(true),
            _ => record.shows_row_name(),
        };
        Record { has_row_name, ..record }
    }
}
