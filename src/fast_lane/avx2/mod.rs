//! The AVX2 engine, and all of the project's `unsafe`.
//!
//! It takes numbers of up to ten digits, on lines that end in LF or CRLF. A batch stays in the L1
//! cache through many short passes. They beat a few long ones, because the processor can overlap
//! their iterations. The judge's question is answered here from end to end; any other goes to the
//! geometry.

#![allow(unsafe_code)]

mod scan;
mod spell;
mod tables;
mod vector;

use super::{Batch, Engine, Form, Sink, Taken};
use anyhow::Result;
use knights_trip::geometry::Square;
use scan::{Pairs, Scanner};
use spell::Speller;

/// The most pairs of numbers to a batch.
const BATCH: usize = 256;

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
}

fn is_supported() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")
}

impl Engine for Kernel {
    fn take(&mut self, input: &[u8], form: Form, sink: &mut Sink) -> Result<Batch> {
        if !matches!(&form.line_end.bytes, b"\n\0\0\0" | b"\r\n\0\0") {
            return Ok(Batch::default());
        }
        debug_assert!(is_supported());
        // SAFETY: `detect` found the features.
        unsafe { self.take_batch(input, form, sink) }
    }
}

impl Kernel {
    pub fn detect() -> Option<Box<Self>> {
        is_supported().then(|| {
            let (scanner, speller) = (Scanner::new(), Speller::new());
            Box::new(Self { answers: EMPTY_COLUMN, numbers: [[0; 2]; BATCH], scanner, speller })
        })
    }

    #[target_feature(enable = "avx2,popcnt")]
    fn take_batch(&mut self, input: &[u8], form: Form, sink: &mut Sink) -> Result<Batch> {
        // From the origin of the open board, neither signs nor the order of columns matter.
        let is_judge = sink.dialect.start == Some(Square::default())
            && sink.dialect.board.is_none()
            && sink.answerer.counts_knight_moves();
        let pairs = self.scanner.scan(input, form, if is_judge { JUDGE_LIMIT } else { LIMIT });
        let groups = pairs.xs.len();
        let lines = if is_judge {
            solve(&pairs, &mut self.answers);
            self.speller.write(&self.answers[..groups], sink.output.buffer());
            GROUP * groups
        } else {
            restore_signs(&pairs, input, &mut self.numbers);
            sink.answer(self.numbers[..GROUP * groups].as_flattened_mut())?
        };
        let tokens = lines * form.size;
        let taken = Taken { bytes: pairs.starts[tokens].into(), lines };
        Ok(Batch { taken, is_full: tokens == 2 * BATCH })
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
