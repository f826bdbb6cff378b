//! The boxes and the buttons of a block, a projectile or a ball on a board.

use eframe::egui::{Align2, Button, Id, Rect, RichText, TextStyle, Ui, UiBuilder, vec2};

use crate::app::render::style;
use crate::app::widgets;
use crate::app_state::LessonState;
use crate::app_state::action::{Action, FigureAction};
use crate::edit::{Board, Body, BodyChange, Setting};
use crate::expr::{Notation, Type, Value};
use crate::lesson::{InputError, read_amount};
use crate::locale::Message;

/// The least width of a setting, and the width of its name.
const CELL: f32 = 158.0;
const NAME: f32 = 76.0;
const MAX_CELL: f32 = 200.0;
/// The width of the button that removes a setting.
const CROSS: f32 = 24.0;

pub fn show(ui: &mut Ui, board: Board<'_>, body: &Body, lesson: &LessonState) -> Option<Action> {
    let (locale, inputs) = (board.lesson.locale, lesson.inputs());
    let mut change = None;
    ui.label(RichText::new(locale.say(body.kind.name())).font(style::bold(14.5)));
    let columns = (ui.available_width() / CELL).floor().clamp(1.0, 2.0);
    let width = (ui.available_width() / columns).min(MAX_CELL);
    for row in board.settings(body, &inputs).chunks(columns as usize) {
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), 30.0));
        for (setting, column) in row.iter().zip([0.0, 1.0]) {
            let rect = Rect::from_min_size(whole.min + vec2(column * width, 0.0), vec2(width - 8.0, whole.height()));
            change = show_setting(ui, rect, body, setting, lesson.notation()).or(change);
        }
    }
    let additions = board.additions(body, inputs.time);
    if !additions.is_empty() {
        widgets::row(ui, locale.say(Message::AddToBody), |ui, _| {
            for addition in additions {
                if widgets::toggle(ui, locale.say(addition.name()), false) {
                    change = Some(BodyChange::Add(addition));
                }
            }
        });
    }
    ui.separator();
    Some(FigureAction::ChangeBody(body.clone(), change?).into())
}

fn show_setting(ui: &mut Ui, rect: Rect, body: &Body, setting: &Setting, notation: Notation) -> Option<BodyChange> {
    let locale = notation.locale;
    let name = locale.say_with(setting.name, [("name", setting.input.to_string().into())]);
    let id = Id::unique(("setting", body, &name));
    let ui = &mut ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect));
    // The box has this name for a screen reader.
    let font = TextStyle::Body.resolve(ui.style());
    ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, &name, font, ui.visuals().text_color());
    let (field, cross) = rect
        .with_min_x(rect.left() + NAME)
        .split_left_right_at_x(rect.right() - if setting.can_be_removed { CROSS } else { 0.0 });
    let ty = if matches!(setting.value, Value::Angle(_)) { Type::ANGLE } else { Type::NUMBER };
    let written = |amount| match ty {
        Type::ANGLE => notation.display(&notation.angle(amount, false)) + notation.angle_unit(),
        _ => setting
            .unit
            .shown()
            .iter()
            .fold(notation.display(&notation.number(amount, true)), |number, unit| format!("{number} {unit}")),
    };
    let shown = written(setting.value.amount().ok()?);
    let typed = widgets::field(ui, field, id, &name, &shown, notation, |text| {
        let (amount, [low, high]) = (read_amount(text, ty, &setting.unit, notation)?.amount()?, setting.range);
        if (low..=high).contains(&amount) {
            return Ok(BodyChange::Set(setting.clone(), amount));
        }
        let range =
            locale.say_with(Message::SliderRange, [("low", written(low).into()), ("high", written(high).into())]);
        Err(InputError::OutOfRange { range })
    });
    if setting.can_be_removed {
        ui.spacing_mut().button_padding.x = 0.0;
        let button = ui.place(cross, Button::new("×").frame(false));
        let button = button.accessible_name(locale.say_with(Message::RemoveEntry, [("name", name.into())]));
        if widgets::clicked_once(&button) {
            return Some(BodyChange::Remove(setting.clone()));
        }
    }
    typed
}
