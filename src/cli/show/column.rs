//! The column that `--append` adds to a table. Each line is written without its end.

use super::answer::Answerer;
use crate::cli::files::output::Output;
use crate::cli::input::{Header, Row, Separator, trim_end};
use anyhow::Result;
use std::collections::BTreeSet;

/// The heading of the answers.
const MOVES: &str = "moves";

#[derive(Debug)]
pub struct Column {
    /// The column's heading, with any quotes.
    heading: String,
    separator: Separator,
}

impl Column {
    pub fn after(header: &Header) -> Self {
        let name = free_name(header);
        let heading = if header.is_all_quoted() { format!("\"{name}\"") } else { name };
        Self { heading, separator: header.separator }
    }

    pub fn write_header(&self, header: &[u8], output: &mut Output) -> Result<()> {
        self.write(header, 0, output, |output| output.text(&self.heading))
    }

    #[inline(always)]
    pub fn write_row(&self, row: &Row, answerer: &mut Answerer, output: &mut Output) -> Result<()> {
        let answer = |output: &mut Output| match row.query {
            Some(query) => answerer.write_count(query, output),
            // Between spaces, an empty cell shows only in quotes.
            None if self.separator == Separator::Spaces => output.text("\"\""),
            None => Ok(()),
        };
        self.write(row.text, row.missing, output, answer)
    }

    /// A `rule` gains a cell of dashes, unless it has a `+`, which is no separator.
    pub fn write_rule(&self, rule: &[u8], output: &mut Output) -> Result<()> {
        let dashes = "-".repeat(self.heading.len());
        let (inside, blanks) = rule.split_at(trim_end(rule).len());
        output.bytes(&if rule.contains(&b'+') {
            rule.to_vec()
        } else if self.separator.is_bar() && inside.ends_with(b"|") {
            [inside, format!("-{dashes}-|").as_bytes(), blanks].concat()
        } else {
            [rule, self.separator.bytes(), dashes.as_bytes()].concat()
        })
    }

    /// Writes `text`, which lacks so many `missing` cells, with a `new_cell`.
    #[inline(always)]
    fn write(
        &self,
        text: &[u8],
        missing: usize,
        output: &mut Output,
        new_cell: impl FnOnce(&mut Output) -> Result<()>,
    ) -> Result<()> {
        // In a frame the new cell goes inside, as in `| x | y | moves |`.
        let is_framed = self.separator == Separator::FramedBar;
        let (before, after) = match is_framed && missing == 0 {
            true => text.split_at(trim_end(text).len()),
            false => (text, &[][..]),
        };
        output.bytes(before)?;
        for _ in 0..missing {
            output.bytes(self.separator.bytes())?;
        }
        output.bytes(if is_framed { b" " } else { self.separator.bytes() })?;
        new_cell(output)?;
        if is_framed {
            output.text(" |")?;
            output.bytes(after)?;
        }
        Ok(())
    }
}

/// `moves`, or else the first of `moves2`, `moves3` and so on that `header` lacks in every case.
fn free_name(header: &Header) -> String {
    let taken: BTreeSet<_> = header.names().map(<[u8]>::to_ascii_lowercase).collect();
    let (mut name, mut number) = (MOVES.to_owned(), 1);
    while taken.contains(name.as_bytes()) {
        number += 1;
        name = format!("{MOVES}{number}");
    }
    name
}
