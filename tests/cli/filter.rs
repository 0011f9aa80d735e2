//! `knight` as a Unix filter.

use crate::support::{Random, check_input_cases, judge_answers, judge_lines};
use crate::{KNIGHT, command, directory, feed, knight, piped, receive, start, terminal};
use std::fs::{self, File};
use std::io::Write;

#[test]
fn reads_the_case_tables() {
    let path = directory("cases").join("input");
    check_input_cases(|input| {
        fs::write(&path, input).unwrap();
        feed(command("").stdin(File::open(&path).unwrap()), "")
    });
}

#[test]
fn answers_large_files_of_judge_squares_and_of_any_squares() {
    let mut random = Random(8);
    let mut squares: Vec<_> = (0..200_000).map(|_| random.judge_square()).collect();
    squares.extend((0..50_000).map(|_| (random.any_i64(), random.any_i64())));
    // These take 10^n - 1 and 10^n moves.
    let powers = (0..19).flat_map(|n| [10_i64.pow(n) - 1, 10_i64.pow(n)]);
    squares.extend(powers.map(|moves| (2 * moves, moves)));
    let (input, answers) = (judge_lines(&squares), judge_answers(&squares));
    assert_eq!(knight("", input.clone() + "END\n").answers(), answers);
    let last_line = format!("<stdin>:{}: 'oops'", squares.len() + 1);
    knight("", input.replace('\n', "\r\n") + "oops").expect(1, &answers, &last_line);
}

#[test]
fn answers_a_million_squares_with_any_whitespace_between_the_numbers() {
    let mut random = Random(32);
    let squares: Vec<_> = (0..1_000_000).map(|_| random.judge_square()).collect();
    let numbers = squares.iter().flat_map(|&(x, y)| [x, y]);
    let input: String =
        numbers.map(|number| number.to_string() + random.pick(&[" ", "\t", "\n"])).collect();
    assert!(knight("", input + "END").answers() == judge_answers(&squares));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "other systems may not enforce ulimit -v")]
fn squares_that_wait_for_end_are_refused_when_memory_runs_out() {
    let script = r#"ulimit -v 65536; yes '1 2 3' 2>/dev/null | "$0""#;
    let outcome = feed(piped("sh").args(["-c", script, KNIGHT]), "");
    outcome.expect(1, "1\n", "than memory holds");
    assert_eq!(outcome.stderr.lines().count(), 1);

    let (_, advice) = outcome.stderr.trim_end().split_once("on each line: ").unwrap();
    let directory = directory("regrouping");
    fs::write(directory.join("FILE"), b"# 2 of 9\n1 2 2 # Z\xfcrich 7\r4 50\r\n70\nEND\n").unwrap();
    let mut shell = piped("sh");
    shell.args(["-c", &format!(r#"{advice} | "$0""#), KNIGHT]).current_dir(directory);
    assert_eq!(feed(&mut shell, "").answers(), "1\n2\n40\n");
}

#[test]
fn answers_each_line_as_it_ends_and_exits_at_end() {
    let mut child = start(&mut command(""));
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    for (line, answer) in [("1 2\n", "1\n"), ("2 4\r", "2\n"), ("\n2,2\n1", "4\n"), (" 0\n", "3\n")]
    {
        stdin.write_all(line.as_bytes()).unwrap();
        receive(&mut stdout, answer);
    }
    stdin.write_all(b"END\n").unwrap();
    assert_eq!(child.finish().answers(), "");
}

#[test]
fn answers_the_shortest_first_line_at_once() {
    for (options, line, answer) in [("--board 8", "b3\n", "1\n"), ("", "\n1 2\n", "1\n")] {
        let mut child = start(&mut command(options));
        child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        receive(child.stdout.as_mut().unwrap(), answer);
        child.stdin = None;
        assert_eq!(child.finish().answers(), "");
    }
}

#[test]
fn a_first_ctrl_d_ends_the_input_at_a_terminal() {
    let (mut user, program) = terminal();
    user.write_all(b"\x04").unwrap();
    assert_eq!(feed(command("-").stdin(program), "").answers(), "");
}

#[test]
fn prompts_at_a_terminal_and_takes_no_line_there_for_a_title() {
    let (mut user, program) = terminal();
    let mut child = start(command("").stdin(program.try_clone().unwrap()));
    user.write_all(b"2 4\n").unwrap();
    receive(child.stdout.as_mut().unwrap(), "2\n");
    user.write_all(b"\x04").unwrap();
    let outcome = child.finish();
    outcome.expect(0, "", "x y; END or Ctrl-D stops");
    assert_eq!(outcome.stderr.lines().count(), 1);

    user.write_all(b"hello\nx,y\n\x04").unwrap();
    let outcome = feed(command("-").stdin(program), "");
    outcome.expect(1, "", "<stdin>:1: 'hello'");
    assert_eq!(outcome.stderr.lines().count(), 1);
}

#[test]
fn goes_on_after_a_typo_at_a_terminal_and_fails_at_the_end() {
    for (options, typed, answers, errors) in [
        ("", "hello\n1 2\n2 4 7 o\n2 2\n1\n3,4\n0 0\nEND\n", "1\n2\n4\n3\n0\n", [1, 3, 5]),
        ("", "x,y\n1,\n1,2\n1,a\ny,x\n2,4\n\x04", "1\n2\n", [2, 4, 5]),
        ("--board 8 --between", "a1 h9\na1 h8\ni1\na1 b2\na1 END\n", "6\n4\n", [1, 3, 5]),
    ] {
        let (mut user, program) = terminal();
        user.write_all(typed.as_bytes()).unwrap();
        let outcome = feed(command(&format!("{options} -")).stdin(program), "");
        outcome.expect(1, answers, "");
        let lines = outcome.stderr.lines().map(|line| line.split(':').nth(2).unwrap().parse());
        assert_eq!(lines.collect::<Result<Vec<u8>, _>>().unwrap(), errors, "{outcome:?}");
    }
}

#[test]
fn a_first_line_of_chess_names_over_as_many_numbers_is_a_header_except_at_a_terminal() {
    let numbers = "0 0 1 2\n".repeat(50);
    for between in ["", "\n# x1 is y1 or x2 y2\n"] {
        let text = format!("a1 b3 a1 c2\n{between}{numbers}");
        knight("--board 8 --between", text).expect(1, "1\n1\n", "if line 1 is one");
    }
    knight("--board 8", "# squares\nb3 c2\n1,2\n").expect(1, "1\n1\n", ":3: '1,2' stands under");
    for (text, squares) in
        [("b3\n1\n2\nEND", 2), ("b3 c2\n1 2 1 2", 4), ("b3 1 2\n1 2 c2", 4), ("1 2\nb3 c2\n1 2", 4)]
    {
        assert_eq!(knight("--board 8", text).answers(), "1\n".repeat(squares));
    }
    let (mut user, program) = terminal();
    user.write_all(b"b3 c2\n1 2\nEND\n").unwrap();
    assert_eq!(feed(command("--board 8 -").stdin(program), "").answers(), "1\n1\n1\n");
}

#[test]
fn a_doubtful_line_break_is_refused_at_once_at_a_terminal() {
    let (mut user, program) = terminal();
    let mut child = start(command("-").stdin(program));
    user.write_all(b"1 2 7\n2 4\n").unwrap();
    receive(child.stdout.as_mut().unwrap(), "1\n2\n");
    user.write_all(b"END\n").unwrap();
    child.finish().expect(1, "", ":1: unfinished square: '7'");
}
