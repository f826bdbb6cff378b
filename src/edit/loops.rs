//! What an extract or a board takes of a figure's loop.
//!
//! A `lines` block holds its answer, its mistakes and its hints. So the whole block goes only where it is to be written.
//! A picture or a board gets the loop as one text, which is the version that the figure was running.

use std::collections::HashSet;
use std::sync::Arc;

use super::EditableFigure;
use crate::expr::Name;
use crate::lesson::frame_loop::{Code, Filling, FrameLoop, Lines, LoopVersion};
use crate::lesson::{Inputs, Lesson};
use crate::syntax::{TokenKind, indentation, joined_points, parse_loop};

impl EditableFigure<'_> {
    /// The version of the loop that this stage runs with the reader's lines, if it has a loop.
    pub(super) fn running_loop(self, inputs: &Inputs) -> Option<Arc<LoopVersion>> {
        self.scene().stage_loop(self.own_stage().index, &inputs.lines)?.version()
    }

    /// The names of this stage's states. They all go with a loop, as each may take some of its random numbers.
    pub(super) fn states(self) -> impl Iterator<Item = String> {
        self.scene().known(self.own_stage().index).filter(|it| it.is_a_state()).map(|it| it.name.to_string())
    }

    /// The statement that gives this stage's frame rate, if one is stated.
    pub(super) fn frames_statement(self) -> String {
        self.scene().frame_rate.at(self.own_stage().index).map_or_else(String::new, |rate| format!("frames {rate}\n"))
    }

    /// Every word of some lines of a loop that may be one of the figure's names. A part, such as the `v` of `m.v`, is not.
    pub(super) fn names_in_code(self, code: &str) -> HashSet<String> {
        let tokens = parse_loop(code, self.scene(), &[]).whole.tokens;
        let is_a_part = |index: usize, word: &str| {
            index > 0
                && tokens[index - 1].is(".")
                && self.scene().records.iter().any(|it| it.position_of(word).is_some())
        };
        let words = tokens.iter().enumerate().filter(|(_, token)| token.kind == TokenKind::Word);
        let words =
            words.map(|(index, token)| (index, token.text(code))).filter(|&(index, word)| !is_a_part(index, word));
        words
            .flat_map(|(_, word)| [word].into_iter().chain(joined_points(word).unwrap_or_default()))
            .map(String::from)
            .collect()
    }

    /// The names that a loop uses with its blocks' answers.
    pub(super) fn names_in_loop(self, frame_loop: &FrameLoop) -> HashSet<String> {
        self.names_in_code(&frame_loop.text(|lines| Filling::Authors(&lines.answer)).text)
    }

    /// The names that any part of a `lines` block uses.
    pub(super) fn names_in_lines(self, lines: &Lines) -> HashSet<String> {
        let in_words = lines.statements.iter().flat_map(|part| self.names_in(&part.statement)).map(String::from);
        let codes = lines.statements.iter().map(|part| self.lesson.text(&part.code));
        codes.flat_map(|code| self.names_in_code(code)).chain(in_words).collect()
    }

    /// Whether any loop of the figure, or any `lines` block of those, has one of these names in it.
    pub(super) fn has_a_loop_that_uses(self, names: &[&str]) -> bool {
        let stages = self.lesson.steps[self.lesson.steps_of_figure(self.step)].iter().flat_map(|step| &step.stages);
        stages.filter_map(|stage| self.scene().loops.at(stage.index)).any(|frame_loop| {
            let mut used = self.names_in_loop(frame_loop);
            used.extend(frame_loop.all_lines().flat_map(|lines| self.names_in_lines(lines)));
            names.iter().any(|&name| used.contains(name))
        })
    }
}

impl Lesson {
    /// A `lines` block without the author's comments. Unless it `is_open` to the reader, it has only its answer.
    pub(super) fn lines_block(&self, lines: &Lines, is_open: bool) -> String {
        let mut text = String::new();
        for part in lines.statements.iter().filter(|part| is_open || part.statement.is(&["answer"])) {
            text += &format!("{}\n", self.text(&part.statement.span));
            let code = Code::at(&self.source, part.code.clone()).unindented();
            text.extend(code.lines().map(|line| format!("{}\n", format!("    {line}").trim_end())));
        }
        fenced(&format!("lines {}", lines.name), &text)
    }
}

/// A `loop` block that has a version's whole text, and needs no `lines` block.
pub(super) fn block_of_version(version: &LoopVersion) -> String {
    let whole = &version.text.text;
    let mut code = whole.clone();
    version.body.comments.iter().for_each(|span| code.replace_range(span.clone(), &blanked(&whole[span.clone()])));
    let code: Vec<&str> = code.lines().map(str::trim_end).collect();
    let mut text = String::new();
    for (index, line) in whole.lines().enumerate() {
        text += &format!("{line}\n");
        // An `if` or a `for` may be empty where a reader is still to write its lines, but nowhere else.
        let (own, mut later) = (indentation(code[index]), code[index + 1..].iter().filter(|line| !line.is_empty()));
        if code[index].ends_with(':') && later.next().is_none_or(|next| indentation(next) <= own) {
            text += &format!("{}pass\n", " ".repeat(own + 4));
        }
    }
    fenced("loop", &text)
}

/// A space for each byte of a comment but its line breaks.
fn blanked(comment: &str) -> String {
    comment.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}

/// A `loop` block as its author wrote it, which names its `lines` blocks.
pub(super) fn block_of_loop(frame_loop: &FrameLoop) -> String {
    let named: Vec<(&Name, String)> =
        frame_loop.all_lines().map(|it| (&it.name, format!("lines {}", it.name))).collect();
    let line_for = |lines: &Lines| named.iter().find(|(name, _)| **name == lines.name).map_or("", |(_, line)| line);
    fenced("loop", &frame_loop.text(|lines| Filling::Readers(line_for(lines))).text)
}

/// A fenced block, whose fence is longer than any row of backticks in its text.
fn fenced(heading: &str, text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("\n{fence}{heading}\n{text}{fence}\n")
}
