//! UTF-8 to [`lines`], and the classes of its [`characters`]. To [`fold`](mod@fold) text is to
//! rewrite its Unicode spellings in ASCII.

pub mod characters;
mod cut;
mod fold;
mod lines;

pub use fold::{fold, is_grouped, separates};
pub use lines::{Ending, Extent, LINE_LIMIT, Line, Lines};
