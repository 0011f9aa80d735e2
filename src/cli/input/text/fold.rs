//! Rewrites Unicode digits, punctuation and blanks in ASCII, so that later steps know only ASCII.

use super::characters::{is_blank, is_blank_character, is_punctuation};
use bstr::ByteSlice;
use std::iter;

/// How far a character's full-width form is above its ASCII one.
const FULL_WIDTH: u32 = 0xfee0;

/// No-break and thin spaces, which some countries write between groups of digits.
const GROUP_SPACES: [char; 4] = ['\u{a0}', '\u{2007}', '\u{2009}', '\u{202f}'];

/// Folds `text`, in `scratch` if it has to change. A space that groups digits stays as it is, so
/// that its number is refused whole. So do invalid bytes.
#[inline(always)]
pub fn fold<'a>(text: &'a [u8], scratch: &'a mut Vec<u8>) -> &'a [u8] {
    if text.is_ascii() { text } else { fold_into(text, scratch) }
}

fn fold_into<'a>(text: &[u8], scratch: &'a mut Vec<u8>) -> &'a [u8] {
    scratch.clear();
    let (mut word, mut rest) = (text, text);
    while !rest.is_empty() {
        let (character, length) = first_character(rest);
        let bytes;
        (bytes, rest) = rest.split_at(length);
        match in_ascii(character).or_else(|| separates(character, word).then_some(b' ')) {
            Some(byte) => {
                scratch.push(byte);
                word = if is_blank(byte) || is_punctuation(byte) { rest } else { word };
            }
            None => scratch.extend_from_slice(bytes),
        }
    }
    scratch
}

/// The first character of `text`, and its length. Invalid bytes come out as U+FFFD.
#[inline(always)]
fn first_character(text: &[u8]) -> (char, usize) {
    // A general decoder took over a third of the time on a file in full-width digits.
    if let [0xef, 0xbc, low @ 0x80..=0xbf, ..] = *text
        && let Some(character) = char::from_u32(0xff00 | u32::from(low & 0x3f))
    {
        return (character, 3);
    }
    let (character, length) = bstr::decode_utf8(text);
    (character.unwrap_or(char::REPLACEMENT_CHARACTER), length)
}

#[inline(always)]
fn in_ascii(character: char) -> Option<u8> {
    match character {
        '\0'..='\x7f' => Some(character as u8),
        '\u{ff01}'..='\u{ff5e}' => Some((character as u32 - FULL_WIDTH) as u8),
        '\u{2212}' => Some(b'-'),
        '\u{2018}' | '\u{2019}' => Some(b'\''),
        '\u{201c}' | '\u{201d}' => Some(b'"'),
        _ => None,
    }
}

/// Whether `character` is a blank that ends the word at the start of `text`.
pub fn separates(character: char, text: &[u8]) -> bool {
    is_blank_character(character) && !(GROUP_SPACES.contains(&character) && is_grouped(text))
}

/// Whether `text` starts as a number with grouped digits does: `1,000`, `-12.345`.
pub fn is_grouped(text: &[u8]) -> bool {
    let folded = |character| in_ascii(character).map_or(character, char::from);
    let mut characters = text.chars().map(folded).peekable();
    characters.next_if(|sign| ['+', '-'].contains(sign));
    let starts_with_zero = characters.peek() == Some(&'0');
    // The length of the next group of digits, up to four, and what follows it.
    let mut group = || {
        let digits = iter::from_fn(|| characters.next_if(char::is_ascii_digit)).take(4).count();
        (digits, characters.next().unwrap_or(' '))
    };
    let ((1..=3, parting), (3, after)) = (group(), group()) else { return false };
    let parts_groups = ['.', ','].contains(&parting) || GROUP_SPACES.contains(&parting);
    parts_groups && !starts_with_zero && !['e', 'E'].contains(&after)
}
