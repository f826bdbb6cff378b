//! Reads each statement, and adds what it says to the scene and the step.

mod build_up;
mod diagram;
mod frame_loop;
mod functions;
mod marks;

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use super::clauses::StatementChecker;
use super::declare::Declaration;
use super::draw::MarkStatement;
use crate::diagnostic::{Diagnostic, Span};
use crate::expr::{BuiltIns, Env, Expr, ItemType, Name, Scope, Type};
use crate::figure::{Background, Bounds};
use crate::geometry::Vec2;
use crate::lesson::Rule;
use crate::lesson::frame_loop::Lines;
use crate::lesson::live_text::LiveText;
use crate::lesson::mark_rule::ColourRule;
use crate::lesson::model::{ByStage, Scene, Stage, Step, ValueSource, Variable, Visibility};
use crate::lesson::rule_finder::RuleFinder;
use crate::lesson::symbols::is_point;
use crate::syntax::StatementKind::{self, Mark, Prefix};
use crate::syntax::{Block, BlockKind, Names, Statement, parse_block, statement_words};
use crate::text::Hue;
use crate::units::Unit;
pub use build_up::Clicks;

const VIEW: Bounds = Bounds { min: Vec2::new(-6.0, -5.0), max: Vec2::new(6.0, 5.0) };
/// How many names, and how many drawing statements, one figure may have.
const MAX_STATEMENTS: usize = 2_000;
const MAX_LINES: usize = 100;

pub struct SceneBuilder<'a> {
    pub source: &'a str,
    pub fixed: &'a RefCell<Env>,
    pub scope: Scope,
    /// The names that the parser has seen declared, which runs a step ahead of the `scope`.
    names: Names<'static>,
    /// This is `None` in a rule's own block, which can call no rule.
    finder: Option<Arc<RuleFinder>>,
    /// The rules that the finished scenes use.
    used_rules: Vec<Arc<Rule>>,
    /// The lesson's `lines` blocks.
    pub lines: Vec<Arc<Lines>>,
    /// The name that this stage's `write` has, and its place, until the stage's loop has been read.
    lines_to_write: Option<(Name, Span)>,
    pub steps: Vec<Step>,
    scenes: Vec<Scene>,
    current: OpenScene,
}

/// The figure that is being built.
#[derive(Default)]
struct OpenScene {
    scene: Scene,
    /// The colour of each arrow that is a formula rather than a name.
    formula_hues: HashMap<String, Hue>,
    /// The stage that is being read, counted through the whole lesson.
    stage: usize,
    /// The stages of the step that is being read.
    stages: Range<usize>,
    clicks: Clicks,
    /// How many statements that step has had.
    statements: usize,
    /// Whether the figure has a time or a state yet. Until then, no formula needs to be looked through for one.
    has_a_moving_name: bool,
}

impl<'a> SceneBuilder<'a> {
    pub fn new(source: &'a str, fixed: &'a RefCell<Env>, finder: Option<Arc<RuleFinder>>) -> Self {
        Self {
            source,
            fixed,
            scope: functions::empty_scope(finder.as_ref()),
            finder,
            used_rules: Vec::new(),
            names: Names::new(&BuiltIns),
            lines: Vec::new(),
            lines_to_write: None,
            steps: Vec::new(),
            scenes: Vec::new(),
            current: OpenScene::default(),
        }
    }

    /// Parses the next block of the lesson, the question or the rule.
    pub fn parse(&mut self, block: Span, kind: BlockKind) -> Block {
        parse_block(self.source, block, kind, &mut self.names)
    }

    /// A step that goes on from the one before, and that will have this many stages.
    pub fn open_step(&mut self, id: String, title: String, heading: Span, stages: usize) -> Step {
        let first = self.steps.last().map_or(0, |last| last.last_index() + 1);
        self.start_step(first..first + stages);
        let last = self.steps.last();
        let first_stage = stage_after(last.and_then(|last| last.stages.last()), self.current.stage, heading.start);
        Step {
            id,
            typeset_title: LiveText::words(&title),
            has_figure: true,
            is_optional: false,
            title,
            heading,
            blocks: Vec::new(),
            scene: self.scenes.len(),
            inputs_from: last.map_or(0, |last| last.inputs_from),
            goals: Vec::new(),
            pause: None,
            withholds_readouts: false,
            stages: vec![first_stage],
        }
    }

