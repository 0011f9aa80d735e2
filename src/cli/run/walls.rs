//! Blocks the squares that `--avoid` lists. The geometry keeps them.

use crate::cli::files::output::Output;
use crate::cli::files::stream::OutputFile;
use crate::cli::input::{Dialect, Event, Message, Query, Warning};
use crate::cli::notation::{Notation, Numbering};
use crate::cli::run::filter::{Consumer, Filter, Input};
use crate::cli::show::answer::Answerer;
use anyhow::{Result, ensure};
use knights_trip::geometry::{Geometry, Square};
use std::ffi::OsString;

/// Files of squares, not read yet.
#[derive(Debug)]
pub struct WallLists {
    pub paths: Vec<OsString>,
    pub dialect: Dialect,
}

impl WallLists {
    pub const NONE: Self = Self { paths: Vec::new(), dialect: Dialect::JUDGE };

    pub fn read_into(
        self,
        geometry: &mut Geometry,
        file: Option<&OutputFile>,
        output: &mut Output,
    ) -> Result<()> {
        let blocker = Blocker { geometry, dialect: self.dialect, watch: None };
        let mut filter = Filter::new(self.dialect, blocker);
        filter.run(Input::Files(self.paths), file, output)?;
        ensure!(!filter.has_had_typo(), "--avoid: a line was refused, so the list is not whole");
        Ok(())
    }
}

/// Blocks the target of `query`, which must be on the board, or says why that cannot be done.
pub fn block(geometry: &mut Geometry, query: Query, numbering: Numbering) -> Result<(), String> {
    geometry.block(query.target).map_err(|limit| {
        let square = Notation { numbering, is_named: query.is_named }.square(query.target);
        match geometry.has_walls() {
            true => format!("'{square}' is too far from the other walls; {limit}"),
            false => format!(
                "'{square}' cannot be blocked: this --leaper needs over 2^20 squares to go round a \
                 wall; give a --board of at most that many, such as 1024"
            ),
        }
    })
}

struct Blocker<'a> {
    geometry: &'a mut Geometry,
    dialect: Dialect,
    /// `None` once the list in hand has had its warning.
    watch: Option<DrawingWatch>,
}

impl Consumer for Blocker<'_> {
    fn take(&mut self, query: Query, line: u64, _: &mut Output) -> Result<Option<Event>> {
        if let Err(text) = block(self.geometry, query, self.dialect.numbering) {
            return Ok(Some(Event::Error(Message { line, text })));
        }
        let alarm = self.watch.take_if(|watch| watch.sees_a_drawing(query.target, line));
        let text = || Warning::RepeatedWall.describe(&self.dialect);
        Ok(alarm.map(|_| Event::Warning(Message { line, text: text() })))
    }

    fn begin_source(&mut self) {
        self.watch = DrawingWatch::new(self.geometry);
    }

    fn answerer(&mut self) -> Option<&mut Answerer> {
        None
    }
}

/// Notices a list such as `0 0 1 0`, whose numbers are a drawing's cells and no coordinates.
struct DrawingWatch {
    /// With this list's walls alone, since two lists may well overlap.
    listed: Geometry,
    last_line: Option<u64>,
    has_crowded_line: bool,
    has_repeat: bool,
}

impl DrawingWatch {
    fn new(like: &Geometry) -> Option<Self> {
        let listed = match like.board() {
            Some(board) => Geometry::bounded(like.leaper(), board).ok()?,
            None => Geometry::open(like.leaper()),
        };
        Some(Self { listed, last_line: None, has_crowded_line: false, has_repeat: false })
    }

    fn sees_a_drawing(&mut self, square: Square, line: u64) -> bool {
        self.has_crowded_line |= self.last_line.replace(line) == Some(line);
        self.has_repeat |= self.listed.is_blocked(square);
        self.listed.block(square).is_ok() && self.has_crowded_line && self.has_repeat
    }
}
