//! `vecbook mark`

use std::io;
use std::io::{Read, Write};
use std::path::PathBuf;

use serde_json::json;

use super::{Failure, select};
use crate::eval::Budget;
use crate::export::ExportError;
use crate::expr::Notation;
use crate::lesson::{Question, QuestionPage, read_source};
use crate::locale::Message;
use crate::marking::{Grade, Problem};
use crate::random::Random;

/// An answer on standard input may have this many bytes.
const MAX_ANSWER_BYTES: usize = 10_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in lesson's id, or a lesson file
    lesson: PathBuf,
    /// The question's id, which `vecbook list LESSON --json` shows
    id: String,
    /// The answer as a student would type it, or `-` to read it from standard input. A drawn answer is typed as a vector. With no answer, the question is printed
    #[arg(allow_hyphen_values = true)]
    answer: Option<String>,
    /// Chooses the numbers. The same seed gives the same question
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// What a student would be told.
struct Verdict {
    is_right: bool,
    /// Whether the answer has cost a try.
    counts: bool,
    message: String,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let lesson = select::lesson(&arguments.lesson)?;
    if lesson.questions.is_empty() {
        return Err(ExportError::NoQuestions { lesson: lesson.id.clone() }.into());
    }
    let known = || lesson.questions.iter().map(|question| question.id.clone()).collect();
    let question = lesson.questions.iter().find(|question| question.id == arguments.id);
    let question = question.ok_or_else(|| Failure::UnknownKind { kind: arguments.id.clone(), known: known() })?;
    let problem = question
        .problem_to_set(Random::new(arguments.seed).seed(), &mut { Budget::WHOLE })
        .map_err(|why| ExportError::Question { question: question.id.clone(), why })?;
    let notation = lesson.question_notation(Notation::DEFAULT);
    let answer = match arguments.answer.as_deref() {
        None => return Ok(print_question(question, &problem, notation, arguments.json, out)?),
        Some("-") => read_standard_input()?,
        Some(answer) => answer.into(),
    };
    let Verdict { is_right, counts, message } = verdict(question, &problem, answer.trim(), notation);
    if arguments.json {
        writeln!(out, "{}", json!({"right": is_right, "counts": counts, "message": message}))?;
    } else {
        writeln!(out, "{message}")?;
    }
    Ok(())
}

fn read_standard_input() -> Result<String, Failure> {
    let mut bytes = Vec::new();
    io::stdin().take(MAX_ANSWER_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Failure::StandardInput)?;
    if bytes.len() > MAX_ANSWER_BYTES {
        return Err(Failure::AnswerTooLong(MAX_ANSWER_BYTES));
    }
    read_source(&bytes).map_err(|why| Failure::StandardInput(io::Error::other(why)))
}

fn print_question(
    question: &Question,
    problem: &Problem,
    notation: Notation,
    as_json: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let words = question.words_of_page(QuestionPage::Asking, &problem.given, notation);
    let choices: Vec<String> = question.choices();
    if as_json {
        return writeln!(out, "{}", json!({"question": words, "choices": choices}));
    }
    writeln!(out, "{words}")?;
    if question.answer.method.is_drawn() {
        writeln!(out, "A student draws this answer. Type it here as a vector, such as (3, 4).")?;
    }
    choices.iter().try_for_each(|choice| writeln!(out, "  {choice}"))
}

fn verdict(question: &Question, problem: &Problem, answer: &str, notation: Notation) -> Verdict {
    let locale = notation.locale;
    let marked = match question.mark(problem, answer, notation) {
        Ok(marked) => marked,
        Err(request) => {
            let offers = request.corrections().iter().filter_map(|correction| correction.apply(answer));
            let offers = offers.map(|text| locale.say_with(Message::UseCorrection, [("text", text.into())]));
            let lines: Vec<String> = [request.words(notation)].into_iter().chain(offers).collect();
            return Verdict { is_right: false, counts: false, message: lines.join("\n") };
        }
    };
    let Grade::Wrong(mistakes) = &marked.grade else {
        return Verdict { is_right: true, counts: true, message: locale.say(Message::Right).into() };
    };
    let mut sentences = vec![format!("{}.", locale.say(Message::NotYet))];
    sentences.extend(question.remark(problem, &marked).map(|remark| locale.say(remark).to_owned()));
    sentences.extend(
        mistakes
            .iter()
            .map(|&mistake| question.words_of_page(QuestionPage::Mistake(mistake), &problem.given, notation)),
    );
    Verdict { is_right: false, counts: true, message: sentences.join(" ") }
}
