//! Seeded random numbers.

use super::Point;

/// A linear congruential generator, of which only the high half is used.
pub struct Random(pub u64);

impl Random {
    pub fn bits(&mut self) -> u64 {
        let mut half = || {
            self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            self.0 >> 32
        };
        half() << 32 | half()
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.bits() % limit as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Any `i64`: each magnitude equally often, and often next to an end of the range.
    pub fn any_i64(&mut self) -> i64 {
        match self.below(8) {
            0 => i64::MIN + self.below(4) as i64,
            1 => i64::MAX - self.below(4) as i64,
            _ => self.bits() as i64 >> self.below(64),
        }
    }

    /// A square within the judge's limit, with each number of digits equally often.
    pub fn judge_square(&mut self) -> Point {
        let mut coordinate = || {
            let limit = 10_usize.pow(1 + self.below(9) as u32);
            self.below(2 * limit + 1) as i64 - limit as i64
        };
        (coordinate(), coordinate())
    }
}
