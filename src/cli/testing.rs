//! Runs the filter in memory, for tests of what its interface hides: how reads are cut, and which
//! lane ran.

#[path = "../../tests/support/mod.rs"]
pub mod support;

use crate::cli::arguments;
use crate::cli::files::output::{Output, report};
use crate::cli::files::source::Source;
use crate::cli::files::stream::Medium;
use crate::cli::lane::FastLane;
use crate::cli::run::consumer::Printer;
use crate::cli::run::filter::Filter;
use crate::cli::run::job::{Job, Task};
use crate::cli::show::answer::Answerer;
use std::io::{self, Read};
use support::{Outcome, Random};

/// How a source hands out its bytes.
#[derive(Clone, Copy, Debug)]
pub enum Cuts {
    None,
    At(usize),
    Every(usize),
}

struct CutBytes<'a> {
    bytes: &'a [u8],
    cuts: Cuts,
}

impl Read for CutBytes<'_> {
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

/// Runs the filter with `options` on a source that counts as a regular file.
pub fn run(options: &str, source: &mut dyn Read, lane: Option<&mut FastLane>) -> Outcome {
    let words = options.split_whitespace().map(Into::into).collect();
    let Job::Solve(problem) = arguments::parse(words).unwrap() else { panic!("no problem") };
    let Task::Answer { dialect, style, .. } = problem.task else { panic!("no filter") };
    let mut filter =
        Filter::new(dialect, Printer::new(Answerer::new(problem.geometry, style, dialect)));
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let mut output = Output::new(&mut stdout, &mut stderr);
    let source = Source { bytes: Box::new(source), medium: Medium::RegularFile };
    let result = filter.read(source, "<stdin>", lane, &mut output);
    output.flush().unwrap();
    if let Err(error) = &result {
        report(&mut stderr, &format!("{error:#}"));
    }
    // A table's copy has whatever bytes the table had.
    let text = |bytes: Vec<u8>| {
        String::from_utf8(bytes).unwrap_or_else(|error| error.as_bytes().escape_ascii().to_string())
    };
    Outcome { stdout: text(stdout), stderr: text(stderr), status: result.is_err().into() }
}

pub fn cut(bytes: &[u8], cuts: Cuts) -> impl Read {
    CutBytes { bytes, cuts }
}

/// Runs the careful reader alone.
pub fn careful(options: &str, bytes: impl AsRef<[u8]>, cuts: Cuts) -> Outcome {
    run(options, &mut cut(bytes.as_ref(), cuts), None)
}

/// Something that means something to the reader, or else any byte.
pub fn fragment(random: &mut Random) -> Vec<u8> {
    const FRAGMENTS: &str = "0|1|7|000|99999999999|-|+|.|e|END|end|x|y|b2| | |\t|\n|\n|\r|\r\n|,|;|\"|'|(|)|[|#|# \
                             |\x1a|\0|\u{a0}|\u{feff}|\u{2212}|\u{ff11}|\u{ff0c}|\u{3000}";
    match FRAGMENTS.split('|').nth(random.below(43)) {
        Some(text) => text.into(),
        None => vec![random.bits() as u8],
    }
}
