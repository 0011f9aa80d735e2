//! Why input that is answered may not mean what was read, in words.

use super::query::Dialect;
use super::refusal::Hint;

const NO_DRAWING: &str =
    "--avoid must list squares, such as 1 2 on each line, and cannot read a drawing";

#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    SplitQuery,
    TextAfter {
        /// `END` or `Ctrl-Z`.
        end: &'static str,
        /// The start of the text, quoted.
        text: String,
    },
    CommentedHeader,
    DataTakenForHeading,
    RowAboveHeader,
    CommentedRow,
    ShiftedColumns,
    ShortRow,
    SwallowedRow,
    MismatchedQuotes,
    Backslash,
    SecondHeader,
    SecondMovesColumn,
    NoWalls,
    RepeatedWall,
}

impl Warning {
    pub fn describe(&self, dialect: &Dialect) -> String {
        let noun = dialect.noun();
        let text = match self {
            Self::SplitQuery => &format!(
                "a line break splits this {noun}; a number may be missing, or the first line may \
                 be a count"
            ),
            Self::TextAfter { end, text } => {
                &format!("text after {end} is ignored, from {text} on")
            }
            Self::CommentedHeader => {
                "this comment is skipped, and the columns under it are read as bare numbers; if \
                 it is a header, remove the #"
            }
            Self::DataTakenForHeading => &format!(
                "this line is taken for a header or title, and no {noun} follows; if it is data, \
                 leave only its numbers"
            ),
            Self::RowAboveHeader => {
                "this line is skipped as a title; if it is a row, move it under the header"
            }
            Self::CommentedRow => {
                "this row starts with #, but is answered; if it is commented out, delete it"
            }
            Self::ShiftedColumns => {
                "this row starts left of the header; if a column's name has two words, the \
                 columns are misread: put it in quotes"
            }
            Self::SwallowedRow => {
                "a quoted cell starts on this line and takes in a later row, which gets no \
                 answer; if the quotes are ditto or inch marks, remove them"
            }
            Self::MismatchedQuotes => {
                "a curly quote is taken to close this row's first cell; if that cell goes on to \
                 the next line, separate the columns with ASCII marks"
            }
            Self::Backslash => &format!(
                "a cell of this row or of the header is split, so the columns may be misread{}",
                Hint::Backslash.describe(dialect)
            ),
            Self::SecondHeader => {
                "the output now has a second header, so it is not one table; to get one, join the \
                 files first: cat a.csv b.csv | knight --append"
            }
            Self::SecondMovesColumn => {
                "this table already has a column called moves, and --append adds another; rename \
                 or remove the first"
            }
            Self::NoWalls => {
                &format!("this list has text but no square, so it blocks nothing; {NO_DRAWING}")
            }
            Self::RepeatedWall => {
                &format!("this list has several squares to a line, and repeats one; {NO_DRAWING}")
            }
            Self::ShortRow => {
                "this row is shorter than the header, which has a column with no name; if extra \
                 separators line the table up, the columns are misread"
            }
        };
        text.to_owned()
    }
}
