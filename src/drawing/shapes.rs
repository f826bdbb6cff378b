//! Simple shapes as points, and items made of them.

use std::f64::consts::{FRAC_PI_2, TAU};

use kurbo::{Point, Rect, Vec2};

use super::{Colour, FillRule, Item, Primitive};

/// Points along an arc, close enough together to look smooth. Angles are clockwise on the page.
pub fn arc(centre: Point, radius: f64, start: f64, sweep: f64) -> Vec<Point> {
    let pieces = (sweep.abs() * radius.max(0.0).sqrt() * 1.6).ceil().clamp(2.0, 2_000.0);
    let at = |i: u32| centre + Vec2::from_angle(start + sweep * f64::from(i) / pieces) * radius;
    (0..=pieces as u32).map(at).collect()
}

pub fn circle(centre: Point, radius: f64) -> Vec<Point> {
    let mut points = arc(centre, radius, 0.0, TAU);
    points.pop();
    points
}

pub fn corners(Rect { x0, y0, x1, y1 }: Rect) -> Vec<Point> {
    [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from).into()
}

pub fn rounded(rect: Rect, radius: f64) -> Vec<Point> {
    let radius = radius.min(rect.size().min_side() / 2.1);
    let Rect { x0, y0, x1, y1 } = rect.inset(-radius);
    let corners = [(x1, y1), (x0, y1), (x0, y0), (x1, y0)].into_iter().zip([0.0, 1.0, 2.0, 3.0]);
    corners.flat_map(|(centre, turns)| arc(centre.into(), radius, turns * FRAC_PI_2, FRAC_PI_2)).collect()
}

pub fn convex(points: Vec<Point>, colour: Colour) -> Item {
    Item::Primitive(Primitive::Fill { rings: vec![points], rule: FillRule::Convex, colour })
}

/// A box with round corners and an edge.
pub fn card(rect: Rect, fill: Colour, edge: Colour) -> [Item; 2] {
    [convex(rounded(rect, 8.0), fill), ring(rounded(rect, 8.0), 1.2, edge)]
}

pub fn disc(centre: Point, radius: f64, colour: Colour) -> Item {
    Item::Primitive(Primitive::Disc { centre, radius, colour })
}

pub fn ring(points: Vec<Point>, width: f64, colour: Colour) -> Item {
    Item::Primitive(Primitive::Stroke { points, closed: true, width, dash: None, colour })
}

pub fn line(from: Point, to: Point, width: f64, colour: Colour) -> Item {
    Item::Primitive(Primitive::Stroke { points: vec![from, to], closed: false, width, dash: None, colour })
}
