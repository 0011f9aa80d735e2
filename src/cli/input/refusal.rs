//! The causes for which a line is refused, and the words for each. Callers add the ways out that
//! depend on more than the text: the [folder's notes](super#changing-it) say where those go.

use super::advice::{self, BACKSLASH_HINT};
use super::dialect::Dialect;
use super::text::Line;
use std::fmt;

/// How many bytes of the offending text a message shows.
const SHOWN: usize = 40;

/// A line that is not answered, and why.
#[derive(Debug)]
pub struct Refusal {
    pub line: u64,
    pub message: String,
}

impl Refusal {
    pub fn with_hint(self, hint: &str) -> Self {
        Self { message: format!("{}; {hint}", self.message), ..self }
    }

    pub fn with_any(self, hint: Option<impl AsRef<str>>) -> Self {
        hint.iter().fold(self, |refusal, hint| refusal.with_hint(hint.as_ref()))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.line, self.message)
    }
}

impl std::error::Error for Refusal {}

/// Some text, and what is wrong with it. It costs nothing until it is put into words.
#[derive(Clone, Copy, Debug)]
pub struct Fault<'a> {
    pub text: &'a [u8],
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    // Faults of a number.
    NotInteger,
    Fraction,
    Rounded,
    Grouping,
    /// The same, where only one number fits.
    GroupingInCell,
    OutOfRange,
    LongToken,
    /// A word that would be a square on a board with names, and how many its line has.
    NameWithoutBoard {
        names: usize,
    },

    // Faults of a line.
    EmptyCell,
    TooFewNumbers,
    TooManyNumbers,
    EndBesideNumbers,
    Brackets,
    OpenQuote,
    LongLine,
    LateHeader,
    Drawing,

    // Faults of an argument.
    OnlyInFiles,
    RunTogether,

    // Faults of what stands above the rows.
    NamedTwice,
    HeaderOfTwoSquares,
    RowAboveHeader,
    DataForHeader,
    /// `comment` is the number of the comment's line.
    UnderOtherOrder {
        comment: u64,
    },
    UnderOtherColumns {
        comment: u64,
    },
    /// `names` is the number of their line.
    UnderChessNames {
        names: u64,
    },

    // Faults of a row.
    EmptyRow,
    TooFewCells,
    TooManyCells,
    StrayQuote,
    LongQuote,
    CommentedRow,
    RowNameOrSpareSeparator,
    SpareOrEmptyCell,
    SpaceOrEmptyCell,
    RowNamesChange,
    OtherSeparator,
    ShiftedColumns,
    LinedUpWithTabs,
    DittoOrInches,
    Backslash,
}

impl Cause {
    pub fn of(self, text: &[u8]) -> Fault<'_> {
        Fault { text, cause: self }
    }

    /// The refusal of all of `line`.
    pub fn on(self, line: &Line, dialect: &Dialect) -> Refusal {
        self.of(line.text).on(line.number, dialect)
    }
}

