//! Any leaper's distance on a rectangle, by breadth-first search: no formula is known to us.

use super::{Leaper, Rectangle, Square};
use std::collections::VecDeque;

/// The most squares to search. Their table takes 4 MiB.
pub const SEARCH_LIMIT: usize = 1 << 20;

const UNREACHED: u32 = u32::MAX;

pub struct Search {
    leaper: Leaper,
    board: Rectangle,
    /// The last search: where it began, and the distance to each square, row by row.
    origin: Option<Square>,
    table: Vec<u32>,
}

impl Search {
    /// `None` if the board is too large.
    pub fn new(leaper: Leaper, board: Rectangle) -> Option<Self> {
        let area = usize::try_from(board.width.checked_mul(board.height)?).ok()?;
        (area <= SEARCH_LIMIT).then(|| Self { leaper, board, origin: None, table: vec![0; area] })
    }

    pub fn distance(&mut self, from: Square, to: Square) -> Option<u32> {
        // Moves can be reversed, so a table from either end serves.
        let (from, to) = if self.origin == Some(to) { (to, from) } else { (from, to) };
        let index = self.index(to.narrow()?)?;
        if self.origin != Some(from) {
            self.search(from);
        }
        Some(self.table[index]).filter(|&moves| moves != UNREACHED)
    }

    fn search(&mut self, origin: Square) {
        self.origin = Some(origin);
        self.table.fill(UNREACHED);
        let leaps: Vec<_> = self.leaper.moves().into_iter().filter_map(Square::narrow).collect();
        let mut queue = VecDeque::new();
        if let Some(start) = origin.narrow() {
            self.visit(start, 0, &mut queue);
        }
        while let Some((x, y, moves)) = queue.pop_front() {
            for (dx, dy) in &leaps {
                self.visit((i64::from(x) + dx, i64::from(y) + dy), moves + 1, &mut queue);
            }
        }
    }

    fn visit(&mut self, (x, y): (i64, i64), moves: u32, queue: &mut VecDeque<(u32, u32, u32)>) {
        if let Some(index) = self.index((x, y))
            && self.table[index] == UNREACHED
        {
            self.table[index] = moves;
            queue.push_back((x as u32, y as u32, moves));
        }
    }

    fn index(&self, (x, y): (i64, i64)) -> Option<usize> {
        self.board.contains(Square::new(x, y)).then(|| (y * self.board.width + x) as usize)
    }
}
