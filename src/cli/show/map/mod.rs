//! Maps: the distance to every square of an area, or the steps of one route. Their [`content`] is
//! drawn as a [`picture`], as an [`svg`], or as plain rows.

mod area;
mod arrow;
mod colour;
mod content;
mod look;
mod picture;
mod svg;

pub use area::Area;
pub use colour::ColourChoice;
pub use content::{Map, area_around};
pub use look::{Form, Look};

use crate::cli::files::output::Output;
use crate::cli::files::stream::Screen;
use crate::cli::notation::UNREACHABLE;
use anyhow::Result;
use content::Subject;
use knights_trip::geometry::Place;
use picture::Picture;
use svg::Svg;

/// Writes `map`. `screen` is `None` unless the output is a terminal.
pub fn draw(map: &mut Map, look: Look, screen: Option<Screen>, output: &mut Output) -> Result<()> {
    let is_coloured = || look.colour_choice.switch_on(screen.is_some());
    match look.form.unwrap_or(if screen.is_some() { Form::Picture } else { Form::Rows }) {
        // An SVG must open, so it says this in a caption.
        Form::Picture if matches!(map.subject, Subject::NoRoute { .. }) => {
            output.text(&format!("{UNREACHABLE}\n"))
        }
        Form::Picture => {
            let width = screen.and_then(|screen| screen.width);
            Picture::new(map, look.notation, width).draw(is_coloured(), output)
        }
        Form::Rows => draw_rows(map, is_coloured(), output),
        Form::Svg => {
            Svg::new(map, look.notation, look.colour_choice != ColourChoice::Never).draw(output)
        }
    }
}

fn draw_rows(map: &mut Map, is_coloured: bool, output: &mut Output) -> Result<()> {
    let Area { xs, ys } = map.area;
    for y in ys.iter().rev() {
        for x in xs.iter() {
            match map.moves_to(Place { x, y }) {
                Some(moves) if is_coloured => {
                    output.text(&colour::paint(&moves.to_string(), moves))?
                }
                Some(moves) => output.number(moves),
                None => output.text(UNREACHABLE)?,
            }
            output.text(if x == xs.last { "\n" } else { " " })?;
        }
    }
    Ok(())
}
