//! Reads a source as UTF-8, converting it if a byte-order mark says that it is UTF-16.

use std::io::{self, Read};

/// The most bytes asked of the source at once.
const READ_SIZE: usize = 128 << 10;

/// The room that one read may fill: two bytes of UTF-16 can become three.
pub const ROOM: usize = 2 * READ_SIZE;

/// Stands for invalid UTF-16. It is invalid in UTF-8 too, so one check refuses both.
const INVALID: u8 = 0xff;

#[derive(Clone, Copy, Debug, Default)]
enum Encoding {
    #[default]
    Unknown,
    Utf8,
    Utf16 {
        big_endian: bool,
    },
}

#[derive(Debug, Default)]
pub struct Decoder {
    encoding: Encoding,
    /// Bytes that were read and not yet passed on. Between reads, they are the start of a mark or
    /// a character whose rest has not arrived.
    undecoded: Vec<u8>,
}

#[derive(Debug)]
pub struct Decoded {
    /// May be 0 even before the end.
    pub length: usize,
    pub is_last: bool,
}

impl Decoder {
    /// Reads `source` once into `room`, of [`ROOM`] bytes.
    pub fn read(&mut self, source: &mut dyn Read, room: &mut [u8]) -> io::Result<Decoded> {
        let carried = self.undecoded.len();
        room[..carried].copy_from_slice(&self.undecoded);
        let mut length = carried + source.read(&mut room[carried..READ_SIZE])?;
        let is_last = length == carried;
        self.undecoded.clear();

        if let Encoding::Unknown = self.encoding {
            self.encoding = match room[..length] {
                [0xff, 0xfe, ..] => Encoding::Utf16 { big_endian: false },
                [0xfe, 0xff, ..] => Encoding::Utf16 { big_endian: true },
                [half_a_mark @ (0xfe | 0xff)] if !is_last => {
                    self.undecoded.push(half_a_mark);
                    return Ok(Decoded { length: 0, is_last });
                }
                _ => Encoding::Utf8,
            };
        }
        if let Encoding::Utf16 { big_endian } = self.encoding {
            if is_last && length > 0 {
                (room[0], length) = (INVALID, 1);
            } else {
                self.undecoded.extend_from_slice(&room[..length]);
                length = self.convert(big_endian, room);
            }
        }
        Ok(Decoded { length, is_last })
    }

    /// Moves every whole character into `room`, and returns how many bytes they take.
    fn convert(&mut self, big_endian: bool, room: &mut [u8]) -> usize {
        let unit = |&pair: &[u8; 2]| match big_endian {
            true => u16::from_be_bytes(pair),
            false => u16::from_le_bytes(pair),
        };
        let (mut pairs, _) = self.undecoded.as_chunks();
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
        self.undecoded.drain(..2 * pairs.len());
        length
    }
}
