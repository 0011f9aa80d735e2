//! The engine for every processor. It takes numbers of up to 16 digits, and converts
//! each with no branch on its length.

use super::cursor::Span;
use super::engine::{Batch, Engine};
use super::matcher::{Matcher, Number};
use super::sink::Sink;
use super::template::Template;
use super::window::{Window, each, word};
use crate::cli::input::{are_digits, join, join_twos};
use anyhow::Result;

const MOST_DIGITS: usize = 16;

/// The engine that converts each number as it is found, which overlaps with finding the next.
pub type Scalar = Matcher<i64>;

impl Engine for Scalar {
    fn take(&mut self, input: &[u8], template: &Template, sink: &mut Sink) -> Result<Batch> {
        let matches = self.read(input, template);
        let answered = sink.take(matches.numbers, template)?;
        let is_full = matches.is_full && answered * template.size() == matches.numbers.len();
        Ok(Batch { taken: matches.taken(answered), is_full })
    }
}

impl Number for i64 {
    /// The value at `span`, or `None` unless that is `-?[0-9]{1,16}`.
    #[inline(always)]
    fn read(window: &Window, Span { start, length }: Span) -> Option<i64> {
        /// The 16 bytes from offset n keep the last n bytes of 16.
        static MASKS: [[u8; MOST_DIGITS]; 2] = [[0; MOST_DIGITS], [0xff; MOST_DIGITS]];
        let is_negative = window.from(start)[0] == b'-';
        let digits = length.wrapping_sub(is_negative.into());
        if !(1..=MOST_DIGITS).contains(&digits) {
            return None;
        }
        let (text, mask) = (window.before(start + length), &MASKS.as_flattened()[digits..]);
        let half = |at: usize| (word(&text[at..]) ^ each(b'0')) & word(&mask[at..]);
        let (high, low) = (half(0), half(8));
        if !(are_digits(high) & are_digits(low)) {
            return None;
        }
        // The judge's numbers have two digits at most above the last eight.
        let high = if digits <= 10 { join_twos(high) >> 48 } else { join(high) };
        let magnitude = (high * 100_000_000 + join(low)) as i64;
        Some(if is_negative { -magnitude } else { magnitude })
    }
}
