//! The loop with which a game moves a stepped ball or a ball with a rule, as text in the language of a `loop` block.

use std::collections::HashSet;
use std::sync::Arc;

use crate::codegen::comments::short_lines;
use crate::codegen::loop_lines::loop_statements;
use crate::codegen::statements::Statement;
use crate::expr::{
    DefinedFunction, Env, Expr, Instruction, ItemType, Limit, LoopBody, LoopScope, Name, Node, Outcome, RuleSource,
    Scope, Type, Value,
};
use crate::geometry::Vec2;
use crate::locale::Message;
use crate::motion::{Frames, Launch};
use crate::simulation::{self, FrameRate, Playback, Recording, Source};

/// The names that a ball's loop changes.
const STATES: [&str; 2] = ["velocity", "position"];
/// The functions of printed code that the text may call.
const HIT_FUNCTIONS: [&str; 2] = ["time_of_hit", "normal_of_hit"];
/// What the text calls the ball's rule.
const RULE: &str = "bounce_by";
/// A ball's frames may take this many of the machine's operations in all.
const MAX_WORK: usize = 20_000_000;

/// The function that a ball bounces by, and the names that it takes after the velocity and the normal.
pub struct RuleCall {
    pub function: Arc<DefinedFunction>,
    pub extra_arguments: Vec<(Name, Type)>,
}

/// Writes the text of a ball's loop.
pub struct BallText<'a> {
    pub launch: &'a Launch,
    pub frames: Frames,
    pub rule: Option<&'a RuleCall>,
}

fn comment(words: &str) -> String {
    short_lines(words).iter().map(|line| format!("# {line}\n")).collect()
}

/// A line that ends with a colon, and the lines that belong to it.
fn block(first_line: &str, lines: &str) -> String {
    lines.lines().fold(format!("{first_line}:\n"), |text, line| format!("{text}    {line}\n"))
}

