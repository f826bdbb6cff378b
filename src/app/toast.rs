//! Messages: a short one that goes away by itself, and notices that stay in a strip at the foot of the window.

use eframe::egui::{Align, Align2, Area, FontId, Frame, Id, Layout, Order, Rect, RichText, ScrollArea, Ui, vec2};

use super::clipboard::Copying;
use super::field::quoted;
use super::widgets;

const SECONDS: f64 = 4.0;
const MAX_NOTICES: usize = 10;
/// The room that the OK button takes beside a notice, in points.
const BUTTON_WIDTH: f32 = 64.0;

/// What a notice is about, which decides when it stops being true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The last thing that the user tried. The notice goes when they try something else.
    LastAction,
    /// Progress cannot be saved. The notice goes when it can.
    SavingProgress,
    /// Unsaved text cannot be kept. The notice goes when it can.
    KeepingText,
    /// Unsaved changes to a file have been brought back. The notice goes when no file has any.
    RestoredText,
    /// Something has happened to the stored data. The notice stays until it is dismissed.
    StoredData,
}

#[derive(Default)]
pub struct Toast {
    /// The short message, with the time at which it goes.
    message: Option<(String, f64)>,
    notices: Vec<(Topic, String)>,
    /// The notice that this frame's strip shows.
    shown_notice: Option<String>,
    /// The height of that strip, which the short message stays above.
    strip_height: f32,
    /// A copy that the clipboard has not answered yet, with what to say if it works.
    copying: Option<(Copying, String)>,
}

impl Toast {
    pub fn say(&mut self, ui: &Ui, message: String) {
        self.message = Some((message, ui.input(|input| input.time) + SECONDS));
        ui.request_repaint();
    }

    /// Says `message` once the clipboard has taken the copy, or else gives a notice that it has not.
    pub fn say_when_copied(&mut self, copying: Copying, message: String) {
        self.copying = Some((copying, message));
    }

    /// Gives a notice about the last thing that the user tried.
    pub fn notify(&mut self, notice: String) {
        // An earlier message that something has worked would seem to be about this.
        self.message = None;
        self.notify_about(Topic::LastAction, notice);
    }

    pub fn notify_about(&mut self, topic: Topic, notice: String) {
        let notice = (topic, notice);
        if !self.notices.contains(&notice) && self.notices.len() < MAX_NOTICES {
            self.notices.push(notice);
        }
    }

    /// Takes away the notices about a topic.
    pub fn withdraw(&mut self, topic: Topic) {
        self.notices.retain(|(about, _)| *about != topic);
    }

    /// Shows the oldest notice at the foot of the window, and gives the room that is left for everything else.
    pub fn show_notice(&mut self, ui: &mut Ui) -> Rect {
        let window = ui.max_rect();
        self.shown_notice = self.notices.first().map(|(_, notice)| notice.clone());
        self.strip_height = 0.0;
        let Some(notice) = &self.shown_notice else { return window };
        let width = (window.width() - BUTTON_WIDTH - 32.0).max(100.0);
        let words = ui.painter().layout(
            capitalised(&quoted(notice)),
            FontId::proportional(15.0),
            ui.visuals().text_color(),
            width,
        );
        let height = (words.size().y + 20.0).min(window.height() / 3.0).max(48.0);
        let (rest, strip) = window.split_top_bottom_at_y((window.bottom() - height).round());
        self.strip_height = height;
        let amber = ui.visuals().warn_fg_color;
        ui.painter().rect_filled(strip, 0.0, ui.visuals().panel_fill.lerp_to_gamma(amber, 0.14));
        ui.painter().hline(strip.x_range(), strip.top() + 1.0, (2.0, amber));

        let inside = strip.shrink2(vec2(16.0, 0.0));
        let (text, button) = inside.split_left_right_at_x(inside.right() - BUTTON_WIDTH);
        let spare = (height - words.size().y).max(12.0);
        widgets::within(ui, "notice", text.shrink2(vec2(0.0, spare / 2.0 - 1.0)), |ui| {
            ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| widgets::announce(&ui.label(words)));
        });
        let dismissed = widgets::within(ui, "dismiss", button, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.button("OK").clicked()).inner
        });
        if dismissed {
            self.notices.remove(0);
        }
        rest
    }

    /// Shows the short message. It comes last in a frame, after everything that may have something to say.
    pub fn show(&mut self, ui: &Ui) {
        self.report_copy(ui);
        if self.notices.first().map(|(_, notice)| notice) != self.shown_notice.as_ref() {
            ui.request_repaint();
        }
        let now = ui.input(|input| input.time);
        self.message.take_if(|(_, until)| *until <= now);
        let Some((message, until)) = &self.message else { return };
        ui.request_repaint_after_secs((until - now) as f32);
        let area = Area::new(Id::unique("toast"))
            .order(Order::Tooltip)
            .interactable(false)
            .anchor(Align2::RIGHT_BOTTOM, [-16.0, -16.0 - self.strip_height]);
        area.show(ui.ctx(), |ui| {
            let (ink, paper) = (ui.visuals().text_color(), ui.visuals().panel_fill);
            ui.set_max_width((ui.content_rect().width() - 60.0).max(100.0));
            Frame::new()
                .fill(ink)
                .corner_radius(9)
                .inner_margin(12)
                .show(ui, |ui| ui.label(RichText::new(message).color(paper)));
        });
    }

    fn report_copy(&mut self, ui: &Ui) {
        let Some((copying, message)) = self.copying.take() else { return };
        match copying.outcome() {
            Some(Ok(())) => self.say(ui, message),
            Some(Err(why)) => self.notify(format!("Nothing was copied: {why}.")),
            None => self.copying = Some((copying, message)),
        }
    }
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
