//! [`min_moves`](knights_trip::min_moves), for a group at a time.

use super::batch::{Column, GROUP};
use super::operations::quotient;
use fearless_simd::{prelude::*, u32x8};

/// Magnitudes must be below this. It keeps the sums within `u32`, and answers within nine digits.
pub const LIMIT: u32 = 1_100_000_000;

#[inline(always)]
pub fn solve<S: Simd>(simd: S, [xs, ys]: &[Column; 2], answers: &mut [[u32; GROUP]]) {
    for (answers, (&x, &y)) in answers.iter_mut().zip(xs.iter().zip(ys)) {
        let (x, y) = (u32x8::load_array(simd, x), u32x8::load_array(simd, y));
        let (larger, sum) = (x.max(y), x + y);
        let bound = ((larger + 1) >> 1).max(quotient(sum + 2, 3));
        // As `sum` is twice `larger` at most, only (1, 0) and (2, 2) do this.
        let is_exception = (sum + 2).simd_eq(larger * 3).to_vector().cast_unsigned();
        *answers = *(bound + ((bound ^ sum) & 1) + (is_exception & 2));
    }
}
