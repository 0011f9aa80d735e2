//! Walls on boards that are too large to search whole.

use crate::support::{Bfs, KNIGHT, Point, Random, leaps};
use crate::{Subject, leapers_up_to};
use knights_trip::geometry::{Geometry, Leaper};

const HUGE: i64 = 1_000_000_000;

/// The part of a board that a test plays on.
#[derive(Clone, Copy)]
struct Part {
    low: Point,
    high: Point,
}

impl Part {
    fn around((x, y): Point, radius: i64, board: Option<Point>) -> Self {
        let (low, high) = ((x - radius, y - radius), (x + radius, y + radius));
        let Some((width, height)) = board else { return Self { low, high } };
        Self {
            low: (low.0.max(0), low.1.max(0)),
            high: (high.0.min(width - 1), high.1.min(height - 1)),
        }
    }

    fn contains(self, (x, y): Point) -> bool {
        (self.low.0..=self.high.0).contains(&x) && (self.low.1..=self.high.1).contains(&y)
    }

    fn squares(self) -> impl Iterator<Item = Point> {
        (self.low.0..=self.high.0)
            .flat_map(move |x| (self.low.1..=self.high.1).map(move |y| (x, y)))
    }

    fn pick(self, random: &mut Random) -> Point {
        let mut between =
            |low: i64, high: i64| low + random.below((high - low + 1) as usize) as i64;
        (between(self.low.0, self.high.0), between(self.low.1, self.high.1))
    }
}

/// Checks seeded walls around `centre`, with ends up to `radius` from it. Returns how many answers
/// the walls changed between ends that are both over `radius / 3` away.
fn check_layout(
    piece: Point,
    board: Option<Point>,
    centre: Point,
    radius: i64,
    random: &mut Random,
) -> usize {
    let part = |radius| Part::around(centre, radius, board);
    let (spread, percent) = (random.below(7) as i64, random.pick(&[5, 20, 50, 80, 100]));
    let some = part(spread).squares().filter(|_| random.below(100) < percent);
    let walls: Vec<_> = some.chain([centre]).collect();
    let mut subject = Subject::new(piece, board).avoiding(&walls);

    // Far ends notice a wall only if they are in line with it along a leap.
    let (wall, leap) = (random.pick(&walls), random.pick(&leaps(piece)));
    let end = |direction: i64, random: &mut Random| {
        let moves = direction * random.below((radius / piece.1) as usize) as i64;
        let in_line = (wall.0 + moves * leap.0, wall.1 + moves * leap.1);
        let aim = if part(radius).contains(in_line) { in_line } else { centre };
        match random.below(6) {
            0 => part(spread + 3).pick(random),
            1 | 2 => part(radius).pick(random),
            3 => Part::around(aim, 3, board).pick(random),
            _ => aim,
        }
    };
    // A search this much larger than the ends' part misses no shorter route.
    let (start, Part { low, high }) = (end(1, random), part(radius + radius / 2));
    let [bfs, bare] = [&walls[..], &[]].map(|walls| Bfs::within(piece, low, high, start, walls));
    let mut changed = 0;
    for round in 0..120 {
        let target = end(-1, random);
        subject.check_distance(start, target, bfs.to(target));
        if round % 20 == 0 {
            subject.replay(start, target, bfs.to(target).map(u128::from));
            subject.replay(target, start, bfs.to(target).map(u128::from));
        }
        let is_far = |end| !part(radius / 3).contains(end);
        changed +=
            usize::from(is_far(start) && is_far(target) && bfs.to(target) != bare.to(target));
    }
    changed
}

/// Past the window, on a wide board.
fn radius((a, b): Point) -> i64 {
    7 * (2 * b + a) + 10
}

#[test]
fn on_the_open_board_it_agrees_with_bfs() {
    let mut random = Random(1);
    for piece in leapers_up_to(3) {
        let check = |_| check_layout(piece, None, (-7, 1 << 40), radius(piece), &mut random);
        assert!((0..60).map(check).sum::<usize>() > 20, "{piece:?}");
    }
}

#[test]
fn at_edges_and_in_corners_it_agrees_with_bfs() {
    let (mut random, mut changed) = (Random(2), 0);
    for piece in leapers_up_to(3).cycle().take(900) {
        // The least sides are those of a wide board.
        let short = random.pick(&[HUGE, HUGE, 2 * piece.1, 2 * piece.1 + 1, 25, 70]);
        let board = random.pick(&[(HUGE, short), (short, HUGE)]);
        let mut near_an_edge = |side: i64| {
            let most = random.pick(&[3, radius(piece)]).min(side);
            let depth = random.below(most as usize) as i64;
            random.pick(&[depth, side - 1 - depth, side / 2])
        };
        let centre = (near_an_edge(board.0), near_an_edge(board.1));
        changed += check_layout(piece, Some(board), centre, radius(piece), &mut random);
    }
    assert!(changed > 400, "{changed}");
}

