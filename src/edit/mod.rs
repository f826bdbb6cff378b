//! Changes to a figure that are made with the mouse. Each gives the lesson with its text changed as a person would change it.

mod ask;
mod board;
mod clicks;
mod colours;
mod deck;
mod extract;
mod label;
mod look;
mod loops;
mod names;
mod restate;
#[cfg(test)]
mod tests;

use crate::diagnostic::{Diagnostic, Span};
use crate::expr::Value;
use crate::figure::{Background, Bounds, Viewpoint, round_to};
use crate::geometry::{Vec2, Vec3};
use crate::lesson::Lesson;
use crate::lesson::mark_rule::MarkRule;
use crate::lesson::model::{Scene, Stage};
use crate::syntax::{Block, Clause, Statement};
pub use ask::{Ask, AskError, Asked, Audience, Variation};
pub use board::{
    Board, BoardError, Body, BodyChange, Completion, Completions, Construction, Endpoint, Example, Quantity,
    SelectedMark, Setting, SnapPoint, Tool, WrittenForm, as_typed, bearing_in_degrees, heading_in_degrees,
};
pub use deck::{Deck, ShownFigure, Slide, SlideError};
pub use label::Label;
pub use look::{MarkLook, Restyling};
use restate::Concealment;

/// Each part of a text, with what is to take its place.
pub type Edits = Vec<(Span, String)>;

/// The figure of one stage of a step.
#[derive(Clone, Copy)]
pub struct EditableFigure<'a> {
    pub lesson: &'a Lesson,
    pub step: usize,
    pub stage: usize,
}

impl Lesson {
    /// Replaces each span's text, and reads the lesson again. Fails with the first error, or with a new ambiguity.
    pub fn edited(&self, edits: Edits) -> Result<Self, Diagnostic> {
        let source = with_edits(&self.source, edits);
        // A lesson that cannot be read has at least one error, and errors sort before warnings.
        let edited = Self::parse(&self.id, &source).map_err(|mut diagnostics| {
            diagnostics.sort_by_key(|diagnostic| !diagnostic.is_fatal());
            diagnostics.remove(0)
        })?;
        edited.new_ambiguity(self).cloned().map_or(Ok(edited), Err)
    }

    /// The blocks of all the steps that share a step's figure.
    fn blocks_of_figure(&self, step: usize) -> impl DoubleEndedIterator<Item = &Block> {
        self.steps[self.steps_of_figure(step)].iter().flat_map(|step| &step.blocks)
    }

    /// The statements of all the steps that share a step's figure.
    fn statements_of_figure(&self, step: usize) -> impl DoubleEndedIterator<Item = &Statement> {
        self.blocks_of_figure(step).flat_map(|block| &block.statements)
    }

    /// The statement that first declares a name in a step's figure.
    fn declaration(&self, step: usize, name: &str) -> Option<&Statement> {
        self.statements_of_figure(step).find(|statement| statement.declared_name(&self.source) == Some(name))
    }

    fn text(&self, span: &Span) -> &str {
        &self.source[span.clone()]
    }
}

