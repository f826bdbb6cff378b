//! Boxes for the size and the direction of an arrow, a line or an edge that ends on a handle, as a problem gives them.

use eframe::egui::{Align, Id, Layout, TextStyle, Ui, vec2};

use crate::app::widgets;
use crate::app_state::AppState;
use crate::app_state::action::{Action, FigureAction, StepAction};
use crate::edit::{Quantity, WrittenForm, bearing_in_degrees, heading_in_degrees};
use crate::expr::{Notation, Type, Value, without_rounding_error};
use crate::figure::{Figure, Grip, Handle, Mark, Shape, turned};
use crate::geometry::Vec2;
use crate::lesson::typed_value::{DirectionForm, read_loosely, read_typed_amount};
use crate::lesson::{InputError, read_amount};
use crate::locale::Message;
use crate::units::Unit;

const BOX_HEIGHT: f32 = 30.0;

/// What the boxes measure, as it is now.
struct Measured<'a> {
    vector: Vec2,
    unit: &'a Unit,
    /// Whether a typed unit becomes the input's own, as it does for an arrow on a board. Otherwise it is converted.
    takes_any_unit: bool,
    is_an_edge: bool,
    /// The form that goes with a new size in the same direction.
    form: WrittenForm,
    notation: Notation,
}

pub fn show(ui: &mut Ui, mark: &Mark, edge: Option<usize>, shows_bearing: bool, state: &AppState) -> Option<Action> {
    let (lesson, locale) = (state.active(), state.locale());
    let document = lesson.document();
    let (handle, start) =
        sizing_handle(mark, edge, &document.step.figure).filter(|_| document.step.figure.space.is_none())?;
    let (vector, notation) = (handle.value - start, lesson.notation());
    let unit = lesson.lesson().find_input(lesson.step(), &handle.input).ok()?.unit;
    let is_an_arrow = matches!(mark.shape, Shape::Arrow { .. });
    let has_bearings = shows_bearing || notation.bearings;
    let measured = Measured {
        vector,
        unit,
        takes_any_unit: is_an_arrow && state.is_on_board() && (unit.is_plain() || unit.is_typed()),
        is_an_edge: edge.is_some(),
        form: if has_bearings { WrittenForm::SizeAndBearing } else { WrittenForm::SizeAndAngle },
        notation,
    };
    let length = notation.display(&notation.number(measured.length(), false));
    let length = unit.shown().map_or(length.clone(), |unit| format!("{length} {unit}"));
    let angle = notation.display(&notation.angle(heading_in_degrees(vector), false)) + notation.angle_unit();
    let bearing = notation.display(&notation.bearing(bearing_in_degrees(vector), false)) + "°";
    let mut typed = Vec::new();
    widgets::row(ui, locale.say(Message::Size), |ui, _| {
        typed.extend(field(ui, Message::Length, 96.0, &length, notation, |text| measured.with_size(text)));
        if is_an_arrow || !has_bearings {
            typed.extend(field(ui, Message::Angle, 72.0, &angle, notation, |text| measured.with_angle(text)));
        }
        if is_an_arrow || has_bearings {
            typed.extend(field(ui, Message::Bearing, 72.0, &bearing, notation, |text| measured.with_bearing(text)));
        }
    });
    if measured.takes_any_unit {
        widgets::row(ui, "", |ui, _| _ = ui.small(locale.say(Message::SizeTakesAUnit)));
    }
    let quantity = typed.pop()?;
    Some(match measured.takes_any_unit {
        true => FigureAction::SetSize(mark.id.0, quantity).into(),
        false => StepAction::TypeInput(handle.input.clone(), (start + quantity.value.vector().ok()?).into()).into(),
    })
}

/// A box with its name before it. The two share one place in the row, so that they wrap together.
fn field(
    ui: &mut Ui,
    part: Message,
    width: f32,
    shown: &str,
    notation: Notation,
    read: impl FnOnce(&str) -> Result<Quantity, InputError>,
) -> Option<Quantity> {
    let (name, font) = (notation.locale.say(part), TextStyle::Body.resolve(ui.style()));
    let name_width = ui.painter().layout_no_wrap(name.into(), font, ui.visuals().text_color()).size().x;
    let size = vec2(name_width + ui.spacing().item_spacing.x + width + 4.0, BOX_HEIGHT);
    let place = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.weak(name);
        let (_, rect) = ui.allocate_space(vec2(width, BOX_HEIGHT));
        widgets::field(ui, rect, Id::unique(("size", name)), name, shown, notation, read)
    });
    place.inner
}

