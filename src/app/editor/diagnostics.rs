//! Telling an author what is wrong with a lesson: in a list under the editor, or in a banner while it is shut.

use eframe::egui::{Button, Frame, RichText, ScrollArea, Ui, vec2};

use super::colouring;
use super::colouring::{LINE, MAX_MARKED};
use crate::app::render::Renderer;
use crate::app::widgets::{correction_buttons, quoted};
use crate::app_state::OwnLesson;
use crate::app_state::action::{Action, LessonAction};
use crate::diagnostic::Diagnostic;
use crate::edit::Board;
use crate::locale::Locale;
use crate::text::Hue;

/// What has been clicked in the list.
pub(super) enum Clicked {
    /// An error, which starts at this byte.
    Diagnostic(usize),
    /// A correction, which gives the lesson this text.
    Correction(String),
}

pub(super) fn list(ui: &mut Ui, own: Option<&OwnLesson>, renderer: &Renderer) -> Option<Clicked> {
    let Some(own) = own else {
        ui.weak("Your first change makes a copy. The built-in lesson stays as it is.");
        return None;
    };
    let mut clicked = None;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().interact_size.y = LINE;
        if let Some(words) = file_trouble(own) {
            ui.colored_label(renderer.ink(Hue::Red), words);
        } else if own.diagnostics.is_empty() {
            let (words, hue) =
                if own.is_fully_checked { ("✓ No errors", Hue::Green) } else { ("Checking…", Hue::Grey) };
            ui.colored_label(renderer.ink(hue), words);
        }
        let (errors, warnings): (Vec<_>, Vec<_>) = own.diagnostics.iter().partition(|diagnostic| diagnostic.is_error());
        for diagnostic in errors.into_iter().chain(warnings).take(MAX_MARKED) {
            let words = RichText::new(sentence(diagnostic, own)).color(colouring::ink(diagnostic, renderer));
            if ui.add(Button::new(words).frame(false).wrap()).clicked() {
                clicked = Some(Clicked::Diagnostic(diagnostic.span.start));
                ui.request_repaint();
            }
            if let Some(text) = correction_buttons(ui, &own.text.now, &diagnostic.corrections, Locale::English) {
                clicked = Some(Clicked::Correction(text));
            }
        }
    });
    clicked
}

/// A line over the step that says what is most wrong with its lesson. A click on it goes to where that is fixed.
///
/// Someone who draws on a board has seen no lines of text, and the figure itself says what has no value.
pub fn diagnostic_banner(
    ui: &mut Ui,
    own: &OwnLesson,
    board: Option<Board<'_>>,
    renderer: &Renderer,
) -> Option<Action> {
    let (words, ink, corrections) = match file_trouble(own) {
        Some(words) => (words, renderer.ink(Hue::Red), &[][..]),
        None if let Some(board) = board.filter(|_| own.is_showing_its_text()) => {
            let is_about_the_step = |diagnostic: &Diagnostic| {
                diagnostic.is_warning() && diagnostic.span == board.lesson.steps[board.step].heading
            };
            let diagnostic = own.diagnostics.iter().find(|diagnostic| !is_about_the_step(diagnostic))?;
            (
                quoted(&diagnostic.message.in_language(board.lesson.locale)),
                colouring::ink(diagnostic, renderer),
                diagnostic.corrections.as_slice(),
            )
        }
        None => {
            let worst = own.diagnostics.iter().min_by_key(|diagnostic| diagnostic.is_warning())?;
            let more = if own.diagnostics.len() > 1 {
                format!(" (and {} more)", own.diagnostics.len() - 1)
            } else {
                String::new()
            };
            (sentence(worst, own) + &more, colouring::ink(worst, renderer), worst.corrections.as_slice())
        }
    };
    let banner = Frame::new().fill(ink.gamma_multiply(0.09)).inner_margin(vec2(16.0, 8.0)).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        if ui.add(Button::new(RichText::new(words).color(ink)).frame(false).wrap()).clicked() {
            return Some(if own.has_conflict { LessonAction::Save.into() } else { Action::ToggleEditor });
        }
        let corrected = correction_buttons(ui, &own.text.now, corrections, renderer.locale)?;
        Some(LessonAction::Edit(corrected).into())
    });
    banner.inner
}

fn file_trouble(own: &OwnLesson) -> Option<String> {
    match &own.unreadable {
        Some(why) => Some(format!("Vecbook {why}")),
        None => own.has_conflict.then(|| "The file has changed, and so has the text here. Save to choose.".into()),
    }
}

fn sentence(diagnostic: &Diagnostic, own: &OwnLesson) -> String {
    let (line, _) = diagnostic.place(&own.text.now);
    format!("Line {line}: {}", quoted(&diagnostic.to_string()))
}
