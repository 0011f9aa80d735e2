//! Tables between spaces, where counting words can pick the wrong ones.

use super::exports::{Table, knight, lined_up, table, with_row_names};
use crate::cli::testing::support::{Outcome, Random};

const LONG_HEADINGS: [&str; 3] = ["% (m)", "the %", "% coordinate"];
const NO_INTEGERS: [&str; 6] = ["", "", "", "NaN", "2.5", "unknown"];

/// Takes a coordinate from one row, and returns how many rows are above that.
fn spoil_a_row(table: &mut Table, random: &mut Random) -> usize {
    let (above, name) = (random.below(table.len() - 1), random.pick(&["x", "y"]));
    let column = table[0].iter().position(|heading| heading == name).unwrap();
    table[1 + above][column] = random.pick(&NO_INTEGERS).into();
    above
}

/// As pandas, R or `column -t` prints it.
fn print(table: Table, random: &mut Random) -> String {
    let lines = match random.below(4) {
        0 => lined_up(&with_row_names(table, Some("")), "  ", true),
        1 => lined_up(&with_row_names(table, Some("")), " ", true),
        2 => lined_up(&table, "  ", true),
        _ => lined_up(&table, "  ", false),
    };
    lines.join("\n")
}

/// Each column has the width of its heading and some `room`. A longer cell pushes the rest along.
fn overflow(table: &Table, room: usize, separator: &str) -> String {
    let pad = |(cell, heading): (&String, &String)| format!("{cell:>0$}", heading.len() + room);
    let line = |row: &Vec<_>| Vec::from_iter(row.iter().zip(&table[0]).map(pad)).join(separator);
    Vec::from_iter(table.iter().map(line)).join("\n")
}

#[test]
fn a_printed_table_is_right_or_refused_after_only_right_answers() {
    let (mut random, mut answered) = (Random(44), 0);
    for _ in 0..20_000 {
        let (mut table, answers) = table(&mut random);
        let rows = table.len() - 1;
        let good_rows =
            if random.below(2) == 0 { spoil_a_row(&mut table, &mut random) } else { rows };
        for heading in &mut table[0] {
            if random.below(4) == 0 {
                *heading = random.pick(&LONG_HEADINGS).replace('%', heading);
            }
        }
        let text = print(table, &mut random);
        let Outcome { stdout, status, .. } = knight("", &text);
        let count = stdout.lines().count();
        assert!(answers.starts_with(&stdout) && count <= good_rows, "{text}");
        assert!(status == 1 || count == rows, "{text}");
        answered += usize::from(status == 0);
    }
    assert!(answered >= 1000, "only {answered} of 20,000");
}

#[test]
fn a_ragged_table_with_one_word_to_a_cell_is_nearly_always_answered() {
    let (mut random, mut refused) = (Random(45), 0);
    for _ in 0..5000 {
        let (mut table, answers) = table(&mut random);
        for cell in table.iter_mut().flatten() {
            *cell = cell.split(' ').next().filter(|word| !word.is_empty()).unwrap_or("7").into();
        }
        let text = overflow(&table, random.below(8), random.pick(&[" ", "  "]));
        let Outcome { stdout, status, .. } = knight("", &text);
        assert!(stdout == answers || status == 1 && answers.starts_with(&stdout), "{text}");
        refused += usize::from(status == 1);
    }
    assert!(refused <= 100, "{refused} of 5,000");
}
