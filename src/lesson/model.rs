//! A lesson that has been read and checked.

use std::collections::{HashMap, HashSet};
use std::ops::{Deref, RangeInclusive};
use std::sync::{Arc, Mutex};

use super::diagram::Diagram;
use super::frame_loop::{FrameLoop, Lines, OpenLines, Script};
use super::half_worked::{Example, GivenLine};
use super::loop_cache::LoopCache;
use super::mark_rule::{ColourRule, MarkRule};
use super::minutes::Minutes;
use super::moved_step::MovedStep;
use super::route::Route;
use super::rule::{Rule, RuleUse};
use super::{Control, Inputs, Prediction};
use crate::diagnostic::{Diagnostic, Span};
use crate::expr::{Each, Expr, FunctionTemplate, Name, RecordKind, Type, Value, built_in};
use crate::figure::{Background, Bounds, Dash, Space};
use crate::lesson::chart_cache::Samples;
use crate::lesson::live_text::LiveText;
use crate::lesson::{Question, StepSequence};
use crate::simulation::Recording;
use crate::syntax::{Block, BuiltIn, Vocabulary};
use crate::text::{Hue, Paragraph};
use crate::units::{Scales, Unit};

/// A lesson file's steps and questions, with its text and its front matter.
///
/// A lesson dereferences to its [`StepSequence`], so `lesson.steps` and `lesson.evaluate(…)` are those of its own steps.
#[derive(Debug)]
pub struct Lesson {
    /// The lesson's name on the command line, in links and in the names of files.
    pub id: String,
    /// The key that progress is stored under. A built-in lesson's key is its id, and no two lessons share one.
    pub key: String,
    /// The text that the lesson was read from. Every span counts into this text.
    pub source: String,
    /// Whether this lesson shows the board's drawing tools.
    pub board: bool,
    /// The part of a course that the lesson belongs to.
    pub part: Option<String>,
    /// The ids of the lessons that this one builds on.
    pub needs: Vec<String>,
    /// The names of inputs that an earlier version of the lesson had. A link that sets one opens without a warning.
    pub retired_inputs: Vec<String>,
    /// Where the steps that an earlier version of the lesson had are now.
    pub moved_steps: Vec<MovedStep>,
    pub sequence: StepSequence,
    /// The practice questions.
    pub questions: Vec<Question>,
    pub examples: Vec<Example>,
    /// Every `lines` block, whether or not a loop has it.
    pub lines: Vec<Arc<Lines>>,
    pub routes: Vec<Route>,
    pub minutes: Minutes,
    /// How many of the sequence's rules have their blocks in this lesson. They come first.
    pub own_rule_count: usize,
    pub warnings: Vec<Diagnostic>,
    /// The length of the front matter, in bytes.
    pub front_matter_length: usize,
    /// The parts of the source that are only for the author.
    pub comments: Vec<Span>,
}

impl Deref for Lesson {
    type Target = StepSequence;

    fn deref(&self) -> &StepSequence {
        &self.sequence
    }
}

#[derive(Debug)]
pub struct Step {
    pub id: String,
    /// The step's heading as plain text.
    pub title: String,
    pub typeset_title: LiveText,
    /// Whether the step has a figure. The text of a step without one takes the whole width.
    pub has_figure: bool,
    /// Whether the step is a detour, which nothing later depends on.
    pub is_optional: bool,
    /// The index of the step's scene. Steps with the same scene build on one figure.
    pub scene: usize,
    /// The step since which the inputs have carried over: the latest `new figure` or `reset`.
    pub inputs_from: usize,
    pub goals: Vec<Goal>,
    /// The moment that the step opens on, if that is not its start.
    pub pause: Option<Pause>,
    /// Whether the readouts and the figure's description leave out what a class is to work out.
    pub withholds_readouts: bool,
    pub heading: Span,
    /// The syntax tree of each of the step's `scene` blocks.
    pub blocks: Vec<Block>,
    /// There is at least one stage. A step that is written without `stage` or `predict` has exactly one.
    pub stages: Vec<Stage>,
}

