//! A step's definitions in order, ready to print as code. A ball becomes its plain values and a call that solves its path,
//! and a stepped ball becomes the loop that moves it.

mod balls;
mod bounce_rules;

use std::collections::{HashMap, HashSet};

use super::frame_loop;
use super::frame_loop::LoopWriter;
use super::statements::Statement;
use crate::expr::{ClosedFunctions, Env, Expr, ItemType, Name, Node, Notation, Outcome, Scope, Type, Value};
use crate::geometry::Vec2;
use crate::lesson::mark_rule::{MarkRule, ShapeRule};
use crate::lesson::model::{Scene, Stage, ValueSource, Variable, Visibility, Work};
use crate::lesson::{Inputs, StepSequence};
use crate::motion::Launch;

/// Before the first frame has been played, a loop runs for this many seconds, so that it has something to do.
const UNPLAYED_SECONDS: f64 = 2.0;

#[derive(Clone, Debug)]
pub struct Definition {
    pub name: Name,
    pub expr: Expr,
    pub value: Outcome,
    /// A comment to put above the definition.
    pub note: Option<&'static str>,
    /// Whether a loop changes the name. If so, `expr` is its first value and `value` is its last.
    pub is_mutable: bool,
    /// Whether the name is only a step on the way to a ball's results, and so is not worth printing.
    pub is_intermediate: bool,
    /// The statements that come after the definition.
    pub then: Vec<Statement>,
}

