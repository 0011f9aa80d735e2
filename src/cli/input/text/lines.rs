//! Cuts input into lines, in bounded memory and regardless of how reads are cut.

use super::cut::last_cut;
use memchr::memchr2;
use std::io::{self, Read};

/// The most bytes in a line that comes whole. A longer one comes in pieces.
pub const LINE_LIMIT: usize = 64 << 10;

/// The most bytes kept from one read to the next: the titles, a header of several lines, and the
/// line that makes it too long, with room to spare.
const CARRY_LIMIT: usize = 4 * LINE_LIMIT;

/// The most bytes asked of the source at once.
const READ_SIZE: usize = 128 << 10;

const PAGE: usize = 4 << 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Lf,
    Cr,
    CrLf,
    /// A CR ends its line at once. If an LF then starts the next read, it comes as an empty line
    /// with this ending.
    LateLf,
    /// The line goes on in the next piece.
    Cut,
    /// The end of input.
    Last,
}

impl Ending {
    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Lf | Self::LateLf => b"\n",
            Self::Cr => b"\r",
            Self::CrLf => b"\r\n",
            Self::Cut | Self::Last => b"",
        }
    }
}

/// A line, a piece of a long one, or several that are [joined](Lines::join_next).
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// The line's bytes, without its end.
    pub text: &'a [u8],
    pub number: u64,
    pub ending: Ending,
    /// Whether the whole line is over [`LINE_LIMIT`].
    pub is_long: bool,
    /// How much of its text came before the last join, or 0.
    pub joined: usize,
}

/// Where a line or a piece starts.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// How many bytes of the input come before it.
    pub offset: u64,
    number: u64,
    /// How the line before it ended.
    after: Ending,
}

/// Where a line starts, and where the one after it does.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub start: Position,
    pub end: Position,
}

impl Extent {
    pub fn ending(self) -> Ending {
        self.end.after
    }
}

pub struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    is_exhausted: bool,
    buffer: Vec<u8>,
    /// Where in `buffer` every read lands, with what is kept moved to just before it. It is a page
    /// boundary: some processors copy a file up to four times slower to a place that is 1 to 31
    /// bytes further into its page than the file's offset is.
    landing: usize,
    /// Where what has been read ends: in `buffer`, and in the input.
    end: usize,
    end_offset: u64,
    /// Where the line in hand starts, the length of its text, and where the next starts.
    start: Position,
    length: usize,
    next: Position,
    /// Whether the next line is to be joined to the one in hand.
    joins: bool,
    /// How much of the line in hand came before the last join.
    joined: usize,
    /// So many bytes from `next` on hold no line end.
    searched: usize,
    bookmark: Option<Position>,
}