/// A time in seconds, and the recording that a loop is played with until then.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pause {
    pub time: f64,
    pub recording: Recording,
}

/// One part of a step, with its own words and its own state of the figure.
#[derive(Debug)]
pub struct Stage {
    /// Where the stage's text starts in the lesson's source.
    pub start: usize,
    /// How many clicks of a build-up lead to the stage. A stage with any has the text of the one that they start from.
    pub click: usize,
    /// How many more clicks finish the figure. A prediction ends the count, as room left for its answer would tell it.
    pub clicks_to_finish: usize,
    /// Whether the stage has a `play` statement, which starts the time when the reader comes from the stage before.
    pub plays: bool,
    /// Whether any change to an input takes the time back to 0, so that each try at a game has to be played.
    pub rewinds: bool,
    /// The prediction that the stage asks for. The next stage shows the answer.
    pub prediction: Option<Prediction>,
    /// The rule whose editor the stage shows. A `write` holds to the end of its step.
    pub writes: Option<Arc<Rule>>,
    /// Whether the figure keeps its sizes out of its labels and its description, as on the page that asks a question.
    pub hides_sizes: bool,
    /// Whether the stage exists to give an answer, so that it is shown whole even while answers are hidden.
    pub gives_an_answer: bool,
    /// The first ambiguous formula, such as `cos(60)`, that the figure has by this stage.
    pub ambiguity: Option<Diagnostic>,
    /// The stage's place among all the stages of the lesson, which is what a [`ByStage`] counts.
    pub index: usize,
    pub view: Bounds,
    /// Whether a `view` statement has set the view. Otherwise the view is fitted to the marks.
    pub is_view_stated: bool,
    /// The units that the `view` and the `crop` are written in. Fitting the figure converts both to squares.
    pub view_unit: Unit,
    pub crop_unit: Unit,
    /// The box and the viewpoint of a figure in three dimensions. A flat figure has none.
    pub space: Option<Space>,
    pub y_down: Option<Expr>,
    pub background: Background,
    /// The frame that an export is cut to.
    pub crop: Option<Bounds>,
    pub prose: Vec<Paragraph<LiveText>>,
    pub works: Vec<Work>,
    /// The lines of a half-worked question. Their gaps are filled if the stage `gives_an_answer`.
    pub given_lines: Vec<GivenLine>,
    pub charts: Vec<ChartRule>,
    /// The `say` statements. The first whose condition holds is shown over the figure.
    pub verdicts: Vec<(LiveText, Option<Expr>)>,
    /// The names in the stage's `readout` statements.
    pub named_readouts: Vec<Name>,
}

impl Step {
    pub fn last_stage(&self) -> usize {
        self.stages.len() - 1
    }

    /// The number, from 0, of the stage that some inputs ask for.
    pub fn stage_number(&self, inputs: &Inputs) -> usize {
        inputs.stage.map_or(self.last_stage(), |stage| stage.min(self.last_stage()))
    }

    pub fn stage(&self, inputs: &Inputs) -> &Stage {
        &self.stages[self.stage_number(inputs)]
    }

    /// The same inputs at the moment that the step opens on, unless they have a time or a recording of their own.
    pub fn paused(&self, inputs: Inputs) -> Inputs {
        match self.pause.clone().filter(|_| inputs.time == 0.0 && inputs.recording == Recording::default()) {
            Some(Pause { time, recording }) => Inputs { time, recording, ..inputs },
            None => inputs,
        }
    }

    /// The number of each stage that asks for a prediction.
    pub fn predictions(&self) -> impl Iterator<Item = usize> {
        (0..self.stages.len()).filter(|&stage| self.stages[stage].prediction.is_some())
    }

