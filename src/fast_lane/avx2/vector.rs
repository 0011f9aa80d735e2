//! Moves values into vectors and out again.

use super::GROUP;
use std::arch::x86_64::*;
use std::mem::transmute;

#[target_feature(enable = "avx2")]
pub fn each(word: u16) -> __m256i {
    each_pair(word, word)
}

#[target_feature(enable = "avx2")]
pub fn each_pair(low: u16, high: u16) -> __m256i {
    from_lanes([u32::from(high) << 16 | u32::from(low); GROUP])
}

#[inline(always)]
pub fn from_bytes(bytes: [u8; 32]) -> __m256i {
    // SAFETY: the types have one size, and every bit pattern is valid in both.
    unsafe { transmute(bytes) }
}

#[inline(always)]
pub fn from_words(words: &[u16]) -> __m256i {
    // SAFETY: slicing checks that there are 32 bytes, and any bit pattern is a valid vector.
    unsafe { words[..16].as_ptr().cast::<__m256i>().read_unaligned() }
}

#[inline(always)]
pub fn from_lanes(lanes: [u32; GROUP]) -> __m256i {
    // SAFETY: the types have one size, and every bit pattern is valid in both.
    unsafe { transmute(lanes) }
}

#[inline(always)]
pub fn to_lanes(vector: __m256i) -> [u32; GROUP] {
    // SAFETY: the types have one size, and every bit pattern is valid in both.
    unsafe { transmute(vector) }
}
