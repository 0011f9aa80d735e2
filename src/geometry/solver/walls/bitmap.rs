//! A set of squares that lie close together. Its size follows their spread, not their number.

use super::area::{Area, Side};
use crate::geometry::solver::vector::Vector;
use alloc::{vec, vec::Vec};

#[derive(Clone)]
pub struct Bitmap {
    /// It has room for this rectangle, with that bottom left corner.
    corner: Vector,
    width: usize,
    height: usize,
    /// A bit for each square there, row by row.
    bytes: Vec<u8>,
}

impl Bitmap {
    /// An empty set, with room for `area` and half as much again on each side. So it seldom has to
    /// grow. For an area of 2^20 squares that is 512 KiB.
    pub fn new(area: Area) -> Self {
        let area = Area::from_fn(|side| area.limit(side) + area.length(side) / 2);
        let [width, height] = [Side::Right, Side::Top].map(|side| area.length(side) as usize);
        Self {
            corner: area.bottom_left(),
            width,
            height,
            bytes: vec![0; (width * height).div_ceil(8)],
        }
    }

    #[inline]
    pub fn contains(&self, place: Vector) -> bool {
        self.position(place).is_some_and(|bit| self.bytes[bit / 8] >> (bit % 8) & 1 == 1)
    }

    /// `extent` must hold `place`, and all that is in the set.
    pub fn insert(&mut self, place: Vector, extent: Area) {
        if let Some(bit) = self.position(place) {
            self.bytes[bit / 8] |= 1 << (bit % 8);
            return;
        }
        let mut larger = Self::new(extent);
        for member in extent.places().filter(|&other| other == place || self.contains(other)) {
            larger.insert(member, extent);
        }
        *self = larger;
    }

    #[inline]
    fn position(&self, place: Vector) -> Option<usize> {
        let Vector { x, y } = place - self.corner;
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }
}
