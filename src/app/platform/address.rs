//! Keeps a browser's address a link to what is shown, with an entry in its history for each page.

use eframe::egui::Ui;

use super::Platform;
use crate::app_state::{AppState, Place};
use crate::lesson::Inputs;
use crate::simulation::Recording;

/// The address follows the inputs once they have been still for this many seconds. Browsers limit how often it may.
const STILL_SECONDS: f64 = 0.35;

/// What has an entry of its own in the history.
#[derive(Clone, Copy, PartialEq)]
enum Page {
    FirstScreen,
    Lesson(Place),
    Homework(Place),
}

#[derive(Default)]
pub struct Address {
    page: Option<Page>,
    /// The inputs and the lesson's revision in the last frame.
    values: Option<(Inputs, u64)>,
    /// When those changed, if the address has not followed yet.
    changed_at: Option<f64>,
}

impl Address {
    /// Has the next page take the place of the present entry, which the browser has made for it already.
    pub fn forget_page(&mut self) {
        self.page = None;
    }

    pub fn follow(&mut self, ui: &Ui, platform: &mut Platform, state: &AppState) {
        if state.shows_first_screen {
            // An empty address would keep the present fragment.
            if self.page.replace(Page::FirstScreen).is_some_and(|before| before != Page::FirstScreen) {
                platform.show_address("#", true);
            }
            return;
        }
        let now = ui.input(|input| input.time);
        let lesson = &state.lessons.current().state;
        let mut inputs = lesson.inputs();
        // The address of a game that is being played is that of its start, so it follows only the reader's edits.
        if lesson.is_playing_a_loop() {
            (inputs.time, inputs.recording) = (0.0, Recording::default());
        }
        let values = Some((inputs, lesson.revision()));
        if self.values != values {
            self.values = values;
            self.changed_at = Some(now);
        }
        let page = if state.practice.homework.is_some() { Page::Homework } else { Page::Lesson };
        let page_before = self.page.replace(page(state.place()));
        let is_new_page = page_before != self.page;
        if is_new_page || self.changed_at.is_some_and(|time| now >= time + STILL_SECONDS) {
            let fragment = state.fragment().unwrap_or_default();
            platform.show_address(&fragment, is_new_page && page_before.is_some());
            self.changed_at = None;
        } else if self.changed_at.is_some() {
            ui.request_repaint_after_secs(STILL_SECONDS as f32);
        }
    }
}
