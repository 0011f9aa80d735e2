//! The ways out that several messages share, or that depend on the text or the options. None names
//! an option that was given or would not help.

use super::dialect::{Dialect, Goal};
use super::text::fold;
use crate::cli::notation::NAMED_COLUMNS;
use bstr::ByteSlice;
use knights_trip::geometry::Square;

pub const BACKSLASH_HINT: &str =
    "a backslash does not escape a quote: write \"\" for it, as R does with qmethod = \"double\"";

pub const COMMENT_HINT: &str = "a header cannot end in a comment: put that on a line of its own";

pub const LIMIT_HINT: &str = "the titles and comments above a header may have only 64 KiB";

pub const HASH_HINT: &str = "if it is a comment, put a space after #";

/// Offers each reading of a `number` such as `1.000` that fits its place.
pub fn grouping(number: &[u8], has_room_for_two: bool) -> String {
    let number = String::from_utf8_lossy(fold(number, &mut Vec::new())).into_owned();
    let parts_groups = |character: char| !character.is_ascii_digit() && !"+-".contains(character);
    let Some((whole, group)) =
        number.split_once(parts_groups).filter(|(_, group)| group.len() == 3)
    else {
        let as_two =
            if has_room_for_two { ", and put a plain space between two numbers" } else { "" };
        return format!("leave out what parts the groups{as_two}");
    };
    let mark = number.as_bytes()[whole.len()];
    let mut readings = vec![format!("write {whole}{group} if it is")];
    if matches!(mark, b'.' | b',') {
        let mended = if group == "000" { whole } else { "round it" };
        readings.push(format!("{mended} if those are decimals"));
    }
    if mark != b'.' && has_room_for_two {
        readings.push(format!("{whole} {group} with a plain space if they are two numbers"));
    }
    readings.join(", or ")
}

/// Advice on so many chess `names`, where there is no board that has names.
pub fn chess_names(names: usize, dialect: &Dialect) -> String {
    let could_be_between = dialect.start == Some(Square::default()) && dialect.goal != Goal::Walls;
    match dialect.board {
        Some(_) => format!("if that is a chess name, it needs a board up to {NAMED_COLUMNS} wide"),
        None if names == 2 && could_be_between => {
            "if those are chess names, go from one to the other with --board 8x8 --between".into()
        }
        None => format!(
            "if that is a chess name, it needs a board up to {NAMED_COLUMNS} wide, such as --board 8x8"
        ),
    }
}

/// Advice on a header that names two squares, where a query has one.
pub fn two_squares(dialect: &Dialect) -> &'static str {
    if dialect.goal == Goal::Walls {
        "but a wall is one square; call its columns x and y"
    } else if dialect.start == Some(Square::default()) {
        "which needs --between"
    } else {
        "which needs --between, and no other start"
    }
}

/// Advice on a comment on `line` that would be a header.
pub fn header_or_comment(line: u64) -> String {
    format!(
        "if line {line} is a header, start a file with it, with no # and no units, separated like \
         its rows, and with quotes around a heading of two words; if not, delete it"
    )
}

/// Advice on queries that a line break splits, with no `END` after them. They may be columns.
pub fn adding_end(dialect: &Dialect) -> String {
    format!(
        "END would make a {} of every {} numbers, across the lines: only if that is meant, end \
         them with END",
        dialect.noun(),
        dialect.size()
    )
}

/// Advice on more such queries than can wait for `END`. The command drops comments, each of which a
/// CR may end.
pub fn regrouping(dialect: &Dialect) -> String {
    format!(
        "if every {} numbers are a {noun}, put one {noun} on each line: tr '\\r' '\\n' < FILE | \
         cut -d '#' -f 1 | grep -oE '[^[:space:]]+' | paste{}",
        dialect.size(),
        " -".repeat(dialect.size()),
        noun = dialect.noun()
    )
}

/// The columns that a header needs, such as `x and y`.
pub fn column_names(dialect: &Dialect) -> String {
    let (others, last) = dialect.columns().split_at(dialect.size() - 1);
    format!("{} and {}", others.join(", "), last[0])
}

/// Advice on a header that spaces split, where something else separates its row.
pub fn other_separator(dialect: &Dialect) -> String {
    format!(
        "unless spaces alone separate the cells, the columns must be called {}, just so, and \
         the header separated like its rows",
        column_names(dialect)
    )
}

/// Advice on a lined-up table whose words are not its cells.
pub fn lined_up(dialect: &Dialect) -> String {
    format!(
        "export the table as CSV, with columns called just {}; or, with those names, put quotes \
         around a heading or cell of two words and write \"\" for an empty cell",
        column_names(dialect)
    )
}

/// Whether `line` may be meant as a header: it has words, and too few numbers for a query.
pub fn has_headings(line: &[u8], dialect: &Dialect) -> bool {
    let words = line.fields_with(|character| !character.is_alphanumeric());
    let (numbers, others): (Vec<_>, Vec<_>) =
        words.filter_map(|word| word.chars().next()).partition(|first| first.is_numeric());
    !others.is_empty() && numbers.len() < dialect.size()
}

/// Advice on a `word` in a stream's `line` that is no integer, if it shows what was meant.
pub fn for_word(word: &[u8], line: &[u8], dialect: &Dialect) -> Option<String> {
    if word.starts_with(b"#") {
        Some(HASH_HINT.into())
    } else if word.contains(&b'#') {
        Some("if a comment starts there, put a space before and after #".into())
    } else if word.contains(&b'|') && !has_headings(line, dialect) {
        Some(format!("cells between bars need a header, such as {}", dialect.columns().join("|")))
    } else {
        for_box_lines(word).map(String::from)
    }
}

/// Advice on `text` with box-drawing characters, as DuckDB prints a table by default.
pub fn for_box_lines(text: &[u8]) -> Option<&'static str> {
    text.chars().any(|character| ('\u{2500}'..='\u{257f}').contains(&character)).then_some(
        "box-drawing lines do not separate cells: export the table as CSV, as duckdb -csv does",
    )
}
