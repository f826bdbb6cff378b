//! What is said of a reader's version of a rule, and the check of an author's rule.

use std::sync::Arc;

use super::live_text::StepWriter;
use crate::diagnostic::{Diagnostic, Span};
use crate::expr::{Notation, Value};
use crate::lesson::live_text::LiveText;
use crate::lesson::rule::{ReadersVersion, Version, YOURS};
use crate::lesson::{Inputs, Lesson, Rule};
use crate::locale::Message;
use crate::marking::{Credit, Failure, Judgement};
use crate::text::Text;

/// A rule must have this many cases, or a wrong version could pass by chance.
const FEWEST_CASES: usize = 20;

impl Lesson {
    /// The rules whose blocks are in this lesson.
    pub fn own_rules(&self) -> impl Iterator<Item = &Arc<Rule>> {
        self.rules.iter().take(self.own_rule_count)
    }
}

impl Rule {
    /// The inputs of the rule's own figure that show a `version` with these `arguments`.
    pub fn inputs_at(&self, arguments: &[Value], version: Option<&ReadersVersion>) -> Inputs {
        let values = self.givens.iter().map(|given| given.name.clone()).zip(arguments.iter().cloned()).collect();
        let rules = version.map(|version| (self.name().clone(), version.clone())).into_iter().collect();
        Inputs { values, rules, ..Inputs::default() }
    }

