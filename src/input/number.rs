//! Reads one token: an integer, exactly as written, or a chess name.

use super::bytes::span;
use super::refusal::{Cause, Refusal};
use super::{Dialect, Token};

const TOKEN_LIMIT: usize = 4 << 10;

/// What folding makes of every space that groups digits.
pub const GROUP_SPACE: &[u8] = "\u{a0}".as_bytes();

#[inline(always)]
pub fn token(word: &[u8], dialect: &Dialect) -> Result<Token, Refusal> {
    let token = match word {
        _ if !is_name(word) => integer(word).map(Token::Number),
        [letter, rank @ ..] if dialect.has_names() => integer(rank)
            .map(|rank| Token::Name { file: letter.to_ascii_lowercase() - b'a', rank: rank - 1 }),
        _ => Err(Cause::NameWithoutBoard),
    };
    token.map_err(|cause| Refusal::new(word, cause))
}

pub fn is_name(word: &[u8]) -> bool {
    matches!(word, [letter, rank @ ..] if letter.is_ascii_alphabetic() && is_digits(rank))
        && word.len() <= TOKEN_LIMIT
}

/// The commonest spelling, at the start of `text`: its value and what follows it.
#[inline(always)]
pub fn short_integer(text: &[u8]) -> Option<(i64, &[u8])> {
    let is_negative = *text.first()? == b'-';
    let first = usize::from(is_negative);
    let (mut magnitude, mut at) = (0_i64, first);
    while let Some(digit @ b'0'..=b'9') = text.get(at) {
        magnitude = magnitude.wrapping_mul(10).wrapping_add(i64::from(digit - b'0'));
        at += 1;
    }
    // Up to 18 digits cannot have wrapped.
    (1..=18)
        .contains(&(at - first))
        .then(|| (if is_negative { -magnitude } else { magnitude }, &text[at..]))
}

/// Any spelling of a whole number: `+5`, `007`, `3.0`, `1.23456E+05`.
#[inline(always)]
pub fn integer(word: &[u8]) -> Result<i64, Cause> {
    match short_integer(word) {
        Some((value, [])) => Ok(value),
        _ => unusual_integer(word),
    }
}

fn unusual_integer(word: &[u8]) -> Result<i64, Cause> {
    if word.len() > TOKEN_LIMIT {
        return Err(Cause::LongToken);
    }
    let (sign, rest) = split_sign(word);
    let (mut whole, rest) = split_digits(rest);
    let (mut decimals, rest) = split_digits(rest.strip_prefix(b".").unwrap_or(rest));
    let exponent = match rest {
        _ if whole.is_empty() && decimals.is_empty() => return Err(Cause::NotInteger),
        [b'e' | b'E', exponent @ ..] => match split_sign(exponent) {
            // Past the cap, no token has digits enough to tell the difference.
            (sign, digits) if is_digits(digits) => sign * append(0, digits).min(1 << 20) as i64,
            _ => return Err(Cause::NotInteger),
        },
        [] if decimals.len() != 3 => 0,
        _ if is_grouped(word) => return Err(Cause::Grouping),
        [] => 0,
        _ => return Err(Cause::NotInteger),
    };

    // The value is its digits times 10^scale. Only trailing zeros can make up for a negative scale.
    let mut scale = exponent - decimals.len() as i64;
    while scale < 0 {
        match (whole, decimals) {
            (_, [rest @ .., b'0']) => decimals = rest,
            ([rest @ .., b'0'], []) => whole = rest,
            ([], []) => return Ok(0),
            _ => return Err(Cause::Fraction),
        }
        scale += 1;
    }
    let power = 10_u64.saturating_pow(scale as u32);
    let magnitude = append(append(0, whole), decimals).saturating_mul(power);
    i64::try_from(i128::from(sign) * i128::from(magnitude)).map_err(|_| Cause::OutOfRange)
}

/// Whether `text` starts as a number with grouped digits does: `1,000`, `-12.345`.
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

/// Writes `digits` after `value`, saturating far outside the range of `i64`.
fn append(value: u64, digits: &[u8]) -> u64 {
    digits.iter().fold(value, |value, digit| {
        value.saturating_mul(10).saturating_add(u64::from(digit - b'0'))
    })
}

fn split_sign(text: &[u8]) -> (i64, &[u8]) {
    let sign = if text.first() == Some(&b'-') { -1 } else { 1 };
    (sign, &text[usize::from(matches!(text, [b'-' | b'+', ..]))..])
}

fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    span(text, |byte| byte.is_ascii_digit())
}

fn is_digits(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}
