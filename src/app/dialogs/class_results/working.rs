//! What a class's working shows: how many wrong answers had one slip, and the wrong lines, which can be presented.

use eframe::egui::Ui;

use super::student_working::ShownWorking;
use super::{mistakes, subheading};
use crate::app::render::Renderer;
use crate::app_state::AppState;
use crate::app_state::action::{Action, ClassAction};
use crate::homework::{CommonWrongLine, HomeworkRecord, Marker, Outline, WorkingSummary};
use crate::locale::{Locale, Message};

/// A large class is checked over many frames, so that the dialog can be used meanwhile.
const CHECKED_IN_A_FRAME: usize = 20;

#[derive(Default)]
pub struct WorkingResults {
    /// The class's revision and the homework that the rest was made for.
    made_for: Option<(u64, Outline)>,
    /// How many workings are still to be checked.
    unchecked: usize,
    /// A homework in which nobody showed working has no summary.
    summary: Option<WorkingSummary>,
    wrong_lines: Vec<(CommonWrongLine, ShownWorking)>,
}

impl WorkingResults {
    /// Checks some more of a homework's working, and sums it up once all has been checked.
    pub fn follow(&mut self, ui: &Ui, record: &HomeworkRecord, marker: &Marker, state: &AppState) {
        let wanted = Some((state.class.revision(), record.outline.clone()));
        if self.made_for == wanted {
            return;
        }
        *self = Self { unchecked: marker.workings.check_some(record, CHECKED_IN_A_FRAME), ..Self::default() };
        if self.unchecked > 0 {
            return ui.request_repaint();
        }
        self.summary = record.has_working().then(|| record.working_summary(marker));
        let shown = |line: &CommonWrongLine| {
            let asked = state.question_of_line(line)?;
            Some((line.clone(), ShownWorking::new(asked.question(), &asked.problem, &line.text, state)))
        };
        self.wrong_lines = self.summary.iter().flat_map(|summary| &summary.wrong_lines).filter_map(shown).collect();
        self.made_for = wanted;
    }

    /// Shows what goes above the table, where it is in sight however large the class is.
    pub fn show_summary(&self, ui: &mut Ui, locale: Locale) -> Vec<Action> {
        if self.unchecked > 0 {
            ui.label(locale.say_with(Message::CheckingWorking, [("count", self.unchecked.into())]));
        }
        let Some(summary) = &self.summary else { return Vec::new() };
        let row = ui.horizontal_wrapped(|ui| {
            let counts = [("part", summary.one_slip.into()), ("whole", summary.wrong.into())];
            ui.label(locale.say_with(Message::OneSlipSummary, counts));
            let (line, _) = self.wrong_lines.first()?;
            ui.button(locale.say(Message::PresentCommonestLine)).clicked().then(|| present(line))
        });
        if summary.left_out > 0 {
            ui.weak(locale.say_with(Message::WorkingsWereLeftOut, [("count", summary.left_out.into())]));
        }
        for lesson in &summary.missing_lessons {
            ui.weak(locale.say_with(Message::OpenLessonForWorking, [("lesson", lesson.into())]));
        }
        row.inner.unwrap_or_default()
    }

    pub fn show_wrong_lines(&self, ui: &mut Ui, renderer: &mut Renderer) -> Vec<Action> {
        let (locale, mut actions) = (renderer.locale, Vec::new());
        if !self.wrong_lines.is_empty() {
            subheading(ui, locale.say(Message::CommonestWrongLines));
        }
        for (number, (line, shown)) in (1..).zip(&self.wrong_lines) {
            let name = locale.say_with(Message::PresentWrongLine, [("number", number.into())]);
            if mistakes::card(ui, line.students, Some(name), locale, |ui| shown.show(ui, renderer)) {
                actions = present(line);
            }
        }
        actions
    }
}

fn present(line: &CommonWrongLine) -> Vec<Action> {
    vec![Action::CloseDialog, ClassAction::PresentLine(line.clone()).into()]
}
