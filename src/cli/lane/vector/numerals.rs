//! Finds the *numerals* of a batch: the runs of bytes that should each spell a number. It checks
//! nothing, and leaves that to [`convert`](super::convert).

use super::batch::{GROUP, GROUPS, PAIRS};
use super::rigid::{LONGEST_JOINT, Rigid};
use crate::cli::lane::cursor::Span;
use crate::cli::lane::matcher::Number;
use crate::cli::lane::window::Window;
use fearless_simd::{i16x32, prelude::*, u8x64, u16x16, u16x32};
use std::mem;

/// The most bytes in a numeral. With the longest joint it fills half a vector.
pub const LONGEST_NUMERAL: usize = 12;

/// A numeral and its surroundings: `LONGEST_NUMERAL` bytes up to its end, and room for a joint.
pub type Frame = [u8; LONGEST_NUMERAL + LONGEST_JOINT];

/// How many bytes are searched at a time.
const BLOCK: usize = 64;

/// Room for a frame at any `u16`.
const TEXT: usize = BLOCK + (1 << u16::BITS) + BLOCK;

/// Where a numeral ends in the input, and its length.
pub type Numeral = [u16; 2];

impl Number for Numeral {
    #[inline(always)]
    fn read(_: &Window, Span { start, length }: Span) -> Option<Self> {
        (1..=LONGEST_NUMERAL).contains(&length).then_some([(start + length) as u16, length as u16])
    }
}

/// The numerals of a batch, in the input's order: x, y, x, y and so on.
#[repr(C, align(64))]
pub struct Numerals {
    /// Where each numeral ends, and below, its length. Both arrays have room to overshoot by a
    /// block, which makes up to two groups.
    pub ends: [[u16; 2 * GROUP]; GROUPS + 2],
    pub lengths: [[u16; 2 * GROUP]; GROUPS + 2],
    /// A copy of the input, after a block of margin.
    text: Box<[u8; TEXT]>,
}

impl Numerals {
    pub fn new() -> Self {
        // A zeroed `Vec` leaves its pages untouched. An array would add a tenth to a short run.
        let text = vec![0; TEXT].try_into().expect("the lengths are equal");
        Self { ends: [[0; _]; _], lengths: [[0; _]; _], text }
    }

    #[inline(always)]
    pub fn frame(&self, end: u16) -> Frame {
        self.text[BLOCK + usize::from(end) - LONGEST_NUMERAL..].as_chunks().0[0]
    }

    /// Whether the `n`th numeral starts with a minus sign.
    #[inline(always)]
    pub fn is_negative(&self, n: usize) -> bool {
        let start = self.ends.as_flattened()[n] - self.lengths.as_flattened()[n];
        self.text[BLOCK + usize::from(start)] == b'-'
    }

    /// Takes the numerals that a template has found in `input`. Returns how many groups they make.
    #[inline(always)]
    pub fn adopt<S: Simd>(&mut self, simd: S, input: &[u8], numerals: &[Numeral]) -> usize {
        self.text[BLOCK..][..input.len()].copy_from_slice(input);
        let groups = numerals.as_flattened().as_chunks().0;
        for (group, &numerals) in groups.iter().enumerate() {
            let (first, second) = u16x32::load_array(simd, numerals).split();
            let (ends, lengths) = first.deinterleave(second);
            (self.ends[group], self.lengths[group]) = (*ends, *lengths);
        }
        groups.len()
    }

