//! Reads a line with commas, semicolons, quotes or brackets.

use super::token::{self, Tail, Token, Value};
use crate::cli::input::dialect::Dialect;
use crate::cli::input::number::leading_integer;
use crate::cli::input::refusal::{Cause, Fault};
use crate::cli::input::text::characters::{
    is_blank, is_punctuation, is_quote, span, starts_comment, trim_end, trim_start,
};
use crate::cli::input::text::is_grouped;
use std::ops::Range;

/// How deep brackets may nest.
const DEPTH_LIMIT: usize = 4;

/// Appends the tokens of folded `line`, however many they are.
pub fn parse<'a>(line: &'a [u8], dialect: &Dialect, tokens: &mut Vec<Token>) -> Tail<'a> {
    let mut scanner = Scanner {
        line,
        dialect,
        tokens,
        at: 0,
        coordinates: 0,
        open_brackets: [(0, 0); DEPTH_LIMIT],
        depth: 0,
        is_cell_filled: false,
        passed_empty_cell: false,
        tail: Tail::Nothing,
    };
    let mut first_fault = None;
    // Read on past a fault, since digit grouping anywhere is the likelier mistake.
    while scanner.at < line.len() {
        match scanner.step() {
            Ok(()) => {}
            Err(fault) if matches!(fault.cause, Cause::Grouping | Cause::GroupingInCell) => {
                return Tail::Refused(fault);
            }
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    let unpaired = (scanner.depth > 0).then(|| Cause::Brackets.of(line));
    first_fault.or(unpaired).map_or(scanner.tail, Tail::Refused)
}

/// Walks along one line, and keeps count of its cells and brackets.
struct Scanner<'a, 'b> {
    line: &'a [u8],
    dialect: &'b Dialect,
    tokens: &'b mut Vec<Token>,
    at: usize,
    coordinates: usize,
    /// For each open bracket, where it is and the number of coordinates before it.
    open_brackets: [(usize, usize); DEPTH_LIMIT],
    depth: usize,
    is_cell_filled: bool,
    passed_empty_cell: bool,
    tail: Tail<'a>,
}

impl<'a> Scanner<'a, '_> {
    /// Passes over a blank, a separator, a bracket or a cell.
    #[inline(always)]
    fn step(&mut self) -> Result<(), Fault<'a>> {
        let start = self.at;
        self.at += 1;
        match self.line[start] {
            b',' | b';' => {
                self.passed_empty_cell |= !self.is_cell_filled;
                self.is_cell_filled = false;
            }
            b'(' | b'[' | b'{' => {
                let too_deep = self.of_the_line(Cause::Brackets);
                *self.open_brackets.get_mut(self.depth).ok_or(too_deep)? =
                    (start, self.coordinates);
                self.depth += 1;
            }
            closing @ (b')' | b']' | b'}') => self.close_bracket(closing)?,
            byte if is_quote(byte) => self.take_quoted(start)?,
            byte if !is_blank(byte) => self.take_bare(start)?,
            _ if self.line.get(self.at) == Some(&b'#') && starts_comment(&self.line[self.at..]) => {
                self.at = self.line.len();
                if let Tail::Nothing = self.tail {
                    self.tail = Tail::Comment;
                }
            }
            _ => {}
        }
        Ok(())
    }

    #[inline(always)]
    fn take_bare(&mut self, start: usize) -> Result<(), Fault<'a>> {
        let text = &self.line[start..];
        let plain = leading_integer(text);
        let (stuck_on, rest) = span(plain.map_or(text, |(_, rest)| rest), is_in_word);
        self.at = self.line.len() - rest.len();
        // `1,234` is a square, but nobody writes the square (1, 0) as `1,000`.
        if rest.starts_with(b",0") && is_grouped(text) {
            return Err(Cause::Grouping.of(span(text, |byte| is_in_word(byte) || byte == b',').0));
        }
        match plain.filter(|_| stuck_on.is_empty()) {
            Some((value, _)) => {
                self.push(Token { value: Value::Number(value), span: start..self.at })
            }
            None => self.take_word(start..self.at),
        }
    }

    fn take_quoted(&mut self, start: usize) -> Result<(), Fault<'a>> {
        let line = self.line;
        let (inside, [_, after @ ..]) = span(&line[start + 1..], |byte| byte != line[start]) else {
            self.at = line.len();
            return Err(Cause::OpenQuote.of(&line[start..]));
        };
        let (stuck_on, rest) = span(after, is_in_word);
        self.at = line.len() - rest.len();
        if !stuck_on.is_empty() {
            return Err(Cause::NotInteger.of(&line[start..self.at]));
        }
        let end = start + 1 + trim_end(inside).len();
        self.take_word(end - trim_start(trim_end(inside)).len()..end).map_err(Fault::in_cell)
    }

    fn take_word(&mut self, span: Range<usize>) -> Result<(), Fault<'a>> {
        match token::end(&self.line[span.clone()], &self.line[self.at..]) {
            Some(end @ Tail::End { has_more_text: false }) => self.tail = end,
            _ if span.is_empty() => self.passed_empty_cell = true,
            _ => self.push(Token::read(self.line, span, self.dialect)?)?,
        }
        Ok(())
    }

    #[inline(always)]
    fn push(&mut self, token: Token) -> Result<(), Fault<'a>> {
        self.coordinates += token.coordinates();
        self.tokens.push(token);
        self.is_cell_filled = true;
        if self.passed_empty_cell { Err(self.of_the_line(Cause::EmptyCell)) } else { Ok(()) }
    }

    fn close_bracket(&mut self, closing: u8) -> Result<(), Fault<'a>> {
        let unpaired = self.of_the_line(Cause::Brackets);
        self.depth = self.depth.checked_sub(1).ok_or(unpaired)?;
        let (opening, before) = self.open_brackets[self.depth];
        let inside = self.coordinates - before;
        if !matches!(&[self.line[opening], closing], b"()" | b"[]" | b"{}") {
            Err(unpaired)
        } else if inside < 2 && self.is_cell_filled {
            // In accounts, `(7)` is minus seven.
            Err(Cause::NotInteger.of(&self.line[opening..self.at]))
        } else if inside < 2 {
            Err(self.of_the_line(Cause::EmptyCell))
        } else if inside % 2 == 1 || before % 2 == 1 {
            Err(unpaired)
        } else {
            Ok(())
        }
    }

    fn of_the_line(&self, cause: Cause) -> Fault<'a> {
        cause.of(self.line)
    }
}

/// A quote does not end a word, or `1'000` would be a square.
#[inline(always)]
fn is_in_word(byte: u8) -> bool {
    !is_blank(byte) && (!is_punctuation(byte) || is_quote(byte))
}
