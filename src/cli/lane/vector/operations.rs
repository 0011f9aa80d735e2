//! Operations that `fearless_simd` lacks.

use fearless_simd::{prelude::*, u16x16, u32x8};

/// Interleaves within each half: `abcd efgh` and `ABCD EFGH` give `aAbB eEfF` and `cCdD gGhH`.
/// AVX2 has an instruction for each result, and the compiler finds it.
#[inline(always)]
pub fn interleave_halves<S: Simd, V: SimdSplit<S>>(a: V, b: V) -> (V, V) {
    let (low, high) = a.interleave(b);
    let (low, high) = (low.split(), high.split());
    (low.0.combine(high.0), low.1.combine(high.1))
}

/// For a constant `divisor`, the compiler makes multiplications of this.
#[inline(always)]
pub fn quotient<S: Simd>(values: u32x8<S>, divisor: u32) -> u32x8<S> {
    u32x8::from_fn(values.simd, |n| values[n] / divisor)
}

/// Multiplies by 2^(16 + `shift`) / `divisor`, rounded up, and shifts. That is exact while a value
/// times the rounding error stays below 2^(16 + `shift`) / `divisor`.
#[inline(always)]
pub fn short_quotient<S: Simd>(values: u16x16<S>, divisor: u32, shift: u32) -> u16x16<S> {
    let reciprocal = (1_u32 << (16 + shift)).div_ceil(divisor);
    let high_product = |n: usize| ((u32::from(values[n]) * reciprocal) >> 16) as u16;
    u16x16::from_fn(values.simd, high_product) >> shift
}
