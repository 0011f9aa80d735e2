//! A piece, its board and its walls, and the distances there.

use super::anchor::Anchor;
use super::bare::Bare;
use super::memory;
use super::vector::Vector;
use super::walls::Walls;
use crate::geometry::{Error, Leaper, Rectangle, Square};
use alloc::boxed::Box;

#[derive(Clone, Debug)]
pub struct Terrain {
    pub leaper: Leaper,
    pub board: Option<Rectangle>,
    pub bare: Bare,
    pub walls: Option<Box<Walls>>,
    anchor: Anchor,
}

impl Terrain {
    pub fn new(leaper: Leaper, board: Option<Rectangle>, bare: Bare) -> Self {
        Self { leaper, board, bare, walls: None, anchor: Anchor::default() }
    }

    /// `square` must be on the board.
    #[inline]
    pub fn block(&mut self, square: Square) -> Result<(), Error> {
        match &mut self.walls {
            Some(walls) => walls.block(square)?,
            None => self.walls = Some(Box::new(Walls::new(self.leaper, self.board, square)?)),
        }
        Ok(())
    }

    /// Both corners must be on the board.
    pub fn expect_targets(&mut self, corner: Square, opposite: Square) {
        // A strip has no exits: one search serves all the targets on a side.
        if let Some(walls) = &mut self.walls
            && !matches!(self.bare, Bare::Strip(_))
        {
            walls.take_in(corner.into(), opposite.into());
        }
    }

    /// Makes the searches that questions cannot do without.
    pub fn reserve(&mut self) -> Result<(), Error> {
        let is_searched_whole = self.is_searched_whole();
        let strip = match &mut self.bare {
            Bare::Strip(strip) if !is_searched_whole => Some(strip),
            _ => None,
        };
        let for_strip = strip.as_ref().map_or(0, |strip| strip.bytes_to_reserve());
        let for_walls = self.walls.as_ref().map_or(0, |walls| walls.bytes_to_reserve());
        memory::check(for_strip + for_walls)?;
        if let Some(strip) = strip {
            strip.reserve();
        }
        if let Some(walls) = &mut self.walls {
            walls.reserve();
        }
        Ok(())
    }

    /// The distance between two squares of the board, if a maze's search has it at hand.
    #[inline(always)]
    pub fn look_up(&self, from: Square, to: Square) -> Option<u128> {
        self.walls.as_ref()?.maze.as_ref()?.look_up(from, to)
    }

    #[inline(always)]
    pub fn may_search(&self) -> bool {
        self.walls.is_some() || matches!(self.bare, Bare::Strip(_))
    }

    /// Whether it has walls, and their window is the whole board.
    pub fn is_searched_whole(&self) -> bool {
        self.walls.as_ref().is_some_and(|walls| walls.is_searched_whole())
    }

    /// The ends of a query, with the one to search from first.
    #[inline(always)]
    pub fn order(&mut self, from: Square, to: Square) -> (Square, Square) {
        if self.may_search() { self.anchor.order(from, to) } else { (from, to) }
    }

    /// The distance from a square of the board to anywhere. `None` if that is off the board. Any
    /// search begins at `from`.
    #[inline(always)]
    pub fn distance(&mut self, from: Square, to: Vector) -> Option<u128> {
        if self.board.is_some_and(|board| to.narrow().is_none_or(|to| !board.contains(to))) {
            return None;
        }
        match &mut self.walls {
            None => self.bare.distance(from.into(), to),
            Some(walls) => walls.distance(from, to, &mut self.bare),
        }
    }
}
