//! Runs a [`job`]: the [`filter`] reads its lists of [`walls`], and then its queries. It
//! hands each to a [`consumer`].

pub mod consumer;
pub mod filter;
pub mod job;
pub mod walls;
