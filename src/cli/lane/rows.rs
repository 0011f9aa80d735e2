//! Copies rows for `--append`, each with its answer before its line end.
//!
//! The engines write the answers as they always do, a line each, and this merges the two texts. So
//! no engine knows of rows.

use super::engine::Taken;
use bstr::ByteSlice;
use fearless_simd::{Level, dispatch, prelude::*, u8x32};

/// How many bytes are searched and copied at a time. A copy of a fixed length needs no call, and
/// the next covers what it wrote too many.
const BLOCK: usize = 32;

/// What is `taken` of `input`, without any blank lines after the last row. Those can change how the
/// next line is copied, so they must not pass unseen.
pub fn up_to_the_last(input: &[u8], taken: Taken) -> Taken {
    let Some(last) = input[..taken.bytes].rfind_not_byteset("\r\n") else { return taken };
    let bytes = last + if input[last + 1..taken.bytes].starts_with(b"\r\n") { 3 } else { 2 };
    let blank = &input[bytes..taken.bytes];
    let crlfs = blank.windows(2).filter(|pair| pair == b"\r\n").count();
    Taken { bytes, lines: taken.lines - (blank.len() - crlfs) }
}

/// Appends `rows`, with `separator` and the next of `answers` at the end of each line that is not
/// empty. Both texts are whole lines.
pub fn merge(rows: &[u8], separator: u8, answers: &[u8], output: &mut Vec<u8>) {
    let start = output.len();
    // Each answer's line end makes room for its separator.
    let end = start + rows.len() + answers.len();
    output.resize(end + BLOCK, 0);
    let pen = Pen { page: output, at: start };
    dispatch!(Level::baseline(), simd => pen.merge(simd, rows, separator, answers));
    output.truncate(end);
}

struct Pen<'a> {
    page: &'a mut [u8],
    at: usize,
}

impl Pen<'_> {
    #[inline(always)]
    fn merge<S: Simd>(mut self, simd: S, mut rows: &[u8], separator: u8, mut answers: &[u8]) {
        loop {
            while let [end @ (b'\n' | b'\r'), rest @ ..] = rows {
                self.put(*end);
                rows = rest;
            }
            if rows.is_empty() {
                return;
            }
            rows = self.copy_line(simd, rows);
            self.put(separator);
            answers = &self.copy_line(simd, answers)[1..];
        }
    }

    #[inline(always)]
    fn put(&mut self, byte: u8) {
        self.page[self.at] = byte;
        self.at += 1;
    }

    /// Copies `text` up to its first line end, and returns the rest.
    #[inline(always)]
    fn copy_line<'t, S: Simd>(&mut self, simd: S, mut text: &'t [u8]) -> &'t [u8] {
        while let Some(block) = text.first_chunk::<BLOCK>() {
            self.page[self.at..][..BLOCK].copy_from_slice(block);
            let bytes = u8x32::load_array_ref(simd, block);
            let ends = (bytes.simd_eq(b'\n') | bytes.simd_eq(b'\r')).to_bitmask() as u32;
            let length = ends.trailing_zeros() as usize;
            (self.at, text) = (self.at + length, &text[length..]);
            if ends != 0 {
                return text;
            }
        }
        while let [byte, rest @ ..] = text
            && !matches!(byte, b'\n' | b'\r')
        {
            self.put(*byte);
            text = rest;
        }
        text
    }
}
