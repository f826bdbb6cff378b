//! A lesson's text beside its live figure. The step follows the cursor, and the text follows the step.

use eframe::egui::text::{CCursor, CCursorRange, LayoutJob};
use eframe::egui::text_edit::TextEditOutput;
use eframe::egui::{
    Align, Align2, Button, FontId, Frame, Id, Label, Layout, Margin, RichText, ScrollArea, TextBuffer, TextEdit, Ui,
    UiBuilder, pos2, vec2,
};

use super::colouring::{self, LINE, MAX_MARKED};
use super::{Document, Shelf, help, text_undo};
use crate::app::easel::Easel;
use crate::app::field::quoted;
use crate::app::paint::colour;
use crate::app::session::{Drill, Place, Session};
use crate::app::{Command, style, widgets};
use crate::drawing::Theme;
use crate::fault::Fault;
use crate::figure::Hue;
use crate::lesson::plain_text;

const BAR: f32 = 46.0;
const GUTTER: i8 = 44;

#[derive(Default)]
pub struct Editor {
    /// The page that the text was last scrolled to.
    page: Option<(Place, Option<Drill>)>,
    /// In characters.
    cursor: Option<usize>,
    /// The question that the cursor is in.
    pub question: Option<usize>,
    /// A byte that a click on a fault has asked for.
    jump: Option<usize>,
    coloured: Option<(Vec<Fault>, Theme, LayoutJob)>,
    helping: bool,
}

