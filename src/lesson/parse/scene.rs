//! Reads each statement, and adds what it says to the scene and the step.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Mutex;

use super::advice::with_example;
use super::clauses::{Line, Words};
use super::declare::Declaration;
use super::draw::{MARKS, MarkStatement};
use crate::expr::{Env, Expr, Name, Scope, Type};
use crate::fault::{Fault, Span};
use crate::figure::Bounds;
use crate::geometry::Vec2;
use crate::lesson::eval::symbols::is_point;
use crate::lesson::model::{ByStep, ColourRule, MarkRule, Quantity, Scene, ShapeRule, Source, Step, Visibility};
use crate::text::Hue;

pub const DECLARATIONS: Words = &["drag", "slider", "switch", "play", "fire"];
pub const OTHERS: Words =
    &["new", "view", "y", "reset", "hide", "dim", "show", "readout", "work", "say", "goal", "chart", "plot", "each"];
const VIEW: Bounds = Bounds { min: Vec2::new(-6.0, -5.0), max: Vec2::new(6.0, 5.0) };
/// How many names, and how many drawing statements, one figure may have.
const MAX_STATEMENTS: usize = 2_000;
const MAX_LINES: usize = 100;

pub struct Builder<'a> {
    pub source: &'a str,
    pub fixed: &'a RefCell<Env>,
    pub scope: Scope,
    pub steps: Vec<Step>,
    scenes: Vec<Scene>,
    current: Current,
}

/// The figure that is being built.
#[derive(Default)]
struct Current {
    scene: Scene,
    /// The colour of each arrow that is a formula rather than a name.
    formula_hues: HashMap<String, Hue>,
    /// The step that is being read, and how many statements it has had.
    step: usize,
    statements: usize,
}

impl<'a> Builder<'a> {
    pub fn new(source: &'a str, fixed: &'a RefCell<Env>) -> Self {
        Self {
            source,
            fixed,
            scope: Scope::default(),
            steps: Vec::new(),
            scenes: Vec::new(),
            current: Current::default(),
        }
    }

    /// A step that goes on from the one before.
    pub fn open_step(&mut self, id: String, title: String, heading: Span) -> Step {
        self.resume();
        let last = self.steps.last();
        Step {
            id,
            title,
            heading,
            blocks: Vec::new(),
            scene: self.scenes.len(),
            inputs_from: last.map_or(0, |last| last.inputs_from),
            view: last.map_or(VIEW, |last| last.view),
            y_down: last.and_then(|last| last.y_down.clone()),
            goals: Vec::new(),
            prose: Vec::new(),
            works: Vec::new(),
            charts: Vec::new(),
            verdicts: Vec::new(),
        }
    }

    /// Statements from here on belong to the step after the last in [`Self::steps`].
    pub fn resume(&mut self) {
        self.current.step = self.steps.len();
        self.current.statements = 0;
    }

    pub fn finish(mut self) -> (Vec<Step>, Vec<Scene>) {
        self.scenes.push(self.current.scene);
        self.scenes.iter_mut().for_each(Scene::index_symbols);
        (self.steps, self.scenes)
    }

    pub fn declare(&mut self, declaration: Declaration, span: Span) -> Result<(), Fault> {
        self.scope.define(declaration.name.clone(), self.scope.type_of(&declaration.name).or(Some(declaration.ty)));
        self.current.declare(declaration, span)
    }

    pub fn draw(&mut self, drawn: MarkStatement) {
        self.current.draw(drawn);
    }

    /// Keeps the marks that this step has added out of later ones, unless it is the first.
    pub fn hide_newest(&mut self) {
        let step = self.current.step;
        for mark in
            self.current.scene.marks.iter_mut().filter(|mark| step > 0 && mark.visibility.at(step - 1).is_none())
        {
            mark.visibility.set(step + 1, Visibility::Hidden);
        }
    }

