//! The box that a working is typed in. Each line is typeset under itself, with its verdict.

use eframe::egui::accesskit::Role;
use eframe::egui::text::{CCursor, CCursorRange, LayoutJob};
use eframe::egui::text_edit::TextEditOutput;
use eframe::egui::{Align2, FontId, Margin, Rect, Sense, TextEdit, TextFormat, Ui, WidgetInfo, pos2, vec2};

use super::WorkingEditor;
use super::verdict::ShownVerdict;
use crate::app::render::{self, Renderer};
use crate::app::rule_editor::text_box::{CodeBox, has_paused, plain_format};
use crate::app::widgets::{self, FormulaKeys};
use crate::app_state::{RuleEdit, WorkingEdit};
use crate::diagnostic::Diagnostic;
use crate::lesson::QuestionPage;
use crate::locale::{Message, Spoken};
use crate::marking::working::{CheckedLine, MAX_LINES};
use crate::text::{Hue, Text};
use crate::typeset::TextBox;

/// The left margin holds each line's number and the sign of its verdict.
const MARGIN: Margin = Margin { left: 34, right: 8, top: 8, bottom: 6 };
/// The room between one line's message and the next line.
const BETWEEN_LINES: f32 = 7.0;
const MAX_NAME_KEYS: usize = 6;

/// What is drawn under a typed line.
struct SetLine {
    index: usize,
    text: Text,
    formula: TextBox,
    verdict: Option<ShownVerdict>,
    message: Option<TextBox>,
}

impl SetLine {
    fn height(&self) -> f32 {
        (render::size(&self.formula).y + self.message.as_ref().map_or(0.0, |set| render::size(set).y) + BETWEEN_LINES)
            .round()
    }
}

