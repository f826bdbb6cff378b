//! The lines of a half-worked question, with a box in each gap.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, FontId, Id, Key, Layout, Margin, Modifiers, Sense, TextEdit, Ui, WidgetInfo, pos2, vec2};

use super::WorkingEditor;
use super::verdict::ShownVerdict;
use crate::app::render::{self, Renderer};
use crate::app::widgets::{self, FormulaKeys};
use crate::app_state::WorkingEdit;
use crate::app_state::action::PracticeAction;
use crate::eval::{HalfWorkedLine, HalfWorkedPiece};
use crate::locale::Message;
use crate::marking::working::LinePiece;
use crate::text::{Hue, Ink, Text};

/// The width that is left for the sign of a line's verdict.
const GUTTER: f32 = 28.0;
const BOX_MARGIN: Margin = Margin::symmetric(6, 5);
const MAX_CHARACTERS: usize = 60;

impl WorkingEditor<'_> {
    pub(super) fn show_gaps(self, ui: &mut Ui, renderer: &mut Renderer) -> Vec<PracticeAction> {
        let working = &self.question.working;
        let mut actions = Vec::new();
        widgets::card(ui, true).inner_margin(vec2(6.0, 10.0)).show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            for (index, (line, gaps)) in working.given_lines().enumerate() {
                let checked = working.checked().lines.iter().find(|line| line.index == index && !gaps.is_empty());
                let verdict = checked.and_then(|line| self.verdict_of(line, false));
                let failing = checked.zip(verdict.as_ref().and_then(|verdict| verdict.failing_sign));
                let is_a_sign = |piece: &&LinePiece| matches!(piece, LinePiece::Sign { .. });
                let failing =
                    failing.map(|(line, sign)| line.typeset.pieces.iter().take(sign).filter(is_a_sign).count());
                ui.horizontal_top(|ui| {
                    ui.spacing_mut().item_spacing = vec2(2.0, 4.0);
                    self.show_sign(ui, index, verdict.as_ref(), renderer);
                    ui.vertical(|ui| {
                        let row = Layout::left_to_right(Align::Center).with_main_wrap(true);
                        ui.allocate_ui_with_layout(vec2(ui.available_width(), self.row_height()), row, |ui| {
                            actions.extend(self.show_pieces(ui, (index, line, gaps), failing, renderer));
                        });
                        if let Some((message, hue)) = verdict.and_then(|it| Some((it.message?, it.hue))) {
                            renderer.text(ui, &message, (0.88 * self.size).max(14.0), hue);
                        }
                    });
                });
            }
        });
        let has_focus = |line| self.gap_ids().any(|(own, id)| own == line && ui.memory(|memory| memory.has_focus(id)));
        if actions.is_empty() && working.typing_line().is_some_and(|line| !has_focus(line)) {
            actions.push(PracticeAction::EditWorking(WorkingEdit::FinishLine));
        }
        actions
    }

    fn row_height(self) -> f32 {
        (1.9 * self.size as f32).round()
    }

    /// The id of each gap's box, with the index of its line.
    fn gap_ids(self) -> impl Iterator<Item = (usize, Id)> {
        let lines = self.question.working.given_lines().enumerate();
        lines.flat_map(move |(line, (_, gaps))| (0..gaps.len()).map(move |gap| (line, self.id.with((line, gap)))))
    }

    fn show_sign(self, ui: &mut Ui, line: usize, verdict: Option<&ShownVerdict>, renderer: &mut Renderer) {
        let (_, rect) = ui.allocate_space(vec2(GUTTER, self.row_height()));
        let Some(verdict) = verdict else { return };
        let sign = renderer.typesetter.line(&verdict.sign, self.size, (GUTTER - 4.0).into());
        let size = render::size(&sign);
        renderer.draw(ui, &sign, pos2(rect.center().x - size.x / 2.0, rect.center().y - size.y / 2.0), verdict.hue);
        let locale = self.notation.locale;
        let words = [("line", (line + 1).into()), ("text", verdict.spoken(locale).into())];
        let words = locale.say_with(Message::LineOfWorking, words);
        let response = ui.interact(rect, self.id.with(("verdict", line)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
        widgets::announce(&response);
    }

    /// Shows the given parts and the boxes of one line. `failing` counts the signs before the one that fails.
    fn show_pieces(
        self,
        ui: &mut Ui,
        (index, line, gaps): (usize, &HalfWorkedLine, &[String]),
        failing: Option<usize>,
        renderer: &mut Renderer,
    ) -> Vec<PracticeAction> {
        let (mut actions, mut signs, mut gap) = (Vec::new(), 0, 0);
        let width = ui.available_width();
        // A sign stays with what follows it, so that a line breaks before it.
        let mut tex = String::new();
        let mut show_tex = |ui: &mut Ui, tex: &mut String, room_after: f32| {
            let text = self.notation.restyled(Text::maths(std::mem::take(tex) + "{}"));
            let set = renderer.typesetter.line(&text, self.size, width.into());
            let needed = render::size(&set).x + room_after;
            if needed > ui.available_size_before_wrap().x && needed <= width {
                ui.end_row();
            }
            renderer.add(ui, &set, Hue::Black, &text);
        };
        for piece in &line.0 {
            match piece {
                HalfWorkedPiece::Given { tex: given, .. } => tex += given,
                HalfWorkedPiece::Sign { is_approximate } => {
                    if !tex.is_empty() {
                        show_tex(ui, &mut tex, 0.0);
                    }
                    tex = match (failing == Some(signs), is_approximate) {
                        (true, _) => Ink::from(Hue::Red).apply_to(r"{}\neq "),
                        (false, true) => r"{}\approx ".into(),
                        (false, false) => "{}=".into(),
                    };
                    signs += 1;
                }
                HalfWorkedPiece::Gap { filling, .. } => {
                    let box_width = self.box_width(ui, filling, &gaps[gap]).min(width - BOX_MARGIN.sum().x);
                    if !tex.is_empty() {
                        show_tex(ui, &mut tex, box_width + BOX_MARGIN.sum().x + 4.0);
                    }
                    actions.extend(self.show_box(ui, (index, gap), &gaps[gap], box_width));
                    gap += 1;
                }
            }
        }
        if !tex.is_empty() {
            show_tex(ui, &mut tex, 0.0);
        }
        actions
    }

    /// A box is wide enough for its kind of value, which gives nothing away, and grows with what is typed.
    fn box_width(self, ui: &Ui, filling: &str, typed: &str) -> f32 {
        let least = if filling.starts_with('(') { 6.6 } else { 2.8 } * self.size as f32;
        let font = FontId::proportional(self.size as f32);
        least.max(ui.painter().layout_no_wrap(typed.into(), font, ui.visuals().text_color()).size().x + 8.0)
    }

    /// Enter goes on to the next gap, and checks the answer after the last.
    fn show_box(self, ui: &mut Ui, (line, gap): (usize, usize), before: &str, width: f32) -> Vec<PracticeAction> {
        let (id, mut text) = (self.id.with((line, gap)), before.to_owned());
        let edit = TextEdit::singleline(&mut text).id(id).font(FontId::proportional(self.size as f32));
        let edit = edit.margin(BOX_MARGIN).desired_width(width).char_limit(MAX_CHARACTERS);
        let place = [("line", (line + 1).into()), ("gap", (gap + 1).into())];
        let size = vec2(width + BOX_MARGIN.sum().x, self.row_height());
        let text_box =
            ui.add_sized(size, edit).accessible_name(self.notation.locale.say_with(Message::GapOfLine, place));
        FormulaKeys::for_answer(self.notation).offer_to(&text_box);
        let mut actions = Vec::new();
        if text != before {
            actions.push(PracticeAction::EditWorking(WorkingEdit::FillGap { line, gap, text }));
        }
        if widgets::is_entered(&text_box) {
            // The next box would take the same press for its own.
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
            match self.gap_ids().skip_while(|&(_, own)| own != id).nth(1) {
                Some((_, next)) => ui.memory_mut(|memory| memory.request_focus(next)),
                None => actions.extend((!self.question.is_over()).then_some(PracticeAction::Check)),
            }
        }
        actions
    }
}
