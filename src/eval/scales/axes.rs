//! Decides what the numbers on a figure's axes count.

use std::ops::Range;

use crate::lesson::StepSequence;
use crate::units::{AxisUnit, Unit};

impl StepSequence {
    /// The axes count in the view's unit, or else in the unit of length.
    ///
    /// With neither, they count plain coordinates if the figure shows any, and otherwise the one kind that it draws.
    pub(super) fn axis_unit(&self, steps: &Range<usize>) -> AxisUnit {
        let scene = &self.scenes[self.steps[steps.start].scene];
        let of_kind = |unit: &Unit| match scene.scales.of_kind(unit) {
            Some(scale) => AxisUnit::Of(scale.amount, scale.unit.clone()),
            None => AxisUnit::Of(scene.scales.of(unit), unit.clone()),
        };
        let quantities = self.quantities(steps);
        let views = self.stages(steps).map(|stage| &stage.view_unit).filter(|unit| unit.is_shown());
        let lengths = quantities.iter().map(|it| &it.unit).filter(|unit| unit.is_real() && unit.kind().is_a_length());
        if let Some(unit) = views.chain(lengths).next() {
            return of_kind(unit);
        }
        let Some(first) = quantities.first() else { return AxisUnit::Squares };
        let shows_coordinates = scene.marks.iter().any(|mark| mark.shape_rule.shows_plain_coordinates());
        let has_one_scale = quantities.iter().all(|quantity| {
            first.unit.ratio_to(&quantity.unit).is_some()
                && quantity.scale(&scene.scales) == scene.scales.of(&quantity.unit)
        });
        if shows_coordinates {
            AxisUnit::Squares
        } else if has_one_scale {
            of_kind(&first.unit)
        } else if quantities.iter().all(|quantity| quantity.scale(&scene.scales) == 1.0) {
            AxisUnit::Squares
        } else {
            AxisUnit::Nothing
        }
    }
}
