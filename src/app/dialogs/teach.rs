//! "Teach a class": a lesson to choose, and what a teacher can do with it.

use eframe::egui::{Popup, ScrollArea, Ui};

use crate::app::render::Renderer;
use crate::app::widgets::{self, Tile};
use crate::app_state::action::{Action, DialogKind, LessonAction, RouteAction};
use crate::app_state::{AppState, OpenLessonId, Place, Settings};
use crate::locale::Message;
use crate::text::Hue;

pub struct TeachDialog {
    lesson: OpenLessonId,
}

impl TeachDialog {
    pub fn new(state: &AppState) -> Self {
        Self { lesson: state.place().lesson }
    }

    /// Each choice also puts the teacher's tools in the top bar.
    pub fn show(&mut self, ui: &Ui, state: &AppState, renderer: &Renderer) -> Option<Vec<Action>> {
        let locale = state.locale();
        widgets::modal(ui, locale.say(Message::TeachAClass), 520.0, |ui| {
            self.show_lesson_menu(ui, state);
            let open_lesson = || Action::GoTo(Place::step(self.lesson, 0));
            // A class is shown the whole lesson, and not a route that happens to pass through it.
            let present = vec![RouteAction::Leave.into(), open_lesson(), Action::StartPresenting];
            let choices = [
                (Message::TeachPresent, Message::TeachPresentAbout, present),
                (Message::TeachBoard, Message::TeachBoardAbout, vec![open_lesson(), Action::ToggleBoard]),
                (
                    Message::TeachHomework,
                    Message::TeachHomeworkAbout,
                    vec![open_lesson(), Action::OpenDialog(DialogKind::Homework)],
                ),
                (
                    Message::TeachExport,
                    Message::TeachExportAbout,
                    vec![open_lesson(), Action::OpenDialog(DialogKind::Export)],
                ),
                (Message::TeachWrite, Message::TeachWriteAbout, vec![LessonAction::New.into()]),
            ];
            let mut actions = Vec::new();
            for (title, about, choice) in choices {
                let tile = Tile { title: locale.say(title), about: locale.say(about), ..Tile::default() };
                if tile.show(ui, renderer.ink(Hue::Green)).0 {
                    let settings = Settings { shows_tools: true, ..state.settings };
                    actions = vec![Action::CloseDialog, Action::ChangeSettings(settings)];
                    actions.extend(choice);
                }
            }
            actions.extend(ui.button(locale.say(Message::Close)).clicked().then_some(Action::CloseDialog));
            actions
        })
    }

    fn show_lesson_menu(&mut self, ui: &mut Ui, state: &AppState) {
        let lessons = || state.lessons.all().iter().map(|open| &open.state).filter(|open| !open.lesson().board);
        let Some(chosen) = lessons().find(|open| open.id() == self.lesson).or(lessons().next()) else { return };
        self.lesson = chosen.id();
        let name = [("lesson", state.lessons.distinct_title(chosen).into())];
        let height = (ui.content_rect().height() - 170.0).max(60.0);
        Popup::menu(&ui.button(state.locale().say_with(Message::ChosenLesson, name))).show(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            widgets::scrolling(ui, ScrollArea::vertical().max_height(height).min_scrolled_height(height), |ui| {
                for open in lessons() {
                    if widgets::toggle(ui, &state.lessons.distinct_title(open), open.id() == self.lesson) {
                        self.lesson = open.id();
                    }
                }
            });
        });
    }
}
