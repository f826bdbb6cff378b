//! The room that a figure's marks take at any scale. Arcs, arrowheads and labels keep their size as the rest shrinks.

use kurbo::Size;

use super::key::KEY_HEIGHT;
use super::knobs::{HANDLE_RADIUS, grip_offset};
use super::proof_marks::{BRACE_HEIGHT, largest_radius};
use super::{Pins, VIEW_MARGIN};
use crate::figure::{Background, Bounds, Figure, Mark, Shape, Space};
use crate::geometry::{Vec2, Vec3};

/// How far an arrowhead, a dot or a wall's hatching reaches beyond its mark's own points. All these sizes are in points.
const INK: f64 = VIEW_MARGIN - 2.0;
/// The clear space round fitted marks and their labels.
const MARGIN: f64 = 18.0;
/// About how large a letter of a label is, and how far a label stands from its mark.
const LETTER: Vec2 = Vec2::new(10.5, 24.0);
const LABEL_GAP: f64 = 10.0;
/// The font size at which a letter is that large.
const LABEL_SIZE: f64 = 20.0;
/// A longer label gets only the room of this many letters, and only this many labels and arcs of a figure get any.
const MOST_LETTERS: usize = 36;
const MOST_MEASURED: usize = 200;
/// The marks take at least this share of the room, however much their labels would like.
const LEAST_SHARE: f64 = 0.45;
/// How far an axis's name reaches beyond its end.
const AXIS_NAME: f64 = 20.0;

/// A box in the world, and how many points further something reaches on each side of it, along the world's axes.
#[derive(Clone, Copy, Debug)]
struct Piece {
    world: Bounds,
    beyond: Bounds,
}

impl Piece {
    fn at(point: Vec2, beyond: Bounds) -> Self {
        Self { world: Bounds::new(point, point), beyond }
    }

    fn bounds(&self, scale: f64) -> Bounds {
        Bounds::new(self.world.min + self.beyond.min / scale, self.world.max + self.beyond.max / scale)
    }
}

fn square(reach: f64) -> Bounds {
    Bounds::new(Vec2::ZERO, Vec2::ZERO).inflated(reach)
}

#[derive(Clone, Debug, Default)]
pub struct Footprint {
    /// What would be cut off by a view that did not hold it.
    marks: Vec<Piece>,
    /// What a fitted view leaves room for as well: labels, which move to stay in sight, and a part of any scenery.
    extras: Vec<Piece>,
    /// The height of the strip that a key takes, which is negative if the world's y is up.
    key_strip: f64,
}

impl Footprint {
    /// `held` says for each mark whether the whole of it must be seen.
    pub fn new(figure: &Figure, held: &[bool], pins: &Pins) -> Self {
        let marks =
            |wanted: bool| figure.marks.iter().zip(held).filter(move |(_, held)| **held == wanted).map(|it| it.0);
        let down = if figure.y_down { 1.0 } else { -1.0 };
        let key_strip = figure.key_to_draw().next().map_or(0.0, |_| KEY_HEIGHT * down);
        let mut footprint = Self { key_strip, ..Self::default() };
        let points = marks(true).flat_map(|mark| mark.shape.points().into_iter().chain(foot_on_floor(mark, figure)));
        let solid = Bounds::round(points);
        footprint.marks.extend(solid.map(|world| Piece { world, beyond: square(INK) }));

        let needs_room =
            |mark: &&Mark| mark.label.is_some() || matches!(mark.shape, Shape::Angle { .. } | Shape::Brace { .. });
        let measured: Vec<&Mark> = marks(true).filter(needs_room).take(MOST_MEASURED).collect();
        for mark in &measured {
            let written = mark.style.pin.filter(|_| mark.id.1 == 0).map(|[x, y]| (f64::from(x), f64::from(y)));
            let pin = pins.get(&mark.id).map(|pin| (pin.x, pin.y)).or(written).map(|(x, y)| Vec2::new(x, y * down));
            footprint.add_mark(mark, pin, &measured);
        }

        let middle = solid.unwrap_or(figure.view).centre();
        let scenery = Bounds::round(marks(false).flat_map(|mark| points_to_keep(&mark.shape, figure.view, middle)));
        // The axes are worth some room, but not most of it.
        let is_near_origin = |solid: &Bounds| solid.inflated(solid.size().largest() / 2.0).contains(Vec2::ZERO);
        let origin = solid.filter(|solid| figure.background.axes && is_near_origin(solid)).map(|_| square(0.0));
        footprint.extras.extend(scenery.into_iter().chain(origin).map(|world| Piece { world, beyond: square(INK) }));
        footprint
    }

