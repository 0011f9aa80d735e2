//! A board with edges, and the knight's distance on it.

use super::Square;
use knights_trip::knight_core::min_moves;
use std::fmt;

/// The squares from 0,0 to `width` - 1,`height` - 1. Both sides are positive.
#[derive(Clone, Copy, Debug)]
pub struct Rectangle {
    pub width: i64,
    pub height: i64,
}

impl Rectangle {
    pub fn contains(self, square: Square) -> bool {
        (0..self.width.into()).contains(&square.x) && (0..self.height.into()).contains(&square.y)
    }

    /// Whether there is a letter for each file.
    pub fn has_names(self) -> bool {
        self.width <= 26
    }

    /// The knight's fewest moves, in constant time. `None` if `to` is unreachable or off the board.
    ///
    /// The exceptions to the open board's distance were found by search, and are not proved. The
    /// tests compare them with BFS on every board to 20x20, and on strips to 80x8.
    pub fn knight_distance(self, from: Square, to: Square) -> Option<u64> {
        if !self.contains(to) {
            return None;
        }
        // Turn the board so that it is no higher than wide.
        let turn = |(x, y)| {
            if self.width < self.height { (y, x) } else { (x, y) }
        };
        let (width, height) = turn((self.width, self.height));
        let ends = [turn(from.narrow()?), turn(to.narrow()?)];
        let [(from_x, from_y), (to_x, to_y)] = ends;
        let (dx, dy) = ((to_x - from_x).abs(), (to_y - from_y).abs());
        let is_corner = |(x, y)| (x == 0 || x == width - 1) && (y == 0 || y == height - 1);

        let edges_force_a_detour = match (dx, dy) {
            (0, 0) => false,
            _ if height == 1 => return None,
            _ if height == 2 => return (dx % 4 == 2 * dy).then_some(dx as u64 / 2),
            _ if width == 3 && ends.contains(&(1, 1)) => return None,
            (1, 1) => ends.into_iter().any(is_corner),
            (2, 0) => height == 3 && from_y == 1,
            (0, 2) => width == 3 && from_x == 1,
            (3, 0) => width == 4 && ends.into_iter().all(is_corner),
            (0, 3) => height == 4 && ends.into_iter().all(is_corner),
            (1, 0) => (width, height) == (4, 3) && ends.contains(&(1, 1)) && ends.contains(&(2, 1)),
            _ => false,
        };
        Some(min_moves(dx, dy) + 2 * u64::from(edges_force_a_detour))
    }
}

impl fmt::Display for Rectangle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}
