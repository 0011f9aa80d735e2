//! Reads the values of `--avoid`.

use super::{file_names, values};
use crate::cli::input::{Dialect, Goal, operands};
use crate::cli::run::walls::{self, WallLists};
use anyhow::{Context, Result, anyhow, ensure};
use knights_trip::geometry::Geometry;
use std::ffi::OsString;

/// Blocks the squares among `values`, and returns the files. `dialect` is for single squares.
pub fn read(values: &[OsString], dialect: Dialect, geometry: &mut Geometry) -> Result<WallLists> {
    // It may come from a variable that was never set.
    ensure!(
        !values.iter().any(|value| value.is_empty()),
        "--avoid: the value is empty; for no walls, leave the option out or name an empty file"
    );
    let dialect = Dialect { goal: Goal::Walls, ..dialect };
    let values = values.iter().cloned().map(values::unshield_operand);
    let (squares, paths): (Vec<_>, Vec<_>) =
        values.partition(|value| operands::is_coordinate(value, &dialect));
    for value in squares {
        let words = [value];
        file_names::check(&words).context("--avoid")?;
        let queries = operands::queries(&words, &dialect);
        for query in queries.map_err(|refusal| anyhow!("--avoid: {}", refusal.message))? {
            walls::block(geometry, query, dialect.numbering).context("--avoid")?;
        }
    }
    Ok(WallLists { paths, dialect })
}
