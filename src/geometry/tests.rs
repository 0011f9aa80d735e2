//! Distances against BFS and the neighbour property, and every route replayed.

use crate::geometry::{Geometry, Leaper, Rectangle, Route, Square};
use crate::testing::support::{Bfs, KNIGHT, Point, Random, leaps, squares_within};

fn square((x, y): Point) -> Square {
    Square::new(x, y)
}

fn squares_on((width, height): Point) -> impl Iterator<Item = Point> + Clone {
    (0..width).flat_map(move |x| (0..height).map(move |y| (x, y)))
}

fn leapers_up_to(longest: i64) -> impl Iterator<Item = Point> {
    (1..=longest).flat_map(|b| (0..=b).map(move |a| (a, b)))
}

struct Subject {
    piece: Point,
    board: Option<Point>,
    geometry: Geometry,
}

impl Subject {
    fn new(piece: Point, board: Option<Point>) -> Self {
        let leaper = Leaper::new(piece.0.into(), piece.1.into()).unwrap();
        let geometry = match board {
            Some((width, height)) => {
                Geometry::bounded(leaper, Rectangle { width, height }).unwrap()
            }
            None => Geometry::open(leaper),
        };
        Self { piece, board, geometry }
    }

    fn describe(&self, from: Square, to: Square) -> String {
        format!("{:?} on {:?} from {from} to {to}", self.piece, self.board)
    }

    fn is_on_board(&self, Square { x, y }: Square) -> bool {
        self.board
            .is_none_or(|(width, height)| 0 <= x.min(y) && x < width.into() && y < height.into())
    }

    fn check_distance(&mut self, from: Point, to: Point, expected: Option<u32>) {
        let (from, to) = (square(from), square(to));
        assert_eq!(
            self.geometry.distance(from, to),
            expected.map(u128::from),
            "{}",
            self.describe(from, to)
        );
    }

    /// Checks that the route has legal moves, stays on the board, arrives, and is of `length`.
    fn replay(&mut self, from: Square, to: Square, length: Option<u128>) {
        let route = Route::new(&mut self.geometry, from, to).map(Vec::from_iter);
        let moves = route.as_ref().map(|runs| runs.iter().map(|run| run.count).sum());
        assert_eq!(moves, length, "{}", self.describe(from, to));
        let Some(runs) = route else { return };
        let mut here = from;
        for run in &runs {
            here.x += run.leap.x * run.count as i128;
            here.y += run.leap.y * run.count as i128;
            let is_legal = leaps(self.piece).map(square).contains(&run.leap);
            assert!(is_legal && self.is_on_board(here), "{}", self.describe(from, to));
        }
        assert!(
            here == to && (self.board.is_some() || runs.len() <= 4),
            "{}",
            self.describe(from, to)
        );
    }

    /// Checks that the distance is 1 + the least of the neighbours', and returns it.
    fn check_neighbours(&mut self, from: Square, to: Square) -> Option<u128> {
        let mut neighbours = leaps(self.piece).map(|leap| to + square(leap)).to_vec();
        neighbours.retain(|&neighbour| self.is_on_board(neighbour));
        let least =
            neighbours.into_iter().filter_map(|next| self.geometry.distance(from, next)).min();
        let expected = if from == to { Some(0) } else { least.map(|moves| moves + 1) };
        assert_eq!(self.geometry.distance(from, to), expected, "{}", self.describe(from, to));
        expected
    }

    fn check_every_pair(mut self, with_routes: bool) {
        let board = self.board.unwrap();
        for to in squares_on(board) {
            let bfs = Bfs::on_board(self.piece, board, to);
            for from in squares_on(board) {
                self.check_distance(to, from, bfs.to(from));
                if with_routes {
                    self.replay(square(from), square(to), bfs.to(from).map(u128::from));
                }
            }
        }
    }
}

#[test]
fn the_knight_equals_bfs_on_every_board_to_20x20() {
    for (x, y) in squares_on((20, 20)) {
        Subject::new(KNIGHT, Some((x + 1, y + 1))).check_every_pair(x < 12 && y < 12);
    }
}

#[test]
fn the_knight_equals_bfs_on_strips() {
    for (long, short) in (1..=8).flat_map(|short| [(33, short), (80, short)]) {
        Subject::new(KNIGHT, Some((long, short))).check_every_pair(long < 80);
        Subject::new(KNIGHT, Some((short, long))).check_every_pair(long < 80);
    }
}

#[test]
fn other_leapers_equal_bfs_on_boards() {
    for piece in leapers_up_to(4).chain([(3, i32::MAX.into())]) {
        for board in [(1, 1), (1, 9), (5, 5), (7, 4), (8, 8), (6, 12), (30, 5)] {
            Subject::new(piece, Some(board)).check_every_pair(true);
        }
    }
}

#[test]
fn every_small_leaper_equals_bfs_on_the_open_board() {
    for piece @ (_, b) in leapers_up_to(8) {
        let (mut subject, bfs) = (Subject::new(piece, None), Bfs::open(piece, 4 * b * b));
        for to in squares_within(4 * b * b) {
            subject.check_distance((0, 0), to, bfs.to(to));
        }
        for to in squares_within(4 * b) {
            subject.replay(Square::ORIGIN, square(to), bfs.to(to).map(u128::from));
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
        let piece = if round % 6 == 0 { KNIGHT } else { (length(), length().max(1)) };
        let [from, to] = [(); 2].map(|()| Square::new(random.any_i64(), random.any_i64()));
        let mut subject = Subject::new(piece, None);
        let distance = subject.check_neighbours(from, to);
        subject.replay(from, to, distance);
        reachable += usize::from(distance.is_some());
        // Reachable by construction, which `None` all round would satisfy the property for.
        let built =
            square((piece.0, -piece.1)) * (to.x >> 32) + square((piece.1, piece.0)) * (to.y >> 32);
        assert!(subject.check_neighbours(from, from + built).is_some());
    }
    assert!(reachable > 3_000);
}

#[test]
fn huge_boards_have_the_neighbour_property() {
    let mut random = Random(11);
    for _ in 0..100_000 {
        let [width, height] = [(); 2].map(|()| (random.any_i64() & i64::MAX).max(1));
        let [from, to] = [(); 2].map(|()| {
            Square::new(random.any_i64().rem_euclid(width), random.any_i64().rem_euclid(height))
        });
        let distance = Subject::new(KNIGHT, Some((width, height))).check_neighbours(from, to);
        assert!(distance.is_some() || width.min(height) < 4);
    }
}

#[test]
fn routes_may_leave_64_bits() {
    let (min, max) = (i128::from(i64::MIN), i128::from(i64::MAX));
    for (piece, from, to) in
        [(KNIGHT, (min, max), (max, min + 1)), ((1996716992, 2147483647), (max, 0), (min, min))]
    {
        for orientation in 0..8 {
            let orient = |(x, y): (i128, i128)| {
                // `!n` mirrors the range of `i64` onto itself.
                let (x, y) = (
                    if orientation & 1 == 0 { x } else { !x },
                    if orientation & 2 == 0 { y } else { !y },
                );
                if orientation & 4 == 0 { Square::new(x, y) } else { Square::new(y, x) }
            };
            let mut subject = Subject::new(piece, None);
            let distance = subject.check_neighbours(orient(from), orient(to));
            subject.replay(orient(from), orient(to), Some(distance.unwrap()));
        }
    }
}
