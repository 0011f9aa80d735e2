//! Cuts input into lines, in bounded memory and regardless of how reads are cut.

use super::decode::{self, Decoder};
use super::fold;
use std::io::{self, Read};

/// A longer line comes in pieces.
const LINE_LIMIT: usize = 64 << 10;

/// How far past `END` to look for more text.
const LOOK_AHEAD: usize = 64 << 10;

const CTRL_Z: u8 = 0x1a;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// LF, CRLF or CR.
    Break,
    /// The line goes on in the next piece.
    Cut,
    /// Ctrl-Z, or the end of input.
    Last,
}

/// A line without its end, or a piece of a long one.
pub struct Line<'a> {
    pub text: &'a [u8],
    pub number: u64,
    pub ending: Ending,
    pub is_long: bool,
}

impl<'a> Line<'a> {
    pub fn whole(text: &'a [u8], number: u64) -> Self {
        Self { text, number, ending: Ending::Break, is_long: false }
    }
}

pub struct Lines<'a> {
    decoder: Decoder<'a>,
    buffer: Vec<u8>,
    /// `buffer[start..end]` is unread, and its first `searched` bytes hold no line end.
    start: usize,
    end: usize,
    searched: usize,
    number: u64,
    /// A CR ends its line at once, so the LF of a CRLF may be still to come.
    after_cr: bool,
    after_cut: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self {
            decoder: Decoder::new(source),
            buffer: vec![0; LINE_LIMIT + decode::ROOM],
            start: 0,
            end: 0,
            searched: 0,
            number: 1,
            after_cr: false,
            after_cut: false,
        }
    }

    /// The next line, or `None` if it takes a [`fill`](Self::fill) first. Never blocks.
    #[inline(always)]
    pub fn next(&mut self) -> Option<Line<'_>> {
        let (start, number) = (self.start, self.number);
        let window = &self.buffer[start..self.end.min(start + LINE_LIMIT + 1)];
        let (length, ending) = match find_line_end(window, self.searched) {
            Some(length) => {
                let ending = if window[length] == CTRL_Z { Ending::Last } else { Ending::Break };
                self.after_cr = window[length] == b'\r';
                self.advance(length + 1, u64::from(ending == Ending::Break));
                self.skip_lf_after_cr();
                (length, ending)
            }
            None => {
                let (length, ending) = if window.len() > LINE_LIMIT {
                    (fold::last_gap(window), Ending::Cut)
                } else if self.decoder.is_finished {
                    (window.len(), Ending::Last)
                } else {
                    self.searched = window.len();
                    return None;
                };
                self.advance(length, 0);
                (length, ending)
            }
        };
        let is_long = self.after_cut || ending == Ending::Cut;
        self.after_cut = ending == Ending::Cut;
        Some(Line { text: &self.buffer[start..start + length], number, ending, is_long })
    }

    /// Reads the source once, which may block.
    pub fn fill(&mut self) -> io::Result<()> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        self.end += self.decoder.read(&mut self.buffer[self.end..])?;
        self.skip_lf_after_cr();
        Ok(())
    }

    /// What has arrived and is not yet read.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// What is unread, if it starts a line.
    pub fn whole_lines(&self) -> &[u8] {
        if self.after_cut { &[] } else { self.unread() }
    }

    /// Passes over the next `bytes`, which end `lines` lines.
    pub fn advance(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.number += lines;
        self.searched = 0;
    }

    /// Ends the input a little further on: with what has arrived, unless `may_read`.
    pub fn close(&mut self, may_read: bool) {
        while may_read && self.unread().len() < LOOK_AHEAD && !self.decoder.is_finished {
            // Every query is answered by now, so a failed read loses nothing.
            if self.fill().is_err() {
                break;
            }
        }
        self.end = self.end.min(self.start + LOOK_AHEAD);
        self.decoder.is_finished = true;
    }

    fn skip_lf_after_cr(&mut self) {
        if self.after_cr && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_cr = false;
        }
    }
}

#[inline(always)]
fn find_line_end(text: &[u8], mut at: usize) -> Option<usize> {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    loop {
        if let Some(&eight) = text[at..].first_chunk() {
            // Skips to the first byte below a space: the lowest one that borrows.
            let word = u64::from_le_bytes(eight);
            let controls = word.wrapping_sub(0x20 * EACH_BYTE) & !word & (0x80 * EACH_BYTE);
            if controls == 0 {
                at += 8;
                continue;
            }
            at += controls.trailing_zeros() as usize / 8;
        }
        if let b'\n' | b'\r' | CTRL_Z = *text.get(at)? {
            return Some(at);
        }
        at += 1;
    }
}
