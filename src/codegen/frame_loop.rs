//! The loop with which a game moves a stepped ball, as statements that can be run here or printed in any language.

use std::sync::Arc;

use super::statements::Statement;
use crate::expr::{DefinedFunction, Env, Expr, Name, Outcome, Scope, Type, Value, parse};
use crate::geometry::Vec2;
use crate::locale::Message;
use crate::motion::{Frames, Launch};

/// Runs statements, which change the values in `env`.
pub fn run(statements: &[Statement], env: &mut Env) -> Outcome<()> {
    for statement in statements {
        match statement {
            Statement::Comment(_) | Statement::Declare { .. } => {}
            // Only a function has a result, and the evaluator runs a function from its own instructions.
            Statement::Return { .. } => return Err(Message::NoValue.into()),
            Statement::Define { name, value, .. } | Statement::Assign(name, value) => {
                let value = env.eval(value)?;
                env.define(name, Ok(value));
            }
            Statement::Add(name, amount) => change(name, amount, 1.0, env)?,
            Statement::Subtract(name, amount) => change(name, amount, -1.0, env)?,
            Statement::If(condition, yes, no) => run(if env.test(condition)? { yes } else { no }, env)?,
            Statement::ForEach { item, list, body } => {
                for value in env.eval(list)?.items()? {
                    env.define(item, Ok(value.clone()));
                    run(body, env)?;
                }
            }
            Statement::Repeat { count, body, .. } => (0..*count).try_for_each(|_| run(body, env))?,
        }
    }
    Ok(())
}

fn change(name: &Name, amount: &Expr, sign: f64, env: &mut Env) -> Outcome<()> {
    let changed = match (env.get(name)?, env.eval(amount)?) {
        (Value::Vector(before), amount) => Value::Vector(before + amount.any_vector()? * sign),
        (before, amount) => Value::Number(before.number()? + amount.number()? * sign),
    };
    env.define(name, Ok(changed));
    Ok(())
}

/// Writes a game's loop. The formulas use short names, and `full_name` gives the name that each has in the listing.
pub struct LoopWriter<'a> {
    pub launch: &'a Launch,
    pub frames: Frames,
    pub scope: Scope,
    pub full_name: &'a dyn Fn(&str) -> Name,
    pub rule: Option<RuleCall>,
}

/// The function that a ball bounces by, and the arguments that it takes after the velocity and the normal.
pub struct RuleCall {
    pub function: Arc<DefinedFunction>,
    pub extra_arguments: Vec<Expr>,
}

impl RuleCall {
    pub fn with(&self, velocity: Expr, normal: Expr) -> Expr {
        self.function.call([velocity, normal].into_iter().chain(self.extra_arguments.iter().cloned()).collect())
    }
}