    fn writer(&self, notation: Notation) -> StepWriter<'_> {
        StepWriter::new(self.scene(), 0, notation)
    }

    /// One of the rule's own texts, such as a hint, with the live values that these `inputs` of its figure give.
    pub fn write(&self, text: &LiveText, inputs: &Inputs, notation: Notation) -> Text {
        notation.restyled(self.writer(notation).write(text, &mut self.scene().values(0, inputs)))
    }

    /// What a learner is told, a sentence or two at a time: what is right, then the mistake, then where it fails.
    pub fn feedback(&self, judgement: &Judgement, notation: Notation) -> Vec<Text> {
        let locale = notation.locale;
        let failure = match judgement {
            Judgement::Right => {
                let right = Text::words(locale.say_with(Message::RuleIsRight, [("count", self.cases().len().into())]));
                let inputs = self.cases().first().map(|case| self.inputs_at(&case.arguments, None)).unwrap_or_default();
                return [right]
                    .into_iter()
                    .chain(self.explanation.iter().map(|it| self.write(it, &inputs, notation)))
                    .collect();
            }
            Judgement::TooMuchWork => return vec![Text::words(locale.say(Message::RuleDoesTooMuchWork))],
            Judgement::Wrong(failure) => failure,
        };
        let inputs = self.inputs_at(&failure.counterexample.arguments, None);
        let mistake = failure.mistake.map(|index| self.write(&self.mistakes[index].1, &inputs, notation));
        let credit = match failure.credit {
            Some(credit) => Some(self.credit_text(credit, &inputs, notation)),
            None => mistake.is_none().then(|| Text::words(locale.say(Message::RuleIsWrong))),
        };
        credit.into_iter().chain(mistake).chain([self.counterexample_text(failure, notation)]).collect()
    }

    fn credit_text(&self, credit: Credit, inputs: &Inputs, notation: Notation) -> Text {
        let locale = notation.locale;
        let symbol = |index: usize| notation.restyled(self.writer(notation).symbol(&self.givens[index].name));
        let about = |message, index| locale.text_with(message, [("name", symbol(index))]);
        match credit {
            Credit::AllButZero(index) => about(Message::RightButForZero, index),
            Credit::AllButEqual(first, second) => {
                locale.text_with(Message::RightButForEqual, [("first", symbol(first)), ("second", symbol(second))])
            }
            Credit::NamedCase(index) => locale
                .text_with(Message::RightForCase, [("case", self.write(&self.named_cases[index].0, inputs, notation))]),
            Credit::WhenVertical(index) => about(Message::RightWhenVertical, index),
            Credit::WhenHorizontal(index) => about(Message::RightWhenHorizontal, index),
            Credit::WhenZero(index) => about(Message::RightWhenZero, index),
            Credit::WhenOne(index) => about(Message::RightWhenOne, index),
            Credit::WhenUnit(index) => about(Message::RightWhenUnit, index),
            Credit::WhenPositive(index) => about(Message::RightWhenPositive, index),
            Credit::Opposite => Text::words(locale.say(Message::RuleIsOpposite)),
            Credit::Direction => Text::words(locale.say(Message::RuleDirectionIsRight)),
            Credit::Length => Text::words(locale.say(Message::RuleLengthIsRight)),
            Credit::Sign => Text::words(locale.say(Message::RuleSignIsRight)),
            Credit::SomeCases(passed) => {
                let counts = [("passed", passed.into()), ("count", self.cases().len().into())];
                Text::words(locale.say_with(Message::RightInSomeCases, counts))
            }
        }
    }

    /// The sentence that gives a failure's arguments and both results.
    fn counterexample_text(&self, failure: &Failure, notation: Notation) -> Text {
        let (locale, writer) = (notation.locale, self.writer(notation));
        let value_text = |name: &str, value: &Value| {
            let variable = self.scene().variable(name);
            variable.map_or_else(Text::default, |it| writer.value_text(value, &it.named(), it.point))
        };
        let mut given = Text::default();
        for (index, (own, value)) in self.givens.iter().zip(&failure.counterexample.arguments).enumerate() {
            let before = match index {
                0 => String::new(),
                _ if index + 1 == self.givens.len() => format!(" {} ", locale.say(Message::And)),
                _ => ", ".into(),
            };
            given = given.then(Text::words(before)).then(writer.symbol(&own.name)).then(Text::words(" = "));
            given = given.then(value_text(&own.name, value));
        }
        let (given, expected) = (("given", given), ("expected", value_text(YOURS, &failure.counterexample.expected)));
        notation.restyled(match &failure.result {
            Ok(value) => {
                locale.text_with(Message::RuleGivesAnotherValue, [given, ("yours", value_text(YOURS, value)), expected])
            }
            Err(why) => locale.text_with(Message::RuleGivesNoValue, [given, ("why", writer.reason(why)), expected]),
        })
    }

    /// The sentence over the rule's own figure, which says whether the version is right for these `inputs`.
    pub fn verdict_at(&self, inputs: &Inputs) -> Message {
        let env = self.scene().values(0, inputs);
        let arguments = self.givens.iter().flat_map(|given| env.get(&given.name)).collect();
        match self.is_right_at(arguments, &env.get(YOURS)) {
            Some(true) => Message::RuleAgreesHere,
            Some(false) => Message::RuleDiffersHere,
            None => Message::RuleIsNotForThis,
        }
    }

    /// Finds the errors that show only when the author's versions are run.
    pub fn check(&self) -> Vec<Diagnostic> {
        let error = |span: &Span, message: &str, hint: &str| Diagnostic::new(span.clone(), message).hint(hint);
        let answer = &self.answer;
        if self.cases().len() < FEWEST_CASES {
            let hint = "widen the ranges of its `given` lines, or loosen its `require`";
            return vec![error(
                &self.span,
                "too few cases can be found for which this rule's answer has a value",
                hint,
            )];
        } else if !matches!(self.judge(&answer.function), Judgement::Right) {
            return vec![error(&answer.span, "this answer does too much work to be judged", "use shorter lists")];
        }
        let mut diagnostics = Vec::new();
        for version in self.start.iter().chain([answer]) {
            diagnostics.extend(self.signature.barred_call(&version.function).map(|function| {
                let message = format!("this uses `{}`, which the rule is to be written without", function.name);
                error(&version.span, &message, "write it as the reader must")
            }));
        }
        if let Some(start) = self.start.as_ref().filter(|start| self.behave_alike(&answer.function, &start.function)) {
            diagnostics.push(error(
                &start.span,
                "this start is right already",
                "start from a version that is visibly wrong",
            ));
        }
        for (index, (mistake, _)) in self.mistakes.iter().enumerate() {
            let is_like = |other: &Version| self.behave_alike(&other.function, &mistake.function);
            if is_like(answer) {
                diagnostics.push(error(
                    &mistake.span,
                    "this mistake cannot be told from the answer",
                    "change it, or remove it",
                ));
            } else if self.mistakes[..index].iter().any(|(earlier, _)| is_like(earlier)) {
                let diagnostic =
                    error(&mistake.span, "this mistake cannot be told from an earlier one", "remove one of them");
                diagnostics.push(diagnostic.warning());
            }
        }
        diagnostics
    }
}
