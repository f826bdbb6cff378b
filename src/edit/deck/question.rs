//! A page of a question as a slide, with the numbers that were chosen for it.

use super::{ShownFigure, Slide, SlideError, fixed_marks, words};
use crate::edit::Quantity;
use crate::expr::{Expr, Notation};
use crate::figure::Mark;
use crate::lesson::mark_rule::ColourRule;
use crate::lesson::model::Variable;
use crate::lesson::{ANSWER, Inputs, Lesson, Question};
use crate::syntax::{Statement, StatementKind, statement_words};
use crate::units::{Scale, ScaleSource};

impl Lesson {
    /// A slide of the page that is `shown`, with its words. The page that asks keeps no answer and no other page's marks.
    pub fn slide_of_question(&self, question: &Question, shown: &ShownFigure) -> Result<Slide, SlideError> {
        let (pages, scene) = (&question.pages, question.scene());
        let notation = pages.question_notation(Notation::DEFAULT);
        let page = pages.evaluate_hiding(shown.step, &shown.inputs, notation, shown.revealed);
        let stage = &pages.steps[shown.step].stages[0];

        let mut statements = fixed_marks::settings(&page.figure);
        let scales = scene.scales.kinds.iter().filter(|it| it.unit.is_typed() && it.source != ScaleSource::Usual);
        statements.extend(Scale::statement(scales).map(|statement| statement + "\n"));
        let (mut number, mut has_working) = (0, false);
        for statement in question.parts.iter().flat_map(|part| &part.statements) {
            number += usize::from(statement.is(&["mistake", "explain"]));
            if number <= shown.step {
                has_working |= number == shown.step && statement.is(&["work"]);
                statements.extend(self.on_slide(question, statement, number, shown).map(|text| text + "\n"));
            }
        }
        // A page with no working of its own works out its answer.
        statements.extend(stage.works.iter().filter(|_| !has_working).map(|work| format!("work {}\n", work.formula)));
        let is_added = |mark: &&Mark| match scene.marks.get(mark.id.0) {
            Some(rule) if rule.shape_rule.subject().and_then(Expr::name).is_some_and(|name| **name == *ANSWER) => {
                rule.span.is_empty() && shown.inputs.values.contains_key(ANSWER)
            }
            Some(rule) => rule.span.is_empty(),
            None => true,
        };
        let added = page.figure.marks.iter().filter(is_added);
        statements.extend(added.filter_map(|mark| fixed_marks::statement(mark, shown)));
        statements.extend(stage.hides_sizes.then_some("withhold sizes\n"));

        let revealed = shown.revealed.filter(|_| !stage.gives_an_answer);
        let slide = self
            .slide_of_statements(&statements, &ShownFigure { revealed, zoom: shown.zoom, ..ShownFigure::default() })?;
        let prose: Vec<String> = page.prose.iter().flat_map(|it| it.texts()).map(words::from_text).collect();
        Ok(Slide { title: format!("{}: {}", self.title, page.title), paragraphs: vec![prose.join(" ")], ..slide })
    }

    /// What a statement of the page with this `number` becomes on the slide, if the slide has any use for it.
    fn on_slide(
        &self,
        question: &Question,
        statement: &Statement,
        number: usize,
        shown: &ShownFigure,
    ) -> Option<String> {
        let (scene, text) = (question.scene(), self.text(&statement.span));
        let declared = if statement.is(&["answer"]) { Some(ANSWER) } else { statement.declared_name(&self.source) };
        if let Some(variable) = declared.and_then(|name| scene.variable(name)) {
            return self.definition(question, statement, variable, &shown.inputs);
        } else if statement.declares_a_function() || statement.is(&["record"]) {
            return Some(text.into());
        } else if statement.is(&["work", "say", "chart", "plot"]) {
            return (number == shown.step).then(|| text.into());
        } else if number != 0 && number != shown.step {
            return None;
        } else if !statement.is(&Vec::from_iter(statement_words(&[StatementKind::Mark]))) {
            return statement.is(&["hide", "dim", "show", "clear", "y"]).then(|| text.into());
        }
        let (index, rule) = scene.marks.iter().enumerate().find(|(_, rule)| rule.span == statement.span)?;
        let mut text = text.to_owned();
        if let (ColourRule::Hue(hue), None) = (&rule.colour_rule, statement.clause("colour")) {
            text += &format!(" colour {hue}");
        }
        text.extend(shown.pin_clause(index).map(|pin| format!(" {pin}")));
        rule.ends.is_none_or(|end| end > shown.step).then_some(text)
    }

    /// The statement that gives a variable the value, the colour and the scale that it has in the question.
    fn definition(
        &self,
        question: &Question,
        statement: &Statement,
        variable: &Variable,
        inputs: &Inputs,
    ) -> Option<String> {
        let scene = question.scene();
        let mut text = if statement.is(&["pick", "answer"]) {
            let value = question.pages.values(0, inputs).get(&variable.name).ok().filter(|_| !variable.only_steers)?;
            let clauses = ["label", "unit", "scale", "colour"].into_iter().filter_map(|word| statement.clause(word));
            let value = format!("{} = {}", variable.name, Quantity::new(value, &variable.unit));
            clauses.fold(value, |text, clause| format!("{text} {}", self.text(&clause.span)))
        } else {
            self.text(&statement.span).into()
        };
        text.extend(variable.hue.filter(|_| statement.clause("colour").is_none()).map(|hue| format!(" colour {hue}")));
        let scale = scene.scale_of(variable);
        let has_own_scale = !variable.unit.is_typed() && scale != 1.0 && (1e-3..=1e6).contains(&scale);
        let is_drawn_to_scale = variable.ty == crate::expr::Type::NUMBER || variable.ty.is_vector();
        if has_own_scale && is_drawn_to_scale && statement.clause("scale").is_none() {
            text += &format!(" scale {scale}");
        }
        Some(text)
    }
}
