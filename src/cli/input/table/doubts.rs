//! Signs that a row which reads well could mean something else.

use super::row::{Record, number};
use crate::cli::input::cells::{
    Cell, Cells, Quoting, Separator, has_backslash_before_quote, is_break,
};
use crate::cli::input::header::Header;
use crate::cli::input::refusal::Cause;
use crate::cli::input::text::Line;
use crate::cli::input::text::characters::{column_after, starts_comment, trim_end};
use bstr::ByteSlice;
use std::ops::Range;

/// Those that any row may show.
#[inline(always)]
pub fn check_row(row: &Record) -> Result<(), Cause> {
    let first = &row.line.text[row.cells[0].span.start..];
    if first.starts_with(b"#") && starts_comment(first) {
        Err(Cause::CommentedRow)
    } else if row.cells.len() < row.width() && may_be_lined_up_with_tabs(row.header) {
        Err(Cause::LinedUpWithTabs)
    } else if row.line.joined > 0 && may_hide_rows(row) {
        Err(Cause::DittoMarks)
    } else {
        Ok(())
    }
}

/// Those of the first row under a header, which settles how the others are read. Under a repeat of
/// the header, the rows above `had_row_names` or not.
pub fn check_first_row(row: &Record, had_row_names: Option<bool>) -> Result<(), Cause> {
    if had_row_names == Some(!row.has_row_name) {
        Err(Cause::RowNamesChange)
    } else if row.has_row_name && has_backslash_before_quote(row.line.text) {
        Err(Cause::Backslash)
    } else if row.has_row_name && row.cells.last().is_some_and(|cell| cell.span.is_empty()) {
        Err(Cause::RowNameOrSpareSeparator)
    } else if is_lined_up(row.header) && has_other_numbers_under_names(row) {
        Err(Cause::ShiftedColumns)
    } else {
        Ok(())
    }
}

/// In a file with no quoting, two ditto or inch marks look like one cell of several lines.
fn may_hide_rows(row: &Record) -> bool {
    let (separator, scratch) = (row.header.separator, &mut Vec::new());
    let (mut rows, mut has_lone_quote) = (0, false);
    for (n, text) in row.line.text.split(is_break).enumerate() {
        let cells: Vec<_> = Cells::without_quoting(text, separator).collect();
        let line = Record { line: Line { text, ..row.line }, cells: &cells, ..*row };
        rows += usize::from(line.numbers(scratch).is_ok());
        has_lone_quote |= n == 0 && line.filled(0).any(|content| content == b"\"");
    }
    rows > 1 && (separator == Separator::Tab || has_lone_quote)
}

/// Whether `comment` leaves a quote open, and its next lines might finish it as a row.
pub fn may_start_a_row(comment: &Record) -> bool {
    let last = comment.cells.len() - 1;
    let fits = |column| column > last || number(comment.content(column), &mut Vec::new()).is_ok();
    comment.cells[last].quoting == Quoting::Open
        && comment.header.separator != Separator::Spaces
        && comment.columns().all(fits)
}

/// Whether a nameless column, other than the first, stands left of a coordinate's.
fn may_be_lined_up_with_tabs(header: &Header) -> bool {
    let last = header.columns.iter().copied().max().unwrap_or(0);
    header.separator == Separator::Tab && (1..last).any(|column| header.name(column).is_empty())
}

fn is_lined_up(header: &Header) -> bool {
    header.separator == Separator::Spaces
        && (header.indent > 0 || trim_end(&header.text).contains_str("  "))
}

/// Whether a number of its own stands under each name, but counting picks other cells.
fn has_other_numbers_under_names(row: &Record) -> bool {
    let names = screen_columns(&row.header.text, &row.header.cells);
    let cells = screen_columns(row.line.text, row.cells);
    let number_under = |&column: &usize| {
        let name = &names[column];
        let overlaps = |cell: &Range<usize>| cell.start < name.end && name.start < cell.end;
        cells.iter().position(overlaps).filter(|&n| number(row.content(n), &mut Vec::new()).is_ok())
    };
    let under: Option<Vec<_>> = row.header.columns.iter().map(number_under).collect();
    under.is_some_and(|under| {
        let are_distinct = (1..under.len()).all(|n| !under[..n].contains(&under[n]));
        are_distinct && !row.columns().eq(under)
    })
}

/// Where on a screen each of the `cells` of `text` is.
fn screen_columns(text: &[u8], cells: &[Cell]) -> Vec<Range<usize>> {
    let (mut byte, mut column) = (0, 0);
    let mut move_to = |next: usize| {
        (byte, column) = (next, column_after(&text[byte..next], column));
        column
    };
    cells.iter().map(|cell| move_to(cell.span.start)..move_to(cell.span.end)).collect()
}
