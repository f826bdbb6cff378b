//! A homework's results as a table, with a row for each.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Button, CursorIcon, FontId, Label, Rect, Response, RichText, ScrollArea, Sense, Ui, WidgetInfo, vec2,
};

use super::student_working::OpenWorkings;
use crate::app::render::Renderer;
use crate::app::widgets;
use crate::app::widgets::any_script;
use crate::app_state::AppState;
use crate::app_state::action::{Action, ClassAction};
use crate::homework::{ClassChange, FirstTry, HomeworkRecord, Mark, Marker, StudentResult};
use crate::locale::Message;
use crate::text::Hue;

const ROW: f32 = 26.0;
/// The widths of the table's columns.
const NAME: f32 = 210.0;
const SCORE: f32 = 70.0;
const ANSWER: f32 = 26.0;

#[derive(Default)]
pub struct ResultsTable {
    /// The result whose Delete button has been clicked once.
    deleting: Option<StudentResult>,
    /// Whether each student's rules are shown under their row.
    shows_rules: bool,
    open: Option<OpenWorkings>,
    /// Where the row and the working that have just been opened are. The dialog scrolls to them in the next frame, as in
    /// this one it scrolls to whatever has taken the keyboard.
    to_show: Option<Rect>,
}

struct Row<'a> {
    name: &'a str,
    score: &'a str,
    cells: Vec<(String, Hue)>,
    /// The index of each cell that has working. A row with any can be clicked.
    with_working: Vec<usize>,
    is_shaded: bool,
    /// The colour of the name.
    hue: Hue,
}

impl ResultsTable {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        record: &HomeworkRecord,
        marker: &Marker,
        state: &AppState,
        renderer: &mut Renderer,
    ) -> Option<Action> {
        let locale = renderer.locale;
        if let Some(rect) = self.to_show.take() {
            widgets::scroll_to_top_of(ui, rect);
        }
        let has_rules = record.outline.rule_count() > 0;
        if has_rules {
            ui.checkbox(&mut self.shows_rules, locale.say(Message::ShowStudentsRules));
        }
        if record.has_working() {
            ui.weak(locale.say(Message::ResultsKeyForWorking));
        }
        let width = ui.available_width() - 8.0;
        let area = ScrollArea::horizontal().max_width(width);
        let action = area.show(ui, |ui| self.show_rows(ui, width, record, marker, state, renderer)).inner;
        ui.weak(locale.say(if has_rules { Message::ResultsKeyWithRules } else { Message::ResultsKey }));
        if record.results().count() > record.students().len() {
            ui.colored_label(ui.visuals().error_fg_color, locale.say(Message::SeveralResultsHelp));
        }
        action
    }

    fn show_rows(
        &mut self,
        ui: &mut Ui,
        width: f32,
        record: &HomeworkRecord,
        marker: &Marker,
        state: &AppState,
        renderer: &mut Renderer,
    ) -> Option<Action> {
        let (locale, count) = (renderer.locale, record.outline.count);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = ROW;
        ui.spacing_mut().button_padding = vec2(4.0, 0.0);
        let [name, score] = [Message::PupilsName, Message::RightColumn].map(|heading| locale.say(heading));
        let cells = (1..=count).map(|number| (number.to_string(), Hue::Grey)).collect();
        Row { name, score, cells, with_working: Vec::new(), is_shaded: true, hue: Hue::Black }.show(ui, renderer);
        let mut action = None;
        for (index, student) in record.students().iter().enumerate() {
            let versions = student.results().len();
            for result in student.results() {
                let score = [("part", marker.score(result).into()), ("whole", count.into())];
                let row = Row {
                    name: &result.name,
                    score: &locale.say_with(Message::PartOfWhole, score),
                    cells: marker.marks(result).into_iter().map(sign).collect(),
                    with_working: result.workings.keys().copied().collect(),
                    is_shaded: index % 2 == 1,
                    hue: if versions > 1 { Hue::Red } else { Hue::Black },
                };
                let mut is_clicked = false;
                let top = ui.cursor().top();
                ui.horizontal(|ui| {
                    let response = row.show(ui, renderer);
                    is_clicked = response.clicked();
                    if is_clicked {
                        // The box for pasting would otherwise take the keyboard, and be kept in sight.
                        response.request_focus();
                        self.toggle_working(result, row.working_under_pointer(&response), marker, state);
                    }
                    action = self.delete_button(ui, result, renderer).or(action.take());
                    if versions > 1 {
                        let flag = locale.say_with(Message::SeveralResults, [("count", versions.into())]);
                        ui.label(RichText::new(flag).size(13.0).color(renderer.ink(Hue::Red)));
                    }
                });
                if let Some(open) = self.open.as_ref().filter(|open| open.result == *result) {
                    open.show(ui, width - 32.0, marker, renderer);
                    if is_clicked {
                        self.to_show = Some(Rect::from_x_y_ranges(ui.clip_rect().x_range(), top..=ui.cursor().top()));
                        ui.request_repaint();
                    }
                }
                if self.shows_rules {
                    show_rules(ui, result, marker, renderer);
                }
            }
        }
        // The scroll bar is drawn over the bottom of the table.
        ui.add_space(8.0);
        action
    }

    /// Opens all of a student's working, or `only` that for one question. The same click again closes it.
    fn toggle_working(&mut self, result: &StudentResult, only: Option<usize>, marker: &Marker, state: &AppState) {
        let was_open = self.open.as_ref().is_some_and(|open| (&open.result, open.only) == (result, only));
        self.open = (!was_open).then(|| OpenWorkings::new(result, only, marker, state));
    }

    /// The first click asks, and the second deletes.
    fn delete_button(&mut self, ui: &mut Ui, result: &StudentResult, renderer: &Renderer) -> Option<Action> {
        let is_asking = self.deleting.as_ref() == Some(result);
        let (words, name, hue) = match is_asking {
            true => (Message::ConfirmDeleteResult, Message::ConfirmDeleteResultOf, Hue::Red),
            false => (Message::DeleteResult, Message::DeleteResultOf, Hue::Grey),
        };
        let words = RichText::new(renderer.locale.say(words)).size(13.0).color(renderer.ink(hue));
        let name = renderer.locale.say_with(name, [("name", (&result.name).into())]);
        if !widgets::clicked_once(&ui.add(Button::new(words).frame_when_inactive(false)).accessible_name(name)) {
            return None;
        }
        self.deleting = (!is_asking).then(|| result.clone());
        is_asking.then(|| ClassAction::Change(ClassChange::DeleteResult(result.clone())).into())
    }
}