impl<'a> Lines<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        let buffer = vec![0; CARRY_LIMIT + PAGE + READ_SIZE];
        let address = buffer.as_ptr().addr();
        let landing = (address + CARRY_LIMIT).next_multiple_of(PAGE) - address;
        let top = Position { offset: 0, number: 1, after: Ending::Lf };
        Self {
            source,
            is_exhausted: false,
            buffer,
            landing,
            end: landing,
            end_offset: 0,
            start: top,
            length: 0,
            next: top,
            joins: false,
            joined: 0,
            searched: 0,
            bookmark: None,
        }
    }

    /// Moves on to the next line, unless that takes a [`fill`](Self::fill) first. At the end of
    /// input there is always one more, with no text.
    #[inline(always)]
    pub fn advance(&mut self) -> bool {
        let Some((length, ending)) = self.find_line() else { return false };
        if !self.joins {
            (self.start, self.length) = (self.next, 0);
        }
        self.joined = self.length;
        self.length = (self.next.offset - self.start.offset) as usize + length;
        self.next = Position {
            offset: self.next.offset + (length + ending.bytes().len()) as u64,
            number: self.next.number
                + u64::from(matches!(ending, Ending::Lf | Ending::Cr | Ending::CrLf)),
            after: ending,
        };
        (self.joins, self.searched) = (false, 0);
        true
    }

    /// Moves on to the next line, with as many reads as it takes.
    pub fn wait(&mut self) -> io::Result<Line<'_>> {
        while !self.advance() {
            self.fill()?;
        }
        Ok(self.line())
    }

    /// The line in hand. It lasts until the next read.
    #[inline(always)]
    pub fn line(&self) -> Line<'_> {
        let (text, ending) =
            (&self.buffer[self.index(self.start)..][..self.length], self.next.after);
        let is_long =
            self.start.after == Ending::Cut || ending == Ending::Cut || text.len() > LINE_LIMIT;
        Line { text, number: self.start.number, ending, is_long, joined: self.joined }
    }

    /// Makes the next line come as one with the line in hand, with their break inside its text.
    pub fn join_next(&mut self) {
        self.joins = true;
    }

    /// Reads the source once, which may block. Call it only when there is no next line.
    pub fn fill(&mut self) -> io::Result<()> {
        let first = self.bookmark.unwrap_or(if self.joins { self.start } else { self.next });
        let kept = self.index(first)..self.end;
        self.buffer.copy_within(kept.clone(), self.landing - kept.len());
        self.end = self.landing;
        let length = self.source.read(&mut self.buffer[self.landing..][..READ_SIZE])?;
        (self.end, self.end_offset) = (self.end + length, self.end_offset + length as u64);
        self.is_exhausted = length == 0;
        Ok(())
    }

    /// Where the line in hand is.
    pub fn extent(&self) -> Extent {
        Extent { start: self.start, end: self.next }
    }

    /// Where the next line starts.
    pub fn position(&self) -> Position {
        self.next
    }

    /// Keeps all from the next line on, until [`rewind`](Self::rewind) goes back there.
    pub fn set_bookmark(&mut self) {
        self.bookmark = Some(self.next);
    }

    pub fn rewind(&mut self) {
        let bookmark = self.bookmark.take();
        self.go_to(bookmark.unwrap_or(self.next));
    }

    /// Makes the next line the one at `position`. Nothing may have been read since `position`,
    /// unless a bookmark stands at or before it.
    pub fn go_to(&mut self, position: Position) {
        (self.start, self.length, self.next, self.searched) = (position, 0, position, 0);
    }

    /// The input that has arrived and is unread, if that starts a line of its own.
    pub fn whole_lines(&self) -> &[u8] {
        if self.next.after == Ending::Cut || self.joins { &[] } else { self.unread() }
    }

    /// Passes over the next `bytes`, which are so many whole `lines`, and do not split a CRLF.
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        if bytes > 0 {
            let (offset, number) = (self.next.offset + bytes as u64, self.next.number + lines);
            self.go_to(Position { offset, number, after: Ending::Lf });
        }
    }

    /// Reads until a line's worth is unread. The source must never wait.
    pub fn look_ahead(&mut self) -> io::Result<()> {
        while !self.is_exhausted && self.unread().len() < LINE_LIMIT {
            self.fill()?;
        }
        Ok(())
    }

    /// Ends the input with what has arrived, or a line's worth further on.
    pub fn close(&mut self) {
        let dropped = self.unread().len().saturating_sub(LINE_LIMIT);
        (self.end, self.end_offset) = (self.end - dropped, self.end_offset - dropped as u64);
        self.is_exhausted = true;
    }

    #[inline(always)]
    fn index(&self, position: Position) -> usize {
        self.end - (self.end_offset - position.offset) as usize
    }

    #[inline(always)]
    fn unread(&self) -> &[u8] {
        &self.buffer[self.index(self.next)..self.end]
    }

    /// The length of the next line, and how it ends.
    #[inline(always)]
    fn find_line(&mut self) -> Option<(usize, Ending)> {
        let unread = self.unread();
        let window = &unread[..unread.len().min(LINE_LIMIT + 1)];
        if let Some(offset) = memchr2(b'\n', b'\r', &window[self.searched..]) {
            let length = self.searched + offset;
            let ending = match unread[length..] {
                [b'\r', b'\n', ..] => Ending::CrLf,
                [b'\r', ..] => Ending::Cr,
                _ if length == 0 && self.next.after == Ending::Cr => Ending::LateLf,
                _ => Ending::Lf,
            };
            Some((length, ending))
        } else if window.len() > LINE_LIMIT {
            Some((last_cut(window), Ending::Cut))
        } else if self.is_exhausted {
            Some((window.len(), Ending::Last))
        } else {
            self.searched = window.len();
            None
        }
    }
}
