//! What is printed: an [`answer`], a table to which it is [`append`]ed as a [`column`](mod@column),
//! a [`map`], or a [`submission`] for a judge.

pub mod answer;
pub mod append;
mod column;
pub mod map;
pub mod submission;
#[cfg(test)]
mod tests;
