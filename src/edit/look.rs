//! How one mark looks, and changing that.

use super::{EditableFigure, Edits, Label, written};
use crate::diagnostic::{Diagnostic, Span};
use crate::figure::{Dash, Style, Weight};
use crate::geometry::Vec2;
use crate::lesson::mark_rule::{MarkRule, ShapeRule};
use crate::lesson::model::Visibility;
use crate::lesson::{Lesson, Measure};
use crate::text::Hue;

/// What a drawing statement says of its mark's look.
pub struct MarkLook {
    pub label: Label,
    pub style: Style,
    pub is_hidden: bool,
    /// Whether the mark is a note, which is nothing but its label.
    pub is_note: bool,
    /// Whether the mark is drawn with a line, which has a dash and a weight.
    pub has_line: bool,
    /// Each measure that the mark could show, and whether the mark shows it.
    pub measures: Vec<(Measure, bool)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Restyling {
    Label(Label),
    Colour(Hue),
    Dash(Dash),
    Weight(Weight),
    Measure(Measure, bool),
    Hidden(bool),
    /// Pins the label this many points from the mark's middle. `None` lets the label find its own place.
    Pin(Option<[i16; 2]>),
    /// Moves a note.
    Place(Vec2),
}

impl EditableFigure<'_> {
    pub fn look(self, statement: usize) -> Option<MarkLook> {
        let MarkRule { clauses, shape_rule, style, .. } = self.rule(statement)?;
        Some(MarkLook {
            label: clauses.label.clone().map_or(Label::Usual, |span| Label::read(&self.lesson.source[span])),
            style: *style,
            is_hidden: clauses.is_hidden,
            is_note: matches!(shape_rule, ShapeRule::Text(_)),
            has_line: shape_rule.properties().has_line,
            measures: shape_rule
                .measures()
                .iter()
                .map(|measure| (*measure, clauses.measures.contains(measure)))
                .collect(),
        })
    }

    /// The statements that would be drawn in this stage if they were not `hidden`, each with its first words.
    pub fn hidden_statements(self) -> Vec<(usize, String)> {
        let is_hidden = |rule: &MarkRule| {
            rule.clauses.is_hidden && rule.visibility_at(self.own_stage().index) != Visibility::Hidden
        };
        let named = |(number, rule): (usize, &MarkRule)| {
            (number, self.lesson.source[rule.span.start..rule.clauses.shape.end].into())
        };
        self.scene().marks.iter().enumerate().filter(|(_, rule)| is_hidden(rule)).map(named).collect()
    }

    /// Whether a statement draws one note, at a place that is written out.
    pub fn is_movable_note(self, statement: usize) -> bool {
        self.rule(statement).is_some_and(
            |rule| matches!(&rule.shape_rule, ShapeRule::Text(at) if at.is_literal() && !at.ty.is_in_space()),
        )
    }

    /// The lesson with one change to a mark's statement. If the figure has no such statement, the lesson is unchanged.
    pub fn restyled(self, statement: usize, change: &Restyling) -> Result<Lesson, Diagnostic> {
        let Some(rule) = self.rule(statement) else { return self.lesson.edited(Vec::new()) };
        let edits = match (change, own_words(rule)) {
            (Restyling::Colour(hue), _) => return self.recoloured(statement, *hue),
            (Restyling::Label(label), _) => self.label_edits(rule, label),
            (Restyling::Dash(Dash::Solid), _) => self.with_clause(rule, &["dashed", "dotted"], ""),
            (Restyling::Dash(Dash::Dashed), _) => self.with_clause(rule, &["dashed", "dotted"], "dashed"),
            (Restyling::Dash(Dash::Dotted), _) => self.with_clause(rule, &["dashed", "dotted"], "dotted"),
            (Restyling::Weight(Weight::Thin), _) => self.with_clause(rule, &["thin", "thick"], "thin"),
            (Restyling::Weight(Weight::Normal), _) => self.with_clause(rule, &["thin", "thick"], ""),
            (Restyling::Weight(Weight::Thick), _) => self.with_clause(rule, &["thin", "thick"], "thick"),
            (Restyling::Hidden(is_hidden), _) => {
                self.with_clause(rule, &["hidden"], if *is_hidden { "hidden" } else { "" })
            }
            (Restyling::Pin(pin), _) => {
                self.with_clause(rule, &["pinned"], &pin.map(|[x, y]| format!("pinned ({x}, {y})")).unwrap_or_default())
            }
            (Restyling::Measure(changed, is_shown), _) => {
                let is_wanted = |measure: &&Measure| {
                    if *measure == changed { *is_shown } else { rule.clauses.measures.contains(measure) }
                };
                let words: Vec<String> =
                    rule.shape_rule.measures().iter().filter(is_wanted).map(Measure::to_string).collect();
                self.with_clause(
                    rule,
                    &["showing"],
                    &if words.is_empty() { String::new() } else { format!("showing {}", words.join(", ")) },
                )
            }
            (Restyling::Place(at), Some(words)) if words.end < rule.clauses.shape.end => {
                vec![(
                    self.lesson.source.ceil_char_boundary(words.end + 1)..rule.clauses.shape.end,
                    format!(" at {}", written(*at)),
                )]
            }
            (Restyling::Place(_), _) => Vec::new(),
        };
        self.lesson.edited(edits)
    }

    /// The edits that give a mark this `clause`, which may be empty, in place of any that start with these `keywords`.
    pub(super) fn with_clause(self, rule: &MarkRule, keywords: &[&str], clause: &str) -> Edits {
        let mut new = (!clause.is_empty()).then(|| format!(" {clause}"));
        let mut edits = Edits::new();
        let mut end_of_last = rule.clauses.shape.end;
        for old in self.style_clauses(rule) {
            if old.keyword.is_some_and(|keyword| keywords.contains(&keyword)) {
                edits.push((end_of_last..old.span.end, new.take().unwrap_or_default()));
            }
            end_of_last = old.span.end;
        }
        edits.extend(new.map(|new| (end_of_last..end_of_last, new)));
        edits
    }

    /// The edits that give a drawing statement this label.
    pub fn label_edits(self, rule: &MarkRule, label: &Label) -> Edits {
        let source = &self.lesson.source;
        match (label, own_words(rule)) {
            (_, Some(words)) => {
                let quotes = source.floor_char_boundary(words.start - 1)..source.ceil_char_boundary(words.end + 1);
                vec![(quotes, label.quoted())]
            }
            (Label::Usual, None) => self.with_clause(rule, &["label"], ""),
            (_, None) => self.with_clause(rule, &["label"], &format!("label {}", label.quoted())),
        }
    }
}

/// Where a note's words are, inside their quotes.
fn own_words(rule: &MarkRule) -> Option<Span> {
    rule.clauses.label.clone().filter(|_| matches!(rule.shape_rule, ShapeRule::Text(_)))
}
