//! Sharing a figure, a step or a lesson: as code to embed in a course page, or as one file.

use eframe::egui::Ui;

use super::site::SiteRow;
use super::{SaveRow, web_program};
use crate::app::render::Renderer;
use crate::app::widgets;
use crate::app_state::action::Action;
use crate::app_state::error::ActionError;
use crate::app_state::{AppState, OwnLesson};
use crate::export::SharedLesson;
use crate::files;
use crate::lesson::Inputs;
use crate::link::Portion;
use crate::locale::Message;

pub struct ShareDialog {
    portion: Portion,
    site: SiteRow,
    file: SaveRow,
    /// Whether the figure's link has no room for the play, with the inputs for which that was worked out.
    loses_frame: Option<(Inputs, bool)>,
}

impl ShareDialog {
    pub fn new(state: &AppState) -> Self {
        let portion = if state.practice.question().is_some() { Portion::Lesson } else { Portion::Step };
        let mut dialog = Self { portion, site: SiteRow::new(state), file: SaveRow::default(), loses_frame: None };
        dialog.suggest_name(state);
        dialog
    }

    fn suggest_name(&mut self, state: &AppState) {
        let open = &state.lessons.current().state;
        let (lesson, step) = (&open.lesson().id, &open.lesson().steps[open.step()].id);
        let name = if self.portion == Portion::Lesson { lesson.clone() } else { format!("{lesson}-{step}") };
        self.file.suggest(&name, "html");
    }

    pub fn show(&mut self, ui: &Ui, state: &AppState, renderer: &mut Renderer) -> Option<Vec<Action>> {
        widgets::modal(ui, state.locale().say(Message::ShareTitle), 560.0, |ui| {
            let is_live = web_program::check(ui, Message::NoLivePageYet, state.locale());
            self.choose_portion(ui, state);
            let open = &state.lessons.current().state;
            let now = open.own_page_request().inputs;
            let inputs =
                &if self.portion == Portion::Figure && !open.is_playing_a_loop() { now } else { now.restarted() };
            let shared = SharedLesson {
                lesson: open.lesson(),
                step: open.step(),
                inputs,
                portion: self.portion,
                notation: state.settings.notation,
                revealed: open.revealed(),
            };
            if open.loop_status().is_some() && self.portion != Portion::Lesson {
                ui.weak(state.locale().say(self.where_it_opens(&shared)));
            }
            let outcomes =
                [self.offer_code(ui, &shared, state), self.offer_file(ui, &shared, is_live, state, renderer)];
            let mut actions = Vec::new();
            for outcome in outcomes {
                match outcome {
                    Ok(more) => actions.extend(more),
                    Err(why) => self.file.problem = Some(why.to_string()),
                }
            }
            actions
        })
    }

    /// Says where a figure or a step that has a loop will open.
    fn where_it_opens(&mut self, shared: &SharedLesson<'_>) -> Message {
        if shared.inputs.time == 0.0 {
            return Message::SharedGameStarts;
        }
        self.loses_frame.take_if(|(inputs, _)| inputs != shared.inputs);
        let (_, is_lost) = self.loses_frame.get_or_insert_with(|| (shared.inputs.clone(), shared.loses_frame()));
        if *is_lost { Message::SharedFrameIsLost } else { Message::SharedFrameOpens }
    }

    fn choose_portion(&mut self, ui: &mut Ui, state: &AppState) {
        let (locale, before) = (state.locale(), self.portion);
        let portions = [
            (locale.say(Message::FigureAlone), Portion::Figure),
            (locale.say(Message::ThisStep), Portion::Step),
            (locale.say(Message::WholeLesson), Portion::Lesson),
        ];
        widgets::choice(
            ui,
            locale.say(Message::SharePortion),
            &mut self.portion,
            &portions[usize::from(!state.has_figure())..],
        );
        if self.portion != before && !self.file.is_edited {
            self.suggest_name(state);
        }
    }

    fn offer_code(
        &mut self,
        ui: &mut Ui,
        shared: &SharedLesson<'_>,
        state: &AppState,
    ) -> Result<Vec<Action>, ActionError> {
        ui.separator();
        ui.weak(state.locale().say(Message::EmbedHelp));
        self.site.copy_button(ui, state.locale(), [Message::CopyEmbedCode, Message::EmbedCodeCopied], |site| {
            check_text(state)?;
            Ok(shared.embed_code(site)?)
        })
    }

    fn offer_file(
        &mut self,
        ui: &mut Ui,
        shared: &SharedLesson<'_>,
        is_live: bool,
        state: &AppState,
        renderer: &mut Renderer,
    ) -> Result<Vec<Action>, ActionError> {
        let locale = state.locale();
        ui.separator();
        ui.weak(locale.say(if is_live { Message::WebPageHelp } else { Message::StillPageHelp }));
        let path = files::with_extension(self.file.path(), "html", &["html", "htm"]);
        let mut close = false;
        if !self
            .file
            .show(ui, locale, files::is_taken(&path), |ui| close = ui.button(locale.say(Message::Close)).clicked())
        {
            return Ok(Vec::from_iter(close.then_some(Action::CloseDialog)));
        }
        check_text(state)?;
        let program = is_live.then(files::web_program).transpose()?;
        let page = shared.web_page(program.as_ref(), &mut renderer.typesetter)?;
        let written = files::write_all(&path, false, &[page.into_bytes()])?;
        Ok(vec![Action::CloseDialog, Action::Say(files::say_written(&written, locale))])
    }
}

fn check_text(state: &AppState) -> Result<(), ActionError> {
    let has_error = state.lessons.current().own.as_ref().is_some_and(OwnLesson::has_error);
    if has_error { Err(ActionError::SharedLessonHasError) } else { state.active().check_lines() }
}
