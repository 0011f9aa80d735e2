//! Recognises a table's header, and reads the named cells of its rows.

use super::bytes::{is_space, span, trim};
use super::fold::fold;
use super::refusal::{Cause, Refusal};
use super::split::comment_start;
use super::{Dialect, Flow, Token, number};

/// Stands for any run of spaces.
const SPACES: u8 = b' ';

pub struct Table {
    separator: u8,
    width: usize,
    /// The position of each coordinate's cell, in the query's order.
    columns: Vec<usize>,
    row_scratch: Vec<u8>,
    cell_scratch: Vec<u8>,
}

impl Table {
    /// The table that `line` heads, if it is a header.
    pub fn from_header(line: &[u8], dialect: &Dialect) -> Result<Option<Self>, Refusal> {
        let (mut line_scratch, mut row_scratch, mut cell_scratch) = Default::default();
        let folded = fold(line, &mut line_scratch);
        if !folded.iter().any(|byte| byte.eq_ignore_ascii_case(&b'x')) {
            return Ok(None);
        }
        let whole = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        let comment = comment_start(folded).map(|at| folded.split_at(at));

        'separators: for separator in [b',', b';', b'\t', SPACES] {
            let line = match comment {
                // Between tabs `#` can name a column, but never at the cost of a square before it.
                Some((before, [_, b'\t', ..]))
                    if separator == b'\t' && !before.iter().any(u8::is_ascii_digit) =>
                {
                    whole
                }
                Some((before, _)) => before,
                None => whole,
            };
            let mut positions = vec![None; dialect.columns().len()];
            let (mut width, mut has_repeat) = (0, false);
            for cell in Cells::new(line, separator, &mut row_scratch) {
                let Ok(cell) = cell else { continue 'separators };
                let name = trim(fold(cell, &mut cell_scratch));
                for (wanted, position) in dialect.columns().iter().zip(&mut positions) {
                    if name.eq_ignore_ascii_case(wanted.as_bytes()) {
                        has_repeat |= position.replace(width).is_some();
                    }
                }
                width += 1;
            }
            let Some(columns) = positions.into_iter().collect() else { continue };
            if has_repeat {
                return Err(Refusal::new(line, Cause::RepeatedColumn));
            }
            return Ok(Some(Self { separator, width, columns, row_scratch, cell_scratch }));
        }
        Ok(None)
    }

    pub fn split(&mut self, line: &[u8], tokens: &mut Vec<Token>) -> Result<Flow, Refusal> {
        let refuse = |cause| Refusal::new(line, cause);
        let mut named: [&[u8]; 4] = [&[]; 4];
        let (mut width, mut filled, mut last_filled) = (0, 0, (0, &[][..]));
        for cell in Cells::new(line, self.separator, &mut self.row_scratch) {
            let cell = cell.map_err(refuse)?;
            if let Some(coordinate) = self.columns.iter().position(|&column| column == width) {
                named[coordinate] = cell;
            }
            if !is_empty(cell, &mut self.cell_scratch) {
                (filled, last_filled) = (filled + 1, (width, cell));
            }
            width += 1;
        }
        if filled == 0 {
            return Ok(Flow::More);
        }
        if filled == 1
            && trim(fold(last_filled.1, &mut self.cell_scratch)).eq_ignore_ascii_case(b"END")
        {
            return Ok(Flow::End { ignored: None });
        }

        // Spare separators are harmless only if they cannot have pushed a number out of place.
        let may_have_shifted = self.columns.iter().all(|&column| column < last_filled.0);
        let mut outcome = if width > self.width && may_have_shifted {
            Err(refuse(Cause::TooManyCells))
        } else if width < self.width && self.separator == SPACES {
            Err(refuse(Cause::TooFewCells))
        } else {
            Ok(Flow::More)
        };
        for cell in &named[..self.columns.len()] {
            let cell = trim(fold(cell, &mut self.cell_scratch));
            match number::integer(cell) {
                Ok(value) => tokens.push(Token::Number(value)),
                Err(Cause::Grouping) => return Err(Refusal::new(cell, Cause::Grouping)),
                Err(_) if cell.is_empty() => outcome = outcome.and(Err(refuse(Cause::EmptyCell))),
                Err(cause) => outcome = outcome.and(Err(Refusal::new(cell, cause))),
            }
        }
        outcome
    }
}

fn is_empty(cell: &[u8], scratch: &mut Vec<u8>) -> bool {
    !cell.first().is_some_and(u8::is_ascii_graphic) && trim(fold(cell, scratch)).is_empty()
}

/// A row's cells, by CSV's rules and without their quotes.
struct Cells<'a> {
    rest: Option<&'a [u8]>,
    separator: u8,
}

impl<'a> Cells<'a> {
    fn new(line: &'a [u8], separator: u8, scratch: &'a mut Vec<u8>) -> Self {
        // Beside ASCII separators a full-width comma is part of a note, so it must not be folded.
        let row = match separator {
            SPACES => trim(fold(line, scratch)),
            _ if line.contains(&separator) => line,
            _ => fold(line, scratch),
        };
        Self { rest: Some(row), separator }
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = Result<&'a [u8], Cause>;

    fn next(&mut self) -> Option<Self::Item> {
        let separator = self.separator;
        let separates = |byte| {
            if separator == SPACES { is_space(byte) } else { byte == separator }
        };
        let is_padding = |byte| is_space(byte) && (separator == SPACES || byte != separator);
        let (_, text) = span(self.rest.take()?, is_padding);
        let Some(quoted) = quoted_length(text) else {
            return Some(Err(Cause::OpenQuote));
        };
        let (unquoted, rest) = span(&text[quoted..], |byte| !separates(byte));
        self.rest = rest.get(1..);
        Some(Ok(match quoted > 0 && trim(unquoted).is_empty() {
            true => &text[1..quoted - 1],
            false => &text[..quoted + unquoted.len()],
        }))
    }
}

/// How much of `text` is a quoted string, in which `""` is a quote. `None` if it is left open.
fn quoted_length(text: &[u8]) -> Option<usize> {
    let mut length = 0;
    while let [b'"', inside @ ..] = &text[length..] {
        length += 2 + inside.iter().position(|&byte| byte == b'"')?;
    }
    Some(length)
}
