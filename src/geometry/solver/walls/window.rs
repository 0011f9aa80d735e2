//! The boxes around the walls, and the proof that a search of the largest is enough.
//!
//! # Words
//!
//! The piece is an (a, b)-leaper, a <= b. The *bare* distance is what it would be with no walls.
//!
//! **Fact 1.** Some shortest bare route stays within r, the *reach*, of the box that its ends span.
//!
//! - On a [wide](super::super::corners) board, or the open one, r = 2b + a. Cropped to that, the
//!   board is still wide, and an end is in a pocket only if it was before. So the distance stays.
//! - On a [strip](super::super::strip) of height H, r = 2b²H + 4b. Any more columns before the ends
//!   or after them can be cut.
//!
//! Let K0 be a box around the walls: the smallest, except for a map. Kn is that, grown by nr all
//! round. K2 is the *core*, and K4 the *window*. A square beyond the core is *on* that side of it,
//! so it may be on two sides. The *gates* of a side are the window's squares beyond K1 there.
//!
//! ```text
//!        +-------------------------------+  window, K4
//!        | g g g g g                     |
//!        | g g g +-g-------------+       |  core, K2
//!        | g g g | g +-------+   |       |  K1
//!   s    | g g g | g |  # #  |   |       |  # a wall
//!        | g g g | g |    #  |   |       |  g a gate of the left side, which s is on
//!        | g g g | g +-------+   |       |       t
//!        | g g g +-g-------------+       |
//!        | g g g g g                     |
//!        +-------------------------------+
//! ```
//!
//! Where K4 would pass an edge of the board, the core and the window both end at that edge, and no
//! square is on that side.
//!
//! **Fact 2.** Two squares beyond K1 on the same side are at their bare distance, since the route
//! of Fact 1 cannot come near enough to meet a wall.
//!
//! # The method, from s to t
//!
//! 1. The way is *clear* if both are on one side, or if they are on neighbouring sides and the
//!    straight line between them meets the quadrant Q that is on both. Answer the bare distance.
//! 2. Otherwise search the window, from the gates of s's sides. Each joins the search at its bare
//!    distance from s. An end in the core is its own only gate.
//! 3. To each of t's gates that was reached, add its bare distance to t. Answer the least sum.
//!
//! # Proof
//!
//! By Fact 2 each sum is the length of a real route, and ends on one side are at their bare
//! distance. So suppose that they share no side.
//!
//! **Rounding.** Let c be the corner square of Q. *If c is in the convex hull of a route of n
//! moves, then some z is a gate of both sides, and its bare distances to s and t add up to n at
//! most.* With neighbouring sides the board is wide or open. Drop the move from an end that is in a
//! pocket, which shifts the hull by b at most. A point of the hull is the start plus some share of
//! each move. For each of the four pairs of opposite moves, round the net count to a whole number,
//! which shifts the point by a + b at most. That gives a square z within r of c: a gate of both
//! sides, and in no pocket. The counted moves lead to z and the others on from it, and outside the
//! pockets the bare distance is the open one.
//!
//! To use that, note that any path from s to t meets Q, or else the quadrant opposite to it at c.
//! If a route meets one and the straight line the other, then the route's hull has a point in all
//! four quadrants around c, and so holds c.
//!
//! **Step 1.** The straight line meets Q. Take a shortest bare route. If that meets Q too, one of
//! its squares is within b of Q. If not, rounding gives z. Either square is beyond K1 on both
//! sides, so by Fact 2 a route through it has the bare length.
//!
//! **Steps 2 and 3.** Take a shortest route P. On a side that neither end is on, each stretch of P
//! beyond K1 starts and ends within K2, so Fact 1 replaces it with one within K3. Do so left and
//! right, and then top and bottom, which may add r to the width. Now P leaves the window only on
//! sides that an end is on.
//!
//! - *Some square of P is both on a side of s and on a side of t.* Then P meets their Q. The
//!   straight line does not, so rounding gives a gate z of both ends, whose sum is as short as P.
//! - *None is.* Let u be P's last square on a side of s, and v its first after that on a side of t.
//!   For an end in the core, take the end itself. Both are within a move of the core on those
//!   sides, and nothing between them is on those sides. So u and v are gates, P stays in the window
//!   from one to the other, and the search finds a route as short.
//!
//! # Two short cuts to step 3
//!
//! No sum is less than the bare distance from s to t, so the first that equals it is the answer.
//!
//! On a strip, a route to t lands in the *band*: the core's last b columns on t's side. The search
//! has true distances there, since that is in the core, and by Fact 2 the rest of the way is bare.
//! So one bare search, from all of the band at once, serves every t on that side.
//!
//! # How far apart a search's starts are
//!
//! Two gates differ in their distance from s by no more than the bare distance between them. By
//! Fact 1 that route keeps to the window grown by r, which at most doubles each side. So it has
//! under 2^28 moves. A strip's band is under 2^26 moves further, which makes less than 2^29.

