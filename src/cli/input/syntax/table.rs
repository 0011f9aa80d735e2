//! Reads the lines under a header: rows, which may span lines, and what stands between them.

use super::body::Body;
use super::free::FreeParser;
use super::header::Header;
use super::parsed::Parsed;
use super::record::{Growth, OpenRecord};
use super::row::NoRow;
use super::{comment, repeat};
use crate::cli::input::query::{Dialect, Layout};
use crate::cli::input::refusal::{Cause, Refusal};
use crate::cli::input::text::{Ending, Line, fold, without_mark};

#[derive(Debug)]
pub struct Table {
    body: Body,
    is_copied: bool,
    open_row: Option<OpenRecord>,
    /// Knows a blank line and `END`, which are the same in a table.
    free: FreeParser,
}

impl Table {
    pub fn new(header: Header, dialect: Dialect) -> Self {
        Self {
            body: Body::new(header),
            is_copied: dialect.copies_tables,
            open_row: None,
            free: FreeParser::new(dialect),
        }
    }

    /// Whether the last line began or continued a row that a later line must finish.
    pub fn is_mid_row(&self) -> bool {
        self.open_row.is_some()
    }

    pub fn layout(&self) -> Layout {
        self.body.layout()
    }

    /// Reads `line` as a row if it can be one, and otherwise as a blank, a comment, `END` or the
    /// header again.
    pub fn parse(&mut self, line: &Line, parsed: &mut Parsed) {
        parsed.reset(line.number);
        if let Some(row) = self.open_row.take() {
            return self.continue_row(row, line, parsed);
        } else if line.is_long {
            return parsed.refuse(Refusal::new(line.text, Cause::LongLine));
        }
        let refusal = match self.body.parse_row(line.text, parsed) {
            Ok(()) if self.is_copied => return self.body.copy(line.text, parsed),
            Ok(()) => return,
            Err(_) if repeat::is_whole(line.text, &self.body.header) => {
                return self.body.join(parsed);
            }
            Err(_)
                if line.ending != Ending::Last
                    && repeat::is_start(line.text, &self.body.header) =>
            {
                let line = Line { text: without_mark(line.text), ..*line };
                self.open_row = OpenRecord::start(&line, self.body.header.separator);
                return parsed.reset(line.number);
            }
            Err(NoRow::Refused(refusal)) => refusal,
            Err(NoRow::Unfinished) => {
                if line.ending != Ending::Last {
                    self.open_row = OpenRecord::start(line, self.body.header.separator);
                }
                if self.is_mid_row() {
                    return parsed.reset(line.number);
                }
                Refusal::new(line.text, Cause::OpenQuote)
            }
        };
        self.parse_other_line(line, refusal, parsed);
    }

    fn continue_row(&mut self, mut row: OpenRecord, line: &Line, parsed: &mut Parsed) {
        let growth = row.push(line);
        if growth == Growth::Open && line.ending != Ending::Last {
            self.open_row = Some(row);
            return;
        }
        let record = row.joined();
        parsed.reset(record.number);
        let refusal = match growth {
            Growth::TooLong => Refusal::new(record.text, Cause::LongQuote),
            Growth::Open | Growth::Complete => match self.body.parse_row(record.text, parsed) {
                Ok(()) => {
                    if self.is_copied {
                        self.body.copy(&row.verbatim(), parsed);
                    }
                    return self.body.check_for_swallowed_rows(record.text, parsed);
                }
                Err(_) if repeat::is_whole(record.text, &self.body.header) => {
                    return self.body.join(parsed);
                }
                Err(NoRow::Refused(refusal)) => refusal,
                Err(NoRow::Unfinished) => Refusal::new(record.text, Cause::OpenQuote),
            },
        };
        self.body.refuse(record.text, refusal, parsed);
    }

    /// Reads a line that is no row. Only a whole line can be a comment: a cell may hold a `#`.
    fn parse_other_line(&mut self, line: &Line, refusal: Refusal, parsed: &mut Parsed) {
        self.free.parse(line, parsed);
        let scratch = &mut Vec::new();
        let text = fold(line.text, scratch);
        let has_stray_hash = comment::start(text).is_some() && comment::whole_line(text).is_none();
        if has_stray_hash || !(parsed.is_blank() || parsed.is_end_alone()) {
            self.body.refuse(line.text, refusal, parsed);
        }
    }
}
