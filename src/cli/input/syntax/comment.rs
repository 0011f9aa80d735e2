//! Finds comments in folded text.

use crate::cli::input::text::bytes::{is_space, trim_start};

/// Where a comment starts: at a `#` that is a word of its own, outside quotes.
pub fn start(text: &[u8]) -> Option<usize> {
    let mut is_quoted = false;
    (0..text.len()).find(|&at| {
        is_quoted ^= text[at] == b'"';
        text[at] == b'#'
            && !is_quoted
            && (at == 0 || is_space(text[at - 1]))
            && text.get(at + 1).is_none_or(|&next| is_space(next))
    })
}

/// What follows the `#`, if `text` is nothing but a comment.
pub fn whole_line(text: &[u8]) -> Option<&[u8]> {
    let text = trim_start(text);
    text.strip_prefix(b"#").filter(|_| start(text) == Some(0))
}
