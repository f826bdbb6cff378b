//! What `vecbook mark` prints for a practice question.

use serde_json::json;

use super::Output;
use crate::eval::Budget;
use crate::export::ExportError;
use crate::expr::Notation;
use crate::lesson::{Question, QuestionPage};
use crate::locale::Message;
use crate::marking::working::CheckedWorking;
use crate::marking::{Grade, Problem};
use crate::random::Random;

/// Marks an `answer` to the question that this `seed` sets. With no answer, the output is the question.
pub fn run(question: &Question, seed: u64, answer: Option<&str>, notation: Notation) -> Result<Output, ExportError> {
    let problem = question
        .problem_to_set(Random::new(seed).seed(), &mut { Budget::WHOLE })
        .map_err(|why| ExportError::Question { question: question.id.clone(), why })?;
    Ok(match answer {
        Some(answer) if let Some(output) = super::diagram::mark(question, &problem, answer, notation) => output,
        Some(answer) if let Some(output) = super::working::mark(question, &problem, answer, notation) => output,
        Some(answer) => mark(question, &problem, answer.trim(), None, notation),
        None => describe(question, &problem, notation),
    })
}

fn describe(question: &Question, problem: &Problem, notation: Notation) -> Output {
    let words = question.words_of_page(QuestionPage::Asking, &problem.given, notation);
    let choices: Vec<String> = question.choices();
    let mut lines = vec![words.clone()];
    if question.answer.method.diagram().is_some() {
        lines.push("A student draws these arrows. Type them here as one vector a line, such as (3, 4).".into());
    } else if question.answer.method.is_drawn() {
        lines.push("A student draws this answer. Type it here as a vector, such as (3, 4).".into());
    }
    lines.extend(choices.iter().map(|choice| format!("  {choice}")));
    Output { text: lines.join("\n"), json: json!({"question": words, "choices": choices}) }
}

/// Marks an `answer`, which may be the end of a `working`.
pub fn mark(
    question: &Question,
    problem: &Problem,
    answer: &str,
    working: Option<&CheckedWorking>,
    notation: Notation,
) -> Output {
    let locale = notation.locale;
    let marked = match question.mark(problem, answer, notation) {
        Ok(marked) => marked,
        Err(request) => return Output::request(request.words(notation), request.corrections(), answer, notation),
    };
    let Grade::Wrong(mistakes) = &marked.grade else {
        return Output::verdict(true, true, locale.say(Message::Right).into());
    };
    let mut sentences = vec![format!("{}.", locale.say(Message::NotYet))];
    let remark = question.remark(problem, &marked, notation);
    sentences.extend(remark.filter(|remark| working.is_none_or(|working| working.needs_remark(remark, locale))));
    sentences.extend(
        mistakes
            .iter()
            .map(|&mistake| question.words_of_page(QuestionPage::Mistake(mistake), &problem.given, notation)),
    );
    Output::verdict(false, true, sentences.join(" "))
}
