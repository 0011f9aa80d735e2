//! Writes what `--append` does: a stream's queries with their answers, or a table's own bytes with
//! one more cell.

use super::answer::Answerer;
use crate::cli::files::output::Output;
use crate::cli::input::{Ending, Header, Item, Line, Refusal, Row, Separator, quote};
use anyhow::Result;

/// The heading of the answers.
const MOVES: &str = "moves";

/// Serves all the inputs, which make one output.
#[derive(Debug, Default)]
pub struct Appender {
    so_far: SoFar,
    last: Last,
}

#[derive(Debug, Default)]
enum SoFar {
    #[default]
    Nothing,
    Stream,
    /// With its header, and how that ended.
    Table(Header, Ending),
}

/// What became of the last line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Last {
    /// It was the first header.
    Header,
    #[default]
    Copied,
    LeftOut,
}

impl Appender {
    /// That of the table in hand, if the input is one.
    pub fn separator(&self) -> Option<Separator> {
        let SoFar::Table(header, _) = &self.so_far else { return None };
        Some(header.separator)
    }

    #[inline(always)]
    pub fn write(
        &mut self,
        item: Item,
        answerer: &mut Answerer,
        output: &mut Output,
    ) -> Result<()> {
        self.last = match (item, &mut self.so_far) {
            (Item::Query { line, .. }, SoFar::Table(..)) => {
                return Err(mixed(line, "this input has no header, but an earlier one had"));
            }
            (Item::Query { query, .. }, _) => {
                self.so_far = SoFar::Stream;
                answerer.write(query, output)?;
                Last::Copied
            }
            (Item::Header { header, ending }, _) => self.write_header(header, ending, output)?,
            (Item::Row(row), _) => self.write_row(row, answerer, output)?,
            (Item::Title(line), SoFar::Nothing) | (Item::Aside(line), _) => {
                self.copy(line, output)?
            }
            (Item::Rule(line), _) if self.last == Last::Header => self.copy(line, output)?,
            (Item::Title(_) | Item::Rule(_), _) => Last::LeftOut,
            (Item::LateLf, so_far) => {
                if let (Last::Header, SoFar::Table(_, ending)) = (self.last, so_far) {
                    *ending = Ending::CrLf;
                }
                output.text(if self.last == Last::LeftOut { "" } else { "\n" })?;
                self.last
            }
        };
        Ok(())
    }

    #[cold]
    fn write_header(
        &mut self,
        header: &Header,
        ending: Ending,
        output: &mut Output,
    ) -> Result<Last> {
        let differs = match &self.so_far {
            SoFar::Table(first, _) if header.repeats(first) => return Ok(Last::LeftOut),
            SoFar::Table(first, _) => {
                format!("differs from the first header, {}", quote(&first.text))
            }
            SoFar::Stream => "is a header, but an earlier input had none".to_owned(),
            SoFar::Nothing => {
                let ending = if ending == Ending::Last { Ending::Lf } else { ending };
                self.so_far = SoFar::Table(header.clone(), ending);
                let name = free_name(header);
                let parts =
                    [&header.text, header.separator.bytes(), name.as_bytes(), ending.bytes()];
                return output.bytes(&parts.concat()).map(|()| Last::Header);
            }
        };
        Err(mixed(header.line, &format!("{} {differs}", quote(&header.text))))
    }

    #[inline(always)]
    fn write_row(&self, row: Row, answerer: &mut Answerer, output: &mut Output) -> Result<Last> {
        let separator = self.separator();
        output.bytes(row.text)?;
        for _ in 0..=row.missing {
            output.bytes(separator.map_or(b"", Separator::bytes))?;
        }
        match row.query {
            Some(query) => answerer.write_count(query, output)?,
            // Between spaces, an empty cell shows only in quotes.
            None if separator == Some(Separator::Spaces) => output.text("\"\"")?,
            None => {}
        }
        self.end_line(row.ending, output)
    }

    fn copy(&self, line: Line, output: &mut Output) -> Result<Last> {
        // After the last line end there is no line.
        if line.text.is_empty() && line.ending == Ending::Last {
            return Ok(self.last);
        }
        output.bytes(line.text)?;
        self.end_line(line.ending, output)
    }

    /// A last line with no end gets the header's, since another input may follow.
    #[inline(always)]
    fn end_line(&self, ending: Ending, output: &mut Output) -> Result<Last> {
        let ending = match (ending, &self.so_far) {
            (Ending::Last, SoFar::Table(_, ending)) => *ending,
            _ => ending,
        };
        output.bytes(ending.bytes()).map(|()| Last::Copied)
    }
}

/// `moves`, or else the first of `moves2`, `moves3` and so on that `header` lacks in every case.
fn free_name(header: &Header) -> String {
    let taken: std::collections::BTreeSet<_> =
        header.names().map(<[u8]>::to_ascii_lowercase).collect();
    let (mut name, mut number) = (MOVES.to_owned(), 1);
    while taken.contains(name.as_bytes()) {
        number += 1;
        name = format!("{MOVES}{number}");
    }
    name
}

#[cold]
fn mixed(line: u64, complaint: &str) -> anyhow::Error {
    let message = format!("{complaint}; --append makes one table, so run it on each input apart");
    Refusal { line, message }.into()
}
