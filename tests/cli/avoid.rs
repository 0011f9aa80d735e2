//! Blocked squares.

use crate::support::{Bfs, KNIGHT, Random, judge_lines};
use crate::{command, directory, feed, knight, start, terminal};
use std::fs;
use std::io::Write;
use std::process::Stdio;

#[test]
fn a_long_file_of_queries_agrees_with_bfs() {
    let (mut random, directory) = (Random(17), directory("avoid-bfs"));
    let squares: Vec<_> = (0..30).flat_map(|x| (0..20).map(move |y| (x, y))).collect();
    for (piece, percent) in [(KNIGHT, 5), (KNIGHT, 40), ((2, 3), 20), ((0, 1), 20)] {
        let walls: Vec<_> =
            squares[1..].iter().copied().filter(|_| random.below(100) < percent).collect();
        fs::write(directory.join("walls"), judge_lines(&walls)).unwrap();
        let bfs = Bfs::avoiding(piece, (30, 20), (0, 0), &walls);
        let answer = |&square| format!("{}\n", bfs.to(square).map_or(-1, i64::from));
        let mut knight =
            command(&format!("--board 30x20 --leaper {},{} --avoid walls", piece.0, piece.1));
        let outcome = feed(knight.current_dir(&directory), judge_lines(&squares));
        assert_eq!(outcome.answers(), squares.iter().map(answer).collect::<String>());
    }
}

#[test]
fn it_works_with_the_other_options() {
    for (options, shown) in [
        ("--avoid b3 --avoid c2 h8", "-1"),
        ("--avoid a1 a1", "-1"),
        ("--avoid h8 h8", "-1"),
        ("--avoid 1,2 --between a1 c5", "4"),
        ("--avoid 2,3 --one-based --between a1 c5", "4"),
        ("--avoid b3 --route d4", "a1 c2 d4"),
        ("--avoid c2 --runs d4", "1x(1,2) 1x(2,1)"),
        ("--avoid b3 --map --radius 2", "2 -1 4\n3 4 1\n0 3 4"),
        (
            "--avoid b3 --map=picture --radius 2",
            "2 | 2  #  4\n1 | 3  4  1\n0 | *  3  4\n  +---------\n    0  1  2",
        ),
        ("--avoid a1 --map=picture --radius 1", "1 | .  .\n0 | #  .\n  +------\n    0  1"),
    ] {
        assert_eq!(
            knight(&format!("--board 8 {options}"), "").answers(),
            format!("{shown}\n"),
            "{options}"
        );
    }
}

#[test]
fn a_drawn_route_shows_the_walls() {
    assert_eq!(
        knight("--avoid b3 --board 4x3 --map --route c2", "").answers(),
        "3 | .  #  .  .\n2 | .  .  1  .\n1 | *  .  .  .\n  +------------\n    a  b  c  d\n"
    );
}

#[test]
fn its_value_is_read_like_an_operand() {
    let directory = directory("avoid-forms");
    fs::write(directory.join("walls.csv"), "name,y,x\r\n\"a, b\",2,1\r\nc,1,2\r\n").unwrap();
    for value in ["b3 c2", "1 2 2 1", "1,2 2,1", "(1,2) (2,1)", "(1, 2), (2, 1)", "walls.csv", "-"]
    {
        let mut knight = command("--board 8 --between a1 h8 --avoid");
        let outcome = feed(knight.arg(value).current_dir(&directory), "(1, 2)\n(2, 1)\n");
        assert_eq!(outcome.answers(), "-1\n", "{value}");
    }
}

