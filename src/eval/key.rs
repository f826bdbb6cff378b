//! The key to the scales that a stage's marks are drawn to.

use super::live_text::StepWriter;
use crate::expr::{Expr, Node, Op};
use crate::figure::{Key, KeyEntry};
use crate::lesson::model::{Stage, Visibility};
use crate::units::Kind;

impl StepWriter<'_> {
    /// A mark counts even while its condition fails, so that the key holds still.
    pub(super) fn key(self, stage: &Stage) -> Key {
        let mut key = Key { axes: self.scene.scales.axes.clone(), entries: Vec::new() };
        if self.scene.scales.kinds.is_empty() {
            return key;
        }
        let marks = self.scene.marks.iter().filter(|mark| mark.visibility_at(self.stage) != Visibility::Hidden);
        let drawn = marks.filter(|mark| !mark.clauses.is_hidden).flat_map(|mark| mark.shape_rule.quantities());
        let asked_for = self.scene.diagram.iter().filter(|it| !it.directions_only).flat_map(|it| it.arrows.first());
        // The axes give the scale of lengths, and nobody measures a game in pixels.
        let needs_no_bar = |kind: Kind| kind == Kind::PIXELS || (kind == Kind::LENGTH && stage.background.numbers);
        for quantity in drawn.chain(asked_for).filter(|quantity| !needs_no_bar(quantity.unit.kind())) {
            self.key_entry(quantity).into_iter().for_each(|entry| key.add(entry));
        }
        key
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
