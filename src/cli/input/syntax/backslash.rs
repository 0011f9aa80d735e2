//! R's `write.table` writes a quote inside a cell as `\"`, where RFC 4180 has `""`. We do not read
//! that, since `"C:\dir\"` is a valid cell too. But we name it where it may be to blame.

use super::record::{Cell, Cells, Quoting, Separator};

const ESCAPED_QUOTE: &[u8] = b"\\\"";

pub fn is_before_a_quote(record: &[u8]) -> bool {
    memchr::memmem::find(record, ESCAPED_QUOTE).is_some()
}

/// Whether `record` is sound when it is read in R's way, and then has fewer cells.
pub fn splits_a_cell(record: &[u8], separator: Separator) -> bool {
    let mut doubled = record.to_vec();
    memchr::memmem::find_iter(record, ESCAPED_QUOTE).for_each(|at| doubled[at] = b'"');
    let is_sound = |cell: Cell| cell.quoting == Quoting::Closed || cell.quote() != Some(b'"');
    let count = |text| Cells::new(text, separator, &mut Vec::new()).count();
    count(&doubled) < count(record)
        && Cells::new(&doubled, separator, &mut Vec::new()).all(is_sound)
}
