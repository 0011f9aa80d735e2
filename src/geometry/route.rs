//! A shortest route for any piece and board, found from distances alone.

use super::{Geometry, Square};

/// One move, repeated.
pub struct Run {
    pub count: u128,
    pub leap: Square,
}

/// Yields the runs one by one. Each is the first move that brings the target nearer, for as long
/// as it does. On the open board moves commute, so a spent move never helps again and neither does
/// its opposite: there are at most four runs.
pub struct Route<'a> {
    geometry: &'a mut Geometry,
    here: Square,
    target: Square,
    moves_left: u128,
}

impl<'a> Route<'a> {
    /// `None` if the target is unreachable.
    pub fn new(geometry: &'a mut Geometry, start: Square, target: Square) -> Option<Self> {
        let moves_left = geometry.distance(target, start)?;
        Some(Self { geometry, here: start, target, moves_left })
    }

    /// Whether a shortest route goes on with `count` times `leap`. If so, it does with fewer too:
    /// boards are convex, and no move gains more than 1.
    fn works(&mut self, count: u128, leap: Square) -> bool {
        count <= self.moves_left
            && self.geometry.distance(self.target, self.here + leap * count as i128)
                == Some(self.moves_left - count)
    }
}

impl Iterator for Route<'_> {
    type Item = Run;

    fn next(&mut self) -> Option<Run> {
        let leap = self.geometry.leaper.moves().into_iter().find(|&leap| self.works(1, leap))?;
        // Doubling from 1 keeps short runs cheap, and every probe within twice the run.
        let mut count = 1;
        while self.works(2 * count, leap) {
            count *= 2;
        }
        for bit in (0..count.ilog2()).rev() {
            if self.works(count | 1 << bit, leap) {
                count |= 1 << bit;
            }
        }
        self.here = self.here + leap * count as i128;
        self.moves_left -= count;
        Some(Run { count, leap })
    }
}