    /// Finds the numerals of the rigid lines that start `input`. Returns how many groups they make.
    #[inline(always)]
    pub fn find<S: Simd>(&mut self, simd: S, input: &[u8], form: &Rigid) -> usize {
        let groups = GROUPS.min(self.find_ends(simd, input, form.stops) / (2 * GROUP));
        // A numeral starts where the joint after the one before it ends.
        let (ends, lengths) = (self.ends.as_flattened(), self.lengths.as_flattened_mut());
        let joints = u16x16::from_fn(simd, |n| form.joints[n % form.joints.len()].length);
        for first in (0..groups).map(|group| 2 * GROUP * group) {
            let ends = &ends[first..][..=2 * GROUP];
            let starts = u16x16::from_slice(simd, &ends[..2 * GROUP]) + joints;
            let found = u16x16::from_slice(simd, &ends[1..]) - starts;
            found.store_slice(&mut lengths[first + 1..][..2 * GROUP]);
        }
        lengths[0] = ends[0].wrapping_sub(form.lead);
        groups
    }

    /// Copies `input`, lists where it has one of the `stops`, and returns how many there are.
    #[inline(always)]
    fn find_ends<S: Simd>(&mut self, simd: S, input: &[u8], stops: [u8; 2]) -> usize {
        let reach = input.len().min(2 * PAIRS * size_of::<Frame>() + 2 * BLOCK);
        let Some((first, blocks)) = input[..reach].as_chunks().0.split_first() else { return 0 };
        let (ends, mut count) = (self.ends.as_flattened_mut(), 0);
        let copies = self.text[BLOCK..].as_chunks_mut().0;
        let mut even_places = u16x32::from_fn(simd, |two| 2 * two as u16);
        // Searching stays a block ahead of listing, which then need not wait for it. So does the
        // copy, since the last joint may reach into that block.
        let mut next = search(first, &mut copies[0], stops, even_places);
        for (block, copy) in blocks.iter().zip(&mut copies[1..]) {
            if count >= 2 * PAIRS {
                break;
            }
            even_places += BLOCK as u16;
            let found = mem::replace(&mut next, search(block, copy, stops, even_places));
            let (low, high) = found.places.split();
            let ((a, b), (c, d)) = (low.split(), high.split());
            for (places, bits) in [a, b, c, d].into_iter().zip(found.has_stop.to_le_bytes()) {
                let gather = GATHERS[usize::from(bits)].to_le_bytes();
                places.swizzle_dyn_within_blocks(gather).store_slice(&mut ends[count..][..8]);
                count += bits.count_ones() as usize;
            }
        }
        count
    }
}

/// The stops of a block. Its bytes are taken in twos, so that each two has 16 bits for a place. If
/// both are stops, only one is found. The other then fails as a digit.
struct Found<S: Simd> {
    /// A bit for each two bytes, set if they hold a stop.
    has_stop: u32,
    places: u16x32<S>,
}

/// Finds the stops of `block`, and copies it too. `even_places` are where its twos start.
#[inline(always)]
fn search<S: Simd>(
    block: &[u8; BLOCK],
    copy: &mut [u8; BLOCK],
    stops: [u8; 2],
    even_places: u16x32<S>,
) -> Found<S> {
    let bytes = u8x64::load_array_ref(even_places.simd, block);
    bytes.store_array(copy);
    let is_stop = bytes.simd_eq(stops[0]) | bytes.simd_eq(stops[1]);
    let twos: i16x32<S> = is_stop.to_vector().bitcast();
    // A bitmask of the wide elements would take `pext`, which is very slow before AMD's Zen 3.
    let (low, high) = twos.split();
    let has_stop = !low.saturating_narrow(high).simd_eq(0).to_bitmask() as u32;
    // The top bit is set if the stop is the second of its two.
    Found { has_stop, places: even_places + (twos.cast_unsigned() >> 15) }
}

/// For each byte, the swizzle that brings to the front the 16-bit elements whose bits it has set.
static GATHERS: [u128; 256] = {
    let mut table = [0; 256];
    let mut n = 0;
    while n < 256 * 8 {
        let (byte, bit) = (n / 8, 7 - n % 8);
        if byte >> bit & 1 == 1 {
            let element = u16::from_le_bytes([2 * bit as u8, 2 * bit as u8 + 1]);
            table[byte] = table[byte] << 16 | element as u128;
        }
        n += 1;
    }
    table
};
