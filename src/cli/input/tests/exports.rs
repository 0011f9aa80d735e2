//! Tables with known answers, written as common tools write them, with empty cells, names of two
//! words and bars. Each is right, or refused after only right answers.

use crate::cli::lane::FastLane;
use crate::cli::testing::run;
use crate::cli::testing::support::{Outcome, Random, judge_answers};
use csv::{QuoteStyle, ReaderBuilder, WriterBuilder};
use std::ops::Range;

/// The header, and then the rows.
pub type Table = Vec<Vec<String>>;

/// From here, swapped coordinates give another answer.
const START: (i64, i64) = (31, -2);

/// Other columns, and what their cells may hold.
const NOTES: [(&str, &[&str]); 4] = [
    ("place", &["Oslo", "Gate 12", "3 Elms", "end", "Lee, 4", "6\" pipe", "9", ""]),
    ("count", &["0", "5", "-17", "240", ""]),
    ("share", &["0.25", "3.0", ""]),
    ("when", &["2026-12-30", "2026-12-30 11", ""]),
];

/// A table, and its answers.
pub fn table(random: &mut Random) -> (Table, String) {
    let mut columns: Vec<(&str, &[&str])> = vec![("x", &[])];
    let others = NOTES.into_iter().filter(|_| random.below(5) < 2).collect::<Vec<_>>();
    for column in [("y", &[][..])].into_iter().chain(others) {
        let last = columns.len();
        let place = random.below(last + 1);
        columns.insert(random.pick(&[place, last]), column);
    }
    let (mut table, mut offsets) = (Table::new(), Vec::new());
    table.push(columns.iter().map(|(name, _)| name.to_string()).collect());
    let size = random.pick(&[9, 60, 70_000]);
    for _ in 0..random.pick(&[1, 2, 4, 40]) {
        let [x, y] = [(); 2].map(|()| random.below(2 * size) as i64 - size as i64);
        let cell = |&(name, cells): &(&str, &[&str])| match name {
            "x" => x.to_string(),
            "y" => y.to_string(),
            _ => random.pick(cells).to_owned(),
        };
        table.push(columns.iter().map(cell).collect());
        offsets.push((x - START.0, y - START.1));
    }
    (table, judge_answers(&offsets))
}

/// With a number before each row, under a `heading` or none.
pub fn with_row_names(mut table: Table, heading: Option<&str>) -> Table {
    table[0].splice(..0, heading.map(str::to_owned));
    table.iter_mut().enumerate().skip(1).for_each(|(n, row)| row.insert(0, n.to_string()));
    table
}

