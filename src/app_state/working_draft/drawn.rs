//! Chooses which lines of a working the figure draws, and how.

use super::WorkingDraft;
use crate::figure::{Dash, Style};
use crate::lesson::{DrawnLine, Question, QuestionPage};
use crate::locale::Message;
use crate::marking::Problem;
use crate::marking::working::{CheckedLine, DrawnValue, LineVerdict};
use crate::text::{Hue, Text};

/// The figure has this many of the latest values, and that of the first wrong line.
const MOST_DRAWN: usize = 3;
/// An answer that is too long for the figure's scales is drawn across this share of the view.
const ANSWER_SHARE: f64 = 0.35;

impl WorkingDraft {
    /// Lines that have the same value are drawn once. All but the latest and the first wrong one are faint.
    pub(in crate::app_state) fn drawn_lines(&self, question: &Question, problem: &Problem) -> Vec<DrawnLine> {
        let first_wrong = self.checked.first_wrong_line().map(|line| line.index);
        let mut values: Vec<(&CheckedLine, DrawnValue)> = Vec::new();
        for line in &self.checked.lines {
            let Some(mut drawn) = line.drawn.clone().filter(|it| it.is_point || !it.value.is_zero()) else { continue };
            let scale = scale_of(&drawn, question, problem);
            drawn.value = drawn.value.map(|component| component / scale);
            let mut line = line;
            if let Some(index) = values.iter().position(|(_, earlier)| is_same_place(earlier, &drawn)) {
                let (earlier_line, earlier) = values.remove(index);
                if Some(earlier_line.index) == first_wrong {
                    line = earlier_line;
                }
                if drawn.label.is_empty() {
                    drawn.label = earlier.label;
                }
            }
            values.push((line, drawn));
        }
        let count = values.len();
        let in_figure = |(position, (line, drawn)): (usize, (&CheckedLine, DrawnValue))| {
            let is_main = position + 1 == count || Some(line.index) == first_wrong;
            (is_main || position + MOST_DRAWN >= count).then(|| self.drawn_line(line, drawn, is_main, question))
        };
        values.into_iter().enumerate().filter_map(in_figure).collect()
    }

    fn drawn_line(&self, line: &CheckedLine, drawn: DrawnValue, is_main: bool, question: &Question) -> DrawnLine {
        let is_settled = !self.is_unsettled(line);
        let (hue, dash) = match line.verdict {
            LineVerdict::Wrong if is_settled => (Hue::Red, Dash::Dashed),
            LineVerdict::Follows if is_settled => (Hue::Orange, Dash::Dashed),
            _ => (own_hue(question), Dash::Solid),
        };
        let place = question.pages.locale.say_with(Message::LineInFigure, [("line", (line.index + 1).into())]);
        let label = if drawn.label.is_empty() {
            Text::words(place)
        } else {
            Text::maths(drawn.label).then(Text::words(format!(" ({place})")))
        };
        DrawnLine {
            index: line.index,
            value: drawn.value,
            is_point: drawn.is_point,
            label,
            hue,
            style: Style { dash, faint: !is_main, ..Style::default() },
            is_framed: self.typing_line != Some(line.index),
        }
    }
}

/// A colour that says nothing of a verdict, and that none of the question's values has.
fn own_hue(question: &Question) -> Hue {
    let is_free = |hue: &Hue| question.scene().variables.iter().all(|variable| variable.hue != Some(*hue));
    [Hue::Purple, Hue::Teal, Hue::Blue].into_iter().find(is_free).unwrap_or(Hue::Black)
}

/// Whether two values are the same, apart from rounding.
fn is_same_place(a: &DrawnValue, b: &DrawnValue) -> bool {
    let apart = (a.value.xyz() - b.value.xyz()).largest();
    apart <= 0.01 * a.value.largest()
}

/// How much of a value one square of the figure stands for. Numbers with no unit are taken to be in the answer's.
fn scale_of(drawn: &DrawnValue, question: &Question, problem: &Problem) -> f64 {
    let (scene, answer) = (question.scene(), &question.answer.value);
    let is_a_direction = (drawn.value.length() - 1.0).abs() < 0.01;
    let unit = match &drawn.unit {
        unit if unit.is_shown() => unit,
        _ if drawn.is_point || is_a_direction => return 1.0,
        _ if answer.ty.is_vector() || question.answer.scale != 1.0 => &answer.unit,
        _ => {
            let vectors = scene.variables.iter().filter(|variable| variable.ty.is_vector());
            return vectors.map(|variable| scene.scale_of(variable)).find(|&scale| scale != 1.0).unwrap_or(1.0);
        }
    };
    let Some(ratio) = answer.unit.ratio_to(unit) else { return scene.scales.of(unit) };
    // A figure that does not draw the answer's kind of quantity has no scale for it, so the answer may be far too long.
    let width = question.stage(QuestionPage::Asking).view.size().largest();
    let length = problem.answer.any_vector().map_or(0.0, |answer| answer.length());
    let is_too_long = length / question.answer.scale > width && !drawn.is_point;
    ratio.apply(if is_too_long { length / (ANSWER_SHARE * width) } else { question.answer.scale })
}
