//! Input with a header.
//!
//! The [`splitter`] makes cells of a record. That is a [`row`] if it can be one, and then a query
//! unless it shows one of the [`doubts`]. Only otherwise is it some [`other`] kind of line.

mod doubts;
mod other;
mod row;
mod splitter;

use super::cells::{Cell, has_backslash_before_quote};
use super::dialect::{Coordinates, Dialect, Query};
use super::header::Header;
use super::item::{Item, Progress, Row, Take};
use super::number::starts_with_digit;
use super::refusal::{BACKSLASH_HINT, COMMENT_HINT, Cause, Fault, Refusal};
use super::shape::{Field, Shape};
use super::text::characters::{ends_in_comment, starts_comment};
use super::text::{Ending, Line, fold};
use anyhow::Result;
use other::Other;
use row::Record;
use splitter::{Extent, Splitter};

#[derive(Debug)]
pub struct Table {
    dialect: Dialect,
    /// The last that came, if it has been repeated.
    header: Header,
    stage: Stage,
    /// `None` until a first row has shown it.
    has_row_names: Option<bool>,
    last_was_query: bool,
    /// What to say if no row comes.
    if_no_row: Option<Refusal>,
    splitter: Splitter,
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
    /// It is to be given every line from the top of the input on.
    pub fn new(header: Header, dialect: Dialect) -> Self {
        let has_number = header.names().any(|name| starts_with_digit(fold(name, &mut Vec::new())));
        let if_no_row =
            has_number.then(|| Cause::DataForHeader.of(&header.text).on(header.line, &dialect));
        Self {
            dialect,
            header,
            stage: Stage::Top,
            has_row_names: None,
            last_was_query: false,
            if_no_row,
            splitter: Splitter::default(),
            scratch: Vec::new(),
        }
    }

