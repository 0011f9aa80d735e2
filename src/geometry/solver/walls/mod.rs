//! The walls of a board. Only a [`window`] around them is searched: that file has the method, its
//! words and its proof, and [`maze`] carries it out.

mod area;
mod bitmap;
mod maze;
mod window;

use super::bare::Bare;
use super::memory;
use super::search::can_search;
use super::vector::Vector;
use crate::geometry::{Error, Leaper, Rectangle, Square};
use area::{Area, Side};
use bitmap::Bitmap;
use core::fmt;
use maze::Maze;
use window::Window;

/// At least one blocked square.
#[derive(Clone)]
pub struct Walls {
    leaper: Leaper,
    board: Option<Rectangle>,
    blocked: Bitmap,
    window: Window,
    /// `None` from a new wall until it is needed. A map's has a larger window than the above.
    pub maze: Option<Maze>,
}

impl Walls {
    pub fn new(leaper: Leaper, board: Option<Rectangle>, first: Square) -> Result<Self, Error> {
        let extent = Area::at(first.into());
        let window = Window::around(extent, leaper, board).ok_or(Error::LeapTooLongToBlock)?;
        let mut blocked = empty_bitmap(leaper, board, &window)?;
        blocked.insert(first);
        Ok(Self { leaper, board, blocked, window, maze: None })
    }

    /// An error changes nothing.
    #[inline]
    pub fn block(&mut self, square: Square) -> Result<(), Error> {
        if !self.window.extent.contains(square.into()) {
            self.extend_to(square)?;
        }
        if self.blocked.insert(square) {
            self.maze = None;
        }
        Ok(())
    }

    /// Makes the window and the bitmap large enough for a wall on `square`.
    #[inline(never)]
    fn extend_to(&mut self, square: Square) -> Result<(), Error> {
        let (before, extent) = (self.window.extent, self.window.extent.including(square.into()));
        let window =
            Window::around(extent, self.leaper, self.board).ok_or(Error::TooLargeToBlock)?;
        if !self.blocked.has_room_for(square) {
            let mut larger = empty_bitmap(self.leaper, self.board, &window)?;
            self.blocked.squares(before).for_each(|wall| _ = larger.insert(wall));
            self.blocked = larger;
        }
        self.window = window;
        Ok(())
    }

    /// How much memory [`reserve`](Self::reserve) takes.
    pub fn bytes_to_reserve(&self) -> usize {
        if self.maze.is_some() { 0 } else { self.window.bytes(self.leaper) }
    }

    /// Lays the walls out for a search.
    #[inline(always)]
    pub fn reserve(&mut self) -> &mut Maze {
        let Self { leaper, blocked, window, maze, .. } = self;
        maze.get_or_insert_with(|| Maze::new(*leaper, *window, blocked.squares(window.extent)))
    }

    /// Lets the search take in the box that two places span, if there is room. Outside the core,
    /// each target in the walls' shadow would try every exit. Walls outside the box cast no shadow
    /// in it, and a search that reached out to them would only be slower.
    pub fn take_in(&mut self, one: Vector, other: Vector) {
        let extent = self.window.extent;
        if self.may_lie_between(one, other)
            && let Some(window) =
                Window::around(extent.including(one).including(other), self.leaper, self.board)
            && memory::check(window.bytes(self.leaper)).is_ok()
        {
            self.maze = Some(Maze::new(self.leaper, window, self.blocked.squares(extent)));
        }
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        self.blocked.contains(square)
    }

    /// Whether the window is the whole board.
    pub fn is_searched_whole(&self) -> bool {
        self.window.is_whole_board
    }

    /// Whether the box that two places span meets that of the walls.
    pub fn may_lie_between(&self, one: Vector, other: Vector) -> bool {
        let is_beyond = |side, place| self.window.extent.depth(side, place) > 0;
        !Side::ALL.into_iter().any(|side| is_beyond(side, one) && is_beyond(side, other))
    }

    /// Both ends must be on the board. Any search begins at `from`.
    #[inline(always)]
    pub fn distance(&mut self, from: Square, to: Vector, bare: &mut Bare) -> Option<u128> {
        self.reserve().distance(from, to, bare)
    }
}

/// With room for the walls of `window`. An error counts their search in, which takes far more.
#[cold]
fn empty_bitmap(
    leaper: Leaper,
    board: Option<Rectangle>,
    window: &Window,
) -> Result<Bitmap, Error> {
    let room = room_around(window.extent, board);
    let bytes = Bitmap::bytes(room);
    memory::check(bytes).or(Err(Error::OutOfMemory { bytes: bytes + window.bytes(leaper) }))?;
    Ok(Bitmap::new(room))
}

/// Where to keep room for walls, so that the bitmap seldom has to grow: on all of a board that can
/// be searched, and otherwise in their `extent` and half as much again on each side.
fn room_around(extent: Area, board: Option<Rectangle>) -> Area {
    let all = board.map_or(Area::ALL_SQUARES, Area::of);
    if board.is_some_and(can_search) {
        return all;
    }
    Area::from_fn(|side| all.limit(side).min(extent.limit(side) + extent.length(side) / 2))
}

/// Leaves the tables out.
impl fmt::Debug for Walls {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Walls").field("window", &self.window).finish_non_exhaustive()
    }
}
