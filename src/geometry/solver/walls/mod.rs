//! Distances among walls, on any board. Only a [`window`] around the walls is searched. That file
//! has the method, its words and its proof.

mod area;
mod bitmap;
mod window;

use super::bare::Bare;
use super::search::Search;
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
}

impl Walls {
    pub fn new(leaper: Leaper, board: Option<Rectangle>, first: Square) -> Result<Self, Error> {
        let extent = Area::at(first.into());
        let (window, search) = plan(extent, leaper, board)?;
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
        })
    }

    /// An error changes nothing.
    pub fn block(&mut self, square: Square) -> Result<(), Error> {
        if !self.is_blocked(square) {
            let extent = self.window.extent.including(square.into());
            (self.window, self.search) = plan(extent, self.leaper, self.board)?;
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
        self.window.sides(to).filter_map(|side| self.distance_through(side, to, bare)).min()
    }

    fn start_search(&mut self, origin: Square, bare: &mut Bare) {
        self.search.restart(origin);
        self.exits = Default::default();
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

    /// The shortest way to `to` through the gates of `side`.
    fn distance_through(&mut self, side: Side, to: Vector, bare: &mut Bare) -> Option<u128> {
        let exits = self.exits[side as usize].take().unwrap_or_else(|| self.find_exits(side));
        let through = |&exit: &Square| {
            Some(self.search_to(exit)? + bare.distance(to, self.window.place(exit))?)
        };
        let least = exits.iter().filter_map(through).min();
        self.exits[side as usize] = Some(exits);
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

fn plan(extent: Area, leaper: Leaper, board: Option<Rectangle>) -> Result<(Window, Search), Error> {
    let window = Window::around(extent, leaper, board);
    let search = window.board().and_then(|board| Search::new(leaper, board));
    Ok((window, search.ok_or(Error::TooLargeToBlock)?))
}

/// Leaves the tables out.
impl fmt::Debug for Walls {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Walls").field("window", &self.window).finish_non_exhaustive()
    }
}
