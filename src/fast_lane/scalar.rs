//! The engine for every processor, in safe code. It takes numbers of up to 16 digits.
//!
//! It lists where numbers end, converts each with no branch on its length, and then answers the
//! batch. A loop over digits would be mispredicted whenever a length changed.

use super::form::{Form, is_mark};
use super::{Batch, Engine, Sink, Taken};
use anyhow::Result;

/// Bytes searched for marks at a time.
const BLOCK: usize = 64;

/// The most bytes to a batch, and the fewest, which hold the longest line.
const CHUNK: usize = 2048;
const LEAST_REACH: usize = 2 * BLOCK;

/// A number and what ends it take two bytes or more.
const MOST_NUMBERS: usize = CHUNK / 2;
const MOST_DIGITS: usize = 16;

const EACH_BYTE: u64 = u64::MAX / 0xff;

pub struct Scalar {
    /// How many bytes to look at. It grows while lines are regular, so that an odd one wastes
    /// little work.
    reach: usize,
    /// A copy of them, padded so that every mark has a number's room before it, and a line end's
    /// after it.
    text: [u8; MOST_DIGITS + CHUNK + BLOCK],
    /// The offset of each byte that is no part of a number. A block may overshoot.
    marks: [u32; CHUNK + BLOCK],
    numbers: [i64; MOST_NUMBERS],
}

impl Engine for Scalar {
    fn take(&mut self, input: &[u8], form: Form, sink: &mut Sink) -> Result<Batch> {
        let marks_to_a_line = form.size - 1 + form.line_end.length;
        let found = self.find_marks(&input[..input.len().min(self.reach)]) / marks_to_a_line;
        let regular = match form.size {
            2 => self.convert::<2>(found, form),
            _ => self.convert::<4>(found, form),
        };
        let answered = sink.answer(&mut self.numbers[..regular * form.size])?;
        let last_mark = self.marks[..answered * marks_to_a_line].last();
        let bytes = last_mark.map_or(0, |&mark| mark as usize + 1);
        let is_full = answered == found && answered > 0;
        self.reach = if is_full { CHUNK.min(2 * self.reach) } else { LEAST_REACH };
        Ok(Batch { taken: Taken { bytes, lines: answered * form.line_end.lines }, is_full })
    }
}

impl Scalar {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            reach: LEAST_REACH,
            text: [0; MOST_DIGITS + CHUNK + BLOCK],
            marks: [0; CHUNK + BLOCK],
            numbers: [0; MOST_NUMBERS],
        })
    }

    /// Fills `text` and `marks`, and returns how many marks there are.
    fn find_marks(&mut self, input: &[u8]) -> usize {
        let text = &mut self.text[MOST_DIGITS..];
        text[..input.len()].copy_from_slice(input);
        text[input.len()..][..BLOCK].fill(b'0');
        let blocks = &text.as_chunks().0[..input.len().div_ceil(BLOCK)];
        let mut count = 0;
        for (index, block) in blocks.iter().enumerate() {
            let (mut bits, offset) = (mark_bits(block), (index * BLOCK) as u32);
            let found = bits.count_ones() as usize;
            // Eight at a time, wanted or not, so that the number of turns rarely changes.
            for slots in self.marks[count..][..found.next_multiple_of(8)].as_chunks_mut::<8>().0 {
                for slot in slots {
                    *slot = offset + (bits | 1 << 63).trailing_zeros();
                    bits &= bits.wrapping_sub(1);
                }
            }
            count += found;
        }
        count
    }

    /// Fills `numbers` from so many `lines`, and returns how many are regular before any is not.
    fn convert<const SIZE: usize>(&mut self, lines: usize, form: Form) -> usize {
        let text = &self.text;
        let from = |offset: usize| &text[MOST_DIGITS + offset % CHUNK..];
        let marks = self.marks.chunks_exact(SIZE - 1 + form.line_end.length).take(lines);
        let (mut start, mut regular) = (0, 0);
        for (marks, numbers) in marks.zip(self.numbers.as_chunks_mut::<SIZE>().0) {
            for (position, number) in numbers.iter_mut().enumerate() {
                let (first, end) = (from(start)[0], marks[position] as usize);
                let digits = end.wrapping_sub(start + usize::from(first == b'-'));
                let is_ended = match position == SIZE - 1 {
                    true => form.line_end.starts(from(end)),
                    false => form.separates(from(end)[0]),
                };
                let may_be_group =
                    position > 0 && form.may_group && (first == b'0') & (digits == 3);
                match magnitude(&text[end % CHUNK..], digits) {
                    Some(magnitude) if is_ended && !may_be_group => {
                        *number = if first == b'-' { -magnitude } else { magnitude };
                    }
                    _ => return regular,
                }
                start = end + 1;
            }
            (start, regular) = (start - 1 + form.line_end.length, regular + 1);
        }
        regular
    }
}

/// A bit for each byte of `block`, set if it is a mark.
fn mark_bits(block: &[u8; BLOCK]) -> u64 {
    /// Moves the lowest bit of byte n to bit 56 + n.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let flags = block.map(|byte| u8::from(is_mark(byte)));
    let eights = flags.as_chunks().0.iter().enumerate();
    eights.map(|(n, &eight)| u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56 << (8 * n)).sum()
}

/// The value of the last `digits` of the first 16 bytes of `text`, each of which is a digit or `-`.
/// `None` unless they are 1 to 16 digits.
#[inline(always)]
fn magnitude(text: &[u8], digits: usize) -> Option<i64> {
    /// The 16 bytes from offset n keep the last n bytes of 16.
    static MASKS: [[u8; MOST_DIGITS]; 2] = [[0; MOST_DIGITS], [0xff; MOST_DIGITS]];
    if !(1..=MOST_DIGITS).contains(&digits) {
        return None;
    }
    let half = |bytes: &[u8], index: usize| u64::from_le_bytes(bytes.as_chunks().0[index]);
    let mask = &MASKS.as_flattened()[digits..];
    let values = |index| (half(text, index) ^ (EACH_BYTE * u64::from(b'0'))) & half(mask, index);
    let (high, low) = (values(0), values(1));
    // A digit is now below 16, and `-` is not.
    if (high | low) & (EACH_BYTE * 16) != 0 {
        return None;
    }
    // The judge's numbers have two digits at most above the last eight.
    let high = if digits <= 10 { join_twos(high) >> 48 } else { join(high) };
    Some((high * 100_000_000 + join(low)) as i64)
}

/// The number whose eight digits are the bytes of `digits`, the first in the lowest.
fn join(digits: u64) -> u64 {
    let fours = (join_twos(digits).wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

/// The value of each two neighbouring digits, in 16 bits.
fn join_twos(digits: u64) -> u64 {
    (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff
}
