//! A route, drawn on the map.

use crate::support::{Bfs, KNIGHT, Point, leaps};
use crate::{command, knight, on_terminal_of};

/// The picture's cells, from the lowest row up.
fn cells(picture: &str) -> Vec<Vec<&str>> {
    let rows = picture.lines().rev().filter_map(|line| line.split_once('|'));
    rows.map(|(_, cells)| cells.split_whitespace().collect()).collect()
}

/// Where each step is in the picture, counted from its lower left corner.
fn steps(picture: &str) -> Vec<Point> {
    let mut steps: Vec<(usize, Point)> = Vec::new();
    for (y, row) in (0..).zip(cells(picture)) {
        let marked = (0..).zip(row).filter(|&(_, cell)| cell != ".");
        steps.extend(marked.map(|(x, cell)| (cell.replace('*', "0").parse().unwrap(), (x, y))));
    }
    steps.sort();
    assert!(steps.iter().map(|step| step.0).eq(0..steps.len()), "{picture}");
    steps.into_iter().map(|step| step.1).collect()
}

fn draw(options: &str) -> String {
    knight(&format!("--map --route {options}"), "junk").answers()
}

#[test]
fn on_a_small_board_it_shows_a_shortest_route_on_the_whole_board() {
    for (piece, board, from, to) in [
        (KNIGHT, (8, 8), (0, 0), (7, 7)),
        (KNIGHT, (8, 8), (0, 0), (1, 1)),
        (KNIGHT, (3, 1), (1, 0), (1, 0)),
        ((2, 3), (26, 26), (10, 11), (11, 11)),
    ] {
        let picture = draw(&format!(
            "--leaper {},{} --board {}x{} --from {},{} {} {}",
            piece.0, piece.1, board.0, board.1, from.0, from.1, to.0, to.1
        ));
        let (cells, steps) = (cells(&picture), steps(&picture));
        assert!(
            cells.len() as i64 == board.1 && cells.iter().all(|row| row.len() as i64 == board.0)
        );
        assert_eq!((steps[0], steps[steps.len() - 1]), (from, to));
        assert_eq!(Some(steps.len() as u32 - 1), Bfs::on_board(piece, board, from).to(to));
        let is_leap =
            |two: &[Point]| leaps(piece).contains(&(two[1].0 - two[0].0, two[1].1 - two[0].1));
        assert!(steps.windows(2).all(is_leap), "{picture}");
    }
}

#[test]
fn elsewhere_it_has_a_margin_of_one_as_far_as_the_board_goes() {
    let open = [
        " 2 | .  .  .  .  .",
        " 1 | .  .  .  1  .",
        " 0 | .  *  .  .  .",
        "-1 | .  .  .  .  .",
        "   +---------------",
        "    -1  0  1  2  3",
        "",
    ];
    assert_eq!(draw("2 1"), open.join("\n"));
    let named = [
        "3 | .  .  .  .",
        "2 | .  .  1  .",
        "1 | *  .  .  .",
        "  +------------",
        "    a  b  c  d",
        "",
    ];
    assert_eq!(draw("--board 26x27 c2"), named.join("\n"));
    assert_eq!(draw("--board 26x27 --from a1 2 1"), named.join("\n"));
    let (max, near) = (i64::MAX, i64::MAX - 1);
    assert_eq!(steps(&draw(&format!("--from {max},{max} {near},{near}"))).len(), 3);
}

#[test]
fn between_gives_its_start() {
    assert_eq!(draw("--board 8 --between b1 h8"), draw("--board 8 --from b1 h8"));
    assert_eq!(draw("--between -3,4 1,2"), draw("--from -3,4 1,2"));
    knight("--map --between", "").expect(2, "", "unless with --route");
}

#[test]
fn its_steps_have_the_colours_of_the_map() {
    let map = knight("--map=picture --board 8 --color always", "").answers();
    let route = draw("--board 8 --color always h8");
    let painted: Vec<_> = route.split("\x1b[").filter(|part| part.contains(";48;5;")).collect();
    assert!(painted.len() == 7 && painted.iter().all(|cell| map.contains(cell)), "{route}");
}

#[test]
fn it_fits_a_terminal() {
    let outcome = on_terminal_of(40, command("--map --route --color never 100 0"));
    assert!(outcome.stdout.lines().all(|line| line.len() <= 40) && outcome.stdout.contains('*'));
    assert!(outcome.stderr.contains("less -S"));
}

#[test]
fn an_unreachable_target_prints_minus_one() {
    assert_eq!(draw("--board 3 b2"), "-1\n");
    assert_eq!(draw("--leaper 1,1 1e18 1"), "-1\n");
}

#[test]
fn it_takes_one_square_and_a_route_that_can_be_seen() {
    assert_eq!(steps(&draw("--leaper 0,1 1000 0")).len(), 1001);
    assert_eq!(cells(&draw("--leaper 997,997 997 997")).concat().len(), 1_000_000);
    for (arguments, complaint) in [
        ("--leaper 0,1 1001 0", "--runs"),
        ("--leaper 998,998 998 998", "--runs"),
        ("1e18 1e18", "--runs"),
        ("", "exactly one square"),
        ("1 2 2 4", "exactly one square"),
        ("squares.txt", "exactly one square"),
        ("h8", "--board 8x8"),
        ("--board 8 i1", "off the 8x8 board"),
        ("--radius 3 1 2", "--radius"),
        ("--between 0 0 1 2 0 0 2 1", "two with --between"),
        ("--map=rows 1 2", "picture"),
    ] {
        knight(&format!("--map --route {arguments}"), "1 2\n").expect(2, "", complaint);
    }
}
