//! Arithmetic that is written once, and runs in `i64` for speed or in `i128` for range.

use core::ops::{Add, Mul, Neg, Sub};

pub trait Integer:
    Copy
    + Ord
    + From<i64>
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
{
    /// The quotient, rounded down. `self` must not be negative.
    fn over(self, divisor: Divisor) -> Self;
}

impl Integer for i64 {
    #[inline(always)]
    fn over(self, divisor: Divisor) -> Self {
        debug_assert!(self >= 0);
        let high_half = (u128::from(2 * self as u64) * u128::from(divisor.reciprocal)) >> 64;
        (high_half as u64 >> divisor.bits) as i64
    }
}

impl Integer for i128 {
    fn over(self, divisor: Divisor) -> Self {
        self / i128::from(divisor.value)
    }
}

/// A positive number that is divided by often enough to pay for its reciprocal.
#[derive(Clone, Copy, Debug)]
pub struct Divisor {
    pub value: i64,
    /// The least with `value` <= 2^`bits`.
    bits: u32,
    /// 2^(63 + `bits`) / `value`, rounded up. For a dividend below 2^63 that rounding adds less
    /// than 1 / `value` to the quotient, and so never reaches the next whole number.
    reciprocal: u64,
}

impl Divisor {
    pub const fn new(value: i64) -> Self {
        let bits = (value as u64).next_power_of_two().ilog2();
        let reciprocal = (1_u128 << (63 + bits)).div_ceil(value as u128) as u64;
        Self { value, bits, reciprocal }
    }
}
