//! Turns arguments into a job. Every error here is wrong usage.

use crate::filter::{Filter, Input};
use crate::input::{Dialect, operands, quote};
use crate::submission::{self, Language};
use anyhow::{Result, bail};
use clap::Parser;
use std::ffi::OsString;

pub enum Job {
    Filter(Box<Filter>, Input),
    Print(String),
}

/// Put before a negative number, so that clap does not take it for an option. No real argument
/// can hold a NUL.
const SHIELD: &str = "\0";

const EXAMPLES: &str = "\
Examples:
  knight < judge.txt                  answer each square `x y`, up to END
  knight 5 -3                         answer one square";

#[derive(Parser)]
#[command(name = "knight", version, no_binary_name = true, before_help = EXAMPLES)]
/// Prints the fewest knight's moves from 0,0 to each square, one answer to a line.
struct Arguments {
    /// Squares (`5 -3` or `5,-3`), or files to read in turn; `-` or nothing is standard input
    #[arg(value_name = "SQUARE|FILE")]
    operands: Vec<OsString>,
    /// Print one source file to submit to a judge
    #[arg(long, value_name = "LANGUAGE", exclusive = true)]
    submission: Option<Language>,
}

pub fn parse(arguments: Vec<OsString>) -> Result<Job> {
    // Scripts start the filter thousands of times, and building the parser would show.
    if arguments.is_empty() {
        return Ok(Job::Filter(Box::new(Filter::judge()), Input::Stdin));
    }
    match Arguments::try_parse_from(arguments.into_iter().map(shield)) {
        Ok(Arguments {
            submission: Some(language),
            ..
        }) => Ok(Job::Print(submission::source(language))),
        Ok(arguments) => Ok(Job::Filter(
            Box::new(Filter::new(Dialect::JUDGE)),
            input(arguments.operands, Dialect::JUDGE)?,
        )),
        Err(help) if !help.use_stderr() => Ok(Job::Print(help.to_string())),
        Err(error) => bail!(
            error
                .to_string()
                .replace(SHIELD, "")
                .trim_start_matches("error: ")
                .trim_end()
                .to_owned()
        ),
    }
}

fn shield(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text) if matches!(text.as_bytes(), [b'-', b'0'..=b'9', ..]) => {
            [SHIELD, text].concat().into()
        }
        _ => argument,
    }
}

fn unshield(argument: OsString) -> OsString {
    let bare = argument.to_str().and_then(|text| text.strip_prefix(SHIELD));
    bare.map(OsString::from).unwrap_or(argument)
}

fn input(operands: Vec<OsString>, dialect: Dialect) -> Result<Input> {
    let operands: Vec<_> = operands.into_iter().map(unshield).collect();
    let is_coordinate = |operand: &&OsString| operands::is_coordinate(operand, &dialect);
    match operands.iter().partition::<Vec<_>, _>(is_coordinate) {
        _ if operands.is_empty() => Ok(Input::Stdin),
        (coordinates, _) if coordinates.is_empty() => Ok(Input::Files(operands)),
        (_, files) if files.is_empty() => Ok(Input::Read(operands::read(&operands, dialect)?)),
        (coordinates, files) => bail!(
            "coordinates and files cannot be mixed: {} is a coordinate and {} a file{}",
            quote(coordinates[0].as_encoded_bytes()),
            quote(files[0].as_encoded_bytes()),
            operands::chess_hint(files[0]),
        ),
    }
}