use super::area::{Area, Side};
use crate::geometry::solver::corners::is_wide;
use crate::geometry::solver::search::{bytes_to_search, can_search};
use crate::geometry::solver::vector::Vector;
use crate::geometry::{Leaper, Rectangle, Square};

/// A board of up to this many squares is all core, so that every target there is a look-up. On a
/// larger one, a search to a far target would take much longer than the way round a few walls.
const SMALL_BOARD: i64 = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// K0, K2 and K4.
    pub extent: Area,
    pub core: Area,
    bounds: Area,
    reach: i128,
    /// The window as a board of its own, and whether that is the real one.
    pub board: Rectangle,
    pub is_whole_board: bool,
}

impl Window {
    /// For walls that lie within `extent`. `None` if it is too large to search.
    pub fn around(extent: Area, leaper: Leaper, board: Option<Rectangle>) -> Option<Self> {
        let reach = reach(leaper, board);
        let edge = |side: Side| {
            let (edge, squares) =
                board.map(|board| (Area::of(board).limit(side), board.squares()))?;
            (extent.limit(side) + 4 * reach > edge || squares <= SMALL_BOARD).then_some(edge)
        };
        let grown =
            |margin| Area::from_fn(|side| edge(side).unwrap_or(extent.limit(side) + margin));
        let (core, bounds) = (grown(2 * reach), grown(4 * reach));
        let length = |side| bounds.length(side).try_into().ok();
        let own = Rectangle::new(length(Side::Right)?, length(Side::Top)?).ok()?;
        let is_whole_board = board == Some(own);
        can_search(own).then_some(Self { extent, core, bounds, reach, board: own, is_whole_board })
    }

    /// The square of its own board for a `place` in the window.
    #[inline]
    pub fn square(&self, place: Vector) -> Square {
        let Vector { x, y } = place - self.bounds.bottom_left();
        Square::new(x as i64, y as i64)
    }

    /// The reverse of [`square`](Self::square).
    #[inline]
    pub fn place(&self, square: Square) -> Vector {
        self.bounds.bottom_left() + square.into()
    }

    /// The sides that `place` is on.
    pub fn sides(&self, place: Vector) -> impl Iterator<Item = Side> + use<> {
        let is_on = Side::ALL.map(|side| self.core.depth(side, place) > 0);
        Side::ALL.into_iter().filter(move |&side| is_on[side as usize])
    }

    /// About the most memory that a search of it takes.
    pub fn bytes(&self, leaper: Leaper) -> usize {
        let has_gates = |&side: &Side| self.core.limit(side) < self.bounds.limit(side);
        let length = |side| match side {
            Side::Left | Side::Right => self.board.height(),
            Side::Top | Side::Bottom => self.board.width(),
        };
        let rim = Side::ALL.into_iter().filter(has_gates).map(length).sum();
        bytes_to_search(leaper, self.board, rim)
    }

    pub fn gates(&self, side: Side) -> Area {
        self.bounds.part_from(self.extent.limit(side) + self.reach + 1, side)
    }

    /// The core's last b columns or rows on `side`, for a leap that is so `long`.
    pub fn band(&self, side: Side, long: i64) -> Area {
        self.core.part_from(self.core.limit(side) - i128::from(long) + 1, side)
    }

    /// Step 1 of the method.
    pub fn is_clear(&self, s: Vector, t: Vector) -> bool {
        let passes = |side_of_s: Side, side_of_t: Side| {
            // Measured from Q's corner, each end is inside Q one way, and short of it the other.
            let past = |side, end| self.core.depth(side, end) - 1;
            let inside = product(past(side_of_s, s), past(side_of_t, t));
            inside >= product(-past(side_of_t, s), -past(side_of_s, t))
        };
        let any_pair = |is_it: &dyn Fn(Side, Side) -> bool| {
            self.sides(s)
                .any(|side_of_s| self.sides(t).any(|side_of_t| is_it(side_of_s, side_of_t)))
        };
        // A start in the core is on no side, and that is quicker to see.
        !self.core.contains(s)
            && (any_pair(&|one, other| one == other)
                || any_pair(&|one, other| one != other.opposite() && passes(one, other)))
    }
}

fn reach(leaper: Leaper, board: Option<Rectangle>) -> i128 {
    let (a, b) = leaper.lengths();
    let (a, b) = (i128::from(a), i128::from(b));
    match board.filter(|&board| !is_wide(leaper, board)) {
        None => 2 * b + a,
        Some(strip) => 2 * b * b * i128::from(strip.width().min(strip.height())) + 4 * b,
    }
}

/// For factors from 0 to 2^80, as its high part and its low 40 bits. Ends lie up to 2^64 from the
/// core. A route looks further, but a leap is under 2^12 long if its window leaves any square out.
fn product(left: i128, right: i128) -> (i128, i128) {
    const SPLIT: i128 = 1 << 40;
    let low = left * (right % SPLIT);
    (left * (right / SPLIT) + low / SPLIT, low % SPLIT)
}
