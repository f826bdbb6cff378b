//! The window, used as a person would use it. Widgets are found by their accessible names.

mod access;
mod animations;
mod board;
mod building_up;
mod changing;
mod contents;
mod decks;
mod diagrams;
mod earlier_stages;
mod exporting;
mod first_screen;
mod framing;
mod goals;
mod homework;
mod homework_rules;
mod homework_working;
mod identity;
mod inputs;
mod key_row;
mod links;
mod loop_editor;
mod loop_mistakes;
mod mechanics;
mod mirror;
mod motion;
mod moved_steps;
mod notation;
mod own;
mod phone;
mod playing;
mod portions;
mod practice;
mod presented_layout;
mod presenting;
mod random;
mod reading;
mod readouts;
mod routes;
mod rules;
mod screens;
mod sending_games;
mod sharing;
mod space;
mod stages;
mod steps;
mod systems;
mod taking_home;
mod typed_units;
mod worked_answers;
mod working;

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, TexturesDelta, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, TestRenderer};

use super::Start;
use super::notebook::Notebook;
use crate::app_state::{AppState, LessonState, OpenRequest};
use crate::progress::Progress;
use crate::testing::course;

struct User(Harness<'static, Notebook>);

/// The harness's own stand-in keeps every picture that it is sent.
struct NoScreen;

impl TestRenderer for NoScreen {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        delta.clear();
    }
}

impl User {
    /// On the last stage of a step.
    fn at(lesson: &str, step: &str) -> Self {
        Self::at_stage(lesson, step, usize::MAX)
    }

    /// On the stage with this number from 1.
    fn at_stage(lesson: &str, step: &str, number: usize) -> Self {
        let step = crate::testing::built_in(lesson).find_step(step).ok();
        let mut user =
            Self::starts(Start { lesson: Some(OpenRequest::Path(lesson.into())), step, ..Start::default() }, None);
        user.jump_to_stage(number);
        user
    }

    /// Opens a stage of the present step as a link would, with no movement.
    fn jump_to_stage(&mut self, number: usize) {
        let place = self.state().place();
        let place = place.with_stage((number - 1).min(self.showing().sequence().steps[place.step].last_stage()));
        for _ in 0..2 {
            self.state_mut().go_to(place);
        }
        self.0.run();
    }

    fn go_to_stage(&mut self, lesson: usize, step: usize, stage: usize) {
        let lesson = self.state().lessons.all()[lesson].state.id();
        self.state_mut().go_to(crate::app_state::Place::step(lesson, step).with_stage(stage));
    }

    /// A learner at the start of a lesson with this text, in a window of this size.
    fn reads(text: &str, size: [f32; 2]) -> Self {
        let link = crate::link::Link {
            lesson: "own".into(),
            step: "one".into(),
            stage: Some(1),
            text: Some(format!("# Own\n## One\n{text}")),
            ..Default::default()
        };
        let mut user = Self::opens(Some(OpenRequest::Link(link.write().unwrap())), None);
        user.0.state_mut().figure_panel.shows_every_readout = false;
        user.0.set_size(size.into()).run();
        user
    }

    fn opens(lesson: Option<OpenRequest>, store: Option<crate::files::Store>) -> Self {
        Self::starts(Start { lesson, ..Start::default() }, store)
    }

    fn starts(start: Start, store: Option<crate::files::Store>) -> Self {
        let builder =
            Harness::builder().renderer(NoScreen).with_size([1440.0, 900.0]).with_step_dt(0.05).with_max_steps(400);
        let mut harness = builder.build_eframe(|creation| {
            let opens_as_it_was_left = start.lesson.is_none();
            let mut notebook = Notebook::new(&creation.egui_ctx, start, Ok(store));
            // Most tests use the teacher's commands and "More numbers", so the window opens as if those had been chosen.
            notebook.figure_panel.shows_every_readout = true;
            let state = &mut notebook.state;
            state.settings.shows_tools = true;
            // Most tests start on the first step, too.
            state.shows_first_screen = false;
            if opens_as_it_was_left {
                state.progress.start_from(state.bookmark(), state.settings);
            }
            notebook
        });
        harness.run();
        Self(harness)
    }

    fn state(&self) -> &AppState {
        &self.0.state().state
    }

    fn state_mut(&mut self) -> &mut AppState {
        &mut self.0.state_mut().state
    }

    /// The step or the question that is showing.
    fn showing(&self) -> &LessonState {
        self.state().active()
    }

    fn progress(&self) -> &Progress {
        self.state().progress.get()
    }

    /// Which goals of the lesson at this place in the contents have been earned.
    fn earned_goals(&self, lesson: usize) -> Vec<bool> {
        self.state().lessons.all()[lesson].state.score(self.progress()).goals
    }

    fn centre(&self, name: &str) -> Pos2 {
        self.0.get_by_label(name).rect().center()
    }

    fn value(&self, name: &str) -> String {
        self.0.get_by_label(name).value().unwrap()
    }

    /// Whether something has these words, as they are written or with their signs spoken.
    fn is_told(&self, words: &str) -> bool {
        let spoken = self.state().locale().speak(words);
        [words, &spoken].iter().any(|words| self.0.query_all_by_label_contains(words).next().is_some())
    }

    #[track_caller]
    fn sees(&self, words: &str) {
        let labels =
            || self.0.query_all_by_label_contains("").filter_map(|node| node.accesskit_node().label().or(node.value()));
        assert!(self.is_told(words), "nothing says {words:?} in {:?}", labels().collect::<Vec<_>>());
    }

    #[track_caller]
    fn does_not_see(&self, words: &str) {
        assert!(!self.is_told(words), "something says {words:?}");
    }

    /// Waits long enough for the next click to be no double click.
    fn pause(&mut self) {
        self.0.run_steps(8);
    }

    fn double_click(&mut self, name: &str) {
        self.pause();
        let at = self.centre(name);
        for pressed in [true, false, true, false] {
            let button = PointerButton::Primary;
            self.0.event(Event::PointerButton { pos: at, button, pressed, modifiers: Modifiers::NONE });
        }
        self.0.run();
    }

    fn paste(&mut self, text: &str) {
        self.0.event(Event::Paste(text.into()));
        self.0.run();
    }

    /// Clicks the widget that has this name. The click must start nothing playing.
    fn click(&mut self, name: &str) {
        self.0.get_by_label(name).click();
        self.0.run();
    }

    /// Presses a button as the keyboard or a screen reader does.
    fn activate(&mut self, name: &str) {
        self.0.get_by_label(name).click_accesskit();
        self.0.run();
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.0.run();
    }

    fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    fn enter(&mut self, field: &str, text: &str) {
        self.click(field);
        self.0.get_by_label(field).type_text(text);
        self.key(Key::Enter);
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.0.hover_at(from);
        self.0.drag_at(from);
        for i in 1..=4 {
            self.0.hover_at(from.lerp(to, i as f32 / 4.0));
        }
        self.0.drop_at(to);
        self.0.run();
    }

    /// Where a point is on screen in the reflection lesson, measured from its handles at (−4, 2) and (4, 3).
    fn map(&self) -> impl Fn(f32, f32) -> Pos2 + use<> {
        let (tail, wall) = (self.centre("Handle v"), self.centre("Handle wall"));
        move |x, y| tail + vec2(x + 4.0, 2.0 - y) * ((wall.x - tail.x) / 8.0)
    }
}
