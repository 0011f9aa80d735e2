//! The AVX2 kernel, and all of the project's `unsafe`.
//!
//! It takes lines of the form `-?D+ -?D+`, ending all in LF or all in CRLF, with up to 15 bytes to
//! a number and magnitudes below 1.1 * 10^9. A batch goes through four passes, within the L1
//! cache: find the line ends, convert the lines, run the formula, and format the answers.

use super::Taken;
use std::arch::x86_64::*;

/// Lines to a batch, and to the group that is taken or declined as one.
const BATCH: usize = 256;
const GROUP: usize = 8;

/// The search for line ends reads a block at a time.
const BLOCK: usize = 64;

/// Two numbers, a space and CRLF.
const LONGEST_LINE: usize = 33;

/// A line's two 16-byte loads reach less than this far past its end.
const OVERREAD: usize = 32;

/// The most that a number may have above its last eight digits.
const HIGH_LIMIT: i32 = 10;

/// Exists only on a processor that has the features in [`Avx2::detect`].
pub struct Avx2(Box<Batch>);

struct Batch {
    /// Line `n` spans `starts[n]..starts[n + 1]`. The last block may overshoot.
    starts: [u32; 1 + BATCH + 2 * BLOCK],
    xs: [u32; BATCH],
    ys: [u32; BATCH],
    answers: [u32; BATCH],
}

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let is_supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        is_supported.then(|| {
            let (starts, zeros) = ([0; 1 + BATCH + 2 * BLOCK], [0; BATCH]);
            Self(Box::new(Batch {
                starts,
                xs: zeros,
                ys: zeros,
                answers: zeros,
            }))
        })
    }

    /// Answers lines from the start of `input` until it declines a group or nears the end.
    pub fn answer(&mut self, input: &[u8], output: &mut Vec<u8>) -> Taken {
        let first_end = input.iter().take(LONGEST_LINE).find(|&&byte| byte < b' ');
        // SAFETY: `detect` found the features that `Batch::run` enables.
        unsafe {
            match first_end {
                Some(b'\n') => self.0.run::<false>(input, output),
                Some(b'\r') => self.0.run::<true>(input, output),
                _ => Taken::default(),
            }
        }
    }
}

impl Batch {
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn run<const CRLF: bool>(&mut self, input: &[u8], output: &mut Vec<u8>) -> Taken {
        let mut taken = Taken::default();
        loop {
            let lines = self.read::<CRLF>(&input[taken.bytes..]);
            for n in 0..lines {
                self.answers[n] = min_moves(self.xs[n], self.ys[n]);
            }
            format(&self.answers[..lines], output);
            taken.bytes += self.starts[lines] as usize;
            taken.lines += lines as u64;
            if lines < BATCH {
                return taken;
            }
        }
    }

    /// Fills `starts` from all but the last [`OVERREAD`] bytes, and returns the number of lines.
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn find_lines<const CRLF: bool>(&mut self, input: &[u8]) -> usize {
        let mut lines = 0;
        for at in (0..BATCH * LONGEST_LINE).step_by(BLOCK) {
            let Some(block) = input
                .get(at..at + BLOCK + 1 + OVERREAD)
                .filter(|_| lines < BATCH)
            else {
                break;
            };
            let is =
                |byte: u8, at| _mm256_cmpeq_epi8(load(&block[at..]), _mm256_set1_epi8(byte as i8));
            let line_ends = |at| {
                let found = if CRLF {
                    _mm256_and_si256(is(b'\r', at), is(b'\n', at + 1))
                } else {
                    is(b'\n', at)
                };
                u64::from(_mm256_movemask_epi8(found) as u32)
            };
            let mut ends = line_ends(0) | line_ends(32) << 32;
            let slots = &mut self.starts[1 + lines..][..BLOCK + 2];
            lines += ends.count_ones() as usize;
            // Six at a time, used or not, keeps the branch predictable.
            for six in slots.as_chunks_mut::<6>().0 {
                for slot in six {
                    *slot = at as u32 + ends.trailing_zeros() + 1 + u32::from(CRLF);
                    ends &= ends.wrapping_sub(1);
                }
                if ends == 0 {
                    break;
                }
            }
        }
        lines.min(BATCH)
    }

    /// Fills `xs` and `ys` with magnitudes, and returns the number of lines in valid groups.
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn read<const CRLF: bool>(&mut self, input: &[u8]) -> usize {
        let lines = self.find_lines::<CRLF>(input) / GROUP * GROUP;
        for first in (0..lines).step_by(GROUP) {
            let starts = &self.starts[first..][..=GROUP];
            let mut digits = [_mm256_setzero_si256(); GROUP];
            for n in 0..GROUP {
                let (start, next) = (starts[n] as usize, starts[n + 1] as usize);
                // SAFETY: `find_lines` lists only lines of `input` with `OVERREAD` bytes after them.
                let text = unsafe { input.get_unchecked(start..start + OVERREAD) };
                match align_digits(text, next - start - 1 - usize::from(CRLF)) {
                    Some(aligned) => digits[n] = aligned,
                    None => return first,
                }
            }
            let Some([xs, ys]) = convert(digits) else {
                return first;
            };
            self.xs[first..][..GROUP].copy_from_slice(&to_array(xs));
            self.ys[first..][..GROUP].copy_from_slice(&to_array(ys));
        }
        lines
    }
}

