//! The order of a header's words. A comment that has them in another may be the header of a file
//! that was joined on.

use crate::cli::input::header::Header;

/// Each word of a header and its position, sorted. A comment then costs only its own length,
/// however wide the header is.
#[derive(Debug)]
pub struct WordOrder(Vec<(Vec<u8>, usize)>);

impl WordOrder {
    #[cold]
    pub fn of(header: &Header) -> Self {
        let mut words: Vec<_> = header.words().into_iter().zip(0..).collect();
        words.sort_unstable();
        Self(words)
    }

    /// Whether `comment` has only these words, in another order.
    pub fn is_changed_by(&self, comment: &Header) -> bool {
        let words = comment.words();
        let past = |first, word: &Vec<u8>| self.find(word, first).map(|position| position + 1);
        words.iter().all(|word| self.find(word, 0).is_some())
            && words.iter().try_fold(0, past).is_none()
    }

    /// Where `word` next stands, from the position `first` on.
    fn find(&self, word: &[u8], first: usize) -> Option<usize> {
        let at =
            self.0.partition_point(|(other, position)| (&other[..], *position) < (word, first));
        self.0.get(at).filter(|(other, _)| other == word).map(|&(_, position)| position)
    }
}
