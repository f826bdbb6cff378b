//! A step's loop as a whole game, with a window, input and drawing, for pygame or for Godot.
//!
//! The top of the file is printed from the scene. The rest is the same for every game, and is in `runtime/`.

mod handles;
mod marks;
mod paintings;
mod runtime;
mod text;
mod values;

use std::path::Path;

use super::functions::readers_texts;
use super::language::BlockStart;
use super::loop_lines::{loop_statements, outer_names};
use super::names::{Names, names_called};
use super::printer::{Printer, quoted};
use super::rounding::Rounding;
use super::statements::every_expression;
use super::{Language, python};
use crate::eval::Evaluation;
use crate::expr::{ClosedFunctions, Env, Expr, FrameValue, LoopBody, Name, Notation};
use crate::lesson::model::{Scene, Stage, ValueSource};
use crate::lesson::{Inputs, Lesson, MAX_DURATION};
use crate::simulation::FrameRate;

/// What a game is written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Engine {
    #[default]
    Pygame,
    Godot,
}

impl Engine {
    /// The engine that a path's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        [Self::Pygame, Self::Godot].into_iter().find(|engine| extension.eq_ignore_ascii_case(engine.extension()))
    }

    pub fn language(self) -> Language {
        self.pick(Language::Python, Language::GdScript)
    }

    pub fn extension(self) -> &'static str {
        self.pick("py", "gd")
    }

    fn pick<T>(self, pygame: T, godot: T) -> T {
        if self == Self::Pygame { pygame } else { godot }
    }
}

pub struct Game {
    pub text: String,
    /// A sentence for each thing that the figure has and the game has not. The text has each as a comment.
    pub left_out: Vec<String>,
    /// The identifier of each of the scene's names and kinds of record, and of each part, as in `Marble.at`.
    pub identifiers: Vec<(String, String)>,
}

#[derive(Debug, thiserror::Error)]
#[error("step {number} ({id}) has no loop, so it is not a game: {}", if .games.is_empty() { "no step of this lesson has one".into() } else { format!("choose from {}", .games.join(", ")) })]
pub struct NoLoop {
    number: usize,
    id: String,
    /// The ids of the lesson's steps that have a loop.
    games: Vec<String>,
}

impl Lesson {
    pub fn has_loop(&self, step: usize, inputs: &Inputs) -> bool {
        let (scene, stage) = self.scene_and_stage(step, inputs);
        scene.loops.at(stage).is_some()
    }

    /// A step as a game that has the reader's rules and lines, and the inputs as they are now.
    pub fn game(&self, step: usize, inputs: &Inputs, engine: Engine) -> Result<Game, NoLoop> {
        let (scene, stage) = (&self.scenes[self.steps[step].scene], self.steps[step].stage(inputs));
        let version = scene.stage_loop(stage.index, &inputs.lines).and_then(|stage_loop| stage_loop.version());
        let version = version.ok_or_else(|| {
            let games = (0..self.steps.len()).filter(|&step| self.has_loop(step, &Inputs::default()));
            NoLoop {
                number: step + 1,
                id: self.steps[step].id.clone(),
                games: games.map(|step| self.steps[step].id.clone()).collect(),
            }
        })?;
        let source = Source {
            title: format!("{}: {}", self.title, self.steps[step].title),
            text: &self.source,
            scene,
            stage,
            inputs,
            body: &version.body,
            shown: self.evaluate(step, inputs, Notation::DEFAULT),
            values: self.values(step, inputs),
            rate: scene.rate(stage.index, inputs).unwrap_or(FrameRate::USUAL),
        };
        // A lesson's name gives way only to a helper that the game calls, and the first printing finds which those are.
        let mut first = Writer::new(&source, engine, &[]);
        first.game();
        Ok(Writer::new(&source, engine, &Vec::from_iter(first.printer.helpers)).game())
    }
}

/// What a game is made from.
struct Source<'a> {
    title: String,
    /// The lesson's text.
    text: &'a str,
    scene: &'a Scene,
    stage: &'a Stage,
    inputs: &'a Inputs,
    body: &'a LoopBody,
    shown: Evaluation,
    values: Env,
    rate: FrameRate,
}

