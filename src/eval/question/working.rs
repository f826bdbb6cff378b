//! A student's working for a question: checking it, typesetting it, and offering its next line.

use crate::expr::{Notation, Scope, Tex, parse, working};
use crate::lesson::Question;
use crate::marking::working::{
    CheckedLine, CheckedWorking, DrawnValue, LinePiece, LineVerdict, MAX_LINES, NextLine, TypesetLine, WorkingOutcome,
};
use crate::marking::{Grade, Problem};

impl Question {
    /// Whether the answer is typed, so that a student can show their working.
    pub fn takes_working(&self) -> bool {
        self.answer.method.typed().is_some()
    }

    /// Checks each line of a working, and the whole.
    pub fn check_working(&self, problem: &Problem, text: &str, notation: Notation) -> CheckedWorking {
        let (mut env, mut scope) = (self.values(&problem.given), Scope::default());
        self.scene().variables.iter().for_each(|variable| scope.define(variable.name.clone(), Some(variable.ty)));
        let tex = Tex { symbols: self.scene(), notation, is_working: false, placeholder: None };
        let (mut lines, mut answer) = (Vec::new(), String::new());
        for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()).take(MAX_LINES) {
            let (mut typeset, mut last, mut failing_sign) = (TypesetLine::default(), None, None);
            for (position, form) in line.split('=').enumerate() {
                typeset.pieces.extend((position > 0).then_some(LinePiece::Sign { is_approximate: false }));
                let Ok(expr) = parse(form, 0..form.len(), &scope) else {
                    typeset.pieces.push(LinePiece::Words(form.into()));
                    continue;
                };
                let value = env.eval(&expr).ok();
                if value.as_ref().zip(last.as_ref()).is_some_and(|(value, last)| !value.matches(last, 0.005)) {
                    failing_sign.get_or_insert(typeset.pieces.len() - 1);
                }
                typeset.pieces.push(LinePiece::Form(tex.of(&expr)));
                (last, answer) = (value, form.trim().into());
            }
            let verdict = match (&last, failing_sign) {
                (None, _) => LineVerdict::Unread,
                (_, Some(_)) => LineVerdict::Wrong,
                _ => LineVerdict::Right,
            };
            let drawn = last.and_then(|value| value.any_vector().ok());
            let drawn = drawn.map(|value| DrawnValue { value, is_point: false, label: String::new() });
            let message = String::new();
            lines.push(CheckedLine {
                index,
                typeset,
                verdict,
                message,
                failing_sign,
                slip: None,
                subject: None,
                drawn,
            });
        }
        let is_true = lines.iter().all(|line| line.verdict != LineVerdict::Wrong);
        let outcome = match (self.mark(problem, &answer, notation).map(|marked| marked.grade), is_true) {
            (Ok(Grade::Right), true) => WorkingOutcome::Right,
            (Ok(Grade::Right), false) => WorkingOutcome::RightDespiteALine,
            (Ok(_), true) => WorkingOutcome::WrongMethod,
            (Ok(_), false) => WorkingOutcome::Wrong,
            (Err(_), _) => WorkingOutcome::Unfinished,
        };
        CheckedWorking { lines, outcome, answer }
    }

    /// Typesets each line that is not blank, with its index among the text's lines. Nothing is judged.
    pub fn typeset_working(&self, problem: &Problem, text: &str, notation: Notation) -> Vec<(usize, TypesetLine)> {
        self.check_working(problem, text, notation).lines.into_iter().map(|line| (line.index, line.typeset)).collect()
    }

    /// The next line of the question's own method, after the working so far. There is none once that is right.
    pub fn next_line(&self, problem: &Problem, text: &str, notation: Notation) -> Option<NextLine> {
        let lines = working(None, &self.answer.value, &mut self.values(&problem.given), notation);
        let index = text.lines().count();
        let text = lines.get(index)?.to_string();
        let (_, typeset) = self.typeset_working(problem, &text, notation).pop()?;
        Some(NextLine { text, typeset, gives_the_answer: index + 1 == lines.len() })
    }
}
