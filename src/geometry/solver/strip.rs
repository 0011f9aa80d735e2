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
//! A higher board comes here only if it is not wide. Both its sides are then under 3b, so nothing
//! is cut.

use super::search::{SEARCH_LIMIT, Search};
use crate::geometry::{Error, Leaper, Rectangle, Square};

#[derive(Clone, Debug)]
pub struct Strip {
    /// Whether it is higher than wide, so that x and y change places.
    is_upright: bool,
    length: i64,
    cuts: Cuts,
    /// How many columns the small board lacks.
    excess: i64,
    search: Search,
}

impl Strip {
    pub fn new(leaper: Leaper, board: Rectangle) -> Result<Self, Error> {
        let is_upright = board.width() < board.height();
        let (length, height) =
            (board.width().max(board.height()), board.width().min(board.height()));
        let cuts = Cuts::new(leaper, height);
        // Three gaps are enough. With room for two on each side of the start, its place on the
        // small board does not depend on the target, and one search serves them all.
        let excess_over = |gaps: i64| cuts.spare(length, gaps.saturating_mul(cuts.longest_gap()));
        let fits = |&excess: &i64| i128::from(length - excess) * i128::from(height) <= SEARCH_LIMIT;
        let excess = Some(excess_over(4)).filter(fits).unwrap_or(excess_over(3));
        let search = Search::new(leaper, Rectangle::new(length - excess, height)?)?;
        Ok(Self { is_upright, length, cuts, excess, search })
    }

    /// Both squares must be on the board.
    pub fn distance(&mut self, from: Square, to: Square) -> Option<u128> {
        let [from, to] =
            [from, to].map(|end| if self.is_upright { Square::new(end.y, end.x) } else { end });
        let (cuts, last, goes_right) = (self.cuts, self.length - 1, from.x <= to.x);

        // Each side of the start keeps enough for two gaps. Any more comes off the side behind it.
        let two_gaps = cuts.least_gap.saturating_add(cuts.longest_gap());
        let left = cuts.spare(from.x, two_gaps).min(self.excess);
        let right = cuts.spare(last - from.x, two_gaps).min(self.excess - left);
        let (left, ahead) = if goes_right { (self.excess - right, right) } else { (left, left) };

        // Ahead, cut beyond the target first, and the rest between the ends.
        let beyond = if goes_right { last - to.x } else { to.x };
        let between = ahead - cuts.spare(beyond, cuts.least_gap).min(ahead);
        let to_x = to.x - left + if goes_right { -between } else { between };
        let (from, to) = (Square::new(from.x - left, from.y), Square::new(to_x, to.y));
        Some(self.search.distance(from, to)? + 2 * (between / cuts.period) as u128)
    }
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
