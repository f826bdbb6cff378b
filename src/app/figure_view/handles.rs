//! Dragging handles, and moving them with keys.

use eframe::egui::accesskit::{Action, Role};
use eframe::egui::{
    CursorIcon, Event, EventFilter, Id, Key, PointerButton, Rect, Response, Sense, Ui, WidgetInfo, vec2,
};
use kurbo::Point;

use super::FigureContext;
use crate::app::render::paint;
use crate::app_state::LessonState;
use crate::app_state::action::StepAction;
use crate::drawing::{grip_offset, handle_at};
use crate::expr::{Name, letter};
use crate::figure::{DragRule, Grip, Handle, Snap};
use crate::geometry::Vec2;
use crate::locale::Message;

/// The width of what a finger may press.
pub const TARGET_SIZE: f64 = 44.0;

/// A handle that the pointer is holding.
struct HeldHandle {
    input: Name,
    corner: Option<usize>,
    moves_height: bool,
    /// The offset from the handle to the pointer, in points.
    offset: kurbo::Vec2,
    /// Where the press began, until the pointer leaves there. A mere click must not snap a typed value.
    pressed_at: Option<Point>,
}

#[derive(Default)]
pub struct Handles {
    held: Option<HeldHandle>,
    /// The index of the handle that is pointed at or held.
    pub active: Option<usize>,
    /// The index of the handle that has the keyboard.
    pub focused: Option<usize>,
    /// Whether a key was used more lately than the pointer.
    pub by_keyboard: bool,
}

/// A handle as it is on screen in this frame.
struct HandleWidget<'a> {
    handle: &'a Handle,
    at: Point,
    response: Response,
}

impl Handles {
    /// Adds the actions that drags and keys ask for, and says whether a handle was clicked without a drag.
    ///
    /// While presenting, a drag does not take the keyboard, which is the clicker's.
    pub(super) fn read_input(
        &mut self,
        ui: &Ui,
        target: &FigureContext<'_>,
        is_presenting: bool,
        actions: &mut Vec<StepAction>,
    ) -> bool {
        let widgets: Vec<HandleWidget<'_>> =
            target.figure.handles.iter().map(|handle| HandleWidget::new(ui, handle, target)).collect();
        let any = |test: fn(&Response) -> bool| widgets.iter().any(|widget| test(&widget.response));
        let pointer = ui.pointer_latest_pos().map(paint::point);
        if any(Response::is_pointer_button_down_on) {
            self.take_hold(ui, &widgets);
        }
        let is_held = |widget: &HandleWidget<'_>| {
            self.held.as_ref().is_some_and(|held| {
                held.input == widget.handle.input
                    && held.corner == widget.handle.corner
                    && held.moves_height == moves_height(widget.handle)
            })
        };
        let held = widgets.iter().position(is_held);
        if let (Some(index), Some(pointer)) = (held, pointer) {
            if !is_presenting {
                widgets[index].response.request_focus();
            }
            actions.extend(self.drag(ui, widgets[index].handle, pointer, target));
        }
        if !ui.input(|input| input.pointer.primary_down()) {
            self.held = None;
        }

        let hovered = pointer.filter(|_| any(Response::hovered)).and_then(|pointer| nearest(&widgets, pointer));
        self.active = held.or(hovered);
        if let Some(HandleWidget { handle, .. }) = self.active.map(|index| &widgets[index]) {
            ui.set_cursor_icon(if held.is_some() { CursorIcon::Grabbing } else { CursorIcon::Grab });
            if let Some(corner) = handle.corner.filter(|_| any(Response::double_clicked)) {
                actions.extend(target.lesson.change_corners(&handle.input, |corners| {
                    corners.remove(corner);
                }));
            }
        }

        self.focused = widgets.iter().position(|widget| widget.response.has_focus());
        if let Some(index) = self.focused {
            let id = widgets[index].response.id;
            let moved = read_arrow_keys(ui, &widgets[index], target);
            self.by_keyboard |= moved.is_some()
                || ui.input(|input| {
                    input.key_pressed(Key::Tab) || input.has_accesskit_action_request(id, Action::Focus)
                });
            actions.extend(moved);
        }
        any(|response| response.clicked_by(PointerButton::Primary))
    }

    fn take_hold(&mut self, ui: &Ui, widgets: &[HandleWidget<'_>]) {
        let press = ui.input(|input| input.pointer.press_origin().filter(|_| input.pointer.primary_pressed()));
        if let Some(press) = press.map(paint::point)
            && let Some(index) = nearest(widgets, press)
        {
            let HandleWidget { handle, at, .. } = widgets[index];
            self.held = Some(HeldHandle {
                input: handle.input.clone(),
                corner: handle.corner,
                moves_height: moves_height(handle),
                offset: press - at + grip_offset(handle),
                pressed_at: Some(press),
            });
            self.by_keyboard = false;
        }
    }

    fn drag(&mut self, ui: &Ui, handle: &Handle, pointer: Point, target: &FigureContext<'_>) -> Option<StepAction> {
        let held = self.held.as_mut()?;
        if held.pressed_at.is_some_and(|start| start.distance(pointer) <= 2.0) {
            return None;
        }
        held.pressed_at = None;
        let snap = if ui.input(|input| input.modifiers.shift) { Snap::Fine } else { target.snap };
        let visible = target.transform.bounds(target.room.inset(-8.0));
        let at = target.transform.world(pointer - held.offset);
        // On a board, `4 m/s on bearing 230°` keeps a round size and a round direction.
        let value = match target.lesson.board().and_then(|board| board.size_step(&handle.input)) {
            Some(step) if snap != Snap::Fine => {
                let drag_rule = DragRule { step: step / 2.0, ..handle.drag_rule };
                Handle { drag_rule, ..handle.clone() }.dragged_to(at, Snap::Polar, visible)
            }
            _ => handle.dragged_to(at, snap, visible),
        };
        if value == handle.value { None } else { move_to(handle, value, target.lesson) }
    }
}

