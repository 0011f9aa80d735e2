//! What the library's values offer besides distances.

use crate::leapers_up_to;
use crate::support::leaps;
use knights_trip::geometry::{Geometry, Leaper, Place, Rectangle, Square};
use std::collections::BTreeSet;
use std::iter::FusedIterator;

#[test]
fn squares_convert_print_and_sort() {
    assert_eq!(Square::default(), Square { x: 0, y: 0 });
    let mut squares = [(1, -5), (0, 7), (i64::MIN, 9), (0, -1)].map(Square::from);
    squares.sort();
    let printed = squares.map(|square| square.to_string());
    assert_eq!(printed, ["-9223372036854775808,9", "0,-1", "0,7", "1,-5"]);
}

#[test]
fn pieces_and_boards_print_as_the_options_spell_them() {
    assert_eq!(Leaper::new(3, 2).unwrap().to_string(), "2,3");
    assert_eq!(Rectangle::new(8, 6).unwrap().to_string(), "8x6");
}

#[test]
fn a_place_converts_to_a_square_only_within_i64() {
    let corner = Square::new(i64::MIN, i64::MAX);
    let Place { x, y } = corner.into();
    assert_eq!(Square::try_from(Place { x, y }), Ok(corner));
    assert!(Square::try_from(Place { x: x - 1, y }).is_err());
    assert!(Square::try_from(Place { x, y: y + 1 }).is_err());
}

#[test]
fn a_leaper_lists_each_move_once() {
    for piece @ (a, b) in leapers_up_to(4).chain([(7, i32::MAX.into())]) {
        let leaper = Leaper::new(b, a).unwrap();
        assert_eq!(leaper.lengths(), (a, b));
        let mut listed = Vec::from_iter(leaper.leaps());
        listed.sort();
        assert_eq!(listed, Vec::from_iter(BTreeSet::from(leaps(piece).map(Square::from))));
    }
}

#[test]
fn a_geometry_tells_its_piece_and_board() {
    let zebra = Leaper::new(2, 3).unwrap();
    let (open, chess) =
        (Geometry::open(zebra), Geometry::bounded(zebra, Rectangle::CHESS).unwrap());
    assert_eq!((open.leaper(), open.board()), (zebra, None));
    assert_eq!((chess.leaper(), chess.board()), (zebra, Some(Rectangle::CHESS)));
}

#[test]
fn a_finished_route_stays_finished() {
    fn count_twice(mut runs: impl FusedIterator) -> [usize; 2] {
        [runs.by_ref().count(), runs.count()]
    }
    let mut knight = Geometry::open(Leaper::KNIGHT);
    let route = knight.route(Square::default(), Square::new(2, 4)).unwrap().unwrap();
    assert_eq!(count_twice(route), [1, 0]);
}

#[test]
fn a_route_lists_each_move() {
    let (mut knight, start) = (Geometry::open(Leaper::KNIGHT), Square::new(-3, 4));
    let leaps: Vec<_> =
        knight.route(start, Square::new(47, 74)).unwrap().unwrap().leaps().collect();
    assert_eq!(leaps.len(), 40);
    let end = leaps.into_iter().fold((start.x, start.y), |(x, y), leap| (x + leap.x, y + leap.y));
    assert_eq!(end, (47, 74));
}

#[test]
fn a_route_lists_its_squares_even_outside_i64() {
    let mut knight = Geometry::open(Leaper::KNIGHT);
    // As from a corner, both routes of two moves leave the range.
    let ends = [Square::new(i64::MAX, i64::MAX), Square::new(i64::MAX - 1, i64::MAX - 1)];
    let places: Vec<_> = knight.route(ends[0], ends[1]).unwrap().unwrap().squares().collect();
    let squares: Vec<_> = places.iter().map(|place| place.square()).collect();
    assert_eq!(squares, [Some(ends[0]), None, Some(ends[1])]);
    assert_eq!(places[1].x.max(places[1].y), 1 << 63);
}

#[test]
fn its_squares_go_on_from_the_runs_that_were_taken() {
    let (mut knight, target) = (Geometry::open(Leaper::KNIGHT), Square::new(40, 0));
    let all: Vec<_> = knight.route(Square::default(), target).unwrap().unwrap().squares().collect();
    let mut route = knight.route(Square::default(), target).unwrap().unwrap();
    let taken = route.next().unwrap().count as usize;
    assert_eq!((all.len(), all[20]), (21, target.into()));
    assert_eq!(Vec::from_iter(route.squares()), all[taken..]);
}
