//! The one breadth-first search of the tests.

use super::Point;
use std::collections::VecDeque;

pub const KNIGHT: Point = (1, 2);

/// The eight moves of an (a, b)-leaper.
pub fn leaps((a, b): Point) -> [Point; 8] {
    [(a, b), (a, -b), (-a, b), (-a, -b), (b, a), (b, -a), (-b, a), (-b, -a)]
}

/// Distances by breadth-first search. Shares no code with what it checks.
pub struct Bfs {
    low: Point,
    high: Point,
    moves: Vec<Option<u32>>,
}

impl Bfs {
    pub fn on_board(leaper: Point, board: Point, start: Point) -> Self {
        Self::avoiding(leaper, board, start, &[])
    }

    pub fn avoiding(
        leaper: Point,
        (width, height): Point,
        start: Point,
        blocked: &[Point],
    ) -> Self {
        Self::within(leaper, (0, 0), (width - 1, height - 1), start, blocked)
    }

    /// True distances from the origin out to `radius`. By the Steinitz lemma a
    /// route's moves can be ordered to stay within four leaps of the straight line.
    pub fn open(leaper: Point, radius: i64) -> Self {
        let edge = radius + 4 * leaper.0.max(leaper.1);
        Self::within(leaper, (-edge, -edge), (edge, edge), (0, 0), &[])
    }

    pub fn to(&self, square: Point) -> Option<u32> {
        self.moves[self.index(square).expect("a square within the search")]
    }

    /// On the squares from `low` to `high`.
    pub fn within(leaper: Point, low: Point, high: Point, start: Point, blocked: &[Point]) -> Self {
        let area = (high.0 - low.0 + 1) * (high.1 - low.1 + 1);
        let mut bfs = Self { low, high, moves: vec![None; area as usize] };
        let mut is_free = vec![true; area as usize];
        blocked.iter().filter_map(|&wall| bfs.index(wall)).for_each(|index| is_free[index] = false);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some(((x, y), moves)) = queue.pop_front() {
            if let Some(index) = bfs.index((x, y)).filter(|&index| is_free[index]) {
                is_free[index] = false;
                bfs.moves[index] = Some(moves);
                queue.extend(leaps(leaper).map(|(dx, dy)| ((x + dx, y + dy), moves + 1)));
            }
        }
        bfs
    }

    fn index(&self, (x, y): Point) -> Option<usize> {
        let (low, high) = (self.low, self.high);
        ((low.0..=high.0).contains(&x) && (low.1..=high.1).contains(&y))
            .then(|| ((y - low.1) * (high.0 - low.0 + 1) + x - low.0) as usize)
    }
}
