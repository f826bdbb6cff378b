//! What `vecbook mark` prints for a student's working.

use super::Output;
use super::question::mark as mark_answer;
use crate::expr::Notation;
use crate::lesson::Question;
use crate::marking::Problem;
use crate::marking::working::{CheckedLine, LineVerdict, WorkingOutcome};

/// Checks each line of a `text`, and marks its final answer. Returns `None` for a plain answer.
pub fn mark(question: &Question, problem: &Problem, text: &str, notation: Notation) -> Option<Output> {
    let is_one_line = text.trim().lines().count() <= 1;
    let signs = text.matches(['=', '≈']).count();
    if !question.takes_working() || (is_one_line && signs == 0) {
        return None;
    }
    let checked = question.check_working(problem, text, notation);
    let verdicts = checked.lines.iter().map(|line| (line.verdict, line.message.clone()));
    // A line such as `v = 35.2` or `|v| = √34 ≈ 5.83` is an answer with its name.
    let is_read_whole = checked.answer.is_empty() || question.standard().read(text.trim(), notation).is_ok();
    if is_one_line && is_read_whole && (signs == 1 || checked.first_wrong_line().is_none()) {
        return Some(mark_answer(question, problem, text.trim(), None, notation).with_lines(verdicts));
    }
    let of_working = checked.outcome.message().map(|message| notation.locale.say(message));
    let mut output = if checked.answer.is_empty() {
        Output::verdict(false, false, of_working.unwrap_or_default().into())
    } else {
        let mut output = mark_answer(question, problem, &checked.answer, Some(&checked), notation);
        if let Some(sentence) = of_working.filter(|_| checked.outcome != WorkingOutcome::Unfinished) {
            output.text = format!("{}\n{sentence}", output.text);
            output.json["message"] = output.text.as_str().into();
        }
        output
    };
    output.json["working"] = name_of(checked.outcome).into();
    let rows = checked.lines.iter().map(|line| row(line, text));
    output.text = rows.chain([output.text]).collect::<Vec<_>>().join("\n");
    Some(output.with_lines(verdicts))
}

/// A line with its number and its verdict, and under it what is wrong with it.
fn row(line: &CheckedLine, text: &str) -> String {
    let typed: String = text.lines().nth(line.index).unwrap_or_default().chars().filter(|c| !c.is_control()).collect();
    let row = format!("{:>2}  {:<7}  {}", line.index + 1, line.verdict.to_string(), typed.trim());
    let needs_a_reason = matches!(line.verdict, LineVerdict::Wrong | LineVerdict::Unread);
    if needs_a_reason { format!("{row}\n{:13}{}", "", line.message) } else { row }
}

fn name_of(outcome: WorkingOutcome) -> &'static str {
    match outcome {
        WorkingOutcome::Right => "right",
        WorkingOutcome::RightDespiteALine => "right despite a line",
        WorkingOutcome::RightMethod { .. } => "right method",
        WorkingOutcome::WrongMethod => "wrong method",
        WorkingOutcome::Wrong => "wrong",
        WorkingOutcome::Unfinished => "unfinished",
    }
}
