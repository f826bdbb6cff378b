//! Writes parts of a figure as statements that mean the same without the stages that led up to them.

use super::{EditableFigure, written};
use crate::expr::Expr;
use crate::figure::{Background, Bounds, Space};
use crate::geometry::Vec3;
use crate::lesson::mark_rule::{ColourRule, MarkRule};
use crate::text::Hue;

/// The parts of a mark that would give a hidden answer away.
#[derive(Clone, Copy, Default)]
pub struct Concealment {
    pub covers_label: bool,
    pub covers_colour: bool,
}

/// What follows the word `view` for a flat figure's `view`, or for a figure in `space`.
pub(super) fn written_view(view: Bounds, space: Option<Space>) -> String {
    let corner = |Vec3 { x, y, z }| format!("({x}, {y}, {z})");
    match space {
        Some(Space { bounds, viewpoint }) => {
            format!("{} to {} from {}°, {}°", corner(bounds.min), corner(bounds.max), viewpoint.turn, viewpoint.tilt)
        }
        None => format!("{} to {}", written(view.min), written(view.max)),
    }
}

impl EditableFigure<'_> {
    /// The statements that give this stage's view, background and frame.
    pub fn settings(self) -> String {
        let stage = self.own_stage();
        let mut settings = format!("view {}\n", written_view(stage.view, stage.space));
        if stage.background != Background::ALL {
            settings += &format!("background {}\n", stage.background);
        }
        settings.extend(stage.crop.map(|frame| format!("crop {} to {}\n", written(frame.min), written(frame.max))));
        settings
    }

    /// The byte at which the next stage starts, or `usize::MAX` after the last.
    pub fn end_of_stage(self) -> usize {
        let next_stage = self.lesson.steps[self.step].stages.get(self.finished().stage + 1);
        let next = next_stage.or_else(|| self.lesson.steps.get(self.step + 1)?.stages.first());
        next.map_or(usize::MAX, |next| next.start)
    }

    /// A mark's statement, with the name, the label, the colour and the click that it has here, and no end to its life.
    pub fn restated(self, rule: &MarkRule, concealment: Concealment) -> String {
        let text = self.restated_without_click(rule, concealment);
        match self.click_of_rule(rule) {
            Some(click @ 1..) => format!("{text} on click {click}"),
            _ => text,
        }
    }

    pub fn restated_without_click(self, rule: &MarkRule, concealment: Concealment) -> String {
        let source = &self.lesson.source;
        let shape = rule.clauses.shape.clone();
        // A `text` has its words in its shape, and any other mark has them in a clause.
        let own_words = rule.clauses.label.clone().filter(|label| shape.contains(&label.start));
        let mut text = match &own_words {
            Some(words) if concealment.covers_label => {
                format!("{}?{}", &source[shape.start..words.start], &source[words.end..shape.end])
            }
            _ => source[shape].into(),
        };
        let is_rewritten = |word: &str| {
            ["here", "briefly", "as", "label", "colour", "on"].contains(&word)
                || (word == "showing" && concealment.covers_label)
        };
        let kept = self.style_clauses(rule).filter(|clause| !clause.keyword.is_some_and(is_rewritten));
        text.extend(kept.map(|clause| format!(" {}", self.lesson.text(&clause.span))));
        match &rule.clauses.label {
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
        let is_named = !rule.starts_from.is_empty() || self.has_clause(rule, "as");
        text.extend(rule.name.iter().filter(|_| is_named).map(|name| format!(" as {name}")));
        text
    }
}
