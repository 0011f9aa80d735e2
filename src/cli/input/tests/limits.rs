//! Long lines, long tokens and endless quotes.

use crate::cli::input::text::LINE_LIMIT;
use crate::cli::testing::support::{Random, judge_answers};
use crate::cli::testing::{Cuts, careful, run};
use std::io::{self, Read};

#[test]
fn a_plain_line_has_no_length_limit() {
    let mut random = Random(7);
    let squares: Vec<_> = (0..20_000).map(|_| (random.any_i64(), random.any_i64())).collect();
    for space in [" ", "\t", "\u{3000}", "\u{a0}"] {
        // Leading zeros keep the no-break space from looking like digit grouping.
        let line: String =
            squares.iter().map(|(x, y)| format!("{x:05}{space}{y:05}{space}")).collect();
        for cuts in [Cuts::None, Cuts::Every(1), Cuts::Every(4099)] {
            let read = |tail: &str| careful("", format!("{line}{tail}"), cuts);
            let answers = judge_answers(&squares);
            assert_eq!(read("end").answers(), answers);
            assert_eq!(read(&format!("# {line}, END\n1 2")).answers(), answers.clone() + "1\n");
            read("abc 1 2").expect(1, &answers, ":1: 'abc'");
            read("1,2").expect(1, &answers, "too long");
            read("\n\n5").expect(1, &answers, ":3: unfinished");
        }
    }
}

#[test]
fn a_long_line_means_the_same_wherever_its_pieces_end() {
    for (space, shift) in
        [" ", "\u{3000}"].into_iter().flat_map(|space| (0..48).map(move |n| (space, n)))
    {
        let squares = (LINE_LIMIT - 48) / (2 + 2 * space.len());
        let read = |middle: &str| {
            let line = format!("{}1 2 {middle} ", "0".repeat(shift));
            let line = "1 2 ".repeat(squares - 1) + &line + &"1 2 ".repeat(30);
            careful("", line.replace(' ', space), Cuts::None)
        };
        let answers = "1\n".repeat(squares);
        read("1\u{a0}000").expect(1, &answers, "grouping");
        read("END").expect(0, &answers, ":1: warning: text after END");
        assert_eq!(read("#").answers(), answers);
        assert_eq!(read("\u{2212}2 4").answers(), format!("{answers}2\n{}", "1\n".repeat(30)));
        read("end").expect(1, &answers, "'end' is not an integer");
    }
}

#[test]
fn limits_are_exact() {
    let read = |text: String| careful("", text, Cuts::Every(1000));
    let token = |length: usize| format!("{:0length$} 2\nabc\n", 1);
    read(token(4096)).expect(1, "1\n", ":2: ");
    read(token(4097)).expect(
        1,
        "",
        ":1: '0000000000000000000000000000000000000000...' is too long",
    );
    read("7".repeat(5 * LINE_LIMIT)).expect(1, "", "too long");

    let padded =
        |start: &str, length: usize| format!("{start}{}\n", " ".repeat(length - start.len()));
    for header in ["", "x,y\n"] {
        assert_eq!(read(header.to_owned() + &padded("1,2", LINE_LIMIT)).answers(), "1\n");
        read(header.to_owned() + &padded("1,2", LINE_LIMIT + 1)).expect(1, "", "too long");
    }

    let after_end = |blanks: usize| read(format!("END\n{}7", "\n".repeat(blanks)));
    after_end(LINE_LIMIT - 1).expect(0, "", ":65537: warning");
    assert_eq!(after_end(LINE_LIMIT).answers(), "");
}

#[test]
fn a_row_that_spans_lines_may_have_64_kib() {
    for filler in ["\n", "a\n", "\"\"\n", "\",\"\n"] {
        let read = |length: usize| {
            let lines = filler.repeat(LINE_LIMIT / filler.len() - 20);
            let padding = "a".repeat(length - lines.len() - "1,2,\"\"".len());
            let header = "x,y".to_owned() + &",n".repeat(LINE_LIMIT / 4);
            careful("", format!("{header}\n1,2,\"{lines}{padding}\"\n2,4\n"), Cuts::Every(1000))
        };
        assert_eq!(read(LINE_LIMIT).answers(), "1\n2\n");
        read(LINE_LIMIT + 1).expect(1, "", ":2: '1,2,\"");
    }
}

