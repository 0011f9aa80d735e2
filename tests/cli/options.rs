//! Other starts, boards and pieces, and routes.

use crate::support::{Bfs, KNIGHT, Random, judge_lines, leaps};
use crate::{command, directory, feed, knight, receive, start};
use std::fs;

const MIN: i64 = i64::MIN;
const MAX: i64 = i64::MAX;

#[test]
fn options_work_alike_on_operands_files_and_standard_input() {
    let directory = directory("options");
    for (options, query, answer) in [
        ("--from -3,4", "-2 6", "1"),
        ("--from=-3,4 --route", "-2,6", "-3,4 -2,6"),
        (&format!("--from {MIN},{MIN}"), &*format!("{MAX} {MAX}"), "12297829382473034410"),
        ("--leaper 1,0", &format!("{MIN} {MIN}"), "18446744073709551616"),
        ("--between", "1 1 3 5", "2"),
        ("--between", "0,0 1,2", "1"),
        ("--between", "(0,0) (1,2)", "1"),
        ("--between", "0,0,1,2", "1"),
        ("--between --board 8x8", "e2 E4", "2"),
        ("--between --board 8x8", "e2,e4", "2"),
        ("--between --board 8x8 --route", "0 0 b3", "a1 b3"),
        ("--board 8x8 --from b3 --route", "0 0", "1,2 0,0"),
        ("--board 8x8", "b2", "4"),
        ("--board 8", "h8", "6"),
        ("--board \u{ff18}\u{ff58}\u{ff18}", "\u{ff42}\u{ff12}", "4"),
        (
            "--board 26x1e18 --from z999999999999999998 --route",
            "y1000000000000000000",
            "z999999999999999998 y1000000000000000000",
        ),
        (&format!("--board {MAX}x{MAX} --leaper 2,1"), "1 1", "4"),
        ("--board 1024x1024 --leaper 0,1", "1023 1023", "2046"),
        ("--board 1e9x5 --leaper 2,3", "999999999 4", "333333335"),
        ("--board 1e9 --leaper 99,100", "1e8 99e6", "1000000"),
        ("--leaper 3,2", "1 0", "5"),
        ("--leaper 1,3", "1 0", "-1"),
        ("--leaper 1,3 --runs", "1 0", "-1"),
        ("--board 3x3 --route", "b2", "-1"),
        ("--route", "2 4", "0,0 1,2 2,4"),
        ("--route", "0 0", "0,0"),
        ("--runs", "0 0", ""),
        ("--runs", "2 4", "2x(1,2)"),
        ("--runs", "2e9 -1e9", "1000000000x(2,-1)"),
    ] {
        let expected = format!("{answer}\n");
        fs::write(directory.join("query"), query).unwrap();
        for (arguments, input) in [
            (format!("{query} {options}"), ""),
            (format!("{options} query"), ""),
            (options.into(), query),
        ] {
            assert_eq!(
                feed(command(&arguments).current_dir(&directory), input).answers(),
                expected,
                "{arguments}"
            );
        }
    }
    assert_eq!(knight("--from -3,4 1 2 -2,4 --route", "").answers().lines().count(), 2);
}

#[test]
fn long_input_is_answered_by_the_options() {
    for (options, answer) in [
        ("--from 1,0", "3"),
        ("--board 8x8", "4"),
        ("--leaper 1,1", "1"),
        ("--runs --from 3,2", "1x(-2,-1)"),
    ] {
        assert_eq!(
            knight(options, "1 1\n".repeat(1000)).answers(),
            format!("{answer}\n").repeat(1000)
        );
    }
    assert_eq!(knight("--between", "1 1\n".repeat(1000)).answers(), "0\n".repeat(500));
}

fn pair(text: &str) -> (i128, i128) {
    let (x, y) = text.split_once(',').unwrap();
    (x.parse().unwrap(), y.parse().unwrap())
}

/// The squares that `--route` prints, after checking that `--runs` is the same legal route.
fn routes(options: &str, piece: (i64, i64), input: &str) -> Vec<Vec<(i128, i128)>> {
    let print = |form| knight(&format!("{options} {form}"), input).answers();
    let check = |(route, runs): (&str, &str)| {
        let squares: Vec<_> = route.split(' ').map(pair).collect();
        let steps: Vec<_> =
            squares.windows(2).map(|two| (two[1].0 - two[0].0, two[1].1 - two[0].1)).collect();
        assert!(
            steps.iter().all(|&(x, y)| leaps(piece).contains(&(x as i64, y as i64))),
            "{route}"
        );
        let grouped = steps
            .chunk_by(|a, b| a == b)
            .map(|run| format!("{}x({},{})", run.len(), run[0].0, run[0].1));
        assert_eq!(grouped.collect::<Vec<_>>().join(" "), runs);
        squares
    };
    print("--route").lines().zip(print("--runs").lines()).map(check).collect()
}

