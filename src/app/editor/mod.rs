//! A lesson's text beside its live figure. The step follows the cursor, and the text follows the step.

pub mod colouring;
mod diagnostics;
mod help;
mod text_undo;

use eframe::egui::text::{CCursor, CCursorRange, LayoutJob};
use eframe::egui::text_edit::TextEditOutput;
use eframe::egui::{
    Align, Align2, Button, Color32, FontId, Frame, Id, Label, Layout, Margin, RichText, ScrollArea, TextBuffer,
    TextEdit, Ui, UiBuilder, pos2, vec2,
};

use super::render::{Renderer, paint, style};
use super::widgets;
use crate::app_state::action::{Action, LessonAction};
use crate::app_state::{AppState, OwnLesson, Place, PracticeKind};
use crate::diagnostic::{Diagnostic, Span};
use crate::drawing::Theme;
use crate::lesson::plain_text;
use crate::text::Hue;
use colouring::{LINE, MAX_MARKED};

pub use diagnostics::diagnostic_banner;

const BAR_HEIGHT: f32 = 46.0;
/// The width of the strip that has the lines' numbers.
const GUTTER: i8 = 44;

#[derive(Default)]
pub struct Editor {
    /// The page that was showing in the last frame.
    place: Option<Place>,
    /// The cursor's place in the last frame, counted in characters.
    cursor: Option<usize>,
    /// Whether the user typed or moved the cursor in the last frame. If so, a change of page does not scroll the text.
    was_used: bool,
    /// The bytes that a click on an error, or on a mark, has asked to be selected.
    wanted: Option<Span>,
    /// How many picks of a mark had been made by the last frame.
    pick_count: u64,
    /// The text in colours, with the errors and the theme that it was coloured for.
    coloured: Option<(Vec<Diagnostic>, Theme, LayoutJob)>,
    shows_help: bool,
}

impl Editor {
    pub fn show(&mut self, ui: &mut Ui, state: &AppState, renderer: &Renderer) -> Vec<Action> {
        let whole = ui.max_rect();
        let (bar, rest) = whole.split_top_bottom_at_y(whole.top() + BAR_HEIGHT);
        let (body, list) = rest.split_top_bottom_at_y((rest.bottom() - (rest.height() * 0.2).min(116.0)).round());
        ui.painter().rect_filled(list, 0.0, paint::colour(renderer.theme.card()));
        for y in [bar.bottom(), list.top()] {
            ui.painter().hline(whole.x_range(), y - 0.5, (1.0, paint::colour(renderer.theme.border())));
        }
        let own = state.lessons.current().own.as_ref();
        let mut actions =
            Vec::from_iter(widgets::within(ui, "bar", bar.shrink2(vec2(12.0, 0.0)), |ui| self.show_bar(ui, own)));
        if self.place.is_some_and(|place| place.lesson != state.place().lesson) {
            self.shows_help = false;
        }
        if self.shows_help {
            ui.painter().rect_filled(rest, 0.0, paint::colour(renderer.theme.card()));
            widgets::within(ui, "help", rest, |ui| help::show(ui, renderer));
        } else {
            actions.extend(widgets::within(ui, "text", body, |ui| self.show_text(ui, state, renderer)));
            let clicked =
                widgets::within(ui, "errors", list.shrink2(vec2(12.0, 6.0)), |ui| diagnostics::list(ui, own, renderer));
            let mut diagnostic = None;
            match clicked {
                Some(diagnostics::Clicked::Diagnostic(byte)) => diagnostic = Some(byte),
                Some(diagnostics::Clicked::Correction(text)) => {
                    self.was_used = true;
                    actions.push(LessonAction::Edit(text).into());
                }
                None => {}
            }
            let is_new_pick =
                std::mem::replace(&mut self.pick_count, state.editing.pick_count) != state.editing.pick_count;
            self.wanted = diagnostic.map(|byte| byte..byte).or_else(|| is_new_pick.then(|| picked_statement(state))?);
        }
        actions
    }

