//! A step and its inputs to everything that the step shows.

#[cfg(test)]
mod ambiguity_tests;
#[cfg(test)]
mod animation_tests;
mod animations;
mod answer_text;
#[cfg(test)]
mod bounce_rule_tests;
mod budget;
mod charts;
mod check;
mod curve;
mod diagram;
#[cfg(test)]
mod drawn_unit_tests;
mod drawn_working;
mod earlier_stages;
mod exact_values;
mod fitting;
mod frame_loop;
mod framing;
mod half_worked;
mod hidden;
mod impact;
mod inputs;
mod key;
pub mod live_text;
mod marks;
mod measures;
#[cfg(test)]
mod notation_tests;
mod prediction;
mod prediction_check;
mod question;
mod readouts;
mod rule;
mod rule_view;
mod rule_writer;
mod scales;
mod search;
mod shapes;
mod slider_handle;
#[cfg(test)]
mod space_tests;
#[cfg(test)]
mod stage_tests;
#[cfg(test)]
mod tests;
mod transition;
#[cfg(test)]
mod unit_tests;
mod workings;

use std::sync::PoisonError;

use crate::expr::{Each, Env, Expr, ItemType, Limit, Name, Notation, Outcome, Value};
use crate::figure::Figure;
use crate::lesson::live_text::LiveText;
use crate::lesson::model::{Scene, Stage, ValueSource, Variable};
use crate::lesson::{Control, Inputs, MAX_DURATION, StepSequence};
use crate::locale::Message;
use crate::text::{Paragraph, Text, Working};
use frame_loop::States;
use hidden::HiddenAnswers;
use impact::DrawnImpact;
use live_text::StepWriter;

pub use budget::Budget;
pub use diagram::DrawnDiagram;
pub use earlier_stages::EarlierStage;
pub use frame_loop::{Finding, GoalResult, LinesJudgement, LoopStatus, Parting, PausedFrame, stated};
pub use half_worked::{HalfWorkedLine, HalfWorkedPiece, example_seed};
pub use prediction::{Asking, GUESS, Reveal};
pub use prediction_check::{BadPrediction, GiveAway};
pub use question::DiagramFeedback;
pub use readouts::Readout;
pub use rule_writer::RuleWriter;
pub use search::SearchIndex;
pub use transition::{TRANSITION_SECONDS, transition_share};

#[derive(Clone, Debug)]
pub struct Evaluation {
    /// Every name that the step knows, in order of definition, but for those that are covered or animated.
    pub values: Vec<(Name, Outcome)>,
    pub title: Text,
    pub figure: Figure,
    pub prose: Vec<Paragraph>,
    /// The verdict over the figure. It is empty when the step has some but none applies.
    pub verdict: Option<Text>,
    pub workings: Vec<Working>,
    /// How many of the last workings are the lines of a half-worked question, which are no answers to hide.
    given_lines: usize,
    /// Lines of working may come and go.
    pub working_varies: bool,
    /// The goals of this stage and of those before it.
    pub goals: Vec<GoalState>,
    /// The prediction that this stage asks for.
    pub asking: Option<Asking>,
    /// The answer to the prediction that the stage before asked for.
    pub reveal: Option<Reveal>,
    /// Whether this is a stage that reveals a prediction, or a question's page that explains a mistake or the solution.
    gives_an_answer: bool,
    pub readouts: Vec<Readout>,
    /// The learner's arrows, if this is a page of a question that asks for a diagram.
    pub diagram: Option<DrawnDiagram>,
    /// How many seconds the step plays for, if it moves.
    pub duration: Option<f64>,
    /// Each animation whose condition holds, with how many seconds it takes.
    pub animations: Vec<(Name, f64)>,
    /// Where the loop has got to, if the stage has states.
    pub loop_status: Option<LoopStatus>,
    /// What each line did in the frame that the loop is paused on, if the inputs ask for that frame's arrows.
    pub paused_frame: Option<PausedFrame>,
    /// The task of the lines that this stage opens to the reader.
    pub lines_task: Option<Text>,
    /// The limit that has kept some of the step from being shown.
    pub reached_limit: Option<Limit>,
    /// How many operations it took.
    pub work: usize,
}

