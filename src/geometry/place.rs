//! A square of a route.

use super::Square;
use core::fmt;
use core::num::TryFromIntError;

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
        self.try_into().ok()
    }
}

impl From<Square> for Place {
    #[inline]
    fn from(square: Square) -> Self {
        Self { x: square.x.into(), y: square.y.into() }
    }
}

/// Fails if a coordinate lies outside `i64`.
impl TryFrom<Place> for Square {
    type Error = TryFromIntError;

    #[inline]
    fn try_from(place: Place) -> Result<Self, Self::Error> {
        Ok(Self::new(place.x.try_into()?, place.y.try_into()?))
    }
}

/// As `x,y`.
impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{},{}", self.x, self.y)
    }
}
