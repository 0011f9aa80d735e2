//! The AVX2 engine, and all of the project's `unsafe`.
//!
//! It takes numbers of up to ten digits. On [`bare`] lines it finds them itself, and on others the
//! template does. A batch stays in the L1 cache through many short passes. They beat a few long
//! ones, because the processor can overlap their iterations. The judge's question is answered here
//! from end to end; any other goes to the geometry.

#![allow(unsafe_code)]

mod bare;
mod scan;
mod spell;
mod tables;
mod vector;

use super::engines::{Batch, Engine};
use super::matcher::{MOST_NUMBERS, Matcher};
use super::{Sink, Taken, Template};
use anyhow::Result;
use bare::Bare;
use knights_trip::geometry::Square;
use scan::{Pairs, Scanner, Token};
use spell::Speller;

/// The most pairs of numbers to a batch.
const BATCH: usize = MOST_NUMBERS / 2;

/// Pairs to a group, which is taken or declined as one.
const GROUP: usize = 8;
const GROUPS: usize = BATCH / GROUP;

/// Magnitudes must be below these. The first keeps [`solve`] within `u32`, and its answers within
/// nine digits.
const JUDGE_LIMIT: u32 = 1_100_000_000;
const LIMIT: u32 = 4_200_000_000;

/// A value for each pair of a batch.
type Column = [[u32; GROUP]; GROUPS];
const EMPTY_COLUMN: Column = [[0; GROUP]; GROUPS];

/// Exists only on a processor that has the features in [`is_supported`].
#[repr(C, align(64))]
pub struct Kernel {
    answers: Column,
    numbers: [[i64; 2]; BATCH],
    scanner: Scanner,
    speller: Speller,
    matcher: Matcher<Token>,
}

fn is_supported() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")
}

impl Engine for Kernel {
    fn take(&mut self, input: &[u8], template: &Template, sink: &mut Sink) -> Result<Batch> {
        debug_assert!(is_supported());
        // SAFETY: `detect` found the features.
        unsafe { self.take_batch(input, template, sink) }
    }
}

impl Kernel {
    pub fn detect() -> Option<Box<Self>> {
        is_supported().then(|| {
            let (scanner, speller) = (Scanner::new(), Speller::new());
            let (numbers, matcher) = ([[0; 2]; BATCH], Matcher::new());
            Box::new(Self { answers: EMPTY_COLUMN, numbers, scanner, speller, matcher })
        })
    }

    #[target_feature(enable = "avx2,popcnt")]
    fn take_batch(&mut self, input: &[u8], template: &Template, sink: &mut Sink) -> Result<Batch> {
        // From the origin of the open board, neither signs nor the order of columns matter.
        let is_judge = sink.dialect.start == Some(Square::default())
            && sink.dialect.board.is_none()
            && sink.answerer.counts_knight_moves();
        let limit = if is_judge { JUDGE_LIMIT } else { LIMIT };
        let (pairs, matches) = match Bare::of_first_line(input, template) {
            Some(bare) => (self.scanner.scan_bare(input, bare, limit), None),
            None => {
                let matches = self.matcher.read(input, template);
                (self.scanner.scan_matches(&matches, limit), Some(matches))
            }
        };
        let groups = pairs.xs.len();
        let lines = if is_judge {
            solve(&pairs, &mut self.answers);
            self.speller.write(&self.answers[..groups], sink.output.buffer());
            GROUP * groups
        } else {
            restore_signs(&pairs, input, &mut self.numbers);
            sink.answer(self.numbers[..GROUP * groups].as_flattened_mut(), template)?
        };
        let tokens = lines * template.size();
        Ok(match matches {
            Some(matches) => {
                // Less than a group may be left over, for the next batch.
                let is_full =
                    matches.is_full && lines > 0 && tokens + 2 * GROUP > matches.numbers.len();
                Batch { taken: matches.taken(lines), is_full }
            }
            None => {
                let taken = Taken { bytes: pairs.starts[tokens].into(), lines };
                Batch { taken, is_full: tokens == 2 * BATCH }
            }
        })
    }
}

/// `knight_core::min_moves`, in a form that the compiler runs over 32-bit lanes.
#[target_feature(enable = "avx2")]
#[expect(clippy::manual_div_ceil, reason = "`div_ceil` adds a remainder to every lane")]
fn solve(pairs: &Pairs, answers: &mut Column) {
    let squares = pairs.xs.as_flattened().iter().zip(pairs.ys.as_flattened());
    for (answer, (&x, &y)) in answers.as_flattened_mut().iter_mut().zip(squares) {
        let sum = x + y;
        let bound = ((x.max(y) + 1) >> 1).max((sum + 2) / 3);
        let is_exception = (sum == 1) | ((x == 2) & (y == 2));
        *answer = bound + ((bound ^ sum) & 1) + 2 * u32::from(is_exception);
    }
}

#[target_feature(enable = "avx2")]
fn restore_signs(pairs: &Pairs, input: &[u8], numbers: &mut [[i64; 2]]) {
    let signed = |magnitude: u32, start: u16| {
        let magnitude = i64::from(magnitude);
        std::hint::select_unpredictable(input[usize::from(start)] == b'-', -magnitude, magnitude)
    };
    let magnitudes = pairs.xs.as_flattened().iter().zip(pairs.ys.as_flattened());
    let starts = pairs.starts.as_chunks().0;
    for ((pair, (&x, &y)), &[x_start, y_start]) in numbers.iter_mut().zip(magnitudes).zip(starts) {
        *pair = [signed(x, x_start), signed(y, y_start)];
    }
}
