//! A lesson or a question as its reader has it: the step, the inputs, the time and the view.

mod animations;
mod change;
mod failure;
mod goals;
mod inputs;
mod inspection;
mod lines;
mod linking;
mod playing;
mod recordings;
mod revise;
mod rule_figure;
mod rules;
mod slide;
mod stages;
mod subject;
mod view;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::steering::Player;
use super::{Clock, Undoable};
use crate::app_state::action::StepAction;
use crate::document::Document;
use crate::edit::Board;
use crate::export::PageRequest;
use crate::expr::{Name, Notation, Value};
use crate::figure::{Space, Viewpoint};
use crate::geometry::Vec2;
use crate::lesson::diagram::ArrowVerdict;
use crate::lesson::{AnimationShares, Control, DrawnLine, Guess, Inputs, Launcher, Lesson, StepSequence};
use animations::PlayedAnimations;
use failure::{FailureFigure, RuleOnShow};
use goals::HelpedGoals;
use inputs::InputState;
use inspection::Inspection;
use lines::LinesState;
use playing::CatchUp;
use recordings::Play;
use rules::RuleState;

pub use goals::Score;
pub use inputs::Values;
pub use inspection::RateComparison;
pub use stages::StageState;
pub use subject::Subject;
pub use view::ViewState;

/// Tells apart the lessons, and the questions, that are open in one run of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpenLessonId(u64);

impl OpenLessonId {
    fn unique() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// Everything that decides what a step's document holds.
#[derive(PartialEq)]
struct DocumentKey {
    revision: u64,
    step: usize,
    inputs: Inputs,
    notation: Notation,
    revealed: Option<usize>,
    is_being_changed: bool,
}

/// What the settings and the presenter decide of how a lesson is shown.
#[derive(Clone, Copy, Default)]
pub struct DisplayOptions {
    pub notation: Notation,
    pub hides_answers: bool,
    pub is_for_a_class: bool,
    pub reduces_motion: bool,
    /// Whether the figure is being changed, so that the marks of later clicks are drawn pale.
    pub is_being_changed: bool,
}

pub struct LessonState {
    id: OpenLessonId,
    subject: Subject,
    /// A count of the lesson's versions, so that what was computed from an old one can be dropped.
    revision: u64,
    step: usize,
    stage: StageState,
    inputs: InputState,
    clock: Clock,
    animations: Option<PlayedAnimations>,
    /// What has been played in each step that runs a loop, by the step's id.
    plays: HashMap<String, Play>,
    player: Player,
    catch_up: RefCell<Option<CatchUp>>,
    view: ViewState,
    helped: HelpedGoals,
    rules: RuleState,
    lines: LinesState,
    inspection: Inspection,
    /// The figure that is showing in place of the step's, if one is.
    failure: Option<Box<FailureFigure>>,
    /// The rule, if this is the state of a rule's own figure.
    rule_on_show: Option<RuleOnShow>,
    /// The lines of a student's working that are drawn, if these are a question's pages.
    working: Vec<DrawnLine>,
    display: DisplayOptions,
    /// How many of the step's answers are shown, while answers are hidden.
    revealed: Option<usize>,
    /// The verdict on each arrow, if these are the pages of a diagram that has been checked.
    pub(super) arrow_verdicts: Vec<ArrowVerdict>,
    latest_document: RefCell<Option<(DocumentKey, Rc<Document>)>>,
}

impl LessonState {
    /// A lesson at its first step.
    pub fn new(lesson: Arc<Lesson>) -> Self {
        Self::open(Subject { lesson, question: None, rule: None }, Values::new())
    }

    /// One of a lesson's questions, at the page that asks. No undo or reset changes its `given` numbers.
    pub fn of_question(lesson: Arc<Lesson>, index: usize, given: Values) -> Self {
        Self::open(Subject { lesson, question: Some(index), rule: None }, given)
    }

    fn open(subject: Subject, given: Values) -> Self {
        Self {
            id: OpenLessonId::unique(),
            subject,
            revision: 0,
            step: 0,
            inputs: InputState::new(given),
            clock: Clock::default(),
            animations: None,
            plays: HashMap::new(),
            player: Player::default(),
            catch_up: RefCell::new(None),
            view: ViewState::default(),
            helped: HelpedGoals::default(),
            rules: RuleState::default(),
            lines: LinesState::default(),
            inspection: Inspection::default(),
            failure: None,
            rule_on_show: None,
            working: Vec::new(),
            display: DisplayOptions::default(),
            stage: StageState::default(),
            revealed: None,
            arrow_verdicts: Vec::new(),
            latest_document: RefCell::new(None),
        }
    }

