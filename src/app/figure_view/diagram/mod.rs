//! Drawing, changing and removing the arrows of a diagram, with a pointer or with keys.

mod bar;
mod gesture;

pub use bar::BAR_HEIGHT;

use eframe::egui::accesskit::{self, Role};
use eframe::egui::{CursorIcon, Event, EventFilter, Id, Key, Rect, Response, Sense, Ui, WidgetInfo, vec2};
use kurbo::Point;

use super::FigureContext;
use super::handles::{Handles, TARGET_SIZE, handle_id};
use crate::app::render::paint;
use crate::app_state::action::{Action, StepAction};
use crate::drawing::handle_at;
use crate::eval::DrawnDiagram;
use crate::figure::{Handle, turned};
use crate::geometry::{Segment, Vec2};
use crate::lesson::ANSWER;
use crate::lesson::diagram::{MAX_ARROWS, list_of_arrows};
use crate::locale::Message;
use gesture::{Gesture, Hold};

/// An arrow key turns an arrow by this many degrees, or changes its length by this many steps. With Shift, it is one.
const KEY_STRIDE: f64 = 5.0;

#[derive(Default)]
pub struct DiagramEditor {
    gesture: Option<Gesture>,
    /// The index of the arrow that was last touched, whose numbers the bar shows.
    selected: usize,
    /// Whether the selected arrow's handle is to take the keyboard, which it can only do once it exists.
    gives_focus: bool,
}

impl DiagramEditor {
    /// Reads what is done to the arrows, and tells `handles` which of them to draw as active and as focused.
    pub(super) fn read_input(
        &mut self,
        ui: &Ui,
        plot: &Response,
        diagram: &DrawnDiagram,
        target: &FigureContext<'_>,
        handles: &mut Handles,
    ) -> Option<Action> {
        let knobs: Vec<Point> =
            target.figure.handles.iter().map(|handle| handle_at(handle, target.transform, target.room)).collect();
        let widgets = target.figure.handles.iter().zip(&knobs).enumerate();
        let widgets: Vec<Response> =
            widgets.map(|(index, (handle, &at))| add_handle(ui, index, handle, at, diagram)).collect();
        let any = |test: fn(&Response) -> bool| diagram.is_open && (test(plot) || widgets.iter().any(test));
        let hold_at = |point| Hold::at(point, &knobs, diagram, target.transform);

        if let Some(widget) = widgets.get(self.selected).filter(|_| std::mem::take(&mut self.gives_focus)) {
            widget.request_focus();
        }
        handles.focused = widgets.iter().position(Response::has_focus);
        let mut action = None;
        if let Some(index) = handles.focused.filter(|_| self.gesture.is_none()) {
            self.selected = index;
            action = self.read_keys(ui, widgets[index].id, diagram, target.transform.up);
            handles.by_keyboard |= ui.input(|input| {
                input.events.iter().any(|event| matches!(event, Event::Key { .. }))
                    || input.has_accesskit_action_request(widgets[index].id, accesskit::Action::Focus)
            });
        }

        let press = ui.input(|input| input.pointer.press_origin().filter(|_| input.pointer.primary_pressed()));
        if let Some(press) = press.filter(|_| any(Response::is_pointer_button_down_on)).map(paint::point) {
            self.gesture = Some(Gesture::new(hold_at(press), press, diagram));
            handles.by_keyboard = false;
            // This press enters any number that has been typed, which belongs to the arrow that is still selected.
            ui.request_repaint();
        } else {
            action = self.follow_gesture(ui, diagram, target).or(action);
        }

        let pointer = ui.pointer_latest_pos().filter(|_| any(Response::hovered)).map(paint::point);
        let hold = self.gesture.as_ref().map(|gesture| gesture.hold).or(pointer.map(hold_at));
        match hold {
            Some(Hold::Handle(index)) if index < widgets.len() && widgets.iter().any(Response::double_clicked) => {
                action = Some(without_arrow(diagram, index));
            }
            Some(Hold::Handle(_)) if self.gesture.is_some() => ui.set_cursor_icon(CursorIcon::Grabbing),
            Some(Hold::Handle(_)) => ui.set_cursor_icon(CursorIcon::Grab),
            Some(Hold::Shaft(_)) => ui.set_cursor_icon(CursorIcon::Move),
            Some(Hold::Nothing) => ui.set_cursor_icon(CursorIcon::Crosshair),
            None => {}
        }
        handles.active = hold.and_then(Hold::arrow).or(self.selected_in(diagram));
        action
    }

