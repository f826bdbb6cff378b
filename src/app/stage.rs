//! The figure with its caption, time bar and readouts.

use eframe::egui::Ui;

use super::easel::Easel;
use super::figure::FigureView;
use super::own::board::Tools;
use super::paint::colour;
use super::session::Session;
use super::{readouts, time_bar, widgets};
use crate::lesson::{Control, Evaluation, Inputs, Readout};

/// How many of a figure's steps are measured for the room that they need.
const MEASURED: usize = 30;

#[derive(Default)]
pub struct Stage {
    figure: FigureView,
    tools: Tools,
    /// Which lesson, scene and revision the openings are of.
    scene: Option<(usize, usize, u64)>,
    /// Steps that build on one figure all leave it the same room, so that it holds still between them.
    openings: Vec<Evaluation>,
}

impl Stage {
    /// Whether a handle has the keyboard.
    pub fn has_focus(&self) -> bool {
        self.figure.has_focus()
    }

    /// While `presenting`, the only readouts are of inputs that have no handle.
    pub fn show(&mut self, ui: &mut Ui, presenting: bool, session: &mut Session, easel: &mut Easel) {
        self.measure(session);
        let (whole, shown) = (ui.max_rect(), session.shown());
        let tools = if session.lesson().board { Tools::height(whole.width()) } else { 0.0 };
        let (tools, whole) = whole.split_top_bottom_at_y(whole.top() + tools);
        widgets::within(ui, "tools", tools, |ui| self.tools.show(ui, session));
        let steps = || self.openings.iter().chain([&*shown]);
        let listed = |step: &Evaluation| {
            let wanted = |readout: &&Readout| {
                !presenting || matches!(readout.control, Some(Control::Slider { .. } | Control::Switch | Control::Fire))
            };
            step.readouts.iter().filter(wanted).cloned().collect::<Vec<_>>()
        };
        let below = |step: &Evaluation| {
            let readouts = readouts::height(&listed(step), whole.width()).min(whole.height() * 0.36);
            readouts + if step.duration.is_some() { time_bar::HEIGHT } else { 0.0 }
        };
        let (figure, rest) =
            whole.split_top_bottom_at_y((whole.bottom() - steps().map(below).fold(0.0, f32::max)).round());

        widgets::within(ui, "figure", figure, |ui| self.figure.show(ui, presenting, session, easel));
        let rule = (1.0, colour(easel.theme.border()));
        ui.painter().hline(rest.x_range(), rest.top() + 0.5, rule);
        if session.lesson().board {
            ui.painter().hline(tools.x_range(), tools.bottom() - 0.5, rule);
        }
        let bar = if shown.duration.is_some() { time_bar::HEIGHT } else { 0.0 };
        let (bar, rest) = rest.split_top_bottom_at_y(rest.top() + bar);
        if let Some(duration) = shown.duration {
            widgets::within(ui, "time", bar, |ui| time_bar::show(ui, duration, session));
            ui.painter().hline(rest.x_range(), rest.top() + 0.5, rule);
        }
        widgets::within(ui, "readouts", rest, |ui| readouts::show(ui, &listed(&session.shown()), session, easel));
    }

    fn measure(&mut self, session: &Session) {
        let (lesson, place) = (session.lesson(), session.place());
        let scene = Some((place.lesson, lesson.steps[place.step].scene, session.revision));
        if std::mem::replace(&mut self.scene, scene) != scene {
            let steps = lesson.kin(place.step).take(MEASURED);
            self.openings =
                steps.map(|step| lesson.evaluate(step, &Inputs::default(), session.settings.format)).collect();
        }
    }
}
