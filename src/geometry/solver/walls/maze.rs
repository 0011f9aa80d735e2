//! Distances among walls that stay as they are, by the method of [`window`](super::window).

use super::area::Side;
use super::window::Window;
use crate::geometry::solver::bare::Bare;
use crate::geometry::solver::search::Search;
use crate::geometry::solver::strip::Strip;
use crate::geometry::solver::vector::Vector;
use crate::geometry::{Leaper, Square};
use alloc::vec::Vec;

#[derive(Clone)]
pub struct Maze {
    leaper: Leaper,
    window: Window,
    /// Of the window, as a board of its own.
    pub search: Search,
    /// For each side that a target of this search was on, its [exits](Self::find_exits).
    exits: [Option<Vec<Square>>; 4],
    /// Which of them was the best for the last such target. The next is often beside that.
    last_exit: Option<(Side, usize)>,
}

impl Maze {
    #[cold]
    pub fn new(leaper: Leaper, window: Window, walls: impl Iterator<Item = Square>) -> Self {
        let walls = walls.map(|wall| window.square(wall.into()));
        let search = Search::new(leaper, window.board, walls);
        Self { leaper, window, search, exits: Default::default(), last_exit: None }
    }

    /// The distance to a square of the board, if the search covers all of that and has it already.
    #[inline(always)]
    pub fn look_up(&self, from: Square, to: Square) -> Option<u128> {
        (self.window.is_whole_board && self.search.is_from(from)).then(|| self.search.known(to))?
    }

    /// Both ends must be on the board. Any search begins at `from`.
    #[inline(never)]
    pub fn distance(&mut self, from: Square, to: Vector, bare: &mut Bare) -> Option<u128> {
        if self.window.is_whole_board {
            return self.search.distance(from, to.narrow()?);
        }
        let is_in_core = self.window.core.contains(to);
        if !is_in_core && self.window.is_clear(from.into(), to) {
            return bare.distance(from.into(), to);
        }
        if !self.search.is_from(from) {
            self.start_search(from, bare);
        }
        if is_in_core {
            return self.search_to(to);
        }
        match bare {
            Bare::Strip(strip) => self.distance_along(strip, to),
            _ => self.distance_through_exits(from, to, bare),
        }
    }

    fn start_search(&mut self, origin: Square, bare: &mut Bare) {
        self.search.restart(origin);
        (self.exits, self.last_exit) = Default::default();
        if let Bare::Strip(strip) = bare {
            strip.forget();
        }
        let (window, start) = (self.window, Vector::from(origin));
        if window.core.contains(start) {
            self.search.add_start(window.square(start), 0);
        }
        let (_, long) = self.leaper.lengths();
        for side in window.sides(start) {
            let (gates, inward) = (window.gates(side), side.opposite());
            for gate in gates.places() {
                let Some(moves) = bare.distance(start, gate) else { continue };
                // From any other gate, every move leads to a gate or out of the window.
                match gates.depth(inward, gate) + i128::from(long) > 0 {
                    true => self.search.add_start(window.square(gate), moves),
                    false => self.search.settle(window.square(gate), moves),
                }
            }
        }
    }

    /// The distance to a place in the window.
    #[inline]
    fn search_to(&mut self, to: Vector) -> Option<u128> {
        self.search.distance_to(self.window.square(to))
    }

    /// The distance to a place beyond the core, by way of the band.
    fn distance_along(&mut self, strip: &mut Strip, to: Vector) -> Option<u128> {
        let (side, (_, long)) = (self.window.sides(to).next()?, self.leaper.lengths());
        let band = self.window.band(side, long);
        let starts = move || {
            let start = move |place: Vector| Some((place.narrow()?, self.search_to(place)?));
            band.places().filter_map(start)
        };
        strip.distance_from_any(band.corner(side).narrow()?, starts, to.narrow()?)
    }

    /// The distance to a place beyond the core, by the best exit of its sides. The first that loses
    /// nothing against the bare distance is that.
    ///
    /// The order matters. Along a line of targets the best exit creeps along its side, so it is
    /// found in a few tries outwards from the last. Tries from one end would cross the side anew.
    fn distance_through_exits(
        &mut self,
        from: Square,
        to: Vector,
        bare: &mut Bare,
    ) -> Option<u128> {
        let bound = bare.distance(from.into(), to)?;
        let last_exit = self.last_exit.filter(|&(side, _)| self.window.core.depth(side, to) > 0);
        let (first_side, first) = last_exit.unzip();
        let other_sides = self.window.sides(to).filter(|&side| Some(side) != first_side);
        let mut least = None;
        for side in first_side.into_iter().chain(other_sides) {
            if self.exits[side as usize].is_none() {
                self.exits[side as usize] = Some(self.find_exits(side));
            }
            let exits = self.exits[side as usize].as_deref().unwrap_or_default();
            for position in outwards(first.unwrap_or(0), exits.len()) {
                let (exit, place) = (exits[position], self.window.place(exits[position]));
                let Some((before, after)) = self.search.known(exit).zip(bare.distance(to, place))
                else {
                    continue;
                };
                if least.is_none_or(|least| before + after < least) {
                    (least, self.last_exit) = (Some(before + after), Some((side, position)));
                }
                if least == Some(bound) {
                    return least;
                }
            }
        }
        least
    }

    /// The gates of `side` that are worth a try. One that a nearer gate leads to is not: from
    /// there, a target is one move further at most. That leaves about one gate in seven.
    fn find_exits(&mut self, side: Side) -> Vec<Square> {
        let (window, gates, leaps) =
            (self.window, self.window.gates(side), self.leaper.eight_leaps());
        let is_exit = |&gate: &Vector| {
            let Some(moves) = self.search_to(gate) else { return false };
            let neighbours = leaps.iter().map(|&leap| gate + leap.into());
            let mut other_gates = neighbours.filter(|&other| gates.contains(other));
            other_gates.all(|other| self.search_to(other) >= Some(moves))
        };
        gates.places().filter(is_exit).map(|gate| window.square(gate)).collect()
    }
}

/// The positions below `count`, the nearest to `centre` first.
fn outwards(centre: usize, count: usize) -> impl Iterator<Item = usize> {
    let at = move |step: usize| match step % 2 {
        0 => Some(centre + step / 2),
        _ => centre.checked_sub(step.div_ceil(2)),
    };
    (0..).filter_map(at).filter(move |&position| position < count).take(count)
}
