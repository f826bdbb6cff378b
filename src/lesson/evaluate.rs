//! A step and its inputs to everything that the step shows.

use std::collections::HashSet;
use std::sync::PoisonError;

use super::hidden::Secrets;
use super::model::{Quantity, Scene, Source, Visibility};
use super::words::{Template, Writer};
use super::{Budget, Control, Inputs, Lesson};
use crate::expr::{Each, Env, Expr, Format, Kind, Name, Outcome, Type, Undefined, Value};
use crate::figure::{Figure, Ink, Paragraph, Text, Working};

/// A step plays for no longer than this many seconds.
pub const MAX_DURATION: f64 = 1e6;

#[derive(Clone, Debug)]
pub struct Evaluation {
    /// Every name that the step knows, in order of definition.
    pub values: Vec<(Name, Outcome)>,
    pub title: Text,
    pub figure: Figure,
    pub prose: Vec<Paragraph>,
    /// The verdict over the figure. It is empty when the step has some but none applies.
    pub caption: Option<Text>,
    pub workings: Vec<Working>,
    /// Lines of working may come and go.
    pub working_varies: bool,
    pub goals: Vec<GoalState>,
    pub readouts: Vec<Readout>,
    /// How many seconds the step plays for, if it moves.
    pub duration: Option<f64>,
    /// The limit that has kept some of the step from being shown.
    pub reached_limit: Option<Undefined>,
    /// How many operations it took.
    pub(super) work: usize,
}

impl Evaluation {
    /// Every piece of text that the step may show.
    pub fn texts(&self) -> Vec<Text> {
        let prose = self.prose.iter().map(|paragraph| &paragraph.text);
        let goals = self.goals.iter().flat_map(|goal| goal.hint.iter().chain([&goal.text]));
        let labels = self.figure.marks.iter().filter_map(|mark| mark.label.as_ref());
        let notes = self.workings.iter().filter_map(|working| working.note.as_ref()).chain(&self.figure.notes);
        let symbols = self.readouts.iter().map(|readout| &readout.symbol);
        let links = self.workings.iter().flat_map(|working| &working.links);
        let links = links.map(|link| Text::maths(link.terms.iter().map(|term| &*term.tex).collect::<String>()));
        let charts = self.figure.charts.iter();
        let charts = charts.flat_map(|c| c.curves.iter().map(|curve| &curve.legend).chain([&c.title, &c.across]));
        let texts = prose.chain(charts).chain(goals).chain(labels).chain(notes).chain(symbols).chain(&self.caption);
        texts.chain([&self.title]).cloned().chain(links).collect()
    }
}

#[derive(Clone, Debug)]
pub struct GoalState {
    pub text: Text,
    pub hint: Option<Text>,
    pub met: bool,
    pub has_solution: bool,
}

#[derive(Clone, Debug)]
pub struct Readout {
    pub name: Name,
    pub symbol: Text,
    pub ty: Type,
    pub point: bool,
    pub ink: Ink,
    pub value: Outcome,
    /// Present for an input.
    pub control: Option<Control>,
}

impl Quantity {
    fn already_solved(&self, value: Value) -> Value {
        if self.ty.kind != Kind::Ball {
            return value;
        }
        let mut solved = self.solved.lock().unwrap_or_else(PoisonError::into_inner);
        solved.take_if(|solved| *solved != value);
        solved.get_or_insert(value).clone()
    }
}

impl Scene {
    pub(super) fn known(&self, step: usize) -> impl Iterator<Item = &Quantity> {
        self.quantities.iter().take_while(move |q| q.visibility.at(step).is_some())
    }

    pub(super) fn values(&self, step: usize, inputs: &Inputs) -> Env {
        let mut env = Env::default();
        for quantity @ Quantity { name, source, .. } in self.known(step) {
            match source {
                Source::Formula(formula) => {
                    let outcome = env.eval(formula).map(|value| quantity.already_solved(value));
                    env.define(name, outcome);
                }
                Source::Input(_, opening) => {
                    if let Some(value) = inputs.values.get(name).or(opening.at(step)) {
                        env.define_input(name, value.clone());
                    }
                }
                Source::Picked(first) => env.define_input(name, inputs.values.get(name).unwrap_or(first).clone()),
                Source::Clock(_) => env.define_input(name, Value::Number(inputs.time)),
            }
        }
        env
    }

    /// Whether an expression's value can change as the time does.
    fn depends_on_time(&self, expr: &Expr, step: usize) -> bool {
        let mut timed: HashSet<&Name> = HashSet::new();
        let uses = |expr: &Expr, timed: &HashSet<&Name>| expr.names().iter().any(|name| timed.contains(name));
        for quantity in self.known(step) {
            match &quantity.source {
                Source::Clock(_) => _ = timed.insert(&quantity.name),
                Source::Formula(formula) if uses(formula, &timed) => _ = timed.insert(&quantity.name),
                _ => {}
            }
        }
        uses(expr, &timed)
    }
}

impl Lesson {
    /// Everything that a step shows for these inputs.
    pub fn evaluate(&self, index: usize, inputs: &Inputs, format: Format) -> Evaluation {
        self.evaluate_at(index, inputs, format, false, None)
    }

