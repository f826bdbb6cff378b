//! Keeping a board's scales in its text, so that they hold still as things are dragged.

use std::ops::Range;

use super::{Board, BoardError};
use crate::lesson::Lesson;
use crate::units::{Scale, ScaleSource, Scales, Unit};

/// The comment on the `scale` statement that the board keeps for itself.
pub(super) const COMMENT: &str = "# The board has chosen these scales.";
/// A scale is kept while the one that would suit best is within these multiples of it, after a change to the entries.
const KEPT: Range<f64> = 0.21..4.01;
/// The same after a drag, and after a size of the scale's own kind has been typed.
const KEPT_IN_A_DRAG: Range<f64> = 0.041..4.01;
const KEPT_FOR_A_TYPED_SIZE: Range<f64> = 0.49..1.26;
/// At this scale an arrow has no length to speak of.
const SHRUNK: f64 = 1e15;

/// The line in which a board keeps these scales, with no line ending. There is none for no scales.
pub(super) fn scale_line<'a>(scales: impl IntoIterator<Item = &'a Scale>) -> Option<String> {
    Scale::statement(scales).map(|statement| format!("{statement} {COMMENT}"))
}

impl Board<'_> {
    /// The board with the scales that suit it after a change to its entries, or `None` if its text has those already.
    pub(super) fn with_scales_fitted(self) -> Result<Option<Lesson>, BoardError> {
        self.with_scales_near(&self.scene().scales, |_| KEPT)
    }

    /// The same, after inputs have been dragged or typed on the board as it was `before`.
    pub fn with_scales_kept(self, before: Board<'_>) -> Result<Option<Lesson>, BoardError> {
        self.with_scales_near(&before.scene().scales, |_| KEPT_IN_A_DRAG)
    }

    /// The board with the scales that suit it, after a value has been typed in this unit.
    pub(super) fn with_scale_for_typed(self, typed: &Unit) -> Result<Lesson, BoardError> {
        let kept = |unit: &Unit| if unit.ratio_to(typed).is_some() { KEPT_FOR_A_TYPED_SIZE } else { KEPT };
        self.with_scales_near(&self.scene().scales, kept)?.map_or_else(|| self.edited(Vec::new()), Ok)
    }

    fn with_scales_near(
        self,
        before: &Scales,
        kept: impl Fn(&Unit) -> Range<f64>,
    ) -> Result<Option<Lesson>, BoardError> {
        if !self.scene().scales.kinds.iter().any(|scale| scale.unit.is_typed()) {
            return Ok(None);
        }
        let unscaled = self.without_own("scale", COMMENT)?;
        let unscaled = Board { lesson: &unscaled, ..self };
        // A figure is measured with its arrows shrunk, and so must the places be that are at their tips.
        let fresh = Board { lesson: &unscaled.without_grown_view()?, ..self }.with_scale_names(|_| SHRUNK)?;
        let chosen = &Board { lesson: &fresh, ..self }.scene().scales.kinds;
        let kept_if_near = |fresh: &Scale| {
            let is_near = kept(&fresh.unit).contains(&(fresh.amount / before.of(&fresh.unit)));
            let old = before.of_kind(&fresh.unit).filter(|old| is_near && old.source != ScaleSource::Usual);
            old.unwrap_or(fresh).clone()
        };
        let scales: Vec<Scale> =
            chosen.iter().filter(|it| it.source == ScaleSource::Chosen).map(kept_if_near).collect();
        let scaled = match scale_line(&scales).map(|line| format!("\n{line}")) {
            Some(line) if self.lesson.source.contains(&line) => None,
            Some(line) => Some(unscaled.append(&line)?),
            None => Some(self.without_own("scale", COMMENT)?),
        };
        let scaled = Board { lesson: scaled.as_ref().unwrap_or(self.lesson), ..self };
        let named = scaled.with_scale_names(|unit| scaled.scene().scales.of(unit))?;
        Ok(Some(named).filter(|new| new.source != self.lesson.source))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_keeps_its_scale_through_a_drag_and_changes_it_for_a_far_larger_size() {
        let on = |lesson| Board { lesson, step: 0 };
        let source = "---\nboard: true\n---\n## B\n```scene\n# F\ndrag F = (40, 0) N\narrow F\n```";
        let opened = Lesson::parse("board", source).unwrap();
        let board = on(&opened).fit_view().unwrap();
        assert_eq!(on(&board).fit_view().unwrap().source, board.source);
        for before in [&opened, &board] {
            let after = |size| {
                let dragged =
                    Lesson::parse("board", &before.source.replace("(40, 0)", &format!("({size}, 0)"))).unwrap();
                let kept = Board { lesson: &dragged, step: 0 }.with_scales_kept(on(before)).unwrap();
                kept.unwrap_or(dragged).scenes[0].scales.of(&Unit::named("N"))
            };
            assert_eq!([5.0, 80.0, 5000.0].map(after), [10.0, 10.0, 1000.0]);
        }
        let cleared = on(&board).clear().unwrap();
        assert!(!on(&cleared).fit_view().unwrap().source.contains("scale"));
    }
}