    pub fn id(&self) -> OpenLessonId {
        self.id
    }

    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    /// The lesson that is shown, or whose question is shown.
    pub fn lesson(&self) -> &Arc<Lesson> {
        &self.subject.lesson
    }

    /// The steps that [`Self::step`] counts: the lesson's own, or the question's pages.
    pub fn sequence(&self) -> &StepSequence {
        self.subject.sequence()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn stage(&self) -> &StageState {
        &self.stage
    }

    pub fn is_for_a_class(&self) -> bool {
        self.display.is_for_a_class
    }

    pub fn reduces_motion(&self) -> bool {
        self.display.reduces_motion
    }

    /// The list that a click adds a ball to, if this stage shows one.
    pub fn launcher(&self) -> Option<(&Name, &Launcher)> {
        let is_shown = self.document().step.readouts.iter().any(|readout| readout.control == Some(Control::Fire));
        self.sequence().launcher(self.step).filter(|_| is_shown)
    }

    /// Whether this stage asks for a prediction that is typed or chosen, and so is made in the text.
    pub fn asks_in_words(&self) -> bool {
        self.prediction().is_some_and(|prediction| !prediction.answer.method.is_drawn())
    }

    pub fn draw_working(&mut self, lines: Vec<DrawnLine>) {
        self.working = lines;
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn view(&self) -> &ViewState {
        &self.view
    }

    pub fn notation(&self) -> Notation {
        self.sequence().notation(self.display.notation)
    }

    pub fn revealed(&self) -> Option<usize> {
        self.revealed
    }

    /// Whether an answer has yet to be revealed.
    pub fn hides_an_answer(&self) -> bool {
        self.revealed.is_some_and(|revealed| revealed < self.document().step.answers())
    }

    /// The index of the figure that the step draws on.
    pub fn scene(&self) -> usize {
        self.sequence().steps[self.step].scene
    }

    pub fn board(&self) -> Option<Board<'_>> {
        let is_a_board = self.lesson().board && self.subject.question.is_none() && self.subject.rule.is_none();
        is_a_board.then(|| Board { lesson: self.lesson(), step: self.step })
    }

    pub fn is_moving(&self) -> bool {
        self.inputs().playing || self.has_a_running_animation()
    }

    /// The step's inputs as they are now. While a loop is catching up, they have the time that it has reached.
    pub fn inputs(&self) -> Inputs {
        let wanted = self.wanted_inputs();
        match self.time_reached(&wanted) {
            Some(time) => Inputs { time, playing: true, ..wanted },
            None => wanted,
        }
    }

    /// The step's inputs at the clock's time.
    pub fn wanted_inputs(&self) -> Inputs {
        let values = self.inputs.values(self.inputs_from());
        let inputs = Inputs {
            rules: self.rule_versions(self.step),
            lines: self.lines_versions(self.step),
            frame_arrows: self.frame_arrows(),
            arrow_verdicts: self.arrow_verdicts.clone(),
            rule_view: self.rule_on_show.as_ref().map(|rule| rule.view.clone()),
            values,
            time: self.clock.time,
            playing: self.clock.playing || self.inputs.is_animating() || self.stage.transition.is_some(),
            stage: Some(self.stage.number),
            transition: self.stage.transition,
            animations: self.animation_shares(),
            guess: self.guess(),
            working: self.working.clone(),
            viewpoint: self.viewpoint(self.step, self.stage.number),
            ..Inputs::default()
        };
        self.with_recording(inputs)
    }

    /// The space that the lesson gives this stage, if it is in three dimensions.
    pub fn own_space(&self) -> Option<Space> {
        self.sequence().steps[self.step].stage(&Inputs::at_stage(self.stage.number)).space
    }

    /// Where the reader has turned a stage's figure to, if they have.
    fn viewpoint(&self, step: usize, stage: usize) -> Option<Viewpoint> {
        let step = &self.sequence().steps[step];
        let [own, chosen] = self.view.turned.filter(|_| step.scene == self.scene())?;
        (step.stage(&Inputs::at_stage(stage)).space?.viewpoint == own).then_some(chosen)
    }

    /// The step's inputs as it opens.
    pub fn opening_inputs(&self) -> Inputs {
        let (values, rules) = (self.inputs.given().clone(), self.rule_versions(self.step));
        let lines = self.lines_versions(self.step);
        Inputs { values, rules, lines, guess: self.guess(), ..Inputs::at_stage(self.stage.number) }
    }

    /// One input's present value.
    pub fn value(&self, name: &str) -> Option<Value> {
        let opening = || Some(self.sequence().find_input(self.step, name).ok()?.opening.clone());
        self.recorded_values().remove(name).or_else(|| self.chosen_value(name)).or_else(opening)
    }

    /// An input's present value, if the reader has changed it.
    pub fn chosen_value(&self, name: &str) -> Option<Value> {
        self.inputs.chosen(self.inputs_from()).remove(name)
    }

    /// The action that changes a list of points in this way.
    pub fn change_corners(&self, name: &Name, change: impl FnOnce(&mut Vec<Vec2>)) -> Option<StepAction> {
        let mut corners = self.value(name)?.points().ok()?;
        change(&mut corners);
        Some(StepAction::SetInput(name.clone(), Value::from_points(corners)))
    }

    pub fn undoable(&self) -> Undoable {
        let figure = self.figure();
        let of_inputs = figure.inputs.undoable(figure.inputs_from());
        // The numbers stay as they are while a prediction is asked.
        let of_inputs = if figure.prediction().is_some() { Undoable::default() } else { of_inputs };
        Undoable { can_undo: of_inputs.can_undo || self.rules.has_just_replaced, ..of_inputs }
    }

    /// What the step shows now. It is worked out again only after a change.
    pub fn document(&self) -> Rc<Document> {
        let Self { revision, step, revealed, .. } = *self;
        let notation = self.notation();
        let is_being_changed = self.display.is_being_changed;
        let key = DocumentKey { revision, step, inputs: self.inputs(), notation, revealed, is_being_changed };
        let mut latest = self.latest_document.borrow_mut();
        if let Some((known, document)) = &*latest
            && *known == key
        {
            return document.clone();
        }
        let mut document = Document::new(self.sequence(), step, &key.inputs, notation, revealed);
        let last = *self.sequence().steps[step].build_up(self.stage.number).end();
        if is_being_changed && self.stage.number < last {
            let inputs = Inputs { stage: Some(last), transition: None, ..key.inputs.clone() };
            document
                .step
                .figure
                .add_pale(Document::new(self.sequence(), step, &inputs, notation, revealed).step.figure);
        }
        let document = Rc::new(document);
        *latest = Some((key, document.clone()));
        document
    }

    /// What is showing, as it would be exported now.
    pub fn own_page_request(&self) -> PageRequest {
        self.page_request(self.step, self.stage.number)
    }

    /// A stage of one of the lesson's steps, as it would be exported now.
    pub fn page_request(&self, step: usize, stage: usize) -> PageRequest {
        let wanted = &self.sequence().steps[step];
        let pins = self.view.pins(wanted.scene);
        let screen = self.view.screen().filter(|_| wanted.scene == self.scene());
        if (step, stage) == (self.step, self.stage.number) {
            // A page that has no guess on it offers lettered choices.
            let guess = Some(self.guess()).filter(|guess| *guess != Guess::Reader(None)).unwrap_or_default();
            let inputs = Inputs { transition: None, animations: AnimationShares::new(), guess, ..self.wanted_inputs() };
            return PageRequest { step, inputs, screen, pins, revealed: self.revealed, text_page: 0 };
        }
        let mut inputs = wanted.paused(Inputs {
            values: self.inputs.values(wanted.inputs_from),
            viewpoint: self.viewpoint(step, stage),
            rules: self.rule_versions(step),
            lines: self.lines_versions(step),
            ..Inputs::at_stage(stage)
        });
        if stage < wanted.last_stage() {
            inputs.time = self.sequence().still_time(step, &inputs);
        }
        if wanted.stages[stage].prediction.is_some() {
            inputs.values.clear();
        }
        // While answers are hidden, every other step opens with none of them revealed.
        PageRequest { step, inputs, screen, pins, revealed: self.revealed.map(|_| 0), text_page: 0 }
    }

    /// The first of the steps that share this one's inputs.
    fn inputs_from(&self) -> usize {
        self.sequence().steps[self.step].inputs_from
    }
}
