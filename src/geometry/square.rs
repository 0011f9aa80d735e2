//! A square.

use core::fmt;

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

/// As `x,y`.
impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{},{}", self.x, self.y)
    }
}
