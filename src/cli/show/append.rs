//! Writes what `--append` does: a stream's queries with their answers, or a table's own bytes with
//! one more [column](super::column).

use super::answer::Answerer;
use super::column::Column;
use crate::cli::files::output::Output;
use crate::cli::input::{Ending, Header, Item, Line, Refusal, Row, Separator, quote};
use anyhow::Result;

/// Writes for all the inputs, which make one output.
#[derive(Debug, Default)]
pub struct Appender {
    so_far: SoFar,
    last: Last,
}

/// What the output has become.
#[derive(Debug, Default)]
enum SoFar {
    #[default]
    Nothing,
    Stream,
    Table(Table),
}

#[derive(Debug)]
struct Table {
    /// The first header, and how its line ended.
    header: Header,
    ending: Ending,
    column: Column,
    /// Whether rows start with a name. `None` until a row with a query has shown it.
    has_row_names: Option<bool>,
}

/// What became of the last line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Last {
    /// The line was the first header.
    Header,
    #[default]
    Copied,
    LeftOut,
}

/// How the answers join the lines of the input.
#[derive(Clone, Copy, Debug)]
pub enum Joint {
    /// Each query is written anew, as for a stream.
    Rewritten,
    /// At the end of each row, after this separator.
    AtTheEnd(Separator),
    InsideAFrame,
}

impl Appender {
    pub fn joint(&self) -> Joint {
        match &self.so_far {
            SoFar::Table(table) if table.header.is_framed() => Joint::InsideAFrame,
            SoFar::Table(table) => Joint::AtTheEnd(table.header.separator),
            SoFar::Nothing | SoFar::Stream => Joint::Rewritten,
        }
    }

    #[inline(always)]
    pub fn write(
        &mut self,
        item: Item,
        answerer: &mut Answerer,
        output: &mut Output,
    ) -> Result<()> {
        self.last = match (item, &mut self.so_far) {
            (Item::Query { line, .. }, SoFar::Table(_)) => {
                return Err(mixed(line, "this input has no header, but an earlier one had"));
            }
            (Item::Query { query, .. }, _) => {
                self.so_far = SoFar::Stream;
                answerer.write(query, output)?;
                Last::Copied
            }
            (Item::Header { header, ending }, _) => self.write_header(header, ending, output)?,
            (Item::Row(row), SoFar::Table(table)) => {
                table.check_row_name(&row)?;
                table.column.write_row(&row, answerer, output)?;
                self.end_line(row.ending, output)?
            }
            (Item::Rule(line), SoFar::Table(table)) if self.last == Last::Header => {
                table.column.write_rule(line.text, output)?;
                self.end_line(line.ending, output)?
            }
            (Item::Title(line), SoFar::Nothing) | (Item::Aside(line), _) => {
                self.copy(line, output)?
            }
            // These belong to a header that was left out.
            (Item::Title(_) | Item::Rule(_) | Item::Row(_), _) => Last::LeftOut,
            (Item::LateLf, so_far) => {
                if let (Last::Header, SoFar::Table(table)) = (self.last, so_far) {
                    table.ending = Ending::CrLf;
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
            SoFar::Table(first) if header.repeats(&first.header) => return Ok(Last::LeftOut),
            SoFar::Table(first) => {
                format!("differs from the first header, {}", quote(&first.header.text))
            }
            SoFar::Stream => "is a header, but an earlier input had none".to_owned(),
            SoFar::Nothing => {
                let ending = if ending == Ending::Last { Ending::Lf } else { ending };
                let column = Column::after(header);
                column.write_header(header, output)?;
                let header = header.clone();
                self.so_far = SoFar::Table(Table { header, ending, column, has_row_names: None });
                return output.bytes(ending.bytes()).map(|()| Last::Header);
            }
        };
        Err(mixed(header.line, &format!("{} {differs}", quote(&header.text))))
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
            (Ending::Last, SoFar::Table(table)) => table.ending,
            _ => ending,
        };
        output.bytes(ending.bytes()).map(|()| Last::Copied)
    }
}

impl Table {
    /// Refuses a `row` that differs from the others in having a name. Rows with one and rows
    /// without would differ in width.
    #[inline(always)]
    fn check_row_name(&mut self, row: &Row) -> Result<()> {
        if row.query.is_some() && *self.has_row_names.get_or_insert(row.has_name) != row.has_name {
            let differs = "differs from an earlier input in having a row name or none";
            return Err(mixed(row.line, &format!("{} {differs}", quote(row.text))));
        }
        Ok(())
    }
}

#[cold]
fn mixed(line: u64, complaint: &str) -> anyhow::Error {
    let message = format!("{complaint}; the inputs cannot make one table, so run on each apart");
    Refusal { line, message }.into()
}
