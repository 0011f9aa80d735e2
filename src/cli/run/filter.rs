//! The loop: read, answer, flush.

use super::consumer::Consumer;
use crate::cli::files::output::{Output, WriteError};
use crate::cli::files::source::{STDIN, Source};
use crate::cli::files::stream::{END_KEY, Medium, is_stdin_pipe};
use crate::cli::input::{Dialect, Item, Progress, Query, Reader, Refusal, escape, operands};
use crate::cli::lane::{FastLane, Sink};
use anyhow::{Error, Result, anyhow, bail};
use std::ffi::{OsStr, OsString};
use std::mem;

#[derive(Debug)]
pub enum Input {
    /// Standard input, since there are no operands.
    Stdin,
    Files(Vec<OsString>),
    /// What the coordinate operands say.
    Squares(Vec<Query>),
}

impl Input {
    /// The files that are read for this input, if any.
    pub fn paths(&self) -> Vec<&OsStr> {
        match self {
            Self::Stdin => vec![STDIN.as_ref()],
            Self::Files(paths) => paths.iter().map(AsRef::as_ref).collect(),
            Self::Squares(_) => Vec::new(),
        }
    }
}

pub fn reads_stdin(paths: &[impl AsRef<OsStr>]) -> bool {
    paths.iter().map(AsRef::as_ref).any(|path| path == STDIN || is_stdin_pipe(path))
}

/// What messages call an input.
pub fn name_of(path: &OsStr) -> String {
    match path.as_encoded_bytes() {
        _ if path == STDIN => "<stdin>".into(),
        b"" => "''".into(),
        bytes => escape(bytes),
    }
}

#[derive(Debug)]
pub struct Filter<C> {
    dialect: Dialect,
    consumer: C,
    has_had_typo: bool,
}

impl<C: Consumer> Filter<C> {
    pub fn new(dialect: Dialect, consumer: C) -> Self {
        Self { dialect, consumer, has_had_typo: false }
    }

    /// Whether an error at a terminal was reported, and the run went on.
    pub fn has_had_typo(&self) -> bool {
        self.has_had_typo
    }

    pub fn run(&mut self, input: Input, output: &mut Output) -> Result<()> {
        let (paths, prompts) = match input {
            Input::Stdin => (vec![STDIN.into()], true),
            Input::Files(paths) => (paths, false),
            Input::Squares(queries) => {
                let mut items = queries.into_iter().map(|query| Item::Query { query, line: 0 });
                return items.try_for_each(|item| self.consumer.take(item, output));
            }
        };
        let mut has_read_stdin = false;
        for path in &paths {
            // Opening a named pipe can block.
            output.flush()?;
            let name = name_of(path);
            let source = Source::open(path).map_err(|error| {
                anyhow!("{name}: {error}{}", operands::hint(path, &paths, &self.dialect))
            })?;
            let is_terminal = source.medium == Medium::Terminal;
            // A second reading would start wherever the first happened to stop.
            if path == STDIN && mem::replace(&mut has_read_stdin, true) && !is_terminal {
                continue;
            }
            if prompts && is_terminal {
                output.message(&self.prompt())?;
            }
            self.read(source, &name, Some(&mut FastLane::default()), output)?;
        }
        Ok(())
    }

    /// Answers `source` up to its `END`. With no `lane`, the careful reader takes every line.
    pub fn read(
        &mut self,
        source: Source,
        name: &str,
        mut lane: Option<&mut FastLane>,
        output: &mut Output,
    ) -> Result<()> {
        let (medium, is_typed) = (source.medium, source.medium == Medium::Terminal);
        let text = source.into_utf8().map_err(|error| anyhow!("{name}: {error}"))?;
        let mut reader = Reader::new(text, self.dialect, is_typed);
        let has_more_text = loop {
            match self.read_to_end(&mut reader, lane.as_deref_mut(), output) {
                Ok(has_more_text) => break has_more_text,
                Err(error) => self.report(error, name, is_typed, output)?,
            }
        };
        reader.finish().or_else(|error| self.report(error, name, is_typed, output))?;

        let more_text = match has_more_text {
            true => Some(reader.line_number()),
            false => reader.find_more_text(medium == Medium::RegularFile),
        };
        more_text.map_or(Ok(()), |line| {
            output.message(&format!("{name}:{line}: warning: text after END is ignored"))
        })
    }

    /// Answers lines up to the end. Returns whether the line of `END` has more text.
    fn read_to_end(
        &mut self,
        reader: &mut Reader,
        mut lane: Option<&mut FastLane>,
        output: &mut Output,
    ) -> Result<bool> {
        loop {
            let progress = reader.read(
                #[inline(always)]
                |item| self.consumer.take(item, output),
            )?;
            match progress {
                Progress::Starved => {
                    output.flush()?;
                    reader.fill()?;
                }
                Progress::More => {
                    if let Some(lane) = &mut lane
                        && lane.is_due()
                        && let Some(purpose) = self.consumer.purpose()
                    {
                        lane.follow(reader, &mut Sink { dialect: self.dialect, purpose, output })?;
                    }
                }
                Progress::Ended { has_more_text } => return Ok(has_more_text),
            }
        }
    }

    /// Names the input in `error`, and returns it unless the input `is_typed` and can go on.
    #[cold]
    fn report(
        &mut self,
        error: Error,
        name: &str,
        is_typed: bool,
        output: &mut Output,
    ) -> Result<()> {
        match error.downcast_ref::<Refusal>() {
            Some(refusal) if is_typed => {
                self.has_had_typo = true;
                output.message(&format!("{name}:{refusal}"))
            }
            Some(refusal) => bail!("{name}:{refusal}"),
            None if error.is::<WriteError>() => Err(error),
            None => bail!("{name}: {error}"),
        }
    }

    fn prompt(&self) -> String {
        let squares = if self.dialect.start.is_some() { "a square" } else { "two squares" };
        let columns = self.dialect.columns().join(" ");
        format!("type {squares} on each line, as {columns}; END or {END_KEY} stops")
    }
}
