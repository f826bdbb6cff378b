//! Decides whose lines a stage's loop runs.

use std::sync::Arc;

use super::{Filling, FrameLoop, Lines, LoopText, LoopVersion, OpenLines, ReadersLines};
use crate::diagnostic::{Diagnostic, line_and_column};
use crate::expr::Name;
use crate::lesson::model::Scene;
use crate::locale::Message;

/// A stage's loop, with what the reader has written.
#[derive(Clone, Copy)]
pub struct StageLoop<'a> {
    pub frame_loop: &'a FrameLoop,
    /// The lines that this stage's step opens, if it opens any.
    pub open: Option<&'a Arc<OpenLines>>,
    stage: usize,
    readers: &'a ReadersLines,
}

impl Scene {
    /// The loop that a stage runs, if it has one.
    pub fn stage_loop<'a>(&'a self, stage: usize, readers: &'a ReadersLines) -> Option<StageLoop<'a>> {
        let open = self.open_lines.at(stage).and_then(Option::as_ref);
        Some(StageLoop { frame_loop: self.loops.at(stage)?, open, stage, readers })
    }

    /// The lines whose editor a stage shows.
    pub fn lines_to_write(&self, stage: usize) -> Option<&Arc<OpenLines>> {
        self.open_lines.at(stage)?.as_ref().filter(|open| stage >= open.first_stage)
    }
}

impl<'a> StageLoop<'a> {
    fn open_block(self) -> Option<&'a Arc<Lines>> {
        self.open?.lines.as_ref()
    }

    /// The reader's right text for each block other than the open one.
    fn earlier_lines(self) -> Vec<(&'a Name, Arc<str>)> {
        let others =
            self.frame_loop.all_lines().filter(|lines| self.open_block().is_none_or(|open| open.name != lines.name));
        let right_text = |lines: &'a Arc<Lines>| {
            let own = self.readers.get(&lines.name).filter(|own| own.is_right)?;
            Some((&lines.name, self.frame_loop.adapted(lines, &own.text)))
        };
        others.filter_map(right_text).collect()
    }

    /// The text with `open` in the place of the open block, these `earlier` lines of the reader's, and ours elsewhere.
    fn text_with(self, open: Option<Filling<'_>>, earlier: &[(&Name, Arc<str>)]) -> LoopText {
        self.frame_loop.text(|lines| {
            let own = earlier.iter().find(|(name, _)| **name == lines.name).map(|(_, text)| Filling::Readers(text));
            let open = open.filter(|_| self.open_block().is_some_and(|block| block.name == lines.name));
            open.or(own).unwrap_or(Filling::Authors(&lines.answer))
        })
    }

    /// Reads the loop with `open` in the place of the open block, and gives an error its place in that text.
    ///
    /// A block of the reader's from an earlier step gives way to ours if it does not fit this loop.
    pub fn with(self, open: Option<Filling<'_>>) -> Result<Arc<LoopVersion>, Diagnostic> {
        let read = |earlier: &[(&Name, Arc<str>)]| self.frame_loop.read(self.text_with(open, earlier));
        let earlier = self.earlier_lines();
        if let Ok(version) = read(&earlier) {
            return Ok(version);
        }
        let mut version = read(&[]).map_err(|error| self.placed(error, open))?;
        let mut fitting = Vec::new();
        for lines in earlier {
            fitting.push(lines);
            match read(&fitting) {
                Ok(longer) => version = longer,
                Err(_) => drop(fitting.pop()),
            }
        }
        Ok(version)
    }

    /// Moves an error of the loop that has only our lines and the `open` ones to its place in their own text.
    fn placed(self, error: Diagnostic, open: Option<Filling<'_>>) -> Diagnostic {
        let text = self.text_with(open, &[]);
        let region = self.open_block().and_then(|block| text.region(&block.name));
        if matches!(open, Some(Filling::Authors(_)))
            || region.is_none_or(|region| region.span.contains(&error.span.start))
        {
            return Diagnostic { span: text.origin(&error.span), ..error };
        }
        let line = ("line", line_and_column(&text.text, error.span.start).0.to_string().into());
        let message = Message::InLineOfLoop.with([line, ("problem", error.message)]);
        Diagnostic { span: 0..0, message, corrections: Vec::new(), ..error }
    }

    /// Our loop, which the reader's is compared with. It has the reader's right lines from earlier steps.
    pub fn ours(self) -> Option<Arc<LoopVersion>> {
        self.with(self.open_block().map(|block| Filling::Authors(&block.answer))).ok()
    }

    /// The text that the editor opens with.
    pub fn start_text(self) -> String {
        match self.open_block() {
            Some(block) => block.start.unindented(),
            None => self.answer_text(),
        }
    }

    /// The text that "Show me" types.
    pub fn answer_text(self) -> String {
        match self.open_block() {
            Some(block) => block.answer.unindented(),
            None => self.ours().map_or_else(String::new, |ours| ours.text.text.trim_end().into()),
        }
    }

    /// Reads the loop with this `text` in the editor. An error's span counts into that text.
    pub fn attempt(self, text: &'a str) -> Result<Arc<LoopVersion>, Diagnostic> {
        if self.open_block().is_some() {
            return self.with(Some(Filling::Readers(text)));
        }
        let whole = || {
            let mut whole = LoopText::default();
            whole.add_region(&"loop".into(), text, 0, 0, true);
            whole
        };
        self.frame_loop.read(whole()).map_err(|error| Diagnostic { span: whole().origin(&error.span), ..error })
    }

    /// The version that the stage runs. Where lines are being written, a wrong version is the point.
    pub fn version(self) -> Option<Arc<LoopVersion>> {
        let open = self.open.filter(|open| self.stage >= open.first_stage);
        let own = open.and_then(|open| self.attempt(&self.readers.get(&open.name)?.text).ok());
        own.or_else(|| self.with(self.open_block().map(|block| Filling::Authors(&block.start))).ok())
    }
}