/// The handle that sets a mark's length and direction, and the value that it would have for a length of 0.
fn sizing_handle<'a>(mark: &Mark, edge: Option<usize>, figure: &'a Figure) -> Option<(&'a Handle, Vec2)> {
    let mut handles = figure.handles.iter().filter(|handle| handle.grip == Grip::Flat && handle.corner.is_none());
    let [first, second] = match (&mark.shape, edge) {
        (Shape::Arrow { .. }, _) => {
            return Some((handles.find(|handle| Some(&handle.input) == mark.name.as_ref())?, Vec2::ZERO));
        }
        (&Shape::Line { from, to, .. }, _) => [from, to],
        (Shape::Polygon(corners), Some(edge)) => [*corners.get(edge)?, corners[(edge + 1) % corners.len()]],
        _ => return None,
    };
    // A line is measured from its left end.
    let [start, end] = if (first.x, first.y) < (second.x, second.y) { [first, second] } else { [second, first] };
    let handle = handles.find(|handle| handle.value / handle.scale == end && handle.position() == end)?;
    Some((handle, start * handle.scale))
}

impl Measured<'_> {
    fn length(&self) -> f64 {
        without_rounding_error(self.vector.length(), 0.0)
    }

    /// Reads a size such as `4` or `4 m/s`, or a size and a direction, such as `10 km N30°E`.
    fn with_size(&self, text: &str) -> Result<Quantity, InputError> {
        let typed = read_typed_amount(text, Type::NUMBER, self.unit, self.notation).or_else(|why| {
            read_loosely(text, Type::VECTOR, self.unit).ok().filter(|typed| typed.direction.is_some()).ok_or(why)
        })?;
        let (value, unit) = match self.takes_any_unit && typed.unit.is_typed() {
            true => (typed.value.clone(), &typed.unit),
            false => (typed.in_unit(self.unit)?, self.unit),
        };
        let (value, form) = match typed.direction {
            Some(DirectionForm::Bearing) if value.vector().is_ok() => (value, WrittenForm::SizeAndBearing),
            Some(DirectionForm::Angle) if value.vector().is_ok() => (value, WrittenForm::SizeAndAngle),
            _ => (turned(value.number()?, heading_in_degrees(self.vector)).into(), self.form),
        };
        Ok(Quantity { value, unit: unit.clone(), form })
    }

    fn with_angle(&self, text: &str) -> Result<Quantity, InputError> {
        let degrees = read_amount(text, Type::ANGLE, &Unit::PLAIN, self.notation)?.degrees()?;
        // An edge keeps its width, so a slope stays a right-angled triangle.
        let vector = match self.is_an_edge && self.vector.x != 0.0 && degrees.abs() < 80.0 {
            true => Vec2::new(self.vector.x, self.vector.x * degrees.to_radians().tan()),
            false => turned(self.length(), degrees),
        };
        Ok(Quantity { value: vector.into(), unit: self.unit.clone(), form: WrittenForm::SizeAndAngle })
    }

    /// Reads a bearing such as `230`, `N30°E` or `south-west`.
    fn with_bearing(&self, text: &str) -> Result<Quantity, InputError> {
        // A formula reads a point of the compass only after a size.
        let of_the_compass = read_loosely(&format!("1 km {text}"), Type::VECTOR, &Unit::PLAIN).ok();
        let bearing = match of_the_compass.filter(|typed| typed.direction == Some(DirectionForm::Bearing)) {
            Some(typed) => bearing_in_degrees(typed.value.vector()?),
            None => {
                read_amount(text, Type::ANGLE, &Unit::PLAIN, Notation { radians: false, ..self.notation })?.degrees()?
            }
        };
        let value = Value::from(turned(self.length(), 90.0 - bearing));
        Ok(Quantity { value, unit: self.unit.clone(), form: WrittenForm::SizeAndBearing })
    }
}
