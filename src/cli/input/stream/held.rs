//! Queries that wait for `END`, since the first is split across lines in a doubtful way.

use crate::cli::input::dialect::{Dialect, Query};
use crate::cli::notation::Notation;
use knights_trip::geometry::Square;

/// 2 to this power squares may wait, at 17 bytes each.
pub const LIMIT_BITS: u32 = 24;

/// Why no more queries can wait.
#[derive(Clone, Copy, Debug)]
pub enum Full {
    AtLimit,
    OutOfMemory,
}

#[derive(Debug, Default)]
pub struct Held {
    /// Where the first query starts.
    pub line: u64,
    /// One square for each query, or two if each has its own start.
    squares: Vec<Square>,
    are_named: Vec<bool>,
}

impl Held {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.squares.is_empty()
    }

    /// Adds a query that starts on `line`. The first always fits.
    #[inline(always)]
    pub fn push(&mut self, query: Query, line: u64, dialect: &Dialect) -> Result<(), Full> {
        if self.is_empty() {
            self.line = line;
        } else {
            self.make_room(dialect)?;
        }
        self.squares.extend(dialect.start.is_none().then_some(query.start));
        self.squares.push(query.target);
        self.are_named.push(query.is_named);
        Ok(())
    }

    /// Takes the memory for one more query.
    #[inline(never)]
    fn make_room(&mut self, dialect: &Dialect) -> Result<(), Full> {
        if self.squares.len() >= 1 << LIMIT_BITS {
            return Err(Full::AtLimit);
        }
        let reserved = self.squares.try_reserve(dialect.size() / 2);
        reserved.and(self.are_named.try_reserve(1)).or(Err(Full::OutOfMemory))
    }

    #[inline(always)]
    pub fn queries(&self, dialect: &Dialect) -> impl Iterator<Item = Query> {
        self.are_named.iter().enumerate().map(|(n, &is_named)| match dialect.start {
            Some(start) => Query { start, target: self.squares[n], is_named },
            None => Query { start: self.squares[2 * n], target: self.squares[2 * n + 1], is_named },
        })
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.squares.clear();
        self.are_named.clear();
    }

    /// Says that the first query is split.
    pub fn describe_split(&self, dialect: &Dialect) -> String {
        let notation = Notation { numbering: dialect.numbering, is_named: self.are_named[0] };
        let squares = self.squares[..dialect.size() / 2].iter();
        let squares: Vec<_> = squares.map(|&square| notation.square(square)).collect();
        format!("a line break splits the {} '{}'", dialect.noun(), squares.join(" "))
    }
}
