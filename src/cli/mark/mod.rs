//! `vecbook mark`

mod diagram;
mod lines;
mod question;
mod rule;
mod working;

use std::io;
use std::io::{Read, Write};
use std::path::PathBuf;

use serde_json::{Value as Json, json};

use super::{Failure, play, select};
use crate::diagnostic::Correction;
use crate::export::ExportError;
use crate::expr::Notation;
use crate::lesson::frame_loop::OpenLines;
use crate::lesson::{Inputs, Lesson, Question, Rule, read_source};
use crate::locale::Message;
use crate::marking::working::LineVerdict;
use lines::LinesTask;

/// An answer on standard input may have this many bytes.
const MAX_ANSWER_BYTES: usize = 10_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in lesson's id, or a lesson file
    lesson: PathBuf,
    /// A question's id, a rule's name or the name of some lines, which `vecbook list LESSON --json` shows
    id: String,
    /// The answer, the lines of its working, the rule or the lines of a loop as a student would type it, or `-` to read it from standard input. A drawn answer is typed as a vector. With no answer, the task is printed
    #[arg(allow_hyphen_values = true)]
    answer: Option<String>,
    /// Means the rule, where a question has the same id. An answer that uses one of the rule's names means the rule anyway
    #[arg(long)]
    rule: bool,
    /// Means the lines that this step opens, where other lines, a rule or a question have the same name
    #[arg(long, conflicts_with = "rule")]
    step: Option<String>,
    /// Chooses a question's numbers. The same seed gives the same question
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// What a student is asked to do.
enum Task<'a> {
    Question(&'a Question),
    Rule(&'a Rule),
    /// The lines that the step with this number opens.
    Lines(usize, &'a OpenLines),
}

/// What the command prints, in each of its two forms.
struct Output {
    text: String,
    json: Json,
}

impl Output {
    /// What a student would be told. An answer `counts` if it has cost a try.
    fn verdict(is_right: bool, counts: bool, message: String) -> Self {
        Self { json: json!({"right": is_right, "counts": counts, "message": message}), text: message }
    }

    /// Adds the verdict on each line of a working, or on each arrow of a diagram, with what is said of it.
    fn with_lines(mut self, lines: impl IntoIterator<Item = (LineVerdict, String)>) -> Self {
        let line =
            |(verdict, message): (LineVerdict, String)| json!({"verdict": verdict.to_string(), "message": message});
        self.json["lines"] = lines.into_iter().map(line).collect();
        self
    }

    /// A `request` to type an `answer` again, with the corrected texts that are offered.
    fn request(request: String, corrections: &[Correction], answer: &str, notation: Notation) -> Self {
        let offers = corrections.iter().filter_map(|correction| correction.apply(answer));
        let offers = offers.map(|text| notation.locale.say_with(Message::UseCorrection, [("text", text.into())]));
        let lines: Vec<String> = [request].into_iter().chain(offers).collect();
        Self::verdict(false, false, lines.join("\n"))
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let lesson = select::lesson(&arguments.lesson)?;
    let answer = match arguments.answer.as_deref() {
        Some("-") => Some(read_standard_input()?),
        answer => answer.map(String::from),
    };
    let notation = lesson.question_notation(Notation::DEFAULT);
    let output = match (find_task(&lesson, arguments, answer.as_deref())?, answer) {
        (Task::Question(found), answer) => question::run(found, arguments.seed, answer.as_deref(), notation)?,
        (Task::Rule(found), Some(text)) => rule::judge(found, &text, notation),
        (Task::Rule(found), None) => rule::describe(found, notation),
        (Task::Lines(step, open), text) => {
            let task = LinesTask { lesson: &lesson, step, open, notation };
            text.map_or_else(|| task.describe(), |text| task.judge(&text))
        }
    };
    Ok(writeln!(out, "{}", if arguments.json { output.json.to_string() } else { output.text })?)
}

/// Finds the question, the rule or the lines. These may share a name, and then the `answer` shows which is meant.
fn find_task<'a>(lesson: &'a Lesson, arguments: &Arguments, answer: Option<&str>) -> Result<Task<'a>, Failure> {
    let questions: Vec<&Question> = lesson.questions_and_examples().filter(|_| !arguments.rule).collect();
    let step = arguments.step.as_ref().map(|step| lesson.find_step(step)).transpose()?;
    let lines = play::step_with_lines(lesson, &arguments.id, step).filter(|_| !arguments.rule);
    let lines = lines.and_then(|step| Some((step, &**lesson.lines_opened_by(step)?)));
    let is_shared = questions.iter().any(|it| it.id == arguments.id) || lesson.rule(&arguments.id).is_some();
    let reads_as_lines =
        |step| answer.is_some_and(|text| lesson.write_lines(step, text, &mut Inputs::default()).is_ok());
    match (lines, step) {
        (Some((own, open)), Some(step)) if own == step => return Ok(Task::Lines(own, open)),
        (_, Some(step)) => return Err(Failure::NoLinesInStep { step: step + 1, name: arguments.id.clone() }),
        (Some((own, open)), None) if !is_shared || reads_as_lines(own) => return Ok(Task::Lines(own, open)),
        _ => {}
    }
    match (questions.iter().find(|question| question.id == arguments.id), lesson.rule(&arguments.id)) {
        (Some(_), Some(rule)) if answer.is_some_and(|text| rule.signature.has_a_parameter_in(text)) => {
            Ok(Task::Rule(rule))
        }
        (Some(question), _) => Ok(Task::Question(question)),
        (None, Some(rule)) => Ok(Task::Rule(rule)),
        (None, None) => {
            let mut known: Vec<String> = questions.iter().map(|question| question.id.clone()).collect();
            let names = lesson.own_rules().map(|rule| rule.name().to_string());
            let names = names.chain(play::names_of_lines(lesson).into_iter().filter(|_| !arguments.rule));
            known.extend(names.filter(|name| !known.contains(name)).collect::<Vec<_>>());
            Err(match known.as_slice() {
                [] if arguments.rule => Failure::NoRules(lesson.id.clone()),
                [] => ExportError::NoQuestions { lesson: lesson.id.clone() }.into(),
                _ => Failure::UnknownTask { id: arguments.id.clone(), known },
            })
        }
    }
}

fn read_standard_input() -> Result<String, Failure> {
    let mut bytes = Vec::new();
    io::stdin().take(MAX_ANSWER_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Failure::StandardInput)?;
    if bytes.len() > MAX_ANSWER_BYTES {
        return Err(Failure::AnswerTooLong(MAX_ANSWER_BYTES));
    }
    read_source(&bytes).map_err(|why| Failure::StandardInput(io::Error::other(why)))
}
