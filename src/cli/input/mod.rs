//! Bytes to queries. This is the careful reader: it takes every form of input, and words every
//! message about it.
//!
//! `README.md` in this folder is its grammar. That is closed: mend its faults, but add no kind of
//! line. If a release answered a doubtful file, the answers stay and a [`warning`] is added.
//!
//! The [lane](crate::cli::lane#what-it-knows-of-the-grammar) answers most lines in its place, and
//! repeats a few of its rules. Check that list whenever you change one.
//!
//! # The layers
//!
//! Each imports only those above it in this list.
//!
//! | layer | job |
//! |---|---|
//! | [`query`], [`event`], [`refusal`], [`warning`] | What can come out. |
//! | [`text`] | Bytes to lines, and Unicode to ASCII. |
//! | [`syntax`] | A line to tokens. |
//! | [`heading`] | What stands above the first query. |
//! | [`pairing`], [`drift`] | Tokens to queries, and doubts about that. |
//! | [`interpreter`] | A line's tokens and faults to events. |
//! | [`reader`] | Joins these: a line in, events out. |
//! | [`operands`] | Sends arguments through the same reader. |

mod drift;
mod event;
mod heading;
mod interpreter;
pub mod operands;
mod pairing;
mod query;
mod reader;
mod refusal;
mod syntax;
#[cfg(test)]
mod tests;
mod text;
mod warning;

pub use event::{Event, Message, Origin, Progress};
pub use query::{Dialect, Layout, Query};
pub use reader::Reader;
pub use refusal::{escape, quote};
pub use syntax::looks_commented;
pub use text::Lines;
pub use warning::Warning;