    /// The key and the number that a guess is stored under, if this stage asks for a prediction.
    pub fn guess_key(&self, stage: usize) -> Option<(String, usize)> {
        Some(match &self.stages[stage].prediction.as_ref()?.name {
            Some(name) => (format!("{} as {name}", self.id), 0),
            None => (self.id.clone(), self.predictions().position(|asking| asking == stage)?),
        })
    }

    /// The numbers of the stages that are built up from the same text as this one. With no clicks, it is the only one.
    pub fn build_up(&self, stage: usize) -> RangeInclusive<usize> {
        let later_clicks = self.stages[stage + 1..].iter().take_while(|later| later.click > 0).count();
        stage - self.stages[stage].click..=stage + later_clicks
    }

    pub fn last_index(&self) -> usize {
        self.stages[self.last_stage()].index
    }
}

impl Lesson {
    /// The number in one of this lesson's scenes of a drawing statement from an `older` version of the lesson.
    ///
    /// Statements are matched by their text. One that has been edited keeps its number if none was added or removed.
    pub fn same_statement(&self, scene: usize, older: &Self, older_scene: usize, statement: usize) -> Option<usize> {
        let before = older.drawing_statements(older_scene);
        let now = self.drawing_statements(scene);
        let wanted = before.get(statement)?;
        let earlier_repeats = before[..statement].iter().filter(|text| *text == wanted).count();
        let same_text = (0..now.len()).filter(|&index| now[index] == *wanted).nth(earlier_repeats);
        same_text.or((before.len() == now.len()).then_some(statement))
    }

    fn drawing_statements(&self, scene: usize) -> Vec<&str> {
        self.scenes[scene].marks.iter().map(|rule| &self.source[rule.span.clone()]).collect()
    }
}

/// The variables and marks of all the steps that build on one figure.
#[derive(Debug, Default)]
pub struct Scene {
    pub variables: Vec<Variable>,
    pub by_name: HashMap<Name, usize>,
    /// Finds a variable from the way that prose spells its symbol.
    pub by_symbol: HashMap<String, usize>,
    pub functions: Vec<Arc<FunctionTemplate>>,
    /// The rules that the scene calls or has written.
    pub rules: Vec<RuleUse>,
    /// The kinds of record, in the order of their numbers.
    pub records: Vec<Arc<RecordKind>>,
    /// The loop that changes the states. A later `loop` block takes an earlier one's place.
    pub loops: ByStage<FrameLoop>,
    /// The lines that each step opens to the reader, if it opens any.
    pub open_lines: ByStage<Option<Arc<OpenLines>>>,
    /// How many frames the loop runs in a second, if that is stated.
    pub frame_rate: ByStage<Expr>,
    pub loop_cache: LoopCache,
    pub marks: Vec<MarkRule>,
    /// The arrows that the learner is asked to draw, if this is the scene of such a question.
    pub diagram: Option<Arc<Diagram>>,
    pub scales: Arc<Scales>,
    /// The dragged inputs that state no `step`, and so move by about half a square.
    pub unstepped_inputs: Vec<Name>,
    /// Whether the scene is added to another figure to explain an impact, so that its values need ids of their own.
    pub explains_an_impact: bool,
}

impl Scene {
    pub fn variable(&self, name: &str) -> Option<&Variable> {
        self.by_name.get(name).map(|&index| &self.variables[index])
    }

    /// The variables that have been defined by a stage.
    pub fn known(&self, stage: usize) -> impl Iterator<Item = &Variable> {
        self.variables.iter().take_while(move |variable| variable.visibility.at(stage).is_some())
    }

    /// How much of a variable one square of the grid stands for.
    pub fn scale_of(&self, variable: &Variable) -> f64 {
        self.scales.of_name(&variable.name, &variable.unit)
    }

    /// Whether an expression's value can change as the time does.
    pub fn moves(&self, expr: &Expr) -> bool {
        expr.names().iter().any(|name| self.variable(name).is_some_and(|variable| variable.moves))
    }

