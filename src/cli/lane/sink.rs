//! Hands the numbers of regular lines to the geometry, as queries or as walls.

use super::answers::Answers;
use super::template::Template;
use crate::cli::files::output::Output;
use crate::cli::input::{Dialect, Separator};
use crate::cli::notation::Numbering;
use crate::cli::show::answer::{Answerer, Style};
use anyhow::Result;
use knights_trip::geometry::{Geometry, Square};

/// What regular lines mean, and where their answers go.
pub struct Sink<'a, 'b> {
    pub dialect: Dialect,
    pub purpose: Purpose<'a>,
    pub output: &'a mut Output<'b>,
}

/// What to do with each line.
pub enum Purpose<'a> {
    Answer(&'a mut Answerer),
    /// The line is a row of a table with this separator. Copy it, and add its distance.
    Append(&'a mut Answerer, Separator),
    /// Make its square a wall.
    Block(&'a mut Geometry),
}

impl Sink<'_, '_> {
    /// Whether each answer is just the knight's distance from (0, 0), on the open board.
    pub(super) fn asks_as_the_judge(&self) -> bool {
        let counts_a_bare_knights_moves = match &self.purpose {
            Purpose::Answer(answerer) => {
                answerer.moves_a_bare_knight() && answerer.style() == Style::Count
            }
            Purpose::Append(answerer, _) => answerer.moves_a_bare_knight(),
            Purpose::Block(_) => false,
        };
        counts_a_bare_knights_moves
            && self.dialect.start == Some(Square::default())
            && self.dialect.board.is_none()
    }

    /// Takes each line's `numbers`, up to any that the careful reader has to refuse or answer.
    /// Returns how many lines.
    pub(super) fn take(&mut self, numbers: &mut [i64], template: &Template) -> Result<usize> {
        let (order, numbering) = (template.order, self.dialect.numbering);
        if numbering != Numbering::FromZero {
            numbers.iter_mut().for_each(|number| *number = numbering.read(*number));
        }
        match self.dialect.start {
            Some(start) => self.take_lines(numbers, order, |&[x, y]| (start, Square::new(x, y))),
            None => self.take_lines(numbers, order, |&[x1, y1, x2, y2]| {
                (Square::new(x1, y1), Square::new(x2, y2))
            }),
        }
    }

    fn take_lines<const SIZE: usize>(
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
        let (queries, Self { dialect, purpose, output }) = (lines.iter().map(ends), self);
        match purpose {
            Purpose::Answer(answerer) => {
                Answers { dialect, answerer, output }.write_in_full::<SIZE>(queries)
            }
            Purpose::Append(answerer, _) => {
                Ok(Answers { dialect, answerer, output }.write_counts(queries))
            }
            Purpose::Block(geometry) => {
                Ok(queries.take_while(|&(_, wall)| geometry.block(wall).is_ok()).count())
            }
        }
    }
}