impl Fault<'_> {
    /// Whether the text is free of NUL and of bytes that are invalid in their encoding.
    pub fn is_text(self) -> bool {
        // Invalid UTF-16 has been replaced already.
        !String::from_utf8_lossy(self.text).contains(['\0', char::REPLACEMENT_CHARACTER])
    }

    /// The same fault where only one number fits: in a cell, in quotes or in an option's value.
    pub fn in_cell(self) -> Self {
        if self.cause == Cause::Grouping { Cause::GroupingInCell.of(self.text) } else { self }
    }

    #[cold]
    pub fn on(self, line: u64, dialect: &Dialect) -> Refusal {
        Refusal { line, message: self.describe(dialect) }
    }

    pub fn describe(self, dialect: &Dialect) -> String {
        let (noun, size) = (dialect.noun(), dialect.size());
        let complaint = match self.cause {
            Cause::NotInteger if self.text.contains(&0) => {
                "is not text: it holds a NUL; save a spreadsheet as CSV, and UTF-16 with a \
                 byte-order mark"
            }
            Cause::NotInteger if !self.is_text() => {
                "is not text: invalid UTF-8 or UTF-16; save the file as UTF-8"
            }
            Cause::NotInteger => "is not an integer",
            Cause::Fraction => "is a fraction, not an integer",
            Cause::Rounded => {
                "looks rounded, as awk, spreadsheets and Julia's compact display shorten a number; \
                 write all its digits"
            }
            Cause::Grouping | Cause::GroupingInCell => {
                let readings = advice::grouping(self.text, self.cause == Cause::Grouping);
                &format!("looks like digit grouping; {readings}")
            }
            Cause::OutOfRange => "is out of range (-2^63 to 2^63 - 1)",
            Cause::LongToken => "is too long: a token may have 4 KiB",
            Cause::NameWithoutBoard { names } => {
                &format!("is not an integer; {}", advice::chess_names(names, dialect))
            }

            Cause::EmptyCell => "has an empty cell where a number belongs",
            Cause::TooFewNumbers => {
                &format!("is an unfinished {noun}: of {size} cells, one is empty or missing")
            }
            Cause::TooManyNumbers => &format!(
                "has more than {size} numbers; a line with punctuation holds one {noun}, unless a \
                 header names its columns"
            ),
            Cause::EndBesideNumbers => {
                "has END beside its numbers; give END a line of its own, or add a header"
            }
            Cause::Brackets => "has brackets that nest too deep, or do not pair up around squares",
            Cause::OpenQuote => "leaves a quote open; close it or remove it",
            Cause::LongLine => "is on a line that is too long: past 64 KiB it must be plain",
            Cause::LateHeader => &format!(
                "is not an integer but a header, which must stand above the first {noun} and \
                 within 64 KiB of the top, or repeat the first header cell for cell"
            ),
            Cause::Drawing => {
                "looks like a drawn maze, not a list of walls; a list has one wall's x and y on \
                 each line, such as 1,2"
            }

            Cause::OnlyInFiles => "has a comment or END, which belong in a file",
            Cause::RunTogether => &format!(
                "has more than {size} numbers in a row; put a space before each new {noun}"
            ),

            Cause::NamedTwice => "names a column twice; rename one of the two",
            Cause::HeaderOfTwoSquares => {
                &format!("is a header with x1, y1, x2 and y2, {}", advice::two_squares(dialect))
            }
            Cause::RowAboveHeader => {
                "reads as a row, but stands above the header; move it under the header, or put # \
                 and a space before it"
            }
            Cause::DataForHeader => {
                "would be a header, but no row follows; if it is data, leave only its numbers"
            }
            Cause::UnderOtherOrder { comment } => &format!(
                "stands under a comment that names the columns in another order; {}",
                advice::header_or_comment(comment)
            ),
            Cause::UnderOtherColumns { comment } => &format!(
                "holds more than one {noun}, under a comment that names columns; {}",
                advice::header_or_comment(comment)
            ),
            Cause::UnderChessNames { names } => &format!(
                "stands under as many chess names, which may be a header; if line {names} is one, \
                 call the coordinates {}; if not, write its squares as numbers",
                dialect.columns().join(" ")
            ),

            Cause::EmptyRow => "has an empty cell for each number",
            Cause::TooFewCells => "has fewer cells than the header",
            Cause::TooManyCells => "has more cells than the header",
            Cause::StrayQuote => {
                "has a stray quote: a cell that spans lines must end at its closing quote"
            }
            Cause::LongQuote => "leaves a quote open for too long: a row may have 64 KiB",
            Cause::CommentedRow => {
                "starts with # like a comment, but also reads as a row; delete it, or put quotes \
                 around its first cell"
            }
            Cause::RowNameOrSpareSeparator => {
                "starts with a row name or ends in a spare separator; if it has a name, give the \
                 row names a heading; if not, remove the separator"
            }
            Cause::SpareOrEmptyCell => {
                "ends in a spare separator, or its cells are pushed along; if it starts with a \
                 name, give the row names a heading; if a cell holds the separator, put quotes \
                 around that; if neither, remove the separator"
            }
            Cause::SpaceOrEmptyCell => {
                "has a spare space, or a row name and an empty cell; if it has those, give the row \
                 names a heading and write \"\" for an empty cell; if not, remove the space"
            }
            Cause::RowNamesChange => {
                "differs from the rows above in having a row name or none; give the names a heading"
            }
            Cause::OtherSeparator => {
                &format!("may be split in the wrong place; {}", advice::other_separator(dialect))
            }
            Cause::ShiftedColumns => &format!(
                "has other cells under the headings than counting its words gives; {}",
                advice::lined_up(dialect)
            ),
            Cause::LinedUpWithTabs => {
                "is shorter than the header, which has a column with no name; if extra tabs line \
                 the table up, leave one between cells"
            }
            Cause::DittoOrInches => {
                "opens a quote that takes in a later row; if the quotes are ditto or inch marks, \
                 remove them"
            }
            Cause::Backslash => &format!("may be split in the wrong place; {BACKSLASH_HINT}"),
        };
        format!("{} {complaint}", quote(self.text))
    }
}

/// `text` in quotes, escaped and shortened.
pub fn quote(text: &[u8]) -> String {
    if text.len() <= SHOWN {
        return format!("'{}'", escape(text));
    }
    let starts_character = |&at: &usize| text[at] & 0xc0 != 0x80;
    let cut = (SHOWN - 3..=SHOWN).rfind(starts_character).unwrap_or(SHOWN);
    format!("'{}...'", escape(&text[..cut]))
}

/// `text` with whatever is invalid, invisible or a control spelled out.
pub fn escape(text: &[u8]) -> String {
    let mut escaped = String::new();
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '"' | '\'' | '\\' => escaped.push(character),
                _ => escaped.extend(character.escape_debug()),
            }
        }
        escaped += &chunk.invalid().escape_ascii().to_string();
    }
    escaped
}
