//! A short message that goes away by itself.

use eframe::egui::{Align2, Area, Frame, Id, Order, RichText, Ui};

const SECONDS: f64 = 4.0;

#[derive(Default)]
pub struct Toast {
    /// With the time at which it goes.
    message: Option<(String, f64)>,
}

impl Toast {
    pub fn say(&mut self, ui: &Ui, message: String) {
        self.message = Some((message, ui.input(|input| input.time) + SECONDS));
        ui.request_repaint();
    }

    /// Shows the first of some notices until it is dismissed.
    pub fn notices(ui: &Ui, notices: &mut Vec<String>) {
        let Some(notice) = notices.first() else { return };
        let area = Area::new(Id::unique("notice")).order(Order::Foreground).anchor(Align2::CENTER_TOP, [0.0, 62.0]);
        let dismissed = area.show(ui.ctx(), |ui| {
            ui.set_max_width((ui.content_rect().width() - 60.0).clamp(100.0, 560.0));
            super::widgets::dialog(ui).show(ui, |ui| (ui.label(notice), ui.button("OK")).1.clicked()).inner
        });
        if dismissed.inner {
            notices.remove(0);
        }
    }

    pub fn show(&mut self, ui: &Ui) {
        let now = ui.input(|input| input.time);
        self.message.take_if(|(_, until)| *until <= now);
        let Some((message, until)) = &self.message else { return };
        ui.request_repaint_after_secs((until - now) as f32);
        let area = Area::new(Id::unique("toast"))
            .order(Order::Tooltip)
            .interactable(false)
            .anchor(Align2::RIGHT_TOP, [-16.0, 62.0]);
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