    /// The table of a later `header`, above which this one's proves to be a title.
    pub fn give_way(self, header: Header) -> Self {
        let later = Self::new(header, self.dialect);
        Self { if_no_row: self.if_no_row.or(later.if_no_row), ..later }
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// Whether `line` reads as a first row.
    pub fn fits(&mut self, line: &Line) -> bool {
        self.splitter.split_line(line.text, self.header.separator);
        self.record(line).as_first_row().read(&mut Vec::new()).is_ok()
    }

    /// Whether the next line must come joined to the last.
    #[inline(always)]
    pub fn is_mid_record(&self) -> bool {
        self.splitter.unfinished.is_some()
    }

    pub fn is_idle(&self) -> bool {
        self.stage == Stage::AmongRows && !self.is_mid_record()
    }

    /// That of `line`, which has just been read.
    pub fn shape<'a>(&self, line: &Line<'a>) -> Option<Shape<'a>> {
        let row = self.last_was_query.then(|| self.record(line))?;
        let field = |(column, cell): (usize, &Cell)| {
            let coordinate = row.columns().position(|named| named == column);
            let span =
                if coordinate.is_some() { cell.content_span(line.text) } else { cell.span.clone() };
            Field { span, coordinate }
        };
        let fields = row.cells.iter().enumerate().take(row.width()).map(field).collect();
        let mut shape = Shape::new(line.text, fields, Some(self.header.separator))?;
        shape.is_whole_row = row.cells.len() == row.width();
        Some(shape)
    }

    #[inline(always)]
    pub fn read(&mut self, line: &Line, take: &mut impl Take) -> Result<Progress> {
        self.last_was_query = false;
        if line.ending == Ending::LateLf && !self.is_mid_record() {
            take(Item::LateLf)?;
        } else if self.stage == Stage::Top {
            self.read_top(line, take)?;
        } else if let ended @ Progress::Ended { .. } = self.read_below(line, take)? {
            return Ok(ended);
        }
        let is_last = line.ending == Ending::Last;
        Ok(if is_last { Progress::Ended { has_more_text: false } } else { Progress::More })
    }

    /// Checks that the header was one, now that the end has come.
    pub fn finish(&mut self) -> Result<()> {
        let refusal = self.if_no_row.take().filter(|_| self.has_row_names.is_none());
        refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
    }

    /// Reads a title, or the header as far as it has come.
    #[cold]
    fn read_top(&mut self, line: &Line, take: &mut impl Take) -> Result<()> {
        let is_title = line.number < self.header.line;
        let is_unfinished = !is_title && line.text.len() < self.header.text.len();
        self.splitter.unfinished = is_unfinished.then_some(line.text.len());
        if is_title {
            self.splitter.split_line(line.text, self.header.separator);
            if !starts_comment(line.text) && self.record(line).numbers(&mut Vec::new()).is_ok() {
                return Err(Cause::RowAboveHeader
                    .of(line.text)
                    .on(line.number, &self.dialect)
                    .into());
            }
            take(Item::Title(*line))?;
        } else if !is_unfinished {
            self.stage = Stage::UnderHeader;
            take(Item::Header { header: &self.header, ending: line.ending })?;
        }
        Ok(())
    }

    /// Reads a line below the header.
    #[inline(always)]
    fn read_below(&mut self, line: &Line, take: &mut impl Take) -> Result<Progress> {
        let extent = match self.splitter.split(line, self.header.separator) {
            Ok(Extent::Unfinished) => return Ok(Progress::More),
            Ok(extent) => extent,
            Err(cause) => return Err(cause.of(line.text).on(line.number, &self.dialect).into()),
        };
        let has_row_name = self.has_row_names == Some(true);
        let mut record = Record {
            text: line.text,
            cells: &self.splitter.cells,
            header: &self.header,
            has_row_name,
        };
        if self.stage != Stage::AmongRows {
            record = record.as_first_row();
        }
        let fault = match record.read(&mut self.scratch) {
            Ok(coordinates) => {
                take(self.row(&record, Some(coordinates), line, extent)?)?;
                (self.stage, self.has_row_names) = (Stage::AmongRows, Some(record.has_row_name));
                self.last_was_query = true;
                return Ok(Progress::More);
            }
            Err(fault) => fault,
        };

        let refuse = |fault| self.refusal(fault, &record, line);
        match other::classify(&record, line, &self.dialect).map_err(refuse)? {
            Other::End => return Ok(Progress::Ended { has_more_text: false }),
            Other::HeaderAgain(header) => {
                (self.header, self.stage) = (header, Stage::UnderHeader);
                take(Item::Header { header: &self.header, ending: line.ending })?;
                return Ok(Progress::More);
            }
            Other::Aside => take(Item::Aside(*line))?,
            Other::Rule if self.stage == Stage::UnderHeader => take(Item::Rule(*line))?,
            _ if fault.cause == Cause::EmptyRow && self.dialect.allows_empty_rows => {
                take(self.row(&record, None, line, extent)?)?
            }
            _ => return Err(refuse(fault).into()),
        }
        if self.stage == Stage::UnderHeader {
            self.stage = Stage::AboveFirstRow;
        }
        Ok(Progress::More)
    }

    /// The item for a `record` that reads as a row, unless it is in doubt or off the board.
    #[inline(always)]
    fn row<'a>(
        &self,
        record: &Record<'a>,
        coordinates: Option<Coordinates>,
        line: &Line,
        extent: Extent,
    ) -> Result<Item<'a>, Refusal> {
        let refuse = |cause: Cause| cause.of(line.text).on(line.number, &self.dialect);
        doubts::check_row(record).map_err(refuse)?;
        if extent == Extent::Joined {
            doubts::check_joined_row(record).map_err(refuse)?;
        }
        if self.stage != Stage::AmongRows && coordinates.is_some() {
            doubts::check_first_row(record, self.has_row_names).map_err(refuse)?;
        }
        let query = coordinates.map(|coordinates| self.query(coordinates)).transpose();
        let query = query.map_err(|message| Refusal { line: line.number, message })?;
        let (cells, width) = (record.cells, record.width());
        let end = if cells.len() > width { cells[width - 1].span.end } else { record.text.len() };
        let (text, missing) = (&record.text[..end], width.saturating_sub(cells.len()));
        Ok(Item::Row(Row { query, line: line.number, text, missing, ending: line.ending }))
    }

    /// The error is a message.
    #[inline(always)]
    fn query(&self, [x1, y1, x2, y2]: Coordinates) -> Result<Query, String> {
        let first = self.dialect.square(x1, y1, false)?;
        let (start, target) = match self.dialect.start {
            Some(start) => (start, first),
            None => (first, self.dialect.square(x2, y2, false)?),
        };
        Ok(Query { start, target, is_named: false })
    }

    /// Words `fault`, with what the rest of its `record` shows.
    #[cold]
    fn refusal(&self, fault: Fault, record: &Record, line: &Line) -> Refusal {
        let refusal = fault.on(line.number, &self.dialect);
        let may_have_row_name = fault.cause == Cause::TooManyCells
            && self.stage != Stage::AmongRows
            && record.cells.len() == self.header.width() + 1;
        if has_backslash_before_quote(record.text) {
            refusal.with_hint(BACKSLASH_HINT)
        } else if self.stage != Stage::AmongRows && ends_in_comment(&self.header.text) {
            refusal.with_hint(COMMENT_HINT)
        } else if may_have_row_name && self.header.separator.is_comma() {
            refusal.with_hint("row names need a heading")
        } else if may_have_row_name {
            refusal
                .with_hint("row names need a heading, or quotes around them and the header's names")
        } else {
            refusal
        }
    }

    /// The last record that was split, which is `line`.
    fn record<'a>(&'a self, line: &Line<'a>) -> Record<'a> {
        let has_row_name = self.has_row_names == Some(true);
        Record { text: line.text, cells: &self.splitter.cells, header: &self.header, has_row_name }
    }
}