    pub fn statement(&mut self, span: Span, step: &mut Step) -> super::Outcome {
        let mut line = Line::new(self.source, span, &self.scope, self.fixed);
        let (current, start) = (&mut self.current, line.position());
        current.statements += 1;
        if current.scene.quantities.len().max(current.scene.marks.len()) >= MAX_STATEMENTS {
            let message = "this figure has 2,000 names or marks already, which is the limit";
            if !line.sees("new") {
                return Err(Fault::new(line.peek().span.clone(), message).hint("start a `new figure`"));
            }
        }
        let declares =
            if line.sees_definition() { Some("") } else { DECLARATIONS.iter().copied().find(|w| line.eat(w)) };
        if let Some(word) = declares {
            let name_span = line.peek().span.clone();
            let name = line.new_name()?;
            let declared = line.declaration(word, name.clone(), current.step, &current.scene);
            let size = declared.as_ref().ok().and_then(|declared| line.size_of(&declared.source));
            let warnings = std::mem::take(&mut line.warnings);
            if !self.scope.contains(&name) {
                self.scope.set_size(&name, size);
                self.scope.define(name, declared.as_ref().ok().map(|declared| declared.ty));
            }
            current.declare(declared?, name_span)?;
            return Ok(warnings);
        }
        if !line.eat("new") {
            current.other(&mut line, step)?;
            return Ok(std::mem::take(&mut line.warnings));
        }
        line.expect("figure")?;
        line.finish()?;
        if current.statements > 1 {
            let fault = Fault::new(line.since(start), "`new figure` comes after other statements of this step");
            return Err(fault.hint("move it to the top of the block"));
        }
        let is_new = Current { step: current.step, statements: 1, ..Current::default() };
        self.scenes.push(std::mem::replace(current, is_new).scene);
        self.scope = Scope::default();
        step.scene = self.scenes.len();
        step.inputs_from = self.steps.len();
        step.view = VIEW;
        step.y_down = None;
        Ok(Vec::new())
    }
}

impl Current {
    fn other(&mut self, line: &mut Line<'_>, step: &mut Step) -> Result<(), Fault> {
        let each =
            line.eat("each").then(|| line.each().and_then(|each| line.expect(":").map(|()| each))).transpose()?;
        let start = line.position();
        let known = MARKS.iter().chain(if each.is_some() { &["work"] } else { OTHERS }).copied();
        let Some(word) = known.clone().find(|word| line.eat(word)) else {
            return Err(line.unknown_statement(known.chain(DECLARATIONS.iter().copied())));
        };
        match word {
            "view" => {
                step.view = line.bounds(&[])?;
                let size = step.view.size();
                let reach = step.view.min.largest().max(step.view.max.largest());
                if size.x.min(size.y) < 0.01 || reach > 1e6 {
                    let fault = Fault::new(
                        line.since(start),
                        "a view must be at least 0.01 wide and high, and stay within a million",
                    );
                    return Err(fault.hint("give opposite corners, as in `view (-6, -4) to (6, 5)`"));
                }
            }
            "y" => {
                line.expect("down")?;
                step.y_down = Some(line.after("when", Type::BOOLEAN, &[])?.unwrap_or(Expr::truth(true)));
            }
            "reset" => {
                step.inputs_from = self.step;
                self.reset(line)?;
            }
            "hide" => self.set_visibility(line, Visibility::Hidden)?,
            "dim" => self.set_visibility(line, Visibility::Dimmed)?,
            "show" => self.set_visibility(line, Visibility::Shown)?,
            "readout" => self.readout(line)?,
            _ if [("goal", step.goals.len()), ("say", step.verdicts.len()), ("work", step.works.len())]
                .contains(&(word, MAX_LINES)) =>
            {
                let fault = Fault::new(line.since(start), "a step has at most 100 of each of `goal`, `say` and `work`");
                return Err(fault.hint("that is the limit, so start another step"));
            }
            "work" => step.works.push(line.work(each)?),
            "chart" => line.chart(&self.scene, &mut step.charts)?,
            "plot" => line.plot(&self.scene, &mut step.charts)?,
            "say" => step.verdicts.push((line.text()?, line.after("when", Type::BOOLEAN, &[])?)),
            "goal" => step.goals.push(line.goal(&self.scene)?),
            _ => self.draw(line.mark_statement(word, each).map_err(|fault| with_example(word, fault))?),
        }
        line.finish()
    }

