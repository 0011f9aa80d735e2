//! Blocks the squares that `--avoid` lists. The geometry keeps them.

use crate::cli::files::output::Output;
use crate::cli::input::{Dialect, Item, Query, Refusal};
use crate::cli::lane::Purpose;
use crate::cli::notation::{Notation, Numbering};
use crate::cli::run::consumer::Consumer;
use crate::cli::run::filter::{Filter, Input};
use anyhow::{Result, anyhow, ensure};
use knights_trip::geometry::{Error, Geometry};
use std::ffi::OsString;

/// Files of squares, not read yet.
#[derive(Debug)]
pub struct WallLists {
    pub paths: Vec<OsString>,
    pub dialect: Dialect,
}

impl WallLists {
    pub const NONE: Self = Self { paths: Vec::new(), dialect: Dialect::JUDGE };

    pub fn read_into(self, geometry: &mut Geometry, output: &mut Output) -> Result<()> {
        let blocker = Blocker { geometry, numbering: self.dialect.numbering };
        let mut filter = Filter::new(self.dialect, blocker);
        filter.run(Input::Files(self.paths), output)?;
        ensure!(!filter.has_had_typo(), "--avoid: a line was refused, so the list is not whole");
        Ok(())
    }
}

/// Blocks the target of `query`, which must be on the board, or says why that cannot be done.
pub fn block(geometry: &mut Geometry, query: Query, numbering: Numbering) -> Result<()> {
    geometry.block(query.target).map_err(|limit| {
        let square = Notation { numbering, is_named: query.is_named }.square(query.target);
        let needs_a_board = limit == Error::LeapTooLongToBlock && geometry.board().is_none();
        let unless = if needs_a_board { " unless you give a --board" } else { "" };
        anyhow!(limit).context(format!("'{square}' cannot be blocked{unless}"))
    })
}

struct Blocker<'a> {
    geometry: &'a mut Geometry,
    numbering: Numbering,
}

impl Consumer for Blocker<'_> {
    fn take(&mut self, item: Item, _: &mut Output) -> Result<()> {
        let Some((query, line)) = item.query() else { return Ok(()) };
        Ok(block(self.geometry, query, self.numbering)
            .map_err(|cause| Refusal { line, message: format!("{cause:#}") })?)
    }

    fn purpose(&mut self) -> Option<Purpose<'_>> {
        Some(Purpose::Block(self.geometry))
    }
}
