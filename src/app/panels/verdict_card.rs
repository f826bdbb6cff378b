//! The card under an answer that says how it was marked.

use eframe::egui::{Rect, RichText, Stroke, Ui};

use super::text_column::text_size;
use crate::app::render::{Renderer, style};
use crate::app::widgets;
use crate::locale::Message;
use crate::text::{Hue, Text};

/// Shows a heading in its hue, any words, and then the `rest`. Returns where the card is.
pub fn show(
    ui: &mut Ui,
    heading: Message,
    hue: Hue,
    words: &Text,
    renderer: &mut Renderer,
    rest: impl FnOnce(&mut Ui, &mut Renderer),
) -> Rect {
    let ink = renderer.ink(hue);
    let card = widgets::card(ui, false).stroke(Stroke::new(1.0, ink)).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        widgets::announce(&ui.label(RichText::new(renderer.locale.say(heading)).font(style::bold(15.0)).color(ink)));
        if !words.0.is_empty() {
            widgets::announce(&renderer.text(ui, words, text_size(ui), Hue::Black));
        }
        rest(ui, renderer);
    });
    card.response.rect
}

/// Scrolls to a card that has just come. The answer is just above it, and stays in sight to be changed.
pub fn bring_into_sight(ui: &Ui, card: Rect) {
    let rect = card.with_min_y(card.top() - 48.0);
    ui.scroll_to_rect(rect.with_max_y(rect.bottom().min(rect.top() + ui.clip_rect().height() - 16.0)), None);
}
