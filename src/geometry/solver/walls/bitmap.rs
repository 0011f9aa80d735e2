//! A set of squares that lie close together. Its size follows their spread, not their number.

use super::area::{Area, Side};
use crate::geometry::Square;
use crate::geometry::solver::bits::Bits;

#[derive(Clone)]
pub struct Bitmap {
    /// It has room for this rectangle, with that bottom left corner.
    corner: Square,
    width: u64,
    height: u64,
    /// One for each square there, row by row.
    bits: Bits,
}

impl Bitmap {
    /// How much memory it takes for an `area`.
    pub fn bytes(area: Area) -> usize {
        (area.length(Side::Right) * area.length(Side::Top) / 8) as usize
    }

    /// An empty set, with room for an `area` within `i64`.
    pub fn new(area: Area) -> Self {
        let [width, height] = [Side::Right, Side::Top].map(|side| area.length(side) as u64);
        let corner = area.bottom_left();
        let corner = Square::new(corner.x as i64, corner.y as i64);
        Self { corner, width, height, bits: Bits::new((width * height) as usize) }
    }

    #[inline]
    pub fn has_room_for(&self, square: Square) -> bool {
        self.position(square).is_some()
    }

    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.position(square).is_some_and(|position| self.bits.contains(position))
    }

    /// It must have room for `square`. Tells whether that is new.
    #[inline]
    pub fn insert(&mut self, square: Square) -> bool {
        self.position(square).is_some_and(|position| self.bits.insert(position))
    }

    /// All its squares, which must lie within `extent`.
    pub fn squares(&self, extent: Area) -> impl Iterator<Item = Square> {
        let position = |side| self.position(extent.corner(side).narrow()?);
        let (first, last) = position(Side::Bottom).zip(position(Side::Top)).unwrap_or_default();
        self.bits.members(first..last + 1).map(|position| {
            let (x, y) = (position as u64 % self.width, position as u64 / self.width);
            Square::new(self.corner.x + x as i64, self.corner.y + y as i64)
        })
    }

    #[inline]
    fn position(&self, square: Square) -> Option<usize> {
        // A square before the corner wraps, to beyond the far side.
        let x = square.x.wrapping_sub(self.corner.x) as u64;
        let y = square.y.wrapping_sub(self.corner.y) as u64;
        (x < self.width && y < self.height).then(|| (y * self.width + x) as usize)
    }
}
