//! What a mark is `showing`: its length, its angle, its bearing or its components.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::live_text::StepWriter;
use crate::expr::{Env, Expr, Symbols};
use crate::figure::{Dash, Extent, FLAT_AXES, Mark, Shape, Style, Weight};
use crate::geometry::Vec2;
use crate::lesson::live_text::{LiveText, Part};
use crate::lesson::mark_rule::{MarkRule, Measure, ShapeRule};
use crate::text::{Face, Hue, Run, Text};

/// The line that an angle is measured from takes this share of the view.
const REFERENCE_LINE: f64 = 0.15;

impl StepWriter<'_> {
    /// Adds to the mark's label, and gives the marks that go with it. Only a flat figure has those, and a `view_size`.
    ///
    /// `north_lines` has the foot of each north line so far, as bearings from one place share one.
    pub fn show_measures(
        self,
        rule: &MarkRule,
        mark: &mut Mark,
        view_size: Option<f64>,
        north_lines: &mut Vec<Vec2>,
        env: &mut Env,
    ) -> Vec<Mark> {
        let Some(vector) = rule.shape_rule.vector() else { return Vec::new() };
        let shows = |measure| rule.clauses.measures.contains(&measure);
        if shows(Measure::Length)
            && let Some(label) = self.label_with_length(rule, &vector, mark.label.as_ref(), env)
        {
            mark.label = Some(label);
        }
        let mut value = |formula: &str| self.live_value(&Expr::from_formula(formula, &[("v", &vector)])?, env);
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
            if north_lines.iter().all(|&foot| (foot - from).largest() > reach * 1e-9) {
                north_lines.push(from);
                // An arrow with a unit fills the view, and the arcs of its bearings are then wide.
                let height =
                    if vector.unit.is_typed() { (to - from).length().clamp(reach, 2.0 * reach) } else { reach };
                let north = from + Vec2::new(0.0, height);
                let grey = |mark| Mark { ink: Hue::Grey.into(), ..mark };
                marks.push(grey(beside(Shape::Arrow { from, to: north }, thin, None)));
                let above = Shape::Corner { at: north, outward: Vec2::new(0.0, 1.0) };
                marks.push(grey(beside(above, thin, Some(Text::words("N")))));
            }
            let sweep = -(FRAC_PI_2 - heading).rem_euclid(TAU);
            let angle = Shape::Angle { at: from, start: FRAC_PI_2, sweep, axes: FLAT_AXES };
            marks.push(beside(angle, Style { arrowed: true, ..Style::default() }, value("bearing(v)")));
        }
        marks
    }

    fn live_value(self, expr: &Expr, env: &mut Env) -> Option<Text> {
        self.write_whole(&LiveText(vec![Part::Live(expr.clone(), Face::default())]), env).ok()
    }

    /// The label of a mark that shows its length, as in `W = 49 N`, `|v| = 5` or `weight (49 N)`.
    fn label_with_length(self, rule: &MarkRule, vector: &Expr, label: Option<&Text>, env: &mut Env) -> Option<Text> {
        let is_own_symbol = rule.label.is_none() && matches!(rule.shape_rule, ShapeRule::Arrow { .. });
        let has_a_unit = vector.unit.is_shown();
        // With only a `unit` clause, an arrow's usual label tells its length wherever that may be told.
        if is_own_symbol && has_a_unit && !vector.unit.is_typed() {
            return None;
        }
        let size = Expr::from_formula("length(v)", &[("v", vector)])?;
        let length = self.live_value(&size, env)?;
        let symbol = match label {
            None => return Some(length),
            Some(_) if is_own_symbol && has_a_unit && vector.names().is_empty() => return Some(length),
            Some(_) if is_own_symbol => {
                let letter = vector.name().filter(|_| has_a_unit).and_then(|name| self.symbol_of_size(name));
                Text::maths(letter.unwrap_or_else(|| self.tex(false).of(&size)))
            }
            Some(label)
                if has_a_unit && matches!(label.0.as_slice(), [Run::Maths(it)] if can_equal_a_size(&it.tex)) =>
            {
                label.clone()
            }
            Some(label) => return Some(label.clone().then(Text::words(" (")).then(length).then(Text::words(")"))),
        };
        let mut label = symbol.then(Text::words(" "));
        if !length.to_string().starts_with('≈') {
            label = label.then(Text::maths("=")).then(Text::words(" "));
        }
        Some(label.then(length))
    }

    /// A vector's symbol without its arrow, which is how a physicist writes its size.
    fn symbol_of_size(self, name: &str) -> Option<String> {
        let symbol = self.scene.symbol(name);
        let bare = symbol.strip_prefix(r"\vec").unwrap_or(&symbol).trim_start();
        can_equal_a_size(bare).then(|| self.scene.in_ink(name, bare.into()))
    }
}

/// Whether some TeX is neither a vector nor an equation already.
fn can_equal_a_size(tex: &str) -> bool {
    const SIGNS: [&str; 8] =
        [r"\vec", r"\hat", r"\overrightarrow", r"\mathbf", r"\boldsymbol", r"\underline", r"\approx", "="];
    !SIGNS.iter().any(|sign| tex.contains(sign))
}
