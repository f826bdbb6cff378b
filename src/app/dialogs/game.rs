//! Saves a step's loop as a whole game, and says how to run it.

use std::path::{Path, PathBuf};

use eframe::egui::Ui;

use super::SaveRow;
use crate::app::widgets;
use crate::app_state::action::{Action, DialogKind};
use crate::app_state::error::ActionError;
use crate::app_state::{AppState, LessonState};
use crate::codegen::{Engine, Game, Language};
use crate::files;
use crate::lesson::Inputs;
use crate::locale::Message;

const ENGINES: [(&str, Engine); 2] = [("Python (pygame)", Engine::Pygame), ("Godot (GDScript)", Engine::Godot)];

pub struct GameDialog {
    engine: Engine,
    file: SaveRow,
    leaves_something_out: bool,
}

/// Whether a lesson's step can be saved as a game. A game would show any answer that is still hidden.
pub fn is_a_game(lesson: &LessonState) -> bool {
    let has_loop = lesson.document().step.loop_status.as_ref().is_some_and(|status| status.version.is_some());
    has_loop
        && lesson.subject().question().is_none()
        && !lesson.hides_an_answer()
        && lesson.document().step.asking.is_none()
}

/// A button that opens the dialog, if the step is a game and the dialog may be opened.
pub fn offer_game(ui: &mut Ui, state: &AppState) -> Option<Action> {
    let action = Action::OpenDialog(DialogKind::Game);
    let is_offered = is_a_game(state.active()) && state.allows(&action);
    (is_offered && ui.button(state.locale().say(Message::TakeItHome)).clicked()).then_some(action)
}

/// The game runs at the lesson's frame rate, though the figure may be showing a script at another.
fn game(lesson: &LessonState, engine: Engine) -> Result<Game, ActionError> {
    let inputs = Inputs { frame_rate: None, ..lesson.inputs() };
    lesson.lesson().game(lesson.step(), &inputs, engine).map_err(|why| ActionError::Refused(why.to_string()))
}

impl GameDialog {
    /// The dialog opens on Godot for a reader whose Code tab is in GDScript.
    pub fn new(state: &AppState) -> Self {
        let engine = if state.settings.language == Language::GdScript { Engine::Godot } else { Engine::Pygame };
        let lesson = state.active();
        // A file that has a module's name, such as `random.py`, would be imported in place of that module.
        let file = SaveRow::suggesting(&format!("my-{}", lesson.lesson().id), engine.extension());
        Self { engine, file, leaves_something_out: game(lesson, engine).is_ok_and(|game| !game.left_out.is_empty()) }
    }

    pub fn show(&mut self, ui: &Ui, state: &AppState) -> Option<Vec<Action>> {
        let locale = state.locale();
        widgets::modal(ui, locale.say(Message::TakeItHomeTitle), 640.0, |ui| {
            if let Err(why) = state.active().check_lines() {
                ui.colored_label(ui.visuals().error_fg_color, why.to_string());
                return Vec::from_iter(ui.button(locale.say(Message::Close)).clicked().then_some(Action::CloseDialog));
            }
            ui.label(locale.say(Message::GameFileHolds));
            if self.leaves_something_out {
                ui.weak(locale.say(Message::GameLeavesOut));
            }
            let before = Engine::of(self.file.path()).unwrap_or(self.engine);
            self.engine = before;
            widgets::choice(ui, locale.say(Message::GameEngine), &mut self.engine, &ENGINES);
            let extensions = ENGINES.map(|(_, engine)| engine.extension());
            if self.engine != before {
                self.file.set_extension(self.engine.extension(), &extensions);
            }
            let path = match Engine::of(self.file.path()) {
                Some(_) => self.file.path().to_owned(),
                None => files::with_extension(self.file.path(), self.engine.extension(), &extensions),
            };
            let how = if self.engine == Engine::Pygame { Message::HowToRunPygame } else { Message::HowToRunGodot };
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let how = locale.say_with(how, [("file", name.into())]);
            ui.label(&how);
            let mut actions = Vec::new();
            let saves = self.file.show(ui, locale, files::is_taken(&path), |ui| {
                actions.extend(ui.button(locale.say(Message::Close)).clicked().then_some(Action::CloseDialog));
            });
            match saves.then(|| self.save(&path, state.active())) {
                Some(Ok(written)) => {
                    let written = files::say_written(&written, locale);
                    actions = vec![Action::CloseDialog, Action::Notify(format!("{written}. {how}"))];
                }
                Some(Err(why)) => self.file.problem = Some(why.to_string()),
                None => {}
            }
            actions
        })
    }

    fn save(&self, path: &Path, lesson: &LessonState) -> Result<Vec<PathBuf>, ActionError> {
        files::check_destination(path)?;
        Ok(files::write_all(path, false, &[game(lesson, self.engine)?.text.into_bytes()])?)
    }
}