    /// Whether an expression's value can change while it is shown. A name that the scene does not have may do so.
    pub fn varies(&self, expr: &Expr) -> bool {
        expr.names().iter().any(|name| self.variable(name).is_none_or(|variable| variable.varies))
    }

    /// Whether an expression's value changes as an animation plays.
    pub fn is_animated(&self, expr: &Expr) -> bool {
        expr.names().iter().any(|name| self.variable(name).is_some_and(|variable| variable.is_animated))
    }

    /// Whether an expression uses a variable that passes a `test`, either itself or through other formulas.
    pub fn depends_on(&self, expr: &Expr, test: impl Fn(&Variable) -> bool) -> bool {
        let mut wanted: HashSet<Name> = expr.names().into_iter().collect();
        self.variables.iter().rev().any(|variable| {
            let is_wanted = wanted.contains(&variable.name);
            if let (true, ValueSource::Formula(formula)) = (is_wanted, &variable.source) {
                wanted.extend(formula.names());
            }
            is_wanted && test(variable)
        })
    }
}

/// A scene's names, for parsing statements that are to be added to it.
impl Vocabulary for Scene {
    fn is_defined(&self, word: &str) -> bool {
        self.by_name.contains_key(word)
    }

    fn is_function(&self, word: &str) -> bool {
        let mut names =
            self.functions.iter().map(|function| &function.name).chain(self.records.iter().map(|kind| &kind.name));
        names.any(|name| **name == *word)
    }

    fn is_part(&self, word: &str) -> bool {
        self.records.iter().any(|kind| kind.position_of(word).is_some())
    }

    fn uses_units(&self) -> bool {
        self.variables.iter().any(|variable| variable.unit.is_typed())
    }

    fn built_in(&self, word: &str) -> Option<BuiltIn> {
        built_in(word)
    }
}

/// Something that later stages may change. It has no value before its first stage.
#[derive(Debug)]
pub struct ByStage<T>(Vec<(usize, T)>);

impl<T> Default for ByStage<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> ByStage<T> {
    pub fn new(stage: usize, value: T) -> Self {
        Self(vec![(stage, value)])
    }

    /// Holds from `stage` on, in place of anything set for those stages before.
    pub fn set(&mut self, stage: usize, value: T) {
        self.0.truncate(self.0.partition_point(|&(since, _)| since < stage));
        self.0.push((stage, value));
    }

    pub fn first(&self) -> Option<&T> {
        self.0.first().map(|(_, value)| value)
    }

