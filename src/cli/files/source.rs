//! Opens an input.

use crate::cli::files::stream::{self, Medium, Patient};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};

/// The operand that stands for standard input.
pub const STDIN: &str = "-";

/// How much UTF-16 is read at once. The decoder would take 8 KiB, too few lines for the lane.
const UTF_16_READ: usize = 128 << 10;

pub struct Source<'a> {
    pub bytes: Box<dyn Read + 'a>,
    pub medium: Medium,
}

impl<'a> Source<'a> {
    pub fn open(path: &OsStr) -> io::Result<Self> {
        let file = open(path)?;
        let medium = Medium::of(&file);
        let bytes: Box<dyn Read> = if cfg!(windows) && path == STDIN && medium == Medium::Terminal {
            // Only `Stdin` reads a console as Unicode. A `File` gets its code page.
            Box::new(Patient(io::stdin()))
        } else {
            Box::new(Patient(file))
        };
        Ok(Self { bytes, medium })
    }

    /// The bytes, converted if a byte-order mark says that they are UTF-16. What is invalid there
    /// becomes U+FFFD. Any mark stays, in UTF-8.
    pub fn into_utf8(mut self) -> io::Result<Box<dyn Read + 'a>> {
        // Nobody types a mark, and looking for one would swallow a first Ctrl-D.
        if self.medium == Medium::Terminal {
            return Ok(self.bytes);
        }
        // The decoder drops the mark of UTF-16, so it gets two.
        let mut start = Vec::new();
        self.bytes.by_ref().take(2).read_to_end(&mut start)?;
        if let [0xff, 0xfe] | [0xfe, 0xff] = start[..] {
            start.extend_from_within(..);
        }
        let bytes = io::Cursor::new(start).chain(self.bytes);
        let mut decoder = DecodeReaderBytesBuilder::new();
        Ok(Box::new(decoder.utf8_passthru(true).build_with_buffer(bytes, vec![0; UTF_16_READ])?))
    }
}

fn open(path: &OsStr) -> io::Result<File> {
    if path == STDIN { stream::standard(io::stdin()) } else { File::open(path) }
}

/// Whether the input at `path` is the regular file `output`.
pub fn is_output(path: &OsStr, output: &File) -> bool {
    // Opening a named pipe can wait for ever.
    Medium::of(output) == Medium::RegularFile
        && (path == STDIN || fs::metadata(path).is_ok_and(|metadata| metadata.is_file()))
        && open(path).is_ok_and(|input| stream::are_one_file(&input, output))
}
