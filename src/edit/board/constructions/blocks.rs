//! A block that rests on a line, and the forces on it.

use super::{EntryWriter, Force, StraightMark};
use crate::edit::board::entry;
use crate::edit::board::snap_points::displacement;
use crate::expr::name_tex;
use crate::geometry::Vec2;
use crate::lesson::Inputs;

impl EntryWriter<'_> {
    /// Writes the entry of a block on a line. The block's middle is a point, for forces to start from.
    pub(super) fn block(&self, line: &StraightMark) -> String {
        let name = self.point_name("G");
        let (steering, place) = self.sliding(&name, line);
        let rightwards =
            if line.now().x < 0.0 { displacement(&line.to.formula, &line.from.formula) } else { line.vector.clone() };
        let (along, up) = (format!("{name}_along"), format!("{name}_up"));
        let corners = ["- @ - #", "+ @ - #", "+ @ + #", "- @ + #"]
            .map(|signs| format!("{name} {}", signs.replace('@', &along).replace('#', &up)));
        let statements = [
            steering,
            format!("{along} = 0.9 * unit({rightwards})"),
            format!("{up} = 0.6 * perp(unit({rightwards}))"),
            format!("{name} = {place} + {up}"),
            format!("polygon [{}] filled", corners.join(", ")),
            format!("point {name} label \"\" dragging {name}_handle"),
        ];
        entry("block", &statements.join("\n"))
    }

    /// Writes the entry of a force, or returns `None` unless a block or its middle is selected.
    pub(super) fn force(&self, force: Force) -> Option<String> {
        let first_place =
            self.selection.points.first().map(|point| &point.formula).or(self.selection.corners.first())?;
        let middle = first_place.split(' ').next()?;
        let (along, up) = (format!("{middle}_along"), format!("{middle}_up"));
        let values = self.board.lesson.values(self.board.step, &Inputs::default());
        let now = |name: &str| {
            self.board.scene().variable(name).and_then(|variable| values.get(&variable.name).ok()?.vector().ok())
        };
        let (along_now, up_now) = (now(&along)?, now(&up)?);
        let (direction, opening, name) = match force {
            Force::Weight => ("(0, 1)", Vec2::new(0.0, -1.0), "W"),
            Force::Normal => (up.as_str(), up_now, "N"),
            Force::Friction => (along.as_str(), along_now * 1_f64.copysign(along_now.y), "F"),
        };
        let name = self.name_like(name);
        let arrow = self.steered_arrow(&name, middle, direction, opening)?;
        Some(format!("{} label \"${}$\"\n", arrow.trim_end(), name_tex(&name)))
    }
}
