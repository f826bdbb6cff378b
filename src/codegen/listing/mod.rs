//! A step's definitions in order, ready to print as code. A ball becomes its plain values and a call that solves its path,
//! a stepped ball becomes the loop that moves it, and a scene's loop becomes an `update`.

mod ball_loop;
mod balls;
mod bounce_rules;
mod states;

use std::collections::{HashMap, HashSet};
use std::ops::Deref;
use std::sync::Arc;

use super::comments::short_lines;
use super::functions::readers_texts;
use super::statements::{Statement, every_expression};
use crate::expr::{ClosedFunctions, Env, Expr, ItemType, LoopBody, Name, Node, Notation, Outcome, RecordKind, Value};
use crate::geometry::Vec2;
use crate::lesson::mark_rule::{MarkRule, ShapeRule};
use crate::lesson::model::{Scene, Stage, ValueSource, Variable, Visibility, Work};
use crate::lesson::{Inputs, StepSequence};
use crate::motion::Launch;
use crate::units::Unit;
use ball_loop::{BallLoop, BallText};
pub use states::Update;

/// Before the first frame has been played, a loop runs for this many seconds, so that it has something to do.
const UNPLAYED_SECONDS: f64 = 2.0;

/// A listing dereferences to its definitions.
pub struct Listing {
    pub definitions: Vec<Definition>,
    pub records: Vec<Arc<RecordKind>>,
    /// The text of each rule that is the reader's.
    pub readers_texts: HashMap<Name, Arc<str>>,
    /// The seed of the random numbers, if the step has states.
    pub seed: Option<u64>,
    /// How many frames the scene's loop runs, if those are not the ones that the figure has had.
    pub other_frames: Option<usize>,
}

impl Deref for Listing {
    type Target = [Definition];

    fn deref(&self) -> &[Definition] {
        &self.definitions
    }
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub name: Name,
    pub expr: Expr,
    pub value: Outcome,
    /// A comment to put above the definition.
    pub note: Option<&'static str>,
    /// The unit that the value is in, which the program can give only in a comment.
    pub unit: Option<String>,
    /// Whether a loop changes the name. If so, `expr` is its first value and `value` is its last.
    pub is_mutable: bool,
    /// Whether the name is only a step on the way to a ball's results, and so is not worth printing.
    pub is_intermediate: bool,
    /// The statements that come after the definition.
    pub then: Vec<Statement>,
    /// The scene's loop, if that comes after the definition.
    pub update: Option<Update>,
}

impl Definition {
    /// The statements that come after the definition, or else those of its `update`.
    pub fn statements(&self) -> &[Statement] {
        self.update.as_ref().map_or(&self.then, |update| &update.body)
    }

    /// Whether the definition, or a function that it or its statements call, calls this built-in function.
    pub fn calls(&self, function: &str) -> bool {
        let mut formulas = every_expression(self.statements()).into_iter().chain([&self.expr]);
        formulas.any(|formula| formula.any_in_functions_too(&|part| part.calls(function)))
    }
}

struct ListingBuilder<'a> {
    definitions: Vec<Definition>,
    /// The values of the definitions so far.
    env: Env,
    /// The values that the figure has.
    real: Env,
    functions: ClosedFunctions,
    clock: Option<Name>,
    /// The formula of each ball and of each list of balls.
    ball_formulas: HashMap<Name, &'a Expr>,
    /// The first stepped ball, whose parts have plain names such as `position`.
    main_ball: Option<Name>,
    /// The stepped balls whose loops run past the present time, as no frame has been played.
    unplayed_loops: HashSet<Name>,
}

