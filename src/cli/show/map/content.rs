//! What a map shows, and how large it may be.

use super::area::Area;
use super::look::Form;
use crate::cli::notation::NAMED_COLUMNS;
use anyhow::{Result, ensure};
use knights_trip::geometry::{Geometry, Place, Rectangle, Route, Square};
use std::collections::BTreeMap;

const DEFAULT_RADIUS: u64 = 7;
const WHOLE_BOARD: u64 = u64::MAX;
const SQUARE_LIMIT: i128 = 100_000_000;
const SVG_SQUARE_LIMIT: i128 = 100_000;

/// A route is drawn on the whole of a board with sides up to this, such as any square one with
/// chess names.
const SMALL_SIDE: i64 = NAMED_COLUMNS;
const ROUTE_MOVE_LIMIT: u128 = 1_000;
const ROUTE_SQUARE_LIMIT: i128 = 1_000_000;

/// The area of a map of distances, unless it is too large.
pub fn area_around(
    start: Square,
    radius: Option<u64>,
    board: Option<Rectangle>,
    form: Option<Form>,
) -> Result<Area> {
    const ADVICE: &str = "give a smaller --radius";
    let default_radius = if board.is_some() { WHOLE_BOARD } else { DEFAULT_RADIUS };
    let area = Area::at(start.into()).grown(radius.unwrap_or(default_radius), board);
    ensure!(
        area.squares() <= SQUARE_LIMIT,
        "a map of {} has more than 10^8 squares; {ADVICE}",
        area.size()
    );
    check_svg(area, form, ADVICE)?;
    Ok(area)
}

/// The area that shows `start` and the other `places`.
fn area_of_route(
    places: impl Iterator<Item = Place>,
    start: Square,
    board: Option<Rectangle>,
) -> Area {
    let is_small = board.is_some_and(|board| board.width().max(board.height()) <= SMALL_SIDE);
    let area = places.fold(Area::at(start.into()), Area::including);
    area.grown(if is_small { WHOLE_BOARD } else { 1 }, board)
}

fn check_svg(area: Area, form: Option<Form>, advice: &str) -> Result<()> {
    ensure!(
        form != Some(Form::Svg) || area.squares() <= SVG_SQUARE_LIMIT,
        "an SVG of {} has more than 10^5 squares; {advice}",
        area.size()
    );
    Ok(())
}

#[derive(Debug)]
pub struct Map {
    geometry: Geometry,
    pub start: Square,
    pub area: Area,
    pub subject: Subject,
}

#[derive(Debug)]
pub enum Subject {
    Distances,
    /// The number of each step.
    Route(BTreeMap<Place, u128>),
    NoRoute {
        target: Square,
    },
}

impl Map {
    /// A map of distances. If `geometry` has walls, `area` must lie within `i64`.
    pub fn of_distances(geometry: Geometry, start: Square, area: Area) -> Self {
        Self { geometry, start, area, subject: Subject::Distances }
    }

    /// A map of a route, or an error if that is too large for that `form`.
    pub fn of_route(
        mut geometry: Geometry,
        start: Square,
        target: Square,
        form: Option<Form>,
    ) -> Result<Self> {
        const INSTEAD: &str = "to print it, use --runs in place of --map --route";
        let Some(moves) = geometry.distance(target, start)? else {
            return Ok(Self::of_no_route(geometry, start, target));
        };
        ensure!(
            moves <= ROUTE_MOVE_LIMIT,
            "a route of {moves} moves is too long to draw, past {ROUTE_MOVE_LIMIT}; {INSTEAD}"
        );
        let places = geometry.route(start, target)?.into_iter().flat_map(Route::squares);
        let steps: BTreeMap<_, _> = places.zip(0..).collect();
        let area = area_of_route(steps.keys().copied(), start, geometry.board());
        ensure!(
            area.squares() <= ROUTE_SQUARE_LIMIT,
            "a route across {} is too large to draw, past 10^6 squares; {INSTEAD}",
            area.size()
        );
        check_svg(area, form, "use --map=picture")?;
        Ok(Self { geometry, start, area, subject: Subject::Route(steps) })
    }

    /// A map with no route. It shows both ends, or only the start's surroundings if they are too
    /// far apart for an SVG.
    fn of_no_route(geometry: Geometry, start: Square, target: Square) -> Self {
        let mut area = area_of_route([target.into()].into_iter(), start, geometry.board());
        if area.squares() > SVG_SQUARE_LIMIT {
            area = Area::at(start.into()).grown(DEFAULT_RADIUS, geometry.board());
        }
        Self { geometry, start, area, subject: Subject::NoRoute { target } }
    }

    pub fn is_blocked(&self, place: Place) -> bool {
        place.square().is_some_and(|square| self.geometry.is_blocked(square))
    }

    /// The number to show at `place`, which must be in the area.
    #[inline(always)]
    pub fn moves_to(&mut self, place: Place) -> Option<u128> {
        match &self.subject {
            Subject::Distances => {}
            Subject::Route(steps) => return steps.get(&place).copied(),
            Subject::NoRoute { .. } => return None,
        }
        let (from, to) = match place.square() {
            Some(square) => (self.start, square),
            // Out there the board is open and has no walls, so only the offset matters.
            None => {
                let start = Place::from(self.start);
                (Square::default(), Place { x: place.x - start.x, y: place.y - start.y }.square()?)
            }
        };
        self.geometry.distance(from, to).ok()?
    }
}
