//! Turns arguments into a job. Every error here is wrong usage.

use crate::answer::{self, Answerer, Style};
use crate::filter::{Filter, Input};
use crate::input::{Dialect, Event, Message, operands, quote};
use crate::map::{Area, Color, Map};
use crate::notation;
use crate::submission::{self, Language};
use anyhow::{Context, Result, anyhow, bail};
use clap::Parser;
use knights_trip::geometry::{Leaper, Rectangle};
use std::ffi::OsString;

pub enum Job {
    Filter(Box<Filter>, Input),
    Map(Box<Map>),
    Print(String),
}

const EXAMPLES: &str = "\
Examples:
  knight < judge.txt                   answer each square \"x y\", up to END
  knight 5 -3                          answer one square
  knight --route --board 8x8 b2        show a way from a1 to b2
  knight --runs --leaper 2,3 1e9 0     another piece, at any distance
  knight --map                         draw the distances around the start
  knight --submission c > main.c       write a solution to UVa 11852";

const NOTES: &str = "\
Input is integers, two to a square, or CSV with columns x and y. On a board up
to 26 wide a square may be a chess name: a1 is 0,0. An unreachable square gives
-1. By default the map is coloured on a terminal, unless NO_COLOR is set.

Exit status: 0 success, 1 bad input or a failed read or write, 2 wrong usage.";

/// Prints the fewest knight's moves to each square, one answer to a line.
#[derive(Parser)]
#[command(name = "knight", version, no_binary_name = true, args_override_self = true)]
#[command(before_help = EXAMPLES, after_help = NOTES)]
struct Arguments {
    /// Squares (5 -3 or 5,-3) or files; - or none is standard input
    #[arg(value_name = "SQUARE|FILE")]
    operands: Vec<OsString>,
    /// Start there, not at 0,0
    #[arg(long, value_name = "SQUARE")]
    from: Option<String>,
    /// Read two squares to a query: start, then target
    #[arg(long, conflicts_with = "from")]
    between: bool,
    /// Keep to the squares from 0,0 to W-1,H-1
    #[arg(long, value_name = "WxH")]
    board: Option<String>,
    /// Move by A and B, not by the knight's 1 and 2
    #[arg(long, value_name = "A,B")]
    leaper: Option<String>,
    /// Print the squares of a shortest route: 0,0 1,2 2,4
    #[arg(long)]
    route: bool,
    /// Print that route as runs of one move: 2x(1,2)
    #[arg(long, conflicts_with = "route")]
    runs: bool,
    /// Show the distance to every square; reads no input
    #[arg(long, conflicts_with_all = ["operands", "between", "route", "runs"])]
    map: bool,
    /// How far the map reaches [default: 7, or the board]
    #[arg(long, value_name = "N")]
    radius: Option<String>,
    /// Colour the map: always, never or auto (see below)
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    #[arg(hide_default_value = true, hide_possible_values = true)]
    color: Color,
    /// Print a file to submit to a judge, in c or rust
    #[arg(long, value_name = "LANG", exclusive = true, hide_possible_values = true)]
    submission: Option<Language>,
}

pub fn parse(arguments: Vec<OsString>) -> Result<Job> {
    // Scripts start the filter thousands of times, and building the parser would show.
    if arguments.is_empty() {
        return Ok(Job::Filter(Box::new(Filter::judge()), Input::Stdin));
    }
    match Arguments::try_parse_from(arguments.into_iter().map(shield)) {
        Ok(arguments) => arguments.into_job(),
        Err(help) if !help.use_stderr() => Ok(Job::Print(help.to_string())),
        Err(error) => {
            let text = unshield(&error.to_string());
            bail!("{}", text.trim_start_matches("error: ").trim_end())
        }
    }
}

