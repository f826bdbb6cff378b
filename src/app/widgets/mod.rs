//! Small pieces that several parts of the window use.

pub mod any_script;
mod corrections;
mod field;
mod key_row;
mod slider;
mod tile;

use eframe::egui::accesskit::{self, Live, Role};
use eframe::egui::{
    Align, Align2, Button, Color32, CursorIcon, Frame, Id, Key, Label, Layout, Modal, Rect, Response, RichText,
    ScrollArea, Sense, Stroke, StrokeKind, TextWrapMode, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::platform;
use super::platform::Copying;
use crate::figure::Background;
use crate::locale::{Locale, Message};

pub use corrections::{Remark, correction_buttons};
pub use field::{field, focus_field, leave_edited_field, quoted, select_all, take_stray_number};
pub use key_row::{FormulaKeys, KeyRow, is_a_phone, keep_focus_on_click};
pub use slider::slider;
pub use tile::{Tile, TileSize, paint_progress};

/// Whether a button was clicked, not counting the later clicks of a double click.
///
/// Use this for a button that changes its meaning, or leaves another in its place, when it is clicked.
pub fn clicked_once(response: &Response) -> bool {
    response.clicked() && !response.double_clicked() && !response.triple_clicked()
}

/// Lays out `contents` in `rect`, and draws nothing outside it.
pub fn within<R>(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let rect = Rect::from_min_max(rect.min, rect.max.max(rect.min));
    let mut child = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    child.shrink_clip_rect(rect);
    contents(&mut child)
}

/// Makes `ui` a card over what has been drawn, which the pointer then cannot reach.
pub fn cover(ui: &Ui) {
    let (rect, visuals) = (ui.max_rect(), ui.visuals());
    ui.interact(rect, ui.scope_id().with("cover"), Sense::CLICK | Sense::DRAG);
    ui.painter().rect(rect, 0.0, visuals.window_fill, visuals.window_stroke, StrokeKind::Inside);
}

/// Lays out a main part of the window in `rect`. A screen reader can go to the part by its `label`.
pub fn region<R>(ui: &mut Ui, name: &str, label: &str, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    within(ui, name, rect, |ui| {
        ui.accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(Role::Region);
            node.set_label(label);
        });
        contents(ui)
    })
}

/// A scrolling area that keeps the widget with the keyboard in sight, and tells a screen reader how far it can go.
pub fn scrolling<R>(ui: &mut Ui, area: ScrollArea, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = area.show(ui, |ui| {
        let inner = contents(ui);
        show_focus(ui);
        inner
    });
    let Rect { min, max } = shown.inner_rect;
    ui.accesskit_node_builder(shown.id.with("scrolling"), |node| {
        node.set_role(Role::ScrollView);
        node.set_bounds(accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into()));
        node.set_scroll_y(shown.state.clamped_offset().y.round().into());
        node.set_scroll_y_max((shown.content_size.y - shown.inner_rect.height()).max(0.0).round().into());
    });
    shown.inner
}

/// Lets a screen reader find a label as the heading of the page, and read it out when the page changes.
pub fn heading(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_level(1));
    announce(response);
}

/// The dark button for the most likely next action.
pub fn primary(ui: &mut Ui, enabled: bool, label: &str) -> Response {
    let ink = ui.visuals().text_color();
    let paper = ui.visuals().panel_fill;
    ui.add_enabled(enabled, Button::new(RichText::new(label).color(paper)).fill(ink))
}

/// A button that asks `question` in its own place, and says whether that was then clicked too.
pub fn confirmed(ui: &mut Ui, label: &str, question: &str) -> bool {
    let id = Id::unique(label);
    let pass = ui.cumulative_pass_nr();
    let asking = ui.data(|data| data.get_temp(id)) == Some(pass);
    let response =
        ui.button(if asking { RichText::new(question).color(ui.visuals().error_fg_color) } else { label.into() });
    let clicked = clicked_once(&response);
    if asking != clicked {
        ui.data_mut(|data| data.insert_temp(id, pass + 1));
    }
    asking && clicked
}

pub fn dialog(ui: &Ui) -> Frame {
    Frame::popup(ui.style()).inner_margin(20).corner_radius(12)
}

/// A dialog no wider than `width`. It gives nothing once Escape or a click outside has shut it.
pub fn modal<R>(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
    let room = ui.content_rect().size() - vec2(64.0, 64.0);
    let id = Id::unique(title);
    // The dialog hangs from the top, so that its first rows hold still when more come below them.
    let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, 12.0));
    let modal = Modal::new(id).area(area).frame(dialog(ui)).show(ui.ctx(), |ui| {
        ui.set_width(room.x.clamp(240.0, width));
        ui.accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(Role::Dialog);
            node.set_label(title);
            node.set_modal();
        });
        let height = room.y.max(60.0);
        // An on-screen keyboard may leave less room than the dialog needs.
        scrolling(ui, ScrollArea::vertical().max_height(height).min_scrolled_height(height).id_salt("dialog"), |ui| {
            heading(&ui.heading(title));
            contents(ui)
        })
    });
    (!modal.should_close()).then_some(modal.inner)
}

