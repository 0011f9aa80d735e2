//! A copy of some input, padded so that reading it needs no checks of bounds.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

/// One more than the most bytes in a window. So no regular line is near the reader's limits.
pub const SIZE: usize = 4096;

/// How many bytes can be read at once, before or from any place.
pub const MARGIN: usize = 16;

/// How many bytes are searched for non-digits at a time.
const BLOCK: usize = 64;

pub struct Window {
    /// The input between two margins. A NUL follows it. It is part of no field or gap, and so stops
    /// every read.
    text: [u8; MARGIN + SIZE + MARGIN],
    /// A bit for each byte, set if it is neither a digit nor a minus sign.
    non_digits: [[u8; BLOCK / 8]; SIZE / BLOCK + 1],
}

impl Window {
    pub fn new() -> Self {
        Self { text: [0; MARGIN + SIZE + MARGIN], non_digits: [[0; BLOCK / 8]; SIZE / BLOCK + 1] }
    }

    /// Copies as much of `input` as fits, and returns how much that is.
    pub fn load(&mut self, input: &[u8]) -> usize {
        let input = &input[..input.len().min(SIZE - 1)];
        // Half of a CRLF would end a line, and its other half another.
        let input = input.strip_suffix(b"\r").unwrap_or(input);
        let (text, length) = (&mut self.text[MARGIN..], input.len());
        text[..length].copy_from_slice(input);
        text[length] = 0;
        for (non_digits, block) in
            self.non_digits.iter_mut().zip(&text.as_chunks().0[..=length / BLOCK])
        {
            *non_digits = dispatch!(Level::baseline(), simd => non_digit_bits(simd, block));
        }
        length
    }

    /// The text from `at` on. `at` is below `SIZE` already: `% SIZE` proves that to the compiler,
    /// which then drops the check of bounds.
    #[inline(always)]
    pub fn from(&self, at: usize) -> &[u8] {
        &self.text[MARGIN + at % SIZE..]
    }

    /// The bytes that end at `at`.
    #[inline(always)]
    pub fn before(&self, at: usize) -> &[u8] {
        &self.text[at % SIZE..][..MARGIN]
    }

    /// How many digits and minus signs stand in a row from `at` on. Past 56 it is not exact.
    #[inline(always)]
    pub fn number_length(&self, at: usize) -> usize {
        let non_digits = word(&self.non_digits.as_flattened()[at % SIZE / 8..]) >> (at % 8);
        (non_digits | 1 << 63).trailing_zeros() as usize
    }
}

#[inline(always)]
fn non_digit_bits<S: Simd>(simd: S, block: &[u8; BLOCK]) -> [u8; BLOCK / 8] {
    let bytes = u8x64::load_array_ref(simd, block);
    (!((bytes - b'0').simd_le(9) | bytes.simd_eq(b'-')).to_bitmask()).to_le_bytes()
}

/// The first eight of `bytes`, with the first in the lowest place.
#[inline(always)]
pub fn word(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(bytes.as_chunks().0[0])
}

/// `byte` eight times.
pub const fn each(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}
