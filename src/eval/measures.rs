//! What a mark is `showing`: its length, its angle, its bearing or its components.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::live_text::StepWriter;
use crate::expr::{Env, Expr};
use crate::figure::{Dash, Extent, FLAT_AXES, Mark, Shape, Style, Weight};
use crate::geometry::Vec2;
use crate::lesson::live_text::{LiveText, Part};
use crate::lesson::mark_rule::{MarkRule, Measure, ShapeRule};
use crate::text::{Face, Hue, Text};

/// The line that an angle is measured from takes this share of the view.
const REFERENCE_LINE: f64 = 0.15;

impl StepWriter<'_> {
    /// Adds to the mark's label, and gives the marks that go with it. Only a flat figure has those, and a `view_size`.
    pub fn show_measures(self, rule: &MarkRule, mark: &mut Mark, view_size: Option<f64>, env: &mut Env) -> Vec<Mark> {
        let Some(vector) = rule.shape_rule.vector() else { return Vec::new() };
        let mut value = |formula: &str| {
            let expr = Expr::from_formula(formula, &[("v", &vector)])?;
            self.write_whole(&LiveText(vec![Part::Live(expr, Face::default())]), env).ok()
        };
        let shows = |measure| rule.clauses.measures.contains(&measure);
        let is_own_symbol = rule.label.is_none() && matches!(rule.shape_rule, ShapeRule::Arrow { .. });
        let has_unit = vector.unit.is_shown();
        // The usual label of an arrow that has a unit tells its length already.
        if shows(Measure::Length)
            && !(is_own_symbol && has_unit)
            && let Some(length) = value("length(v)")
        {
            mark.label = Some(match mark.label.take() {
                Some(_) if is_own_symbol && let Some(size) = Expr::from_formula("length(v)", &[("v", &vector)]) => {
                    let relation = if length.to_string().starts_with('≈') { " " } else { " = " };
                    Text::maths(self.tex(false).of(&size)).then(Text::words(relation)).then(length)
                }
                Some(label) => label.then(Text::words(" (")).then(length).then(Text::words(")")),
                None => length,
            });
        }
        let (Some(view_size), &[from, to]) = (view_size, mark.shape.points().as_slice()) else {
            if shows(Measure::Components)
                && let Some(components) = value("v")
            {
                mark.label = Some(mark.label.take().unwrap_or_default().then(Text::words(" ")).then(components));
            }
            return Vec::new();
        };

        let thin = Style { weight: Weight::Thin, ..Style::default() };
        let beside = |shape, style, label| Mark { shape, style, label, name: None, ..mark.clone() };
        let mut marks = Vec::new();
        if shows(Measure::Components) && from.x != to.x && from.y != to.y {
            let (corner, dashed) = (Vec2::new(to.x, from.y), Style { dash: Dash::Dashed, ..thin });
            marks.push(beside(Shape::Arrow { from, to: corner }, dashed, value("v.x")));
            marks.push(beside(Shape::Arrow { from: corner, to }, dashed, value("v.y")));
        }
        let Some(heading) = (to - from).heading() else { return marks };
        let reach = view_size * REFERENCE_LINE;
        if shows(Measure::Angle) {
            let level = Shape::Line { from, to: from + Vec2::new(reach, 0.0), extent: Extent::Segment, wall: false };
            marks.push(Mark { ink: Hue::Grey.into(), ..beside(level, Style { dash: Dash::Dashed, ..thin }, None) });
            let angle = Shape::Angle { at: from, start: 0.0, sweep: heading, axes: FLAT_AXES };
            marks.push(beside(angle, Style::default(), value("angle(v, (1, 0))")));
        }
        if shows(Measure::Bearing) {
            let north = from + Vec2::new(0.0, reach);
            let grey = |mark| Mark { ink: Hue::Grey.into(), ..mark };
            marks.push(grey(beside(Shape::Arrow { from, to: north }, thin, None)));
            let above = Shape::Corner { at: north, outward: Vec2::new(0.0, 1.0) };
            marks.push(grey(beside(above, thin, Some(Text::words("N")))));
            let sweep = -(FRAC_PI_2 - heading).rem_euclid(TAU);
            let angle = Shape::Angle { at: from, start: FRAC_PI_2, sweep, axes: FLAT_AXES };
            marks.push(beside(angle, Style { arrowed: true, ..Style::default() }, value("bearing(v)")));
        }
        marks
    }
}
