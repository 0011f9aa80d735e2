//! Reads one token: an integer, exactly as written, or a chess name.

use super::parsed::Token;
use crate::input::query::Dialect;
use crate::input::refusal::{Cause, Refusal};
use crate::input::text::bytes::{split_digits, split_sign};
use crate::input::text::grouping::is_grouped;

const TOKEN_LIMIT: usize = 4 << 10;

/// Past this exponent, no token has digits enough to tell the difference.
const EXPONENT_CAP: u64 = 1 << 20;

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

/// Any spelling of a whole number: `+5`, `007`, `3.0`, `1.23456E+05`.
pub fn integer(word: &[u8]) -> Result<i64, Cause> {
    if word.len() > TOKEN_LIMIT {
        return Err(Cause::LongToken);
    }
    let (is_negative, unsigned) = split_sign(word);
    let magnitude = match append(0, unsigned) {
        _ if unsigned.is_empty() => return Err(Cause::NotInteger),
        (magnitude, []) => magnitude,
        _ => decimal(unsigned)?,
    };
    let sign = if is_negative { -1 } else { 1 };
    i64::try_from(sign * i128::from(magnitude)).map_err(|_| Cause::OutOfRange)
}

/// The value of unsigned `word`, which may have a point and an exponent.
fn decimal(word: &[u8]) -> Result<u64, Cause> {
    let (mut whole, rest) = split_digits(word);
    let (mut decimals, rest) = split_digits(rest.strip_prefix(b".").unwrap_or(rest));
    let exponent = match rest {
        _ if whole.is_empty() && decimals.is_empty() => return Err(Cause::NotInteger),
        [b'e' | b'E', text @ ..] => exponent(text)?,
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
    let (before_point, _) = append(0, whole);
    let (digits, _) = append(before_point, decimals);
    Ok(digits.saturating_mul(10_u64.saturating_pow(scale as u32)))
}

fn exponent(text: &[u8]) -> Result<i64, Cause> {
    let (is_negative, digits) = split_sign(text);
    let size = append(0, digits).0.min(EXPONENT_CAP) as i64;
    is_digits(digits).then_some(if is_negative { -size } else { size }).ok_or(Cause::NotInteger)
}

/// Writes the digits at the start of `text` after `value`, and returns that with the rest of
/// `text`. It stops growing once it is outside the range of `i64`.
fn append(mut value: u64, mut text: &[u8]) -> (u64, &[u8]) {
    const TOO_LARGE: u64 = u64::MAX / 10 - 1;
    while let [digit @ b'0'..=b'9', rest @ ..] = text {
        (value, text) = (value.min(TOO_LARGE) * 10 + u64::from(digit - b'0'), rest);
    }
    (value, text)
}

fn is_digits(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}