#[test]
fn printed_routes_replay() {
    let mut random = Random(12);
    for (piece, board) in [(KNIGHT, (40, 3)), (KNIGHT, (8, 8)), ((2, 3), (11, 10))] {
        let mut square =
            || (random.below(board.0 as usize) as i64, random.below(board.1 as usize) as i64);
        let ends: Vec<_> = (0..400).map(|_| square()).collect();
        let options =
            format!("--between --leaper {},{} --board {}x{}", piece.0, piece.1, board.0, board.1);
        let routes = routes(&options, piece, &judge_lines(&ends));
        assert_eq!(routes.len(), 200);
        for (route, &[from, to]) in routes.iter().zip(ends.as_chunks().0) {
            let route: Vec<_> = route.iter().map(|&(x, y)| (x as i64, y as i64)).collect();
            assert_eq!((route[0], route[route.len() - 1]), (from, to));
            assert_eq!(Some(route.len() as u32 - 1), Bfs::on_board(piece, board, from).to(to));
            assert!(
                route.iter().all(|(x, y)| (0..board.0).contains(x) && (0..board.1).contains(y))
            );
        }
    }
}

#[test]
fn a_route_outside_i64_has_its_true_coordinates() {
    // As from a corner, both two-move routes leave the range.
    let route = &routes("--between", KNIGHT, &format!("{MAX} {MAX} {0} {0}", MAX - 1))[0];
    assert_eq!((route.len(), route[1].0.max(route[1].1)), (3, i128::from(MAX) + 1));
}

#[test]
fn endless_routes_are_streamed() {
    for (arguments, beginning) in [
        ("--route 2e18 1e18", "0,0 2,1 4,2 "),
        ("--runs --board 9e18x2 8e18 0", "1x(2,1) 1x(2,-1) "),
    ] {
        let mut child = start(&mut command(arguments));
        receive(&mut child.stdout.take().unwrap(), beginning);
        assert_eq!(child.finish().answers(), "");
    }
}

#[test]
fn between_reads_headers_and_speaks_of_queries() {
    for options in ["--between", "--between --board 26x26"] {
        assert_eq!(knight(options, "x1 y1 x2 y2\n0 0 1 2\n").answers(), "1\n");
        assert_eq!(knight(options, "Y2,n,x1,y1,x2\n4,a,1,2,2\n").answers(), "1\n");
        knight(options, "0 0 1 2\nx1 y1 x2 y2\n").expect(
            1,
            "1\n",
            ":2: 'x1 y1 x2 y2' is not an integer but a header",
        );
        knight(options, "x,y\n1,2\n").expect(1, "", "a header must name x1, y1, x2 and y2");
        knight(options, "0,0\n1,2\n").expect(1, "", ":1: '0,0' is an unfinished query");
        knight(options, "0 0\n1,2,3,4\n").expect(1, "", ":1: unfinished query: '0 0'");
        knight(options, "0 (0,1) 2\n").expect(1, "", "brackets");
        knight(options, "0 0 1\n2 0 0 2 4\n").expect(1, "", ":1: a line break splits the query");
        assert_eq!(knight(options, "0 0 1\n2 0 0 2 4\nEND").answers(), "1\n2\n");
    }
    knight("--between --board 8x8", "e2 e4\ne2\n").expect(1, "2\n", ":2: unfinished query: 'e2'");
    knight("--between --board 8x8", "1\ne2 e4\n").expect(1, "", ":1: unfinished query: '1'");
}

