//! A notice in a strip at the foot of the window, and the short message above it.

use eframe::egui::{
    Align, Align2, Area, Button, FontId, Frame, Id, Layout, Order, Rect, RichText, ScrollArea, Ui, vec2,
};

use crate::app::widgets;
use crate::app::widgets::quoted;
use crate::app_state::action::{Action, DeckAction};
use crate::app_state::{Messages, Offer};
use crate::locale::{Locale, Message};

/// The room that the OK button takes beside a notice, in points.
const BUTTON_WIDTH: f32 = 64.0;

/// Shows any notice, and gives the room that is left for everything else.
pub fn show_notice(ui: &mut Ui, messages: &Messages) -> (Rect, Vec<Action>) {
    let window = ui.max_rect();
    let Some(notice) = messages.notice() else { return (window, Vec::new()) };
    let width = (window.width() - BUTTON_WIDTH - 32.0).max(100.0);
    let words =
        ui.painter().layout(capitalised(&quoted(notice)), FontId::proportional(15.0), ui.visuals().text_color(), width);
    let height = (words.size().y + 20.0).min(window.height() / 3.0).max(48.0);
    let (rest, strip) = window.split_top_bottom_at_y((window.bottom() - height).round());
    let amber = ui.visuals().warn_fg_color;
    ui.painter().rect_filled(strip, 0.0, ui.visuals().panel_fill.lerp_to_gamma(amber, 0.14));
    ui.painter().hline(strip.x_range(), strip.top() + 1.0, (2.0, amber));

    let inside = strip.shrink2(vec2(16.0, 0.0));
    let (text, button) = inside.split_left_right_at_x(inside.right() - BUTTON_WIDTH);
    let spare = (height - words.size().y).max(12.0);
    widgets::within(ui, "notice", text.shrink2(vec2(0.0, spare / 2.0 - 1.0)), |ui| {
        ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| widgets::announce(&ui.label(words)));
    });
    let is_dismissed = widgets::within(ui, "dismiss", button, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.button("OK").clicked()).inner
    });
    (rest, if is_dismissed { vec![Action::DismissNotice] } else { Vec::new() })
}

/// Shows any short message in the bottom right corner of `room`, with its button if it has one.
pub fn show_short_message(ui: &Ui, messages: &Messages, room: Rect, locale: Locale) -> Vec<Action> {
    let Some(message) = messages.short() else { return Vec::new() };
    let offset = [-16.0, room.bottom() - ui.max_rect().bottom() - 16.0];
    let area = Area::new(Id::unique("short message")).order(Order::Tooltip).interactable(messages.offer.is_some());
    let mut actions = Vec::new();
    area.anchor(Align2::RIGHT_BOTTOM, offset).show(ui.ctx(), |ui| {
        let ink = ui.visuals().text_color();
        let paper = ui.visuals().panel_fill;
        ui.set_max_width((ui.content_rect().width() - 60.0).max(100.0));
        let words = |ui: &mut Ui| widgets::announce(&ui.label(RichText::new(message).color(paper)));
        Frame::new().fill(ink).corner_radius(9).inner_margin(12).show(ui, |ui| {
            let (label, action) = match messages.offer {
                Some(Offer::OpenSlides) => (Message::OpenSlides, DeckAction::OpenLatestSlide.into()),
                Some(Offer::Undo) => (Message::PutSlideBack, Action::Undo),
                None => return words(ui),
            };
            ui.horizontal_wrapped(|ui| {
                words(ui);
                actions.extend(ui.add(Button::new(locale.say(label)).fill(paper)).clicked().then_some(action));
            });
        });
    });
    actions
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