    fn quantity(&mut self, name: &str) -> Option<&mut Quantity> {
        self.scene.by_name.get(name).map(|&index| &mut self.scene.quantities[index])
    }

    fn declare(
        &mut self,
        Declaration { name, ty, source, label_and_colour, launcher }: Declaration,
        span: Span,
    ) -> Result<(), Fault> {
        let step = self.step;
        let clock = self.scene.quantities.iter_mut().find(|q| matches!(q.source, Source::Clock(_)));
        match (source, clock) {
            (Source::Clock(duration), Some(clock)) if clock.name == name => {
                if let (Source::Clock(durations), Some(duration)) = (&mut clock.source, duration.at(step)) {
                    durations.set(step, duration.clone());
                }
                clock.visibility.set(step, Visibility::Shown);
            }
            (Source::Clock(_), Some(clock)) => {
                let fault = Fault::new(span, "this figure already has a time");
                return Err(fault.hint(format!("to change how long it plays, write `play {} for …`", clock.name)));
            }
            _ if self.scene.by_name.contains_key(&name) => {
                let hint = "choose another name, give an input a new value with `reset`, or start a `new figure`";
                return Err(Fault::new(span, format!("`{name}` is already defined")).hint(hint));
            }
            (source, _) => {
                let hue = match label_and_colour.colour_rule {
                    Some(ColourRule::Hue(hue)) => Some(hue),
                    Some(ColourRule::Like(other)) => Some(self.own_hue(&other)),
                    _ => None,
                };
                let point = is_point(&name);
                let visibility = ByStep::new(step, Visibility::Shown);
                let readout = ByStep::new(step, false);
                self.scene.by_name.insert(name.clone(), self.scene.quantities.len());
                let quantity = Quantity {
                    name,
                    ty,
                    source,
                    label: label_and_colour.label,
                    hue,
                    point,
                    visibility,
                    readout,
                    solved: Mutex::default(),
                    launcher,
                };
                self.scene.quantities.push(quantity);
            }
        }
        Ok(())
    }

    /// `reset`, with any new opening values.
    fn reset(&mut self, line: &mut Line<'_>) -> Result<(), Fault> {
        let step = self.step;
        while !line.at_end() {
            let inputs = self.scene.quantities.iter().filter(|q| matches!(q.source, Source::Input(..)));
            let name =
                line.known_name(inputs.map(|q| &*q.name), "`reset` sets what `drag`, `slider` or `switch` declared")?;
            line.expect("=")?;
            if let Some(Quantity { ty, source: Source::Input(control, opening), .. }) = self.quantity(&name) {
                let start = line.position();
                let (value, _) = line.fixed(Some(*ty), &[])?;
                line.admits(*control, &value, start)?;
                opening.set(step, value);
            }
            if !line.eat(",") {
                break;
            }
        }
        Ok(())
    }

    fn set_visibility(&mut self, line: &mut Line<'_>, visibility: Visibility) -> Result<(), Fault> {
        let step = self.step;
        let marks = self.scene.marks.iter().filter_map(|mark| mark.name.as_deref());
        for name in line.names(line.scope.names().chain(marks), "name a value, or a mark that ends with `as name`")? {
            for mark in self.scene.marks.iter_mut().filter(|mark| mark.name.as_ref() == Some(&name)) {
                mark.visibility.set(step, visibility);
            }
            if let Some(quantity) = self.quantity(&name) {
                quantity.visibility.set(step, visibility);
            }
        }
        Ok(())
    }