#[test]
fn a_bad_list_is_reported_with_its_place() {
    knight("--board 8 --avoid - h8", "1 2\n9 1\n").expect(
        1,
        "",
        "<stdin>:2: '9,1' is off the 8x8 board",
    );
    knight("--board 8 --avoid - h8", "1 2\nEND\n2 1\n").expect(
        0,
        "6\n",
        "<stdin>:3: warning: text after END",
    );
    knight("--avoid - 5 5", "1 2\n\n8000 8000\n-8000 0\n").expect(
        1,
        "",
        "<stdin>:4: '-8000,0' cannot be blocked: the walls lie too far apart",
    );
    knight("--board 8 --avoid no-such-file h8", "").expect(1, "", "no-such-file: No such file");
    for (arguments, complaint) in [
        ("--board 8 --avoid -1,2 h8", "--avoid: '-1,2' is off the 8x8 board"),
        ("--board 8 --avoid 3 --avoid 4 h8", "--avoid: unfinished square: '3'"),
        ("--board 8 --avoid -", "standard input"),
        ("--avoid 1,2 --avoid 9000,9000", "--avoid: '9000,9000' cannot be blocked: the walls lie"),
        ("--board 1e9 --one-based --avoid 1,2 --avoid 9e3,9e3", "'9000,9000' cannot be blocked"),
        ("--avoid 1,2 --leaper 500,501", "the leap is too long for walls"),
        ("--avoid 1,2 --leaper 500,501", "give a --board"),
        ("--avoid 1,2 --map --from 0,9223372036854775807", "give a smaller --radius"),
    ] {
        knight(arguments, "1 2\n").expect(2, "", complaint);
    }
}

#[test]
fn a_bad_wall_in_a_long_list_is_blamed_on_its_own_line() {
    for (options, wall, complaint) in [
        ("--board 8", "8 1", "'8,1' is off the 8x8 board"),
        ("--board 8 --one-based", "0 1", "'0,1' is off the 8x8 board"),
        ("", "9000 9000", "'9000,9000' cannot be blocked"),
    ] {
        let list = format!("{0}{wall}\n{0}", "1 2\n".repeat(500));
        knight(&format!("{options} --avoid - 5 5"), list).expect(
            1,
            "",
            &format!(":501: {complaint}"),
        );
    }
}

#[test]
fn it_needs_no_board_or_takes_any() {
    for (arguments, shown) in [
        ("--avoid 1,2 2 4", "4"),
        ("--avoid 1,2 --avoid 8000,8000 2 4", "4"),
        ("--avoid 0,0 --from -2e17,-1e17 2e17 1e17", "200000000000000002"),
        ("--avoid 1,2 --avoid 2,1 --board 1e9 5 5", "-1"),
        ("--avoid 1,2 --route 3 3", "0,0 2,1 3,3"),
        ("--avoid 2,1 --runs 2000000001 1000000002", "1x(1,2) 1000000000x(2,1)"),
        ("--avoid 6,7 --from 5,5 --map --radius 1", "2 3 2\n3 0 3\n2 3 2"),
    ] {
        assert_eq!(knight(arguments, "").answers(), format!("{shown}\n"), "{arguments}");
    }
}

#[test]
fn on_the_open_board_the_lane_and_maps_agree_with_bfs() {
    let (walls, options) = ([(1, 2), (2, 1), (-2, 1)], "--avoid 1,2 --avoid 2,1 --avoid -2,1");
    let bfs = Bfs::within(KNIGHT, (-60, -60), (60, 60), (0, 0), &walls);
    let moves = |square| bfs.to(square).map_or(-1, i64::from).to_string();
    let squares: Vec<_> = (-40..=40).rev().flat_map(|y| (-40..=40).map(move |x| (x, y))).collect();
    let expected: Vec<_> = squares.iter().copied().map(moves).collect();
    for (more, input) in [("", judge_lines(&squares)), ("--map --radius 40", String::new())] {
        let answers = knight(&format!("{options} {more}"), input).answers();
        assert!(answers.split_whitespace().eq(&expected), "{more}");
    }
}

