//! Writes what `--append` does: a stream's queries with their answers, or a table's own bytes with
//! one more [column](super::column).

use super::answer::Answerer;
use super::column::Column;
use crate::cli::files::output::Output;
use crate::cli::input::{
    BYTE_ORDER_MARK, Ending, Header, Item, Line, Refusal, Row, Separator, quote, starts_comment,
    trim_end,
};
use anyhow::Result;
use bstr::ByteSlice;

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
    /// The first header.
    header: Header,
    /// How the last header that was written ended.
    ending: Ending,
    column: Column,
    /// Whether rows start with a name. `None` until a row with a query has shown it.
    has_row_names: Option<bool>,
    /// Whether bars separate, and a blank line or a comment has come since the last row. Either
    /// ends a table in Markdown, where `# Next` is a heading. So the next needs its own header.
    has_ended: bool,
}

/// What became of the last line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Last {
    /// The line was a header, and was written.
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
}

impl Appender {
    /// `None` if the next row must come through the appender: its answer goes inside a frame, or it
    /// takes up a table that had ended.
    pub fn joint(&self) -> Option<Joint> {
        match &self.so_far {
            SoFar::Table(table) if table.header.is_framed() || table.has_ended => None,
            SoFar::Table(table) => Some(Joint::AtTheEnd(table.header.separator)),
            SoFar::Nothing | SoFar::Stream => Some(Joint::Rewritten),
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
                table.has_ended = false;
                table.column.write_row(&row, answerer, output)?;
                self.end_line(row.ending, output)?
            }
            (Item::Rule(line), SoFar::Table(table)) if self.last == Last::Header => {
                table.column.write_rule(line.text, output)?;
                self.end_line(line.ending, output)?
            }
            // After the last line end there is no line.
            (Item::Aside(Line { text: [], ending: Ending::Last, .. }), _) => self.last,
            (Item::Aside(line), SoFar::Table(table)) => {
                table.has_ended |= table.header.separator.is_bar()
                    && (trim_end(line.text).is_empty() || starts_comment(line.text));
                self.copy(line, output)?
            }
            (Item::Title(line), SoFar::Nothing) => self.copy(line, output)?,
            // These belong to a header that was left out.
            (Item::Title(_) | Item::Rule(_) | Item::Row(_) | Item::Aside(_), _) => Last::LeftOut,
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
        let differs = match &mut self.so_far {
            SoFar::Table(table) if header.repeats(&table.header) => {
                if !table.has_ended {
                    return Ok(Last::LeftOut);
                }
                let text = header.text.trim_start_with(|first| first == BYTE_ORDER_MARK);
                return table.start(text, ending, output);
            }
            SoFar::Table(first) => {
                format!("differs from the first header, {}", quote(&first.header.text))
            }
            SoFar::Stream => "is a header, but an earlier input had none".to_owned(),
            SoFar::Nothing => {
                let mut table = Table::new(header);
                let last = table.start(&header.text, ending, output);
                self.so_far = SoFar::Table(table);
                return last;
            }
        };
        Err(mixed(header.line, &format!("{} {differs}", quote(&header.text))))
    }

    fn copy(&self, line: Line, output: &mut Output) -> Result<Last> {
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
    fn new(header: &Header) -> Self {
        let (header, column) = (header.clone(), Column::after(header));
        Self { header, ending: Ending::Lf, column, has_row_names: None, has_ended: false }
    }

    /// Writes the text of a `header`, whose line has that `ending`.
    fn start(&mut self, header: &[u8], ending: Ending, output: &mut Output) -> Result<Last> {
        self.has_ended = false;
        if ending != Ending::Last {
            self.ending = ending;
        }
        self.column.write_header(header, output)?;
        output.bytes(self.ending.bytes()).map(|()| Last::Header)
    }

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
