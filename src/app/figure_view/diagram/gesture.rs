//! One drag on a diagram, which draws a new arrow, changes one by its handle, or moves one by its shaft.

use kurbo::{Line, ParamCurveNearest, Point};

use crate::app::figure_view::FigureContext;
use crate::app::figure_view::handles::TARGET_SIZE;
use crate::drawing::Transform;
use crate::eval::DrawnDiagram;
use crate::geometry::{Segment, Vec2};

/// An arrow's end that is within this many points of the body is put on it.
const BODY_REACH: f64 = 18.0;
/// A press that is within this many points of a shaft takes hold of it.
const SHAFT_REACH: f64 = 9.0;
/// A drag that is shorter than this many points draws nothing, and an arrow that is dragged as short is removed.
const SHORTEST: f64 = 12.0;
/// A press that moves no further than this many points is a click, which must not snap a typed arrow.
const CLICK_REACH: f64 = 3.0;

/// What a press has taken hold of. An arrow is given by its index.
#[derive(Clone, Copy)]
pub enum Hold {
    /// A drag from here draws a new arrow.
    Nothing,
    Handle(usize),
    Shaft(usize),
}

impl Hold {
    /// What is at a `point` of the window, where the arrows' handles are at `knobs`.
    ///
    /// Most shafts start at the body, but a press there draws another arrow.
    pub fn at(point: Point, knobs: &[Point], diagram: &DrawnDiagram, transform: Transform) -> Self {
        let on_page = |end: Vec2| transform.page(diagram.place(end));
        let from_body = point.distance(on_page(Vec2::ZERO));
        let from_shaft = |arrow: &Segment| {
            Line::new(on_page(arrow.start), on_page(arrow.end)).nearest(point, 0.0).distance_sq.sqrt()
        };
        let handle = nearest(knobs.iter().map(|knob| knob.distance(point)), from_body.min(TARGET_SIZE / 2.0));
        let shaft =
            nearest(diagram.arrows.iter().map(from_shaft), SHAFT_REACH).filter(|_| from_body > TARGET_SIZE / 2.0);
        handle.map(Self::Handle).or(shaft.map(Self::Shaft)).unwrap_or(Self::Nothing)
    }

    pub fn arrow(self) -> Option<usize> {
        if let Self::Handle(index) | Self::Shaft(index) = self { Some(index) } else { None }
    }
}

/// The index of the least of some distances, if that is within `reach`. Of equal ones, the latest arrow's is on top.
fn nearest(distances: impl Iterator<Item = f64>, reach: f64) -> Option<usize> {
    let within = distances.enumerate().filter(|&(_, distance)| distance <= reach);
    within.max_by(|a, b| b.1.total_cmp(&a.1)).map(|(index, _)| index)
}

pub struct Gesture {
    pub hold: Hold,
    /// The arrows as they were before the pointer moved.
    pub before: Vec<Segment>,
    pressed_at: Point,
    has_moved: bool,
}

impl Gesture {
    pub fn new(hold: Hold, pressed_at: Point, diagram: &DrawnDiagram) -> Self {
        Self { hold, before: diagram.arrows.clone(), pressed_at, has_moved: false }
    }

    /// The arrows with the pointer here. Returns `None` while the press is still a click.
    pub fn arrows_for(
        &mut self,
        pointer: Point,
        diagram: &DrawnDiagram,
        target: &FigureContext<'_>,
    ) -> Option<Vec<Segment>> {
        if !self.has_moved {
            self.before.clone_from(&diagram.arrows);
        }
        self.has_moved |= self.pressed_at.distance(pointer) > CLICK_REACH;
        if !self.has_moved {
            return None;
        }
        let transform = target.transform;
        let visible = transform.bounds(target.room.inset(-8.0));
        let end_at = |point: Point| diagram.end_at(visible.clamp(transform.world(point)));
        let in_points = |vector: Vec2| vector.length() / diagram.scale * transform.scale;
        let is_on_body = |end: Vec2| in_points(end) <= BODY_REACH;
        // A handle keeps its offset from the pointer.
        let shift = end_at(pointer) - end_at(self.pressed_at);
        let from_body = |vector: Vec2| Segment::new(Vec2::ZERO, vector);
        let to_body = |vector: Vec2| Segment::new(-vector, Vec2::ZERO);

        let mut arrows = self.before.clone();
        let (index, arrow) = match self.hold {
            // A key may have removed the arrow since the press.
            hold if hold.arrow().is_some_and(|index| index >= arrows.len()) => return None,
            Hold::Nothing if self.pressed_at.distance(pointer) < SHORTEST => return Some(arrows),
            Hold::Nothing => {
                let arrow = match (end_at(self.pressed_at), end_at(pointer)) {
                    (tail, tip) if is_on_body(tail) => from_body(diagram.snap(tip)),
                    (tail, tip) if is_on_body(tip) => to_body(diagram.snap(-tail)),
                    (tail, tip) => Segment::new(tail, tail + diagram.snap(tip - tail)),
                };
                (arrows.len(), arrow)
            }
            Hold::Handle(index) => {
                let arrow = arrows.remove(index);
                let is_on_tail = DrawnDiagram::ends_on_body(arrow);
                let knob = visible.clamp(diagram.place(if is_on_tail { arrow.start } else { arrow.end }));
                let end = diagram.end_at(visible.clamp(knob + shift / diagram.scale));
                (
                    index,
                    DrawnDiagram::with_vector(arrow, diagram.snap(if is_on_tail { -end } else { end - arrow.start })),
                )
            }
            Hold::Shaft(index) => {
                let arrow = arrows.remove(index);
                let moved = match (arrow.start + shift, arrow.end + shift) {
                    (tail, _) if is_on_body(tail) => from_body(arrow.vector()),
                    (_, tip) if is_on_body(tip) => to_body(arrow.vector()),
                    (tail, tip) => Segment::new(tail, tip),
                };
                (index, moved)
            }
        };
        if matches!(self.hold, Hold::Shaft(_)) || in_points(arrow.vector()) >= SHORTEST {
            arrows.insert(index, arrow);
        }
        Some(arrows)
    }
}
