//! Splits a line into tokens: tells the three kinds of line apart, and reads the plain kind.

use super::bytes::{Contents, is_space, span, trim};
use super::fold::fold;
use super::lines::{Ending, Line};
use super::refusal::{Cause, Refusal, quote};
use super::table::Table;
use super::{Dialect, Flow, Token, number, punctuated};

/// One line, split.
#[derive(Default)]
pub struct Split {
    pub number: u64,
    /// On a refused line, the plain tokens before the bad one.
    pub tokens: Vec<Token>,
    pub flow: Flow,
    pub is_punctuated: bool,
}

impl Split {
    /// Refuses the line as a whole.
    pub fn refuse(&mut self, refusal: Refusal) {
        self.tokens.clear();
        self.flow = Flow::Refused(refusal);
    }

    /// A header is refused, unless a wide board turns `x1 y1 x2 y2` into four chess names.
    pub fn may_be_header(&self) -> bool {
        let is_name = |token: &Token| matches!(token, Token::Name { .. });
        matches!(self.flow, Flow::Refused(_))
            || self.tokens.len() >= 4 && self.tokens.iter().any(is_name)
    }
}

pub struct Splitter {
    dialect: Dialect,
    pub table: Option<Table>,
    /// The fewest coordinates that a punctuated line may hold.
    fewest: usize,
    /// Whether a comment runs on from an earlier piece of this line.
    in_comment: bool,
    scratch: Vec<u8>,
}

impl Splitter {
    pub fn new(dialect: Dialect, fewest: usize) -> Self {
        Self { dialect, table: None, fewest, in_comment: false, scratch: Vec::new() }
    }

    /// Whether a line of bare integers would now be read as just that.
    pub fn is_plain(&self) -> bool {
        self.table.is_none() && !self.in_comment
    }

    /// Whether `line` holds nothing but spaces, separators and a comment.
    pub fn is_blank(&mut self, line: &Line) -> bool {
        let (text, _) = significant_text(line, &mut self.in_comment, &mut self.scratch);
        text.iter().all(|&byte| is_space(byte) || b",;\"".contains(&byte))
    }

    /// Overwrites `split`, which must have had more to follow it.
    pub fn split(&mut self, line: &Line, split: &mut Split) {
        split.tokens.clear();
        (split.number, split.is_punctuated) = (line.number, false);
        let too_long = || Refusal::new(line.text, Cause::LongLine);
        let outcome = match &mut self.table {
            Some(_) if line.is_long => Err(too_long()),
            Some(table) => table.split(line.text, &mut split.tokens),
            None => {
                let (text, contents) =
                    significant_text(line, &mut self.in_comment, &mut self.scratch);
                let has_punctuation = contents.has(Contents::PUNCTUATION);
                if line.is_long || !has_punctuation {
                    split.flow = match split_plain(text, &self.dialect, &mut split.tokens) {
                        Err(_) if has_punctuation => Flow::Refused(too_long()),
                        outcome => outcome.unwrap_or_else(Flow::Refused),
                    };
                    return;
                }
                split.is_punctuated = true;
                punctuated::split(trim(text), &self.dialect, self.fewest, &mut split.tokens)
            }
        };
        match outcome {
            Ok(flow) => split.flow = flow,
            Err(refusal) => split.refuse(refusal),
        }
    }
}

/// Where a comment starts: at a `#` that is a word of its own, outside quotes.
pub fn comment_start(text: &[u8]) -> Option<usize> {
    let mut is_quoted = false;
    (0..text.len()).find(|&at| {
        is_quoted ^= text[at] == b'"';
        text[at] == b'#'
            && !is_quoted
            && (at == 0 || is_space(text[at - 1]))
            && text.get(at + 1).is_none_or(|&next| is_space(next))
    })
}

/// The line, folded and without its comment, and what that holds.
#[inline(always)]
fn significant_text<'a>(
    line: &Line<'a>,
    in_comment: &mut bool,
    scratch: &'a mut Vec<u8>,
) -> (&'a [u8], Contents) {
    let text = fold(line.text, scratch);
    let contents = Contents::of(text);
    if !*in_comment && !contents.has(Contents::HASH) {
        return (text, contents);
    }
    let comment = if *in_comment { Some(0) } else { comment_start(text) };
    *in_comment = comment.is_some() && line.ending == Ending::Cut;
    let text = &text[..comment.unwrap_or(text.len())];
    (text, Contents::of(text))
}

fn split_plain(
    mut text: &[u8],
    dialect: &Dialect,
    tokens: &mut Vec<Token>,
) -> Result<Flow, Refusal> {
    loop {
        let (word, rest) = span(take_short_integers(text, tokens), |byte| !is_space(byte));
        if word.is_empty() {
            return Ok(Flow::More);
        }
        if word == b"END" || word.eq_ignore_ascii_case(b"END") && trim(rest).is_empty() {
            let ignored = Some(trim(rest)).filter(|rest| !rest.is_empty()).map(quote);
            return Ok(Flow::End { ignored });
        }
        tokens.push(number::token(word, dialect)?);
        text = rest;
    }
}

/// Returns `text` from its first word that is not a short integer.
fn take_short_integers<'a>(mut text: &'a [u8], tokens: &mut Vec<Token>) -> &'a [u8] {
    loop {
        text = match number::short_integer(text) {
            Some((value, rest)) if rest.first().is_none_or(|&next| is_space(next)) => {
                tokens.push(Token::Number(value));
                rest.get(1..).unwrap_or_default()
            }
            _ if text.first().is_some_and(|&first| is_space(first)) => &text[1..],
            _ => return text,
        };
    }
}
