//! Cuts input into lines, in bounded memory and regardless of how reads are cut.

use super::cut::last_cut;
use memchr::memchr3;
use std::io::{self, Read};
use std::ops::Range;

/// A longer line comes in pieces.
pub const LINE_LIMIT: usize = 64 << 10;

/// How far past `END` to look for more text.
const LOOK_AHEAD: usize = LINE_LIMIT;

/// The most bytes asked of the source at once.
const READ_SIZE: usize = 128 << 10;

const PAGE: usize = 4 << 10;
const CTRL_Z: u8 = 0x1a;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// LF, CRLF or CR.
    Break,
    /// The line goes on in the next piece.
    Cut,
    /// Ctrl-Z, or the end of input.
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineBreak {
    Lf,
    Cr,
    CrLf,
}

impl LineBreak {
    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Lf => b"\n",
            Self::Cr => b"\r",
            Self::CrLf => b"\r\n",
        }
    }
}

/// A line without its end, or a piece of a long one.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub text: &'a [u8],
    pub number: u64,
    pub ending: Ending,
    pub is_long: bool,
    /// Whether it is the last because a Ctrl-Z follows.
    pub ends_at_ctrl_z: bool,
    /// How the last line that was handed out ended.
    pub follows: LineBreak,
}

impl<'a> Line<'a> {
    pub fn whole(text: &'a [u8], number: u64) -> Self {
        Self {
            text,
            number,
            ending: Ending::Break,
            is_long: false,
            ends_at_ctrl_z: false,
            follows: LineBreak::Lf,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Supply {
    Open,
    /// Nothing more will be read.
    Closed,
    /// The last line has been handed out too.
    Drained,
}

#[derive(Debug)]
pub struct Lines {
    supply: Supply,
    buffer: Vec<u8>,
    /// Where in `buffer` every read lands, with the unread bytes moved to just before it. It is a
    /// page boundary: some processors copy a file up to four times slower to a place that is 1 to
    /// 31 bytes further into its page than the file's offset is.
    landing: usize,
    /// `buffer[start..end]` is unread, and its first `searched` bytes hold no line end.
    start: usize,
    end: usize,
    searched: usize,
    number: u64,
    /// Where the last line is, if it came whole and nothing has moved since.
    last: Option<Range<usize>>,
    /// A CR ends its line at once, so the LF of a CRLF may be still to come.
    after_cr: bool,
    after_cut: bool,
    last_break: LineBreak,
}

impl Lines {
    pub fn new() -> Self {
        let buffer = vec![0; LINE_LIMIT + PAGE + READ_SIZE];
        let address = buffer.as_ptr().addr();
        let landing = (address + LINE_LIMIT).next_multiple_of(PAGE) - address;
        Self {
            supply: Supply::Open,
            buffer,
            landing,
            start: landing,
            end: landing,
            searched: 0,
            number: 1,
            last: None,
            after_cr: false,
            after_cut: false,
            last_break: LineBreak::Lf,
        }
    }

    /// The next line. `None` if it takes a [`fill`](Self::fill) first, or after the end of input.
    #[inline(always)]
    pub fn next(&mut self) -> Option<Line<'_>> {
        let (start, number, follows) = (self.start, self.number, self.last_break);
        let (length, ending) = self.take_line()?;
        let is_long = self.after_cut || ending == Ending::Cut;
        self.after_cut = ending == Ending::Cut;
        self.last = (ending == Ending::Break && !is_long).then_some(start..start + length);
        let ends_at_ctrl_z = ending == Ending::Last && self.supply != Supply::Drained;
        let text = &self.buffer[start..start + length];
        Some(Line { text, number, ending, is_long, ends_at_ctrl_z, follows })
    }

    /// Reads `source` once, which may block. Call it only when there is no next line.
    pub fn fill(&mut self, source: &mut dyn Read) -> io::Result<()> {
        let start = self.landing - self.unread().len();
        self.buffer.copy_within(self.start..self.end, start);
        (self.start, self.end, self.last) = (start, self.landing, None);
        let length = source.read(&mut self.buffer[self.landing..][..READ_SIZE])?;
        self.end += length;
        if length == 0 {
            self.supply = Supply::Closed;
        }
        self.skip_lf_after_cr();
        Ok(())
    }

    /// The number and text of the line that has just been handed out, if it came whole.
    pub fn last(&self) -> Option<(u64, &[u8])> {
        Some((self.number - 1, &self.buffer[self.last.clone()?]))
    }

    /// What has arrived and is unread, if it starts a line.
    pub fn whole_lines(&self) -> &[u8] {
        if self.after_cut { &[] } else { self.unread() }
    }

    /// Passes over the next `bytes`, which are so many whole `lines`.
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        if let Some(&last) = self.unread()[..bytes].last() {
            (self.after_cr, self.last) = (last == b'\r', None);
            self.advance(bytes, lines);
            self.skip_lf_after_cr();
        }
    }

    fn advance(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.number += lines;
        self.searched = self.searched.saturating_sub(bytes);
    }

    /// Reads as far ahead as [`close`](Self::close) keeps. `source` must never wait.
    pub fn look_ahead(&mut self, source: &mut dyn Read) -> io::Result<()> {
        while self.supply == Supply::Open && self.unread().len() < LOOK_AHEAD {
            self.fill(source)?;
        }
        Ok(())
    }

    /// Ends the input with what has arrived, or a little further on.
    pub fn close(&mut self) {
        self.end = self.end.min(self.start + LOOK_AHEAD);
        self.supply = Supply::Closed;
    }

    fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Passes over a line, and returns its length and how it ends.
    #[inline(always)]
    fn take_line(&mut self) -> Option<(usize, Ending)> {
        let window = &self.buffer[self.start..self.end.min(self.start + LINE_LIMIT + 1)];
        if let Some(offset) = memchr3(b'\n', b'\r', CTRL_Z, &window[self.searched..]) {
            let length = self.searched + offset;
            let ending = if window[length] == CTRL_Z { Ending::Last } else { Ending::Break };
            self.after_cr = window[length] == b'\r';
            self.last_break = if self.after_cr { LineBreak::Cr } else { LineBreak::Lf };
            self.advance(length + 1, u64::from(ending == Ending::Break));
            self.skip_lf_after_cr();
            return Some((length, ending));
        }
        let (length, ending) = if window.len() > LINE_LIMIT {
            (last_cut(window), Ending::Cut)
        } else if self.supply == Supply::Closed {
            self.supply = Supply::Drained;
            (window.len(), Ending::Last)
        } else {
            self.searched = window.len();
            return None;
        };
        self.advance(length, 0);
        Some((length, ending))
    }

    fn skip_lf_after_cr(&mut self) {
        if self.after_cr && self.start < self.end {
            if self.buffer[self.start] == b'\n' {
                (self.start, self.last_break) = (self.start + 1, LineBreak::CrLf);
            }
            self.after_cr = false;
        }
    }
}
