//! The named colours, and under them a picker and a box for any other.

use eframe::egui::accesskit::Role;
use eframe::egui::ecolor::HsvaGamma;
use eframe::egui::{Color32, Id, Rect, Response, Sense, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, vec2};
use strum::IntoEnumIterator;

use crate::app::render::Renderer;
use crate::app::widgets;
use crate::drawing::{Colour, Theme};
use crate::locale::{Locale, Message};
use crate::text::Hue;

/// The picker has a column for each of these steps round the colour wheel, and a row for each saturation and value.
const COLUMNS: u8 = 15;
const SHADES: [(f32, f32); 5] = [(0.85, 0.92), (1.0, 0.85), (0.97, 0.68), (0.7, 0.58), (0.97, 0.45)];
const CELL_HEIGHT: f32 = 22.0;

/// Gives the colour that has just been chosen.
pub fn show(ui: &mut Ui, now: Option<Hue>, locale: Locale, renderer: &Renderer) -> Option<Hue> {
    let id = Id::unique("other colour");
    let mut is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let mut chosen = None;
    widgets::row(ui, locale.say(Message::Colour), |ui, _| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for hue in Hue::iter() {
            let name = locale.say_with(Message::Hue, [("hue", hue.word().into())]);
            let button = swatch(ui, &name, renderer.ink(hue), now == Some(hue), renderer);
            chosen = button.clicked().then_some(hue).or(chosen);
        }
        let custom = now.filter(|hue| matches!(hue, Hue::Custom(_)));
        let fill = custom.map_or(Color32::TRANSPARENT, |hue| renderer.ink(hue));
        let button = swatch(ui, locale.say(Message::OtherColour), fill, custom.is_some(), renderer);
        for column in (0..COLUMNS).filter(|_| custom.is_none()) {
            let offset = 6.5 * Vec2::angled(std::f32::consts::TAU * f32::from(column) / f32::from(COLUMNS));
            ui.painter().circle_filled(button.rect.center() + offset, 3.5, cell_colour(column, SHADES[1]));
        }
        is_open ^= button.clicked();
    });
    ui.data_mut(|data| data.insert_temp(id, is_open));
    if is_open {
        widgets::row(ui, "", |ui, _| chosen = picker(ui, now).or(chosen));
        widgets::row(ui, "", |ui, _| chosen = hex_box(ui, now, locale).or(chosen));
    }
    chosen
}

fn swatch(ui: &mut Ui, name: &str, fill: Color32, is_chosen: bool, renderer: &Renderer) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(30.0, 32.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, name));
    ui.painter().circle_filled(rect.center(), 10.0, fill);
    if is_chosen || response.has_focus() || response.hovered() {
        ui.painter().circle_stroke(rect.center(), 13.5, (1.5, if is_chosen { fill } else { renderer.ink(Hue::Grey) }));
    }
    response.on_hover_text(name)
}

fn cell_colour(column: u8, (s, v): (f32, f32)) -> Color32 {
    HsvaGamma { h: f32::from(column) / f32::from(COLUMNS), s, v, a: 1.0 }.into()
}

/// A grid of colours for the pointer. The keyboard has the box below it.
fn picker(ui: &mut Ui, now: Option<Hue>) -> Option<Hue> {
    let cell_size = vec2(ui.available_width().min(270.0) / f32::from(COLUMNS), CELL_HEIGHT);
    let size = cell_size * vec2(COLUMNS.into(), SHADES.len() as f32);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
    let click = response.interact_pointer_pos().filter(|_| response.clicked());
    let mut chosen = None;
    for (row, shade) in SHADES.into_iter().enumerate() {
        for column in 0..COLUMNS {
            let cell = Rect::from_min_size(rect.min + cell_size * vec2(column.into(), row as f32), cell_size);
            let colour = cell_colour(column, shade);
            let hue = Hue::Custom([colour.r(), colour.g(), colour.b()]);
            ui.painter().rect_filled(cell.shrink(1.0), 3.0, colour);
            if now == Some(hue) || response.hover_pos().is_some_and(|at| cell.contains(at)) {
                ui.painter().rect_stroke(cell, 3.0, (2.0, ui.visuals().text_color()), StrokeKind::Inside);
            }
            chosen = click.filter(|&at| cell.contains(at)).map(|_| hue).or(chosen);
        }
    }
    chosen
}

/// Shows the colour's code, and gives a colour as soon as the whole of another code has been typed or pasted.
fn hex_box(ui: &mut Ui, now: Option<Hue>, locale: Locale) -> Option<Hue> {
    let id = Id::unique("colour code");
    let Colour([red, green, blue, _]) = Theme::Light.ink(now.unwrap_or_default());
    let typed: Option<String> = ui.data_mut(|data| data.remove_temp(id));
    let mut text = typed.unwrap_or_else(|| format!("#{red:02x}{green:02x}{blue:02x}"));
    let edit = TextEdit::singleline(&mut text).id(id).margin(7).char_limit(20).desired_width(90.0);
    let response = ui.add(edit).accessible_name(locale.say(Message::ColourCode));
    if response.gained_focus() {
        widgets::select_all(ui, id, &text);
    }
    let hue = Hue::from_word(text.trim().trim_start_matches('#'));
    if hue.is_none() {
        ui.weak(locale.say(Message::ColourCodeHelp));
    }
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text));
    }
    hue.filter(|_| response.changed())
}