impl<'a> HandleWidget<'a> {
    fn new(ui: &Ui, handle: &'a Handle, target: &FigureContext<'_>) -> Self {
        let at = handle_at(handle, target.transform, target.room);
        let rect = Rect::from_center_size(paint::pos(at), vec2(TARGET_SIZE as f32, TARGET_SIZE as f32));
        let response = ui.interact(rect, handle_id(handle), Sense::click_and_drag());
        response.widget_info(|| describe(handle, target.lesson));
        // Orca reads a slider's value only if it is one number, but it reads any description, and each change to it.
        ui.accesskit_node_builder(response.id, |node| {
            node.set_description(node.value().unwrap_or_default().to_owned());
        });
        Self { handle, at, response }
    }
}

pub fn handle_id(handle: &Handle) -> Id {
    Id::unique(("handle", &handle.input, handle.corner, moves_height(handle)))
}

fn moves_height(handle: &Handle) -> bool {
    matches!(handle.grip, Grip::Height { .. })
}

/// A handle's name and value for a screen reader.
fn describe(handle: &Handle, lesson: &LessonState) -> WidgetInfo {
    let document = lesson.document();
    let readout = document.step.readouts.iter().find(|readout| readout.name == handle.input);
    let name = match (handle.corner, readout) {
        (Some(corner), _) => letter(corner),
        (None, Some(readout)) => readout.plain_symbol.clone(),
        (None, None) => handle.input.to_string(),
    };
    let components = handle.input_value(handle.value).point().unwrap_or_default().components();
    let count = if handle.grip == Grip::Flat { 2 } else { 3 };
    let value = components.map(|part| lesson.notation().number(part, true).display())[..count].join(", ");
    let message = if moves_height(handle) { Message::HeightHandle } else { Message::Handle };
    let named =
        WidgetInfo::labeled(Role::Slider, true, lesson.sequence().locale.say_with(message, [("name", name.into())]));
    let value = handle.track.as_ref().map_or_else(|| format!("({value})"), |track| track.value.in_full());
    WidgetInfo { current_text_value: Some(lesson.notation().with_decimal_mark(&value)), ..named }
}

/// Targets may overlap, and then the nearest handle is the one that was meant.
fn nearest(widgets: &[HandleWidget<'_>], pointer: Point) -> Option<usize> {
    let distance = |index: usize| widgets[index].at.distance(pointer);
    (0..widgets.len()).rev().min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
}

/// Moves a handle by each arrow key that was pressed.
fn read_arrow_keys(ui: &Ui, widget: &HandleWidget<'_>, target: &FigureContext<'_>) -> Option<StepAction> {
    let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(widget.response.id, filter));
    let mut handle = widget.handle.clone();
    let mut has_moved = false;
    for event in ui.input(|input| input.events.clone()) {
        let Event::Key { key, pressed: true, modifiers, .. } = event else { continue };
        let way = match key {
            Key::ArrowLeft => Vec2::new(-1.0, 0.0),
            Key::ArrowRight => Vec2::new(1.0, 0.0),
            Key::ArrowUp => Vec2::new(0.0, -target.transform.up),
            Key::ArrowDown => Vec2::new(0.0, target.transform.up),
            _ => continue,
        };
        handle.value = handle.nudged(way, if modifiers.shift { Snap::Fine } else { target.snap });
        has_moved = true;
    }
    if has_moved { move_to(&handle, handle.value, target.lesson) } else { None }
}

fn move_to(handle: &Handle, value: Vec2, lesson: &LessonState) -> Option<StepAction> {
    let Some(index) = handle.corner else {
        return Some(StepAction::SetInput(handle.input.clone(), handle.input_value(value)));
    };
    lesson.change_corners(&handle.input, |corners| {
        if let Some(corner) = corners.get_mut(index) {
            *corner = value;
        }
    })
}