/// A row of buttons, of which the first is the likeliest. Says of each whether it was clicked.
pub fn buttons<const N: usize>(ui: &mut Ui, labels: [&str; N]) -> [bool; N] {
    let button = |ui: &mut Ui, label| if label == labels[0] { primary(ui, true, label) } else { ui.button(label) };
    ui.horizontal_wrapped(|ui| labels.map(|label| button(ui, label).clicked())).inner
}

/// Whether Enter has just been pressed in a box.
pub fn is_entered(text_box: &Response) -> bool {
    text_box.lost_focus() && text_box.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// Stores a value from one frame for the next, and says whether it differs from the one that was stored.
pub fn has_changed<T: Clone + PartialEq + Send + Sync + 'static>(ui: &Ui, id: Id, value: T) -> bool {
    let before = ui.data(|data| data.get_temp::<T>(id));
    ui.data_mut(|data| data.insert_temp(id, value.clone()));
    before != Some(value)
}

/// Shows `contents` in at least the height that they have ever needed at this width, so that what follows holds still.
pub fn with_steady_height<R>(ui: &mut Ui, id: Id, least: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let width = ui.available_width();
    let known = ui.data(|data| data.get_temp::<Vec2>(id)).filter(|size| size.x == width);
    let shown = ui.scope(|ui| {
        ui.set_min_size(vec2(width, known.map_or(least, |size| size.y)));
        contents(ui)
    });
    ui.data_mut(|data| data.insert_temp(id, vec2(width, shown.response.rect.height())));
    shown.inner
}

/// Widgets after their name, which lines up with those of other rows. They wrap in a narrow window.
pub fn row(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui, Id)) {
    let narrow = ui.available_width() < 360.0;
    ui.horizontal_top(|ui| {
        let size = vec2(if narrow { 64.0 } else { 76.0 }, 32.0);
        let layout = Layout::left_to_right(Align::Center);
        let name = ui.allocate_ui_with_layout(size, layout, |ui| {
            ui.set_min_size(size);
            ui.add(Label::new(name).extend()).id
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            ui.spacing_mut().button_padding.x = if narrow { 8.0 } else { 12.0 };
            contents(ui, name.inner);
        });
    });
}

/// A row with one button for each option.
pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, options: &[(&str, T)]) {
    row(ui, name, |ui, _| {
        for &(label, option) in options {
            if toggle(ui, label, *value == option) {
                *value = option;
            }
        }
    });
}

/// A button that shows whether something is on. Says whether it was clicked.
pub fn toggle(ui: &mut Ui, label: &str, is_on: bool) -> bool {
    ui.add(Button::new(label).selected(is_on).wrap_mode(TextWrapMode::Extend)).clicked()
}

/// A row that switches the grid, the axes and their numbers. It gives the new background when one is clicked.
pub fn background(ui: &mut Ui, before: Background, locale: Locale) -> Option<Background> {
    let mut after = before;
    row(ui, locale.say(Message::Behind), |ui, _| {
        let parts = [
            (Message::Grid, &mut after.grid),
            (Message::Axes, &mut after.axes),
            (Message::Numbers, &mut after.numbers),
        ];
        for (name, is_on) in parts {
            *is_on ^= toggle(ui, locale.say(name), *is_on);
        }
    });
    (after != before).then_some(after)
}

/// Puts `text` on the clipboard, and shows how that went for as long as the text stays the same.
pub fn copy_button(ui: &mut Ui, locale: Locale, text: &str) {
    let id = ui.scope_id().with("copied");
    let text_id = Id::unique(text);
    let latest = ui.data(|data| data.get_temp::<(Id, Copying)>(id)).filter(|(copied, _)| *copied == text_id);
    let label = RichText::new(match latest.and_then(|(_, copying)| copying.outcome()) {
        Some(Ok(())) => locale.say(Message::Copied),
        Some(Err(_)) => locale.say(Message::CopyRefused),
        None => locale.say(Message::Copy),
    });
    let response = ui.add(Button::new(label.size(13.5).weak()).frame(false));
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect.expand2(vec2(4.0, 0.0)),
            5.0,
            ui.visuals().widgets.active.bg_stroke,
            StrokeKind::Outside,
        );
    }
    if response.clicked() {
        let copying = platform::copy_text(ui.ctx(), text);
        ui.data_mut(|data| data.insert_temp(id, (text_id, copying)));
    }
}

