//! The figure with its caption, time bar and readouts.

use eframe::egui::{Align2, Rect, Ui, vec2};

use super::easel::{self, Easel};
use super::figure::FigureView;
use super::paint::colour;
use super::session::Session;
use super::{readouts, time_bar, widgets};
use crate::figure::{Hue, Text};
use crate::lesson::{Evaluation, Inputs};

const CAPTION: f32 = 48.0;
/// How many of a figure's steps are measured for the room that they need.
const MEASURED: usize = 30;

#[derive(Default)]
pub struct Stage {
    figure: FigureView,
    /// Which lesson and scene the openings are of.
    scene: Option<(usize, usize)>,
    /// Steps that build on one figure all leave it the same room, so that it holds still between them.
    openings: Vec<Evaluation>,
}

impl Stage {
    /// Whether a handle has the keyboard.
    pub fn has_focus(&self) -> bool {
        self.figure.has_focus()
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, easel: &mut Easel) {
        self.measure(session);
        let (whole, shown) = (ui.max_rect(), session.shown());
        let steps = || self.openings.iter().chain([&*shown]);
        let below = |step: &Evaluation| {
            let readouts = readouts::height(&step.readouts, whole.width()).min(whole.height() * 0.36);
            readouts + if step.duration.is_some() { time_bar::HEIGHT } else { 0.0 }
        };
        let (figure, rest) =
            whole.split_top_bottom_at_y((whole.bottom() - steps().map(below).fold(0.0, f32::max)).round());
        let band = if steps().any(|step| step.caption.is_some()) { CAPTION.min(figure.height() / 4.0) } else { 0.0 };

        widgets::within(ui, "figure", figure, |ui| {
            self.figure.show(ui, band, session, easel);
            if let Some(text) = session.shown().caption.as_ref().filter(|text| !text.0.is_empty()) {
                caption(ui, text, easel);
            }
        });
        let rule = (1.0, colour(easel.theme.border()));
        ui.painter().hline(rest.x_range(), rest.top() + 0.5, rule);
        let bar = if shown.duration.is_some() { time_bar::HEIGHT } else { 0.0 };
        let (bar, rest) = rest.split_top_bottom_at_y(rest.top() + bar);
        if let Some(duration) = shown.duration {
            widgets::within(ui, "time", bar, |ui| time_bar::show(ui, duration, session));
            ui.painter().hline(rest.x_range(), rest.top() + 0.5, rule);
        }
        widgets::within(ui, "readouts", rest, |ui| readouts::show(ui, session, easel));
    }

    fn measure(&mut self, session: &Session) {
        let (lesson, place) = (session.lesson(), session.place());
        let scene = lesson.steps[place.step].scene;
        if self.scene.replace((place.lesson, scene)) != Some((place.lesson, scene)) {
            let steps = (0..lesson.steps.len()).filter(|&step| lesson.steps[step].scene == scene).take(MEASURED);
            self.openings =
                steps.map(|step| lesson.evaluate(step, &Inputs::default(), session.settings.format)).collect();
        }
    }
}

fn caption(ui: &mut Ui, text: &Text, easel: &mut Easel) {
    let area = ui.max_rect();
    let set = easel.typesetter.line(text, 16.0, (area.width() - 52.0).into());
    let card =
        Align2::CENTER_TOP.anchor_size(area.center_top() + vec2(0.0, 10.0), vec2(easel::size(&set).x + 28.0, 34.0));
    let (fill, edge) = (colour(easel.theme.card()), colour(easel.theme.border()));
    ui.painter().rect(card, 9.0, fill, (1.0, edge), eframe::egui::StrokeKind::Inside);
    let words = Rect::from_center_size(card.center(), easel::size(&set));
    widgets::within(ui, "caption", words.with_max_y(card.bottom()).with_max_x(card.right()), |ui| {
        easel.add(ui, &set, Hue::Black, text)
    });
}