struct Writer<'a> {
    source: &'a Source<'a>,
    engine: Engine,
    printer: Printer,
    functions: ClosedFunctions,
}

impl<'a> Writer<'a> {
    fn new(source: &'a Source<'a>, engine: Engine, helpers: &[&str]) -> Self {
        let known = || source.scene.known(source.stage.index);
        let own = known().map(|variable| variable.name.clone()).chain(source.body.names()).collect();
        let mut names = Names::for_game(engine.language(), own, runtime::names(engine));
        helpers.iter().flat_map(|helper| names_called(helper)).for_each(|helper| names.reserve(helper));
        let frame_values = source.body.frame_values.iter().map(|value| value.name());
        frame_values.for_each(|name| names.bind(&name.into(), name.into()));
        known()
            .filter(|it| matches!(it.source, ValueSource::Clock(_)))
            .for_each(|clock| names.bind(&clock.name, "t".into()));
        let mut printer = Printer::new(engine.language().syntax(), names);
        printer.compares_exactly = true;
        printer.functions.readers_texts = readers_texts(source.scene, source.inputs);
        printer.name_records(&source.scene.records);
        let functions = ClosedFunctions::new(&source.values, known().map(|it| (it.name.clone(), it.ty)).collect());
        Self { source, engine, printer, functions }
    }

    fn game(&mut self) -> Game {
        let Source { scene, stage, body, .. } = *self.source;
        let outer = outer_names(scene, stage.index, body);
        let statements = loop_statements(body, outer, &mut |expr| self.closed(expr), &Name::clone);
        self.printer.changed.add(&statements);
        // The rules come first to the choice of identifiers, so that they keep their names.
        for formula in every_expression(&statements) {
            if self.printer.has_code(formula) {
                self.printer.name_functions_of(formula);
            }
        }

        let values = self.values();
        let start = self.start();
        let name = self.engine.pick("update", "update_game");
        let update = self.procedure(
            "The loop, which runs once in every frame. dt is the length of a frame, in seconds.",
            name,
            &["dt".into()],
            |writer| writer.printer.loop_body(&statements),
        );
        let (draw, trails, handles) = (self.draw(), self.extend_trails(), self.drag_handles());
        let identifiers = self.identifiers();
        let functions = self.printer.function_definitions(&mut Rounding::new());

        let mut parts = vec![self.settings(), values.simple];
        parts.extend(self.printer.record_definitions().into_iter().chain(functions));
        parts.extend(self.printer.helpers.iter().map(|&helper| helper.into()));
        let optional = [("work_out", &values.work_out), ("extend_trails", &trails), ("drag_handles", &handles)];
        let absent: Vec<&str> = optional.iter().filter(|(_, code)| code.is_empty()).map(|(name, _)| *name).collect();
        parts.extend([values.calculated, values.work_out, start, update, draw, trails, handles]);
        parts.retain(|part| !part.is_empty());
        let code = runtime::with_runtime(&parts.join("\n\n\n"), self.engine, &absent);
        let opening = self.engine.pick(python::imports(&code), "extends Node2D".into());
        let text = format!("{}\n\n{opening}\n\n{code}", self.header());
        Game { text, left_out: std::mem::take(&mut self.printer.left_out), identifiers }
    }

    /// A formula that calls only functions which the game can print.
    fn closed(&mut self, expr: &Expr) -> Expr {
        self.functions.expression(expr).unwrap_or_else(|| expr.clone())
    }

    /// The lines that have been printed since the last call.
    fn take_lines(&mut self) -> String {
        std::mem::take(&mut self.printer.lines).join("\n")
    }

    /// A function that has no result, under a comment that says what it is for.
    fn procedure(&mut self, comment: &str, name: &str, params: &[String], body: impl FnOnce(&mut Self)) -> String {
        self.printer.comment_line(comment);
        self.block(BlockStart::Procedure { name, params, changes: true }, body);
        self.take_lines()
    }

