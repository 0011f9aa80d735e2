//! Reads command-line arguments with the reader that reads files.

use super::event::{Event, Message, Origin, Progress};
use super::query::{Dialect, Query};
use super::reader::Reader;
use super::refusal::{Refusal, quote};
use super::syntax::{chess_hint, number};
use super::text::bytes::{span, trim, words};
use super::text::{Ending, Line, fold};
use std::ffi::{OsStr, OsString};

/// Whether `operand` is to be read as coordinates, and not as the name of a file.
pub fn is_coordinate(operand: &OsStr, dialect: &Dialect) -> bool {
    let text = folded(operand);
    is_numeric(&text) || dialect.has_names() && count_names(&text).is_some()
}

/// What to add to a message that takes `operand` for a file, if it may be meant as a square.
/// `operands` are all that there are.
pub fn hint(operand: &OsStr, operands: &[OsString]) -> String {
    let names = |operand: &OsStr| count_names(&folded(operand)).unwrap_or(0);
    match names(operand) {
        0 => String::new(),
        _ => chess_hint(operands.iter().map(|operand| names(operand)).sum())
            .describe(&Dialect::JUDGE),
    }
}

/// Reads each of `operands` as one line. Only the last event can be an error.
pub fn read(operands: &[OsString], dialect: Dialect) -> Vec<Event> {
    let (mut reader, mut events) = (Reader::new(Origin::Arguments, dialect), Vec::new());
    let has_failed = |events: &[Event]| matches!(events.last(), Some(Event::Error(_)));
    for (operand, number) in operands.iter().zip(1..) {
        let text = operand.as_encoded_bytes();
        if reader.read(&Line::whole(text, number), &mut events) == Progress::Ended {
            let text = format!("{}: END belongs in a file", quote(text));
            events.retain(|event| !matches!(event, Event::Error(_)));
            events.push(Event::Error(Message { line: number, text }));
        }
        if has_failed(&events) {
            return events;
        }
    }
    reader.read(&Line { ending: Ending::Last, ..Line::whole(b"", 0) }, &mut events);
    events
}

/// A query whose target is the one square in an option's `value`, or why there is none.
pub fn query(value: &str, dialect: Dialect) -> Result<Query, String> {
    match &read(&[value.into()], dialect)[..] {
        [Event::Query { query, .. }] => Ok(*query),
        [.., Event::Error(error)] => Err(error.text.clone()),
        _ => Err(format!("{} is not one pair of numbers", quote(value.as_bytes()))),
    }
}

/// The one integer in an option's `value`, or why there is none.
pub fn integer(value: &str) -> Result<i64, String> {
    parse_integer(&folded(value.as_ref()))
}

/// The integers that an `x` or a times sign separates in an option's `value`.
pub fn factors(value: &str) -> Result<Vec<i64>, String> {
    let text = folded(value.replace('\u{d7}', "x").as_ref());
    text.split(|byte| byte.eq_ignore_ascii_case(&b'x')).map(parse_integer).collect()
}

fn parse_integer(text: &[u8]) -> Result<i64, String> {
    let word = trim(text);
    number::Word::new(word)
        .integer()
        .map_err(|cause| Refusal::new(word, cause).describe(&Dialect::JUDGE))
}

fn folded(operand: &OsStr) -> Vec<u8> {
    fold(operand.as_encoded_bytes(), &mut Vec::new()).to_vec()
}

/// How many chess names folded `text` has, if it has words and each is a name or a number.
fn count_names(text: &[u8]) -> Option<usize> {
    words(text).next()?;
    let count = |word| number::is_name(word).then_some(1).or(is_numeric(word).then_some(0));
    words(text).map(count).sum()
}

/// Whether folded `text` starts with a digit, after any sign or bracket, and has no letter but `e`.
fn is_numeric(text: &[u8]) -> bool {
    let (lead, rest) = span(text, |byte| b"+-([{".contains(&byte));
    let rest = if let [.., b'(' | b'[' | b'{'] = lead { trim(rest) } else { rest };
    let is_other_letter = |character: char| character.is_alphabetic() && !"eE".contains(character);
    rest.first().is_some_and(u8::is_ascii_digit)
        && str::from_utf8(rest).is_ok_and(|rest| !rest.contains(is_other_letter))
}
