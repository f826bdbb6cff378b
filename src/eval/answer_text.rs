//! The answer to a question or a prediction, and a reader's reply to it, as text.

use super::live_text::StepWriter;
use crate::expr::{Env, Expr, Tex, Value};
use crate::locale::Message;
use crate::text::{Maths, Text};

impl<'a> StepWriter<'a> {
    /// The answer to a question or a prediction: its exact form if it has one, its decimal, and its unit.
    pub fn answer_text(self, answer: &Expr, is_point: bool, env: &mut Env) -> Text {
        let Ok(value) = env.eval(answer) else { return Text::default() };
        let is_rounded = self.notation.literal(&value, false).is_some_and(|decimal| decimal.is_rounded());
        let exact = if is_rounded && !self.is_bearing(answer) { env.exact(answer) } else { None };
        match exact.and_then(|exact| exact.short_literal(self.notation)) {
            Some(exact) => {
                let decimal = self.value_formula(&value, answer, is_point).unwrap_or_default();
                let exact = self.tex_for(is_point).of(&exact);
                Text::maths(format!(r"{exact}\approx {}", decimal.0))
            }
            None => self.value_text(&value, answer, is_point),
        }
    }

    /// A value that has been given in reply to a question whose right `answer` is this.
    pub fn value_text(self, value: &Value, answer: &Expr, is_point: bool) -> Text {
        let locale = self.notation.locale;
        match (value, self.value_formula(value, answer, is_point)) {
            (Value::Word(word), _) => Text::words(format!("“{}”", locale.word(word))),
            (_, Some((tex, true))) => locale.text_with(Message::About, [("value", Text::maths(tex))]),
            (_, Some((tex, false))) => Text::maths(tex),
            (_, None) => Text::default(),
        }
    }

    /// Such a value as TeX, and whether it was rounded.
    fn value_formula(self, value: &Value, answer: &Expr, is_point: bool) -> Option<(String, bool)> {
        let bearing = self
            .notation
            .bearing_literal(value)
            .filter(|_| self.is_bearing(answer) && value.amount().is_ok_and(|size| size >= 0.0));
        let literal = bearing.or_else(|| self.notation.literal(value, false))?;
        let formula = Maths { tex: self.tex_for(is_point).of(&literal), room: None };
        Some((self.with_unit(formula, answer).tex, literal.is_rounded()))
    }

    fn tex_for(self, is_point: bool) -> Tex<'a> {
        if is_point { self.tex(false).of_points() } else { self.tex(false) }
    }
}
