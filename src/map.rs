//! Draws the distance to every square of an area.

use crate::answer::UNREACHABLE;
use crate::notation;
use crate::output::Output;
use anyhow::{Result, ensure};
use knights_trip::geometry::{Geometry, Rectangle, Square};
use std::env;
use std::ops::RangeInclusive;

const DEFAULT_RADIUS: i64 = 7;
const SQUARE_LIMIT: i128 = 100_000_000;

/// A wheel of light hues, out of 256. With black text set on them, the terminal's own colours do
/// not matter.
const HUES: [u8; 12] = [210, 216, 222, 228, 156, 120, 122, 123, 117, 111, 147, 219];

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Color {
    Auto,
    Always,
    Never,
}

pub struct Area {
    xs: RangeInclusive<i128>,
    ys: RangeInclusive<i128>,
}

impl Area {
    pub fn new(start: Square, radius: Option<i64>, board: Option<Rectangle>) -> Result<Self> {
        let radius = i128::from(radius.unwrap_or(board.map_or(DEFAULT_RADIUS, |_| i64::MAX)));
        ensure!(radius >= 0, "--radius: {radius} is negative");
        let span = |centre: i128, side: Option<i64>| match side {
            Some(side) => (centre - radius).max(0)..=(centre + radius).min(i128::from(side) - 1),
            None => centre - radius..=centre + radius,
        };
        let xs = span(start.x.into(), board.map(|board| board.width()));
        let ys = span(start.y.into(), board.map(|board| board.height()));
        let (width, height) = (xs.end() - xs.start() + 1, ys.end() - ys.start() + 1);
        ensure!(
            width.saturating_mul(height) <= SQUARE_LIMIT,
            "a map of {width}x{height} has more than 10^8 squares; give a smaller --radius"
        );
        Ok(Self { xs, ys })
    }
}

pub struct Map {
    pub geometry: Geometry,
    pub start: Square,
    /// Whether to label the axes with files and ranks.
    pub is_named: bool,
    pub area: Area,
    pub color: Color,
}

impl Map {
    pub fn draw(mut self, is_terminal: bool, output: &mut Output) -> Result<()> {
        let is_coloured = match self.color {
            Color::Auto => {
                is_terminal
                    && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
                    && env::var_os("TERM").is_none_or(|name| name != "dumb")
            }
            Color::Always => true,
            Color::Never => false,
        };
        if is_terminal {
            self.draw_picture(is_coloured, output)
        } else {
            self.draw_rows(is_coloured, output)
        }
    }

    fn draw_rows(&mut self, is_coloured: bool, output: &mut Output) -> Result<()> {
        for y in self.area.ys.clone().rev() {
            for x in self.area.xs.clone() {
                let distance = self.distance(x, y);
                match distance {
                    Some(moves) if is_coloured => {
                        output.text(&paint(&moves.to_string(), distance))?
                    }
                    Some(moves) => output.number(moves),
                    None => output.text(UNREACHABLE)?,
                }
                output.text(if x == *self.area.xs.end() { "\n" } else { " " })?;
            }
        }
        Ok(())
    }

    fn draw_picture(&mut self, is_coloured: bool, output: &mut Output) -> Result<()> {
        let (xs, ys) = (self.area.xs.clone(), self.area.ys.clone());
        let squares = ys.clone().flat_map(|y| xs.clone().map(move |x| (x, y)));
        let farthest = squares.filter_map(|(x, y)| self.distance(x, y)).max().unwrap_or(0);
        let width = farthest.to_string().len().max(2);
        let margin = self.y_label(*ys.start()).len().max(self.y_label(*ys.end()).len());
        for y in ys.rev() {
            output.text(&format!("{:>margin$} |", self.y_label(y)))?;
            for x in xs.clone() {
                let distance = self.distance(x, y);
                let cell = match distance {
                    Some(0) => format!("{:>width$} ", "*"),
                    Some(moves) => format!("{moves:>width$} "),
                    None => format!("{:>width$} ", "."),
                };
                if is_coloured {
                    output.text(&paint(&cell, distance))?;
                } else {
                    output.text(if x == *xs.end() { cell.trim_end() } else { &cell })?;
                }
            }
            output.text("\n")?;
        }
        self.draw_x_axis(margin + 2, width + 1, output)
    }

    /// Labels the start's column, and as many others as fit without widening the cells.
    fn draw_x_axis(&self, indent: usize, pitch: usize, output: &mut Output) -> Result<()> {
        let xs = self.area.xs.clone();
        output.text(&format!("{:>width$}", "+", width = indent))?;
        xs.clone().try_for_each(|_| output.text(&"-".repeat(pitch)))?;
        output.text("\n")?;
        let widest = self.x_label(*xs.start()).len().max(self.x_label(*xs.end()).len());
        let stride = (widest + 1).div_ceil(pitch) as i128;
        let mut written = 0;
        for (column, x) in
            xs.enumerate().filter(|(_, x)| (x - i128::from(self.start.x)) % stride == 0)
        {
            let (label, room) = (self.x_label(x), indent + pitch * (column + 1) - 1 - written);
            if label.len() <= room || x == self.start.x.into() {
                output.text(&format!("{label:>room$}"))?;
                written += room.max(label.len());
            }
        }
        output.text("\n")
    }

    fn distance(&mut self, x: i128, y: i128) -> Option<u128> {
        // Only a map of the open board can leave `i64`, and there only the offset matters.
        let (from, to) = match (i64::try_from(x), i64::try_from(y)) {
            (Ok(x), Ok(y)) => (self.start, Square::new(x, y)),
            _ => {
                let (dx, dy) = (x - i128::from(self.start.x), y - i128::from(self.start.y));
                (notation::ORIGIN, Square::new(dx as i64, dy as i64))
            }
        };
        self.geometry.distance(from, to).ok().flatten()
    }

    fn x_label(&self, x: i128) -> String {
        if self.is_named { notation::file(x as i64).into() } else { x.to_string() }
    }

    fn y_label(&self, y: i128) -> String {
        (y + i128::from(self.is_named)).to_string()
    }
}

fn paint(text: &str, distance: Option<u128>) -> String {
    match distance {
        None => text.to_owned(),
        Some(0) => format!("\x1b[1;38;5;231;48;5;124m{text}\x1b[0m"),
        Some(moves) => {
            let hue = HUES[((moves - 1) % HUES.len() as u128) as usize];
            format!("\x1b[38;5;16;48;5;{hue}m{text}\x1b[0m")
        }
    }
}
