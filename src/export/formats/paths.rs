//! A drawing as filled and stroked paths, which is all that any format needs.

use kurbo::{Affine, BezPath, Circle, PathEl, Point, QuadBez, Rect, Shape};

use crate::drawing::{Colour, FillRule, Item, Primitive, flatten};

/// A corner sharper than this allows is cut off.
pub const MITER_LIMIT: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Fill {
        even_odd: bool,
    },
    Stroke {
        width: f64,
        dash: Option<[f64; 2]>,
    },
    /// Glyphs, grown by this much on every side with round corners.
    Glyphs {
        spread: f64,
    },
}

#[derive(PartialEq)]
pub struct PaintedPath {
    pub path: BezPath,
    pub style: Style,
    pub colour: Colour,
}

impl PaintedPath {
    /// A rectangle that holds all that it paints.
    pub fn bounds(&self) -> Rect {
        let reach = match self.style {
            Style::Fill { .. } => 0.0,
            Style::Stroke { width, .. } => width * MITER_LIMIT / 2.0,
            Style::Glyphs { spread } => spread,
        };
        self.path.control_box().inflate(reach, reach)
    }
}

/// The items from back to front, with each run of like glyphs as one path.
pub fn painted(items: &[Item]) -> Vec<PaintedPath> {
    let mut all = Vec::new();
    flatten(items, &mut |primitive| add_painted(primitive, &mut all));
    all
}

/// Adds a primitive to the end of some paths, unless it cannot be seen.
pub fn add_painted(primitive: &Primitive, all: &mut Vec<PaintedPath>) {
    let next = paint(primitive);
    if next.colour.0[3] > 0 && !next.path.is_empty() {
        match all.last_mut() {
            Some(last)
                if matches!(last.style, Style::Glyphs { .. })
                    && (last.style, last.colour) == (next.style, next.colour) =>
            {
                last.path.extend(next.path);
            }
            _ => all.push(next),
        }
    }
}

fn paint(primitive: &Primitive) -> PaintedPath {
    let (path, style, colour) = match *primitive {
        Primitive::Fill { ref rings, rule, colour } => (
            rings.iter().flat_map(|ring| polyline(ring, true)).collect(),
            Style::Fill { even_odd: rule == FillRule::EvenOdd },
            colour,
        ),
        Primitive::Disc { centre, radius, colour } => {
            (Circle::new(centre, radius).to_path(0.01), Style::Fill { even_odd: false }, colour)
        }
        Primitive::Stroke { ref points, closed, width, dash, colour } => {
            (polyline(points, closed), Style::Stroke { width, dash }, colour)
        }
        Primitive::Glyph { ref outline, at, size, spread, colour } => {
            (Affine::translate(at.to_vec2()) * Affine::scale(size) * &outline.path, Style::Glyphs { spread }, colour)
        }
    };
    PaintedPath { path, style, colour }
}

pub fn polyline(points: &[Point], closed: bool) -> BezPath {
    let mut path = BezPath::new();
    if let [first, rest @ ..] = points {
        path.move_to(*first);
        rest.iter().for_each(|&point| path.line_to(point));
        if closed {
            path.close_path();
        }
    }
    path
}

/// The path for a format that has no quadratic curves.
pub fn cubic(path: &BezPath) -> impl Iterator<Item = PathEl> {
    let mut last = Point::ZERO;
    path.iter().map(move |element| {
        let from = std::mem::replace(&mut last, element.end_point().unwrap_or(Point::ZERO));
        let PathEl::QuadTo(control, to) = element else { return element };
        let raised = QuadBez::new(from, control, to).raise();
        PathEl::CurveTo(raised.p1, raised.p2, to)
    })
}

/// Rounds a length to a hundredth of a point, which no eye or printer can tell from exact.
pub fn rounded(x: f64) -> f64 {
    (x * 100.0).round() / 100.0 + 0.0
}
