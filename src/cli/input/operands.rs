//! Squares and numbers in arguments. They are spelled as in a stream, but have no comment or `END`.

use super::advice;
use super::dialect::{Dialect, Query};
use super::number::{self, Point, is_name};
use super::refusal::{Cause, Refusal, quote};
use super::stream::{Pairing, Parsed, Parser, Tail};
use super::text::characters::{bare_words, span, trim};
use super::text::fold;
use std::ffi::{OsStr, OsString};

/// Whether `operand` is to be read as coordinates, and not as the name of a file.
pub fn is_coordinate(operand: &OsStr, dialect: &Dialect) -> bool {
    let text = folded(operand);
    is_numeric(&text) || dialect.has_names() && count_names(&text).is_some()
}

/// Whether `operand` is to be read as numbers, and does not make whole squares by itself.
pub fn is_numeric_but_no_square(operand: &OsStr) -> bool {
    is_numeric(&folded(operand)) && queries(&[operand], &Dialect::JUDGE).is_err()
}

/// What to add to a message that takes `operand` for a file, if it may be meant as a square.
/// `operands` are all that there are.
pub fn hint(operand: &OsStr, operands: &[OsString], dialect: &Dialect) -> String {
    let names = |operand: &OsStr| count_names(&folded(operand)).unwrap_or(0);
    match names(operand) {
        0 => String::new(),
        _ => format!(
            "; {}",
            advice::chess_names(operands.iter().map(|operand| names(operand)).sum(), dialect)
        ),
    }
}

/// The queries that `operands` make together. A refusal's line is its operand's number.
pub fn queries(operands: &[impl AsRef<OsStr>], dialect: &Dialect) -> Result<Vec<Query>, Refusal> {
    let (mut parser, mut pairing, mut queries) =
        (Parser::default(), Pairing::default(), Vec::new());
    let mut first_of_query = 0;
    for (operand, line) in operands.iter().zip(1..) {
        let parsed = parser.parse_text(operand.as_ref().as_encoded_bytes(), dialect);
        let refuse = |message| Refusal { line, message };
        check(&parsed, dialect).map_err(refuse)?;
        if parsed.is_punctuated && pairing.is_mid_square() {
            break;
        }
        for token in parsed.tokens {
            first_of_query = if pairing.is_mid_query() { first_of_query } else { line };
            queries.extend(pairing.push(token.value, dialect).map_err(refuse)?);
        }
    }
    match pairing.is_mid_query() {
        true => Err(Refusal { line: first_of_query, message: pairing.unfinished(dialect) }),
        false => Ok(queries),
    }
}

/// With punctuation an operand holds whole squares. A comma alone never parts two queries, since
/// `1,234,5,6` may be a slip.
fn check(parsed: &Parsed, dialect: &Dialect) -> Result<(), String> {
    let Parsed { text, tokens, .. } = *parsed;
    let mut so_far = 0;
    let is_run_together = tokens.iter().zip(tokens.iter().skip(1)).any(|(token, next)| {
        so_far += token.coordinates();
        so_far % dialect.size() == 0 && &text[token.span.end..next.span.start] == b","
    });
    let fault = match parsed.tail {
        Tail::Refused(fault) => fault,
        Tail::Comment | Tail::End { .. } => Cause::OnlyInFiles.of(text),
        Tail::Nothing if is_run_together => Cause::RunTogether.of(text),
        Tail::Nothing if parsed.is_punctuated && parsed.coordinates % 2 == 1 => {
            Cause::TooFewNumbers.of(text)
        }
        Tail::Nothing => return Ok(()),
    };
    Err(fault.describe(dialect))
}

/// A query whose target is the one square in an option's `value`, or why there is none.
pub fn query(value: &str, dialect: &Dialect) -> Result<Query, String> {
    match queries(&[value], dialect).map_err(|refusal| refusal.message)?[..] {
        [query] => Ok(query),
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
    number::integer(word, Point::Dot)
        .map_err(|cause| cause.of(word).in_cell().describe(&Dialect::JUDGE))
}

fn folded(operand: &OsStr) -> Vec<u8> {
    fold(operand.as_encoded_bytes(), &mut Vec::new()).to_vec()
}

/// How many chess names folded `text` has, if it has words and each is a name or a number.
fn count_names(text: &[u8]) -> Option<usize> {
    bare_words(text).next()?;
    let count = |word| is_name(word).then_some(1).or(is_numeric(word).then_some(0));
    bare_words(text).map(count).sum()
}

/// Whether folded `text` starts with a digit, after any sign or bracket, and has no letter but `e`.
fn is_numeric(text: &[u8]) -> bool {
    let (lead, rest) = span(text, |byte| b"+-([{".contains(&byte));
    let rest = if let [.., b'(' | b'[' | b'{'] = lead { trim(rest) } else { rest };
    let is_other_letter = |character: char| character.is_alphabetic() && !"eE".contains(character);
    rest.first().is_some_and(u8::is_ascii_digit)
        && str::from_utf8(rest).is_ok_and(|rest| !rest.contains(is_other_letter))
}
