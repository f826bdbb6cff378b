//! The step's words, working and goals, with Back and Next below them.

use std::collections::{HashMap, HashSet};

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align, Button, CursorIcon, Frame, Layout, Margin, Rect, RichText, ScrollArea, Sense, Stroke, Ui, WidgetInfo, pos2,
    vec2,
};

use super::easel::Easel;
use super::session::{Place, Session};
use super::{style, widgets};
use crate::expr::Format;
use crate::figure::{Hue, Text, Working};
use crate::lesson::{Evaluation, GoalState};

const FOOTER: f32 = 60.0;

#[derive(Default)]
pub struct TextColumn {
    /// What the heights below were measured for.
    measured: Option<(Place, Format, f32)>,
    /// The most that each block has needed. It keeps that much, so what is below it holds still.
    heights: HashMap<(&'static str, usize), f32>,
    hinted: HashSet<(Place, usize)>,
}

impl TextColumn {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, easel: &mut Easel) {
        let key = (session.place(), session.settings.format, ui.max_rect().width());
        let arrived = self.measured.is_none_or(|(place, ..)| place != key.0);
        if self.measured.replace(key) != Some(key) {
            self.heights.clear();
        }
        let side = if key.2 < 440.0 { 18 } else { 26 };
        let (body, foot) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - FOOTER);
        widgets::within(ui, "body", body, |ui| {
            let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
            if arrived { area.vertical_scroll_offset(0.0) } else { area }.show(ui, |ui| {
                let margin = Margin { left: side, right: side, top: 18, bottom: 8 };
                Frame::new().inner_margin(margin).show(ui, |ui| self.body(ui, session, easel));
            });
        });
        widgets::within(ui, "footer", foot, |ui| footer(ui, foot.shrink2(vec2(side.into(), 0.0)), session, easel));
    }

    fn body(&mut self, ui: &mut Ui, session: &mut Session, easel: &mut Easel) {
        let shown = session.shown();
        let (lesson, step) = (session.lesson(), session.place().step);
        let whereabouts = format!("{} · step {} of {}", lesson.title, step + 1, lesson.steps.len());
        ui.spacing_mut().item_spacing.y = 0.0;
        easel.text(ui, &Text::words(whereabouts), 13.5, Hue::Grey);
        ui.spacing_mut().item_spacing.y = 10.0;
        easel.text(ui, &shown.title, text_size(ui) * 1.36, Hue::Black);
        self.steady(ui, ("prose", 0), |ui| {
            for paragraph in &shown.prose {
                let set = easel.typesetter.paragraph(paragraph, text_size(ui), ui.available_width().into());
                easel.add(ui, &set, Hue::Black, &paragraph.text);
            }
        });
        ui.add_space(2.0);
        // Buttons must not move from under the pointer.
        if shown.working_varies {
            self.goals(ui, &shown, session, easel);
        }
        if !shown.workings.is_empty() {
            widgets::card(ui, true)
                .show(ui, |ui| self.steady(ui, ("working", 0), |ui| working(ui, &shown.workings, easel)));
        }
        if !shown.working_varies {
            self.goals(ui, &shown, session, easel);
        }
    }

    fn steady(&mut self, ui: &mut Ui, block: (&'static str, usize), contents: impl FnOnce(&mut Ui)) {
        let most = self.heights.entry(block).or_default();
        let response = ui.scope(|ui| {
            ui.set_min_size(vec2(ui.available_width(), *most));
            contents(ui);
        });
        *most = response.response.rect.height();
    }

    fn goals(&mut self, ui: &mut Ui, shown: &Evaluation, session: &mut Session, easel: &mut Easel) {
        for (index, goal) in shown.goals.iter().enumerate() {
            let mut card = widgets::card(ui, false);
            if goal.met {
                card = card
                    .stroke(Stroke::new(1.0, easel.ink(Hue::Green)))
                    .fill(easel.ink(Hue::Green).gamma_multiply(0.06));
            }
            card.show(ui, |ui| {
                ui.set_min_width(ui.available_width());
                ui.push_id(index, |ui| self.goal(ui, index, goal, session, easel));
            });
        }
    }

    fn goal(&mut self, ui: &mut Ui, index: usize, goal: &GoalState, session: &mut Session, easel: &mut Easel) {
        let key = (session.place(), index);
        let (heading, hue) = match (goal.met, session.is_solved(key.0, index)) {
            (true, false) if session.is_assisted() => ("✓ That’s one way. Reset, and try it yourself", Hue::Green),
            (true, _) => ("✓ That’s it", Hue::Green),
            (false, true) => ("✓ Done. Is there another way?", Hue::Grey),
            (false, false) => ("Try it", Hue::Black),
        };
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(RichText::new(heading).font(style::bold(15.0)).color(easel.ink(hue)));
        ui.spacing_mut().item_spacing.y = 8.0;
        self.steady(ui, ("goal", index), |ui| drop(easel.text(ui, &goal.text, text_size(ui), Hue::Black)));
        let mut asked = false;
        ui.horizontal(|ui| {
            if goal.hint.is_some() && ui.add(Button::new("Hint").selected(self.hinted.contains(&key))).clicked() {
                asked = !self.hinted.remove(&key) && self.hinted.insert(key);
            }
            if goal.has_solution && ui.button("Show me").clicked() {
                session.show_solution(index);
            }
        });
        if let Some(hint) = goal.hint.as_ref().filter(|_| self.hinted.contains(&key)) {
            let response = easel.text(ui, hint, text_size(ui) - 0.5, Hue::Grey);
            if asked {
                ui.scroll_to_rect(response.rect.expand(20.0), None);
            }
        }
    }
}

