//! A set of small numbers, at a bit each.

use alloc::{vec, vec::Vec};
use core::iter;
use core::ops::Range;

const WORD: usize = u64::BITS as usize;

#[derive(Clone)]
pub struct Bits {
    words: Vec<u64>,
}

impl Bits {
    /// An empty set, with room for at least the numbers below `limit`. Its memory costs nothing
    /// until it is written.
    pub fn new(limit: usize) -> Self {
        Self { words: vec![0; limit.div_ceil(WORD)] }
    }

    /// The least number that it has no room for.
    pub fn limit(&self) -> usize {
        self.words.len() * WORD
    }

    /// It must have room for `number`.
    #[inline(always)]
    pub fn contains(&self, number: usize) -> bool {
        self.words[number / WORD] >> (number % WORD) & 1 == 1
    }

    /// Tells whether that has changed the set. A `number` that it has no room for does not.
    #[inline(always)]
    pub fn insert(&mut self, number: usize) -> bool {
        let Some(word) = self.words.get_mut(number / WORD) else { return false };
        let is_new = *word >> (number % WORD) & 1 == 0;
        if is_new {
            *word |= 1 << (number % WORD);
        }
        is_new
    }

    /// Undoes all that was inserted since this was a copy of `original`.
    pub fn restore_all(&mut self, original: &Self) {
        self.words.copy_from_slice(&original.words);
    }

    /// Undoes that for `number`, and for some of its neighbours.
    #[inline]
    pub fn restore_near(&mut self, number: usize, original: &Self) {
        self.words[number / WORD] = original.words[number / WORD];
    }

    /// All its members, which must lie within `range`.
    pub fn members(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        (range.start / WORD..range.end.div_ceil(WORD)).flat_map(|position| {
            let mut word = self.words[position];
            iter::from_fn(move || {
                let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
                word &= word - 1;
                Some(position * WORD + lowest)
            })
        })
    }
}
