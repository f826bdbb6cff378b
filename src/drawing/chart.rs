//! Charts, and how they share an area with their figure.

use kurbo::{Insets, Point, Rect, Vec2};

use super::grid::{digits, multiples, round_step};
use super::marks::pattern;
use super::{Appearance, Drawing, Item, Primitive, clip, shapes};
use crate::expr::Notation;
use crate::figure::{Bounds, Chart};
use crate::geometry;
use crate::text::{Hue, Text};
use crate::typeset::Typesetter;

/// Room round the curves for the title, the legend and the numbers.
const MARGINS: Insets = Insets { x0: 48.0, y0: 32.0, x1: 18.0, y1: 40.0 };
/// A chart that is lower than this leaves out its axis's name, to give the curves that room.
const LOW: f64 = 125.0;

/// The figure's part of `area`, then each chart's. They go beside it or below it, whichever leaves it larger.
/// The top `verdict_height` is the figure's, and is left for a verdict.
pub fn arrange(view: Bounds, charts: usize, area: Rect, verdict_height: f64) -> (Rect, Vec<Rect>) {
    let (count, view) = (charts as f64, view.size());
    let scale = |rect: Rect| (rect.width() / view.x).min(rect.height() / view.y);
    let beside = Rect { x1: (area.x0 + area.width() * if view.x < view.y { 0.4 } else { 0.52 }).round(), ..area };
    let above = Rect { y1: (area.y1 - area.height() * (0.4 * count).min(0.62)).round(), ..area };
    let (figure_area, rest) = match count {
        0.0 => return (area, Vec::new()),
        ..=2.0 if scale(above) > scale(beside) => (above, Rect { y0: above.y1, ..area }),
        _ => {
            let rest = Rect::new(beside.x1, area.y0 + verdict_height, area.x1, area.y1);
            (beside, rest.inset((0.0, (count * rest.width() * 0.95 - rest.height()).min(0.0) / 2.0)))
        }
    };
    let top = |index: usize| (rest.y0 + rest.height() * index as f64 / count).round();
    (figure_area, (0..charts).map(|i| Rect { y0: top(i), y1: top(i + 1), ..rest }).collect())
}

/// Where a chart's curves go, and the values at that rectangle's edges.
#[derive(Clone, Copy)]
pub struct Axes {
    pub rect: Rect,
    pub bounds: Bounds,
    step: geometry::Vec2,
}

impl Axes {
    pub fn new(chart: &Chart, area: Rect) -> Self {
        let rect = area - if area.height() < LOW { Insets { y0: 28.0, y1: 20.0, ..MARGINS } } else { MARGINS };
        let rect = Rect::from_origin_size(rect.origin(), (rect.width().max(8.0), rect.height().max(8.0))).round();
        let (mut bounds, size) = (chart.bounds, chart.bounds.size());
        let least = size.x * 52.0 / rect.width();
        let turn =
            [15.0, 30.0, 45.0, 90.0, 180.0].into_iter().find(|&step| chart.degrees && least > 10.0 && step >= least);
        let up = round_step(size.y * (26.0 / rect.height()).min(1.0), 0.0);
        let spare = size.y * 0.06;
        bounds.min.y -= spare;
        bounds.max.y += spare;
        Self { rect, bounds, step: geometry::Vec2::new(turn.unwrap_or(round_step(least, 0.0)), up) }
    }

    fn page(self, x: f64, y: f64) -> Point {
        let min = self.bounds.min;
        let size = self.bounds.size();
        let [x, y] = [(x - min.x) / size.x, (y - min.y) / size.y].map(|share| share.clamp(-1e4, 1e4));
        Point::new(self.rect.x0 + x * self.rect.width(), self.rect.y1 - y * self.rect.height())
    }
}

