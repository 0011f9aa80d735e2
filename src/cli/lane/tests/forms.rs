//! Every form of line, and those with more than numbers on them above all.

use super::files::{cases, forms};
use super::{Under, compare, damage, fast};
use crate::cli::testing::support::Random;
use crate::cli::testing::{Cuts, careful};

#[test]
fn each_engine_takes_every_form_under_every_option() {
    let mut random = Random(16);
    for (form, options) in cases() {
        let bytes = form.file(options, 600, &mut random);
        assert!(
            careful(options, &bytes, Cuts::None).answers().matches(['\r', '\n']).count() >= 600
        );
        let bytes = [&bytes[..], b"oops"].concat();
        let is_left = options.contains("--append") && form.is_framed();
        assert!(compare(options, &bytes, Cuts::None) > 550 || is_left, "{form:?} {options}");
    }
}

#[test]
fn agrees_on_damaged_input() {
    let (mut random, mut taken, rounds) = (Random(17), 0, 8000);
    for (round, (form, options)) in cases().iter().cycle().take(rounds).enumerate() {
        let mut bytes = form.file(options, 60, &mut random);
        damage(&mut bytes, &mut random);
        let cuts = if round % 2 == 0 { Cuts::None } else { Cuts::At(random.below(bytes.len())) };
        taken += compare(options, &bytes, cuts);
    }
    assert!(taken > 10 * rounds, "{taken}");
}

#[test]
fn agrees_with_any_byte_in_any_place() {
    for (header, line) in [
        ("", " 12  -300 \n"),
        ("", "(1, 200),\r\n"),
        ("", "\"1\",\"200\"\n"),
        ("", "1.0,200.00\n"),
        ("id,y,note,x\n", "7,1,\"a,\"\"b\",-2\n"),
        ("name\tx\ty\tnote\n", "\"p\"\t1\t20\ta b\n"),
        ("a,x,b,y,c\n", "p,1,,-20,q r\r\n"),
        ("|a|x|y|b|\n", "|pq|1|20|r|\n"),
        ("| a | x | y |\n", " | p | 1 | 20 | \n"),
        ("a\tx\ty\n", "#p\t1\t20\n"),
        (";x;y\n", ";\"1\";2.0\n"),
        ("a x b y\n", "p \"1\" \"q\" 2\n"),
    ] {
        let before = header.to_owned() + &line.repeat(10);
        let regular = (before.clone() + &line.repeat(20)).into_bytes();
        assert!(compare("", &regular, Cuts::None) >= 24);
        // The damaged line is the sample, or else one that the lane is offered.
        for start in [header.len(), before.len()] {
            for (at, byte) in (0..line.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
                let mut bytes = regular.clone();
                bytes[start + at] = byte;
                compare("", &bytes, Cuts::None);
                compare("--append", &bytes, Cuts::None);
            }
        }
    }
}

