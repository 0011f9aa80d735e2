//! Turns a query into its line of output.

use crate::cli::files::output::Output;
use crate::cli::input::{Dialect, Query};
use crate::cli::notation::{self, Notation, UNREACHABLE};
use anyhow::Result;
use knights_trip::geometry::{Geometry, Leaper, Place, Route, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Count,
    /// The count, after the query.
    Appended,
    Route,
    Runs,
}

#[derive(Debug)]
pub struct Answerer {
    geometry: Geometry,
    style: Style,
    dialect: Dialect,
}

impl Answerer {
    pub fn new(geometry: Geometry, style: Style, dialect: Dialect) -> Self {
        Self { geometry, style, dialect }
    }

    pub fn style(&self) -> Style {
        self.style
    }

    pub fn geometry(&mut self) -> &mut Geometry {
        &mut self.geometry
    }

    /// Whether a distance is just what the knight's formula gives.
    pub fn moves_a_bare_knight(&self) -> bool {
        self.geometry.leaper() == Leaper::KNIGHT && !self.geometry.has_walls()
    }

    #[inline(always)]
    pub fn write(&mut self, query: Query, output: &mut Output) -> Result<()> {
        match self.style {
            Style::Count => self.write_count(query, output)?,
            Style::Appended => self.write_appended(query, output)?,
            Style::Route | Style::Runs => self.write_route(query, output)?,
        }
        output.text("\n")
    }

    #[inline(always)]
    pub fn write_count(&mut self, query: Query, output: &mut Output) -> Result<()> {
        let Some(moves) = self.geometry.distance(query.start, query.target)? else {
            return output.text(UNREACHABLE);
        };
        output.number(moves);
        Ok(())
    }

    fn write_appended(&mut self, query: Query, output: &mut Output) -> Result<()> {
        let start = self.dialect.start.is_none().then_some(query.start);
        for square in start.into_iter().chain([query.target]) {
            write_place(square.into(), self.notation(query), " ", output)?;
            output.text(" ")?;
        }
        self.write_count(query, output)
    }

    fn notation(&self, query: Query) -> Notation {
        Notation { numbering: self.dialect.numbering, is_named: query.is_named }
    }

    fn write_route(&mut self, query: Query, output: &mut Output) -> Result<()> {
        let notation = self.notation(query);
        match self.geometry.route(query.start, query.target)? {
            Some(route) if self.style == Style::Runs => write_runs(route, output),
            Some(route) => write_squares(route, notation, output),
            None => output.text(UNREACHABLE),
        }
    }
}

fn write_runs(route: Route, output: &mut Output) -> Result<()> {
    for (n, run) in route.enumerate() {
        output.text(if n == 0 { "" } else { " " })?;
        output.number(run.count);
        output.text("x(")?;
        write_pair(run.leap.into(), ",", output)?;
        output.text(")")?;
    }
    Ok(())
}

fn write_squares(route: Route, notation: Notation, output: &mut Output) -> Result<()> {
    route.squares().enumerate().try_for_each(|(n, place)| {
        output.text(if n == 0 { "" } else { " " })?;
        write_place(place, notation, ",", output)
    })
}

fn write_place(
    Place { x, y }: Place,
    notation: Notation,
    separator: &str,
    output: &mut Output,
) -> Result<()> {
    let Notation { numbering, is_named } = notation;
    if is_named {
        // Names need a board, so the place is a square.
        return output.text(&notation::name(Square::new(x as i64, y as i64)));
    }
    write_pair(Place { x: numbering.show(x), y: numbering.show(y) }, separator, output)
}

fn write_pair(Place { x, y }: Place, separator: &str, output: &mut Output) -> Result<()> {
    output.text(if x < 0 { "-" } else { "" })?;
    output.number(x.unsigned_abs());
    output.text(separator)?;
    output.text(if y < 0 { "-" } else { "" })?;
    output.number(y.unsigned_abs());
    Ok(())
}
