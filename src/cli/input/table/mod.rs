//! Input with a header.
//!
//! A record is a [`row`] if it can be one, and then a query unless it shows one of the [`doubts`].
//! Only otherwise is it some [`other`] kind of line.

mod doubts;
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
use anyhow::{Result, bail};
use other::Other;
use row::Record;

#[derive(Debug)]
pub struct Table {
    dialect: Dialect,
    /// The last that came, if it has been repeated.
    pub header: Header,
    stage: Stage,
    /// `None` until a first row has shown it.
    has_row_names: Option<bool>,
    /// What to say if no row comes.
    if_no_row: Option<Refusal>,
    /// Whether the last line leaves a quote open, so that the next must come joined to it.
    pub is_mid_record: bool,
    last_was_query: bool,
    /// Those of the last record. One allocation serves them all.
    cells: Vec<Cell>,
    scratch: Vec<u8>,
}

/// Where the next line stands. A repeat of the header starts the last three again.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Top,
    UnderHeader,
    AboveFirstRow,
    AmongRows,
}

impl Table {
    /// It is to be given every line from the top of the input on. Any `earlier` table's header has
    /// proved to be a title.
    pub fn new(header: Header, dialect: Dialect, earlier: Option<Self>) -> Self {
        let has_number = header.names().any(|name| starts_with_digit(fold(name, &mut Vec::new())));
        let if_no_row = has_number.then(|| header.refusal(Cause::DataForHeader, &dialect));
        Self {
            dialect,
            header,
            stage: Stage::Top,
            has_row_names: None,
            if_no_row: earlier.and_then(|table| table.if_no_row).or(if_no_row),
            is_mid_record: false,
            last_was_query: false,
            cells: Vec::new(),
            scratch: Vec::new(),
        }
    }

    /// Whether `line` reads as a first row.
    pub fn fits(&mut self, line: &Line) -> bool {
        self.split(line);
        self.record(line).read(&mut Vec::new()).is_ok()
    }

    #[inline(always)]
    pub fn read(&mut self, line: &Line, take: &mut impl Take) -> Result<Progress> {
        self.last_was_query = false;
        let mut has_ended = line.ending == Ending::Last;
        if line.ending == Ending::LateLf && !self.is_mid_record {
            take(Item::LateLf)?;
        } else if self.stage == Stage::Top {
            self.read_top(line, take)?;
        } else if self.split_if_whole(line)? {
            has_ended |= self.read_record(line, take)?;
        }
        Ok(if has_ended { Progress::Ended { has_more_text: false } } else { Progress::More })
    }

    /// Checks that the header was one, now that the end has come.
    pub fn finish(&mut self) -> Result<()> {
        let refusal = self.if_no_row.take().filter(|_| self.has_row_names.is_none());
        refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
    }

    pub fn is_idle(&self) -> bool {
        self.stage == Stage::AmongRows && !self.is_mid_record
    }

    /// That of `line`, which has just been read.
    pub fn shape<'a>(&'a self, line: &Line<'a>) -> Option<Shape<'a>> {
        self.last_was_query.then(|| self.record(line).shape())?
    }

    /// Reads a title, or the header as far as it has come.
    #[cold]
    fn read_top(&mut self, line: &Line, take: &mut impl Take) -> Result<()> {
        if line.number < self.header.line {
            self.split(line);
            // It may have a row name, or only seem to.
            let titles = [self.record(line), Record { has_row_name: false, ..self.record(line) }];
            let is_row = titles.iter().any(|title| title.numbers(&mut Vec::new()).is_ok());
            if is_row && !starts_comment(line.text) {
                bail!(Cause::RowAboveHeader.on(line, &self.dialect));
            }
            return take(Item::Title(*line));
        }
        self.is_mid_record = line.text.len() < self.header.text.len();
        if self.is_mid_record { Ok(()) } else { self.take_header(line, take) }
    }

    fn take_header(&mut self, line: &Line, take: &mut impl Take) -> Result<()> {
        self.stage = Stage::UnderHeader;
        take(Item::Header { header: &self.header, ending: line.ending })
    }

    /// Splits `line` and says so, unless it leaves a quote open that a later one may close.
    #[inline(always)]
    fn split_if_whole(&mut self, line: &Line) -> Result<bool, Refusal> {
        let (separator, is_joined) = (self.header.separator, line.joined > 0);
        self.is_mid_record = false;
        if line.is_long {
            let cause = if is_joined { Cause::LongQuote } else { Cause::LongLine };
            return Err(cause.on(line, &self.dialect));
        }
        let may_go_on = separator != Separator::Spaces && line.ending != Ending::Last;
        // Only the new part is read, or a long record would take quadratic time.
        let new_part = Cells::resuming(&line.text[line.joined..], separator);
        self.is_mid_record = may_go_on && is_joined && new_part.end_in_quotes();
        if !self.is_mid_record {
            self.split(line);
            let is_open = self.cells.last().is_some_and(|cell| cell.quoting == Quoting::Open);
            self.is_mid_record = may_go_on && is_open && !starts_comment(line.text);
        }
        Ok(!self.is_mid_record)
    }

    #[inline(always)]
    fn split(&mut self, line: &Line) {
        self.cells.clear();
        for cell in Cells::new(line.text, 0, self.header.separator) {
            self.cells.push(cell);
        }
    }

    /// Reads a whole record below the header, and tells whether it is `END`.
    #[inline(always)]
    fn read_record(&mut self, line: &Line, take: &mut impl Take) -> Result<bool> {
        let mut scratch = std::mem::take(&mut self.scratch);
        let record = self.record(line);
        let is_first = self.stage != Stage::AmongRows;
        let refuse = |cause: Cause| cause.on(line, &self.dialect);
        match record.read(&mut scratch) {
            Ok(coordinates) => {
                if is_first {
                    doubts::check_first_row(&record, self.has_row_names).map_err(refuse)?;
                }
                doubts::check_row(&record).map_err(refuse)?;
                take(record.item(Some(coordinates))?)?;
                (self.has_row_names, self.stage) = (Some(record.has_row_name), Stage::AmongRows);
                self.last_was_query = true;
            }
            Err(fault) => {
                match other::classify(&record, fault) {
                    Other::End => return Ok(true),
                    Other::HeaderAgain(header) => {
                        self.header = header;
                        return self.take_header(line, take).map(|()| false);
                    }
                    Other::Aside => take(Item::Aside(*line))?,
                    Other::EmptyRow => {
                        doubts::check_row(&record).map_err(refuse)?;
                        take(record.item(None)?)?
                    }
                    Other::Rule if self.stage == Stage::UnderHeader => take(Item::Rule(*line))?,
                    Other::Rule => bail!(other::refusal(&record, fault, is_first)),
                    Other::Refused(fault) => bail!(other::refusal(&record, fault, is_first)),
                }
                self.stage = if is_first { Stage::AboveFirstRow } else { Stage::AmongRows };
            }
        }
        self.scratch = scratch;
        Ok(false)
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
