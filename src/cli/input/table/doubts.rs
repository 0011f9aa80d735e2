//! Signs that a row which reads well could mean something else.

use super::row::Record;
use crate::cli::input::cells::{
    Cell, Cells, Quoting, Separator, has_backslash_before_quote, is_break,
};
use crate::cli::input::header::Header;
use crate::cli::input::refusal::Cause;
use crate::cli::input::text::Line;
use crate::cli::input::text::characters::starts_comment;
use bstr::ByteSlice;
use std::cmp::Ordering;

/// Checks for the doubts that any row may show.
#[inline(always)]
pub fn check_row(row: &Record) -> Result<(), Cause> {
    let first = &row.line.text[row.cells[0].span.start..];
    if first.starts_with(b"#") && starts_comment(first) {
        return Err(Cause::CommentedRow);
    }
    match row.cells.len().cmp(&row.width()) {
        Ordering::Less if may_be_lined_up_with_tabs(row.header) => Err(Cause::LinedUpWithTabs),
        Ordering::Greater if may_end_in_an_empty_cell(row) => Err(Cause::SpareOrEmptyCell),
        _ if row.line.joined > 0 && may_hide_rows(row) => Err(Cause::DittoOrInches),
        _ if row.header.separator == Separator::Spaces && may_split_a_quoted_cell(row) => {
            Err(Cause::Backslash)
        }
        _ => Ok(()),
    }
}

/// Whether another row, which differs from `row` only in what its cells hold, could show a doubt
/// that the lane does not look for.
pub fn depend_on_the_cells(row: &Record) -> bool {
    row.cells.len() > row.width() && row.columns().all(|column| column + 1 < row.width())
}

/// Checks the first row under a header, which settles how the others are read. Under a repeat of
/// the header, the rows above `had_row_names` or not.
#[cold]
pub fn check_first_row(row: &Record, had_row_names: Option<bool>) -> Result<(), Cause> {
    if had_row_names == Some(!row.has_row_name) {
        Err(Cause::RowNamesChange)
    } else if row.has_row_name && has_backslash_before_quote(row.line.text) {
        Err(Cause::Backslash)
    } else if row.has_row_name && row.cells.last().is_some_and(|cell| cell.span.is_empty()) {
        Err(Cause::RowNameOrSpareSeparator)
    } else if !row.has_row_name && may_have_an_empty_cell_between_spaces(row) {
        Err(Cause::SpaceOrEmptyCell)
    } else if may_have_another_separator(row) {
        Err(Cause::OtherSeparator)
    } else {
        Ok(())
    }
}

/// Whether spaces may split the header only because no cell is called just x, as in `x (m), y (m)`.
pub fn may_have_another_separator(row: &Record) -> bool {
    row.header.separator == Separator::Spaces
        && Separator::marks().any(|mark| may_be_separated_by(row, mark))
}

/// Whether `mark` parts the header's names, and gives `row` the header's cells, but with other
/// numbers of words. A *word* is a cell between spaces.
fn may_be_separated_by(row: &Record, mark: Separator) -> bool {
    let Header { text, cells, columns, .. } = row.header;
    let in_header = words_up_to_each_cell(text, cells, mark);
    let cell_of = |&word: &usize| in_header.partition_point(|&words| words <= word);
    if columns.iter().all(|word| cell_of(word) == cell_of(&columns[0])) {
        return false;
    }
    let words = &row.cells[usize::from(row.has_row_name)..];
    let in_row = words_up_to_each_cell(row.line.text, words, mark);
    match in_row.len().checked_sub(in_header.len()) {
        Some(0) => in_row != in_header,
        // The spare cell may be a row name, which matters if it puts other numbers under the names.
        Some(1) => {
            let shifted: Vec<_> = columns.iter().map(|word| in_row[cell_of(word)]).collect();
            shifted != *columns && shifted.iter().all(|&word| row.has_number(word))
        }
        _ => false,
    }
}

/// For each cell that `mark` makes of `text`, how many of its `words` start before that cell's end.
fn words_up_to_each_cell(text: &[u8], words: &[Cell], mark: Separator) -> Vec<usize> {
    let count = |cell: Cell| words.partition_point(|word| word.span.start < cell.span.end);
    Cells::new(text, 0, mark).map(count).collect()
}

