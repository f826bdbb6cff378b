//! Giving marks their clicks, and stepping through those while the figure is being changed.

use super::AppState;
use super::error::ActionError;
use crate::edit::SelectedMark;
use crate::lesson::MAX_CLICKS;
use crate::locale::Message;

impl AppState {
    /// Whether this stage asks a question that the change panel can change, and no class is being shown it.
    pub fn asks_own_question(&self) -> bool {
        let lesson = self.active();
        let stage = lesson.stage().number;
        let is_own = self.lessons.current().own.is_some() && self.practice.pages().is_none();
        let has_later_click = stage < *lesson.sequence().steps[lesson.step()].build_up(stage).end();
        is_own && has_later_click && lesson.prediction().is_some() && self.presentation.is_none()
    }

    /// Goes back to the start of a build-up that is at its last click, as it is once it has been made.
    pub fn rewind_finished_build_up(&mut self) {
        let place = self.place();
        let clicks = self.lessons.current().state.sequence().steps[place.step].build_up(place.stage);
        if place.practice.is_none() && place.stage == *clicks.end() && place.stage > *clicks.start() {
            self.go_to(place.with_stage(*clicks.start()));
        }
    }

    pub(super) fn set_clicks(&mut self, clicks: &[(usize, usize)]) -> Result<(), ActionError> {
        let Some(figure) = self.editable_figure() else { return Ok(()) };
        if clicks.iter().any(|&(_, click)| click > MAX_CLICKS) {
            return Err(ActionError::Refused(self.locale().say(Message::TooManyClicks).into()));
        }
        // A figure that was shown whole stays whole.
        let shown = if figure.stage == figure.finished().stage { MAX_CLICKS } else { figure.own_stage().click };
        self.change_keeping_place(figure.with_clicks(clicks)?.source, shown)
    }

    /// Puts the last of the `picks` on a new click, or if there are several, on the click of the first.
    pub(super) fn put_on_next_click(&mut self, picks: Vec<SelectedMark>) -> Result<(), ActionError> {
        let (Some(figure), Some(first), Some(last)) = (self.editable_figure(), picks.first(), picks.last()) else {
            return Ok(());
        };
        let together = figure.click_of(first.statement).filter(|_| picks.len() > 1);
        self.set_clicks(&[(last.statement, together.unwrap_or(figure.click_count() + 1))])?;
        self.select(picks);
        Ok(())
    }

    pub(super) fn show_click(&mut self, click: usize) {
        let Some(figure) = self.editable_figure() else { return };
        let (step, stage) = (figure.step, figure.first_click().stage + click.min(figure.click_count()));
        self.editing.is_open = true;
        if stage != self.active().stage().number {
            self.lessons.current_mut().state.go_to(step, stage, self.progress.get());
        }
    }

    /// Takes a text that asks something else, and shows the stage that asks the class if there is one.
    pub(super) fn set_question(&mut self, text: String) -> Result<(), ActionError> {
        self.change_keeping_place(text, MAX_CLICKS)?;
        self.select(Vec::new());
        if let Some(answer) = self.editable_figure().and_then(|figure| figure.click_of_answer()) {
            self.show_click(answer - 1);
        }
        Ok(())
    }

    /// Takes a text in which this build-up may have other clicks, and shows it after `click` of them.
    fn change_keeping_place(&mut self, text: String, click: usize) -> Result<(), ActionError> {
        let first = self.editable_figure().map_or(0, |figure| figure.first_click().stage);
        self.change_figure_at_once(text)?;
        let state = &mut self.lessons.current_mut().state;
        let step = state.step();
        let stage = (first + click).min(*state.sequence().steps[step].build_up(first).end());
        self.editing.is_open |= state.sequence().steps[step].stages[stage].prediction.is_some();
        if stage != state.stage().number {
            state.go_to(step, stage, self.progress.get());
        }
        Ok(())
    }
}
