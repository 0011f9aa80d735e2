//! An (a, b)-leaper, a <= b, on a strip of height H < 2b. Columns can be cut out of it.
//!
//! The ends' columns split the strip into three gaps: before, between and after.
//!
//! **A gap can lose 2b columns if it keeps G = 2b²H + 2b.** The distance falls by 2 if the gap is
//! between the ends, and is otherwise unchanged. Unreachable stays unreachable.
//!
//! A *zigzag* is (b, a) and (b, -a) in either order, or the reverse. It goes 2b along a row as fast
//! as can be, and a row that allows any move allows it. Class squares by y and by x modulo 2b.
//! Rebuild a shortest route: zigzag to its last square of the present class, take its next move,
//! and repeat. No class comes twice, so there are fewer than 2bH single moves, and they cross fewer
//! than 2b²H of the lines between columns. So some line, at least 2b inside the gap, is crossed
//! only by runs of zigzags. Slide all that is beyond it back by 2b: each such run loses a zigzag,
//! and the route fits the shorter strip. Conversely a route on the shorter strip fits the longer,
//! after one more zigzag if the gap is between.
//!
//! The single moves even cross no more than 2b²H - b lines. So a start may lie up to b columns
//! before the column that the cuts are made for, and several such starts can share a search.
//!
//! A higher board comes here only if it is not wide. Both its sides are then under 3b, so nothing
//! is cut.

use super::memory;
use super::search::{Search, bytes_to_search, can_search};
use crate::geometry::{Leaper, Rectangle, Square};

/// Stands for the origin of a search from several starts. It is on no board.
const SEVERAL: Square = Square::new(-1, -1);

#[derive(Clone, Debug)]
pub struct Strip {
    /// Whether it is higher than wide, so that x and y change places.
    is_upright: bool,
    length: i64,
    cuts: Cuts,
    /// How many columns the small board lacks. It keeps enough for three gaps.
    excess: i64,
    leaper: Leaper,
    small_board: Rectangle,
    /// The start's place on the small board depends on which side the target is, and on nothing
    /// else. So one search for each side serves every target. Each is made when it is first needed.
    /// The second only saves time: if memory for it is denied, the first changes sides.
    rightward: Option<Search>,
    leftward: Option<Search>,
}

impl Strip {
    /// `None` if it is too large to search, even when it is cut.
    pub fn new(leaper: Leaper, board: Rectangle) -> Option<Self> {
        let is_upright = board.width() < board.height();
        let (length, height) =
            (board.width().max(board.height()), board.width().min(board.height()));
        let cuts = Cuts::new(leaper, height);
        let excess = cuts.spare(length, cuts.longest_gap().saturating_mul(3));
        let small_board = Rectangle::new(length - excess, height).ok()?;
        let (rightward, leftward) = (None, None);
        can_search(small_board).then_some(Self {
            is_upright,
            length,
            cuts,
            excess,
            leaper,
            small_board,
            rightward,
            leftward,
        })
    }

    /// How much memory [`reserve`](Self::reserve) takes.
    pub fn bytes_to_reserve(&self) -> usize {
        let has_search = self.rightward.is_some() || self.leftward.is_some();
        if has_search { 0 } else { bytes_to_search(self.leaper, self.small_board, 0) }
    }

    /// Makes the first search.
    pub fn reserve(&mut self) {
        if self.leftward.is_none() {
            self.search(true);
        }
    }

    /// Both squares must be on the board. Any search begins at `from`.
    pub fn distance(&mut self, from: Square, to: Square) -> Option<u128> {
        if self.excess == 0 {
            let (from, to) = (turn(from, self.is_upright), turn(to, self.is_upright));
            return self.search(true).distance(from, to);
        }
        let (search, cut) = self.cut(from, to);
        Some(search.distance(cut.from, cut.to)? + cut.moves)
    }