impl Arguments {
    fn into_job(self) -> Result<Job> {
        if let Some(language) = self.submission {
            return Ok(Job::Print(submission::source(language)));
        }
        let value = |option: Option<String>| option.as_deref().map(unshield);
        let board = value(self.board).map(|text| board(&text)).transpose()?;
        let leaper = value(self.leaper).map_or(Ok(Leaper::KNIGHT), |text| leaper(&text))?;
        let too_large = |error| {
            let size = board.map(notation::size).unwrap_or_default();
            anyhow!("--board: {size} is too large for this --leaper: {error}")
        };
        let dialect = Dialect { board, ..Dialect::JUDGE };
        let from = value(self.from)
            .map(|text| operands::query(&text, dialect).map_err(blame("--from")))
            .transpose()?;
        let (start, is_named) =
            from.map_or((notation::ORIGIN, false), |from| (from.target, from.is_named));
        let radius = value(self.radius)
            .map(|text| operands::integer(&text).map_err(blame("--radius")))
            .transpose()?;

        if self.map {
            let area = Area::new(start, radius, board)?;
            return Ok(Job::Map(Box::new(Map {
                geometry: answer::geometry(leaper, board).map_err(too_large)?,
                start,
                is_named,
                area,
                color: self.color,
            })));
        } else if radius.is_some() {
            bail!("--radius needs --map");
        }
        let style = match (self.route, self.runs) {
            (true, _) => Style::Route,
            (_, true) => Style::Runs,
            _ => Style::Count,
        };
        let dialect = Dialect { board, start: (!self.between).then_some(start) };
        Ok(Job::Filter(
            Box::new(Filter::new(dialect, Answerer::new(leaper, board, style).map_err(too_large)?)),
            input(self.operands, dialect)?,
        ))
    }
}

fn blame(option: &str) -> impl Fn(String) -> anyhow::Error {
    move |complaint| anyhow!("{option}: {complaint}")
}

fn board(text: &str) -> Result<Rectangle> {
    if let [width, height] = operands::factors(text).map_err(blame("--board"))?[..]
        && let Ok(board) = Rectangle::new(width, height)
    {
        return Ok(board);
    }
    bail!("--board: {} is not WxH with both sides positive, such as 8x8", quote(text.as_bytes()))
}

fn leaper(text: &str) -> Result<Leaper> {
    let lengths = operands::query(text, Dialect::JUDGE).map_err(blame("--leaper"))?.target;
    Leaper::new(lengths.x, lengths.y)
        .with_context(|| format!("--leaper: {} is no piece", notation::coordinates(lengths)))
}

fn input(operands: Vec<OsString>, dialect: Dialect) -> Result<Input> {
    let bare = |operand: OsString| {
        operand.into_string().map_or_else(|raw| raw, |text| unshield(&text).into())
    };
    let operands: Vec<_> = operands.into_iter().map(bare).collect();
    let find =
        |kind| operands.iter().find(|operand| operands::is_coordinate(operand, &dialect) == kind);
    match (find(true), find(false)) {
        (None, None) => Ok(Input::Stdin),
        (None, Some(_)) => Ok(Input::Files(operands)),
        (Some(_), None) => {
            let events = operands::read(&operands, dialect);
            if let Some(Event::Error(Message { line, text })) = events.last() {
                bail!("operand {line}: {text}");
            }
            Ok(Input::Squares(events))
        }
        (Some(coordinate), Some(file)) => bail!(
            "coordinates and files cannot be mixed: {} is a coordinate and {} a file{}",
            quote(coordinate.as_encoded_bytes()),
            quote(file.as_encoded_bytes()),
            operands::hint(file, &operands),
        ),
    }
}

/// Puts a NUL, which no real argument can hold, before a negative number. Otherwise clap would
/// take `-2,4` for an option.
fn shield(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text) if matches!(text.as_bytes(), [b'-', b'0'..=b'9', ..]) => {
            format!("\0{text}").into()
        }
        _ => argument,
    }
}

fn unshield(text: &str) -> String {
    text.replace('\0', "")
}
