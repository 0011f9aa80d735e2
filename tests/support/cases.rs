//! The case tables: standard input for `knight` with no arguments, and the right result.
//!
//! | column | holds |
//! |---|---|
//! | input | The bytes, with the escapes `\n`, `\r`, `\t`, `\\` and `\xHH`. |
//! | answers | One word for each line of output, or `-` for none. |
//! | status | The exit status. |
//! | line | The line that the last message names, or `-` for no message. |
//! | says | Text which that message holds, or `-` for any. |

use super::Outcome;

const TABLES: [&str; 8] = [
    include_str!("../data/comments.tsv"),
    include_str!("../data/encodings.tsv"),
    include_str!("../data/end.tsv"),
    include_str!("../data/headers.tsv"),
    include_str!("../data/lines.tsv"),
    include_str!("../data/numbers.tsv"),
    include_str!("../data/punctuation.tsv"),
    include_str!("../data/rows.tsv"),
];

/// Checks `run` on each row of the case tables.
pub fn check_input_cases(run: impl Fn(&[u8]) -> Outcome) {
    for table in TABLES {
        check_table(table, &run);
    }
}

pub fn check_table(table: &str, run: impl Fn(&[u8]) -> Outcome) {
    let rows: Vec<_> = table.lines().filter(|row| !row.starts_with('#')).skip(1).collect();
    assert!(!rows.is_empty(), "the table has no cases");
    for row in rows {
        let [name, input, answers, status, line, says] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("not six cells: {row}");
        };
        let outcome = run(&unescape(input.as_bytes()));
        let answers = answers.split(' ').filter(|&answer| answer != "-");
        let answers: String = answers.map(|answer| format!("{answer}\n")).collect();
        assert_eq!(
            (&outcome.stdout, outcome.status),
            (&answers, status.parse().unwrap()),
            "{name}: {outcome:?}"
        );
        let last = outcome.stderr.lines().last().unwrap_or("");
        let is_right = match line {
            "-" => outcome.stderr.is_empty(),
            _ => {
                last.starts_with(&format!("knight: <stdin>:{line}: "))
                    && (says == "-" || last.contains(says))
            }
        };
        assert!(is_right, "{name}: {outcome:?}");
    }
}

pub fn unescape(mut text: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    loop {
        let (byte, length) = match text {
            [] => return bytes,
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b'r', ..] => (b'\r', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', b'\\', ..] => (b'\\', 2),
            [b'\\', b'x', ..] => {
                (u8::from_str_radix(str::from_utf8(&text[2..4]).unwrap(), 16).unwrap(), 4)
            }
            _ => (text[0], 1),
        };
        bytes.push(byte);
        text = &text[length..];
    }
}