pub fn draw(chart: &Chart, area: Rect, appearance: &Appearance, typesetter: &mut Typesetter) -> Drawing {
    let axes = Axes::new(chart, area);
    let theme = appearance.theme;
    let mut drawing = grid(axes, chart.notation, appearance, typesetter);
    let rect = axes.rect;
    if area.height() >= LOW {
        let name = typesetter.line(&chart.across, 12.5, rect.width());
        let corner = Point::new(rect.x1 - name.size.width, rect.y1 + 18.0).round();
        drawing.extend(name.draw(corner, theme.ink(Hue::Grey), theme, None));
    }
    let cursor = Some(axes.page(chart.cursor, 0.0).x).filter(|x| (rect.x0 - 0.5..=rect.x1 + 0.5).contains(x));
    drawing.extend(cursor.map(|x| shapes::line((x, rect.y0).into(), (x, rect.y1).into(), 1.4, theme.ink(Hue::Black))));
    for curve in &chart.curves {
        let (width, dash) = pattern(
            curve.dash,
            if appearance.highlighted.is_some() && curve.ink.variable == appearance.highlighted { 3.6 } else { 2.2 },
        );
        for piece in curve.pieces.iter() {
            let points: Vec<Point> = piece.iter().map(|p| axes.page(p.x, p.y)).collect();
            let stroke = |points| {
                Item::Primitive(Primitive::Stroke {
                    points,
                    closed: false,
                    width,
                    dash,
                    colour: theme.ink(curve.ink.hue),
                })
            };
            drawing.extend(clip::polyline(&points, rect.inflate(0.5, 0.5)).into_iter().map(stroke));
        }
    }
    for curve in &chart.curves {
        if let Some(at) =
            cursor.and(curve.now).map(|y| axes.page(chart.cursor, y)).filter(|&at| rect.inflate(1.0, 1.0).contains(at))
        {
            drawing.extend([shapes::disc(at, 6.0, theme.paper()), shapes::disc(at, 4.5, theme.ink(curve.ink.hue))]);
        }
    }
    drawing.extend(heading(chart, area, appearance, typesetter));
    drawing
}

fn grid(axes: Axes, notation: Notation, appearance: &Appearance, typesetter: &mut Typesetter) -> Drawing {
    let (Axes { rect, bounds, step }, theme) = (axes, appearance.theme);
    let mut drawing = Drawing::new();
    let grey = theme.ink(Hue::Grey);
    let shade = |value: f64| if value == 0.0 { theme.axis() } else { theme.grid() };
    for x in multiples(step.x, bounds.min.x, bounds.max.x + step.x * 1e-6) {
        let at = axes.page(x, 0.0).x.floor() + 0.5;
        let number = typesetter.line(&Text::words(digits(x, notation)), 12.5, 50.0).cropped();
        drawing.push(shapes::line((at, rect.y0).into(), (at, rect.y1).into(), 1.0, shade(x)));
        drawing.extend(number.draw(Point::new(at - number.size.width / 2.0, rect.y1 + 6.0).round(), grey, theme, None));
    }
    for y in multiples(step.y, bounds.min.y, bounds.max.y) {
        let at = axes.page(0.0, y).y.floor() + 0.5;
        let number = typesetter.line(&Text::words(digits(y, notation)), 12.5, 38.0).cropped();
        drawing.push(shapes::line((rect.x0, at).into(), (rect.x1, at).into(), 1.0, shade(y)));
        let corner = Point::new(rect.x0 - 8.0 - number.size.width, at - number.size.height / 2.0);
        drawing.extend(number.draw(corner.round(), grey, theme, None));
    }
    drawing
}

/// The title, then a sample of each curve's line with its name and value. Each keeps its own place.
fn heading(chart: &Chart, area: Rect, appearance: &Appearance, typesetter: &mut Typesetter) -> Drawing {
    let theme = appearance.theme;
    let mut at = area.origin() + Vec2::new(12.0, 6.0);
    let share = if chart.curves.len() > 1 { 0.3 } else { 0.5 };
    let title = typesetter.line(&chart.title.clone().emboldened(), 14.0, area.width() * share);
    let mut drawing = title.draw(at, theme.ink(Hue::Black), theme, None);
    at.x += title.size.width + 14.0;
    let room = ((area.x1 - 6.0 - at.x) / chart.curves.len().max(1) as f64).min(170.0);
    for curve in &chart.curves {
        let colour = theme.ink(curve.ink.hue);
        let (width, dash) = pattern(curve.dash, 2.2);
        let points = vec![at + (0.0, 10.5), at + (14.0, 10.5)];
        let dash = dash.map(|dash| dash.map(|length| length / 2.0));
        drawing.push(Item::Primitive(Primitive::Stroke { points, closed: false, width, dash, colour }));
        let legend = typesetter.line(&curve.legend, 13.0, room - 24.0);
        drawing.extend(legend.draw(
            at + (18.0, 10.5 - legend.size.height / 2.0),
            colour,
            theme,
            appearance.highlighted,
        ));
        at.x += room;
    }
    drawing
}
