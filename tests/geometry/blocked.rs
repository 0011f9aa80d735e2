//! Walls on boards that are searched whole, and the calls that set them.

use crate::support::{Bfs, KNIGHT, Point, Random, squares_within};
use crate::{Subject, leapers_up_to};
use knights_trip::geometry::{Error, Geometry, Leaper, Rectangle, Square};
use std::collections::BTreeSet;

#[test]
fn distances_and_routes_agree_with_bfs_from_sparse_to_dense() {
    let (mut random, mut detours) = (Random(17), 0);
    for piece in leapers_up_to(3) {
        for percent in [0, 2, 10, 25, 40, 60, 90].repeat(20) {
            let board = (1 + random.below(20) as i64, 1 + random.below(20) as i64);
            let squares: Vec<_> =
                (0..board.0).flat_map(|x| (0..board.1).map(move |y| (x, y))).collect();
            let blocked: Vec<_> =
                squares.iter().copied().filter(|_| random.below(100) < percent).collect();
            let (mut subject, fixed) =
                (Subject::new(piece, Some(board)).avoiding(&blocked), random.pick(&squares));
            let (bfs, free) =
                (Bfs::avoiding(piece, board, fixed, &blocked), Bfs::on_board(piece, board, fixed));
            // In both directions, so that the search is at either end of a route.
            for (other, is_outward) in
                squares.iter().flat_map(|&other| [(other, true), (other, false)])
            {
                let (from, to) = if is_outward { (fixed, other) } else { (other, fixed) };
                subject.check_distance(from, to, bfs.to(other));
                subject.replay(from, to, bfs.to(other).map(u128::from));
                detours += usize::from(bfs.to(other) > free.to(other));
            }
        }
    }
    assert!(detours > 1000, "{detours}");
}

#[test]
fn a_board_of_a_million_squares_can_be_one_corridor() {
    // Every other row is a wall with one door, at alternate ends.
    let is_wall = |&(x, y): &Point| y % 2 == 1 && x != if y % 4 == 1 { 1023 } else { 0 };
    let walls: Vec<_> =
        (0..1024).flat_map(|y| (0..1024).map(move |x| (x, y))).filter(is_wall).collect();
    let moves = 512 * 1023 + 1022;
    // The wazir's one route needs no check against half a million walls.
    let mut subject = Subject::new((0, 1), Some((1024, 1024))).avoiding(&walls);
    subject.walls.clear();
    subject.replay((0, 0), (0, 1022), Some(moves));
}

#[test]
fn a_paused_search_serves_targets_in_any_order_and_a_new_wall_ends_it() {
    let (mut random, board) = (Random(22), (40, 30));
    let mut square = || (random.below(40) as i64, random.below(30) as i64);
    let mut subject = Subject::new(KNIGHT, Some(board));
    for _ in 0..300 {
        let start = square();
        for _ in 0..2 {
            subject = subject.avoiding(&[square()]);
            let bfs = Bfs::avoiding(KNIGHT, board, start, &subject.walls);
            for target in [(); 5].map(|()| square()) {
                subject.check_distance(start, target, bfs.to(target));
            }
        }
    }
}

#[test]
fn it_knows_its_walls_in_whatever_order_they_come() {
    let (mut random, mut knight) = (Random(23), Geometry::open(Leaper::KNIGHT));
    assert!(!knight.has_walls());
    let mut walls = BTreeSet::new();
    for spread in 1..=60 {
        let mut coordinate = || random.below(2 * spread) as i64 - spread as i64;
        let wall = (coordinate(), coordinate());
        knight.block(wall.into()).unwrap();
        walls.insert(wall);
        let blocked = squares_within(61).filter(|&square| knight.is_blocked(square.into()));
        assert!(knight.has_walls() && blocked.eq(walls.iter().copied()));
    }
    assert!(!knight.is_blocked(Square::new(i64::MIN, i64::MAX)));
}

#[test]
fn the_limits_are_exact_and_a_refused_wall_changes_nothing() {
    let origin = Square::default();
    for (fits, too_far) in [((8151, 8151), (8152, 8151)), ((0, 1_636_760), (0, 1_636_761))] {
        let mut knight = Subject::new(KNIGHT, None).avoiding(&[(0, 0), fits]);
        for wall in [too_far, (i64::MAX, i64::MIN)].map(Square::from) {
            assert_eq!(knight.geometry.block(wall), Err(Error::TooLargeToBlock));
            assert!(!knight.geometry.is_blocked(wall));
        }
        knight.avoiding(&[(0, fits.1 / 2)]).check_distance((-1, -2), (1, 2), Some(4));
    }
    assert!(Error::TooLargeToBlock.to_string().ends_with("8152x8152"));
    let takes_one = |piece, board| {
        let mut geometry = Subject::new(piece, board).geometry;
        let result = geometry.block(board.map_or(origin, |(x, y)| (x / 2, y / 2).into()));
        assert_eq!(geometry.has_walls(), result.is_ok());
        assert!(matches!(result, Ok(()) | Err(Error::LeapTooLongToBlock)));
        result.is_ok()
    };
    assert!(takes_one((341, 341), None) && !takes_one((340, 342), None));
    assert!(
        !takes_one((1, i32::MAX.into()), None)
            && takes_one((1, i32::MAX.into()), Some((8192, 8192)))
    );
    assert!(takes_one((1, 32), Some((i64::MAX, 63))) && !takes_one((1, 33), Some((i64::MAX, 65))));
}

#[test]
fn it_takes_any_board_but_no_square_off_it() {
    let avoiding = |width, blocked: &[Square]| {
        let board = Rectangle::new(width, 8192).unwrap();
        let mut knight = Geometry::bounded(Leaper::KNIGHT, board).unwrap();
        blocked.iter().try_for_each(|&square| knight.block(square)).err()
    };
    let corners = [Square::new(0, 0), Square::new(8191, 8191)];
    assert_eq!(avoiding(8192, &corners), None);
    assert_eq!(avoiding(8193, &corners), Some(Error::TooLargeToBlock));
    assert_eq!(avoiding(i64::MAX, &corners[1..]), None);
    for off in [Square::new(8, 0), Square::new(0, -1)] {
        assert_eq!(avoiding(8, &[Square::new(1, 1), off]), Some(Error::OffBoard(off)));
    }
}
