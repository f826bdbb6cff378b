//! A body's numbers as a problem gives them: a mass, a slope, a speed and an angle.

use super::{Body, BodyKind};
use crate::diagnostic::Span;
use crate::edit::Edits;
use crate::edit::board::{Board, BoardError, heading_in_degrees};
use crate::expr::{Env, Expr, Name, Type, Value, without_rounding_error};
use crate::figure::turned;
use crate::geometry::Vec2;
use crate::lesson::model::{ValueSource, Variable};
use crate::lesson::{Control, Inputs, Lesson};
use crate::locale::Message;
use crate::units::{Kind, Unit};

/// The amounts that may be typed for what must be positive, such as a mass, and for what may be zero too.
const POSITIVE: [f64; 2] = [0.001, 1e6];
const NOT_NEGATIVE: [f64; 2] = [0.0, 1e6];

#[derive(Clone, Debug)]
pub struct Setting {
    pub name: Message,
    /// The input that it changes.
    pub input: Name,
    /// A number in the `unit`, or an angle.
    pub value: Value,
    pub unit: Unit,
    /// The least and the greatest amount that may be typed.
    pub range: [f64; 2],
    pub can_be_removed: bool,
}

impl<'a> Board<'a> {
    /// A body's settings while the board has these inputs.
    pub fn settings(self, body: &Body, inputs: &Inputs) -> Vec<Setting> {
        let values = self.lesson.values(self.step, inputs);
        let of_slider = |name, slider: Option<&Variable>, range| slider_setting(name, slider?, range, &values);
        let part = |ending, kind| self.number_used_by(&body.part(ending), kind);
        if body.kind == BodyKind::Block {
            let settings = [
                of_slider(Message::BodyMass, part("weight", Kind::MASS), POSITIVE),
                self.slope_setting(body, &values),
                of_slider(Message::BodyFriction, part("limit", Kind::NONE), NOT_NEGATIVE),
                of_slider(Message::BodyGravity, part("weight", Kind::ACCELERATION), POSITIVE),
            ];
            return settings.into_iter().flatten().collect();
        }
        let removable = |setting, can_be_removed| Setting { can_be_removed, ..setting };
        let gravity = of_slider(Message::BodyGravity, self.number_used_by(&body.name, Kind::ACCELERATION), POSITIVE);
        let moments = self.moments(body).filter_map(|time| of_slider(Message::BodyMoment, Some(time), NOT_NEGATIVE));
        let launch = self.launch_settings(body, &values).into_iter().flatten();
        launch
            .chain(of_slider(Message::BodyHeight, part("time", Kind::LENGTH), NOT_NEGATIVE))
            .chain(gravity.map(|gravity| removable(gravity, body.kind == BodyKind::Ball)))
            .chain(moments.map(|moment| removable(moment, true)))
            .collect()
    }

    /// The speed and the angle of a ball whose velocity is dragged.
    fn launch_settings(self, ball: &Body, values: &Env) -> Option<[Setting; 2]> {
        let names = self.argument(ball, "velocity").map(Expr::names)?;
        let [name] = &names[..] else { return None };
        let input = self.scene().variable(name).filter(|it| is_dragged(it))?;
        let velocity = values.get(name).ok()?.vector().ok()?;
        let setting = |name, value, unit, range| Setting {
            name,
            input: input.name.clone(),
            value,
            unit,
            range,
            can_be_removed: false,
        };
        let speed = Value::Number(without_rounding_error(velocity.length(), 0.0));
        Some([
            setting(Message::BodySpeed, speed, input.unit.clone(), POSITIVE),
            setting(Message::BodyAngle, Value::Angle(heading_in_degrees(velocity)), Unit::PLAIN, [-180.0, 180.0]),
        ])
    }

    /// The slider that turns a block's slope, or else the angle between the level and a slope that has an end to drag.
    fn slope_setting(self, block: &Body, values: &Env) -> Option<Setting> {
        let slope = self.formula(&block.part("slope"))?;
        let turns_it =
            |it: &&Variable| it.ty == Type::ANGLE && self.scene().depends_on(slope, |used| used.name == it.name);
        let mut angles = self.scene().variables.iter().filter(turns_it);
        let of_slider = |angle: &Variable| {
            let ValueSource::Input(Control::Slider { min, max, .. }, _) = angle.source else { return None };
            slider_setting(Message::BodySlope, angle, [min, max], values)
        };
        angles.find_map(of_slider).or_else(|| {
            let (input, pivot, end) = self.end_of_slope(block, values)?;
            let value = Value::Angle(heading_in_degrees((end - pivot).map(f64::abs)));
            let (name, unit) = (Message::BodySlope, Unit::PLAIN);
            Some(Setting { name, input: input.clone(), value, unit, range: [0.0, 90.0], can_be_removed: false })
        })
    }

