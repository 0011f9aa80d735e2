//! Notices when queries stop ending with their lines. One missing number shifts every later pair,
//! and nothing else would show it.

use super::text::Line;
use std::mem;

/// The line to name for an unfinished query, and what is probably wrong with it.
#[derive(Clone, Copy, Debug)]
pub struct Blame {
    pub line: u64,
    pub guess: Option<Guess>,
}

#[derive(Clone, Copy, Debug)]
pub enum Guess {
    Count,
    MissingNumber,
}

/// What the pieces of the line in hand have held so far.
#[derive(Debug, Default)]
struct ThisLine {
    coordinates: usize,
    has_tab: bool,
}

/// The query in hand.
#[derive(Debug, Default)]
struct OpenQuery {
    first_line: u64,
    /// How many of its coordinates stood on earlier lines.
    carried: usize,
    /// Whether those lines hold another number or a tab.
    is_crowded: bool,
}

/// The lines since a query last ended with its line.
#[derive(Clone, Copy, Debug, Default)]
struct Run {
    first_line: u64,
    /// Whether that line holds only the input's first number.
    may_start_with_count: bool,
}

#[derive(Debug, Default)]
pub struct Drift {
    /// Coordinates to a query.
    size: usize,
    line: ThisLine,
    query: OpenQuery,
    /// `None` before the first number.
    run: Option<Run>,
}

impl Drift {
    pub fn new(size: usize) -> Self {
        Self { size, ..Self::default() }
    }

    /// Notes a line, or a piece of one, from which so many `coordinates` were paired. If that
    /// finished a query which a line break splits suspiciously, returns the query's first line.
    #[inline(always)]
    pub fn follow(
        &mut self,
        line: &Line,
        coordinates: usize,
        has_more_pieces: bool,
    ) -> Option<u64> {
        self.line.coordinates += coordinates;
        // A tab cannot matter on a line that is exactly one query.
        let is_in_step =
            self.query.carried == 0 && self.line.coordinates == self.size && !has_more_pieces;
        self.line.has_tab |= !is_in_step && line.text.contains(&b'\t');
        if has_more_pieces { None } else { self.end_line(line.number) }
    }

    /// One number to a line is not suspicious.
    fn end_line(&mut self, number: u64) -> Option<u64> {
        let ThisLine { coordinates, has_tab } = mem::take(&mut self.line);
        if coordinates == 0 {
            return None;
        }
        let query = &mut self.query;
        let (was_mid_query, reach) = (query.carried > 0, query.carried + coordinates);
        let (finishes, is_crowded) = (reach >= self.size, reach > self.size || has_tab);
        let is_suspicious = was_mid_query && finishes && (query.is_crowded || is_crowded);
        let split_line = is_suspicious.then_some(query.first_line);
        if !was_mid_query {
            let may_start_with_count = coordinates == 1 && self.run.is_none();
            self.run = Some(Run { first_line: number, may_start_with_count });
        }
        if !was_mid_query || finishes {
            *query = OpenQuery { first_line: number, ..OpenQuery::default() };
        }
        query.is_crowded |= is_crowded;
        // The usual line is spared a division.
        query.carried = if reach == self.size { 0 } else { reach % self.size };
        split_line
    }

    pub fn blame(&self) -> Blame {
        let Run { first_line, may_start_with_count } = self.run.unwrap_or_default();
        let guess = if may_start_with_count {
            Some(Guess::Count)
        } else {
            (first_line != self.query.first_line).then_some(Guess::MissingNumber)
        };
        Blame { line: first_line, guess }
    }
}
