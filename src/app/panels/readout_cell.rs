//! The numbers and the controls of one cell of the readouts.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Button, Id, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::readouts::{Cell, FIELD, NARROW_FIELD, ReadoutPart};
use crate::app::render::Renderer;
use crate::app::{render, widgets};
use crate::app_state::LessonState;
use crate::app_state::action::StepAction;
use crate::eval::{GUESS, Readout};
use crate::expr::{ExactValue, Node, Notation, Type, Unary, Value, WrongType, letter, without_rounding_error};
use crate::figure::round_to;
use crate::geometry::{Vec2, Vec3, edges};
use crate::lesson::{Control, InputError, read_amount};
use crate::locale::Message;
use crate::text::{Hue, Text};
use crate::units::Unit;

/// An exact form is left out if its letters would have to be narrower than this.
const LEAST_LETTER: f32 = 4.8;

/// Gives the keyboard to the first box of a `typed` input, when that is next drawn.
pub(super) fn focus_typed_input(ui: &Ui) {
    ui.data_mut(|data| data.insert_temp(focus_request(), true));
    ui.request_repaint();
}

fn focus_request() -> Id {
    Id::unique("focus the typed input")
}

/// One cell's numbers, after its symbol.
pub(super) struct CellNumbers<'a> {
    pub cell: &'a Cell<'a>,
    pub id: Id,
    pub rect: Rect,
    pub notation: Notation,
    pub lesson: &'a LessonState,
    pub renderer: &'a mut Renderer,
    pub actions: &'a mut Vec<StepAction>,
}

