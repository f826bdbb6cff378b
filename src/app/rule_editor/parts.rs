//! The parts that a rule's editor and a loop's have in common: the heading, the error, the hints and the buttons.

use eframe::egui::{Align, Button, Frame, Id, Layout, Response, RichText, Stroke, StrokeKind, TextWrapMode, Ui, vec2};

use super::text_box::is_unfinished;
use crate::app::render::{Renderer, style};
use crate::app::widgets;
use crate::app_state::{Draft, RuleEdit};
use crate::diagnostic::Diagnostic;
use crate::locale::{Locale, Message};
use crate::text::{Hue, Text};

pub const NOTE_SIZE: f64 = 13.5;

#[derive(Clone, Copy)]
pub struct EditorParts<'a> {
    /// The id of the editor's box.
    pub id: Id,
    pub draft: &'a Draft,
    pub locale: Locale,
    /// The size of the words.
    pub size: f64,
}

impl EditorParts<'_> {
    /// The heading, with the buttons that replace the text at its right.
    pub fn show_heading(
        self,
        ui: &mut Ui,
        (heading, hue): (Message, Hue),
        is_at_start: bool,
        renderer: &Renderer,
    ) -> Option<RuleEdit> {
        let locale = self.locale;
        let font = style::bold(self.size.max(15.0) as f32);
        let row =
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 26.0), Layout::left_to_right(Align::Center), |ui| {
                ui.spacing_mut().interact_size.y = 26.0;
                widgets::announce(&ui.label(RichText::new(locale.say(heading)).font(font).color(renderer.ink(hue))));
                let buttons = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = 12.0;
                    let starts_again = quiet_button(ui, !is_at_start, locale.say(Message::StartRuleAgain));
                    let restores = self.draft.can_restore() && quiet_button(ui, true, locale.say(Message::RestoreRule));
                    starts_again.then_some(RuleEdit::StartAgain).or(restores.then_some(RuleEdit::Restore))
                });
                buttons.inner
            });
        row.inner
    }

    /// Says why the text cannot be read. A click on a correction gives the corrected text.
    pub fn show_error(self, ui: &mut Ui, error: &Diagnostic, renderer: &mut Renderer) -> Option<RuleEdit> {
        let hue = if is_unfinished(self.draft.text(), Some(error)) { Hue::Grey } else { Hue::Red };
        widgets::announce(&renderer.text(ui, &sentence(error, self.locale), self.size - 0.5, hue));
        widgets::correction_buttons(ui, self.draft.text(), &error.corrections, self.locale).map(RuleEdit::Type)
    }

    /// The buttons for the next of so many hints and for any `answer`, which go in a row that the caller lays out.
    pub fn show_help_buttons(self, ui: &mut Ui, hint_count: usize, answer: Option<&str>) -> Option<RuleEdit> {
        let has_more_hints = self.draft.hints_shown() < hint_count;
        let asks_for_hint = hint_count > 0 && button(ui, has_more_hints, self.locale.say(Message::Hint)).clicked();
        let asks_for_answer = answer
            .is_some_and(|answer| button(ui, self.draft.text() != answer, self.locale.say(Message::ShowMe)).clicked());
        asks_for_hint.then_some(RuleEdit::NextHint).or(asks_for_answer.then_some(RuleEdit::ShowAnswer))
    }

    /// Those of the `count` hints that have been asked for. A new one is brought into sight.
    pub fn show_hints(self, ui: &mut Ui, hints: impl Iterator<Item = Text>, count: usize, renderer: &mut Renderer) {
        let shown = self.draft.hints_shown();
        let shown_before = ui.data(|data| data.get_temp::<usize>(self.id.with("hints")));
        ui.data_mut(|data| data.insert_temp(self.id.with("hints"), shown));
        for (number, hint) in (1..=shown).zip(hints) {
            let place = [("part", number.into()), ("whole", count.into())];
            let opening = Text::bold(self.locale.say_with(Message::NumberedHint, place) + " ");
            let response = renderer.text(ui, &opening.then(hint), self.size - 0.5, Hue::Grey);
            widgets::announce(&response);
            if shown_before.is_some_and(|before| before < number) {
                ui.scroll_to_rect(response.rect.expand(16.0), None);
            }
        }
    }
}

/// The card that an editor is on, which is green once its text is right.
pub fn editor_card(ui: &Ui, is_right: bool, renderer: &Renderer) -> Frame {
    let card = widgets::card(ui, false).inner_margin(vec2(14.0, 10.0));
    let green = renderer.ink(Hue::Green);
    if is_right { card.stroke(Stroke::new(1.0, green)).fill(green.gamma_multiply(0.06)) } else { card }
}

/// Says in these `words` that a version has come in a link. Returns whether to keep it, once the reader has chosen.
pub fn ask_about_link(ui: &mut Ui, words: String, locale: Locale, renderer: &mut Renderer) -> Option<bool> {
    renderer.text(ui, &Text::words(words), NOTE_SIZE, Hue::Grey);
    button_row(ui, |ui| {
        let keeps = button(ui, true, locale.say(Message::KeepLinkedRule)).clicked();
        let drops = button(ui, true, locale.say(Message::DropLinkedRule)).clicked();
        (keeps || drops).then_some(keeps)
    })
}

/// Joins sentences into a paragraph.
pub fn paragraph(sentences: impl IntoIterator<Item = Text>) -> Text {
    sentences.into_iter().reduce(|text, sentence| text.then(Text::words(" ")).then(sentence)).unwrap_or_default()
}

/// A row of small buttons, which wraps in a narrow column.
pub fn button_row<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        ui.spacing_mut().button_padding.x = 9.0;
        contents(ui)
    });
    row.inner
}

pub fn button(ui: &mut Ui, is_enabled: bool, label: &str) -> Response {
    ui.add_enabled(is_enabled, Button::new(label).wrap_mode(TextWrapMode::Extend))
}

/// A button that is only small underlined words. Returns whether it was clicked.
pub fn quiet_button(ui: &mut Ui, is_enabled: bool, label: &str) -> bool {
    let words = RichText::new(label).size(NOTE_SIZE as f32).weak().underline();
    let response = ui.add_enabled(is_enabled, Button::new(words).frame(false).wrap_mode(TextWrapMode::Extend));
    if response.has_focus() {
        let ring = ui.visuals().widgets.active.bg_stroke;
        ui.painter().rect_stroke(response.rect.expand2(vec2(4.0, 0.0)), 5.0, ring, StrokeKind::Outside);
    }
    widgets::clicked_once(&response)
}

/// A diagnostic as a sentence, with a capital letter and a full stop.
fn sentence(error: &Diagnostic, locale: Locale) -> Text {
    let words = widgets::quoted(&error.in_language(locale));
    let mut letters = words.chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    let ending = if words.ends_with(['.', '?', '!']) { "" } else { "." };
    Text::words(format!("{capital}{}{ending}", letters.as_str()))
}
