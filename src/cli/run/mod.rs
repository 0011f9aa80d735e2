//! Runs a [`job`]: the [`filter`] reads its lists of [`walls`], and then its queries.

pub mod filter;
pub mod job;
pub mod walls;
