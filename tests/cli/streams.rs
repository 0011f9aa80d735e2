//! Streams that fail, close, do not block, or are one file.

use crate::{command, directory, feed, receive, start};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

#[test]
fn keeps_answers_and_messages_in_order() {
    let (mut reader, writer) = io::pipe().unwrap();
    let input = "1 2\n2 4 END 7\n";
    feed(command("- missing").stdout(writer.try_clone().unwrap()).stderr(writer), input);
    let mut both = String::new();
    reader.read_to_string(&mut both).unwrap();
    let starts: Vec<_> = both.lines().map(|line| &line[..line.len().min(19)]).collect();
    assert_eq!(starts, ["1", "2", "knight: <stdin>:2: ", "knight: missing: No"]);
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
        // macOS refuses it once the peer is gone.
        let (end, _peer) = UnixStream::pair().unwrap();
        end.shutdown(Shutdown::Write).unwrap();
        OwnedFd::from(end)
    };
    for arguments in ["", "1 2", "--help"] {
        assert_eq!(
            feed(command(arguments).stdout(closed()), "1 2\n".repeat(100_000)).answers(),
            ""
        );
    }
    let outcome = feed(command("").stderr(closed()), "1 2\n2 4\nabc\n");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (1, "1\n2\n"));
}

/// One end of a connection on this machine, which the other end has reset by leaving data unread.
fn reset_socket() -> OwnedFd {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut ours = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let (peer, _) = listener.accept().unwrap();
    ours.write_all(b"unread").unwrap();
    peer.peek(&mut [0]).unwrap();
    drop(peer);
    // Reading would use the error up. A reset socket has no peer.
    let deadline = Instant::now() + Duration::from_secs(60);
    while ours.peer_addr().is_ok() {
        assert!(Instant::now() < deadline);
        std::thread::yield_now();
    }
    ours.into()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "other systems may report a reset otherwise")]
fn a_reset_is_a_closed_pipe_on_a_write_but_an_error_on_a_read() {
    assert_eq!(feed(command("1 2").stdout(reset_socket()), "").answers(), "");
    feed(command("").stdin(reset_socket()), "").expect(1, "", "<stdin>: Connection reset");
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
fn a_message_waits_for_room_on_standard_error() {
    for (input, message) in [("1 2\nabc\n", "'abc'"), ("1 2\nEND 7\n", "warning")] {
        let (mut ours, mut theirs) = UnixStream::pair().unwrap();
        theirs.set_nonblocking(true).unwrap();
        while theirs.write(b".").is_ok() {}
        let mut child = start(command("").stderr(OwnedFd::from(theirs)));
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        receive(child.stdout.as_mut().unwrap(), "1\n");
        // Time for the first try to fail. Without it the test is weaker, but still passes.
        std::thread::sleep(Duration::from_millis(100));
        let mut text = String::new();
        ours.read_to_string(&mut text).unwrap();
        assert!(text.trim_start_matches('.').contains(message));
        child.finish();
    }
}

#[test]
fn an_input_that_is_also_the_output_is_refused_before_anything_is_written() {
    let directory = directory("own-output");
    let (a, b) = (directory.join("a"), directory.join("b"));
    fs::write(a, "1 2\n").unwrap();
    fs::write(&b, "2 4\n").unwrap();
    fs::hard_link(&b, directory.join("link")).unwrap();
    let run = |arguments: &str| {
        let mut knight = command(arguments);
        knight
            .stdin(File::open(&b).unwrap())
            .stdout(File::options().append(true).open(&b).unwrap());
        feed(knight.current_dir(&directory), "")
    };
    for (arguments, name) in [
        ("a b", "b"),
        ("a link", "link"),
        ("", "<stdin>"),
        ("a -", "<stdin>"),
        ("--avoid ./b a", "./b"),
        ("--avoid - --map", "<stdin>"),
    ] {
        run(arguments).expect(1, "", &format!("{name}: this input is also the output"));
        assert_eq!(fs::read_to_string(&b).unwrap(), "2 4\n");
    }
    // Here standard input is not read.
    assert_eq!(run("a").answers(), "");
    assert_eq!(fs::read_to_string(&b).unwrap(), "2 4\n1\n");
    let mut emptying = command("a b");
    emptying.current_dir(&directory).stdout(File::create(&b).unwrap());
    feed(&mut emptying, "").expect(1, "", "b: this input is also the output");
}

#[test]
fn a_device_may_be_both_input_and_output() {
    let null = || File::options().read(true).write(true).open("/dev/null").unwrap();
    assert_eq!(feed(command("- /dev/null").stdin(null()).stdout(null()), "").answers(), "");
}
