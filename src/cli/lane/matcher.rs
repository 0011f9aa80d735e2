//! Reads a batch of the lines that fit a template. Both engines use it.

use super::cursor::{Cursor, Span};
use super::engine::Taken;
use super::template::Template;
use super::unquoted::Unquoted;
use super::window::{self, Window};
use bstr::ByteSlice;

/// The most numbers to a batch.
pub const MOST_NUMBERS: usize = 512;

/// How many lines as long as the sample a batch looks at, at least.
const LEAST_LINES: usize = 10;

/// What an engine makes of a number.
pub trait Number: Copy + Default {
    /// The number at `span`, or `None` to decline its line.
    fn read(window: &Window, span: Span) -> Option<Self>;
}

pub struct Matcher<T> {
    window: Window,
    /// The length of the last batch. The next looks twice as far, so that a long run fills the
    /// window and a short one wastes little.
    last_bytes: usize,
    numbers: [T; MOST_NUMBERS],
    ends: [Taken; MOST_NUMBERS / 2],
}

/// A batch of lines from the start of some input.
pub struct Matches<'a, T> {
    pub numbers: &'a mut [T],
    /// How far the input is read after each query.
    ends: &'a [Taken],
    /// Whether the batch stopped for want of room, and not at a line that does not fit.
    pub is_full: bool,
}

impl<T> Matches<'_, T> {
    /// How much of the input the first `queries` are.
    pub fn taken(&self, queries: usize) -> Taken {
        self.ends[..queries].last().copied().unwrap_or_default()
    }
}

impl<T: Number> Matcher<T> {
    pub fn new() -> Self {
        Self {
            window: Window::new(),
            last_bytes: 0,
            numbers: [T::default(); MOST_NUMBERS],
            ends: [Taken::default(); MOST_NUMBERS / 2],
        }
    }

    pub fn read(&mut self, input: &[u8], template: &Template) -> Matches<'_, T> {
        let reach = 2 * self.last_bytes + LEAST_LINES * template.length;
        let input = &input[..input.len().min(reach).min(window::SIZE)];
        let escape = template.escape.and_then(|escape| find_rare(escape, input));
        let loaded = self.window.load(&input[..escape.unwrap_or(input.len())]);
        let unquoted = match (&template.unquoted, template.size()) {
            (Some(unquoted), 2) => self.read_unquoted::<2>(unquoted),
            (Some(unquoted), _) => self.read_unquoted::<4>(unquoted),
            (None, _) => 0,
        };
        // With these fixed, the compiler unrolls the usual line.
        let (queries, stop) = match (template.size(), template.has_notes()) {
            (2, false) => self.read_lines::<2, false>(template, unquoted),
            (2, true) => self.read_lines::<2, true>(template, unquoted),
            (_, false) => self.read_lines::<4, false>(template, unquoted),
            (_, true) => self.read_lines::<4, true>(template, unquoted),
        };
        let (numbers, ends) =
            (&mut self.numbers[..queries * template.size()], &self.ends[..queries]);
        self.last_bytes = ends.last().map_or(0, |end| end.bytes);
        // A gap that the window cuts off fails up to eight bytes before its end.
        let has_run_out = queries > 0 && stop + 8 > loaded;
        Matches { is_full: has_run_out || numbers.len() == MOST_NUMBERS, numbers, ends }
    }

    /// Starts to fill `numbers` and `ends`, with unquoted rows. Returns how many there are.
    #[inline(never)]
    fn read_unquoted<const SIZE: usize>(&mut self, unquoted: &Unquoted) -> usize {
        let (mut cursor, mut lines) = (Cursor::new(&self.window), 0);
        let read_row = |(numbers, end): (&mut [T; SIZE], &mut Taken)| {
            for (number, span) in numbers.iter_mut().zip(unquoted.pass::<SIZE>(&mut cursor)?) {
                *number = T::read(&self.window, span)?;
            }
            lines += cursor.line_ends()?;
            *end = Taken { bytes: cursor.at, lines };
            Some(())
        };
        self.numbers.as_chunks_mut().0.iter_mut().zip(&mut self.ends).map_while(read_row).count()
    }

    /// Fills `numbers` and `ends`, past the first so many `queries`. Returns how many they then
    /// hold, and where reading stopped.
    #[inline(never)]
    fn read_lines<const SIZE: usize, const HAS_NOTES: bool>(
        &mut self,
        template: &Template,
        mut queries: usize,
    ) -> (usize, usize) {
        let (stretches, tail) = (&template.stretches[..SIZE], &template.stretches[SIZE]);
        let mut cursor = Cursor::new(&self.window);
        let so_far = self.ends[..queries].last().copied().unwrap_or_default();
        cursor.at = so_far.bytes;
        let mut lines = so_far.lines + cursor.line_ends().unwrap_or(0);
        let mut read_line = |numbers: &mut [T; SIZE]| {
            for position in 0..SIZE {
                stretches[position].pass::<HAS_NOTES>(&mut cursor)?;
                let (first, span) = (cursor.peek(), cursor.number());
                if position > 0 && template.may_group && (first == b'0') & (span.length == 3) {
                    return None;
                }
                numbers[position] = T::read(&self.window, span)?;
            }
            tail.pass::<HAS_NOTES>(&mut cursor)?;
            Some((cursor.line_ends()?, cursor.at))
        };
        for (numbers, end) in
            self.numbers.as_chunks_mut().0.iter_mut().zip(&mut self.ends).skip(queries)
        {
            let Some((ended, bytes)) = read_line(numbers) else { break };
            (queries, lines) = (queries + 1, lines + ended);
            *end = Taken { bytes, lines };
        }
        (queries, cursor.at)
    }
}

/// Where `text` first stands in `input`. Most inputs lack its first byte, which is quicker to see.
fn find_rare(text: &[u8], input: &[u8]) -> Option<usize> {
    let first = input.find_byte(text[0])?;
    Some(first + input[first..].find(text)?)
}
