//! Writes answers in decimal, a line each.
//!
//! Every answer is spelled with nine digits, as a *record*. Packing the records drops their leading
//! zeros.
//!
//! | answer | `firsts` | `fours` | `lengths` | record |
//! |---|---|---|---|---|
//! | 1234567 | 0 | 123 and 4567 | 8 | `⏎??????001234567` |

use super::batch::{Column, GROUP, GROUPS, PAIRS};
use super::operations::{interleave_halves, quotient, short_quotient};
use fearless_simd::{i32x8, prelude::*, u16x16, u32x8, u64x4};

/// Answers are below this: they have nine digits at most.
const ANSWER_LIMIT: u32 = 1_000_000_000;
const LONGEST_LINE: usize = 10;

/// Bytes for one answer: an LF for the record before, six unused, and nine digits.
const RECORD: usize = 16;

/// A group's lines lie within so many bytes, whatever `u8` their lengths are. So writing them needs
/// no checks of bounds.
const REACH: usize = GROUP * u8::MAX as usize + RECORD;

#[repr(C, align(64))]
pub struct Speller {
    /// The length of each line, with its LF.
    lengths: Column,
    /// An answer as nine digits: the first, and two sets of four.
    firsts: Column,
    fours: [[u16; 2 * GROUP]; GROUPS],
    /// The record of each answer. A group's are in the order 0, 4, 1, 5, 2, 6, 3, 7.
    records: [[[u8; 2 * RECORD]; 4]; GROUPS + 1],
    text: [u8; REACH + PAIRS * LONGEST_LINE],
}

impl Speller {
    pub fn new() -> Self {
        let (column, records) = ([[0; _]; _], [[[b'\n'; _]; _]; _]);
        Self { lengths: column, firsts: column, fours: [[0; _]; _], records, text: [0; _] }
    }

    #[inline(always)]
    pub fn write<S: Simd>(&mut self, simd: S, answers: &[[u32; GROUP]], output: &mut Vec<u8>) {
        debug_assert!(answers.as_flattened().iter().all(|&answer| answer < ANSWER_LIMIT));
        self.measure(simd, answers);
        self.divide(simd, answers);
        self.fill_records(simd, answers.len());
        output.extend_from_slice(self.pack(answers.len()));
    }

    /// Works out the length of each answer's line.
    #[inline(always)]
    fn measure<S: Simd>(&mut self, simd: S, answers: &[[u32; GROUP]]) {
        for (lengths, &answers) in self.lengths.iter_mut().zip(answers) {
            let answers = u32x8::load_array(simd, answers).cast_signed();
            let mut length = i32x8::splat(simd, 2);
            for nines in [9, 99, 999, 9_999, 99_999, 999_999, 9_999_999, 99_999_999] {
                // A comparison that holds gives -1, so this adds one.
                length -= answers.simd_gt(nines).to_vector();
            }
            *lengths = *length.cast_unsigned();
        }
    }

    /// Splits each answer into its first digit and two sets of four.
    #[inline(always)]
    fn divide<S: Simd>(&mut self, simd: S, answers: &[[u32; GROUP]]) {
        for (group, &answers) in (0..GROUPS).zip(answers) {
            let nines = u32x8::load_array(simd, answers);
            let (fives, firsts) = (quotient(nines, 10_000), quotient(nines, 100_000_000));
            // Two remainders at once. They fit 16 bits, so may be worked out modulo 2^16.
            let dividends: u16x16<S> = (fives & 0xffff | nines << 16).bitcast();
            let quotients: u16x16<S> = (firsts | fives << 16).bitcast();
            (self.firsts[group], self.fours[group]) = (*firsts, *(dividends - quotients * 10_000));
        }
    }

    #[inline(always)]
    fn fill_records<S: Simd>(&mut self, simd: S, groups: usize) {
        for group in 0..groups.min(GROUPS) {
            let fours = u16x16::load_array(simd, self.fours[group]);
            let hundreds = short_quotient(fours, 100, 3);
            let twos = interleave_halves(hundreds, fours - hundreds * 100);
            let firsts = u32x8::load_array(simd, self.firsts[group]);
            // These four bytes, twice, are a record's first half. It ends in the first digit.
            let heads = firsts << 24 | u32::from_le_bytes(*b"\n000");
            let heads = interleave_halves(heads, heads);
            let (a, b) = interleave_halves(heads.0.bitcast(), digits(twos.0));
            let (c, d) = interleave_halves(heads.1.bitcast(), digits(twos.1));
            self.records[group] = [*a.to_bytes(), *b.to_bytes(), *c.to_bytes(), *d.to_bytes()];
        }
    }

    /// Copies each record with the LF that opens the next. It goes from the last to the first, so
    /// that each covers the leading zeros of the one after it.
    #[inline(always)]
    fn pack(&mut self, groups: usize) -> &[u8] {
        let mut start = self.text.len();
        for (group, lengths) in self.lengths[..groups].iter().enumerate().rev() {
            let records = &self.records[group..group + 2].as_flattened().as_flattened()[1..];
            let (text, mut end) = (&mut self.text[start - REACH..start], REACH);
            for line in (0..GROUP).rev() {
                let record = &records[(line % 4 * 2 + line / 4) * RECORD..][..RECORD];
                text[end - RECORD..end].copy_from_slice(record);
                end -= usize::from(lengths[line] as u8);
            }
            start -= REACH - end;
        }
        &self.text[start..]
    }
}

/// Each of `twos` as text: tens in the low byte, and units in the high.
#[inline(always)]
fn digits<S: Simd>(twos: u16x16<S>) -> u64x4<S> {
    let tens = short_quotient(twos, 10, 0);
    // The units are `twos - 10 * tens`. One multiplication takes that off and puts the tens in.
    (((twos << 8) - tens * (10 * 256 - 1)) | u16::from_le_bytes(*b"00")).bitcast()
}