impl BallText<'_> {
    fn has_gravity(&self) -> bool {
        self.launch.gravity != Vec2::ZERO
    }

    /// What happens in one frame.
    pub fn frame(&self) -> String {
        let has_walls = !self.launch.walls.is_empty();
        let sweeps = has_walls && self.frames.sweep;
        let mut text = String::from(if has_walls { "before = position\n" } else { "" });
        if sweeps {
            text += &self.sweep(
                "Mended: if this frame's move would reach a wall, the ball goes that far and bounces.",
                Frames::MAX_SWEEPS,
            );
        }
        if self.has_gravity() {
            text += &comment(if self.frames.average {
                "Mended: the ball moves by its average velocity in the frame."
            } else {
                "Bug: this is the velocity at the start of the frame, so the ball gains height."
            });
        }
        text += &self.moves(if sweeps { "time_left" } else { "dt" });
        if has_walls { text + &self.overlap_test() } else { text }
    }

    /// Follows the ball from impact to impact for the whole of the time `dt`, through up to this many impacts.
    pub fn whole_flight(&self, impacts: usize) -> String {
        self.sweep("The ball goes to its next impact, where the rule gives its new velocity.", impacts)
            + &self.moves("time_left")
    }

    fn moves(&self, time: &str) -> String {
        match (self.has_gravity(), self.frames.average) {
            (false, _) => format!("position += velocity * {time}\n"),
            (true, false) => format!("position += velocity * {time}\nvelocity += gravity * {time}\n"),
            (true, true) => {
                format!("position += (velocity + 0.5 * gravity * {time}) * {time}\nvelocity += gravity * {time}\n")
            }
        }
    }

    fn sweep(&self, words: &str, impacts: usize) -> String {
        let pull = if self.frames.average && self.has_gravity() { "gravity" } else { "(0, 0)" };
        let flight = format!("(position, velocity, {pull}, radius, walls, time_left)");
        let hit = format!(
            "away = normal_of_hit{flight}\n{}{}time_left -= hit_time",
            self.moves("hit_time"),
            self.bounce("away")
        );
        let turn = format!("hit_time = time_of_hit{flight}\n{}", block("if hit_time < time_left", &hit));
        format!("time_left = dt\n{}{}", comment(words), block(&format!("for impact in numbers(1, {impacts})"), &turn))
    }

    fn overlap_test(&self) -> String {
        let mut hit = String::from("came_from = before - closest(before, wall.start, wall.end)\n");
        hit += "normal = unit(if dot(offset, came_from) > 0 then offset else came_from)\n";
        hit += &if self.frames.push_out {
            comment("Mended: the ball is pushed out of the wall.")
                + "position += (radius - dot(offset, normal)) * normal\n"
        } else {
            comment("Bug: the ball is left inside the wall.")
        };
        hit += &if self.frames.approaching {
            comment("Mended: it bounces only while it is moving into the wall.")
                + &block("if dot(velocity, normal) < 0", &self.bounce("normal"))
        } else {
            comment("Bug: it bounces even if it is on its way out.") + &self.bounce("normal")
        };
        let turn = format!(
            "offset = position - closest(position, wall.start, wall.end)\n{}",
            block("if length(offset) < radius - 0.0001", &hit)
        );
        let unswept = (!self.frames.sweep)
            .then(|| comment("Only the end of the move is tested, so a fast ball can jump over a wall."));
        unswept.unwrap_or_default() + &block("for wall in walls", &turn)
    }

    fn bounce(&self, normal: &str) -> String {
        let (speed, settles) = (format!("dot(velocity, {normal})"), self.frames.settle && self.has_gravity());
        let mut text = String::new();
        if let Some(rule) = self.rule {
            let extra_arguments: String =
                (0..rule.extra_arguments.len()).map(|index| format!(", extra_{index}")).collect();
            text += &format!("velocity = {RULE}(velocity, {normal}{extra_arguments})\n");
        }
        if settles {
            text += &comment("Mended: a bounce that is too small to matter is dropped.");
            text += &format!(
                "pull = max(-dot(gravity, {normal}), 0)\nleast = max(sqrt(2 * pull * rest_height), pull * dt)\n"
            );
        }
        text + &match (self.rule, settles) {
            (None, false) => format!("velocity -= (1 + bounce) * {speed} * {normal}\n"),
            (None, true) => format!(
                "kept = if abs(bounce * {speed}) > least then bounce else 0\nvelocity -= (1 + kept) * {speed} * {normal}\n"
            ),
            (Some(_), false) => String::new(),
            (Some(_), true) => block(&format!("if abs({speed}) <= least"), &format!("velocity -= {speed} * {normal}")),
        }
    }
}

/// The functions that a ball's text can call.
#[derive(Debug)]
struct Callable(Option<Arc<DefinedFunction>>);

impl RuleSource for Callable {
    fn find(&self, name: &str) -> Option<Arc<DefinedFunction>> {
        if !HIT_FUNCTIONS.contains(&name) {
            return self.0.clone().filter(|_| name == RULE);
        }
        let types =
            [Type::VECTOR, Type::VECTOR, Type::VECTOR, Type::NUMBER, Type::many(ItemType::Segment), Type::NUMBER];
        let params: Vec<(Name, Type)> =
            types.into_iter().enumerate().map(|(index, ty)| (index.to_string().into(), ty)).collect();
        let call = Expr::printed_call(name, params.iter().map(|(name, ty)| Expr::named(name, *ty)))?;
        // The space keeps the name apart from any rule's.
        Some(
            DefinedFunction::new(format!("{name} ").into(), params, vec![Instruction::Return(call.clone())], call.ty)
                .into(),
        )
    }

    fn is_broken(&self, _: &str) -> bool {
        false
    }
}

/// A ball's loop, once its text has been checked.
pub struct BallLoop<'a> {
    body: LoopBody,
    /// Each name that the text is given, with its type and the name that it has in the listing.
    given: Vec<(Name, Type, Name)>,
    full_name: &'a dyn Fn(&str) -> Name,
}

