//! Distances and routes for any piece on any board. Pure: nothing here reads or writes.

mod lattice;
mod leaper;
mod rectangle;
mod route;
mod search;
mod square;
#[cfg(test)]
mod tests;

pub use leaper::Leaper;
pub use rectangle::Rectangle;
pub use route::Route;
pub use search::SEARCH_LIMIT;
pub use square::Square;

use knights_trip::knight_core::min_moves;
use lattice::Lattice;
use search::Search;

/// A piece on a board.
pub struct Geometry {
    leaper: Leaper,
    method: Method,
}

enum Method {
    Open(Lattice),
    KnightOn(Rectangle),
    Search(Search),
}

impl Geometry {
    pub fn open(leaper: Leaper) -> Self {
        Self { leaper, method: Method::Open(Lattice::new(leaper)) }
    }

    /// `None` if it would take a search of more than [`SEARCH_LIMIT`] squares.
    pub fn bounded(leaper: Leaper, board: Rectangle) -> Option<Self> {
        let method = match leaper {
            Leaper::KNIGHT => Method::KnightOn(board),
            _ => Method::Search(Search::new(leaper, board)?),
        };
        Some(Self { leaper, method })
    }

    pub fn is_open_knight(&self) -> bool {
        self.leaper == Leaper::KNIGHT && matches!(self.method, Method::Open(_))
    }

    /// The fewest moves, or `None` if `to` is unreachable or off the board. `from` must be on it.
    /// Where it takes a search, calls that keep the same `from` share one.
    #[inline(always)]
    pub fn distance(&mut self, from: Square, to: Square) -> Option<u128> {
        match &mut self.method {
            Method::Open(lattice) => match (to - from).narrow() {
                Some((x, y)) if self.leaper == Leaper::KNIGHT => Some(min_moves(x, y).into()),
                _ => lattice.distance(to - from),
            },
            Method::KnightOn(board) => board.knight_distance(from, to).map(u128::from),
            Method::Search(search) => search.distance(from, to).map(u128::from),
        }
    }
}
