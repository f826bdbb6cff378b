//! A scene's loop, and the lines of it that the reader writes.

mod recent;
mod stage_loop;
mod text;

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, OnceLock};

use super::live_text::LiveText;
use crate::diagnostic::{Diagnostic, Span};
use crate::expr::{Expr, LoopBody, LoopScope, Name};
use crate::simulation::Recording;
use crate::syntax::StatementWithCode;

pub use recent::Recent;
pub use stage_loop::StageLoop;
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
    /// The reader's lines from earlier steps as they stand in this loop, by their block's name and their text.
    pub adapted_lines: Recent<(Name, Arc<str>), Arc<str>, 32>,
}

#[derive(Clone, Debug)]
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
    /// The names that had a meaning in the step that opens these lines. Any other that the reader's text assigns is its own.
    pub names_at_home: OnceLock<HashSet<Name>>,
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

    /// The names of the scene, and every word of the author's lines, but for those in the block that is `left_out`.
    pub fn names_around(&self, left_out: &Lines) -> HashSet<Name> {
        let others =
            self.text(
                |lines| {
                    if lines.name == left_out.name { Filling::Readers("") } else { Filling::Authors(&lines.answer) }
                },
            );
        self.scope.names().chain(self.scope.words_in(&others.text)).collect()
    }

    /// The reader's text for some lines, with any name of its own changed that this loop uses for something else.
    ///
    /// The text was judged in an earlier step, where a name such as `n` may have been free.
    fn adapted(&self, lines: &Lines, text: &Arc<str>) -> Arc<str> {
        self.adapted_lines.get_or_make((lines.name.clone(), text.clone()), || {
            let taken = self.names_around(lines);
            let clashes =
                |name: &str| taken.contains(name) && lines.names_at_home.get().is_some_and(|home| !home.contains(name));
            self.scope.with_own_names_changed(text, clashes, &taken).into()
        })
    }

    pub fn all_lines(&self) -> impl Iterator<Item = &Arc<Lines>> {
        self.pieces.iter().filter_map(|piece| if let Piece::Lines(lines, _) = piece { Some(lines) } else { None })
    }
}