    fn readout(&mut self, line: &mut Line<'_>) -> Result<(), Fault> {
        let step = self.step;
        let readable = |q: &&Quantity| !q.ty.list && q.ty != Type::BALL && q.ty != Type::SEGMENT;
        let known = self.scene.quantities.iter().filter(readable).map(|q| &*q.name);
        for name in line.names(known, "a readout shows a named number, angle, vector or word")? {
            if let Some(quantity) = self.quantity(&name) {
                quantity.readout.set(step, true);
                quantity.visibility.set(step, Visibility::Shown);
            }
        }
        Ok(())
    }

    fn draw(
        &mut self,
        MarkStatement { span, each, shape_rule, name, colour_rule, style, label, when, here }: MarkStatement,
    ) {
        let step = self.step;
        let subject = shape_rule.subject().and_then(Expr::name).filter(|name| self.scene.by_name.contains_key(*name));
        let subject = subject.filter(|name| each.as_ref().is_none_or(|each| each.item != **name)).cloned();
        let coloured = matches!(
            shape_rule,
            ShapeRule::Arrow { .. } | ShapeRule::Ball(_) | ShapeRule::Trail { .. } | ShapeRule::Strobe { .. }
        );
        let is_plot =
            |shape_rule: &ShapeRule| matches!(shape_rule, ShapeRule::Point(at) if at.name() == subject.as_ref());
        let plotted = (is_plot(&shape_rule) && name.is_none())
            || self.scene.marks.iter().any(|mark| is_plot(&mark.shape_rule) && mark.name == subject);
        if let Some(quantity) = subject.as_ref().and_then(|name| self.quantity(name)) {
            let main = name.is_none() && !style.faint;
            let fixed = matches!(&quantity.source, Source::Formula(formula) if formula.is_literal());
            if let (Some(ColourRule::Hue(hue)), None, true) = (&colour_rule, quantity.hue, main) {
                quantity.hue = Some(*hue);
            }
            quantity.point = plotted || (quantity.point && !matches!(shape_rule, ShapeRule::Arrow { .. }));
            if main {
                quantity.visibility.set(step, Visibility::Shown);
            }
            // A readout must not give away what a condition is hiding.
            if main
                && when.is_none()
                && (matches!(shape_rule, ShapeRule::Arrow { .. })
                    || (matches!(shape_rule, ShapeRule::Point(_)) && !fixed))
            {
                let before = quantity.readout.at(step) == Some(&true);
                quantity.readout.set(step, true);
                quantity.readout.set(step + 1, before || !here);
            }
        }
        let colour_rule = match (colour_rule, &subject, shape_rule.subject()) {
            (Some(ColourRule::Hue(hue)), Some(name), _) if self.scene.ink(name).hue == hue => {
                ColourRule::Like(name.clone())
            }
            (Some(colour_rule), ..) => colour_rule,
            (None, Some(name), _) => {
                if coloured {
                    self.own_hue(name);
                }
                ColourRule::Like(name.clone())
            }
            (None, None, Some(formula)) if coloured => {
                let unused = self.unused_hue();
                ColourRule::Hue(*self.formula_hues.entry(formula.to_string()).or_insert(unused))
            }
            _ => ColourRule::Hue(Hue::Black),
        };
        let mut visibility = ByStep::new(step, Visibility::Shown);
        if here {
            visibility.set(step + 1, Visibility::Hidden);
        }
        let name = name.or(subject).filter(|_| !here);
        self.scene.marks.push(MarkRule { span, each, shape_rule, name, colour_rule, style, label, when, visibility });
    }

    /// A quantity's colour, which it is given now if it has none.
    fn own_hue(&mut self, name: &Name) -> Hue {
        let unused = self.unused_hue();
        self.quantity(name).map_or(unused, |quantity| *quantity.hue.get_or_insert(unused))
    }

    /// The first of the least used colours.
    fn unused_hue(&self) -> Hue {
        let used = self.scene.quantities.iter().filter_map(|q| q.hue).chain(self.formula_hues.values().copied());
        let uses = |hue: &Hue| used.clone().filter(|used| used == hue).count();
        Hue::AUTOMATIC.into_iter().min_by_key(uses).unwrap_or_default()
    }
}