    /// The end of a block's slope that moves when the slope is turned: its name, the other end's place, and its own.
    fn end_of_slope(self, block: &Body, values: &Env) -> Option<(&'a Name, Vec2, Vec2)> {
        let slope = values.get(&block.part("slope")).ok()?.segment().ok()?;
        let mut ends = [slope.start, slope.end];
        ends.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        [(ends[0], ends[1]), (ends[1], ends[0])].into_iter().find_map(|(pivot, end)| {
            let is_there =
                |it: &&Variable| is_dragged(it) && values.get(&it.name).is_ok_and(|at| at == Value::from(end));
            Some((&self.used_by(&block.part("slope")).find(is_there)?.name, pivot, end))
        })
    }

    pub(super) fn with_setting(self, body: &Body, setting: &Setting, amount: f64) -> Result<Lesson, BoardError> {
        let values = self.lesson.values(self.step, &Inputs::default());
        let input = self.scene().variable(&setting.input).ok_or(BoardError::InUse)?;
        let open_on = |board: Board<'_>, value: Value| board.open_on(&[(input.name.clone(), value)].into());
        if let ValueSource::Input(Control::Slider { min, max, .. }, _) = input.source {
            let mut widening = Edits::new();
            widening.extend(self.edit_to_slider_end(input, "from", amount).filter(|_| amount < min));
            widening.extend(self.edit_to_slider_end(input, "to", (2.0 * amount).ceil()).filter(|_| amount > max));
            return open_on(Board { lesson: &self.edited(widening)?, ..self }, setting.value.with_amount(amount));
        }
        let now = values.get(&input.name).ok().and_then(|now| now.vector().ok()).unwrap_or_default();
        let new = match setting.name {
            Message::BodySpeed => turned(amount, heading_in_degrees(now)),
            Message::BodyAngle => turned(now.length(), amount),
            _ => self.turned_end_of_slope(body, amount, &values).unwrap_or(now),
        };
        open_on(self, new.into())
    }

    /// Where a slope's end is at this angle. One that is over another corner stays so, and a triangle keeps its right angle.
    fn turned_end_of_slope(self, block: &Body, degrees: f64, values: &Env) -> Option<Vec2> {
        let (_, pivot, end) = self.end_of_slope(block, values)?;
        let slope = end - pivot;
        let mut corners = self.used_by(&block.part("up")).filter_map(|it| values.get(&it.name).ok()?.vector().ok());
        let keeps_its_width = degrees < 80.0 && slope.x != 0.0 && corners.any(|at| at.x == end.x && at != end);
        let new = if keeps_its_width {
            Vec2::new(slope.x, slope.x * degrees.to_radians().tan())
        } else {
            turned(slope.length(), degrees)
        };
        Some(pivot + Vec2::new(new.x.copysign(slope.x), new.y.copysign(slope.y)))
    }

    /// The edit that gives a slider's `from` or `to` this amount.
    pub(super) fn edit_to_slider_end(self, slider: &Variable, keyword: &str, amount: f64) -> Option<(Span, String)> {
        let statement = self.lesson.declaration(self.step, &slider.name)?;
        let mut parts = statement.parts().skip_while(|part| self.lesson.text(&part.span) != keyword);
        let text = format!("{} {}", Value::Number(amount).in_full(), slider.unit.shown().unwrap_or_default());
        Some((parts.nth(1)?.span.clone(), text.trim_end().into()))
    }
}

fn slider_setting(name: Message, slider: &Variable, range: [f64; 2], values: &Env) -> Option<Setting> {
    let is_a_slider = matches!(slider.source, ValueSource::Input(Control::Slider { .. }, _));
    let value = values.get(&slider.name).ok().filter(|_| is_a_slider)?;
    Some(Setting { name, input: slider.name.clone(), value, unit: slider.unit.clone(), range, can_be_removed: false })
}

fn is_dragged(variable: &Variable) -> bool {
    matches!(variable.source, ValueSource::Input(Control::Drag(_), _))
}