    /// Statements from here on belong to a new stage of this step, whose text begins at `start`.
    pub fn open_stage(&mut self, step: &mut Step, start: usize) {
        self.record_rules();
        self.current.stage += 1;
        let writes = step.stages.last().and_then(|before| before.writes.clone());
        let hides_sizes = step.stages.last().is_some_and(|before| before.hides_sizes);
        step.stages.push(Stage { writes, hides_sizes, ..stage_after(step.stages.last(), self.current.stage, start) });
    }

    /// Finishes a step of one stage, and puts in its place a new one that has the same id and view.
    pub fn follow(&mut self, step: &mut Step, title: String) {
        let mut next = self.open_step(step.id.clone(), title, step.heading.clone(), 1);
        let index = step.last_index() + 1;
        next.stages = vec![stage_after(step.stages.last(), index, step.heading.start)];
        self.steps.push(std::mem::replace(step, next));
        self.start_step(index..index + 1);
    }

    fn start_step(&mut self, stages: Range<usize>) {
        self.record_rules();
        self.current.scene.open_lines.set(stages.start, None);
        self.current.stage = stages.start;
        self.current.stages = stages;
        self.current.statements = 0;
    }

    /// The figure that is being built.
    pub fn scene(&self) -> &Scene {
        &self.current.scene
    }

    /// Gives the steps, their scenes, and the rules that those use.
    pub fn finish(mut self) -> (Vec<Step>, Vec<Scene>, Vec<Arc<Rule>>) {
        self.record_rules();
        self.scenes.push(self.current.scene);
        self.scenes.iter_mut().for_each(Scene::index_symbols);
        (self.steps, self.scenes, self.used_rules)
    }

    pub fn declare(&mut self, declaration: Declaration, span: Span) -> Result<(), Diagnostic> {
        self.scope.define(declaration.name.clone(), self.scope.type_of(&declaration.name).or(Some(declaration.ty)));
        self.scope.set_unit(&declaration.name, declaration.description.unit_for_formulas());
        self.current.declare(declaration, span)
    }

    /// Shows a variable's numbers under the figure.
    pub fn add_readout(&mut self, name: &str) {
        let stage = self.current.stage;
        self.current.variable(name).into_iter().for_each(|variable| variable.readout.set(stage, true));
    }

    pub fn draw(&mut self, drawn: MarkStatement) {
        self.current.draw(drawn, Vec::new());
    }

    /// Keeps the marks that this step has added out of later ones, unless it is the first.
    pub fn hide_newest(&mut self) {
        let stage = self.current.stage;
        for mark in
            self.current.scene.marks.iter_mut().filter(|mark| stage > 0 && mark.visibility.at(stage - 1).is_none())
        {
            mark.visibility.set(stage + 1, Visibility::Hidden);
        }
    }

