//! Reads a line of integers and blanks, the judge's form.

use super::token::{self, Tail, Token, Value};
use crate::cli::input::dialect::Dialect;
use crate::cli::input::number::leading_integer;
use crate::cli::input::text::characters::{is_blank, is_punctuation, span, words};

/// Appends the tokens of folded `line`, up to any that is refused. `None` if it is punctuated.
#[inline(always)]
pub fn parse<'a>(line: &'a [u8], dialect: &Dialect, tokens: &mut Vec<Token>) -> Option<Tail<'a>> {
    let mut unread = line;
    loop {
        (_, unread) = span(unread, is_blank);
        let start = line.len() - unread.len();
        let after_digits = match leading_integer(unread) {
            Some((value, rest)) if rest.first().is_none_or(|&next| is_blank(next)) => {
                let span = start..line.len() - rest.len();
                tokens.push(Token { value: Value::Number(value), span });
                unread = rest;
                continue;
            }
            Some((_, rest)) => rest,
            None if unread.is_empty() => return Some(Tail::Nothing),
            None => unread,
        };

        let (_, rest) = span(after_digits, |byte| !is_blank(byte) && !is_punctuation(byte));
        let word = &line[start..line.len() - rest.len()];
        if rest.first().is_some_and(|&next| !is_blank(next)) {
            return None;
        } else if word == b"#" {
            return Some(Tail::Comment);
        } else if let Some(end) = token::end(word, rest) {
            return Some(end);
        }
        match Token::read(line, start..start + word.len(), dialect) {
            Ok(token) => tokens.push(token),
            Err(fault) => return (!has_punctuation(rest)).then_some(Tail::Refused(fault)),
        }
        unread = rest;
    }
}

/// Whether `text` has punctuation before any comment or `END`.
fn has_punctuation(text: &[u8]) -> bool {
    words(text).take_while(|&word| word != b"END").flatten().any(|&byte| is_punctuation(byte))
}
