//! Times programs side by side.

use crate::inputs;
use std::fs::{self, File};
use std::process::{Command, Stdio};

/// A command line, and the file that is its standard input.
pub struct Entry {
    pub command: String,
    pub input: &'static str,
    /// Whether it must print what the first entry does.
    pub must_agree: bool,
}

pub fn entry(command: &str, input: &'static str) -> Entry {
    Entry { command: command.trim_end().into(), input, must_agree: true }
}

impl Entry {
    pub fn with_own_answers(self) -> Self {
        Self { must_agree: false, ..self }
    }

    fn name(&self) -> String {
        format!("{} < {}", self.command, self.input)
    }

    /// Seconds, and KiB at the peak.
    fn measure(&self, output: Stdio) -> (f64, u64) {
        let run = Command::new("./measure")
            .args(self.command.split(' '))
            .stdin(File::open(self.input).unwrap())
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

/// Rows that are timed against the first.
pub struct Race {
    pub title: &'static str,
    pub rounds: usize,
    pub sink: Sink,
    pub entries: Vec<Entry>,
}

impl Race {
    /// With its first row, and those whose name holds a `wanted` word. It stays whole if its title
    /// is one, or if there are none.
    pub fn with_only(mut self, wanted: &[String]) -> Option<Self> {
        if !wanted.is_empty() && !wanted.iter().any(|word| word == self.title) {
            let is_wanted = |entry: &Entry| wanted.iter().any(|word| entry.name().contains(word));
            let others = self.entries.split_off(1);
            self.entries.extend(others.into_iter().filter(is_wanted));
        }
        (self.entries.len() > 1).then_some(self)
    }

    /// Checks the outputs, runs the rows alternately, and prints how each compares with the first.
    pub fn run(&self) {
        let Self { title, rounds, sink, ref entries } = *self;
        entries.iter().for_each(|entry| inputs::write(entry.input));
        let mut expected = None;
        for entry in entries[1..].iter().filter(|entry| entry.must_agree) {
            let expected = expected.get_or_insert_with(|| entries[0].answers());
            assert!(entry.answers() == *expected, "{} disagrees", entry.name());
        }
        let results: Vec<Vec<_>> = (0..rounds)
            .map(|_| entries.iter().map(|entry| entry.measure(sink.open())).collect())
            .collect();
        entries.iter().for_each(|entry| inputs::remove(entry.input));

        println!("\n{title} (output: {sink:?}; medians of {rounds} rounds)");
        println!("{:<86}{:>11}{:>9}{:>9}{:>7}", "", "ms", "time", "speed", "MiB");
        for (n, entry) in entries.iter().enumerate() {
            let (name, ms) = (entry.name(), 1e3 * median(results.iter().map(|round| round[n].0)));
            let ratio = median(results.iter().map(|round| round[n].0 / round[0].0));
            let peak = results.iter().map(|round| round[n].1).max().unwrap() as f64 / 1024.0;
            println!("{name:<86}{ms:>11.2}{ratio:>8.2}x{:>8.2}x{peak:>7.1}", 1.0 / ratio);
        }
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
