//! What a filter and a map have in common: the piece, the board and the start.

use super::arguments::Arguments;
use super::values;
use crate::input::Dialect;
use crate::notation::{self, Notation, Numbering};
use crate::walls::Walls;
use anyhow::{Context, Result, ensure};
use knights_trip::geometry::{Geometry, Leaper, Square};

#[derive(Debug)]
pub struct Setting {
    leaper: Leaper,
    /// For queries.
    pub dialect: Dialect,
    /// Whether `--from` was written as a chess name.
    is_named: bool,
}

impl Setting {
    pub fn new(arguments: &Arguments) -> Result<Self> {
        let board = arguments.board.as_deref().map(values::board).transpose()?;
        let leaper = arguments.leaper.as_deref().map_or(Ok(Leaper::KNIGHT), values::leaper)?;
        ensure!(board.is_some() || !arguments.one_based, "--one-based needs --board");
        let numbering = if arguments.one_based { Numbering::FromOne } else { Numbering::FromZero };
        let for_squares = Dialect { board, numbering, ..Dialect::JUDGE };

        let from =
            arguments.from.as_deref().map(|text| values::from(text, for_squares)).transpose()?;
        let (start, is_named) =
            from.map_or((Square::default(), false), |from| (from.target, from.is_named));
        let dialect = Dialect {
            start: (!arguments.between).then_some(start),
            copies_tables: arguments.append,
            ..for_squares
        };
        Ok(Self { leaper, dialect, is_named })
    }

    pub fn geometry(&self, walls: Option<&Walls>) -> Result<Geometry> {
        if let Some(walls) = walls {
            return Ok(walls.geometry(self.leaper)?);
        }
        let Some(board) = self.dialect.board else { return Ok(Geometry::open(self.leaper)) };
        Geometry::bounded(self.leaper, board).with_context(|| {
            format!("--board: {} is too large for this --leaper", notation::size(board))
        })
    }

    /// For a map's axes.
    pub fn notation(&self, has_named_target: bool) -> Notation {
        Notation { numbering: self.dialect.numbering, is_named: self.is_named || has_named_target }
    }
}
