//! The distance on a *bare* board, one with no walls. Picks the method.
//!
//! The open board is a [`lattice`](super::lattice) problem. On a rectangle the knight has a
//! formula. Any other piece differs from the open board only in the [`corners`](super::corners) if
//! the rectangle is wide. If not, it is cut down as a [`strip`](super::strip), for a search.

use super::corners::Corners;
use super::lattice::Lattice;
use super::strip::Strip;
use super::vector::Vector;
use crate::geometry::{Error, Leaper, Rectangle, Square, knight};
use crate::knight_core::min_moves;
use alloc::boxed::Box;

#[derive(Clone, Debug)]
pub enum Bare {
    /// The lattice serves where a difference passes `i64`.
    OpenKnight(Lattice),
    Open(Lattice),
    KnightOn(Rectangle),
    Corners(Corners),
    Strip(Box<Strip>),
}

impl Bare {
    pub fn open(leaper: Leaper) -> Self {
        let lattice = Lattice::new(leaper);
        if leaper == Leaper::KNIGHT { Self::OpenKnight(lattice) } else { Self::Open(lattice) }
    }

    pub fn bounded(leaper: Leaper, board: Rectangle) -> Result<Self, Error> {
        Ok(if leaper == Leaper::KNIGHT {
            Self::KnightOn(board)
        } else if let Some(corners) = Corners::new(leaper, board) {
            Self::Corners(corners)
        } else {
            Self::Strip(Box::new(Strip::new(leaper, board).ok_or(Error::BoardTooLarge)?))
        })
    }

    /// Both places must be on the board. Any search begins at `from`.
    #[inline(always)]
    pub fn distance(&mut self, from: Vector, to: Vector) -> Option<u128> {
        let difference = to - from;
        match (self, difference.narrow()) {
            (Self::OpenKnight(_), Some(Square { x, y })) => Some(min_moves(x, y).into()),
            (Self::Open(lattice), Some(difference)) => lattice.distance(difference),
            (Self::OpenKnight(lattice) | Self::Open(lattice), None) => {
                lattice.wide_distance(difference)
            }
            (Self::KnightOn(board), _) => {
                knight::distance(*board, from.narrow()?, to.narrow()?).map(u128::from)
            }
            (Self::Corners(corners), _) => corners.distance(from.narrow()?, to.narrow()?),
            (Self::Strip(strip), _) => strip.distance(from.narrow()?, to.narrow()?),
        }
    }
}
