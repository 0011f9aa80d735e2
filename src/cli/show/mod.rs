//! What is printed: an [`answer`], a [`map`], or a [`submission`] for a judge.

pub mod answer;
pub mod map;
pub mod submission;
