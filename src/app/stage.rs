//! The figure with its caption, time bar and readouts, and a board's tools.

use eframe::egui::{Ui, Vec2};

use super::easel::Easel;
use super::figure::FigureView;
use super::own::board::Tools;
use super::paint::colour;
use super::pen::Pen;
use super::session::Session;
use super::{readouts, time_bar, widgets};
use crate::lesson::{Budget, Control, Evaluation, Inputs, Readout};

/// How many of a figure's steps are measured for the room that they need.
const MEASURED: usize = 30;

#[derive(Default)]
pub struct Stage {
    figure: FigureView,
    tools: Tools,
    /// Steps that build on one figure all leave it the same room, so that it holds still between them.
    openings: Vec<Evaluation>,
    /// Which lesson, scene and revision the openings are of.
    scene: Option<(usize, usize, u64)>,
    /// The most room that they need below the figure, with the size and the mode that it is for.
    room: Option<((Vec2, bool), f32)>,
}

impl Stage {
    /// Whether a handle has the keyboard.
    pub fn has_focus(&self) -> bool {
        self.figure.has_focus()
    }

    /// There is a `pen` only while presenting.
    pub fn show(&mut self, ui: &mut Ui, pen: Option<&mut Pen>, session: &mut Session, easel: &mut Easel) {
        let presenting = pen.is_some();
        self.measure(session);
        let (whole, shown, board) = (ui.max_rect(), session.shown(), session.lesson().board);
        let (tools, whole) = whole.split_top_bottom_at_y(whole.top() + Tools::height(whole.width()) * f32::from(board));
        // A board has the same room whatever is on it, so that its figure holds still as things are added.
        let clock = shown.duration.map_or(0.0, |_| time_bar::HEIGHT);
        let below = if board && !presenting {
            (whole.height() * 0.22).min(138.0) + clock
        } else {
            self.room(&shown, presenting, whole.size())
        };
        let (figure, rest) = whole.split_top_bottom_at_y((whole.bottom() - below).round());
        let (bar, rest) = rest.split_top_bottom_at_y(rest.top() + clock);

        widgets::within(ui, "tools", tools, |ui| self.tools.show(ui, presenting, session, easel));
        widgets::within(ui, "figure", figure, |ui| self.figure.show(ui, pen, session, easel));
        if let Some(duration) = shown.duration {
            widgets::within(ui, "time", bar, |ui| time_bar::show(ui, duration, session));
        }
        let shown = session.shown();
        widgets::within(ui, "readouts", rest, |ui| readouts::show(ui, &listed(&shown, presenting), session, easel));
        for top in [bar.top(), rest.top()].into_iter().chain(board.then_some(figure.top())) {
            ui.painter().hline(whole.x_range(), top + 0.5, (1.0, colour(easel.theme.border())));
        }
    }

    fn room(&mut self, shown: &Evaluation, presenting: bool, size: Vec2) -> f32 {
        self.room.take_if(|(known, _)| *known != (size, presenting));
        let most = || self.openings.iter().map(|step| room_below(step, presenting, size)).fold(0.0, f32::max);
        self.room.get_or_insert_with(|| ((size, presenting), most())).1.max(room_below(shown, presenting, size))
    }

    fn measure(&mut self, session: &Session) {
        let (lesson, place) = (session.lesson(), session.place());
        let scene = Some((place.lesson, lesson.steps[place.step].scene, session.revision));
        if std::mem::replace(&mut self.scene, scene) != scene {
            let (mut budget, format) = (Budget::BRIEF, session.settings.format);
            self.room = None;
            let steps = lesson.kin(place.step).take(MEASURED);
            self.openings = steps.map_while(|step| budget.evaluate(lesson, step, &Inputs::default(), format)).collect();
        }
    }
}

/// While `presenting`, the only readouts are of inputs that have no handle.
fn listed(step: &Evaluation, presenting: bool) -> Vec<&Readout> {
    let handled = |control| !matches!(control, Some(Control::Slider { .. } | Control::Switch | Control::Fire));
    step.readouts.iter().filter(|readout| !(presenting && handled(readout.control))).collect()
}

/// Readouts that would take more than their share scroll. On a small stage, that share is smaller.
fn room_below(step: &Evaluation, presenting: bool, stage: Vec2) -> f32 {
    let share = if stage.y < 380.0 || (stage.x < 440.0 && stage.y < 520.0) { 0.23 } else { 0.36 };
    readouts::height(&listed(step, presenting), stage.x).min(stage.y * share)
        + step.duration.map_or(0.0, |_| time_bar::HEIGHT)
}
