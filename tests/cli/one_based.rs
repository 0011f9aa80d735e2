//! Squares numbered from 1.

use crate::knight;
use crate::support::{Bfs, KNIGHT, Outcome};

fn one_based(options: &str, input: &str) -> Outcome {
    knight(&format!("--one-based --board 8x5 {options}"), input)
}

#[test]
fn every_pair_of_squares_is_as_far_apart_as_bfs_says() {
    let squares = || (0..8).flat_map(|x| (0..5).map(move |y| (x, y)));
    let (mut input, mut answers) = (String::new(), String::new());
    for (from, to) in squares().flat_map(|from| squares().map(move |to| (from, to))) {
        input += &format!("{} {} {} {}\n", from.0 + 1, from.1 + 1, to.0 + 1, to.1 + 1);
        answers += &format!("{}\n", Bfs::on_board(KNIGHT, (8, 5), from).to(to).unwrap());
    }
    assert_eq!(one_based("--between", &input).answers(), answers);
}

#[test]
fn it_holds_for_every_square_that_is_read_or_shown() {
    for (options, shown) in [
        ("1 1", "0"),
        ("2 2", "4"),
        ("--from 2,1 --route 3 3", "2,1 3,3"),
        ("--from b1 --route 3 3", "2,1 3,3"),
        ("--from 2,1 --route c3", "b1 c3"),
        ("--between a1 1 1", "0"),
        ("--runs 5 3", "2x(2,1)"),
        ("--map=picture --radius 1", "2 | 3  4\n1 | *  3\n  +------\n    1  2"),
        ("--map=picture --radius 1 --from a1", "2 | 3  4\n1 | *  3\n  +------\n    a  b"),
    ] {
        assert_eq!(one_based(options, "").answers(), format!("{shown}\n"), "{options}");
    }
}

#[test]
fn messages_quote_a_square_as_it_was_written() {
    for square in ["0,1", "9,1", "1,6", "a6", "-9223372036854775808,1"] {
        let message = format!("'{square}' is off the 8x5 board\n");
        one_based(square, "").expect(2, "", &message);
        one_based(&format!("--from {square}"), "").expect(2, "", &message);
        let input = "2 3\n".repeat(100) + square + &"\n2 3".repeat(100);
        one_based("", &input).expect(1, &"1\n".repeat(100), &format!(":101: {message}"));
    }
    one_based("--between", "1 1 2\n").expect(1, "", "'1 1 2' is left over");
    knight("--one-based 1 1", "").expect(2, "", "--one-based needs --board");
}

#[test]
fn a_square_just_past_the_far_edges_suggests_it() {
    for (square, is_suggested) in [
        ("8,1", true),
        ("0,5", true),
        ("8,5", true),
        ("9,5", false),
        ("8,-1", false),
        ("a6", false),
    ] {
        let outcome = knight("--board 8x5", square);
        outcome.expect(1, "", "is off the 8x5 board");
        assert_eq!(outcome.stderr.contains("--one-based"), is_suggested, "{square}");
    }
}
