//! One word of a stream: a number or a chess name.

use crate::cli::input::dialect::Dialect;
use crate::cli::input::number::{self, Point, is_name};
use crate::cli::input::refusal::{Cause, Fault};
use crate::cli::input::text::characters::bare_words;
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Token {
    pub value: Value,
    /// Where the token is in its folded line.
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug)]
pub enum Value {
    Number(i64),
    /// A chess name, both parts of which are counted from 0.
    Name {
        file: u8,
        rank: i64,
    },
}

impl Token {
    /// The token that folded `line` has at `span`, in any spelling.
    pub fn read<'a>(
        line: &'a [u8],
        span: Range<usize>,
        dialect: &Dialect,
    ) -> Result<Self, Fault<'a>> {
        let word = &line[span.clone()];
        let value = match word {
            _ if !is_name(word) => number::integer(word, Point::Dot).map(Value::Number),
            [letter, rank @ ..] if dialect.has_names() => {
                number::integer(rank, Point::Dot).map(|rank| Value::Name {
                    file: letter.to_ascii_lowercase() - b'a',
                    rank: rank - 1,
                })
            }
            _ => {
                // The hint is the same for any number past two.
                let names = bare_words(line).filter(|word| is_name(word)).take(3).count();
                Err(Cause::NameWithoutBoard { names })
            }
        };
        value.map(|value| Self { value, span }).map_err(|cause| cause.of(word))
    }

    pub fn is_name(&self) -> bool {
        matches!(self.value, Value::Name { .. })
    }

    #[inline(always)]
    pub fn coordinates(&self) -> usize {
        if self.is_name() { 2 } else { 1 }
    }
}

/// What follows a line's tokens.
#[derive(Clone, Copy, Debug)]
pub enum Tail<'a> {
    Nothing,
    Comment,
    End { has_more_text: bool },
    Refused(Fault<'a>),
}

/// The tail if `word` is `END`. The judge's own counts anywhere, but in another case it must be the
/// last word before `rest`, since `End positions` may be a title.
#[inline(always)]
pub fn end<'a>(word: &[u8], rest: &[u8]) -> Option<Tail<'a>> {
    word.eq_ignore_ascii_case(b"END").then_some(())?;
    let has_more_text = bare_words(rest).next().is_some();
    (word == b"END" || !has_more_text).then_some(Tail::End { has_more_text })
}