    fn block(&mut self, start: BlockStart<'_>, body: impl FnOnce(&mut Self)) {
        self.block_under(&self.printer.syntax.block_start(start), body);
    }

    fn block_under(&mut self, first_line: &str, body: impl FnOnce(&mut Self)) {
        let opened = self.printer.enter(first_line);
        body(self);
        self.printer.leave(opened);
    }

    /// The comments that open the file. No user's text is in the first two, where Python looks for an encoding.
    fn header(&self) -> String {
        let how_to_run = self.engine.pick(
            "Install pygame with `pip install pygame`, and then run this file with Python.",
            "In Godot, attach this script to a Node2D, and then run the scene.",
        );
        let uses = |values: &[FrameValue]| values.iter().any(|value| self.source.body.frame_values.contains(value));
        let controls = [
            (uses(&[FrameValue::Keys]), "the arrow keys or WASD"),
            (uses(&[FrameValue::Fire]), "Space to fire"),
            (uses(&[FrameValue::Pointer, FrameValue::Click]) || !self.handles().is_empty(), "the mouse"),
            (true, "R to start again"),
        ];
        let controls: Vec<&str> =
            controls.into_iter().filter(|(is_used, _)| *is_used).map(|(_, words)| words).collect();
        let mut lines = vec![
            "A game that was made with Vecbook.".into(),
            how_to_run.into(),
            String::new(),
            self.source.title.clone(),
            format!("Controls: {}.", controls.join(", ")),
        ];
        let end = self.source.shown.duration.filter(|&seconds| seconds < MAX_DURATION);
        lines.extend(end.map(|seconds| format!("The lesson stops after {seconds} seconds, and this game goes on.")));
        lines.iter().map(|line| self.printer.comment(line)).collect::<Vec<_>>().join("\n")
    }

    /// The constants that the runtime reads.
    fn settings(&self) -> String {
        let Source { stage, shown, rate, title, .. } = self.source;
        let number = |x: f64| self.printer.syntax.number(&((x * 1e6).round() / 1e6 + 0.0).to_string());
        let [centre, size] = [(stage.view.min + stage.view.max) / 2.0, stage.view.size()]
            .map(|v| format!("Vector2({}, {})", number(v.x), number(v.y)));
        let settings = [
            ("TITLE", quoted(title), ""),
            ("FRAMES_A_SECOND", self.printer.syntax.number(&rate.per_second().to_string()), ""),
            ("VIEW_CENTRE", centre, "The window shows this part of the world."),
            ("VIEW_SIZE", size, ""),
            ("Y_IS_UP", self.printer.syntax.words().truth(!shown.figure.y_down).into(), ""),
            (
                "MESSAGE_HEIGHT",
                if stage.verdicts.is_empty() { "0" } else { "48" }.into(),
                "In pixels, at the top of the window.",
            ),
        ];
        let line = |(name, value, remark): &(&str, String, &str)| {
            let line = format!("{}{name} = {value}", self.engine.pick("", "const "));
            if remark.is_empty() { line } else { format!("{line}  {}", self.printer.comment(remark)) }
        };
        // A Godot project has a title of its own.
        settings[self.engine.pick(0, 1)..].iter().map(line).collect::<Vec<_>>().join("\n")
    }

    fn identifiers(&self) -> Vec<(String, String)> {
        let Source { scene, stage, .. } = self.source;
        let of_variable = |name: &Name| Some((name.to_string(), self.printer.names.get(name)?.clone()));
        let mut identifiers: Vec<_> =
            scene.known(stage.index).filter_map(|variable| of_variable(&variable.name)).collect();
        for kind in &scene.records {
            identifiers
                .extend(self.printer.records.name_of(kind.ty()).map(|name| (kind.name.to_string(), name.into())));
            let parts = kind.parts.iter().zip(self.printer.records.parts_of(kind));
            identifiers.extend(parts.map(|(part, name)| (format!("{}.{}", kind.name, part.name), name.clone())));
        }
        identifiers
    }
}