    /// Makes room for a mark's label, and for its arc or its brace. `all` has the other angles at its corner.
    fn add_mark(&mut self, mark: &Mark, pin: Option<Vec2>, all: &[&Mark]) {
        let Some(bounds) = mark.shape.bounds() else { return };
        let mut foot = bounds.centre();
        // Each way in which the label may stand off from the foot, and how many points the mark reaches that way.
        let ways = match mark.shape {
            Shape::Angle { at, start, sweep, axes: [x, y] } => {
                let shares_corner = |other: &&&Mark| matches!(other.shape, Shape::Angle { at: it, .. } if it == at);
                let radius = largest_radius(sweep, all.iter().filter(shares_corner).count().saturating_sub(1));
                let way = |share: f64| x * (start + sweep * share).cos() + y * (start + sweep * share).sin();
                let arc = Bounds::round((0..=64).map(|piece| way(f64::from(piece) / 64.0) * radius));
                self.marks.extend(arc.map(|arc| Piece::at(at, arc.inflated(INK / 2.0))));
                vec![(way(0.5), radius)]
            }
            Shape::Brace { from, to } => {
                let out = (to - from).perp().unit().unwrap_or_default();
                self.marks.push(Piece { world: bounds, beyond: square(2.0).with(out * (BRACE_HEIGHT + 2.0)) });
                vec![(out, BRACE_HEIGHT)]
            }
            Shape::Arrow { from, to } | Shape::Line { from, to, .. } => {
                let out = (to - from).perp().unit().unwrap_or_default();
                vec![(out, 0.0), (-out, 0.0)]
            }
            Shape::Corner { outward, .. } => vec![(outward.unit().unwrap_or_default(), 0.0)],
            Shape::Text(_) | Shape::Polygon(_) | Shape::Region { .. } => vec![(Vec2::ZERO, 0.0)],
            Shape::Point(_) => vec![(Vec2::new(0.6, 0.8), LABEL_GAP), (Vec2::new(0.0, -1.0), 0.0)],
            _ => {
                foot.y = if pin.is_some() { foot.y } else { bounds.min.y };
                vec![(Vec2::new(0.0, -1.0), 0.0)]
            }
        };
        let Some(label) = &mark.label else { return };
        let half = Vec2::new(label.to_string().chars().count().min(MOST_LETTERS) as f64 * LETTER.x, LETTER.y) / 2.0;
        if let Some(size) = mark.text_size {
            let half = half * (size / LABEL_SIZE);
            self.extras.push(Piece { world: Bounds::new(foot - half, foot + half), beyond: square(0.0) });
            return;
        }
        for (way, reach) in ways {
            let centre = pin.unwrap_or(way * (reach + LABEL_GAP + way.x.abs() * half.x + way.y.abs() * half.y));
            self.extras.push(Piece::at(foot, Bounds::new(centre - half, centre + half)));
        }
    }

    /// Makes room for the handles that are near the marks or the view. Any other waits at the edge.
    pub fn add_handles(&mut self, figure: &Figure) {
        let near = self.marks.iter().map(|piece| piece.world).fold(figure.view, Bounds::union);
        for handle in figure.handles.iter().filter(|handle| near.contains(handle.position())).take(MOST_MEASURED) {
            let grip = Vec2::new(grip_offset(handle).x, 0.0);
            self.extras.push(Piece::at(handle.position(), Bounds::new(grip, grip).inflated(HANDLE_RADIUS)));
        }
    }

