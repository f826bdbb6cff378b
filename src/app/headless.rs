//! The window with no display, for measuring all of a frame but the graphics card's part.

use eframe::egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};

use super::Start;
use super::figure_view::handle_id;
use super::notebook::Notebook;
use crate::app_state::action::{Action, LinesAction, RuleAction, StepAction};
use crate::app_state::{OpenRequest, Place, RuleEdit};
use crate::eval::Budget;
use crate::expr::Notation;
use crate::lesson::Inputs;
use crate::lesson::frame_loop::Code;

/// A window of 1440×900 on the built-in course, at 60 frames a second.
pub struct Headless {
    ctx: Context,
    notebook: Notebook,
    time: f64,
}

impl Headless {
    /// Opens on the last stage of a step of a built-in lesson or a file.
    pub fn open(lesson: &str, step: &str) -> Option<Self> {
        let ctx = Context::default();
        let start = Start { lesson: Some(OpenRequest::Path(lesson.into())), ..Start::default() };
        let mut notebook = Notebook::new(&ctx, start, Ok(None));
        let state = &mut notebook.state;
        let step = state.active().lesson().find_step(step).ok()?;
        let stage = state.active().sequence().steps[step].last_stage();
        state.go_to(Place::step(state.place().lesson, step).with_stage(stage));
        Some(Self { notebook, ctx, time: 0.0 })
    }

    /// Runs and tessellates one frame, and gives its number of meshes.
    pub fn frame(&mut self) -> usize {
        self.run(Vec::new())
    }

    /// Runs a frame in which the key with this name is pressed.
    pub fn press(&mut self, name: &str) {
        let event =
            |key, pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
        self.run(Key::from_name(name).into_iter().flat_map(|key| [event(key, true), event(key, false)]).collect());
    }

    /// Runs a frame in which the pointer moves to a place, and is then pressed or released if that is given.
    pub fn point(&mut self, at: [f32; 2], pressed: Option<bool>) {
        let button = |pressed| Event::PointerButton {
            pos: at.into(),
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.run([Event::PointerMoved(at.into())].into_iter().chain(pressed.map(button)).collect());
    }

    /// Where the step's first handle is.
    pub fn handle(&mut self) -> Option<[f32; 2]> {
        let document = self.notebook.state.active().document();
        let handle = document.step.figure.handles.first()?;
        Some(self.ctx.read_response(handle_id(handle))?.rect.center().into())
    }

    /// The name of the rule that this stage has an editor for, and the text of its answer and of each mistake.
    pub fn rule(&self) -> Option<(String, Vec<String>)> {
        let rule = self.notebook.state.active().rule_draft()?.rule();
        let versions = rule.mistakes.iter().map(|(mistake, _)| mistake).chain([&rule.answer]);
        Some((rule.name().to_string(), versions.map(|version| version.text.clone()).collect()))
    }

    /// Gives the rule's editor this text, as a keystroke would, and runs the frame that shows the result.
    pub fn type_rule(&mut self, text: &str) {
        _ = self.notebook.state.apply(Action::Rule(RuleAction::Edit(RuleEdit::Type(text.into()))));
        self.frame();
    }

    /// A function that checks a working for one of the open lesson's questions, and gives each line's verdict.
    pub fn working_checker(&self, id: &str) -> Option<impl Fn(&str) -> Vec<String>> {
        let question = self.notebook.state.active().lesson().questions.iter().find(|question| question.id == id)?;
        let problem = question.problem(1, &mut { Budget::BRIEF }).ok()?;
        Some(move |text: &str| {
            let checked = question.check_working(&problem, text, Notation::DEFAULT);
            checked.lines.iter().map(|line| line.verdict.to_string()).collect()
        })
    }

    /// Starts to play the step's loop with a recording. Returns `None` if the recording's text cannot be read.
    pub fn play(&mut self, recording: &str) -> Option<()> {
        let state = self.notebook.state.active_mut();
        let recording = state.sequence().scenes[state.scene()].read_recording(recording).ok()?;
        state.apply(StepAction::LoadPlay(Box::new(Inputs { recording, playing: true, ..Inputs::default() })));
        Some(())
    }

    /// Runs the step's loop as far as this time, and draws nothing.
    pub fn run_loop_to(&mut self, time: f64) {
        let state = self.notebook.state.active();
        state.sequence().catch_up(state.step(), &Inputs { time, ..state.inputs() }, usize::MAX);
    }

    /// Pauses at a time, and runs frames until the figure shows it.
    pub fn scrub_to(&mut self, time: f64) {
        self.notebook.state.active_mut().apply(StepAction::Seek(time));
        self.frame();
        while self.notebook.state.active().is_catching_up() {
            self.frame();
        }
    }

    /// How many frames the step's loop has run, and how many items this list has now.
    pub fn frames_and_items(&self, list: &str) -> Option<(usize, usize)> {
        let document = self.notebook.state.active().document();
        let (_, items) = document.step.values.iter().find(|(name, _)| **name == *list)?;
        Some((document.step.loop_status.as_ref()?.frames, items.as_ref().ok()?.inner_values()))
    }

    /// The name of the lines that this stage has an editor for, and the text of their answer and of each mistake.
    pub fn lines(&self) -> Option<(String, Vec<String>)> {
        let lesson = self.notebook.state.active();
        let lines = lesson.lines_draft()?;
        let mistakes = lines.open.lines.iter().flat_map(|block| &block.mistakes).map(Code::unindented);
        Some((format!("{} {}", lesson.lesson().id, lines.open.name), mistakes.chain([lines.answer.clone()]).collect()))
    }

    /// Gives the loop's editor this text, as a keystroke would, and runs the frame that shows the result.
    pub fn type_lines(&mut self, text: &str) {
        _ = self.notebook.state.apply(Action::Lines(LinesAction::Edit(RuleEdit::Type(text.into()))));
        self.frame();
    }

    /// Whether the figure is on its way from one stage to another.
    pub fn is_in_transition(&self) -> bool {
        self.notebook.state.active().inputs().transition.is_some()
    }

    /// Moves the lesson's time on by this many seconds.
    pub fn skip(&mut self, seconds: f64) {
        self.notebook.state.active_mut().tick(seconds);
    }

    /// The lesson's id, the step's id and the stage's number.
    pub fn place(&self) -> String {
        let lesson = self.notebook.state.lessons.current().state.lesson();
        let place = self.notebook.state.place();
        match place.practice {
            Some(kind) => format!("{} {kind:?}", lesson.id),
            None => format!("{} {} {}", lesson.id, lesson.steps[place.step].id, place.stage + 1),
        }
    }

    fn run(&mut self, events: Vec<Event>) -> usize {
        self.time += 1.0 / 60.0;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1440.0, 900.0)));
        let input = RawInput { screen_rect, time: Some(self.time), events, ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.notebook.frame(ui));
        output.textures_delta.clear();
        self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point).len()
    }
}
