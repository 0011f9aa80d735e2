//! Boards with edges.

use crate::support::{Bfs, KNIGHT, Point, Random};
use crate::{Subject, leapers_up_to};

fn squares_on((width, height): Point) -> impl Iterator<Item = Point> {
    (0..width).flat_map(move |x| (0..height).map(move |y| (x, y)))
}

fn check_every_pair(piece: Point, board: Point, with_routes: bool) {
    let mut subject = Subject::new(piece, Some(board));
    for to in squares_on(board) {
        let bfs = Bfs::on_board(piece, board, to);
        for from in squares_on(board) {
            subject.check_distance(to, from, bfs.to(from));
            if with_routes {
                subject.replay(from, to, bfs.to(from).map(u128::from));
            }
        }
    }
}

/// Checks every distance from each of `starts` against BFS on the whole board, and a few routes.
fn check_from(piece: Point, board: Point, starts: &[Point], random: &mut Random) {
    let mut subject = Subject::new(piece, Some(board));
    for &start in starts {
        let bfs = Bfs::on_board(piece, board, start);
        for to in squares_on(board) {
            subject.check_distance(start, to, bfs.to(to));
        }
        for from in (0..20).map(|_| any_square(board, random)) {
            subject.check_distance(from, start, bfs.to(from));
        }
        let other = any_square(board, random);
        subject.replay(other, start, bfs.to(other).map(u128::from));
    }
}

/// Often near an edge, at any scale.
fn any_square((width, height): Point, random: &mut Random) -> Point {
    let mut coordinate = |side: i64| {
        let inset = ((random.any_i64() & i64::MAX) % side) >> random.pick(&[0, 0, 2, 4]);
        random.pick(&[inset, side - 1 - inset])
    };
    (coordinate(width), coordinate(height))
}

/// The proof in `src/geometry/knight.rs` rests on this.
#[test]
fn the_knight_equals_bfs_on_every_board_to_9x9() {
    for (x, y) in squares_on((9, 9)) {
        check_every_pair(KNIGHT, (x + 1, y + 1), true);
    }
}

#[test]
fn the_knight_equals_bfs_on_larger_boards_and_strips() {
    for (x, y) in squares_on((20, 20)).filter(|&(x, y)| x.max(y) >= 9) {
        check_every_pair(KNIGHT, (x + 1, y + 1), x < 12 && y < 12);
    }
    for (long, short) in (1..=8).flat_map(|short| [(33, short), (80, short)]) {
        check_every_pair(KNIGHT, (long, short), long < 80);
        check_every_pair(KNIGHT, (short, long), long < 80);
    }
}

#[test]
fn other_leapers_equal_bfs_on_small_boards() {
    for piece in leapers_up_to(4).chain([(3, i32::MAX.into())]) {
        for board in [(1, 1), (1, 9), (5, 5), (7, 4), (8, 8), (6, 12), (30, 5)] {
            check_every_pair(piece, board, true);
        }
    }
}

/// The bounds are 2b, 2b + a and 2a + b, so this has each side of each.
#[test]
fn every_leaper_to_6_equals_bfs_on_boards_that_are_just_wide_or_not() {
    for piece @ (_, b) in leapers_up_to(6) {
        let sides = 2 * b - 1..=3 * b + 1;
        for board in
            sides.clone().flat_map(|width| sides.clone().map(move |height| (width, height)))
        {
            check_every_pair(piece, board, false);
        }
    }
}

#[test]
fn long_leapers_equal_bfs_from_the_corners_of_wide_boards() {
    let mut random = Random(14);
    for piece @ (a, b) in [(2, 3), (4, 5), (7, 12), (6, 15), (20, 21), (31, 50)] {
        for board @ (width, height) in [(2 * b + a, 2 * b), (2 * b, 5 * b), (3 * b, 3 * b)] {
            let mut starts = vec![(0, 0), (a - 1, height - a), (width - a, a), (width - a - 1, 0)];
            starts.extend((0..8).map(|_| any_square(board, &mut random)));
            check_from(piece, board, &starts, &mut random);
        }
    }
}

#[test]
fn the_longest_leapers_have_the_neighbour_property_on_wide_boards() {
    let (mut random, longest) = (Random(18), i64::from(i32::MAX));
    for piece @ (a, b) in [(99, 100), (1, longest - 1), (longest - 1, longest)] {
        for board in [(2 * b + a, 2 * b), (2 * b, i64::MAX), (i64::MAX, i64::MAX)] {
            let mut subject = Subject::new(piece, Some(board));
            for _ in 0..2_000 {
                let (from, to) = (any_square(board, &mut random), any_square(board, &mut random));
                // These pieces reach every square of the open board.
                assert!(subject.check_neighbours(from, to).is_some());
            }
        }
    }
}

#[test]
fn every_leaper_to_5_equals_bfs_on_strips_that_are_cut() {
    let mut random = Random(15);
    for (piece @ (_, b), height) in
        leapers_up_to(5).flat_map(|piece| (1..2 * piece.1).map(move |height| (piece, height)))
    {
        let length = 10 * b * b * height + 20 * b + random.below(2 * b as usize) as i64;
        let board = random.pick(&[(length, height), (height, length)]);
        let mut starts = vec![(0, 0), (board.0 / 2, board.1 / 2)];
        starts.extend((0..5).map(|_| any_square(board, &mut random)));
        check_from(piece, board, &starts, &mut random);
    }
}

#[test]
fn a_strip_that_is_cut_to_millions_of_squares_equals_bfs() {
    let starts = [(3, 0), (35_000, 32)];
    check_from((16, 17), (70_000, 33), &starts, &mut Random(16));
}

#[test]
fn huge_boards_have_the_neighbour_property() {
    let (mut random, mut reachable) = (Random(11), 0);
    let pieces: Vec<_> = leapers_up_to(5).collect();
    for round in 0..20_000 {
        let piece @ (_, b) = if round % 8 == 0 { random.pick(&pieces) } else { KNIGHT };
        let board = [(); 2].map(|()| match random.below(3) {
            0 => 1 + random.below(3 * b as usize) as i64,
            _ => (random.any_i64() & i64::MAX).max(1),
        });
        let (mut subject, board) = (Subject::new(piece, Some(board.into())), board.into());
        let from = any_square(board, &mut random);
        for _ in 0..5 {
            let distance = subject.check_neighbours(from, any_square(board, &mut random));
            assert!(distance.is_some() || piece != KNIGHT || board.0.min(board.1) < 4);
            reachable += usize::from(distance.is_some() && piece != KNIGHT);
        }
    }
    assert!(reachable > 2_000, "{reachable}");
}

#[test]
fn every_leaper_to_14_crosses_a_huge_strip_at_full_speed() {
    // No move goes further than b along the strip, and zigzags go as far.
    for piece @ (a, b) in leapers_up_to(14).filter(|&(a, b)| b > 1 && (a == 0 || a + 1 >= b)) {
        let moves = i64::MAX / (2 * b) * 2 - 2;
        let mut subject = Subject::new(piece, Some((i64::MAX, 2 * b - 1)));
        assert_eq!(subject.distance((0, 0), (moves * b, 0)), Some(moves as u128), "{a},{b}");
    }
}
