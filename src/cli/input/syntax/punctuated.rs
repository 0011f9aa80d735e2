//! Reads a line with commas, semicolons, quotes or brackets, which holds one query.

use super::cell::{content, is_final_end, quoted_length};
use super::number::Word;
use super::parsed::{Tail, Token};
use crate::cli::input::query::Dialect;
use crate::cli::input::refusal::{Cause, Refusal};
use crate::cli::input::text::bytes::{is_punctuation, is_quote, is_space, span};
use crate::cli::input::text::grouping::is_grouped;

/// How deep brackets may nest.
const DEPTH_LIMIT: usize = 4;

/// Reads folded `line`, which must be blank or hold at least `fewest` coordinates.
pub fn parse(
    line: &[u8],
    dialect: &Dialect,
    fewest: usize,
    tokens: &mut Vec<Token>,
) -> Result<Tail, Refusal> {
    let mut parser = Parser {
        line,
        dialect,
        tokens,
        unread: line,
        coordinates: 0,
        open_brackets: [(&[], 0); DEPTH_LIMIT],
        depth: 0,
        is_cell_filled: false,
        passed_empty_cell: false,
        has_end: false,
    };
    let mut outcome = Ok(());
    // Read on past a refusal, since digit grouping anywhere is the likelier mistake.
    while !parser.unread.is_empty() {
        match parser.step() {
            Ok(()) => {}
            Err(refusal) if refusal.cause() == Cause::Grouping => return Err(refusal),
            refused => outcome = outcome.and(refused),
        }
    }
    outcome?;
    if parser.depth > 0 {
        Err(Refusal::new(line, Cause::Brackets))
    } else if !parser.coordinates.is_multiple_of(fewest) {
        Err(Refusal::new(line, Cause::TooFewNumbers))
    } else if parser.has_end {
        Ok(Tail::End { ignored: None })
    } else {
        Ok(Tail::Nothing)
    }
}

#[derive(Debug)]
struct Parser<'a> {
    line: &'a [u8],
    dialect: &'a Dialect,
    tokens: &'a mut Vec<Token>,
    unread: &'a [u8],
    coordinates: usize,
    /// For each, the text from it on, and the number of coordinates before it.
    open_brackets: [(&'a [u8], usize); DEPTH_LIMIT],
    depth: usize,
    is_cell_filled: bool,
    passed_empty_cell: bool,
    has_end: bool,
}

impl Parser<'_> {
    /// Takes a space, a separator, a bracket or a cell off the front of `unread`.
    fn step(&mut self) -> Result<(), Refusal> {
        let here = self.unread;
        self.unread = &here[1..];
        match here[0] {
            b',' | b';' => {
                self.passed_empty_cell |= !self.is_cell_filled;
                self.is_cell_filled = false;
            }
            b'(' | b'[' | b'{' => {
                let too_deep = || Refusal::new(self.line, Cause::Brackets);
                *self.open_brackets.get_mut(self.depth).ok_or_else(too_deep)? =
                    (here, self.coordinates);
                self.depth += 1;
            }
            b')' | b']' | b'}' => self.close_bracket(here[0])?,
            quote if is_quote(quote) => {
                let Some(quoted) = quoted_length(here, quote) else {
                    self.unread = &[];
                    return Err(Refusal::new(here, Cause::OpenQuote));
                };
                (_, self.unread) = span(&here[quoted..], is_in_word);
                return self.take_cell(Word::new(content(self.taken_from(here))));
            }
            byte if is_space(byte) => {}
            _ => {
                let word;
                (word, self.unread) = Word::split(here, is_in_word);
                // `1,234` is a square, but nobody writes the square (1, 0) as `1,000`.
                if self.unread.starts_with(b",0") && is_grouped(here) {
                    let (grouped, _) = span(here, |byte| is_in_word(byte) || byte == b',');
                    return Err(Refusal::new(grouped, Cause::Grouping));
                }
                return self.take_cell(word);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn take_cell(&mut self, cell: Word) -> Result<(), Refusal> {
        if cell.text.is_empty() {
            self.passed_empty_cell = true;
            return Ok(());
        }
        if is_final_end(cell.text, self.unread) {
            self.has_end = true;
            return Ok(());
        }
        let token = cell.token(self.dialect)?;
        self.tokens.push(token);
        self.coordinates += token.coordinates();
        self.is_cell_filled = true;
        if self.passed_empty_cell {
            Err(Refusal::new(self.line, Cause::EmptyCell))
        } else if self.coordinates > self.dialect.size() {
            Err(Refusal::new(self.line, Cause::TooManyNumbers))
        } else {
            Ok(())
        }
    }

    fn close_bracket(&mut self, closing: u8) -> Result<(), Refusal> {
        let unpaired = || Refusal::new(self.line, Cause::Brackets);
        self.depth = self.depth.checked_sub(1).ok_or_else(unpaired)?;
        let (opening, before) = self.open_brackets[self.depth];
        let inside = self.coordinates - before;
        if !matches!(&[opening[0], closing], b"()" | b"[]" | b"{}") {
            Err(unpaired())
        } else if inside < 2 && self.is_cell_filled {
            // In accounts, `(7)` is minus seven.
            Err(Refusal::new(self.taken_from(opening), Cause::NotInteger))
        } else if inside < 2 {
            Err(Refusal::new(self.line, Cause::EmptyCell))
        } else if inside % 2 == 1 || before % 2 == 1 {
            Err(unpaired())
        } else {
            Ok(())
        }
    }

    /// What has been read since `earlier` was unread.
    fn taken_from<'t>(&self, earlier: &'t [u8]) -> &'t [u8] {
        &earlier[..earlier.len() - self.unread.len()]
    }
}

/// A quote does not end a word, or `1'000` would be a square.
fn is_in_word(byte: u8) -> bool {
    !is_space(byte) && (!is_punctuation(byte) || is_quote(byte))
}
