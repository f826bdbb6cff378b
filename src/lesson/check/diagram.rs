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

impl StatementChecker<'_> {
    /// `a, b, c [from P] [directions only]`
    pub(super) fn diagram_answer(&mut self, scene: &Scene) -> Result<Answer, Diagnostic> {
        let start = self.position();
        let mut arrows = vec![self.typed(Type::VECTOR)?];
        while self.eat(",") {
            let own_start = self.position();
            let arrow = self.typed(Type::VECTOR)?;
            if arrows.len() == MAX_ANSWER_ARROWS {
                let message = format!("an answer has up to {MAX_ANSWER_ARROWS} arrows, which is the limit");
                return Err(Diagnostic::new(self.since(own_start), message).hint("ask about one body at a time"));
            }
            arrows.push(arrow);
        }
        let value = self.list_of(&arrows, start)?;
        let body = self.after("from", Type::VECTOR)?.or_else(|| place_of_only_picture(scene));
        if self.sees("step") {
            let diagnostic = Diagnostic::new(self.next_span(), "the arrows of a diagram need not lie on any steps");
            return Err(diagnostic.hint("remove the `step`"));
        }
        let directions_only = self.eat("directions");
        if directions_only {
            self.expect("only")?;
        }
        let unit = arrows.iter().find_map(|arrow| arrow.unit.shown());
        let method = AnswerMethod::Diagram(Arc::new(Diagram { arrows, body, directions_only }));
        Ok(Answer { kind: AnswerKind::Arrows, value, method, unit, scale: 1.0, tail: None })
    }

    /// `name: vector "what happened" [when condition]` for one of the answer's arrows, or with no name, for an extra one.
    pub(super) fn diagram_mistake(&mut self, diagram: &Diagram) -> Result<(Mistake, LiveText), Diagnostic> {
        let start = self.position();
        let mut arrows = diagram.arrows.clone();
        let index = if self.next_formula().is_some() || self.at_end() {
            arrows.push(self.typed(Type::VECTOR)?);
            arrows.len() - 1
        } else {
            let names = diagram.arrows.iter().filter_map(|arrow| arrow.name().map(|name| &**name));
            let name = self.known_name(names, "name one of the arrows that `answer arrows` lists")?;
            self.expect(":")?;
            let index = arrows.iter().position(|arrow| arrow.name() == Some(&name)).unwrap_or_default();
            arrows[index] = self.typed(Type::VECTOR)?;
            index
        };
        let (span, value) = (self.since(start), self.list_of(&arrows, start)?);
        let text = self.text()?;
        Ok((Mistake { span, value, arrow: Some(index), when: self.after("when", Type::BOOLEAN)? }, text))
    }

    /// The list of some `arrows` that have been read since `start`.
    fn list_of(&self, arrows: &[Expr], start: usize) -> Result<Expr, Diagnostic> {
        let names: Vec<String> = (0..arrows.len()).map(|index| format!("arrow_{index}")).collect();
        let parts: Vec<(&str, &Expr)> = names.iter().map(String::as_str).zip(arrows).collect();
        Expr::from_formula(&format!("[{}]", names.join(", ")), &parts).ok_or_else(|| {
            Diagnostic::new(self.since(start), "these arrows cannot be in one diagram")
                .hint("give them all the same kind of unit")
        })
    }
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
