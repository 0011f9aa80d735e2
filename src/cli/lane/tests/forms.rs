//! Lines with more than numbers on them, whose templates have to be learnt.

use super::{Under, compare, damage, fast};
use crate::cli::testing::support::Random;
use crate::cli::testing::{Cuts, careful};

/// A header, if any, and a line. In the line `X` is a number, `P` one that is padded with spaces,
/// `N` a note and `W` a note that is one word. What stands between bars comes once for each square.
const FORMS: [(&str, &str); 17] = [
    ("", "|X X |\n"),
    ("", "|P P |\r\n"),
    ("", "|X, X,|\n"),
    ("", "|(X, X) |\n"),
    ("", "[|[X,X],|]\n"),
    ("", "|X.0,X.0,|\n"),
    ("", "|X.000000\tX.000000\t|\n\n"),
    ("", "|\"X\";\"X\";|\r"),
    ("|,x,y|", "W|,X,X|\n"),
    ("name|;y;x|;note", "N|;X;X|;N\r\n"),
    ("|x,a,y,b,|c", "|X.0,N,\"X\",N,|N\n"),
    ("a\tb|\tx\ty|", "N\tN|\tX\tP|\n"),
    ("a|,x,y|", "N|, X, X|,,\n"),
    ("a| x y| b", "W| P P| W \n"),
    ("a| x b y|", "W|\tX W\tX|\n"),
    ("|\"x\" \"y\" |", "\"1\"| X X|\n"),
    ("|\"x\"\t\"y\"\t|\"a\"", "\"1\"|\tX\tX|\t\"a\"\n"),
];

const OPTIONS: [&str; 8] = [
    "",
    "--from -3,7",
    "--board 2e9",
    "--board 2e9 --one-based",
    "--leaper 2,3",
    "--runs",
    "--between",
    "--between --board 2e9",
];

/// A file of so many `lines` in one of the `FORMS`, all of which are answered under `options`.
fn file((header, line): (&str, &str), options: &str, lines: usize, random: &mut Random) -> Vec<u8> {
    let suffixes: &[&str] = if options.contains("--between") { &["1", "2"] } else { &[""] };
    let for_each_square = |pattern: &str| {
        let [before, square, after] = pattern.split('|').collect::<Vec<_>>()[..] else {
            return String::new();
        };
        let named = |n| square.replace('x', &format!("x{n}")).replace('y', &format!("y{n}"));
        format!("{before}{}{after}", suffixes.iter().map(named).collect::<String>())
    };
    let mut fill = |part: char| {
        let (value, _) = random.judge_square();
        let value = if options.contains("--board") { value.abs() + 1 } else { value };
        match part {
            'X' => value.to_string(),
            'P' => format!("{value:12}"),
            'N' => random
                .pick(&["", "-1.5", "a #", "END", "\u{c5}land", "\"a,;\"\"b\"", "\"\""])
                .into(),
            'W' => random.pick(&["7", "1-2", "x#", "\"a b\""]).into(),
            other => other.to_string(),
        }
    };
    let rows: String = for_each_square(line).repeat(lines).chars().map(&mut fill).collect();
    format!("{}\n{rows}", for_each_square(header)).into_bytes()
}

fn cases() -> impl Iterator<Item = ((&'static str, &'static str), &'static str)> + Clone {
    FORMS.into_iter().flat_map(|form| OPTIONS.map(|options| (form, options)))
}

#[test]
fn each_engine_takes_every_form_under_every_option() {
    let mut random = Random(16);
    for (form, options) in cases() {
        let bytes = file(form, options, 600, &mut random);
        assert_eq!(careful(options, &bytes, Cuts::None).answers().lines().count(), 600);
        let bytes = [&bytes[..], b"oops"].concat();
        assert!(compare(options, &bytes, Cuts::None) > 550, "{form:?} {options}");
    }
}

#[test]
fn agrees_on_damaged_input() {
    let (mut random, mut taken, rounds) = (Random(17), 0, 5000);
    for (round, (form, options)) in cases().cycle().take(rounds).enumerate() {
        let mut bytes = file(form, options, 60, &mut random);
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
        }
    }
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
    let free = FORMS.into_iter().filter(|(header, _)| header.is_empty());
    let bytes: Vec<_> = free.flat_map(|form| file(form, "", 100, &mut random)).collect();
    compare("", &bytes, Cuts::None);
    let queries = careful("", &bytes, Cuts::None).answers().lines().count();
    assert!(fast(Under::Both, "", &bytes, Cuts::None).1 > queries * 9 / 10);
}
