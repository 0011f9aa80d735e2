//! Recognises a table's header: a line whose cells include `x` and `y`.

use super::comment;
use super::free::FreeParser;
use super::parsed::Parsed;
use super::record::{Cell, Cells, Quoting, Separator};
use crate::input::query::Dialect;
use crate::input::refusal::{Cause, Refusal};
use crate::input::text::bytes::trim;
use crate::input::text::{Line, fold, indent, without_mark};

#[derive(Clone, Debug)]
pub struct Header {
    pub separator: Separator,
    /// How many cells it has.
    pub width: usize,
    /// The position of each coordinate's cell, in the query's order.
    pub columns: Vec<usize>,
    /// Whether a cell with no name stands left of a coordinate's.
    pub has_gap: bool,
    /// Where on a screen the first name starts, and the quote that it starts with.
    pub indent: usize,
    pub first_quote: Option<u8>,
    /// Whether the line could as well be a title. A sentence can hold the words x and y.
    pub may_be_title: bool,
}

/// How much a cell may have around a coordinate's name.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Naming {
    /// Spaces and the quotes of RFC 4180, so that a column called `'x'` can stand beside `x`.
    Strict,
    /// Whatever a number may have.
    Loose,
}

/// The headers that `line` can be, the likeliest first; its first row will tell. There are several
/// only if a `#` may be a comment or part of a name, or if two separators both serve.
pub fn readings(line: &Line, dialect: &Dialect) -> Result<Vec<Header>, Refusal> {
    let mut scratch = Vec::new();
    let folded = fold(line.text, &mut scratch);
    if line.is_long || !folded.iter().any(|byte| byte.eq_ignore_ascii_case(&b'x')) {
        return Ok(Vec::new());
    }
    // Between spaces a `#` is a cell of its own, and never part of a name.
    let separators = Separator::ALL.into_iter().filter(|&separator| separator != Separator::Spaces);
    let whole = separators.filter_map(|separator| from_record(line, separator, dialect)).collect();
    match before_comment(line.text, folded, Naming::Strict, dialect) {
        Ok(None) => {
            let loose = before_comment(line.text, folded, Naming::Loose, dialect);
            let headers = merge(Ok(loose.unwrap_or_default()), whole)?;
            // These looser readings must not turn data or a comment into a header.
            let is_header = !headers.is_empty() && is_refused_outside_tables(line, dialect);
            Ok(if is_header { headers } else { Vec::new() })
        }
        strict => merge(strict, whole),
    }
}

pub fn is_header(line: &Line, dialect: &Dialect) -> bool {
    readings(line, dialect).is_ok_and(|readings| !readings.is_empty())
}

/// The header that all of `record` is, whatever its names hold.
pub fn from_record(record: &Line, separator: Separator, dialect: &Dialect) -> Option<Header> {
    let find = |naming| Header::new(record.text, separator, naming, dialect).ok().flatten();
    let header = find(Naming::Strict).or_else(|| find(Naming::Loose))?;
    Some(Header { may_be_title: true, ..header })
}

/// The header that `text` is without its comment, by the first separator that makes it one.
fn before_comment(
    text: &[u8],
    folded: &[u8],
    naming: Naming,
    dialect: &Dialect,
) -> Result<Option<Header>, Refusal> {
    let comment = comment::start(folded).map(|at| folded.split_at(at));
    let split = |separator| {
        let names = match comment {
            // Between tabs `#` can name a column, but never at the cost of a square before it.
            Some((before, [_, b'\t', ..]))
                if separator == Separator::Tab && !before.iter().any(u8::is_ascii_digit) =>
            {
                text
            }
            Some((before, _)) => before,
            None => text,
        };
        Header::new(names, separator, naming, dialect)
    };
    Separator::ALL.into_iter().map(split).find_map(Result::transpose).transpose()
}

/// Puts the reading with no comment before those of the `whole` line.
fn merge(
    likeliest: Result<Option<Header>, Refusal>,
    mut whole: Vec<Header>,
) -> Result<Vec<Header>, Refusal> {
    match likeliest {
        Ok(Some(mut header)) => {
            let is_same = |other: &Header| {
                (other.separator, &other.columns) == (header.separator, &header.columns)
            };
            if let Some(position) = whole.iter().position(is_same) {
                // What looked like a comment may hold more names.
                header.width = whole.remove(position).width;
            }
            whole.insert(0, header);
            Ok(whole)
        }
        Err(refusal) if whole.is_empty() => Err(refusal),
        Ok(None) | Err(_) => Ok(whole),
    }
}

fn is_refused_outside_tables(line: &Line, dialect: &Dialect) -> bool {
    let mut parsed = Parsed::default();
    FreeParser::new(*dialect).parse(line, &mut parsed);
    parsed.is_refused()
}

impl Header {
    fn new(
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
        let (mut width, mut has_repeat, mut has_gap, mut passed_nameless) =
            (0, false, false, false);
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
                has_gap |= passed_nameless;
            }
            passed_nameless |= name.is_empty();
            width += 1;
        }
        let Some(columns) = positions.into_iter().collect() else { return Ok(None) };
        if has_repeat {
            return Err(Refusal::new(text, Cause::RepeatedColumn));
        }
        let may_be_title = separator == Separator::Spaces || naming == Naming::Loose;
        let indent = indent(text);
        Ok(Some(Self { separator, width, columns, has_gap, indent, first_quote, may_be_title }))
    }

    /// Whether it is just `x y`, so that its rows mean the same without it.
    pub fn is_redundant(&self) -> bool {
        self.columns.iter().copied().eq(0..self.width)
    }
}
