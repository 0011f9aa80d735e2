//! The classes of bytes in folded text, and the scans that use them.

/// Which classes of byte some text holds.
#[derive(Clone, Copy)]
pub struct Contents(u8);

impl Contents {
    const SPACE: u8 = 1;
    pub const PUNCTUATION: u8 = 2;
    pub const HASH: u8 = 4;

    pub fn of(text: &[u8]) -> Self {
        Self(text.iter().fold(0, |classes, &byte| classes | CLASSES[usize::from(byte)]))
    }

    pub fn has(self, any_of: u8) -> bool {
        self.0 & any_of != 0
    }
}

/// A table, because comparisons would become unpredictable branches.
static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b' ' | b'\t'..=b'\r' => Contents::SPACE,
            b',' | b';' | b'"' | b'\'' => Contents::PUNCTUATION,
            b'(' | b')' | b'[' | b']' | b'{' | b'}' => Contents::PUNCTUATION,
            b'#' => Contents::HASH,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

pub fn is_space(byte: u8) -> bool {
    Contents::of(&[byte]).has(Contents::SPACE)
}

/// A comma, semicolon, quote or bracket.
pub fn is_punctuation(byte: u8) -> bool {
    Contents::of(&[byte]).has(Contents::PUNCTUATION)
}

/// Splits `text` before its first byte that is not `wanted`.
#[inline(always)]
pub fn span(text: &[u8], wanted: impl Fn(u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|&byte| !wanted(byte)).unwrap_or(text.len()))
}

pub fn trim(text: &[u8]) -> &[u8] {
    let spaces = text.iter().rev().take_while(|&&byte| is_space(byte)).count();
    span(&text[..text.len() - spaces], is_space).1
}
