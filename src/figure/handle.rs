//! Where a handle is, and what value it takes when it is moved.

use std::sync::Arc;

use super::{Bounds, FLAT_AXES, Track, Viewpoint};
use crate::expr::Value;
use crate::geometry::{Vec2, Vec3, edges};
use crate::text::Ink;

/// The steps that a handle moves in. Every one of them prints exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Snap {
    /// The input's own step, which is half a unit unless the lesson says otherwise.
    #[default]
    Grid,
    /// Twice the step in length, and 5°.
    Polar,
    /// A fiftieth of the step.
    #[strum(serialize = "off")]
    Fine,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Constraint {
    Free,
    Within(Bounds),
    /// The vector only turns, and keeps this length.
    Turning(f64),
}

/// How a dragged vector may move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DragRule {
    pub constraint: Constraint,
    pub step: f64,
}

impl DragRule {
    /// The allowed value that is nearest to `value`.
    pub fn fit(self, value: Vec2) -> Vec2 {
        match self.constraint {
            Constraint::Free => value,
            Constraint::Within(bounds) => bounds.clamp(value),
            Constraint::Turning(length) if (value.length() - length).abs() < 1e-14 * length => value,
            Constraint::Turning(length) => value.unit().unwrap_or(Vec2::new(1.0, 0.0)) * length,
        }
    }

    pub fn snap(self, value: Vec2, snap: Snap) -> Vec2 {
        let degrees = value.heading().unwrap_or(0.0).to_degrees();
        self.fit(match (self.constraint, snap) {
            (Constraint::Turning(length), _) => turned(length, round_to(degrees, turn(snap))),
            (Constraint::Free, Snap::Polar) => {
                turned(round_to(value.length(), 2.0 * self.step), round_to(degrees, turn(snap)))
            }
            _ => value.map(|c| round_to(c, self.stride(snap))),
        })
    }

    fn stride(self, snap: Snap) -> f64 {
        if snap == Snap::Fine { self.step / 50.0 } else { self.step }
    }
}

fn turn(snap: Snap) -> f64 {
    if snap == Snap::Fine { 0.5 } else { 5.0 }
}

/// The nearest multiple of `step`, as the decimal that a person would write.
pub fn round_to(x: f64, step: f64) -> f64 {
    let multiple = (x / step).round() * step;
    if multiple.abs() < 1e9 { (multiple * 1e6).round() / 1e6 + 0.0 } else { x }
}

/// A vector from its length and angle, with exact components wherever they are short decimals.
pub fn turned(length: f64, degrees: f64) -> Vec2 {
    Vec2::polar(length, degrees.to_radians()).map(|c| {
        let short = round_to(c, 1e-6);
        if (c - short).abs() < 1e-14 * length { short } else { c }
    })
}

/// Makes `at` a corner of the edge that is nearest to it.
pub fn add_corner(corners: &mut Vec<Vec2>, at: Vec2) {
    let distances = edges(corners).map(|edge| (edge.closest(at) - at).length());
    let nearest = distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
    corners.insert(nearest.map_or(0, |(edge, _)| edge + 1), at);
}

/// A floor that is seen at a sine of less than this is too nearly edge-on to drag across.
const EDGE_ON: f64 = 0.12;

/// Which components of its input a handle moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    /// Both of a flat vector's.
    Flat,
    /// The x and the y of a vector in space, which stays at this height.
    Across { z: f64 },
    /// The vector's z, which is the y of the handle's value. The grip stays over this point of the floor.
    Height {
        floor: Vec2,
        /// The grip stands on the side that its arrow points to, so as not to cover it.
        is_on_the_left: bool,
    },
    /// The number of a slider. The handle's value is its place on its track.
    Slider,
}

/// The draggable end of an input, or of one corner of a list.
#[derive(Clone, Debug)]
pub struct Handle {
    pub input: Arc<str>,
    pub corner: Option<usize>,
    pub value: Vec2,
    /// The fixed end of the input's arrow.
    pub anchor: Vec2,
    /// Whether the arrow points at its anchor, so that the handle is on its tail.
    pub on_tail: bool,
    /// How much of the input's value one square of the grid stands for.
    pub scale: f64,
    /// Whether a click anywhere in the figure moves the handle there, as for a question's answer.
    pub placed_by_click: bool,
    pub drag_rule: DragRule,
    pub ink: Ink,
    pub grip: Grip,
    /// How far the handle goes in the picture for one square in its value's x, and in its y.
    pub axes: [Vec2; 2],
    /// Where the handle can go, if its input is a slider.
    pub track: Option<Arc<Track>>,
}

impl Handle {
    pub fn position(&self) -> Vec2 {
        self.position_of(self.value)
    }

    fn position_of(&self, value: Vec2) -> Vec2 {
        self.anchor + (self.axes[0] * value.x + self.axes[1] * value.y) * self.sign() / self.scale
    }

