//! Boards with blocked squares.

use crate::support::{Bfs, Point, Random};
use crate::{Subject, leapers_up_to};
use knights_trip::geometry::{Error, Geometry, Leaper, Rectangle, Square};

fn subject(piece: Point, board: Point, blocked: &[Point]) -> Subject {
    let (leaper, rectangle) = (Leaper::new(piece.0, piece.1), Rectangle::new(board.0, board.1));
    let squares = blocked.iter().map(|&square| square.into());
    let geometry = Geometry::avoiding(leaper.unwrap(), rectangle.unwrap(), squares).unwrap();
    Subject { piece, board: Some(board), geometry }
}

/// Every square that a route lands on.
fn landings(subject: &mut Subject, (x, y): Point, to: Point) -> Vec<Point> {
    let runs = subject.geometry.route((x, y).into(), to.into()).unwrap().into_iter().flatten();
    let leaps = runs.flat_map(|run| (0..run.count).map(move |_| run.leap));
    let land = |here: &mut Point, leap: Square| {
        *here = (here.0 + leap.x, here.1 + leap.y);
        Some(*here)
    };
    leaps.scan((x, y), land).collect()
}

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
            let (mut subject, fixed) = (subject(piece, board, &blocked), random.pick(&squares));
            let (bfs, free) =
                (Bfs::avoiding(piece, board, fixed, &blocked), Bfs::on_board(piece, board, fixed));
            // In both directions, so that the search is at either end of a route.
            for (other, is_outward) in
                squares.iter().flat_map(|&other| [(other, true), (other, false)])
            {
                let (from, to) = if is_outward { (fixed, other) } else { (other, fixed) };
                subject.check_distance(from, to, bfs.to(other));
                subject.replay(from, to, bfs.to(other).map(u128::from));
                assert!(
                    landings(&mut subject, from, to).iter().all(|square| !blocked.contains(square))
                );
                detours += usize::from(bfs.to(other) > free.to(other));
            }
        }
    }
    assert!(detours > 1000, "{detours}");
}

#[test]
fn the_largest_board_can_be_one_corridor() {
    // Every other row is a wall with one door, at alternate ends.
    let is_wall = |&(x, y): &Point| y % 2 == 1 && x != if y % 4 == 1 { 1023 } else { 0 };
    let walls: Vec<_> =
        (0..1024).flat_map(|y| (0..1024).map(move |x| (x, y))).filter(is_wall).collect();
    let moves = 512 * 1023 + 1022;
    subject((0, 1), (1024, 1024), &walls).replay((0, 0), (0, 1022), Some(moves));
}

#[test]
fn it_refuses_a_larger_board_and_a_square_off_the_board() {
    let avoiding = |width, blocked: &[Square]| {
        let board = Rectangle::new(width, 1024).unwrap();
        Geometry::avoiding(Leaper::KNIGHT, board, blocked.iter().copied()).err()
    };
    assert_eq!(avoiding(1025, &[]), Some(Error::TooLargeToBlock));
    assert_eq!(avoiding(i64::MAX, &[]), Some(Error::TooLargeToBlock));
    for off in [Square::new(8, 0), Square::new(0, -1)] {
        assert_eq!(avoiding(8, &[Square::new(1, 1), off]), Some(Error::OffBoard(off)));
    }
}
