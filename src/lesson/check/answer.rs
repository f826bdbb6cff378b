//! The statements that questions and predictions share.

use strum::IntoEnumIterator;

use super::clauses::StatementChecker;
use crate::diagnostic::Diagnostic;
use crate::expr::Type;
use crate::lesson::AnswerMethod;
use crate::lesson::answer::{Answer, Mistake};
use crate::lesson::answer::{AnswerKind, AnswerSyntax};
use crate::lesson::live_text::LiveText;
use crate::lesson::model::Scene;

const MAX_CHOICES: usize = 8;

impl StatementChecker<'_> {
    /// Reads what follows `answer`.
    pub fn answer(&mut self, scene: &Scene) -> Result<Answer, Diagnostic> {
        let Some(kind) = AnswerKind::iter().find(|kind| self.eat(kind.into())) else {
            return Err(self.expected(answer_words()).hint("say how the learner answers, as in `answer arrow a + b`"));
        };
        let syntax = kind.syntax();
        let value = match syntax {
            AnswerSyntax::Diagram => return self.diagram_answer(scene),
            AnswerSyntax::DrawnArrow | AnswerSyntax::DrawnPoint => self.typed(Type::VECTOR)?,
            AnswerSyntax::TypedNumber => self.number_or_angle()?,
            AnswerSyntax::TypedVector => self.any_vector()?,
            AnswerSyntax::Choice => self.typed(Type::WORD)?,
        };
        if syntax == AnswerSyntax::DrawnArrow && self.sees(",") {
            let diagnostic = Diagnostic::new(self.next_span(), "`answer arrow` asks for one arrow");
            return Err(diagnostic.hint("to ask for several, write `answer arrows`"));
        }
        self.is_in_a_mark = true;
        let tail = if syntax == AnswerSyntax::DrawnArrow { self.after("from", Type::VECTOR)? } else { None };
        self.is_in_a_mark = false;
        let scale = value.scale(&scene.scales);
        let has_usual_step =
            matches!(syntax, AnswerSyntax::DrawnArrow | AnswerSyntax::DrawnPoint) && !self.sees("step");
        let method = match syntax {
            AnswerSyntax::TypedNumber | AnswerSyntax::TypedVector => AnswerMethod::Typed(value.ty),
            AnswerSyntax::Choice => {
                self.expect("from")?;
                let start = self.position();
                let choices = self.fixed_as(Type::many(Type::WORD.item), |list| Ok(list.items()?.to_vec()))?;
                if choices.len() > MAX_CHOICES {
                    let diagnostic =
                        Diagnostic::new(self.since(start), "only the first 8 choices are offered, which is the limit");
                    self.warnings.push(diagnostic.hint("remove the others").warning());
                }
                AnswerMethod::Choice(choices.into_iter().take(MAX_CHOICES).collect())
            }
            AnswerSyntax::DrawnArrow | AnswerSyntax::DrawnPoint | AnswerSyntax::Diagram => {
                AnswerMethod::Drawn(if self.eat("step") { self.step(Type::NUMBER, &value.unit)? } else { 0.5 * scale })
            }
        };
        Ok(Answer { kind, scale, has_usual_step, value, method, tail })
    }

    /// `value "what happened" [when condition]`
    pub fn mistake(&mut self, answer: Option<&Answer>) -> Result<(Mistake, LiveText), Diagnostic> {
        if let Some(diagram) = answer.and_then(|answer| answer.method.diagram()) {
            return self.diagram_mistake(diagram);
        } else if self.next_formula().is_none() && !self.at_end() {
            let span = self.next_span();
            return Err(match answer {
                Some(_) => Diagnostic::new(span, "only a mistake of `answer arrows` names an arrow")
                    .hint("remove the name and its colon"),
                None => Diagnostic::new(span, "this mistake names an arrow, but there is no `answer arrows` above it")
                    .hint("add one, or fix the error in it"),
            });
        }
        let start = self.position();
        let value = self.expression()?;
        let span = self.since(start);
        // A mistake may be of another kind than the answer, as a mass in place of a weight is.
        let value = answer.and_then(|answer| value.converted_to(&answer.value.unit)).unwrap_or(value);
        if answer.is_some_and(|answer| answer.value.ty == Type::ANGLE) && value.ty == Type::NUMBER {
            let diagnostic =
                Diagnostic::new(span.clone(), "the answer is an angle, so no reply can be this plain number");
            self.warnings.push(diagnostic.hint("end it with °").warning());
        }
        let text = self.text()?;
        Ok((Mistake { span, value, arrow: None, when: self.after("when", Type::BOOLEAN)? }, text))
    }
}

/// The words that may follow `answer`, as a list for a message.
fn answer_words() -> String {
    let mut words: Vec<String> = AnswerKind::iter().map(|kind| format!("`{}`", <&str>::from(kind))).collect();
    let last = words.pop().unwrap_or_default();
    format!("{} or {last}", words.join(", "))
}