/// Text grows a little with the room that it has, so that a line keeps about the same words.
fn text_size(ui: &Ui) -> f64 {
    (f64::from(ui.available_width()) / 12.5).round().clamp(29.0, 40.0) / 2.0 + 0.5
}

fn working(ui: &mut Ui, workings: &[Working], easel: &mut Easel) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.label(RichText::new("Working").font(style::bold(13.5)));
    let size = text_size(ui);
    for (set, working) in easel.typesetter.workings(workings, size, ui.available_width().into()).iter().zip(workings) {
        easel.add(ui, set, Hue::Black, working);
    }
}

fn footer(ui: &mut Ui, rect: Rect, session: &mut Session, easel: &Easel) {
    let (previous, next) = (session.previous(), session.next());
    let side = |layout| eframe::egui::UiBuilder::new().max_rect(rect).layout(layout);
    let back =
        ui.new_child(side(Layout::left_to_right(Align::Center))).add_enabled(previous.is_some(), Button::new("← Back"));
    let dot = dots(ui, rect.shrink2(vec2(92.0, 0.0)), session, easel);
    let on = widgets::primary(&mut ui.new_child(side(Layout::right_to_left(Align::Center))), next.is_some(), "Next →");
    if let Some(place) = dot.or(previous.filter(|_| back.clicked())).or(next.filter(|_| on.clicked())) {
        session.go(place);
    }
}

/// One dot for each step. Gives the one that was clicked.
fn dots(ui: &Ui, rect: Rect, session: &Session, easel: &Easel) -> Option<Place> {
    let (steps, here) = (&session.lesson().steps, session.place());
    // A long lesson shows the dots round the present one.
    let count = steps.len().min((rect.width() / 11.0).max(1.0) as usize);
    let first = here.step.saturating_sub(count / 2).min(steps.len() - count);
    let gap = (rect.width() / count as f32).clamp(11.0, 20.0);
    let mut clicked = None;
    for (column, step) in (first..first + count).enumerate() {
        let centre = pos2(rect.center().x + gap * (column as f32 - (count as f32 - 1.0) / 2.0), rect.center().y);
        let name = format!("Step {}: {}", step + 1, steps[step].title);
        let response =
            ui.interact(Rect::from_center_size(centre, vec2(gap, 44.0)), ui.scope_id().with(step), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, step == here.step, &name));
        let (place, goals) = (Place { step, ..here }, steps[step].goals.len());
        let fill = match step {
            _ if goals > 0 && (0..goals).all(|goal| session.is_solved(place, goal)) => easel.ink(Hue::Green),
            _ if step <= here.step => easel.ink(Hue::Black),
            _ => super::paint::colour(easel.theme.axis()),
        };
        ui.painter().circle_filled(centre, if response.hovered() { 5.5 } else { 4.0 }, fill);
        if step == here.step || response.has_focus() {
            let ring = if response.has_focus() { easel.ink(Hue::Blue) } else { fill };
            ui.painter().circle_stroke(centre, 6.75, (1.5, ring));
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(name).clicked() {
            clicked = Some(place);
        }
    }
    clicked
}
