//! A step's definitions in order, ready to print as code. A ball becomes its free flight and one bounce,
//! and a stepped ball becomes the loop that moves it.

use std::collections::HashSet;

use super::frame_loop::{self, LoopWriter, Statement};
use super::mark_rule::ShapeRule;
use super::model::{Quantity, Source, Stage};
use super::{Inputs, Lesson};
use crate::expr::{Env, Expr, ItemType, Name, Node, Notation, Outcome, Scope, Type, Value, parse};
use crate::geometry::Vec2;
use crate::motion::{Ball, Launch};

/// Each is named after the ball: `b_position` and so on.
const FLIGHT: [(&str, &str); 2] =
    [("position", "start + launch * time + 0.5 * gravity * time^2"), ("velocity", "launch + gravity * time")];
const BOUNCE: [(&str, &str); 2] = [
    ("arriving", "launch + gravity * hit_time"),
    ("leaving", "arriving - (1 + bounce) * dot(arriving, normal) * normal"),
];

#[derive(Clone, Debug)]
pub struct Definition {
    pub name: Name,
    pub expr: Expr,
    pub value: Outcome,
    /// A remark to put above it.
    pub note: Option<&'static str>,
    /// A loop changes it. Its `expr` is then where it starts, and its `value` is where it ends.
    pub is_variable: bool,
    /// The statements that come after it.
    pub then: Vec<Statement>,
}

struct ListingBuilder {
    definitions: Vec<Definition>,
    env: Env,
    clock: Option<Name>,
    /// The first stepped ball, whose parts have plain names such as `position`.
    main_ball: Option<Name>,
}

impl Lesson {
    /// What the step shows or works out, and all that those are made from.
    pub fn listing(&self, step: usize, inputs: &Inputs) -> Vec<Definition> {
        let scene = &self.scenes[self.steps[step].scene];
        let real = self.values(step, inputs);
        let gives_away = self.gives_prediction_away(step, inputs);
        let Stage { works, index: stage, .. } = self.steps[step].stage(inputs);
        let stage = *stage;
        let mut wanted: HashSet<Name> = scene
            .known(stage)
            .filter(|q| q.is_visible(stage) && !gives_away(&q.name))
            .map(|q| q.name.clone())
            .collect();
        works.iter().for_each(|work| wanted.extend(work.formula.names()));
        for quantity in scene.known(stage).collect::<Vec<_>>().into_iter().rev() {
            match &quantity.source {
                // A ball's walls play no part in its free flight.
                Source::Formula(formula) if wanted.contains(&quantity.name) && quantity.ty.item != ItemType::Ball => {
                    wanted.extend(formula.names());
                }
                _ => {}
            }
        }
        let drawn = |name: &Name| {
            scene
                .marks
                .iter()
                .any(|mark| matches!(&mark.shape_rule, ShapeRule::Ball(ball) | ShapeRule::Trail { ball, .. } if ball.name() == Some(name)))
        };
        let clock = scene.known(stage).find(|q| matches!(q.source, Source::Clock(_))).map(|q| q.name.clone());
        let mut builder = ListingBuilder { definitions: Vec::new(), env: Env::default(), clock, main_ball: None };
        builder.clock.clone().into_iter().for_each(|clock| builder.literal(clock, &Value::Number(inputs.time), None));
        // A loop is what its step is about, so it comes first.
        for quantity in scene.known(stage).filter(|q| wanted.contains(&q.name) && drawn(&q.name)) {
            if let Ok(Value::Ball(ball)) = real.get(&quantity.name) {
                builder.frame_loop(&quantity.name, ball.launch(), inputs.time);
            }
        }
        for Quantity { name, source, ty, .. } in scene.known(stage).filter(|q| wanted.contains(&q.name)) {
            match (source, real.get(name)) {
                (_, Ok(Value::Ball(ball))) if drawn(name) => builder.ball(name, &ball, inputs.time),
                (Source::Clock(_), _) => {}
                _ if ty.item == ItemType::Ball || ty.item == ItemType::Segment && builder.clock.is_some() => {}
                (Source::Formula(formula), _) => builder.formula(name.clone(), formula),
                (_, value) => value.iter().for_each(|value| builder.literal(name.clone(), value, None)),
            }
        }
        let unnamed = works.iter().filter(|work| work.each.is_none() && work.formula.name().is_none());
        for (work, number) in unnamed.zip(1..) {
            builder
                .formula(if number == 1 { "result ".into() } else { format!("result {number}").into() }, &work.formula);
        }
        builder.definitions
    }
}

impl ListingBuilder {
    /// The value is printed to six decimals, but what is made from it is worked out from the true one.
    fn literal(&mut self, name: Name, value: &Value, note: Option<&'static str>) {
        if let Some(expr) = Notation::with_decimals(6).literal(value, true) {
            self.env.define(&name, Ok(value.clone()));
            self.definitions.push(Definition {
                name,
                expr,
                value: Ok(value.clone()),
                note,
                is_variable: false,
                then: Vec::new(),
            });
        }
    }

    /// A formula that needs a ball's whole path, or a name that has been left out, is left out too.
    fn formula(&mut self, name: Name, formula: &Expr) {
        let expr = formula.replace(&|part| match &part.node {
            Node::Call(function, arguments) if FLIGHT.iter().any(|(part, _)| *part == function.name) => {
                let [Some(ball), Some(time)] = arguments.as_slice() else { return None };
                let name = part_name(ball.name()?, self.main_ball.as_ref(), function.name);
                (time.name()? == self.clock.as_ref()?).then(|| Expr::named(&name, Type::VECTOR))
            }
            _ => None,
        });
        let is_known = |name: &Name| self.definitions.iter().rev().any(|known| known.name == *name);
        if expr.names().iter().all(is_known) && !expr.any(&|part| part.ty.item == ItemType::Ball) {
            let value = self.env.eval(&expr);
            self.env.define(&name, value.clone());
            self.definitions.push(Definition { name, expr, value, note: None, is_variable: false, then: Vec::new() });
        }
    }

