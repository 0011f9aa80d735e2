//! A header of several lines, as Excel writes one with a wrapped heading. Until its quote closes,
//! it looks like a title with a stray quote.

use crate::cli::input::cells::{Cells, Separator};
use crate::cli::input::dialect::Dialect;
use crate::cli::input::header::Header;
use crate::cli::input::text::{Ending, Lines};
use std::io;

/// The header of several lines that starts with the line in hand, if one does. All its lines are
/// then in hand, as one.
pub fn find(lines: &mut Lines, dialect: &Dialect) -> io::Result<Option<Header>> {
    let (mut record, first) = (lines.line(), lines.extent().start);
    let opens = |separator| Cells::new(record.text, 0, separator).end_in_quotes();
    if !has_odd_quotes(record.text) || !Separator::marks().any(opens) {
        return Ok(None);
    }
    // This stops at the next line that could start such a header, so the time stays linear.
    while !record.is_long && record.ending != Ending::Last {
        lines.join_next();
        record = lines.wait()?;
        if has_odd_quotes(&record.text[record.joined..]) {
            break;
        }
    }
    let header =
        Header::find(&record, dialect).filter(|header| header.separator != Separator::Spaces);
    if header.is_none() {
        lines.go_to(first);
        lines.wait()?;
    }
    Ok(header)
}

fn has_odd_quotes(text: &[u8]) -> bool {
    text.iter().filter(|&&byte| byte == b'"').count() % 2 == 1
}
