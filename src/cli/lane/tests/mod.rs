//! Each engine that this processor has, against the careful reader.

mod bare;
mod files;
mod forms;
mod numbers;
mod rigid;

use super::engine::{Batch, Engine};
use super::engines::Engines;
use super::scalar::Scalar;
use super::{FastLane, Sink, Template, vector};
use crate::cli::testing::support::{Outcome, Random};
use crate::cli::testing::{Cuts, careful, cut, fragment, run};
use anyhow::Result;
use std::cell::Cell;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Under {
    Scalar,
    /// One of those that [`vector::detect`] lists.
    Vector(usize),
    /// Whichever the product would use.
    Both,
}

fn engines() -> &'static [Under] {
    match vector::detect().count() {
        0 => &[Under::Scalar],
        1 => &[Under::Scalar, Under::Vector(0), Under::Both],
        _ => &[Under::Scalar, Under::Vector(0), Under::Vector(1), Under::Both],
    }
}

/// So that no kernel is left out of the other tests unnoticed.
#[test]
fn there_is_a_kernel_for_each_instruction_set_of_this_processor() {
    let has_set: [bool; _] = [
        #[cfg(all(target_arch = "x86_64", not(knight_portable)))]
        is_x86_feature_detected!("avx2"),
        #[cfg(target_arch = "x86_64")]
        is_x86_feature_detected!("sse4.2"),
        cfg!(all(target_arch = "aarch64", target_endian = "little")),
    ];
    assert_eq!(vector::detect().count(), has_set.into_iter().filter(|&has| has).count());
}

/// The outcome, and the number of lines that the lane took.
fn fast(under: Under, options: &str, bytes: &[u8], cuts: Cuts) -> (Outcome, usize) {
    let engines = Engines::detect();
    let engines = match under {
        Under::Scalar => Engines { vector: None, ..engines },
        Under::Vector(n) => {
            Engines { vector: None, scalar: vector::detect().nth(n).unwrap(), ..engines }
        }
        Under::Both => engines,
    };
    let mut lane = FastLane { engines: Some(engines), ..FastLane::default() };
    (run(options, &mut cut(bytes, cuts), Some(&mut lane)), lane.lines_taken)
}

/// Checks that no engine changes anything, and returns the fewest lines that one took.
#[track_caller]
fn compare(options: &str, bytes: &[u8], cuts: Cuts) -> usize {
    let expected = careful(options, bytes, Cuts::None);
    let taken = |&under: &Under| {
        let (outcome, taken) = fast(under, options, bytes, cuts);
        assert_eq!(outcome, expected, "{under:?} {options} {cuts:?}: {}", bytes.escape_ascii());
        taken
    };
    engines().iter().map(taken).min().unwrap()
}

/// Compares with each byte in each place of `line`, which stands between `before` and `after`.
#[track_caller]
fn compare_with_any_byte(options: &str, before: &str, line: &str, after: &str) {
    for (at, byte) in (0..line.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        let mut bytes = [before, line, after].concat().into_bytes();
        bytes[before.len() + at] = byte;
        assert!(compare(options, &bytes, Cuts::None) >= 8);
    }
}

/// Changes one to three places in `bytes`.
fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    for _ in 0..=random.below(3) {
        let at = random.below(bytes.len() - 16);
        let removed = at..at + random.pick(&[0, 0, 1, 1, 2, 9]);
        let inserted = if random.below(4) == 0 { Vec::new() } else { fragment(random) };
        bytes.splice(removed, inserted);
    }
}

/// Counts the batches that it is asked for.
struct Counted(Scalar, Rc<Cell<usize>>);

impl Engine for Counted {
    fn take(&mut self, input: &[u8], template: &Template, sink: &mut Sink) -> Result<Batch> {
        self.1.set(self.1.get() + 1);
        self.0.take(input, template, sink)
    }
}

#[test]
fn backs_off_from_odd_input_and_returns_after_it() {
    let input = "1 2\n+1 2\n".repeat(50_000) + &"1 2\n".repeat(100_000);
    let tries = Rc::new(Cell::new(0));
    let scalar = Box::new(Counted(Scalar::new(), tries.clone()));
    let engines = Engines { vector: None, scalar, ..Engines::detect() };
    let mut lane = FastLane { engines: Some(engines), ..FastLane::default() };
    assert_eq!(run("", &mut input.as_bytes(), Some(&mut lane)).answers(), "1\n".repeat(200_000));
    assert!(tries.get() < 1000, "{} tries", tries.get());
    assert!(lane.lines_taken > 95_000);
}
