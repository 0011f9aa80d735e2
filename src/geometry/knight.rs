//! The knight's distance on a rectangle: the open board's, but for a few exceptions near edges.
//!
//! # Proof
//!
//! A side of 1 allows no move, and a side of 2 just one each way. For the rest, the proof rests on
//! the test `the_knight_equals_bfs_on_every_board_to_9x9`. Let dx and dy be how far apart the ends
//! are.
//!
//! **Both at most 4.** Crop the board to 2 squares around the box that the ends span, which leaves
//! sides of 3 to 9. The rules see only edges within 1 of that box, so they give the same answer on
//! the crop, where the test shows it right. The whole board thus has a route that long. If that is
//! the open distance, none is shorter. If it is 2 more, then by colour a shorter route would have
//! the open length, which is at most 3 for every exception. All its squares would be within a move
//! of an end, and so on the crop, which has no such route. Only 3x3 has unreachable squares.
//!
//! **Otherwise** say dx >= 5 and dx >= dy, so no exception applies. Move 2 along x towards the
//! target, and 1 along y: towards it too, or wherever there is room if dy = 0. That stays on the
//! board and takes 1 off the open distance. It leaves dx >= 3 along a side of 6 or more, where
//! again no exception applies. Induction on dx + dy gives a route of the open length.

use super::{Error, Rectangle, Square};
use crate::knight_core::min_moves;

impl Rectangle {
    /// The fewest knight's moves between two squares without leaving the board, or `None` if no
    /// route joins them. Exact for every size.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`] if either square is.
    ///
    /// # Examples
    ///
    /// ```
    /// use knights_trip::geometry::{Error, Rectangle, Square};
    ///
    /// let (corner, centre, outside) = (Square::new(0, 0), Square::new(1, 1), Square::new(3, 0));
    /// let board = Rectangle::new(3, 3)?;
    /// assert_eq!(board.knight_distance(corner, Square::new(2, 2)), Ok(Some(4)));
    /// assert_eq!(board.knight_distance(corner, centre), Ok(None));
    /// assert_eq!(board.knight_distance(corner, outside), Err(Error::OffBoard(outside)));
    /// # Ok::<(), Error>(())
    /// ```
    #[inline(always)]
    pub const fn knight_distance(self, from: Square, to: Square) -> Result<Option<u64>, Error> {
        match self.check(from, to) {
            Ok(()) => Ok(distance(self, from, to)),
            Err(error) => Err(error),
        }
    }
}

/// Both squares must be on `board`.
#[inline(always)]
pub const fn distance(board: Rectangle, from: Square, to: Square) -> Option<u64> {
    let (width, height) = (board.width(), board.height());
    let (dx, dy) = ((to.x - from.x).abs(), (to.y - from.y).abs());
    let edges_force_a_detour = match (dx, dy) {
        (0, 0) => false,
        _ if width == 1 || height == 1 => return None,
        _ if height == 2 => return zigzag(dx, dy),
        _ if width == 2 => return zigzag(dy, dx),
        _ if width == 3 && height == 3 && (is_inner(board, from) || is_inner(board, to)) => {
            return None;
        }
        (1, 1) => is_corner(board, from) || is_corner(board, to),
        (2, 0) => height == 3 && from.y == 1,
        (0, 2) => width == 3 && from.x == 1,
        (3, 0) => width == 4 && is_corner(board, from),
        (0, 3) => height == 4 && is_corner(board, from),
        (1, 0) | (0, 1) => {
            matches!((width, height), (4, 3) | (3, 4))
                && is_inner(board, from)
                && is_inner(board, to)
        }
        _ => false,
    };
    Some(min_moves(dx, dy) + 2 * edges_force_a_detour as u64)
}

/// Between two rows or columns, every move goes 2 along and 1 across.
const fn zigzag(along: i64, across: i64) -> Option<u64> {
    if along % 4 == 2 * across { Some(along as u64 / 2) } else { None }
}

const fn is_corner(board: Rectangle, Square { x, y }: Square) -> bool {
    (x == 0 || x == board.width() - 1) && (y == 0 || y == board.height() - 1)
}

const fn is_inner(board: Rectangle, Square { x, y }: Square) -> bool {
    0 < x && x < board.width() - 1 && 0 < y && y < board.height() - 1
}
