//! The buffered writer, which keeps answers and messages in order.

use anyhow::{Context, Result};
use std::io::Write;

const FLUSH_AT: usize = 128 << 10;

/// Numbers are written eight digits at a time.
const BLOCK: u64 = 100_000_000;

pub struct Output<'a> {
    /// The fast lane appends here, one read's answers at most before a flush.
    pub buffer: Vec<u8>,
    sink: &'a mut dyn Write,
    messages: &'a mut dyn Write,
}

impl<'a> Output<'a> {
    pub fn new(sink: &'a mut dyn Write, messages: &'a mut dyn Write) -> Self {
        Self { buffer: Vec::new(), sink, messages }
    }

    #[inline(always)]
    pub fn text(&mut self, text: &str) -> Result<()> {
        self.buffer.extend_from_slice(text.as_bytes());
        if self.buffer.len() < FLUSH_AT { Ok(()) } else { self.flush() }
    }

    /// Never flushes: some text follows every number.
    #[inline(always)]
    pub fn number(&mut self, value: u128) {
        match u64::try_from(value) {
            Ok(value @ ..BLOCK) => {
                let digits = digits(value);
                self.push_digits(digits, (digits | 1 << 56).trailing_zeros() as usize / 8);
            }
            Ok(value) => {
                match value / BLOCK {
                    high @ ..10 => self.buffer.push(b'0' + high as u8),
                    high => self.long_number(high),
                }
                self.push_digits(digits(value % BLOCK), 0);
            }
            Err(_) => self.buffer.extend(value.to_string().bytes()),
        }
    }

    pub fn flush(&mut self) -> Result<()> {
        let written = self.sink.write_all(&self.buffer);
        self.buffer.clear();
        written.context("cannot write to standard output")
    }

    /// Writes a line to standard error, after every earlier answer.
    pub fn message(&mut self, text: &str) -> Result<()> {
        self.flush()?;
        report(self.messages, text);
        Ok(())
    }

    /// Keeps the recursion out of the inlined path.
    #[inline(never)]
    fn long_number(&mut self, value: u64) {
        self.number(value.into());
    }

    /// Leaves out the first `skipped`, without a branch on their number.
    #[inline(always)]
    fn push_digits(&mut self, digits: u64, skipped: usize) {
        let text = digits >> (8 * skipped) | u64::from_le_bytes([b'0'; 8]);
        self.buffer.extend_from_slice(&text.to_le_bytes());
        self.buffer.truncate(self.buffer.len() - skipped);
    }
}

pub fn report(messages: &mut dyn Write, text: &str) {
    // A failure to complain has nowhere to go, and the exit status still tells.
    let _ = messages.write_all(format!("knight: {text}\n").as_bytes());
}

/// The eight digits of `value` < 10^8, one to a byte, the first in the lowest.
#[inline(always)]
fn digits(value: u64) -> u64 {
    // Each step halves every group. The multipliers divide exactly by 100 below 10^4, and by 10
    // below 100.
    let fours = (value / 10_000) | (value % 10_000) << 32;
    let hundreds = ((fours * 5243) >> 19) & 0x0000_007f_0000_007f;
    let twos = hundreds | (fours - 100 * hundreds) << 16;
    let tens = ((twos * 103) >> 10) & 0x000f_000f_000f_000f;
    tens | (twos - 10 * tens) << 8
}
