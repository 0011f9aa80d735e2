//! An engine turns the numbers of regular lines into answers, a batch of lines at a time.

use super::sink::Sink;
use super::template::Template;
use anyhow::Result;
use std::ops::AddAssign;

pub trait Engine {
    /// Answers one batch of lines from the start of `input`.
    fn take(&mut self, input: &[u8], template: &Template, sink: &mut Sink) -> Result<Batch>;
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Batch {
    pub taken: Taken,
    /// Whether the batch stopped only for want of room, so that another batch may follow.
    pub is_full: bool,
}

/// Whole lines from the start of some input.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Taken {
    pub bytes: usize,
    pub lines: usize,
}

impl AddAssign for Taken {
    fn add_assign(&mut self, more: Self) {
        self.bytes += more.bytes;
        self.lines += more.lines;
    }
}
