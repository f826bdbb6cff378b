//! What a stage shows of its loop. No answer is in it that this step or a later one asks the reader for.

use std::ops::Range;
use std::sync::Arc;

use crate::eval::{Evaluation, PausedFrame};
use crate::expr::Name;
use crate::lesson::frame_loop::{LoopVersion, OpenLines};
use crate::lesson::{Inputs, StepSequence};
use crate::locale::{Locale, Message};
use crate::text::{Paragraph, ParagraphKind, Text};

/// A slide has room for so many lines beside its words. A longer loop is on it only if the step is about writing it.
const LINES_ON_A_SLIDE: usize = 12;
/// A paused frame's note is broken at this width, so that a slide does not start a line with one of its numbers.
const NOTE_COLUMNS: usize = 52;

pub struct LoopListing {
    /// The loop that the figure runs.
    version: Arc<LoopVersion>,
    /// The lines that the stage opens to the reader.
    pub open: Option<Arc<OpenLines>>,
    pub ask: Option<Text>,
    pub frame: Option<PausedFrame>,
    /// The blocks whose answers the loop runs, though a later step asks for them.
    withheld: Vec<Name>,
    locale: Locale,
}

/// Some lines of a listing that are alike.
pub struct ListingPart<'a> {
    /// The number of the first line, from 1.
    pub first_line: usize,
    pub line_count: usize,
    /// The lines, without the last line break. This is empty if they are withheld.
    pub text: &'a str,
    pub kind: PartKind,
    /// How many spaces the loop puts before the lines of a block.
    pub indent: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartKind {
    Ours,
    /// The reader has written these lines in another step.
    Readers,
    /// The stage opens these lines to the reader.
    Open,
    /// A later step asks for these lines.
    Withheld,
}

impl ListingPart<'_> {
    /// Those of the part's lines that have these numbers, if it has any.
    pub fn within(&self, numbers: &Range<usize>) -> Option<Self> {
        let first_line = self.first_line.max(numbers.start);
        let line_count =
            (self.first_line + self.line_count).min(numbers.end).checked_sub(first_line).filter(|&count| count > 0)?;
        let start_of = |index: usize| self.text.split_inclusive('\n').take(index).map(str::len).sum::<usize>();
        let [start, end] = [first_line - self.first_line, first_line - self.first_line + line_count].map(start_of);
        let text = &self.text[start..end];
        // A part's last line has no line break of its own.
        let is_cut_short = first_line + line_count < self.first_line + self.line_count;
        let text = text.strip_suffix('\n').filter(|_| is_cut_short).unwrap_or(text);
        Some(Self { first_line, line_count, text, ..*self })
    }
}

impl LoopListing {
    pub(super) fn new(sequence: &StepSequence, step: usize, inputs: &Inputs, shown: &Evaluation) -> Option<Self> {
        let version = shown.loop_status.as_ref()?.version.clone()?;
        let (scene, stage) = sequence.scene_and_stage(step, inputs);
        let running_start = sequence.lines_opened_by(step).map(|open| &open.name);
        let later =
            sequence.all_open_lines().filter(|(later, open)| *later > step && Some(&open.name) != running_start);
        Some(Self {
            version,
            open: scene.lines_to_write(stage).cloned(),
            ask: shown.lines_task.clone(),
            frame: shown.paused_frame.clone(),
            withheld: later.map(|(_, open)| open.name.clone()).collect(),
            locale: shown.figure.notation.locale,
        })
    }

    /// The whole loop, in order. If all of it is open, the parts still tell our lines from the reader's earlier ones.
    pub fn parts(&self) -> Vec<ListingPart<'_>> {
        let whole = &self.version.text;
        let is_all_open = self.open.as_ref().is_some_and(|open| open.lines.is_none());
        let mut spans = Vec::new();
        let mut end = 0;
        for region in &whole.regions {
            let kind = if self.open.as_ref().is_some_and(|open| open.name == region.name) || *region.name == *"loop" {
                PartKind::Open
            } else if region.is_readers {
                PartKind::Readers
            } else if self.withheld.contains(&region.name) && !is_all_open {
                PartKind::Withheld
            } else {
                continue;
            };
            spans.extend([(end..region.span.start, PartKind::Ours, 0), (region.span.clone(), kind, region.indent)]);
            end = region.span.end;
        }
        spans.push((end..whole.text.trim_end().len().max(end), PartKind::Ours, 0));
        let mut next_line = 1;
        let parts = spans.into_iter().filter(|(span, ..)| !span.is_empty()).map(|(span, kind, indent)| {
            let text = &whole.text[span];
            let (first_line, line_count) = (next_line, text.lines().count());
            next_line += line_count;
            let text = if kind == PartKind::Withheld { "" } else { text.strip_suffix('\n').unwrap_or(text) };
            ListingPart { first_line, line_count, text, kind, indent }
        });
        parts.collect()
    }

    pub fn belongs_on_a_slide(&self) -> bool {
        self.open.is_some() || self.frame.is_some() || self.version.text.text.lines().count() <= LINES_ON_A_SLIDE
    }

    /// The task and the numbered lines, for an output that has no editor. A `>` marks each line of an open block.
    pub fn paragraphs(&self) -> Vec<Paragraph> {
        let is_a_block = self.open.as_ref().is_some_and(|open| open.lines.is_some());
        let heading = match &self.open {
            Some(_) if is_a_block => Message::WriteMarkedLines,
            Some(_) => Message::ChangeTheLoop,
            None => Message::TheLoop,
        };
        let heading = Text::bold(format!("{}: ", self.locale.say(heading))).then(self.ask.clone().unwrap_or_default());
        let mut lines = Vec::new();
        for part in self.parts() {
            let mark = if is_a_block && part.kind == PartKind::Open { '>' } else { ' ' };
            if part.kind == PartKind::Withheld {
                let words = self.locale.say(Message::LinesAreWithheld);
                lines.push(format!("{:2}  {}# {words}", part.first_line, " ".repeat(part.indent)));
                continue;
            }
            for (number, line) in (part.first_line..).zip(part.text.split('\n')) {
                lines.push(format!("{number:2}{mark} {line}").trim_end().into());
                let indent = " ".repeat(6 + line.len() - line.trim_start().len());
                let note = self.frame.as_ref().and_then(|frame| frame.note_under(number));
                lines.extend(note.iter().flat_map(|note| wrapped(note, &indent)));
            }
        }
        let code = Paragraph { kind: ParagraphKind::Code, ..Paragraph::plain(Text::words(lines.join("\n"))) };
        vec![Paragraph::plain(heading), code]
    }
}

/// Breaks a note at its spaces into lines that each have this `indent`.
fn wrapped(note: &str, indent: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in note.split(' ') {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < NOTE_COLUMNS) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(format!("{indent}{word}")),
        }
    }
    lines
}
