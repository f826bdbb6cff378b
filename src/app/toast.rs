//! Messages: a short one that goes away by itself, and notices that stay until they are dismissed.

use eframe::egui::{Align2, Area, Frame, Id, Order, RichText, Ui};

use super::field::quoted;

const SECONDS: f64 = 4.0;
const MAX_NOTICES: usize = 10;

#[derive(Default)]
pub struct Toast {
    /// With the time at which it goes.
    message: Option<(String, f64)>,
    pub notices: Vec<String>,
}

impl Toast {
    pub fn say(&mut self, ui: &Ui, message: String) {
        self.message = Some((message, ui.input(|input| input.time) + SECONDS));
        ui.request_repaint();
    }

    pub fn notify(&mut self, notice: String) {
        if !self.notices.contains(&notice) && self.notices.len() < MAX_NOTICES {
            self.notices.push(notice);
        }
    }

    fn show_notice(&mut self, ui: &Ui) {
        let Some(notice) = self.notices.first() else { return };
        let mut letters = notice.chars();
        let notice =
            quoted(&letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>());
        let area = Area::new(Id::unique("notice")).order(Order::Foreground).anchor(Align2::CENTER_TOP, [0.0, 62.0]);
        let dismissed = area.show(ui.ctx(), |ui| {
            ui.set_max_width((ui.content_rect().width() - 60.0).clamp(100.0, 560.0));
            super::widgets::dialog(ui).show(ui, |ui| (ui.label(notice), ui.button("OK")).1.clicked()).inner
        });
        if dismissed.inner {
            self.notices.remove(0);
        }
    }

    pub fn show(&mut self, ui: &Ui) {
        self.show_notice(ui);
        let now = ui.input(|input| input.time);
        self.message.take_if(|(_, until)| *until <= now);
        let Some((message, until)) = &self.message else { return };
        ui.request_repaint_after_secs((until - now) as f32);
        let area = Area::new(Id::unique("toast"))
            .order(Order::Tooltip)
            .interactable(false)
            .anchor(Align2::RIGHT_BOTTOM, [-16.0, -16.0]);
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
}
