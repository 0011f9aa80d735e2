//! The kernel's look-up tables.
//!
//! The kernel holds a pair of numbers in 32 bytes, x in the low half and y in the high, each byte
//! XORed with `'0'`. Once shuffled, a half has the two bytes that follow its number, and then the
//! number, right-aligned.

use super::Bare;

/// For each byte, the shuffle that brings to the front the 16-bit lanes whose bits are set in it.
pub static GATHERS: [[[u8; 2]; 8]; 256] = {
    let mut table = [[[0; 2]; 8]; 256];
    let mut n = 0;
    while n < 256 * 8 {
        let (byte, bit) = (n / 8, n as u8 % 8);
        // A clear bit's entry is overwritten by the next set one's.
        table[byte][(byte % (1 << bit)).count_ones() as usize] = [2 * bit, 2 * bit + 1];
        n += 1;
    }
    table
};

/// How to read a pair whose numbers have given lengths.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Shape {
    pub shuffle: [u8; 32],
    /// A minus sign wherever one may stand after the shuffle, and 0 elsewhere.
    pub minus: [u8; 32],
}

/// Indexed by the lengths of x and y. A length of 0, or of 15 for any more than 14, clears its
/// half, which then fails the [`Rules`] for want of a separator.
pub static SHAPES: [[Shape; 16]; 16] = {
    const CLEAR: u8 = 0x80;
    let mut table = [[Shape { shuffle: [CLEAR; 32], minus: [0; 32] }; 16]; 16];
    let mut n = 0;
    while n < 16 * 16 * 32 {
        let (lengths, byte) = ([n / 512, n / 32 % 16], n % 32);
        let (shape, length) = (&mut table[lengths[0]][lengths[1]], lengths[byte / 16]);
        let source = byte % 16 + length;
        if matches!(length, 1..=14) && (byte % 16 < 2 || source >= 16) {
            shape.shuffle[byte] = (source % 16) as u8;
            if source == 16 && length > 1 {
                shape.minus[byte] = b'-' ^ b'0';
            }
        }
        n += 1;
    }
    table
};

/// What the lines of one form must look like.
pub struct Rules {
    /// A byte ends a token if it equals the entry for its low four bits.
    pub separators: [u8; 32],
    /// A shuffled pair without its signs is valid if no byte of it, XORed with `expected`, passes
    /// `limits`. Both are for even pairs, and then for odd ones.
    pub expected: [[u8; 32]; 2],
    pub limits: [[u8; 32]; 2],
}

impl Rules {
    /// For numbers whose surroundings have been checked already.
    pub fn for_numbers() -> Self {
        /// Two bytes that may be separators, four that must be clear, and ten digits.
        const HALF: [u8; 16] = [0xff, 0xff, 0, 0, 0, 0, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9];
        let limits = std::array::from_fn(|byte| HALF[byte % 16]);
        Self { separators: [0; 32], expected: [[0; 32]; 2], limits: [limits; 2] }
    }

    pub fn for_lines(form: Bare) -> Self {
        let mut rules = Self::for_numbers();
        for half in rules.separators.as_chunks_mut::<16>().0 {
            for byte in [form.separator, b'\n'] {
                half[usize::from(byte % 16)] = byte;
            }
        }
        for token in 0..4 {
            let follows: &[u8] = match token % form.size == form.size - 1 {
                true => form.line_end,
                false => &[form.separator],
            };
            let parity = token / 2;
            for (at, byte) in (token % 2 * 16..).zip(follows) {
                (rules.expected[parity][at], rules.limits[parity][at]) = (byte ^ b'0', 0);
            }
        }
        rules
    }
}