    /// The least distance to `to` from any of some starts, each of which has taken so many moves
    /// already. They lie in the column of `front` and the b - 1 behind it, as seen from `to`. Their
    /// moves must be true distances from one place.
    ///
    /// The `starts` for each direction must stay the same until they are [forgotten](Self::forget).
    #[inline]
    pub fn distance_from_any<Starts: Iterator<Item = (Square, u128)>>(
        &mut self,
        front: Square,
        starts: impl FnOnce() -> Starts,
        to: Square,
    ) -> Option<u128> {
        let (is_upright, column) = (self.is_upright, turn(front, self.is_upright).x);
        let (search, cut) = self.cut(front, to);
        if !search.is_from(SEVERAL) {
            search.restart(SEVERAL);
            for (start, moves) in starts() {
                let Square { x, y } = turn(start, is_upright);
                search.add_start(Square::new(cut.from.x - (x - column).abs(), y), moves);
            }
        }
        Some(search.distance_to(cut.to)? + cut.moves)
    }

    /// Forgets any search from several starts.
    pub fn forget(&mut self) {
        for search in self.rightward.iter_mut().chain(&mut self.leftward) {
            search.forget(SEVERAL);
        }
    }

    /// The search that serves two squares, and where they are on its board.
    #[inline]
    fn cut(&mut self, from: Square, to: Square) -> (&mut Search, Cut) {
        let (from, to, cuts, last) =
            (turn(from, self.is_upright), turn(to, self.is_upright), self.cuts, self.length - 1);
        // Seen in a mirror, a target on the left is on the right.
        let is_rightward = from.x <= to.x;
        let (from_x, to_x) =
            if is_rightward { (from.x, to.x) } else { (last - from.x, last - to.x) };
        // Cut before the start first, then after the target, and the rest between them.
        let before = cuts.spare(from_x, cuts.least_gap).min(self.excess);
        let after = cuts.spare(last - to_x, cuts.least_gap).min(self.excess - before);
        let between = self.excess - before - after;
        let from = Square::new(from_x - before, from.y);
        let to = Square::new(to_x - before - between, to.y);
        (self.search(is_rightward), Cut { from, to, moves: 2 * (between / cuts.period) as u128 })
    }

    #[inline(always)]
    fn search(&mut self, is_rightward: bool) -> &mut Search {
        let (search, other) = match is_rightward {
            true => (&mut self.rightward, &mut self.leftward),
            false => (&mut self.leftward, &mut self.rightward),
        };
        search.get_or_insert_with(|| take_or_make(other, self.leaper, self.small_board))
    }

    #[cfg(test)]
    pub fn searches(&self) -> usize {
        self.rightward.iter().chain(&self.leftward).map(|search| search.searches).sum()
    }
}

/// The `other` side's search, if that is idle or there is no memory for a new one.
#[cold]
fn take_or_make(other: &mut Option<Search>, leaper: Leaper, board: Rectangle) -> Search {
    let is_denied = || memory::check(bytes_to_search(leaper, board, 0)).is_err();
    let Some(mut search) = other.take_if(|other| other.is_idle() || is_denied()) else {
        return Search::new(leaper, board, []);
    };
    search.forget(SEVERAL);
    search
}

/// `square` with x along the strip.
fn turn(square: Square, is_upright: bool) -> Square {
    if is_upright { Square::new(square.y, square.x) } else { square }
}

/// Two ends on the small board, and how many moves the columns between them that it lacks take.
struct Cut {
    from: Square,
    to: Square,
    moves: u128,
}

/// What may be cut. Lengths saturate, since a gap longer than any board allows no cut anyway.
#[derive(Clone, Copy, Debug)]
struct Cuts {
    /// 2b.
    period: i64,
    /// G.
    least_gap: i64,
}

impl Cuts {
    fn new(leaper: Leaper, height: i64) -> Self {
        let (_, b) = leaper.lengths();
        Self { period: 2 * b, least_gap: (2 * b * b).saturating_mul(height).saturating_add(2 * b) }
    }

    /// Every gap can be cut to less than this.
    fn longest_gap(self) -> i64 {
        self.least_gap.saturating_add(self.period)
    }

    /// The most columns that `length` can lose and keep `least`.
    fn spare(self, length: i64, least: i64) -> i64 {
        (length - least).max(0) / self.period * self.period
    }
}