#[test]
fn on_strips_it_agrees_with_bfs() {
    let (mut random, mut changed) = (Random(3), 0);
    for piece @ (_, b) in leapers_up_to(3).cycle().take(450) {
        let height = 1 + random.below(2 * b as usize - 1) as i64;
        let radius = 7 * (2 * b * b * height + 4 * b);
        let depth = random.below(radius as usize) as i64;
        let centre = (random.pick(&[1, depth, HUGE - 1 - depth, HUGE / 2]), height / 2);
        let (board, centre) =
            random.pick(&[((HUGE, height), centre), ((height, HUGE), (centre.1, centre.0))]);
        changed += check_layout(piece, Some(board), centre, radius, &mut random);
    }
    assert!(changed > 400, "{changed}");
}

#[test]
fn along_a_whole_strip_it_agrees_with_bfs_as_starts_and_walls_change() {
    let mut random = Random(4);
    for piece @ (_, b) in [(1, 3), (2, 3), (1, 4), (0, 2)] {
        // Just too long to be searched whole.
        let (height, length) = (2 * b - 1, (1 << 20) / (2 * b - 1) + 1);
        let mut subject = Subject::new(piece, Some((length, height)));
        let centre = random.pick(&[30, length / 2, length - 30]);
        for start_x in [0, centre - 9, centre + 20, length - 1] {
            let near = Part::around((centre, 0), 8, subject.board);
            subject = subject.avoiding(&[(); 6].map(|()| near.pick(&mut random)));
            for start in [(start_x, 0), (start_x, height - 1)] {
                let bfs = Bfs::avoiding(piece, (length, height), start, &subject.walls);
                let columns =
                    (0..300).chain((300..length).step_by(997)).chain(length - 300..length);
                for target in columns.flat_map(|x| (0..height).map(move |y| (x, y))) {
                    subject.check_distance(start, target, bfs.to(target));
                }
            }
        }
    }
}

/// One long wall bends the routes of many more ends than a small block does.
#[test]
fn around_a_large_block_it_agrees_with_bfs_on_every_square() {
    let mut random = Random(4);
    for piece in [KNIGHT, (0, 1), (2, 3), (1, 3)].repeat(6) {
        let high = (random.below(40) as i64, random.below(40) as i64);
        let walls: Vec<_> = Part { low: (0, 0), high }.squares().collect();
        let mut subject = Subject::new(piece, None).avoiding(&walls);
        let (ends, Part { low, high }) =
            (Part::around((20, 20), 70, None), Part::around((20, 20), 90, None));
        let start = ends.pick(&mut random);
        let bfs = Bfs::within(piece, low, high, start, &walls);
        ends.squares().for_each(|target| subject.check_distance(start, target, bfs.to(target)));
    }
}

/// Only the straight line is shortest. By colour any other takes two more, and a side step does.
#[test]
fn a_wall_in_line_with_the_farthest_ends_costs_two_moves() {
    let half = i64::MAX / 2;
    for (x, y) in leaps(KNIGHT) {
        for wall in [0, half - 1, 1 - half] {
            let mut knight = Subject::new(KNIGHT, None).avoiding(&[(wall * x, wall * y)]);
            knight.replay((-half * x, -half * y), (half * x, half * y), Some(2 * half as u128 + 2));
        }
    }
}

/// Every route that is found is real, so only one that is too long could go unnoticed. But a wall
/// that stands clear of both ends costs two moves at most.
#[test]
fn between_any_ends_one_wall_costs_next_to_nothing() {
    let (mut random, mut bare) = (Random(5), Geometry::open(Leaper::KNIGHT));
    let corners = [(i64::MIN, i64::MIN), (i64::MIN, i64::MAX), (i64::MAX, i64::MIN)];
    let others = (0..300).map(|_| [(); 3].map(|()| (random.any_i64(), random.any_i64())));
    for [wall, from, to] in others.chain([corners]) {
        let mut knight = Subject::new(KNIGHT, None).avoiding(&[wall]);
        let (moves, least) =
            (knight.distance(from, to), bare.distance(from.into(), to.into()).unwrap());
        knight.replay(from, to, moves);
        assert!(
            moves == least || moves == least.map(|least| least + 2) || [from, to].contains(&wall)
        );
    }
}

#[test]
fn an_end_that_is_walled_in_is_unreachable() {
    let mut knight = Subject::new(KNIGHT, None).avoiding(&leaps(KNIGHT));
    for other in [(1, 1), (100, 0), (i64::MIN, i64::MAX)] {
        knight.replay((0, 0), other, None);
        knight.replay(other, (0, 0), None);
    }
    knight.check_distance((0, 0), (0, 0), Some(0));
}
