//! A table's header: cells that include `x` and `y`.

use super::copy;
use super::record::{Cell, Cells, Quoting, Separator};
use crate::cli::input::query::Dialect;
use crate::cli::input::refusal::{Cause, Refusal};
use crate::cli::input::text::bytes::trim;
use crate::cli::input::text::{fold, indent, without_mark};

/// The name of the column that `--append` adds.
const MOVES: &[u8] = b"moves";

#[derive(Clone, Debug)]
pub struct Header {
    /// As it was written, without any comment.
    pub text: Vec<u8>,
    pub separator: Separator,
    /// How many cells it has.
    pub width: usize,
    /// The position of each coordinate's cell, in the query's order.
    pub columns: Vec<usize>,
    /// Whether a cell with no name stands left of a coordinate's.
    pub has_nameless_column: bool,
    /// Whether a column already has the name of the one that `--append` adds.
    pub has_moves: bool,
    /// Where on a screen the first name starts, and the quote that it starts with.
    pub indent: usize,
    pub first_quote: Option<u8>,
    /// Whether the line could as well be a title. A sentence can hold the words x and y.
    pub may_be_title: bool,
}

/// How much a cell may have around a coordinate's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Naming {
    /// Spaces and the quotes of RFC 4180, so that a column called `'x'` can stand beside `x`.
    Strict,
    /// Whatever a number may have.
    Loose,
}

impl Header {
    /// `None` unless `text`, split at `separator`, names every coordinate.
    pub fn new(
        text: &[u8],
        separator: Separator,
        naming: Naming,
        dialect: &Dialect,
    ) -> Result<Option<Self>, Refusal> {
        let text = without_mark(text);
        let (mut record_scratch, mut cell_scratch) = (Vec::new(), Vec::new());
        let mut cells = Cells::new(text, separator, &mut record_scratch).peekable();
        let first_quote = cells.peek().and_then(Cell::quote);
        let mut positions = vec![None; dialect.size()];
        let (mut width, mut has_repeat, mut has_moves) = (0, false, false);
        let (mut has_nameless_column, mut passed_nameless) = (false, false);
        for cell in cells {
            if matches!(cell.quoting, Quoting::Open | Quoting::Stray) {
                return Ok(None);
            }
            let name = match (naming, cell.quoting) {
                (Naming::Strict, Quoting::Bare) => trim(fold(cell.text, &mut cell_scratch)),
                _ => cell.content(&mut cell_scratch),
            };
            let is_named = |wanted: &&str| name.eq_ignore_ascii_case(wanted.as_bytes());
            if let Some(coordinate) = dialect.columns().iter().position(is_named) {
                has_repeat |= positions[coordinate].replace(width).is_some();
                has_nameless_column |= passed_nameless;
            }
            has_moves |= name.eq_ignore_ascii_case(MOVES);
            passed_nameless |= name.is_empty();
            width += 1;
        }
        let Some(columns) = positions.into_iter().collect() else { return Ok(None) };
        if has_repeat {
            return Err(Refusal::new(text, Cause::RepeatedColumn));
        }
        let may_be_title = separator == Separator::Spaces || naming == Naming::Loose;
        let indent = indent(text);
        Ok(Some(Self {
            text: text.to_vec(),
            separator,
            width,
            columns,
            has_nameless_column,
            has_moves,
            indent,
            first_quote,
            may_be_title,
        }))
    }

    /// A quick test of `folded` text: every header has an x.
    pub fn may_be_in(folded: &[u8]) -> bool {
        folded.iter().any(|byte| byte.eq_ignore_ascii_case(&b'x'))
    }

    /// The line that `--append` prints for it.
    pub fn copy(&self) -> Vec<u8> {
        [&copy::cells(&self.text, self.separator, self.width)[..], MOVES, b"\n"].concat()
    }

    /// Whether it is just `x y`, so that its rows mean the same without it.
    pub fn is_redundant(&self) -> bool {
        self.columns.iter().copied().eq(0..self.width)
    }
}
