//! A board with edges.

use super::Square;
use std::fmt;

/// The squares from 0,0 to `width` - 1,`height` - 1. Both sides are positive.
#[derive(Clone, Copy)]
pub struct Rectangle {
    pub width: i64,
    pub height: i64,
}

impl Rectangle {
    pub fn contains(self, square: Square) -> bool {
        (0..self.width.into()).contains(&square.x) && (0..self.height.into()).contains(&square.y)
    }

    /// Whether there is a letter for each file.
    pub fn has_names(self) -> bool {
        self.width <= 26
    }
}

impl fmt::Display for Rectangle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}
