//! A board with edges.

use super::{Error, Square};
use core::fmt;

/// The squares from (0, 0) to (width - 1, height - 1). Every method takes constant time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rectangle {
    width: i64,
    height: i64,
}

impl Rectangle {
    /// The 8x8 board, on which a1 is (0, 0).
    pub const CHESS: Self = Self { width: 8, height: 8 };

    /// The board of `width` columns and `height` rows.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidRectangle`] unless both are positive.
    pub const fn new(width: i64, height: i64) -> Result<Self, Error> {
        if width > 0 && height > 0 {
            Ok(Self { width, height })
        } else {
            Err(Error::InvalidRectangle)
        }
    }

    /// How many columns it has: at least 1.
    pub const fn width(self) -> i64 {
        self.width
    }

    /// How many rows it has: at least 1.
    pub const fn height(self) -> i64 {
        self.height
    }

    /// Whether `square` is on the board.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        // A negative coordinate becomes larger than any side.
        (square.x as u64) < self.width as u64 && (square.y as u64) < self.height as u64
    }

    /// How many squares it has, or `i64::MAX` if they are more.
    #[cfg(feature = "alloc")]
    pub(super) const fn squares(self) -> i64 {
        self.width.saturating_mul(self.height)
    }

    #[inline]
    pub(super) const fn check(self, from: Square, to: Square) -> Result<(), Error> {
        match (self.contains(from), self.contains(to)) {
            (true, true) => Ok(()),
            (false, _) => Err(Error::OffBoard(from)),
            (_, false) => Err(Error::OffBoard(to)),
        }
    }
}

/// As `8x8`, with the width first, which is how `--board` takes it.
impl fmt::Display for Rectangle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}