#[test]
fn squares_must_be_on_the_board_and_names_need_one() {
    for square in ["8,0", "0,-1", "i1", "a9", "a0"] {
        let complaint = format!("'{square}' is off the 8x8 board");
        knight("--board 8x8", format!("1 2\n{square}\n")).expect(
            1,
            "1\n",
            &format!("<stdin>:2: {complaint}"),
        );
        knight(&format!("--board 8x8 1 2 {square}"), "").expect(2, "", &complaint);
        knight(&format!("--board 8x8 --from {square}"), "").expect(2, "", &complaint);
        knight(&format!("--board 8x8 --between {square} a1"), "").expect(2, "", &complaint);
    }
    for (options, advice) in [("", "--board 8x8"), ("--board 27x8", "up to 26 wide")] {
        knight(options, "e4\n").expect(1, "", advice);
        knight(&format!("{options} e4"), "").expect(1, "", advice);
        knight(&format!("{options} --from e4"), "").expect(2, "", advice);
    }
    let directory = directory("named");
    fs::write(directory.join("a1"), "b3").unwrap();
    let run = |arguments| feed(command(arguments).current_dir(&directory), "").answers();
    assert_eq!([run("--board 8x8 a1"), run("--board 8x8 ./a1")], ["0\n", "1\n"]);
}

#[test]
fn two_names_without_a_board_suggest_between() {
    for (arguments, input) in [("a1 h8", ""), ("a1,h8", ""), ("", "a1 h8\n"), ("", "1 2\na1, h8\n")]
    {
        assert!(
            knight(arguments, input).stderr.contains("--board 8x8 --between"),
            "{arguments}{input}"
        );
    }
    assert_eq!(knight("--board 8x8 --between a1 h8", "").answers(), "6\n");
    for (arguments, input) in [("a1", ""), ("a1 h8 b2", ""), ("", "a1\nh8\n")] {
        let message = knight(arguments, input).stderr;
        assert!(message.contains("--board 8x8") && !message.contains("--between"), "{message}");
    }
}

#[test]
fn wrong_options_are_wrong_usage() {
    for (arguments, complaint) in [
        ("--from 1,1 --between", "cannot be used with"),
        ("--route --runs", "cannot be used with"),
        ("--from 1", "--from: unfinished square: '1'"),
        ("--from 1.2345e+9,2", "rounded"),
        ("--from 1.5,2", "--from: '1.5' is a fraction"),
        ("--board 8x8x8", "WxH"),
        ("--board 0x8", "positive"),
        ("--board 0", "positive"),
        ("--board 8x", "WxH"),
        ("--board -8x8", "'-8x8'"),
        ("--board 9223372036854775808x1", "range"),
        ("--leaper 0,0", "no piece"),
        ("--leaper -1,2", "no piece"),
        ("--leaper 2", "'2' is no piece; a leaper is A,B"),
        ("--board 8 --leaper b3", "'b3' is no piece; a leaper is A,B"),
        ("--leaper 1,2147483648", "no piece"),
        ("--leaper 4096,4097 --board 8193x8192", "too large"),
        ("--leaper 1,50 --board 4294967296x99", "none is needed if both sides"),
        ("--between 0,0 1,2 2,4", "unfinished query"),
        ("--color -1", "'-1'"),
    ] {
        knight(arguments, "1 2\n").expect(2, "", complaint);
    }
}

#[test]
fn a_header_of_two_squares_asks_for_between_even_where_it_could_be_chess_names() {
    for (above, answers) in [("", ""), ("Moves\n", ""), ("b3\n", "1\n")] {
        let input = format!("{above}x1 y1 x2 y2\n0 0 7 7\n");
        knight("--board 26", input).expect(1, answers, "needs --between");
    }
    assert_eq!(knight("--board 26 --from x1", "x1 y1\nx2 y2\n").answers(), "0\n3\n3\n2\n");
}

#[test]
fn a_repeated_value_is_wrong_usage_but_a_repeated_flag_is_harmless() {
    for option in ["--from 1,1", "--board 8", "--leaper 1,2", "--radius 3"] {
        knight(&format!("--map {option} {option}"), "").expect(2, "", "multiple times");
    }
    for flags in ["--between --append", "--route", "--runs", "--one-based", "--map --color never"] {
        let run = |flags: &str| knight(&format!("--board 8 {flags}"), "1 1 2 3\n").answers();
        assert_eq!(run(&format!("{flags} {flags}")), run(flags));
    }
}

#[test]
fn usage_errors_escape_control_characters() {
    for (control, shown) in [("\x1b[2J", r"\u{1b}[2J"), ("\u{9b}", r"\u{9b}"), ("\n", r"\n")] {
        for start in ["--color=", "--map=", "--route=", "--generate=", "--", "--rout"] {
            let outcome = feed(command("").arg(format!("{start}{control}")), "");
            outcome.expect(2, "", shown);
            let is_raw = |character: char| character.is_control() && character != '\n';
            assert!(!outcome.stderr.contains(is_raw), "{outcome:?}");
        }
    }
}
