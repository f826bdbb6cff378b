//! Where the world lands on the page.

use kurbo::{Point, Rect};

use crate::figure::{Bounds, Figure};
use crate::geometry::Vec2;

/// Room left round the lesson's view, in points.
pub const VIEW_MARGIN: f64 = 14.0;

/// A view is enlarged no more than this many times.
pub const MOST_ZOOM: f64 = 50.0;

/// How the user has moved away from the lesson's own view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// In world units.
    pub pan: Vec2,
    pub zoom: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self { pan: Vec2::ZERO, zoom: 1.0 }
    }
}

impl Camera {
    /// Both axes get one scale, at which the whole view fits in `area`.
    pub fn transform(self, figure: &Figure, area: Rect) -> Transform {
        let room = area.inset(-VIEW_MARGIN);
        let view = figure.view.size();
        let fit = (room.width().max(1.0) / view.x).min(room.height().max(1.0) / view.y);
        let up = if figure.y_down { 1.0 } else { -1.0 };
        Transform { origin: area.center(), centre: figure.view.centre() + self.pan, scale: fit * self.zoom, up }
    }

    /// The camera that turns `before` into a view with `world` at `page`, `zoom` times larger.
    pub fn moved(self, before: Transform, world: Vec2, page: Point, zoom: f64) -> Self {
        let zoom = (self.zoom * zoom).clamp(self.zoom.min(0.02), self.zoom.max(MOST_ZOOM));
        let after = Transform { scale: before.scale * zoom / self.zoom, ..before };
        let pan = self.pan + world - after.world(page);
        if pan.largest() < 1e8 { Self { pan, zoom } } else { self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// Where `centre` is on the page.
    origin: Point,
    centre: Vec2,
    /// Points in a world unit.
    pub scale: f64,
    /// Which way the world's y goes on the page: −1 for up.
    pub up: f64,
}

impl Transform {
    /// Anything absurdly far off is drawn nearer, in the same direction, so that sums stay finite.
    pub fn page(self, p: Vec2) -> Point {
        let offset = p - self.centre;
        let offset =
            if offset.is_finite() { Vec2::ZERO.toward(offset, 1e11 / self.scale) } else { Vec2::new(1e11, 0.0) };
        self.origin + kurbo::Vec2::new(offset.x, offset.y * self.up) * self.scale
    }

    pub fn world(self, p: Point) -> Vec2 {
        let offset = (p - self.origin) / self.scale;
        self.centre + Vec2::new(offset.x, offset.y * self.up)
    }

    /// Where a part of the world is on the page.
    pub fn rect(self, bounds: Bounds) -> Rect {
        Rect::from_points(self.page(bounds.min), self.page(bounds.max))
    }

    /// The part of the world that a rectangle shows.
    pub fn bounds(self, rect: Rect) -> Bounds {
        Bounds::new(self.world(Point::new(rect.x0, rect.y0)), self.world(Point::new(rect.x1, rect.y1)))
    }
}
