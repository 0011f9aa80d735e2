//! Reads a source as UTF-8, converting it if a byte-order mark says that it is UTF-16.

use std::io::{self, Read};

/// The most bytes asked of the source at once.
const READ_SIZE: usize = 128 << 10;

/// The room that one read may fill: two bytes of UTF-16 can become three.
pub const ROOM: usize = 2 * READ_SIZE;

/// Stands for invalid UTF-16. It is invalid in UTF-8 too, so one check refuses both.
const INVALID: u8 = 0xff;

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16 { big_endian: bool },
}

pub struct Decoder<'a> {
    source: &'a mut dyn Read,
    encoding: Encoding,
    /// The start of a mark or a character whose rest has not arrived.
    held: Vec<u8>,
    pub is_finished: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self { source, encoding: Encoding::Unknown, held: Vec::new(), is_finished: false }
    }

    /// Reads the source once into `room`, of [`ROOM`] bytes, and returns how many it filled.
    /// That may be none, even before the end.
    pub fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let held = self.held.len();
        room[..held].copy_from_slice(&self.held);
        let length = held + self.source.read(&mut room[held..READ_SIZE])?;
        self.is_finished = length == held;
        self.held.clear();

        if let Encoding::Unknown = self.encoding {
            self.encoding = match room[..length] {
                [0xff, 0xfe, ..] => Encoding::Utf16 { big_endian: false },
                [0xfe, 0xff, ..] => Encoding::Utf16 { big_endian: true },
                [half_a_mark @ (0xfe | 0xff)] if !self.is_finished => {
                    self.held.push(half_a_mark);
                    return Ok(0);
                }
                _ => Encoding::Utf8,
            };
        }
        let Encoding::Utf16 { big_endian } = self.encoding else {
            return Ok(length);
        };
        self.held.extend_from_slice(&room[..length]);
        Ok(self.convert_held(big_endian, room))
    }

    fn convert_held(&mut self, big_endian: bool, room: &mut [u8]) -> usize {
        if self.is_finished {
            room[0] = INVALID;
            return usize::from(!self.held.is_empty());
        }
        let unit = |&pair: &[u8; 2]| match big_endian {
            true => u16::from_be_bytes(pair),
            false => u16::from_le_bytes(pair),
        };
        let (mut pairs, _) = self.held.as_chunks();
        if let [complete @ .., last] = pairs
            && let 0xd800..0xdc00 = unit(last)
        {
            pairs = complete;
        }
        let mut length = 0;
        for decoded in char::decode_utf16(pairs.iter().map(unit)) {
            room[length] = INVALID;
            length += decoded.map_or(1, |valid| valid.encode_utf8(&mut room[length..]).len());
        }
        self.held.drain(..2 * pairs.len());
        length
    }
}
