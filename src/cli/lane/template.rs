//! What a regular line is: one that the careful reader has just accepted, with other values in it.
//!
//! That line is the *sample*, and the reader gives its [shape](crate::cli::input::Shape): its
//! numbers and notes, and the gaps between them. A regular line has its own numbers and notes, and
//! repeats the gaps byte for byte. Only the spaces after a gap may come and go. So brackets pair
//! and separators count because they did in the sample.

use super::cursor::{Cursor, Gap};
use super::unquoted::Unquoted;
use crate::cli::input::Dialect;

#[derive(Debug)]
pub struct Template {
    /// A stretch before each number, and one for the end of the line.
    pub stretches: Vec<Stretch>,
    /// Which of a line's numbers is each of the query's coordinates.
    pub order: [usize; Dialect::LARGEST_SIZE],
    /// Whether the careful reader would take `1,000` for digit grouping.
    pub may_group: bool,
    /// What no regular line holds, since it makes text of a separator.
    pub escape: Option<&'static [u8]>,
    /// The length of the sample, in bytes.
    pub length: usize,
    pub unquoted: Option<Unquoted>,
}

/// A part of a line with no number in it: any notes, and then a gap.
#[derive(Debug)]
pub struct Stretch {
    pub notes: Vec<Note>,
    pub gap: Gap,
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    /// The gap before the note.
    pub gap: Gap,
    /// The table's separator. A space stands for any run of spaces and tabs.
    pub separator: u8,
    pub starts_row: bool,
}

impl Template {
    /// How many numbers a line has: 2 or 4.
    pub fn size(&self) -> usize {
        self.stretches.len() - 1
    }

    pub fn has_notes(&self) -> bool {
        self.stretches.iter().any(|stretch| !stretch.notes.is_empty())
    }
}

impl Stretch {
    #[inline(always)]
    pub fn pass<const HAS_NOTES: bool>(&self, cursor: &mut Cursor) -> Option<()> {
        if HAS_NOTES {
            for note in &self.notes {
                note.pass(cursor)?;
            }
        }
        cursor.gap(&self.gap)
    }
}

impl Note {
    #[inline(always)]
    pub fn pass(&self, cursor: &mut Cursor) -> Option<()> {
        cursor.gap(&self.gap)?;
        let start = *cursor;
        cursor.note(self.separator)?;
        let text = || &start.rest()[..cursor.at - start.at];
        // Between spaces a cell cannot be empty, and a Unicode space would split it.
        let is_one_cell = self.separator != b' ' || !text().is_empty() && text().is_ascii();
        (is_one_cell && !(self.starts_row && start.is_at_comment())).then_some(())
    }
}
