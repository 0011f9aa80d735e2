//! Tells a drawn maze from a list of walls. Its rows could pass for numbers or comments.

use super::dialect::Dialect;
use super::number::is_name;
use super::refusal::{Cause, Refusal};
use super::text::characters::{is_blank, is_bracket, trim, words};
use super::text::{Ending, LINE_LIMIT, Lines, fold};
use bstr::ByteSlice;
use std::collections::BTreeSet;
use std::io;

/// So many filled lines tell, since the first may give the maze's size.
const TELLING_LINES: usize = 3;

/// The refusal of the input, if it starts as a drawing does. Leaves `lines` where they were.
pub fn find(lines: &mut Lines, dialect: &Dialect) -> io::Result<Option<Refusal>> {
    let (mut seen, mut above, mut scratch) = (0, None::<(Vec<char>, Refusal)>, Vec::new());
    lines.set_bookmark();
    let refusal = loop {
        let line = lines.wait()?;
        let text = trim(fold(line.text, &mut scratch));
        let refusal = Cause::Drawing.of(text).on(line.number, dialect);
        let marks: Vec<_> =
            text.chars().filter(|&mark| !u8::try_from(mark).is_ok_and(is_blank)).collect();
        if marks.len() >= 3 && marks.iter().all(|&mark| mark == '#') {
            break Some(refusal);
        } else if !marks.is_empty() {
            let row = is_grid_row(text, &marks).then_some((marks, refusal));
            match (above, &row) {
                (Some((above, refusal)), Some((marks, _))) if make_a_grid(&above, marks) => {
                    break Some(refusal);
                }
                _ => (above, seen) = (row, seen + 1),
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

/// Whether folded `text`, whose characters besides blanks are `marks`, could be a row of a grid.
fn is_grid_row(text: &[u8], marks: &[char]) -> bool {
    let groups = text.split(|&byte| is_blank(byte)).filter(|group| !group.is_empty()).count();
    let from_digit_to_digit = text.trim_with(|character| !character.is_ascii_digit());
    let is_listed =
        from_digit_to_digit.iter().any(|&byte| b",;".contains(&byte) || is_bracket(byte));
    marks.len() >= 3 && (groups == 1 || groups == marks.len()) && !is_listed && !is_name(text)
}

fn make_a_grid(one: &[char], other: &[char]) -> bool {
    one.len() == other.len() && one.iter().chain(other).collect::<BTreeSet<_>>().len() <= 3
}