impl Evaluation {
    /// The goals that this stage sets.
    pub fn own_goals(&self) -> &[GoalState] {
        &self.goals[self.goals.partition_point(|goal| goal.is_earlier)..]
    }

    /// Every piece of text that the step may show.
    pub fn texts(&self) -> Vec<Text> {
        let prose = self.prose.iter().flat_map(Paragraph::texts);
        let goals = self.goals.iter().flat_map(|goal| goal.hint.iter().chain([&goal.text]));
        let labels = self.figure.marks.iter().filter_map(|mark| mark.label.as_ref());
        let notes = self.workings.iter().filter_map(|working| working.note.as_ref()).chain(&self.figure.notes);
        let symbols = self.readouts.iter().map(|readout| &readout.symbol);
        let forms = self.workings.iter().flat_map(|working| &working.forms);
        let forms = forms.map(|form| Text::maths(form.terms.iter().map(|term| &*term.tex).collect::<String>()));
        let charts = self.figure.charts.iter();
        let charts = charts.flat_map(|c| c.curves.iter().map(|curve| &curve.legend).chain([&c.title, &c.across]));
        let texts = prose.chain(charts).chain(goals).chain(labels).chain(notes).chain(symbols).chain(&self.verdict);
        let asked = self.asking.iter().flat_map(|asking| asking.choices.iter().chain([&asking.question]));
        let answered = self.reveal.iter().map(|reveal| &reveal.text).chain(&self.lines_task);
        texts.chain(asked).chain(answered).chain([&self.title]).cloned().chain(forms).collect()
    }

    /// Puts the same texts into a notation.
    fn restyle(&mut self, notation: Notation) {
        let mut texts: Vec<&mut Text> = vec![&mut self.title];
        texts.extend(self.prose.iter_mut().flat_map(Paragraph::texts_mut));
        texts.extend(self.goals.iter_mut().flat_map(|goal| goal.hint.iter_mut().chain([&mut goal.text])));
        let marks = self.figure.marks.iter_mut().chain(&mut self.figure.upcoming.marks);
        texts.extend(marks.filter_map(|mark| mark.label.as_mut()));
        texts.extend(self.figure.notes.iter_mut().chain(&mut self.verdict));
        texts.extend(self.readouts.iter_mut().map(|readout| &mut readout.symbol));
        texts.extend(self.asking.iter_mut().flat_map(|asking| asking.choices.iter_mut().chain([&mut asking.question])));
        texts.extend(self.reveal.iter_mut().map(|reveal| &mut reveal.text).chain(&mut self.lines_task));
        for chart in &mut self.figure.charts {
            texts.extend(
                chart.curves.iter_mut().map(|curve| &mut curve.legend).chain([&mut chart.title, &mut chart.across]),
            );
        }
        self.workings.iter_mut().for_each(|working| restyle_working(working, notation));
        texts.into_iter().for_each(|text| notation.restyle(text));
    }
}

fn restyle_working(working: &mut Working, notation: Notation) {
    working.note.iter_mut().for_each(|note| notation.restyle(note));
    working.forms.iter_mut().flat_map(|form| &mut form.terms).for_each(|term| notation.restyle_formula(term));
}

#[derive(Clone, Debug)]
pub struct GoalState {
    /// Its place among the goals of the step.
    pub index: usize,
    /// An earlier stage has set it.
    pub is_earlier: bool,
    pub text: Text,
    pub hint: Option<Text>,
    pub met: bool,
    pub has_solution: bool,
}

impl Variable {
    fn already_solved(&self, value: Value) -> Value {
        if self.ty.item != ItemType::Ball {
            return value;
        }
        let mut solved = self.solved.lock().unwrap_or_else(PoisonError::into_inner);
        solved.take_if(|solved| *solved != value);
        solved.get_or_insert(value).clone()
    }
}

impl Scene {
    pub fn values(&self, stage: usize, inputs: &Inputs) -> Env {
        self.values_with(stage, inputs, self.states(stage, inputs).as_ref())
    }

