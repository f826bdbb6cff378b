//! The step's words, working and goals, with Back and Next below them.

use std::collections::{HashMap, HashSet};
use std::fmt::Debug;
use std::hash::Hash;

use eframe::egui::{Align, Button, Frame, Id, Layout, Margin, RichText, ScrollArea, Stroke, Ui, vec2};

use super::code_tab::CodeTab;
use super::easel::Easel;
use super::session::{Place, Session};
use super::{footer, style, widgets};
use crate::expr::Format;
use crate::figure::{Hue, Text};
use crate::lesson::{Evaluation, GoalState};

#[derive(Default)]
pub struct TextColumn {
    /// What the heights below were measured for.
    measured: Option<(Place, u64, Format, f32)>,
    /// The most that each block has needed. It keeps that much, so what is below it holds still.
    heights: HashMap<(&'static str, usize), f32>,
    hinted: HashSet<(Place, usize)>,
    /// The Code tab is in front of Working.
    code: bool,
    code_tab: CodeTab,
}

/// The column's frame: a `body` that scrolls, from the top for each new `page`, over Back and Next.
pub fn scrolled<R>(
    ui: &mut Ui,
    page: impl Hash + Debug,
    session: &mut Session,
    easel: &mut Easel,
    body: impl FnOnce(&mut Ui, &mut Session, &mut Easel) -> R,
) -> R {
    let (id, page) = (ui.scope_id().with("page"), Id::unique(page));
    let arrived = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, id), page)) != page;
    let side = if ui.max_rect().width() < 440.0 { 18 } else { 26 };
    let (top, footer) = if ui.max_rect().height() < 600.0 { (10, 48.0) } else { (18, 60.0) };
    let (upper, foot) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - footer);
    let result = widgets::within(ui, "body", upper, |ui| {
        let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        let margin = Margin { left: side, right: side, top, bottom: 4 };
        let area = if arrived { area.vertical_scroll_offset(0.0) } else { area };
        let contents = |ui: &mut Ui| {
            let result = Frame::new().inner_margin(margin).show(ui, |ui| body(ui, session, easel)).inner;
            widgets::show_focus(ui);
            result
        };
        area.show(ui, contents).inner
    });
    widgets::within(ui, "footer", foot, |ui| footer::show(ui, foot.shrink2(vec2(side.into(), 0.0)), session, easel));
    result
}

impl TextColumn {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, easel: &mut Easel) {
        let key = (session.place(), session.revision, session.settings.format, ui.max_rect().width());
        if self.measured.replace(key) != Some(key) {
            self.heights.clear();
        }
        scrolled(ui, key.0, session, easel, |ui, session, easel| self.body(ui, session, easel));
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
        super::own::board::entries(ui, session);
        ui.add_space(2.0);
        // Buttons must not move from under the pointer.
        if shown.working_varies {
            self.goals(ui, &shown, session, easel);
        }
        widgets::card(ui, true).inner_margin(vec2(14.0, 8.0)).show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 4.0;
            self.tabs(ui, &shown, session);
            if self.code {
                let mut tab = std::mem::take(&mut self.code_tab);
                self.steady(ui, ("code", session.settings.language as usize), |ui| tab.show(ui, session, easel));
                self.code_tab = tab;
            } else {
                self.steady(ui, ("working", 0), |ui| easel.workings(ui, &shown.workings, text_size(ui)));
            }
        });
        if !shown.working_varies {
            self.goals(ui, &shown, session, easel);
        }
    }

    fn tabs(&mut self, ui: &mut Ui, shown: &Evaluation, session: &mut Session) {
        let has_working = !shown.workings.is_empty();
        ui.spacing_mut().interact_size.y = 26.0;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 18.0;
            for (name, code) in
                [("Working", false), ("Code", true)].into_iter().filter(|&(_, code)| code || has_working)
            {
                let name = if has_working || self.code { name } else { "Show the code" };
                let (open, text) = (self.code == code, RichText::new(name).font(style::bold(13.5)));
                let response = ui.add(Button::new(if open { text } else { text.weak() }).frame(false));
                if open || response.has_focus() {
                    let stroke = if response.has_focus() {
                        ui.visuals().widgets.active.bg_stroke
                    } else {
                        ui.visuals().selection.stroke
                    };
                    ui.painter().hline(response.rect.x_range(), response.rect.bottom() - 2.0, stroke);
                }
                if response.clicked() {
                    self.code = code && (has_working || !open);
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if self.code {
                    widgets::copy_button(ui, self.code_tab.program(session));
                } else if has_working {
                    widgets::copy_button(ui, &shown.workings.iter().map(|w| format!("{w}\n")).collect::<String>());
                }
            });
        });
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
            (true, false) if session.is_helped(index) => ("✓ That’s one way. Reset, and try it yourself", Hue::Green),
            (true, _) => ("✓ That’s it", Hue::Green),
            (false, true) => ("✓ Done. Is there another way?", Hue::Grey),
            (false, false) => ("Try it", Hue::Black),
        };
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::announce(&ui.label(RichText::new(heading).font(style::bold(15.0)).color(easel.ink(hue))));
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
pub fn text_size(ui: &Ui) -> f64 {
    (f64::from(ui.available_width()) / 12.5).round().clamp(29.0, 40.0) / 2.0 + 0.5
}
