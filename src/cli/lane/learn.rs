//! Makes a [template](super::template) of a sample line.

use super::cursor::{Cursor, Gap};
use super::template::{Note, Stretch, Template};
use super::window::Window;
use crate::cli::input::Layout;
use std::mem;

/// What a gap may be made of. None of these can be part of a number, or start a comment.
const GAP_BYTES: &[u8] = b" \t,;\"()[]{}";

/// The template of the line `text`, if it has one. The careful reader must have taken that line
/// for one query, with no message.
pub fn learn(text: &[u8], layout: &Layout) -> Option<Template> {
    let mut window = Window::new();
    window.load(text);
    let mut sample =
        Sample { cursor: Cursor::new(&window), layout, last: None, is_in_quotes: false };
    let (mut stretches, mut notes) = (Vec::new(), Vec::new());
    for column in 0..layout.width {
        if layout.columns.contains(&column) {
            stretches.push(Stretch { notes: mem::take(&mut notes), gap: sample.number()? });
        } else {
            notes.push(sample.note()?);
        }
    }
    stretches.push(Stretch { notes, gap: sample.tail()? });

    let rank = |column| layout.columns.iter().filter(|&other| other < column).count();
    let order = std::array::from_fn(|n| layout.columns.get(n).map_or(n, rank));
    let may_group = layout.separator.is_none() && text.contains(&b',');
    (sample.cursor.at == text.len()).then_some(Template {
        stretches,
        order,
        may_group,
        length: text.len(),
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Field {
    Number,
    Note,
}

/// Passes over a sample, a field at a time.
struct Sample<'a> {
    cursor: Cursor<'a>,
    layout: &'a Layout,
    last: Option<Field>,
    /// Whether the gaps so far leave a quote open.
    is_in_quotes: bool,
}

impl<'a> Sample<'a> {
    /// Passes over a number, and returns the gap before it.
    fn number(&mut self) -> Option<Gap> {
        let mut text = self.gap_ahead();
        // Spaces after a gap may come and go, but one may be all that parts two fields.
        while text.ends_with(b"  ") || self.last.is_none() && text.ends_with(b" ") {
            text = &text[..text.len() - 1];
        }
        let parts_fields = match self.last {
            None => true,
            Some(Field::Number) => text.last().is_some_and(|byte| GAP_BYTES.contains(byte)),
            Some(Field::Note) => text.first().is_some_and(|&byte| self.separates(byte)),
        };
        let gap = self.gap(text).filter(|_| parts_fields)?;
        self.cursor.gap(&gap)?;
        self.cursor.number();
        self.last = Some(Field::Number);
        Some(gap)
    }

    /// Passes over a note. All that follows its separator is its own, quotes included.
    fn note(&mut self) -> Option<Note> {
        let text = self.gap_ahead();
        let separator_at = text.iter().position(|&byte| self.separates(byte));
        let length = match self.last {
            None => 0,
            Some(Field::Number) => separator_at? + 1,
            Some(Field::Note) => separator_at.filter(|&at| at == 0)? + 1,
        };
        let gap = self.gap(&text[..length]).filter(|_| !self.is_in_quotes)?;
        let note = Note { gap, separator: self.layout.separator?, starts_row: self.last.is_none() };
        note.pass(&mut self.cursor)?;
        self.last = Some(Field::Note);
        Some(note)
    }

    /// Passes over the gap that ends the line.
    fn tail(&mut self) -> Option<Gap> {
        // Whether a spare separator is harmless depends on what the notes before it hold.
        let mut text = if self.last == Some(Field::Note) { &[] } else { self.gap_ahead() };
        while let [rest @ .., b' '] = text {
            text = rest;
        }
        let gap = Gap::new(text)?;
        self.cursor.gap(&gap)?;
        Some(gap)
    }

    /// All that could be a gap. After a number it may start with a point and zeros, but not with
    /// three, since `1.000` is digit grouping.
    fn gap_ahead(&self) -> &'a [u8] {
        let rest = self.cursor.rest();
        let run = |from: usize, of: &[u8]| {
            rest[from..].iter().take_while(|byte| of.contains(byte)).count()
        };
        let has_point = self.last == Some(Field::Number) && rest.starts_with(b".");
        let decimals = if has_point && run(1, b"0") != 3 { 1 + run(1, b"0") } else { 0 };
        &rest[..decimals + run(decimals, GAP_BYTES)]
    }

    fn gap(&mut self, text: &[u8]) -> Option<Gap> {
        self.is_in_quotes ^= text.iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
        match (text, self.layout.separator) {
            (b" " | b"\t", None | Some(b' ')) => Some(Gap::BLANK),
            _ => Gap::new(text),
        }
    }

    fn separates(&self, byte: u8) -> bool {
        self.layout.separator == Some(byte) || (self.layout.separator, byte) == (Some(b' '), b'\t')
    }
}
