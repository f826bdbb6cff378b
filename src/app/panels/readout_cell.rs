//! The numbers and the controls of one cell of the readouts.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Button, FontId, Id, Rect, Sense, Ui, WidgetInfo, vec2};

use super::readouts::{Cell, FIELD, Part};
use crate::app::action::StepAction;
use crate::app::render::Renderer;
use crate::app::state::LessonState;
use crate::app::widgets;
use crate::expr::{NumberStyle, Type, Value, WrongType, without_rounding_error};
use crate::figure::{Constraint, round_to};
use crate::geometry::{Vec2, edges};
use crate::lesson::{Control, GUESS, InputError, Readout, read_amount};
use crate::text::Hue;

/// One cell's numbers, after its symbol.
pub(super) struct CellNumbers<'a> {
    pub cell: &'a Cell<'a>,
    pub id: Id,
    pub rect: Rect,
    pub number_style: NumberStyle,
    pub lesson: &'a LessonState,
    pub renderer: &'a Renderer,
    pub actions: &'a mut Vec<StepAction>,
}

impl CellNumbers<'_> {
    pub fn show(mut self, ui: &mut Ui) {
        let Readout { name, value, control, .. } = self.cell.readout;
        let Ok(value) = value else { return self.fixed(ui, self.rect, "", "undefined", Align2::LEFT_CENTER) };
        match (self.cell.part, *control, value) {
            (Part::Buttons, Some(Control::Corners { drag_rule, fewest, most }), _)
                if let Ok(corners) = value.points() =>
            {
                self.buttons(ui, corners, drag_rule.step, fewest..most);
            }
            (Part::Buttons, _, Value::List(balls)) => self.launcher(ui, balls.len()),
            (Part::Corner(index), _, Value::List(corners)) if let Some(Value::Vector(corner)) = corners.get(index) => {
                self.vector(ui, *corner);
            }
            (_, Some(Control::Switch), &Value::Boolean(is_on)) => {
                if widgets::switch(ui, self.rect, self.id, &self.name(""), is_on, self.renderer.ink(Hue::Blue)) {
                    self.actions.push(StepAction::SetInput(name.clone(), Value::Boolean(!is_on)));
                }
            }
            (_, Some(Control::Slider { min, max, step }), _) => self.slider(ui, value, min, max, step),
            (.., Value::Vector(v)) => self.vector(ui, *v),
            (.., Value::Word(word)) => self.fixed(ui, self.rect, "", word, Align2::LEFT_CENTER),
            (.., Value::Boolean(truth)) => {
                self.fixed(ui, self.rect, "", if *truth { "yes" } else { "no" }, Align2::LEFT_CENTER);
            }
            _ => self.fixed(ui, self.rect, "", &self.amount(value, false), Align2::LEFT_CENTER),
        }
    }

    fn name(&self, part: &str) -> String {
        format!("{} {part}", self.cell.symbol()).trim().to_owned()
    }

    fn amount(&self, value: &Value, input: bool) -> String {
        match *value {
            Value::Angle(degrees) => self.number_style.angle(degrees, input).display() + self.number_style.angle_unit(),
            Value::Number(number) => self.number_style.number(number, input).display(),
            _ => String::new(),
        }
    }

    /// A number that cannot be typed, set smaller if it is too wide.
    fn fixed(&self, ui: &Ui, rect: Rect, part: &str, text: &str, align: Align2) {
        let (size, hue) = if rect.height() < 20.0 { (12.5, Hue::Grey) } else { (14.5, Hue::Black) };
        let shown = if rect.height() < 20.0 { format!("{part} {text}") } else { text.into() };
        let set = |size| ui.painter().layout_no_wrap(shown.clone(), FontId::proportional(size), self.renderer.ink(hue));
        let mut galley = set(size);
        if galley.size().x > rect.width() {
            galley = set(((size * rect.width() / galley.size().x.max(1.0)).clamp(6.0, size) * 2.0).floor() / 2.0);
        }
        ui.painter().galley(
            align.anchor_size(align.pos_in_rect(&rect), galley.size()).min,
            galley,
            self.renderer.ink(hue),
        );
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
        let shown = self.amount(&value, true);
        let input = &self.cell.readout.name;
        let typed = widgets::field(ui, rect, self.id.with(part), &name, &shown, |text| {
            let value = make(read_amount(text, ty, self.number_style)?)?;
            if **input == *GUESS {
                return Ok(StepAction::TypeInput(input.clone(), value));
            }
            let known = self.lesson.lesson().find_input(self.lesson.step(), input)?;
            if !known.control.fit(value.clone())?.matches(&value, 1e-9) {
                return Err(InputError::OutOfRange { range: known.range() });
            }
            Ok(StepAction::TypeInput(input.clone(), value))
        });
        self.actions.extend(typed);
    }

    fn vector(&mut self, ui: &mut Ui, v: Vec2) {
        let readout = self.cell.readout;
        let turning = matches!(readout.control, Some(Control::Drag(drag_rule)) if matches!(drag_rule.constraint, Constraint::Turning(_)));
        let width = (self.rect.width() / 2.0 - 2.0).min(FIELD + 6.0).min(if readout.point {
            f32::MAX
        } else {
            (self.rect.width() - 96.0).max(2.0 * FIELD) / 2.0
        });
        for (index, part, c) in [(0.0, "x", v.x), (1.0, "y", v.y)] {
            let rect =
                Rect::from_min_size(self.rect.min + vec2(index * (width + 4.0), 0.0), vec2(width, self.rect.height()));
            if readout.control.is_none() || turning {
                let text = self.number_style.number(c, turning).display();
                self.fixed(ui, rect.with_max_x(rect.right() - 5.0), part, &text, Align2::RIGHT_CENTER);
                continue;
            }
            let corner = self.cell.corner();
            self.typed(ui, rect, part, Value::Number(c), |c| {
                let moved = if part == "x" { Vec2::new(c.number()?, v.y) } else { Vec2::new(v.x, c.number()?) };
                let (Some(corner), Ok(list)) = (corner, &readout.value) else { return Ok(Value::Vector(moved)) };
                let mut corners = list.points()?;
                corners[corner] = moved;
                Ok(Value::from_points(corners))
            });
        }
        if readout.point || self.cell.corner().is_some() {
            return;
        }
        let rest = self.rect.with_min_x((self.rect.left() + 2.0 * width + 12.0).min(self.rect.right()));
        let heading = v.heading().map(|radians| Value::Angle(without_rounding_error(radians.to_degrees(), 180.0)));
        if let Some(heading) = heading.clone().filter(|_| turning) {
            let rect = rest.with_max_x(rest.right().min(rest.left() + 80.0));
            return self.typed(ui, rect, "angle", heading, |angle| {
                Ok(Value::Vector(crate::figure::turned(v.length(), angle.degrees()?)))
            });
        }
        let (upper, lower) = rest.split_top_bottom_at_fraction(0.5);
        let length = if v.length().is_finite() {
            self.amount(&Value::Number(without_rounding_error(v.length(), 0.0)), false)
        } else {
            "too large".into()
        };
        self.fixed(ui, upper, "length", &length, Align2::LEFT_CENTER);
        self.fixed(
            ui,
            lower,
            "angle",
            &heading.map_or("none".into(), |angle| self.amount(&angle, false)),
            Align2::LEFT_CENTER,
        );
    }

    fn slider(&mut self, ui: &mut Ui, value: &Value, min: f64, max: f64, step: f64) {
        let (track, number) =
            self.rect.with_max_x(self.rect.right() - 14.0).split_left_right_at_x(self.rect.right() - FIELD - 22.0);
        let track = track.with_max_x((track.right() - 8.0).max(track.left()));
        let ink = self.renderer.ink(self.cell.readout.ink.hue);
        let Ok(mut amount) = value.amount() else { return };
        if widgets::slider(ui, track, &mut amount, min..=max, step, ink).accessible_name(self.name("slider")).changed()
        {
            let value = value.with_amount(round_to(amount, 1e-6));
            self.actions.push(StepAction::SetInput(self.cell.readout.name.clone(), value));
        }
        self.typed(ui, number, "", value.clone(), Ok);
    }

    fn launcher(&mut self, ui: &mut Ui, count: usize) {
        ui.spacing_mut().interact_size.y = self.rect.height();
        ui.horizontal(|ui| {
            if widgets::primary(ui, true, "Fire").clicked() {
                self.actions.push(StepAction::Fire);
            }
            if ui.add_enabled(count > 0, Button::new("Clear")).clicked() {
                let no_balls = StepAction::SetInput(self.cell.readout.name.clone(), Value::List([].into()));
                self.actions.extend([no_balls, StepAction::Seek(0.0)]);
            }
            ui.weak(if count == 1 { "1 ball".into() } else { format!("{count} balls") });
        });
    }

    /// A new corner goes in the middle of the longest edge.
    fn buttons(&mut self, ui: &mut Ui, corners: Vec<Vec2>, step: f64, counts: std::ops::Range<usize>) {
        let name = &self.cell.readout.name;
        ui.spacing_mut().interact_size.y = self.rect.height();
        ui.horizontal(|ui| {
            let longest = edges(&corners)
                .enumerate()
                .max_by(|(_, a), (_, b)| a.vector().length().total_cmp(&b.vector().length()));
            if let (true, Some((index, edge))) =
                (ui.add_enabled(corners.len() < counts.end, Button::new("Add corner")).clicked(), longest)
            {
                let middle = (edge.start / 2.0 + edge.end / 2.0).map(|c| round_to(c, step));
                self.actions.extend(self.lesson.change_corners(name, |corners| corners.insert(index + 1, middle)));
            }
            if ui.add_enabled(corners.len() > counts.start, Button::new("Remove corner")).clicked() {
                self.actions.extend(
                    self.lesson.change_corners(name, |corners| corners.truncate(corners.len().saturating_sub(1))),
                );
            }
        });
    }
}
