//! Output to a Windows console, which takes UTF-16. Only `Stdout` converts to that: through a
//! `File`, `Zoë` would be read in the console's code page.

use super::stream::Patient;
use std::fs::File;
use std::io::{self, IsTerminal, Write};

/// What to write the answers with, given standard output as a file.
pub fn or_file(stdout: &File) -> Box<dyn Write + '_> {
    match cfg!(windows) && stdout.is_terminal() {
        true => Box::new(Console(io::stdout())),
        false => Box::new(Patient(stdout)),
    }
}

/// Writes to a `Stdout`, which fails on a console at the first byte that is not UTF-8. A table's
/// cell may be in any encoding, so such bytes are shown as U+FFFD, and the answers go on.
#[derive(Debug)]
struct Console<W>(W);

impl<W: Write> Write for Console<W> {
    /// `bytes` must not end inside a character. An [`Output`](super::output::Output) never does.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(String::from_utf8_lossy(bytes).as_bytes())?;
        self.flush().map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_hands_on_only_utf_8_at_once_and_loses_no_answer() {
        let mut console = Console(io::LineWriter::new(Vec::new()));
        console.write_all(b"Zo\xc3\xab,1,2,1\nZo\xeb,2,4,2\r").unwrap();
        assert_eq!(console.0.get_ref(), "Zoë,1,2,1\nZo\u{fffd},2,4,2\r".as_bytes());
    }
}