/// The line in the first `length` bytes of `text`: x in the low half and y in the high, as digit
/// values, right-aligned and without signs. A byte that does not belong comes out above 9.
#[target_feature(enable = "avx2,bmi1")]
#[inline]
fn align_digits(text: &[u8], length: usize) -> Option<__m256i> {
    let x = load_half(text);
    let spaces = _mm_movemask_epi8(_mm_cmpeq_epi8(x, _mm_set1_epi8(b' ' as i8)));
    let x_length = spaces.trailing_zeros() as usize;
    // This wraps if the first space is on a later line.
    let y_length = length.wrapping_sub(x_length + 1);
    if x_length | y_length > 15 {
        return None;
    }
    let shape = &SHAPES[x_length % 16][y_length % 16];
    let both = _mm256_set_m128i(load_half(&text[x_length % 16 + 1..]), x);
    let values = _mm256_xor_si256(both, _mm256_set1_epi8(b'0' as i8));
    let aligned = _mm256_shuffle_epi8(values, load(&shape.shuffle));
    Some(_mm256_andnot_si256(
        _mm256_cmpeq_epi8(aligned, load(&shape.minus)),
        aligned,
    ))
}

/// The xs and the ys of a group, unless a byte is no digit or a number is too large.
#[target_feature(enable = "avx2")]
#[inline]
fn convert(digits: [__m256i; GROUP]) -> Option<[__m256i; 2]> {
    // Each multiply-add joins neighbouring runs of digits: ones, twos, fours, eights.
    let fours = |line: usize| {
        let twos = _mm256_maddubs_epi16(digits[line], _mm256_set1_epi16(1 << 8 | 10));
        _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100))
    };
    let eights = |line: usize| {
        let two_lines = _mm256_packus_epi32(fours(line), fours(line + 1));
        _mm256_castsi256_ps(_mm256_madd_epi16(
            two_lines,
            _mm256_set1_epi32(1 << 16 | 10_000),
        ))
    };
    let four_lines = |line: usize| {
        let (left, right) = (eights(line), eights(line + 2));
        let high = _mm256_castps_si256(_mm256_shuffle_ps::<0b10_00_10_00>(left, right));
        let low = _mm256_castps_si256(_mm256_shuffle_ps::<0b11_01_11_01>(left, right));
        let scaled = _mm256_mullo_epi32(high, _mm256_set1_epi32(100_000_000));
        (
            _mm256_add_epi32(scaled, low),
            _mm256_cmpgt_epi32(high, _mm256_set1_epi32(HIGH_LIMIT)),
        )
    };
    let ((first, first_excess), (second, second_excess)) = (four_lines(0), four_lines(4));
    let largest = digits
        .into_iter()
        .fold(digits[0], |a, b| _mm256_max_epu8(a, b));
    let digit_excess = _mm256_subs_epu8(largest, _mm256_set1_epi8(9));
    let excess = _mm256_or_si256(digit_excess, _mm256_or_si256(first_excess, second_excess));
    (_mm256_testz_si256(excess, excess) == 1).then_some([
        _mm256_permute2x128_si256::<0x20>(first, second),
        _mm256_permute2x128_si256::<0x31>(first, second),
    ])
}

/// How to read a line whose two numbers have given lengths.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Shape {
    /// Moves each number to the right of its half, and clears the rest.
    shuffle: [u8; 32],
    /// A minus sign's value where one may then stand, and 0 elsewhere.
    minus: [u8; 32],
}

/// Indexed by the lengths of x and y.
static SHAPES: [[Shape; 16]; 16] = {
    let mut shapes = [[Shape {
        shuffle: [0x80; 32],
        minus: [0; 32],
    }; 16]; 16];
    let mut n = 0;
    while n < 16 * 16 * 32 {
        let (lengths, byte) = ([n / 512, n / 32 % 16], n % 32);
        let shape = &mut shapes[lengths[0]][lengths[1]];
        // An empty number is given the separator after it, which then fails as a digit.
        let length = if lengths[byte / 16] == 0 {
            1
        } else {
            lengths[byte / 16]
        };
        if let Some(source) = (byte % 16 + length).checked_sub(16) {
            shape.shuffle[byte] = source as u8;
            if source == 0 && length > 1 {
                shape.minus[byte] = b'-' ^ b'0';
            }
        }
        n += 1;
    }
    shapes
};

/// `knight_core::min_moves` in a form that the compiler runs over 32-bit lanes. Magnitudes below
/// 1.1 * 10^9 keep `sum + 2` within `u32`, and the answer within nine digits.
#[inline(always)]
fn min_moves(x: u32, y: u32) -> u32 {
    let (far, sum) = (x.max(y), x + y);
    let bound = ((far + 1) / 2).max((sum + 2) / 3);
    let is_exception = (sum == 1) | (x == 2) & (y == 2);
    bound + ((bound ^ sum) & 1) + 2 * u32::from(is_exception)
}

