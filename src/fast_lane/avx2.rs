//! The AVX2 kernel, and all of the project's `unsafe`.
//!
//! It takes lines of the form `-?D+ -?D+`, ending all in LF or all in CRLF, with magnitudes below
//! 1.1 * 10^9. A batch stays in the L1 cache through many short passes. They beat a few long
//! ones, because the processor can overlap their iterations.

#![allow(unsafe_code)]

mod tables;

use super::{BATCH, Taken};
use std::arch::x86_64::*;
use std::mem::transmute;
use tables::{CRLF_RULES, GATHERS, LF_RULES, SEPARATORS, SHAPES, Shape};

/// Lines to a group, which is taken or declined as one.
const GROUP: usize = 8;
const GROUPS: usize = BATCH / GROUP;

/// Two numbers of 14 bytes, a space and CRLF.
const LONGEST_LINE: usize = 31;

/// Bytes searched for separators at a time, and bytes loaded for one number.
const BLOCK: usize = 64;
const LOAD: usize = 16;

/// The most that a number may have above its last eight digits.
const HIGH_LIMIT: i32 = 10;

/// A value for each line of a batch.
type Column = [[u32; GROUP]; GROUPS];

/// Exists only on a processor that has the features in [`Kernel::detect`].
#[repr(C, align(64))]
pub struct Kernel {
    /// Offsets in `SHAPES`, in bytes.
    shapes: Column,
    xs: Column,
    ys: Column,
    answers: Column,
    /// An answer as nine digits: how many are leading zeros, the first, and two sets of four.
    zeros: Column,
    firsts: Column,
    fours: Column,
    /// 16 bytes to an answer: an LF for the record before, six unused, and the nine digits. A
    /// group's lines are in the order 0, 4, 1, 5, 2, 6, 3, 7.
    records: [[[u32; GROUP]; 4]; GROUPS + 1],
    /// Where each token starts: line `n` has tokens `2n` and `2n + 1`. A block may overshoot.
    starts: [u16; 1 + 2 * BATCH + BLOCK / 2],
}

impl Kernel {
    pub fn detect() -> Option<Box<Self>> {
        let column = [[0; GROUP]; GROUPS];
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then(|| {
            Box::new(Self {
                shapes: column,
                xs: column,
                ys: column,
                answers: column,
                zeros: column,
                firsts: column,
                fours: column,
                records: [[[b'\n'.into(); GROUP]; 4]; GROUPS + 1],
                starts: [0; 1 + 2 * BATCH + BLOCK / 2],
            })
        })
    }

    /// Answers a batch from the start of `input`, or less if it declines a group or nears the end.
    pub fn answer(&mut self, input: &[u8], is_crlf: bool, output: &mut Vec<u8>) -> Taken {
        // SAFETY: `detect` found the features that the passes enable, and `convert` follows
        // `find_tokens` on the same input.
        let groups = unsafe {
            let found = self.find_tokens(input);
            self.find_shapes(found, is_crlf);
            let valid = self.convert(input, found, is_crlf);
            self.solve(valid);
            self.divide(valid);
            self.spell(valid);
            self.pack(valid, output);
            valid
        };
        Taken { bytes: self.starts[2 * GROUP * groups].into(), lines: GROUP * groups }
    }

    /// Lists the position after each space or LF, and returns how many groups they make. It looks
    /// at bytes in pairs, and lists one of two adjacent separators: the other then fails as a digit.
    #[target_feature(enable = "avx2,popcnt")]
    fn find_tokens(&mut self, input: &[u8]) -> usize {
        let searched = input.len().saturating_sub(LOAD).min(BATCH * LONGEST_LINE);
        let mut after_pairs =
            from_words(&std::array::from_fn::<_, 16, _>(|pair| 2 * pair as u16 + 1));
        let mut count = 0;
        for block in input[..searched].as_chunks::<BLOCK>().0 {
            if count >= 2 * BATCH {
                break;
            }
            let (mut is_bare, mut positions) = ([after_pairs; 2], [after_pairs; 2]);
            for (half, &bytes) in block.as_chunks().0.iter().enumerate() {
                let bytes = from_bytes(bytes);
                let separators =
                    _mm256_cmpeq_epi8(_mm256_shuffle_epi8(from_bytes(SEPARATORS), bytes), bytes);
                is_bare[half] = _mm256_cmpeq_epi16(separators, _mm256_setzero_si256());
                positions[half] =
                    _mm256_add_epi16(after_pairs, _mm256_srli_epi16::<15>(separators));
                after_pairs = _mm256_add_epi16(after_pairs, each(32));
            }
            let [a, c, b, d] =
                (!_mm256_movemask_epi8(_mm256_packs_epi16(is_bare[0], is_bare[1]))).to_le_bytes();
            for (bits, positions) in [
                (a, _mm256_castsi256_si128(positions[0])),
                (b, _mm256_extracti128_si256::<1>(positions[0])),
                (c, _mm256_castsi256_si128(positions[1])),
                (d, _mm256_extracti128_si256::<1>(positions[1])),
            ] {
                // SAFETY: a row of the table is 16 bytes. `count` began the block below
                // `2 * BATCH` and has grown by 24 at most, so `starts` has eight slots left.
                unsafe {
                    let gather = _mm_loadu_si128(GATHERS[usize::from(bits)].as_ptr().cast());
                    let slots = self.starts.as_mut_ptr().add(1 + count);
                    _mm_storeu_si128(slots.cast(), _mm_shuffle_epi8(positions, gather));
                }
                count += u32::from(bits).count_ones() as usize;
            }
        }
        GROUPS.min(count / 2 / GROUP)
    }

