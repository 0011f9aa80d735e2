//! Watches for a header whose names hold line breaks.

use super::readings;
use crate::cli::input::query::Dialect;
use crate::cli::input::syntax::{Growth, Header, OpenRecord, Separator};
use crate::cli::input::text::{Ending, Line, without_mark};

#[derive(Debug, Default)]
pub struct Spanning {
    /// One at most for each separator.
    records: Vec<OpenRecord>,
}

impl Spanning {
    pub fn is_open(&self) -> bool {
        !self.records.is_empty()
    }

    /// Takes `line` for the start of such a header, if it leaves a quote open.
    pub fn open(&mut self, line: &Line) {
        let line = Line { text: without_mark(line.text), ..*line };
        for separator in Separator::ALL {
            if self.records.iter().all(|record| record.separator() != separator) {
                self.records.extend(OpenRecord::start(&line, separator));
            }
        }
    }

    /// Adds `line` to what is open. Returns any header that it completes, and its first line.
    pub fn close(&mut self, line: &Line, dialect: &Dialect) -> Option<(u64, Header)> {
        let mut found = None;
        self.records.retain_mut(|record| {
            let growth = record.push(line);
            if growth == Growth::Complete && found.is_none() {
                let header = readings::from_record(&record.joined(), record.separator(), dialect);
                found = header.map(|header| {
                    (record.joined().number, Header { text: record.verbatim(), ..header })
                });
            }
            growth == Growth::Open && line.ending != Ending::Last
        });
        found
    }
}
