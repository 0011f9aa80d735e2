//! A square.

/// A square of the open board or of a [`Rectangle`](super::Rectangle). Any two `i64` make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
