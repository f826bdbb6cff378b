//! A scene's `loop` block, and the statements that belong with it: `record`, `frames`, and `write` for its lines.

use std::sync::Arc;

use super::SceneBuilder;
use super::functions::already_defined;
use crate::diagnostic::{Diagnostic, Span};
use crate::expr::{LoopScope, Name, Type};
use crate::lesson::check::clauses::StatementChecker;
use crate::lesson::check::{StatementResult, add_diagnostics, lines};
use crate::lesson::frame_loop::{Code, Filling, FrameLoop, Lines, OpenLines, Piece, indentation_of_first_line};
use crate::lesson::mark_rule::ShapeRule;
use crate::lesson::model::{Step, ValueSource};
use crate::syntax::markdown::NamedBlock;
use crate::syntax::{Statement, indentation};
use crate::units::{Origin, Unit};

/// The most goals of one step that may be judged by running the loop.
const MAX_SCRIPTS: usize = 10;
/// The most states of one figure that may have a trail.
const MAX_TRAILS: usize = 8;

impl SceneBuilder<'_> {
    /// `record Name(part: kind, …)`
    pub(super) fn record(&mut self, statement: &Statement) -> StatementResult {
        self.current.statements += 1;
        let mut line = StatementChecker::new(self.source, statement, &self.scope, self.fixed);
        line.expect("record")?;
        let (span, name) = (line.next_span(), Name::from(line.name()?));
        if self.scope.contains(&name) || self.scope.has_function(&name) {
            return Err(already_defined(&name, span));
        }
        match line.record_kind(name.clone()) {
            Ok(kind) => self.scope.records.push(Arc::new(kind)),
            Err(error) => {
                self.scope.define_function(name, None);
                return Err(error);
            }
        }
        self.current.scene.records.clone_from(&self.scope.records);
        Ok(Vec::new())
    }

    /// Adds what belongs to the loop, once all of a stage's statements have been read. `blocks` are the stage's loops.
    pub fn finish_stage(&mut self, step: &Step, blocks: &[&NamedBlock], diagnostics: &mut Vec<Diagnostic>) {
        if let [_, second, ..] = blocks {
            diagnostics.push(
                Diagnostic::new(second.heading.clone(), "this stage has a loop already")
                    .hint("join the two blocks into one"),
            );
        }
        let frame_loop =
            blocks.first().map(|block| self.frame_loop(block)).or_else(|| self.loop_with_new_names(step)).transpose();
        let written = self.lines_to_write.take();
        match frame_loop {
            Ok(Some(frame_loop)) => self.current.scene.loops.set(self.current.stage, frame_loop),
            Ok(None) => {}
            Err(error) => return add_diagnostics(diagnostics, vec![error]),
        }
        let opened = written.map_or(Ok(Vec::new()), |(name, span)| self.open_lines(step, &name, span));
        add_diagnostics(diagnostics, opened.unwrap_or_else(|error| vec![error]));
        diagnostics.extend(self.check_limits(step));
    }

    fn check_limits(&self, step: &Step) -> Option<Diagnostic> {
        let extra_script = step
            .goals
            .iter()
            .filter(|goal| goal.script.is_some())
            .nth(MAX_SCRIPTS)
            .filter(|goal| goal.stage == step.last_stage());
        let mut trails = Vec::new();
        let extra_trail = self.current.scene.marks.iter().find(|mark| {
            let ShapeRule::StateTrail { state, .. } = &mark.shape_rule else { return false };
            trails.extend((!trails.contains(&state)).then_some(state));
            trails.len() > MAX_TRAILS
        });
        let extra_trail = extra_trail.filter(|mark| mark.span.start >= step.stages[step.last_stage()].start);
        let script_error = extra_script.map(|goal| {
            Diagnostic::new(goal.span.clone(), "a step has at most 10 goals that run the loop, which is the limit")
        });
        script_error.or(extra_trail.map(|mark| {
            Diagnostic::new(mark.span.clone(), "at most 8 of a figure's states have a trail, which is the limit")
        }))
    }

    fn frame_loop(&self, block: &NamedBlock) -> Result<FrameLoop, Diagnostic> {
        let error = |message: &str, hint: &str| Diagnostic::new(block.heading.clone(), message).hint(hint);
        let variables = &self.current.scene.variables;
        if self.scope.states.is_empty() {
            return Err(error(
                "this figure has no state for its loop to change",
                "add a line such as `state P = (0, 0)` to the scene",
            ));
        } else if !variables.iter().any(|variable| matches!(variable.source, ValueSource::Clock(_))) {
            return Err(error("there is no time for this loop to run in", "add `play t for ever` to the scene"));
        }
        let span = lines::text_of(self.source, block);
        let margin = indentation_of_first_line(&self.source[span.clone()]);
        self.checked_loop(block.extent.clone(), self.pieces(span, margin)?, margin)
    }

    /// The loop that goes on into this stage, read again with the names that the stage has added, if it has added any.
    fn loop_with_new_names(&self, step: &Step) -> Option<Result<FrameLoop, Diagnostic>> {
        let (scene, before) = (&self.current.scene, self.current.stage.checked_sub(1)?);
        let earlier = scene.loops.at(before)?;
        let mut new = scene.variables.iter().filter(|variable| variable.visibility.at(before).is_none()).peekable();
        new.peek()?;
        let own_names = earlier.scope.assigned_names(&earlier.text(|lines| Filling::Authors(&lines.answer)).text);
        if let Some(taken) =
            new.find(|variable| own_names.contains(&variable.name) && (variable.is_a_state() || !variable.moves))
        {
            let message = format!("this step defines `{}`, which is a name of the loop's own", taken.name);
            return Some(Err(Diagnostic::new(step.heading.clone(), message)
                .hint("choose another name, or give the step a loop of its own")));
        }
        Some(self.checked_loop(earlier.extent.clone(), earlier.pieces.clone(), earlier.margin))
    }

    /// Makes a loop that may use the scene's present names, and checks it with our lines.
    fn checked_loop(&self, extent: Span, pieces: Vec<Piece>, margin: usize) -> Result<FrameLoop, Diagnostic> {
        let variables = self.current.scene.variables.iter();
        let moving = variables.filter(|variable| variable.moves && matches!(variable.source, ValueSource::Formula(_)));
        // The pointer counts squares, which are lengths if the figure's lengths are drawn as they are.
        let length = self.current.scene.scales.kinds.iter().find(|it| it.unit.kind().is_a_length() && it.amount == 1.0);
        let of_pointer = length.map_or(Unit::PLAIN, |scale| scale.unit.with_origin(Origin::Implied));
        let scope =
            LoopScope::new(self.scope.clone(), moving.map(|variable| variable.name.clone()).collect(), of_pointer);
        let frame_loop = FrameLoop {
            extent,
            pieces,
            margin,
            scope,
            versions: Default::default(),
            adapted_lines: Default::default(),
        };
        check_version(&frame_loop, None).map(|()| frame_loop)
    }

    /// Cuts a loop's text at each line that is `lines name`.
    fn pieces(&self, span: Span, margin: usize) -> Result<Vec<Piece>, Diagnostic> {
        let (mut pieces, mut fixed) = (Vec::new(), span.start..span.start);
        for line in self.source[span].split_inclusive('\n') {
            let place = fixed.end + line.len() - line.trim_start().len()..fixed.end + line.trim_end().len();
            let words: Vec<&str> = line.split('#').next().unwrap_or_default().split_whitespace().collect();
            let name = if let ["lines", name] = words[..] { Some(name) } else { None };
            let Some(name) = name.filter(|name| name.starts_with(char::is_alphabetic)) else {
                fixed.end += line.len();
                continue;
            };
            let lines = self.lines.iter().find(|lines| *lines.name == *name).ok_or_else(|| {
                let hint = format!("add a block that opens with ```lines {name}");
                Diagnostic::new(place.clone(), format!("there are no lines `{name}`")).suggest(
                    name,
                    self.lines.iter().map(|it| &*it.name),
                    hint,
                )
            })?;
            if pieces.iter().any(|piece| matches!(piece, Piece::Lines(earlier, _) if earlier.name == lines.name)) {
                return Err(Diagnostic::new(place, "this loop has these lines already")
                    .hint("make a function of what is to be done twice"));
            }
            let next = fixed.end + line.len();
            pieces.push(Piece::Fixed(Code::at(self.source, std::mem::replace(&mut fixed, next..next))));
            pieces.push(Piece::Lines(lines.clone(), indentation(line).saturating_sub(margin)));
        }
        pieces.push(Piece::Fixed(Code::at(self.source, fixed)));
        Ok(pieces)
    }

    /// Opens to the reader the lines with this `name`, which a `write` has at `span`.
    fn open_lines(&mut self, step: &Step, name: &str, span: Span) -> StatementResult {
        let error = |message: String, hint: &str| Diagnostic::new(span.clone(), message).hint(hint);
        let (first_of_step, first_stage) = (self.current.stages.start, self.current.stage);
        let scene = &self.current.scene;
        let frame_loop = scene
            .loops
            .at(first_stage)
            .ok_or_else(|| error("this figure has no loop".into(), "add a `loop` block under this one"))?;
        if scene.open_lines.at(first_stage).is_some_and(Option::is_some)
            || step.stages.iter().any(|stage| stage.writes.is_some())
        {
            return Err(error("this step has an editor already".into(), "give each `write` a step of its own"));
        }
        let mut open = OpenLines {
            name: format!("loop {}", step.id).into(),
            lines: None,
            first_stage,
            ask: None,
            hints: Vec::new(),
            mistakes: Vec::new(),
            explanation: None,
        };
        let mut warnings = Vec::new();
        if name != "loop" {
            let lines = frame_loop.all_lines().find(|lines| *lines.name == *name);
            let lines = lines.ok_or_else(|| {
                error(
                    format!("this step's loop does not have the lines `{name}`"),
                    &format!("add the line `lines {name}` to it"),
                )
            })?;
            [&lines.start]
                .into_iter()
                .chain(&lines.mistakes)
                .try_for_each(|code| check_version(frame_loop, Some((lines, code))))?;
            lines.names_at_home.get_or_init(|| frame_loop.names_around(lines));
            warnings = self.read_texts(lines, &mut open)?;
            (open.name, open.lines) = (lines.name.clone(), Some(lines.clone()));
        }
        self.current.scene.open_lines.set(first_of_step, Some(Arc::new(open)));
        Ok(warnings)
    }

    /// Reads the words of a `lines` block, which may use the names of this scene.
    fn read_texts(&self, lines: &Lines, open: &mut OpenLines) -> StatementResult {
        let mut warnings = Vec::new();
        for part in lines.statements.iter().filter(|part| !part.statement.is(&["start", "answer"])) {
            let mut line = StatementChecker::new(self.source, &part.statement, &self.scope, self.fixed);
            let Some(word) = part.statement.keyword.filter(|word| line.eat(word)) else { continue };
            let text = line.text()?;
            line.eat(":");
            line.finish()?;
            warnings.append(&mut line.warnings);
            match word {
                "ask" => open.ask = Some(text),
                "hint" => open.hints.push(text),
                "mistake" => open.mistakes.push(text),
                _ => open.explanation = Some(text),
            }
        }
        Ok(warnings)
    }
}

impl super::OpenScene {
    /// What follows `frames`.
    pub(super) fn frame_rate(&mut self, line: &mut StatementChecker<'_>) -> Result<(), Diagnostic> {
        let start = line.position();
        let rate = line.typed_in(Type::NUMBER, &Unit::PLAIN)?;
        if self.scene.moves(&rate) {
            let diagnostic = Diagnostic::new(line.since(start), "the frame rate cannot change as the figure plays");
            return Err(diagnostic.hint("use a number or a slider"));
        }
        self.scene.frame_rate.set(self.stage, rate);
        Ok(())
    }
}

/// Checks a loop that has its blocks' answers, but for one block that has `other` lines. An error gets its place in the lesson.
fn check_version<'a>(frame_loop: &'a FrameLoop, other: Option<(&Lines, &'a Code)>) -> Result<(), Diagnostic> {
    let text = || {
        frame_loop.text(|lines| {
            Filling::Authors(other.filter(|(block, _)| block.name == lines.name).map_or(&lines.answer, |it| it.1))
        })
    };
    frame_loop.read(text()).map(drop).map_err(|error| Diagnostic { span: text().origin(&error.span), ..error })
}
