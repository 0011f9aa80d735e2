//! How squares and boards are written.

use knights_trip::geometry::{Rectangle, Square};

/// The answer where there is no route.
pub const UNREACHABLE: &str = "-1";

/// The number of a board's first column and row, as the user writes it. Inside, it is always 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Numbering {
    FromZero = 0,
    FromOne = 1,
}

impl Numbering {
    /// The coordinate that `written` means. Saturating does no harm: that is off every board.
    #[inline]
    pub fn read(self, written: i64) -> i64 {
        written.saturating_sub(self as i64)
    }

    pub fn show(self, coordinate: i128) -> i128 {
        coordinate + self as i128
    }
}

/// There is a letter for each of so many columns.
pub const NAMED_COLUMNS: i64 = 26;

/// Whether the squares of `board` have chess names.
pub fn has_names(board: Rectangle) -> bool {
    board.width() <= NAMED_COLUMNS
}

/// The letter of a column, on a board that has names.
fn file(x: i64) -> char {
    char::from(b'a' + x as u8)
}

/// The chess name, on a board that has names: `a1` is 0,0.
pub fn name(square: Square) -> String {
    format!("{}{}", file(square.x), square.y + 1)
}

/// How to show squares: as chess names, or else in the user's numbering.
#[derive(Clone, Copy, Debug)]
pub struct Notation {
    pub numbering: Numbering,
    pub is_named: bool,
}

impl Notation {
    /// For a message: `b3` or `1,2`.
    pub fn square(self, square: Square) -> String {
        let separator = if self.is_named { "" } else { "," };
        [self.x(square.x.into()), self.y(square.y.into())].join(separator)
    }

    /// The label of a column.
    pub fn x(self, x: i128) -> String {
        if self.is_named { file(x as i64).into() } else { self.numbering.show(x).to_string() }
    }

    /// The length of the longest label from the `first` column to the `last`.
    pub fn widest_x(self, first: i128, last: i128) -> usize {
        self.x(first).len().max(self.x(last).len())
    }

    /// The label of a row.
    pub fn y(self, y: i128) -> String {
        let numbering = if self.is_named { Numbering::FromOne } else { self.numbering };
        numbering.show(y).to_string()
    }
}
