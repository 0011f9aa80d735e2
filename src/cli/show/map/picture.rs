//! Draws a map for people: aligned, with axes, and no wider than the screen.

use super::area::{Area, Interval};
use super::colour::paint;
use super::content::Map;
use crate::cli::files::output::Output;
use crate::cli::notation::Notation;
use anyhow::Result;
use knights_trip::geometry::Place;

const NARROWEST_CELL: usize = 2;

/// In a larger area, looking at every square for the longest number would delay the first row. It
/// is then sought only in [`SAMPLE`] lines at each edge and at the start, where extremes lie.
const SURVEY_LIMIT: i128 = 1_000_000;
const SAMPLE: i128 = 100;

#[derive(Debug)]
pub struct Picture<'a> {
    map: &'a mut Map,
    notation: Notation,
    /// The columns that fit.
    xs: Interval,
    /// The width of a row's label, and of a cell without the space after it.
    margin: usize,
    cell: usize,
}

impl<'a> Picture<'a> {
    /// A picture with the narrowest cells that hold the numbers of the columns that then fit.
    pub fn new(map: &'a mut Map, notation: Notation, screen_width: Option<usize>) -> Self {
        let Area { xs, ys } = map.area;
        let margin = notation.y(ys.first).len().max(notation.y(ys.last).len());
        let start = Place::from(map.start);
        let mut picture = Self { map, notation, xs, margin, cell: NARROWEST_CELL };
        let Some(screen_width) = screen_width else {
            picture.cell = picture.cell.max(picture.longest_number());
            return picture;
        };
        loop {
            let columns = screen_width.saturating_sub(picture.indent()) / picture.pitch();
            picture.xs = xs.around(start.x, columns as i128);
            if picture.longest_number() <= picture.cell {
                return picture;
            }
            picture.cell += 1;
        }
    }

    pub fn draw(mut self, is_coloured: bool, output: &mut Output) -> Result<()> {
        let Area { xs: all, ys } = self.map.area;
        for y in ys.iter().rev() {
            self.draw_row(y, is_coloured, output)?;
        }
        self.draw_x_axis(output)?;
        if self.xs == all {
            return Ok(());
        }
        output.message(&format!(
            "{} of {} columns fit; to see them all, use --map=picture | less -S",
            self.xs.length(),
            all.length()
        ))
    }

    fn draw_row(&mut self, y: i128, is_coloured: bool, output: &mut Output) -> Result<()> {
        let (margin, width) = (self.margin, self.cell);
        output.text(&format!("{:>margin$} |", self.notation.y(y)))?;
        for x in self.xs.iter() {
            let moves = self.map.moves_to(Place { x, y });
            let cell = match moves {
                Some(0) => format!("{:>width$} ", "*"),
                Some(moves) => format!("{moves:>width$} "),
                None if self.map.is_blocked(Place { x, y }) => format!("{:>width$} ", "#"),
                None => format!("{:>width$} ", "."),
            };
            match moves {
                Some(moves) if is_coloured => output.text(&paint(&cell, moves))?,
                _ if x == self.xs.last => output.text(cell.trim_end())?,
                _ => output.text(&cell)?,
            }
        }
        output.text("\n")
    }

    /// Labels the start's column, and as many others as fit without widening the cells.
    fn draw_x_axis(&self, output: &mut Output) -> Result<()> {
        let (xs, indent, pitch) = (self.xs, self.indent(), self.pitch());
        output.text(&format!("{:>indent$}", "+"))?;
        xs.iter().try_for_each(|_| output.text(&"-".repeat(pitch)))?;
        output.text("\n")?;
        let (label, start) = (|x| self.notation.x(x), i128::from(self.map.start.x));
        let widest = self.notation.widest_x(xs.first, xs.last);
        let stride = (widest + 1).div_ceil(pitch) as i128;
        let mut written = 0;
        for (column, x) in xs.iter().enumerate().filter(|(_, x)| (x - start) % stride == 0) {
            let (label, room) = (label(x), indent + pitch * (column + 1) - 1 - written);
            if label.len() <= room || x == start {
                output.text(&format!("{label:>room$}"))?;
                written += room.max(label.len());
            }
        }
        output.text("\n")
    }

    fn longest_number(&mut self) -> usize {
        let (area, start) = (Area { xs: self.xs, ..self.map.area }, Place::from(self.map.start));
        let survey = |interval: Interval, start: i128| {
            let length = if area.squares() <= SURVEY_LIMIT { interval.length() } else { SAMPLE };
            let mut parts = [interval.first, start, interval.last]
                .map(|at| interval.around(at, length))
                .to_vec();
            parts.dedup();
            parts
        };
        let (columns, rows) = (survey(area.xs, start.x), survey(area.ys, start.y));
        let row = |y| columns.iter().copied().flat_map(Interval::iter).map(move |x| Place { x, y });
        let places = rows.into_iter().flat_map(Interval::iter).flat_map(row);
        let largest = places.filter_map(|place| self.map.moves_to(place)).max();
        largest.unwrap_or(0).to_string().len()
    }

    /// How far the first cell is from the left edge.
    fn indent(&self) -> usize {
        self.margin + " |".len()
    }

    fn pitch(&self) -> usize {
        self.cell + 1
    }
}
