//! Times programs side by side.

use std::fs::{self, File};
use std::process::{Command, Stdio};

/// A command line, and the file that is its standard input.
pub struct Entry {
    pub command: String,
    pub input: String,
    /// Whether it must print what the first entry does.
    pub must_agree: bool,
}

pub fn entry(command: &str, input: &str) -> Entry {
    Entry { command: command.into(), input: input.into(), must_agree: true }
}

impl Entry {
    pub fn with_own_answers(self) -> Self {
        Self { must_agree: false, ..self }
    }

    /// Seconds, and KiB at the peak.
    fn measure(&self, output: Stdio) -> (f64, u64) {
        let run = Command::new("./measure")
            .args(self.command.split(' '))
            .stdin(File::open(&self.input).unwrap())
            .stdout(output)
            .output()
            .unwrap();
        let report = String::from_utf8(run.stderr).unwrap();
        assert!(run.status.success(), "{}: {report}", self.command);
        let (seconds, kib) = report.trim().split_once(' ').unwrap();
        (seconds.parse().unwrap(), kib.parse().unwrap())
    }

    fn answers(&self) -> Vec<u8> {
        self.measure(Sink::File.open());
        fs::read("answers").unwrap()
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Sink {
    Null,
    File,
}

impl Sink {
    fn open(self) -> Stdio {
        match self {
            Self::Null => Stdio::null(),
            Self::File => {
                // Some file systems write a truncated file to disk as soon as it is closed.
                let _ = fs::remove_file("answers");
                File::create("answers").unwrap().into()
            }
        }
    }
}

/// Checks the outputs, runs `entries` alternately, and prints how each compares with the first.
pub fn race(title: &str, rounds: usize, sink: Sink, entries: &[Entry]) {
    let mut expected = None;
    for entry in entries[1..].iter().filter(|entry| entry.must_agree) {
        let expected = expected.get_or_insert_with(|| entries[0].answers());
        assert!(entry.answers() == *expected, "{} < {} disagrees", entry.command, entry.input);
    }
    let results: Vec<Vec<_>> = (0..rounds)
        .map(|_| entries.iter().map(|entry| entry.measure(sink.open())).collect())
        .collect();

    println!("\n{title} (output: {sink:?}; medians of {rounds} rounds)");
    println!("{:<80}{:>11}{:>9}{:>9}{:>7}", "", "ms", "time", "speed", "MiB");
    for (n, entry) in entries.iter().enumerate() {
        let seconds = median(results.iter().map(|round| round[n].0));
        let ratio = median(results.iter().map(|round| round[n].0 / round[0].0));
        let peak = results.iter().map(|round| round[n].1).max().unwrap() as f64 / 1024.0;
        let name = format!("{} < {}", entry.command, entry.input);
        println!("{name:<80}{:>11.2}{ratio:>8.2}x{:>8.2}x{peak:>7.1}", 1e3 * seconds, 1.0 / ratio);
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
