//! Recognises digit grouping.

use super::bytes::{split_digits, split_sign};

/// What folding makes of every space that groups digits.
pub const GROUP_SPACE: &[u8] = "\u{a0}".as_bytes();

/// Whether folded `text` starts as a number with grouped digits does: `1,000`, `-12.345`.
pub fn is_grouped(text: &[u8]) -> bool {
    let ([b'1'..=b'9'] | [b'1'..=b'9', _] | [b'1'..=b'9', _, _], rest) =
        split_digits(split_sign(text).1)
    else {
        return false;
    };
    let marks: [&[u8]; 3] = [b".", b",", GROUP_SPACE];
    let after_mark = marks.iter().find_map(|&mark| rest.strip_prefix(mark));
    let (group, rest) = split_digits(after_mark.unwrap_or_default());
    group.len() == 3 && !matches!(rest, [b'e' | b'E', ..])
}
