//! What a [search](super::search) knows of each square, in three bytes.

use alloc::{vec, vec::Vec};
use core::ops::Range;

#[derive(Clone, Default)]
pub struct Table {
    entries: Vec<[u8; 3]>,
    /// All others are unreached, so a short search is quick to clear.
    touched: Range<usize>,
}

impl Table {
    /// Makes all of so many `squares` unreached.
    pub fn clear(&mut self, squares: usize) {
        if self.entries.len() != squares {
            self.entries = vec![Entry::Unreached.pack(); squares];
        } else if !self.touched.is_empty() {
            self.entries[self.touched.clone()].fill(Entry::Unreached.pack());
        }
        self.touched = Range { start: squares, end: 0 };
    }

    #[inline]
    pub fn get(&self, index: u32) -> Entry {
        Entry::unpack(self.entries[index as usize])
    }

    /// Puts an unreached square on the front of a `list`, and returns the longer list.
    #[inline]
    pub fn prepend(&mut self, index: u32, list: u32) -> u32 {
        let at = index as usize;
        self.entries[at] = Entry::Waiting { next: list }.pack();
        self.touched = self.touched.start.min(at)..self.touched.end.max(at + 1);
        index
    }

    /// For a square that has been waiting.
    #[inline]
    pub fn settle(&mut self, index: u32, turn: u32) {
        self.entries[index as usize] = Entry::Done { turn }.pack();
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Unreached,
    /// It is on a list, before the square with that index.
    Waiting {
        next: u32,
    },
    /// Starts lie less than 2^22 moves apart, and every later turn takes a square. So this is below
    /// 2^23.
    Done {
        turn: u32,
    },
}

impl Entry {
    const WAITING: u32 = 1 << 23;
    const UNREACHED: u32 = (1 << 24) - 1;

    #[inline]
    fn pack(self) -> [u8; 3] {
        let bits = match self {
            Self::Unreached => Self::UNREACHED,
            Self::Waiting { next } => Self::WAITING + next,
            Self::Done { turn } => turn,
        };
        let [low, middle, high, _] = bits.to_le_bytes();
        [low, middle, high]
    }

    #[inline]
    fn unpack([low, middle, high]: [u8; 3]) -> Self {
        match u32::from_le_bytes([low, middle, high, 0]) {
            Self::UNREACHED => Self::Unreached,
            bits @ Self::WAITING.. => Self::Waiting { next: bits - Self::WAITING },
            turn => Self::Done { turn },
        }
    }
}