#[test]
fn declines_what_the_careful_reader_refuses_or_reads_otherwise() {
    let long_row = format!("{},1,2\n", "a".repeat(64 << 10));
    for (header, regular, odd, message) in [
        ("", "(3,4)\n", "(1,000)\n", "grouping"),
        ("", "3.0 4.0\n", "1.000 4.0\n", "grouping"),
        ("", "1234.000 5678.000\n", "1.000 5678.000\n", "grouping"),
        ("", "3.0 4.0\n", "3.0 2.5\n", "fraction"),
        ("", "3.0 4.0\n", "3.0 4.05\n", "fraction"),
        ("", "3 4\n", "# y x\n", "another order"),
        ("", "3 4 \n", "3 - \n", "not an integer"),
        ("", "3 4 \n", "3 1-2 \n", "not an integer"),
        ("n,x,y\n", "a,1,2\n", "# a,1,2\n", "starts with #"),
        ("n,x,y\n", "a,1,2\n", " \u{a0}#\u{3000}a,1,2\n", "starts with #"),
        ("n,x,y\n", "a,1,2\n", "a,END,2\n", "'END'"),
        ("x;y\n", "1,0;2,0\n", "1,000;2,0\n", "grouping"),
        ("x y\n", "'1' '2'\n", "' 1' '2'\n", "more cells"),
        ("n,x,y\n", "a,1,2\n", &long_row, "too long"),
        ("x,y,n\n", "1,2,a\n", "1,2,\"a\n", "quote open"),
        ("x,y,n\n", "1,2,a\n", "1,2,a,b\n", "more cells"),
        ("x\ty\tn\n", "1\t2\ta\n", "1\t2\t\"\n3\t4\t\"\n", "takes in a later row"),
        ("x,y,n\n", "1,2,a,\n", "1,2,7,\n", "spare separator"),
        ("n     x y m\n", "a     1 2 b\n", "a 7   1 2\n", "two words"),
        ("|x|y|n|\n", "|1|2|a|\n", "7|1|2|a|\n", "more cells"),
        ("|x|y|n|\n", "|1|2|a|\n", "|1|2|a|b\n", "more cells"),
        ("|n|x|y|\n", "|a|1|2|\n", "|a\\|1|2|\n", "fewer cells"),
        ("| n | x | y |\n", "| a | 1 | 2 |\n", "| a\\| 1 | 2 |\n", "fewer cells"),
        ("x y n\n", "1 2 a\n", "1 2 \n", "fewer cells"),
        ("n x y\n", "a 1 2\n", "a\u{3000}5 1 2\n", "more cells"),
        // The space in the quotes is no separator.
        ("x n y\n", "\"1 \" \" \" 2\n", "\"1 a \" 2\n", "fewer cells"),
    ] {
        for position in 1..20 {
            let text = [header, &regular.repeat(position), odd, &regular.repeat(40)].concat();
            let stderr = careful("", &text, Cuts::None).stderr;
            assert!(stderr.contains(message), "{odd}: {stderr}");
            compare("", text.as_bytes(), Cuts::None);
            compare("--append", text.as_bytes(), Cuts::None);
        }
    }
}

#[test]
fn leaves_a_joined_table_that_is_lined_up_to_the_careful_reader() {
    let lined_up = "n     x y m\na     1 2 b\na 7   1 2\n";
    let text = ["n x y m\n", &"a 1 2 b\n".repeat(40), lined_up, &"a 1 2 b\n".repeat(40)].concat();
    careful("", &text, Cuts::None).expect(1, &"1\n".repeat(41), "two words");
    compare("", text.as_bytes(), Cuts::None);
}

#[test]
fn learns_nothing_from_the_last_line_of_a_longer_row() {
    let text = "x,y\n\"\n".to_owned() + &"1\",2\n".repeat(40);
    careful("", &text, Cuts::None).expect(1, "1\n", ":4: '1\"' is not an integer");
    assert_eq!(compare("", text.as_bytes(), Cuts::None), 0);
}

#[test]
fn follows_a_file_that_changes_its_form() {
    let mut random = Random(18);
    let free = forms().into_iter().filter(|form| form.0.is_empty());
    let bytes: Vec<_> = free.flat_map(|form| form.file("", 100, &mut random)).collect();
    compare("", &bytes, Cuts::None);
    let queries = careful("", &bytes, Cuts::None).answers().lines().count();
    assert!(fast(Under::Both, "", &bytes, Cuts::None).1 > queries * 9 / 10);
}

#[test]
fn leaves_rows_that_need_padding_cutting_or_a_long_answer() {
    for odd in ["1,2\n", "1,2,a,\n", "9000000000000,2,a\n", ",,a\n", "x,y,n\n", "# a\n"] {
        for rows in [odd.repeat(50), "1,2,a\n".repeat(50) + odd + &"1,2,a\n".repeat(50)] {
            compare("--append", format!("x,y,n\n{rows}").as_bytes(), Cuts::None);
        }
    }
}
