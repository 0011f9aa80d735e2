//! A piece.

use super::{Error, Square};
use core::fmt;

/// A piece that leaps a squares along one axis and b along the other, in any direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leaper {
    /// 0 <= `a` <= `b`, and `b` > 0.
    a: i32,
    b: i32,
}

impl Leaper {
    /// The (1, 2)-leaper.
    pub const KNIGHT: Self = Self { a: 1, b: 2 };

    /// The leaper with these two lengths, in either order. Takes constant time.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidLeaper`] unless both are from 0 to 2^31 - 1, and one is not 0.
    ///
    /// # Examples
    ///
    /// ```
    /// use knights_trip::geometry::{Error, Leaper};
    ///
    /// assert_eq!(Leaper::new(2, 1), Ok(Leaper::KNIGHT));
    /// assert_eq!(Leaper::new(0, 0), Err(Error::InvalidLeaper));
    /// ```
    pub const fn new(a: i64, b: i64) -> Result<Self, Error> {
        let (a, b) = if a <= b { (a, b) } else { (b, a) };
        if a < 0 || b == 0 || b > i32::MAX as i64 {
            return Err(Error::InvalidLeaper);
        }
        Ok(Self { a: a as i32, b: b as i32 })
    }

    /// Its lengths (a, b), with a <= b.
    pub const fn lengths(self) -> (i64, i64) {
        (self.a as i64, self.b as i64)
    }

    /// Its distinct moves, each as the square that it leads to from (0, 0). There are eight, or
    /// four if a = 0 or a = b. Their order is not promised.
    ///
    /// ```
    /// use knights_trip::geometry::{Leaper, Square};
    ///
    /// assert_eq!(Leaper::KNIGHT.leaps().count(), 8);
    /// assert!(Leaper::KNIGHT.leaps().any(|leap| leap == Square::new(-1, 2)));
    /// ```
    pub fn leaps(self) -> impl Iterator<Item = Square> + Clone {
        let all = self.eight_leaps();
        let is_new = move |&position: &usize| !all[..position].contains(&all[position]);
        (0..all.len()).filter(is_new).map(move |position| all[position])
    }

    /// Its moves, each of which comes twice if it has only four.
    #[inline]
    pub(super) fn eight_leaps(self) -> [Square; 8] {
        let (a, b) = self.lengths();
        [(b, a), (b, -a), (a, b), (a, -b), (-a, b), (-a, -b), (-b, a), (-b, -a)].map(Square::from)
    }
}

/// As `a,b` with a <= b, which is how `--leaper` takes it.
impl fmt::Display for Leaper {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{},{}", self.a, self.b)
    }
}
