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
//! | Finding its numbers | [`matcher`], with a [`cursor`] over a [`window`] |
//! | Converting them | an [`engine`], [`scalar`] or [`vector`], picked by [`engines`] |
//! | Answering | [`sink`], which writes [`digits`] |
//! | Spacing out vain tries | [`backoff`] |
//!
//! # What it knows of the grammar
//!
//! A template carries most of the grammar, but not the rules that turn on what a field holds. The
//! lane repeats those. **When one changes in the reader, change it here too.**
//!
//! | rule | where |
//! |---|---|
//! | `1,000` and `1.000` may be digit grouping | [`learn`](mod@learn), [`matcher`], and `convert` in [`vector`] |
//! | A note may be quoted, as in RFC 4180, and only by ASCII quotes | [`learn`](mod@learn), [`cursor`] |
//! | A row that starts with `#` gets a warning | [`template`] |
//! | A Unicode space splits a cell, where spaces separate | [`template`] |
//! | A tab may stand for a space, unless a table has another separator | [`learn`](mod@learn), [`cursor`] |
//! | Spaces may follow any gap; LF, CRLF and CR end a line; blank lines mean nothing | [`cursor`] |
//!
//! # Measure every change
//!
//! Its speed leans on the optimiser: a rewrite that looks harmless can cost a quarter of it, and no
//! test will tell. Run `cargo bench -- judge forms` before and after.

mod backoff;
mod cursor;
mod digits;
mod engine;
mod engines;
mod learn;
mod matcher;
mod scalar;
mod sink;
mod template;
#[cfg(test)]
mod tests;
mod vector;
mod window;

pub use sink::Sink;

use crate::cli::input::{Event, Lines, Reader};
use anyhow::Result;
use backoff::Backoff;
use engine::Taken;
use engines::Engines;
use learn::learn;
use template::Template;

/// Less input than this is not worth a try, nor the engines' start-up.
const LEAST_BYTES: usize = 64;

/// How many lines pay for a try.
const PAYING_RUN: usize = 5;

/// Serves one source.
#[derive(Default)]
pub struct FastLane {
    template: Option<Template>,
    engines: Option<Engines>,
    backoff: Backoff,
    #[cfg(test)]
    lines_taken: usize,
}

impl FastLane {
    /// `reader` has just made `events` of the last of `lines`. Answers what it can of the lines
    /// after it, and returns how much that is.
    #[inline]
    pub fn follow(
        &mut self,
        reader: &Reader,
        events: &[Event],
        lines: &Lines,
        sink: &mut Sink,
    ) -> Result<Taken> {
        if self.backoff.is_due() {
            self.try_to_follow(reader, events, lines, sink)
        } else {
            Ok(Taken::default())
        }
    }

    #[inline(never)]
    fn try_to_follow(
        &mut self,
        reader: &Reader,
        events: &[Event],
        lines: &Lines,
        sink: &mut Sink,
    ) -> Result<Taken> {
        let input = lines.whole_lines();
        if input.len() < LEAST_BYTES || !reader.is_between_queries() {
            return Ok(Taken::default());
        }
        let mut taken = self.take(input, sink)?;
        if taken.lines == 0
            && let [Event::Query { .. }] = events
            && let Some((number, sample)) = lines.last()
            && let Some(template) = reader.layout(number).and_then(|layout| learn(sample, &layout))
        {
            self.template = Some(template);
            taken = self.take(input, sink)?;
        }
        self.backoff.record(taken.lines >= PAYING_RUN);
        #[cfg(test)]
        (self.lines_taken += taken.lines);
        Ok(taken)
    }

    fn take(&mut self, input: &[u8], sink: &mut Sink) -> Result<Taken> {
        let Some(template) = &self.template else { return Ok(Taken::default()) };
        self.engines.get_or_insert_with(Engines::detect).take_all(input, template, sink)
    }
}
