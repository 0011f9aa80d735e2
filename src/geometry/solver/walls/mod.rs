//! Distances among walls, on any board. Only a [`window`] around the walls is searched. That file
//! has the method, its words and its proof.

mod area;
mod bitmap;
mod window;

use super::bare::Bare;
use super::search::Search;
use super::strip::Strip;
use super::vector::Vector;
use crate::geometry::{Error, Leaper, Rectangle, Square};
use alloc::vec::Vec;
use area::{Area, Side};
use bitmap::Bitmap;
use core::fmt;
use window::Window;

/// At least one blocked square.
#[derive(Clone)]
pub struct Walls {
    leaper: Leaper,
    board: Option<Rectangle>,
    blocked: Bitmap,
    window: Window,
    /// Whether the window is the board, whatever the walls are.
    pub is_searched_whole: bool,
    /// Of the window, as a board of its own.
    pub search: Search,
    /// For each side that a target of this search was on, its [exits](Self::find_exits).
    exits: [Option<Vec<Square>>; 4],
    /// Which of them was the best for the last such target. The next is often beside that.
    last_exit: Option<(Side, usize)>,
}

impl Walls {
    pub fn new(leaper: Leaper, board: Option<Rectangle>, first: Square) -> Result<Self, Error> {
        let extent = Area::at(first.into());
        let (window, search) = plan(extent, leaper, board).ok_or(Error::LeapTooLongToBlock)?;
        let mut blocked = Bitmap::new(extent);
        blocked.insert(first.into(), extent);
        let is_searched_whole = window.board() == board;
        Ok(Self {
            leaper,
            board,
            blocked,
            window,
            is_searched_whole,
            search,
            exits: Default::default(),
            last_exit: None,
        })
    }

    /// An error changes nothing.
    pub fn block(&mut self, square: Square) -> Result<(), Error> {
        if !self.is_blocked(square) {
            let extent = self.window.extent.including(square.into());
            (self.window, self.search) =
                plan(extent, self.leaper, self.board).ok_or(Error::TooLargeToBlock)?;
            self.blocked.insert(square.into(), extent);
        }
        Ok(())
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        self.blocked.contains(square.into())
    }

    /// Whether the box that two places span meets that of the walls.
    pub fn may_lie_between(&self, one: Vector, other: Vector) -> bool {
        let is_beyond = |side, place| self.window.extent.depth(side, place) > 0;
        !Side::ALL.into_iter().any(|side| is_beyond(side, one) && is_beyond(side, other))
    }

    /// Both ends must be on the board. Any search begins at `from`.
    #[inline(always)]
    pub fn distance(&mut self, from: Square, to: Vector, bare: &mut Bare) -> Option<u128> {
        // The usual case is a look-up, which is twice as fast without the window's arithmetic.
        if self.is_searched_whole
            && self.search.is_from(from)
            && let Some(moves) = self.search.known(to.narrow()?)
        {
            return Some(moves);
        }
        self.work_out(from, to, bare)
    }

    #[inline(never)]
    fn work_out(&mut self, from: Square, to: Vector, bare: &mut Bare) -> Option<u128> {
        let is_in_core = self.window.core.contains(to);
        if !is_in_core && self.window.is_clear(from.into(), to) {
            return bare.distance(from.into(), to);
        }
        if !self.search.is_from(from) {
            self.start_search(from, bare);
        }
        if is_in_core {
            return self.search_to(self.window.square(to));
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
        if window.core.contains(start) && !self.is_blocked(origin) {
            self.search.add_start(window.square(start), 0);
        }
        for gate in window.sides(start).flat_map(|side| window.gates(side).places()) {
            if let Some(moves) = bare.distance(start, gate) {
                self.search.add_start(window.square(gate), moves);
            }
        }
    }

    /// The distance to a square of the window.
    #[inline]
    fn search_to(&mut self, to: Square) -> Option<u128> {
        self.search.distance_to(to, |square| self.blocked.contains(self.window.place(square)))
    }

    /// The distance to a place beyond the core, by way of the band.
    fn distance_along(&mut self, strip: &mut Strip, to: Vector) -> Option<u128> {
        let (side, (_, long)) = (self.window.sides(to).next()?, self.leaper.lengths());
        let band = self.window.band(side, long);
        let starts = move || {
            let start = move |place: Vector| {
                Some((place.narrow()?, self.search_to(self.window.square(place))?))
            };
            band.places().filter_map(start)
        };
        strip.distance_from_any(band.corner(side).narrow()?, starts, to.narrow()?)
    }

    /// The distance to a place beyond the core, by the best exit of its sides. The first that loses
    /// nothing against the bare distance is that.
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
            let Some(moves) = self.search_to(window.square(gate)) else { return false };
            let neighbours = leaps.iter().map(|&leap| gate + leap.into());
            let mut other_gates = neighbours.filter(|&other| gates.contains(other));
            other_gates.all(|other| self.search_to(window.square(other)) >= Some(moves))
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

/// `None` if the window is too large.
fn plan(extent: Area, leaper: Leaper, board: Option<Rectangle>) -> Option<(Window, Search)> {
    let window = Window::around(extent, leaper, board);
    Some((window, Search::new(leaper, window.board()?)?))
}

/// Leaves the tables out.
impl fmt::Debug for Walls {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Walls").field("window", &self.window).finish_non_exhaustive()
    }
}
