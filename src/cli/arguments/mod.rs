//! Turns arguments into a job. It reads no file. Every error here is wrong usage, but for a lack of
//! memory.

mod avoid;
mod file_names;
mod generate;
mod options;
mod setting;
mod values;

use crate::cli::run::filter::reads_stdin;
use crate::cli::run::job::{Job, Problem, Task};
use crate::cli::show::answer::Style;
use crate::cli::show::map::{self, Form, Look};
use crate::cli::show::submission;
use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Parser;
use options::{Arguments, describe, join_map_form, shield};
use setting::Setting;
use std::ffi::OsString;
use std::iter;

/// `arguments` are those after the program's name.
pub fn parse(mut arguments: Vec<OsString>) -> Result<Job> {
    // Scripts start the filter thousands of times, and building the parser would show.
    if arguments.is_empty() {
        return Ok(Job::judge());
    }
    join_map_form(&mut arguments);
    let words = iter::once("knight".into()).chain(arguments.iter().cloned().map(shield));
    match Arguments::try_parse_from(words) {
        Ok(parsed) => job(parsed).map_err(|error| match values::split_pair_hint(&arguments) {
            Some(hint) => anyhow!("{error:#}; {hint}"),
            None => error,
        }),
        Err(help) if !help.use_stderr() => Ok(Job::Print(help.to_string())),
        Err(error) => bail!("{}", describe(error)),
    }
}

fn job(arguments: Arguments) -> Result<Job> {
    if let Some(language) = arguments.submission {
        return Ok(Job::Print(submission::source(language)));
    } else if let Some(target) = arguments.generate {
        return Ok(Job::Print(generate::text(target)?));
    }
    let setting = Setting::new(&arguments)?;
    let task = match arguments.map {
        None => filter(arguments, &setting)?,
        Some(form) if arguments.route => route_map(arguments, &setting, form)?,
        Some(form) => distance_map(&arguments, &setting, form)?,
    };
    let Setting { geometry, lists, .. } = setting;
    Ok(Job::Solve(Box::new(Problem { geometry, lists, task })))
}

fn filter(arguments: Arguments, setting: &Setting) -> Result<Task> {
    ensure!(arguments.radius.is_none(), "--radius needs --map");
    let style = match (arguments.route, arguments.runs) {
        (true, _) => Style::Route,
        (_, true) => Style::Runs,
        _ if arguments.append => Style::Appended,
        _ => Style::Count,
    };
    let input = values::input(arguments.operands, setting.dialect)?;
    // The lists come first, so that without one no file of queries is looked up.
    ensure!(
        !(reads_stdin(&setting.lists.paths) && reads_stdin(&input.paths())),
        "--avoid takes standard input, so the queries must be squares or other files, as operands"
    );
    Ok(Task::Answer { input, dialect: setting.dialect, style })
}

fn distance_map(arguments: &Arguments, setting: &Setting, form: Option<Form>) -> Result<Task> {
    let start = setting
        .dialect
        .start
        .context("--map cannot be used with --between, unless with --route")?;
    ensure!(
        arguments.operands.is_empty(),
        "--map cannot be used with a square or a file; give its size with --radius, its form as \
         --map=picture, --map=rows or --map=svg, or add --route to draw the way to a square"
    );
    let radius = arguments.radius.as_deref().map(values::radius).transpose()?;
    let area = map::area_around(start, radius, setting.dialect.board, form)?;
    ensure!(
        arguments.avoid.is_empty() || area.corners().is_some(),
        "with --avoid, a map must keep to coordinates from -2^63 to 2^63 - 1; give a smaller \
         --radius"
    );
    let look = Look { form, colour_choice: arguments.color, notation: setting.notation(false) };
    Ok(Task::DrawDistances { start, area, look })
}

fn route_map(arguments: Arguments, setting: &Setting, form: Option<Form>) -> Result<Task> {
    ensure!(
        arguments.radius.is_none(),
        "--radius cannot be used with --route, which sets the size"
    );
    ensure!(form != Some(Form::Rows), "--map=rows cannot be used with --route, which is a picture");
    let query = values::only_query(arguments.operands, setting.dialect)?;
    let notation = setting.notation(query.is_named);
    let look =
        Look { form: form.or(Some(Form::Picture)), colour_choice: arguments.color, notation };
    Ok(Task::DrawRoute { query, look })
}
