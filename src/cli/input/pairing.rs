//! Groups tokens into queries, across lines.

use super::query::{Dialect, Query};
use super::syntax::Token;
use crate::cli::notation::{self, Numbering};
use knights_trip::geometry::{Rectangle, Square};

/// Why tokens make no query.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// Something that starts a square or a query stands in the middle of one.
    Unfinished,
    /// The square just completed.
    OffBoard,
}

#[derive(Debug)]
pub struct Pairing {
    dialect: Dialect,
    /// The first `filled` are the query in hand, in the user's numbering.
    coordinates: [i64; Dialect::LARGEST_SIZE],
    filled: usize,
    last_was_name: bool,
}

impl Pairing {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, coordinates: [0; Dialect::LARGEST_SIZE], filled: 0, last_was_name: false }
    }

    pub fn is_mid_query(&self) -> bool {
        self.filled > 0
    }

    /// Checks that a punctuated line of so many `coordinates` can stand here: where a query starts
    /// or, as an operand with one square, where a square does.
    pub fn admit_group(&self, coordinates: usize) -> Result<(), Fault> {
        let fits =
            !self.is_mid_query() || coordinates == 0 || self.filled.is_multiple_of(coordinates);
        if fits { Ok(()) } else { Err(Fault::Unfinished) }
    }

    /// Takes the next token, and returns the query that it completes.
    #[inline(always)]
    pub fn push(&mut self, token: Token) -> Result<Option<Query>, Fault> {
        match token {
            Token::Number(value) => self.append(value),
            Token::Name { .. } if self.is_mid_square() => return Err(Fault::Unfinished),
            Token::Name { file, rank } => {
                for coordinate in [file.into(), rank] {
                    self.append(self.dialect.numbering.show(coordinate.into()) as i64);
                }
            }
        }
        self.last_was_name = token.is_name();
        if self.is_mid_square() {
            return Ok(None);
        }
        let target = self.square_at(self.filled - 2);
        if self.dialect.is_off_board(target) {
            return Err(Fault::OffBoard);
        }
        if self.filled < self.dialect.size() {
            return Ok(None);
        }
        self.filled = 0;
        let start = self.dialect.start.unwrap_or(self.square_at(0));
        Ok(Some(Query { start, target, is_named: self.last_was_name, is_copied: false }))
    }

    /// The square that was completed last, as it was written.
    pub fn last_square(&self) -> String {
        let position = self.filled - 2;
        match self.last_was_name {
            true => notation::name(self.square_at(position)),
            false => self.written_at(position).to_string(),
        }
    }

    /// Whether that square is off the board only by one, at the far edges.
    pub fn may_count_from_one(&self) -> bool {
        let Square { x, y } = self.written_at(self.filled - 2);
        let fits = |board: Rectangle| {
            (0..=board.width()).contains(&x) && (0..=board.height()).contains(&y)
        };
        self.dialect.numbering == Numbering::FromZero
            && !self.last_was_name
            && self.dialect.board.is_some_and(fits)
    }

    /// The query in hand, as it was written.
    pub fn left_over(&self) -> String {
        if self.last_was_name {
            return self.last_square();
        }
        self.coordinates[..self.filled].iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
    }

    fn append(&mut self, coordinate: i64) {
        self.coordinates[self.filled] = coordinate;
        self.filled += 1;
    }

    fn is_mid_square(&self) -> bool {
        self.filled % 2 == 1
    }

    fn square_at(&self, position: usize) -> Square {
        let (Square { x, y }, numbering) = (self.written_at(position), self.dialect.numbering);
        Square::new(numbering.read(x), numbering.read(y))
    }

    fn written_at(&self, position: usize) -> Square {
        Square::new(self.coordinates[position], self.coordinates[position + 1])
    }
}
