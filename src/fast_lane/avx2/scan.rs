//! Checks a batch of lines, and converts their numbers. It works on pairs of numbers, so a line of
//! four is two pairs.

use super::tables::{GATHERS, Rules, SHAPES, Shape};
use super::vector::{each, each_pair, from_bytes, from_words, to_lanes};
use super::{BATCH, Bare, Column, EMPTY_COLUMN, GROUP, GROUPS};
use crate::fast_lane::cursor::Span;
use crate::fast_lane::matcher::{Matches, Number};
use crate::fast_lane::window::{self, Window};
use std::arch::x86_64::*;

/// In bytes, and then two with a separator and CRLF.
const LONGEST_NUMBER: usize = 14;
const LONGEST_PAIR: usize = 2 * LONGEST_NUMBER + 3;

/// Bytes searched for separators at a time, and bytes loaded for one number.
const BLOCK: usize = 64;
const LOAD: usize = 16;

#[repr(C, align(64))]
pub struct Scanner {
    /// Offsets in `SHAPES`, in bytes.
    shapes: Column,
    xs: Column,
    ys: Column,
    /// Where each token starts: pair `n` has tokens `2n` and `2n + 1`. A block may overshoot.
    starts: [u16; 1 + 2 * BATCH + BLOCK / 2],
}

/// Where a number stands in a window. It has 1 to `LONGEST_NUMBER` bytes.
#[derive(Clone, Copy, Default)]
pub struct Token {
    start: u16,
    length: u16,
}

impl Number for Token {
    #[inline(always)]
    fn read(_: &Window, Span { start, length }: Span) -> Option<Self> {
        let token = Self { start: (start % window::SIZE) as u16, length: length as u16 };
        (1..=LONGEST_NUMBER).contains(&length).then_some(token)
    }
}

/// The groups that passed.
pub struct Pairs<'a> {
    /// Magnitudes, without their signs.
    pub xs: &'a [[u32; GROUP]],
    pub ys: &'a [[u32; GROUP]],
    /// Where each token starts, and then, on bare lines, where the next would.
    pub starts: &'a [u16],
}

impl Scanner {
    pub fn new() -> Self {
        let starts = [0; 1 + 2 * BATCH + BLOCK / 2];
        Self { shapes: EMPTY_COLUMN, xs: EMPTY_COLUMN, ys: EMPTY_COLUMN, starts }
    }

