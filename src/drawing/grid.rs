//! Grid lines, axes and their numbers.

use kurbo::{Line, Point, Rect};

use super::{Colour, Drawing, Item, Role, Theme, Transform, shapes};
use crate::expr::Notation;
use crate::figure::{AxisUnit, Bounds, Figure, quantity_text, round_to};
use crate::geometry::Vec2;
use crate::text::Text;
use crate::typeset::{TextBox, Typesetter};

/// The least distance between lines, and between numbers, in points.
const LINE_GAP: f64 = 24.0;
const NUMBER_GAP: f64 = 76.0;

/// The smallest of 1, 2, 5, 10, … times `unit` that is at least `least`.
pub fn round_step(least: f64, unit: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    let whole = |step: f64| unit == 0.0 || ((step / unit).round() - step / unit).abs() < 1e-6;
    let steps = [1.0, 2.0, 5.0].map(|factor| factor * power);
    steps.into_iter().find(|&step| step >= least && whole(step)).unwrap_or(10.0 * power)
}

/// Squares are whole units for as long as that is reasonable, so that they can be counted.
pub fn line_step(scale: f64) -> f64 {
    if (0.5 * LINE_GAP..5.0 * LINE_GAP).contains(&scale) { 1.0 } else { round_step(LINE_GAP / scale, 0.0) }
}

pub fn digits(value: f64, notation: Notation) -> String {
    notation.with_decimal_mark(&round_to(value, 1e-6).to_string().replace('-', "−"))
}

/// The number on an axis at this coordinate, with the unit that the axes count in.
pub fn axis_number(coordinate: f64, figure: &Figure) -> Text {
    match &figure.key.axes {
        AxisUnit::Of(amount, unit) => quantity_text(coordinate * amount, unit, figure.notation),
        _ => Text::words(digits(coordinate, figure.notation)),
    }
}

pub fn multiples(step: f64, low: f64, high: f64) -> impl Iterator<Item = f64> {
    let first = (low / step).ceil();
    (0..1_000).map(move |i| (first + f64::from(i)) * step).take_while(move |&x| x <= high)
}

pub fn axes(transform: Transform, area: Rect) -> [Line; 2] {
    let Point { x, y } = transform.page(Vec2::ZERO);
    [Line::new((x, area.y0), (x, area.y1)), Line::new((area.x0, y), (area.x1, y))]
}

/// A line on the middle of a pixel is sharp.
fn sharp(place: f64) -> f64 {
    place.floor() + 0.5
}

fn upright(x: f64, area: Rect, colour: Colour) -> Item {
    shapes::line(Point::new(sharp(x), area.y0), Point::new(sharp(x), area.y1), 1.0, colour)
}

fn level(y: f64, area: Rect, colour: Colour) -> Item {
    shapes::line(Point::new(area.x0, sharp(y)), Point::new(area.x1, sharp(y)), 1.0, colour)
}

pub fn lines(transform: Transform, area: Rect, theme: Theme) -> Item {
    let Bounds { min, max } = transform.bounds(area);
    let step = line_step(transform.scale);
    let across =
        multiples(step, min.x, max.x).map(|x| upright(transform.page(Vec2::new(x, min.y)).x, area, theme.grid()));
    let up = multiples(step, min.y, max.y).map(|y| level(transform.page(Vec2::new(min.x, y)).y, area, theme.grid()));
    Item::with_role("grid", Role::Grid { area, step }, across.chain(up).collect())
}

/// Those of the two axes that are in sight. They cross exactly on the origin.
pub fn axis_lines(transform: Transform, area: Rect, theme: Theme) -> Drawing {
    let seen = axes(transform, area).into_iter().filter(|axis| area.inflate(1.0, 1.0).contains(axis.p0));
    seen.map(|axis| shapes::line(axis.p0, axis.p1, 1.2, theme.axis())).collect()
}

/// The numbers beside the axes, which stay at the edge when an axis is out of sight.
pub fn numbers(transform: Transform, area: Rect, figure: &Figure, typesetter: &mut Typesetter) -> Vec<(Rect, TextBox)> {
    let bounds = transform.bounds(area);
    let step = round_step(NUMBER_GAP / transform.scale, line_step(transform.scale));
    let across = multiples(step, bounds.min.x, bounds.max.x).map(|x| (x, true));
    let marks = across.chain(multiples(step, bounds.min.y, bounds.max.y).map(|y| (y, false)));
    let number = |(value, across): (f64, bool)| {
        let text = typesetter.text(&axis_number(value, figure), 12.5, f64::INFINITY).cropped();
        let size = text.size;
        let at = transform.page(if across { Vec2::new(value, 0.0) } else { Vec2::new(0.0, value) });
        let corner = if across {
            Point::new(at.x - size.width / 2.0, (at.y + 8.0).min(area.y1 - size.height - 5.0).max(area.y0 + 5.0))
        } else {
            let x = (at.x - 7.0).min(area.x1 - 5.0) - size.width;
            Point::new(x.max(area.x0 + 5.0), at.y - size.height / 2.0)
        };
        (Rect::from_origin_size(corner, size), text)
    };
    marks.filter(|&(value, _)| value != 0.0).map(number).filter(|(rect, _)| area.contains_rect(*rect)).collect()
}
