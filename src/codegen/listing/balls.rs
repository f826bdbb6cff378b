//! Rewrites a ball as plain values, and each look-up in its path as a formula or as a call of a printed helper.

use super::ListingBuilder;
use crate::expr::{Env, Expr, ItemType, Name, Node, Type, Value};

/// The look-ups that printed code has.
const LOOK_UPS: [&str; 3] = ["position", "velocity", "bounces"];

/// The parameters of `ball`, each with the name of the part that it becomes, and the formula for when it is left out.
const PARTS: [(&str, &str, &str); 8] = [
    ("at", "start", "(0, 0)"),
    ("velocity", "launch", "(0, 0)"),
    ("radius", "radius", "0.5"),
    ("gravity", "gravity", "(0, 0)"),
    ("bounce", "bounce", "1"),
    ("walls", "walls", "[]"),
    ("rest", "rest_height", "radius / 5"),
    ("friction", "friction", "0"),
];

impl ListingBuilder<'_> {
    /// Defines where a ball is now and how it moves. For the list of a table's balls, each of those is a list.
    pub(super) fn ball(&mut self, name: &Name, ty: Type) -> Option<()> {
        if self.ball_by_rule(name).is_some() {
            return Some(());
        }
        let (ball, now) = (Expr::named(name, ty), Expr::named(self.clock.as_ref()?, Type::NUMBER));
        for (look_up, plural) in [("position", "positions"), ("velocity", "velocities")] {
            let (part, formula) = if ty.list {
                let each = Expr::from_formula("each state in balls: state", &[("balls", &ball)])?;
                let mut each = each.map_items(|state| field(look_up, state.clone()))?;
                if let Node::Each(each, _) = &mut each.node {
                    each.list = self.table_states(&ball, &now).unwrap_or(ball.clone());
                }
                (plural, each)
            } else {
                let formula = Expr::from_formula(&format!("{look_up}(b, t)"), &[("b", &ball), ("t", &now)])?;
                (look_up, self.without_balls(&formula))
            };
            self.define(format!("{name} {part}").into(), formula);
        }
        Some(())
    }

    /// Rewrites each look-up in a formula, and defines the parts that it needs. One that has no code stays as it is.
    pub(super) fn without_balls(&mut self, expr: &Expr) -> Expr {
        if let Node::Call(function, arguments) = &expr.node
            && let [Some(ball), Some(time)] = arguments.as_slice()
            && LOOK_UPS.contains(&function.name)
        {
            let time = self.without_balls(time);
            return self.look_up(function.name, ball, &time).unwrap_or_else(|| expr.clone());
        }
        let mut rewritten = expr.map(|part| Some(self.without_balls(part))).unwrap_or_else(|| expr.clone());
        match &mut rewritten.node {
            Node::If(parts) => **parts = parts.each_ref().map(|part| self.without_balls(part)),
            // Inside a loop over balls, a name may be the loop's own.
            Node::Each(each, body) if each.list.ty != Type::BALLS => {
                each.list = self.without_balls(&each.list);
                let hidden_clock =
                    self.clock.take_if(|clock| *clock == each.item || each.counter.as_ref() == Some(clock));
                each.filter = each.filter.as_ref().map(|filter| self.without_balls(filter));
                **body = self.without_balls(body);
                self.clock = self.clock.take().or(hidden_clock);
            }
            _ => {}
        }
        rewritten
    }

    fn look_up(&mut self, look_up: &str, ball: &Expr, time: &Expr) -> Option<Expr> {
        let formula = self.formula_of(ball);
        let present = ball.name().map(|name| self.part_name(name, look_up)).filter(|_| self.is_now(time));
        let has_run_ahead = ball.name().is_some_and(|name| self.unplayed_loops.contains(name));
        if let Some(present) = present.filter(|present| self.is_defined(present) && !has_run_ahead) {
            return Some(Expr::named(&present, Type::VECTOR));
        } else if formula.calls("item") {
            let (table, number) = (argument(&formula, "list")?, self.without_balls(argument(&formula, "number")?));
            let states = self.table_states(table, time)?;
            return field(look_up, Expr::from_formula("item(s, n)", &[("s", &states), ("n", &number)])?);
        }
        let name = ball.name()?;
        if !formula.calls("ball") {
            return None;
        }
        let time = match argument(&formula, "start") {
            Some(start) => {
                Expr::from_formula("t - s", &[("t", time), ("s", &self.part(name, "launch_time", start.clone()))])?
            }
            None => time.clone(),
        };
        let has = |parameter| argument(&formula, parameter).is_some();
        if !has("walls") {
            return self.free_flight(look_up, name, &formula, &time);
        }
        // The helpers find a wall's normal from the gap between the wall and the centre, and a point has no such gap.
        if self.real.eval(&value_of(&formula, "radius")?) == Ok(Value::Number(0.0)) {
            return None;
        } else if formula.bounce_rule().is_some() {
            // The helpers know only a restitution.
            return None;
        }
        let (helper, parameters) = if has("gravity") {
            ("drop_ball", PARTS.map(|(parameter, ..)| parameter).to_vec())
        } else {
            ("bounce_ball", vec!["at", "velocity", "radius", "bounce", "walls"])
        };
        let parts = parameters.into_iter().map(|parameter| self.ball_part(name, &formula, parameter));
        field(look_up, Expr::printed_call(helper, parts.chain([Some(time)]).collect::<Option<Vec<_>>>()?)?)
    }

    fn free_flight(&mut self, look_up: &str, name: &Name, ball: &Expr, time: &Expr) -> Option<Expr> {
        let has_gravity = argument(ball, "gravity").is_some();
        let formula = match (look_up, has_gravity) {
            ("position", true) => "at + velocity * t + 0.5 * gravity * t^2",
            ("position", false) => "at + velocity * t",
            ("velocity", true) => "velocity + gravity * t",
            ("velocity", false) => "velocity",
            _ => "0",
        };
        let mut parts = Vec::new();
        for parameter in ["at", "velocity", "gravity"].into_iter().filter(|parameter| formula.contains(parameter)) {
            parts.push((parameter, self.ball_part(name, ball, parameter)?));
        }
        let parts = parts.iter().map(|(parameter, part)| (*parameter, part));
        Expr::from_formula(formula, &Vec::from_iter(parts.chain([("t", time)])))
    }

    /// The list of the states of a table's balls. They must all have the same walls, and the same bounce off those.
    fn table_states(&mut self, table: &Expr, time: &Expr) -> Option<Expr> {
        let (name, formula) = (table.name()?, self.formula_of(table));
        let balls = self.formula_of(argument(&formula, "balls").filter(|_| formula.calls("collide"))?);
        let each = |parameter: &str| balls.map_items(|ball| value_of(&self.formula_of(ball), parameter));
        let shared = |parameter: &str| match each(parameter)?.node {
            Node::List(items) => items.iter().all(|item| *item == items[0]).then(|| items[0].clone()),
            Node::Each(each, body) => {
                let varies = |name: &Name| *name == each.item || Some(name) == each.counter.as_ref();
                (!body.names().iter().any(varies)).then_some(*body)
            }
            _ => None,
        };
        let given = |parameter: &str| argument(&formula, parameter).cloned();
        let parts = [
            ("starts", each("at")?),
            ("launches", each("velocity")?),
            ("radii", each("radius")?),
            ("masses", given("masses").or_else(|| balls.map_items(|_| Some(Expr::number(1.0))))?),
            ("bounce", given("bounce").or_else(|| shared("bounce"))?),
            ("walls", shared("walls")?),
            ("wall_bounce", shared("bounce")?),
        ];
        let parts = parts.map(|(part, formula)| self.part(name, part, formula));
        let states = Expr::printed_call("collide_balls", parts.into_iter().chain([time.clone()]))?;
        Some(if self.is_now(time) { self.part(name, "states", states) } else { states })
    }

    pub(super) fn ball_part(&mut self, name: &Name, ball: &Expr, parameter: &str) -> Option<Expr> {
        let (_, part, _) = PARTS.into_iter().find(|(known, ..)| *known == parameter)?;
        Some(self.part(name, part, value_of(ball, parameter)?))
    }

    /// Defines a part of a ball or of a table when it is first needed, and returns its name.
    fn part(&mut self, owner: &Name, part: &str, formula: Expr) -> Expr {
        let name = Name::from(format!("{owner} {part}"));
        if formula.calls("no_walls") {
            return formula;
        } else if !self.is_defined(&name) {
            self.formula(name.clone(), &formula);
            self.definitions.iter_mut().rev().take(1).for_each(|last| last.is_intermediate |= last.name == name);
        }
        Expr::named(&name, formula.ty)
    }

    pub(super) fn is_now(&self, time: &Expr) -> bool {
        self.clock.is_some() && time.name() == self.clock.as_ref()
    }

    /// Follows a name to the formula that defines it, and a call that makes a ball to the formula of its function.
    pub(super) fn formula_of(&self, expr: &Expr) -> Expr {
        let formulas = std::iter::successors(Some(expr), |expr| self.ball_formulas.get(expr.name()?).copied());
        let formula = formulas.last().unwrap_or(expr).clone();
        // No rule gives a ball, so the function is one formula, which is written out without any values.
        let written_out = |call: &Expr| Env::default().expanded(call).filter(|_| call.ty.item == ItemType::Ball);
        std::iter::successors(Some(formula.clone()), written_out).last().unwrap_or(formula)
    }
}

fn field(look_up: &str, state: Expr) -> Option<Expr> {
    Expr::printed_call(&format!("state_{look_up}"), [state])
}

/// The argument of a call for this parameter, if the call gives one.
pub(super) fn argument<'a>(call: &'a Expr, parameter: &str) -> Option<&'a Expr> {
    let Node::Call(function, arguments) = &call.node else { return None };
    arguments.get(function.params.iter().position(|(name, _)| *name == parameter)?)?.as_ref()
}

/// The formula that a call of `ball` has for this parameter, whether it is given or left out.
fn value_of(ball: &Expr, parameter: &str) -> Option<Expr> {
    let (.., default) = PARTS.into_iter().find(|(known, ..)| *known == parameter).filter(|_| ball.calls("ball"))?;
    let formula = match argument(ball, parameter) {
        Some(given) => given.clone(),
        None if parameter == "rest" => Expr::from_formula(default, &[("radius", &value_of(ball, "radius")?)])?,
        None => Expr::from_formula(default, &[])?,
    };
    // C# needs a type for an empty list.
    if formula.node == Node::List(Vec::new()) { Expr::printed_call("no_walls", []) } else { Some(formula) }
}