/// Whether the spare cells of `row` may be real ones. A row name or an unquoted separator pushes
/// cells to the right, and then an empty last cell looks spare. That would move the last coordinate
/// for sure, and those next to it by as much.
fn may_end_in_an_empty_cell(row: &Record) -> bool {
    let last = row.columns().max().unwrap_or(0);
    let moved = (0..=last).rev().take_while(|&column| row.columns().any(|named| named == column));
    let spare_cells = row.cells.len() - row.width();
    (1..=spare_cells).any(|shift| moved.clone().all(|column| row.has_number(column + shift)))
}

/// Whether `row` may hide an empty cell. Where one space separates, a spare one may stand beside an
/// empty cell. The row then has a cell more than the header, which is its name.
fn may_have_an_empty_cell_between_spaces(row: &Record) -> bool {
    let Header { text, separator, columns, .. } = row.header;
    let is_single_spaced =
        *separator == Separator::Spaces && !text.contains_str("  ") && !text.ends_with(b" ");
    // Left of every coordinate, an empty cell and a row name would cancel out.
    let ends_in_the_coordinates = row.columns().all(|column| column + columns.len() >= row.width());
    if !is_single_spaced || ends_in_the_coordinates {
        return false;
    }
    let cells = split_at_every_space(row);
    let rival = Record { cells: &cells, has_row_name: true, ..*row };
    cells.len() == rival.width()
        && !cells[0].span.is_empty()
        && rival.numbers(&mut Vec::new()).is_ok()
}

/// The cells of a `row` between spaces, and an empty one for each spare space.
fn split_at_every_space(row: &Record) -> Vec<Cell> {
    let (text, mut cells, mut next) = (row.line.text, Vec::new(), 0);
    let empty = |at: usize| Cell { span: at..at, quoting: Quoting::Bare };
    for cell in row.cells {
        cells.extend((next..cell.span.start).filter(|&at| text[at] == b' ').map(empty));
        cells.push(cell.clone());
        next = cell.span.end + 1;
    }
    cells.extend((next..=text.len()).filter(|&at| text[at - 1] == b' ').map(empty));
    cells
}

/// Whether a backslash may have split a cell. R writes `"6\" pipe"`, which is two cells here.
/// Between spaces, an empty one may make up for that.
fn may_split_a_quoted_cell(row: &Record) -> bool {
    let has_stray_quote = |cell: &Cell| {
        cell.quoting == Quoting::Bare && row.line.text[cell.span.clone()].ends_with(b"\"")
    };
    row.cells.iter().any(has_stray_quote) && row.line.text.contains_str("\\\" ")
}

/// Whether `row` may be several. In a file with no quoting, two quotes that mean ditto or inches
/// look like one cell of several lines.
fn may_hide_rows(row: &Record) -> bool {
    let (separator, scratch) = (row.header.separator, &mut Vec::new());
    let (mut rows, mut has_lone_quote) = (0, false);
    for (n, text) in row.line.text.split(is_break).enumerate() {
        let cells: Vec<_> = Cells::without_quoting(text, separator).collect();
        let line = Record { line: Line { text, ..row.line }, cells: &cells, ..*row };
        rows += usize::from(line.numbers(scratch).is_ok());
        has_lone_quote |= n == 0 && line.filled(0).any(|content| content == b"\"");
    }
    rows > 1 && (separator == Separator::Tab || separator.is_bar() || has_lone_quote)
}

/// Whether `comment` leaves a quote open, and its next lines might finish it as a row.
pub fn may_start_a_row(comment: &Record) -> bool {
    let last = comment.cells.len() - 1;
    let fits = |column| column > last || comment.has_number(column);
    comment.cells[last].quoting == Quoting::Open
        && comment.header.separator != Separator::Spaces
        && comment.columns().all(fits)
}

/// Whether a nameless column, other than the first, stands left of a coordinate's.
fn may_be_lined_up_with_tabs(header: &Header) -> bool {
    let last = header.columns.iter().copied().max().unwrap_or(0);
    header.separator == Separator::Tab && (1..last).any(|column| header.name(column).is_empty())
}