    /// The index of the arrow whose numbers the bar shows, if there are any arrows.
    fn selected_in(&self, diagram: &DrawnDiagram) -> Option<usize> {
        diagram.arrows.len().checked_sub(1).filter(|_| diagram.is_open).map(|last| self.selected.min(last))
    }

    fn follow_gesture(&mut self, ui: &Ui, diagram: &DrawnDiagram, target: &FigureContext<'_>) -> Option<Action> {
        // Two fingers zoom, so whatever the first of them has begun is taken back.
        if ui.multi_touch().is_some() || !diagram.is_open {
            return self.gesture.take().filter(|_| diagram.is_open).map(|gesture| set_arrows(&gesture.before));
        }
        let gesture = self.gesture.as_mut()?;
        let arrows = ui.pointer_interact_pos().and_then(|at| gesture.arrows_for(paint::point(at), diagram, target));
        let touched = gesture.hold.arrow().or(arrows.as_ref().map(|_| gesture.before.len()));
        self.selected = touched.unwrap_or(self.selected);
        if !ui.input(|input| input.pointer.primary_down()) {
            self.gesture = None;
            // While presenting, the keyboard is the clicker's.
            self.gives_focus = touched.is_some() && !target.lesson.is_for_a_class();
            ui.request_repaint();
        }
        match arrows? {
            arrows if arrows.len() > MAX_ARROWS => {
                self.gesture = None;
                let count = [("count", MAX_ARROWS.into())];
                Some(Action::Say(diagram.notation.locale.say_with(Message::TooManyArrows, count)))
            }
            arrows => (arrows != diagram.arrows).then(|| set_arrows(&arrows)),
        }
    }

    /// Reads the keys for the selected arrow, whose `handle` has the keyboard. `up` is the sign of the world's y on screen.
    fn read_keys(&mut self, ui: &Ui, handle: Id, diagram: &DrawnDiagram, up: f64) -> Option<Action> {
        let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(handle, filter));
        let before = diagram.arrows.get(self.selected)?.vector();
        let mut vector = before;
        for event in ui.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, modifiers, .. } = event else { continue };
            let stride = if modifiers.shift { 1.0 } else { KEY_STRIDE };
            let (length, degrees) = (vector.length(), DrawnDiagram::degrees(vector));
            let moved = |amount: f64, stride: f64, way: f64| ((amount / stride).round() + way) * stride;
            let resized = |way| turned(moved(length, stride * diagram.step, way).max(diagram.step), degrees);
            vector = match key {
                Key::ArrowLeft => turned(length, moved(degrees, stride, -up)),
                Key::ArrowRight => turned(length, moved(degrees, stride, up)),
                Key::ArrowUp => resized(1.0),
                Key::ArrowDown => resized(-1.0),
                Key::Delete | Key::Backspace => {
                    let action = without_arrow(diagram, self.selected);
                    // The keyboard goes to the last arrow that is left.
                    (self.selected, self.gives_focus) = (diagram.arrows.len().saturating_sub(2), true);
                    return Some(action);
                }
                Key::Enter => {
                    bar::focus_first_field(ui, diagram);
                    vector
                }
                _ => vector,
            };
        }
        (vector != before).then(|| with_vector(diagram, self.selected, vector))
    }
}

/// The widget of an arrow's handle, which a screen reader tells as "Arrow 2, 49 N at 270°".
fn add_handle(ui: &Ui, index: usize, handle: &Handle, at: Point, diagram: &DrawnDiagram) -> Response {
    let rect = Rect::from_center_size(paint::pos(at), vec2(TARGET_SIZE as f32, TARGET_SIZE as f32));
    let response = ui.interact(rect, handle_id(handle), Sense::click_and_drag());
    let (locale, value) = (diagram.notation.locale, diagram.measure(handle.value));
    let name = locale.say_with(Message::ArrowNumber, [("number", (index + 1).into())]);
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(value.clone()),
        ..WidgetInfo::labeled(Role::Slider, true, &name)
    });
    ui.accesskit_node_builder(response.id, |node| {
        node.set_description(format!("{value}. {}", locale.say(Message::ArrowKeysHelp)));
    });
    response
}

fn set_arrows(arrows: &[Segment]) -> Action {
    StepAction::SetInput(ANSWER.into(), list_of_arrows(arrows)).into()
}

fn with_vector(diagram: &DrawnDiagram, index: usize, vector: Vec2) -> Action {
    let mut arrows = diagram.arrows.clone();
    arrows[index] = DrawnDiagram::with_vector(arrows[index], vector);
    set_arrows(&arrows)
}

fn without_arrow(diagram: &DrawnDiagram, index: usize) -> Action {
    let mut arrows = diagram.arrows.clone();
    arrows.remove(index);
    set_arrows(&arrows)
}
