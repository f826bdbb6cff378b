//! How a handle looks: a disc, and a knob in its middle.

use kurbo::{Point, Rect, Vec2};

use super::marks::Canvas;
use super::{Appearance, Transform, shapes};
use crate::figure::{Grip, Handle};
use crate::text::Hue;

pub const HANDLE_RADIUS: f64 = 17.0;
/// A handle that is out of sight waits this far inside the edge.
const EDGE: f64 = 12.0;

/// The grip for a height stands beside the one that moves across the floor.
pub fn grip_offset(handle: &Handle) -> Vec2 {
    let Grip::Height { is_on_the_left, .. } = handle.grip else { return Vec2::ZERO };
    Vec2::new(if is_on_the_left { -31.0 } else { 31.0 }, 0.0)
}

/// Where a handle is drawn and grabbed: in its place, or at the nearest edge if that is out of sight.
pub fn handle_at(handle: &Handle, transform: Transform, area: Rect) -> Point {
    let at = transform.page(handle.position()) + grip_offset(handle);
    let room = area.inset(-EDGE);
    Point::new(at.x.min(room.x1).max(room.x0), at.y.min(room.y1).max(room.y0))
}

impl Canvas<'_> {
    /// A `hollow` knob goes under the arrow that ends on it, so that the tip still shows.
    pub fn draw_handle(&mut self, index: usize, handle: &Handle, at: Point, hollow: bool) {
        let Appearance { theme, active, focused, .. } = *self.appearance;
        let colour = theme.ink(handle.ink.hue);
        let (radius, strength) =
            if active == Some(index) { (HANDLE_RADIUS + 3.0, 0.32) } else { (HANDLE_RADIUS, 0.19) };
        let radius = if matches!(handle.grip, Grip::Height { .. }) { radius - 4.0 } else { radius };
        self.drawing.push(shapes::disc(at, radius, colour.faded(strength)));
        if hollow {
            self.drawing.extend([shapes::disc(at, 9.5, colour), shapes::disc(at, 7.5, theme.paper())]);
        }
        if focused == Some(index) {
            self.drawing.push(shapes::ring(shapes::circle(at, radius + 3.5), 2.0, theme.ink(Hue::Black)));
        }
        let beyond = self.transform.page(handle.position()) + grip_offset(handle) - at;
        if beyond.length() > EDGE {
            // Two chevrons point to where the handle really is.
            let way = beyond.normalize();
            for tip in [at - way * 20.0, at - way * 26.0] {
                let wings = [1.0, -1.0].map(|side| tip - way * 5.0 + way.turn_90() * 6.0 * side);
                self.drawing.extend(wings.map(|wing| shapes::line(wing, tip, 2.0, colour)));
            }
        }
        self.obstacles.discs.push((at, HANDLE_RADIUS + 1.0));
    }

    pub fn knob(&mut self, handle: &Handle, at: Point) {
        let theme = self.appearance.theme;
        if let Grip::Height { .. } = handle.grip {
            // One head points up, and one points down.
            let head = |way: f64| [(0.0, 9.0), (-5.0, 2.0), (5.0, 2.0)].map(|(x, y)| at + Vec2::new(x, y * way)).into();
            return self.drawing.extend([1.0, -1.0].map(|way| shapes::convex(head(way), theme.ink(handle.ink.hue))));
        }
        self.drawing.extend([shapes::disc(at, 8.5, theme.paper()), shapes::disc(at, 6.5, theme.ink(handle.ink.hue))]);
    }
}
