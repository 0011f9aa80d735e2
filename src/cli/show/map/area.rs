//! The squares that a map shows.

use knights_trip::geometry::{Place, Rectangle, Square};
use std::ops::RangeInclusive;

/// A range of columns or rows. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub first: i128,
    pub last: i128,
}

impl Interval {
    pub fn length(self) -> i128 {
        self.last - self.first + 1
    }

    pub fn iter(self) -> RangeInclusive<i128> {
        self.first..=self.last
    }

    /// The interval's part of at most `length` that is centred on `centre`, or as nearly as its
    /// ends allow.
    pub fn around(self, centre: i128, length: i128) -> Self {
        let length = length.clamp(1, self.length());
        let first = (centre - (length - 1) / 2).clamp(self.first, self.last - length + 1);
        Self { first, last: first + length - 1 }
    }

    fn grown(self, margin: i128, side: Option<i64>) -> Self {
        let (first, last) = (self.first - margin, self.last + margin);
        match side {
            Some(side) => Self { first: first.max(0), last: last.min(i128::from(side) - 1) },
            None => Self { first, last },
        }
    }

    fn including(self, at: i128) -> Self {
        Self { first: self.first.min(at), last: self.last.max(at) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub xs: Interval,
    pub ys: Interval,
}

impl Area {
    pub fn at(Place { x, y }: Place) -> Self {
        Self { xs: Interval { first: x, last: x }, ys: Interval { first: y, last: y } }
    }

    pub fn including(self, place: Place) -> Self {
        Self { xs: self.xs.including(place.x), ys: self.ys.including(place.y) }
    }

    /// The area with `margin` more squares all round, as far as any `board` has them.
    pub fn grown(self, margin: u64, board: Option<Rectangle>) -> Self {
        let xs = self.xs.grown(margin.into(), board.map(Rectangle::width));
        Self { xs, ys: self.ys.grown(margin.into(), board.map(Rectangle::height)) }
    }

    /// The area's places, row by row from the top.
    pub fn places(self) -> impl Iterator<Item = Place> {
        self.ys.iter().rev().flat_map(move |y| self.xs.iter().map(move |x| Place { x, y }))
    }

    pub fn contains(self, place: Place) -> bool {
        self.xs.iter().contains(&place.x) && self.ys.iter().contains(&place.y)
    }

    /// Two opposite corners, if the area lies within `i64`.
    pub fn corners(self) -> Option<(Square, Square)> {
        let corner = |x, y| Place { x, y }.square();
        corner(self.xs.first, self.ys.first).zip(corner(self.xs.last, self.ys.last))
    }

    pub fn squares(self) -> i128 {
        self.xs.length().saturating_mul(self.ys.length())
    }

    pub fn size(self) -> String {
        format!("{}x{}", self.xs.length(), self.ys.length())
    }
}
