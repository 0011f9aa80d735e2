//! What a record is, if it is no row.

use super::doubts;
use super::row::Record;
use crate::cli::input::cells::Separator;
use crate::cli::input::dialect::Dialect;
use crate::cli::input::header::Header;
use crate::cli::input::refusal::{Cause, Fault};
use crate::cli::input::text::characters::{is_blank, starts_comment};
use crate::cli::input::text::{Line, fold};

#[derive(Debug)]
pub enum Other {
    /// A comment, or a line with no filled cell.
    Aside,
    End,
    /// Such as `--- ---`. It is one only straight under the header.
    Rule,
    /// As where files were joined.
    HeaderAgain(Header),
    /// None of these.
    BadRow,
}

/// What `record` is, whose text is that of `line`.
pub fn classify<'a>(
    record: &Record<'a>,
    line: &Line,
    dialect: &Dialect,
) -> Result<Other, Fault<'a>> {
    let (header, is_comment) = (record.header, starts_comment(record.text));
    let mut filled = record.filled(0);
    match (filled.next(), filled.next()) {
        (None, _) => return Ok(Other::Aside),
        (Some(only), None) if fold(only, &mut Vec::new()).eq_ignore_ascii_case(b"END") => {
            return Ok(Other::End);
        }
        _ => {}
    }
    // A comment can be a header only as the first one was.
    let found = match is_comment {
        true if !header.is_commented() => None,
        true => Header::find(line, dialect).and_then(|found| found.with_width(header.width())),
        false => Header::find(line, dialect),
    };
    match found {
        Some(found) if found.repeats(header) => Ok(Other::HeaderAgain(found)),
        // A row may hold the words x and y among its notes.
        Some(found)
            if found.separator != Separator::Spaces || header.separator == Separator::Spaces =>
        {
            Err(Cause::LateHeader.of(record.text))
        }
        _ if is_comment && doubts::may_start_a_row(record) => {
            Err(Cause::CommentedRow.of(record.text))
        }
        _ if is_comment => Ok(Other::Aside),
        _ if is_rule(record) => Ok(Other::Rule),
        _ => Ok(Other::BadRow),
    }
}

fn is_rule(record: &Record) -> bool {
    let is_stroke = |byte: &u8| b"-=".contains(byte);
    let is_allowed = |byte: &u8| is_stroke(byte) || b":|+".contains(byte) || is_blank(*byte);
    matches!(record.header.separator, Separator::Spaces | Separator::Bar)
        && record.text.iter().any(is_stroke)
        && record.text.iter().all(is_allowed)
}