    /// Makes room for the floor and the named axes of a figure in space.
    pub fn add_floor(&mut self, Space { bounds, viewpoint }: Space, background: Background) {
        let (min, max) = (bounds.min, bounds.max);
        let corners = [(min.x, min.y), (min.x, max.y), (max.x, min.y), (max.x, max.y)];
        let floor = corners.into_iter().filter(|_| background.grid).map(|(x, y)| (Vec3::new(x, y, 0.0), 0.0));
        let ends = |Vec3 { x, y, z }| [Vec3::new(x, 0.0, 0.0), Vec3::new(0.0, y, 0.0), Vec3::new(0.0, 0.0, z)];
        let axes = ends(min).map(|end| (end, 0.0)).into_iter().chain(ends(max).map(|end| (end, AXIS_NAME)));
        let points = floor.chain(axes.filter(|_| background.axes));
        self.extras.extend(points.map(|(point, reach)| Piece::at(viewpoint.project(point), square(reach))));
    }

    /// Makes room for a part of the world, whatever is in it.
    pub fn add_view(&mut self, world: Bounds) {
        self.extras.push(Piece { world, beyond: square(0.0) });
    }

    pub fn add(&mut self, other: Self) {
        self.marks.extend(other.marks);
        self.extras.extend(other.extras);
        if self.key_strip == 0.0 {
            self.key_strip = other.key_strip;
        }
    }

    /// Whether nothing is cut off by a view that shows the part `seen` with this many points to a unit.
    pub fn is_within(&self, seen: Bounds, scale: f64) -> bool {
        self.marks.iter().all(|piece| seen.holds(piece.bounds(scale)))
    }

    /// The part of the world that holds everything at this scale, with a margin. An empty figure has none.
    pub fn bounds(&self, scale: f64) -> Option<Bounds> {
        let all = self.pieces().map(|piece| piece.bounds(scale)).reduce(Bounds::union)?.inflated(MARGIN / scale);
        let strip = Vec2::new(0.0, self.key_strip / scale);
        Some(all.with(all.min + strip).with(all.max + strip))
    }

    /// The most points to a unit at which everything fits in the `room`. A figure that has no size has none.
    pub fn scale_to_fill(&self, room: Size) -> Option<f64> {
        let size = self.pieces().map(|piece| piece.world).reduce(Bounds::union)?.size();
        let bare = Some((room.width / size.x).min(room.height / size.y)).filter(|it| it.is_finite() && *it > 0.0)?;
        let (mut fits, mut too_large) = (bare * LEAST_SHARE, bare);
        for _ in 0..12 {
            let scale = fits.midpoint(too_large);
            let needed = self.bounds(scale)?.size() * scale;
            if needed.x <= room.width && needed.y <= room.height {
                fits = scale;
            } else {
                too_large = scale;
            }
        }
        Some(fits)
    }

    fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.marks.iter().chain(&self.extras)
    }
}

/// Where the dashed line from a point or a named arrow's tip meets the floor, in a figure in space.
fn foot_on_floor(mark: &Mark, figure: &Figure) -> Option<Vec2> {
    let has_a_line =
        matches!(mark.shape, Shape::Point(_)) || (matches!(mark.shape, Shape::Arrow { .. }) && mark.name.is_some());
    let tip = mark.in_space.last().filter(|_| has_a_line)?;
    Some(figure.space?.viewpoint.project(tip.floor().into()))
}

/// The points that keep enough in sight of a shape that runs out of the `view`. The other marks are round `middle`.
fn points_to_keep(shape: &Shape, view: Bounds, middle: Vec2) -> Vec<Vec2> {
    let mut points = shape.points();
    match *shape {
        Shape::Line { from, to, .. } | Shape::HalfPlane { from, to } => {
            points.extend((middle - from).project(to - from).map(|along| from + along));
        }
        Shape::Circle { centre, radius } => points = vec![centre, centre.toward(middle, radius)],
        _ => {}
    }
    points.retain(|&point| view.contains(point));
    points
}
