//! What a refusal advises, once it is followed, gives the right answers.

use crate::support::unescape;
use crate::{command, feed, knight};

const CASES: &str = include_str!("../data/advice.tsv");

#[test]
fn following_each_message_gives_the_right_answers() {
    for row in CASES.lines().filter(|row| !row.starts_with('#')).skip(1) {
        let [options, input, says, mended, answers] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("not five cells: {row}");
        };
        let (options, added) = options.split_once(" + ").unwrap_or((options, ""));
        let options = options.trim_start_matches("none");
        let refused = knight(options, unescape(input.as_bytes()));
        assert!(refused.status == 1 && refused.stderr.contains(says), "{row}: {refused:?}");
        let outcome = knight(&format!("{options} {added}"), unescape(mended.as_bytes()));
        assert_eq!(
            outcome.stdout.split_whitespace().collect::<Vec<_>>().join(" "),
            answers,
            "{row}"
        );
        assert_eq!(outcome.status, 0, "{row}");
    }
}

#[test]
fn no_message_names_an_option_that_was_given_or_would_not_help() {
    let (empty_row, two_squares) = ("n,x,y\na,,\n", "x1,y1,x2,y2\n0,0,1,2\n");
    for (options, input) in [
        ("--avoid - 1 2", empty_row),
        ("--append --avoid - 1 2", empty_row),
        ("--route", empty_row),
        ("", "n,x,y\na,1,2\nThat is all.\n"),
        ("", "|x|y|\n|1|2|\n```\n"),
        ("--avoid - 1 2", two_squares),
        ("--between --avoid - 0 0 1 2", two_squares),
        ("--board 8 --avoid - 1 2", "# x1 y1 x2 y2\n0 0 1 2\n"),
        ("--board 99 --between", "a1 h8\n"),
        ("--avoid - 1 2", "0010\n0100\n"),
    ] {
        let outcome = knight(options, input);
        assert!(outcome.status == 1 && !outcome.stderr.contains("--"), "{options}: {outcome:?}");
    }
    for options in ["--between", "--from 1,1", "--avoid - 1 2"] {
        let message = knight(options, "a1 h8\n").stderr;
        assert!(message.contains("--board") && !message.contains("--between"), "{message}");
    }
}

#[test]
fn a_row_with_a_slip_is_not_taken_for_text() {
    for row in ["3;4", "abc,4", "3", "2.5,3.5", "NA,NA"] {
        let outcome = knight("", format!("x,y\n1,2\n{row}\n"));
        assert!(outcome.status == 1 && !outcome.stderr.contains("delete"), "{outcome:?}");
    }
}

#[test]
fn a_column_called_hash_is_not_taken_for_a_comment() {
    for input in ["| # | col | row |\n", "| # | x | y |\n| 1 | a | 2 |\n"] {
        let outcome = knight("", input);
        assert!(outcome.status == 1 && !outcome.stderr.contains("comment"), "{outcome:?}");
    }
}

#[test]
fn two_numbers_are_not_offered_where_only_one_fits() {
    for (options, input) in [
        ("", "x,y\n\"1,234\",5\n"),
        ("", "x;y\n1,234,567;5\n"),
        ("", "x y\n1\u{a0}234 5\n"),
        ("", "abc,\"1,234\"\n"),
        ("--map --radius 1\u{202f}234", ""),
    ] {
        let message = feed(command("").args(options.split_terminator(' ')), input).stderr;
        assert!(message.contains("grouping") && !message.contains("two numbers"), "{message}");
    }
}

#[test]
fn an_empty_value_is_no_list_of_walls() {
    feed(command("1 2 --avoid").arg(""), "").expect(2, "", "the value is empty; for no walls");
    feed(command("").arg(""), "").expect(1, "", "'': No such file");
}
