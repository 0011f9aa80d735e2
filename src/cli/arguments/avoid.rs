//! Reads the values of `--avoid`.

use super::values;
use crate::cli::input::{Dialect, Event, Message, operands};
use crate::cli::run::walls::{self, WallLists};
use anyhow::{Result, anyhow, bail};
use knights_trip::geometry::Geometry;
use std::ffi::OsString;

/// Blocks the squares among `values`, and returns the files. `dialect` is for single squares.
pub fn read(values: &[OsString], dialect: Dialect, geometry: &mut Geometry) -> Result<WallLists> {
    let dialect = Dialect { lists_walls: true, ..dialect };
    let values = values.iter().cloned().map(values::unshield_operand);
    let (squares, paths): (Vec<_>, Vec<_>) =
        values.partition(|value| operands::is_coordinate(value, &dialect));
    for event in squares.into_iter().flat_map(|value| operands::read(&[value], dialect)) {
        match event {
            Event::Query { query, .. } => walls::block(geometry, query, dialect.numbering)
                .map_err(|text| anyhow!("--avoid: {text}"))?,
            Event::Error(Message { text, .. }) => bail!("--avoid: {text}"),
            _ => {}
        }
    }
    Ok(WallLists { paths, dialect })
}
