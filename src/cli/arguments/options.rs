//! The arguments as clap reads them, and the help that describes them.

use crate::cli::input::escape;
use crate::cli::notation::NAMED_COLUMNS;
use crate::cli::show::map::{ColourChoice, Form};
use crate::cli::show::submission::Language;
use clap::error::ContextValue;
use clap::{Parser, ValueEnum, ValueHint};
use std::ffi::OsString;

pub const USAGES: [&str; 4] = [
    "knight [OPTIONS] [SQUARE...|FILE...]",
    "knight --map[=FORM] [OPTIONS]",
    "knight --map --route [OPTIONS] [--between SQUARE] SQUARE",
    "knight --submission LANG | --generate WHAT",
];

pub fn notes() -> String {
    format!(
        "\
Input is integers, two to a square, or CSV with columns x and y; for --between,
x1,y1,x2,y2. On a board up to {NAMED_COLUMNS} wide a square may be a chess name: a1 is the
first. An unreachable square gives -1. --one-based needs --board. Quote several
walls in one value: --avoid 'b3 c2' or '1,2 2,1'. A map has its highest y first.
By default it is a coloured picture on a terminal, and plain rows in a pipe.
NO_COLOR turns the colour off on a terminal, but not in an SVG. Two squares
after --map --route need --between."
    )
}

pub const EXIT_STATUS: &str =
    "0 success, 1 bad input, denied memory or a failed read or write,\n2 wrong usage.";

pub const EXAMPLES: &str = "  \
  knight < judge.txt                   answer each square \"x y\", up to END
  knight 5 -3                          answer one square
  knight --board 8 --between a1 h8     from one chess square to another
  knight --board 8 --one-based 8 8     on a board numbered from 1
  knight --board 8 --avoid b3 h8       around a blocked square
  knight --append squares.csv          copy a table, with a column of answers
  knight --map --route --board 8 h8    draw a way from a1 to h8
  knight --map=svg > map.svg           draw a map for a web page
  knight --map                         draw the distances around the start
  knight --runs --leaper 2,3 1e9 0     another piece, at any distance
  knight --submission c > main.c       write a solution to UVa 11852";

/// Prints the fewest knight's moves to each square, one answer to a line
#[derive(Debug, Parser)]
#[command(name = "knight", version)]
#[command(override_usage = USAGES.join("\n       "))]
// The examples come last, so that they stay on a short screen.
#[command(after_help = format!("{}\n\nExit status: {EXIT_STATUS}\n\nExamples:\n{EXAMPLES}", notes()))]
// A flag may be repeated, and so may a choice of look. A second start, say, is wrong usage.
pub struct Arguments {
    /// Squares (5 -3 or 5,-3) or files; - or none is standard input
    #[arg(value_name = "SQUARE|FILE", value_hint = ValueHint::FilePath)]
    pub operands: Vec<OsString>,
    /// Start there, not at 0,0
    #[arg(long, value_name = "SQUARE", value_hint = ValueHint::Other)]
    pub from: Option<String>,
    /// Read two squares at a time: start, then target
    #[arg(long, overrides_with = "between", conflicts_with = "from")]
    pub between: bool,
    /// Keep to the squares from 0,0 to W-1,H-1; 8 is 8x8
    #[arg(long, value_name = "WxH", value_hint = ValueHint::Other)]
    pub board: Option<String>,
    /// Number the board's squares from 1,1 to W,H
    #[arg(long, overrides_with = "one_based")]
    pub one_based: bool,
    /// Never stand on these squares; can be repeated
    #[arg(long, value_name = "SQUARE|FILE", value_hint = ValueHint::FilePath)]
    pub avoid: Vec<OsString>,
    /// Move by A and B, not by the knight's 1 and 2
    #[arg(long, value_name = "A,B", value_hint = ValueHint::Other)]
    pub leaper: Option<String>,
    /// Print each square or CSV row before its answer
    #[arg(long, overrides_with = "append", conflicts_with_all = ["route", "runs", "map"])]
    pub append: bool,
    /// Print the squares of a shortest route: 0,0 1,2 2,4
    #[arg(long, overrides_with = "route")]
    pub route: bool,
    /// Print that route as runs of one move: 2x(1,2)
    #[arg(long, overrides_with = "runs", conflicts_with = "route")]
    pub runs: bool,
    /// Show every square's distance: picture, rows or svg
    #[arg(long, value_name = "FORM", require_equals = true, hide_possible_values = true)]
    #[arg(overrides_with = "map", conflicts_with = "runs")]
    pub map: Option<Option<Form>>,
    /// How far the map reaches [default: 7, or the board]
    #[arg(long, value_name = "N", value_hint = ValueHint::Other)]
    pub radius: Option<String>,
    /// Colour the map: always, never or auto
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    #[arg(overrides_with = "color", hide_default_value = true, hide_possible_values = true)]
    pub color: ColourChoice,
    /// Print a file to submit to a judge, in c or rust
    #[arg(long, value_name = "LANG", exclusive = true, hide_possible_values = true)]
    pub submission: Option<Language>,
    /// Print man, or bash|zsh|fish|powershell completions
    #[arg(long, value_name = "WHAT", exclusive = true, hide_possible_values = true)]
    pub generate: Option<Target>,
}

/// What `--generate` prints.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Target {
    Bash,
    Zsh,
    Fish,
    Powershell,
    Man,
}

/// Makes `--map=rows` of `--map rows`. clap must insist on the `=`, or it would take the square in
/// `--route --map 2,4` for a form.
pub fn join_map_form(arguments: &mut Vec<OsString>) {
    let is_form =
        |word: &OsString| word.to_str().is_some_and(|word| Form::from_str(word, false).is_ok());
    let mut is_past_options = false;
    arguments.dedup_by(|word, before| {
        is_past_options |= before == "--";
        let joins = !is_past_options && before == "--map" && is_form(word);
        if joins {
            before.push("=");
            before.push(&word);
        }
        joins
    });
}

/// Puts a NUL, which no real argument can hold, before a negative number. Otherwise clap would
/// take `-2,4` for an option.
pub fn shield(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text) if matches!(text.as_bytes(), [b'-', b'0'..=b'9', ..]) => {
            format!("\0{text}").into()
        }
        _ => argument,
    }
}

pub fn unshield(text: &str) -> String {
    text.replace('\0', "")
}

/// clap's message, with the arguments that it quotes escaped as in every other message.
pub fn describe(mut error: clap::Error) -> String {
    let show = |text: &dyn ToString| escape(unshield(&text.to_string()).as_bytes());
    let escaped = |(kind, value): (_, &ContextValue)| match value {
        ContextValue::String(text) => Some((kind, ContextValue::String(show(text)))),
        // Tips, such as how to pass the argument as an operand.
        ContextValue::StyledStrs(tips) => {
            let tips = tips.iter().map(|tip| show(tip).into());
            Some((kind, ContextValue::StyledStrs(tips.collect())))
        }
        _ => None,
    };
    for (kind, value) in error.context().filter_map(escaped).collect::<Vec<_>>() {
        error.insert(kind, value);
    }
    error.to_string().trim_start_matches("error: ").trim_end().to_owned()
}
