//! Which marks must wait while a question is asked.

use super::Ask;
use crate::edit::EditableFigure;
use crate::eval::GiveAway;
use crate::expr::Notation;
use crate::figure::{Dash, Mark, Shape};
use crate::lesson::Inputs;
use crate::lesson::mark_rule::MarkRule;
use crate::lesson::model::Visibility;

impl<'a> Ask<'a> {
    /// Each statement that the figure draws, and how it would give the answer away. The answer's own are among them.
    pub(super) fn give_aways(self) -> Vec<(usize, &'a MarkRule, GiveAway)> {
        let EditableFigure { lesson, step, stage } = self.figure;
        let each: Vec<Vec<GiveAway>> =
            self.answers().iter().map(|answer| lesson.give_aways(step, stage, answer)).collect();
        let marks = lesson.evaluate(step, &Inputs::at_stage(stage), Notation::DEFAULT).figure.marks;
        let is_answer = |statement: usize| !self.asked.is_a_size() && self.statements.contains(&statement);
        let answers: Vec<&Mark> = marks.iter().filter(|mark| is_answer(mark.id.0) && mark.id.1 == 0).collect();
        // A construction line that leads to the answer's tip, as the copy of `b` does in `a + b`, shows where that is.
        let leads_to_it = |mark: &Mark| {
            let is_construction = mark.style.dash != Dash::Solid || mark.style.faint;
            let is_straight = matches!(mark.shape, Shape::Arrow { .. } | Shape::Line { .. } | Shape::Polygon(_));
            answers.iter().any(|answer| {
                let (own, tip) = (mark.shape.points(), answer.shape.points().pop().unwrap_or_default());
                let touches = own.iter().any(|&point| (point - tip).largest() < 1e-6);
                mark.shape == answer.shape || (is_construction && is_straight && touches)
            })
        };
        let how = |statement: usize| {
            let is = |how| each.iter().any(|found| found[statement] == how);
            let leads = marks.iter().any(|mark| mark.id == (statement, 0) && leads_to_it(mark));
            let is_measured = self.statements.contains(&statement) && self.name_for_a_class().is_none();
            if is_answer(statement) || leads || (is(GiveAway::InShape) && !is_measured) {
                GiveAway::InShape
            } else if is_measured || is(GiveAway::InWords) {
                GiveAway::InWords
            } else {
                GiveAway::None
            }
        };
        let index = self.figure.own_stage().index;
        let rules = self.figure.scene().marks.iter().enumerate();
        let drawn =
            rules.filter(|(_, rule)| rule.visibility_at(index) != Visibility::Hidden && !rule.clauses.is_hidden);
        drawn.map(|(statement, rule)| (statement, rule, how(statement))).collect()
    }
}