impl StepSequence {
    /// What the step shows or works out, and all that those are made from.
    pub fn listing(&self, step: usize, inputs: &Inputs) -> Listing {
        let scene = &self.scenes[self.steps[step].scene];
        let real = self.values(step, inputs);
        let gives_away = self.gives_prediction_away(step, inputs);
        let own_stage @ Stage { works, index: stage, .. } = self.steps[step].stage(inputs);
        let drawn_call = drawn_call_of_rule(scene, own_stage);
        let stage = *stage;
        let mut wanted: HashSet<Name> = scene
            .known(stage)
            .filter(|q| q.is_visible(stage) && !gives_away(&q.name))
            .filter(|q| !q.is_animated || calls_the_written_rule(q, own_stage))
            .map(|q| q.name.clone())
            .collect();
        let mut used: HashSet<Name> =
            works.iter().map(|work| &work.formula).chain(&drawn_call).flat_map(Expr::names).collect();
        let version = scene.stage_loop(stage, &inputs.lines).and_then(|stage_loop| stage_loop.version());
        let no_lines = LoopBody::default();
        let body = version.as_ref().map_or(&no_lines, |version| &version.body);
        let run = scene.has_states(stage).then(|| self.listed_run(step, inputs));
        used.extend(body.names());
        let mut ball_formulas = HashMap::new();
        for Variable { name, source, ty, .. } in scene.known(stage).collect::<Vec<_>>().into_iter().rev() {
            if let ValueSource::State(start) = source {
                used.extend(start.names());
            }
            let ValueSource::Formula(formula) = source else { continue };
            ball_formulas.extend((ty.item == ItemType::Ball).then(|| (name.clone(), formula)));
            // A stepped ball's loop has its own copies of the values that it is made from.
            if (wanted.contains(name) || used.contains(name)) && !formula.calls("stepped") {
                used.extend(formula.names());
            }
        }
        wanted.extend(used.iter().cloned());
        let drawn = |name: &Name| scene.marks.iter().any(|mark| drawn_ball(mark) == Some(name));
        let clock = scene
            .known(stage)
            .find(|variable| matches!(variable.source, ValueSource::Clock(_)))
            .map(|variable| variable.name.clone());
        let mut builder = ListingBuilder {
            definitions: Vec::new(),
            env: Env::default(),
            functions: ClosedFunctions::new(&real, scene.known(stage).map(|it| (it.name.clone(), it.ty)).collect()),
            real,
            clock,
            ball_formulas,
            main_ball: None,
            unplayed_loops: HashSet::new(),
        };
        let other_run = run.as_ref().filter(|run| !run.is_the_figures);
        let now = other_run.map_or(inputs.time, |run| run.frames as f64 / run.rate.per_second());
        let mut variables: Vec<&Variable> =
            scene.known(stage).filter(|variable| wanted.contains(&variable.name)).collect();
        if let Some(run) = &run {
            // The states are made from what stays still, and all that moves may be made from the states.
            for still in variables.extract_if(.., |variable| !variable.moves && variable.ty.item != ItemType::Ball) {
                builder.variable(still, used.contains(&still.name), false);
            }
            builder.states(scene, stage, body, run);
        }
        builder.clock.clone().into_iter().for_each(|clock| builder.literal(clock, &Value::Number(now)));
        // A loop is what its step is about, so it comes first.
        for variable in scene.known(stage).filter(|variable| wanted.contains(&variable.name) && drawn(&variable.name)) {
            if let Ok(Value::Ball(ball)) = builder.real.get(&variable.name) {
                builder.frame_loop(&variable.name, ball.launch(), now);
            }
        }
        for variable in variables {
            builder.variable(variable, used.contains(&variable.name), drawn(&variable.name));
        }
        let unnamed = works.iter().filter(|work| work.each.is_none() && work.formula.name().is_none());
        for (formula, number) in unnamed.map(|work| &work.formula).chain(&drawn_call).zip(1..) {
            builder.formula(if number == 1 { "result ".into() } else { format!("result {number}").into() }, formula);
        }
        for definition in &mut builder.definitions {
            let unit = scene.variable(&definition.name).map(|variable| &variable.unit);
            definition.unit = unit.filter(|unit| unit.is_real()).and_then(Unit::shown);
        }
        Listing {
            definitions: builder.definitions,
            records: scene.records.clone(),
            readers_texts: readers_texts(scene, inputs),
            seed: run.as_ref().map(|_| inputs.recording.seed),
            other_frames: other_run.map(|run| run.frames),
        }
    }
}

