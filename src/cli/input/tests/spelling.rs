//! Any accepted form gives the answers of a clean file.

use super::{OPTIONS, Options};
use crate::cli::testing::support::Random;
use crate::cli::testing::{Cuts, careful};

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

/// Headers, each with forms of its rows. Capitals from P on stand for a query's coordinates.
type Forms = &'static [(&'static str, &'static [&'static str])];

const FREE_SQUARES: &[&str] = &[
    "P Q",
    " P\tQ ",
    "P\u{3000}Q",
    "P,Q",
    "P; Q;",
    "(P, Q)",
    "[P,Q],",
    "\"P\" \"Q\"",
    "P Q # a, b",
    "\n,,\nP Q",
    "\u{feff}P\u{a0} Q",
    "\u{ff08}P\u{ff0c}Q\u{ff09}",
];

const SQUARES: Forms = &[
    ("", FREE_SQUARES),
    ("", FREE_SQUARES),
    ("", &["P\nQ", " P # a\n\nQ"]),
    ("# id y x\n", &["7 Q P", "7 Q P\n# note"]),
    ("| x | y |\n|--:|--:|\n", &["| P | Q |"]),
    ("Targets\n\nx,y\n", &["P,Q", "\"P\", \"Q\"", "P,Q,\n,", "'P','Q'", "# note\nP,Q"]),
    ("note;Y;X\n", &[";Q;P", "\"a;\"\"b\";Q;P", "a # 1,000;Q;P", "\"a\n1;2\";Q;P"]),
    ("x\tnote\ty\n", &["P\t\tQ", "P\ta b\tQ"]),
    ("Plot of x and y\nDraft\nid  x  y\n", &["7 P Q", " \"a b\"\tP  Q"]),
    ("\"x\" \"y\"\n", &["\"7\" P Q"]),
    ("    x y\n", &["7 P Q", "ab  P Q"]),
];

const QUERIES: Forms = &[
    ("", &["P Q R S", "P,Q,R,S", "P,Q R,S", "(P,Q) (R,S) # a"]),
    ("", &["P\nQ\nR\nS"]),
    ("", &["P Q\nR S"]),
    ("Moves\nx1,y1,x2,y2\n", &["P,Q,R,S", "'P','Q','R','S'"]),
    ("X2;n;Y2;y1;x1\n", &["R;\"a\nb\";S;Q;P", "R;;S;Q;P"]),
    ("x1 y1 x2 y2\n", &["P Q R S", "# note\nP\tQ R  S"]),
];

fn spell_file(random: &mut Random, options: &Options, queries: &[Vec<i64>]) -> Vec<u8> {
    let (header, rows) = random.pick(if options.size == 2 { SQUARES } else { QUERIES });
    let mut text = header.to_owned();
    for query in queries {
        let mut row = random.pick(rows).to_owned();
        for (letter, &value) in ('P'..).zip(query) {
            row = row.replace(letter, &spell_number(random, value));
        }
        text += &(row + "\n");
    }
    text.pop();
    text += random.pick(&["", "\n", "\nEND", "\nend\n\n", "\n'End'\n'',''", "\n\x1a"]);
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
    for options in OPTIONS.iter().cycle().take(10_000) {
        let (queries, answers) = options.queries(&mut random);
        let bytes = spell_file(&mut random, options, &queries);
        let outcome = careful(options.arguments, &bytes, Cuts::Every(1 + random.below(100)));
        let expected = (answers, String::new());
        assert_eq!((outcome.stdout, outcome.stderr), expected, "{}", bytes.escape_ascii());
    }
}
