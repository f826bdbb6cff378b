//! What a board's marks are, as formulas, and the places on them that something else can be attached to.

use super::{Board, BoardError};
use crate::edit::Edits;
use crate::expr::{Expr, Name, Node, Type};
use crate::figure::{Extent, Figure, Shape};
use crate::geometry::Vec2;
use crate::lesson::Lesson;
use crate::lesson::mark_rule::{LineRule, MarkRule, ShapeRule};

/// A mark that has been clicked, by the number of its statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SelectedMark {
    pub statement: usize,
    /// The edge that was clicked, if it is a polygon.
    pub edge: Option<usize>,
}

/// A point, a corner, or an end of an arrow or a segment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SnapPoint {
    pub statement: usize,
    /// Which of its mark's points it is.
    pub index: usize,
    pub at: Vec2,
}

/// A mark, with the text of a formula for each of its parts.
#[derive(Clone, Debug)]
pub(super) enum MarkFormulas {
    Point(String),
    Arrow { tail: String, vector: String },
    Line { from: String, to: String, has_ends: bool },
    Polygon(Vec<String>),
}

/// A formula in brackets, unless it needs none in a product or after a minus.
pub(super) fn term(formula: &str) -> String {
    let mut depth = 0;
    let is_loose = formula.chars().any(|c| {
        depth += i32::from(matches!(c, '(' | '[')) - i32::from(matches!(c, ')' | ']'));
        depth == 0 && matches!(c, ' ' | '-')
    });
    if is_loose { format!("({formula})") } else { formula.into() }
}

pub(super) const ORIGIN: &str = "(0, 0)";

pub(super) fn sum(first: &str, second: &str) -> String {
    if first == ORIGIN { second.into() } else { format!("{first} + {}", term(second)) }
}

/// The move from one place to another. Between two points it is written as a book writes it.
pub(super) fn displacement(from: &str, to: &str) -> String {
    let is_a_letter = |name: &str| name.len() == 1 && name.starts_with(|c: char| c.is_ascii_uppercase());
    match from {
        ORIGIN => to.into(),
        _ if is_a_letter(from) && is_a_letter(to) => format!("{from}{to}"),
        _ => format!("{to} - {}", term(from)),
    }
}

impl MarkFormulas {
    /// Returns a formula for each point of the mark's shape, in order.
    pub fn points(&self) -> Vec<String> {
        match self {
            Self::Point(at) => vec![at.clone()],
            Self::Arrow { tail, vector } => vec![tail.clone(), tip(tail, vector)],
            Self::Line { from, to, .. } => vec![from.clone(), to.clone()],
            Self::Polygon(corners) => corners.clone(),
        }
    }
}

/// Where an arrow ends. One that goes from A to B ends at B.
fn tip(tail: &str, vector: &str) -> String {
    let second_letter = vector.strip_prefix(tail).filter(|end| displacement(tail, end) == vector);
    let end = second_letter.or(vector.strip_suffix(&format!(" - {}", term(tail))));
    end.map_or_else(|| sum(tail, vector), String::from)
}

