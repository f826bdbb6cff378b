//! A homework's first page, which asks for a name, and its last, which gives the result to hand in.

use eframe::egui::{Button, FontId, Label, RichText, TextEdit, Ui, vec2};

use super::column;
use crate::app::render::{Renderer, style};
use crate::app::widgets;
use crate::app::widgets::any_script;
use crate::app_state::action::{Action, Direction, HomeworkAction};
use crate::app_state::{AppState, CourseSystem, HomeworkPage, OpenHomework, ResultStorage};
use crate::homework::MAX_NAME;
use crate::locale::{Locale, Message};
use crate::text::{Hue, Text};

const WIDTH: f32 = 620.0;

#[derive(Default)]
pub struct HomeworkPages {
    typed_name: String,
}

impl HomeworkPages {
    /// Shows a homework's name page or its hand-in page. Returns `None` if neither is open.
    pub fn show(&mut self, ui: &mut Ui, state: &AppState, renderer: &mut Renderer) -> Option<Vec<Action>> {
        let open = state.practice.homework.as_ref().filter(|open| !matches!(open.page, HomeworkPage::Question(_)))?;
        let room = ui.max_rect().shrink2(vec2((ui.max_rect().width() - WIDTH).max(0.0) / 2.0, 0.0));
        Some(widgets::within(ui, "homework", room, |ui| {
            let (mut actions, footer) = column::show(ui, open.page, |ui| {
                ui.spacing_mut().item_spacing.y = 12.0;
                match open.page {
                    HomeworkPage::Name => Vec::from_iter(self.ask_name(ui, open, renderer)),
                    _ => hand_in(ui, open, renderer),
                }
            });
            let back =
                |ui: &mut Ui| ui.horizontal_centered(|ui| ui.button(renderer.locale.say(Message::Back)).clicked());
            if open.page == HomeworkPage::HandIn && widgets::within(ui, "footer", footer, back).inner {
                actions.push(Action::TurnPage(Direction::Back));
            }
            actions
        }))
    }

    fn ask_name(&mut self, ui: &mut Ui, open: &OpenHomework, renderer: &mut Renderer) -> Option<Action> {
        let (locale, outline) = (renderer.locale, &open.homework.outline);
        let title = |words: String| ui.label(RichText::new(words).font(style::bold(23.0)));
        widgets::heading(&any_script::with_name(&outline.title, str::to_owned, title));
        say(ui, &locale.say_with(Message::HomeworkRules, [("count", outline.count.into())]), renderer);
        let stopping =
            if matches!(open.storage, ResultStorage::Nowhere) { Message::CannotStop } else { Message::CanStop };
        say(ui, locale.say(stopping), renderer);

        let label = ui.label(locale.say(Message::YourName));
        let edit = TextEdit::singleline(&mut self.typed_name).margin(8).desired_width(320.0).char_limit(MAX_NAME);
        let field = ui.add(edit).labelled_by(label.id);
        widgets::offer_focus(&field);
        let has_name = !self.typed_name.trim().is_empty();
        let is_clicked = widgets::primary(ui, has_name, locale.say(Message::StartHomework)).clicked();
        (has_name && (is_clicked || widgets::is_entered(&field)))
            .then(|| HomeworkAction::Start(std::mem::take(&mut self.typed_name)).into())
    }
}

fn say(ui: &mut Ui, words: &str, renderer: &mut Renderer) {
    renderer.text(ui, &Text::words(words), 16.0, Hue::Black);
}

fn hand_in(ui: &mut Ui, open: &OpenHomework, renderer: &mut Renderer) -> Vec<Action> {
    let (locale, result) = (renderer.locale, &open.result);
    let mut actions = Vec::new();
    widgets::heading(&renderer.text(ui, &Text::bold(locale.say(Message::HandIn)), 23.0, Hue::Black));
    let score = |name: &str| {
        let values = [
            ("name", name.into()),
            ("right", open.marker.score(result).into()),
            ("count", result.answers.len().into()),
        ];
        locale.say_with(Message::YourScore, values)
    };
    any_script::with_name(&result.name, score, |words| ui.label(RichText::new(words).font(FontId::proportional(16.0))));
    if result.tried() < result.answers.len() {
        say(ui, locale.say(Message::NotTriedYet), renderer);
        ui.horizontal_wrapped(|ui| {
            for index in (0..result.answers.len()).filter(|&index| result.answers[index].is_none()) {
                let name = locale.say_with(Message::QuestionNumber, [("number", (index + 1).into())]);
                if widgets::toggle(ui, &name, false) {
                    actions.push(HomeworkAction::GoTo(HomeworkPage::Question(index)).into());
                }
            }
        });
    }
    match &open.storage {
        ResultStorage::Course(course) => actions.extend(show_delivery(ui, course, result.tried() > 0, renderer)),
        _ => say(ui, locale.say(Message::HandInHelp), renderer),
    }
    if let Some(note) = open.note_on_room(locale) {
        say(ui, &note, renderer);
    }
    let text = result.write();
    let [copy, save] = widgets::buttons(ui, [locale.say(Message::CopyResult), locale.say(Message::SaveResult)]);
    widgets::card(ui, true)
        .show(ui, |ui| ui.add(Label::new(RichText::new(&text).monospace().size(12.0)).selectable(true)));
    actions.extend(copy.then_some(Action::CopyText { text, message: Message::ResultCopied }));
    actions.extend(save.then_some(HomeworkAction::SaveResult.into()));
    actions.extend(not_you_button(ui, open, locale));
    actions
}

/// Says whether the course system has the score, and offers to try again if it has not.
fn show_delivery(ui: &mut Ui, course: &CourseSystem, has_answers: bool, renderer: &mut Renderer) -> Option<Action> {
    let locale = renderer.locale;
    if course.has_everything() {
        if has_answers {
            widgets::announce(&renderer.text(ui, &Text::words(locale.say(Message::CourseHasResult)), 16.0, Hue::Green));
        }
        say(ui, locale.say(Message::ResultAsWell), renderer);
        return None;
    }
    widgets::announce(&renderer.text(ui, &Text::bold(locale.say(Message::CourseLacksResult)), 16.0, Hue::Red));
    say(ui, locale.say(if course.can_keep() { Message::KeptForCourse } else { Message::NotKeptForCourse }), renderer);
    ui.button(locale.say(Message::SendToCourse)).clicked().then_some(HomeworkAction::SendToCourse.into())
}

/// The button that lets another student start. A course system has named its student, so there it is left out.
pub fn not_you_button(ui: &mut Ui, open: &OpenHomework, locale: Locale) -> Option<Action> {
    if matches!(open.storage, ResultStorage::Course(_)) {
        return None;
    }
    let words = |name: &str| locale.say_with(Message::NotYou, [("name", name.into())]);
    let button = any_script::with_name(&open.result.name, words, |words| ui.add(Button::new(words).truncate()));
    button.clicked().then_some(HomeworkAction::GoTo(HomeworkPage::Name).into())
}
