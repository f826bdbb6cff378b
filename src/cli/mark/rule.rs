//! What `vecbook mark` prints for a rule.

use serde_json::{Value as Json, json};

use super::Output;
use crate::cli::json;
use crate::expr::Notation;
use crate::lesson::{Inputs, Rule};
use crate::marking::Judgement;

/// The rule's task, with the names that a version may use and the version that the editor opens with.
pub fn describe(rule: &Rule, notation: Notation) -> Output {
    let task = rule.write(&rule.ask, &Inputs::default(), notation).to_string();
    let start = rule.start.as_ref().map(|start| start.text.as_str());
    let mut lines = vec![task.clone(), format!("Write the result of {}.", rule.key())];
    lines.extend(rule.signature.params.iter().map(|(name, ty)| format!("  {name} is {ty}.")));
    lines.extend(start.map(|start| format!("A student starts from:\n{start}")));
    let given = rule.signature.params.iter().map(|(name, ty)| json!({"name": **name, "type": ty.name()}));
    let json = json!({"question": task, "given": given.collect::<Json>(), "start": start});
    Output { text: lines.join("\n").trim_start().into(), json }
}

/// Judges a student's version of the rule.
pub fn judge(rule: &Rule, text: &str, notation: Notation) -> Output {
    let judgement = match rule.attempt(text) {
        Ok(attempt) => attempt.judgement,
        Err(error) => return Output::request(error.in_language(notation.locale), &error.corrections, text, notation),
    };
    let sentences: Vec<String> = rule.feedback(&judgement, notation).iter().map(ToString::to_string).collect();
    let (is_right, was_stopped) = (matches!(judgement, Judgement::Right), matches!(judgement, Judgement::TooMuchWork));
    let mut output = Output::verdict(is_right, !was_stopped, sentences.join(" "));
    if let Judgement::Wrong(failure) = judgement {
        let arguments = rule.givens.iter().zip(&failure.counterexample.arguments);
        output.json["counterexample"] =
            arguments.map(|(given, value)| (given.name.to_string(), json::value(value))).collect();
    }
    output
}
