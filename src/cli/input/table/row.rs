//! Matches one record with a table's header, and reads its named cells.

use crate::cli::input::cells::{Cell, Quoting, Separator};
use crate::cli::input::dialect::{Coordinates, Dialect};
use crate::cli::input::header::Header;
use crate::cli::input::item::{Item, Row};
use crate::cli::input::number::{self, Point};
use crate::cli::input::refusal::{Cause, Fault, Refusal};
use crate::cli::input::shape::{Field, Shape};
use crate::cli::input::text::characters::{column_after, is_quote};
use crate::cli::input::text::{Line, fold};

/// Some cells, seen as a row under a header.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    pub line: Line<'a>,
    /// The line's cells, of which there is at least one.
    pub cells: &'a [Cell],
    pub header: &'a Header,
    pub dialect: &'a Dialect,
    /// Whether the first cell is a name with no heading, as R and pandas print them.
    pub has_row_name: bool,
}

impl<'a> Record<'a> {
    /// How many cells the record should have.
    #[inline(always)]
    pub fn width(&self) -> usize {
        self.header.width() + usize::from(self.has_row_name)
    }

    /// Which cell is each coordinate's.
    #[inline(always)]
    pub fn columns(&self) -> impl Iterator<Item = usize> + use<'a> {
        let skipped = usize::from(self.has_row_name);
        self.header.columns.iter().map(move |column| column + skipped)
    }

    /// What a cell holds. One that is missing is empty.
    #[inline(always)]
    pub fn content(&self, column: usize) -> &'a [u8] {
        let Some(cell) = self.cells.get(column) else { return &[] };
        cell.content(self.line.text)
    }

    /// What the cells from the `first` on hold, but for the empty ones.
    #[inline(always)]
    pub fn filled(&self, first: usize) -> impl Iterator<Item = &'a [u8]> {
        (first..self.cells.len()).map(|column| self.content(column)).filter(|text| !text.is_empty())
    }

    /// Whether a cell holds an integer.
    pub fn has_number(&self, column: usize) -> bool {
        number(self.content(column), &mut Vec::new()).is_ok()
    }

    /// Reads the record as a row.
    #[inline(always)]
    pub fn read(&self, scratch: &mut Vec<u8>) -> Result<Coordinates, Fault<'a>> {
        match (self.numbers(scratch), self.check_cells()) {
            (Err(fault), _) if fault.cause == Cause::Grouping => Err(fault),
            (numbers, Ok(())) => numbers,
            (_, Err(cause)) => Err(cause.of(self.line.text)),
        }
    }

    /// Reads the named cells, whatever the others are.
    #[inline(always)]
    pub fn numbers(&self, scratch: &mut Vec<u8>) -> Result<Coordinates, Fault<'a>> {
        let (mut coordinates, mut fault) = (Coordinates::default(), None);
        // Read on past a fault, since digit grouping anywhere is the likelier mistake.
        for (coordinate, column) in coordinates.iter_mut().zip(self.columns()) {
            let content = self.content(column);
            match number(content, scratch) {
                Ok(value) => *coordinate = value,
                Err(cause) if fault.is_some() && cause != Cause::Grouping => {}
                Err(_) if content.is_empty() => fault = Some(self.empty_cause().of(self.line.text)),
                Err(cause) => fault = Some(cause.of(content)),
            }
        }
        fault.map_or(Ok(coordinates), Err)
    }

    fn empty_cause(&self) -> Cause {
        let is_all_empty = self.columns().all(|column| self.content(column).is_empty());
        if is_all_empty { Cause::EmptyRow } else { Cause::EmptyCell }
    }

    /// Checks the number of cells and their quotes. Last cells may be missing, but not between
    /// spaces or bars: the tools that print those do not quote one in a heading.
    #[inline(always)]
    fn check_cells(&self) -> Result<(), Cause> {
        let unsound = |cell: &Cell| match cell.quoting {
            Quoting::Bare | Quoting::Closed => None,
            Quoting::Open => Some(Cause::OpenQuote),
            Quoting::Stray => Some(Cause::StrayQuote),
        };
        let separator = self.header.separator;
        if let Some(cause) = self.cells.iter().find_map(unsound) {
            Err(cause)
        } else if self.cells.len() < self.width() {
            let is_strict = separator == Separator::Spaces || separator.is_bar();
            if is_strict { Err(Cause::TooFewCells) } else { Ok(()) }
        } else if self.has_too_many_cells() {
            Err(Cause::TooManyCells)
        } else {
            Ok(())
        }
    }

    /// For a record with no cell missing. Spare cells may be empty, but a frame allows none.
    #[inline(always)]
    fn has_too_many_cells(&self) -> bool {
        match self.cells {
            [first, .., last] if self.header.is_framed() => {
                self.cells.len() > self.width() || !first.span.is_empty() || !last.span.is_empty()
            }
            _ => self.filled(self.width()).next().is_some(),
        }
    }

    /// Whether the record, as a first row, shows that rows have names. They never have with commas,
    /// where the spare cell may come from `1,234`.
    pub fn shows_row_name(&self) -> bool {
        let Header { text, cells, separator, .. } = self.header;
        let (first, first_name) = (&self.cells[0].span, &cells[0].span);
        let quote = text.get(first_name.start).filter(|&&byte| is_quote(byte));
        let is_quoted_alike = quote.is_some() && quote == self.line.text.get(first.start);
        self.cells.len() == cells.len() + 1
            && !separator.is_comma()
            && (is_quoted_alike || self.starts_left_of_the_header())
    }

    /// Whether spaces separate, and the first cell ends before the header starts.
    pub fn starts_left_of_the_header(&self) -> bool {
        self.header.separator == Separator::Spaces
            && column_after(&self.line.text[..self.cells[0].span.end], 0) <= self.header.indent
    }

    /// The item for a record that reads as a row, unless its square is off the board.
    #[inline(always)]
    pub fn item(&self, coordinates: Option<Coordinates>) -> Result<Item<'a>, Refusal> {
        let Line { text, number: line, ending, .. } = self.line;
        let query = coordinates.map(|coordinates| self.dialect.query(coordinates)).transpose();
        let query = query.map_err(|message| Refusal { line, message })?;
        let (width, has_name) = (self.width(), self.has_row_name);
        let has_spare_cells = self.cells.len() > width;
        let text = if has_spare_cells { &text[..self.cells[width - 1].span.end] } else { text };
        let missing = width.saturating_sub(self.cells.len());
        Ok(Item::Row(Row { query, line, text, missing, has_name, ending }))
    }

    /// The shape of a row that was a query.
    pub fn shape(&self) -> Option<Shape<'a>> {
        let field = |(column, cell): (usize, &Cell)| {
            let coordinate = self.columns().position(|named| named == column);
            let span = coordinate.map_or(cell.span.clone(), |_| cell.content_span(self.line.text));
            Field { span, coordinate }
        };
        // Outside a frame there may be no note, so it belongs to the gaps.
        let frame = usize::from(self.header.is_framed());
        let cells = self.cells.iter().enumerate().take(self.width() - frame).skip(frame);
        let fields = cells.map(field).collect();
        let shape = Shape::new(self.line.text, fields, Some(self.header.separator))?;
        Some(Shape { is_whole_row: self.cells.len() == self.width(), ..shape })
    }
}

/// The number in a cell with that `content`.
#[inline(always)]
fn number(content: &[u8], scratch: &mut Vec<u8>) -> Result<i64, Cause> {
    match number::leading_integer(content) {
        Some((value, [])) => Ok(value),
        _ => number::integer(fold(content, scratch), Point::DotOrComma),
    }
}
