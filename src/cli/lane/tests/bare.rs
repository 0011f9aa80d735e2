//! Lines of nothing but numbers and single separators.

use super::files::Form;
use super::{Under, compare, compare_with_any_byte, engines, fast};
use crate::cli::testing::support::Random;
use crate::cli::testing::{Cuts, careful};

#[test]
fn agrees_on_input_split_at_every_offset() {
    for (line_end, tail) in [("\n", "END\n7 7"), ("\r\n", "abc"), ("\r\n", "5\r\n")] {
        let bytes = [
            Form(String::new(), format!("<X X>{line_end}")).file("", 150, &mut Random(3)),
            tail.into(),
        ]
        .concat();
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
        ("--append", "3 4\n", "-10 -0\n5 012\n"),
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

#[test]
fn follows_four_columns_in_any_order() {
    let rows: String =
        (0..300).map(|n| format!("{n},{},{},{}\n", 7 * n, 1 - 3 * n, n % 5)).collect();
    assert!(compare("--between", format!("y2,x1,x2,y1\n{rows}").as_bytes(), Cuts::None) > 250);
}
