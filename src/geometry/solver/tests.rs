//! How many searches a run of queries takes. `tests/geometry` checks their answers.

use super::Geometry;
use super::bare::Bare;
use super::search::Search;
use crate::geometry::{Leaper, Rectangle, Square};

const FIXED: Square = Square::new(1000, 13);

/// Calls `ask` with squares on alternate sides of [`FIXED`], on a strip of `length`.
fn searches(length: i64, ask: impl Fn(&mut Geometry, Square)) -> usize {
    let (leaper, board) = (Leaper::new(13, 14).unwrap(), Rectangle::new(length, 27).unwrap());
    let mut geometry = Geometry::bounded(leaper, board).unwrap();
    for n in 0..20 {
        ask(&mut geometry, Square::new(if n % 2 == 0 { 7 * n } else { length - n }, n));
    }
    let Bare::Strip(strip) = geometry.terrain.bare else { panic!("no search") };
    strip.searches()
}

fn walk(geometry: &mut Geometry, from: Square, to: Square) {
    geometry.route(from, to).unwrap().into_iter().flatten().for_each(drop);
}

#[test]
fn a_fixed_end_takes_one_search_or_one_for_each_side_of_a_cut_strip() {
    for (length, needed) in [(2_000, 1), (1_000_000, 2)] {
        let from_fixed = searches(length, |geometry, to| _ = geometry.distance(FIXED, to));
        let to_fixed = searches(length, |geometry, from| _ = geometry.distance(from, FIXED));
        // The first query cannot tell that it is the target which will stay.
        assert_eq!((from_fixed, to_fixed), (needed, needed + 1));
    }
}

#[test]
fn routes_on_a_strip_share_a_search_as_distances_do() {
    let from_fixed = searches(2_000, |geometry, to| walk(geometry, FIXED, to));
    let to_fixed = searches(2_000, |geometry, from| walk(geometry, from, FIXED));
    assert_eq!((from_fixed, to_fixed), (1, 2));
}

#[test]
fn routes_from_one_start_share_a_window_while_their_ends_are_near() {
    for (x, needed) in [(1 << 13, 1), ((1 << 13) + 1, 8)] {
        let mut geometry = Geometry::open(Leaper::KNIGHT);
        geometry.block(Square::new(1, 2)).unwrap();
        (0..8).for_each(|y| walk(&mut geometry, Square::default(), Square::new(x, y)));
        assert_eq!(geometry.terrain.walls.unwrap().maze.unwrap().search.searches, needed);
    }
}

#[test]
fn among_blocked_squares_a_fixed_end_shares_its_search_with_routes_too() {
    let (fixed, blocked) = (Square::new(3, 3), Square::new(1, 2));
    for (is_start_fixed, needed) in [(true, 1), (false, 2)] {
        let mut geometry = Geometry::bounded(Leaper::KNIGHT, Rectangle::CHESS).unwrap();
        geometry.block(blocked).unwrap();
        for other in (0..8).map(|n| Square::new(n, 7)) {
            let (from, to) = if is_start_fixed { (fixed, other) } else { (other, fixed) };
            assert!(geometry.distance(from, to).unwrap().is_some());
            assert!(geometry.route(from, to).unwrap().is_some());
        }
        assert_eq!(geometry.terrain.walls.unwrap().maze.unwrap().search.searches, needed);
    }
}

#[test]
fn a_search_stops_as_soon_as_it_has_reached_its_target() {
    let mut search = Search::new(Leaper::KNIGHT, Rectangle::new(1024, 1024).unwrap(), []);
    assert_eq!(search.distance(Square::default(), Square::new(2, 4)), Some(2));
    let squares = (0..20).flat_map(|x| (0..20).map(move |y| Square::new(x, y)));
    assert_eq!(squares.filter_map(|square| search.known(square)).max(), Some(2));
}

#[test]
fn any_wall_within_a_map_makes_the_search_take_it_in() {
    let (start, corner) = (Square::default(), Square::new(300, 300));
    for (x, is_taken_in) in [(5, true), (300, true), (301, false)] {
        let mut geometry = Geometry::open(Leaper::KNIGHT);
        geometry.block(Square::new(x, 1)).unwrap();
        geometry.expect_targets(start, corner).unwrap();
        assert_eq!(geometry.terrain.walls.unwrap().maze.is_some(), is_taken_in);
    }
}
