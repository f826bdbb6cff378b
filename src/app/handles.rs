//! Dragging handles, and moving them with keys.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, Event, EventFilter, Id, Key, Rect, Response, Sense, Ui, WidgetInfo, vec2};
use kurbo::Point;

use super::paint::{point, pos};
use super::session::Session;
use crate::drawing::{Transform, handle_at};
use crate::expr::{Value, letter};
use crate::figure::{Handle, Snap};
use crate::geometry::Vec2;
use crate::lesson::Evaluation;

/// The width of what a finger may press.
pub const TARGET: f64 = 44.0;

struct Grab {
    input: Arc<str>,
    corner: Option<usize>,
    /// From the handle to the pointer.
    offset: kurbo::Vec2,
    /// Where the press began, until the pointer leaves it. A click must not snap a typed value.
    resting: Option<Point>,
}

#[derive(Default)]
pub struct Handles {
    grab: Option<Grab>,
    /// The handle that is pointed at or held, and the one that has the keyboard.
    pub active: Option<usize>,
    pub focused: Option<usize>,
    /// Whether a key was used more lately than the pointer.
    pub by_keyboard: bool,
    /// A drag does not take the keyboard, which is a clicker's.
    pub shy: bool,
    /// A handle was clicked in this frame, and not dragged.
    pub clicked: bool,
}

impl Handles {
    pub fn interact(
        &mut self,
        ui: &Ui,
        shown: &Evaluation,
        transform: Transform,
        area: kurbo::Rect,
        session: &mut Session,
    ) {
        let handles = &shown.figure.handles;
        let places: Vec<Point> = handles.iter().map(|handle| handle_at(handle, transform, area)).collect();
        let responses: Vec<Response> =
            handles.iter().zip(&places).map(|(h, &at)| widget(ui, h, at, shown, session)).collect();
        // Targets may overlap, and then the nearest handle is the one that was meant.
        let nearest = |to: Point| {
            (0..places.len()).rev().min_by(|&a, &b| places[a].distance(to).total_cmp(&places[b].distance(to)))
        };
        let pointer = ui.pointer_latest_pos().map(point);
        let snap = if ui.input(|input| input.modifiers.shift) { Snap::Fine } else { session.settings.snap };

        let pressed = ui.input(|input| input.pointer.primary_pressed().then(|| input.pointer.press_origin()).flatten());
        if let Some(press) = pressed.map(point).filter(|_| responses.iter().any(Response::is_pointer_button_down_on))
            && let Some(index) = nearest(press)
        {
            let Handle { input, corner, .. } = handles[index].clone();
            self.grab = Some(Grab { input, corner, offset: press - places[index], resting: Some(press) });
            self.by_keyboard = false;
        }
        let held =
            self.grab.as_ref().and_then(|g| handles.iter().position(|h| h.input == g.input && h.corner == g.corner));
        if let (Some(grab), Some(index), Some(pointer)) = (&mut self.grab, held, pointer) {
            if !self.shy {
                responses[index].request_focus();
            }
            grab.resting.take_if(|start| start.distance(pointer) > 2.0);
            if grab.resting.is_none() {
                let visible = transform.bounds(area.inset(-8.0));
                set(
                    session,
                    &handles[index],
                    handles[index].dragged_to(transform.world(pointer - grab.offset), snap, visible),
                );
            }
        }
        if !ui.input(|input| input.pointer.primary_down()) {
            self.grab = None;
        }
        let hovered = pointer.filter(|_| responses.iter().any(Response::hovered)).and_then(nearest);
        self.active = held.or(hovered);
        if self.active.is_some() {
            ui.set_cursor_icon(if held.is_some() { CursorIcon::Grabbing } else { CursorIcon::Grab });
        }
        if let Some(Handle { input, corner: Some(corner), .. }) = self.active.map(|index| &handles[index])
            && responses.iter().any(Response::double_clicked)
        {
            session.edit_corners(input, |corners| _ = corners.remove(*corner));
        }

        self.clicked = responses.iter().any(|response| response.clicked_by(eframe::egui::PointerButton::Primary));
        self.focused = responses.iter().position(Response::has_focus);
        if let Some(index) = self.focused {
            self.by_keyboard |= ui.input(|input| input.key_pressed(Key::Tab));
            self.by_keyboard |= nudge(ui, responses[index].id, handles[index].clone(), transform, session);
        }
    }
}

fn widget(ui: &Ui, handle: &Handle, at: Point, shown: &Evaluation, session: &Session) -> Response {
    let target = Rect::from_center_size(pos(at), vec2(TARGET as f32, TARGET as f32));
    let response = ui.interact(target, Id::unique(("handle", &handle.input, handle.corner)), Sense::click_and_drag());
    response.widget_info(|| {
        let readout = shown.readouts.iter().find(|readout| readout.name == handle.input);
        let name = readout.map_or_else(|| handle.input.to_string(), |readout| readout.symbol.to_string());
        let [x, y] = [handle.value.x, handle.value.y].map(|c| session.settings.format.number(c, true).display());
        let label = format!("Handle {}", handle.corner.map_or(name, letter));
        WidgetInfo { current_text_value: Some(format!("({x}, {y})")), ..WidgetInfo::labeled(Role::Slider, true, label) }
    });
    response
}

/// Moves a handle by each arrow key that was pressed, and says whether any was.
fn nudge(ui: &Ui, id: Id, mut handle: Handle, transform: Transform, session: &mut Session) -> bool {
    let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
    let mut moved = false;
    for event in ui.input(|input| input.events.clone()) {
        let Event::Key { key, pressed: true, modifiers, .. } = event else { continue };
        let way = match key {
            Key::ArrowLeft => Vec2::new(-1.0, 0.0),
            Key::ArrowRight => Vec2::new(1.0, 0.0),
            Key::ArrowUp => Vec2::new(0.0, -transform.up),
            Key::ArrowDown => Vec2::new(0.0, transform.up),
            _ => continue,
        };
        handle.value = handle.nudged(way, if modifiers.shift { Snap::Fine } else { session.settings.snap });
        set(session, &handle, handle.value);
        moved = true;
    }
    moved
}

fn set(session: &mut Session, handle: &Handle, value: Vec2) {
    match handle.corner {
        Some(index) => session
            .edit_corners(&handle.input, |corners| corners.iter_mut().skip(index).take(1).for_each(|c| *c = value)),
        None => session.set(&handle.input, Value::Vector(value)),
    }
}