fn quoted(table: &Table, separator: u8, style: QuoteStyle) -> String {
    let mut builder = WriterBuilder::new();
    let mut writer =
        builder.delimiter(separator).quote_style(style).flexible(true).from_writer(Vec::new());
    table.iter().for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

/// Each line, with its cells padded to the width of their column and joined by `separator`.
pub fn lined_up(table: &Table, separator: &str, is_right_aligned: bool) -> Vec<String> {
    let pad = |(column, cell): (usize, &String)| {
        let width = table.iter().map(|row| row[column].len()).max().unwrap();
        if is_right_aligned { format!("{cell:>width$}") } else { format!("{cell:width$}") }
    };
    table
        .iter()
        .map(|row| Vec::from_iter(row.iter().enumerate().map(pad)).join(separator))
        .collect()
}

fn pandas_to_csv(table: Table, random: &mut Random) -> String {
    let table = with_row_names(table, random.pick(&[None, Some("")]));
    quoted(&table, random.pick(b",;\t| "), QuoteStyle::Necessary)
}

fn pandas_print(table: Table, _: &mut Random) -> String {
    lined_up(&with_row_names(table, Some("")), "  ", true).join("\n")
}

fn r_write_table(table: Table, random: &mut Random) -> String {
    let (separator, missing) = (random.pick(&[",", ";", "\t", " "]), random.pick(&["NA", ""]));
    let has_quotes = random.below(2) == 0;
    let write = |(column, cell): (usize, &String)| match cell.parse::<f64>() {
        _ if cell.is_empty() => missing.to_owned(),
        Ok(_) if column > 0 => cell.clone(),
        _ if has_quotes => format!("\"{}\"", cell.replace('"', "\\\"")),
        // Without quotes, a cell that holds the separator is past any reader's help.
        _ => cell.replace(separator, "_"),
    };
    let line =
        |row: &Vec<_>| Vec::from_iter(row.iter().enumerate().map(write)).join(separator) + "\n";
    with_row_names(table, None).iter().map(line).collect()
}

fn sqlite_columns(table: Table, _: &mut Random) -> String {
    let mut lines = lined_up(&table, "\0\0", false);
    lines.insert(1, lines[0].replace(|character| character != '\0', "-"));
    lines.join("\n").replace('\0', " ")
}

/// Markdown, MySQL's borders, or psql.
fn between_bars(table: Table, random: &mut Random) -> String {
    let (style, lines) = (random.below(3), lined_up(&table, " | ", false));
    let frame = |line: &String| if style < 2 { format!("| {line} |") } else { format!(" {line}") };
    let (header, rows) =
        (frame(&lines[0]), Vec::from_iter(lines[1..].iter().map(frame)).join("\n"));
    let rule = header.replace(|character| character != '|', "-");
    let border = rule.replace('|', "+");
    match style {
        0 => format!("{header}\n{rule}\n{rows}\n"),
        1 => format!("{border}\n{header}\n{border}\n{rows}\n{border}\n"),
        _ => format!("{header}\n{border}\n{rows}\n({} rows)\n\n", lines.len() - 1),
    }
}

/// Puts `bar` into some of the headings or cells of these `rows` that hold no coordinate.
fn add_bars(table: &mut Table, rows: Range<usize>, bar: &str, random: &mut Random) {
    let notes = (0..table[0].len()).filter(|&column| !["x", "y"].contains(&&*table[0][column]));
    for column in Vec::from_iter(notes) {
        for row in &mut table[rows.clone()] {
            if random.below(4) == 0 {
                row[column]
                    .insert_str(0, &random.pick(&["p|", "3|", "|", "3||"]).replace('|', bar));
            }
        }
    }
}

/// Databases do not escape a bar. With one in both the header and a row, no count could tell.
fn with_bare_bars(mut table: Table, random: &mut Random) -> String {
    let rows = if random.below(2) == 0 { 0..1 } else { 1..table.len() };
    add_bars(&mut table, rows, "|", random);
    match random.below(2) {
        0 => between_bars(table, random),
        _ => table.iter().map(|row| row.join("|") + "\n").collect(),
    }
}

fn markdown(table: &Table, padding: &str) -> String {
    let line = |row: &Vec<String>| {
        row.iter().map(|cell| format!("|{padding}{cell}{padding}")).collect::<String>() + "|\n"
    };
    let mut lines = Vec::from_iter(table.iter().map(line));
    lines.insert(1, "|---".repeat(table[0].len()) + "|\n");
    lines.concat()
}

/// The cells of each line of `markdown`, its rule included.
fn read_markdown(markdown: &str) -> Table {
    let read = |line: &str| {
        let line = line.replace("\\|", "\0");
        let inside = line.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap();
        inside.split('|').map(|cell| cell.trim().replace('\0', "\\|")).collect()
    };
    markdown.lines().map(read).collect()
}

fn numpy_savetxt(mut table: Table, random: &mut Random) -> String {
    for heading in table[0].iter_mut().filter(|heading| *heading == "count") {
        *heading = random.pick(&["count", "max x", "y error"]).into();
    }
    let separator = random.pick(&[" ", ",", "\t"]);
    let header = table[0].join(random.pick(&[separator, ", "]));
    let line = |row: &Vec<String>| {
        let numbers = row.iter().map(|cell| cell.parse().unwrap_or(8_i64).to_string());
        Vec::from_iter(numbers).join(separator) + "\n"
    };
    let rows: String = table[1..].iter().map(line).collect();
    format!("# {header}\n{}{rows}", random.pick(&["", "# in metres\n"]))
}

/// With the lane, as the product runs.
pub fn knight(options: &str, text: &str) -> Outcome {
    let options = format!("--from {},{} {options}", START.0, START.1);
    run(&options, &mut text.as_bytes(), Some(&mut FastLane::default()))
}

#[test]
fn each_tools_table_is_right_or_refused_after_only_right_answers() {
    type Writer = fn(Table, &mut Random) -> String;
    // With the least share of its tables that is answered, so that refusing is no way out.
    let writers: [(Writer, usize); 7] = [
        (pandas_to_csv, 40),
        (pandas_print, 25),
        (r_write_table, 25),
        (sqlite_columns, 25),
        (between_bars, 100),
        (with_bare_bars, 45),
        (numpy_savetxt, 35),
    ];
    let mut random = Random(33);
    for (write, percent) in writers {
        let mut answered = 0;
        for _ in 0..2000 {
            let (table, answers) = table(&mut random);
            let text = write(table, &mut random);
            let Outcome { stdout, status, .. } = knight("", &text);
            assert!(stdout == answers || status == 1 && answers.starts_with(&stdout), "{text:?}");
            answered += usize::from(status == 0);
        }
        assert!(answered >= 20 * percent, "{answered} of 2000, not {percent}%");
    }
}

#[test]
fn a_table_by_rfc_4180_is_answered_and_gains_one_cell_in_every_row() {
    let mut random = Random(4180);
    for _ in 0..3000 {
        let (mut table, answers) = table(&mut random);
        if random.below(3) == 0 {
            table = with_row_names(table, Some(""));
        }
        let mut added: Vec<_> = ["moves"].into_iter().chain(answers.lines()).collect();
        if random.below(3) == 0 {
            let place = 1 + random.below(table.len());
            table.insert(place, vec![String::new(); table[0].len()]);
            added.insert(place, "");
        }
        let separator = random.pick(b",;\t");
        let text =
            quoted(&table, separator, random.pick(&[QuoteStyle::Necessary, QuoteStyle::Always]));
        assert_eq!(knight("", &text).answers(), answers, "{text}");

        table.iter_mut().zip(added).for_each(|(row, cell)| row.push(cell.into()));
        let (copy, mut reader) = (knight("--append", &text).answers(), ReaderBuilder::new());
        // The reader fails on rows of two lengths.
        let rows = reader.delimiter(separator).has_headers(false).from_reader(copy.as_bytes());
        assert_eq!(rows.into_records().collect::<Result<Vec<_>, _>>().unwrap(), table, "{copy}");
    }
}

#[test]
fn markdown_with_escaped_bars_is_answered_and_gains_one_cell_in_every_line() {
    let mut random = Random(37);
    for _ in 0..3000 {
        let (mut table, answers) = table(&mut random);
        let rows = 0..table.len();
        add_bars(&mut table, rows, "\\|", &mut random);
        let text = markdown(&table, random.pick(&["", " "]));
        assert_eq!(knight("", &text).answers(), answers, "{text}");

        let mut lines = read_markdown(&text);
        let added = ["moves", "-------"].into_iter().chain(answers.lines());
        lines.iter_mut().zip(added).for_each(|(line, cell)| line.push(cell.into()));
        let copy = knight("--append", &format!("{text}\n{text}")).answers();
        let tables = Vec::from_iter(copy.split("\n\n").map(read_markdown));
        assert_eq!(tables, [lines.clone(), lines], "{copy}");
    }
}
