//! What goes into the reader, and what comes out.

use super::query::Query;

/// Where lines come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    File,
    /// A file that someone is typing, and so has no titles.
    Terminal,
    /// Each is a line, and none is a header.
    Arguments,
}

#[derive(Debug, PartialEq)]
pub enum Event {
    /// With the line that finishes it. For a row, that is its first line.
    Query {
        query: Query,
        line: u64,
    },
    /// A table's header, to be printed, and its line.
    Header {
        copy: Vec<u8>,
        line: u64,
    },
    /// The cells of the query that comes next, to be printed.
    Cells(Vec<u8>),
    Warning(Message),
    /// The reader drops any unfinished query with it, and can go on.
    Error(Message),
}

#[derive(Debug, PartialEq)]
pub struct Message {
    pub line: u64,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    More,
    /// Pass any further lines to [`Reader::skim`](super::Reader::skim).
    Ended,
}
