//! All of the state that is not appearance: the step, the inputs, the time and what has been achieved.

mod goals;
mod paging;
mod revise;

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use super::clock::Clock;
use super::history::History;
use super::settings::Settings;
use crate::drawing::{Camera, Pins};
use crate::expr::{Format, Name, Value};
use crate::figure::Bounds;
use crate::lesson::{Board, Evaluation, Inputs, Lesson};
use crate::page::{Screen, Shot};
use crate::progress::{Change, Progress};

/// How many seconds "Show me" takes.
const GLIDE: f64 = 0.8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub lesson: usize,
    pub step: usize,
}

/// Questions in place of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drill {
    /// This lesson's, which come after its last step.
    Lesson,
    Review,
}

type Values = BTreeMap<Name, Value>;

/// Everything that decides what a step shows.
type Asked = (Place, Inputs, Format, Option<usize>);

struct Glide {
    from: Inputs,
    to: Inputs,
    elapsed: f64,
}

pub struct Session {
    /// Never empty.
    pub lessons: Vec<Arc<Lesson>>,
    /// Goes up when any lesson is replaced or removed, so that what was worked out from the old one is dropped.
    pub revision: u64,
    /// A new version of the open board, which its document is still to take, or why there is none.
    pub redrawn: Option<Result<Lesson, String>>,
    pub drill: Option<Drill>,
    pub progress: Progress,
    /// What has been added to the progress, and is still to be saved.
    pub changes: Vec<Change>,
    /// Its one lesson is the pages of a practice question.
    pub is_question: bool,
    /// A question's numbers, which no undo or reset changes.
    pub given: Values,
    pub settings: Settings,
    pub clock: Clock,
    pub camera: Camera,
    /// The part of the world that the window showed in the last frame.
    pub seen: Option<Bounds>,
    /// How many of the step's answers are shown, while answers are hidden.
    pub revealed: Option<usize>,
    place: Place,
    /// By lesson and scene.
    pins: HashMap<(usize, usize), Pins>,
    /// The inputs of each run of steps, by the run's first step.
    runs: HashMap<Place, History<Values>>,
    glide: Option<Glide>,
    /// Each goal that was met for the reader, by its step and number, with the values that met it.
    helped: HashMap<(Place, usize), Values>,
    /// The step that was being taught when the user went to a board.
    before_board: Option<paging::LeftStep>,
    shown: Option<(Asked, Rc<Evaluation>)>,
    /// Something has changed since this frame's first part was drawn.
    changed: bool,
}

impl Session {
    pub fn new(lessons: Vec<Arc<Lesson>>, place: Place) -> Self {
        let (settings, clock, camera, pins, runs, progress, changes, given) = Default::default();
        Self {
            lessons,
            revision: 0,
            redrawn: None,
            settings,
            clock,
            camera,
            seen: None,
            revealed: None,
            place,
            pins,
            runs,
            progress,
            changes,
            given,
            drill: None,
            glide: None,
            helped: HashMap::new(),
            before_board: None,
            is_question: false,
            shown: None,
            changed: false,
        }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lessons[self.place.lesson]
    }

    pub fn history(&mut self) -> &mut History<Values> {
        let run = Place { step: self.lesson().steps[self.place.step].run, ..self.place };
        self.runs.entry(run).or_default()
    }

    pub fn inputs(&mut self) -> Inputs {
        let mut values = self.history().now.clone();
        values.extend(self.given.clone());
        Inputs { values, time: self.clock.time, playing: self.clock.playing || self.glide.is_some() }
    }

    fn scene(&self) -> (usize, usize) {
        (self.place.lesson, self.lesson().steps[self.place.step].scene)
    }

    pub fn pins(&mut self) -> &mut Pins {
        self.pins.entry(self.scene()).or_default()
    }

    /// A step of this lesson as it would be exported now.
    pub fn shot(&mut self, step: usize) -> Shot {
        let (lesson, wanted) = (self.place.lesson, &self.lesson().steps[step]);
        let run = self.runs.get(&Place { lesson, step: wanted.run });
        let mut values = run.map(|run| run.now.clone()).unwrap_or_default();
        values.extend(self.given.clone());
        let pins = self.pins.get(&(lesson, wanted.scene)).cloned().unwrap_or_default();
        let seen = self.seen.filter(|_| (lesson, wanted.scene) == self.scene());
        let screen = seen.map(|seen| Screen { seen, is_moved: self.camera != Camera::default() });
        if step == self.place.step {
            return Shot { step, inputs: self.inputs(), screen, pins, revealed: self.revealed };
        }
        // While answers are hidden, every other step opens with none of them revealed.
        Shot { step, inputs: Inputs { values, ..Inputs::default() }, screen, pins, revealed: self.revealed.map(|_| 0) }
    }

    /// What the step shows now. It is worked out again only after a change.
    pub fn shown(&mut self) -> Rc<Evaluation> {
        let key = (self.place, self.inputs(), self.settings.format, self.revealed);
        match &self.shown {
            Some((known, shown)) if *known == key => shown.clone(),
            _ => {
                let shown = Rc::new(self.lesson().evaluate_hiding(self.place.step, &key.1, key.2, key.3));
                self.shown = Some((key, shown.clone()));
                self.changed = true;
                shown
            }
        }
    }

    /// Goes to a step, from its start.
    pub fn go(&mut self, place: Place) {
        self.move_to(place);
        // Values carried over from another step must not answer this one's question.
        if !self.newly_met_goals().is_empty() {
            self.adopt(Inputs::default());
            self.withhold_credit();
        }
    }

