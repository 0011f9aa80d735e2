//! Tests compiled into the binary, for what its interface hides: how reads are cut, which lane
//! ran, and geometry by the million.

#[cfg(all(target_arch = "x86_64", not(knight_portable)))]
mod fast_lane;
mod geometry;
mod reader;
#[path = "../support/mod.rs"]
mod support;

use crate::filter::Filter;
use crate::output::{Output, report};
use crate::stream::Kind;
use std::io::{self, Read};
use support::{Outcome, Random};

/// How a source hands out its bytes.
#[derive(Clone, Copy, Debug)]
enum Cuts {
    None,
    At(usize),
    Every(usize),
}

struct Source<'a> {
    bytes: &'a [u8],
    cuts: Cuts,
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = match self.cuts {
            Cuts::None => usize::MAX,
            Cuts::Every(bytes) => bytes,
            Cuts::At(offset) => {
                self.cuts = Cuts::None;
                offset.max(1)
            }
        };
        let most = most.min(buffer.len());
        self.bytes.read(&mut buffer[..most])
    }
}

/// Runs `filter` on a source that counts as a regular file.
fn run(filter: &mut Filter, bytes: &[u8], cuts: Cuts) -> Outcome {
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let mut output = Output::new(&mut stdout, &mut stderr);
    let result =
        filter.read(&mut Source { bytes, cuts }, Kind::RegularFile, "<stdin>", &mut output);
    output.flush().unwrap();
    if let Err(error) = &result {
        report(&mut stderr, &format!("{error:#}"));
    }
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { stdout: text(stdout), stderr: text(stderr), status: result.is_err().into() }
}

/// Runs the careful reader alone.
fn careful(bytes: &[u8], cuts: Cuts) -> Outcome {
    let mut filter = Filter::judge();
    filter.fast_lane = None;
    run(&mut filter, bytes, cuts)
}

/// Something that means something to the reader, or else any byte.
fn fragment(random: &mut Random) -> Vec<u8> {
    const FRAGMENTS: &str = "0|1|7|000|99999999999|-|+|.|e|END|end|x|y| | |\t|\n|\n|\r|\r\n|,|;|\"|'|(|)|[|#|# \
                             |\x1a|\0|\u{a0}|\u{feff}|\u{2212}|\u{ff11}|\u{ff0c}|\u{3000}";
    match FRAGMENTS.split('|').nth(random.below(42)) {
        Some(text) => text.into(),
        None => vec![random.bits() as u8],
    }
}
