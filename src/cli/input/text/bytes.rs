//! The classes of bytes in folded text, and the scans that use them.

/// A set of classes of byte.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Classes(u8);

impl Classes {
    pub const SPACE: Self = Self(1);
    /// A comma, semicolon, quote or bracket.
    pub const PUNCTUATION: Self = Self(2);
    pub const HASH: Self = Self(4);

    /// The classes that occur in `text`.
    pub fn of(text: &[u8]) -> Self {
        Self(text.iter().fold(0, |classes, &byte| classes | CLASSES[usize::from(byte)]))
    }

    pub fn has(self, class: Self) -> bool {
        self.0 & class.0 != 0
    }
}

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b' ' | b'\t'..=b'\r' => Classes::SPACE.0,
            b',' | b';' | b'"' | b'\'' => Classes::PUNCTUATION.0,
            b'(' | b')' | b'[' | b']' | b'{' | b'}' => Classes::PUNCTUATION.0,
            b'#' => Classes::HASH.0,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

pub fn is_space(byte: u8) -> bool {
    Classes::of(&[byte]).has(Classes::SPACE)
}

pub fn is_punctuation(byte: u8) -> bool {
    Classes::of(&[byte]).has(Classes::PUNCTUATION)
}

pub fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'')
}

/// Splits `text` before its first byte that is not `wanted`.
#[inline(always)]
pub fn span(text: &[u8], wanted: impl Fn(u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|&byte| !wanted(byte)).unwrap_or(text.len()))
}

pub fn trim_start(text: &[u8]) -> &[u8] {
    span(text, is_space).1
}

pub fn trim_end(text: &[u8]) -> &[u8] {
    let spaces = text.iter().rev().take_while(|&&byte| is_space(byte)).count();
    &text[..text.len() - spaces]
}

pub fn trim(text: &[u8]) -> &[u8] {
    trim_start(trim_end(text))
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
