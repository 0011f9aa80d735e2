//! Blocked squares.

use crate::support::{Bfs, KNIGHT, Random, judge_lines};
use crate::{command, directory, feed, knight};
use std::fs;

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
        (
            "--avoid b3 --board 4x3 --map --route c2",
            "3 | .  #  .  .\n2 | .  .  1  .\n1 | *  .  .  .\n  +------------\n    a  b  c  d",
        ),
    ] {
        assert_eq!(
            knight(&format!("--board 8 {options}"), "").answers(),
            format!("{shown}\n"),
            "{options}"
        );
    }
}

#[test]
fn its_value_is_read_like_an_operand() {
    let directory = directory("avoid-forms");
    fs::write(directory.join("walls.csv"), "name,y,x\r\n\"a, b\",2,1\r\nc,1,2\r\n").unwrap();
    for value in ["b3 c2", "1 2 2 1", "walls.csv", "-"] {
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
    knight("--board 8 --avoid no-such-file h8", "").expect(1, "", "no-such-file: No such file");
    for (arguments, complaint) in [
        ("--board 8 --avoid -1,2 h8", "--avoid: '-1,2' is off the 8x8 board"),
        ("--board 8 --avoid 3 --avoid 4 h8", "--avoid: unfinished square: '3'"),
        ("--board 8 --avoid -", "standard input"),
        ("--avoid 1,2", "--board of at most 2^20 squares"),
    ] {
        knight(arguments, "1 2\n").expect(2, "", complaint);
    }
}
