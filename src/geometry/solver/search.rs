//! Any leaper's distance on a small board, by breadth-first search. It pauses as soon as it has the
//! answer, and resumes for the next target.

use crate::geometry::{Leaper, Rectangle, Square};
use alloc::collections::VecDeque;
use alloc::{vec, vec::Vec};
use core::fmt;
use core::ops::Range;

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
    /// What the distances are measured from.
    origin: Option<Square>,
    /// An [`Entry`] for each square, row by row. Only the `touched` ones need clearing.
    table: Vec<[u8; 3]>,
    touched: Range<usize>,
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
            origin: None,
            table: Vec::new(),
            touched: 0..0,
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

    /// Forgets the last search. The new `origin` need not be on the board: the search begins at the
    /// starts that are [added](Self::add_start) next.
    pub fn restart(&mut self, origin: Square) {
        #[cfg(test)]
        (self.searches += 1);
        if self.table.is_empty() {
            let squares = (self.board.width() * self.board.height()) as usize;
            self.table = vec![Entry::Unreached.pack(); squares];
        } else if !self.touched.is_empty() {
            self.table[self.touched.clone()].fill(Entry::Unreached.pack());
        }
        (self.origin, self.turns) = (Some(origin), 0);
        self.touched = Range { start: self.table.len(), end: 0 };
        self.lists.clear();
    }

    /// Lets `square` join the search when that has come so many `moves`, which must be its true
    /// distance from the origin.
    pub fn add_start(&mut self, square: Square, moves: u128) {
        let index = self.index(square);
        if self.get(index) != Entry::Unreached {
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
        self.lists[turn] = self.prepend(index, self.lists[turn]);
    }

    /// Searches on until `to`, a square of the board, has had its turn. `is_blocked` must not
    /// change during a search.
    #[inline]
    pub fn distance_to(&mut self, to: Square, is_blocked: impl Fn(Square) -> bool) -> Option<u128> {
        let index = self.index(to);
        loop {
            match self.get(index) {
                Entry::Done { turn } => return Some(self.base + u128::from(turn)),
                _ if self.lists.is_empty() || is_blocked(to) => return None,
                _ => self.take_turn(&is_blocked),
            }
        }
    }

    /// Settles the squares of the first list, and puts their new neighbours on the next.
    #[inline(never)]
    fn take_turn(&mut self, is_blocked: &impl Fn(Square) -> bool) {
        let (board, leaps) = (self.board, self.leaper.eight_leaps());
        let mut index = self.lists.pop_front().unwrap_or(END_OF_LIST);
        let mut next_list = self.lists.pop_front().unwrap_or(END_OF_LIST);
        while index != END_OF_LIST
            && let Entry::Waiting { next } = self.get(index)
        {
            self.table[index as usize] = Entry::Done { turn: self.turns }.pack();
            let Square { x, y } = self.square(index);
            for leap in leaps {
                let neighbour = Square::new(x + leap.x, y + leap.y);
                if board.contains(neighbour)
                    && self.get(self.index(neighbour)) == Entry::Unreached
                    && !is_blocked(neighbour)
                {
                    next_list = self.prepend(self.index(neighbour), next_list);
                }
            }
            index = next;
        }
        if next_list != END_OF_LIST || !self.lists.is_empty() {
            self.lists.push_front(next_list);
        }
        self.turns += 1;
    }

    /// Returns the longer list.
    #[inline]
    fn prepend(&mut self, index: u32, list: u32) -> u32 {
        let at = index as usize;
        self.table[at] = Entry::Waiting { next: list }.pack();
        self.touched = self.touched.start.min(at)..self.touched.end.max(at + 1);
        index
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

    #[inline]
    fn get(&self, index: u32) -> Entry {
        Entry::unpack(self.table[index as usize])
    }
}

/// Leaves the table out.
impl fmt::Debug for Search {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = formatter.debug_struct("Search");
        fields.field("board", &self.board).field("origin", &self.origin).finish_non_exhaustive()
    }
}

/// What the table knows of a square, in three bytes.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Unreached,
    /// It is on a list, before the square with that index.
    Waiting {
        next: u32,
    },
    /// Starts lie less than 2^22 moves apart, and every later turn takes a square. So this is below
    /// 2^23 - 1.
    Done {
        turn: u32,
    },
}

impl Entry {
    const WAITING: u32 = 1 << 23;

    /// `Unreached` is zero, so that a new table takes no memory until it is used.
    #[inline]
    fn pack(self) -> [u8; 3] {
        let bits = match self {
            Self::Unreached => 0,
            Self::Waiting { next } => Self::WAITING + next,
            Self::Done { turn } => 1 + turn,
        };
        let [low, middle, high, _] = bits.to_le_bytes();
        [low, middle, high]
    }

    #[inline]
    fn unpack([low, middle, high]: [u8; 3]) -> Self {
        match u32::from_le_bytes([low, middle, high, 0]) {
            0 => Self::Unreached,
            bits @ Self::WAITING.. => Self::Waiting { next: bits - Self::WAITING },
            bits => Self::Done { turn: bits - 1 },
        }
    }
}
