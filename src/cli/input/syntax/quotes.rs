//! Tells the quotes that delimit a cell from those that are part of its text.

use super::cell::quoted_length;
use crate::cli::input::text::bytes::is_space;
use crate::cli::input::text::fold;

/// Folds a header or a row. In a cell that ASCII quotes enclose, curly ones are only text, so they
/// become apostrophes: `"a “b”" “c”` gives `"a 'b'" "c"`. Lengths are those of [`fold`].
#[inline]
pub fn fold_record<'a>(record: &'a [u8], scratch: &'a mut Vec<u8>) -> &'a [u8] {
    if record.is_ascii() || !record.contains(&b'"') {
        return fold(record, scratch);
    }
    *scratch = fold(record, &mut Vec::new()).to_vec();
    let plain = fold_to_ascii_quotes_only(record);
    let parts_cells =
        |at: usize| plain.get(at).is_none_or(|&byte| is_space(byte) || b",;".contains(&byte));
    let mut at = 0;
    while at < plain.len() {
        let starts_cell = at.checked_sub(1).is_none_or(parts_cells);
        let length = if starts_cell { quoted_length(&plain[at..], b'"') } else { None };
        match length.filter(|&length| length > 0 && parts_cells(at + length)) {
            Some(length) => {
                scratch[at..at + length].copy_from_slice(&plain[at..at + length]);
                at += length;
            }
            None => at += 1,
        }
    }
    scratch
}

fn fold_to_ascii_quotes_only(record: &[u8]) -> Vec<u8> {
    let without_quotes = |piece| -> Vec<u8> {
        let disarm = |&byte| if byte == b'"' { b'\'' } else { byte };
        fold(piece, &mut Vec::new()).iter().map(disarm).collect()
    };
    record.split(|&byte| byte == b'"').map(without_quotes).collect::<Vec<_>>().join(&b'"')
}
