//! `--append` gives a table back byte for byte, however its reads are cut.

use crate::cli::testing::support::{Random, judge_answers};
use crate::cli::testing::{Cuts, careful};

const SEPARATORS: [&str; 7] = [",", ";", "\t", "|", "\u{ff0c}", "\u{ff1b}", " "];
const LINE_ENDS: [&str; 3] = ["\n", "\r\n", "\r"];

/// A line, and the cells that one `--append` and then another add to it.
struct Line {
    text: String,
    added: Option<[String; 2]>,
    end: &'static str,
}

fn table(separator: &str, random: &mut Random) -> Vec<Line> {
    let (mut lines, usual_end) = (Vec::new(), random.pick(&LINE_ENDS));
    let mut push = |text: &str, added: Option<[&str; 2]>, random: &mut Random| {
        let end = random.pick(&[usual_end, usual_end, "\r\n"]);
        let text = text.replace('^', separator);
        lines.push(Line { text, added: added.map(|cells| cells.map(str::to_owned)), end });
    };
    for _ in 0..random.below(3) {
        push(random.pick(&["Stock 2026", "sep=^", "# note", " "]), None, random);
    }
    push(random.pick(&["n^x^y", "\"n\"^X^'y'", "#n^x^y"]), Some(["moves", "moves2"]), random);
    if ["|", " "].contains(&separator) && random.below(2) == 0 {
        push("--^--^--", Some(["-----", "------"]), random);
    }
    for _ in 0..random.below(6) {
        let (x, y) = random.judge_square();
        let answer = judge_answers(&[(x, y)]);
        let broken = if separator == " " { "a" } else { "\"a\r\nb\"" };
        let name = random.pick(&["Zoë", "\"a^ \"\"b\"\"\"", "#7", broken]);
        let (text, added) = match random.below(8) {
            0 => (random.pick(&["# checked", " "]).to_owned(), None),
            1 if separator == " " => (format!("{name} \"\" \"\""), Some("\"\"")),
            1 => (format!("{}^^", random.pick(&[name, ""])), Some("")),
            2 => (format!("{name}^{x}.0^  \"{y}\""), Some(answer.trim())),
            _ => (format!("{name}^{x}^{y}"), Some(answer.trim())),
        };
        push(&text, added.map(|cell| [cell; 2]), random);
    }
    lines
}

#[test]
fn a_table_gains_one_cell_a_row_and_then_another() {
    let mut random = Random(28);
    for separator in SEPARATORS.into_iter().cycle().take(7000) {
        let (lines, mark) = (table(separator, &mut random), random.pick(&["", "\u{feff}"]));
        let with_cells = |count: usize| {
            let write = |Line { text, added, end }: &Line| {
                let cells = added.iter().flatten().take(count);
                cells.fold(text.clone(), |text, cell| text + separator + cell) + end
            };
            mark.to_owned() + &lines.iter().map(write).collect::<String>()
        };
        for count in 0..2 {
            let (text, cuts) = (with_cells(count), Cuts::Every(1 + random.below(20)));
            let outcome = careful("--append", &text, cuts);
            assert_eq!(
                (outcome.stdout, outcome.stderr),
                (with_cells(count + 1), String::new()),
                "{text:?}"
            );
        }
    }
}

#[test]
fn the_second_half_of_a_line_end_goes_where_the_first_did() {
    let table = "x|y\r\n-|-\r\n1|2\r\nx|y\r\n-|-\r\n2|4\r\n\r\nx|y\r\n1|2";
    for offset in 1..table.len() {
        let copy = careful("--append", table, Cuts::At(offset)).answers();
        assert_eq!(copy, "x|y|moves\r\n-|-|-----\r\n1|2|1\r\n2|4|2\r\n\r\nx|y|moves\r\n1|2|1\r\n");
    }
    assert_eq!(careful("--append", table, Cuts::Every(1)), careful("--append", table, Cuts::None));
}