    #[target_feature(enable = "avx2")]
    fn find_shapes(&mut self, groups: usize, is_crlf: bool) {
        let separator_lengths = each_pair(1, 1 + u16::from(is_crlf));
        let strides = each_pair(size_of::<[Shape; 16]>() as u16, size_of::<Shape>() as u16);
        for (group, shapes) in self.shapes[..groups].iter_mut().enumerate() {
            let starts = |skip| from_words(&self.starts[2 * GROUP * group + skip..]);
            let lengths =
                _mm256_sub_epi16(_mm256_sub_epi16(starts(1), starts(0)), separator_lengths);
            *shapes = to_lanes(_mm256_madd_epi16(_mm256_min_epu16(lengths, each(15)), strides));
        }
    }

    /// Checks every byte, fills `xs` and `ys` with magnitudes, and returns how many groups passed.
    ///
    /// # Safety
    ///
    /// `find_tokens` must have just found `groups` groups in `input`.
    #[target_feature(enable = "avx2")]
    unsafe fn convert(&mut self, input: &[u8], groups: usize, is_crlf: bool) -> usize {
        let rules = if is_crlf { &CRLF_RULES } else { &LF_RULES };
        let (expected, limits) = (from_bytes(rules.expected), from_bytes(rules.limits));
        for group in 0..groups {
            let starts = &self.starts[2 * GROUP * group..][..2 * GROUP];
            let mut largest = _mm256_setzero_si256();
            let mut fours = [largest; GROUP];
            for line in 0..GROUP {
                // SAFETY: `find_tokens` leaves `LOAD` bytes of `input` from every start on. Every
                // offset in `shapes` is made of two indices below 16.
                let (text, shape) = unsafe {
                    let x = input.as_ptr().add(starts[2 * line].into());
                    let y = input.as_ptr().add(starts[2 * line + 1].into());
                    let shape = SHAPES.as_ptr().byte_add(self.shapes[group][line] as usize);
                    (_mm256_loadu2_m128i(y.cast(), x.cast()), &*shape.cast::<Shape>())
                };
                let values = _mm256_xor_si256(text, _mm256_set1_epi8(b'0' as i8));
                let aligned = _mm256_shuffle_epi8(values, from_bytes(shape.shuffle));
                let signs = _mm256_cmpeq_epi8(aligned, from_bytes(shape.minus));
                let digits = _mm256_andnot_si256(signs, aligned);
                largest = _mm256_max_epu8(largest, _mm256_xor_si256(digits, expected));
                // Each multiply-add joins neighbouring runs of digits.
                let twos = _mm256_maddubs_epi16(digits, each(1 << 8 | 10));
                fours[line] = _mm256_madd_epi16(twos, each_pair(100, 1));
            }
            let ([xs, ys], too_high) = join_fours(fours);
            let faults = _mm256_or_si256(too_high, _mm256_subs_epu8(largest, limits));
            if _mm256_testz_si256(faults, faults) == 0 {
                return group;
            }
            (self.xs[group], self.ys[group]) = (to_lanes(xs), to_lanes(ys));
        }
        groups
    }

    /// `knight_core::min_moves`, in a form that the compiler runs over 32-bit lanes. `HIGH_LIMIT`
    /// keeps `sum + 2` within `u32`, and answers within nine digits.
    #[target_feature(enable = "avx2")]
    #[expect(clippy::manual_div_ceil, reason = "`div_ceil` adds a remainder to every lane")]
    fn solve(&mut self, groups: usize) {
        let squares = self.xs.as_flattened().iter().zip(self.ys.as_flattened());
        for (answer, (&x, &y)) in self.answers[..groups].as_flattened_mut().iter_mut().zip(squares)
        {
            let sum = x + y;
            let bound = ((x.max(y) + 1) >> 1).max((sum + 2) / 3);
            let is_exception = (sum == 1) | ((x == 2) & (y == 2));
            *answer = bound + ((bound ^ sum) & 1) + 2 * u32::from(is_exception);
        }
    }

