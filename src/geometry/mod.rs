//! Squares, boards and pieces. Pure: nothing here reads or writes.

mod rectangle;
mod square;

pub use rectangle::Rectangle;
pub use square::Square;
