//! A square of a route.

use super::Square;
use core::fmt;

/// A square of a route. Between ends near the limits of `i64`, a route on the open board can pass
/// beyond them, so its coordinates are wider than a [`Square`]'s.
///
/// ```
/// use knights_trip::geometry::{Place, Square};
///
/// assert_eq!(Place { x: 5, y: -3 }.square(), Some(Square::new(5, -3)));
/// assert_eq!(Place { x: 1 << 63, y: 0 }.square(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The column.
    pub x: i128,
    /// The row.
    pub y: i128,
}

impl Place {
    /// The same square, or `None` if it lies outside `i64`. On a board with edges it never does.
    #[inline]
    pub fn square(self) -> Option<Square> {
        Some(Square::new(self.x.try_into().ok()?, self.y.try_into().ok()?))
    }
}

impl From<Square> for Place {
    #[inline]
    fn from(square: Square) -> Self {
        Self { x: square.x.into(), y: square.y.into() }
    }
}

/// As `x,y`.
impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{},{}", self.x, self.y)
    }
}
