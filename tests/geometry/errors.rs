//! What is refused, and what is not.

use knights_trip::geometry::{Error, Geometry, Leaper, Rectangle, Square};

const MAX: i64 = i64::MAX;
const LONGEST: i64 = i32::MAX as i64;

fn bounded((a, b): (i64, i64), (width, height): (i64, i64)) -> Result<Geometry, Error> {
    Geometry::bounded(Leaper::new(a, b)?, Rectangle::new(width, height)?)
}

#[test]
fn constructors_validate() {
    for (a, b) in [(0, 0), (-1, 2), (2, -1), (1, LONGEST + 1), (i64::MIN, MAX), (1 << 32, 1)] {
        assert_eq!(Leaper::new(a, b), Err(Error::InvalidLeaper));
    }
    for (width, height) in [(0, 8), (8, 0), (-1, -1), (i64::MIN, MAX)] {
        assert_eq!(Rectangle::new(width, height), Err(Error::InvalidRectangle));
    }
}

#[test]
fn either_end_off_the_board_is_an_error() {
    let on = Square::new(0, 0);
    for (piece, board @ (width, height)) in
        [((1, 2), (8, 8)), ((2, 3), (99, 9)), ((2, 3), (MAX, 5))]
    {
        let mut geometry = bounded(piece, board).unwrap();
        let rectangle = Rectangle::new(width, height).unwrap();
        for (x, y) in [(width, 0), (0, height), (-1, 0), (0, -1), (i64::MIN, MAX)] {
            let off = Square::new(x, y);
            for (from, to) in [(on, off), (off, on), (off, off)] {
                assert_eq!(geometry.distance(from, to), Err(Error::OffBoard(off)));
                assert_eq!(geometry.route(from, to).err(), Some(Error::OffBoard(off)));
                assert_eq!(rectangle.knight_distance(from, to), Err(Error::OffBoard(off)));
            }
        }
    }
}

#[test]
fn only_long_leaps_on_large_narrow_boards_are_refused() {
    for (b, side) in (1..=41).flat_map(|b| (1..=3 * b).chain([MAX]).map(move |side| (b, side))) {
        assert!(bounded((1, b), (MAX, side)).is_ok() && bounded((b, b), (side, MAX)).is_ok());
    }
    for b in [42, 60, 4000, 4096, 4097, 1 << 26, LONGEST] {
        assert!(bounded((b - 1, b), (MAX, MAX)).is_ok());
        for board in (0..=26).map(|bits| (1 << bits, 1 << (26 - bits))) {
            assert!(bounded((b - 1, b), board).is_ok(), "{b} on {board:?}");
        }
    }
    for (b, board) in [(42, (MAX, 83)), (4097, (8193, 8192)), (LONGEST, (MAX, 1))] {
        assert_eq!(bounded((1, b), board).err(), Some(Error::BoardTooLarge), "{b} on {board:?}");
    }
    assert!(Error::BoardTooLarge.to_string().ends_with("leaps of up to 41"));
}

/// These boards are too large to search, so only the wide ones are taken.
#[test]
fn each_bound_of_wide_is_exact() {
    for piece @ (a, b) in [(5000, 5001), (LONGEST - 9, LONGEST)] {
        for (wide, not_wide) in [
            ((MAX, 2 * b), (MAX, 2 * b - 1)),
            ((2 * b + a, 2 * b), (2 * b + a - 1, 2 * b)),
            ((2 * a + b, 2 * a + b), (2 * a + b, 2 * a + b - 1)),
        ] {
            for turn in [|board| board, |(width, height)| (height, width)] {
                assert!(bounded(piece, turn(wide)).is_ok(), "{piece:?} on {wide:?}");
                assert_eq!(bounded(piece, turn(not_wide)).err(), Some(Error::BoardTooLarge));
            }
        }
    }
}