fn is_a_call_of(rule: &Name, part: &Expr) -> bool {
    matches!(&part.node, Node::Apply(function, _) if function.name == *rule)
}

/// Whether a variable's formula calls the rule that a stage has the reader write.
fn calls_the_written_rule(variable: &Variable, stage: &Stage) -> bool {
    let (Some(rule), ValueSource::Formula(formula)) = (&stage.writes, &variable.source) else { return false };
    formula.any_in_functions_too(&|part| is_a_call_of(rule.name(), part))
}

/// The first mark's call of the rule that a stage has the reader write, if no definition of the scene calls that rule.
///
/// A program has no marks, so it would otherwise be without the rule that its step is about.
fn drawn_call_of_rule(scene: &Scene, stage: &Stage) -> Option<Expr> {
    let rule = stage.writes.as_ref().filter(|_| stage.prediction.is_none())?.name();
    let is_the_call = |part: &Expr| is_a_call_of(rule, part);
    let calls_it = |variable: &Variable| calls_the_written_rule(variable, stage);
    let is_worked = |work: &Work| work.each.is_none() && work.formula.any_in_functions_too(&is_the_call);
    if scene.known(stage.index).any(calls_it) || stage.works.iter().any(is_worked) {
        return None;
    }
    // A call inside an `each` uses its item, so it comes with that `each`.
    let is_wanted = |part: &Expr| is_the_call(part) || (matches!(part.node, Node::Each(..)) && part.any(&is_the_call));
    scene.marks.iter().filter(|mark| mark.visibility_at(stage.index) != Visibility::Hidden).find_map(|mark| {
        let call = mark.shape_rule.expressions().into_iter().find_map(|expr| expr.find(&is_wanted))?.clone();
        Some(match &mark.each {
            Some(each) => Expr::for_each(each.clone(), call),
            None => call,
        })
    })
}

/// The name of the ball that a mark draws, or of the list whose balls it draws.
fn drawn_ball(mark: &MarkRule) -> Option<&Name> {
    let (ShapeRule::Ball(ball) | ShapeRule::Trail { ball, .. }) = &mark.shape_rule else { return None };
    match &mark.each {
        Some(each) if ball.name() == Some(&each.item) => each.list.name(),
        _ => ball.name(),
    }
}

