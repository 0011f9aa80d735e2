//! Files whose names would be read as numbers, as those of a contest's tests often are.

use crate::cli::input::{escape, operands, quote};
use anyhow::{Result, bail};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;

/// Refuses `words` that are read as coordinates, but are probably meant as files.
///
/// A stray file must not disturb a script. So it takes more than one match: a leading zero, as in
/// `01`, or a different file for every word, as in `knight *`.
pub fn check(words: &[OsString]) -> Result<()> {
    let is_in_doubt = |word: &OsString| operands::is_numeric_but_no_square(word);
    let padded = words.iter().find(|word| is_padded(word) && is_in_doubt(word) && is_file(word));
    if let Some(word) = padded {
        return refuse(word, integer(word).map(|number| format!("{number} for the number")));
    }
    if let Some(first) = words.iter().position(is_in_doubt)
        && words.iter().all(is_file)
        && BTreeSet::from_iter(words).len() == words.len()
    {
        let square = integer(&words[first]).zip(words.get(first + 1).and_then(integer));
        return refuse(&words[first], square.map(|(x, y)| format!("{x},{y} for the square")));
    }
    Ok(())
}

fn refuse(word: &OsString, other_reading: Option<String>) -> Result<()> {
    let name = word.as_encoded_bytes();
    bail!(
        "{} names a file, but would be read as a number; write ./{} for the file{}",
        quote(name),
        escape(name),
        other_reading.map(|reading| format!(", or {reading}")).unwrap_or_default(),
    )
}

fn is_padded(word: &OsString) -> bool {
    matches!(word.as_encoded_bytes(), [b'0', b'0'..=b'9', ..])
}

/// A folder does not count, since it could not be read.
fn is_file(word: &OsString) -> bool {
    fs::metadata(word).is_ok_and(|found| !found.is_dir())
}

fn integer(word: &OsString) -> Option<i64> {
    operands::integer(word.to_str()?).ok()
}
