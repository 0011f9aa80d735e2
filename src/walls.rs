//! The squares that `--avoid` blocks.

use crate::answer::Answerer;
use crate::filter::Consumer;
use crate::input::Query;
use crate::output::Output;
use anyhow::Result;
use knights_trip::geometry::{Error, Geometry, Leaper, Rectangle, Square};

#[derive(Debug)]
pub struct Walls {
    board: Rectangle,
    /// Row by row, so that memory does not grow with the list.
    is_blocked: Vec<bool>,
}

impl Walls {
    /// With no square blocked yet.
    pub fn new(board: Rectangle) -> Result<Self, Error> {
        // The library knows which boards are too large.
        Geometry::avoiding(Leaper::KNIGHT, board, [])?;
        Ok(Self { board, is_blocked: vec![false; (board.width() * board.height()) as usize] })
    }

    /// `square` must be on the board.
    pub fn block(&mut self, square: Square) {
        let index = self.index(square);
        self.is_blocked[index] = true;
    }

    /// `square` must be on the board.
    pub fn is_blocked(&self, square: Square) -> bool {
        self.is_blocked[self.index(square)]
    }

    pub fn geometry(&self, leaper: Leaper) -> Result<Geometry, Error> {
        let row = |y| (0..self.board.width()).map(move |x| Square::new(x, y));
        let squares = (0..self.board.height()).flat_map(row);
        Geometry::avoiding(leaper, self.board, squares.filter(|&square| self.is_blocked(square)))
    }

    fn index(&self, Square { x, y }: Square) -> usize {
        (y * self.board.width() + x) as usize
    }
}

impl Consumer for Walls {
    fn take(&mut self, query: Query, _: &mut Output) -> Result<()> {
        self.block(query.target);
        Ok(())
    }

    fn answerer(&mut self) -> Option<&mut Answerer> {
        None
    }
}
