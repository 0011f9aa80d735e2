//! Runs every example in the README and the pages that it links. Its `cargo` commands are left to
//! `.ci/run`, and its Rust to the doctests.

use crate::support::unescape;
use crate::{KNIGHT, directory, help, knight, on_terminal, piped};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const README: &str = include_str!("../../README.md");
const INPUT_PAGE: &str = include_str!("../../src/cli/input/README.md");
const COMMAND_PAGE: &str = include_str!("../../src/cli/README.md");
const CHANGELOG: &str = include_str!("../../src/CHANGELOG.md");
const BENCHMARK_PAGE: &str = include_str!("../bench/README.md");

/// What `script` shows on a terminal, with `knight` on its path.
fn run_script(script: &str, directory: &Path) -> String {
    let binaries = Path::new(KNIGHT).parent().unwrap().display();
    let path = format!("{binaries}:{}", std::env::var("PATH").unwrap());
    let mut shell = piped("sh");
    shell.args(["-c", script]).current_dir(directory);
    shell.env("PATH", &path).env("NO_COLOR", "1");
    on_terminal(shell)
}

#[test]
fn every_command_shows_what_it_prints() {
    let directory = directory("readme");
    let mut examples = 0;
    for block in [README, INPUT_PAGE, COMMAND_PAGE, CHANGELOG, BENCHMARK_PAGE]
        .concat()
        .split("```")
        .skip(1)
        .step_by(2)
    {
        let Some(transcript) = block.strip_prefix("console") else {
            let is_cargo = block.lines().skip(1).all(|line| line.contains("cargo "));
            let is_code = block.starts_with("rust\n") || block.starts_with("toml\n");
            assert!(is_cargo || is_code, "not run: {block}");
            continue;
        };
        for example in transcript.split("\n$ ").skip(1) {
            // A command goes on in an indented line after a bar.
            let example = example.replace("|\n    ", "|");
            let (script, shown) = example.split_once('\n').unwrap_or((&example, ""));
            assert_eq!(run_script(script, &directory).trim_end(), shown.trim_end(), "{script}");
            examples += 1;
        }
    }
    assert!(examples >= 10);
}

#[test]
fn every_form_of_input_gives_what_its_row_says() {
    let mut examples = 0;
    for section in INPUT_PAGE.split("\n## ").filter(|section| section.contains("| input |")) {
        // The first is the table's own heading.
        for row in section.lines().filter(|line| line.starts_with("| ")).skip(1) {
            let cells: Vec<_> = row.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
            let outcome = knight("", unescape(cells[2].as_bytes()));
            if section.starts_with("Refused") {
                assert!(outcome.status == 1 && outcome.stderr.contains(cells[1]), "{row}");
            } else {
                assert!(outcome.answers().lines().eq(cells[3].split(' ')), "{row}");
            }
            examples += 1;
        }
    }
    assert!(examples > 30);
}

#[test]
fn every_link_leads_to_a_file_and_to_its_heading() {
    let pages = [
        ("", README),
        ("src", CHANGELOG),
        ("src/cli", COMMAND_PAGE),
        ("src/cli/input", INPUT_PAGE),
        ("tests/bench", BENCHMARK_PAGE),
    ];
    for (folder, page) in pages {
        for link in page.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(file);
            assert!(path.exists(), "{link}");
            if !wanted.is_empty() {
                let target =
                    if file.is_empty() { page } else { &fs::read_to_string(path).unwrap() };
                assert!(target.lines().filter_map(anchor).any(|anchor| anchor == wanted), "{link}");
            }
        }
    }
}

/// The anchor that GitHub gives `line`, if that is a heading.
fn anchor(line: &str) -> Option<String> {
    let heading = line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ')?;
    let is_kept = |character: char| character.is_alphanumeric() || " -_".contains(character);
    Some(heading.to_lowercase().replace(|character| !is_kept(character), "").replace(' ', "-"))
}

#[test]
fn it_lists_the_options_that_help_does() {
    let rows = README.lines().filter(|row| row.starts_with("| `--"));
    let words = rows.flat_map(|row| row.split(" | ").next().unwrap().split(['`', ' ', '=']));
    let listed: BTreeSet<_> =
        words.filter_map(|word| word.strip_prefix("--")).map(str::to_owned).collect();
    assert_eq!(listed, help::options().into_iter().collect());
}