impl Editor {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shelf: &mut Shelf,
        session: &mut Session,
        easel: &Easel,
    ) -> Result<Option<Command>, String> {
        let whole = ui.max_rect();
        let (bar, rest) = whole.split_top_bottom_at_y(whole.top() + BAR);
        let (body, list) = rest.split_top_bottom_at_y((rest.bottom() - (rest.height() * 0.2).min(116.0)).round());
        ui.painter().rect_filled(list, 0.0, colour(easel.theme.card()));
        for y in [bar.bottom(), list.top()] {
            ui.painter().hline(whole.x_range(), y - 0.5, (1.0, colour(easel.theme.border())));
        }
        let document = shelf.current(session);
        let command = widgets::within(ui, "bar", bar.shrink2(vec2(12.0, 0.0)), |ui| self.bar(ui, document));
        self.helping &= self.page.is_none_or(|(place, _)| place.lesson == session.place().lesson);
        if self.helping {
            ui.painter().rect_filled(rest, 0.0, colour(easel.theme.card()));
            widgets::within(ui, "help", rest, |ui| help::show(ui, easel));
            return Ok(command);
        }
        widgets::within(ui, "text", body, |ui| self.text(ui, shelf, session, easel))?;
        widgets::within(ui, "faults", list.shrink2(vec2(12.0, 6.0)), |ui| {
            self.faults(ui, shelf.current(session), easel);
        });
        Ok(command)
    }

    fn bar(&mut self, ui: &mut Ui, document: Option<&Document>) -> Option<Command> {
        let (name, buttons) = ui.max_rect().split_left_right_at_x(ui.max_rect().right() - 204.0);
        let row = |rect| UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center));
        let title = match document {
            _ if self.helping => "An example".into(),
            Some(document) if document.is_unsaved() => format!("Not saved · {}", document.name()),
            Some(document) => document.name(),
            None => "Built in".into(),
        };
        ui.new_child(row(name)).add(Label::new(RichText::new(title).font(style::bold(14.5))).truncate());
        let ui = &mut ui.new_child(row(buttons));
        self.helping ^= ui.add(Button::new("Help").selected(self.helping)).clicked();
        let save = ui.add_enabled(document.is_some(), Button::new("Save")).clicked().then_some(Command::Save);
        widgets::primary(ui, true, "Done").clicked().then_some(Command::Edit).or(save)
    }

    fn text(&mut self, ui: &mut Ui, shelf: &mut Shelf, session: &mut Session, easel: &Easel) -> Result<(), String> {
        let (id, document) = (Id::unique("editor"), shelf.current(session));
        let mut text = document.map_or(&session.lesson().source, |document| &document.text.now).clone();
        let faults = document.map_or(&[][..], |document| &document.faults);
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        let before = self.page.replace((session.place(), session.drill));
        text_undo::switch_to(ui, &mut state, session);
        let characters = |byte: usize| CCursor::new(text[..text.floor_char_boundary(byte)].chars().count());
        let jump = self.jump.take().map(characters);
        if let Some(cursor) = jump {
            state.cursor.set_char_range(Some(CCursorRange::one(cursor)));
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        state.store(ui.ctx(), id);
        let turned = (before != self.page).then(|| characters(start_of_page(session)));
        if turned.is_some() {
            self.question = None;
        }

        let lines = fault_lines(&text, faults, easel);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let text = text.as_str();
            self.coloured.take_if(|(known, theme, job)| known != faults || *theme != easel.theme || job.text != text);
            let (.., job) =
                self.coloured.get_or_insert_with(|| (faults.into(), easel.theme, colouring::job(text, faults, easel)));
            job.wrap.max_width = width;
            ui.fonts_mut(|fonts| fonts.layout_job(job.clone()))
        };
        let size = ui.available_size();
        let output =
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false).show(ui, |ui| {
                let edit = TextEdit::multiline(&mut text)
                    .id(id)
                    .font(FontId::proportional(colouring::SIZE))
                    .frame(Frame::new().inner_margin(Margin { left: GUTTER, right: 12, top: 8, bottom: 60 }))
                    .desired_width(f32::INFINITY)
                    .min_size(size)
                    .layouter(&mut layouter);
                let output = edit.show(ui);
                gutter(ui, &output, &lines, easel);
                for (cursor, align) in [(turned, Align::TOP), (jump, Align::Center)] {
                    let row = cursor
                        .map(|cursor| output.galley.pos_from_cursor(cursor).translate(output.galley_pos.to_vec2()));
                    row.inspect(|row| ui.scroll_to_rect(*row, Some(align)));
                }
                output
            });
        let (response, cursor) = (output.inner.response.response.clone(), output.inner.cursor_range);
        let (response, cursor) = (response.accessible_name("Lesson text"), cursor.map(|range| range.primary.index.0));
        let text = if response.changed() { typed(&text) } else { text };
        if response.changed() {
            shelf.edit(text.clone(), session)?;
            text_undo::keep_for(ui, session.lesson());
        }
        let moved = std::mem::replace(&mut self.cursor, cursor) != cursor;
        if let Some(cursor) = cursor.filter(|_| (moved || response.changed()) && session.lesson().source == text) {
            self.follow(text.char_indices().nth(cursor).map_or(text.len(), |(at, _)| at), session);
        }
        self.page = Some((session.place(), session.drill));
        Ok(())
    }

    /// Shows the step or the question that a byte of the text belongs to.
    fn follow(&mut self, at: usize, session: &mut Session) {
        let (lesson, here) = (session.lesson(), session.place());
        self.question = lesson.questions.iter().position(|question| question.extent.contains(&at));
        let step = lesson.steps.iter().rposition(|step| step.heading.start <= at).unwrap_or(0);
        let (step, drill) =
            if self.question.is_some() { (lesson.steps.len() - 1, Some(Drill::Lesson)) } else { (step, None) };
        if (step, drill) != (here.step, session.drill) {
            session.open(Place { step, ..here }, drill);
        }
    }

    fn faults(&mut self, ui: &mut Ui, document: Option<&Document>, easel: &Easel) {
        let Some(document) = document else {
            ui.weak("Your first change makes a copy. The built-in lesson stays as it is.");
            return;
        };
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (4.0, LINE);
            if let Some(words) = file_trouble(document) {
                ui.colored_label(easel.ink(Hue::Red), words);
            } else if document.faults.is_empty() {
                let (words, hue) =
                    if document.proofed { ("✓ No faults", Hue::Green) } else { ("Checking…", Hue::Grey) };
                ui.colored_label(easel.ink(hue), words);
            }
            let (errors, warnings): (Vec<_>, Vec<_>) = document.faults.iter().partition(|fault| !fault.warning);
            for fault in errors.into_iter().chain(warnings).take(MAX_MARKED) {
                let words = RichText::new(sentence(fault, &document.text.now)).color(colouring::ink(fault, easel));
                if ui.add(Button::new(words).frame(false).wrap()).clicked() {
                    self.jump = Some(fault.span.start);
                }
            }
        });
    }
}

