//! Reads the values of options, and the operands.

use super::file_names;
use super::options::unshield;
use crate::cli::input::{Dialect, Query, operands, quote};
use crate::cli::run::filter::Input;
use anyhow::{Context, Result, anyhow, bail};
use knights_trip::geometry::{Error, Leaper, Rectangle};
use std::ffi::OsString;

pub fn board(value: &str) -> Result<Rectangle> {
    const SHAPE: &str = "a board is WxH with both sides positive, such as 8x8, or just 8";
    let text = unshield(value);
    let sides = operands::factors(&text).map_err(|cause| anyhow!("--board: {cause}; {SHAPE}"))?;
    let board = match sides[..] {
        [side] => Rectangle::new(side, side).ok(),
        [width, height] => Rectangle::new(width, height).ok(),
        _ => None,
    };
    board.with_context(|| format!("--board: {} is no board; {SHAPE}", quote(text.as_bytes())))
}

pub fn leaper(value: &str) -> Result<Leaper> {
    const SHAPE: &str = "a leaper is A,B, such as 2,3";
    let text = unshield(value);
    let lengths = operands::query(&text, &Dialect::JUDGE).ok().map(|query| query.target);
    let leaper = lengths.and_then(|lengths| Leaper::new(lengths.x, lengths.y).ok());
    let shown = quote(text.as_bytes());
    leaper.with_context(|| {
        format!("--leaper: {shown} is no piece; {SHAPE}; {}", Error::InvalidLeaper)
    })
}

/// The square of `--from`, as the target of a query.
pub fn from(value: &str, dialect: Dialect) -> Result<Query> {
    operands::query(&unshield(value), &dialect).map_err(|cause| anyhow!("--from: {cause}"))
}

/// What to add to a message if the `arguments` have `--from 2 4` for `--from 2,4`, or the like.
pub fn split_pair_hint(arguments: &[OsString]) -> Option<String> {
    let integer = |word: &str| operands::integer(word).ok();
    let hint = |at: usize| {
        let first = arguments[at].to_str()?;
        let mut words =
            first.splitn(2, '=').chain(arguments[at + 1..].iter().map_while(|word| word.to_str()));
        let option =
            words.next().filter(|word| ["--from", "--avoid", "--leaper"].contains(word))?;
        let (x, y) = (integer(words.next()?)?, integer(words.next()?)?);
        Some(format!("for one value, write {option} {x},{y}"))
    };
    (0..arguments.len()).find_map(hint)
}

pub fn radius(value: &str) -> Result<u64> {
    let radius =
        operands::integer(&unshield(value)).map_err(|cause| anyhow!("--radius: {cause}"))?;
    radius.try_into().map_err(|_| anyhow!("--radius: {radius} is negative"))
}

/// An operand as it was typed.
pub fn unshield_operand(operand: OsString) -> OsString {
    operand.into_string().map_or_else(|raw| raw, |text| unshield(&text).into())
}

pub fn input(operands: Vec<OsString>, dialect: Dialect) -> Result<Input> {
    let operands: Vec<_> = operands.into_iter().map(unshield_operand).collect();
    file_names::check(&operands)?;
    let find =
        |kind| operands.iter().find(|operand| operands::is_coordinate(operand, &dialect) == kind);
    match (find(true), find(false)) {
        (None, None) => Ok(Input::Stdin),
        (None, Some(_)) => Ok(Input::Files(operands)),
        (Some(_), None) => operands::queries(&operands, &dialect)
            .map(Input::Squares)
            .map_err(|refusal| anyhow!("operand {refusal}")),
        (Some(coordinate), Some(file)) => bail!(
            "coordinates and files cannot be mixed: {} is a coordinate and {} a file{}",
            quote(coordinate.as_encoded_bytes()),
            quote(file.as_encoded_bytes()),
            operands::hint(file, &operands, &dialect),
        ),
    }
}

/// The one query that `--map --route` draws.
pub fn only_query(operands: Vec<OsString>, dialect: Dialect) -> Result<Query> {
    let hint = match input(operands, dialect)? {
        Input::Squares(queries) => match queries[..] {
            [query] => return Ok(query),
            _ => String::new(),
        },
        Input::Files(paths) => operands::hint(&paths[0], &paths, &dialect),
        Input::Stdin => String::new(),
    };
    bail!("--map --route takes exactly one square as an operand, or two with --between{hint}")
}
