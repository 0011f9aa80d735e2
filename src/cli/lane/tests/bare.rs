//! Lines of nothing but numbers and single separators.

use super::{Under, compare, compare_with_any_byte, damage, engines, fast};
use crate::cli::testing::support::Random;
use crate::cli::testing::{Cuts, careful};

/// One kind of regular input.
#[derive(Clone, Copy, Debug)]
struct Regular {
    options: &'static str,
    /// With spaces for the separator. Empty for none.
    header: &'static str,
    separator: &'static str,
    line_end: &'static str,
}

impl Regular {
    /// Each option, with each separator and line end, under each kind of header.
    fn all() -> Vec<Self> {
        let options = [
            "",
            "--from -3,7",
            "--from 9223372036854775000,0",
            "--board 2e9x1000000001",
            "--board 2e9x2",
            "--leaper 1,3",
            "--runs",
            "--between",
            "--between --board 2e9x1000000001",
        ];
        let mut all = Vec::new();
        for options in options {
            let is_between = options.contains("--between");
            let headers =
                if is_between { ["", "x1 y1 x2 y2", "y2 x1 x2 y1"] } else { ["", "x y", "y x"] };
            for (header, separator) in
                headers.map(|h| [" ", "\t", ",", ";"].map(|s| (h, s))).concat()
            {
                all.extend(["\n", "\r\n"].map(|line_end| Self {
                    options,
                    header,
                    separator,
                    line_end,
                }));
            }
        }
        all
    }

    fn text(self, lines: impl IntoIterator<Item = Vec<i64>>) -> Vec<u8> {
        let line =
            |numbers: Vec<i64>| numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
        let header = Some(self.header.to_owned()).filter(|header| !header.is_empty());
        let lines = header.into_iter().chain(lines.into_iter().map(line));
        lines
            .flat_map(|line| (line.replace(' ', self.separator) + self.line_end).into_bytes())
            .collect()
    }

    fn size(self) -> usize {
        if self.options.contains("--between") { 4 } else { 2 }
    }

    /// Lines that are all answered.
    fn random(self, random: &mut Random, lines: usize) -> Vec<u8> {
        let mut square = || match random.judge_square() {
            (x, y) if self.options.ends_with("x2") && self.header == "y x" => [y & 1, x.abs()],
            (x, y) if self.options.ends_with("x2") => [x.abs(), y & 1],
            (x, y) if self.options.contains("--board") => [x.abs(), y.abs()],
            (x, y) => [x, y],
        };
        self.text((0..lines).map(|_| (0..self.size() / 2).flat_map(|_| square()).collect()))
    }
}

#[test]
fn each_engine_takes_every_regular_form_under_every_option() {
    let mut random = Random(3);
    for regular in Regular::all() {
        let bytes = [regular.random(&mut random, 600), b"oops".into()].concat();
        assert!(compare(regular.options, &bytes, Cuts::None) > 550, "{regular:?}");
    }
}

#[test]
fn agrees_on_damaged_input() {
    let (mut random, mut taken, all) = (Random(4), 0, Regular::all());
    for (round, regular) in all.iter().cycle().take(12 * all.len()).enumerate() {
        let mut bytes = regular.random(&mut random, 120);
        damage(&mut bytes, &mut random);
        let cuts = if round % 2 == 0 { Cuts::None } else { Cuts::At(random.below(bytes.len())) };
        taken += compare(regular.options, &bytes, cuts);
    }
    assert!(taken > 12 * all.len() * 30, "{taken}");
}

#[test]
fn agrees_on_input_split_at_every_offset() {
    let judge = Regular::all()[0];
    for (line_end, tail) in [("\n", "END\n7 7"), ("\r\n", "abc"), ("\r\n", "5\r\n")] {
        let bytes =
            [Regular { line_end, ..judge }.random(&mut Random(3), 150), tail.into()].concat();
        assert!(careful("", &bytes, Cuts::None).stderr.contains(":15"));
        for offset in 1..bytes.len() {
            assert!(compare("", &bytes, Cuts::At(offset)) > 60, "{offset}");
        }
        compare("", &bytes, Cuts::Every(1));
    }
}