    /// The value that is at a place in the picture. Where the floor is edge-on, one component stays as it is.
    fn value_at(&self, place: Vec2) -> Vec2 {
        let [x, y] = self.axes;
        if x.cross(y).abs() >= EDGE_ON {
            let offset = (place - self.anchor) * self.sign() * self.scale;
            return Vec2::new(offset.cross(y), x.cross(offset)) / x.cross(y);
        }
        let moved = (place - self.position()) * self.sign() * self.scale;
        let along = |axis: Vec2| moved.dot(axis) / axis.dot(axis);
        self.value + if x.length() > y.length() { Vec2::new(along(x), 0.0) } else { Vec2::new(0.0, along(y)) }
    }

    /// What the input becomes when the handle takes a value.
    pub fn input_value(&self, value: Vec2) -> Value {
        match self.grip {
            Grip::Slider if let Some(track) = &self.track => track.value_at(value),
            Grip::Flat | Grip::Slider => Value::from(value),
            Grip::Across { z } => Value::from(Vec3::new(value.x, value.y, z)),
            Grip::Height { floor, .. } => Value::from(Vec3::new(floor.x, floor.y, value.y)),
        }
    }

    /// A flat handle as it is seen when it lies on the floor, from a fixed end that is at `anchor`.
    pub fn on_floor(self, anchor: Vec3, viewpoint: Viewpoint) -> Self {
        let [x, y, _] = viewpoint.axes();
        Self { anchor: viewpoint.project(anchor), axes: [x, y], ..self }
    }

    /// The grip that moves a vector in space across the floor, and then the one that moves it up and down.
    ///
    /// From straight above, a height cannot be seen, so there is no second grip.
    pub fn in_space(self, vector: Vec3, anchor: Vec3, viewpoint: Viewpoint) -> impl Iterator<Item = Self> {
        let [_, _, up] = viewpoint.axes();
        let drawn = |part: Vec3| anchor + part * self.sign() / self.scale;
        let height = Self {
            value: Vec2::new(0.0, vector.z),
            anchor: viewpoint.project(drawn(vector.floor().into())),
            drag_rule: DragRule { constraint: Constraint::Free, ..self.drag_rule },
            grip: Grip::Height {
                floor: vector.floor(),
                is_on_the_left: viewpoint.project(vector).x * self.sign() < -1e-9,
            },
            axes: [Vec2::ZERO, up],
            ..self.clone()
        };
        let raised = drawn(Vec3::new(0.0, 0.0, vector.z));
        let across =
            Self { value: vector.floor(), grip: Grip::Across { z: vector.z }, ..self }.on_floor(raised, viewpoint);
        [across].into_iter().chain((up.length() >= EDGE_ON).then_some(height))
    }

    /// The move in the value that an arrow key means. Left and right move the component whose axis is the more level.
    fn way_in_value(&self, key: Vec2) -> Vec2 {
        let [x, y] = self.axes;
        let sign = |part: f64| if part < 0.0 { -1.0 } else { 1.0 };
        match self.grip {
            Grip::Height { .. } => Vec2::new(0.0, key.y),
            _ if self.axes == FLAT_AXES => key,
            _ if x.x.abs() >= y.x.abs() => Vec2::new(key.x * sign(x.x), key.y * sign(y.y)),
            _ => Vec2::new(key.y * sign(x.y), key.x * sign(y.x)),
        }
    }

    fn sign(&self) -> f64 {
        if self.on_tail { -1.0 } else { 1.0 }
    }

    /// The value that puts the handle near `target`, and within `visible`.
    pub fn dragged_to(&self, target: Vec2, snap: Snap, visible: Bounds) -> Vec2 {
        if let Some(track) = &self.track {
            return track.snap(visible.clamp(target));
        }
        let value_at = |p: Vec2, snap| self.drag_rule.snap(self.value_at(p), snap);
        // A length and an angle on the floor would say nothing of a vector in space.
        let snap = if snap == Snap::Polar && self.grip != Grip::Flat { Snap::Grid } else { snap };
        let target = visible.clamp(target);
        // Snapping may round outwards, so back off towards the middle until it does not.
        let tries = (0..5)
            .map(|i| target.toward(visible.centre(), f64::from(i) * self.drag_rule.stride(snap) / self.scale / 2.0));
        let mut values = tries.map(|p| value_at(p, snap));
        values.find(|&v| visible.contains(self.position_of(v))).unwrap_or_else(|| value_at(target, snap))
    }

    /// The value after one press of an arrow key, given as a unit vector in the world.
    ///
    /// A handle that turns goes anticlockwise for left and up. A slider's number grows for right and up.
    pub fn nudged(&self, way: Vec2, snap: Snap) -> Vec2 {
        if let Some(track) = &self.track {
            return track.next(self.value, way.x + way.y > 0.0);
        }
        if let Constraint::Turning(_) = self.drag_rule.constraint {
            let heading = self.value.heading().unwrap_or(0.0);
            let by = (turn(snap) * (way.y - way.x)).to_radians();
            return self.drag_rule.snap(Vec2::polar(1.0, heading + by), snap);
        }
        let way = self.way_in_value(way);
        let stride = self.drag_rule.stride(snap);
        let moved = |c: f64, way: f64| {
            if way == 0.0 { round_to(c, 1e-6) } else { round_to(c + way * self.sign() * stride, stride) }
        };
        self.drag_rule.fit(Vec2::new(moved(self.value.x, way.x), moved(self.value.y, way.y)))
    }
}