/// Shows what a student wrote for each rule, as they wrote it.
fn show_rules(ui: &mut Ui, result: &StudentResult, marker: &Marker, renderer: &Renderer) {
    for index in result.outline.rule_indices() {
        let Some(FirstTry::Rule { text }) = &result.answers[index] else { continue };
        let (sign, hue) = sign(marker.mark(result, index));
        ui.horizontal(|ui| {
            ui.add_space(ANSWER);
            let name = &result.outline.kind(index).question;
            ui.label(RichText::new(format!("{sign} {name}")).size(13.5).color(renderer.ink(hue)));
            ui.add(Label::new(RichText::new(text).monospace().size(14.5)).selectable(true).extend());
        });
        ui.add_space(4.0);
    }
}

pub(super) fn sign(mark: Option<Mark>) -> (String, Hue) {
    let hue = match mark {
        Some(Mark::Right) => Hue::Green,
        Some(Mark::Wrong) => Hue::Red,
        Some(Mark::OneSlip) => Hue::Orange,
        Some(Mark::SawSolution | Mark::SawHint | Mark::Unmarked) | None => Hue::Grey,
    };
    (Mark::sign(mark).to_owned(), hue)
}

impl Row<'_> {
    /// The index of the cell that a click was on, if it has working.
    fn working_under_pointer(&self, row: &Response) -> Option<usize> {
        let across = row.interact_pointer_pos()?.x - row.rect.left() - NAME - SCORE;
        Some((across / ANSWER) as usize).filter(|index| across >= 0.0 && self.with_working.contains(index))
    }

    fn show(&self, ui: &mut Ui, renderer: &Renderer) -> Response {
        let Self { name, score, cells, .. } = self;
        let size = vec2(NAME + SCORE + ANSWER * cells.len() as f32, ROW);
        let has_working = !self.with_working.is_empty();
        let (sense, role) = if has_working { (Sense::click(), Role::Button) } else { (Sense::hover(), Role::Label) };
        let (rect, response) = ui.allocate_exact_size(size, sense);
        response.widget_info(|| {
            let cells: Vec<&str> = cells.iter().map(|(cell, _)| cell.as_str()).collect();
            WidgetInfo::labeled(role, true, format!("{name}, {score}: {}", cells.join(" ")))
        });
        if !ui.is_rect_visible(rect) {
            return response;
        }
        if has_working && (response.hovered() || response.has_focus()) {
            ui.painter().rect_filled(rect, 4.0, ui.visuals().widgets.hovered.weak_bg_fill);
        } else if self.is_shaded {
            ui.painter().rect_filled(rect, 4.0, ui.visuals().faint_bg_color);
        }
        for &index in &self.with_working {
            let cell =
                Rect::from_min_size(rect.min + vec2(NAME + SCORE + ANSWER * index as f32, 0.0), vec2(ANSWER, ROW));
            ui.painter().rect_filled(cell.shrink(2.0), 4.0, renderer.ink(cells[index].1).gamma_multiply(0.14));
        }
        let write = |left: f32, width: f32, align: Align2, words: &str, hue: Hue| {
            let cell = Rect::from_min_size(rect.min + vec2(left, 0.0), vec2(width, ROW)).shrink2(vec2(3.0, 0.0));
            let galley = any_script::fitted(ui, words, &FontId::proportional(14.0), renderer.ink(hue), cell.width());
            let is_cut = galley.text().contains('…');
            ui.painter().galley(align.align_size_within_rect(galley.size(), cell).min, galley, renderer.ink(hue));
            is_cut
        };
        let name_is_cut = write(0.0, NAME, Align2::LEFT_CENTER, name, self.hue);
        write(NAME, SCORE, Align2::LEFT_CENTER, score, Hue::Black);
        for (index, (cell, hue)) in cells.iter().enumerate() {
            write(NAME + SCORE + ANSWER * index as f32, ANSWER, Align2::CENTER_CENTER, cell, *hue);
        }
        let cursor = if has_working { CursorIcon::PointingHand } else { CursorIcon::Default };
        let response = response.on_hover_cursor(cursor);
        if name_is_cut { response.on_hover_text(any_script::visual(name)) } else { response }
    }
}
