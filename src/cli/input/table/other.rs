//! What a record is, if it is no row.

use super::doubts;
use super::order::WordOrder;
use super::row::Record;
use crate::cli::input::cells::Separator;
use crate::cli::input::dialect::Goal;
use crate::cli::input::header::Header;
use crate::cli::input::refusal::{Cause, Fault};
use crate::cli::input::text::characters::{is_blank, span, starts_comment, trim};
use crate::cli::input::text::fold;
use bstr::ByteSlice;
use std::cell::OnceCell;

#[derive(Debug)]
pub enum Other<'a> {
    /// A comment, a blank line, or a border or count of rows that a database prints.
    Aside,
    End,
    /// Dashes straight under the header, such as `--- ---`.
    Rule,
    /// The same header, as where files were joined.
    HeaderAgain(Header),
    /// A line of nothing but separators.
    BareSeparators,
    /// A row with other cells but no coordinates, where the dialect allows that.
    EmptyRow,
    Refused(Fault<'a>),
}

/// What `record` is, which has that `fault` as a row. `order` keeps that of its header's words.
pub fn classify<'a>(
    record: &Record<'a>,
    fault: Fault<'a>,
    is_under_header: bool,
    order: &OnceCell<WordOrder>,
) -> Other<'a> {
    let Record { line, header, dialect, cells, .. } = *record;
    match record.filled(0).count() {
        0 if cells.len() > 1 => return Other::BareSeparators,
        0 => return Other::Aside,
        1 if is_end(record) => return Other::End,
        _ => {}
    }
    let is_comment = starts_comment(line.text);
    let (found, without_units) = Header::find_with_and_without_units(&line, dialect);
    let is_reordered = |comment| order.get_or_init(|| WordOrder::of(header)).is_changed_by(comment);
    if is_comment && found.iter().chain(&without_units).any(is_reordered) {
        return Other::Refused(Cause::LateHeader.of(line.text));
    }
    let found = match found {
        // A comment can repeat the header only if that was a comment too.
        Some(comment) if is_comment => {
            comment.with_width(header.width()).filter(|_| header.is_commented())
        }
        found => found,
    };
    match found {
        Some(found) if found.repeats(header) => Other::HeaderAgain(found),
        // A note may hold the words x and y.
        Some(found)
            if found.separator != Separator::Spaces || header.separator == Separator::Spaces =>
        {
            Other::Refused(Cause::LateHeader.of(line.text))
        }
        _ if is_comment && doubts::may_start_a_row(record) => {
            Other::Refused(Cause::CommentedRow.of(line.text))
        }
        _ if is_comment => Other::Aside,
        _ if is_under_header && is_rule(record) => Other::Rule,
        _ if header.separator.is_bar() && (is_border(record) || is_count(line.text)) => {
            Other::Aside
        }
        _ if fault.cause == Cause::EmptyRow && dialect.goal == Goal::Appended => Other::EmptyRow,
        _ => Other::Refused(fault),
    }
}

/// Whether the only filled cell of `record` ends the table. Where a note belongs, it could be the
/// name of a row, so there it has to be `END` in capitals, and come first.
fn is_end(record: &Record) -> bool {
    let word = |column| fold(record.content(column), &mut Vec::new()).to_vec();
    let is_in_any_case = |column| word(column).eq_ignore_ascii_case(b"END");
    word(0) == b"END"
        || record.cells.len() == 1 && is_in_any_case(0)
        || record.columns().any(is_in_any_case)
}

/// Such as `+---+---+`.
fn is_border(record: &Record) -> bool {
    is_rule(record)
        && ["-+", "+-", "=+", "+="].iter().any(|joint| record.line.text.contains_str(joint))
}

/// Such as `(2 rows)`: a number and then words, which psql prints in any language and encoding.
fn is_count(line: &[u8]) -> bool {
    let scratch = &mut Vec::new();
    let [b'(', inside @ .., b')'] = trim(fold(line, scratch)) else { return false };
    let (number, words) = span(inside, |byte| byte.is_ascii_digit());
    let is_in_words = |&byte: &u8| byte.is_ascii_alphabetic() || byte == b' ' || !byte.is_ascii();
    !number.is_empty() && !trim(words).is_empty() && words.iter().all(is_in_words)
}

fn is_rule(record: &Record) -> bool {
    let is_stroke = |byte: &u8| b"-=".contains(byte);
    let is_allowed = |byte: &u8| is_stroke(byte) || b":|+".contains(byte) || is_blank(*byte);
    (record.header.separator == Separator::Spaces || record.header.separator.is_bar())
        && record.line.text.iter().any(is_stroke)
        && record.line.text.iter().all(is_allowed)
}
