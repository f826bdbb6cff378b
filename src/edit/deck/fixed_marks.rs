//! Statements with fixed numbers, for the marks that Vecbook adds to a figure and that no statement has drawn.

use super::{ShownFigure, Slide, SlideError, words};
use crate::edit::Label;
use crate::edit::restate::written_view;
use crate::eval::Evaluation;
use crate::expr::Value;
use crate::figure::{Dash, Extent, Figure, Mark, Shape};
use crate::lesson::Lesson;

impl Lesson {
    /// A slide that has the marks of a figure but none of its formulas, as a rule's own figure would give its answer.
    pub fn slide_of_drawing(&self, drawn: &Evaluation, shown: &ShownFigure) -> Result<Slide, SlideError> {
        let figure = &drawn.figure;
        let mut statements = settings(figure);
        statements.extend(figure.y_down.then_some("y down\n"));
        statements.extend(figure.marks.iter().filter_map(|mark| statement(mark, shown)));
        let slide =
            self.slide_of_statements(&statements, &ShownFigure { zoom: shown.zoom, ..ShownFigure::default() })?;
        let paragraphs = drawn.verdict.iter().map(words::from_text).collect();
        Ok(Slide { title: words::from_text(&drawn.title), paragraphs, ..slide })
    }

    /// A slide of a figure that has these statements, and that may call this lesson's rules.
    pub(super) fn slide_of_statements(&self, statements: &str, shown: &ShownFigure) -> Result<Slide, SlideError> {
        let rules: String = self.own_rules().map(|rule| format!("\n{}\n", self.text(&rule.extent))).collect();
        let text = format!("{}\n## Slide\n\n```scene\n{statements}```\n{rules}", self.front_matter(false));
        self.with_text(text)?.slide(shown)
    }
}

/// The statements for a figure's view, its background and its frame.
pub fn settings(figure: &Figure) -> String {
    let mut statements =
        format!("view {}\nbackground {}\n", written_view(figure.view, figure.space), figure.background);
    statements.extend(figure.crop.map(|frame| format!("crop {}\n", written_view(frame, None))));
    statements
}

/// The statement that draws a mark where it is now. An arrow of no length has none, nor has a shape that only formulas give.
pub fn statement(mark: &Mark, shown: &ShownFigure) -> Option<String> {
    let mut places: Vec<String> = mark.in_space.iter().map(|&point| Value::from(point).in_full()).collect();
    let flat = |point| Value::from(point).in_full();
    if places.is_empty() {
        places = match &mark.shape {
            Shape::Arrow { from, to } | Shape::Line { from, to, .. } | Shape::Brace { from, to } => {
                vec![flat(*from), flat(*to)]
            }
            Shape::Polygon(corners) => corners.iter().copied().map(flat).collect(),
            Shape::Point(at) | Shape::Text(at) | Shape::Angle { at, .. } => vec![flat(*at)],
            Shape::Circle { centre, .. } | Shape::Ball { centre, .. } | Shape::Arc { centre, .. } => {
                vec![flat(*centre)]
            }
            _ => return None,
        };
    }
    let (first, last) = (places.first()?, places.last()?);
    let label = Label::Words(mark.label.as_ref().map(words::from_text).unwrap_or_default()).quoted();
    let degrees = |radians: f64| Value::Angle(radians.to_degrees()).in_full();
    let shape = match mark.shape {
        Shape::Arrow { .. } if first != last => format!("arrow from {first} to {last}"),
        Shape::Line { wall: true, extent: Extent::Segment, .. } => format!("wall from {first} to {last}"),
        Shape::Line { extent: Extent::Segment, .. } => format!("segment from {first} to {last}"),
        Shape::Line { extent: Extent::Ray, .. } => format!("ray from {first} through {last}"),
        Shape::Line { .. } => format!("line from {first} through {last}"),
        Shape::Brace { .. } => format!("brace from {first} to {last}"),
        Shape::Polygon(_) => format!("polygon [{}]", places.join(", ")),
        Shape::Point(_) => format!("point {first}"),
        Shape::Text(_) => return Some(format!("text {label} at {first} colour {}\n", mark.ink.hue)),
        Shape::Circle { radius, .. } | Shape::Ball { radius, .. } => format!("circle {first} radius {radius}"),
        Shape::Arc { radius, start, sweep, .. } => {
            format!("arc {first} radius {radius} from {} to {}", degrees(start), degrees(start + sweep))
        }
        Shape::Angle { start, sweep, .. } if mark.in_space.is_empty() => {
            format!("angle from polar(1, {}) by {} at {first}", degrees(start), degrees(sweep))
        }
        _ => return None,
    };
    let style = mark.style;
    let flags = [
        (style.dash == Dash::Dashed, " dashed"),
        (style.dash == Dash::Dotted, " dotted"),
        (style.faint, " faint"),
        (style.filled, " filled"),
    ];
    let flags: String = flags.into_iter().filter_map(|(is_on, flag)| is_on.then_some(flag)).collect();
    let pin = shown.pin_clause(mark.id.0).filter(|_| mark.id.1 == 0).unwrap_or_default();
    Some(format!("{shape} label {label} colour {}{flags} {pin}", mark.ink.hue).trim_end().to_owned() + "\n")
}
