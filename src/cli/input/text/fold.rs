//! Rewrites Unicode digits, punctuation and spaces in ASCII, so that later steps know only ASCII.

use super::bytes::{is_punctuation, is_space};
use super::grouping::{GROUP_SPACE, is_grouped};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// How far a character's full-width form is above its ASCII one.
pub const FULL_WIDTH: u32 = 0xfee0;

/// Folds `text`, in `scratch` if it has to change. A space that groups digits becomes
/// [`GROUP_SPACE`], so that its number is refused whole. Invalid bytes stay as they are.
#[inline(always)]
pub fn fold<'a>(text: &'a [u8], scratch: &'a mut Vec<u8>) -> &'a [u8] {
    if text.is_ascii() { text } else { fold_into(text, scratch) }
}

fn fold_into<'a>(text: &[u8], scratch: &'a mut Vec<u8>) -> &'a [u8] {
    scratch.clear();
    let mut may_group = false;
    let mut rest = text;
    while !rest.is_empty() {
        let (character, bytes);
        (character, bytes, rest) = split_character(rest);
        if let Some(byte) = in_ascii(character) {
            scratch.push(byte);
        } else if character.is_whitespace() {
            scratch.extend_from_slice(GROUP_SPACE);
            may_group = true;
        } else {
            scratch.extend_from_slice(bytes);
        }
    }
    if may_group {
        blank_spaces_that_do_not_group(scratch);
    }
    scratch
}

/// The first character, its bytes and the rest. Invalid bytes come out as U+FFFD.
fn split_character(text: &[u8]) -> (char, &[u8], &[u8]) {
    let (character, length) = bstr::decode_utf8(text);
    (character.unwrap_or(char::REPLACEMENT_CHARACTER), &text[..length], &text[length..])
}

fn in_ascii(character: char) -> Option<u8> {
    match character {
        '\0'..='\x7f' => Some(character as u8),
        '\u{ff01}'..='\u{ff5e}' => Some((character as u32 - FULL_WIDTH) as u8),
        '\u{2212}' => Some(b'-'),
        '\u{2018}' | '\u{2019}' => Some(b'\''),
        '\u{201c}' | '\u{201d}' => Some(b'"'),
        // No-break and thin spaces, which may group digits.
        '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}' => None,
        // Dropping a byte-order mark would glue together the numbers of two joined files.
        BYTE_ORDER_MARK => Some(b' '),
        _ => character.is_whitespace().then_some(b' '),
    }
}

fn blank_spaces_that_do_not_group(text: &mut [u8]) {
    let mut word_start = 0;
    for at in 0..text.len() {
        if text[at..].starts_with(GROUP_SPACE) && !is_grouped(&text[word_start..]) {
            text[at..at + GROUP_SPACE.len()].fill(b' ');
        }
        if is_space(text[at]) || is_punctuation(text[at]) {
            word_start = at + 1;
        }
    }
}

/// The start of unfolded `text` that folds to so many bytes.
pub fn unfolded_prefix(text: &[u8], folded_length: usize) -> &[u8] {
    let (mut rest, mut folded, mut scratch) = (text, 0, Vec::new());
    while folded < folded_length && !rest.is_empty() {
        let bytes;
        (_, bytes, rest) = split_character(rest);
        folded += fold(bytes, &mut scratch).len();
    }
    &text[..text.len() - rest.len()]
}

/// Whether unfolded `text` starts with a space of any kind, even one that may group digits.
pub fn starts_with_space(text: &[u8]) -> bool {
    let (character, ..) = split_character(text);
    character.is_whitespace() || character == BYTE_ORDER_MARK
}

/// Unfolded `text` without the byte-order mark that a file may start with.
pub fn without_mark(text: &[u8]) -> &[u8] {
    text.strip_prefix(BYTE_ORDER_MARK.encode_utf8(&mut [0; 4]).as_bytes()).unwrap_or(text)
}

/// How many columns of a screen the spaces at the start of unfolded `text` take.
pub fn indent(mut text: &[u8]) -> usize {
    const TAB_STOP: usize = 8;
    let mut columns = 0_usize;
    while !text.is_empty() && starts_with_space(text) {
        let character;
        (character, _, text) = split_character(text);
        columns = match character {
            BYTE_ORDER_MARK => columns,
            '\t' => (columns + 1).next_multiple_of(TAB_STOP),
            _ => columns + 1,
        };
    }
    columns
}
