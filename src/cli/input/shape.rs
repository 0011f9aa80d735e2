//! What the reader tells the lane of a line that was one query.

use super::cells::Separator;
use super::text::characters::{is_bracket, span};
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Field {
    pub span: Range<usize>,
    /// Which of the query's coordinates it is, or `None` for a note.
    pub coordinate: Option<usize>,
}

/// A line's *fields* are its numbers and, in a table, its *notes*: the cells that hold no
/// coordinate. All else is a *gap*. `Oslo;"12";3.0` has:
///
/// | gap | note | gap | number | gap | number | gap |
/// |---|---|---|---|---|---|---|
/// | | `Oslo` | `;"` | `12` | `";` | `3` | `.0` |
///
/// A shape is a promise. Whenever the reader is [idle](super::Reader::is_idle), it would read any
/// line with these gaps as one query in the same way, provided that:
///
/// - each number is digits, after any `-`, and passes [`Shape::may_group`];
/// - each note is in quotes, or has no quote or separator. It has no control character;
/// - the line does not hold its separator's [escape](Separator::escape);
/// - where spaces separate, each note is ASCII and not empty;
/// - a note that starts the line does not [start a comment](super::starts_comment).
///
/// Spaces may be added after any gap. Keep that promise when the grammar changes.
#[derive(Debug)]
pub struct Shape<'a> {
    pub line: &'a [u8],
    /// The line's fields, from left to right.
    pub fields: Vec<Field>,
    /// The table's separator, if the line is a row.
    pub separator: Option<Separator>,
    /// Whether three digits that start with 0 may be the end of `1,000`, unless they come first.
    pub may_group: bool,
    /// Whether the line is a row with just as many cells as its header.
    pub is_whole_row: bool,
}

impl<'a> Shape<'a> {
    /// The shape of `line`, each of whose `fields` is a whole cell or token. `None` if another line
    /// with the same gaps might mean something else.
    pub(super) fn new(
        line: &'a [u8],
        mut fields: Vec<Field>,
        separator: Option<Separator>,
    ) -> Option<Self> {
        let is_inert = |&byte: &u8| b" \t,;|\"".contains(&byte) || is_bracket(byte);
        let mut gap_start = 0;
        for Field { span, coordinate } in &mut fields {
            line[gap_start..span.start].iter().all(is_inert).then_some(())?;
            gap_start = span.end;
            if coordinate.is_some() {
                span.end = span.start + plain_length(&line[span.clone()])?;
            }
        }
        let may_group = separator.is_none() && line.contains(&b',');
        let shape = Self { line, fields, separator, may_group, is_whole_row: false };
        line[gap_start..].iter().all(is_inert).then_some(shape)
    }

    /// The gap before each field, and the one that ends the line.
    pub fn gaps(&self) -> impl Iterator<Item = &'a [u8]> {
        let starts = [0].into_iter().chain(self.fields.iter().map(|field| field.span.end));
        let ends = self.fields.iter().map(|field| field.span.start).chain([self.line.len()]);
        starts.zip(ends).map(|(start, end)| &self.line[start..end])
    }
}

/// The length of the sign and digits of `number`, if all that follows them leaves any value as it
/// is. Three zeros do not, since `1.000` is digit grouping.
fn plain_length(number: &[u8]) -> Option<usize> {
    let (digits, rest) = span(number, |byte| byte.is_ascii_digit() || byte == b'-');
    let is_inert = match rest {
        [b'.' | b',', zeros @ ..] => zeros.len() != 3 && zeros.iter().all(|&digit| digit == b'0'),
        _ => rest.is_empty(),
    };
    (is_inert && !digits.is_empty()).then_some(digits.len())
}
