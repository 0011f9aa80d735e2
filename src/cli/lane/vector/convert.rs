//! Checks every byte of a batch's numerals, and converts them to magnitudes: numbers without signs.
//!
//! It turns the text on its side. The [frames](super::numerals::Frame) of eight numerals make four
//! *slices*, each with four bytes of every frame. So each number has its own element of 32 bits:
//!
//! | text | `high` | `middle` | `low` | `after` |
//! |---|---|---|---|---|
//! | `-1023456789,5` | `?-10` | `2345` | `6789` | `,5??` |
//! | `-12,5` | `????` | `????` | `?-12` | `,5??` |

use super::batch::{Column, GROUP, GROUPS};
use super::numerals::{LONGEST_NUMERAL, Numerals};
use super::operations::interleave_halves;
use super::rigid::{Joint, Rigid};
use fearless_simd::{i8x32, i16x16, prelude::*, u8x16, u8x32, u16x16, u32x8};

/// Which number of each pair is meant.
#[derive(Clone, Copy)]
enum Side {
    X = 0,
    Y = 1,
}

/// What the numerals of a batch must be like.
pub struct Rules<S: Simd> {
    simd: S,
    /// For each side: the joints that must follow its numerals, and a mask of their bytes.
    joints: [(u32x8<S>, u32x8<S>); 2],
    may_group: bool,
    /// The most that the digits before the last eight may make.
    highest: u16,
}

impl<S: Simd> Rules<S> {
    /// The rules for numerals that a template has found. Magnitudes must be below `limit`, a
    /// multiple of 10^8. This is all that a template leaves.
    #[inline(always)]
    pub fn for_numbers(simd: S, limit: u32) -> Self {
        let anything = (u32x8::splat(simd, 0), u32x8::splat(simd, 0));
        let highest = (limit / 100_000_000 - 1) as u16;
        Self { simd, joints: [anything; 2], may_group: false, highest }
    }

    #[inline(always)]
    pub fn for_lines(simd: S, limit: u32, form: &Rigid, may_group: bool) -> Self {
        let [x1, y1, x2, y2] = form.joints;
        let joints = [alternate(simd, [x1, x2]), alternate(simd, [y1, y2])];
        Self { joints, may_group, ..Self::for_numbers(simd, limit) }
    }
}

#[inline(always)]
fn alternate<S: Simd>(simd: S, joints: [Joint; 2]) -> (u32x8<S>, u32x8<S>) {
    (u32x8::from_fn(simd, |n| joints[n % 2].bytes), u32x8::from_fn(simd, |n| joints[n % 2].mask()))
}

#[repr(C, align(64))]
pub struct Converter {
    /// For each group and side, the values of the digits in `high`, `middle` and `low`.
    digits: [[[[u8; 4 * GROUP]; 3]; 2]; GROUPS],
    /// The magnitudes of the xs, and of the ys.
    pub magnitudes: [Column; 2],
}

impl Converter {
    pub fn new() -> Self {
        Self { digits: [[[[0; _]; _]; _]; _], magnitudes: [[[0; _]; _]; _] }
    }

    /// Fills `magnitudes` up to the first of so many `groups` that has a fault. Returns how many
    /// passed.
    #[inline(always)]
    pub fn convert<S: Simd>(
        &mut self,
        numerals: &Numerals,
        groups: usize,
        rules: &Rules<S>,
    ) -> usize {
        let groups = self.read_digits(numerals, groups, rules);
        self.join_digits(groups, rules)
    }

    #[inline(always)]
    fn read_digits<S: Simd>(
        &mut self,
        numerals: &Numerals,
        groups: usize,
        rules: &Rules<S>,
    ) -> usize {
        for group in 0..groups.min(GROUPS) {
            let lengths = u16x16::load_array(rules.simd, numerals.lengths[group]);
            let (xs, x_faults) = read_side(numerals, group, Side::X, rules);
            self.digits[group][0] = xs;
            let (ys, y_faults) = read_side(numerals, group, Side::Y, rules);
            self.digits[group][1] = ys;
            let too_long = lengths.saturating_sub(LONGEST_NUMERAL as u16).to_bytes();
            if (too_long | x_faults | y_faults).simd_ne(0).any_true() {
                return group;
            }
        }
        groups
    }

