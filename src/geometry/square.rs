//! A square, or the difference of two.

use std::fmt;
use std::ops::{Add, Mul, Sub};

/// Input is `i64`, but differences and the squares of a route can be several times as large.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    pub x: i128,
    pub y: i128,
}

impl Square {
    pub const ORIGIN: Self = Self { x: 0, y: 0 };

    pub fn new(x: impl Into<i128>, y: impl Into<i128>) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    /// The coordinates, if both fit `i64`.
    pub fn narrow(self) -> Option<(i64, i64)> {
        self.x.try_into().ok().zip(self.y.try_into().ok())
    }

    /// The letter of the file, on a board that has names.
    pub fn file(self) -> char {
        char::from(b'a' + self.x as u8)
    }

    /// The chess name, on a board that has names: `a1` is 0,0.
    pub fn name(self) -> String {
        format!("{}{}", self.file(), self.y + 1)
    }
}

impl Add for Square {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Square {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i128> for Square {
    type Output = Self;

    fn mul(self, factor: i128) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{},{}", self.x, self.y)
    }
}
