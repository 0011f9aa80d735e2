//! The rules that every kind of line has for a quoted cell, and for `END`.

use crate::cli::input::text::bytes::{is_quote, trim, words};

/// The length of the quoted string that `text` starts with, quotes included.
///
/// | `text` | result | why |
/// |---|---|---|
/// | `"ab",1` | 4 | |
/// | `"a""b",1` | 6 | A doubled quote stands for one, and reads like two strings that touch. |
/// | `ab,1` | 0 | It starts with no quote. |
/// | `"ab,1` | `None` | The quote is left open. |
pub fn quoted_length(text: &[u8], quote: u8) -> Option<usize> {
    let mut length = 0;
    while text.get(length) == Some(&quote) {
        length += 2 + text[length + 1..].iter().position(|&byte| byte == quote)?;
    }
    Some(length)
}

/// What folded `cell` holds, without spaces around it, or quotes of either kind around all of it.
#[inline(always)]
pub fn content(cell: &[u8]) -> &[u8] {
    match trim(cell) {
        quoted @ &[quote, ref inside @ .., _]
            if is_quote(quote) && quoted_length(quoted, quote) == Some(quoted.len()) =>
        {
            trim(inside)
        }
        bare => bare,
    }
}

/// Whether `word` is `END`, in any case, with no word in the `rest` of its line.
pub fn is_final_end(word: &[u8], rest: &[u8]) -> bool {
    word.eq_ignore_ascii_case(b"END") && words(rest).next().is_none()
}
