//! A table's header: a record with cells called `x` and `y`.

use super::cells::{Cell, Cells, Quoting, Separator, is_break, is_framed};
use super::dialect::Dialect;
use super::refusal::{Cause, Refusal};
use super::text::characters::{column_after, is_bracket, starts_comment, trim_end, trim_start};
use super::text::{Line, fold};
use bstr::ByteSlice;

#[derive(Clone, Debug)]
pub struct Header {
    /// The header as it was written.
    pub text: Vec<u8>,
    /// The number of its line, or of the first if it has several.
    pub line: u64,
    pub separator: Separator,
    pub cells: Vec<Cell>,
    /// Which cell is each coordinate's, in the query's order.
    pub columns: Vec<usize>,
    pub names_a_column_twice: bool,
    /// How many columns of a screen are blank before the header.
    pub indent: usize,
}

impl Header {
    /// The header that `line` is, by the first separator that makes it one. A `#` in front of the
    /// first name is no part of it.
    #[cold]
    pub fn find(line: &Line, dialect: &Dialect) -> Option<Self> {
        let Line { text, number, .. } = *line;
        let split = |separator: Separator| {
            let first = if starts_comment(text) { trim_start(text) } else { separator.unpad(text) };
            let start = if first.starts_with(b"#") { text.len() - first.len() + 1 } else { 0 };
            if separator.is_bar()
                && is_framed(&text[start..]) != (separator == Separator::FramedBar)
            {
                return None;
            }
            let cells: Vec<_> = Cells::new(text, start, separator).collect();
            let is_sound = |cell: &Cell| matches!(cell.quoting, Quoting::Bare | Quoting::Closed);
            let find = |name: &&str| find_column(name, text, &cells);
            let (columns, counts): (_, Vec<_>) =
                dialect.columns().iter().map(find).collect::<Option<_>>()?;
            let names_a_column_twice = counts.iter().any(|&count| count > 1);
            let indent = column_after(&text[..text.len() - trim_start(text).len()], 0);
            let (text, line) = (text.to_vec(), number);
            cells.iter().all(is_sound).then_some(Self {
                text,
                line,
                separator,
                cells,
                columns,
                names_a_column_twice,
                indent,
            })
        };
        let may_be_one = !line.is_long && has_words(text, dialect.columns());
        may_be_one.then(|| Separator::ALL.into_iter().find_map(split))?
    }

    /// The header that `line` is, and the one that it would be without its units, if it has any:
    /// `# y(m), x [m]` is then `# y, x`. That one can only cast doubt, and no table is read by it.
    pub fn find_with_and_without_units(
        line: &Line,
        dialect: &Dialect,
    ) -> (Option<Self>, Option<Self>) {
        if !has_words(line.text, dialect.columns()) {
            return (None, None);
        }
        let find = |text: &[u8]| Self::find(&Line { text, ..*line }, dialect);
        (find(line.text), without_units(fold(line.text, &mut Vec::new())).as_deref().and_then(find))
    }

    #[inline(always)]
    pub fn is_framed(&self) -> bool {
        self.separator == Separator::FramedBar
    }

    /// Whether spaces separate, and some are padding: at the start, or two in a row.
    pub fn is_lined_up(&self) -> bool {
        self.separator == Separator::Spaces
            && (self.indent > 0 || trim_end(&self.text).contains_str("  "))
    }

    /// Whether every heading is in `"`.
    pub fn is_all_quoted(&self) -> bool {
        let frame = usize::from(self.is_framed());
        self.cells[frame..self.width() - frame].iter().all(|cell| cell.quoting == Quoting::Closed)
    }

    /// Whether the header names only the coordinates, and not in the order that a stream has them.
    pub fn is_just_the_names_reordered(&self) -> bool {
        self.names().filter(|name| !name.is_empty()).count() == self.columns.len()
            && !self.columns.is_sorted()
    }

