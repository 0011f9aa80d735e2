//! Tells a drawn maze from a list of walls. Its rows could pass for numbers or comments.

use super::dialect::Dialect;
use super::number::{is_name, starts_with_digit};
use super::refusal::{Cause, Refusal};
use super::text::characters::{is_blank, is_bracket, trim, words};
use super::text::{Ending, LINE_LIMIT, Lines, fold};
use bstr::ByteSlice;
use std::collections::BTreeSet;
use std::io;

/// So many filled lines tell, since the first may give the maze's size.
const TELLING_LINES: usize = 3;

const NO_MAZE_HINT: &str = "if # starts a comment here, put each comment on a line of its own";

/// The refusal of the input, if it starts as a drawing does. Leaves `lines` where they were.
pub fn find(lines: &mut Lines, dialect: &Dialect) -> io::Result<Option<Refusal>> {
    let (mut seen, mut above, mut scratch) = (0, None::<(GridRow, Refusal)>, Vec::new());
    lines.set_bookmark();
    let refusal = loop {
        let line = lines.wait()?;
        let text = trim(fold(line.text, &mut scratch));
        let may_have_comment = starts_with_digit(text) && text.contains(&b'#');
        let refusal = Cause::Drawing.of(text).on(line.number, dialect);
        let (row, refusal) =
            (GridRow::of(text), refusal.with_any(may_have_comment.then_some(NO_MAZE_HINT)));
        if is_wall(text) {
            break Some(refusal);
        } else if !text.is_empty() {
            match (above, &row) {
                (Some((above, refusal)), Some(row)) if above.makes_a_grid_with(row) => {
                    break Some(refusal);
                }
                _ => (above, seen) = (row.map(|row| (row, refusal)), seen + 1),
            }
        }
        let is_last = line.ending == Ending::Last
            || words(text).any(|word| word.eq_ignore_ascii_case(b"END"));
        if seen == TELLING_LINES || is_last || lines.position().offset >= LINE_LIMIT as u64 {
            break None;
        }
    };
    lines.rewind();
    Ok(refusal)
}

/// The characters of folded `text`, besides its blanks.
fn symbols(text: &[u8]) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| !u8::try_from(symbol).is_ok_and(is_blank))
}

/// Whether folded `text` is nothing but three or more `#`.
fn is_wall(text: &[u8]) -> bool {
    symbols(text).count() >= 3 && symbols(text).all(|symbol| symbol == '#')
}

/// A line that could be a row of a grid.
struct GridRow {
    symbols: Vec<char>,
    /// Whether each symbol stands alone. If not, there is no blank between any two.
    is_spaced: bool,
}

impl GridRow {
    /// `text` is folded.
    fn of(text: &[u8]) -> Option<Self> {
        let symbols: Vec<_> = symbols(text).collect();
        let groups = text.split(|&byte| is_blank(byte)).filter(|group| !group.is_empty()).count();
        let from_digit_to_digit = text.trim_with(|character| !character.is_ascii_digit());
        let is_listed =
            from_digit_to_digit.iter().any(|&byte| b",;".contains(&byte) || is_bracket(byte));
        let is_spaced = groups == symbols.len();
        (symbols.len() >= 3 && (is_spaced || groups == 1) && !is_listed && !is_name(text))
            .then_some(Self { symbols, is_spaced })
    }

    /// Without blanks, rows of many different digits are more likely numbers, one to a line.
    fn makes_a_grid_with(&self, other: &Self) -> bool {
        let kinds: BTreeSet<_> = self.symbols.iter().chain(&other.symbols).collect();
        (self.symbols.len(), self.is_spaced) == (other.symbols.len(), other.is_spaced)
            && (self.is_spaced || kinds.len() <= 3)
    }
}
