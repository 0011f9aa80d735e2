//! Joins the layers: bytes in, items out. It knows no file's name.

use super::dialect::Dialect;
use super::drawing;
use super::item::{Progress, Take};
use super::shape::Shape;
use super::sniff::{Kind, sniff};
use super::stream::Parser;
use super::text::{Ending, Lines};
use anyhow::Result;
use std::io::{self, Read};
use std::mem;

pub struct Reader<'a> {
    lines: Lines<'a>,
    dialect: Dialect,
    /// Whether the input is a terminal.
    is_typed: bool,
    may_be_drawing: bool,
    /// `None` until it is decided.
    kind: Option<Kind>,
}

impl<'a> Reader<'a> {
    /// `text` is UTF-8, but for the cells that are not read.
    pub fn new(text: Box<dyn Read + 'a>, dialect: Dialect, is_typed: bool) -> Self {
        let (lines, may_be_drawing) = (Lines::new(text), dialect.lists_walls);
        Self { lines, dialect, is_typed, may_be_drawing, kind: None }
    }

    /// Reads a line, and hands what it holds to `take`. It waits for input only above the first
    /// item. An error is a [`Refusal`](super::Refusal), after which it can go on, or a failed read,
    /// or one of `take`'s.
    #[inline(always)]
    pub fn read(&mut self, mut take: impl Take) -> Result<Progress> {
        let kind = match self.kind {
            Some(ref mut kind) => kind,
            None => {
                let kind = self.decide()?;
                self.kind.insert(kind)
            }
        };
        if !self.lines.advance() {
            return Ok(Progress::Starved);
        }
        let line = self.lines.line();
        match kind {
            Kind::Stream(stream) => stream.read(&line, &mut take),
            Kind::Table(table) => {
                let progress = table.read(&line, &mut take);
                if table.is_mid_record {
                    self.lines.join_next();
                }
                progress
            }
        }
    }

    #[cold]
    fn decide(&mut self) -> Result<Kind> {
        let drawing = match mem::take(&mut self.may_be_drawing) {
            true => drawing::find(&mut self.lines, &self.dialect)?,
            false => None,
        };
        match (sniff(&mut self.lines, self.dialect, self.is_typed), drawing) {
            (kind @ Ok(Kind::Table(_)), _) | (kind, None) => kind,
            (_, Some(refusal)) => Err(refusal.into()),
        }
    }

    /// Checks the input as a whole, once it has [ended](Progress::Ended).
    pub fn finish(&mut self) -> Result<()> {
        match &mut self.kind {
            Some(Kind::Stream(stream)) => stream.finish(),
            Some(Kind::Table(table)) => table.finish(),
            None => Ok(()),
        }
    }

    /// Waits for more input, when it is [starved](Progress::Starved).
    pub fn fill(&mut self) -> io::Result<()> {
        self.lines.fill()
    }

    /// The number of the last line.
    pub fn line_number(&self) -> u64 {
        self.lines.line().number
    }

    /// After the end: the next line that is not blank, among those that have arrived. If the source
    /// `never_waits`, it looks 64 KiB ahead.
    pub fn find_more_text(&mut self, never_waits: bool) -> Option<u64> {
        if never_waits {
            // Every query is answered by now, so a failed read loses nothing.
            let _ = self.lines.look_ahead();
        }
        self.lines.close();
        let mut parser = Parser::default();
        loop {
            let line = self.lines.wait().ok()?;
            if !parser.parse(&line, &self.dialect).is_blank() {
                return Some(line.number);
            } else if line.ending == Ending::Last {
                return None;
            }
        }
    }

    /// Whether a line that is one query may now pass the reader by: it would change nothing here.
    pub fn is_idle(&self) -> bool {
        match &self.kind {
            Some(Kind::Stream(stream)) => stream.is_idle(),
            Some(Kind::Table(table)) => table.is_idle(),
            None => false,
        }
    }

    /// That of the line which has just left it idle, if that was one query.
    pub fn shape(&self) -> Option<Shape<'_>> {
        match self.kind.as_ref()? {
            Kind::Stream(stream) => stream.shape(&self.lines.line()),
            Kind::Table(table) => table.shape(&self.lines.line()),
        }
    }

    /// What has arrived and is unread, if it starts a line.
    pub fn whole_lines(&self) -> &[u8] {
        self.lines.whole_lines()
    }

    /// Passes over the next `bytes` of those, which are so many whole `lines`.
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.lines.skip(bytes, lines);
    }
}
