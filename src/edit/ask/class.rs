//! A question for a class: a prediction whose answer the build-up's last click shows.

use super::wording::quoted;
use super::{Ask, AskError, Audience};
use crate::diagnostic::{Diagnostic, Span};
use crate::edit::{Concealment, EditableFigure};
use crate::eval::{BadPrediction, GiveAway};
use crate::lesson::Lesson;
use crate::locale::Message;
use crate::syntax::Statement;

/// On a board, the prediction is an entry with this name.
const ENTRY: &str = "# question\n";

impl<'a> EditableFigure<'a> {
    /// The build-up's `predict` statement, and those after it that belong to it.
    pub(in crate::edit) fn prediction_statements(self) -> Vec<&'a Statement> {
        let from_predict = self.own_statements().skip_while(|statement| statement.clause("until").is_none());
        let belongs = |it: &&Statement| it.is(&["predict", "answer", "mistake"]) || it.clause("briefly").is_some();
        from_predict.take_while(belongs).collect()
    }

    /// Whether the stage asks or answers a prediction that is no part of its build-up.
    pub(super) fn has_written_prediction(self) -> bool {
        self.first_click().own_stage().gives_an_answer || self.finished().own_stage().prediction.is_some()
    }

    fn prediction_span(self) -> Option<Span> {
        let statements = self.prediction_statements();
        let before = &self.lesson.source[..statements.first()?.span.start];
        let before = before.strip_suffix(ENTRY).unwrap_or(before).trim_end();
        Some(before.len()..statements.last()?.span.end)
    }

    /// The lesson without the build-up's prediction. What its answer's click showed appears on the click before.
    pub(super) fn without_prediction(self) -> Result<Lesson, Diagnostic> {
        let (Some(span), Some(answer)) = (self.prediction_span(), self.click_of_answer()) else {
            return self.lesson.edited(Vec::new());
        };
        let revealed = (0..self.statement_count()).filter(|&statement| self.click_of(statement) == Some(answer));
        let mut edits = self.click_edits(&Vec::from_iter(revealed.map(|statement| (statement, answer - 1))), None).0;
        edits.retain(|(edited, _)| !span.contains(&edited.start));
        edits.push((span, String::new()));
        self.lesson.edited(edits)
    }
}

impl Ask<'_> {
    pub(super) fn for_the_class(self, wording: &str) -> Result<Lesson, AskError> {
        if let Some(earlier) = self.figure.prediction_span() {
            let without = self.figure.without_prediction()?;
            let marks = &self.figure.scene().marks;
            let removed_before =
                |statement: usize| marks[..statement].iter().filter(|it| earlier.contains(&it.span.start)).count();
            let statements: Vec<usize> = self.statements.iter().map(|&it| it - removed_before(it)).collect();
            let figure = EditableFigure { lesson: &without, ..self.figure.first_click() };
            let same = figure.ways_to_ask(&statements)?.into_iter().find(|ask| ask.asked == self.asked);
            return same.ok_or(AskError::Refused(Message::CannotBeAnAnswer))?.for_the_class(wording);
        }
        let figure = self.figure;
        let mut give_aways = self.give_aways();
        give_aways.retain(|(.., how)| *how != GiveAway::None);
        let last = figure.click_count() + 1;
        let clicks: Vec<(usize, usize)> = give_aways.iter().map(|&(statement, ..)| (statement, last)).collect();
        let (mut edits, click) = figure.click_edits(&clicks, Some(last));

        let mut lines = vec![format!("predict {} until click {}", quoted(wording), click.unwrap_or(last))];
        lines.extend(self.answer_statements(Audience::Class).into_iter().take(1));
        lines.extend(self.mistakes(Audience::Class, false));
        // A mark whose label tells the answer is drawn with a question mark until that is shown.
        let covered = Concealment { covers_label: true, covers_colour: false };
        let labelled = give_aways.iter().filter(|(.., how)| *how == GiveAway::InWords);
        lines.extend(labelled.map(|(_, rule, _)| figure.restated_without_click(rule, covered) + " briefly"));
        let opening = if figure.lesson.board { format!("\n{ENTRY}") } else { String::new() };
        edits.push(figure.addition(&(opening + &lines.join("\n"))));

        let lesson = figure.lesson.edited(edits)?;
        match lesson.check_prediction(figure.step, figure.first_click().stage + click.unwrap_or(last) - 1) {
            Ok(()) => Ok(lesson),
            Err(BadPrediction::InSight(_)) => Err(AskError::Refused(Message::AnswerIsInSight)),
            Err(BadPrediction::NoAnswer) => Err(AskError::Refused(Message::AnswerHasNoValue)),
            Err(BadPrediction::NotAChoice | BadPrediction::OneChoice) => {
                Err(AskError::Refused(Message::NoWrongChoices))
            }
        }
    }
}
