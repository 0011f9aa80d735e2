//! Finds the numbers of an *unquoted row*: a short one with nothing but a separator between its
//! cells, and at both its ends if it is framed.
//!
//! A [cursor](super::cursor) can find a field only when it has passed the one before. Here one look
//! at the whole row shows every cell, which makes tables with other columns a third faster.

use super::cursor::{Cursor, Span};
use crate::cli::input::{Dialect, Separator, Shape};
use fearless_simd::{Level, dispatch, prelude::*, u8x32};

/// An unquoted row has fewer bytes than this.
const REACH: usize = 64;

#[derive(Clone, Copy, Debug)]
pub struct Unquoted {
    separator: u8,
    is_framed: bool,
    /// How many notes stand before each number, and after the last.
    notes: [usize; Dialect::LARGEST_SIZE + 1],
}

impl Unquoted {
    /// The layout of `shape`, or `None` unless it is that of an unquoted row.
    pub fn of(shape: &Shape) -> Option<Self> {
        let separator =
            shape.separator.filter(|&separator| separator != Separator::Spaces)?.bytes();
        let is_framed = shape.separator == Some(Separator::FramedBar);
        let has_one = |n: usize| is_framed || (1..shape.fields.len()).contains(&n);
        let is_bare = |(n, gap): (usize, &[u8])| gap == if has_one(n) { separator } else { b"" };
        let mut notes = [0; _];
        for (count, run) in
            notes.iter_mut().zip(shape.fields.split(|field| field.coordinate.is_some()))
        {
            *count = run.len();
        }
        let fits = shape.line.len() < REACH && !shape.line.contains(&b'"');
        (fits && shape.gaps().enumerate().all(is_bare)).then_some(Self {
            separator: separator[0],
            is_framed,
            notes,
        })
    }

    /// Passes over the row at `cursor`, if it is one of these.
    #[inline(always)]
    pub fn pass<const SIZE: usize>(&self, cursor: &mut Cursor) -> Option<[Span; SIZE]> {
        if cursor.is_at_comment() {
            return None;
        }
        let text = cursor.rest().first_chunk()?;
        let (length, mut ends) = dispatch!(Level::baseline(), simd => self.cell_ends(simd, text))?;
        let (mut start, mut last_end) = (0, length);
        if self.is_framed {
            // A row that has no closing bar has no cell that ends at `last_end`.
            (text[0] == b'|').then_some(())?;
            (start, last_end, ends) = (1, length - 1, ends & !1);
        }
        let mut next_cell = || {
            let end = ends.trailing_zeros() as usize;
            let cell = Span { start: cursor.at + start, length: end.wrapping_sub(start) };
            (start, ends) = (end + 1, ends & ends.wrapping_sub(1));
            cell
        };
        let mut numbers = [Span::default(); SIZE];
        for (number, &notes) in numbers.iter_mut().zip(&self.notes) {
            (0..notes).for_each(|_| _ = next_cell());
            *number = next_cell();
        }
        (0..self.notes[SIZE]).for_each(|_| _ = next_cell());
        (start == last_end + 1).then(|| cursor.at += length).map(|()| numbers)
    }

    /// How far it is to a quote or control character, and a bit for the end of each cell before it.
    #[inline(always)]
    fn cell_ends<S: Simd>(&self, simd: S, text: &[u8; REACH]) -> Option<(usize, u64)> {
        let mut separators = 0;
        for (n, half) in text.as_chunks().0.iter().enumerate() {
            let bytes = u8x32::load_array_ref(simd, half);
            let is_separator = bytes.simd_eq(self.separator);
            let stops = ((bytes.simd_le(0x1f) | bytes.simd_eq(b'"')) & !is_separator).to_bitmask();
            separators |= is_separator.to_bitmask() << (32 * n);
            if stops != 0 {
                let length = 32 * n + stops.trailing_zeros() as usize;
                return Some((length, separators & ((1 << length) - 1) | 1 << length));
            }
        }
        None
    }
}
