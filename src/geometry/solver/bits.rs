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

    /// Undoes what was inserted within `range` since this was a copy of `original`.
    pub fn restore(&mut self, original: &Self, range: Range<usize>) {
        let words = self.words_of(range);
        self.words[words.clone()].copy_from_slice(&original.words[words]);
    }

    /// All its members, which must lie within `range`.
    pub fn members(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        self.words_of(range).flat_map(|position| {
            let mut word = self.words[position];
            iter::from_fn(move || {
                let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
                word &= word - 1;
                Some(position * WORD + lowest)
            })
        })
    }

    fn words_of(&self, range: Range<usize>) -> Range<usize> {
        range.start / WORD..range.end.div_ceil(WORD).min(self.words.len())
    }
}
