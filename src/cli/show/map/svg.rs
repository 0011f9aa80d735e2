//! Draws a map as a standalone SVG file. All lengths are in pixels.

use super::area::Area;
use super::arrow::{Arrow, Point, Scene};
use super::colour::{Colours, hex};
use super::content::{Map, Subject};
use crate::cli::files::output::Output;
use crate::cli::notation::Notation;
use anyhow::Result;
use knights_trip::geometry::Place;
use std::collections::BTreeMap;

/// The fonts to try. Some viewers draw no text at all for a bare `monospace`, unless they have
/// Courier New.
const FONTS: &str = "DejaVu Sans Mono,Menlo,Consolas,monospace";
const FONT_SIZE: i128 = 15;
/// The width of a character, with room to spare in any monospaced font.
const CHARACTER: i128 = 10;
/// How far a line's baseline is below its middle.
const BASELINE: i128 = 5;
const PADDING: i128 = 8;
const SMALLEST_SIDE: i128 = 36;

/// The colour of the page. The drawing brings its own, so that it is legible on any.
const PAGE: &str = "#ffffff";
const LIGHT_SQUARE: &str = "#f2f2f2";
const DARK_SQUARE: &str = "#cfcfcf";
const CHARCOAL: &str = "#333333";
/// The colour of the arrows, which shows over blocked squares too.
const LINE: &str = "#2f7de1";

#[derive(Debug)]
pub struct Svg<'a> {
    map: &'a mut Map,
    notation: Notation,
    is_coloured: bool,
    /// The side of a square.
    side: i128,
    /// The room for labels, left and right of the board.
    left: i128,
    right: i128,
}

impl<'a> Svg<'a> {
    pub fn new(map: &'a mut Map, notation: Notation, is_coloured: bool) -> Self {
        let Area { xs, ys } = map.area;
        let largest = map.area.places().filter_map(|place| map.moves_to(place)).max();
        let side = SMALLEST_SIDE.max(width(&largest.unwrap_or(0).to_string()) + 2 * PADDING);
        let y_label = width(&notation.y(ys.first)).max(width(&notation.y(ys.last)));
        // A long label under the first or last column reaches past it.
        let overhang = (notation.widest_x(xs.first, xs.last) as i128 * CHARACTER - side).max(0) / 2;
        let (left, right) = (PADDING + overhang.max(y_label + PADDING), PADDING + overhang);
        Self { map, notation, is_coloured, side, left, right }
    }

