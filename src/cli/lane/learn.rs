//! Makes a [template](super::template) of the reader's shape of a line.

use super::cursor::Gap;
use super::template::{Note, Stretch, Template};
use super::unquoted::Unquoted;
use crate::cli::input::{Field, Separator, Shape};
use std::mem;

/// The template for lines of that `shape`, or `None` if the lane cannot follow them.
pub fn learn(shape: &Shape) -> Option<Template> {
    let (mut stretches, mut notes, mut order) = (Vec::new(), Vec::new(), [0, 1, 2, 3]);
    let mut gaps = shape.gaps();
    for (Field { coordinate, .. }, text) in shape.fields.iter().zip(&mut gaps) {
        let starts_row = stretches.is_empty() && notes.is_empty();
        let gap = gap(text, starts_row, shape.separator)?;
        match *coordinate {
            Some(coordinate) => {
                order[coordinate] = stretches.len();
                stretches.push(Stretch { notes: mem::take(&mut notes), gap });
            }
            None => {
                let &[separator] = shape.separator?.bytes() else { return None };
                notes.push(Note { gap, separator, starts_row });
            }
        }
    }
    stretches.push(Stretch { notes, gap: gap(gaps.next()?, true, shape.separator)? });
    Some(Template {
        stretches,
        order,
        may_group: shape.may_group,
        escape: shape.separator.and_then(Separator::escape),
        length: shape.line.len(),
        unquoted: Unquoted::of(shape),
    })
}

/// The gap for `text`, without the spaces after it, which may come and go. One stays if it may be
/// all that parts two fields, which it cannot be at an end of the line.
fn gap(text: &[u8], is_at_an_end: bool, separator: Option<Separator>) -> Option<Gap> {
    let blanks_part_fields = !is_at_an_end && matches!(separator, None | Some(Separator::Spaces));
    let spaces = text.iter().rev().take_while(|&&byte| byte == b' ').count();
    match &text[..text.len() - spaces.saturating_sub(blanks_part_fields.into())] {
        b" " | b"\t" if blanks_part_fields => Some(Gap::BLANK),
        text => Gap::new(text),
    }
}
