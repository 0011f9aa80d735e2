//! Finds a shortest route from distances alone: it plays any move that brings the goal nearer.

use super::terrain::Terrain;
use super::vector::Vector;
use crate::geometry::Square;

/// One move, repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    /// How often: at least once.
    pub count: u128,
    /// The move, as the square that it leads to from (0, 0).
    pub leap: Square,
}

impl Run {
    /// Where it leads from `place`.
    #[inline]
    pub(super) fn after(self, place: Vector) -> Vector {
        place + Vector::from(self.leap) * self.count as i128
    }
}

#[derive(Debug)]
pub struct Walk<'a> {
    terrain: &'a mut Terrain,
    here: Vector,
    /// Distances are measured from here, so that one search serves every step.
    goal: Square,
    moves_left: u128,
}

impl<'a> Walk<'a> {
    /// `None` if the goal is unreachable.
    pub fn new(terrain: &'a mut Terrain, start: Square, goal: Square) -> Option<Self> {
        let moves_left = terrain.distance(goal, start.into())?;
        Some(Self { terrain, here: start.into(), goal, moves_left })
    }

    pub fn moves_left(&self) -> u128 {
        self.moves_left
    }

    /// Plays the first move that helps, for as long as it does. On the bare, open board moves
    /// commute, so a spent move never helps again and neither does its opposite.
    pub fn next_run(&mut self) -> Option<Run> {
        let leaps = self.terrain.leaper.eight_leaps();
        let leap = leaps.into_iter().find(|&leap| self.helps(1, leap))?;
        let moves_before = self.moves_left;
        loop {
            let stride = self.longest_stride(leap);
            self.play(stride, leap);
            // Only walls can cut a stride short of its run.
            if self.terrain.walls.is_none() || !self.helps(1, leap) {
                return Some(Run { count: moves_before - self.moves_left, leap });
            }
        }
    }

    /// How many times `leap`, which helps once, can be played in one go.
    fn longest_stride(&mut self, leap: Square) -> u128 {
        // Doubling from 1 keeps short strides cheap, and every probe within twice the stride.
        let mut count = 1;
        while self.helps(2 * count, leap) {
            count *= 2;
        }
        for bit in (0..count.ilog2()).rev() {
            if self.helps(count | 1 << bit, leap) {
                count |= 1 << bit;
            }
        }
        count
    }

    /// Whether a shortest route surely goes on with `count` times `leap`. If so, it does with fewer
    /// too: no wall is on the way, boards are convex, and no move gains more than 1.
    #[inline(always)]
    fn helps(&mut self, count: u128, leap: Square) -> bool {
        let (there, walls) = (self.after(count, leap), self.terrain.walls.as_ref());
        count <= self.moves_left
            && (count == 1 || walls.is_none_or(|walls| !walls.may_lie_between(self.here, there)))
            && self.terrain.distance(self.goal, there) == Some(self.moves_left - count)
    }

    fn play(&mut self, count: u128, leap: Square) {
        (self.here, self.moves_left) = (self.after(count, leap), self.moves_left - count);
    }

    fn after(&self, count: u128, leap: Square) -> Vector {
        Run { count, leap }.after(self.here)
    }
}