    pub fn draw(mut self, output: &mut Output) -> Result<()> {
        let Area { xs, ys } = self.map.area;
        let (title, caption) = match self.map.subject {
            Subject::Distances => ("The fewest moves to each square", None),
            Subject::Route(_) => ("A shortest route", None),
            Subject::NoRoute { target } => {
                let [from, to] = [self.map.start, target].map(|end| self.notation.square(end));
                ("No route", Some(format!("There is no route from {from} to {to}")))
            }
        };
        let least_width = caption.as_deref().map_or(0, width) + 2 * PADDING;
        let width = least_width.max(self.left + self.side * xs.length() + self.right);
        let lines_below = 1 + i128::from(caption.is_some());
        let height = self.side * ys.length() + lines_below * (FONT_SIZE + PADDING) + 2 * PADDING;
        output.text(&format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             viewBox='0 0 {width} {height}' font-family='{FONTS}' font-size='{FONT_SIZE}' \
             text-anchor='middle'>\n<title>{title}</title>\n\
             <rect width='{width}' height='{height}' fill='{PAGE}'/>\n"
        ))?;
        for place in self.map.area.places() {
            output.text(&self.square(place))?;
        }
        output.text(&match &self.map.subject {
            Subject::Distances => String::new(),
            Subject::Route(steps) => self.route(steps, (width, height)),
            Subject::NoRoute { target } => self.ends(Place::from(*target)),
        })?;
        if let Some(caption) = caption {
            output.text(&text(width / 2, height - PADDING - FONT_SIZE / 2, CHARCOAL, &caption))?;
        }
        self.draw_axes(output)?;
        output.text("</svg>\n")
    }

    fn square(&mut self, place: Place) -> String {
        let shows_distances = matches!(self.map.subject, Subject::Distances);
        let moves = self.map.moves_to(place).filter(|_| shows_distances);
        let ((x, y), side) = (self.centre(place), self.side);
        let chequer = if (place.x + place.y) % 2 == 0 { DARK_SQUARE } else { LIGHT_SQUARE };
        let (fill, label) = match moves {
            Some(moves) if self.is_coloured => {
                (&*hex(self.colours(moves).paper), self.number(place, moves))
            }
            Some(moves) => (chequer, self.number(place, moves)),
            None if self.map.is_blocked(place) => (CHARCOAL, text(x, y, PAGE, "#")),
            None => (chequer, String::new()),
        };
        let (x, y) = (x - side / 2, y - side / 2);
        format!(
            "<rect x='{x}' y='{y}' width='{side}' height='{side}' fill='{fill}' \
             stroke='{PAGE}'/>\n{label}"
        )
    }

    /// A disc for each step, and over them an arrow for each move.
    fn route(&self, numbered: &BTreeMap<Place, u128>, page: (i128, i128)) -> String {
        let mut steps: Vec<_> = numbered.keys().copied().collect();
        steps.sort_by_key(|place| numbered[place]);
        let mut svg: String =
            (0..).zip(&steps).map(|(moves, &place)| self.step(place, moves)).collect();
        let point = |(x, y): (i128, i128)| (x as f64, y as f64);
        let discs: Vec<_> = steps.iter().map(|&place| point(self.centre(place))).collect();
        let scene = Scene {
            discs: &discs,
            radius: self.radius() as f64,
            side: self.side as f64,
            page: point(page),
        };
        for (&from, &to) in discs.iter().zip(&discs[1..]) {
            svg += &arrow(scene.arrow(from, to));
        }
        svg
    }

    /// A disc for the start, and one for `target` if that is in sight.
    fn ends(&self, target: Place) -> String {
        let mut svg = self.step(self.map.start.into(), 0);
        if self.map.area.contains(target) {
            let (x, y) = self.centre(target);
            svg += &(self.disc(target, PAGE) + &text(x, y, CHARCOAL, "?"));
        }
        svg
    }

    fn step(&self, place: Place, moves: u128) -> String {
        self.disc(place, &hex(self.colours(moves).paper)) + &self.number(place, moves)
    }

    fn disc(&self, place: Place, fill: &str) -> String {
        let ((x, y), radius) = (self.centre(place), self.radius());
        format!("<circle cx='{x}' cy='{y}' r='{radius}' fill='{fill}' stroke='{CHARCOAL}'/>\n")
    }

    fn radius(&self) -> i128 {
        self.side / 3
    }

    /// Labels every row, the start's column, and as many other columns as fit.
    fn draw_axes(&self, output: &mut Output) -> Result<()> {
        let Area { xs, ys } = self.map.area;
        for y in ys.iter().rev() {
            let (label, (_, middle)) = (self.notation.y(y), self.centre(Place { x: xs.first, y }));
            output.text(&text(
                self.left - PADDING - width(&label) / 2,
                middle,
                CHARCOAL,
                &label,
            ))?;
        }
        let widest = self.notation.widest_x(xs.first, xs.last) as i128 * CHARACTER;
        let (stride, start) =
            ((widest + PADDING - 1) / self.side + 1, i128::from(self.map.start.x));
        for x in xs.iter().filter(|x| (x - start) % stride == 0) {
            let (middle, row) = self.centre(Place { x, y: ys.first });
            let below = row + self.side / 2 + PADDING + FONT_SIZE / 2;
            output.text(&text(middle, below, CHARCOAL, &self.notation.x(x)))?;
        }
        Ok(())
    }

    fn number(&self, place: Place, moves: u128) -> String {
        let (x, y) = self.centre(place);
        text(x, y, &hex(self.colours(moves).ink), &moves.to_string())
    }

    fn colours(&self, moves: u128) -> Colours {
        if self.is_coloured { Colours::after(moves) } else { Colours::PLAIN }
    }

    fn centre(&self, Place { x, y }: Place) -> (i128, i128) {
        let (Area { xs, ys }, side) = (self.map.area, self.side);
        (self.left + side * (x - xs.first) + side / 2, PADDING + side * (ys.last - y) + side / 2)
    }
}

fn arrow(Arrow { start, bend, end, head }: Arrow) -> String {
    let pair = |(x, y): Point| format!("{x:.1},{y:.1}");
    let ((x1, y1), (x2, y2)) = (start, end);
    let shaft = match bend {
        Some(bend) => {
            format!("path d='M{} Q{} {}' fill='none'", pair(start), pair(bend), pair(end))
        }
        None => format!("line x1='{x1:.1}' y1='{y1:.1}' x2='{x2:.1}' y2='{y2:.1}'"),
    };
    let corners = head.map(pair).join(" ");
    format!(
        "<{shaft} stroke='{LINE}' stroke-width='2'/>\n<polygon points='{corners}' fill='{LINE}'/>\n"
    )
}

/// `label`, which holds nothing that XML would read as markup, centred on a point.
fn text(x: i128, y: i128, fill: &str, label: &str) -> String {
    format!("<text x='{x}' y='{}' fill='{fill}'>{label}</text>\n", y + BASELINE)
}

fn width(label: &str) -> i128 {
    label.len() as i128 * CHARACTER
}
