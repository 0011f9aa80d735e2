//! Large searches among walls.

use crate::Subject;
use crate::support::{Bfs, KNIGHT, Point, Random};

/// About `percent` of the squares from (0, 0) to `high`, but none near (0, 0).
fn scatter(high: Point, percent: usize, random: &mut Random) -> Vec<Point> {
    let squares = (0..=high.1).flat_map(|y| (0..=high.0).map(move |x| (x, y)));
    squares.filter(|&(x, y)| random.below(100) < percent && x + y > 9).collect()
}

/// Checks the distances from `start` to `targets`, and routes to a few of them.
fn check(subject: &mut Subject, bfs: &Bfs, start: Point, targets: &[Point]) {
    targets.iter().for_each(|&target| subject.check_distance(start, target, bfs.to(target)));
    let reachable: Vec<_> = targets.iter().filter(|&&target| bfs.to(target).is_some()).collect();
    assert!(reachable.len() > targets.len() / 3);
    for &&target in &reachable[..3] {
        subject.replay(target, start, bfs.to(target).map(u128::from));
    }
}

fn any_squares(low: Point, high: Point, random: &mut Random) -> Vec<Point> {
    let mut between = |low: i64, high: i64| low + random.below((high - low + 1) as usize) as i64;
    (0..5000).map(|_| (between(low.0, high.0), between(low.1, high.1))).collect()
}

#[test]
fn a_maze_agrees_with_bfs_from_one_start_after_another() {
    let (mut random, board, high) = (Random(32), (1300, 1100), (1299, 1099));
    let walls = scatter(high, 20, &mut random);
    let mut subject = Subject::new(KNIGHT, Some(board)).avoiding(&walls);
    for start in [(0, 0), (3, 4)] {
        let bfs = Bfs::avoiding(KNIGHT, board, start, &walls);
        check(&mut subject, &bfs, start, &any_squares((0, 0), high, &mut random));
    }
}

#[test]
fn a_window_agrees_with_bfs_from_inside_and_from_beyond_a_corner() {
    let (mut random, low, high) = (Random(33), (-100, -100), (1200, 1150));
    let walls = scatter((1100, 1050), 30, &mut random);
    let mut subject = Subject::new(KNIGHT, None).avoiding(&walls);
    for start in [(2, 2), (-70, 1130)] {
        let bfs = Bfs::within(
            KNIGHT,
            (low.0 - 20, low.1 - 20),
            (high.0 + 20, high.1 + 20),
            start,
            &walls,
        );
        check(&mut subject, &bfs, start, &any_squares(low, high, &mut random));
    }
}

#[test]
fn walls_on_a_thin_board_agree_with_bfs_for_a_long_leap() {
    // The window ends 52,440 columns past the walls.
    let (mut random, piece, high) = (Random(34), (14, 15), (28, 59_999));
    let walls = scatter((28, 300), 5, &mut random);
    let mut subject = Subject::new(piece, Some((29, 1_000_000_000))).avoiding(&walls);
    for start in [(0, 0), (5, 56_000)] {
        let bfs = Bfs::avoiding(piece, (29, 80_000), start, &walls);
        check(&mut subject, &bfs, start, &any_squares((0, 0), high, &mut random));
    }
}

/// A short search is undone square by square, and a long one all at once.
#[test]
fn short_and_long_searches_in_turn_agree_with_bfs() {
    let (mut random, board, high) = (Random(38), (150, 200), (149, 199));
    let walls = scatter(high, 10, &mut random);
    let mut subject = Subject::new(KNIGHT, Some(board)).avoiding(&walls);
    for &start in &any_squares((0, 0), (20, 20), &mut random)[..400] {
        let most = random.pick(&[2, 4, 6, 9, 120]);
        let target = (start.0 + random.below(most) as i64, start.1 + random.below(most) as i64);
        subject.check_distance(
            start,
            target,
            Bfs::avoiding(KNIGHT, board, start, &walls).to(target),
        );
    }
}

#[test]
fn a_window_that_takes_in_a_map_agrees_with_bfs_inside_and_beyond() {
    let fence: Vec<_> = (0..160).map(|n| (200 + n % 2, 120 + n / 2)).collect();
    let mut random = Random(39);
    for board in [None, Some((2000, 1000))] {
        let mut subject = Subject::new(KNIGHT, board).avoiding(&fence);
        subject.geometry.expect_targets((330, 10).into(), (5, 260).into()).unwrap();
        let edge = if board.is_some() { (0, 0) } else { (-30, -30) };
        for start in [(190, 160), (450, 380)] {
            let bfs = Bfs::within(KNIGHT, edge, (530, 430), start, &fence);
            check(&mut subject, &bfs, start, &any_squares((0, 0), (500, 400), &mut random));
        }
    }
}
