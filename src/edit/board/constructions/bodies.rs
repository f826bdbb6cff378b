//! A block that rests on a line, and a projectile that starts from a point.

use super::{EntryWriter, Place, StraightMark};
use crate::edit::board::entry;
use crate::edit::board::mechanics::{Body, BodyKind};
use crate::edit::board::snap_points::term;
use crate::expr::Type;
use crate::geometry::Vec2;
use crate::lesson::mark_rule::ShapeRule;
use crate::lesson::model::ValueSource;
use crate::units::{Kind, Unit};

impl EntryWriter<'_> {
    /// Writes the entries of a block on a line. The block's middle is a point, for forces to start from.
    ///
    /// However the line is dragged, the block stays on top of it, or on the outside of the polygon whose edge it is.
    pub(super) fn block(&self, line: &StraightMark) -> String {
        let name = self.point_name("G");
        let (steering, place) = self.sliding(&name, line);
        let (from, to, way) = (&line.from.formula, &line.to.formula, term(&line.vector));
        let (along, up) = (format!("{name}_along"), format!("{name}_up"));
        let thickness = match self.selection.corners.join(", ") {
            corners if corners.is_empty() => "0.8".into(),
            corners => format!(
                "(if locate(midpoint({from}, {to}) + 0.001 * perp({along}), [{corners}]) = inside then -0.8 else 0.8)"
            ),
        };
        let corners = ["- @ - #", "+ @ - #", "+ @ + #", "- @ + #"]
            .map(|signs| format!("{name} {}", signs.replace('@', &along).replace('#', &up)));
        let statements = [
            steering,
            format!("{name}_slope = segment({from}, {to})"),
            format!("{along} = (if {way}.x < 0 then -1.3 else 1.3) * unit({})", line.vector),
            format!("{up} = {thickness} * perp(unit({along}))"),
            format!("{name} = {place} + {up}"),
            format!("polygon [{}] filled", corners.join(", ")),
            format!("point {name} label \"\" dragging {name}_handle"),
        ];
        let body = Body { kind: BodyKind::Block, name: name.as_str().into() };
        entry("block", &statements.join("\n")) + &self.board.mass_entries(&body) + &self.angle_of_slope(&name, line)
    }

    /// Writes the angle between a block's slope and the level, at the lower end, unless an end has an angle already.
    fn angle_of_slope(&self, block: &str, line: &StraightMark) -> String {
        let (from, to) = (&line.from.formula, &line.to.formula);
        let is_at_an_end = |shape_rule: &ShapeRule| matches!(shape_rule, ShapeRule::Angle { at: Some(at), .. } if [from, to].contains(&&at.to_string()));
        if self.board.scene().marks.iter().any(|rule| is_at_an_end(&rule.shape_rule)) {
            return String::new();
        }
        let (foot, is_sloping) =
            (format!("(if {}.y < 0 then {to} else {from})", term(&line.vector)), format!("{block}_along.y != 0"));
        let side = format!("(if {block}_along.y < 0 then -1 else 1)");
        let mut statements =
            format!("angle from {side} * (1, 0) to {side} * {block}_along at {foot} when {is_sloping}");
        if self.selection.corners.is_empty() {
            statements += &format!("\nsegment {foot} along {side} * (3, 0) dashed thin colour grey when {is_sloping}");
        }
        entry("angle of the slope", &statements)
    }

    /// Writes a projectile with a new velocity.
    pub(super) fn projectile_from(&self, point: &Place) -> Option<String> {
        let (launch, velocity) = self.board.launch_entry(&point.formula);
        let entries = launch + &self.board.projectile_entries(&point.formula, &velocity, Vec2::new(1.0, 1.0));
        self.has_a_grid_of_metres().then_some(entries)
    }

    /// Writes a projectile that is launched with an arrow. The arrow must be a velocity, or be dragged and have no unit yet.
    pub(super) fn projectile_with(&self, arrow: &StraightMark) -> Option<String> {
        let velocity = self.board.scene().variable(&arrow.vector).filter(|it| it.ty == Type::VECTOR)?;
        let is_free = velocity.unit.is_plain() && matches!(velocity.source, ValueSource::Input(..));
        let can_launch = (is_free || velocity.unit.kind() == Kind::SPEED) && self.has_a_grid_of_metres();
        can_launch.then(|| self.board.projectile_entries(&arrow.from.formula, &arrow.vector, arrow.now()))
    }

    /// A projectile takes its starting place to be in metres.
    fn has_a_grid_of_metres(&self) -> bool {
        self.board.scene().scales.of(&Unit::named("m")) == 1.0
    }
}
