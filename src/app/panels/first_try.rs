//! The counted answer to a homework's question, for a student who has come back to it.

use eframe::egui::{RichText, Stroke, Ui};

use super::text_column::text_size;
use crate::app::render::{Renderer, style};
use crate::app::widgets;
use crate::app_state::AskedQuestion;
use crate::homework::FirstTry;
use crate::locale::Message;
use crate::text::{Hue, Text};

pub fn show(ui: &mut Ui, question: &AskedQuestion, answer: &FirstTry, renderer: &mut Renderer) {
    let locale = renderer.locale;
    let (heading, hue, words) = match answer {
        FirstTry::Right => (Message::WasRight, Hue::Green, question.answer()),
        // A course system keeps a wrong answer without its text.
        FirstTry::Wrong { given, .. } if given.is_empty() => (Message::WasWrong, Hue::Red, Text::default()),
        FirstTry::Wrong { given, .. } => (
            Message::WasWrong,
            Hue::Red,
            Text::words(locale.say_with(Message::YouAnswered, [("answer", given.into())])),
        ),
        FirstTry::SawSolution => (Message::SawSolutionFirst, Hue::Red, question.answer()),
    };
    let ink = renderer.ink(hue);
    widgets::card(ui, false).stroke(Stroke::new(1.0, ink)).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        widgets::announce(&ui.label(RichText::new(locale.say(heading)).font(style::bold(15.0)).color(ink)));
        if !words.0.is_empty() {
            widgets::announce(&renderer.text(ui, &words, text_size(ui), Hue::Black));
        }
        renderer.text(ui, &Text::words(locale.say(Message::FirstTryIsCounted)), 14.0, Hue::Grey);
    });
}
