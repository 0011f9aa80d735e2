//! Runs of regular lines, quickly, so that the careful reader can be plain.
//!
//! The lane is an accelerator. When the careful reader has accepted a line, the lane learns a
//! template from it, and answers the *regular* lines after it: those that fit. It reports nothing:
//! a line that it declines goes to the careful reader. After that line it tries the same template
//! again, and if that fails it learns a new one.
//!
//! | step | where |
//! |---|---|
//! | What a regular line is | [`template`], made by [`learn`](mod@learn) |
//! | Finding its numbers | [`matcher`], with a [`cursor`] over a [`window`], or at once in an [`unquoted`] row |
//! | Converting them | an [`engine`], [`scalar`] or [`vector`], picked by [`engines`] |
//! | Using them | [`sink`], which blocks walls or writes [`answers`] in [`digits`] |
//! | Copying a table for `--append` | [`rows`] |
//! | Spacing out vain tries | [`backoff`] |
//!
//! It knows no rule of the grammar. The reader's [shape](crate::cli::input::Shape) of a line says
//! where its numbers are, and which other lines it would read in the same way. The lane checks
//! only the few conditions listed there.
//!
//! # Measure every change
//!
//! Its speed leans on the optimiser: a rewrite that looks harmless can cost a quarter of it, and no
//! test will tell. Run `cargo bench -- judge forms` before and after.

mod answers;
mod backoff;
mod cursor;
mod digits;
mod engine;
mod engines;
mod learn;
mod matcher;
mod rows;
mod scalar;
mod sink;
mod template;
#[cfg(test)]
mod tests;
mod unquoted;
mod vector;
mod window;

pub use sink::{Purpose, Sink};

use crate::cli::input::Reader;
use anyhow::Result;
use backoff::Backoff;
use engine::Taken;
use engines::Engines;
use learn::learn;
use std::mem;
use template::Template;

/// Less input than this is not worth a try, nor the engines' start-up.
const LEAST_BYTES: usize = 64;

/// How many lines pay for a try.
const PAYING_RUN: usize = 5;

/// The lane for one source.
#[derive(Default)]
pub struct FastLane {
    template: Option<Template>,
    engines: Option<Engines>,
    backoff: Backoff,
    /// Under `--append`, the answers that wait to be merged with their rows.
    answers: Vec<u8>,
    #[cfg(test)]
    lines_taken: usize,
}

impl FastLane {
    /// Spends a turn after a line, and tells whether to [`follow`](Self::follow) that one.
    #[inline(always)]
    pub fn is_due(&mut self) -> bool {
        self.backoff.is_due()
    }

    /// `reader` has just accepted a line. Answers what it can of the lines after it, and moves
    /// `reader` past those.
    #[inline(never)]
    pub fn follow(&mut self, reader: &mut Reader, sink: &mut Sink) -> Result<()> {
        let input = reader.whole_lines();
        if input.len() < LEAST_BYTES || !reader.is_idle() {
            return Ok(());
        }
        let mut taken = self.take(input, sink)?;
        if taken.lines == 0
            && let Some(shape) = reader.shape()
            // Any other row would have to be padded or cut.
            && (shape.is_whole_row || !matches!(sink.purpose, Purpose::Append(..)))
            && let Some(template) = learn(&shape)
        {
            self.template = Some(template);
            taken = self.take(input, sink)?;
        }
        self.backoff.record(taken.lines >= PAYING_RUN);
        #[cfg(test)]
        (self.lines_taken += taken.lines);
        reader.skip(taken.bytes, taken.lines as u64);
        Ok(())
    }

    fn take(&mut self, input: &[u8], sink: &mut Sink) -> Result<Taken> {
        let Some(template) = &self.template else { return Ok(Taken::default()) };
        let engines = self.engines.get_or_insert_with(Engines::detect);
        let Purpose::Append(_, separator) = sink.purpose else {
            return engines.take_all(input, template, sink);
        };
        self.answers.clear();
        mem::swap(&mut self.answers, sink.output.buffer());
        let taken = engines.take_all(input, template, sink);
        // Earlier output must come back whatever has happened.
        mem::swap(&mut self.answers, sink.output.buffer());
        let taken = rows::up_to_the_last(input, taken?);
        // A row has a shape only if its separator is one byte.
        rows::merge(
            &input[..taken.bytes],
            separator.bytes()[0],
            &self.answers,
            sink.output.buffer(),
        );
        Ok(taken)
    }
}