    /// The values of a stage whose loop has given these `states`. With none, each state has no value.
    fn values_with(&self, stage: usize, inputs: &Inputs, states: Option<&States>) -> Env {
        let mut env = Env::default();
        states.into_iter().for_each(|states| states.give_history_to(&mut env));
        self.set_rules(&inputs.rules, &mut env);
        for variable @ Variable { name, source, .. } in self.known(stage) {
            match source {
                ValueSource::Formula(end) if let Some(&share) = inputs.animations.get(name) => {
                    let outcome = env.eval(end).and_then(|end| Ok(Value::Number(end.number()? * share)));
                    env.define(name, outcome);
                }
                ValueSource::Formula(formula) => {
                    let outcome = env.eval(formula).map(|value| variable.already_solved(value));
                    env.define(name, outcome);
                }
                ValueSource::State(_) => {
                    env.define(name, states.map_or(Err(Message::NoValue.into()), |it| it.value(name)));
                }
                ValueSource::Input(..) if let Some(rate) = self.imposed_rate(stage, inputs, name) => {
                    env.define_input(name, Value::Number(rate.per_second()));
                }
                // An input that the loop uses may have been changed during the play.
                ValueSource::Input(..) if let Some(Ok(value)) = states.map(|states| states.value(name)) => {
                    env.define_input(name, value);
                }
                ValueSource::Input(_, opening) => {
                    if let Some(value) = inputs.values.get(name).or(opening.at(stage)) {
                        let ruled = variable.launcher.as_ref().and_then(|it| self.with_rule_of(it, value, &mut env));
                        env.define_input(name, ruled.map_or_else(|| value.clone(), |it| variable.already_solved(it)));
                    }
                }
                ValueSource::Picked(first) => env.define_input(name, inputs.values.get(name).unwrap_or(first).clone()),
                ValueSource::Clock(_) => env.define_input(name, Value::Number(inputs.time)),
            }
        }
        env
    }

    /// How many seconds a stage plays for. One that asks for a prediction does not play, as that would answer it.
    fn duration(&self, stage: &Stage, env: &mut Env) -> Option<f64> {
        let mut variables = self.known(stage.index).filter(|_| stage.prediction.is_none());
        variables.find_map(|variable| duration(variable, stage.index, env))
    }
}

impl StepSequence {
    /// Everything that a step shows for these inputs.
    pub fn evaluate(&self, index: usize, inputs: &Inputs, notation: Notation) -> Evaluation {
        self.evaluate_at(index, inputs, notation, false, None)
    }

    /// The value of each name that a stage of a step knows.
    pub fn values(&self, step: usize, inputs: &Inputs) -> Env {
        let step = &self.steps[step];
        self.scenes[step.scene].values(step.stage(inputs).index, inputs)
    }

    /// The time at which to show a stage that cannot be played, as on a slide.
    ///
    /// A later stage that plays is about what has happened by its end. Any other is shown as it starts.
    pub fn still_time(&self, step: usize, inputs: &Inputs) -> f64 {
        let own = &self.steps[step];
        let stage = own.stage(inputs);
        if let Some(pause) = &own.pause {
            return pause.time;
        } else if !stage.plays || stage.rewinds || own.stage_number(inputs) == 0 {
            return 0.0;
        }
        let duration = self.scenes[own.scene].duration(stage, &mut self.values(step, inputs));
        duration.filter(|&seconds| seconds < MAX_DURATION).unwrap_or(0.0)
    }

    /// The figure alone, without its charts.
    pub fn figure(&self, index: usize, inputs: &Inputs, budget: &mut Budget) -> Figure {
        let step = &self.steps[index];
        let stage = step.stage(inputs);
        let env = &mut self.values(index, inputs);
        let writer = StepWriter::new(&self.scenes[step.scene], stage.index, Notation::DEFAULT);
        let figure = writer.figure(stage, None, Times::default(), env);
        budget.spend(env.spent());
        figure
    }