impl Definition {
    /// Whether the definition, or a function that it or its statements call, calls this built-in function.
    pub fn calls(&self, function: &str) -> bool {
        let mut formulas = vec![&self.expr];
        let mut waiting: Vec<&Statement> = self.then.iter().collect();
        while let Some(statement) = waiting.pop() {
            match statement {
                Statement::Assign(_, value) => formulas.push(value),
                Statement::If(_, yes, no) => waiting.extend(yes.iter().chain(no)),
                Statement::ForEach { body, .. } | Statement::Repeat { body, .. } => waiting.extend(body),
                _ => {}
            }
        }
        formulas.into_iter().any(|formula| formula.any_in_functions_too(&|part| part.calls(function)))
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
    pub fn listing(&self, step: usize, inputs: &Inputs) -> Vec<Definition> {
        let scene = &self.scenes[self.steps[step].scene];
        let real = self.values(step, inputs);
        let gives_away = self.gives_prediction_away(step, inputs);
        let own_stage @ Stage { works, index: stage, .. } = self.steps[step].stage(inputs);
        let drawn_call = drawn_call_of_rule(scene, own_stage);
        let stage = *stage;
        let mut wanted: HashSet<Name> = scene
            .known(stage)
            .filter(|q| q.is_visible(stage) && !gives_away(&q.name))
            .map(|q| q.name.clone())
            .collect();
        let mut used: HashSet<Name> =
            works.iter().map(|work| &work.formula).chain(&drawn_call).flat_map(Expr::names).collect();
        let mut ball_formulas = HashMap::new();
        for Variable { name, source, ty, .. } in scene.known(stage).collect::<Vec<_>>().into_iter().rev() {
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
        builder.clock.clone().into_iter().for_each(|clock| builder.literal(clock, &Value::Number(inputs.time)));
        // A loop is what its step is about, so it comes first.
        for variable in scene.known(stage).filter(|variable| wanted.contains(&variable.name) && drawn(&variable.name)) {
            if let Ok(Value::Ball(ball)) = builder.real.get(&variable.name) {
                builder.frame_loop(&variable.name, ball.launch(), inputs.time);
            }
        }
        for Variable { name, source, ty, .. } in scene.known(stage).filter(|variable| wanted.contains(&variable.name)) {
            match (source, builder.real.get(name)) {
                (ValueSource::Clock(_), _) => {}
                (_, Ok(Value::Ball(ball))) if builder.is_done_with_stepped(name, ball.launch()) => {}
                (ValueSource::Formula(_), Ok(_)) if ty.item == ItemType::Ball && drawn(name) => {
                    _ = builder.ball(name, *ty);
                }
                _ if ty.item == ItemType::Ball => {}
                _ if ty.item == ItemType::Segment && builder.clock.is_some() && !used.contains(name) => {}
                (ValueSource::Formula(formula), _) => builder.formula(name.clone(), formula),
                (_, value) => value.iter().for_each(|value| builder.literal(name.clone(), value)),
            }
        }
        let unnamed = works.iter().filter(|work| work.each.is_none() && work.formula.name().is_none());
        for (formula, number) in unnamed.map(|work| &work.formula).chain(&drawn_call).zip(1..) {
            builder.formula(if number == 1 { "result ".into() } else { format!("result {number}").into() }, formula);
        }
        builder.definitions
    }
}

/// The first mark's call of the rule that a stage has the reader write, if no definition of the scene calls that rule.
///
/// A program has no marks, so it would otherwise be without the rule that its step is about.
fn drawn_call_of_rule(scene: &Scene, stage: &Stage) -> Option<Expr> {
    let rule = stage.writes.as_ref().filter(|_| stage.prediction.is_none())?.name();
    let is_the_call = |part: &Expr| matches!(&part.node, Node::Apply(function, _) if function.name == *rule);
    let calls_it = |variable: &Variable| matches!(&variable.source, ValueSource::Formula(formula) if formula.any_in_functions_too(&is_the_call));
    let is_worked = |work: &Work| work.each.is_none() && work.formula.any_in_functions_too(&is_the_call);
    if scene.known(stage.index).any(calls_it) || stage.works.iter().any(is_worked) {
        return None;
    }
    scene.marks.iter().filter(|mark| mark.visibility_at(stage.index) != Visibility::Hidden).find_map(|mark| {
        let call = mark.shape_rule.expressions().into_iter().find_map(|expr| expr.find(&is_the_call))?.clone();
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
    /// The value is printed to six decimals, but what is made from it is worked out from the true one.
    fn literal(&mut self, name: Name, value: &Value) {
        if let Some(expr) = Notation::with_decimals(6).literal(value, true) {
            self.push(name, expr, Ok(value.clone()));
        }
    }

    /// A formula that needs a name which has been left out, or a ball that has no code, is left out too.
    fn formula(&mut self, name: Name, formula: &Expr) {
        let expr = self.without_balls(formula);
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
            is_mutable: false,
            is_intermediate: false,
            then: Vec::new(),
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
        let mut writer = LoopWriter { launch, frames, scope: Scope::default(), full_name: &full_name, rule };
        self.formula(full_name("dt"), &writer.formula(&format!("1 / {}", frames.rate))?);
        self.definitions.last_mut()?.note =
            Some("A game moves the ball once in each frame. dt is the length of a frame, in seconds.");
        writer.scope.define("dt".into(), Some(Type::NUMBER));
        let parts = [
            ("gravity", has_gravity, Value::from(launch.gravity)),
            ("radius", has_walls, Value::Number(launch.radius)),
            ("bounce", has_walls && launch.rule.is_none(), Value::Number(launch.bounce)),
            ("rest_height", has_walls && has_gravity && frames.settle, Value::Number(launch.rest)),
            ("walls", has_walls, Value::List(launch.walls.iter().copied().map(Value::Segment).collect())),
            ("velocity", true, Value::from(launch.velocity)),
            ("position", true, Value::from(launch.at)),
        ];
        for (part, _, value) in parts.into_iter().filter(|(_, is_used, _)| *is_used) {
            self.literal(full_name(part), &value);
            writer.scope.define(part.into(), Some(self.definitions.last()?.expr.ty));
        }
        let played = ((now - launch.start) * frames.rate + 1e-9).floor() as usize;
        let (comment, count) = if played > 0 {
            ("These are the frames from the start until now.", played)
        } else {
            self.unplayed_loops.insert(name.clone());
            let count = (UNPLAYED_SECONDS * frames.rate) as usize;
            ("No frame has been played yet, so these are the first two seconds.", count)
        };
        let statements =
            vec![Statement::Comment(comment), Statement::Repeat { counter: "frame", count, body: writer.frame()? }];
        let mut env = self.env.clone();
        let outcome = frame_loop::run(&statements, &mut env);
        let [.., velocity, position] = self.definitions.as_mut_slice() else { return None };
        velocity.is_mutable = has_walls || has_gravity;
        position.is_mutable = true;
        position.then = statements;
        for definition in [velocity, position] {
            definition.value = outcome.clone().and_then(|()| env.get(&definition.name));
            self.env.define(&definition.name, definition.value.clone());
        }
        Some(())
    }
}

/// The name of a ball's part. Each has a space, so that no lesson's name is the same.
fn part_name(ball: &Name, main_ball: Option<&Name>, part: &str) -> Name {
    if main_ball == Some(ball) { format!("{part} ").into() } else { format!("{ball} {part}").into() }
}
