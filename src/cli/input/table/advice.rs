//! Words the refusal of a record that is no row, with what the rest of it and its header show.

use super::doubts;
use super::row::Record;
use crate::cli::input::advice::{self, BACKSLASH_HINT, COMMENT_HINT, HASH_HINT};
use crate::cli::input::cells::{Cells, Separator, has_backslash_before_quote};
use crate::cli::input::dialect::Goal;
use crate::cli::input::refusal::{Cause, Fault, Refusal};
use crate::cli::input::text::characters::{ends_in_comment, starts_comment, trim};

/// How R, pandas, databases and spreadsheets write that a value is missing.
const MISSING_MARKS: [&[u8]; 7] = [b"NA", b"NaN", b"<NA>", b"None", b"NULL", b"N/A", b"#N/A"];

/// Words the `fault` of `record`, which may be the first under its header.
#[cold]
pub fn refusal(record: &Record, fault: Fault, is_first: bool) -> Refusal {
    // Between spaces, two numbers in place of one can fill a short row up.
    let lacks_a_word =
        record.header.separator == Separator::Spaces && record.cells.len() < record.width();
    let fault = if lacks_a_word { fault } else { fault.in_cell() };
    let refusal = fault.on(record.line.number, record.dialect);
    if record.header.separator == Separator::Spaces
        && let Some(hint) = advice::for_box_lines(&record.header.text)
    {
        return refusal.with_hint(hint);
    }
    let is_miscounted = matches!(fault.cause, Cause::TooFewCells | Cause::TooManyCells);
    let export =
        (is_miscounted && record.header.is_lined_up()).then(|| advice::lined_up(record.dialect));
    match what_else_it_is(record, fault, is_first) {
        Some(hint) => refusal.with_hint(hint).with_any(export.map(|way| format!("if not, {way}"))),
        None if is_first && has_another_separator(record) => {
            refusal.with_hint(&advice::other_separator(record.dialect))
        }
        None => refusal
            .with_any(export.as_deref().or(how_to_mend(record, fault)))
            .with_any(likely_slip(record, fault.cause, is_first)),
    }
}

/// Advice on a `record` that was hardly meant as a row, so that mending it would not help.
fn what_else_it_is(record: &Record, fault: Fault, is_first: bool) -> Option<&'static str> {
    let is_heading = is_markdown_heading(record);
    if fault.cause == Cause::LateHeader {
        starts_comment(record.line.text).then_some("if it is only a comment, delete it")
    } else if is_missing_mark(fault) {
        None
    } else if !is_heading && may_be_meant_as_comment(record) {
        Some(HASH_HINT)
    } else if is_heading || !is_first && may_be_text(record, fault.cause) {
        Some("if it is text under the table, delete it, or put END on a line above it")
    } else {
        None
    }
}

/// The way out of a `fault`, where that depends on the separator or the options.
fn how_to_mend(record: &Record, fault: Fault) -> Option<&'static str> {
    Some(match (fault.cause, record.header.separator, record.dialect.goal) {
        (Cause::TooFewCells | Cause::TooManyCells, Separator::FramedBar, _) => {
            "if a heading or cell holds a bar, write \\| for it; if not, give the row the header's \
             bars, the outer ones too, with no backslash just before one"
        }
        (Cause::TooFewCells | Cause::TooManyCells, Separator::Bar, _) => {
            "if a heading or cell holds a bar, put quotes around it; if not, give the row as many \
             bars as the header"
        }
        (Cause::TooFewCells, ..) => {
            "between spaces, put quotes around a heading of two words, and write \"\" for an empty \
             cell"
        }
        (Cause::TooManyCells, ..) => "put quotes around a cell that holds the separator",
        (Cause::EmptyRow, _, Goal::Distances) => {
            "delete the row, or use --append, which gives it an empty answer"
        }
        (Cause::EmptyRow, ..) => "delete the row",
        (_, _, Goal::Appended) if is_missing_mark(fault) => {
            "empty cells get an empty answer, so write \"\" for all of the row's coordinates"
        }
        _ => return None,
    })
}

/// A habit of some tool or writer that may have led to the `cause`.
fn likely_slip(record: &Record, cause: Cause, is_first: bool) -> Option<&'static str> {
    let Record { line, header, cells, .. } = *record;
    let may_have_row_name =
        cause == Cause::TooManyCells && cells.len() == header.width() + 1 && !header.is_framed();
    Some(match is_first {
        _ if has_backslash_before_quote(line.text) => BACKSLASH_HINT,
        true if ends_in_comment(&header.text) => COMMENT_HINT,
        true if may_have_row_name && header.separator.is_comma() => "row names need a heading",
        true if may_have_row_name => {
            "row names need a heading, or quotes around them and the header's names"
        }
        _ => return None,
    })
}

/// Whether `record` is like `1, 2` under `x pos, y pos`, or `1,2` under any header with spaces.
fn has_another_separator(record: &Record) -> bool {
    let splits = |mark| Cells::new(record.line.text, 0, mark).count() >= record.dialect.size();
    let is_one_word = record.header.separator == Separator::Spaces && record.cells.len() == 1;
    is_one_word && Separator::marks().any(splits) || doubts::may_have_another_separator(record)
}

fn is_missing_mark(fault: Fault) -> bool {
    fault.cause == Cause::NotInteger
        && MISSING_MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(fault.text))
}

/// Whether `record` starts as `#note` does. With a number in it, it is more likely a row.
fn may_be_meant_as_comment(record: &Record) -> bool {
    let text = trim(record.line.text);
    text.starts_with(b"#")
        && !starts_comment(text)
        && !record.columns().any(|column| record.has_number(column))
}

/// Such as `## Next`, under a table between bars.
fn is_markdown_heading(record: &Record) -> bool {
    record.header.separator.is_bar()
        && trim(record.line.text).starts_with(b"##")
        && may_be_meant_as_comment(record)
}

/// Whether `record` may be prose, a closing fence or `2 rows in set`. It has words, and either no
/// number at all, or too few for a query and the wrong number of cells.
fn may_be_text(record: &Record, cause: Cause) -> bool {
    let numbers = (0..record.cells.len()).filter(|&column| record.has_number(column)).count();
    let is_unlike_a_row = match cause {
        Cause::NotInteger if numbers == 0 => true,
        Cause::NotInteger
        | Cause::EmptyCell
        | Cause::EmptyRow
        | Cause::TooFewCells
        | Cause::TooManyCells => {
            numbers < record.dialect.size() && record.cells.len() != record.width()
        }
        _ => false,
    };
    // `3;4` is more likely a row with the wrong separator.
    let is_word = |cell: &[u8]| {
        cell.iter().any(u8::is_ascii_alphabetic) || !cell.iter().any(u8::is_ascii_digit)
    };
    is_unlike_a_row && record.filled(0).any(is_word)
}
