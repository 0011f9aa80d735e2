//! What a line says.

use crate::cli::input::refusal::Refusal;
use crate::cli::input::warning::Warning;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Number(i64),
    /// A chess name, both parts counted from 0.
    Name {
        file: u8,
        rank: i64,
    },
}

impl Token {
    pub fn is_name(&self) -> bool {
        matches!(self, Self::Name { .. })
    }

    pub fn coordinates(&self) -> usize {
        if self.is_name() { 2 } else { 1 }
    }
}

/// What follows a line's tokens.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Tail {
    #[default]
    Nothing,
    /// `ignored` quotes any text after `END` on the same line.
    End {
        ignored: Option<String>,
    },
    Refused(Refusal),
}

/// A parser overwrites this, so that one allocation serves every line.
#[derive(Clone, Debug, Default)]
pub struct Parsed {
    /// For a row that spans lines, the number of the first.
    pub line: u64,
    /// On a refused line, the plain tokens before the bad one.
    pub tokens: Vec<Token>,
    pub tail: Tail,
    pub is_punctuated: bool,
    pub warnings: Vec<Warning>,
    /// A row's cells, if tables are copied. Otherwise empty.
    pub copy: Vec<u8>,
}

impl Parsed {
    #[inline(always)]
    pub fn reset(&mut self, line: u64) {
        (self.line, self.tail, self.is_punctuated) = (line, Tail::Nothing, false);
        self.tokens.clear();
        self.warnings.clear();
        self.copy.clear();
    }

    /// Refuses the line as a whole.
    pub fn refuse(&mut self, refusal: Refusal) {
        self.reset(self.line);
        self.tail = Tail::Refused(refusal);
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.tail, Tail::Refused(_))
    }

    /// Whether the line holds nothing but spaces, separators, empty cells and a comment.
    pub fn is_blank(&self) -> bool {
        self.tokens.is_empty() && matches!(self.tail, Tail::Nothing)
    }

    pub fn is_end_alone(&self) -> bool {
        self.tokens.is_empty() && matches!(self.tail, Tail::End { ignored: None })
    }

    pub fn coordinates(&self) -> usize {
        self.tokens.iter().map(Token::coordinates).sum()
    }
}
