//! Any leaper's distance on a board with any walls, by breadth-first search. It pauses as soon as
//! it has the answer, and resumes for the next target.
//!
//! A square takes four bytes for its distance, and two bits. The search only ever writes to the
//! distances, and never clears them. So a short one touches little memory, however large the board.

use super::bits::Bits;
use super::grid::{Grid, Index};
use crate::geometry::limits::SEARCH_BITS;
use crate::geometry::{Leaper, Rectangle, Square};
use alloc::{vec, vec::Vec};
use core::cmp::Reverse;
use core::{fmt, mem};

/// The distances of one search differ by less than this. Its starts lie under 2^29 moves apart, as
/// `walls/window.rs` shows, and every turn from there takes a new square.
const SPREAD: u128 = 1 << 30;

/// A search lists the squares that it visits, up to one in this many. To forget more than those,
/// copying all its bits is as quick.
const LISTED_SHARE: usize = 512;

pub fn can_search(board: Rectangle) -> bool {
    board.squares() <= 1 << SEARCH_BITS
}

/// What a search's lists may take for each square of a band, and at most for each of the board.
/// Both allow for lists that double as they grow.
const BYTES_IN_A_BAND: i64 = 64;
const MOST_BYTES_IN_LISTS: i64 = 3;

/// About the most memory that a search of `board` takes, if its starts lie along so long a `rim`.
pub fn bytes_to_search(leaper: Leaper, board: Rectangle, rim: i64) -> usize {
    let (grid, (_, long)) = (Grid::new(leaper, board), leaper.lengths());
    let tables = 4 * grid.slots() + grid.size / 4 + 8 * grid.size / LISTED_SHARE;
    // The starts and the fronts are bands, each about a leap deep.
    let band = long * (rim + board.width().min(board.height()));
    let lists = band.saturating_mul(BYTES_IN_A_BAND).min(board.squares() * MOST_BYTES_IN_LISTS);
    tables + lists as usize
}

#[derive(Clone)]
pub struct Search {
    grid: Grid,
    /// What the distances are measured from.
    origin: Option<Square>,
    /// The walls, and the numbers that belong to no square.
    obstacles: Bits,
    /// The obstacles, and the squares whose distance is known.
    closed: Bits,
    /// The squares whose distance is known, in the order that they came, until the list is full.
    visited: Vec<Index>,
    /// In the slot of each closed square, its distance less `base`, or 0 for a wall.
    distances: Vec<u32>,
    /// The first distance that was known, less [`SPREAD`], modulo 2^128.
    base: u128,
    /// The squares to move from in the next turn, and what `distances` holds for them all.
    front: Vec<Index>,
    front_distance: u32,
    /// The front before this one. It is kept for its memory.
    last_front: Vec<Index>,
    /// The squares that have yet to join the front, each after what `distances` holds for it. Once
    /// they are sorted, the nearest is last.
    starts: Vec<(u32, Index)>,
    are_starts_sorted: bool,
    #[cfg(test)]
    pub searches: usize,
}

impl Search {
    /// `board` must be one that we [`can_search`], and hold the `walls`.
    pub fn new(leaper: Leaper, board: Rectangle, walls: impl IntoIterator<Item = Square>) -> Self {
        let grid = Grid::new(leaper, board);
        let mut obstacles = Bits::new(grid.size);
        let walls = walls.into_iter().map(|wall| grid.index(wall) as usize);
        let spare = grid.size..obstacles.limit();
        walls.chain(grid.borders()).chain(spare).for_each(|index| _ = obstacles.insert(index));
        Self {
            grid,
            origin: None,
            closed: obstacles.clone(),
            obstacles,
            visited: Vec::new(),
            distances: vec![0; grid.slots()],
            base: 0,
            front: Vec::new(),
            front_distance: 0,
            last_front: Vec::new(),
            starts: Vec::new(),
            are_starts_sorted: true,
            #[cfg(test)]
            searches: 0,
        }
    }

    /// Both squares must be on the board. Searches from `from`.
    #[inline(always)]
    pub fn distance(&mut self, from: Square, to: Square) -> Option<u128> {
        if !self.is_from(from) {
            self.restart(from);
            self.add_start(from, 0);
        }
        self.distance_to(to)
    }

    #[inline]
    pub fn is_from(&self, origin: Square) -> bool {
        self.origin == Some(origin)
    }

    /// Whether it has no distances to lose.
    pub fn is_idle(&self) -> bool {
        self.origin.is_none()
    }

