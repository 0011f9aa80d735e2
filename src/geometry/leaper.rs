//! A piece that leaps `a` squares along one axis and `b` along the other.

use super::Square;

/// 0 <= `a` <= `b` < 2^31, and `b` > 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leaper {
    pub(super) a: i32,
    pub(super) b: i32,
}

impl Leaper {
    pub const KNIGHT: Self = Self { a: 1, b: 2 };

    /// From its two lengths in either order, if they are in range.
    pub fn new(first: i128, second: i128) -> Option<Self> {
        let (a, b) = (first.min(second).try_into().ok()?, first.max(second).try_into().ok()?);
        (a >= 0 && b > 0).then_some(Self { a, b })
    }

    /// In the order that routes try them.
    pub fn moves(self) -> [Square; 8] {
        let Self { a, b } = self;
        [(b, a), (b, -a), (a, b), (a, -b), (-a, b), (-a, -b), (-b, a), (-b, -a)]
            .map(|(x, y)| Square::new(x, y))
    }
}
