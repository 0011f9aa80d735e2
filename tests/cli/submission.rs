//! The files for judges: taken from the binary, compiled, run and compared with it.

use crate::support::{Random, judge_lines, squares_within};
use crate::{directory, feed, knight, piped};
use std::fs;

fn source(language: &str) -> String {
    let source = knight(&format!("--submission {language}"), "").answers();
    assert!(source.is_ascii() && source.len() < 8 << 10);
    source
}

/// Builds `source` by `build`, which must be silent, and compares the program with `knight`.
fn check(source: &str, file_name: &str, build: &str) {
    let directory = directory(&build.replace(|character: char| !character.is_alphanumeric(), "_"));
    fs::write(directory.join(file_name), source).unwrap();
    let (compiler, flags) = build.split_once(' ').unwrap();
    let built = piped(compiler)
        .args(flags.split(' '))
        .args([file_name, "-o", "program"])
        .current_dir(&directory)
        .output()
        .unwrap_or_else(|error| panic!("the tests need a C compiler (gcc), a C++ compiler (g++) and rustc; {compiler}: {error}"));
    assert!(
        built.status.success() && built.stderr.is_empty(),
        "{}",
        String::from_utf8_lossy(&built.stderr)
    );

    let mut random = Random(9);
    let mut squares: Vec<_> = squares_within(100).collect();
    squares.extend(squares_within(1).map(|(x, y)| (x * 1_000_000_000, y * 1_000_000_000)));
    squares.extend((0..50_000).map(|_| random.judge_square()));
    let lines = judge_lines(&squares);
    for input in [
        &(lines.clone() + "END\n7 7\n"),
        &(lines.clone() + "END"),
        &lines,
        lines.trim_end(),
        "END\n",
        "",
    ] {
        let expected = knight("", input).stdout;
        for input in [input, &input.replace('\n', "\r\n")] {
            let answers = feed(&mut piped(directory.join("program")), input).answers();
            assert!(answers == expected, "{build} differs from knight");
        }
    }
}

#[test]
fn the_c_file_is_strict_c89_and_cpp() {
    let source = source("c");
    check(&source, "main.c", "gcc -O2 -ansi -pedantic -Wall -Wextra");
    check(&source, "main.cpp", "g++ -O2 -std=c++98 -pedantic -Wall -Wextra");
    check(&source, "main.cpp", "g++ -O2 -std=c++11 -pedantic -Wall -Wextra");
}

#[test]
fn the_c_file_needs_only_32_bits() {
    // Every value is an int, which has 32 bits on any Unix. So the sanitizer would catch any that
    // needed more.
    let source = source("c");
    let code = source.split("*/").flat_map(|part| part.split("/*").next());
    for word in code.flat_map(|code| code.split(|character: char| !character.is_alphanumeric())) {
        assert!(
            !["long", "unsigned", "float", "double", "int64", "uint64"].contains(&word),
            "{word}"
        );
    }
    check(&source, "main.c", "gcc -ansi -fsanitize=undefined -fno-sanitize-recover=all");
}

#[test]
fn the_rust_file_embeds_the_core_and_builds_in_every_edition() {
    let source = source("rust");
    assert!(source.contains(include_str!("../../src/knight_core.rs")));
    assert!(!source.contains("unsafe"));
    for edition in [2015, 2018, 2021, 2024] {
        check(&source, "main.rs", &format!("rustc --edition {edition}"));
    }
}

#[test]
fn a_submission_takes_a_known_language_and_nothing_else() {
    knight("--submission java", "").expect(2, "", "c, rust");
    knight("--submission c 1 2", "").expect(2, "", "--submission");
}