impl<'a> BallLoop<'a> {
    /// Checks a text that uses `dt`, its states and the ball's other `parts`. `full_name` gives each its name in the listing.
    pub fn read(
        text: &str,
        parts: &[(&str, Type)],
        rule: Option<&RuleCall>,
        full_name: &'a dyn Fn(&str) -> Name,
    ) -> Option<Self> {
        let own = parts.iter().copied().chain([("dt", Type::NUMBER)]).chain(STATES.map(|state| (state, Type::VECTOR)));
        let mut given: Vec<(Name, Type, Name)> = own.map(|(part, ty)| (part.into(), ty, full_name(part))).collect();
        let extra_arguments = rule.iter().flat_map(|rule| &rule.extra_arguments).enumerate();
        given.extend(extra_arguments.map(|(index, (name, ty))| (format!("extra_{index}").into(), *ty, name.clone())));
        let mut scope = Scope::with_rules(Arc::new(Callable(rule.map(|rule| rule.function.clone()))));
        given.iter().for_each(|(name, ty, _)| scope.define(name.clone(), Some(*ty)));
        scope.states.extend(STATES.map(Name::from));
        Some(Self {
            body: LoopScope::new(scope, Vec::new(), Default::default()).read(text, &[]).ok()?,
            given,
            full_name,
        })
    }

    pub fn statements(&self) -> Vec<Statement> {
        let name = |name: &Name| {
            self.given
                .iter()
                .find(|(own, ..)| own == name)
                .map_or_else(|| (self.full_name)(name), |given| given.2.clone())
        };
        let outer: HashSet<Name> = self.given.iter().map(|given| given.2.clone()).collect();
        let call_directly = |part: Expr| match &part.node {
            Node::Apply(function, arguments)
                if HIT_FUNCTIONS.iter().any(|name| *function.name == *format!("{name} ")) =>
            {
                Expr::printed_call(function.name.trim(), arguments.clone()).unwrap_or(part)
            }
            _ => part,
        };
        loop_statements(&self.body, outer, &mut |expr| expr.rewritten(&mut { call_directly }), &name)
    }

    /// Runs some frames from the values in `env`. Gives the velocity, the position, and then the `watched` numbers of the text.
    pub fn run(&self, frames: usize, watched: &[&str], env: &Env) -> Outcome<Vec<Value>> {
        let mut starts: Vec<(Name, Expr)> = Vec::from_iter(
            STATES.map(|state| (state.into(), Expr::named(&format!("first {state}").into(), Type::VECTOR))),
        );
        starts.extend(watched.iter().map(|&name| (name.into(), Expr::number(0.0))));
        let input_name =
            |name: &Name| if STATES.contains(&&**name) { format!("first {name}").into() } else { name.clone() };
        let inputs: Vec<(Name, Type, &Name)> =
            self.given.iter().map(|(name, ty, full)| (input_name(name), *ty, full)).collect();
        let mut names: Vec<_> = inputs.iter().map(|(name, ty, _)| (name, *ty, simulation::Definition::Input)).collect();
        names.extend(starts.iter().map(|(name, start)| (name, start.ty, simulation::Definition::State(start))));
        let source =
            Source { names: &names, records: &[], rules: &[], body: &self.body, condition: None, is_traced: false };
        let program = Arc::new(simulation::compile(source).map_err(|stop| stop.why)?);
        let value_of = |name: &Name| env.get(inputs.iter().find(|input| input.0 == *name).ok_or(Message::NoValue)?.2);
        let values: Vec<Value> = program.inputs().map(value_of).collect::<Outcome<_>>()?;
        let mut playback =
            Playback::start(program, &values, FrameRate::USUAL, Recording::default()).map_err(|stop| stop.why)?;
        for _ in 0..frames {
            playback.advance().map_err(|stop| stop.why)?;
            if playback.work > MAX_WORK {
                return Err(Limit::Operations.into());
            }
        }
        Ok(playback.values().into_iter().take(starts.len()).map(|(_, value)| value).collect())
    }
}
