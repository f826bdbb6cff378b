//! The row under a diagram, which adds an arrow, and shows and takes the size and the direction of the selected one.

use eframe::egui::{Align, Button, Id, Key, Layout, Modifiers, Ui, UiBuilder, vec2};

use super::{DiagramEditor, set_arrows, with_vector, without_arrow};
use crate::app::widgets;
use crate::app_state::LessonState;
use crate::app_state::action::{Action, PracticeAction};
use crate::eval::DrawnDiagram;
use crate::expr::Type;
use crate::figure::turned;
use crate::geometry::{Segment, Vec2};
use crate::lesson::diagram::MAX_ARROWS;
use crate::lesson::{InputError, read_amount};
use crate::locale::Message;
use crate::units::Unit;

pub const BAR_HEIGHT: f32 = 46.0;
const FIELD: [f32; 2] = [48.0, 30.0];
/// A row that is narrower than this names the selected arrow by its number alone.
const WIDE: f32 = 520.0;
/// An arrow that the button adds is this many steps long.
const NEW_ARROW_STEPS: f64 = 25.0;
/// Each arrow that the button adds is turned this many degrees from the one before, so that none covers another.
const NEW_ARROW_TURN: f64 = 50.0;

fn size_field() -> Id {
    Id::unique("size of arrow")
}

fn direction_field() -> Id {
    Id::unique("direction of arrow")
}

pub fn focus_first_field(ui: &Ui, diagram: &DrawnDiagram) {
    let field = if diagram.directions_only { direction_field() } else { size_field() };
    // The box would take this Enter as the end of its typing.
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    ui.memory_mut(|memory| memory.request_focus(field));
}

impl DiagramEditor {
    pub fn show_bar(&mut self, ui: &mut Ui, diagram: &DrawnDiagram, lesson: &LessonState) -> Vec<Action> {
        let locale = diagram.notation.locale;
        let is_wide = ui.max_rect().width() >= WIDE;
        let rect = ui.max_rect().shrink2(vec2(if is_wide { 14.0 } else { 6.0 }, 0.0));
        let row = |layout| UiBuilder::new().max_rect(rect).layout(layout);
        ui.spacing_mut().item_spacing.x = if is_wide { 8.0 } else { 4.0 };
        ui.spacing_mut().button_padding.x = if is_wide { 10.0 } else { 7.0 };
        let mut actions = Vec::new();

        let left = &mut ui.new_child(row(Layout::left_to_right(Align::Center)));
        let has_room = diagram.is_open && diagram.arrows.len() < MAX_ARROWS;
        let mut add = left.add_enabled(has_room, Button::new(locale.say(Message::AddArrow)));
        if diagram.is_open {
            add = add.on_disabled_hover_text(locale.say_with(Message::TooManyArrows, [("count", MAX_ARROWS.into())]));
        }
        // The keyboard comes here when the last arrow has been removed.
        if diagram.arrows.is_empty() && std::mem::take(&mut self.gives_focus) {
            add.request_focus();
        }
        if let Some(index) = self.selected_in(diagram) {
            let number = || [("number", (index + 1).into())];
            left.label(if is_wide {
                locale.say_with(Message::ArrowNumber, number())
            } else {
                format!("{}:", index + 1)
            });
            actions.extend(show_fields(left, diagram, index).map(|vector| with_vector(diagram, index, vector)));
            let remove = left.button(locale.say(Message::Remove));
            if remove.accessible_name(locale.say_with(Message::RemoveArrow, number())).clicked() {
                actions.push(without_arrow(diagram, index));
                self.gives_focus = diagram.arrows.len() == 1 && !lesson.is_for_a_class();
            }
        }
        if add.clicked() {
            let degrees = NEW_ARROW_TURN * (diagram.arrows.len() + 1) as f64;
            let arrow = Segment::new(Vec2::ZERO, turned(NEW_ARROW_STEPS * diagram.step, degrees));
            actions.push(set_arrows(&[diagram.arrows.as_slice(), &[arrow]].concat()));
            (self.selected, self.gives_focus) = (diagram.arrows.len(), !lesson.is_for_a_class());
        }
        // A presented question has no buttons of its own.
        if lesson.is_for_a_class() {
            let right = &mut ui.new_child(row(Layout::right_to_left(Align::Center)));
            if widgets::primary(right, diagram.is_open, locale.say(Message::Check)).clicked() {
                actions.push(PracticeAction::Check.into());
            }
        }
        actions
    }
}

/// The boxes for an arrow's size and direction. Returns the arrow's new vector if a number has been typed.
fn show_fields(ui: &mut Ui, diagram: &DrawnDiagram, index: usize) -> Option<Vec2> {
    let (vector, notation) = (diagram.arrows[index].vector(), diagram.notation);
    let name = |message| notation.locale.say_with(message, [("number", (index + 1).into())]);
    let mut length = None;
    if !diagram.directions_only {
        let read = |text: &str| match read_amount(text, Type::NUMBER, &diagram.unit, notation)?.number()? {
            length if length > 0.0 => Ok(length.clamp(diagram.step / 10.0, diagram.step * 1e4)),
            _ => Err(InputError::ArrowOfNoLength),
        };
        let (rect, shown) = (ui.allocate_space(FIELD.into()).1, diagram.length_number(vector));
        length = widgets::field(ui, rect, size_field(), &name(Message::SizeOfArrow), &shown, notation, read);
        if let Some(unit) = diagram.unit.shown() {
            ui.label(unit);
        }
    }
    let read = |text: &str| Ok(read_amount(text, Type::ANGLE, &Unit::PLAIN, notation)?.degrees()?);
    let (rect, shown) = (ui.allocate_space(FIELD.into()).1, diagram.direction_number(vector));
    let degrees = widgets::field(ui, rect, direction_field(), &name(Message::DirectionOfArrow), &shown, notation, read);
    ui.label(notation.angle_unit().trim());
    length.or(degrees)?;
    Some(turned(length.unwrap_or(vector.length()), degrees.unwrap_or(DrawnDiagram::degrees(vector))))
}