impl<'a> EditableFigure<'a> {
    pub fn scene(self) -> &'a Scene {
        &self.lesson.scenes[self.lesson.steps[self.step].scene]
    }

    pub fn own_stage(self) -> &'a Stage {
        &self.lesson.steps[self.step].stages[self.stage]
    }

    fn rule(self, statement: usize) -> Option<&'a MarkRule> {
        self.scene().marks.get(statement)
    }

    /// How many drawing statements the figure has. The first number of a mark's id counts these.
    pub fn statement_count(self) -> usize {
        self.scene().marks.len()
    }

    /// The span of a drawing statement.
    pub fn statement_span(self, statement: usize) -> Option<Span> {
        Some(self.rule(statement)?.span.clone())
    }

    /// The clauses of a mark's statement that follow its shape, such as `label "a"` and `dashed`.
    fn style_clauses(self, rule: &MarkRule) -> impl Iterator<Item = &'a Clause> + Clone + use<'a> {
        let (start, end_of_shape) = (rule.span.start, rule.clauses.shape.end);
        let block = self.lesson.blocks_of_figure(self.step).find(|block| block.span.contains(&start));
        let statements = block.map_or(&[][..], |block| &block.statements);
        let statement = statements.get(statements.partition_point(|statement| statement.span.start < start));
        statement.into_iter().flat_map(|statement| &statement.clauses).filter(move |it| it.span.start >= end_of_shape)
    }

    /// Whether a mark's statement has a clause of its style that starts with this keyword.
    fn has_clause(self, rule: &MarkRule, keyword: &str) -> bool {
        self.style_clauses(rule).any(|clause| clause.keyword == Some(keyword))
    }

    pub fn with_background(self, background: Background) -> Result<Lesson, Diagnostic> {
        self.with_setting("background", &background.to_string())
    }

    pub fn with_crop(self, frame: Option<Bounds>) -> Result<Lesson, Diagnostic> {
        let corners = frame.map(|frame| format!("{} to {}", written(frame.min), written(frame.max)));
        self.with_setting("crop", corners.as_deref().unwrap_or("none"))
    }

    /// Adds a note to this step, and returns the number of its statement too. A figure in space has a `viewpoint`.
    pub fn with_note(self, words: &str, at: Vec2, viewpoint: Option<Viewpoint>) -> Result<(Lesson, usize), Diagnostic> {
        let place = match viewpoint.map(Viewpoint::axes) {
            // Of all the points that are seen there, this is the nearest to the origin.
            Some([x, y, z]) => Value::from(Vec3::new(x.dot(at), y.dot(at), z.dot(at)).map(|part| round_to(part, 0.01))),
            None => Value::from(at),
        };
        let statement = format!("text {} at {}", Label::Words(words.into()).quoted(), place.in_full());
        let text = if self.lesson.board { format!("\n# note\n{statement}") } else { statement + " here" };
        let (place, addition) = self.addition(&text);
        let lesson = self.lesson.edited(vec![(place.clone(), addition)])?;
        let number = self.scene().marks.partition_point(|rule| rule.span.start < place.start);
        Ok((lesson, number))
    }

    /// Gives the stage this statement, in place of any that it has of the same kind.
    fn with_setting(self, word: &str, value: &str) -> Result<Lesson, Diagnostic> {
        let statement = format!("{word} {value}");
        let edit = match self.own_statements().rfind(|old| old.is(&[word])) {
            Some(old) => (old.span.clone(), statement),
            // On a board, a blank line keeps it apart from the entry above.
            None if self.lesson.board => self.addition(&format!("\n{statement}")),
            None => self.addition(&statement),
        };
        self.lesson.edited(vec![edit])
    }

    /// The statements of the stage's own blocks.
    fn own_statements(self) -> impl DoubleEndedIterator<Item = &'a Statement> {
        self.blocks().flat_map(|block| &block.statements)
    }

    /// The stage's own blocks.
    fn blocks(self) -> impl DoubleEndedIterator<Item = &'a Block> {
        let step = &self.lesson.steps[self.step];
        let end = step.stages.get(self.finished().stage + 1).map_or(usize::MAX, |next| next.start);
        // A block that comes before the first heading belongs to the first stage.
        let start = if self.first_click().stage == 0 { 0 } else { self.own_stage().start };
        step.blocks.iter().filter(move |block| (start..end).contains(&block.span.start))
    }

    /// The edit that puts some lines after the stage's last statement, in a new block if it has none.
    pub fn addition(self, lines: &str) -> (Span, String) {
        let source = &self.lesson.source;
        if let Some(Block { span: block, .. }) = self.blocks().next_back() {
            let end = block.start + source[block.clone()].trim_end().len();
            return (end..block.end, format!("\n{lines}\n"));
        }
        // A later stage starts at the closing fence of the block before it, and the first at its heading.
        let start = if self.stage == 0 { self.lesson.steps[self.step].heading.end - 1 } else { self.own_stage().start };
        // A loop belongs to the block before it, so a later stage's block must not come between them.
        let after_loop = self.scene().loops.at(self.own_stage().index).filter(|_| self.stage > 0);
        let start = source.floor_char_boundary(after_loop.map_or(start, |it| start.max(it.extent.end - 1)));
        let end_of_line = source[start..].find('\n').map_or(source.len(), |length| start + length);
        let opening = if self.stage == 0 { "" } else { "stage\n" };
        (end_of_line..end_of_line, format!("\n\n```scene\n{opening}{}\n```\n", lines.trim_start()))
    }
}

/// Replaces each span of a text.
fn with_edits(text: &str, mut edits: Edits) -> String {
    let mut edited = text.to_owned();
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    edits.into_iter().rev().for_each(|(span, text)| edited.replace_range(span, &text));
    edited
}

/// A place as a lesson writes it.
pub fn written(at: Vec2) -> String {
    Value::from(at).in_full()
}
