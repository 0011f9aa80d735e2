//! Joins the layers: bytes in, items out. It knows no file's name.

use super::dialect::{Dialect, Goal};
use super::drawing;
use super::item::{Progress, Take};
use super::shape::Shape;
use super::sniff::{Decision, sniff};
use super::stream::{Parser, Stream};
use super::table::{Step, Table};
use super::text::{Ending, Lines};
use anyhow::Result;
use std::io::{self, Read};
use std::mem;

enum Kind {
    Stream(Stream),
    Table(Table),
}

pub struct Reader<'a> {
    lines: Lines<'a>,
    dialect: Dialect,
    /// Whether the input is a terminal.
    is_typed: bool,
    may_be_drawing: bool,
    /// What the input is, or `None` until that is decided.
    kind: Option<Kind>,
}

impl<'a> Reader<'a> {
    /// A reader of `text`, which is UTF-8 but for the cells that are not read.
    pub fn new(text: Box<dyn Read + 'a>, dialect: Dialect, is_typed: bool) -> Self {
        let (lines, may_be_drawing) = (Lines::new(text), dialect.goal == Goal::Walls);
        Self { lines, dialect, is_typed, may_be_drawing, kind: None }
    }

    /// Reads a line, and hands what it holds to `take`. Before the first, it decides what the input
    /// is, and hands on a table's titles and header. Only then does it wait for input. An error is
    /// a [`Refusal`](super::Refusal), after which it can go on, or a failed read, or one of
    /// `take`'s.
    #[inline(always)]
    pub fn read(&mut self, mut take: impl Take) -> Result<Progress> {
        if self.kind.is_none() {
            self.start(&mut take)?;
        }
        let (Some(kind), true) = (&mut self.kind, self.lines.advance()) else {
            return Ok(Progress::Starved);
        };
        let line = self.lines.line();
        match kind {
            Kind::Stream(stream) => stream.read(&line, &mut take),
            Kind::Table(table) => match table.read(&line, &mut take)? {
                Step::Read(progress) => Ok(progress),
                Step::MidRecord => {
                    self.lines.join_next();
                    Ok(Progress::More)
                }
            },
        }
    }

    #[cold]
    fn start(&mut self, take: &mut impl Take) -> Result<()> {
        let (mut table, header) = match self.decide()? {
            Decision::Table(table, header) => (table, header),
            Decision::Stream(stream) => {
                self.kind = Some(Kind::Stream(stream));
                return Ok(());
            }
        };
        while self.lines.position().offset < header.start.offset {
            table.read_title(&self.lines.wait()?, take)?;
        }
        self.lines.go_to(header.end);
        let taken = table.take_header(header.ending(), take);
        self.kind = Some(Kind::Table(table));
        taken
    }

    /// Tells what the input is, or refuses it as a drawn maze. A table is never one.
    fn decide(&mut self) -> Result<Decision> {
        let drawing = match mem::take(&mut self.may_be_drawing) {
            true => drawing::find(&mut self.lines, &self.dialect)?,
            false => None,
        };
        match (sniff(&mut self.lines, self.dialect, self.is_typed), drawing) {
            (decision @ Ok(Decision::Table(..)), _) | (decision, None) => decision,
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

    /// The shape of the last line, if that was one query. The reader must be [idle](Self::is_idle).
    pub fn shape(&self) -> Option<Shape<'_>> {
        match self.kind.as_ref()? {
            Kind::Stream(stream) => stream.shape(&self.lines.line()),
            Kind::Table(table) => table.shape(&self.lines.line()),
        }
    }

    /// The input that has arrived and is unread, if that starts a line.
    pub fn whole_lines(&self) -> &[u8] {
        self.lines.whole_lines()
    }

    /// Passes over the next `bytes` of input, which are so many whole `lines`.
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.lines.skip(bytes, lines);
    }
}
