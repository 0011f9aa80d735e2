//! The fewest knight's moves to any square of an infinite chessboard.
//!
//! ```
//! use knights_trip::knight_core::min_moves;
//!
//! assert_eq!(min_moves(2, 4), 2);
//! assert_eq!(min_moves(-1_000_000_000, 0), 500_000_000);
//! ```
//!
//! With `default-features = false` this crate has no dependencies.

#![warn(missing_docs)]

pub mod knight_core;
