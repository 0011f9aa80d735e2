//! A [`Walk`] from a route's target to its start, stored so that it can be turned round.
//!
//! A walk goes towards the end that was searched from. So routes from one start share a search only
//! if each is walked backwards.

use super::terrain::Terrain;
use super::walk::{Run, Walk};
use crate::geometry::{Leaper, Square};
use alloc::vec::Vec;
use core::iter;

/// Ends this far apart, in x and in y, take some thousands of moves. A way round that is much
/// longer lies within a search, and takes less memory than that.
const NEAR: u64 = 1 << 13;

/// Whether storing the route may save a search, and takes little memory.
pub fn is_worth_storing(terrain: &Terrain, start: Square, target: Square) -> bool {
    let is_near = start.x.abs_diff(target.x).max(start.y.abs_diff(target.y)) <= NEAR;
    terrain.is_searched_whole() || terrain.may_search() && is_near
}

#[derive(Debug)]
pub struct Detour {
    leaps: [Square; 8],
    /// The moves still to make, last first, as positions in `leaps`.
    moves: Vec<u8>,
}

impl Detour {
    /// `None` if memory is denied.
    pub fn new(leaper: Leaper, mut backwards: Walk) -> Option<Self> {
        let (leaps, mut moves) = (leaper.eight_leaps(), Vec::new());
        moves.try_reserve_exact(backwards.moves_left() as usize).ok()?;
        while let Some(Run { count, leap }) = backwards.next_run() {
            let position = leaps.iter().position(|&other| other == leap)?;
            moves.extend(iter::repeat_n(position as u8, count as usize));
        }
        Some(Self { leaps: leaps.map(|leap| Square::new(-leap.x, -leap.y)), moves })
    }

    pub fn next_run(&mut self) -> Option<Run> {
        let run = self.moves.chunk_by(PartialEq::eq).next_back()?;
        let (count, leap) = (run.len(), self.leaps[usize::from(run[0])]);
        self.moves.truncate(self.moves.len() - count);
        Some(Run { count: count as u128, leap })
    }
}
