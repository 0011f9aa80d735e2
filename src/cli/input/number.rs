//! Reads an integer exactly as written, never through a float.

use super::refusal::Cause;
use super::text::is_grouped;
use std::hint::select_unpredictable;

const TOKEN_LIMIT: usize = 4 << 10;

/// So many digits always fit a `u64`.
const SAFE_DIGITS: usize = 19;

/// Past this exponent, no token has digits enough to tell the difference.
const EXPONENT_CAP: u64 = 1 << 20;

/// So many digits before an exponent's zeros are no round number, but what is left of a longer one.
const ROUNDED_DIGITS: u64 = 10_000;

/// What may stand between the units and the decimals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Point {
    Dot,
    /// In a table's cell, where a comma cannot part two numbers.
    DotOrComma,
}

/// The value of the sign, digits and any `.0` that start `text`, and what follows them.
#[inline(always)]
pub fn leading_integer(text: &[u8]) -> Option<(i64, &[u8])> {
    let (is_negative, unsigned) = split_sign(text);
    let (magnitude, rest) = append_digits(0, unsigned);
    let is_exact = (1..=SAFE_DIGITS).contains(&(unsigned.len() - rest.len()));
    Some((
        signed(is_negative, magnitude).filter(|_| is_exact)?,
        rest.strip_prefix(b".0").unwrap_or(rest),
    ))
}

/// Writes the digits that start `text` after `value`, modulo 2^64. Returns that, and what follows.
#[inline(always)]
fn append_digits(mut value: u64, mut text: &[u8]) -> (u64, &[u8]) {
    // Eight at a time is faster than the loop below.
    while let Some((eight, rest)) = text.split_first_chunk()
        && let digits = u64::from_le_bytes(*eight) ^ u64::from_le_bytes([b'0'; 8])
        && are_digits(digits)
    {
        (value, text) = (value.wrapping_mul(100_000_000).wrapping_add(join(digits)), rest);
    }
    while let [digit @ b'0'..=b'9', rest @ ..] = text {
        (value, text) = (value.wrapping_mul(10).wrapping_add((digit - b'0').into()), rest);
    }
    (value, text)
}

/// Whether each of the eight bytes of `values` is below ten.
#[inline(always)]
pub fn are_digits(values: u64) -> bool {
    (values | values.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080 == 0
}

/// The number whose eight digits are the bytes of `digits`, the first in the lowest.
#[inline(always)]
pub fn join(digits: u64) -> u64 {
    let fours = (join_twos(digits).wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

/// The value of each two neighbouring digits, in 16 bits.
#[inline(always)]
pub fn join_twos(digits: u64) -> u64 {
    (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff
}

/// Any spelling of a whole number in folded `word`: `+5`, `007`, `3.0`, `1.23456E+05`.
pub fn integer(word: &[u8], point: Point) -> Result<i64, Cause> {
    if word.len() > TOKEN_LIMIT {
        return Err(Cause::LongToken);
    }
    let (is_negative, unsigned) = split_sign(word);
    let (whole, rest) = split_digits(unsigned);
    let (decimals, rest) = match (rest, point) {
        ([b'.', rest @ ..], _) | ([b',', rest @ ..], Point::DotOrComma) => split_digits(rest),
        _ => (&[][..], rest),
    };
    let exponent = match rest {
        _ if whole.is_empty() && decimals.is_empty() => return Err(Cause::NotInteger),
        [b'e' | b'E', text @ ..] => exponent(text)?,
        _ if whole.len() <= 3 && is_grouped(word) => return Err(Cause::Grouping),
        [] => 0,
        _ => return Err(Cause::NotInteger),
    };

    // The value is `digits` times 10^`scale`. Only trailing zeros can make up for a negative scale.
    let written_scale = exponent - decimals.len() as i64;
    let (whole, decimals, zeros) = match (without_zeros(whole), without_zeros(decimals)) {
        (kept, []) => (kept, &[][..], whole.len() - kept.len() + decimals.len()),
        (_, kept) => (whole, kept, decimals.len() - kept.len()),
    };
    let digits = value_of(whole, decimals);
    let scale = if digits == 0 { 0 } else { written_scale + zeros as i64 };
    let scale = u32::try_from(scale).or(Err(Cause::Fraction))?;
    let magnitude = digits.saturating_mul(10_u64.saturating_pow(scale));
    let value = signed(is_negative, magnitude).ok_or(Cause::OutOfRange)?;
    // Programs that round write `e+08`, `E+08` or `e8`. `E8` is Java's, whose `double` is exact
    // up to 2^53.
    let is_exact = matches!(rest, [b'E', b'0'..=b'9', ..]);
    let is_rounded = !is_exact && written_scale > 0 && digits >= ROUNDED_DIGITS;
    if is_rounded { Err(Cause::Rounded) } else { Ok(value) }
}

/// Whether folded `word` is a letter and digits, as a chess name is.
#[inline(always)]
pub fn is_name(word: &[u8]) -> bool {
    matches!(word, [letter, rank @ ..] if letter.is_ascii_alphabetic() && is_digits(rank))
        && word.len() <= TOKEN_LIMIT
}

pub fn starts_with_digit(text: &[u8]) -> bool {
    split_sign(text).1.first().is_some_and(u8::is_ascii_digit)
}

#[inline(always)]
fn signed(is_negative: bool, magnitude: u64) -> Option<i64> {
    // Signs come at random, so a branch on one would often be mispredicted.
    let value = select_unpredictable(is_negative, magnitude.wrapping_neg(), magnitude) as i64;
    (magnitude <= i64::MAX as u64 + u64::from(is_negative)).then_some(value)
}

fn exponent(text: &[u8]) -> Result<i64, Cause> {
    let (is_negative, digits) = split_sign(text);
    let size = value_of(digits, &[]).min(EXPONENT_CAP);
    signed(is_negative, size).filter(|_| is_digits(digits)).ok_or(Cause::NotInteger)
}

/// The value of the digits of `first` and `second` in a row, saturating far outside `i64`.
#[inline(always)]
fn value_of(first: &[u8], second: &[u8]) -> u64 {
    let length = first.len() + second.len();
    let excess = length.saturating_sub(SAFE_DIGITS);
    let fits = excess == 0 || first.iter().chain(second).take(excess).all(|&digit| digit == b'0');
    if fits { append_digits(append_digits(0, first).0, second).0 } else { u64::MAX }
}

/// `digits` without the zeros at their end.
fn without_zeros(mut digits: &[u8]) -> &[u8] {
    while let [rest @ .., b'0'] = digits {
        digits = rest;
    }
    digits
}

fn is_digits(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}

/// Splits off any `+` or `-`, and tells whether it was `-`.
#[inline(always)]
fn split_sign(text: &[u8]) -> (bool, &[u8]) {
    let Some(&first) = text.first() else { return (false, text) };
    (first == b'-', &text[usize::from((first == b'-') | (first == b'+'))..])
}

#[inline(always)]
fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.len() - append_digits(0, text).1.len())
}
