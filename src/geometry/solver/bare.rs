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
        match self {
            Self::OpenKnight(lattice) => match (to - from).narrow() {
                Some(Square { x, y }) => Some(min_moves(x, y).into()),
                None => lattice.wide_distance(to - from),
            },
            Self::Open(lattice) => match (to - from).narrow() {
                Some(difference) => lattice.distance(difference),
                None => lattice.wide_distance(to - from),
            },
            Self::KnightOn(board) => {
                knight::distance(*board, from.narrow()?, to.narrow()?).map(u128::from)
            }
            Self::Corners(corners) => corners.distance(from.narrow()?, to.narrow()?),
            Self::Strip(strip) => strip.distance(from.narrow()?, to.narrow()?),
        }
    }
}