impl LoopWriter<'_> {
    /// What happens in one frame.
    pub fn frame(&mut self) -> Option<Vec<Statement>> {
        let has_walls = !self.launch.walls.is_empty();
        let mut frame = Vec::new();
        let mut time = "dt";
        if has_walls {
            frame.push(self.define("before", "position")?);
        }
        if has_walls && self.frames.sweep {
            time = "time_left";
            let comment = "Mended: if this frame's move would reach a wall, the ball goes that far and bounces.";
            frame.extend(self.sweep(comment, Frames::MAX_SWEEPS)?);
        }
        if self.launch.gravity != Vec2::ZERO {
            frame.push(Statement::Comment(if self.frames.average {
                "Mended: the ball moves by its average velocity in the frame."
            } else {
                "Bug: this is the velocity at the start of the frame, so the ball gains height."
            }));
        }
        frame.extend(self.moves(time)?);
        if has_walls {
            frame.extend(self.overlap_test()?);
        }
        Some(frame)
    }

    /// Follows the ball from impact to impact for the whole of the time `dt`, through up to this many impacts.
    pub fn whole_flight(&mut self, impacts: usize) -> Option<Vec<Statement>> {
        let comment = "The ball goes to its next impact, where the rule gives its new velocity.";
        Some([self.sweep(comment, impacts)?, self.moves("time_left")?].concat())
    }

    /// The velocity with which the ball moves for some time.
    fn moving_velocity(&self, time: &str) -> String {
        if self.frames.average && self.launch.gravity != Vec2::ZERO {
            format!("(velocity + 0.5 * gravity * {time})")
        } else {
            "velocity".into()
        }
    }

    fn moves(&self, time: &str) -> Option<Vec<Statement>> {
        let mut moves = vec![self.add("position", &format!("{} * {time}", self.moving_velocity(time)))?];
        if self.launch.gravity != Vec2::ZERO {
            moves.push(self.add("velocity", &format!("gravity * {time}"))?);
        }
        Some(moves)
    }

    fn sweep(&mut self, comment: &'static str, impacts: usize) -> Option<Vec<Statement>> {
        let time_left =
            Statement::Define { name: (self.full_name)("time_left"), value: self.formula("dt")?, is_mutable: true };
        self.scope.define("time_left".into(), Some(Type::NUMBER));
        let pull = if self.frames.average && self.launch.gravity != Vec2::ZERO { "gravity" } else { "(0, 0)" };
        let arguments = ["position", "velocity", pull, "radius", "walls", "time_left"].map(|part| self.formula(part));
        let first_hit = Expr::printed_call("first_hit", arguments.into_iter().collect::<Option<Vec<_>>>()?)?;
        let mut body = vec![self.bind("hit", first_hit)];
        body.push(self.bind("hit_time", Expr::printed_call("hit_time", self.formula("hit"))?));
        let mut hit = vec![self.bind("away", Expr::printed_call("hit_normal", self.formula("hit"))?)];
        hit.extend(self.moves("hit_time")?);
        hit.extend(self.bounce("away", "share")?);
        hit.push(Statement::Subtract((self.full_name)("time_left"), self.formula("hit_time")?));
        body.push(Statement::If(self.formula("hit_time < time_left")?, hit, Vec::new()));
        Some(vec![
            time_left,
            Statement::Comment(comment),
            Statement::Repeat { counter: "impact", count: impacts, body },
        ])
    }

    fn overlap_test(&mut self) -> Option<Vec<Statement>> {
        self.scope.define("wall".into(), Some(Type::SEGMENT));
        let offset = self.define("offset", "position - closest(position, wall.start, wall.end)")?;
        let mut hit = vec![
            self.define("came_from", "before - closest(before, wall.start, wall.end)")?,
            self.define("normal", "unit(if dot(offset, came_from) > 0 then offset else came_from)")?,
        ];
        if self.frames.push_out {
            hit.push(Statement::Comment("Mended: the ball is pushed out of the wall."));
            hit.push(self.add("position", "(radius - dot(offset, normal)) * normal")?);
        } else {
            hit.push(Statement::Comment("Bug: the ball is left inside the wall."));
        }
        if self.frames.approaching {
            hit.push(Statement::Comment("Mended: it bounces only while it is moving into the wall."));
            hit.push(Statement::If(
                self.formula("dot(velocity, normal) < 0")?,
                self.bounce("normal", "kept")?,
                Vec::new(),
            ));
        } else {
            hit.push(Statement::Comment("Bug: it bounces even if it is on its way out."));
            hit.extend(self.bounce("normal", "kept")?);
        }
        let body = vec![offset, Statement::If(self.formula("length(offset) < radius - 0.0001")?, hit, Vec::new())];
        let unswept = (!self.frames.sweep)
            .then_some(Statement::Comment("Only the end of the move is tested, so a fast ball can jump over a wall."));
        Some(
            unswept
                .into_iter()
                .chain([Statement::ForEach { item: (self.full_name)("wall"), list: self.formula("walls")?, body }])
                .collect(),
        )
    }

    /// `kept` is a name for the share of the speed that comes back.
    fn bounce(&mut self, normal: &str, kept: &str) -> Option<Vec<Statement>> {
        let mut statements = Vec::new();
        let velocity = (self.full_name)("velocity");
        if let Some(rule) = &self.rule {
            statements
                .push(Statement::Assign(velocity.clone(), rule.with(self.formula("velocity")?, self.formula(normal)?)));
        }
        let settles = self.frames.settle && self.launch.gravity != Vec2::ZERO;
        let (pull, least) = (format!("{normal}_pull"), format!("{normal}_least"));
        if settles {
            statements.push(Statement::Comment("Mended: a bounce that is too small to matter is dropped."));
            statements.push(self.define(&pull, &format!("max(-dot(gravity, {normal}), 0)"))?);
            statements.push(self.define(&least, &format!("max(sqrt(2 * {pull} * rest_height), {pull} * dt)"))?);
        }
        let speed = format!("dot(velocity, {normal})");
        if self.rule.is_none() {
            if settles {
                statements.push(self.define(kept, &format!("if abs(bounce * {speed}) > {least} then bounce else 0"))?);
            }
            let share = if settles { kept } else { "bounce" };
            statements
                .push(Statement::Subtract(velocity, self.formula(&format!("(1 + {share}) * {speed} * {normal}"))?));
        } else if settles {
            let dropped = vec![Statement::Subtract(velocity, self.formula(&format!("{speed} * {normal}"))?)];
            statements.push(Statement::If(self.formula(&format!("abs({speed}) <= {least}"))?, dropped, Vec::new()));
        }
        Some(statements)
    }

    fn define(&mut self, name: &str, formula: &str) -> Option<Statement> {
        Some(self.bind(name, self.formula(formula)?))
    }

    fn bind(&mut self, name: &str, value: Expr) -> Statement {
        self.scope.define(name.into(), Some(value.ty));
        Statement::Define { name: (self.full_name)(name), value, is_mutable: false }
    }

    fn add(&self, name: &str, amount: &str) -> Option<Statement> {
        Some(Statement::Add((self.full_name)(name), self.formula(amount)?))
    }

    pub fn formula(&self, formula: &str) -> Option<Expr> {
        let expr = parse(formula, 0..formula.len(), &self.scope).ok()?;
        Some(expr.replace(&|part| Some(Expr::named(&(self.full_name)(part.name()?), part.ty))))
    }
}
