//! A student's lines for the teacher to read, typeset and with their verdicts.

use eframe::egui::{Label, RichText, Ui};

use super::table::sign;
use crate::app::render::{Renderer, style};
use crate::app::widgets;
use crate::app::working_editor::ShownVerdict;
use crate::app_state::AppState;
use crate::document::Document;
use crate::homework::{FirstTry, Mark, Marker, StudentResult};
use crate::lesson::{Question, QuestionPage};
use crate::locale::Message;
use crate::marking::Problem;
use crate::marking::working::{CheckedLine, WorkingOutcome};
use crate::text::{Hue, Text};

/// The width of the column of verdicts, to the left of the lines.
const SIGN_WIDTH: f32 = 26.0;
const LINE_SIZE: f64 = 16.0;

/// A question's words, and a working for it that has been checked.
pub struct ShownWorking {
    words: Vec<Text>,
    lines: Vec<(Text, ShownVerdict)>,
    outcome: WorkingOutcome,
}

/// Some of one student's workings, which are open under their row.
pub struct OpenWorkings {
    pub result: StudentResult,
    /// The index of the one question that is open, unless all are.
    pub only: Option<usize>,
    /// Each working that could be checked, with the index of its question.
    shown: Vec<(usize, Option<ShownWorking>)>,
}

impl ShownWorking {
    pub fn new(question: &Question, problem: &Problem, text: &str, state: &AppState) -> Self {
        let notation = question.pages.question_notation(state.settings.notation);
        let asking =
            Document::new(&question.pages, question.step_of(QuestionPage::Asking), &problem.given, notation, None);
        let checked = question.check_working(problem, text, notation);
        let typeset = |line: CheckedLine| {
            let text = notation.restyled(line.typeset.text(line.failing_sign));
            (text, ShownVerdict::new(&line, line.verdict, &line.message, notation.locale))
        };
        Self {
            words: asking.step.prose.into_iter().map(|paragraph| paragraph.text).collect(),
            lines: checked.lines.into_iter().map(typeset).collect(),
            outcome: checked.outcome,
        }
    }

    pub fn show(&self, ui: &mut Ui, renderer: &mut Renderer) {
        for words in &self.words {
            renderer.text(ui, words, 13.5, Hue::Grey);
        }
        for (text, verdict) in &self.lines {
            ui.horizontal_top(|ui| {
                let sign = renderer.typesetter.line(&verdict.sign, LINE_SIZE, SIGN_WIDTH.into());
                let spoken = Text::words(verdict.spoken(renderer.locale));
                let used = renderer.add(ui, &sign, verdict.hue, &spoken).rect.width();
                ui.add_space((SIGN_WIDTH - used).max(0.0));
                ui.vertical(|ui| {
                    renderer.text(ui, text, LINE_SIZE, Hue::Black);
                    if let Some(message) = &verdict.message {
                        renderer.text(ui, message, 13.5, verdict.hue);
                    }
                });
            });
        }
    }
}

impl OpenWorkings {
    pub fn new(result: &StudentResult, only: Option<usize>, marker: &Marker, state: &AppState) -> Self {
        let open = result.workings.iter().filter(|(index, _)| only.is_none_or(|only| only == **index));
        let shown = open.map(|(&index, working)| {
            let own = marker.workings.problem(result, index).filter(|_| !working.is_left_out());
            (index, own.map(|own| ShownWorking::new(own.question(), &own.problem, &working.text, state)))
        });
        Self { result: result.clone(), only, shown: shown.collect() }
    }

    pub fn show(&self, ui: &mut Ui, width: f32, marker: &Marker, renderer: &mut Renderer) {
        for (index, shown) in &self.shown {
            ui.add_space(4.0);
            widgets::card(ui, false).inner_margin(10).show(ui, |ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.y = 4.0;
                ui.spacing_mut().interact_size.y = 20.0;
                self.show_heading(ui, *index, shown.as_ref(), marker, renderer);
                match (shown, self.result.workings.get(index)) {
                    (Some(shown), _) => shown.show(ui, renderer),
                    (None, Some(working)) if !working.is_left_out() => {
                        ui.add(Label::new(RichText::new(&working.text).monospace().size(14.5)).wrap());
                    }
                    (None, _) => drop(ui.weak(renderer.locale.say(Message::WorkingWasLeftOut))),
                }
                if let Some(FirstTry::Wrong { given, .. }) = &self.result.answers[*index]
                    && !given.is_empty()
                {
                    let words = renderer
                        .locale
                        .say_with(Message::StudentAnswered, [("answer", given.replace('\n', "; ").into())]);
                    renderer.text(ui, &Text::words(words), 13.5, Hue::Grey);
                }
            });
        }
        ui.add_space(6.0);
    }

    fn show_heading(
        &self,
        ui: &mut Ui,
        index: usize,
        shown: Option<&ShownWorking>,
        marker: &Marker,
        renderer: &Renderer,
    ) {
        let (locale, mark) = (renderer.locale, marker.mark(&self.result, index));
        let verdict = match (mark, shown.map(|shown| shown.outcome)) {
            (Some(Mark::Right), Some(WorkingOutcome::RightDespiteALine)) => Message::RightDespiteALineMark,
            (Some(Mark::Right), _) => Message::RightMark,
            (Some(Mark::OneSlip), _) => Message::OneSlipMark,
            (Some(Mark::SawSolution), _) => Message::SawSolutionMark,
            (_, Some(WorkingOutcome::RightMethod { slips: 2.. })) => Message::SeveralSlipsMark,
            (_, Some(WorkingOutcome::WrongMethod)) => Message::WrongMethodMark,
            _ => Message::WrongMark,
        };
        let number = locale.say_with(Message::QuestionNumber, [("number", (index + 1).into())]);
        let words = RichText::new(format!("{number}: {}", locale.say(verdict)));
        widgets::announce(&ui.label(words.font(style::bold(14.5)).color(renderer.ink(sign(mark).1))));
    }
}