impl CellNumbers<'_> {
    pub fn show(mut self, ui: &mut Ui) {
        let Readout { name, value, exact, control, .. } = self.cell.shown.readout;
        let Ok(value) = value else {
            return self.fixed(ui, self.rect, "", self.say(Message::Undefined), Align2::LEFT_CENTER);
        };
        match (self.cell.part, *control, value) {
            (ReadoutPart::Buttons, Some(Control::Corners { drag_rule, fewest, most }), _)
                if let Ok(corners) = value.points() =>
            {
                self.buttons(ui, corners, drag_rule.step, fewest..most);
            }
            (ReadoutPart::Buttons, _, Value::List(balls)) => self.launcher(ui, balls.len()),
            (ReadoutPart::Corner(index), _, Value::List(corners))
                if let Some(Value::Vector(corner)) = corners.get(index) =>
            {
                self.vector(ui, corner.xy());
            }
            (_, Some(Control::Switch), &Value::Boolean(is_on)) => {
                if widgets::switch(ui, self.rect, self.id, &self.name(""), is_on, self.renderer.ink(Hue::Blue)) {
                    self.actions.push(StepAction::SetInput(name.clone(), Value::Boolean(!is_on)));
                }
            }
            (_, Some(Control::Slider { .. }), _) if self.cell.shown.readout.is_typed => {
                self.typed(ui, self.rect, "", value.clone(), Ok);
            }
            (_, Some(Control::Slider { min, max, step }), _) => self.slider(ui, value, min, max, step),
            (.., Value::Vector(v)) if v.is_flat() => self.vector(ui, v.xy()),
            (.., Value::Vector(v)) => self.vector_in_space(ui, v.xyz()),
            (.., Value::Word(word)) => {
                self.fixed(ui, self.rect, "", &self.notation.locale.word(word), Align2::LEFT_CENTER);
            }
            (.., Value::Boolean(truth)) => {
                self.fixed(
                    ui,
                    self.rect,
                    "",
                    self.say(if *truth { Message::Yes } else { Message::No }),
                    Align2::LEFT_CENTER,
                );
            }
            _ => self.exact_over_decimal(
                ui,
                self.rect,
                "",
                exact.as_ref(),
                &self.with_unit(self.amount(value, false)),
                Align2::LEFT_CENTER,
            ),
        }
    }

    fn name(&self, part: &str) -> String {
        let symbol = self.cell.corner().map_or_else(|| self.cell.shown.readout.plain_symbol.clone(), letter);
        format!("{symbol} {part}").trim().to_owned()
    }

    fn say(&self, message: Message) -> &'static str {
        self.notation.locale.say(message)
    }

    fn amount(&self, value: &Value, input: bool) -> String {
        let notation = self.notation;
        match *value {
            Value::Angle(degrees) if self.cell.shown.readout.is_bearing => self.bearing(degrees, input),
            Value::Angle(degrees) => notation.display(&notation.angle(degrees, input)) + notation.angle_unit(),
            Value::Number(number) => notation.display(&notation.number(number, input)),
            _ => String::new(),
        }
    }

    fn bearing(&self, degrees: f64, input: bool) -> String {
        self.notation.display(&self.notation.bearing(degrees, input)) + "°"
    }

    fn with_unit(&self, amount: String) -> String {
        self.cell.shown.readout.unit.shown().iter().fold(amount, |amount, unit| format!("{amount} {unit}"))
    }

    /// An exact value as text, if it says more than its `decimal` does.
    fn exact_text(&self, exact: Option<&ExactValue>, decimal: &str) -> Option<String> {
        let exact = exact.filter(|_| decimal.starts_with('≈') && !self.cell.shown.readout.is_bearing)?;
        let literal = exact.short_literal(self.notation)?;
        let shown = if let Node::Unary(Unary::Radians, size) = &literal.node { size } else { &literal };
        Some(shown.to_string().replace('-', "−"))
    }

    /// A number that cannot be typed. If it has an exact form, that has the decimal below it.
    fn exact_over_decimal(
        &mut self,
        ui: &Ui,
        rect: Rect,
        part: &str,
        exact: Option<&ExactValue>,
        decimal: &str,
        align: Align2,
    ) {
        let is_readable = |exact: &String| exact.chars().count() as f32 * LEAST_LETTER <= rect.width();
        let Some(exact) = self.exact_text(exact, decimal).filter(is_readable) else {
            return self.fixed(ui, rect, part, decimal, align);
        };
        let (upper, lower) = rect.expand2(vec2(0.0, 2.0)).split_top_bottom_at_fraction(0.54);
        self.paint(ui, upper, &exact, (14.0, Hue::Black), align);
        self.paint(ui, lower, decimal, (11.5, Hue::Grey), align);
        self.announce(ui, rect, part, &format!("{exact} {decimal}"));
    }

    /// A small line that names a vector's length or its direction.
    fn detail(&mut self, ui: &Ui, rect: Rect, part: &str, exact: Option<&ExactValue>, decimal: &str) {
        let text = self.exact_text(exact, decimal).map_or(decimal.into(), |exact| format!("{exact} {decimal}"));
        self.paint(ui, rect, &format!("{part} {text}"), (12.5, Hue::Grey), Align2::LEFT_CENTER);
        self.announce(ui, rect, part, &text);
    }

    /// A number or a word that cannot be typed.
    fn fixed(&mut self, ui: &Ui, rect: Rect, part: &str, text: &str, align: Align2) {
        self.paint(ui, rect, text, (14.5, Hue::Black), align);
        self.announce(ui, rect, part, text);
    }

    /// The text is set smaller if it is too wide.
    fn paint(&mut self, ui: &Ui, rect: Rect, text: &str, (size, hue): (f64, Hue), align: Align2) {
        let set = self.renderer.typesetter.line(&Text::words(text), size, rect.width().into());
        self.renderer.draw(ui, &set, align.anchor_size(align.pos_in_rect(&rect), render::size(&set)).min, hue);
    }

    /// Gives a screen reader what has been painted.
    fn announce(&self, ui: &Ui, rect: Rect, part: &str, text: &str) {
        let response = ui.interact(rect, self.id.with(part), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{}: {text}", self.name(part))));
    }

    /// A field that sets the input to what `make` gives, unless that is out of range.
    fn typed(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        part: &str,
        value: Value,
        make: impl FnOnce(Value) -> Result<Value, WrongType>,
    ) {
        let ty = if matches!(value, Value::Angle(_)) { Type::ANGLE } else { Type::NUMBER };
        let name = self.name(part);
        let is_bearing = part == self.say(Message::Bearing);
        let notation = Notation { radians: self.notation.radians && !is_bearing, ..self.notation };
        let shown = match value {
            Value::Angle(degrees) if is_bearing => self.bearing(degrees, true),
            // A vector's unit is shown once, after its components.
            Value::Number(_) if part.is_empty() => self.with_unit(self.amount(&value, true)),
            _ => self.amount(&value, true),
        };
        if self.cell.shown.readout.is_typed {
            widgets::take_stray_number(ui, self.id.with(part), &shown);
        }
        let input = &self.cell.shown.readout.name;
        let unit = if ty == Type::ANGLE { &Unit::PLAIN } else { &self.cell.shown.readout.unit };
        let typed = widgets::field(ui, rect, self.id.with(part), &name, &shown, notation, |text| {
            let value = make(read_amount(text, ty, unit, notation)?)?;
            if **input == *GUESS {
                return Ok(StepAction::TypeInput(input.clone(), value));
            }
            let known = self.lesson.sequence().find_input(self.lesson.step(), input)?;
            if !known.control.fit(value.clone())?.matches(&value, 1e-9) {
                return Err(InputError::OutOfRange { range: known.range(notation) });
            }
            Ok(StepAction::TypeInput(input.clone(), value))
        });
        self.actions.extend(typed);
        if self.cell.shown.readout.is_typed {
            // This box is the only way to answer, so it stands out from those that repeat a handle.
            let outline = Stroke::new(1.5, self.renderer.ink(self.cell.shown.readout.ink.hue));
            ui.painter().rect_stroke(rect, ui.visuals().widgets.inactive.corner_radius, outline, StrokeKind::Inside);
            if ui.data_mut(|data| data.remove_temp::<bool>(focus_request())).is_some() {
                widgets::focus_field(ui, self.id.with(part), &shown);
            }
        }
    }

    /// A component that cannot be typed.
    fn fixed_component(&mut self, ui: &Ui, rect: Rect, index: usize, component: f64) {
        let readout = self.cell.shown.readout;
        let exact = readout.exact.as_ref().and_then(|exact| exact.component(index));
        let text = self.amount(&Value::Number(component), readout.control.is_some());
        let rect = rect.with_max_x(rect.right() - 5.0);
        self.exact_over_decimal(ui, rect, ["x", "y", "z"][index], exact.as_ref(), &text, Align2::RIGHT_CENTER);
    }

    /// The place of the component with this index, where each has this width.
    fn component_rect(&self, index: usize, width: f32) -> Rect {
        Rect::from_min_size(self.rect.min + vec2(index as f32 * (width + 4.0), 0.0), vec2(width, self.rect.height()))
    }

    /// Shows a vector's unit after its `last` component. Returns the room that is left after that.
    fn unit_after(&mut self, ui: &Ui, last: Rect) -> Rect {
        let end = last.right() + self.cell.shown.unit_width();
        if let Some(unit) = self.cell.shown.readout.unit.shown() {
            let rect = last.with_min_x(last.right() + 4.0).with_max_x(end + 4.0);
            self.fixed(ui, rect, "", &unit.to_string(), Align2::LEFT_CENTER);
        }
        self.rect.with_min_x((end + 8.0).min(self.rect.right()))
    }

    fn vector(&mut self, ui: &mut Ui, v: Vec2) {
        let shown = self.cell.shown;
        let readout = shown.readout;
        for (index, part, c) in [(0, "x", v.x), (1, "y", v.y)] {
            let rect = self.component_rect(index, FIELD);
            if readout.control.is_none() || shown.is_turning() {
                self.fixed_component(ui, rect, index, c);
                continue;
            }
            let corner = self.cell.corner();
            self.typed(ui, rect, part, Value::Number(c), |c| {
                let moved = if part == "x" { Vec2::new(c.number()?, v.y) } else { Vec2::new(v.x, c.number()?) };
                let (Some(corner), Ok(list)) = (corner, &readout.value) else { return Ok(Value::from(moved)) };
                let mut corners = list.points()?;
                corners[corner] = moved;
                Ok(Value::from_points(corners))
            });
        }
        let rest = self.unit_after(ui, self.component_rect(1, FIELD));
        if !readout.point && self.cell.corner().is_none() {
            self.length_and_direction(ui, rest, v);
        }
    }

    fn vector_in_space(&mut self, ui: &mut Ui, v: Vec3) {
        let readout = self.cell.shown.readout;
        for (index, (part, component)) in ["x", "y", "z"].into_iter().zip(v.components()).enumerate() {
            let rect = self.component_rect(index, NARROW_FIELD);
            if readout.control.is_some() {
                self.typed(ui, rect, part, Value::Number(component), |typed| {
                    let mut parts = v.components();
                    parts[index] = typed.number()?;
                    Ok(Value::from(Vec3::new(parts[0], parts[1], parts[2])))
                });
            } else {
                self.fixed_component(ui, rect, index, component);
            }
        }
        let rest = self.unit_after(ui, self.component_rect(2, NARROW_FIELD));
        if self.cell.shown.shows_length() {
            let (upper, lower) = rest.split_top_bottom_at_fraction(0.5);
            let (name, length) = (self.say(Message::Length), self.length(v.length()));
            let exact = readout.exact.as_ref().and_then(ExactValue::length);
            let text =
                self.exact_text(exact.as_ref(), &length).map_or(length.clone(), |exact| format!("{exact} {length}"));
            self.paint(ui, upper, name, (12.5, Hue::Grey), Align2::LEFT_CENTER);
            self.paint(ui, lower, &text, (12.5, Hue::Grey), Align2::LEFT_CENTER);
            self.announce(ui, rest, name, &text);
        }
    }

    fn length(&self, length: f64) -> String {
        if length.is_finite() {
            self.with_unit(self.amount(&Value::Number(without_rounding_error(length, 0.0)), false))
        } else {
            self.say(Message::TooLarge).into()
        }
    }

    /// The direction of a vector that is `turning` can be typed, and its length is left out.
    fn length_and_direction(&mut self, ui: &mut Ui, rect: Rect, v: Vec2) {
        let shown = self.cell.shown;
        let bearings = self.notation.bearings;
        let name = self.say(if bearings { Message::Bearing } else { Message::Angle });
        let heading = v.heading().map(|radians| without_rounding_error(radians.to_degrees(), 180.0));
        let bearing_of = |heading: f64| without_rounding_error(90.0 - heading, 180.0).rem_euclid(360.0);
        let direction = if bearings { heading.map(bearing_of) } else { heading };
        if let Some(direction) = direction.filter(|_| shown.is_turning()) {
            return self.typed(ui, rect, name, Value::Angle(direction), |typed| {
                let heading = if bearings { 90.0 - typed.degrees()? } else { typed.degrees()? };
                Ok(Value::from(crate::figure::turned(v.length(), heading)))
            });
        }
        let has_both = shown.shows_length() && shown.shows_direction();
        let (upper, lower) = if has_both { rect.split_top_bottom_at_fraction(0.5) } else { (rect, rect) };
        let exact = shown.readout.exact.as_ref();
        if shown.shows_length() {
            let (exact, length) = (exact.and_then(ExactValue::length), self.length(v.length()));
            self.detail(ui, upper, self.say(Message::Length), exact.as_ref(), &length);
        }
        if !shown.shows_direction() {
            return;
        }
        let exact = exact.filter(|_| self.notation.radians && !bearings).and_then(ExactValue::heading);
        let direction = match direction {
            Some(bearing) if bearings => self.bearing(bearing, false),
            Some(heading) => self.amount(&Value::Angle(heading), false),
            None => self.say(Message::NoAngle).into(),
        };
        self.detail(ui, lower, name, exact.as_ref(), &direction);
    }

    fn slider(&mut self, ui: &mut Ui, value: &Value, min: f64, max: f64, step: f64) {
        let (track, number) =
            self.rect.split_left_right_at_x(self.rect.right() - FIELD - 8.0 - self.cell.shown.unit_width());
        let track = track.with_max_x((track.right() - 8.0).max(track.left()));
        let ink = self.renderer.ink(self.cell.shown.readout.ink.hue);
        let Ok(mut amount) = value.amount() else { return };
        if widgets::slider(ui, track, &mut amount, min..=max, step, ink)
            .accessible_name(self.name(self.say(Message::Slider)))
            .changed()
        {
            let value = value.with_amount(round_to(amount, 1e-6));
            self.actions.push(StepAction::SetInput(self.cell.shown.readout.name.clone(), value));
        }
        self.typed(ui, number, "", value.clone(), Ok);
    }

    fn launcher(&mut self, ui: &mut Ui, count: usize) {
        ui.spacing_mut().interact_size.y = self.rect.height();
        ui.horizontal(|ui| {
            if widgets::primary(ui, true, self.notation.locale.say(Message::Fire)).clicked() {
                self.actions.push(StepAction::Fire);
            }
            if ui.add_enabled(count > 0, Button::new(self.notation.locale.say(Message::Clear))).clicked() {
                let no_balls = StepAction::SetInput(self.cell.shown.readout.name.clone(), Value::List([].into()));
                self.actions.extend([no_balls, StepAction::Seek(0.0)]);
            }
            ui.weak(self.notation.locale.say_with(Message::BallCount, [("count", count.into())]));
        });
    }

    /// A new corner goes in the middle of the longest edge.
    fn buttons(&mut self, ui: &mut Ui, corners: Vec<Vec2>, step: f64, counts: std::ops::Range<usize>) {
        let name = &self.cell.shown.readout.name;
        ui.spacing_mut().interact_size.y = self.rect.height();
        ui.horizontal(|ui| {
            let longest = edges(&corners)
                .enumerate()
                .max_by(|(_, a), (_, b)| a.vector().length().total_cmp(&b.vector().length()));
            if let (true, Some((index, edge))) = (
                ui.add_enabled(corners.len() < counts.end, Button::new(self.notation.locale.say(Message::AddCorner)))
                    .clicked(),
                longest,
            ) {
                let middle = (edge.start / 2.0 + edge.end / 2.0).map(|c| round_to(c, step));
                self.actions.extend(self.lesson.change_corners(name, |corners| corners.insert(index + 1, middle)));
            }
            if ui
                .add_enabled(corners.len() > counts.start, Button::new(self.notation.locale.say(Message::RemoveCorner)))
                .clicked()
            {
                self.actions.extend(
                    self.lesson.change_corners(name, |corners| corners.truncate(corners.len().saturating_sub(1))),
                );
            }
        });
    }
}
