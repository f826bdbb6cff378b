//! The card that asks for a prediction, and the card that then compares it with the answer.

use eframe::egui::{RichText, Stroke, Ui};

use super::answer_controls;
use super::text_column::text_size;
use crate::app::render::{Renderer, style};
use crate::app::widgets;
use crate::app_state::LessonState;
use crate::app_state::action::Action;
use crate::eval::{Asking, Reveal};
use crate::locale::{Locale, Message};
use crate::text::{Hue, Text};

pub fn ask(ui: &mut Ui, asking: &Asking, lesson: &LessonState, renderer: &mut Renderer) -> Vec<Action> {
    let purple = renderer.ink(Hue::Purple);
    let card = widgets::card(ui, false).stroke(Stroke::new(1.0, purple)).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(RichText::new(lesson.sequence().locale.say(Message::Predict)).font(style::bold(15.0)).color(purple));
        ui.spacing_mut().item_spacing.y = 8.0;
        widgets::announce(&renderer.text(ui, &asking.question, text_size(ui), Hue::Black));
        let is_final = lesson.is_guess_final();
        let actions = ui
            .add_enabled_ui(!is_final, |ui| answer_controls::for_prediction(ui, &asking.method, lesson, renderer))
            .inner;
        let note = if is_final { Message::GuessStands } else { Message::GuessIsFine };
        renderer.text(ui, &Text::words(lesson.sequence().locale.say(note)), 13.5, Hue::Grey);
        actions
    });
    card.inner
}

pub fn show_reveal(ui: &mut Ui, reveal: &Reveal, locale: Locale, renderer: &mut Renderer) {
    let is_right = reveal.is_right == Some(true);
    let ink = renderer.ink(if is_right { Hue::Green } else { Hue::Purple });
    widgets::card(ui, false).stroke(Stroke::new(1.0, ink)).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        let opening =
            if is_right { Text::bold(format!("{} ", locale.say(Message::YouPredictedIt))) } else { Text::default() };
        widgets::announce(&renderer.text(ui, &opening.then(reveal.text.clone()), text_size(ui) - 0.5, Hue::Black));
    });
}
