//! A [`Walk`] on a board with walls that is searched whole, stored so that it can be turned round.
//!
//! A walk goes towards the end that was searched from. So routes from one start could not share a
//! search, unless each were walked backwards. There a whole route takes less memory than
//! its search.

use super::terrain::Terrain;
use super::walk::{Run, Walk};
use crate::geometry::Square;
use alloc::vec::Vec;

#[derive(Debug)]
pub struct Detour {
    leaps: [Square; 8],
    /// The moves still to make, last first, as positions in `leaps`.
    moves: Vec<u8>,
}

impl Detour {
    /// `None` if the target is unreachable.
    pub fn new(terrain: &mut Terrain, start: Square, target: Square) -> Option<Self> {
        let (origin, far_end) = terrain.order(start, target);
        let (mut leaps, mut moves) = (terrain.leaper.eight_leaps(), Vec::new());
        let mut walk = Walk::new(terrain, far_end, origin)?;
        while let Some(leap) = walk.next_leap() {
            moves.push(leaps.iter().position(|&other| other == leap)? as u8);
        }
        if origin == start {
            // The walk went backwards.
            leaps = leaps.map(|leap| Square::new(-leap.x, -leap.y));
        } else {
            moves.reverse();
        }
        Some(Self { leaps, moves })
    }

    pub fn next_run(&mut self) -> Option<Run> {
        let run = self.moves.chunk_by(PartialEq::eq).next_back()?;
        let (count, leap) = (run.len(), self.leaps[usize::from(run[0])]);
        self.moves.truncate(self.moves.len() - count);
        Some(Run { count: count as u128, leap })
    }
}