    /// Fills `zeros`, `firsts` and `fours`.
    #[target_feature(enable = "avx2")]
    fn divide(&mut self, groups: usize) {
        let pair =
            |low, high| _mm256_blend_epi16::<0b1010_1010>(low, _mm256_slli_epi32::<16>(high));
        for group in 0..groups {
            let answers = from_lanes(self.answers[group]);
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

    /// Fills `records`.
    #[target_feature(enable = "avx2")]
    fn spell(&mut self, groups: usize) {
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
        output.reserve(10 * GROUP * groups + LOAD);
        let (records, base) = (self.records.as_ptr().cast::<u8>(), output.as_mut_ptr());
        let mut length = output.len();
        for (group, zeros) in self.zeros[..groups].iter().enumerate() {
            for (line, &zeros) in zeros.iter().enumerate() {
                let record = GROUP * group + line % 4 * 2 + line / 4;
                let first_digit = 16 * record + 7 + zeros as usize;
                // SAFETY: `zeros` is 0 to 8. So this reads within `records`, which has a group to
                // spare, and writes within what was reserved.
                unsafe { records.add(first_digit).copy_to_nonoverlapping(base.add(length), LOAD) };
                length += 10 - zeros as usize;
            }
        }
        // SAFETY: the copies above wrote every new byte up to `length`.
        unsafe { output.set_len(length) };
    }
}

/// From each line's runs of four digits, the xs and the ys, and a mask of any that are too high.
#[target_feature(enable = "avx2")]
#[inline]
fn join_fours(fours: [__m256i; GROUP]) -> ([__m256i; 2], __m256i) {
    // The first four bytes of a half held no digits, so weigh nothing.
    let weights = _mm256_set1_epi64x(1 << 48 | 10_000 << 32 | 1 << 16);
    let eights = |a, b| _mm256_castsi256_ps(_mm256_madd_epi16(_mm256_packus_epi32(a, b), weights));
    let (mut values, mut highest) = ([_mm256_setzero_si256(); 2], _mm256_setzero_si256());
    for (value, &[a, b, c, d]) in values.iter_mut().zip(fours.as_chunks().0) {
        let (left, right) = (eights(a, b), eights(c, d));
        let high = _mm256_castps_si256(_mm256_shuffle_ps::<0b10_00_10_00>(left, right));
        let low = _mm256_castps_si256(_mm256_shuffle_ps::<0b11_01_11_01>(left, right));
        highest = _mm256_max_epu32(highest, high);
        *value = _mm256_add_epi32(_mm256_mullo_epi32(high, _mm256_set1_epi32(100_000_000)), low);
    }
    let xs = _mm256_permute2x128_si256::<0x20>(values[0], values[1]);
    let ys = _mm256_permute2x128_si256::<0x31>(values[0], values[1]);
    ([xs, ys], _mm256_cmpgt_epi32(highest, _mm256_set1_epi32(HIGH_LIMIT)))
}

/// Divides 16-bit lanes by multiplying by 2^(16 + `SHIFT`) / `divisor`, rounded up. That is exact
/// while a dividend times the rounding error stays below 2^(16 + `SHIFT`) / `divisor`.
#[target_feature(enable = "avx2")]
fn quotient<const SHIFT: i32>(dividends: __m256i, divisor: u32) -> __m256i {
    let reciprocal = (1_u32 << (16 + SHIFT)).div_ceil(divisor) as u16;
    _mm256_srli_epi16::<SHIFT>(_mm256_mulhi_epu16(dividends, each(reciprocal)))
}

#[target_feature(enable = "avx2")]
fn each(word: u16) -> __m256i {
    each_pair(word, word)
}

#[target_feature(enable = "avx2")]
fn each_pair(low: u16, high: u16) -> __m256i {
    from_lanes([u32::from(high) << 16 | u32::from(low); GROUP])
}

#[inline(always)]
fn from_bytes(bytes: [u8; 32]) -> __m256i {
    // SAFETY: the types have one size, and every bit pattern is valid in both.
    unsafe { transmute(bytes) }
}

#[inline(always)]
fn from_words(words: &[u16]) -> __m256i {
    // SAFETY: slicing checks that there are 32 bytes, and any bit pattern is a valid vector.
    unsafe { words[..16].as_ptr().cast::<__m256i>().read_unaligned() }
}

#[inline(always)]
fn from_lanes(lanes: [u32; GROUP]) -> __m256i {
    // SAFETY: the types have one size, and every bit pattern is valid in both.
    unsafe { transmute(lanes) }
}

#[inline(always)]
fn to_lanes(vector: __m256i) -> [u32; GROUP] {
    // SAFETY: the types have one size, and every bit pattern is valid in both.
    unsafe { transmute(vector) }
}
