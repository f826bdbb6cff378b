//! A step's definitions in order, ready to print as code. A ball becomes its free flight and one bounce.

use std::collections::HashSet;

use super::model::{Quantity, ShapeRule, Source, Visibility};
use super::{Inputs, Lesson};
use crate::expr::{Env, Expr, ItemType, Name, Node, NumberStyle, Outcome, Scope, Type, Value, parse};
use crate::motion::Ball;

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
}

struct ListingBuilder {
    definitions: Vec<Definition>,
    env: Env,
    clock: Option<Name>,
}

impl Lesson {
    /// What the step shows or works out, and all that those are made from.
    pub fn listing(&self, step: usize, inputs: &Inputs) -> Vec<Definition> {
        let scene = &self.scenes[self.steps[step].scene];
        let works = &self.steps[step].works;
        let real = scene.values(step, inputs);
        let shown = |visibility: Option<&Visibility>| visibility.is_some_and(|&v| v != Visibility::Hidden);
        let mut wanted: HashSet<Name> =
            scene.known(step).filter(|q| shown(q.visibility.at(step))).map(|q| q.name.clone()).collect();
        works.iter().for_each(|work| wanted.extend(work.formula.names()));
        for quantity in scene.known(step).collect::<Vec<_>>().into_iter().rev() {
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
                .any(|mark| matches!(&mark.shape_rule, ShapeRule::Ball(ball) if ball.name() == Some(name)))
        };
        let clock = scene.known(step).find(|q| matches!(q.source, Source::Clock(_))).map(|q| q.name.clone());
        let mut lister = ListingBuilder { definitions: Vec::new(), env: Env::default(), clock };
        lister.clock.clone().into_iter().for_each(|clock| lister.literal(clock, &Value::Number(inputs.time), None));
        for Quantity { name, source, ty, .. } in scene.known(step).filter(|q| wanted.contains(&q.name)) {
            match (source, real.get(name)) {
                (_, Ok(Value::Ball(ball))) if drawn(name) => lister.ball(name, &ball, inputs.time),
                (Source::Clock(_), _) => {}
                _ if ty.item == ItemType::Ball || ty.item == ItemType::Segment && lister.clock.is_some() => {}
                (Source::Formula(formula), _) => lister.formula(name.clone(), formula),
                (_, value) => value.iter().for_each(|value| lister.literal(name.clone(), value, None)),
            }
        }
        let unnamed = works.iter().filter(|work| work.each.is_none() && work.formula.name().is_none());
        for (work, number) in unnamed.zip(1..) {
            lister
                .formula(if number == 1 { "result ".into() } else { format!("result {number}").into() }, &work.formula);
        }
        lister.definitions
    }
}

impl ListingBuilder {
    /// The value is printed to six decimals, but what is made from it is worked out from the true one.
    fn literal(&mut self, name: Name, value: &Value, note: Option<&'static str>) {
        if let Some(expr) = (NumberStyle { decimals: 6, radians: false }).literal(value, true) {
            self.env.define(&name, Ok(value.clone()));
            self.definitions.push(Definition { name, expr, value: Ok(value.clone()), note });
        }
    }

    /// A formula that needs a ball's whole path, or a name that has been left out, is left out too.
    fn formula(&mut self, name: Name, formula: &Expr) {
        let expr = formula.replace(&|part| match &part.node {
            Node::Call(function, arguments) if FLIGHT.iter().any(|(part, _)| *part == function.name) => {
                let [Some(ball), Some(time)] = arguments.as_slice() else { return None };
                let name = format!("{} {}", ball.name()?, function.name).into();
                (time.name()? == self.clock.as_ref()?).then(|| Expr::named(&name, Type::VECTOR))
            }
            _ => None,
        });
        let is_known = |name: &Name| self.definitions.iter().rev().any(|known| known.name == *name);
        if expr.names().iter().all(is_known) && !expr.any(&|part| part.ty.item == ItemType::Ball) {
            let value = self.env.eval(&expr);
            self.env.define(&name, value.clone());
            self.definitions.push(Definition { name, expr, value, note: None });
        }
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
        self.live_text(name, "time", &if since == 0.0 { "now".into() } else { format!("now - {since:.6}") }, &clock);
        FLIGHT.iter().for_each(|(part, formula)| self.live_text(name, part, formula, &clock));
        let flies_to = |arriving: crate::geometry::Vec2, time: f64| {
            (then.velocity + launch.gravity * (time - since) - arriving).length() < 1e-9
        };
        if let Some(impact) = ball.impact_after(now, now + 60.0).filter(|impact| flies_to(impact.arriving, impact.time))
        {
            self.literal(
                part("hit_time"),
                &Value::Number(impact.time - since),
                Some("The next bounce. The normal must be a unit vector."),
            );
            self.literal(part("normal"), &Value::Vector(impact.normal), None);
            self.literal(part("bounce"), &Value::Number(impact.bounce), None);
            BOUNCE.iter().for_each(|(part, formula)| self.live_text(name, part, formula, &clock));
        }
    }

    /// Defines one part of a ball from its other parts, and from the time as `now`.
    fn live_text(&mut self, ball: &Name, part: &str, formula: &str, clock: &Name) {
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
