//! Reads the parts of a line, many bytes at a time. A loop over single bytes would be mispredicted
//! whenever a length changed.

use super::window::{Window, each, word};
use crate::cli::input::starts_comment;

/// Up to eight bytes that stand between fields, and must be matched exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gap {
    bytes: u64,
    /// What may stand for those bytes: a tab for a space or the reverse, or else the same bytes.
    other_bytes: u64,
    mask: u64,
    length: usize,
}

impl Gap {
    /// One space or one tab.
    pub const BLANK: Self =
        Self { bytes: b' ' as u64, other_bytes: b'\t' as u64, mask: 0xff, length: 1 };

    pub fn new(text: &[u8]) -> Option<Self> {
        let (mut bytes, length) = ([0; 8], text.len());
        bytes.get_mut(..length)?.copy_from_slice(text);
        let (bytes, mask) = (u64::from_le_bytes(bytes), ((1_u128 << (8 * length)) - 1) as u64);
        Some(Self { bytes, other_bytes: bytes, mask, length })
    }
}

/// Where a number should be in a window. An engine declines it unless it is one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub start: usize,
    pub length: usize,
}

/// A position in a window. Each read passes over what it finds, or returns `None` if that is
/// something else.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    window: &'a Window,
    pub at: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(window: &'a Window) -> Self {
        Self { window, at: 0 }
    }

    #[inline(always)]
    pub fn rest(self) -> &'a [u8] {
        self.window.from(self.at)
    }

    #[inline(always)]
    pub fn peek(self) -> u8 {
        self.rest()[0]
    }

    /// Passes over `gap`, and any spaces after it.
    #[inline(always)]
    pub fn gap(&mut self, gap: &Gap) -> Option<()> {
        if gap.length > 0 {
            let found = word(self.rest()) & gap.mask;
            (found == gap.bytes || found == gap.other_bytes).then(|| self.at += gap.length)?;
        }
        if self.peek() == b' ' {
            self.skip_to(|bytes| bytes ^ each(b' '));
        }
        Some(())
    }

    #[inline(always)]
    pub fn number(&mut self) -> Span {
        let (start, length) = (self.at, self.window.number_length(self.at));
        self.at += length;
        Span { start, length }
    }

    #[inline(always)]
    pub fn is_at_comment(self) -> bool {
        matches!(self.peek(), b'#' | 0..=b' ' | 0x80..) && starts_comment(self.rest())
    }

    /// Passes over a table's cell with no control character, and no quote unless it is quoted.
    #[inline(always)]
    pub fn note(&mut self, separator: u8) -> Option<()> {
        let stops = |bytes| below(bytes, b' ') | equal(bytes, b'"');
        if self.peek() != b'"' {
            self.skip_to(|bytes| stops(bytes) | equal(bytes, separator));
            return Some(());
        }
        // A doubled quote reads like two quoted strings that touch.
        while self.peek() == b'"' {
            self.at += 1;
            self.skip_to(stops);
            (self.peek() == b'"').then(|| self.at += 1)?;
        }
        Some(())
    }

    /// Passes over line ends, and returns how many lines end here, blank ones included.
    #[inline(always)]
    pub fn line_ends(&mut self) -> Option<usize> {
        if let [b'\n', b' '..=0xff, ..] = self.rest() {
            self.at += 1;
            return Some(1);
        }
        let mut lines = 0;
        loop {
            self.at += match self.rest() {
                [b'\r', b'\n', ..] => 2,
                [b'\r' | b'\n', ..] => 1,
                _ => return (lines > 0).then_some(lines),
            };
            lines += 1;
        }
    }

    /// Moves to the first byte in which `stops`, given eight at a time, sets a bit.
    #[inline(always)]
    fn skip_to(&mut self, stops: impl Fn(u64) -> u64) {
        while stops(word(self.rest())) == 0 {
            self.at += 8;
        }
        self.at += stops(word(self.rest())).trailing_zeros() as usize / 8;
    }
}

/// A word whose lowest set bit is in the first of eight `bytes` that is below `limit`.
fn below(bytes: u64, limit: u8) -> u64 {
    bytes.wrapping_sub(each(limit)) & !bytes & each(0x80)
}

fn equal(bytes: u64, wanted: u8) -> u64 {
    below(bytes ^ each(wanted), 1)
}
