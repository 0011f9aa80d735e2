//! A square.

use core::fmt;
use core::ops::Add;

/// A square of the open board or of a [`Rectangle`](super::Rectangle). Any two `i64` make one.
///
/// The default is (0, 0), and squares are ordered by x and then by y.
///
/// ```
/// use knights_trip::geometry::Square;
///
/// assert_eq!(Square::from((5, -3)).to_string(), "5,-3");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The column: on a chessboard, file a is 0.
    pub x: i64,
    /// The row: on a chessboard, rank 1 is 0.
    pub y: i64,
}

impl Square {
    /// The square in column `x` and row `y`.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }
}

impl From<(i64, i64)> for Square {
    fn from((x, y): (i64, i64)) -> Self {
        Self { x, y }
    }
}

/// Where a move leads from a square.
///
/// # Panics
///
/// In every build, if a coordinate of the sum is outside `i64`. It never wraps. To follow a route,
/// use `Route::squares`, which cannot overflow.
///
/// ```
/// use knights_trip::geometry::Square;
///
/// assert_eq!(Square::new(5, -3) + Square::new(-1, 2), Square::new(4, -1));
/// ```
impl Add for Square {
    type Output = Self;

    fn add(self, leap: Self) -> Self {
        let sum = self.x.checked_add(leap.x).zip(self.y.checked_add(leap.y));
        sum.expect("the sum of two squares is outside i64").into()
    }
}

/// As `x,y`.
impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{},{}", self.x, self.y)
    }
}
