//! Any leaper's distance on a small board, by breadth-first search. It pauses as soon as it has the
//! answer, and resumes for the next target.

use super::table::{Entry, Table};
use crate::geometry::{Leaper, Rectangle, Square};
use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::fmt;

/// The most squares to search. Their table takes 3 MiB, and the search needs no queue.
const SEARCH_LIMIT: i128 = 1 << 20;

/// An index that no square has.
const END_OF_LIST: u32 = SEARCH_LIMIT as u32;

pub fn can_search(width: i128, height: i128) -> bool {
    width.saturating_mul(height) <= SEARCH_LIMIT
}

#[derive(Clone)]
pub struct Search {
    leaper: Leaper,
    board: Rectangle,
    /// Each move, and what it adds to an index, modulo 2^32.
    leaps: Vec<(Square, u32)>,
    /// What the distances are measured from.
    origin: Option<Square>,
    /// Row by row.
    table: Table,
    /// The distance of the nearest start, and how many turns the search has taken from there.
    base: u128,
    turns: u32,
    /// For each turn to come, the first of the squares that wait for it.
    lists: VecDeque<u32>,
    #[cfg(test)]
    pub searches: usize,
}

impl Search {
    /// `None` if the board is too large. Allocates nothing yet.
    pub fn new(leaper: Leaper, board: Rectangle) -> Option<Self> {
        can_search(board.width().into(), board.height().into()).then(|| Self {
            leaper,
            board,
            leaps: Vec::new(),
            origin: None,
            table: Table::default(),
            base: 0,
            turns: 0,
            lists: VecDeque::new(),
            #[cfg(test)]
            searches: 0,
        })
    }

    /// With no square blocked. Both must be on the board. Searches from `from`.
    pub fn distance(&mut self, from: Square, to: Square) -> Option<u128> {
        if !self.is_from(from) {
            self.restart(from);
            self.add_start(from, 0);
        }
        self.distance_to(to, |_| false)
    }

    #[inline]
    pub fn is_from(&self, origin: Square) -> bool {
        self.origin == Some(origin)
    }

    /// Makes sure that it [is not from](Self::is_from) `origin`.
    pub fn forget(&mut self, origin: Square) {
        self.origin.take_if(|last| *last == origin);
    }

    /// Forgets the last search. The new `origin` need not be on the board: the search begins at the
    /// starts that are [added](Self::add_start) next.
    pub fn restart(&mut self, origin: Square) {
        #[cfg(test)]
        (self.searches += 1);
        self.table.clear((self.board.width() * self.board.height()) as usize);
        if self.leaps.is_empty() {
            self.leaps = self.leaper.leaps().map(|leap| (leap, self.index(leap))).collect();
        }
        (self.origin, self.turns) = (Some(origin), 0);
        self.lists.clear();
    }

    /// Lets `square` join the search when that has come so many `moves`, which must be its true
    /// distance from the origin.
    pub fn add_start(&mut self, square: Square, moves: u128) {
        let index = self.index(square);
        if self.table.get(index) != Entry::Unreached {
            return;
        }
        if self.lists.is_empty() {
            self.base = moves;
        }
        while moves < self.base {
            self.lists.push_front(END_OF_LIST);
            self.base -= 1;
        }
        let turn = (moves - self.base) as usize;
        self.lists.resize(self.lists.len().max(turn + 1), END_OF_LIST);
        self.lists[turn] = self.table.prepend(index, self.lists[turn]);
    }

    /// The distance to a square of the board, if that has had its turn.
    #[inline]
    pub fn known(&self, to: Square) -> Option<u128> {
        let Entry::Done { turn } = self.table.get(self.index(to)) else { return None };
        Some(self.base + u128::from(turn))
    }

    /// Searches on until the distance is known. `is_blocked` must not change during a search.
    #[inline]
    pub fn distance_to(&mut self, to: Square, is_blocked: impl Fn(Square) -> bool) -> Option<u128> {
        while !self.lists.is_empty() && self.known(to).is_none() && !is_blocked(to) {
            self.take_turn(&is_blocked);
        }
        self.known(to)
    }

    /// Settles the squares of the first list, and puts their new neighbours on the next.
    #[inline(never)]
    fn take_turn(&mut self, is_blocked: &impl Fn(Square) -> bool) {
        let (board, (_, longest)) = (self.board, self.leaper.lengths());
        let mut index = self.lists.pop_front().unwrap_or(END_OF_LIST);
        let mut next_list = self.lists.pop_front().unwrap_or(END_OF_LIST);
        while index != END_OF_LIST
            && let Entry::Waiting { next } = self.table.get(index)
        {
            self.table.settle(index, self.turns);
            let Square { x, y } = self.square(index);
            let is_far_from_edges =
                x.min(y) >= longest && board.contains(Square::new(x + longest, y + longest));
            for &(leap, offset) in &self.leaps {
                let neighbour = Square::new(x + leap.x, y + leap.y);
                let at = index.wrapping_add(offset);
                if (is_far_from_edges || board.contains(neighbour))
                    && self.table.get(at) == Entry::Unreached
                    && !is_blocked(neighbour)
                {
                    next_list = self.table.prepend(at, next_list);
                }
            }
            index = next;
        }
        if next_list != END_OF_LIST || !self.lists.is_empty() {
            self.lists.push_front(next_list);
        }
        self.turns += 1;
    }

    #[inline]
    fn index(&self, square: Square) -> u32 {
        (square.y * self.board.width() + square.x) as u32
    }

    #[inline]
    fn square(&self, index: u32) -> Square {
        let width = self.board.width() as u32;
        Square::new((index % width).into(), (index / width).into())
    }
}

/// Leaves the table out.
impl fmt::Debug for Search {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = formatter.debug_struct("Search");
        fields.field("board", &self.board).field("origin", &self.origin).finish_non_exhaustive()
    }
}
