//! A homework's commonest mistakes, each of which can be presented.

use eframe::egui::{RichText, Ui};

use crate::app::render::{Renderer, style};
use crate::app::widgets;
use crate::app_state::AppState;
use crate::app_state::action::{Action, ClassAction};
use crate::homework::{CommonMistake, HomeworkRecord, Outline};
use crate::locale::{Locale, Message};
use crate::text::{Hue, Text};

const MAX_MISTAKES: usize = 8;

#[derive(Default)]
pub struct MistakeList {
    /// The class's revision and the homework that `described` was made for.
    made_for: Option<(u64, Outline)>,
    /// The words of each mistake that is listed. They take some working out, so they are kept.
    described: Vec<(CommonMistake, Option<[Text; 2]>)>,
}

impl MistakeList {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        record: &HomeworkRecord,
        state: &AppState,
        renderer: &mut Renderer,
    ) -> Vec<Action> {
        let locale = state.locale();
        let wanted = Some((state.class.revision(), record.outline.clone()));
        if self.made_for != wanted {
            let describe = |mistake: CommonMistake| (mistake.clone(), state.describe_mistake(&mistake));
            self.described = record.mistakes().into_iter().take(MAX_MISTAKES).map(describe).collect();
            self.made_for = wanted;
        }
        if self.described.is_empty() {
            ui.label(locale.say(Message::NoKnownMistakes));
        }
        let mut actions = Vec::new();
        for (number, (mistake, words)) in (1..).zip(&self.described) {
            let name = words.as_ref().map(|_| locale.say_with(Message::PresentMistake, [("number", number.into())]));
            let is_presented = card(ui, mistake.students, name, locale, |ui| match words {
                Some([question, slip]) => {
                    renderer.text(ui, question, 13.5, Hue::Grey);
                    renderer.text(ui, slip, 14.5, Hue::Black);
                }
                None => {
                    let lesson = &record.outline.kind(mistake.example.1).lesson;
                    ui.label(locale.say_with(Message::OpenLessonForMistake, [("lesson", lesson.into())]));
                }
            });
            if is_presented {
                actions.extend([Action::CloseDialog, ClassAction::Present(mistake.clone()).into()]);
            }
        }
        actions
    }
}

/// Shows how many students made a mistake, over its `words`. Returns whether its Present button was clicked.
///
/// A mistake that can be presented has a `button_name` for a screen reader.
pub(super) fn card(
    ui: &mut Ui,
    students: usize,
    button_name: Option<String>,
    locale: Locale,
    words: impl FnOnce(&mut Ui),
) -> bool {
    let card = widgets::card(ui, false).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width() - 12.0);
        ui.spacing_mut().item_spacing.y = 4.0;
        let heading = ui.horizontal(|ui| {
            let count = locale.say_with(Message::StudentCount, [("count", students.into())]);
            ui.label(RichText::new(count).font(style::bold(14.5)));
            button_name.is_some_and(|name| ui.button(locale.say(Message::Present)).accessible_name(name).clicked())
        });
        words(ui);
        heading.inner
    });
    card.inner
}
