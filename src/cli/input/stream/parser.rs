//! A line of a stream to tokens, be it [`plain`] or [`punctuated`].

use super::token::{Tail, Token};
use super::{plain, punctuated};
use crate::cli::input::dialect::Dialect;
use crate::cli::input::header::Header;
use crate::cli::input::refusal::Cause;
use crate::cli::input::text::{Ending, Line, fold};

/// What a line says.
#[derive(Debug)]
pub struct Parsed<'a> {
    /// The line, folded.
    pub text: &'a [u8],
    /// The line's tokens. If it is refused, these are the plain ones before the bad one.
    pub tokens: &'a [Token],
    /// How many coordinates the tokens make: a chess name is two.
    pub coordinates: usize,
    pub tail: Tail<'a>,
    pub is_punctuated: bool,
}

impl<'a> Parsed<'a> {
    #[inline(always)]
    fn new(text: &'a [u8], tokens: &'a [Token], tail: Tail<'a>, is_punctuated: bool) -> Self {
        let names = tokens.iter().filter(|token| token.is_name()).count();
        Self { text, tokens, coordinates: tokens.len() + names, tail, is_punctuated }
    }

    /// Whether the line holds nothing but blanks, separators, empty cells and a comment.
    #[inline(always)]
    pub fn is_blank(&self) -> bool {
        self.tokens.is_empty() && matches!(self.tail, Tail::Nothing | Tail::Comment)
    }

    /// The header that the `line` is, if it is one.
    #[inline(always)]
    pub fn header(&self, line: &Line, dialect: &Dialect) -> Option<Header> {
        self.may_be_header().then(|| Header::find(line, dialect))?
    }

    /// Whether the `line` would be a header under `--between`, which was not given.
    #[inline(always)]
    pub fn is_header_for_between(&self, line: &Line, dialect: &Dialect) -> bool {
        dialect.start.is_some() && self.header(line, &Dialect::BETWEEN).is_some()
    }

    /// A stream refuses every header but `x1 y1 x2 y2`, which could pass for chess names.
    #[inline(always)]
    pub fn may_be_header(&self) -> bool {
        matches!(self.tail, Tail::Refused(_)) || self.coordinates >= self.tokens.len() + 4
    }
}

/// Holds what is parsed, so that one allocation serves every line.
#[derive(Debug, Default)]
pub struct Parser {
    tokens: Vec<Token>,
    folded: Vec<u8>,
    /// Whether a comment runs on into the next piece of this line.
    is_in_comment: bool,
}

impl Parser {
    /// Reads any `text`, with no limit on how much a punctuated one holds.
    #[inline(always)]
    pub fn parse_text<'a>(&'a mut self, text: &'a [u8], dialect: &Dialect) -> Parsed<'a> {
        let (text, tokens) = (fold(text, &mut self.folded), &mut self.tokens);
        tokens.clear();
        if let Some(tail) = plain::parse(text, dialect, tokens) {
            return Parsed::new(text, tokens, tail, false);
        }
        tokens.clear();
        let tail = punctuated::parse(text, dialect, tokens);
        if let Tail::Refused(_) = tail {
            tokens.clear();
        }
        Parsed::new(text, tokens, tail, true)
    }

    /// Reads a line of a file, where a punctuated one holds one query, since `1,234,5` could be cut
    /// in two ways.
    #[inline(always)]
    pub fn parse<'a>(&'a mut self, line: &Line<'a>, dialect: &Dialect) -> Parsed<'a> {
        if line.is_long {
            return self.parse_piece(line, dialect);
        }
        let parsed = self.parse_text(line.text, dialect);
        let cause = match parsed.coordinates {
            count if count == 0 || !parsed.is_punctuated => return parsed,
            _ if matches!(parsed.tail, Tail::End { .. }) => Cause::EndBesideNumbers,
            count if count < dialect.size() => Cause::TooFewNumbers,
            count if count > dialect.size() => Cause::TooManyNumbers,
            _ => return parsed,
        };
        Parsed::new(parsed.text, &[], Tail::Refused(cause.of(parsed.text)), true)
    }

    /// A long line must be plain, so that its pieces can be read one by one.
    fn parse_piece<'a>(&'a mut self, piece: &Line<'a>, dialect: &Dialect) -> Parsed<'a> {
        let (text, tokens) = (fold(piece.text, &mut self.folded), &mut self.tokens);
        tokens.clear();
        let tail = match self.is_in_comment {
            true => Some(Tail::Comment),
            false => plain::parse(text, dialect, tokens),
        };
        self.is_in_comment = matches!(tail, Some(Tail::Comment)) && piece.ending == Ending::Cut;
        let tail = tail.unwrap_or(Tail::Refused(Cause::LongLine.of(text)));
        Parsed::new(text, tokens, tail, false)
    }

    /// The tokens of the last line.
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }
}
