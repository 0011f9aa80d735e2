//! A query, and the options that say how one is written.

use crate::cli::notation::{Numbering, has_names};
use knights_trip::geometry::{Rectangle, Square};

/// One question: how to get from `start` to `target`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query {
    pub start: Square,
    pub target: Square,
    /// Whether the target was written as a chess name.
    pub is_named: bool,
    /// Whether it is a row that has been copied.
    pub is_copied: bool,
}

/// Where the coordinates stand on a line that is one query.
#[derive(Clone, Debug)]
pub struct Layout {
    /// The table's, if the line is a row. A space stands for any run of spaces and tabs.
    pub separator: Option<u8>,
    /// How many cells the line has, with any row name.
    pub width: usize,
    /// The position of each coordinate's cell, in the query's order.
    pub columns: Vec<usize>,
}

/// The options that change what input means.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    /// Where every query starts, or `None` if each gives its own start.
    pub start: Option<Square>,
    pub board: Option<Rectangle>,
    pub numbering: Numbering,
    /// Whether a table's header and rows are passed on as text too.
    pub copies_tables: bool,
    /// Whether the squares are those of `--avoid`, which changes only the messages.
    pub lists_walls: bool,
}

impl Dialect {
    pub const JUDGE: Self = Self {
        start: Some(Square::new(0, 0)),
        board: None,
        numbering: Numbering::FromZero,
        copies_tables: false,
        lists_walls: false,
    };
    pub const BETWEEN: Self = Self { start: None, ..Self::JUDGE };

    /// The most coordinates that a query has.
    pub const LARGEST_SIZE: usize = 4;

    /// The coordinates of a query, as a table's header names them.
    pub fn columns(&self) -> &'static [&'static str] {
        if self.start.is_some() { &["x", "y"] } else { &["x1", "y1", "x2", "y2"] }
    }

    /// How many coordinates a query has.
    pub fn size(&self) -> usize {
        self.columns().len()
    }

    /// What messages call a query.
    pub fn noun(&self) -> &'static str {
        if self.start.is_some() { "square" } else { "query" }
    }

    #[inline]
    pub fn is_off_board(&self, square: Square) -> bool {
        self.board.is_some_and(|board| !board.contains(square))
    }

    pub fn has_names(&self) -> bool {
        self.board.is_some_and(has_names)
    }
}
