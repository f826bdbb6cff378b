//! A scene's loop, and the lines of it that the reader writes.

mod cache;
mod text;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::live_text::LiveText;
use super::model::Scene;
use crate::diagnostic::{Diagnostic, Span, line_and_column};
use crate::expr::{Expr, LoopBody, LoopScope, Name};
use crate::locale::Message;
use crate::simulation::Recording;
use crate::syntax::StatementWithCode;

pub use cache::Recent;
pub use text::{Code, LoopText, indentation_of_first_line};

/// A loop's text, with the span of each of its regions and whether that is the reader's.
type VersionKey = (String, Vec<(Span, bool)>);

/// A `loop` block.
#[derive(Debug)]
pub struct FrameLoop {
    /// The whole block, with its fences.
    pub extent: Span,
    pub pieces: Vec<Piece>,
    /// How far the block's own lines are indented in the lesson.
    pub margin: usize,
    pub scope: LoopScope,
    /// The versions that have been read lately, by their texts.
    pub versions: Recent<VersionKey, Result<Arc<LoopVersion>, Diagnostic>>,
}

#[derive(Debug)]
pub enum Piece {
    Fixed(Code),
    /// A line `lines name`, and how far it is indented from the margin.
    Lines(Arc<Lines>, usize),
}

/// A `lines` block: some lines of a loop, which a step may ask the reader to write.
#[derive(Debug)]
pub struct Lines {
    pub name: Name,
    /// The line that opens the block.
    pub heading: Span,
    /// The whole block, with its fences.
    pub extent: Span,
    pub start: Code,
    pub answer: Code,
    pub mistakes: Vec<Code>,
    /// The block's syntax tree. Its texts are read by the step that has `write`, whose names they may use.
    pub statements: Vec<StatementWithCode>,
}

/// What a step opens to the reader with `write`: the whole loop, or one `lines` block.
#[derive(Debug)]
pub struct OpenLines {
    /// What the reader's text is known by in its lesson. This is the block's name, or else `loop` and the step's id.
    pub name: Name,
    /// This is `None` if the whole loop is open.
    pub lines: Option<Arc<Lines>>,
    /// The stage that has the `write`, among all the lesson's. The step's earlier stages run the block's start.
    pub first_stage: usize,
    pub ask: Option<LiveText>,
    pub hints: Vec<LiveText>,
    /// What to say of each of the block's mistakes.
    pub mistakes: Vec<LiveText>,
    pub explanation: Option<LiveText>,
}

/// The latest text that the reader has written for some open lines, and that could be read.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadersText {
    pub text: Arc<str>,
    /// Whether the text has met the goals of its step, so that later steps use it.
    pub is_right: bool,
}

/// The reader's text for each of a lesson's open lines that they have written, by [`OpenLines::name`].
pub type ReadersLines = BTreeMap<Name, ReadersText>;

/// A loop with some text in the place of each `lines` block, once it has been checked.
#[derive(Debug)]
pub struct LoopVersion {
    pub text: LoopText,
    pub body: LoopBody,
}

/// How a goal is judged by running the loop.
#[derive(Debug)]
pub struct Script {
    pub timing: Timing,
    pub seconds: f64,
    /// The states and inputs that start from other values than the step's own.
    pub starts: Vec<(Name, Expr)>,
    pub recording: Recording,
}

/// When a goal's condition must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Timing {
    /// At the end of the script.
    After,
    /// After every frame.
    Throughout,
    /// After at least one frame.
    Within,
}

/// The text that stands in the place of a `lines` block.
#[derive(Clone, Copy)]
pub enum Filling<'a> {
    Authors(&'a Code),
    Readers(&'a str),
}

impl FrameLoop {
    /// Puts the loop's text together, where `fill` chooses the text of each `lines` block.
    pub fn text<'a>(&'a self, fill: impl Fn(&'a Lines) -> Filling<'a>) -> LoopText {
        let mut text = LoopText::default();
        for piece in &self.pieces {
            match piece {
                Piece::Fixed(code) => text.add(&code.text, code.start, self.margin, 0),
                Piece::Lines(lines, indent) => match fill(lines) {
                    Filling::Authors(code) => {
                        text.add_region(&lines.name, code.text.trim_end(), code.start, *indent, false);
                    }
                    Filling::Readers(own) => text.add_region(&lines.name, own, 0, *indent, true),
                },
            }
        }
        text
    }

    /// Checks a text of the loop. An error's span counts into that text.
    pub fn read(&self, text: LoopText) -> Result<Arc<LoopVersion>, Diagnostic> {
        let key =
            (text.text.clone(), text.regions.iter().map(|region| (region.span.clone(), region.is_readers)).collect());
        self.versions
            .get_or_make(key, || Ok(Arc::new(LoopVersion { body: self.scope.read(&text.text, &text.breaks())?, text })))
    }

    pub fn all_lines(&self) -> impl Iterator<Item = &Arc<Lines>> {
        self.pieces.iter().filter_map(|piece| if let Piece::Lines(lines, _) = piece { Some(lines) } else { None })
    }
}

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

    /// The text with `open` in the place of the open block, and with the reader's right lines or else ours elsewhere.
    fn text_with(self, open: Option<Filling<'a>>, uses_readers: bool) -> LoopText {
        self.frame_loop.text(|lines| {
            let own = self.readers.get(&lines.name).filter(|own| own.is_right && uses_readers);
            let filling = open.filter(|_| self.open_block().is_some_and(|block| block.name == lines.name));
            filling.or(own.map(|own| Filling::Readers(&own.text))).unwrap_or(Filling::Authors(&lines.answer))
        })
    }

    /// Reads the loop with `open` in the place of the open block, and gives an error its place in that text.
    ///
    /// The reader's lines from earlier steps give way to ours if they do not fit this loop.
    pub fn with(self, open: Option<Filling<'a>>) -> Result<Arc<LoopVersion>, Diagnostic> {
        let read = |uses_readers| self.frame_loop.read(self.text_with(open, uses_readers));
        read(true).or_else(|_| read(false)).map_err(|error| {
            let text = self.text_with(open, false);
            let region = self.open_block().and_then(|block| text.region(&block.name));
            if matches!(open, Some(Filling::Authors(_)))
                || region.is_none_or(|region| region.span.contains(&error.span.start))
            {
                return Diagnostic { span: text.origin(&error.span), ..error };
            }
            let line = ("line", line_and_column(&text.text, error.span.start).0.to_string().into());
            let message = Message::InLineOfLoop.with([line, ("problem", error.message)]);
            Diagnostic { span: 0..0, message, corrections: Vec::new(), ..error }
        })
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
