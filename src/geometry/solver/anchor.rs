//! Chooses the end of a query to search from. Moves can be reversed, so either serves.

use crate::geometry::Square;

/// Remembers the last query, to notice an end that stays fixed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Anchor {
    /// The end that was searched from, and the other.
    last: Option<(Square, Square)>,
}

impl Anchor {
    /// The two ends, with the one to search from first.
    #[inline]
    pub fn order(&mut self, from: Square, to: Square) -> (Square, Square) {
        let prefers_target = self
            .last
            .is_some_and(|(searched, other)| from != searched && (to == searched || to == other));
        *self.last.insert(if prefers_target { (to, from) } else { (from, to) })
    }
}
