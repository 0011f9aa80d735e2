//! A header that passes for chess names, as `r1 c1 r2 c2` does on a board of 20. It shows in the
//! line after it, which is just as many numbers.

use super::token::Token;
use crate::cli::input::refusal::Cause;

/// What is known of a stream's first filled line.
#[derive(Clone, Copy, Debug)]
pub enum FirstLine {
    Awaited,
    /// The `line` was so many chess names, and nothing else.
    Names {
        line: u64,
        count: usize,
    },
    NoHeader,
}

impl FirstLine {
    #[inline(always)]
    pub fn is_in_doubt(self) -> bool {
        !matches!(self, Self::NoHeader)
    }

    /// Notes the `tokens` of the next filled `line`. An error if they show that the first was a
    /// header.
    pub fn follow(&mut self, tokens: &[Token], line: u64) -> Result<(), Cause> {
        let names = || tokens.iter().filter(|token| token.is_name()).count();
        match std::mem::replace(self, Self::NoHeader) {
            Self::Awaited if tokens.len() >= 2 && names() == tokens.len() => {
                *self = Self::Names { line, count: tokens.len() };
            }
            Self::Names { line, count } if tokens.len() == count && names() == 0 => {
                return Err(Cause::UnderChessNames { names: line });
            }
            _ => {}
        }
        Ok(())
    }
}
