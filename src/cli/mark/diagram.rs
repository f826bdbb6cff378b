//! What `vecbook mark` prints for the arrows of a diagram.

use super::Output;
use crate::expr::Notation;
use crate::lesson::Question;
use crate::lesson::diagram::{ArrowGrade, MAX_ARROWS};
use crate::locale::Message;
use crate::marking::working::LineVerdict;
use crate::marking::{DiagramStandard, Problem, Ungraded};

/// Marks an `answer` that has one vector a line. Returns `None` unless the question asks for a diagram.
pub fn mark(question: &Question, problem: &Problem, answer: &str, notation: Notation) -> Option<Output> {
    question.answer.method.diagram()?;
    let locale = notation.locale;
    let lines = DiagramStandard::new(&question.answer).read_lines(answer, notation);
    let request = question.mark(problem, answer, notation).err().map(|request| request.words(notation));
    if lines.len() > MAX_ARROWS {
        return Some(Output::verdict(false, false, request?).with_lines([]));
    }
    let arrows = lines.iter().enumerate().filter_map(|(index, line)| Some((index, *line.as_ref().ok()?)));
    let feedback = question.diagram_feedback(problem, arrows, notation)?;
    let is_right = feedback.marked.is_right();
    let output = match request {
        Some(request) => Output::verdict(false, false, request),
        None => {
            let heading =
                if is_right { locale.say(Message::Right).into() } else { format!("{}.", locale.say(Message::NotYet)) };
            let sentences = feedback.sentences().into_iter().map(|sentence| sentence.to_string());
            Output::verdict(is_right, true, [heading].into_iter().chain(sentences).collect::<Vec<_>>().join("\n"))
        }
    };
    let mut marked = feedback.marked.arrows.iter().zip(&feedback.of_arrows);
    let verdicts = lines.into_iter().enumerate().filter_map(|(index, line)| match line {
        Ok(_) => marked.next().map(|(verdict, sentence)| {
            let is_right = verdict.grade == ArrowGrade::Right;
            (if is_right { LineVerdict::Right } else { LineVerdict::Wrong }, sentence.to_string())
        }),
        Err(why) => Some((LineVerdict::Unread, Ungraded::UnreadableArrow(index, why).words(notation))),
    });
    Some(output.with_lines(verdicts))
}
