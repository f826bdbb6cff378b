//! The scale of a body's arrows, which is chosen again when its numbers are typed.
//!
//! A figure's own choice leaves room for every slider's ends, and so suits none of the numbers that are showing.

use super::{Body, BodyKind};
use crate::edit::Edits;
use crate::edit::board::{Board, BoardError, chosen_scales};
use crate::figure::Bounds;
use crate::lesson::{Inputs, Lesson};
use crate::syntax::parse_unit;
use crate::units::{Scale, ScaleSource, Unit};

/// A weight is at most this many squares long.
const WEIGHT: f64 = 5.0;
/// A projectile's greatest velocity is at most this share of the size of its path.
const SHARE_OF_THE_PATH: f64 = 0.25;

impl Board<'_> {
    /// Gives a body's arrows a scale that suits them, unless the user has stated one or another body shares it.
    pub(in crate::edit::board) fn with_scale_for(self, body: &Body) -> Result<Lesson, BoardError> {
        let is_alone = self.bodies().iter().filter(|other| other.kind == body.kind).count() == 1;
        let Some((unit, least)) = self.least_scale(body).filter(|(_, least)| is_alone && least.is_normal()) else {
            return self.edited(Edits::new());
        };
        let unscaled = self.without_own("scale", chosen_scales::COMMENT)?;
        let unscaled = Board { lesson: &unscaled, ..self };
        let suited = |chosen: &Scale| {
            let amount = match unit.ratio_to(&chosen.unit) {
                Some(ratio) => Scale::round_amounts().find(|&amount| amount >= ratio.apply(least)),
                None => Some(self.scene().scales.of(&chosen.unit)),
            };
            Scale { amount: amount.unwrap_or(chosen.amount), ..chosen.clone() }
        };
        let chosen = unscaled.scene().scales.kinds.iter().filter(|scale| scale.source == ScaleSource::Chosen);
        match Scale::statement(&chosen.map(suited).collect::<Vec<_>>()) {
            Some(statement) => unscaled.append(&format!("\n{statement} {}", chosen_scales::COMMENT)),
            None => self.edited(Edits::new()),
        }
    }

    /// The unit of a body's arrows, and the least amount of it that one square may stand for.
    fn least_scale(self, body: &Body) -> Option<(Unit, f64)> {
        let values = self.lesson.values(self.step, &Inputs::default());
        if body.kind == BodyKind::Block {
            let weight = self.scene().variable(&body.part("weight"))?;
            return Some((weight.unit.clone(), values.get(&weight.name).ok()?.vector().ok()?.length() / WEIGHT));
        }
        let landing = values.get(&body.part("time")).ok()?.number().ok()?;
        let ball = values.get(&body.name).ok()?;
        let ball = ball.ball().ok()?;
        let path = ball.trace(landing).ok()?;
        let start = *path.first()?;
        let size = path.into_iter().fold(Bounds::new(start, start), Bounds::with).size().largest();
        Some((parse_unit("m/s")?, ball.at(landing).ok()?.velocity.length() / (SHARE_OF_THE_PATH * size)))
    }
}
