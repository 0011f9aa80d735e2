//! Opens an input.

use crate::cli::files::stream::{self, Medium, OutputFile, Patient};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read, Seek};

/// The operand that stands for standard input.
pub const STDIN: &str = "-";

pub struct Source<'a> {
    pub bytes: Box<dyn Read + 'a>,
    pub medium: Medium,
    /// Whether it is the file that the answers go to. It then ends where it did at the start.
    pub is_output: bool,
}

impl<'a> Source<'a> {
    pub fn open(path: &OsStr, output: Option<&OutputFile>) -> io::Result<Self> {
        let mut file =
            if path == STDIN { stream::standard(io::stdin())? } else { File::open(path)? };
        let medium = Medium::of(&file);
        let output = output.filter(|output| output.is(&file));
        let bytes: Box<dyn Read> = if let Some(output) = output {
            let length = output.first_length.saturating_sub(file.stream_position()?);
            Box::new(Patient(file.take(length)))
        } else if cfg!(windows) && path == STDIN && medium == Medium::Terminal {
            // Only `Stdin` reads a console as Unicode. A `File` gets its code page.
            Box::new(Patient(io::stdin()))
        } else {
            Box::new(Patient(file))
        };
        Ok(Self { bytes, medium, is_output: output.is_some() })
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
        Ok(Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes)))
    }
}
