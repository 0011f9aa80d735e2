//! Reads one token: an integer, exactly as written, or a chess name.

use super::parsed::Token;
use crate::cli::input::query::Dialect;
use crate::cli::input::refusal::{Cause, Refusal};
use crate::cli::input::text::bytes::{span, split_digits, split_sign};
use crate::cli::input::text::grouping::is_grouped;

const TOKEN_LIMIT: usize = 4 << 10;

/// So many digits always fit a `u64`.
const SAFE_DIGITS: usize = 19;

/// Past this exponent, no token has digits enough to tell the difference.
const EXPONENT_CAP: u64 = 1 << 20;

/// A run of bytes, read as far as it is a sign and digits.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a [u8],
    /// The value of the digits, if they are few and nothing else follows the sign.
    magnitude: Option<u64>,
}

impl<'a> Word<'a> {
    /// Splits `text` before its first byte that is not `in_word`. Signs and digits always are.
    #[inline(always)]
    pub fn split(text: &'a [u8], in_word: impl Fn(u8) -> bool) -> (Self, &'a [u8]) {
        let (_, unsigned) = split_sign(text);
        let (mut value, mut after_digits) = (0_u64, unsigned);
        while let [digit @ b'0'..=b'9', rest @ ..] = after_digits {
            (value, after_digits) =
                (value.wrapping_mul(10).wrapping_add((digit - b'0').into()), rest);
        }
        let (stuck_on, rest) = span(after_digits, in_word);
        let digits = unsigned.len() - after_digits.len();
        let is_exact = stuck_on.is_empty() && (1..=SAFE_DIGITS).contains(&digits);
        let text = &text[..text.len() - rest.len()];
        (Self { text, magnitude: is_exact.then_some(value) }, rest)
    }

    #[inline(always)]
    pub fn new(text: &'a [u8]) -> Self {
        Self::split(text, |_| true).0
    }

    #[inline(always)]
    pub fn token(self, dialect: &Dialect) -> Result<Token, Refusal> {
        let token = match self.text {
            _ if !is_name(self.text) => self.integer().map(Token::Number),
            [letter, rank @ ..] if dialect.has_names() => Self::new(rank).integer().map(|rank| {
                Token::Name { file: letter.to_ascii_lowercase() - b'a', rank: rank - 1 }
            }),
            _ => Err(Cause::NameWithoutBoard),
        };
        token.map_err(|cause| Refusal::new(self.text, cause))
    }

    /// Any spelling of a whole number: `+5`, `007`, `3.0`, `1.23456E+05`.
    #[inline(always)]
    pub fn integer(self) -> Result<i64, Cause> {
        if self.text.len() > TOKEN_LIMIT {
            return Err(Cause::LongToken);
        }
        let (is_negative, unsigned) = split_sign(self.text);
        let magnitude = match self.magnitude {
            Some(magnitude) => magnitude,
            None => decimal(unsigned)?,
        };
        let sign = if is_negative { -1 } else { 1 };
        i64::try_from(sign * i128::from(magnitude)).map_err(|_| Cause::OutOfRange)
    }
}

pub fn is_name(word: &[u8]) -> bool {
    matches!(word, [letter, rank @ ..] if letter.is_ascii_alphabetic() && is_digits(rank))
        && word.len() <= TOKEN_LIMIT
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
    let digits = append(append(0, whole), decimals);
    Ok(digits.saturating_mul(10_u64.saturating_pow(scale as u32)))
}

fn exponent(text: &[u8]) -> Result<i64, Cause> {
    let (is_negative, digits) = split_sign(text);
    if !is_digits(digits) {
        return Err(Cause::NotInteger);
    }
    let size = append(0, digits).min(EXPONENT_CAP) as i64;
    Ok(if is_negative { -size } else { size })
}

/// Writes `digits` after `value`, saturating far outside the range of `i64`.
fn append(value: u64, digits: &[u8]) -> u64 {
    let append_digit = |value: u64, digit| value.saturating_mul(10).saturating_add(digit);
    digits.iter().map(|digit| u64::from(digit - b'0')).fold(value, append_digit)
}

fn is_digits(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}
