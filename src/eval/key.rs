//! The key to the scales that a stage's marks are drawn to, and the unit of its axes.

use super::live_text::StepWriter;
use super::scales::drawn_answer;
use crate::expr::{Expr, Node, Op};
use crate::figure::{AxisUnit, Key, KeyEntry};
use crate::lesson::mark_rule::MarkRule;
use crate::lesson::model::{Stage, Visibility};
use crate::units::{Kind, Unit};

impl StepWriter<'_> {
    /// A mark counts even while its condition fails, so that the key holds still.
    pub(super) fn key(self, stage: &Stage) -> Key {
        if self.scene.scales.kinds.is_empty() {
            return Key::default();
        }
        let is_drawn =
            |mark: &&MarkRule| mark.visibility_at(self.stage) != Visibility::Hidden && !mark.clauses.is_hidden;
        let marks: Vec<&MarkRule> = self.scene.marks.iter().filter(is_drawn).collect();
        let in_diagram = self.scene.diagram.iter().filter(|it| !it.directions_only).flat_map(|it| it.arrows.first());
        let asked_for = in_diagram.chain(drawn_answer(stage)).filter(|answer| answer.unit.is_shown());
        let quantities: Vec<&Expr> =
            marks.iter().flat_map(|mark| mark.shape_rule.quantities()).chain(asked_for).collect();
        let mut key = Key { axes: self.axis_unit(stage, &marks, &quantities), entries: Vec::new() };
        // Nobody measures a game in pixels.
        for quantity in quantities.iter().filter(|quantity| quantity.unit.kind() != Kind::PIXELS) {
            self.key_entry(quantity).into_iter().for_each(|entry| key.add(entry));
        }
        key
    }

    /// The axes count in the view's unit, or else in the unit of length.
    ///
    /// With neither, they count plain coordinates if the `marks` show any, and otherwise the one kind of their `quantities`.
    fn axis_unit(self, stage: &Stage, marks: &[&MarkRule], quantities: &[&Expr]) -> AxisUnit {
        let scales = &self.scene.scales;
        let of_kind = |unit: &Unit| match scales.of_kind(unit) {
            Some(scale) => AxisUnit::Of(scale.amount, scale.unit.clone()),
            None => AxisUnit::Of(scales.of(unit), unit.clone()),
        };
        let length = quantities.iter().map(|it| &it.unit).find(|unit| unit.is_real() && unit.kind().is_a_length());
        if let Some(unit) = Some(&stage.view_unit).filter(|unit| unit.is_shown()).or(length) {
            return of_kind(unit);
        }
        let Some(first) = quantities.first() else { return AxisUnit::Squares };
        let has_the_first_scale =
            |it: &&Expr| first.unit.ratio_to(&it.unit).is_some() && it.scale(scales) == scales.of(&it.unit);
        if marks.iter().any(|mark| mark.shape_rule.shows_plain_coordinates()) {
            AxisUnit::Squares
        } else if quantities.iter().all(has_the_first_scale) {
            of_kind(&first.unit)
        } else if quantities.iter().all(|quantity| quantity.scale(scales) == 1.0) {
            AxisUnit::Squares
        } else {
            AxisUnit::Nothing
        }
    }

    /// The entry for the scale that a quantity is drawn to, if it needs one.
    pub(super) fn key_entry(self, quantity: &Expr) -> Option<KeyEntry> {
        let (scales, unit) = (&self.scene.scales, &quantity.unit);
        let amount = quantity.scale(scales);
        // Beside a `unit` clause, the author of `0.2 * v` has chosen a scale by hand.
        let is_scaled_by_hand = matches!(quantity.node, Node::Binary(Op::Multiply | Op::Divide, _)) && !unit.is_typed();
        if !unit.is_shown() || is_scaled_by_hand || (!unit.is_real() && amount == 1.0) {
            return None;
        }
        Some(match scales.of_kind(unit) {
            Some(scale) if amount == scales.of(unit) => {
                KeyEntry { amount: scale.amount, unit: scale.unit.clone(), only_for: None }
            }
            _ => KeyEntry { amount, unit: unit.clone(), only_for: quantity.name().map(|name| self.symbol(name)) },
        })
    }
}
