//! The `answer` and `mistake` statements of a question that is answered with several arrows.

use std::sync::Arc;

use super::clauses::StatementChecker;
use crate::diagnostic::Diagnostic;
use crate::expr::{Expr, Type};
use crate::lesson::AnswerMethod;
use crate::lesson::answer::{Answer, AnswerKind, Mistake};
use crate::lesson::diagram::{Diagram, MAX_ANSWER_ARROWS};
use crate::lesson::live_text::LiveText;
use crate::lesson::mark_rule::{MarkRule, ShapeRule};
use crate::lesson::model::Scene;
use crate::locale::Wording;
use crate::units::Unit;

impl StatementChecker<'_> {
    /// `a, b, c [from P] [directions only]`
    pub(super) fn diagram_answer(&mut self, scene: &Scene) -> Result<Answer, Diagnostic> {
        let mut arrows: Vec<Expr> = Vec::new();
        while arrows.is_empty() || self.eat(",") {
            let start = self.position();
            let arrow = self.typed(Type::VECTOR)?;
            if arrows.len() == MAX_ANSWER_ARROWS {
                let message = format!("an answer has up to {MAX_ANSWER_ARROWS} arrows, which is the limit");
                return Err(Diagnostic::new(self.since(start), message).hint("ask about one body at a time"));
            } else if let Some(first) = arrows.first().filter(|first| arrow.converted_to(&first.unit).is_none()) {
                let (own, firsts) = (kind_of(&arrow), kind_of(first));
                let message = format!("this arrow is {own}, but the first is {firsts}");
                return Err(Diagnostic::new(self.since(start), message).hint("a diagram has one kind of quantity"));
            }
            arrows.push(arrow);
        }
        let value = list_of(&arrows[0].unit, &arrows);
        self.is_in_a_mark = true;
        let body = self.after("from", Type::VECTOR);
        self.is_in_a_mark = false;
        let body = body?.or_else(|| place_of_only_picture(scene));
        if self.sees("step") {
            let diagnostic = Diagnostic::new(self.next_span(), "the arrows of a diagram need not lie on any steps");
            return Err(diagnostic.hint("remove the `step`"));
        }
        let directions_only = self.eat("directions");
        if directions_only {
            self.expect("only")?;
        }
        let method = AnswerMethod::Diagram(Arc::new(Diagram { arrows, body, directions_only }));
        Ok(Answer { kind: AnswerKind::Arrows, value, method, scale: 1.0, has_usual_step: false, tail: None })
    }

    /// `name: vector "what happened" [when condition]` for one of the answer's arrows, or with no name, for an extra one.
    pub(super) fn diagram_mistake(&mut self, diagram: &Diagram) -> Result<(Mistake, LiveText), Diagnostic> {
        let start = self.position();
        let mut arrows = diagram.arrows.clone();
        let index = if self.next_formula().is_some() || self.at_end() {
            arrows.push(with_a_size_to_show(self.typed(Type::VECTOR)?, &diagram.arrows[0]));
            arrows.len() - 1
        } else {
            let names = diagram.arrows.iter().filter_map(|arrow| arrow.name().map(|name| &**name));
            let name = self.known_name(names, "name one of the arrows that `answer arrows` lists")?;
            self.expect(":")?;
            let index = arrows.iter().position(|arrow| arrow.name() == Some(&name)).unwrap_or_default();
            arrows[index] = self.typed(Type::VECTOR)?;
            index
        };
        let (span, value) = (self.since(start), list_of(&diagram.arrows[0].unit, &arrows));
        let text = self.text()?;
        Ok((Mistake { span, value, arrow: Some(index), when: self.after("when", Type::BOOLEAN)? }, text))
    }
}

/// The list of some arrows in one `unit`. A mistake's arrow may be of another kind, such as a mass, and keeps its numbers.
fn list_of(unit: &Unit, arrows: &[Expr]) -> Expr {
    let converted = arrows.iter().map(|arrow| arrow.converted_to(unit).unwrap_or_else(|| arrow.clone()));
    Expr::list_of_vectors(converted.collect()).having_unit(unit.clone())
}

/// An `extra` arrow that is only a direction, or is a velocity among forces, is shown half as long as the `first`.
fn with_a_size_to_show(extra: Expr, first: &Expr) -> Expr {
    if extra.converted_to(&first.unit).is_some() {
        return extra;
    }
    let sized = Expr::from_formula("unit(extra) * length(first) / 2", &[("extra", &extra), ("first", first)]);
    sized.map_or(extra, |sized| sized.having_unit(first.unit.clone()))
}

/// What an arrow is, as in "a force in N".
fn kind_of(arrow: &Expr) -> Wording {
    if arrow.unit.is_plain() { "a vector with no unit".to_owned().into() } else { Wording::from(&arrow.unit) }
}

/// A scene that has just one picture has shown the body that the arrows act on.
fn place_of_only_picture(scene: &Scene) -> Option<Expr> {
    let mut pictures = scene.marks.iter().filter(|mark| matches!(mark.shape_rule, ShapeRule::Picture { .. }));
    match (pictures.next()?, pictures.next()) {
        (MarkRule { shape_rule: ShapeRule::Picture { at, .. }, each: None, .. }, None) if at.ty == Type::VECTOR => {
            Some(at.clone())
        }
        _ => None,
    }
}
