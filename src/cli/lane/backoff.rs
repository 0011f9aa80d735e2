//! Makes tries that do not pay ever rarer, so that declined input costs next to nothing.

const LONGEST_PAUSE: u32 = 2048;

#[derive(Clone, Copy, Debug, Default)]
pub struct Backoff {
    /// How many turns were skipped after the last try, and how many of them are still to come.
    pause: u32,
    turns_left: u32,
}

impl Backoff {
    /// Spends a turn, and tells whether it is one to try on.
    #[inline]
    pub fn is_due(&mut self) -> bool {
        let is_due = self.turns_left == 0;
        self.turns_left = self.turns_left.saturating_sub(1);
        is_due
    }

    pub fn record(&mut self, has_paid: bool) {
        // Later tries are an odd number of turns apart, or they might all fall on blank lines.
        self.pause = if has_paid { 0 } else { (2 * self.pause).clamp(1, LONGEST_PAUSE) };
        self.turns_left = self.pause;
    }
}
