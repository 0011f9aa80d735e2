//! Finds where to cut a line that is too long to hold.

use super::characters::{blank_length, is_blank};
use super::fold::fold;

/// Enough bytes for a blank, a group of digits and what follows it, all in full width.
const CONTEXT: usize = 16;

/// The longest character that folds to a digit.
const WIDE_DIGIT: usize = 3;

/// The last place in unfolded `text` where a cut changes no meaning. With no blank to cut at, the
/// text holds a token that is too long, and is taken whole.
pub fn last_cut(text: &[u8]) -> usize {
    let blanks = || (1..text.len() - CONTEXT).rev().filter(|&at| blank_length(&text[at..]) > 0);
    let separators = || blanks().filter(|&at| !may_group_digits(&text[at..at + CONTEXT]));
    // After a digit is best: what `end` means depends on the word that follows it.
    let after_a_digit = separators().find(|&at| ends_with_digit(&text[..at]));
    after_a_digit.or_else(|| separators().next()).or_else(|| blanks().next()).unwrap_or(text.len())
}

/// Whether the blank that `text` starts with would be part of a number, if one stood before it.
fn may_group_digits(text: &[u8]) -> bool {
    let after_one = [b"1", text].concat();
    !is_blank(fold(&after_one, &mut Vec::new())[1])
}

fn ends_with_digit(text: &[u8]) -> bool {
    let tail = &text[text.len().saturating_sub(WIDE_DIGIT)..];
    fold(tail, &mut Vec::new()).last().is_some_and(u8::is_ascii_digit)
}