    pub fn statement(&mut self, statement: &Statement, step: &mut Step) -> super::StatementResult {
        if statement.declares_a_function() {
            return self.function(statement);
        } else if statement.clauses[0].keyword == Some("write") {
            return self.write(statement, step);
        } else if statement.clauses[0].keyword == Some("record") {
            return self.record(statement);
        } else if statement.is(&["new"]) {
            self.record_rules();
        }
        let mut line = StatementChecker::new(self.source, statement, &self.scope, self.fixed);
        let (current, start) = (&mut self.current, line.position());
        current.statements += 1;
        if current.scene.variables.len().max(current.scene.marks.len()) >= MAX_STATEMENTS {
            let message = "this figure has 2,000 names or marks already, which is the limit";
            if !line.sees("new") {
                return Err(Diagnostic::new(line.next_span(), message).hint("start a `new figure`"));
            }
        }
        let declares =
            if line.sees_declared_name() { Some("") } else { line.statement_word(&[StatementKind::Declaration]) };
        if let Some(word) = declares {
            let name_span = line.next_span();
            let name = line.name().map(Name::from)?;
            if self.scope.has_function(&name) {
                return Err(functions::already_defined(&name, name_span));
            }
            let declared = line.declaration(word, name.clone(), current.stage, &current.scene);
            let size = declared.as_ref().ok().and_then(|declared| line.size_of(&declared.source));
            let warnings = std::mem::take(&mut line.warnings);
            if !self.scope.contains(&name) {
                self.scope.set_size(&name, size);
                self.scope.set_unit(
                    &name,
                    declared.as_ref().map(|it| it.description.unit_for_formulas()).unwrap_or_default(),
                );
                self.scope.states.extend((word == "state").then(|| name.clone()));
                self.scope.define(name, declared.as_ref().ok().map(|declared| declared.ty));
            }
            current.declare(declared?, name_span)?;
            let stage = step.last_stage();
            step.stages[stage].plays |= word == "play";
            return Ok(warnings);
        }
        if !line.eat("new") {
            current.other(&mut line, step, self.steps.len())?;
            return Ok(std::mem::take(&mut line.warnings));
        }
        line.expect("figure")?;
        line.finish()?;
        if current.statements > 1 || step.stages.len() > 1 {
            let diagnostic =
                Diagnostic::new(line.since(start), "`new figure` comes after other statements of this step");
            return Err(diagnostic.hint(if step.stages.len() > 1 {
                "a later stage can start afresh with `clear`"
            } else {
                "move it to the top of the block"
            }));
        }
        let fresh = OpenScene {
            stage: current.stage,
            stages: current.stages.clone(),
            clicks: current.clicks.clone(),
            statements: 1,
            ..OpenScene::default()
        };
        self.scenes.push(std::mem::replace(current, fresh).scene);
        self.scope = functions::empty_scope(self.finder.as_ref());
        step.scene = self.scenes.len();
        step.inputs_from = self.steps.len();
        step.stages[0].view = VIEW;
        step.stages[0].is_view_stated = false;
        step.stages[0].view_unit = Unit::PLAIN;
        step.stages[0].crop_unit = Unit::PLAIN;
        step.stages[0].y_down = None;
        step.stages[0].space = None;
        step.stages[0].background = Background::ALL;
        step.stages[0].crop = None;
        Ok(Vec::new())
    }
}

impl OpenScene {
    /// A statement that declares nothing. `number` is the step's, from 0.
    fn other(&mut self, line: &mut StatementChecker<'_>, step: &mut Step, number: usize) -> Result<(), Diagnostic> {
        let stage_number = step.last_stage();
        let stage = &mut step.stages[stage_number];
        let each = line.each_clause()?;
        let start = line.position();
        let kinds: &[StatementKind] = if each.is_some() { &[Mark] } else { &[Mark, StatementKind::Scene, Prefix] };
        let Some(word) = line.statement_word(kinds).or_else(|| line.eat("work").then_some("work")) else {
            let known = statement_words(kinds).chain(statement_words(&[StatementKind::Declaration]));
            return Err(line.unknown_statement(known.chain(["work"])));
        };
        match word {
            "view" => {
                line.view(stage)?;
            }
            "y" => {
                line.expect("down")?;
                stage.y_down = Some(line.after("when", Type::BOOLEAN)?.unwrap_or(Expr::truth(true)));
            }
            "reset" if stage_number > 0 => {
                let diagnostic = Diagnostic::new(line.since(start), "the stages of a step share its inputs");
                return Err(diagnostic.hint("move `reset` to the step's first block"));
            }
            "background" => stage.background = line.background()?,
            "crop" => line.crop(stage)?,
            "scale" => line.scales(Arc::make_mut(&mut self.scene.scales))?,
            "clear" => self.clear(),
            "write" | "record" => return Err(Diagnostic::new(line.since(start), format!("`{word}` starts its line"))),
            "frames" => self.frame_rate(line)?,
            "rewind" => stage.rewinds = true,
            "pause" => step.pause = Some(line.pause(&self.scene)?),
            "withhold" => {
                stage.hides_sizes = line.withholds_sizes()?;
                step.withholds_readouts = true;
            }
            "move" | "copy" if stage_number == 0 => {
                let diagnostic =
                    Diagnostic::new(line.since(start), "a mark can move only from one stage of a step to the next");
                return Err(diagnostic.hint("put this in a later block that starts with `stage`"));
            }
            "move" | "copy" => self.draw_from_another(line, word == "move")?,
            "reset" => {
                step.inputs_from = number;
                self.reset(line)?;
            }
            "hide" => self.set_visibility(line, Visibility::Hidden)?,
            "dim" => self.set_visibility(line, Visibility::Dimmed)?,
            "show" => self.set_visibility(line, Visibility::Shown)?,
            "readout" => stage.named_readouts.extend(self.readout(line)?),
            _ if [("goal", step.goals.len()), ("say", stage.verdicts.len()), ("work", stage.works.len())]
                .contains(&(word, MAX_LINES)) =>
            {
                let diagnostic =
                    Diagnostic::new(line.since(start), "a step has at most 100 of each of `goal`, `say` and `work`");
                return Err(diagnostic.hint("that is the limit, so start another step"));
            }
            "work" => stage.works.push(line.work(each)?),
            "chart" => line.chart(&self.scene, &mut stage.charts)?,
            "plot" => line.plot(&self.scene, &mut stage.charts)?,
            "say" => stage.verdicts.push((line.text()?, line.after("when", Type::BOOLEAN)?)),
            "goal" => step.goals.push(line.goal(&self.scene, stage_number)?),
            _ => {
                let mark = line.mark_statement(word, each)?;
                if mark.clauses.click.is_some() && self.clicks.count() == 0 {
                    let diagnostic = Diagnostic::new(mark.span, "only a mark in a `scene` block can wait for a click");
                    return Err(diagnostic.hint("remove `on click`"));
                }
                self.draw(mark, Vec::new());
            }
        }
        line.finish()
    }

