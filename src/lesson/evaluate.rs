//! A step and its inputs to everything that the step shows.

use std::sync::PoisonError;

use super::model::{Paint, Quantity, Scene, Source, Visibility, Work};
use super::words::{LETTER, Template, Writer};
use super::{Budget, Control, Inputs, Lesson};
use crate::expr::{Chain, Each, Env, Expr, Format, Kind, Name, Outcome, Type, Value, working};
use crate::figure::{Figure, Formula, Hue, Ink, Link, Paragraph, Text, Working};

/// A step plays for no longer than this many seconds.
pub const MAX_DURATION: f64 = 1e6;
/// A step shows no more chains of working than this.
const MAX_WORKINGS: usize = 100;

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

    pub(super) fn paint(&self, paint: &Paint, env: &mut Env) -> Outcome<Ink> {
        match paint {
            Paint::Hue(hue) => Ok((*hue).into()),
            Paint::Like(name) => Ok(self.ink(name)),
            Paint::Chosen(expr) => match env.eval(expr)? {
                Value::Word(word) => Ok(Hue::named(&word).ok_or("that word is not a colour")?.into()),
                _ => Ok(Ink::default()),
            },
        }
    }
}

impl Lesson {
    /// Everything that a step shows for these inputs.
    pub fn evaluate(&self, index: usize, inputs: &Inputs, format: Format) -> Evaluation {
        self.evaluate_at(index, inputs, format, false)
    }

    /// The figure alone.
    pub(super) fn figure(&self, index: usize, inputs: &Inputs, budget: &mut Budget) -> Figure {
        let (step, scene) = (&self.steps[index], &self.scenes[self.steps[index].scene]);
        let env = &mut scene.values(index, inputs);
        let figure = Writer { scene, step: index, format: Format::DEFAULT, guest: false }.figure(step, [0.0; 2], env);
        budget.spend(env.spent());
        figure
    }

    /// A `guest` step is one that is added to another.
    pub(super) fn evaluate_at(&self, index: usize, inputs: &Inputs, format: Format, guest: bool) -> Evaluation {
        let step = &self.steps[index];
        let scene = &self.scenes[step.scene];
        let writer = Writer { scene, step: index, format, guest };
        let env = &mut scene.values(index, inputs);
        let duration = scene.known(index).find_map(|q| duration(q, index, env));
        let end = duration.map_or(0.0, |end| if end < MAX_DURATION { end } else { inputs.time });
        let prose = step.prose.iter().map(|p| Paragraph { kind: p.kind.clone(), text: writer.write(&p.text, env) });
        let prose = prose.collect();
        let said = |(text, when): &(Template, _)| holds(when, env).then(|| writer.write_whole(text, env).ok())?;
        let caption = step.sayings.iter().find_map(said).unwrap_or_default();
        let goals = step.goals.iter().map(|goal| GoalState {
            text: writer.write(&goal.text, env),
            hint: goal.hint.as_ref().map(|hint| writer.write(hint, env)),
            met: env.eval(&goal.when).is_ok_and(|met| met.is_true()),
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
            workings: writer.workings(&step.works, env),
            figure: writer.figure(step, [inputs.time, end], env),
            work: 0,
        };
        let mut impact = None;
        if !inputs.playing && inputs.time != 0.0 {
            scene.visit_balls(index, env, |ball| impact = impact.or_else(|| ball.impact_at(inputs.time)));
        }
        impact.into_iter().for_each(|impact| shown.explain(impact, format));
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
    let seconds = env.eval(duration.at(step)?).map_or(0.0, |seconds| seconds.number());
    (quantity.visibility.at(step) != Some(&Visibility::Hidden)).then_some(seconds.clamp(0.0, MAX_DURATION))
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

    fn workings(self, works: &[Work], env: &mut Env) -> Vec<Working> {
        let mut workings: Vec<Working> = Vec::new();
        let mut explained = Vec::new();
        for work in works {
            let outcome = repeat(&work.each, env, |env| {
                if workings.len() >= MAX_WORKINGS {
                    return Err(format!("a step shows at most {MAX_WORKINGS} lines of working").into());
                }
                if holds(&work.when, env) {
                    let more = self.work(work, env, &mut explained);
                    env.spend(more.iter().map(|working| working.plain.len() * LETTER).sum())?;
                    workings.extend(more);
                }
                Ok(())
            });
            if let Err(why) = outcome {
                let chain = Chain { links: Vec::new(), undefined: Some(why) };
                workings.push(self.chain(&chain));
                if workings.len() > MAX_WORKINGS || env.spend(0).is_err() {
                    break;
                }
            }
        }
        workings
    }

    /// `explained` holds the formulas that the step has already worked, which are not worked again.
    fn work(self, work: &Work, env: &mut Env, explained: &mut Vec<Expr>) -> Vec<Working> {
        let quantity = work.formula.name().and_then(|name| self.scene.quantity(name));
        let mut chains = match quantity {
            Some(Quantity { name, source: Source::Formula(formula), .. }) if work.each.is_none() => {
                working(Some(name), formula, env, self.format)
            }
            _ => working(None, &work.formula, env, self.format),
        };
        let Some(mut own) = chains.pop() else { return Vec::new() };
        chains.retain(|part| work.label.is_none() && work.each.is_none() && !explained.contains(&part.links[0].expr));
        explained.extend(chains.iter().chain([&own]).flat_map(|c| c.symbols().cloned()));
        let plain = own.plain(work.each.is_some() || self.guest);
        if work.label.is_some() {
            own.links.drain(1..own.symbols().count());
        }
        let formula = quantity.filter(|quantity| matches!(quantity.source, Source::Formula(_)));
        let mut last =
            Working { plain, quantity: formula.and_then(|q| self.scene.ink(&q.name).quantity), ..self.chain(&own) };
        let ink = work.paint.as_ref().and_then(|paint| self.scene.paint(paint, env).ok());
        if let Some(label) = &work.label {
            last.links[0].terms = vec![Formula { tex: self.write_tex(label, env), room: None }];
        }
        if let (Some(note), None) = (&work.note, &last.note) {
            last.note = Some(self.write(note, env));
        }
        if let Some(ink) = ink {
            let ends = [0, last.links.len() - 1];
            let links = last.links.iter_mut().enumerate().filter(|(i, _)| ends.contains(i));
            links.flat_map(|(_, link)| &mut link.terms).for_each(|term| term.tex = ink.tint(&term.tex));
        }
        chains.iter().map(|chain| self.chain(chain)).chain([last]).collect()
    }

    fn chain(self, chain: &Chain) -> Working {
        let mut links: Vec<_> = chain
            .links
            .iter()
            .map(|l| Link { exact: l.exact, live: l.live, terms: self.terms(&l.expr, true) })
            .collect();
        // A function's notation may be its own formula, as `unit`'s is.
        let looks = |link: &Link| link.terms.iter().map(|term| term.tex.replace(['{', '}'], "")).collect::<String>();
        links.dedup_by(|link, before| looks(link) == looks(before));
        let why = |why| Text::words("has no answer: ").then(self.reason(why));
        Working { links, note: chain.undefined.as_ref().map(why), plain: chain.plain(self.guest), quantity: None }
    }
}