    /// Reads a batch of lines from the start of `input`, or less if it declines a group or nears
    /// the end. Magnitudes must be below `limit`, a multiple of 10^8.
    #[target_feature(enable = "avx2,popcnt")]
    pub fn scan_bare(&mut self, input: &[u8], form: Bare, limit: u32) -> Pairs<'_> {
        let rules = Rules::for_lines(form);
        let found = self.find_tokens(input, &rules);
        self.find_shapes(found, form);
        debug_assert!(found <= GROUPS);
        // SAFETY: `find_tokens` stops `LOAD` bytes before the end of `input`, and `find_shapes`
        // makes each offset of two indices below 16.
        let groups = unsafe {
            match form.may_group {
                true => self.convert::<true>(input, found, &rules, limit),
                false => self.convert::<false>(input, found, &rules, limit),
            }
        };
        self.pairs(groups)
    }

    /// Like [`scan_bare`](Self::scan_bare), for numbers that have been found already.
    #[target_feature(enable = "avx2")]
    pub fn scan_matches(&mut self, matches: &Matches<Token>, limit: u32) -> Pairs<'_> {
        let (input, pairs) = (matches.window.from(0), matches.numbers.as_chunks().0);
        let slots = self.starts.as_chunks_mut().0.iter_mut().zip(self.shapes.as_flattened_mut());
        for (&[x, y], (starts, shape)) in pairs.iter().zip(slots) {
            *starts = [x.start, y.start];
            *shape = u32::from(16 * x.length + y.length) * size_of::<Shape>() as u32;
        }
        const { assert!(LOAD <= window::MARGIN) };
        // SAFETY: a token starts in the window, which has a margin, and its length is below 16.
        let groups = unsafe {
            self.convert::<false>(input, pairs.len() / GROUP, &Rules::for_numbers(), limit)
        };
        self.pairs(groups)
    }

    fn pairs(&self, groups: usize) -> Pairs<'_> {
        let starts = &self.starts[..=2 * GROUP * groups];
        Pairs { xs: &self.xs[..groups], ys: &self.ys[..groups], starts }
    }

    /// Lists the position after each separator or LF, and returns how many groups they make. It
    /// looks at bytes in pairs, and lists one of two adjacent separators: the other then fails as a
    /// digit.
    #[target_feature(enable = "avx2,popcnt")]
    fn find_tokens(&mut self, input: &[u8], rules: &Rules) -> usize {
        let searched = input.len().saturating_sub(LOAD).min(BATCH * LONGEST_PAIR);
        let mut after_pairs =
            from_words(&std::array::from_fn::<_, 16, _>(|pair| 2 * pair as u16 + 1));
        let (table, mut count) = (from_bytes(rules.separators), 0);
        self.starts[0] = 0;
        for block in input[..searched].as_chunks::<BLOCK>().0 {
            if count >= 2 * BATCH {
                break;
            }
            let (mut is_bare, mut positions) = ([after_pairs; 2], [after_pairs; 2]);
            for (half, &bytes) in block.as_chunks().0.iter().enumerate() {
                let bytes = from_bytes(bytes);
                let separators = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(table, bytes), bytes);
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
                debug_assert!(1 + count + 8 <= self.starts.len());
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
    fn find_shapes(&mut self, groups: usize, form: Bare) {
        let is_last = |token: usize| token % form.size == form.size - 1;
        let separator_lengths = from_words(&std::array::from_fn::<_, 16, _>(|token| {
            if is_last(token) { form.line_end.len() as u16 } else { 1 }
        }));
        let strides = each_pair(size_of::<[Shape; 16]>() as u16, size_of::<Shape>() as u16);
        for (group, shapes) in self.shapes[..groups].iter_mut().enumerate() {
            let starts = |skip| from_words(&self.starts[2 * GROUP * group + skip..]);
            let lengths =
                _mm256_sub_epi16(_mm256_sub_epi16(starts(1), starts(0)), separator_lengths);
            *shapes = to_lanes(_mm256_madd_epi16(_mm256_min_epu16(lengths, each(15)), strides));
        }
    }

    /// Checks every byte, fills `xs` and `ys`, and returns how many groups passed. If `MAY_GROUP`,
    /// it declines all leading zeros, and with them `1,000`.
    ///
    /// # Safety
    ///
    /// In the first `groups` groups, every start must leave `LOAD` bytes of `input`, and every
    /// shape must be the offset of one in `SHAPES`.
    #[target_feature(enable = "avx2")]
    unsafe fn convert<const MAY_GROUP: bool>(
        &mut self,
        input: &[u8],
        groups: usize,
        rules: &Rules,
        limit: u32,
    ) -> usize {
        let high_limit = limit / 100_000_000 - 1;
        let (expected, limits) = (rules.expected.map(from_bytes), rules.limits.map(from_bytes));
        let zero = _mm256_setzero_si256();
        for group in 0..groups {
            let starts = &self.starts[2 * GROUP * group..][..2 * GROUP];
            let (mut largest, mut fours) = ([zero; 2], [zero; GROUP]);
            for pair in 0..GROUP {
                let (x, y) = (usize::from(starts[2 * pair]), usize::from(starts[2 * pair + 1]));
                let offset = self.shapes[group][pair] as usize;
                debug_assert!(x.max(y) + LOAD <= input.len());
                debug_assert!(offset < size_of_val(&SHAPES));
                debug_assert!(offset.is_multiple_of(size_of::<Shape>()));
                // SAFETY: the caller vouches for the starts and the offset.
                let (text, shape) = unsafe {
                    let (x, y) = (input.as_ptr().add(x), input.as_ptr().add(y));
                    let shape = SHAPES.as_ptr().byte_add(offset);
                    (_mm256_loadu2_m128i(y.cast(), x.cast()), &*shape.cast::<Shape>())
                };
                let values = _mm256_xor_si256(text, _mm256_set1_epi8(b'0' as i8));
                let aligned = _mm256_shuffle_epi8(values, from_bytes(shape.shuffle));
                let minus = from_bytes(shape.minus);
                let digits = _mm256_andnot_si256(_mm256_cmpeq_epi8(aligned, minus), aligned);
                let mut checked = _mm256_xor_si256(digits, expected[pair % 2]);
                if MAY_GROUP {
                    // A zero where a sign may stand becomes a sign, which is no digit.
                    let zeros = _mm256_and_si256(_mm256_cmpeq_epi8(aligned, zero), minus);
                    checked = _mm256_or_si256(checked, zeros);
                }
                largest[pair % 2] = _mm256_max_epu8(largest[pair % 2], checked);
                // Each multiply-add joins neighbouring runs of digits.
                let twos = _mm256_maddubs_epi16(digits, each(1 << 8 | 10));
                fours[pair] = _mm256_madd_epi16(twos, each_pair(100, 1));
            }
            let ([xs, ys], too_high) = join_fours(fours, high_limit);
            let excess = |parity: usize| _mm256_subs_epu8(largest[parity], limits[parity]);
            let faults = _mm256_or_si256(too_high, _mm256_or_si256(excess(0), excess(1)));
            if _mm256_testz_si256(faults, faults) == 0 {
                return group;
            }
            (self.xs[group], self.ys[group]) = (to_lanes(xs), to_lanes(ys));
        }
        groups
    }
}

/// From each pair's runs of four digits, the xs and the ys, and a mask of any that are too high.
#[target_feature(enable = "avx2")]
#[inline]
fn join_fours(fours: [__m256i; GROUP], high_limit: u32) -> ([__m256i; 2], __m256i) {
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
    ([xs, ys], _mm256_cmpgt_epi32(highest, _mm256_set1_epi32(high_limit as i32)))
}
