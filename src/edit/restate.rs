//! Writes parts of a figure as statements that mean the same without the stages that led up to them.

use super::{EditableFigure, written};
use crate::diagnostic::Span;
use crate::expr::{Expr, continues_word};
use crate::figure::Background;
use crate::geometry::Vec3;
use crate::lesson::mark_rule::{ColourRule, MarkRule};
use crate::lesson::parse::next_live;
use crate::text::Hue;

/// The parts of a mark that would give a hidden answer away.
#[derive(Clone, Copy, Default)]
pub struct Concealment {
    pub covers_label: bool,
    pub covers_colour: bool,
}

impl EditableFigure<'_> {
    /// The statements that give this stage's view, background and frame.
    pub fn settings(self) -> String {
        let stage = self.own_stage();
        let corner = |Vec3 { x, y, z }| format!("({x}, {y}, {z})");
        let mut settings = match stage.space {
            Some(space) => {
                let (bounds, from) = (space.bounds, space.viewpoint);
                format!("view {} to {} from {}°, {}°\n", corner(bounds.min), corner(bounds.max), from.turn, from.tilt)
            }
            None => format!("view {} to {}\n", written(stage.view.min), written(stage.view.max)),
        };
        if stage.background != Background::ALL {
            settings += &format!("background {}\n", stage.background);
        }
        settings.extend(stage.crop.map(|frame| format!("crop {} to {}\n", written(frame.min), written(frame.max))));
        settings
    }

    /// The byte at which the next stage starts, or `usize::MAX` after the last.
    pub fn end_of_stage(self) -> usize {
        let next_stage = self.lesson.steps[self.step].stages.get(self.stage + 1);
        let next = next_stage.or_else(|| self.lesson.steps.get(self.step + 1)?.stages.first());
        next.map_or(usize::MAX, |next| next.start)
    }

    /// The words that give a mark its shape, from its `statement`. Those of `move` or `copy` are left out.
    pub fn shape_words(self, rule: &MarkRule, statement: Span) -> Span {
        let before_the_mark = &self.lesson.source[statement.start..rule.span.start];
        let colon = before_the_mark.find(':').filter(|_| !rule.starts_from.is_empty());
        let start = statement.start + colon.map_or(0, |colon| colon + 1);
        let words = &self.lesson.source[start..rule.additions.start];
        rule.additions.start - words.trim_start().len()..rule.additions.start
    }

    /// A mark's `statement`, with the name, the label and the colour that it has here, and with no end to its life.
    pub fn restated(self, rule: &MarkRule, statement: Span, concealment: Concealment) -> String {
        let source = &self.lesson.source;
        let shape = self.shape_words(rule, statement);
        // A `text` has its words in its shape, and any other mark has them in a clause.
        let own_words = rule.additions.label.clone().filter(|label| shape.contains(&label.start));
        let mut text = match &own_words {
            Some(words) if concealment.covers_label => {
                format!("{}?{}", &source[shape.start..words.start], &source[words.end..shape.end])
            }
            _ => source[shape].into(),
        };
        let is_rewritten = |word: &str| {
            ["here", "briefly", "as", "label", "colour"].contains(&word)
                || (word == "showing" && concealment.covers_label)
        };
        let kept = rule.additions.clauses.iter().filter(|(word, _)| !is_rewritten(word));
        text.extend(kept.map(|(_, span)| format!(" {}", &source[span.clone()])));
        match &rule.additions.label {
            _ if own_words.is_some() => {}
            _ if concealment.covers_label => text += " label \"?\"",
            // Curly quotation marks can enclose straight ones, and straight ones curly.
            Some(label) if source[label.clone()].contains('"') => {
                text += &format!(" label “{}”", &source[label.clone()]);
            }
            Some(label) => text += &format!(" label \"{}\"", &source[label.clone()]),
            None => {}
        }
        match &rule.colour_rule {
            _ if concealment.covers_colour => text += " colour grey",
            ColourRule::Hue(Hue::Black) if rule.shape_rule.subject().is_none() => {}
            ColourRule::Hue(hue) => text += &format!(" colour {hue}"),
            ColourRule::Like(name) if rule.shape_rule.subject().and_then(Expr::name) == Some(name) => {}
            ColourRule::Like(name) => text += &format!(" colour {name}"),
            ColourRule::Chosen(choice) => text += &format!(" colour {choice}"),
        }
        let is_named = !rule.starts_from.is_empty() || rule.additions.clauses.iter().any(|(word, _)| *word == "as");
        text.extend(rule.name.iter().filter(|_| is_named).map(|name| format!(" as {name}")));
        text
    }
}

/// The words of some statements that may be names. Comments and quoted text are left out, but for live values.
pub fn names_in(statements: &str) -> impl Iterator<Item = &str> {
    let lines = statements.lines().filter(|line| !line.trim_start().starts_with('#'));
    lines.flat_map(|line| {
        let mut names: Vec<&str> = names_in_prose(line).collect();
        names.extend(line.split('"').step_by(2).flat_map(words));
        names
    })
}

/// The words that may be names, in the live values and between the backticks of some prose.
pub fn names_in_prose(prose: &str) -> impl Iterator<Item = &str> {
    let mut rest = prose;
    let live_values = std::iter::from_fn(move || {
        let (open, close) = next_live(rest)?;
        let (inside, after) = rest[open..].split_at(close? - open);
        rest = after;
        Some(inside)
    });
    let in_backticks = prose.lines().flat_map(|line| line.split('`').skip(1).step_by(2));
    live_values.chain(in_backticks).flat_map(words)
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !continues_word(c)).flat_map(|word| {
        // `2a` uses `a`, and `PQ` uses both of its points.
        let word = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let starts: Vec<usize> = word.match_indices(char::is_uppercase).map(|(at, _)| at).chain([word.len()]).collect();
        let points: Vec<&str> = starts.array_windows().map(|&[start, end]| &word[start..end]).collect();
        [word].into_iter().chain(points)
    })
}
