//! Tables from a writer that knows RFC 4180, and nothing of the reader. Their copies go to a reader
//! of the same kind.

use super::{OPTIONS, Options};
use crate::cli::testing::support::Random;
use crate::cli::testing::{Cuts, careful};
use std::mem;

const PIECES: [&str; 18] = [
    "x", "y", "x1", "#", "# ", " # ", "END", "\"", "'", "\n", "\n", ",", ";", "\t", " ", "7", "a",
    "é",
];

/// What folding would make quotes and separators of, as in text that was pasted into a spreadsheet.
const PASTED_PIECES: [&str; 14] =
    ["“", "”", "＂", "’", "，", "；", "，3，4", "；3；4", "\u{3000}", "＃", "\n", "\n", "\"", "a"];

fn anything(pieces: &[&str], random: &mut Random) -> String {
    (0..random.below(5)).map(|_| random.pick(pieces)).collect()
}

struct Writer {
    separator: &'static str,
    line_end: &'static str,
    quotes_everything: bool,
}

impl Writer {
    fn record(&self, cells: &[String]) -> String {
        let write = |cell: &String| {
            let needs_quotes = cell.contains(['"', '\n']) || cell.contains(self.separator);
            match needs_quotes || self.quotes_everything {
                true => format!("\"{}\"", cell.replace('"', "\"\"")),
                false => cell.clone(),
            }
        };
        let cells: Vec<_> = cells.iter().map(write).collect();
        (cells.join(self.separator) + "\n").replace('\n', self.line_end)
    }

    /// The records of `text`, each of which ends in LF.
    fn read_back(&self, text: &str) -> Vec<Vec<String>> {
        let (mut records, mut cells, mut cell) = (Vec::new(), Vec::new(), String::new());
        let (mut is_quoted, mut last) = (false, ' ');
        for character in text.chars() {
            match character {
                '"' => {
                    is_quoted = !is_quoted;
                    cell.extend((is_quoted && last == '"').then_some('"'));
                }
                '\n' if !is_quoted => {
                    cells.push(mem::take(&mut cell));
                    records.push(mem::take(&mut cells));
                }
                _ if !is_quoted && self.separator.starts_with(character) => {
                    cells.push(mem::take(&mut cell))
                }
                _ => cell.push(character),
            }
            last = character;
        }
        records
    }
}

/// The coordinates' names and a few others, in any order.
fn names(random: &mut Random, wanted: &[&str]) -> Vec<String> {
    let mut names = Vec::new();
    let count = random.below(4);
    let others: Vec<_> = (0..count).map(|_| anything(&PIECES, random)).collect();
    // A column may not be named twice, even with a comment.
    let is_taken = |name: &str| wanted.contains(&name.split('#').next().unwrap().trim());
    let others = others.into_iter().filter(|name| !is_taken(name));
    for name in wanted.iter().map(|&name| name.to_owned()).chain(others) {
        names.insert(random.below(names.len() + 1), name);
    }
    names
}

/// Whether all that stands before a `#` in `header` is data, which makes the rest a comment.
fn starts_a_comment(header: &str) -> bool {
    let words: Vec<_> = header.split_whitespace().collect();
    let Some(hash) = words.iter().position(|&word| word == "#") else { return false };
    words[..hash].iter().take_while(|&&word| word != "END").all(|word| is_data(word))
}

/// Numbers, chess names and `END`, with any punctuation.
fn is_data(word: &str) -> bool {
    let is_token = |part: &str| {
        let rank = part.strip_prefix(['a', 'x', 'y']).filter(|rank| !rank.is_empty());
        part == "END" || rank.unwrap_or(part).bytes().all(|byte| byte.is_ascii_digit())
    };
    word.split([',', ';', '\'', '"']).all(is_token)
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
        let writer = Writer {
            separator: random.pick(&[",", ";", "\t"]),
            line_end: random.pick(&["\n", "\r\n"]),
            quotes_everything: random.below(4) == 0,
        };
        let wanted: &[_] = if *size == 2 { &["x", "y"] } else { &["x1", "y1", "x2", "y2"] };
        let names = names(&mut random, wanted);
        let mut text = writer.record(&names);
        if starts_a_comment(&text) {
            continue;
        }
        let (queries, answers) = options.queries(&mut random);
        let mut records = vec![names.clone()];
        for query in queries {
            let cell = |name: &String| match wanted.iter().position(|wanted| wanted == name) {
                Some(coordinate) => query[coordinate].to_string(),
                None => anything(pieces, &mut random),
            };
            records.push(names.iter().map(cell).collect());
            text += &writer.record(&records[records.len() - 1]);
        }
        let outcome = careful(arguments, &text, Cuts::Every(1 + random.below(100)));
        if records.len() > 1 {
            let joined = format!("{text}{}{text}", ["", "\u{feff}"][tables % 2]);
            let outcome = careful(arguments, &joined, Cuts::None);
            assert_eq!(outcome.stdout, answers.repeat(2), "{joined:?}: {outcome:?}");
        }
        assert_eq!((&outcome.stdout, outcome.status), (&answers, 0), "{text:?}: {outcome:?}");

        for (record, answer) in records.iter_mut().zip(["moves"].into_iter().chain(answers.lines()))
        {
            record.iter_mut().for_each(|cell| *cell = cell.replace('\n', writer.line_end));
            record.push(answer.into());
        }
        let copy =
            careful(&format!("--append {arguments}"), &text, Cuts::Every(1 + random.below(9)));
        // With no row to settle it, a header such as `x\t,\ty` has two separators.
        if records.len() > 1 {
            assert_eq!(writer.read_back(&copy.stdout), records, "{text:?}: {copy:?}");
        }
        tables += 1;
    }
    assert!(tables > 18_000);
}
