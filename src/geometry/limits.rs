//! How large a search may be, and what follows from that. `tests/geometry` shows each to be exact.

/// A search may have 2 to this power squares.
pub const SEARCH_BITS: u32 = 26;

/// The side of the largest box of walls that the knight can go round on any board. Its window has
/// a margin of 20 squares.
pub const KNIGHT_WALLS_SIDE: u32 = (1 << (SEARCH_BITS / 2)) - 2 * 20;

/// The longest leap for which every strip can be cut down to a search.
pub const LONGEST_LEAP_ON_ANY_BOARD: u32 = 41;