    #[inline(always)]
    fn join_digits<S: Simd>(&mut self, groups: usize, rules: &Rules<S>) -> usize {
        let simd = rules.simd;
        for group in 0..groups.min(GROUPS) {
            let mut too_high = u16x16::splat(simd, 0);
            for (&[high, middle, low], column) in
                self.digits[group].iter().zip(&mut self.magnitudes)
            {
                let (high, middle, low) = (join(simd, high), join(simd, middle), join(simd, low));
                too_high |= high.bitcast::<u16x16<S>>().saturating_sub(rules.highest);
                column[group] = *(high * 100_000_000 + middle * 10_000 + low);
            }
            if too_high.simd_ne(0).any_true() {
                return group;
            }
        }
        groups
    }
}

/// The digits of one side of a group, and a vector that is all zeros unless it has a fault.
#[inline(always)]
fn read_side<S: Simd>(
    numerals: &Numerals,
    group: usize,
    side: Side,
    rules: &Rules<S>,
) -> ([[u8; 4 * GROUP]; 3], u8x32<S>) {
    let (simd, side) = (rules.simd, side as usize);
    let frame = |pair: usize| numerals.frame(numerals.ends[group][2 * pair + side]);
    let mut rows = [u32x8::splat(simd, 0); 4];
    for (pair, row) in rows.iter_mut().enumerate() {
        *row = u8x16::load_array(simd, frame(pair)).combine(frame(pair + 4)).bitcast();
    }
    let [high, middle, low, after] = transpose(rows);
    let (joints, mask) = rules.joints[side];
    let mut faults = ((after ^ joints) & mask).to_bytes();

    // Each numeral's length, in all four bytes of its element.
    let spread = u8x32::from_fn(simd, |byte| (byte % 16 / 4 * 4 + 2 * side) as u8);
    let lengths = u16x16::load_array(simd, numerals.lengths[group]);
    let lengths: u32x8<S> = lengths.swizzle_dyn_within_blocks(spread).bitcast();
    if rules.may_group {
        // Three digits that start with a zero may be the end of `1,000`.
        let clues = low & 0xff00 | lengths & 0xff;
        faults |= clues.simd_eq(u32::from(b'0') << 8 | 3).to_vector().to_bytes();
    }

    let high = digit_values(high, lengths, [11, 10, 9, 8]);
    let middle = digit_values(middle, lengths, [7, 6, 5, 4]);
    // The last byte is always kept, so that a lone sign and an empty numeral both fail.
    let low = digit_values(low, lengths, [3, 2, 1, i8::MIN]);
    ([*high, *middle, *low], faults | high.max(middle).max(low).saturating_sub(9))
}

/// Transposes the low halves, and the high halves.
#[inline(always)]
fn transpose<S: Simd>([a, b, c, d]: [u32x8<S>; 4]) -> [u32x8<S>; 4] {
    let ((a, c), (b, d)) = (interleave_halves(a, c), interleave_halves(b, d));
    let ((a, b), (c, d)) = (interleave_halves(a, b), interleave_halves(c, d));
    [a, b, c, d]
}

/// The values of a slice's digits, which stand so many `places` before the last of their number.
/// Its sign and all before it become 0. Any other byte that is no digit becomes more than 9.
#[inline(always)]
fn digit_values<S: Simd>(slice: u32x8<S>, lengths: u32x8<S>, places: [i8; 4]) -> u8x32<S> {
    let bytes = slice.to_bytes();
    // To a minus sign its number looks one shorter, so it is left out if it is the first byte.
    let lengths = lengths.bitcast::<i8x32<S>>() + bytes.simd_eq(b'-').to_vector();
    let is_inside = lengths.simd_gt(i8x32::from_fn(slice.simd, |byte| places[byte % 4]));
    (bytes ^ b'0') & is_inside.to_vector().to_bytes()
}

/// The number that each four `digits` make.
#[inline(always)]
fn join<S: Simd>(simd: S, digits: [u8; 4 * GROUP]) -> u32x8<S> {
    // The high byte of the product is ten times the first digit, plus the second.
    let twos = (u8x32::load_array(simd, digits).bitcast::<u16x16<S>>() * (10 << 8 | 1)) >> 8;
    let weights = i16x16::from_fn(simd, |two| [100, 1][two % 2]);
    twos.cast_signed().pairwise_dot_product(weights).cast_unsigned()
}