#[test]
fn wrong_usage_comes_before_any_list_is_read() {
    // Standard input stays open.
    start(&mut command("--board 1000 --avoid - --map=svg")).finish().expect(2, "", "10^5 squares");
    knight("--avoid - --map --route 1e9 0", "1 2\n").expect(2, "", "too long to draw");
}

#[test]
fn a_wall_that_is_too_far_is_refused_at_once() {
    let child = start(&mut command("--avoid - 5 5"));
    child.stdin.as_ref().unwrap().write_all(b"0 0\n1 1\n1e6 1e6\n").unwrap();
    child.finish().expect(1, "", "<stdin>:3: '1000000,1000000' cannot be blocked");
}

#[test]
fn a_drawn_maze_is_refused() {
    for (list, line) in [
        ("0 1 1 0\n1 0 0 1\n0 1 0 1\n", 1),
        ("\n# . . #\n\n# # . #\n", 2),
        ("0010\r\n0100\r\n", 1),
        ("4 2\n..#.\n#...\n", 2),
        ("99 99\n#S. .E#\n#  # #\n", 3),
        ("########\n", 1),
        ("2 0 1 0\n0 1 0 3\n", 1),
        ("# S . E\n# . o #\n", 1),
        ("\u{25a0}\u{25a1}\u{25a1}\n\u{25a1}\u{25a0}\u{25a1}", 1),
    ] {
        let outcome = knight("--board 8 --avoid - h8", list);
        outcome.expect(1, "", "looks like a drawn maze");
        outcome.expect(1, "", &format!("<stdin>:{line}: "));
        outcome.expect(1, "", "one wall's x and y on each line");
    }
}

#[test]
fn a_real_list_is_silent_even_with_repeats_or_no_square() {
    for list in [
        "",
        "\nEND\n",
        "# walls\n",
        "x,y\n",
        "0 1\n0 1\n",
        "0 1 1 0\n1 1\n0 1\n",
        "0,1\n1,0\n",
        "10 10\n11 10\n",
        "a10\na11\n",
        "0 1 2 3\n13 2 1 0\n",
        "id x y\n0 0 1\n1 1 0\n",
        "# # #\nx y\n0 1\n",
        "0 1\n0 1\n0 1\n0 1 1 0\n1 0 0 1\n",
    ] {
        assert_eq!(knight("--board 20 --avoid - c5", list).answers(), "2\n", "{list}");
    }
}

#[test]
fn a_typo_in_a_typed_list_leaves_the_queries_unanswered() {
    let (mut user, program) = terminal();
    let child = start(command("--board 8 --avoid - h8").stdin(program));
    user.write_all(b"b3\noops\nc1\nEND\n").unwrap();
    child.finish().expect(1, "", "the list is not whole");
}

#[test]
fn a_pipe_cannot_bring_both_the_list_and_the_queries_under_any_name() {
    for arguments in ["/dev/stdin", "/dev/fd/0", "- /dev/stdin", "/dev/stdin -"] {
        knight(&format!("--board 8 --avoid {arguments}"), "7 7\n").expect(2, "", "standard input");
    }
    assert_eq!(knight("--board 8 --avoid /dev/stdin h8", "7 7\n").answers(), "-1\n");
    let mut nothing = command("--board 8 --avoid /dev/null");
    assert_eq!(feed(nothing.stdin(Stdio::null()), "").answers(), "");
}

#[test]
fn a_value_with_too_many_numbers_or_too_few_says_how_to_write_it() {
    for (arguments, advice) in [
        (&["--avoid", "b3,c2"][..], "put a space before each new square"),
        (&["--avoid", "3,3,3,4"], "put a space before each new square"),
        (&["--avoid", "3,3 4"], "unfinished square"),
        (&["--avoid", "3", "4"], "write --avoid 3,4"),
        (&["5", "5", "--from", "2", "4"], "write --from 2,4"),
        (&["--from=-2", "4"], "write --from -2,4"),
    ] {
        feed(command("--board 8").args(arguments), "").expect(2, "", advice);
    }
}
