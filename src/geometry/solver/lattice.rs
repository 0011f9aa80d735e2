//! Any leaper's distance on the open board, in constant time.
//!
//! # Proof
//!
//! **Reduce.** Take out the factor that all moves share, so that a < b are coprime and a + b is
//! odd, and fold the target to x >= y >= 0.
//!
//! **Split x from y.** Say that a route's (±b, ±a) moves add up to (bp, as), and its (±a, ±b) moves
//! to (aq, br). Then
//!
//! ```text
//! x = bp + aq      y = br + as      p + s and q + r even
//! moves = m + n    m = max(|p|, |s|)    n = max(|q|, |r|)
//! ```
//!
//! As a + b is odd, that fixes the parities of all four. So one solution gives the others:
//!
//! ```text
//! q = T + 2bI    p = P - 2aI        r = T + 2aJ    s = S - 2bJ
//! ```
//!
//! I and J are real, and change in whole steps. Choose T = max(a, (by - ax) / (b² - a²)). From
//! ab(P - S) = ax - by + (b² - a²)T we get S <= P, and if T > a then S = P >= T.
//!
//! **Some shortest route has -1 <= I < 1 and -1 <= J < 1 + max(I, 0)**, which leaves five to try.
//! Take the shortest route with the least |I| + |J|. Each change below would lower that sum and add
//! no move, so none can apply.
//!
//! 1. If r < -a, then s > b, and raising J shrinks both. So r >= -a, and likewise q >= -b.
//! 2. If J >= 1 + max(I, 0), lower J. Then r shrinks, and s rises to at most p.
//! 3. Suppose I >= 1. If J <= 0, then |r| <= T, so lowering I takes 2b off n. If J > 0, lower both.
//!    Either q ends at least |r|, and n falls by 2b, which is all that m can gain. Or r ends above
//!    q, and n falls by 2a; then aJ > bI >= 0, so s <= p, and m gains at most p's 2a.
//! 4. Suppose J < -1. By 1, T > a, so S = P > a. If I >= 0, then |p| <= P, so raising J takes 2b
//!    off m. If I < 0, raise both. Either s ends at least |p|, and m falls by 2b. Or p ends above
//!    s, and m falls by 2a; then aI < bJ <= 0, so q <= r, and n gains at most r's 2a.
//! 5. Suppose I < -1. By 1, T > b, so S = P > b. If J >= 0, raise I: p shrinks, and q stays at most
//!    r. If J < 0, raise both. Then p >= |s| and q <= r: m falls by 2a, and n gains at most that.

use super::integer::{Divisor, Integer};
use super::vector::Vector;
use crate::geometry::{Leaper, Square};

/// No value passes 8bx + b² + 16b, so `i64` serves while bx is below this. Otherwise `i128` does,
/// since even a route's probes keep x far below 2^90.
const NARROW_LIMIT: u64 = 1 << 58;

const TWO: Divisor = Divisor::new(2);

#[derive(Clone, Debug)]
pub struct Lattice {
    /// What divides both lengths, and whether the piece then keeps to one colour. If so, it is
    /// another piece on a board turned by 45 degrees.
    common: Divisor,
    is_turned: bool,
    /// The piece with both of those taken out.
    a: i64,
    b: i64,
    /// 2a, 2b and b² - a².
    divisors: [Divisor; 3],
    /// p and q for a route to (1, 0), with 0 <= q < 2b. Its r and s are a and -b.
    unit: [i64; 2],
    /// A smaller x can be worked in `i64`.
    least_wide_x: u64,
}

impl Lattice {
    pub fn new(leaper: Leaper) -> Self {
        let (a, b) = leaper.lengths();
        let common = Divisor::new(euclid(a, b).0);
        let (a, b) = (a.over(common), b.over(common));
        let is_turned = (a + b) % 2 == 0;
        let (a, b) = if is_turned { ((b - a) / 2, (b + a) / 2) } else { (a, b) };
        let q = euclid(a, b).1.rem_euclid(b);
        let p = (1 - a * q) / b;
        let unit = if (p + q) % 2 == 0 { [p - a, q + b] } else { [p, q] };
        // With a = 0 they are not used.
        let divisors = [2 * a.max(1), 2 * b, b * b - a * a].map(Divisor::new);
        Self { common, is_turned, a, b, divisors, unit, least_wide_x: NARROW_LIMIT / b as u64 }
    }

    /// The distance from (0, 0). Inlined in a loop, its comparisons would become branches, and be
    /// mispredicted.
    #[inline(never)]
    pub fn distance(&self, target: Square) -> Option<u128> {
        let (x, y) = (target.x.unsigned_abs(), target.y.unsigned_abs());
        if x.max(y) >= self.least_wide_x {
            return self.wide_distance(target.into());
        }
        self.moves(x.max(y) as i64, x.min(y) as i64).map(|moves| u128::from(moves as u64))
    }

    #[cold]
    pub fn wide_distance(&self, target: Vector) -> Option<u128> {
        let (x, y) = (target.x.abs(), target.y.abs());
        self.moves(x.max(y), x.min(y)).map(|moves| moves as u128)
    }

    /// For `x` >= `y` >= 0.
    #[inline(always)]
    fn moves<N: Integer>(&self, mut x: N, mut y: N) -> Option<N> {
        let exactly = |value: N, by: Divisor| {
            Some(value.over(by)).filter(|&part| part * by.value.into() == value)
        };
        if self.common.value > 1 {
            (x, y) = (exactly(x, self.common)?, exactly(y, self.common)?);
        }
        if self.is_turned {
            (x, y) = (exactly(x + y, TWO)?, (x - y).over(TWO));
        }
        Some(if self.a == 0 { x + y } else { self.least_of_five(x, y) })
    }

    /// For a reduced target, and a > 0.
    #[inline(always)]
    fn least_of_five<N: Integer>(&self, x: N, y: N) -> N {
        let (zero, one, a, b) = (N::from(0), N::from(1), N::from(self.a), N::from(self.b));
        let (two_a, two_b, [unit_p, unit_q]) = (a + a, b + b, self.unit.map(N::from));
        let [by_two_a, by_two_b, by_squares] = self.divisors;

        // T, rounded up: as q and r are whole, that leaves the same five.
        let t = ((b * y - a * x - one).max(zero).over(by_squares) + one).max(a);
        // One solution, with q and r large enough that neither dividend is negative.
        let (p, q) = (x * unit_p - y * a, x * unit_q + y * b);
        let (r, s) = (y * (unit_p + two_a) + x * a, y * (unit_q - two_b) - x * b);
        let (i, j) = ((q + two_b - t).over(by_two_b), (r + two_a - t).over(by_two_a));
        // The one with I and J in [-1, 0).
        let (p, q, r, s) = (p + two_a * i, q - two_b * i, r - two_a * j, s + two_b * j);

        let larger = |u: N, v: N| u.max(-u).max(v.max(-v));
        let length = |i: i64, j: i64| {
            let (i, j) = (N::from(i), N::from(j));
            larger(p - two_a * i, s - two_b * j) + larger(q + two_b * i, r + two_a * j)
        };
        length(0, 0).min(length(0, 1)).min(length(1, 0)).min(length(1, 1)).min(length(1, 2))
    }
}

/// The greatest common divisor, and a factor that turns `value` into it modulo `modulus`.
fn euclid(value: i64, modulus: i64) -> (i64, i64) {
    let (mut current, mut next) = ((value, 1), (modulus, 0));
    while next.0 != 0 {
        let times = current.0 / next.0;
        (current, next) = (next, (current.0 - times * next.0, current.1 - times * next.1));
    }
    current
}