    /// An `is_impact` step is one that is added to another.
    ///
    /// With `revealed`, all that would give away a later working's result, or the verdict, is left out or covered.
    pub fn evaluate_at(
        &self,
        index: usize,
        inputs: &Inputs,
        notation: Notation,
        is_impact: bool,
        revealed: Option<usize>,
    ) -> Evaluation {
        let (mut shown, impact) = self.evaluate_own_parts(index, inputs, notation, is_impact, revealed);
        if let Some(impact) = impact {
            shown.explain(&impact, notation, revealed);
            // While the impact's answers are hidden, the step's own arrows and charts are those of the moment before.
            if revealed.is_some_and(|revealed| revealed < shown.workings.len()) {
                let before = Inputs { time: inputs.time * (1.0 - 1e-9), ..inputs.clone() };
                shown = self.evaluate_own_parts(index, &before, notation, is_impact, revealed).0;
                shown.explain(&impact, notation, revealed);
            }
        }
        // An impact's explanation is restyled with the step that it is added to.
        if notation.restyles() && !is_impact {
            shown.restyle(notation);
        }
        shown
    }

    /// What the step's own statements show, and any impact that the time has stopped on.
    fn evaluate_own_parts(
        &self,
        index: usize,
        inputs: &Inputs,
        notation: Notation,
        is_impact: bool,
        revealed: Option<usize>,
    ) -> (Evaluation, Option<DrawnImpact>) {
        let (step, step_index) = (&self.steps[index], index);
        let scene = &self.scenes[step.scene];
        let number = step.stage_number(inputs);
        let stage = &step.stages[number];
        let open = StepWriter { is_impact, ..StepWriter::new(scene, stage.index, notation) };
        let hidden = revealed.map(|revealed| HiddenAnswers::new(open, stage, inputs, revealed));
        let writer = StepWriter { hidden: hidden.as_ref(), ..open };
        let states = scene.states(stage.index, inputs);
        let env = &mut scene.values_with(stage.index, inputs, states.as_ref());
        // A game's numbers are decimals, so only its working needs exact values.
        let is_a_game = states.is_some() && stage.works.is_empty();
        if (notation.shows_exact && !is_a_game) || stage.works.iter().any(|work| work.basis.is_some()) {
            scene.add_exact_values(stage.index, env);
        }
        if !stage.works.is_empty() {
            scene.check_precision(stage.index, env);
        }
        let duration = scene.duration(stage, env);
        let prose = writer.prose(stage, env);
        let said = |(text, when): &(LiveText, _)| holds(when, env).then(|| writer.write_whole(text, env).ok())?;
        let verdict = stage.verdicts.iter().find_map(said).unwrap_or_default();
        // A moment that the time only passes through is nothing that the reader has done.
        let is_passing = inputs.playing && duration.is_some_and(|seconds| seconds < MAX_DURATION);
        let is_judged = |when: &Expr| !(writer.covers(when) || (is_passing && scene.moves(when)));
        let goals = step.goals.iter().take_while(|goal| goal.stage <= number).enumerate();
        // A goal such as "keep d at 7.5" waits until that answer has been revealed.
        let goals = goals.filter(|(_, goal)| !writer.states_an_answer(&goal.text)).map(|(index, goal)| GoalState {
            index,
            is_earlier: goal.stage < number,
            text: writer.write(&goal.text, env),
            hint: goal.hint.as_ref().map(|hint| writer.write(hint, env)),
            met: match self.judge_goal(step_index, index, inputs) {
                Some(result) => result.is_met(),
                None => env.holds(&goal.when) && is_judged(&goal.when),
            },
            has_solution: !goal.solution.is_empty(),
        });
        let in_sight =
            scene.known(stage.index).filter(|it| !it.is_animated && (hidden.is_none() || !writer.covers(&it.named())));
        let mut shown = Evaluation {
            goals: goals.collect(),
            asking: None,
            reveal: None,
            gives_an_answer: stage.gives_an_answer,
            title: writer.write(&step.typeset_title, env).emboldened(),
            prose,
            verdict: (!stage.verdicts.is_empty()).then_some(verdict),
            values: in_sight.map(|variable| (variable.name.clone(), env.get(&variable.name))).collect(),
            readouts: scene.known(stage.index).filter_map(|variable| writer.readout(variable, env)).collect(),
            diagram: writer.drawn_diagram(stage.view, env),
            duration,
            animations: scene.started_animations(stage.index, env),
            loop_status: states.map(|states| states.status),
            paused_frame: None,
            lines_task: scene.lines_to_write(stage.index).and_then(|open| Some(writer.write(open.ask.as_ref()?, env))),
            given_lines: stage.given_lines.len(),
            working_varies: duration.is_some() || stage.works.iter().any(|work| work.when.is_some()),
            workings: writer.workings(&stage.works, env, &mut |_, _| {}),
            figure: writer.figure(
                stage,
                inputs.viewpoint.filter(|_| stage.space.is_some()),
                Times::of(inputs, duration),
                env,
            ),
            reached_limit: None,
            work: 0,
        };
        shown.workings.extend(writer.half_worked_calculations(stage, env));
        drawn_working::add_working_marks(&inputs.working, &mut shown.figure);
        let end = Times::of(inputs, duration).end;
        shown.figure.charts = stage.charts.iter().filter_map(|chart| writer.chart(chart, end, env)).collect();
        if let Some(prediction) = &stage.prediction {
            shown.asking = Some(writer.asking(prediction, inputs, env));
            shown.readouts = prediction.readout(&inputs.guess, notation.locale).into_iter().collect();
        }
        if let Some(diagram) = &shown.diagram {
            diagram.add_to(&mut shown.figure, &inputs.arrow_verdicts, &writer.names_of_arrows(env));
        }
        shown.reveal = writer.reveal(step, number, inputs, env);
        writer.add_prediction_marks(step, number, inputs, &mut shown.figure, env);
        if let Some(figure) = writer.moving_figure(step, inputs, &shown.figure) {
            shown.figure = figure;
        }
        shown.figure.notes.extend(stage.ambiguity_note(self.locale));
        shown.figure.notes.extend(scene.stopped_ball_note(stage.index, inputs.time, env, notation.locale));
        if let Some(stop) = shown.loop_status.as_ref().and_then(|status| status.stop.as_ref()) {
            // Whatever else is missing from the figure is missing for the same reason.
            shown.figure.notes = vec![Text::words(stop.sentence(notation.locale).replace('`', ""))];
        }
        // A frame's numbers would give away a hidden answer, or a prediction.
        if hidden.is_none() && stage.prediction.is_none() {
            self.add_paused_frame(step_index, inputs, notation, &mut shown);
        }
        let has_stopped = !inputs.playing && inputs.time != 0.0;
        let impact = has_stopped.then(|| scene.impact_at(stage.index, inputs.time, env)).flatten();
        shown.reached_limit = env.reached_limit();
        shown.work = env.spent();
        (shown, impact)
    }
}

