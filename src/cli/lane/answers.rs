//! Writes the answers of regular lines.

use super::digits;
use crate::cli::files::output::Output;
use crate::cli::input::{Dialect, Query};
use crate::cli::show::answer::{Answerer, Style};
use anyhow::Result;
use knights_trip::geometry::Square;
use knights_trip::min_moves;

pub struct Answers<'a, 'b> {
    pub dialect: &'a Dialect,
    pub answerer: &'a mut Answerer,
    pub output: &'a mut Output<'b>,
}

impl Answers<'_, '_> {
    /// Answers `queries` in the answerer's style, up to any that is off the board. Returns how
    /// many.
    #[inline(always)]
    pub fn write_in_full<const SIZE: usize>(
        &mut self,
        queries: impl Iterator<Item = (Square, Square)> + Clone,
    ) -> Result<usize> {
        let first = self.dialect.numbering as i64;
        let mut answered = match self.answerer.style() {
            Style::Count => self.write_counts(queries.clone()),
            Style::Appended if SIZE == 2 => self
                .count_moves(queries.clone(), |_, to, moves| [to.x + first, to.y + first, moves]),
            Style::Appended => self.count_moves(queries.clone(), |from, to, moves| {
                [from.x + first, from.y + first, to.x + first, to.y + first, moves]
            }),
            Style::Route | Style::Runs => 0,
        };
        for (start, target) in queries.skip(answered) {
            if self.dialect.is_off_board(start) || self.dialect.is_off_board(target) {
                break;
            }
            self.answerer.write(Query { start, target, is_named: false }, self.output)?;
            answered += 1;
        }
        Ok(answered)
    }

    /// Writes just the distances, up to any query that needs more. Returns how many. It never
    /// flushes.
    pub fn write_counts(&mut self, queries: impl Iterator<Item = (Square, Square)>) -> usize {
        self.count_moves(queries, |_, _, moves| [moves])
    }

    /// Where an answer is just a `line` of numbers, loops with nothing else in them are faster.
    /// Returns how many `queries` they answered, before any that needs more.
    fn count_moves<const VALUES: usize>(
        &mut self,
        queries: impl Iterator<Item = (Square, Square)>,
        line: impl Fn(Square, Square, i64) -> [i64; VALUES],
    ) -> usize {
        let (output, is_bare_knight) = (self.output.buffer(), self.answerer.moves_a_bare_knight());
        let geometry = self.answerer.geometry();
        match geometry.board() {
            Some(board) if is_bare_knight => write(
                queries,
                |from, to| printed(board.knight_distance(from, to).ok()?),
                line,
                output,
            ),
            None if is_bare_knight => {
                let moves = |from: Square, to: Square| {
                    printed(Some(min_moves(to.x.checked_sub(from.x)?, to.y.checked_sub(from.y)?)))
                };
                write(queries, moves, line, output)
            }
            _ => {
                write(queries, |from, to| printed(geometry.distance(from, to).ok()?), line, output)
            }
        }
    }
}

/// Writes the `line` of each query and its `moves`, up to any that has none. Returns how many.
#[inline(always)]
fn write<const VALUES: usize>(
    queries: impl Iterator<Item = (Square, Square)>,
    mut moves: impl FnMut(Square, Square) -> Option<i64>,
    line: impl Fn(Square, Square, i64) -> [i64; VALUES],
    output: &mut Vec<u8>,
) -> usize {
    digits::write_lines(queries.map(|(from, to)| Some(line(from, to, moves(from, to)?))), output)
}

/// The number that is printed for `moves`, if it fits.
#[inline(always)]
fn printed(moves: Option<impl TryInto<i64>>) -> Option<i64> {
    moves.map_or(Some(-1), |moves| moves.try_into().ok())
}
