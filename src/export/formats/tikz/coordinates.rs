//! Places on a page, as a picture's coordinates.

use kurbo::{Point, Rect, Vec2};

use super::SCALE;
use crate::drawing::{Item, Page, Role};
use crate::geometry;

/// How many points of the page a centimetre is.
const CENTIMETRE: f64 = 72.27 / 2.54 / SCALE;

#[derive(Clone, Copy)]
pub struct Coordinates {
    /// Where (0, 0) is on the page, how many points a unit is, and which way y goes: −1 for up.
    origin: Point,
    unit: f64,
    up: f64,
    are_the_figures: bool,
}

impl Coordinates {
    /// Chooses the figure's own coordinates, or centimetres if the figure's numbers are too large or too small for TeX.
    pub fn of(page: &Page) -> Self {
        let own = page.drawing.iter().find_map(|item| match item {
            Item::Group { role: Role::Figure { transform, .. }, .. } => Some(transform),
            _ => None,
        });
        let own = own.map(|transform| Self {
            origin: transform.page(geometry::Vec2::ZERO),
            unit: transform.scale,
            up: transform.up,
            are_the_figures: true,
        });
        let suits_tex = |own: &Self| (0.5..5_000.0).contains(&own.unit) && own.origin.to_vec2().length() < 5_000.0;
        let origin = Point::new(0.0, page.size.height);
        own.filter(suits_tex).unwrap_or(Self { origin, unit: CENTIMETRE, up: -1.0, are_the_figures: false })
    }

    pub fn are_the_figures(self) -> bool {
        self.are_the_figures
    }

    /// The options that give a unit its length.
    pub fn units(self) -> String {
        let length = self.unit / CENTIMETRE;
        format!("x={}cm, y={}cm", decimal(length, 4), decimal(-self.up * length, 4))
    }

    /// Writes a coordinate with enough decimals for a fifth of a point of the page.
    pub fn number(self, number: f64) -> String {
        decimal(number, (self.unit * 2.5).log10().ceil().max(0.0) as usize)
    }

    pub fn length(self, points: f64) -> String {
        self.number(points / self.unit)
    }

    /// A move on the page.
    pub fn step(self, step: Vec2) -> String {
        format!("({},{})", self.length(step.x), self.length(step.y * self.up))
    }

    /// A move, times the counter of a loop.
    pub fn multiple(self, counter: &str, step: Vec2) -> String {
        let [x, y] = [step.x, step.y * self.up].map(|points| decimal(points / self.unit, 4));
        format!("({x}*{counter},{y}*{counter})")
    }

    pub fn point(self, point: Point) -> String {
        self.step(point - self.origin)
    }

    /// The corner that has the least coordinates, and the one opposite.
    pub fn corners(self, Rect { x0, y0, x1, y1 }: Rect) -> [String; 2] {
        let [low, high] = if self.up < 0.0 { [y1, y0] } else { [y0, y1] };
        [self.point(Point::new(x0, low)), self.point(Point::new(x1, high))]
    }

    /// An angle that is clockwise on the page, in radians.
    pub fn degrees(self, angle: f64) -> String {
        decimal(angle.to_degrees() * self.up, 1)
    }
}

/// Writes a number with no trailing zeros.
fn decimal(number: f64, decimals: usize) -> String {
    let scale = 10_f64.powi(decimals as i32);
    ((number * scale).round() / scale + 0.0).to_string()
}
