//! UTF-8 to lines: [`lines`] cuts it, and [`fold`](mod@fold) turns Unicode spellings into ASCII.

pub mod bytes;
mod cut;
mod fold;
pub mod grouping;
mod lines;

pub use fold::{FULL_WIDTH, fold, indent, unfolded_prefix, without_mark};
pub use lines::{Ending, LINE_LIMIT, Line, LineBreak, Lines};
