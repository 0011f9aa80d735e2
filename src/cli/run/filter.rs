//! The loop: read, answer, flush.

use crate::cli::files::output::Output;
use crate::cli::files::source::{STDIN, Source};
use crate::cli::files::stream::{END_KEY, Medium, OutputFile, is_stdin_pipe};
use crate::cli::input::{
    Dialect, Event, Lines, Message, Origin, Progress, Query, Reader, Warning, escape, operands,
};
use crate::cli::lane::{FastLane, Sink};
use crate::cli::show::answer::Answerer;
use anyhow::{Context, Result, anyhow, bail};
use std::ffi::OsString;
use std::mem;

#[derive(Debug)]
pub enum Input {
    /// No operands.
    Stdin,
    Files(Vec<OsString>),
    /// What the coordinate operands say.
    Squares(Vec<Event>),
}

impl Input {
    pub fn reads_stdin(&self) -> bool {
        match self {
            Self::Stdin => true,
            Self::Files(paths) => reads_stdin(paths),
            Self::Squares(_) => false,
        }
    }
}

pub fn reads_stdin(paths: &[OsString]) -> bool {
    paths.iter().any(|path| path == STDIN || is_stdin_pipe(path))
}

/// What becomes of the queries.
pub trait Consumer {
    /// Returns any warning or error about `query`, which stands on `line`.
    fn take(&mut self, query: Query, line: u64, output: &mut Output) -> Result<Option<Event>>;

    /// Tells it that the next query is of another source.
    fn begin_source(&mut self) {}

    /// What the lane may use in its place, if anything.
    fn answerer(&mut self) -> Option<&mut Answerer>;
}

impl Consumer for Answerer {
    #[inline(always)]
    fn take(&mut self, query: Query, _: u64, output: &mut Output) -> Result<Option<Event>> {
        self.write(query, output).map(|()| None)
    }

    fn answerer(&mut self) -> Option<&mut Answerer> {
        Some(self)
    }
}

#[derive(Debug)]
pub struct Filter<C> {
    dialect: Dialect,
    consumer: C,
    has_had_typo: bool,
    has_copied_header: bool,
}

impl<C: Consumer> Filter<C> {
    pub fn new(dialect: Dialect, consumer: C) -> Self {
        Self { dialect, consumer, has_had_typo: false, has_copied_header: false }
    }

    /// Whether an error at a terminal was reported, and the run went on.
    pub fn has_had_typo(&self) -> bool {
        self.has_had_typo
    }

    pub fn run(
        &mut self,
        input: Input,
        file: Option<&OutputFile>,
        output: &mut Output,
    ) -> Result<()> {
        let (paths, prompts) = match input {
            Input::Stdin => (vec![STDIN.into()], true),
            Input::Files(paths) => (paths, false),
            Input::Squares(events) => {
                return self.emit(&events, "operand ", Origin::Arguments, output);
            }
        };
        let mut has_read_stdin = false;
        for path in &paths {
            // Opening a named pipe can block.
            output.flush()?;
            let name =
                if path == STDIN { "<stdin>".into() } else { escape(path.as_encoded_bytes()) };
            let source = Source::open(path, file)
                .map_err(|error| anyhow!("{name}: {error}{}", operands::hint(path, &paths)))?;
            let is_terminal = source.medium == Medium::Terminal;
            // A second reading would start wherever the first happened to stop.
            if path == STDIN && mem::replace(&mut has_read_stdin, true) && !is_terminal {
                continue;
            }
            if prompts && is_terminal {
                output.message(&self.prompt())?;
            }
            if source.is_output {
                output.message(&format!(
                    "{name}: warning: this input is also the output, so only what it held at the \
                     start is read"
                ))?;
            }
            self.consumer.begin_source();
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
        let origin =
            if source.medium == Medium::Terminal { Origin::Terminal } else { Origin::File };
        let (medium, mut text) = (source.medium, source.into_utf8());
        let (mut lines, mut reader) = (Lines::new(), Reader::new(origin, self.dialect));
        let (place, mut events) = (format!("{name}:"), Vec::new());
        loop {
            let Some(line) = lines.next() else {
                output.flush()?;
                lines.fill(&mut text).with_context(|| name.to_owned())?;
                continue;
            };
            events.clear();
            let progress = reader.read(&line, &mut events);
            self.emit(&events, &place, origin, output)?;
            if progress == Progress::Ended {
                break;
            }
            if let Some(lane) = &mut lane
                && let Some(answerer) = self.consumer.answerer()
            {
                let mut sink = Sink { dialect: self.dialect, answerer, output };
                let taken = lane.follow(&reader, &events, &lines, &mut sink)?;
                lines.skip(taken.bytes, taken.lines as u64);
            }
        }

        if medium == Medium::RegularFile {
            // Every query is answered by now, so a failed read loses nothing.
            let _ = lines.look_ahead(&mut text);
        }
        lines.close();
        events.clear();
        while events.is_empty()
            && let Some(line) = lines.next()
        {
            reader.skim(&line, &mut events);
        }
        self.emit(&events, &place, origin, output)
    }

    /// `place` is what a message puts before a line's number.
    #[inline(always)]
    fn emit(
        &mut self,
        events: &[Event],
        place: &str,
        origin: Origin,
        output: &mut Output,
    ) -> Result<()> {
        for event in events {
            match event {
                Event::Query { query, line } => {
                    if let Some(objection) = self.consumer.take(*query, *line, output)? {
                        self.report(&objection, place, origin, output)?;
                    }
                }
                Event::Header { copy, line } => {
                    output.bytes(copy)?;
                    if mem::replace(&mut self.has_copied_header, true) {
                        let text = Warning::SecondHeader.describe(&self.dialect);
                        self.report(
                            &Event::Warning(Message { line: *line, text }),
                            place,
                            origin,
                            output,
                        )?;
                    }
                }
                Event::Cells(copy) => output.bytes(copy)?,
                Event::Warning(_) | Event::Error(_) => self.report(event, place, origin, output)?,
            }
        }
        Ok(())
    }

    #[cold]
    fn report(
        &mut self,
        event: &Event,
        place: &str,
        origin: Origin,
        output: &mut Output,
    ) -> Result<()> {
        match event {
            Event::Warning(Message { line, text }) => {
                output.message(&format!("{place}{line}: warning: {text}"))
            }
            Event::Error(Message { line, text }) if origin == Origin::Terminal => {
                self.has_had_typo = true;
                output.message(&format!("{place}{line}: {text}"))
            }
            Event::Error(Message { line, text }) => bail!("{place}{line}: {text}"),
            _ => Ok(()),
        }
    }

    fn prompt(&self) -> String {
        let squares = if self.dialect.start.is_some() { "a square" } else { "two squares" };
        let columns = self.dialect.columns().join(" ");
        format!("type {squares} on each line, as {columns}; END or {END_KEY} stops")
    }
}
