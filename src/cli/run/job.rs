//! What the arguments ask for, and the doing of it.

use crate::cli::files::output::Output;
use crate::cli::files::source;
use crate::cli::files::stream::Screen;
use crate::cli::input::{Dialect, Query};
use crate::cli::run::consumer::Printer;
use crate::cli::run::filter::{Filter, Input, name_of};
use crate::cli::run::walls::WallLists;
use crate::cli::show::answer::{Answerer, Style};
use crate::cli::show::map::{self, Area, Look, Map};
use anyhow::{Result, bail};
use knights_trip::geometry::{Geometry, Leaper, Square};
use std::fs::File;

#[derive(Debug)]
pub enum Job {
    Print(String),
    Solve(Box<Problem>),
}

#[derive(Debug)]
pub struct Problem {
    /// The piece and the board. They still lack the walls of the `lists`, which may take long to
    /// come.
    pub geometry: Geometry,
    pub lists: WallLists,
    pub task: Task,
}

#[derive(Debug)]
pub enum Task {
    Answer { input: Input, dialect: Dialect, style: Style },
    DrawDistances { start: Square, area: Area, look: Look },
    DrawRoute { query: Query, look: Look },
}

/// The exit status.
#[derive(Clone, Copy, Debug)]
pub enum Status {
    Success = 0,
    Failure = 1,
    WrongUsage = 2,
}

impl Job {
    /// The filter with no arguments.
    pub fn judge() -> Self {
        let task =
            Task::Answer { input: Input::Stdin, dialect: Dialect::JUDGE, style: Style::Count };
        let geometry = Geometry::open(Leaper::KNIGHT);
        Self::Solve(Box::new(Problem { geometry, lists: WallLists::NONE, task }))
    }

    /// Does the job, with an `output` that writes to `stdout`. An error is a [`Status::Failure`]
    /// that is yet to be reported.
    pub fn run(self, stdout: &File, output: &mut Output) -> Result<Status> {
        match self {
            Self::Print(text) => output.text(&text).map(|()| Status::Success),
            Self::Solve(problem) => problem.solve(stdout, output),
        }
    }
}

impl Problem {
    /// Refuses an input that is `stdout`. Answers would be read as queries, and `>` has emptied the
    /// file already.
    fn check_that_no_input_is(&self, stdout: &File) -> Result<()> {
        let mut paths: Vec<_> = self.lists.paths.iter().map(AsRef::as_ref).collect();
        if let Task::Answer { input, .. } = &self.task {
            paths.extend(input.paths());
        }
        if let Some(path) = paths.into_iter().find(|path| source::is_output(path, stdout)) {
            bail!(
                "{}: this input is also the output; write the answers to another file",
                name_of(path)
            );
        }
        Ok(())
    }

    fn solve(self, stdout: &File, output: &mut Output) -> Result<Status> {
        self.check_that_no_input_is(stdout)?;
        let Self { mut geometry, lists, task } = self;
        lists.read_into(&mut geometry, output)?;
        if let Task::DrawDistances { area, .. } = task
            && let Some((corner, opposite)) = area.corners()
        {
            geometry.expect_targets(corner, opposite)?;
        }
        geometry.reserve()?;
        match task {
            Task::Answer { input, dialect, style } => {
                let printer = Printer::new(Answerer::new(geometry, style, dialect));
                let mut filter = Filter::new(dialect, printer);
                filter.run(input, output)?;
                if filter.has_had_typo() {
                    return Ok(Status::Failure);
                }
            }
            Task::DrawDistances { start, area, look } => {
                let mut map = Map::of_distances(geometry, start, area);
                map::draw(&mut map, look, Screen::of(stdout), output)?;
            }
            Task::DrawRoute { query, look } => {
                match Map::of_route(geometry, query.start, query.target, look.form) {
                    Ok(mut map) => map::draw(&mut map, look, Screen::of(stdout), output)?,
                    // How large a route is cannot be known before the walls are.
                    Err(too_large) => {
                        output.message(&too_large.to_string())?;
                        return Ok(Status::WrongUsage);
                    }
                }
            }
        }
        Ok(Status::Success)
    }
}
