//! The classes of bytes in folded text, and the scans that use them.

pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

pub fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'')
}

pub fn is_punctuation(byte: u8) -> bool {
    is_quote(byte) || matches!(byte, b',' | b';' | b'(' | b')' | b'[' | b']' | b'{' | b'}')
}

/// Splits `text` before its first byte that is not `wanted`.
pub fn span(text: &[u8], wanted: impl Fn(u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|&byte| !wanted(byte)).unwrap_or(text.len()))
}

pub fn trim_start(text: &[u8]) -> &[u8] {
    span(text, is_space).1
}

pub fn trim(text: &[u8]) -> &[u8] {
    let spaces = text.iter().rev().take_while(|&&byte| is_space(byte)).count();
    trim_start(&text[..text.len() - spaces])
}

/// What stands between spaces and punctuation.
pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_space(byte) || is_punctuation(byte)).filter(|word| !word.is_empty())
}

/// Splits off any `+` or `-`, and tells whether it was `-`.
pub fn split_sign(text: &[u8]) -> (bool, &[u8]) {
    let has_sign = matches!(text, [b'-' | b'+', ..]);
    (text.starts_with(b"-"), &text[usize::from(has_sign)..])
}

pub fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    span(text, |byte| byte.is_ascii_digit())
}
