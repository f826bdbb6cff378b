//! Each quantity's numbers under the figure. An input's can be typed.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Button, FontId, Id, Rect, ScrollArea, Sense, Ui, WidgetInfo, pos2, vec2};

use super::easel::{self, Easel};
use super::field::field;
use super::session::Session;
use super::widgets::{self, slider};
use crate::expr::{Format, Type, Value, letter, name_tex, tidy};
use crate::figure::{Constraint, Hue, Text, round_to};
use crate::geometry::{Vec2, edges};
use crate::lesson::{Control, Readout, read_amount};

const ROW: f32 = 42.0;
const MARGIN: f32 = 12.0;
/// The least width of a column. A cell takes one column or two.
const COLUMN: f32 = 148.0;
const FIELD: f32 = 54.0;

#[derive(Clone, Copy)]
enum Part {
    Whole,
    Corner(usize),
    /// The buttons that add to a list and take from it.
    Buttons,
}

struct Cell<'a> {
    readout: &'a Readout,
    part: Part,
    rect: Rect,
}

/// Cells in reading order, measured from the top left. A narrow one fills the first gap that there is.
fn cells<'a>(readouts: &[&'a Readout], width: f32) -> Vec<Cell<'a>> {
    let columns = (((width - 2.0 * MARGIN) / COLUMN) as usize / 2 * 2).max(2);
    let column = (width - 2.0 * MARGIN) / columns as f32;
    let (mut cells, mut next, mut gap) = (Vec::new(), 0, None);
    for &readout in readouts {
        for (part, wide) in parts(readout) {
            let slot = gap.take_if(|_| !wide).unwrap_or_else(|| {
                gap = (!wide).then_some(next + 1).or(gap);
                next += 2;
                next - 2
            });
            let corner = pos2(MARGIN + (slot % columns) as f32 * column, 6.0 + (slot / columns) as f32 * ROW);
            cells.push(Cell {
                readout,
                part,
                rect: Rect::from_min_size(corner, vec2(if wide { 2.0 } else { 1.0 } * column, ROW)),
            });
        }
    }
    cells
}

/// With whether each takes two columns.
fn parts(readout: &Readout) -> Vec<(Part, bool)> {
    let letters = readout.symbol.to_string().chars().count();
    match readout.control {
        Some(Control::Corners { fewest, most, .. }) => {
            let corners =
                (0..readout.value.as_ref().map_or(0, |value| value.items().len())).map(|i| (Part::Corner(i), false));
            (fewest < most).then_some((Part::Buttons, true)).into_iter().chain(corners).collect()
        }
        Some(Control::Fire) => vec![(Part::Buttons, true)],
        Some(Control::Slider { .. }) => vec![(Part::Whole, true)],
        Some(Control::Switch) => vec![(Part::Whole, letters > 11)],
        _ if readout.ty == Type::VECTOR => vec![(Part::Whole, !readout.point || letters > 2)],
        _ => vec![(Part::Whole, letters > 8)],
    }
}

pub fn height(readouts: &[&Readout], width: f32) -> f32 {
    cells(readouts, width).iter().map(|cell| cell.rect.bottom() + 6.0).fold(0.0, f32::max)
}

pub fn show(ui: &mut Ui, readouts: &[&Readout], session: &mut Session, easel: &mut Easel) {
    let width = ui.available_width();
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        let origin = ui.allocate_space(vec2(width, height(readouts, width))).1.min.to_vec2();
        // A row beyond those in sight lets Tab go on, and scrolls it into sight.
        let near = ui.clip_rect().y_range().expand(3.0 * ROW);
        let mut cells = cells(readouts, width);
        cells.retain(|cell| near.contains(cell.rect.center().y + origin.y));
        // Wide cells in one column share a width for their symbols, so that their numbers line up.
        let symbols: Vec<_> =
            cells.iter().map(|cell| easel.typesetter.line(&cell.symbol(), 15.0, cell.symbol_room().into())).collect();
        for (cell, symbol) in cells.iter().zip(&symbols) {
            let aligned = cells
                .iter()
                .zip(&symbols)
                .filter(|(other, _)| other.rect.x_range() == cell.rect.x_range() && other.lines_up_with(cell));
            let indent = aligned.fold(18.0, |most, (_, symbol)| easel::size(symbol).x.max(most)) + 8.0;
            let rect = cell.rect.translate(origin).shrink2(vec2(5.0, 6.0));
            if ui.rect_contains_pointer(rect) && ui.dragged_id().is_none() {
                easel.point_at(cell.readout.ink.quantity);
            }
            if easel.lit.is_some() && easel.lit == cell.readout.ink.quantity && matches!(cell.part, Part::Whole) {
                ui.painter().rect_filled(rect.expand(4.0), 8.0, easel.ink(cell.readout.ink.hue).gamma_multiply(0.08));
            }
            let is_switch = cell.readout.control == Some(Control::Switch);
            let start = rect.left_center() + vec2(if is_switch { 44.0 } else { 0.0 }, -easel::size(symbol).y / 2.0);
            easel.draw(ui, symbol, start, Hue::Black);
            let rect = if is_switch || matches!(cell.part, Part::Buttons) {
                rect
            } else {
                rect.with_min_x(rect.left() + indent)
            };
            let id = Id::unique((session.place(), &cell.readout.name, cell.corner()));
            let ui =
                &mut ui.new_child(eframe::egui::UiBuilder::new().id_salt((id, rect.width() as i32)).max_rect(rect));
            Row { cell, id, rect, format: session.settings.format, session, easel }.show(ui);
        }
        widgets::show_focus(ui);
    });
}

