//! A query, and the options that say how one is written.

use crate::cli::notation::{self, Numbering, has_names};
use knights_trip::geometry::{Rectangle, Square};

/// One question: how to get from `start` to `target`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query {
    pub start: Square,
    pub target: Square,
    /// Whether the target was written as a chess name.
    pub is_named: bool,
}

/// A query's numbers as they were written. Under one start, only the first two count.
pub type Coordinates = [i64; Dialect::LARGEST_SIZE];

/// What the squares of an input are for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Distances,
    /// Distances that are printed beside their rows. Only here may a row leave out its query.
    Appended,
    Routes,
    /// The list of `--avoid`, which may turn out to be a drawn maze.
    Walls,
}

/// The options that change what input means.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    /// Where every query starts, or `None` if each gives its own start.
    pub start: Option<Square>,
    pub board: Option<Rectangle>,
    pub numbering: Numbering,
    pub goal: Goal,
}

impl Dialect {
    pub const JUDGE: Self = Self {
        start: Some(Square::new(0, 0)),
        board: None,
        numbering: Numbering::FromZero,
        goal: Goal::Distances,
    };
    pub const BETWEEN: Self = Self { start: None, ..Self::JUDGE };

    /// The most coordinates that a query has.
    pub const LARGEST_SIZE: usize = 4;

    /// The coordinates of a query, as a table's header names them.
    #[inline(always)]
    pub fn columns(&self) -> &'static [&'static str] {
        if self.start.is_some() { &["x", "y"] } else { &["x1", "y1", "x2", "y2"] }
    }

    /// How many coordinates a query has.
    #[inline(always)]
    pub fn size(&self) -> usize {
        self.columns().len()
    }

    /// What messages call a query.
    pub fn noun(&self) -> &'static str {
        if self.start.is_some() { "square" } else { "query" }
    }

    pub fn has_names(&self) -> bool {
        self.board.is_some_and(has_names)
    }

    #[inline(always)]
    pub fn is_off_board(&self, square: Square) -> bool {
        self.board.is_some_and(|board| !board.contains(square))
    }

    /// The query that is written so, or a message that it is off the board.
    #[inline(always)]
    pub(super) fn query(&self, [x1, y1, x2, y2]: Coordinates) -> Result<Query, String> {
        let first = self.square(x1, y1, false)?;
        let (start, target) = match self.start {
            Some(start) => (start, first),
            None => (first, self.square(x2, y2, false)?),
        };
        Ok(Query { start, target, is_named: false })
    }

    /// The square that is written `x`,`y`, or a message that it is off the board.
    #[inline(always)]
    pub(super) fn square(&self, x: i64, y: i64, is_named: bool) -> Result<Square, String> {
        let square = Square::new(self.numbering.read(x), self.numbering.read(y));
        match self.board {
            Some(board) if !board.contains(square) => Err(self.off_board(x, y, is_named, board)),
            _ => Ok(square),
        }
    }

    #[cold]
    fn off_board(&self, x: i64, y: i64, is_named: bool, board: Rectangle) -> String {
        let is_just_past = (0..=board.width()).contains(&x) && (0..=board.height()).contains(&y);
        let hint = match is_just_past && !is_named && self.numbering == Numbering::FromZero {
            true => "; if squares are numbered from 1, use --one-based",
            false => "",
        };
        let square = match is_named {
            true => self.name(x, y),
            false => format!("{x},{y}"),
        };
        format!("'{square}' is off the {board} board{hint}")
    }

    /// The chess name of the square that is written `x`,`y`.
    pub(super) fn name(&self, x: i64, y: i64) -> String {
        notation::name(Square::new(self.numbering.read(x), self.numbering.read(y)))
    }
}
