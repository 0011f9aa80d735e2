//! The careful reader, however its input is spelled and cut.

use super::support::{Point, Random, check_input_cases, judge_answers};
use super::{Cuts, careful, fragment};

const LINE_LIMIT: usize = 64 << 10;

#[test]
fn reads_the_case_tables_however_they_are_cut() {
    for cuts in [Cuts::None, Cuts::At(3), Cuts::Every(1), Cuts::Every(3)] {
        check_input_cases(|input| careful(input, cuts));
    }
}

fn spell_number(random: &mut Random, value: i64) -> String {
    let (sign, digits) =
        (if value < 0 { "-" } else { random.pick(&["", "+"]) }, value.unsigned_abs().to_string());
    let (first, rest) = digits.split_at(1);
    let ascii = match random.below(6) {
        0 => format!("{sign}0000{digits}"),
        1 => format!("{sign}{digits}.0"),
        2 => format!("{sign}{first}.{rest}E+{:02}", rest.len()),
        3 => format!("{sign}{digits}00e-2"),
        _ => format!("{sign}{digits}"),
    };
    let widen = |character| char::from_u32(character as u32 + 0xfee0).unwrap();
    match random.below(8) {
        0 => ascii.replace('-', "\u{2212}"),
        1 => ascii.chars().map(widen).collect(),
        _ => ascii,
    }
}

/// `squares` in a random one of the accepted forms.
fn spell_file(random: &mut Random, squares: &[Point]) -> Vec<u8> {
    let loose: &[&str] = &[
        "X Y",
        " X\tY ",
        "X\u{3000}Y",
        "X\nY",
        "X,Y",
        "X; Y;",
        "(X, Y)",
        "[X,Y],",
        "\"X\" \"Y\"",
        "X Y # a, b",
        "\n,,\nX Y",
        "\u{feff}X\u{a0} Y",
        "\u{ff08}X\u{ff0c}Y\u{ff09}",
    ];
    let (header, rows) = random.pick(&[
        ("", loose),
        ("", loose),
        ("Targets, 2026\n\nx,y\n", &["X,Y", "\"X\", \"Y\"", "X,Y,\n,"]),
        ("note;Y;X\n", &[";Y;X", "\"a;\"\"b\";Y;X", "# 1,000;Y;X"]),
        ("x\tnote\ty\n", &["X\t\tY", "X\ta b\tY"]),
        ("id  x  y\n", &["7 X Y", " \"a b\"\tX  Y"]),
    ]);
    let mut text = header.to_owned();
    for &(x, y) in squares {
        let (x, y) = (spell_number(random, x), spell_number(random, y));
        text += &(random.pick(rows).replace('X', &x).replace('Y', &y) + "\n");
    }
    text.pop();
    text += random.pick(&["", "\n", "\nEND", "\nend\n\n", "\n\x1a"]);
    let text = text.replace('\n', random.pick(&["\n", "\r\n", "\r"]));
    let marked = format!("\u{feff}{text}");
    match random.below(5) {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => marked.into(),
        _ => text.into(),
    }
}

#[test]
fn any_accepted_form_gives_the_clean_answers() {
    let mut random = Random(5);
    for _ in 0..5_000 {
        let squares: Vec<_> =
            (0..random.below(8)).map(|_| (random.any_i64(), random.any_i64())).collect();
        let bytes = spell_file(&mut random, &squares);
        let outcome = careful(&bytes, Cuts::Every(1 + random.below(100)));
        let expected = (judge_answers(&squares), String::new());
        assert_eq!((outcome.stdout, outcome.stderr), expected, "{}", bytes.escape_ascii());
    }
}

#[test]
fn any_bytes_give_answers_or_one_error_however_they_are_cut() {
    let mut random = Random(6);
    for _ in 0..20_000 {
        let starts: [&[u8]; 6] = [b"", b"1 2\n", b"x,y\n", b"a x y\n", b"\xff\xfe", b"\xfe\xff"];
        let mut bytes = random.pick(&starts).to_vec();
        for _ in 0..random.below(16) {
            bytes.extend(fragment(&mut random));
        }
        let outcome = careful(&bytes, Cuts::None);
        let errors = outcome.stderr.lines().filter(|line| !line.contains(": warning: "));
        assert_eq!(errors.count(), outcome.status as usize, "{outcome:?}");
        assert!(outcome.stderr.lines().all(|line| line.starts_with("knight: <stdin>:")));
        assert!(outcome.stdout.lines().all(|line| line.parse::<u64>().is_ok()));
        assert_eq!(careful(&bytes, Cuts::Every(1)), outcome, "{}", bytes.escape_ascii());
    }
}

#[test]
fn a_plain_line_has_no_length_limit() {
    let mut random = Random(7);
    let squares: Vec<_> = (0..20_000).map(|_| (random.any_i64(), random.any_i64())).collect();
    for space in [" ", "\t", "\u{3000}", "\u{a0}"] {
        // Leading zeros keep the no-break space from looking like digit grouping.
        let line: String =
            squares.iter().map(|(x, y)| format!("{x:05}{space}{y:05}{space}")).collect();
        for cuts in [Cuts::None, Cuts::Every(1), Cuts::Every(4099)] {
            let read = |tail: &str| careful(format!("{line}{tail}").as_bytes(), cuts);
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
            careful(line.replace(' ', space).as_bytes(), Cuts::None)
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
    let read = |text: String| careful(text.as_bytes(), Cuts::Every(1000));
    let token = |length: usize| format!("{:0length$} 2\nx,y\n", 1);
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
