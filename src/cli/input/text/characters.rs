//! Blanks, punctuation and comments.
//!
//! A *blank* is any Unicode space, a byte-order mark or a Ctrl-Z. A byte-order mark is not just
//! dropped, since that would glue together the numbers of two joined files.

use bstr::ByteSlice;

pub const BYTE_ORDER_MARK: char = '\u{feff}';
const CTRL_Z: u8 = 0x1a;

const BLANK: u8 = 1;
const PUNCTUATION: u8 = 2;

/// The class of each byte. One look-up is faster than a chain of comparisons.
static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0_u8;
    while byte.is_ascii() {
        classes[byte as usize] = match byte {
            b' ' | b'\t'..=b'\r' | CTRL_Z => BLANK,
            _ if matches!(byte, b',' | b';') || is_quote(byte) || is_bracket(byte) => PUNCTUATION,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

/// Whether `byte` is a blank. This is for folded text, where every blank is one byte.
#[inline(always)]
pub fn is_blank(byte: u8) -> bool {
    CLASSES[usize::from(byte)] == BLANK
}

pub fn is_blank_character(character: char) -> bool {
    character.is_whitespace() || character == BYTE_ORDER_MARK || character == CTRL_Z.into()
}

#[inline(always)]
pub const fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'')
}

#[inline(always)]
pub const fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}')
}

#[inline(always)]
pub fn is_punctuation(byte: u8) -> bool {
    CLASSES[usize::from(byte)] == PUNCTUATION
}

/// The length of the blank that `text` starts with, or 0.
#[inline(always)]
pub fn blank_length(text: &[u8]) -> usize {
    match text.first() {
        Some(&byte) if byte.is_ascii() => is_blank(byte).into(),
        _ => length_if_blank(bstr::decode_utf8(text)),
    }
}

fn length_if_blank((character, length): (Option<char>, usize)) -> usize {
    if character.is_some_and(is_blank_character) { length } else { 0 }
}

#[inline(always)]
pub fn trim_start(mut text: &[u8]) -> &[u8] {
    while let length @ 1.. = blank_length(text) {
        text = &text[length..];
    }
    text
}

#[inline(always)]
pub fn trim_end(mut text: &[u8]) -> &[u8] {
    while text.last().is_some_and(|last| !last.is_ascii_graphic())
        && let length @ 1.. = length_if_blank(bstr::decode_last_utf8(text))
    {
        text = &text[..text.len() - length];
    }
    text
}

#[inline(always)]
pub fn trim(text: &[u8]) -> &[u8] {
    trim_start(trim_end(text))
}

/// Whether the first word of `text` is a `#`, and nothing more.
#[inline(always)]
pub fn starts_comment(text: &[u8]) -> bool {
    matches!(trim_start(text), [b'#', rest @ ..] if rest.is_empty() || blank_length(rest) > 0)
}

/// Whether a `#` stands between spaces in `text`, after its first word. One before a bar is a
/// heading.
pub fn ends_in_comment(text: &[u8]) -> bool {
    trim_start(text).split(|&byte| byte == b' ').skip(1).any(|word| word == b"#")
        && !text.contains_str("# |")
}

/// Splits `text` before its first byte that is not `wanted`.
#[inline(always)]
pub fn span(text: &[u8], wanted: impl Fn(u8) -> bool) -> (&[u8], &[u8]) {
    // `position` is not always inlined, and a call costs more than these few bytes.
    let mut length = 0;
    while length < text.len() && wanted(text[length]) {
        length += 1;
    }
    text.split_at(length)
}

/// What stands between the blanks of folded `text`, up to any comment.
pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let words = text.split(|&byte| is_blank(byte)).filter(|word| !word.is_empty());
    words.take_while(|&word| word != b"#")
}

/// The [`words`] of folded `text`, split at punctuation too.
pub fn bare_words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let parts = words(text).flat_map(|word| word.split(|&byte| is_punctuation(byte)));
    parts.filter(|part| !part.is_empty())
}

/// How many columns of a screen `text` takes, at one to a character. It starts in `column`.
pub fn column_after(text: &[u8], column: usize) -> usize {
    const TAB_STOP: usize = 8;
    // Each row of a lined-up table comes here, and decoding would take much of its time.
    if text.iter().all(|&byte| byte.is_ascii() && byte != b'\t') {
        return column + text.len();
    }
    text.chars().fold(column, |column, character| match character {
        BYTE_ORDER_MARK => column,
        '\t' => (column + 1).next_multiple_of(TAB_STOP),
        _ => column + 1,
    })
}