impl Board<'_> {
    /// The snap points of the board's `figure`. Points come first, as they are what a place is best known by.
    pub fn snap_points(self, figure: &Figure) -> Vec<SnapPoint> {
        let mut marks: Vec<_> = figure.marks.iter().filter(|mark| mark.id.1 == 0 && figure.space.is_none()).collect();
        marks.sort_by_key(|mark| (!matches!(mark.shape, Shape::Point(_)), matches!(mark.shape, Shape::Arrow { .. })));
        let mut snap_points = Vec::new();
        for mark in marks {
            let formulas = self
                .formulas_of(SelectedMark { statement: mark.id.0, edge: None }, figure)
                .map(|mark_formulas| mark_formulas.points());
            for (index, (formula, at)) in formulas.iter().flatten().zip(mark.shape.points()).enumerate() {
                if !self.is_scaled(formula) {
                    snap_points.push(SnapPoint { statement: mark.id.0, index, at });
                }
            }
        }
        snap_points
    }

    /// Whether a formula uses a name that is drawn to a scale, and has no typed unit by which `places.rs` could undo that.
    ///
    /// The formula then means one place in a mark, and another in a definition.
    pub(super) fn is_scaled(self, formula: &str) -> bool {
        self.figure()
            .names_in_formula(formula)
            .into_iter()
            .filter_map(|word| self.scene().variable(word))
            .any(|variable| self.scene().scale_of(variable) != 1.0 && !variable.unit.is_typed())
    }

    /// Returns the formulas of a selected mark, or `None` if nothing can be constructed from it.
    pub(super) fn formulas_of(self, pick: SelectedMark, figure: &Figure) -> Option<MarkFormulas> {
        let rule = self
            .scene()
            .marks
            .get(pick.statement)
            .filter(|rule| rule.each.is_none() && !rule.shape_rule.is_in_space())?;
        let ends = |line_rule: &LineRule| match line_rule {
            LineRule::Between(from, to) => [from.to_string(), to.to_string()],
            LineRule::Along(from, way) => [from.to_string(), sum(&from.to_string(), &way.to_string())],
            LineRule::Segment(segment) => ["start", "end"].map(|end| format!("{}.{end}", term(&segment.to_string()))),
        };
        Some(match &rule.shape_rule {
            ShapeRule::Point(at) => MarkFormulas::Point(at.to_string()),
            ShapeRule::Arrow { vector, anchor, to } => {
                let (anchor, vector) = (anchor.as_ref().map_or(ORIGIN.into(), Expr::to_string), vector.to_string());
                MarkFormulas::Arrow { tail: if *to { format!("{anchor} - {}", term(&vector)) } else { anchor }, vector }
            }
            ShapeRule::ArrowBetween(line_rule) => {
                let [tail, to] = ends(line_rule);
                MarkFormulas::Arrow { vector: displacement(&tail, &to), tail }
            }
            ShapeRule::Line { line_rule, extent, .. } => {
                let [from, to] = ends(line_rule);
                MarkFormulas::Line { from, to, has_ends: *extent == Extent::Segment }
            }
            ShapeRule::Polygon { corners, .. } => {
                let count = figure.marks.iter().find(|mark| mark.id == (pick.statement, 0))?.shape.points().len();
                let corners: Vec<String> = match &corners.node {
                    Node::List(items) => items.iter().map(Expr::to_string).collect(),
                    _ => (1..=count).map(|number| format!("item({corners}, {number})")).collect(),
                };
                let Some(edge) = pick.edge else { return Some(MarkFormulas::Polygon(corners)) };
                MarkFormulas::Line {
                    from: corners.get(edge)?.clone(),
                    to: corners[(edge + 1) % corners.len()].clone(),
                    has_ends: true,
                }
            }
            _ => return None,
        })
    }

    /// The name of an arrow's own tail, if it has been given one.
    pub(super) fn tail_name(rule: &MarkRule) -> Option<&Name> {
        let ShapeRule::Arrow { anchor: Some(anchor), to: false, .. } = &rule.shape_rule else { return None };
        anchor.name().filter(|name| name.ends_with("_tail") && anchor.ty == Type::VECTOR)
    }

    pub(super) fn new_tail_name(self, vector: &str) -> String {
        let stem = if self.scene().variable(vector).is_some() || vector.len() <= 2 { vector } else { "arrow" };
        let stem = stem.trim_start_matches(|c: char| !c.is_alphabetic());
        let numbers = [String::new()].into_iter().chain((2..).map(|number: u32| number.to_string()));
        let mut names = numbers.map(|number| format!("{stem}{number}_tail"));
        names.find(|name| self.scene().variable(name).is_none()).unwrap_or_default()
    }

    /// Gives this arrow's tail a name, so that whatever is made from the arrow follows it when it is moved.
    ///
    /// An arrow between two places is known by those, and gets one only if it `is_moving`.
    pub(super) fn with_named_tail(
        self,
        statement: usize,
        figure: &Figure,
        is_moving: bool,
    ) -> Result<Lesson, BoardError> {
        let mut edits = Edits::new();
        let rule = &self.scene().marks[statement];
        if let Some(MarkFormulas::Arrow { tail, vector }) =
            self.formulas_of(SelectedMark { statement, edge: None }, figure)
            && Self::tail_name(rule).is_none()
            && rule.starts_from.is_empty()
        {
            let starts_at_its_tail =
                matches!(&rule.shape_rule, ShapeRule::Arrow { vector, to: false, .. } if vector.ends().is_none());
            if is_moving || (starts_at_its_tail && !self.is_scaled(&tail)) {
                let name = self.new_tail_name(&vector);
                edits.push((rule.clauses.shape.clone(), format!("{name} = {tail}\narrow {vector} from {name}")));
            }
            if is_moving && rule.label.is_none() && matches!(rule.shape_rule, ShapeRule::ArrowBetween(_)) {
                edits.extend(self.figure().with_clause(rule, &["label"], "label \"\""));
            }
        }
        Ok(self.edited_with_places(edits)?)
    }

    /// Gives a name to the tail of each of these statements that is an arrow.
    pub(super) fn with_named_tails(
        self,
        statements: impl IntoIterator<Item = usize>,
        figure: &Figure,
    ) -> Result<Lesson, BoardError> {
        let named =
            |lesson: Lesson, statement| Board { lesson: &lesson, ..self }.with_named_tail(statement, figure, false);
        statements
            .into_iter()
            .filter(|&statement| statement < self.scene().marks.len())
            .try_fold(self.edited(Edits::new())?, named)
    }
}
