//! A line to tokens.
//!
//! Outside a table a line is [`free`]: [`plain`] or [`punctuated`]. Under a [`header`], a [`table`]
//! joins lines into a [`record`] of cells, and its [`body`] reads that as a [`row`]. All of them
//! share one rule for a [`number`], for a quoted [`cell`] and for a [`comment`].
//!
//! In a record, not all [`quotes`] delimit a cell, and a [`backslash`] escapes none. A [`repeat`]
//! of the header is skipped. `--append` takes a [`copy`] of each record.

mod backslash;
mod body;
mod cell;
pub mod comment;
mod copy;
mod free;
mod header;
pub mod number;
mod parsed;
mod plain;
mod punctuated;
mod quotes;
mod record;
mod repeat;
mod row;
mod table;

pub use free::{FreeParser, chess_hint};
pub use header::{Header, Naming};
pub use parsed::{Parsed, Tail, Token};
pub use quotes::fold_record;
pub use record::{Growth, OpenRecord, Separator};
pub use row::looks_commented;
pub use table::Table;