    /// Makes sure that it [is not from](Self::is_from) `origin`.
    pub fn forget(&mut self, origin: Square) {
        self.origin.take_if(|last| *last == origin);
    }

    /// Forgets the last search. The new `origin` need not be on the board: the search begins at the
    /// starts that are [added](Self::add_start) next.
    #[inline(never)]
    pub fn restart(&mut self, origin: Square) {
        #[cfg(test)]
        (self.searches += 1);
        if self.room_to_list() == 0 {
            self.closed.restore_all(&self.obstacles);
        } else {
            for &index in &self.visited {
                self.closed.restore_near(index as usize, &self.obstacles);
            }
        }
        self.visited.clear();
        self.origin = Some(origin);
        self.front.clear();
        self.starts.clear();
    }

    /// Lets the search go on from `square`, unless that is a wall. `moves` must be its true
    /// distance from the origin.
    #[inline(never)]
    pub fn add_start(&mut self, square: Square, moves: u128) {
        let index = self.grid.index(square);
        if !self.obstacles.contains(index as usize) {
            self.settle(square, moves);
            self.starts.push((self.distances[self.grid.slot(index as usize)], index));
            self.are_starts_sorted = false;
        }
    }

    /// Notes the true distance of a `square` that the search need not go on from.
    #[inline]
    pub fn settle(&mut self, square: Square, moves: u128) {
        let index = self.grid.index(square);
        if self.visited.is_empty() {
            self.base = moves.wrapping_sub(SPREAD);
        }
        if self.room_to_list() > 0 {
            self.visited.push(index);
        }
        self.closed.insert(index as usize);
        self.distances[self.grid.slot(index as usize)] = moves.wrapping_sub(self.base) as u32;
    }

    /// How many more squares `visited` takes. It always takes the first.
    #[inline]
    fn room_to_list(&self) -> usize {
        self.grid.size.div_ceil(LISTED_SHARE) - self.visited.len()
    }

    /// The distance to a square of the board, if the search has reached that.
    #[inline(always)]
    pub fn known(&self, to: Square) -> Option<u128> {
        let index = self.grid.index(to) as usize;
        if self.closed.contains(index) { self.distance_of(index) } else { None }
    }

    /// Searches on until the distance is known.
    #[inline(always)]
    pub fn distance_to(&mut self, to: Square) -> Option<u128> {
        let index = self.grid.index(to) as usize;
        if self.closed.contains(index) { self.distance_of(index) } else { self.search_until(index) }
    }

    /// For the index of a closed square.
    #[inline(always)]
    fn distance_of(&self, index: usize) -> Option<u128> {
        let stored = self.distances[self.grid.slot(index)];
        (stored != 0).then(|| self.base.wrapping_add(stored.into()))
    }

    #[inline(never)]
    fn search_until(&mut self, target: usize) -> Option<u128> {
        if !mem::replace(&mut self.are_starts_sorted, true) {
            // A stable sort keeps neighbours together, which suits the cache.
            self.starts.sort_by_key(|&(distance, _)| Reverse(distance));
        }
        while !self.closed.contains(target) {
            self.admit_starts();
            if self.front.is_empty() {
                return None;
            }
            self.take_turn();
        }
        self.distance_of(target)
    }

    /// Lets the nearest starts join the front, if it has come as far as they are, or has died out.
    fn admit_starts(&mut self) {
        while let Some(&(distance, index)) = self.starts.last()
            && (distance == self.front_distance || self.front.is_empty())
        {
            self.front_distance = distance;
            self.front.push(index);
            self.starts.pop();
        }
    }

    /// Makes every move from the front. The open squares that those reach are the next front.
    fn take_turn(&mut self) {
        let Self { grid, closed, distances, front, last_front, .. } = self;
        mem::swap(front, last_front);
        front.clear();
        self.front_distance += 1;
        let (steps, distance) = (grid.steps, self.front_distance);
        for &here in last_front.iter() {
            for step in steps {
                let there = here.wrapping_add(step);
                if closed.insert(there as usize) {
                    front.push(there);
                }
            }
        }
        // These writes miss the cache. In a loop of their own, no mispredicted branch holds them
        // up.
        front.iter().for_each(|&there| distances[grid.slot(there as usize)] = distance);
        let listed = self.front.len().min(self.room_to_list());
        self.visited.extend_from_slice(&self.front[..listed]);
    }
}

/// Leaves the tables out.
impl fmt::Debug for Search {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = formatter.debug_struct("Search");
        fields.field("grid", &self.grid).field("origin", &self.origin).finish_non_exhaustive()
    }
}
