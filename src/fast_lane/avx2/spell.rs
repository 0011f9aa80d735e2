//! Writes answers in decimal, a line each.

use super::vector::{each, from_lanes, to_lanes};
use super::{Column, EMPTY_COLUMN, GROUP, GROUPS};
use std::arch::x86_64::*;

/// Answers are below this: they have nine digits at most.
pub const ANSWER_LIMIT: u32 = 1_000_000_000;

/// Bytes copied for one answer.
const COPY: usize = 16;

#[repr(C, align(64))]
pub struct Speller {
    /// An answer as nine digits: how many are leading zeros, the first, and two sets of four.
    zeros: Column,
    firsts: Column,
    fours: Column,
    /// 16 bytes to an answer: an LF for the record before, six unused, and the nine digits. A
    /// group's lines are in the order 0, 4, 1, 5, 2, 6, 3, 7.
    records: [[[u32; GROUP]; 4]; GROUPS + 1],
}

impl Speller {
    pub fn new() -> Self {
        let records = [[[b'\n'.into(); GROUP]; 4]; GROUPS + 1];
        Self { zeros: EMPTY_COLUMN, firsts: EMPTY_COLUMN, fours: EMPTY_COLUMN, records }
    }

    #[target_feature(enable = "avx2")]
    pub fn write(&mut self, answers: &[[u32; GROUP]], output: &mut Vec<u8>) {
        debug_assert!(answers.as_flattened().iter().all(|&answer| answer < ANSWER_LIMIT));
        self.divide(answers);
        self.fill_records(answers.len());
        self.pack(answers.len(), output);
    }

    /// Fills `zeros`, `firsts` and `fours`.
    #[target_feature(enable = "avx2")]
    fn divide(&mut self, answers: &[[u32; GROUP]]) {
        let pair =
            |low, high| _mm256_blend_epi16::<0b1010_1010>(low, _mm256_slli_epi32::<16>(high));
        for (group, &answers) in answers.iter().enumerate() {
            let answers = from_lanes(answers);
            self.zeros[group] = to_lanes((1..=8).fold(_mm256_set1_epi32(8), |zeros, power| {
                let nines = _mm256_set1_epi32(10_i32.pow(power) - 1);
                _mm256_add_epi32(zeros, _mm256_cmpgt_epi32(answers, nines))
            }));
            let fives = from_lanes(to_lanes(answers).map(|answer| answer / 10_000));
            let firsts = quotient::<9>(_mm256_srli_epi32::<4>(fives), 10_000 >> 4);
            // The remainders fit 16 bits, so may be worked out modulo 2^16.
            let taken = _mm256_mullo_epi16(pair(firsts, fives), each(10_000));
            self.fours[group] = to_lanes(_mm256_sub_epi16(pair(fives, answers), taken));
            self.firsts[group] = to_lanes(firsts);
        }
    }

    #[target_feature(enable = "avx2")]
    fn fill_records(&mut self, groups: usize) {
        let text = |twos| {
            // Tens in the low byte, and units in the high.
            let tens = _mm256_mullo_epi16(quotient::<0>(twos, 10), each(10 * 256 - 1));
            let digits = _mm256_sub_epi16(_mm256_slli_epi16::<8>(twos), tens);
            _mm256_or_si256(digits, _mm256_set1_epi8(b'0' as i8))
        };
        let frame = _mm256_set1_epi32(i32::from_le_bytes([b'\n', 0, 0, b'0']));
        for group in 0..groups {
            let (firsts, fours) = (from_lanes(self.firsts[group]), from_lanes(self.fours[group]));
            let high_twos = quotient::<3>(fours, 100);
            let low_twos = _mm256_sub_epi16(fours, _mm256_mullo_epi16(high_twos, each(100)));
            let left = text(_mm256_unpacklo_epi16(high_twos, low_twos));
            let right = text(_mm256_unpackhi_epi16(high_twos, low_twos));
            let heads = _mm256_or_si256(_mm256_slli_epi32::<24>(firsts), frame);
            let left_heads = _mm256_unpacklo_epi32(heads, heads);
            let right_heads = _mm256_unpackhi_epi32(heads, heads);
            self.records[group] = [
                to_lanes(_mm256_unpacklo_epi64(left_heads, left)),
                to_lanes(_mm256_unpackhi_epi64(left_heads, left)),
                to_lanes(_mm256_unpacklo_epi64(right_heads, right)),
                to_lanes(_mm256_unpackhi_epi64(right_heads, right)),
            ];
        }
    }

    /// Appends each record from its first significant digit to the LF that opens the next.
    fn pack(&self, groups: usize, output: &mut Vec<u8>) {
        output.reserve(10 * GROUP * groups + COPY);
        let (records, base) = (self.records.as_ptr().cast::<u8>(), output.as_mut_ptr());
        let mut length = output.len();
        for (group, zeros) in self.zeros[..groups].iter().enumerate() {
            for (line, &zeros) in zeros.iter().enumerate() {
                let record = GROUP * group + line % 4 * 2 + line / 4;
                let first_digit = 16 * record + 7 + zeros as usize;
                debug_assert!(zeros <= 8 && first_digit + COPY <= size_of_val(&self.records));
                debug_assert!(length + COPY <= output.capacity());
                // SAFETY: `zeros` is 0 to 8. So this reads within `records`, which has a group to
                // spare, and writes within what was reserved.
                unsafe { records.add(first_digit).copy_to_nonoverlapping(base.add(length), COPY) };
                length += 10 - zeros as usize;
            }
        }
        debug_assert!(length <= output.capacity());
        // SAFETY: the copies above wrote every new byte up to `length`.
        unsafe { output.set_len(length) };
    }
}

/// Divides 16-bit lanes by multiplying by 2^(16 + `SHIFT`) / `divisor`, rounded up. That is exact
/// while a dividend times the rounding error stays below 2^(16 + `SHIFT`) / `divisor`.
#[target_feature(enable = "avx2")]
fn quotient<const SHIFT: i32>(dividends: __m256i, divisor: u32) -> __m256i {
    let reciprocal = (1_u32 << (16 + SHIFT)).div_ceil(divisor) as u16;
    _mm256_srli_epi16::<SHIFT>(_mm256_mulhi_epu16(dividends, each(reciprocal)))
}
