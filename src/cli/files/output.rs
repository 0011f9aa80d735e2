//! The buffered writer, which keeps answers and messages in order.

use anyhow::Result;
use std::fmt;
use std::io::{self, ErrorKind, Write};

const FLUSH_AT: usize = 128 << 10;

pub struct Output<'a> {
    buffer: Vec<u8>,
    sink: &'a mut dyn Write,
    messages: &'a mut dyn Write,
}

impl<'a> Output<'a> {
    pub fn new(sink: &'a mut dyn Write, messages: &'a mut dyn Write) -> Self {
        Self { buffer: Vec::new(), sink, messages }
    }

    #[inline(always)]
    pub fn text(&mut self, text: &str) -> Result<()> {
        self.bytes(text.as_bytes())
    }

    #[inline(always)]
    pub fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.buffer.extend_from_slice(bytes);
        if self.buffer.len() < FLUSH_AT { Ok(()) } else { self.flush() }
    }

    /// Writes `value` in decimal. It never flushes: some text follows every number.
    #[inline(always)]
    pub fn number(&mut self, value: u128) {
        let mut digits = itoa::Buffer::new();
        // Dividing 128 bits is several times slower, and almost never needed.
        let text = match u64::try_from(value) {
            Ok(value) => digits.format(value),
            Err(_) => digits.format(value),
        };
        self.buffer.extend_from_slice(text.as_bytes());
    }

    /// The buffer itself, to append whole answers to: those of one read at most before a flush.
    pub fn buffer(&mut self) -> &mut Vec<u8> {
        &mut self.buffer
    }

    pub fn flush(&mut self) -> Result<()> {
        let written = self.sink.write_all(&self.buffer);
        self.buffer.clear();
        Ok(written.map_err(WriteError)?)
    }

    /// Writes a line to standard error, after every earlier answer.
    pub fn message(&mut self, text: &str) -> Result<()> {
        self.flush()?;
        report(self.messages, text);
        Ok(())
    }
}

/// Why the answers cannot be written.
#[derive(Debug)]
pub struct WriteError(io::Error);

impl WriteError {
    /// Whether the reader of the answers has left, which is no failure. Some shells make a pipe of
    /// a socket, which is reset if the reader leaves data unread.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self.0.kind(), ErrorKind::BrokenPipe | ErrorKind::ConnectionReset)
    }
}

impl fmt::Display for WriteError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "cannot write to standard output: {}", self.0)
    }
}

impl std::error::Error for WriteError {}

pub fn report(messages: &mut dyn Write, text: &str) {
    // A failure to complain has nowhere to go, and the exit status still tells.
    let _ = messages.write_all(format!("knight: {text}\n").as_bytes());
}
