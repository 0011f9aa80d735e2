//! What the reader hands on. All text is borrowed from its buffer.

use super::dialect::Query;
use super::header::Header;
use super::text::{Ending, Line};
use anyhow::Result;

/// A stream gives only queries. A table gives every line up to `END`, so that it can be copied.
#[derive(Clone, Copy, Debug)]
pub enum Item<'a> {
    Query {
        query: Query,
        line: u64,
    },
    /// Any line above the header.
    Title(Line<'a>),
    /// The first header, or a repeat of it.
    Header {
        header: &'a Header,
        ending: Ending,
    },
    /// Dashes under a header.
    Rule(Line<'a>),
    Row(Row<'a>),
    /// A comment, a blank line, a border or a count of rows.
    Aside(Line<'a>),
    /// The second half of the CRLF that ended the last item.
    LateLf,
}

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    /// `None` if its named cells are empty.
    pub query: Option<Query>,
    pub line: u64,
    /// The row's bytes, without any cells past the header's last.
    pub text: &'a [u8],
    /// How many cells the row is short of the header.
    pub missing: usize,
    /// Whether its first cell is a name with no heading.
    pub has_name: bool,
    pub ending: Ending,
}

impl Item<'_> {
    /// Its query, if it has one, and the number of the line where that stands.
    #[inline(always)]
    pub fn query(&self) -> Option<(Query, u64)> {
        match *self {
            Self::Query { query, line } | Self::Row(Row { query: Some(query), line, .. }) => {
                Some((query, line))
            }
            _ => None,
        }
    }
}

/// What items are handed to. It may refuse one, with a [`Refusal`](super::Refusal).
pub trait Take: FnMut(Item) -> Result<()> {}

impl<F: FnMut(Item) -> Result<()>> Take for F {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// No line was read, since the next has yet to arrive.
    Starved,
    More,
    /// The line was `END`, or there are no more. It may have text after `END`.
    Ended {
        has_more_text: bool,
    },
}

impl Progress {
    pub const ENDED: Self = Self::Ended { has_more_text: false };
}
