//! `knight` as a Unix filter.

use crate::support::{Random, check_input_cases, judge_answers, judge_lines};
use crate::{command, directory, feed, knight, receive, start, terminal};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;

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
fn prompts_at_a_terminal_and_takes_no_line_there_for_a_title() {
    let (mut user, program) = terminal();
    let mut child = start(command("").stdin(program.try_clone().unwrap()));
    user.write_all(b"2 4\n").unwrap();
    receive(child.stdout.as_mut().unwrap(), "2\n");
    user.write_all(b"\x04").unwrap();
    let outcome = child.finish();
    outcome.expect(0, "", "x y; END or Ctrl-D stops");
    assert_eq!(outcome.stderr.lines().count(), 1);

    user.write_all(b"hello\n").unwrap();
    let outcome = feed(command("-").stdin(program), "");
    outcome.expect(1, "", "<stdin>:1: 'hello'");
    assert_eq!(outcome.stderr.lines().count(), 1);
}

#[test]
fn keeps_answers_and_messages_in_order() {
    let (mut reader, writer) = io::pipe().unwrap();
    let input = "1 2 2\n4\n0 0\nabc\n";
    feed(command("").stdout(writer.try_clone().unwrap()).stderr(writer), input);
    let mut both = String::new();
    reader.read_to_string(&mut both).unwrap();
    let starts: Vec<_> = both.lines().map(|line| &line[..line.len().min(19)]).collect();
    assert_eq!(starts, ["1", "2", "knight: <stdin>:1: ", "0", "knight: <stdin>:4: "]);
}

#[test]
fn reports_failed_reads_and_writes() {
    let read_only = || File::open("/dev/null").unwrap();
    let write_only = |path| File::options().write(true).open(path).unwrap();
    for arguments in ["", "1 2", "--help"] {
        feed(command(arguments).stdout(read_only()), "1 2\n").expect(1, "", "cannot write");
        if cfg!(target_os = "linux") {
            feed(command(arguments).stdout(write_only("/dev/full")), "1 2\n").expect(
                1,
                "",
                "No space left",
            );
        }
    }
    feed(command("").stdin(File::open("/").unwrap()), "").expect(1, "", "<stdin>: Is a directory");
    feed(command("").stdin(write_only("/dev/null")), "").expect(
        1,
        "",
        "<stdin>: Bad file descriptor",
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    // Shutting down, unlike closing, also holds for copies that other tests' children inherit.
    let closed = || {
        let (end, _) = UnixStream::pair().unwrap();
        end.shutdown(Shutdown::Write).unwrap();
        OwnedFd::from(end)
    };
    for arguments in ["", "1 2", "--help"] {
        assert_eq!(
            feed(command(arguments).stdout(closed()), "1 2\n".repeat(100_000)).answers(),
            ""
        );
    }
    let outcome = feed(command("").stderr(closed()), "1 2 2\n4\nabc\n");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (1, "1\n2\n"));
}

#[test]
fn waits_for_streams_that_do_not_block() {
    let (mut ours, theirs) = UnixStream::pair().unwrap();
    theirs.set_nonblocking(true).unwrap();
    let stream = || OwnedFd::from(theirs.try_clone().unwrap());
    let child = start(command("").stdin(stream()).stdout(stream()));
    drop(theirs);
    for _ in 0..20 {
        ours.write_all(b"1 2\n").unwrap();
        receive(&mut ours, "1\n");
    }
    let mut writer = ours.try_clone().unwrap();
    std::thread::spawn(move || writer.write_all(("1e18 0\n".repeat(200_000) + "END\n").as_bytes()));
    for _ in 0..200_000 {
        receive(&mut ours, "500000000000000000\n");
    }
    assert_eq!(child.finish().answers(), "");
}

#[test]
fn explains_itself() {
    for flag in ["-h", "--help"] {
        assert!(knight(flag, "").answers().starts_with("Examples:\n  knight"));
    }
    assert_eq!(
        knight("--version", "").answers(),
        format!("knight {}\n", env!("CARGO_PKG_VERSION"))
    );
    knight("--nonsense", "1 2\n").expect(2, "", "--nonsense");
}
