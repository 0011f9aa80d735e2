//! Any leaper's distance on a small board, by breadth-first search. Squares may be blocked.

use crate::geometry::{Error, Leaper, Rectangle, Square};
use alloc::{vec, vec::Vec};
use core::fmt;

/// The most squares to search. Their table takes 3 MiB, and the search needs no queue.
const SEARCH_LIMIT: i128 = 1 << 20;

/// Entries that are neither a distance nor a square's index.
const UNREACHED: u32 = 0xff_ffff;
const END_OF_LIST: u32 = UNREACHED - 1;
const BLOCKED: u32 = UNREACHED - 2;

#[derive(Clone)]
pub struct Search {
    leaper: Leaper,
    board: Rectangle,
    /// Whether each square is blocked, row by row. Empty if none is.
    is_blocked: Vec<bool>,
    /// The last search: where it began, and the distance to each square, row by row.
    origin: Option<Square>,
    table: Vec<[u8; 3]>,
    #[cfg(test)]
    pub searches: usize,
}

impl Search {
    pub fn new(leaper: Leaper, board: Rectangle) -> Result<Self, Error> {
        if i128::from(board.width()) * i128::from(board.height()) > SEARCH_LIMIT {
            return Err(Error::BoardTooLarge);
        }
        Ok(Self {
            leaper,
            board,
            is_blocked: Vec::new(),
            origin: None,
            table: Vec::new(),
            #[cfg(test)]
            searches: 0,
        })
    }

    /// A search that never stands on a `blocked` square.
    pub fn avoiding(
        leaper: Leaper,
        board: Rectangle,
        blocked: impl Iterator<Item = Square>,
    ) -> Result<Self, Error> {
        let mut search = Self::new(leaper, board).or(Err(Error::TooLargeToBlock))?;
        search.is_blocked = vec![false; search.squares()];
        for square in blocked {
            board.check(square, square)?;
            let index = search.index(square);
            search.is_blocked[index as usize] = true;
        }
        Ok(search)
    }

    /// Both squares must be on the board. Searches from `from`, unless the last search did.
    pub fn distance(&mut self, from: Square, to: Square) -> Option<u128> {
        if self.origin != Some(from) {
            self.search(from);
        }
        let moves = self.get(self.index(to));
        (moves < BLOCKED).then_some(moves.into())
    }

    /// The squares at one distance form a list: until its turn, each one's entry names the next.
    fn search(&mut self, origin: Square) {
        let (board, leaps) = (self.board, Vec::from_iter(self.leaper.leaps()));
        #[cfg(test)]
        (self.searches += 1);
        self.origin = Some(origin);
        self.table.clear();
        self.table.resize(self.squares(), entry(UNREACHED));
        for (slot, _) in
            self.table.iter_mut().zip(&self.is_blocked).filter(|(_, is_blocked)| **is_blocked)
        {
            *slot = entry(BLOCKED);
        }
        let (mut list, mut moves) = (self.index(origin), 0);
        if self.get(list) == BLOCKED {
            return;
        }
        self.set(list, END_OF_LIST);
        while list != END_OF_LIST {
            let mut next_list = END_OF_LIST;
            while list != END_OF_LIST {
                let (index, Square { x, y }) = (list, self.square(list));
                list = self.get(index);
                self.set(index, moves);
                for leap in &leaps {
                    let neighbour = Square::new(x + leap.x, y + leap.y);
                    if board.contains(neighbour) && self.get(self.index(neighbour)) == UNREACHED {
                        self.set(self.index(neighbour), next_list);
                        next_list = self.index(neighbour);
                    }
                }
            }
            (list, moves) = (next_list, moves + 1);
        }
    }

    fn squares(&self) -> usize {
        (self.board.width() * self.board.height()) as usize
    }

    fn index(&self, square: Square) -> u32 {
        (square.y * self.board.width() + square.x) as u32
    }

    fn square(&self, index: u32) -> Square {
        let width = self.board.width() as u32;
        Square::new((index % width).into(), (index / width).into())
    }

    fn get(&self, index: u32) -> u32 {
        let [low, middle, high] = self.table[index as usize];
        u32::from_le_bytes([low, middle, high, 0])
    }

    fn set(&mut self, index: u32, value: u32) {
        self.table[index as usize] = entry(value);
    }
}

fn entry(value: u32) -> [u8; 3] {
    let [low, middle, high, _] = value.to_le_bytes();
    [low, middle, high]
}

/// Leaves the table out.
impl fmt::Debug for Search {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = formatter.debug_struct("Search");
        fields.field("board", &self.board).field("origin", &self.origin).finish_non_exhaustive()
    }
}