impl<'a> WorkingEditor<'a> {
    /// The names that the question's words use. Any other may be a step towards the answer.
    fn names_for_keys(self) -> impl Iterator<Item = &'a str> {
        let asking = self.question.question().stage(QuestionPage::Asking);
        let live_values = asking.prose.iter().flat_map(|paragraph| paragraph.text.live_values());
        let mut names: Vec<&str> = live_values.filter_map(|value| value.name()).map(|name| &**name).collect();
        names.sort_unstable();
        names.dedup();
        names.into_iter().take(MAX_NAME_KEYS)
    }

    pub(super) fn show_typed_lines(self, ui: &mut Ui, renderer: &mut Renderer) -> Option<WorkingEdit> {
        let (working, locale) = (&self.question.working, self.notation.locale);
        let text = working.text();
        self.place_cursor(ui, &text);
        let (width, has_paused) = (ui.available_width() - MARGIN.sum().x, has_paused(ui, self.id, &text));
        // The line after the last one that is checked says what the limit is.
        let lines = working.checked().lines.iter().take(MAX_LINES + 1);
        let lines: Vec<SetLine> = lines.map(|line| self.set_line(line, has_paused, width, renderer)).collect();
        let mut gaps = vec![0.0; lines.last().map_or(0, |last| last.index + 1)];
        lines.iter().for_each(|line| gaps[line.index] = line.height());

        let format = TextFormat { color: renderer.ink(Hue::Grey), ..plain_format(self.typed_size()) };
        let lay_out = |_: &Ui, text: &str, _: &[Diagnostic]| LayoutJob::single_section(text.into(), format.clone());
        let code_box = CodeBox {
            id: self.id,
            text: &text,
            error: None,
            name: locale.say(Message::YourWorking).into(),
            margin: MARGIN,
            least_height: 4.2 * self.typed_size(),
            lay_out: &lay_out,
            gaps: &gaps,
        };
        let (typing, output) = code_box.show(ui, format.font_id.clone());
        FormulaKeys::for_working(self.notation).with_names(self.names_for_keys()).offer_to(&output.response);
        let rects = line_rects(&output, &gaps);
        for line in &lines {
            rects.get(line.index).into_iter().for_each(|&rect| self.draw_line(ui, line, rect, renderer));
        }

        let typed = if let Some(RuleEdit::Type(typed)) = typing.edit { Some(typed) } else { None };
        let cursor = output.cursor_range.filter(|_| ui.memory(|memory| memory.has_focus(self.id)));
        let before_cursor =
            |range: CCursorRange| typed.as_ref().unwrap_or(&text).chars().take(range.primary.index.into());
        let cursor_line = cursor.map(|range| before_cursor(range).filter(|&c| c == '\n').count());
        if let Some(&rect) = cursor_line.and_then(|line| rects.get(line)) {
            // The box may be higher than the column, so it is the cursor's line that is kept in sight.
            widgets::show_viewport_of(ui, self.id, rect);
            widgets::ask_for_room_below(&output.response, 0.0);
            if widgets::has_changed(ui, self.id.with("shown text"), text.clone()) {
                widgets::scroll_to_top_of(ui, rect);
            }
        }
        match typed {
            Some(text) => Some(WorkingEdit::Type { line: cursor_line.unwrap_or(usize::MAX), text }),
            None => working.typing_line().filter(|&line| Some(line) != cursor_line).map(|_| WorkingEdit::FinishLine),
        }
    }

    fn typed_size(self) -> f32 {
        (0.88 * self.size as f32).round().max(14.0)
    }

    /// Gives the box the keyboard when it is opened, and puts the cursor after a line that has been written for it.
    fn place_cursor(self, ui: &Ui, text: &str) {
        let take = |name| ui.data_mut(|data| data.remove_temp::<bool>(self.id.with(name))) == Some(true);
        if ui.data(|data| data.get_temp::<bool>(self.id.with("is new"))) == Some(true) {
            let mut state = TextEdit::load_state(ui.ctx(), self.id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
            state.store(ui.ctx(), self.id);
        }
        let (wants_focus, goes_to_end) = (take("wants focus"), take("goes to end"));
        // A button's action changes the text after this frame, so the cursor moves in the next.
        ui.data_mut(|data| data.insert_temp(self.id.with("is new"), wants_focus || goes_to_end));
        if wants_focus && !ui.input(|input| input.has_touch_screen()) {
            ui.memory_mut(|memory| memory.request_focus(self.id));
        }
    }

    fn set_line(self, line: &CheckedLine, has_paused: bool, width: f32, renderer: &mut Renderer) -> SetLine {
        let verdict = self.verdict_of(line, has_paused);
        let text = self.notation.restyled(line.typeset.text(verdict.as_ref().and_then(|verdict| verdict.failing_sign)));
        let formula = renderer.typesetter.text(&text, self.size, width.into());
        let message = verdict.as_ref().and_then(|verdict| verdict.message.as_ref());
        let message = message.map(|message| renderer.typesetter.text(message, self.typed_size().into(), width.into()));
        SetLine { index: line.index, text, formula, verdict, message }
    }

    /// Draws a line's number, formula and verdict. `rect` holds the typed line and the room under it.
    fn draw_line(self, ui: &Ui, line: &SetLine, rect: Rect, renderer: &mut Renderer) {
        let (locale, left, top) = (self.notation.locale, rect.left() + MARGIN.leftf(), rect.bottom() - line.height());
        let middle_of_margin = rect.left() + MARGIN.leftf() / 2.0;
        let font = FontId::proportional(0.8 * self.typed_size());
        let number_at = pos2(middle_of_margin, rect.top() + 0.2 * self.typed_size());
        ui.painter().text(number_at, Align2::CENTER_TOP, line.index + 1, font, renderer.ink(Hue::Grey));
        renderer.draw(ui, &line.formula, pos2(left, top), Hue::Black);
        if let Some(verdict) = &line.verdict {
            if verdict.hue == Hue::Red {
                ui.painter().rect_filled(
                    rect.shrink2(vec2(2.0, 0.0)).translate(vec2(0.0, -2.0)),
                    4.0,
                    renderer.ink(Hue::Red).gamma_multiply(0.07),
                );
            }
            let sign = renderer.typesetter.line(&verdict.sign, self.size, (MARGIN.leftf() - 6.0).into());
            renderer.draw(ui, &sign, pos2(middle_of_margin - render::size(&sign).x / 2.0, top), verdict.hue);
            if let Some(message) = &line.message {
                renderer.draw(ui, message, pos2(left, top + render::size(&line.formula).y), verdict.hue);
            }
        }
        let label = |name, spoken: String, is_announced| {
            let response = ui.interact(rect.with_min_y(top), self.id.with((name, line.index)), Sense::hover());
            let words = [("line", (line.index + 1).into()), ("text", spoken.into())];
            let words = locale.say_with(Message::LineOfWorking, words);
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
            if is_announced {
                widgets::announce(&response);
            }
        };
        label("formula", line.text.spoken(locale), false);
        line.verdict.iter().for_each(|verdict| label("verdict", verdict.spoken(locale), true));
    }
}

/// The place of each line of the box, with the room under it. A line that wraps has several rows.
fn line_rects(output: &TextEditOutput, gaps: &[f32]) -> Vec<Rect> {
    let gaps = gaps.iter().copied().chain(std::iter::repeat(0.0));
    let lines = output.galley.rows.split_inclusive(|row| row.ends_with_newline).zip(gaps).filter_map(|(rows, gap)| {
        let [top, bottom] = [rows.first()?.rect().top(), rows.last()?.rect().bottom() + gap];
        Some(output.response.rect.with_min_y(output.galley_pos.y + top).with_max_y(output.galley_pos.y + bottom))
    });
    lines.collect()
}