    fn variable(&mut self, name: &str) -> Option<&mut Variable> {
        self.scene.by_name.get(name).map(|&index| &mut self.scene.variables[index])
    }

    fn declare(
        &mut self,
        Declaration { name, ty, source, description, launcher }: Declaration,
        span: Span,
    ) -> Result<(), Diagnostic> {
        let stage = self.stage;
        let clock = self.scene.variables.iter_mut().find(|variable| matches!(variable.source, ValueSource::Clock(_)));
        match (source, clock) {
            (ValueSource::Clock(duration), Some(clock)) if clock.name == name => {
                if let (ValueSource::Clock(durations), Some(duration)) = (&mut clock.source, duration.at(stage)) {
                    durations.set(stage, duration.clone());
                }
                clock.visibility.set(stage, Visibility::Shown);
            }
            (ValueSource::Clock(_), Some(clock)) => {
                let diagnostic = Diagnostic::new(span, "this figure already has a time");
                return Err(diagnostic.hint(format!("to change how long it plays, write `play {} for …`", clock.name)));
            }
            _ if self.scene.by_name.contains_key(&name) => {
                let hint = "choose another name, give an input a new value with `reset`, or start a `new figure`";
                return Err(Diagnostic::new(span, format!("`{name}` is already defined")).hint(hint));
            }
            (source, _) => {
                let hue = match &description.colour_rule {
                    Some(ColourRule::Hue(hue)) => Some(*hue),
                    Some(ColourRule::Like(other)) => Some(self.own_hue(other)),
                    _ => None,
                };
                let unit = description.unit_for_formulas();
                if !unit.is_plain() {
                    Arc::make_mut(&mut self.scene.scales).declare(&name, &unit, description.scale);
                }
                self.scene.unstepped_inputs.extend(description.has_usual_step.then(|| name.clone()));
                let point = is_point(&name);
                let moves = match &source {
                    _ if description.animation_seconds.is_some() => true,
                    ValueSource::Formula(formula) => self.has_a_moving_name && self.scene.moves(formula),
                    source => matches!(source, ValueSource::Clock(_) | ValueSource::State(_)),
                };
                let varies = match &source {
                    ValueSource::Formula(formula) => moves || self.scene.varies(formula),
                    source => !matches!(source, ValueSource::Picked(_)),
                };
                let is_animated = description.animation_seconds.is_some()
                    || matches!(&source, ValueSource::Formula(formula) if moves && self.scene.is_animated(formula));
                self.has_a_moving_name |= moves;
                let visibility = ByStage::new(stage, Visibility::Shown);
                let readout = ByStage::new(stage, false);
                self.scene.by_name.insert(name.clone(), self.scene.variables.len());
                let variable = Variable {
                    name,
                    ty,
                    source,
                    moves,
                    varies,
                    label: description.label,
                    hue,
                    unit,
                    point,
                    visibility,
                    only_steers: false,
                    is_typed: description.is_typed,
                    animation_seconds: description.animation_seconds,
                    is_animated,
                    readout,
                    solved: Mutex::default(),
                    launcher,
                };
                self.scene.variables.push(variable);
            }
        }
        Ok(())
    }

