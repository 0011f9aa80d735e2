//! Reads a line of integers and spaces, the judge's form.

use super::cell::is_final_end;
use super::number::Word;
use super::parsed::{Tail, Token};
use crate::cli::input::query::Dialect;
use crate::cli::input::refusal::{Refusal, quote};
use crate::cli::input::text::bytes::{is_space, trim, trim_start};

/// Appends the tokens of folded `text`, up to any that is refused.
pub fn parse(mut text: &[u8], dialect: &Dialect, tokens: &mut Vec<Token>) -> Result<Tail, Refusal> {
    loop {
        let (word, rest) = Word::split(trim_start(text), |byte| !is_space(byte));
        if word.text.is_empty() {
            return Ok(Tail::Nothing);
        }
        // The judge's own `END` counts anywhere. `End positions` may be a title.
        if word.text == b"END" || is_final_end(word.text, rest) {
            let ignored = Some(trim(rest)).filter(|rest| !rest.is_empty()).map(quote);
            return Ok(Tail::End { ignored });
        }
        tokens.push(word.token(dialect)?);
        text = rest;
    }
}
