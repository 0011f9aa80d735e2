//! What a regular line is: one query's integers, each `-?[0-9]+`, with one separator between them.

use crate::input::Layout;

#[derive(Clone, Copy, Debug)]
pub struct Form {
    /// Numbers to a line: 2 or 4.
    pub size: usize,
    pub separator: u8,
    /// What may stand for it: a tab for a space or the reverse, where both mean the same.
    other_separator: u8,
    pub line_end: LineEnd,
    /// Whether the careful reader would take `1,000` for digit grouping.
    pub may_group: bool,
}

impl Form {
    /// The form that the first line of `input` has if it is regular. It may yet not be.
    pub fn of_first_line(input: &[u8], layout: Layout) -> Option<Self> {
        let size = layout.columns.len();
        let mut marks = (0..input.len()).filter(|&at| is_mark(input[at]));
        let separator =
            Some(input[marks.next()?]).filter(|byte| layout.separators.contains(byte))?;
        let line_end = LineEnd::at_start_of(&input[marks.nth(size - 2)?..])?;
        let other_separator = match separator {
            b' ' => b'\t',
            b'\t' if layout.separators.contains(&b' ') => b' ',
            _ => separator,
        };
        let may_group = separator == b',' && !layout.is_table;
        Some(Self { size, separator, other_separator, line_end, may_group })
    }

    pub fn separates(self, byte: u8) -> bool {
        (byte == self.separator) | (byte == self.other_separator)
    }
}

/// The CRs and LFs after a line's last number. They may end a blank line too.
#[derive(Clone, Copy, Debug)]
pub struct LineEnd {
    /// The first `length` count, and the rest are 0.
    pub bytes: [u8; 4],
    pub length: usize,
    /// How many lines they end.
    pub lines: usize,
}

impl LineEnd {
    fn at_start_of(text: &[u8]) -> Option<Self> {
        let length = text.iter().take(4).take_while(|byte| b"\r\n".contains(byte)).count();
        let mut bytes = [0; 4];
        bytes[..length].copy_from_slice(&text[..length]);
        let lines = length - bytes.windows(2).filter(|pair| pair == b"\r\n").count();
        (length > 0).then_some(Self { bytes, length, lines })
    }

    /// Whether `text`, of four bytes or more, starts with this line end.
    pub fn starts(self, text: &[u8]) -> bool {
        let differences =
            u32::from_le_bytes(text.as_chunks().0[0]) ^ u32::from_le_bytes(self.bytes);
        differences & (u32::MAX >> (32 - 8 * self.length)) == 0
    }
}

/// Whether `byte` can be no part of a number on a regular line.
pub fn is_mark(byte: u8) -> bool {
    !byte.is_ascii_digit() & (byte != b'-')
}
