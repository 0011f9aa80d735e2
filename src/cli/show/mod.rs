//! What is printed: an [`answer`], a table to which it is [`append`]ed, a [`map`], or a
//! [`submission`] for a judge.

pub mod answer;
pub mod append;
pub mod map;
pub mod submission;
#[cfg(test)]
mod tests;
