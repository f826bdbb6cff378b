//! The statements that questions and predictions share.

use super::clauses::Line;
use crate::diagnostic::Diagnostic;
use crate::expr::Type;
use crate::lesson::AnswerMethod;
use crate::lesson::live_text::LiveText;
use crate::lesson::model::Scene;
use crate::lesson::prediction::{Answer, Mistake};

const MAX_CHOICES: usize = 8;

impl Line<'_> {
    /// `arrow v [from P] [step s]`, `point P [step s]`, `number x`, `vector v`, or `choice word from [a, b]`
    pub fn answer(&mut self, scene: &Scene) -> Result<Answer, Diagnostic> {
        let Some(kind) = ["arrow", "point", "number", "vector", "choice"].into_iter().find(|word| self.eat(word))
        else {
            return Err(self
                .expected("`arrow`, `point`, `number`, `vector` or `choice`")
                .hint("say how the learner answers, as in `answer arrow a + b`"));
        };
        let ty = match kind {
            "number" => Type::ANGLE,
            "choice" => Type::WORD,
            _ => Type::VECTOR,
        };
        let stops = &["from", "step"];
        let value = match kind {
            "number" => self.number_or_angle(stops)?,
            "vector" => self.any_vector(stops)?,
            _ => self.typed(ty, stops)?,
        };
        let tail = (kind == "arrow").then(|| self.after("from", Type::VECTOR, &["step"])).transpose()?;
        let scale = scene.scale_of(&value).unwrap_or(1.0);
        let method = match kind {
            "number" | "vector" => AnswerMethod::Typed(value.ty),
            "choice" => {
                self.expect("from")?;
                let start = self.position();
                let choices = self.fixed_as(Type::many(ty.item), &[], |list| Ok(list.items()?.to_vec()))?;
                if choices.len() > MAX_CHOICES {
                    let diagnostic =
                        Diagnostic::new(self.since(start), "only the first 8 choices are offered, which is the limit");
                    self.warnings.push(diagnostic.hint("remove the others").warning());
                }
                AnswerMethod::Choice(choices.into_iter().take(MAX_CHOICES).collect())
            }
            _ => AnswerMethod::Drawn(if self.eat("step") { self.step(Type::NUMBER)? } else { 0.5 * scale }),
        };
        Ok(Answer { unit: scene.unit_of(&value).map(String::from), scale, value, method, tail })
    }

    /// `value "what happened" [when condition]`
    pub fn mistake(&mut self, answer: Option<&Answer>) -> Result<(Mistake, LiveText), Diagnostic> {
        let start = self.position();
        let value = self.expression(&[])?;
        let span = self.since(start);
        if answer.is_some_and(|answer| answer.value.ty == Type::ANGLE) && value.ty == Type::NUMBER {
            let diagnostic =
                Diagnostic::new(span.clone(), "the answer is an angle, so no reply can be this plain number");
            self.warnings.push(diagnostic.hint("end it with °").warning());
        }
        let text = self.text()?;
        Ok((Mistake { span, value, when: self.after("when", Type::BOOLEAN, &[])? }, text))
    }
}
