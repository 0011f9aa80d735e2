//! One move of a route in an SVG: an arrow from disc to disc, bent to pass any disc on its way.
//! Otherwise the eye would take that disc for the next step. All lengths are in pixels.

pub type Point = (f64, f64);

/// How far an arrow's middle may stand to one side, as parts of a square's side, the best first.
const BULGES: [f64; 11] = [0.0, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9, 1.2, -1.2, 1.5, -1.5];

/// The least room between an arrow and a disc that it passes: enough for another arrow's head.
const CLEARANCE: f64 = 10.0;

/// The length of an arrow's head, and its width.
const HEAD: f64 = 8.0;

/// A shaft and a triangle. SVG has markers for heads, but some viewers drop them or turn them
/// round.
pub struct Arrow {
    pub start: Point,
    /// Where the tangents at the shaft's ends meet, unless it is straight.
    pub bend: Option<Point>,
    pub end: Point,
    /// The corners of the arrow's head, with the tip first.
    pub head: [Point; 3],
}

/// What the arrows are drawn among.
pub struct Scene<'a> {
    pub discs: &'a [Point],
    pub radius: f64,
    /// The side of a square.
    pub side: f64,
    /// The page's width and height.
    pub page: Point,
}

impl Scene<'_> {
    /// The arrow from the rim of the disc at `from` to that of the one at `to`.
    pub fn arrow(&self, from: Point, to: Point) -> Arrow {
        let curves = BULGES.map(|bulge| Curve { from, to, bulge: bulge * self.side });
        let on_page =
            curves.into_iter().filter(|&curve| curve.bulge == 0.0 || self.is_on_page(curve));
        let with_room = on_page.map(|curve| (curve, self.room(curve).min(CLEARANCE)));
        let best = with_room.reduce(|best, other| if other.1 > best.1 { other } else { best });
        let bent = best.filter(|(curve, _)| curve.bulge != 0.0);
        let bend = bent.map(|(curve, _)| curve.control());
        let start = towards(from, bend.unwrap_or(to), self.radius);
        let [tip, end] =
            [0.0, HEAD].map(|back| towards(to, bend.unwrap_or(from), self.radius + back));
        let (across_x, across_y) = ((tip.1 - end.1) / 2.0, (end.0 - tip.0) / 2.0);
        let head =
            [tip, (end.0 + across_x, end.1 + across_y), (end.0 - across_x, end.1 - across_y)];
        Arrow { start, bend, end, head }
    }

    fn is_on_page(&self, curve: Curve) -> bool {
        let is_within = |at: f64, length: f64| (0.0..length).contains(&at);
        let mut points =
            [0.25, 0.5, 0.75].map(|part| curve.point(part, curve.offset(part))).into_iter();
        points.all(|(x, y)| is_within(x, self.page.0) && is_within(y, self.page.1))
    }

    /// About how far `curve` keeps from the nearest disc beside it.
    fn room(&self, curve: Curve) -> f64 {
        let others = self.discs.iter().filter(|&&disc| disc != curve.from && disc != curve.to);
        let beside =
            others.map(|&disc| curve.locate(disc)).filter(|(part, _)| (0.0..1.0).contains(part));
        let rooms = beside.map(|(part, offset)| (offset - curve.offset(part)).abs() - self.radius);
        rooms.fold(f64::INFINITY, f64::min)
    }
}

/// A parabola. A place near it is a *part* of the way along the straight line between its ends, and
/// an *offset* to one side of that line.
#[derive(Clone, Copy)]
struct Curve {
    from: Point,
    to: Point,
    /// The curve's offset halfway.
    bulge: f64,
}

impl Curve {
    fn offset(self, part: f64) -> f64 {
        4.0 * self.bulge * part * (1.0 - part)
    }

    /// Where the tangents at the curve's ends meet, which is how SVG describes it.
    fn control(self) -> Point {
        self.point(0.5, 2.0 * self.bulge)
    }

    fn point(self, part: f64, offset: f64) -> Point {
        let (dx, dy, length) = line(self.from, self.to);
        let across = offset / length;
        (self.from.0 + part * dx - across * dy, self.from.1 + part * dy + across * dx)
    }

    /// The reverse of [`point`](Self::point).
    fn locate(self, point: Point) -> (f64, f64) {
        let ((dx, dy, length), (x, y, _)) = (line(self.from, self.to), line(self.from, point));
        ((x * dx + y * dy) / (length * length), (y * dx - x * dy) / length)
    }
}

/// How far the line between two points goes along each axis, and its length.
fn line(from: Point, to: Point) -> (f64, f64, f64) {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    // Unlike `hypot`, this rounds alike on every platform.
    (dx, dy, (dx * dx + dy * dy).sqrt())
}

fn towards(from: Point, to: Point, distance: f64) -> Point {
    let (dx, dy, length) = line(from, to);
    (from.0 + dx * distance / length, from.1 + dy * distance / length)
}