    /// `reset`, with any new opening values.
    fn reset(&mut self, line: &mut StatementChecker<'_>) -> Result<(), Diagnostic> {
        let stage = self.stage;
        while !line.at_end() {
            let inputs =
                self.scene.variables.iter().filter(|variable| matches!(variable.source, ValueSource::Input(..)));
            let name =
                line.known_name(inputs.map(|q| &*q.name), "`reset` sets what `drag`, `slider` or `switch` declared")?;
            line.expect("=")?;
            if let Some(Variable { ty, unit, source: ValueSource::Input(control, opening), .. }) = self.variable(&name)
            {
                let start = line.position();
                let value = line.fixed_in(*ty, unit)?;
                line.admits(*control, &value, start)?;
                opening.set(stage, value);
            }
            if !line.eat(",") {
                break;
            }
        }
        Ok(())
    }

    fn set_visibility(&mut self, line: &mut StatementChecker<'_>, visibility: Visibility) -> Result<(), Diagnostic> {
        let stage = self.stage;
        let marks = self.scene.marks.iter().filter_map(|mark| mark.name.as_deref());
        for name in line.names(line.scope.names().chain(marks), "name a value, or a mark that ends with `as name`")? {
            for mark in self.scene.marks.iter_mut().filter(|mark| mark.name.as_ref() == Some(&name)) {
                mark.visibility.set(stage, visibility);
            }
            if let Some(variable) = self.variable(&name) {
                variable.visibility.set(stage, visibility);
            }
        }
        Ok(())
    }

    /// Gives a readout to each name in the statement, and returns those names.
    fn readout(&mut self, line: &mut StatementChecker<'_>) -> Result<Vec<Name>, Diagnostic> {
        let stage = self.stage;
        let readable = |variable: &&Variable| {
            !variable.ty.list && !matches!(variable.ty.item, ItemType::Ball | ItemType::Segment | ItemType::Record(_))
        };
        let known = self.scene.variables.iter().filter(readable).map(|variable| &*variable.name);
        let names = line.names(known, "a readout shows a named number, angle, vector or word")?;
        for name in &names {
            if let Some(variable) = self.variable(name) {
                variable.readout.set(stage, true);
                variable.visibility.set(stage, Visibility::Shown);
            }
        }
        Ok(names)
    }
}

/// An empty stage that keeps the view of the one before.
fn stage_after(before: Option<&Stage>, index: usize, start: usize) -> Stage {
    Stage {
        start,
        click: 0,
        clicks_to_finish: 0,
        index,
        plays: false,
        rewinds: false,
        prediction: None,
        writes: None,
        hides_sizes: false,
        gives_an_answer: before.is_some_and(|before| before.prediction.is_some()),
        ambiguity: None,
        view: before.map_or(VIEW, |before| before.view),
        is_view_stated: before.is_some_and(|before| before.is_view_stated),
        view_unit: before.map(|before| before.view_unit.clone()).unwrap_or_default(),
        crop_unit: before.map(|before| before.crop_unit.clone()).unwrap_or_default(),
        space: before.and_then(|before| before.space),
        y_down: before.and_then(|before| before.y_down.clone()),
        background: before.map_or(Background::ALL, |before| before.background),
        crop: before.and_then(|before| before.crop),
        prose: Vec::new(),
        works: Vec::new(),
        given_lines: Vec::new(),
        charts: Vec::new(),
        verdicts: Vec::new(),
        named_readouts: Vec::new(),
    }
}
