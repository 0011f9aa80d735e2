//! A rectangle that may lie anywhere, even partly outside `i64`.

use crate::geometry::Rectangle;
use crate::geometry::solver::vector::Vector;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Right,
    Top,
    Left,
    Bottom,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Right, Self::Top, Self::Left, Self::Bottom];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// How far `place` is from (0, 0) in this side's direction.
    #[inline]
    fn measure(self, Vector { x, y }: Vector) -> i128 {
        [x, y, -x, -y][self as usize]
    }
}

/// How far it goes in the direction of each side. It is never empty.
#[derive(Clone, Copy, Debug)]
pub struct Area([i128; 4]);

impl Area {
    /// All of `i64`.
    pub const ALL_SQUARES: Self = Self([(1 << 63) - 1, (1 << 63) - 1, 1 << 63, 1 << 63]);

    pub fn of(board: Rectangle) -> Self {
        Self([board.width() - 1, board.height() - 1, 0, 0].map(i128::from))
    }

    pub fn from_fn(limit: impl Fn(Side) -> i128) -> Self {
        Self(Side::ALL.map(limit))
    }

    pub fn at(place: Vector) -> Self {
        Self::from_fn(|side| side.measure(place))
    }

    pub fn including(self, place: Vector) -> Self {
        Self::from_fn(|side| self.limit(side).max(side.measure(place)))
    }

    /// Its part from the `first` line on, in the direction of `side`.
    pub fn part_from(self, first: i128, side: Side) -> Self {
        Self::from_fn(|other| if other == side.opposite() { -first } else { self.limit(other) })
    }

    #[inline]
    pub fn limit(&self, side: Side) -> i128 {
        self.0[side as usize]
    }

    /// How far `place` is beyond `side`. Positive only if it is outside.
    #[inline]
    pub fn depth(&self, side: Side, place: Vector) -> i128 {
        side.measure(place) - self.limit(side)
    }

    #[inline]
    pub fn contains(&self, place: Vector) -> bool {
        Side::ALL.into_iter().all(|side| self.depth(side, place) <= 0)
    }

    /// How many squares it has from `side` to the opposite one.
    #[inline]
    pub fn length(&self, side: Side) -> i128 {
        self.limit(side) + self.limit(side.opposite()) + 1
    }

    #[inline]
    pub fn bottom_left(&self) -> Vector {
        Vector::new(-self.limit(Side::Left), -self.limit(Side::Bottom))
    }

    /// One of the two on `side`.
    #[inline]
    pub fn corner(&self, side: Side) -> Vector {
        match side {
            Side::Left | Side::Bottom => self.bottom_left(),
            Side::Right | Side::Top => Vector::new(self.limit(Side::Right), self.limit(Side::Top)),
        }
    }

    /// Row by row.
    pub fn places(self) -> impl Iterator<Item = Vector> {
        let [right, top, left, bottom] = self.0;
        (-bottom..top + 1).flat_map(move |y| (-left..right + 1).map(move |x| Vector::new(x, y)))
    }
}