/// A line over the step that says what is wrong with its lesson, while the editor is shut.
pub fn banner(ui: &mut Ui, document: &Document, easel: &Easel) -> Option<Command> {
    let (red, worst) = (easel.ink(Hue::Red), document.faults.iter().min_by_key(|fault| fault.warning));
    let (words, ink, command) = match (file_trouble(document), worst) {
        (Some(words), _) => (words, red, if document.clash { Command::Save } else { Command::Edit }),
        (None, Some(fault)) => {
            let more = (document.faults.len() > 1).then(|| format!(" (and {} more)", document.faults.len() - 1));
            (
                sentence(fault, &document.text.now) + &more.unwrap_or_default(),
                colouring::ink(fault, easel),
                Command::Edit,
            )
        }
        (None, None) => return None,
    };
    Frame::new()
        .fill(ink.gamma_multiply(0.09))
        .inner_margin(vec2(16.0, 8.0))
        .show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            ui.add(Button::new(RichText::new(words).color(ink)).frame(false).wrap()).clicked().then_some(command)
        })
        .inner
}

fn file_trouble(document: &Document) -> Option<String> {
    let unreadable = document.unreadable.as_ref().map(|why| format!("Vecbook {why}"));
    unreadable.or(document.clash.then(|| "The file has changed, and so has the text here. Save to choose.".into()))
}

fn sentence(fault: &Fault, text: &str) -> String {
    format!("Line {}: {}", fault.place(text).0, quoted(&fault.sentence()))
}

/// What was typed or pasted, as a file would give it.
fn typed(text: &str) -> String {
    plain_text(text).replace(|c: char| c.is_control() && !c.is_whitespace(), " ")
}

fn start_of_page(session: &Session) -> usize {
    let (lesson, step) = (session.lesson(), session.place().step);
    match lesson.questions.first().filter(|_| session.drill == Some(Drill::Lesson)) {
        Some(question) => question.extent.start,
        None if step == 0 => 0,
        None => lesson.steps[step].heading.start,
    }
}

fn fault_lines(text: &str, faults: &[Fault], easel: &Easel) -> Vec<(usize, eframe::egui::Color32)> {
    faults.iter().take(MAX_MARKED).map(|fault| (fault.place(text).0, colouring::ink(fault, easel))).collect()
}

/// Numbers the lines, in a fault's colour where they have one.
fn gutter(ui: &Ui, output: &TextEditOutput, faulty: &[(usize, eframe::egui::Color32)], easel: &Easel) {
    let (mut number, mut starts) = (0, true);
    for row in &output.galley.rows {
        number += usize::from(starts);
        let at = pos2(output.galley_pos.x - 10.0, output.galley_pos.y + row.pos.y + 2.0);
        if starts && ui.clip_rect().y_range().expand(LINE).contains(at.y) {
            let (font, ink) = match faulty.iter().find(|(line, _)| *line == number) {
                Some(&(_, ink)) => (style::bold(12.0), ink),
                None => (FontId::proportional(12.0), easel.ink(Hue::Grey)),
            };
            ui.painter().text(at, Align2::RIGHT_TOP, number, font, ink);
        }
        starts = row.ends_with_newline;
    }
}