/// Notes where each read was to land, and how much had been read before it.
struct Landings<'a> {
    file: io::Cursor<&'a [u8]>,
    reads: Vec<(usize, u64)>,
}

impl Read for Landings<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reads.push((buffer.as_ptr().addr(), self.file.position()));
        self.file.read(buffer)
    }
}

#[test]
fn reads_land_on_a_page_boundary_and_never_just_past_the_files_offset() {
    for mark in ["", "\u{feff}"] {
        let text = format!("{mark}{}END\n", "12 34\n".repeat(100_000));
        let mut source = Landings { file: io::Cursor::new(text.as_bytes()), reads: Vec::new() };
        assert_eq!(run("", &mut source, None).answers().lines().count(), 100_000);
        // The first reads look for a mark, and the last finds the end.
        let [_, _, reads @ .., _] = &source.reads[..] else { panic!() };
        assert!(reads.len() > 3);
        for &(address, offset) in reads {
            assert_eq!(address % 4096, 0);
            assert!(!(1..32).contains(&((address as u64 - offset) % 4096)), "{offset}");
        }
    }
}

#[test]
fn an_endless_quote_is_refused_early() {
    const PLENTY: u64 = 100 * LINE_LIMIT as u64;
    for (start, answers, complaint) in [
        ("x,y,note\n1,2,a\n2,4,\"b", "1\n", "too long"),
        ("\"a name\n1 2\n", "", ":1: '\"a name' leaves a quote open"),
    ] {
        for filler in [b'\n', b'a'] {
            let mut endless = io::repeat(filler).take(PLENTY);
            let outcome = run("", &mut start.as_bytes().chain(&mut endless), None);
            outcome.expect(1, answers, complaint);
            assert!(PLENTY - endless.limit() < 5 * LINE_LIMIT as u64);
        }
    }
}

#[test]
fn a_header_starts_within_64_kib() {
    let read = |above: &str| careful("", format!("{above}x,y\n1,2\n"), Cuts::Every(999));
    for title in ["a\n", "x y\nx y a\n", "\",\"\n", "a\",\"b\n", "a,\"b\n", "# a\n", "\n"] {
        let titles = title.repeat((LINE_LIMIT - 2) / title.len());
        let padded = |length: usize| titles.clone() + &"\n".repeat(length - titles.len());
        assert_eq!(read(&padded(LINE_LIMIT - 1)).answers(), "1\n", "{title}");
        let outcome = read(&padded(LINE_LIMIT));
        assert_eq!(outcome.status, 1, "{title}");
        // A header with spaces has come by then, so what follows it is refused as a row.
        assert!(outcome.stderr.contains("64 KiB") || title.starts_with("x y"), "{outcome:?}");
    }
}

#[test]
fn any_title_above_a_header_that_is_too_far_down_names_the_limit() {
    for above in ["2026 report\n".repeat(6000), "# a\n".repeat(LINE_LIMIT) + "Title\n"] {
        careful("", above + "x,y\n1,2\n", Cuts::None).expect(1, "", "only 64 KiB");
    }
    let stream = "# a\n".repeat(LINE_LIMIT) + "1 2\nabc\n";
    assert!(careful("", stream, Cuts::None).stderr.ends_with("is not an integer\n"));
}

#[test]
fn any_number_of_comments_may_stand_above_a_stream() {
    let comments = "# a\n".repeat(5 * LINE_LIMIT) + "# " + &"a ".repeat(LINE_LIMIT);
    let read = |rest: &str| careful("", comments.clone() + rest, Cuts::Every(50_000));
    assert_eq!(read("").answers(), "");
    assert_eq!(read("\n1 2\n").answers(), "1\n");
    read("\n# id x y w\n1 50 70 9\n").expect(1, "", "under a comment that names columns");
}

#[test]
fn at_most_2_to_the_24_squares_wait_for_end() {
    // Chess names under `--between` are the shortest way to write so many.
    let read = |squares: usize| {
        let text = ["a1 b3 a1\nb3\n", &"a1 b3 ".repeat(squares / 2 - 1), "END"].concat();
        careful("--between --board 8", text, Cuts::None)
    };
    assert!(read(1 << 24).answers() == "1\n".repeat((1 << 23) + 1));
    read((1 << 24) + 2).expect(1, "1\n", "over 2^24 squares");
}
