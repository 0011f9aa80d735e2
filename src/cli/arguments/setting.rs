//! What a filter and a map have in common: the piece, the board, the walls and the start.

use super::options::Arguments;
use super::{avoid, values};
use crate::cli::input::{Dialect, Goal};
use crate::cli::notation::{Notation, Numbering};
use crate::cli::run::walls::WallLists;
use anyhow::{Context, Result, ensure};
use knights_trip::geometry::{Geometry, Leaper, Rectangle, Square};

#[derive(Debug)]
pub struct Setting {
    pub geometry: Geometry,
    pub lists: WallLists,
    /// How queries are written.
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
            goal: goal(arguments),
            ..for_squares
        };
        let mut geometry = geometry(leaper, board)?;
        let lists = avoid::read(&arguments.avoid, for_squares, &mut geometry)?;
        Ok(Self { geometry, lists, dialect, is_named })
    }

    /// How a map labels its axes.
    pub fn notation(&self, has_named_target: bool) -> Notation {
        Notation { numbering: self.dialect.numbering, is_named: self.is_named || has_named_target }
    }
}

fn goal(arguments: &Arguments) -> Goal {
    match arguments.route || arguments.runs {
        true => Goal::Routes,
        false if arguments.append => Goal::Appended,
        false => Goal::Distances,
    }
}

fn geometry(leaper: Leaper, board: Option<Rectangle>) -> Result<Geometry> {
    let Some(board) = board else { return Ok(Geometry::open(leaper)) };
    Geometry::bounded(leaper, board)
        .with_context(|| format!("--board: {board} is too large for this --leaper"))
}
