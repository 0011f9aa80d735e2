//! Copies a header or a row, so that one more cell can follow it.

use super::record::{Cells, Separator};
use crate::cli::input::text::bytes::trim_end;
use crate::cli::input::text::{FULL_WIDTH, fold, unfolded_prefix};

/// `width` cells of `record` as they were written, each with a separator after it. Missing cells
/// are empty. Spare ones, which a row has only if they are empty, are dropped.
pub fn cells(record: &[u8], separator: Separator, width: usize) -> Vec<u8> {
    let mut scratch = Vec::new();
    let mut cells = Cells::new(record, separator, &mut scratch);
    let missing = width - cells.by_ref().take(width).count();
    let kept = without_last(record, cells.bytes_left(), separator);

    let ascii = char::from(separator.byte());
    let is_full_width = separator != Separator::Spaces && !separator.is_in(record);
    let full_width = char::from_u32(u32::from(ascii) + FULL_WIDTH).filter(|_| is_full_width);
    [kept, full_width.unwrap_or(ascii).to_string().repeat(1 + missing).as_bytes()].concat()
}

/// `record` without its last `bytes`, as [`Cells`] counts them.
fn without_last(record: &[u8], bytes: usize, separator: Separator) -> &[u8] {
    let scratch = &mut Vec::new();
    match separator {
        _ if bytes == 0 => record,
        Separator::Spaces => unfolded_prefix(record, trim_end(fold(record, scratch)).len() - bytes),
        _ if separator.is_in(record) => &record[..record.len() - bytes],
        _ => unfolded_prefix(record, fold(record, scratch).len() - bytes),
    }
}
