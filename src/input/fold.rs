//! Rewrites Unicode digits, punctuation and spaces in ASCII, so that later steps know only ASCII.

use super::bytes::{is_punctuation, is_space};
use super::number::{self, GROUP_SPACE};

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

/// The first character, its bytes and the rest. Only characters that may need folding are
/// decoded: any other byte comes out alone, as U+FFFD.
fn split_character(text: &[u8]) -> (char, &[u8], &[u8]) {
    let bits = |byte: u8, count: u32| u32::from(byte) % (1 << count);
    let (code, length) = match *text {
        [a @ ..0x80, ..] => (a.into(), 1),
        [0xc2, b @ 0x80..0xc0, ..] => (b.into(), 2),
        [a @ 0xe1..=0xef, b @ 0x80..0xc0, c @ 0x80..0xc0, ..] => {
            (bits(a, 4) << 12 | bits(b, 6) << 6 | bits(c, 6), 3)
        }
        _ => (u32::MAX, 1),
    };
    let character = char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
    (character, &text[..length], &text[length..])
}

fn in_ascii(character: char) -> Option<u8> {
    match character {
        '\0'..='\x7f' => Some(character as u8),
        '\u{ff01}'..='\u{ff5e}' => Some((character as u32 - 0xfee0) as u8),
        '\u{2212}' => Some(b'-'),
        '\u{2018}' | '\u{2019}' => Some(b'\''),
        '\u{201c}' | '\u{201d}' => Some(b'"'),
        // No-break and thin spaces, which may group digits.
        '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}' => None,
        // Dropping a byte-order mark would glue together the numbers of two joined files.
        '\u{feff}' => Some(b' '),
        _ => character.is_whitespace().then_some(b' '),
    }
}

fn blank_spaces_that_do_not_group(text: &mut [u8]) {
    let mut word_start = 0;
    for at in 0..text.len() {
        if text[at..].starts_with(GROUP_SPACE) && !number::is_grouped(&text[word_start..]) {
            text[at..at + GROUP_SPACE.len()].fill(b' ');
        }
        if is_space(text[at]) || is_punctuation(text[at]) {
            word_start = at + 1;
        }
    }
}

/// Where to cut unfolded `text`, the start of a long line, without changing what it means.
/// With no such place it holds a token that is too long, and is taken whole.
pub fn last_gap(text: &[u8]) -> usize {
    /// Covers a space, a group of digits and what follows it, all in full width.
    const CONTEXT: usize = 16;
    let last = |is_gap: &dyn Fn(usize) -> bool| (1..text.len() - CONTEXT).rfind(|&at| is_gap(at));
    let is_any_space = |at: usize| {
        let (character, ..) = split_character(&text[at..]);
        character.is_whitespace() || in_ascii(character) == Some(b' ')
    };
    let separates = |at: usize| {
        let after_a_digit = || [b"1", &text[at..at + CONTEXT]].concat();
        is_any_space(at) && is_space(fold(&after_a_digit(), &mut Vec::new())[1])
    };
    let follows_digit = |at: usize| {
        fold(&text[at.saturating_sub(3)..at], &mut Vec::new())
            .last()
            .is_some_and(u8::is_ascii_digit)
    };
    // After a digit is best: what `end` means depends on the word that follows it.
    last(&|at| is_any_space(at) && follows_digit(at) && separates(at))
        .or_else(|| last(&separates))
        .or_else(|| last(&is_any_space))
        .unwrap_or(text.len())
}
