//! The single files that judges take. `judge.rs` is text here, not a module.

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Language {
    C,
    Rust,
}

const RUST_HEADER: &str = r#"// Knight's Trip (UVa 11852, Kattis "knightstrip"): for each square "x y" up to
// END, the fewest knight's moves from (0, 0) on an infinite board.
//
// Idea: three simple lower bounds are met on all but two squares. See below.
// Cost: O(1) time for each square, and O(1) memory. Needs Rust 1.59 or later.

"#;

pub fn source(language: Language) -> String {
    match language {
        Language::C => include_str!("judge.c").to_owned(),
        Language::Rust => {
            [RUST_HEADER, include_str!("../../../knight_core.rs"), "\n", include_str!("judge.rs")]
                .concat()
        }
    }
}
