//! Distances and routes for any leaper on any board. No call panics, wraps or gives an estimate.
//!
//! The knight on a [`Rectangle`] needs no allocator, and works at compile time:
//!
//! ```
//! use knights_trip::geometry::{Error, Rectangle, Square};
//!
//! const A1_TO_B2: Result<Option<u64>, Error> =
//!     Rectangle::CHESS.knight_distance(Square::new(0, 0), Square::new(1, 1));
//! assert_eq!(A1_TO_B2, Ok(Some(4)));
//! ```
//!
//! Other pieces, routes and walls take a `Geometry`, which comes with the feature `alloc`.

mod error;
mod knight;
mod leaper;
mod limits;
mod place;
mod rectangle;
#[cfg(feature = "alloc")]
mod solver;
mod square;

pub use error::Error;
pub use leaper::Leaper;
pub use place::Place;
pub use rectangle::Rectangle;
#[cfg(feature = "alloc")]
pub use solver::{Geometry, Route, Run};
pub use square::Square;
