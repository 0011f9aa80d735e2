//! Hands the numbers of regular lines to the geometry, as queries.

use super::digits;
use super::template::Template;
use crate::cli::files::output::Output;
use crate::cli::input::{Dialect, Query, Separator};
use crate::cli::notation::Numbering;
use crate::cli::show::answer::{Answerer, Style};
use anyhow::Result;
use knights_trip::geometry::Square;
use knights_trip::min_moves;

/// What regular lines mean, and where their answers go.
pub struct Sink<'a, 'b> {
    pub dialect: Dialect,
    pub answerer: &'a mut Answerer,
    /// If the lines are rows that are copied, their table's.
    pub separator: Option<Separator>,
    pub output: &'a mut Output<'b>,
}

impl Sink<'_, '_> {
    /// Whether each answer is just the knight's distance from (0, 0), on the open board.
    pub(super) fn asks_as_the_judge(&self) -> bool {
        self.dialect.start == Some(Square::default())
            && self.dialect.board.is_none()
            && self.answerer.moves_a_bare_knight()
            && self.style() == Style::Count
    }

    /// A row that is copied gets just its count.
    fn style(&self) -> Style {
        if self.separator.is_some() { Style::Count } else { self.answerer.style() }
    }

    /// Answers each line's `numbers`, up to any that are off the board. Returns how many lines.
    pub(super) fn answer(&mut self, numbers: &mut [i64], template: &Template) -> Result<usize> {
        let (order, numbering) = (template.order, self.dialect.numbering);
        if numbering != Numbering::FromZero {
            numbers.iter_mut().for_each(|number| *number = numbering.read(*number));
        }
        match self.dialect.start {
            Some(start) => self.answer_lines(numbers, order, |&[x, y]| (start, Square::new(x, y))),
            None => self.answer_lines(numbers, order, |&[x1, y1, x2, y2]| {
                (Square::new(x1, y1), Square::new(x2, y2))
            }),
        }
    }

    fn answer_lines<const SIZE: usize>(
        &mut self,
        numbers: &mut [i64],
        order: [usize; Dialect::LARGEST_SIZE],
        ends: impl Fn(&[i64; SIZE]) -> (Square, Square) + Copy,
    ) -> Result<usize> {
        let lines = numbers.as_chunks_mut().0;
        if !order.is_sorted() {
            for line in lines.iter_mut() {
                *line = std::array::from_fn(|coordinate| line[order[coordinate]]);
            }
        }
        let queries = lines.iter().map(ends);
        let first = self.dialect.numbering as i64;
        let counted = match self.style() {
            Style::Count => self.count_moves(queries.clone(), |_, _, moves| [moves]),
            Style::Appended if SIZE == 2 => self
                .count_moves(queries.clone(), |_, to, moves| [to.x + first, to.y + first, moves]),
            Style::Appended => self.count_moves(queries.clone(), |from, to, moves| {
                [from.x + first, from.y + first, to.x + first, to.y + first, moves]
            }),
            Style::Route | Style::Runs => 0,
        };
        for (line, (start, target)) in queries.enumerate().skip(counted) {
            let is_off_board =
                self.dialect.is_off_board(start) || self.dialect.is_off_board(target);
            // The answerer might flush an answer that still lacks its row.
            if is_off_board || self.separator.is_some() {
                return Ok(line);
            }
            self.answerer.write(Query { start, target, is_named: false }, self.output)?;
        }
        Ok(lines.len())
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
