//! A pair of coordinates that may not fit a square.

use crate::geometry::{Place, Square};
use core::ops::{Add, Mul, Sub};

/// A place or a difference. Squares are `i64`, but their differences and the places on a route can
/// be several times as large.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vector {
    pub x: i128,
    pub y: i128,
}

impl Vector {
    pub fn new(x: i128, y: i128) -> Self {
        Self { x, y }
    }

    /// The square, if both coordinates fit.
    #[inline]
    pub fn narrow(self) -> Option<Square> {
        self.place().square()
    }

    /// As the library hands it out, without arithmetic that could overflow.
    #[inline]
    pub fn place(self) -> Place {
        Place { x: self.x, y: self.y }
    }
}

impl From<Square> for Vector {
    #[inline]
    fn from(square: Square) -> Self {
        Self::new(square.x.into(), square.y.into())
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i128> for Vector {
    type Output = Self;

    fn mul(self, factor: i128) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
