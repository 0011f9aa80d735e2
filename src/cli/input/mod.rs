//! Bytes to queries. This is the careful reader: it takes every form of input, and words every
//! message about it. `README.md` in this folder is its manual, and `tests/data` has the corner
//! cases.
//!
//! Its one rule is *right, or refused*. It decides once what an input is, and then reads each line
//! rightly or names the cause. Two doubts reach past their line, both in a stream: after an odd
//! line break, queries are held back until `END`, and a comment or first line that may name columns
//! tells against the next numbers. It builds no output.
//!
//! # The layers
//!
//! Each imports only those above it in this list.
//!
//! | layer | job |
//! |---|---|
//! | [`text`] | Bytes to lines, and Unicode to ASCII. |
//! | [`dialect`], [`advice`], [`refusal`] | What a query is, why a line is none, and what to do. |
//! | [`number`], [`cells`], [`header`] | The parts of a line. |
//! | [`item`], [`shape`] | What the reader hands on: to its caller, and to the lane. |
//! | [`stream`], [`table`] | The two kinds of input. Neither knows of the other. |
//! | [`sniff`], [`drawing`] | Look ahead, to tell which kind it is, and that it is no maze. |
//! | [`reader`] | Joins these. |
//! | [`operands`] | Squares and numbers in arguments. |
//!
//! # Changing it
//!
//! **A new refusal** is a `Cause`, worded in [`refusal`], with its way out if that is always the
//! same. One that is shared, or depends on the text or the options, goes in [`advice`], and one
//! that depends on a row's header in `table/advice.rs`. Only what reaches past a line, such as an
//! unfinished query, is worded where that is tracked. Follow each way out in
//! `tests/data/advice.tsv`.
//!
//! **Whether a comment is a header** is decided in three places, since each risks something else:
//!
//! - `sniff/comments.rs`, above the first filled line. Only here can one start a table. A sentence
//!   must not, so it has to fit that line.
//! - `stream/comments.rs`, in a stream. It is too late for a table, and there is no header to
//!   compare with. So the next line is refused, if its numbers would mean something else under the
//!   comment.
//! - `table/other.rs`, among rows. The columns are known, so a comment can repeat a header that was
//!   one too, and is refused if it has the header's words in another order.
//!
//! **`#[inline(always)]`** marks the path of a good line. It runs through many small functions,
//! whose large results go through memory unless they are all one loop. Without the marks, the
//! benchmark's `careful` inputs `comments`, `one-a-line` and `signed-rows` take 1.3 to 1.6 times as
//! long.

mod advice;
mod cells;
mod dialect;
mod drawing;
mod header;
mod item;
mod number;
pub mod operands;
mod reader;
mod refusal;
mod shape;
mod sniff;
mod stream;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub use cells::Separator;
pub use dialect::{Dialect, Goal, Query};
pub use header::Header;
pub use item::{Item, Progress, Row};
pub use number::{are_digits, join, join_twos};
pub use reader::Reader;
pub use refusal::{Refusal, escape, quote};
pub use shape::{Field, Shape};
pub use text::characters::{BYTE_ORDER_MARK, starts_comment, trim_end};
pub use text::{Ending, Line};