/// Appends a line for each of `answers`, which are whole groups of numbers below 10^9.
#[target_feature(enable = "avx2")]
fn format(answers: &[u32], output: &mut Vec<u8>) {
    output.reserve(10 * answers.len() + 16);
    let mut length = output.len();
    for group in answers.as_chunks::<GROUP>().0 {
        let (lines, widths) = format_group(from_array(*group));
        for (n, width) in to_array(widths).into_iter().enumerate() {
            let line = match n {
                0..4 => _mm256_castsi256_si128(lines[n]),
                _ => _mm256_extracti128_si256::<1>(lines[n - 4]),
            };
            // SAFETY: no width passes 10, so these 16 bytes lie within what was reserved.
            unsafe { _mm_storeu_si128(output.as_mut_ptr().add(length).cast(), line) };
            length += width as usize;
        }
    }
    // SAFETY: every byte up to `length` was written above, within the capacity.
    unsafe { output.set_len(length) };
}

/// Eight lines of text and their widths. Vector `n` holds lines `n` and `n + 4`.
#[target_feature(enable = "avx2")]
#[inline]
fn format_group(answers: __m256i) -> ([__m256i; 4], __m256i) {
    let each = |value: u16| _mm256_set1_epi16(value as i16);
    let times = |vector, factor| _mm256_mullo_epi16(vector, each(factor));
    // Multiplies by `ratio` / 2^16: a division, exact over the range it is used for.
    let scale = |vector, ratio| _mm256_mulhi_epu16(vector, each(ratio));

    // Nine digits become one and two fours. Remainders fit 16 bits, so may be taken modulo 2^16.
    let fives = from_array(to_array(answers).map(|answer| answer / 10_000));
    let first_digits = _mm256_srli_epi16::<9>(scale(_mm256_srli_epi32::<4>(fives), 53688));
    let pair = |low, high| _mm256_blend_epi16::<0b1010_1010>(low, _mm256_slli_epi32::<16>(high));
    let fours = _mm256_sub_epi16(
        pair(fives, answers),
        times(pair(first_digits, fives), 10_000),
    );
    let high_twos = _mm256_srli_epi16::<3>(scale(fours, 5243));
    let low_twos = _mm256_sub_epi16(fours, times(high_twos, 100));
    let text = |twos| {
        let digits = _mm256_sub_epi16(times(twos, 256), times(scale(twos, 6554), 10 * 256 - 1));
        _mm256_or_si256(digits, _mm256_set1_epi8(b'0' as i8))
    };
    let left = text(_mm256_unpacklo_epi16(high_twos, low_twos));
    let right = text(_mm256_unpackhi_epi16(high_twos, low_twos));

    let widths = (1..=8).fold(_mm256_set1_epi32(2), |widths, power| {
        let is_longer = _mm256_cmpgt_epi32(answers, _mm256_set1_epi32(10_i32.pow(power) - 1));
        _mm256_sub_epi32(widths, is_longer)
    });

    // A record has LF in byte 0, the width in byte 1 and the digits in bytes 7 to 15. Rotating
    // it brings the first significant digit to the front, and the LF round behind the last.
    let heads = _mm256_or_si256(
        _mm256_or_si256(
            _mm256_slli_epi32::<8>(widths),
            _mm256_slli_epi32::<24>(first_digits),
        ),
        _mm256_set1_epi32(i32::from_le_bytes([b'\n', 0, 0, b'0'])),
    );
    let rotate = |record| {
        let width = _mm256_shuffle_epi8(record, _mm256_set1_epi8(1));
        let from_17 = load(&std::array::from_fn::<u8, 32, _>(|n| 17 + n as u8 % 16));
        _mm256_shuffle_epi8(record, _mm256_sub_epi8(from_17, width))
    };
    let left_heads = _mm256_unpacklo_epi32(heads, heads);
    let right_heads = _mm256_unpackhi_epi32(heads, heads);
    let lines = [
        rotate(_mm256_unpacklo_epi64(left_heads, left)),
        rotate(_mm256_unpackhi_epi64(left_heads, left)),
        rotate(_mm256_unpacklo_epi64(right_heads, right)),
        rotate(_mm256_unpackhi_epi64(right_heads, right)),
    ];
    (lines, widths)
}

#[target_feature(enable = "avx2")]
#[inline]
fn load(bytes: &[u8]) -> __m256i {
    // SAFETY: slicing checks that there are 32 bytes, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(bytes[..32].as_ptr().cast()) }
}

#[inline(always)]
fn load_half(bytes: &[u8]) -> __m128i {
    // SAFETY: slicing checks that there are 16 bytes, and the load needs no alignment.
    unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) }
}

#[inline(always)]
fn from_array(lanes: [u32; GROUP]) -> __m256i {
    // SAFETY: the types have one size, and every bit pattern is valid in both.
    unsafe { std::mem::transmute(lanes) }
}

#[inline(always)]
fn to_array(vector: __m256i) -> [u32; GROUP] {
    // SAFETY: the types have one size, and every bit pattern is valid in both.
    unsafe { std::mem::transmute(vector) }
}
