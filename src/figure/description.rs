//! A figure in words, for someone who cannot see it.

use super::{AxisUnit, Chart, Extent, Figure, Mark, Shape, round_to};
use crate::expr::Numeral;
use crate::geometry::Vec3;
use crate::locale::{Locale, Message, Spoken};

/// No more marks and charts than this are named.
const MAX_PARTS: usize = 30;
/// A polygon with more corners than this is only named.
const MAX_CORNERS: usize = 20;
/// The eye judges a direction to about this many degrees.
const ESTIMATED_DEGREES: f64 = 15.0;

impl Figure {
    /// Describes the figure's main marks and where they are, then its charts and its notes.
    pub fn describe(&self) -> String {
        let locale = self.notation.locale;
        let is_main =
            |mark: &&Mark| mark.label.is_some() || (!mark.style.faint && mark.shape.properties().is_described);
        let marks = self.marks.iter().filter(is_main).map(|mark| self.describe_mark(mark));
        let charts = self.charts.iter().map(|chart| chart.describe(locale));
        let parts: Vec<String> = marks.chain(charts).take(MAX_PARTS).collect();
        let opening = if parts.is_empty() {
            locale.say(Message::EmptyFigure).into()
        } else {
            locale.say_with(Message::FigureWith, [("parts", parts.join("; ").into())])
        };
        let opening = self.describe_key().fold(opening, |description, sentence| format!("{description} {sentence}"));
        self.notes.iter().fold(opening, |description, note| format!("{description} {}", note.spoken(locale)))
    }

    /// Says what unit the description's coordinates are in, and what a length of 1 stands for in each other kind.
    fn describe_key(&self) -> impl Iterator<Item = String> {
        let locale = self.notation.locale;
        let axis_unit = if let AxisUnit::Of(_, unit) = &self.key.axes { Some(unit) } else { None };
        let axes = axis_unit.map(|unit| locale.say_with(Message::CoordinatesIn, [("unit", unit.to_string().into())]));
        let others =
            self.key.entries.iter().filter(move |entry| Some(&entry.unit) != axis_unit || entry.only_for.is_some());
        axes.into_iter().chain(others.map(move |entry| {
            let amount = entry.text(1.0 / self.key.axis_factor(), self.notation).spoken(locale);
            locale.say_with(Message::LengthStandsFor, [("amount", amount.into())])
        }))
    }

    fn describe_mark(&self, mark: &Mark) -> String {
        let locale = self.notation.locale;
        let mark_name =
            mark.label.iter().fold(mark.noun(locale), |noun, label| format!("{noun} {}", label.spoken(locale)));
        let has_ends = matches!(mark.shape, Shape::Arrow { .. } | Shape::Line { extent: Extent::Segment, .. });
        let places: Vec<Vec3> = match mark.shape {
            _ if self.space.is_some() => mark.in_space.clone(),
            Shape::Picture { at, .. } | Shape::Angle { at, .. } | Shape::Point(at) => vec![at.into()],
            Shape::Ball { centre, .. } | Shape::Circle { centre, .. } | Shape::Arc { centre, .. } => {
                vec![centre.into()]
            }
            Shape::Arrow { from, to } | Shape::Line { from, to, .. } => vec![from.into(), to.into()],
            Shape::Polygon(ref corners) => corners.iter().map(|&corner| corner.into()).collect(),
            _ => Vec::new(),
        };
        let places: Vec<String> = places.into_iter().map(|place| self.place(place)).collect();
        let say = |message, values: &[String]| {
            let value = |index: usize| values.get(index).cloned().unwrap_or_default().into();
            locale.say_with(
                message,
                [("mark", (&mark_name).into()), ("first", value(0)), ("second", value(1)), ("third", value(2))],
            )
        };
        let number = |value: f64| {
            let estimate = self.estimate(value);
            let numeral = self.notation.number(estimate.unwrap_or(value) * self.key.axis_factor(), false);
            self.notation.display(&Numeral { exact: numeral.exact && estimate.is_none(), ..numeral })
        };
        match (&mark.shape, places.as_slice()) {
            (&Shape::Circle { radius, .. }, [at]) => say(Message::MarkWithRadius, &[at.clone(), number(radius)]),
            (&(Shape::Angle { start, sweep, .. } | Shape::Arc { start, sweep, .. }), [at]) if self.space.is_none() => {
                let (step, about) = if self.withholds_answer { (ESTIMATED_DEGREES, "≈ ") } else { (1.0, "") };
                let [from, to] = [start, start + sweep]
                    .map(|radians| format!("{about}{}°", round_to(radians.to_degrees().rem_euclid(360.0), step)));
                say(Message::MarkBetweenDirections, &[at.clone(), from, to])
            }
            (Shape::Polygon(_), corners) if (3..=MAX_CORNERS).contains(&corners.len()) => {
                say(Message::MarkWithCorners, &[corners.join(", ")])
            }
            (_, [_]) => say(Message::MarkAt, &places),
            (_, [_, _]) if has_ends => say(Message::MarkFromTo, &places),
            (Shape::Line { .. }, [_, _]) => say(Message::MarkThrough, &places),
            _ => mark_name.clone(),
        }
    }

    fn place(&self, point: Vec3) -> String {
        let on_the_axes = |part: f64| self.estimate(part).unwrap_or(part) * self.key.axis_factor();
        let written = |part: f64| self.notation.number(on_the_axes(part), false).text.replace('-', "−");
        let components = point.components().map(written);
        let count = if self.space.is_some() { 3 } else { 2 };
        let about = if point.components().iter().any(|&part| self.estimate(part).is_some()) { "≈ " } else { "" };
        self.notation.with_decimal_mark(&format!("{about}({})", components[..count].join(", ")))
    }

    /// A distance as it is read off the grid, if an answer is withheld and the distance is between the grid's halves.
    fn estimate(&self, distance: f64) -> Option<f64> {
        let half_a_square = 10_f64.powf((self.view.size().largest() / 5.0).log10().floor()) / 2.0;
        let estimate = round_to(distance, half_a_square);
        (self.withholds_answer && (estimate - distance).abs() > 1e-9 * half_a_square).then_some(estimate)
    }
}

impl Mark {
    /// Names the mark by its kind and its label, as in "arrow v".
    pub fn describe(&self, locale: Locale) -> String {
        self.label.iter().fold(self.noun(locale), |noun, label| format!("{noun} {label}"))
    }

    fn noun(&self, locale: Locale) -> String {
        locale.say_with(Message::Shape, [("shape", self.shape.noun().into())])
    }
}

impl Chart {
    pub fn describe(&self, locale: Locale) -> String {
        locale.say_with(Message::ChartOf, [("title", self.title.spoken(locale).into())])
    }
}
