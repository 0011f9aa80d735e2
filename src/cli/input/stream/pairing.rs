//! Groups tokens into queries.

use super::token::Value;
use crate::cli::input::dialect::{Coordinates, Dialect, Query};
use knights_trip::geometry::Square;

#[derive(Debug, Default)]
pub struct Pairing {
    /// The coordinates of the query in hand, of which the first `filled` have come.
    coordinates: Coordinates,
    filled: usize,
    /// That query's first square, once it has one.
    first: Square,
    last_was_name: bool,
}

impl Pairing {
    #[inline(always)]
    pub fn is_mid_query(&self) -> bool {
        self.filled > 0
    }

    pub fn is_mid_square(&self) -> bool {
        self.filled % 2 == 1
    }

    /// Takes the next token, and returns the query that it completes. A chess name must not come in
    /// the middle of a square. The error is a message.
    #[inline(always)]
    pub fn push(&mut self, value: Value, dialect: &Dialect) -> Result<Option<Query>, String> {
        match value {
            Value::Number(value) => self.append(value),
            Value::Name { .. } if self.is_mid_square() => return Err(self.unfinished(dialect)),
            Value::Name { file, rank } => {
                for coordinate in [file.into(), rank] {
                    self.append(dialect.numbering.show(coordinate.into()) as i64);
                }
            }
        }
        self.last_was_name = matches!(value, Value::Name { .. });
        if self.is_mid_square() {
            return Ok(None);
        }
        let (x, y) = (self.coordinates[self.filled - 2], self.coordinates[self.filled - 1]);
        let target = dialect.square(x, y, self.last_was_name)?;
        if self.filled < dialect.size() {
            self.first = target;
            return Ok(None);
        }
        self.filled = 0;
        let start = dialect.start.unwrap_or(self.first);
        Ok(Some(Query { start, target, is_named: self.last_was_name }))
    }

    /// Says that the query in hand is unfinished.
    #[cold]
    pub fn unfinished(&self, dialect: &Dialect) -> String {
        let left_over = match self.coordinates[..self.filled] {
            [x, y] if self.last_was_name => dialect.name(x, y),
            ref numbers => numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" "),
        };
        format!("unfinished {}: '{left_over}' is left over", dialect.noun())
    }

    #[inline(always)]
    fn append(&mut self, coordinate: i64) {
        self.coordinates[self.filled] = coordinate;
        self.filled += 1;
    }
}