    fn show_bar(&mut self, ui: &mut Ui, own: Option<&OwnLesson>) -> Option<Action> {
        let (name, buttons) = ui.max_rect().split_left_right_at_x(ui.max_rect().right() - 204.0);
        let row = |rect| UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center));
        let title = match own {
            _ if self.shows_help => "An example".into(),
            Some(own) if own.is_unsaved() => format!("Not saved · {}", own.name()),
            Some(own) => own.name(),
            None => "Built in".into(),
        };
        ui.new_child(row(name)).add(Label::new(RichText::new(title).font(style::bold(14.5))).truncate());
        let ui = &mut ui.new_child(row(buttons));
        if ui.add(Button::new("Help").selected(self.shows_help)).clicked() {
            self.shows_help = !self.shows_help;
        }
        let save = ui.add_enabled(own.is_some(), Button::new("Save")).clicked();
        let done = widgets::primary(ui, true, "Done").clicked();
        if done { Some(Action::ToggleEditor) } else { save.then_some(LessonAction::Save.into()) }
    }

    fn show_text(&mut self, ui: &mut Ui, state: &AppState, renderer: &Renderer) -> Vec<Action> {
        let open = state.lessons.current();
        let mut text = open.own.as_ref().map_or(&open.state.lesson().source, |own| &own.text.now).clone();
        let diagnostics = open.own.as_ref().map_or(&[][..], |own| &own.diagnostics);
        let cursor_at = |byte: usize| CCursor::new(text[..text.floor_char_boundary(byte)].chars().count());
        let wanted = self.wanted.as_ref().map(|span| [span.start, span.end].map(cursor_at));
        // A mark's statement may be in an earlier step, and the figure must not follow the cursor there.
        self.cursor = wanted.filter(|[start, end]| start != end).map(|[_, end]| end.index.0).or(self.cursor);
        let is_new_page = self.place != Some(state.place()) && !self.was_used;
        self.place = Some(state.place());
        let scroll_to = match wanted {
            Some([cursor, _]) => Some((cursor, Align::Center)),
            None => is_new_page.then(|| (cursor_at(start_of_page(state)), Align::TOP)),
        };

        let mut text_box = TextEdit::load_state(ui.ctx(), text_box_id()).unwrap_or_default();
        text_undo::switch_to(ui, &mut text_box, &state.lessons, self.was_used);
        if let Some([start, end]) = wanted {
            text_box.cursor.set_char_range(Some(CCursorRange::two(start, end)));
            ui.memory_mut(|memory| memory.request_focus(text_box_id()));
        }
        text_box.store(ui.ctx(), text_box_id());
        let output = self.show_text_box(ui, &mut text, diagnostics, scroll_to, renderer);
        let has_changed = output.response.response.clone().accessible_name("Lesson text").changed();
        let cursor = output.cursor_range.map(|range| range.primary.index.0);
        let has_moved = cursor.is_some() && cursor != self.cursor;
        self.cursor = cursor;
        self.was_used = has_changed || has_moved;

        let mut actions = Vec::new();
        if has_changed {
            text = as_in_a_file(&text);
            actions.push(LessonAction::Edit(text.clone()).into());
        }
        if let Some(cursor) = cursor.filter(|_| self.was_used) {
            let byte = text.char_indices().nth(cursor).map_or(text.len(), |(at, _)| at);
            actions.push(LessonAction::ShowTextAt(byte).into());
        }
        actions
    }

    fn show_text_box(
        &mut self,
        ui: &mut Ui,
        text: &mut String,
        diagnostics: &[Diagnostic],
        scroll_to: Option<(CCursor, Align)>,
        renderer: &Renderer,
    ) -> TextEditOutput {
        let lines_with_errors = diagnostic_lines(text, diagnostics, renderer);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let text = text.as_str();
            self.coloured
                .take_if(|(known, theme, job)| known != diagnostics || *theme != renderer.theme || job.text != text);
            let colour = || (diagnostics.into(), renderer.theme, colouring::job(text, diagnostics, renderer));
            let (.., job) = self.coloured.get_or_insert_with(colour);
            job.wrap.max_width = width;
            ui.fonts_mut(|fonts| fonts.layout_job(job.clone()))
        };
        let edit = TextEdit::multiline(text)
            .id(text_box_id())
            .font(FontId::proportional(colouring::SIZE))
            .frame(Frame::new().inner_margin(Margin { left: GUTTER, right: 12, top: 8, bottom: 60 }))
            .desired_width(f32::INFINITY)
            .min_size(ui.available_size())
            .layouter(&mut layouter);
        let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
        let shown = area.show(ui, |ui| {
            let output = edit.show(ui);
            gutter(ui, &output, &lines_with_errors, renderer);
            if let Some((cursor, align)) = scroll_to {
                let row = output.galley.pos_from_cursor(cursor).translate(output.galley_pos.to_vec2());
                ui.scroll_to_rect(row, Some(align));
            }
            output
        });
        shown.inner
    }
}

/// Where the statement of the latest mark to be clicked is. While the text has an error, its bytes are not the figure's.
fn picked_statement(state: &AppState) -> Option<Span> {
    let has_error = state.lessons.current().own.as_ref().is_some_and(OwnLesson::has_error);
    state.editable_figure().filter(|_| !has_error)?.statement_span(state.editing.picks.last()?.statement)
}

fn text_box_id() -> Id {
    Id::unique("editor")
}

/// What was typed or pasted, as a file would give it.
fn as_in_a_file(text: &str) -> String {
    plain_text(text).replace(|c: char| c.is_control() && !c.is_whitespace(), " ")
}

/// The byte where the text of the page that is showing starts.
fn start_of_page(state: &AppState) -> usize {
    let lesson = state.lessons.current().state.lesson();
    let place = state.place();
    let question = match place.practice {
        Some(PracticeKind::Lesson) => lesson.questions.first(),
        Some(PracticeKind::Example) => lesson.example_after(place.step).map(|index| lesson.question(index)),
        _ => None,
    };
    match question {
        Some(question) => question.extent.start,
        None if place.step == 0 => 0,
        None => lesson.steps[place.step].heading.start,
    }
}

fn diagnostic_lines(text: &str, diagnostics: &[Diagnostic], renderer: &Renderer) -> Vec<(usize, Color32)> {
    diagnostics
        .iter()
        .take(MAX_MARKED)
        .map(|diagnostic| (diagnostic.place(text).0, colouring::ink(diagnostic, renderer)))
        .collect()
}

/// Numbers the lines, in an error's colour where they have one.
fn gutter(ui: &Ui, output: &TextEditOutput, flagged_lines: &[(usize, Color32)], renderer: &Renderer) {
    let (mut number, mut starts) = (0, true);
    for row in &output.galley.rows {
        number += usize::from(starts);
        let at = pos2(output.galley_pos.x - 10.0, output.galley_pos.y + row.pos.y + 2.0);
        if starts && ui.clip_rect().y_range().expand(LINE).contains(at.y) {
            let (font, ink) = match flagged_lines.iter().find(|(line, _)| *line == number) {
                Some(&(_, ink)) => (style::bold(12.0), ink),
                None => (FontId::proportional(12.0), renderer.ink(Hue::Grey)),
            };
            ui.painter().text(at, Align2::RIGHT_TOP, number, font, ink);
        }
        starts = row.ends_with_newline;
    }
}