impl Cell<'_> {
    fn corner(&self) -> Option<usize> {
        if let Part::Corner(index) = self.part { Some(index) } else { None }
    }

    fn symbol(&self) -> Text {
        match self.part {
            Part::Whole => self.readout.symbol.clone(),
            Part::Corner(index) => Text::maths(name_tex(&letter(index))),
            Part::Buttons => Text::default(),
        }
    }

    fn symbol_room(&self) -> f32 {
        let numbers = match self.readout.control {
            Some(Control::Switch) => 36.0,
            Some(Control::Slider { .. }) => FIELD + 100.0,
            _ if self.readout.point || self.corner().is_some() => 2.0 * FIELD,
            _ if self.readout.ty == Type::VECTOR => 2.0 * FIELD + 96.0,
            _ => FIELD + 10.0,
        };
        (self.rect.width() - numbers - 18.0).max(20.0)
    }

    fn lines_up_with(&self, other: &Self) -> bool {
        self.symbol_room() == other.symbol_room()
    }
}

/// One cell's numbers, after its symbol.
struct Row<'a> {
    cell: &'a Cell<'a>,
    id: Id,
    rect: Rect,
    format: Format,
    session: &'a mut Session,
    easel: &'a Easel,
}

impl Row<'_> {
    fn show(mut self, ui: &mut Ui) {
        let Readout { name, value, control, .. } = self.cell.readout;
        let Ok(value) = value else { return self.fixed(ui, self.rect, "", "undefined", Align2::LEFT_CENTER) };
        match (self.cell.part, *control, value) {
            (Part::Buttons, Some(Control::Corners { grip, fewest, most }), _) => {
                self.buttons(ui, value.points(), grip.step, fewest..most);
            }
            (Part::Buttons, ..) => self.launcher(ui, value.items().len()),
            (Part::Corner(index), ..) => self.vector(ui, value.items()[index].vector()),
            (_, Some(Control::Switch), _) => {
                if widgets::switch(ui, self.rect, self.id, &self.name(""), value.is_true(), self.easel.ink(Hue::Blue)) {
                    self.session.set(name, Value::Boolean(!value.is_true()));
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
            Value::Angle(degrees) => self.format.angle(degrees, input).display() + self.format.angle_unit(),
            _ => self.format.number(value.number(), input).display(),
        }
    }

    /// A number that cannot be typed, set smaller if it is too wide.
    fn fixed(&self, ui: &Ui, rect: Rect, part: &str, text: &str, align: Align2) {
        let (size, hue) = if rect.height() < 20.0 { (12.5, Hue::Grey) } else { (14.5, Hue::Black) };
        let shown = if rect.height() < 20.0 { format!("{part} {text}") } else { text.into() };
        let set = |size| ui.painter().layout_no_wrap(shown.clone(), FontId::proportional(size), self.easel.ink(hue));
        let mut galley = set(size);
        if galley.size().x > rect.width() {
            galley = set(((size * rect.width() / galley.size().x.max(1.0)).clamp(6.0, size) * 2.0).floor() / 2.0);
        }
        ui.painter().galley(
            align.anchor_size(align.pos_in_rect(&rect), galley.size()).min,
            galley,
            self.easel.ink(hue),
        );
        let response = ui.interact(rect, self.id.with(part), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{}: {text}", self.name(part))));
    }

    /// A field that sets the input to what `make` gives, unless that is out of range.
    fn typed(&mut self, ui: &mut Ui, rect: Rect, part: &str, value: Value, make: impl FnOnce(Value) -> Value) {
        let ty = if matches!(value, Value::Angle(_)) { Type::ANGLE } else { Type::NUMBER };
        let (name, shown, input) = (self.name(part), self.amount(&value, true), &self.cell.readout.name);
        field(ui, rect, self.id.with(part), &name, &shown, |text| {
            let value = make(read_amount(text, ty, self.format)?);
            let known = self.session.lesson().find_input(self.session.place().step, input)?;
            if !known.control.fit(value.clone())?.matches(&value, 1e-9) {
                return Err(format!("it {}", known.range()));
            }
            self.session.set_typed(input, value);
            Ok(())
        });
    }

    fn vector(&mut self, ui: &mut Ui, v: Vec2) {
        let readout = self.cell.readout;
        let turning =
            matches!(readout.control, Some(Control::Drag(grip)) if matches!(grip.constraint, Constraint::Turning(_)));
        let width = (self.rect.width() / 2.0 - 2.0).min(FIELD + 6.0).min(if readout.point {
            f32::MAX
        } else {
            (self.rect.width() - 96.0).max(2.0 * FIELD) / 2.0
        });
        for (index, part, c) in [(0.0, "x", v.x), (1.0, "y", v.y)] {
            let rect =
                Rect::from_min_size(self.rect.min + vec2(index * (width + 4.0), 0.0), vec2(width, self.rect.height()));
            if readout.control.is_none() || turning {
                let text = self.format.number(c, turning).display();
                self.fixed(ui, rect.with_max_x(rect.right() - 5.0), part, &text, Align2::RIGHT_CENTER);
                continue;
            }
            let (corner, all) = (self.cell.corner(), readout.value.as_ref().map(Value::points).unwrap_or_default());
            self.typed(ui, rect, part, Value::Number(c), |c| {
                let moved = if part == "x" { Vec2::new(c.number(), v.y) } else { Vec2::new(v.x, c.number()) };
                let corners = all.iter().enumerate().map(|(i, &p)| if corner == Some(i) { moved } else { p });
                if corner.is_some() { Value::from_points(corners) } else { Value::Vector(moved) }
            });
        }
        if readout.point || self.cell.corner().is_some() {
            return;
        }
        let rest = self.rect.with_min_x((self.rect.left() + 2.0 * width + 12.0).min(self.rect.right()));
        let heading = v.heading().map(|radians| Value::Angle(tidy(radians.to_degrees(), 180.0)));
        if let Some(heading) = heading.clone().filter(|_| turning) {
            let rect = rest.with_max_x(rest.right().min(rest.left() + 80.0));
            return self.typed(ui, rect, "angle", heading, |angle| {
                Value::Vector(crate::figure::turned(v.length(), angle.degrees()))
            });
        }
        let (upper, lower) = rest.split_top_bottom_at_fraction(0.5);
        let length = if v.length().is_finite() {
            self.amount(&Value::Number(tidy(v.length(), 0.0)), false)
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
        let ink = self.easel.ink(self.cell.readout.ink.hue);
        let mut amount = value.amount();
        if slider(ui, track, &mut amount, min..=max, step, ink).accessible_name(self.name("slider")).changed() {
            self.session.set(&self.cell.readout.name, value.with_amount(round_to(amount, 1e-6)));
        }
        self.typed(ui, number, "", value.clone(), |value| value);
    }

    fn launcher(&mut self, ui: &mut Ui, count: usize) {
        ui.spacing_mut().interact_size.y = self.rect.height();
        ui.horizontal(|ui| {
            if widgets::primary(ui, true, "Fire").clicked() {
                self.session.fire();
            }
            if ui.add_enabled(count > 0, Button::new("Clear")).clicked() {
                self.session.set(&self.cell.readout.name, Value::List([].into()));
                self.session.clock.seek(0.0);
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
                self.session.edit_corners(name, |corners| corners.insert(index + 1, middle));
            }
            if ui.add_enabled(corners.len() > counts.start, Button::new("Remove corner")).clicked() {
                self.session.edit_corners(name, |corners| corners.truncate(corners.len().saturating_sub(1)));
            }
        });
    }
}
