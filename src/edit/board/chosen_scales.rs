//! Keeping a board's scales in its text, so that they hold still as things are dragged.

use super::{Board, BoardError};
use crate::lesson::Lesson;
use crate::units::{Scale, ScaleSource, Scales};

/// The comment on the `scale` statement that the board keeps for itself.
const COMMENT: &str = "# The board has chosen these scales.";
/// A scale is kept until its longest arrow would suit one that is over this many times as large.
const MOST_GROWTH: f64 = 4.0;
/// A scale is also kept until one this many times as small would suit, after a drag and after any other change.
const MOST_SHRINKING_IN_A_DRAG: f64 = 25.0;
const MOST_SHRINKING: f64 = 5.0;

impl Board<'_> {
    /// The board with the scales that suit it after a change to its entries, or `None` if its text has those already.
    pub(super) fn with_scales_fitted(self) -> Result<Option<Lesson>, BoardError> {
        self.with_scales_near(&self.scene().scales, MOST_SHRINKING)
    }

    /// The same, after inputs have been dragged or typed on the board as it was `before`.
    pub fn with_scales_kept(self, before: Board<'_>) -> Result<Option<Lesson>, BoardError> {
        self.with_scales_near(&before.scene().scales, MOST_SHRINKING_IN_A_DRAG)
    }

    fn with_scales_near(self, before: &Scales, most_shrinking: f64) -> Result<Option<Lesson>, BoardError> {
        if !self.scene().scales.kinds.iter().any(|scale| scale.unit.is_typed()) {
            return Ok(None);
        }
        let unscaled = self.without_own("scale", COMMENT)?;
        let unscaled = Board { lesson: &unscaled, ..self };
        let fresh = unscaled.without_grown_view()?;
        let chosen = &Board { lesson: &fresh, ..self }.scene().scales.kinds;
        let kept_if_near = |fresh: &Scale| {
            let change = fresh.amount / before.of(&fresh.unit);
            let is_near = change <= MOST_GROWTH && change * most_shrinking > 1.0;
            let old = before.of_kind(&fresh.unit).filter(|old| is_near && old.source != ScaleSource::Usual);
            old.unwrap_or(fresh).clone()
        };
        let scales: Vec<Scale> =
            chosen.iter().filter(|it| it.source == ScaleSource::Chosen).map(kept_if_near).collect();
        match Scale::statement(&scales).map(|statement| format!("\n{statement} {COMMENT}")) {
            Some(line) if self.lesson.source.contains(&line) => Ok(None),
            Some(line) => unscaled.append(&line).map(Some),
            None => Ok(Some(self.without_own("scale", COMMENT)?).filter(|new| new.source != self.lesson.source)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::units::Unit;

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
