//! A shortest route among blocked squares. It is found a move at a time, since a longer stride
//! could pass over a blocked square.

use super::Geometry;
use super::route::Run;
use super::vector::Vector;
use crate::geometry::Square;
use alloc::vec::Vec;

#[derive(Debug)]
pub struct Detour {
    leaps: Vec<Square>,
    /// The moves still to make, last first, as positions in `leaps`.
    moves: Vec<u8>,
}

impl Detour {
    /// `None` if the target is unreachable.
    pub fn new(geometry: &mut Geometry, start: Square, target: Square) -> Option<Self> {
        // Walk from the far end to the one that was searched from, whichever that is.
        let (origin, far_end) = geometry.anchor.order(start, target);
        let mut leaps: Vec<_> = geometry.leaper.leaps().collect();
        let (mut here, mut moves) = (Vector::from(far_end), Vec::new());
        for moves_left in (0..geometry.probe(origin, here)?).rev() {
            let is_nearer =
                |&leap: &Square| geometry.probe(origin, here + leap.into()) == Some(moves_left);
            let position = leaps.iter().position(is_nearer)?;
            here = here + leaps[position].into();
            moves.push(position as u8);
        }
        if origin == start {
            // The walk went backwards.
            leaps.iter_mut().for_each(|leap| *leap = Square::new(-leap.x, -leap.y));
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
