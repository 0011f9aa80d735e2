//! What becomes of the items that the reader hands on.

use crate::cli::files::output::Output;
use crate::cli::input::Item;
use crate::cli::lane::Purpose;
use crate::cli::show::answer::{Answerer, Style};
use crate::cli::show::append::{Appender, Joint};
use anyhow::Result;

pub trait Consumer {
    /// Uses the item, or refuses it with a [`Refusal`](crate::cli::input::Refusal).
    fn take(&mut self, item: Item, output: &mut Output) -> Result<()>;

    /// What the lane is to do with the lines that it takes in this consumer's place. `None` if it
    /// may take none.
    fn purpose(&mut self) -> Option<Purpose<'_>>;
}

/// Prints an answer for each query.
#[derive(Debug)]
pub struct Printer {
    answerer: Answerer,
    /// What writes the output under `--append`.
    appender: Option<Appender>,
}

impl Printer {
    pub fn new(answerer: Answerer) -> Self {
        Self { appender: (answerer.style() == Style::Appended).then(Appender::default), answerer }
    }
}

impl Consumer for Printer {
    #[inline(always)]
    fn take(&mut self, item: Item, output: &mut Output) -> Result<()> {
        match (&mut self.appender, item.query()) {
            (Some(appender), _) => appender.write(item, &mut self.answerer, output),
            (None, Some((query, _))) => self.answerer.write(query, output),
            (None, None) => Ok(()),
        }
    }

    fn purpose(&mut self) -> Option<Purpose<'_>> {
        Some(match self.appender.as_ref().map_or(Some(Joint::Rewritten), Appender::joint)? {
            Joint::Rewritten => Purpose::Answer(&mut self.answerer),
            Joint::AtTheEnd(separator) => Purpose::Append(&mut self.answerer, separator),
        })
    }
}
