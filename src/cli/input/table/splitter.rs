//! Splits lines into cells, and tells when a record has more lines to come.

use crate::cli::input::cells::{Cell, Cells, Quoting, Separator};
use crate::cli::input::refusal::Cause;
use crate::cli::input::text::characters::starts_comment;
use crate::cli::input::text::{Ending, Line};

#[derive(Debug, Default)]
pub struct Splitter {
    /// Those of the last record. One allocation serves them all.
    pub cells: Vec<Cell>,
    /// The length so far of a record that leaves a quote open.
    pub unfinished: Option<usize>,
}

/// How many lines a record has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    OneLine,
    Joined,
    /// It is to come again, [joined](crate::cli::input::text::Lines::join_next) to the next line.
    Unfinished,
}

impl Splitter {
    #[inline(always)]
    pub fn split_line(&mut self, text: &[u8], separator: Separator) {
        self.cells.clear();
        for cell in Cells::new(text, 0, separator) {
            self.cells.push(cell);
        }
    }

    /// Splits `record`, unless it is unfinished or too long.
    #[inline(always)]
    pub fn split(&mut self, record: &Line, separator: Separator) -> Result<Extent, Cause> {
        let so_far = self.unfinished.take();
        if record.is_long {
            return Err(if so_far.is_some() { Cause::LongQuote } else { Cause::LongLine });
        }
        let may_go_on = separator != Separator::Spaces && record.ending != Ending::Last;
        // Only the new line is read, or a long record would take quadratic time.
        let is_still_open =
            |so_far| Cells::resuming(&record.text[so_far..], separator).end_in_quotes();
        if !(may_go_on && so_far.is_some_and(is_still_open)) {
            self.split_line(record.text, separator);
            let is_open = self.cells.last().is_some_and(|cell| cell.quoting == Quoting::Open);
            if !(may_go_on && is_open) || starts_comment(record.text) {
                return Ok(if so_far.is_some() { Extent::Joined } else { Extent::OneLine });
            }
        }
        self.unfinished = Some(record.text.len());
        Ok(Extent::Unfinished)
    }
}