/// Whether an optional condition holds. One with no value does not.
pub fn holds(when: &Option<Expr>, env: &mut Env) -> bool {
    when.as_ref().is_none_or(|when| env.holds(when))
}

/// Runs `body` once, or for each item if the statement has an `each`.
pub fn repeat(each: &Option<Each>, env: &mut Env, mut body: impl FnMut(&mut Env) -> Outcome<()>) -> Outcome<()> {
    match each {
        Some(each) => env.each(each, body).map(drop),
        None => body(env),
    }
}

/// The times that a figure's marks are drawn for.
#[derive(Clone, Copy, Default)]
pub struct Times {
    now: f64,
    /// The time at which the step ends. One that plays for ever ends now.
    end: f64,
    is_endless: bool,
}

impl Times {
    /// The times of a step that plays for this `duration`, if it plays.
    fn of(inputs: &Inputs, duration: Option<f64>) -> Self {
        let is_endless = duration.is_some_and(|seconds| seconds >= MAX_DURATION);
        Self { now: inputs.time, end: if is_endless { inputs.time } else { duration.unwrap_or(0.0) }, is_endless }
    }
}

fn duration(variable: &Variable, stage: usize, env: &mut Env) -> Option<f64> {
    let ValueSource::Clock(duration) = &variable.source else { return None };
    if !variable.is_visible(stage) {
        return None;
    }
    let seconds = env.eval(duration.at(stage)?).and_then(|seconds| Ok(seconds.number()?)).unwrap_or(0.0);
    if seconds > MAX_DURATION {
        env.over_limit(Limit::Duration);
    }
    Some(seconds.clamp(0.0, MAX_DURATION))
}
