//! Tells whether a line break inside a query is harmless.
//!
//! It is if every line with numbers has had the same part of a query, such as one number, and no
//! tab at either end. Otherwise there may be three columns, a missing number, or a count at the
//! top.

use crate::cli::input::text::characters::is_blank;
use crate::cli::input::text::{Ending, Line};

#[derive(Debug, Default)]
pub struct Rhythm {
    /// The first line with numbers, and how many coordinates it had.
    first: Option<(u64, usize)>,
    first_has_outer_tab: bool,
    is_broken: bool,
    /// How many coordinates the pieces of the line in hand have had, and whether any had such a
    /// tab.
    coordinates: usize,
    has_outer_tab: bool,
}

impl Rhythm {
    /// Notes a line, or a piece of one, with so many `coordinates`. A query has `size`.
    #[inline(always)]
    pub fn follow(&mut self, line: &Line, coordinates: usize, size: usize) {
        if self.is_broken {
            return;
        }
        self.has_outer_tab |= starts_with_tab(line.text.iter()) && self.coordinates == 0
            || starts_with_tab(line.text.iter().rev());
        self.coordinates += coordinates;
        if line.ending == Ending::Cut {
            return;
        } else if self.coordinates > 0 {
            self.first_has_outer_tab |= self.first.is_none() && self.has_outer_tab;
            let (_, part) = *self.first.get_or_insert((line.number, self.coordinates));
            let is_part = part == 1 || 2 * part == size;
            self.is_broken = !is_part || self.coordinates != part || self.has_outer_tab;
        }
        (self.coordinates, self.has_outer_tab) = (0, false);
    }

    #[inline(always)]
    pub fn is_broken(&self) -> bool {
        self.is_broken
    }

    pub fn has_numbers_above(&self, line: u64) -> bool {
        self.first.is_some_and(|(first, _)| first < line)
    }

    /// Whether `line` is the first with numbers, and holds only one. A tab would show an empty
    /// cell.
    pub fn may_be_count(&self, line: u64) -> bool {
        self.first == Some((line, 1)) && !self.first_has_outer_tab
    }
}

/// Whether `bytes` start with a tab, after any other blanks.
#[inline(always)]
fn starts_with_tab<'a>(mut bytes: impl Iterator<Item = &'a u8>) -> bool {
    bytes.find(|&&byte| byte == b'\t' || !is_blank(byte)) == Some(&b'\t')
}
