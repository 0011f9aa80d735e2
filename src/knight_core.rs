//! The knight's distance on an infinite board, in closed form.

/// The fewest knight's moves from (0, 0) to (`x`, `y`).
///
/// Exact for all of `i64`. Takes constant time and never panics.
///
/// # Proof
///
/// By symmetry only a = max(|x|, |y|) and b = min(|x|, |y|) matter. One move
/// raises a by 2 at most, raises a + b by 3 at most, and flips the parity of
/// a + b. No route is therefore shorter than G, the least n such that
///
/// ```text
/// 2n >= a,    3n >= a + b,    n = a + b (mod 2).
/// ```
///
/// For a <= 4, a search finds routes of G moves to every square but two:
/// (1, 0) takes 3 and (2, 2) takes 4. From a square with a >= 5, moving to
/// (a - 2, |b - 1|) takes exactly 1 off G and avoids those two, so by induction
/// on a + b there is a route of G moves.
pub const fn min_moves(x: i64, y: i64) -> u64 {
    let (x, y) = (x.unsigned_abs(), y.unsigned_abs());
    let (a, b) = if x > y { (x, y) } else { (y, x) };
    match (a, b) {
        (0, 0) => 0,
        (1, 0) => 3,
        (2, 2) => 4,
        _ => {
            // Both quotients round up. a + b can reach 2^64, but a - 1 + b fits.
            let by_axis = (a - 1) / 2 + 1;
            let by_sum = (a - 1 + b) / 3 + 1;
            let bound = if by_axis > by_sum { by_axis } else { by_sum };
            bound + ((bound ^ a ^ b) & 1)
        }
    }
}