/// Scrolls to the widget in this `ui` that has the keyboard, if it has just got it or the area has changed its size,
/// as it does for an on-screen keyboard. Call it last in a scrolling area.
pub fn show_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused());
    let is_needed = has_changed(ui, ui.scope_id().with("focus"), (focused, ui.clip_rect().size().round()));
    let mut response = focused.and_then(|id| ui.read_response(id));
    if let Some(response) = &mut response {
        response.rect = ui.data(|data| data.get_temp(response.id.with("viewport"))).unwrap_or(response.rect);
    }
    let Some(response) = response.filter(|it| it.layer_id == ui.layer_id() && ui.min_rect().contains_rect(it.rect))
    else {
        return;
    };
    match ui.data(|data| data.get_temp::<f32>(response.id.with("room below"))) {
        Some(height) => show_box_once_still(ui, &response, height, is_needed),
        None if is_needed => ui.scroll_to_rect(response.rect.expand(8.0), None),
        None => {}
    }
}

/// Scrolls to a box and the `height` below it, some time after that `is_needed`.
///
/// A scroll that starts during another overshoots, and a box that moves under a pressed pointer has its text selected.
fn show_box_once_still(ui: &Ui, text_box: &Response, height: f32, is_needed: bool) {
    let waiting = ui.scope_id().with("waiting to scroll");
    let is_moving = has_changed(ui, ui.scope_id().with("place of box"), (text_box.rect, ui.clip_rect()));
    if !is_needed && ui.data(|data| data.get_temp(waiting)) != Some(true) {
        return;
    }
    let must_wait = is_needed || is_moving || ui.input(|input| input.pointer.any_down());
    ui.data_mut(|data| data.insert_temp(waiting, must_wait));
    if must_wait {
        ui.request_repaint();
    } else {
        scroll_to_top_of(ui, text_box.rect.with_max_y(text_box.rect.bottom() + height).expand(8.0));
    }
}

/// Has [`show_focus`] bring this much `height` below a box into sight with it.
pub fn ask_for_room_below(text_box: &Response, height: f32) {
    text_box.ctx.data_mut(|data| data.insert_temp(text_box.id.with("room below"), height));
}

/// Has [`show_focus`] bring the `viewport` that a box scrolls in into sight, in place of the box.
pub fn show_viewport_of(ui: &Ui, text_box: Id, viewport: Rect) {
    ui.data_mut(|data| data.insert_temp(text_box.with("viewport"), viewport));
}

/// Scrolls `rect` into sight, or as much of its top as there is room for.
pub fn scroll_to_top_of(ui: &Ui, rect: Rect) {
    let room = ui.clip_rect().height() - 2.0 * ui.spacing().item_spacing.y;
    ui.scroll_to_rect(rect.with_max_y(rect.bottom().min(rect.top() + room.max(0.0))), None);
}

/// Has a screen reader read a label out whenever it changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// Gives a dialog's field the keyboard while nothing has it, unless that would bring up one on the screen.
pub fn offer_focus(field: &Response) {
    let idle = field.ctx.memory(|memory| memory.focused().is_none());
    let is_in_sight = field.interact_rect.contains_rect(field.rect);
    if idle && is_in_sight && !field.lost_focus() && !field.ctx.input(|input| input.has_touch_screen()) {
        field.request_focus();
    }
}

/// Says that files can be dropped on the window, where they can be.
pub fn drop_help(ui: &mut Ui, locale: Locale) {
    if platform::accepts_drops(ui.ctx()) {
        ui.weak(locale.say(Message::DropHelp));
    }
}

pub fn card(ui: &Ui, filled: bool) -> Frame {
    let frame = Frame::new().corner_radius(10).inner_margin(14);
    let visuals = ui.visuals();
    if filled {
        frame.fill(visuals.faint_bg_color).stroke(Stroke::new(1.0, visuals.faint_bg_color))
    } else {
        frame.stroke(visuals.window_stroke)
    }
}

/// A switch at the left of `rect`, all of which can be clicked. Says whether it was.
pub fn switch(ui: &Ui, rect: Rect, id: Id, name: &str, on: bool, ink: Color32) -> bool {
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, on, name));
    let track = Align2::LEFT_CENTER.align_size_within_rect(vec2(36.0, 20.0), rect);
    let visuals = ui.visuals();
    ui.painter().rect_filled(track, 10.0, if on { ink } else { visuals.weak_text_color().gamma_multiply(0.75) });
    ui.painter().circle_filled(track.center() + vec2(if on { 8.0 } else { -8.0 }, 0.0), 7.5, visuals.panel_fill);
    if response.has_focus() {
        ui.painter().rect_stroke(track.expand(2.0), 12.0, visuals.selection.stroke, StrokeKind::Outside);
    }
    response.clicked()
}