    fn move_to(&mut self, place: Place) {
        if let Some(glide) = self.glide.take() {
            self.receive(glide.to);
        }
        self.history().settle();
        let scene = self.scene();
        (self.place, self.drill, self.changed) = (place, None, true);
        if self.scene() != scene {
            (self.camera, self.seen) = (Camera::default(), None);
        }
        self.revealed = self.revealed.map(|_| 0);
        self.clock = Clock::default();
        if !self.lesson().board {
            self.before_board = None;
        }
    }

    /// An input's present value.
    pub fn value(&mut self, name: &str) -> Option<Value> {
        let chosen = self.history().now.get(name).cloned();
        chosen.or_else(|| Some(self.lesson().find_input(self.place.step, name).ok()?.opening.clone()))
    }

    /// Gives an input the allowed value that is nearest to `value`.
    pub fn set(&mut self, name: &str, value: Value) {
        self.glide = None;
        let Ok(input) = self.lesson().find_input(self.place.step, name) else { return };
        let Ok(value) = input.control.fit(value) else { return };
        let (name, opening) = (input.name.clone(), value == *input.opening);
        let values = &mut self.history().now;
        if opening {
            values.remove(&name);
        } else {
            values.insert(name, value);
        }
    }

    /// Changes a list of points.
    pub fn edit_corners(&mut self, name: &str, edit: impl FnOnce(&mut Vec<crate::geometry::Vec2>)) {
        let mut corners = self.value(name).map(|value| value.points()).unwrap_or_default();
        edit(&mut corners);
        self.set(name, Value::from_points(corners));
    }

    /// Moves an input with the pointer, which is no change to undo.
    pub fn follow(&mut self, name: &str, value: Value) {
        if self.glide.is_none() {
            self.history().settle();
            self.set(name, value);
            self.history().accept();
        }
    }

    pub fn fire(&mut self) {
        let (step, inputs) = (self.place.step, self.inputs());
        if let Some((name, balls)) =
            self.lesson().launcher(step).map(|(name, _)| name.clone()).zip(self.lesson().fire(step, &inputs))
        {
            self.set(&name, balls);
            self.clock.playing = true;
        }
    }

    /// Pauses at the next or the previous impact, or at the end or the start if there is none.
    pub fn step_to_impact(&mut self, forward: bool) {
        let Some(duration) = self.shown().duration else { return };
        let (inputs, end) = (self.inputs(), self.clock.reach(duration));
        let time = self.lesson().impact(self.place.step, &inputs, forward.then_some(end));
        self.clock.seek(time.unwrap_or(if forward { end } else { 0.0 }));
    }

    pub fn reset(&mut self) {
        (self.glide, self.camera) = (None, Camera::default());
        self.pins().clear();
        self.changed = true;
        self.adopt(Inputs::default());
    }

    pub fn undo(&mut self) {
        self.glide = None;
        self.history().undo();
        self.withhold_credit();
    }

    pub fn redo(&mut self) {
        self.glide = None;
        self.history().redo();
        self.withhold_credit();
    }

    /// Starts moving the inputs to a goal's solution.
    pub fn show_solution(&mut self, goal: usize) {
        if let Some(to) = self.lesson().solution(self.place.step, goal) {
            self.glide = Some(Glide { from: self.inputs(), to, elapsed: 0.0 });
        }
    }

    /// Takes inputs from a link or from "Show me". They earn nothing.
    pub fn receive(&mut self, inputs: Inputs) {
        self.adopt(inputs);
        self.withhold_credit();
    }

    fn adopt(&mut self, inputs: Inputs) {
        self.history().now = inputs.values;
        self.clock.seek(inputs.time);
    }

    /// Lets some real time pass.
    pub fn tick(&mut self, seconds: f64) {
        if let Some(mut glide) = self.glide.take() {
            glide.elapsed += seconds;
            let share = (glide.elapsed / GLIDE).min(1.0);
            let eased = share * share * (3.0 - 2.0 * share);
            self.receive(self.lesson().between(self.place.step, &glide.from, &glide.to, eased));
            self.glide = (share < 1.0).then_some(glide);
        } else {
            let duration = self.shown().duration.unwrap_or(0.0);
            self.clock.tick(seconds, duration);
        }
    }

    /// Ends a gesture: it becomes one undo, and the goals that it has met are credited.
    pub fn settle(&mut self) {
        if self.glide.is_none() {
            self.history().settle();
            self.give_credit();
        }
    }

    pub fn record(&mut self, change: Change) {
        self.progress.apply(&change);
        self.changes.push(change);
        self.changed = true;
    }

    /// Leaves nothing of this learner for the next.
    pub fn clear_progress(&mut self) {
        self.go(Place::default());
        self.runs.clear();
        self.pins.clear();
        self.helped.clear();
        self.record(Change::Clear);
    }

    /// Whether the step now shows something else than when this was last asked.
    pub fn has_changed(&mut self) -> bool {
        self.shown();
        std::mem::take(&mut self.changed)
    }

    pub fn board(&self) -> Option<Board<'_>> {
        self.lesson().board.then(|| Board { lesson: self.lesson(), step: self.place.step })
    }

    /// Asks for a new version of the open board, with a view that shows all of it.
    pub fn redraw_board(&mut self, lesson: Result<Lesson, String>) {
        self.redrawn = Some(lesson.and_then(|lesson| Board { lesson: &lesson, step: self.place.step }.fit_view()));
    }

    /// Gives an input a value that was typed. On a board, the view grows to show it.
    pub fn set_typed(&mut self, name: &str, value: Value) {
        self.set(name, value);
        let values = self.history().now.clone();
        if let Some(Ok(lesson)) = self.board().map(|board| board.open_on(&values)) {
            self.redraw_board(Ok(lesson));
        }
    }

    pub fn is_moving(&self) -> bool {
        self.clock.playing || self.glide.is_some()
    }
}