    pub fn at(&self, stage: usize) -> Option<&T> {
        let later = self.0.partition_point(|&(since, _)| since <= stage);
        later.checked_sub(1).map(|index| &self.0[index].1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Shown,
    Dimmed,
    Hidden,
}

/// A named value.
#[derive(Debug)]
pub struct Variable {
    pub name: Name,
    pub ty: Type,
    pub source: ValueSource,
    /// Whether the value can change as the time does.
    pub moves: bool,
    /// Whether the value depends on an input, the time or a state.
    pub varies: bool,
    pub label: Option<LiveText>,
    pub hue: Option<Hue>,
    /// The unit that the value is in.
    pub unit: Unit,
    /// Whether the vector is a point, which has no arrow on its symbol and no length in its readout.
    pub point: bool,
    pub visibility: ByStage<Visibility>,
    /// Whether the input only steers a mark that is `dragging` it, so that its numbers mean nothing to a reader.
    pub only_steers: bool,
    /// Whether the input has a box to type in, and no handle or slider.
    pub is_typed: bool,
    /// How many seconds the value takes to rise to that of its formula, if it is an animation.
    pub animation_seconds: Option<f64>,
    /// Whether the value is an animation, or is made from one. Such a value is for the figure alone.
    pub is_animated: bool,
    /// Whether the value has a readout while it is shown.
    pub readout: ByStage<bool>,
    /// The balls that the value last held. Equal ones are swapped for these, whose paths are solved already.
    ///
    /// The swap saves time, and changes no result and no count of operations.
    pub solved: Mutex<Option<Value>>,
    /// How a click adds a ball, if the value is a `fire` list.
    pub launcher: Option<Launcher>,
}

impl Variable {
    /// The formula that is this variable's name.
    pub fn named(&self) -> Expr {
        Expr::named(&self.name, self.ty).having_unit(self.unit.clone())
    }

    pub fn is_a_state(&self) -> bool {
        matches!(self.source, ValueSource::State(_))
    }

    /// Whether a stage has a readout of the variable, either in sight or under "More numbers".
    pub fn has_readout(&self, stage: usize) -> bool {
        let is_input = matches!(self.source, ValueSource::Input(..));
        match self.visibility.at(stage) {
            _ if self.only_steers || self.is_animated => false,
            Some(Visibility::Shown) => is_input || self.readout.at(stage) == Some(&true),
            Some(Visibility::Dimmed) => is_input,
            Some(Visibility::Hidden) | None => false,
        }
    }

    pub fn is_visible(&self, stage: usize) -> bool {
        self.visibility.at(stage).is_some_and(|&visibility| visibility != Visibility::Hidden)
    }
}

#[derive(Debug)]
pub struct Launcher {
    pub ball: Expr,
    /// The input that follows the pointer.
    pub aim: Option<Name>,
}

/// Where a variable's value comes from.
#[derive(Debug)]
pub enum ValueSource {
    Formula(Expr),
    /// An input, with the value that each step opens on.
    Input(Control, ByStage<Value>),
    /// A question's number, with a value to use until one is chosen.
    Picked(Value),
    /// The time, with how long each step plays for.
    Clock(ByStage<Expr>),
    /// A value that the loop changes from frame to frame, with its starting value.
    State(Expr),
}

#[derive(Clone, Debug)]
pub struct Work {
    pub each: Option<Each>,
    pub formula: Expr,
    /// The two vectors that the result is given in terms of.
    pub basis: Option<[Expr; 2]>,
    /// A label that replaces the symbols, and keeps the working to one calculation.
    pub label: Option<LiveText>,
    pub note: Option<LiveText>,
    pub colour_rule: Option<ColourRule>,
    pub when: Option<Expr>,
}

#[derive(Debug)]
pub struct ChartRule {
    pub title: LiveText,
    pub across: Name,
    /// The range of `across`, in degrees if that is an angle. The time and a slider have a range of their own.
    pub range: Option<[f64; 2]>,
    /// The heights to show, if not all of them.
    pub showing: Option<[f64; 2]>,
    /// The unit that the heights are in, which the title or `showing` or the first plot has given.
    pub unit: Unit,
    /// The unit that the title ends with, as "height (m)" does.
    pub unit_in_title: Option<Unit>,
    pub plots: Vec<Plot>,
    pub latest: Mutex<Option<Samples>>,
}

#[derive(Clone, Debug)]
pub struct Plot {
    pub height: Expr,
    pub label: Option<LiveText>,
    pub colour_rule: ColourRule,
    pub dash: Dash,
    pub when: Option<Expr>,
}

#[derive(Debug)]
pub struct Goal {
    /// The number of the stage that sets the goal, from 0.
    pub stage: usize,
    pub span: Span,
    pub text: LiveText,
    pub hint: Option<LiveText>,
    pub when: Expr,
    /// Inputs to change from the step's opening values.
    pub solution: Vec<(Name, Expr)>,
    /// How the loop is run to judge the goal. A goal without this is judged by the figure as it is.
    pub script: Option<Script>,
}

impl Goal {
    /// The condition that meets the goal, as text.
    pub fn condition(&self) -> String {
        self.when.to_string()
    }
}
