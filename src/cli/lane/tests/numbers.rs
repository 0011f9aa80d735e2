//! Each engine's own arithmetic, against `min_moves`.

use super::{Under, compare, engines, fast};
use crate::cli::testing::Cuts;
use crate::cli::testing::support::{Point, judge_answers, judge_lines, squares_within};

/// The largest magnitude that the vector engine answers by itself.
const JUDGE_LIMIT: i64 = 1_099_999_999;

/// Checks that each engine itself gives the right answer for each of `squares`.
#[track_caller]
fn check_formula(engines: &[Under], squares: &[Point]) {
    // The careful reader takes a line or two of every read, so each square comes twice.
    let squares = [squares, &[(0, 0); 37], squares].concat();
    let (input, answers) = (judge_lines(&squares), judge_answers(&squares));
    for &under in engines {
        let (outcome, taken) = fast(under, "", input.as_bytes(), Cuts::None);
        assert!(outcome.answers() == answers, "{under:?}");
        assert!(taken > squares.len() * 9 / 10, "{under:?}");
    }
}

#[test]
fn formula_equals_min_moves_near_the_origin_and_the_limit() {
    check_formula(engines(), &squares_within(300).collect::<Vec<_>>());
    let edge =
        || (0..40).flat_map(|n| [n, JUDGE_LIMIT - n, n - JUDGE_LIMIT, JUDGE_LIMIT / 2 + n - 20]);
    check_formula(engines(), &edge().flat_map(|x| edge().map(move |y| (x, y))).collect::<Vec<_>>());
}

#[test]
fn spells_every_run_of_digits() {
    // (2n, n) takes n moves.
    let taking =
        |moves: &mut dyn Iterator<Item = i64>| moves.map(|n| (2 * n, n)).collect::<Vec<_>>();
    let high = (1..55_000).flat_map(|n| [n * 10_000 - 1, n * 10_000]);
    check_formula(engines(), &taking(&mut (0..110_000).chain(high)));
    check_formula(engines(), &(0..JUDGE_LIMIT).step_by(7_001).map(|n| (n, n)).collect::<Vec<_>>());
    let mut powers = (1..=15).flat_map(|n| (-50..50).map(move |near| 10_i64.pow(n) + near));
    check_formula(&[Under::Scalar], &taking(&mut powers.by_ref().filter(|&n| n >= 0)));
}

#[test]
fn declines_numbers_past_its_limit() {
    let limits = [JUDGE_LIMIT, 4_199_999_999, (1 << 32) - 1, 10_i64.pow(10), 10_i64.pow(16) - 1];
    for large in
        limits.into_iter().flat_map(|limit| [limit, limit + 1, -limit - 1]).chain([i64::MIN])
    {
        for (position, options) in (1..20).flat_map(|n| [(n, ""), (n, "--from 0,1")]) {
            let mut squares = vec![(1, 2); 200];
            squares[position] = if position % 2 == 0 { (large, JUDGE_LIMIT) } else { (1, large) };
            assert!(compare(options, judge_lines(&squares).as_bytes(), Cuts::None) > 100);
        }
    }
}
