//! Tables that are lined up with spaces, where a name or cell of two words pushes the count of
//! cells along. The columns of a screen then show which numbers were meant.

use super::row::Record;
use crate::cli::input::cells::{Cell, Separator};
use crate::cli::input::refusal::Cause;
use crate::cli::input::text::characters::{column_after, trim_end};
use bstr::ByteSlice;
use std::ops::Range;

/// Where on a screen the header has each coordinate's name.
#[derive(Debug)]
pub struct Alignment(Vec<Range<usize>>);

impl Alignment {
    /// Checks the first `row`. Returns what to check the later ones with, if it stands under the
    /// names of a header that is lined up.
    #[cold]
    pub fn of_first_row(row: &Record) -> Result<Option<Self>, Cause> {
        let header = row.header;
        let is_lined_up = header.separator == Separator::Spaces
            && (header.indent > 0 || trim_end(&header.text).contains_str("  "));
        // With no cell but the coordinates, counting cannot go wrong.
        if !is_lined_up || row.width() == header.columns.len() {
            return Ok(None);
        }
        let names: Vec<_> = screen_columns(&header.text, &header.cells).collect();
        let alignment = Self(header.columns.iter().map(|&column| names[column].clone()).collect());
        alignment.check(row)?;
        Ok(alignment.is_kept_by(row).then_some(alignment))
    }

    /// Refuses `row` if a number of its own stands under each name, but counting picks other cells.
    pub fn check(&self, row: &Record) -> Result<(), Cause> {
        if self.is_kept_by(row) {
            return Ok(());
        }
        let numbers = self.cells_under(row).map(|cell| cell.filter(|&cell| row.has_number(cell)));
        let are_distinct =
            |cells: Vec<_>| (1..cells.len()).all(|n| !cells[..n].contains(&cells[n]));
        match numbers.collect::<Option<_>>().is_some_and(are_distinct) {
            true => Err(Cause::ShiftedColumns),
            false => Ok(()),
        }
    }

    /// Whether the cells that counting picks stand under the names.
    fn is_kept_by(&self, row: &Record) -> bool {
        self.cells_under(row).eq(row.columns().map(Some))
    }

    /// Which cell of `row` stands under each name.
    fn cells_under(&self, row: &Record) -> impl Iterator<Item = Option<usize>> {
        self.0.iter().map(|name| {
            let overlaps = |cell: Range<usize>| cell.start < name.end && name.start < cell.end;
            screen_columns(row.line.text, row.cells).position(overlaps)
        })
    }
}

/// Where on a screen each of the `cells` of `text` is.
fn screen_columns(text: &[u8], cells: &[Cell]) -> impl Iterator<Item = Range<usize>> {
    let (mut byte, mut column) = (0, 0);
    let mut move_to = move |next: usize| {
        (byte, column) = (next, column_after(&text[byte..next], column));
        column
    };
    cells.iter().map(move |cell| move_to(cell.span.start)..move_to(cell.span.end))
}