#[test]
fn agrees_with_any_byte_in_any_place() {
    for (options, plain, line) in [
        ("", "3 4\n", "-1000000000 -7\n5 12\n"),
        ("", "3,4\r\n", "-12,100\r\n5,12\r\n"),
        ("--from 1,1", "3\t4\n", "-1000000000000000\t-7\n"),
        ("--between", "1,2,3,4\r\n", "1,-2,30,400\r\n"),
    ] {
        compare_with_any_byte(options, &plain.repeat(9), line, &plain.repeat(40));
    }
}

#[test]
fn declines_grouped_digits_but_only_outside_a_table() {
    for (options, header, plain, odd) in [
        ("", "x,y\n", "3,4\n", "1,000\n"),
        ("", "x,y\n", "3,4\n", "-999,099\n"),
        ("--between", "x1,y1,x2,y2\n", "1,2,3,4\n", "1,2,001,4\n"),
    ] {
        for position in 1..20 {
            let lines = plain.repeat(position) + odd + &plain.repeat(200);
            assert!(careful(options, &lines, Cuts::None).stderr.contains("grouping"));
            assert!(compare(options, lines.as_bytes(), Cuts::None) < position);
            assert!(compare(options, (header.to_owned() + &lines).as_bytes(), Cuts::None) > 150);
        }
    }
}

#[test]
fn stops_at_a_square_off_the_board() {
    for (options, plain, off) in [("", "3 4\n", "8 0\n"), ("--between", "1 2 3 4\n", "0 -1 3 4\n")]
    {
        for position in 17..40 {
            let lines = plain.repeat(position) + off + &plain.repeat(200);
            let taken = compare(&format!("--board 8x8 {options}"), lines.as_bytes(), Cuts::None);
            assert_eq!(taken, position - 1);
        }
    }
}

#[test]
fn goes_around_blocked_squares() {
    let (options, lines) = ("--board 8 --avoid b3", "2 4\n".repeat(200));
    assert_eq!(careful(options, &lines, Cuts::None).answers(), "4\n".repeat(200));
    assert!(compare(options, lines.as_bytes(), Cuts::None) > 150);
}

#[test]
fn the_scalar_engine_counts_lines_with_any_ends() {
    for line_end in ["\r", "\n\n", "\r\r\n", "\r\n\r\n", "\n\r"] {
        // The CR that ends the last regular line may be half of a CRLF.
        let bytes = (format!("1 2{line_end}").repeat(100) + "\n\n oops").into_bytes();
        for offset in 1..bytes.len() {
            compare("", &bytes, Cuts::At(offset));
        }
        assert!(fast(Under::Scalar, "", &bytes, Cuts::None).1 > 90);
    }
}

#[test]
fn stays_out_of_wider_tables_comments_and_half_read_squares() {
    let lines = "1 2\n".repeat(500);
    for start in [
        "y x z\n0 0 0\n",
        "0 0\n5\n",
        "title\n",
        "x,y\n0,0\n",
        "x\ty\n0\t0\n",
        "\"x\" \"y\"\n\"a\" 0 0\n",
    ] {
        let bytes = format!("{start}{lines}").into_bytes();
        for &under in engines() {
            assert_eq!(fast(under, "", &bytes, Cuts::None).1, 0, "{start}");
        }
    }
    assert!(
        compare("", format!("0 0\n# {}{lines}", "7 ".repeat(40_000)).as_bytes(), Cuts::None) > 0
    );
    let in_quotes = format!("x\ty\n0\t0\n1\t2\t\"\n{}\"\n", lines.replace(' ', "\t"));
    compare("", in_quotes.as_bytes(), Cuts::None);
    let space_among_tabs = format!("x\ty\n{}{lines}", lines.replace(' ', "\t"));
    assert!(compare("", space_among_tabs.as_bytes(), Cuts::None) > 400);
}
