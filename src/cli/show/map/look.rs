//! The ways to show a map.

use super::colour::ColourChoice;
use crate::cli::notation::Notation;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Form {
    Picture,
    Rows,
    Svg,
}

/// How to show a map.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The form that was asked for. `None` gives a picture on a terminal, and rows elsewhere.
    pub form: Option<Form>,
    pub colour_choice: ColourChoice,
    /// How the axes are labelled.
    pub notation: Notation,
}
