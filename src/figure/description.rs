//! A figure in words, for someone who cannot see it.

use super::{Chart, Extent, Figure, Mark, Shape};
use crate::geometry::Vec3;
use crate::locale::{Locale, Message};

/// No more marks and charts than this are named.
const MAX_PARTS: usize = 30;

impl Figure {
    /// Its main marks with where they are, its charts and its notes.
    pub fn describe(&self) -> String {
        let locale = self.notation.locale;
        let is_main = |mark: &&Mark| {
            let is_plain_to_see = matches!(
                mark.shape,
                Shape::Picture { .. } | Shape::Polygon(_) | Shape::Line { wall: true, .. } | Shape::Ball { .. }
            );
            mark.label.is_some() || (!mark.style.faint && (is_plain_to_see || mark.shape.noun() == "arrow"))
        };
        let marks = self.marks.iter().filter(is_main).map(|mark| self.describe_mark(mark));
        let charts = self.charts.iter().map(|chart| chart.describe(locale));
        let parts: Vec<String> = marks.chain(charts).take(MAX_PARTS).collect();
        let opening = if parts.is_empty() {
            locale.say(Message::EmptyFigure).into()
        } else {
            locale.say_with(Message::FigureWith, [("parts", parts.join("; ").into())])
        };
        self.notes.iter().fold(opening, |description, note| format!("{description} {note}"))
    }

    fn describe_mark(&self, mark: &Mark) -> String {
        let locale = self.notation.locale;
        let mark_name = mark.describe(locale);
        let has_ends = matches!(mark.shape, Shape::Arrow { .. } | Shape::Line { extent: Extent::Segment, .. });
        let places: Vec<Vec3> = match mark.shape {
            _ if self.space.is_some() => mark.in_space.clone(),
            Shape::Picture { at, .. } | Shape::Ball { centre: at, .. } | Shape::Point(at) => vec![at.into()],
            _ if has_ends => mark.shape.points().into_iter().map(Vec3::from).collect(),
            _ => Vec::new(),
        };
        match places[..] {
            [at] => locale.say_with(Message::MarkAt, [("mark", mark_name.into()), ("at", self.place(at).into())]),
            [from, to] if has_ends => locale.say_with(
                Message::MarkFromTo,
                [("mark", mark_name.into()), ("from", self.place(from).into()), ("to", self.place(to).into())],
            ),
            _ => mark_name,
        }
    }

    fn place(&self, point: Vec3) -> String {
        let components = point.components().map(|part| self.notation.number(part, false).text.replace('-', "−"));
        let count = if self.space.is_some() { 3 } else { 2 };
        self.notation.with_decimal_mark(&format!("({})", components[..count].join(", ")))
    }
}

impl Mark {
    /// Its kind and its label, such as "arrow v".
    pub fn describe(&self, locale: Locale) -> String {
        let noun = locale.say_with(Message::Shape, [("shape", self.shape.noun().into())]);
        self.label.iter().fold(noun, |noun, label| format!("{noun} {label}"))
    }
}

impl Chart {
    pub fn describe(&self, locale: Locale) -> String {
        locale.say_with(Message::ChartOf, [("title", self.title.to_string().into())])
    }
}
