//! Tables that the `csv` crate writes. It reads their copies too.

use super::{OPTIONS, Options};
use crate::cli::testing::support::Random;
use crate::cli::testing::{Cuts, careful};
use csv::{QuoteStyle, ReaderBuilder, Terminator, WriterBuilder};

const PIECES: [&str; 20] = [
    "x", "y", "x1", "#", "# ", " # ", "END", "\"", "'", "\n", "\r\n", ",", ";", "\t", "|", " ",
    "7", "a", "é", "\x1a",
];

/// What folding would make quotes and separators of, as in text that was pasted into a spreadsheet.
const PASTED_PIECES: [&str; 14] =
    ["“", "”", "＂", "’", "，", "；", "，3，4", "；3；4", "\u{3000}", "＃", "\n", "\n", "\"", "a"];

/// What a message says of a sound table that could mean something else too.
const DOUBTS: [&str; 2] = ["also reads as a row", "ditto"];

fn anything(pieces: &[&str], random: &mut Random) -> String {
    (0..random.below(5)).map(|_| random.pick(pieces)).collect()
}

/// The coordinates' names and a few others, in any order. Those start with a word of their own,
/// so that none is a comment or a coordinate's.
fn names(random: &mut Random, wanted: &[&str]) -> Vec<String> {
    let others: Vec<_> =
        (0..random.below(4)).map(|_| format!("no{}", anything(&PIECES, random))).collect();
    let mut names = Vec::new();
    for name in wanted.iter().map(|&name| name.to_owned()).chain(others) {
        names.insert(random.below(names.len() + 1), name);
    }
    names
}

fn write(records: &[Vec<String>], separator: u8, random: &mut Random) -> String {
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        .terminator(random.pick(&[
            Terminator::CRLF,
            Terminator::Any(b'\n'),
            Terminator::Any(b'\r'),
        ]))
        .quote_style(random.pick(&[
            QuoteStyle::Necessary,
            QuoteStyle::Always,
            QuoteStyle::NonNumeric,
        ]))
        .from_writer(Vec::new());
    records.iter().for_each(|record| writer.write_record(record).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn read(text: &str, separator: u8) -> Vec<csv::StringRecord> {
    let mut reader = ReaderBuilder::new();
    let reader = reader.delimiter(separator).has_headers(false).from_reader(text.as_bytes());
    reader.into_records().map(Result::unwrap).collect()
}

#[test]
fn other_cells_and_names_may_hold_anything_and_are_copied_whole() {
    check_round_trips(&PIECES);
}

#[test]
fn cells_may_mix_line_breaks_with_curly_and_full_width_marks() {
    check_round_trips(&PASTED_PIECES);
}

/// With `pieces` in the cells of the rows.
fn check_round_trips(pieces: &[&str]) {
    let (mut random, mut tables) = (Random(13), 0);
    for options @ Options { arguments, size, .. } in OPTIONS.iter().cycle().take(20_000) {
        let wanted: &[_] = if *size == 2 { &["x", "y"] } else { &["x1", "y1", "x2", "y2"] };
        let (names, (queries, answers)) =
            (names(&mut random, wanted), options.queries(&mut random));
        let mut records = vec![names.clone()];
        for query in queries {
            let cell = |name: &String| match wanted.iter().position(|wanted| wanted == name) {
                Some(coordinate) => query[coordinate].to_string(),
                None => anything(pieces, &mut random),
            };
            records.push(names.iter().map(cell).collect());
        }
        let separator = random.pick(b",;\t|");
        let text = write(&records, separator, &mut random);

        let outcome = careful(arguments, &text, Cuts::Every(1 + random.below(100)));
        if DOUBTS.iter().any(|doubt| outcome.stderr.contains(doubt)) {
            assert!(outcome.status == 1 && answers.starts_with(&outcome.stdout), "{text:?}");
            continue;
        }
        assert_eq!((&outcome.stdout, outcome.status), (&answers, 0), "{text:?}: {outcome:?}");
        let joined = format!("{text}{}{text}", ["", "\u{feff}"][tables % 2]);
        let outcome = careful(arguments, &joined, Cuts::None);
        assert_eq!(outcome.stdout, answers.repeat(2), "{joined:?}: {outcome:?}");

        let added = ["moves"].into_iter().chain(answers.lines());
        records.iter_mut().zip(added).for_each(|(record, cell)| record.push(cell.into()));
        let copy =
            careful(&format!("--append {arguments}"), &text, Cuts::Every(1 + random.below(9)));
        assert_eq!(read(&copy.stdout, separator), records, "{text:?}: {copy:?}");
        tables += 1;
    }
    assert!(tables > 17_000, "{tables}");
}