    /// The figure alone.
    pub(super) fn figure(&self, index: usize, inputs: &Inputs, budget: &mut Budget) -> Figure {
        let (step, scene) = (&self.steps[index], &self.scenes[self.steps[index].scene]);
        let env = &mut scene.values(index, inputs);
        let figure = Writer::new(scene, index, Format::DEFAULT).figure(step, [0.0; 2], env);
        budget.spend(env.spent());
        figure
    }

    /// A `guest` step is one that is added to another.
    ///
    /// With `revealed`, all that would give away a later working's result, or the verdict, is left out or covered.
    pub(super) fn evaluate_at(
        &self,
        index: usize,
        inputs: &Inputs,
        format: Format,
        guest: bool,
        revealed: Option<usize>,
    ) -> Evaluation {
        let step = &self.steps[index];
        let scene = &self.scenes[step.scene];
        let open = Writer { guest, ..Writer::new(scene, index, format) };
        let secrets = revealed.map(|revealed| Secrets::new(open, step, inputs, revealed));
        let writer = Writer { secrets: secrets.as_ref(), ..open };
        let env = &mut scene.values(index, inputs);
        let duration = scene.known(index).find_map(|q| duration(q, index, env));
        let end = duration.map_or(0.0, |end| if end < MAX_DURATION { end } else { inputs.time });
        let prose = step.prose.iter().map(|p| Paragraph { kind: p.kind.clone(), text: writer.write(&p.text, env) });
        let prose = prose.collect();
        let said = |(text, when): &(Template, _)| holds(when, env).then(|| writer.write_whole(text, env).ok())?;
        let caption = step.sayings.iter().find_map(said).unwrap_or_default();
        // A moment that the time only passes through is nothing that the reader has done.
        let is_passing = inputs.playing && duration.is_some_and(|seconds| seconds < MAX_DURATION);
        let is_judged = |when: &Expr| !(writer.covers(when) || (is_passing && scene.depends_on_time(when, index)));
        let goals = step.goals.iter().map(|goal| GoalState {
            text: writer.write(&goal.text, env),
            hint: goal.hint.as_ref().map(|hint| writer.write(hint, env)),
            met: env.eval(&goal.when).is_ok_and(|met| met.is_true()) && is_judged(&goal.when),
            has_solution: !goal.solution.is_empty(),
        });
        let mut shown = Evaluation {
            goals: goals.collect(),
            title: Text::bold(&step.title),
            prose,
            caption: (!step.sayings.is_empty()).then_some(caption),
            values: scene.known(index).map(|q| (q.name.clone(), env.get(&q.name))).collect(),
            readouts: scene.known(index).filter_map(|q| writer.readout(q, env)).collect(),
            duration,
            working_varies: duration.is_some() || step.works.iter().any(|work| work.when.is_some()),
            workings: writer.workings(&step.works, env, &mut |_, _| {}),
            figure: writer.figure(step, [inputs.time, end], env),
            reached_limit: None,
            work: 0,
        };
        let mut impact = None;
        if !inputs.playing && inputs.time != 0.0 {
            scene.visit_balls(index, env, |ball| impact = impact.or_else(|| ball.impact_at(inputs.time)));
        }
        if let Some(impact) = impact {
            let revealed = revealed.map(|revealed| revealed.saturating_sub(shown.workings.len()));
            shown.explain(impact, format, revealed);
        }
        shown.reached_limit = env.reached_limit().cloned();
        shown.work = env.spent();
        shown
    }
}

/// Whether an optional condition holds. One with no value does not.
pub(super) fn holds(when: &Option<Expr>, env: &mut Env) -> bool {
    when.as_ref().is_none_or(|when| env.eval(when).is_ok_and(|value| value.is_true()))
}

/// Runs `body` once, or for each item if the statement has an `each`.
pub(super) fn repeat(each: &Option<Each>, env: &mut Env, mut body: impl FnMut(&mut Env) -> Outcome<()>) -> Outcome<()> {
    match each {
        Some(each) => env.each(each, body).map(drop),
        None => body(env),
    }
}

fn duration(quantity: &Quantity, step: usize, env: &mut Env) -> Option<f64> {
    let Source::Clock(duration) = &quantity.source else { return None };
    if quantity.visibility.at(step) == Some(&Visibility::Hidden) {
        return None;
    }
    let seconds = env.eval(duration.at(step)?).map_or(0.0, |seconds| seconds.number());
    if seconds > MAX_DURATION {
        env.over_limit("a step plays for at most 1,000,000 seconds, which is the limit; `play t for ever` has no end");
    }
    Some(seconds.clamp(0.0, MAX_DURATION))
}

impl Writer<'_> {
    fn readout(self, quantity: &Quantity, env: &mut Env) -> Option<Readout> {
        let Quantity { name, ty, point, .. } = quantity;
        let control = if let Source::Input(control, _) = quantity.source { Some(control) } else { None };
        let shown = match quantity.visibility.at(self.step)? {
            Visibility::Shown => control.is_some() || *quantity.readout.at(self.step)?,
            Visibility::Dimmed => control.is_some(),
            Visibility::Hidden => false,
        };
        shown.then(|| Readout {
            name: name.clone(),
            symbol: quantity.label.as_ref().map_or_else(|| self.symbol(name), |label| self.write(label, env)),
            ty: *ty,
            point: *point,
            ink: self.scene.ink(name),
            value: env.get(name),
            control,
        })
    }
}
