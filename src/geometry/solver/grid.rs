//! Numbers the squares of a board, so that a move is one addition and needs no check of the edges.
//!
//! The squares are numbered line by line, and after each line comes a *border* as long as a leap.
//! A move over the end of a line lands in a border, and one over the first or last line on a number
//! out of range. The knight on 4x3:
//!
//! ```text
//! 12 13 14 15  #  #
//!  6  7  8  9  #  #
//!  0  1  2  3  #  #
//! ```

use crate::geometry::{Leaper, Rectangle, Square};

/// A square's number. A border is shorter than its line, so there are under twice as many numbers
/// as squares. A step below 0 wraps, to far more than that.
pub type Index = u32;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// What one more in x, and one more in y, add to an index.
    strides: [i64; 2],
    /// How many squares a line has, and how many numbers with its border.
    line: usize,
    period: usize,
    /// Whether a border is over a third as long as its line.
    has_long_borders: bool,
    /// How many numbers there are.
    pub size: usize,
    /// What each move adds to an index, modulo 2^32. It is 0 for one that never fits the board.
    pub steps: [Index; 8],
}

impl Grid {
    /// `board` must be small enough to search.
    pub fn new(leaper: Leaper, board: Rectangle) -> Self {
        let (width, height) = (board.width(), board.height());
        let fits = |leap: Square| leap.x.abs() < width && leap.y.abs() < height;
        let leaps =
            leaper.eight_leaps().map(|leap| if fits(leap) { leap } else { Square::default() });
        let longest = |part: fn(&Square) -> i64| leaps.iter().map(part).max().unwrap_or(0);
        let (across, up) = (longest(|leap| leap.x), longest(|leap| leap.y));
        // A map is read row by row, so lines are rows, unless their borders would waste memory.
        let (line, period, lines, strides) = match width < height.min(16 * across) {
            true => (height, height + up, width, [height + up, 1]),
            false => (width, width + across, height, [1, width + across]),
        };
        let [line, period, size] = [line, period, period * lines].map(|count| count as usize);
        let has_long_borders = period - line > line / 3;
        let grid = Self { strides, line, period, has_long_borders, size, steps: [0; 8] };
        Self { steps: leaps.map(|leap| grid.index(leap)), ..grid }
    }

    #[inline(always)]
    pub fn index(&self, Square { x, y }: Square) -> Index {
        (x * self.strides[0] + y * self.strides[1]) as Index
    }

    /// Where a table keeps its entry for a square's `index`. To leave the borders out takes a
    /// division, which pays only if they are long.
    #[inline(always)]
    pub fn slot(&self, index: usize) -> usize {
        match self.has_long_borders {
            true => index / self.period * self.line + index % self.period,
            false => index,
        }
    }

    /// How many [slots](Self::slot) such a table has.
    pub fn slots(&self) -> usize {
        self.slot(self.size)
    }

    /// The numbers that belong to no square.
    pub fn borders(&self) -> impl Iterator<Item = usize> {
        (0..self.size).step_by(self.period).flat_map(|first| first + self.line..first + self.period)
    }
}
