//! Runs every example in the README. Its `cargo` commands are left to `.ci/run`, and its Rust to
//! the doctests.

use crate::{KNIGHT, directory, on_terminal, piped};
use std::path::Path;

#[test]
fn every_example_shows_what_it_prints() {
    let directory = directory("readme");
    let binaries = Path::new(KNIGHT).parent().unwrap().display();
    let path = format!("{binaries}:{}", std::env::var("PATH").unwrap());
    let mut examples = 0;
    for block in include_str!("../../README.md").split("```").skip(1).step_by(2) {
        let Some(transcript) = block.strip_prefix("console") else {
            let is_cargo = block.lines().skip(1).all(|line| line.contains("cargo "));
            assert!(is_cargo || block.starts_with("rust\n"), "not run: {block}");
            continue;
        };
        for example in transcript.split("\n$ ").skip(1) {
            let (script, shown) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = piped("sh");
            shell.args(["-c", script]).current_dir(&directory);
            shell.env("PATH", &path).env("NO_COLOR", "1");
            assert_eq!(on_terminal(shell).trim_end(), shown.trim_end(), "{script}");
            examples += 1;
        }
    }
    assert!(examples > 0);
}
