//! The buttons that fix an error in one click.

use eframe::egui::{Button, Color32, Popup, PopupKind, RectAlign, Response, TextWrapMode, Ui, vec2};

use super::quoted;
use crate::diagnostic::{Correction, excerpt};
use crate::locale::{Locale, Message};

/// Shows a button for each correction that applies to `text`, and gives the corrected text if one is clicked.
pub fn correction_buttons(ui: &mut Ui, text: &str, corrections: &[Correction], locale: Locale) -> Option<String> {
    let offers: Vec<_> = corrections.iter().filter_map(|fix| Some((&fix.replacement, fix.apply(text)?))).collect();
    if offers.is_empty() {
        return None;
    }
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        ui.spacing_mut().button_padding = vec2(8.0, 3.0);
        for (replacement, corrected) in offers {
            let words = locale.say_with(Message::UseCorrection, [("text", excerpt(replacement).into())]);
            if super::clicked_once(&ui.add(Button::new(words).wrap_mode(TextWrapMode::Extend))) {
                chosen = Some(corrected);
            }
        }
    });
    chosen
}

/// What is said about a typed text, in a popup beside its box.
#[derive(Clone)]
pub struct Remark {
    words: String,
    corrections: Vec<Correction>,
    /// Whether the popup had the pointer or the keyboard's focus when it was last shown.
    pub is_in_use: bool,
}

impl Remark {
    pub fn new(words: &str, corrections: &[Correction]) -> Self {
        Self { words: quoted(words), corrections: corrections.into(), is_in_use: false }
    }

    /// Shows the popup for the box that holds `text`, and gives the corrected text if a button is clicked.
    pub fn show(
        &mut self,
        text_box: &Response,
        side: RectAlign,
        colour: Color32,
        text: &str,
        locale: Locale,
    ) -> Option<String> {
        let popup = Popup::from_response(text_box).kind(PopupKind::Tooltip).align(side).gap(6.0).width(300.0);
        let shown = popup.interactable(!self.corrections.is_empty()).show(|ui| {
            ui.colored_label(colour, &self.words);
            correction_buttons(ui, text, &self.corrections, locale)
        })?;
        let ctx = &text_box.ctx;
        let focused = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
        let has_focus = focused.is_some_and(|widget| widget.layer_id == shown.response.layer_id);
        // The margin covers the gap that the pointer crosses on its way from the box.
        let has_pointer = ctx.pointer_latest_pos().is_some_and(|at| shown.response.rect.expand(8.0).contains(at));
        self.is_in_use = !self.corrections.is_empty() && (has_focus || has_pointer);
        shown.inner
    }
}
