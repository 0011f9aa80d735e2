//! The open board.

use crate::support::{Bfs, KNIGHT, Random, squares_within};
use crate::{Subject, leapers_up_to};

#[test]
fn every_small_leaper_equals_bfs() {
    for piece @ (_, b) in leapers_up_to(8) {
        let (mut subject, bfs) = (Subject::new(piece, None), Bfs::open(piece, 4 * b * b));
        for to in squares_within(4 * b * b) {
            subject.check_distance((0, 0), to, bfs.to(to));
        }
        for to in squares_within(4 * b) {
            subject.replay((0, 0), to, bfs.to(to).map(u128::from));
        }
    }
}

/// Small leapers near the origin would pass with too few candidates, or the wrong ones.
#[test]
fn longer_leapers_equal_bfs_out_to_three_times_b_squared() {
    for piece @ (_, b) in leapers_up_to(13).filter(|&(_, b)| b > 8) {
        let (mut subject, bfs) = (Subject::new(piece, None), Bfs::open(piece, 3 * b * b));
        for to in squares_within(3 * b * b).filter(|&(x, y)| x >= y && y >= 0) {
            subject.check_distance((0, 0), to, bfs.to(to));
        }
    }
}

/// The arithmetic goes from `i64` to `i128` where bx reaches 2^58. Overflow panics in a test.
#[test]
fn distances_agree_across_the_switch_to_wide_arithmetic() {
    let (mut random, longest) = (Random(17), i64::from(i32::MAX));
    let long_pieces = [(1, longest - 1), (longest - 1, longest), (1996716992, longest)];
    for piece @ (a, b) in leapers_up_to(9).chain(long_pieces) {
        let mut subject = Subject::new(piece, None);
        // A piece with a common factor switches later, so go on up the scale.
        for switch in (58..=62).map(|bits| (1 << bits) / b) {
            for x in switch - 3..switch + 3 {
                for y in [0, 1, x / b * a, x - 1, x, random.below(x as usize) as i64] {
                    subject.check_neighbours((0, 0), (x, y));
                }
            }
            // No move goes further than b.
            for moves in (switch / b - 1).max(0)..=switch / b + 1 {
                assert_eq!(subject.distance((0, 0), (moves * b, moves * a)), Some(moves as u128));
            }
        }
    }
}

#[test]
fn the_zebra_equals_the_oeis() {
    let a018840 = [0, 5, 4, 5, 2, 5, 2, 5, 4, 5, 4, 7, 4, 5, 6, 7];
    for (n, moves) in (0..).zip(a018840) {
        Subject::new((3, 2), None).check_distance((0, 0), (n, 0), Some(moves));
    }
}

#[test]
fn huge_distances_have_the_neighbour_property_and_routes() {
    let (mut random, mut reachable) = (Random(10), 0);
    for round in 0..6_000 {
        let mut length =
            || (random.any_i64() & i64::from(i32::MAX)) >> random.pick(&[0, 0, 10, 20, 28]);
        let piece @ (a, b) = if round % 6 == 0 { KNIGHT } else { (length(), length().max(1)) };
        let from = (random.any_i64(), random.any_i64());
        // Its neighbours must be squares too.
        let mut inner = || random.any_i64().clamp(i64::MIN + a.max(b), i64::MAX - a.max(b));
        let to = (inner(), inner());
        let mut subject = Subject::new(piece, None);
        let distance = subject.check_neighbours(from, to);
        subject.replay(from, to, distance);
        reachable += usize::from(distance.is_some());
        // Reachable by construction, which `None` all round would satisfy the property for.
        let (m, n) = (to.0 >> 33, to.1 >> 33);
        assert!(subject.check_neighbours((0, 0), (m * a + n * b, n * a - m * b)).is_some());
    }
    assert!(reachable > 3_000);
}

#[test]
fn the_widest_differences_are_exact() {
    let (low, high) = ((i64::MIN, i64::MIN), (i64::MAX, i64::MAX));
    assert_eq!(Subject::new(KNIGHT, None).distance(low, high), Some(12297829382473034410));
    assert_eq!(Subject::new((0, 1), None).distance(high, low), Some(2 * u128::from(u64::MAX)));
}

#[test]
fn routes_may_leave_64_bits() {
    let (min, max) = (i64::MIN, i64::MAX);
    for (piece, from, to) in
        [(KNIGHT, (min, max), (max, min + 1)), ((1996716992, 2147483647), (max, 0), (min, min))]
    {
        for orientation in 0..8 {
            let orient = |(x, y): (i64, i64)| {
                // `!n` mirrors the range of `i64` onto itself.
                let x = if orientation & 1 == 0 { x } else { !x };
                let y = if orientation & 2 == 0 { y } else { !y };
                if orientation & 4 == 0 { (x, y) } else { (y, x) }
            };
            let mut subject = Subject::new(piece, None);
            let distance = subject.distance(orient(from), orient(to)).unwrap();
            subject.replay(orient(from), orient(to), Some(distance));
        }
    }
}