impl ListingBuilder<'_> {
    /// Defines one of the scene's variables, which `is_used` if another is made from it.
    fn variable(&mut self, Variable { name, source, ty, .. }: &Variable, is_used: bool, is_drawn: bool) {
        match (source, self.real.get(name)) {
            (ValueSource::Clock(_) | ValueSource::State(_), _) => {}
            (_, Ok(Value::Ball(ball))) if self.is_done_with_stepped(name, ball.launch()) => {}
            (ValueSource::Formula(_), Ok(_)) if ty.item == ItemType::Ball && is_drawn => _ = self.ball(name, *ty),
            _ if ty.item == ItemType::Ball => {}
            _ if ty.item == ItemType::Segment && self.clock.is_some() && !is_used => {}
            (ValueSource::Formula(formula), _) => self.formula(name.clone(), formula),
            (_, value) => value.iter().for_each(|value| self.literal(name.clone(), value)),
        }
    }

    /// The value is printed to six decimals, but what is made from it is worked out from the true one.
    fn literal(&mut self, name: Name, value: &Value) {
        if let Some(expr) = Notation::with_decimals(6).literal(value, true) {
            self.push(name, expr, Ok(value.clone()));
        }
    }

    /// A formula that needs a name which has been left out, or a ball that has no code, is left out too.
    fn formula(&mut self, name: Name, formula: &Expr) {
        let expr = self.without_balls(&formula.without_units());
        if expr.names().iter().all(|name| self.is_defined(name)) {
            self.define(name, expr);
        }
    }

    fn define(&mut self, name: Name, expr: Expr) {
        let expr = self.functions.expression(&expr).unwrap_or(expr);
        let value = self.env.eval(&expr);
        self.push(name, expr, value);
    }

    fn push(&mut self, name: Name, expr: Expr, value: Outcome) {
        self.env.define(&name, value.clone());
        self.definitions.push(Definition {
            name,
            expr,
            value,
            note: None,
            unit: None,
            is_mutable: false,
            is_intermediate: false,
            then: Vec::new(),
            update: None,
        });
    }

    fn is_defined(&self, name: &Name) -> bool {
        self.definitions.iter().rev().any(|known| known.name == *name)
    }

    fn part_name(&self, ball: &Name, part: &str) -> Name {
        part_name(ball, self.main_ball.as_ref(), part)
    }

    /// Whether a ball is stepped and needs no more lines. One whose rule has no code still needs a comment to say so.
    fn is_done_with_stepped(&self, ball: &Name, launch: &Launch) -> bool {
        launch.frames.is_some() && (launch.rule.is_none() || self.is_defined(&self.part_name(ball, "position")))
    }

    /// Does nothing for a ball that is not stepped.
    fn frame_loop(&mut self, name: &Name, launch: &Launch, now: f64) -> Option<()> {
        let frames = launch.frames?;
        let rule = if launch.rule.is_some() { Some(self.rule_with_its_own_values(name, launch)?) } else { None };
        let main_ball = self.main_ball.get_or_insert(name.clone()).clone();
        let full_name = |part: &str| part_name(name, Some(&main_ball), part);
        let has_walls = !launch.walls.is_empty();
        let has_gravity = launch.gravity != Vec2::ZERO;
        self.formula(full_name("dt"), &Expr::from_formula(&format!("1 / {}", frames.rate), &[])?);
        self.definitions.last_mut()?.note =
            Some("A game moves the ball once in each frame. dt is the length of a frame, in seconds.");
        let parts = [
            ("gravity", has_gravity, Value::from(launch.gravity)),
            ("radius", has_walls, Value::Number(launch.radius)),
            ("bounce", has_walls && launch.rule.is_none(), Value::Number(launch.bounce)),
            ("rest_height", has_walls && has_gravity && frames.settle, Value::Number(launch.rest)),
            ("walls", has_walls, Value::List(launch.walls.iter().copied().map(Value::Segment).collect())),
        ];
        let mut given = Vec::new();
        for (part, _, value) in parts.into_iter().filter(|(_, is_used, _)| *is_used) {
            self.literal(full_name(part), &value);
            given.push((part, self.definitions.last()?.expr.ty));
        }
        self.literal(full_name("velocity"), &Value::from(launch.velocity));
        self.literal(full_name("position"), &Value::from(launch.at));
        let played = ((now - launch.start) * frames.rate + 1e-9).floor() as usize;
        let (comment, count) = if played > 0 {
            ("These are the frames from the start until now.", played)
        } else {
            self.unplayed_loops.insert(name.clone());
            let count = (UNPLAYED_SECONDS * frames.rate) as usize;
            ("No frame has been played yet, so these are the first two seconds.", count)
        };
        let text = BallText { launch, frames, rule: rule.as_ref() }.frame();
        let ball_loop = BallLoop::read(&text, &given, rule.as_ref(), &full_name)?;
        let mut statements: Vec<Statement> = short_lines(comment).into_iter().map(Statement::Comment).collect();
        statements.push(Statement::Repeat { counter: "frame ".into(), count, body: ball_loop.statements() });
        let values = ball_loop.run(count, &[], &self.env);
        let [.., velocity, position] = self.definitions.as_mut_slice() else { return None };
        velocity.is_mutable = has_walls || has_gravity;
        position.is_mutable = true;
        position.then = statements;
        for (index, definition) in [velocity, position].into_iter().enumerate() {
            definition.value = values.clone().map(|values| values[index].clone());
            self.env.define(&definition.name, definition.value.clone());
        }
        Some(())
    }
}

/// The name of a ball's part. Each has a space, so that no lesson's name is the same.
fn part_name(ball: &Name, main_ball: Option<&Name>, part: &str) -> Name {
    if main_ball == Some(ball) { format!("{part} ").into() } else { format!("{ball} {part}").into() }
}