    /// Whether the header says only what a stream means anyway, as `x y` does.
    pub fn is_just_the_names_in_order(&self) -> bool {
        self.columns.iter().copied().eq(0..self.width())
    }

    /// The same header with `width` cells, if it has so many. After `#`, a tab may part it from the
    /// first name, or the `#` may be the heading of a column.
    pub fn with_width(mut self, width: usize) -> Option<Self> {
        if self.is_commented() && self.width() == width + 1 && self.name(0).is_empty() {
            self.cells.remove(0);
            self.columns.iter_mut().for_each(|column| *column -= 1);
        }
        (self.width() == width).then_some(self)
    }

    pub fn refusal(&self, cause: Cause, dialect: &Dialect) -> Refusal {
        cause.of(&self.text).on(self.line, dialect)
    }

    /// Whether the header stands behind a comment's `#`, as numpy writes it.
    pub fn is_commented(&self) -> bool {
        starts_comment(&self.text)
    }

    #[inline(always)]
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn name(&self, column: usize) -> &[u8] {
        self.cells[column].content(&self.text)
    }

    pub fn names(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.iter().map(|cell| cell.content(&self.text))
    }

    /// The words of its names, folded and in lower case.
    pub fn words(&self) -> Vec<Vec<u8>> {
        let words_of = |name| {
            let name = fold(name, &mut Vec::new()).to_ascii_lowercase();
            name.fields_with(char::is_whitespace).map(Vec::from).collect::<Vec<_>>()
        };
        self.names().flat_map(words_of).collect()
    }

    /// Whether the header has the separator and cells of `other`, whatever their quotes, blanks and
    /// kind of line break.
    pub fn repeats(&self, other: &Self) -> bool {
        fn lines(name: &[u8]) -> impl Iterator<Item = &[u8]> {
            name.split(is_break).filter(|line| !line.is_empty())
        }
        (self.separator, self.width()) == (other.separator, other.width())
            && self.names().zip(other.names()).all(|(one, other)| lines(one).eq(lines(other)))
    }
}

/// Whether `text` has each of `names` as a word. That rules most of a stream's comments out, much
/// faster than splitting them by each separator would.
pub fn has_words(text: &[u8], names: &[&str]) -> bool {
    let scratch = &mut Vec::new();
    let words = fold(text, scratch).split(|byte| !byte.is_ascii_alphanumeric());
    names.iter().all(|name| words.clone().any(|word| word.eq_ignore_ascii_case(name.as_bytes())))
}

/// Folded `text` with spaces in place of all that is in round or square brackets, if anything is.
/// Where that is every word, as in `# (y, x)`, those are no units, and only the brackets go.
fn without_units(text: &[u8]) -> Option<Vec<u8>> {
    let mut depth = 0_usize;
    let blank_if_inside = |&byte: &u8| {
        depth += usize::from(b"([".contains(&byte));
        let is_inside = depth > 0;
        depth -= usize::from(is_inside && b")]".contains(&byte));
        if is_inside { b' ' } else { byte }
    };
    text.find_byteset(b"([")?;
    let outside: Vec<_> = text.iter().map(blank_if_inside).collect();
    let blank_if_bracket = |&byte: &u8| if is_bracket(byte) { b' ' } else { byte };
    Some(match outside.iter().any(u8::is_ascii_alphanumeric) {
        true => outside,
        false => text.iter().map(blank_if_bracket).collect(),
    })
}

/// The first of the `cells` that are called `name`, and how many are. Another case counts only if
/// the lower one is missing, since R writes `X,x,y`.
fn find_column(name: &str, text: &[u8], cells: &[Cell]) -> Option<(usize, usize)> {
    let scratch = &mut Vec::new();
    [name, &name.to_uppercase()].into_iter().find_map(|name| {
        let is_called =
            |&column: &usize| fold(cells[column].content(text), scratch) == name.as_bytes();
        let mut columns = (0..cells.len()).filter(is_called);
        Some((columns.next()?, 1 + columns.count()))
    })
}