    /// Does nothing for a ball that is not stepped.
    fn frame_loop(&mut self, name: &Name, launch: &Launch, now: f64) -> Option<()> {
        let frames = launch.frames?;
        let main_ball = self.main_ball.get_or_insert(name.clone()).clone();
        let full_name = |part: &str| part_name(name, Some(&main_ball), part);
        let has_walls = !launch.walls.is_empty();
        let has_gravity = launch.gravity != Vec2::ZERO;
        let mut writer = LoopWriter { launch, frames, scope: Scope::default(), full_name: &full_name };
        self.formula(full_name("dt"), &writer.formula(&format!("1 / {}", frames.rate))?);
        self.definitions.last_mut()?.note =
            Some("A game moves the ball once in each frame. dt is the length of a frame, in seconds.");
        writer.scope.define("dt".into(), Some(Type::NUMBER));
        let parts = [
            ("gravity", has_gravity, Value::Vector(launch.gravity)),
            ("radius", has_walls, Value::Number(launch.radius)),
            ("bounce", has_walls, Value::Number(launch.bounce)),
            ("rest_height", has_walls && has_gravity && frames.settle, Value::Number(launch.rest)),
            ("walls", has_walls, Value::List(launch.walls.iter().copied().map(Value::Segment).collect())),
            ("velocity", true, Value::Vector(launch.velocity)),
            ("position", true, Value::Vector(launch.at)),
        ];
        for (part, _, value) in parts.into_iter().filter(|(_, is_used, _)| *is_used) {
            self.literal(full_name(part), &value, None);
            writer.scope.define(part.into(), Some(self.definitions.last()?.expr.ty));
        }
        let count = ((now - launch.start) * frames.rate + 1e-9).floor() as usize;
        let statements = vec![
            Statement::Comment("These are the frames from the start until now."),
            Statement::Repeat(count, writer.frame()?),
        ];
        let mut env = self.env.clone();
        let outcome = frame_loop::run(&statements, &mut env);
        let [.., velocity, position] = self.definitions.as_mut_slice() else { return None };
        velocity.is_variable = has_walls || has_gravity;
        position.is_variable = true;
        position.then = statements;
        for definition in [velocity, position] {
            definition.value = outcome.clone().and_then(|()| env.get(&definition.name));
            self.env.define(&definition.name, definition.value.clone());
        }
        Some(())
    }

    fn ball(&mut self, name: &Name, ball: &Ball, now: f64) {
        let (launch, Some(clock)) = (ball.launch(), self.clock.clone()) else { return };
        let Some(state) = ball.at(now).ok().filter(|_| launch.frames.is_none()) else { return };
        // The flight is from the latest impact, or from now if the ball is not flying.
        let since = ball.impact_at(now).or(ball.impact_before(now)).map_or(launch.start, |impact| impact.time);
        let flown = ball
            .at(since)
            .ok()
            .filter(|then| (then.velocity + launch.gravity * (now - since) - state.velocity).length() < 1e-9);
        let (since, then) = flown.map_or((now, state), |then| (since, then));
        let part = |part: &str| Name::from(format!("{name} {part}"));
        self.literal(
            part("start"),
            &Value::Vector(then.position),
            Some("Free flight, from the launch or the latest bounce."),
        );
        self.literal(part("launch"), &Value::Vector(then.velocity), None);
        self.literal(part("gravity"), &Value::Vector(launch.gravity), None);
        self.define_part(name, "time", &if since == 0.0 { "now".into() } else { format!("now - {since:.6}") }, &clock);
        FLIGHT.iter().for_each(|(part, formula)| self.define_part(name, part, formula, &clock));
        let flies_to =
            |arriving: Vec2, time: f64| (then.velocity + launch.gravity * (time - since) - arriving).length() < 1e-9;
        if let Some(impact) = ball
            .impact_after(now, now + 60.0)
            .filter(|impact| impact.other_ball.is_none() && flies_to(impact.arriving, impact.time))
        {
            self.literal(
                part("hit_time"),
                &Value::Number(impact.time - since),
                Some("The next bounce. The normal must be a unit vector."),
            );
            self.literal(part("normal"), &Value::Vector(impact.normal), None);
            self.literal(part("bounce"), &Value::Number(impact.bounce), None);
            BOUNCE.iter().for_each(|(part, formula)| self.define_part(name, part, formula, &clock));
        }
    }

    /// Defines one part of a ball from its other parts, and from the time as `now`.
    fn define_part(&mut self, ball: &Name, part: &str, formula: &str, clock: &Name) {
        let mut scope = Scope::default();
        let parts = self
            .definitions
            .iter()
            .filter_map(|known| Some((known.name.strip_prefix(&format!("{ball} "))?, known.expr.ty)));
        parts.chain([("now", Type::NUMBER)]).for_each(|(part, ty)| scope.define(part.into(), Some(ty)));
        let own = |name: &Name| if **name == *"now" { clock.clone() } else { format!("{ball} {name}").into() };
        if let Ok(expr) = parse(formula, 0..formula.len(), &scope) {
            self.formula(own(&part.into()), &expr.replace(&|part| Some(Expr::named(&own(part.name()?), part.ty))));
        }
    }
}

/// The name of a ball's part. Each has a space, so that no lesson's name is the same.
fn part_name(ball: &Name, main_ball: Option<&Name>, part: &str) -> Name {
    if main_ball == Some(ball) { format!("{part} ").into() } else { format!("{ball} {part}").into() }
}
