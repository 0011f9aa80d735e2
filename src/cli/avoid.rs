//! Reads the values of `--avoid`, and the files that they name.

use super::values;
use crate::filter::{Filter, Input};
use crate::input::{Dialect, Event, Message, operands};
use crate::output::Output;
use crate::stream::{self, OutputFile, Patient};
use crate::walls::Walls;
use anyhow::{Context, Error, Result, bail, ensure};
use std::ffi::OsString;
use std::{fmt, io};

/// An error in a file, which is no wrong usage although an option names the file.
#[derive(Debug)]
pub struct BadFile(Error);

impl fmt::Display for BadFile {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:#}", self.0)
    }
}

/// `None` without the option. `dialect` is that of the queries, which may need standard input.
pub fn walls(values: &[OsString], dialect: Dialect, is_stdin_taken: bool) -> Result<Option<Walls>> {
    if values.is_empty() {
        return Ok(None);
    }
    let board = dialect.board.context("--avoid needs a --board of at most 2^20 squares")?;
    let mut walls = Walls::new(board).context("--avoid")?;
    let dialect = Dialect { board: Some(board), numbering: dialect.numbering, ..Dialect::JUDGE };
    let values = values.iter().cloned().map(values::unshield_operand);
    let (squares, paths): (Vec<_>, Vec<_>) =
        values.partition(|value| operands::is_coordinate(value, &dialect));
    for event in squares.into_iter().flat_map(|value| operands::read(&[value], dialect)) {
        match event {
            Event::Query(query) => walls.block(query.target),
            Event::Error(Message { text, .. }) => bail!("--avoid: {text}"),
            _ => {}
        }
    }
    let files = Input::Files(paths);
    ensure!(
        !(is_stdin_taken && files.reads_stdin()),
        "--avoid - takes standard input, so the queries must be operands"
    );
    read_files(walls, files, dialect).map(Some).map_err(|error| Error::msg(BadFile(error)))
}

fn read_files(walls: Walls, files: Input, dialect: Dialect) -> Result<Walls> {
    let answers = stream::standard(io::stdout()).ok().and_then(|file| OutputFile::of(&file));
    let (mut nothing, mut messages) = (io::sink(), Patient(io::stderr()));
    let mut filter = Filter::new(dialect, walls);
    filter.run(files, answers, &mut Output::new(&mut nothing, &mut messages))?;
    ensure!(!filter.has_had_typo(), "--avoid: a line was refused, so the list is not whole");
    Ok(filter.into_consumer())
}
