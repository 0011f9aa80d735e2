//! The fewest moves of a knight, or of any other leaper, on the open board or on any rectangle.
//!
//! [`min_moves`] is the knight's closed form for the open board:
//!
//! ```
//! use knights_trip::min_moves;
//!
//! assert_eq!(min_moves(2, 4), 2);
//! assert_eq!(min_moves(-1_000_000_000, 0), 500_000_000);
//! ```
//!
//! Edges change some distances, so a chess program wants [`geometry`], which also has other pieces,
//! walls and routes.
//!
//! # Features
//!
//! The crate is `no_std`. With `default-features = false` it has no dependencies and needs no
//! allocator.
//!
//! - `alloc` adds `Geometry`, with its walls and routes.
//! - `cli`, the default, builds the `knight` command, and turns `alloc` on.

#![no_std]
#![warn(missing_docs)]

#[cfg(feature = "alloc")]
extern crate alloc;

pub mod geometry;
pub mod knight_core;

pub use knight_core::min_moves;

/// Runs the Rust examples of the README.
#[cfg(all(doctest, feature = "alloc"))]
#[doc = include_str!("../README.md")]
struct Readme;
