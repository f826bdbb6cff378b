//! A loop's numbered lines. The open ones are in a box, in their place, and a paused frame's numbers are under each.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Align2, Color32, FontId, Frame, Galley, Id, Margin, Pos2, Rect, ScrollArea, Sense, StrokeKind, TextFormat,
    Ui, WidgetInfo, pos2, vec2,
};

use crate::app::editor::colouring;
use crate::app::render::{Renderer, paint};
use crate::app::rule_editor::text_box::{CodeBox, Typing, plain_format};
use crate::app::widgets::{self, FormulaKeys};
use crate::app_state::action::LinesAction;
use crate::app_state::{LessonState, LinesDraft};
use crate::diagnostic::{Diagnostic, Span};
use crate::document::{ListingPart, LoopListing, PartKind};
use crate::eval::PausedFrame;
use crate::expr::{FrameValue, LoopScope};
use crate::lesson::Inputs;
use crate::locale::Message;
use crate::syntax::Highlight;
use crate::text::Hue;

/// The width that is left for the line numbers.
const GUTTER: f32 = 27.0;
/// The box is set in by no more than this, however deep its lines are.
const MAX_INDENT: f32 = 96.0;
const BOX_MARGIN: Margin = Margin::symmetric(5, 5);
/// A note is set in from its line by this much.
const NOTE_INSET: f32 = 10.0;
/// A line that did not run is this opaque.
const DIMMED: f32 = 0.45;
/// The key row has no more names than this.
const MAX_NAME_KEYS: usize = 12;

pub struct Listing<'a> {
    pub id: Id,
    pub lesson: &'a LessonState,
    pub listing: &'a LoopListing,
    pub lines: Option<&'a LinesDraft>,
    pub size: f32,
    /// The listing scrolls if it is higher than this.
    pub max_height: f32,
}

/// What has happened in a listing in one frame.
#[derive(Default)]
pub struct Outcome {
    pub typing: Option<Typing>,
    pub pick: Option<LinesAction>,
    /// Where the picked or the failing line is, and where the open lines are.
    marked: Option<Rect>,
    open: Option<Rect>,
}

/// Some lines that are laid out together.
struct Chunk<'a> {
    first_line: usize,
    text: &'a str,
    /// What is written under each line, and how far that is set in.
    notes: Vec<Option<(f32, Arc<Galley>)>>,
}

impl Listing<'_> {
    /// The paused frame, unless the text has changed so that its lines are no longer those that ran.
    fn frame(&self) -> Option<&PausedFrame> {
        self.listing.frame.as_ref().filter(|_| self.lines.is_none_or(|lines| lines.error.is_none()))
    }

    pub fn show(&self, ui: &mut Ui, renderer: &Renderer) -> Outcome {
        let area =
            ScrollArea::vertical().id_salt(self.id).max_height(self.max_height).min_scrolled_height(self.max_height);
        let frame = Frame::new().fill(paint::colour(renderer.theme.card())).corner_radius(6.0).inner_margin(4.0);
        let shown =
            frame.show(ui, |ui| area.auto_shrink([false, true]).show(ui, |ui| self.show_parts(ui, renderer)).inner);
        widgets::show_viewport_of(ui, self.id, shown.response.rect);
        shown.inner
    }

    fn show_parts(&self, ui: &mut Ui, renderer: &Renderer) -> Outcome {
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut outcome = Outcome::default();
        match self.lines {
            Some(lines) if lines.is_whole_loop() => self.show_open(ui, lines, (1, 0), renderer, &mut outcome),
            _ => {
                let mut number = 1;
                for part in self.listing.parts() {
                    // The box may hold a text that cannot be read, and the lines after it count on from that.
                    if let Some(lines) = self.lines.filter(|_| part.kind == PartKind::Open) {
                        self.show_open(ui, lines, (number, part.indent), renderer, &mut outcome);
                        number += lines.text().lines().count().max(1);
                    } else {
                        self.show_locked(ui, &part, number, renderer, &mut outcome);
                        number += part.line_count;
                    }
                }
            }
        }
        let marked_line = self.frame().map(|frame| (frame.failed_line(), self.lesson.picked_line()));
        if widgets::has_changed(
            ui,
            self.id.with("in sight"),
            (self.lesson.step(), marked_line, self.max_height.round() as i32),
        ) {
            let is_block = self.lines.is_some_and(|lines| !lines.is_whole_loop());
            if let Some(rect) = outcome.marked.or(outcome.open.filter(|_| is_block)) {
                let room = ((self.max_height - rect.height()) / 2.0).clamp(0.0, 2.0 * self.size);
                ui.scroll_to_rect(rect.expand2(vec2(0.0, room)), None);
            }
        }
        outcome
    }

    fn show_locked(
        &self,
        ui: &mut Ui,
        part: &ListingPart<'_>,
        first_line: usize,
        renderer: &Renderer,
        outcome: &mut Outcome,
    ) {
        let locale = self.lesson.sequence().locale;
        let withheld = format!("{}# {}", " ".repeat(part.indent), locale.say(Message::LinesAreWithheld));
        let text = if part.kind == PartKind::Withheld { &withheld } else { part.text };
        let left = GUTTER + BOX_MARGIN.leftf();
        let width = ui.available_width() - left - BOX_MARGIN.rightf();
        let mut chunk = self.chunk(ui, first_line, text, width, renderer);
        chunk.notes.retain(|_| part.kind != PartKind::Withheld);
        let is_quiet = part.kind != PartKind::Readers && self.lines.is_some();
        let format = TextFormat {
            color: renderer.ink(if is_quiet { Hue::Grey } else { Hue::Black }),
            ..plain_format(self.size)
        };
        let mut job = self.with_room_for_notes(&LayoutJob::single_section(text.into(), format), &chunk);
        job.wrap.max_width = width;
        let galley = ui.fonts_mut(|fonts| fonts.layout_job(job));
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), galley.size().y), Sense::hover());
        let whose = if part.kind == PartKind::Readers { Message::YourEarlierLines } else { Message::LockedLines };
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Label,
                true,
                locale.say_with(whose, [("line", first_line.into()), ("text", text.into())]),
            )
        });
        let origin = rect.min + vec2(left, 0.0);
        ui.painter().galley(origin, galley.clone(), Color32::PLACEHOLDER);
        self.annotate(ui, &chunk, &line_rects(&galley, origin, rect), rect.right(), renderer, outcome);
        if part.kind == PartKind::Readers {
            mark_as_readers(ui, rect, renderer);
        }
    }

    fn show_open(
        &self,
        ui: &mut Ui,
        lines: &LinesDraft,
        (first_line, indent): (usize, usize),
        renderer: &Renderer,
        outcome: &mut Outcome,
    ) {
        let plain = plain_format(self.size);
        let (scene, stage) = self.lesson.sequence().scene_and_stage(self.lesson.step(), &Inputs::default());
        let Some(frame_loop) = scene.loops.at(stage) else { return };
        let whole = ui.available_rect_before_wrap();
        let left = GUTTER + (self.space_width(ui) * indent as f32).min(MAX_INDENT);
        let chunk = self.chunk(ui, first_line, lines.text(), whole.width() - left - BOX_MARGIN.sum().x, renderer);
        let lay_out = |ui: &Ui, text: &str, errors: &[Diagnostic]| {
            let job =
                colouring::coloured(text, &highlight(ui, self.id, &frame_loop.scope, text), errors, &plain, renderer);
            self.with_room_for_notes(&job, &chunk)
        };
        let locale = self.lesson.sequence().locale;
        let code_box = CodeBox {
            id: self.id,
            text: lines.text(),
            error: lines.error.as_ref(),
            name: locale.say(if lines.is_whole_loop() { Message::TheLoop } else { Message::YourLines }).into(),
            margin: BOX_MARGIN,
            least_height: 2.8 * self.size + BOX_MARGIN.sum().y,
            lay_out: &lay_out,
        };
        let inset = Frame::new().inner_margin(Margin { left: left as i8, ..Margin::ZERO });
        let (typing, output) = inset.show(ui, |ui| code_box.show(ui, plain.font_id.clone())).inner;
        widgets::ask_for_room_below(&output.response, 8.0 * self.size);
        if output.response.has_focus() {
            FormulaKeys::for_loop(self.names_for_keys(lines).iter().map(|name| &**name)).offer_to(&output.response);
        }

        let rect = output.response.rect.with_min_x(whole.left());
        let mut rects = line_rects(&output.galley, output.galley_pos, rect);
        // A last line that is empty is not yet a line of the loop.
        rects.truncate(lines.text().lines().count().max(1));
        self.annotate(ui, &chunk, &rects, output.response.rect.left(), renderer, outcome);
        for part in self
            .listing
            .parts()
            .iter()
            .filter(|part| part.kind == PartKind::Readers && lines.is_whole_loop() && lines.is_at_start())
        {
            rects
                .iter()
                .skip(part.first_line - 1)
                .take(part.line_count)
                .for_each(|line| mark_as_readers(ui, line.row, renderer));
        }
        let caret = output.cursor_range.filter(|_| output.response.has_focus()).map(|range| range.primary.index);
        let caret =
            caret.map(|index| first_line + lines.text().chars().take(index.into()).filter(|&c| c == '\n').count());
        if widgets::has_changed(ui, self.id.with("caret"), caret) && caret.is_some() && self.frame().is_some() {
            outcome.pick = Some(LinesAction::PickLine(caret));
        }
        (outcome.typing, outcome.open) = (Some(typing), Some(rect));
    }

    /// The names that our loop uses, with those of the open lines first. Their order gives no answer away.
    fn names_for_keys(&self, lines: &LinesDraft) -> Vec<Arc<str>> {
        let (scene, stage) = self.lesson.sequence().scene_and_stage(self.lesson.step(), &lines.inputs);
        let ours = scene.stage_loop(stage, &lines.inputs.lines).and_then(|stage_loop| stage_loop.ours());
        let mut names: Vec<Arc<str>> = ours.iter().flat_map(|ours| ours.body.names()).collect();
        names.push(FrameValue::Dt.name().into());
        let is_needed =
            |name: &str| lines.answer.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name);
        names.sort_by_cached_key(|name| (!is_needed(name), name.clone()));
        names.dedup();
        names.truncate(MAX_NAME_KEYS);
        names.sort_by_key(|name| (name.len(), name.clone()));
        names
    }

    fn space_width(&self, ui: &Ui) -> f32 {
        ui.fonts_mut(|fonts| fonts.glyph_width(&FontId::proportional(self.size), ' '))
    }

    fn chunk<'t>(&self, ui: &Ui, first_line: usize, text: &'t str, width: f32, renderer: &Renderer) -> Chunk<'t> {
        let note = |(number, line): (usize, &str)| {
            let frame = self.frame()?;
            let inset =
                (self.space_width(ui) * (line.len() - line.trim_start().len()) as f32).min(width / 3.0) + NOTE_INSET;
            let ink = renderer.ink(if frame.failed_line() == Some(number) { Hue::Red } else { Hue::Blue });
            let font = FontId::proportional(self.size * 0.88);
            Some((inset, ui.painter().layout(frame.note_under(number)?, font, ink, width - inset)))
        };
        Chunk { first_line, text, notes: (first_line..).zip(text.lines()).map(note).collect() }
    }

    /// Whether a line did not run in the paused frame. An `else` has run if the line under it has.
    fn is_dimmed(&self, chunk: &Chunk<'_>, index: usize) -> bool {
        let Some(frame) = self.frame() else { return false };
        let leads_on = |line: &&str| ["else", "#", "//"].iter().any(|start| line.trim_start().starts_with(start));
        let skipped = chunk.text.lines().skip(index).take_while(leads_on).count();
        !(index..=index + skipped).any(|index| frame.has_run(chunk.first_line + index))
    }

    /// Dims the lines that did not run, and makes each line that has a note high enough for both.
    fn with_room_for_notes(&self, plain: &LayoutJob, chunk: &Chunk<'_>) -> LayoutJob {
        if self.frame().is_none() || plain.text.is_empty() {
            return plain.clone();
        }
        let dimmed: Vec<bool> = (0..=chunk.text.lines().count()).map(|index| self.is_dimmed(chunk, index)).collect();
        let (mut job, mut index) = (LayoutJob::default(), 0);
        for section in &plain.sections {
            let (start, end) = (usize::from(section.byte_range.start), usize::from(section.byte_range.end));
            for (offset, letter) in plain.text[start..end].char_indices() {
                let [from, to] = [start + offset, start + offset + letter.len_utf8()];
                let mut format = TextFormat { valign: Align::Min, ..section.format.clone() };
                if dimmed.get(index) == Some(&true) {
                    format.color = format.color.gamma_multiply(DIMMED);
                }
                let ends_line = letter != '\n' && matches!(plain.text.as_bytes().get(to), None | Some(b'\n'));
                if let Some(Some((_, note))) = chunk.notes.get(index).filter(|_| ends_line) {
                    format.line_height = format.line_height.map(|height| height + note.size().y + 2.0);
                }
                job.append(&plain.text[from..to], 0.0, format);
                index += usize::from(letter == '\n');
            }
        }
        job
    }

    /// Paints the numbers, the notes and the marks of some lines. A click to the left of `clickable_to` picks a line.
    fn annotate(
        &self,
        ui: &Ui,
        chunk: &Chunk<'_>,
        rects: &[LineRect],
        clickable_to: f32,
        renderer: &Renderer,
        outcome: &mut Outcome,
    ) {
        let failed = self.frame().and_then(PausedFrame::failed_line);
        let blamed = self.lesson.finding().and_then(|finding| finding.line);
        let picked = self.lesson.picked_line().filter(|_| self.frame().is_some());
        for (index, &LineRect { row, text_left }) in rects.iter().enumerate() {
            let number = chunk.first_line + index;
            let is_wrong = [failed, blamed].contains(&Some(number));
            if is_wrong || picked == Some(number) {
                let ink = renderer.ink(if is_wrong { Hue::Red } else { Hue::Blue });
                ui.painter().rect(row, 3.0, ink.gamma_multiply(0.08), (1.0, ink), StrokeKind::Inside);
                outcome.marked = outcome.marked.filter(|_| picked != Some(number)).or(Some(row));
            }
            let ink = renderer.ink(if is_wrong { Hue::Red } else { Hue::Grey });
            let corner = pos2(row.left() + GUTTER - 6.0, row.top() + 0.17 * self.size);
            ui.painter().text(corner, Align2::RIGHT_TOP, number, FontId::proportional(self.size * 0.8), ink);
            let Some(frame) = self.frame().filter(|frame| frame.has_run(number)) else { continue };
            let response = ui.interact(row.with_max_x(clickable_to), self.id.with(number), Sense::CLICK);
            let note = chunk.notes.get(index).and_then(Option::as_ref);
            if let Some((inset, note)) = note {
                let at = pos2(text_left + inset, row.bottom() - note.size().y - 3.0);
                ui.painter().galley(at, note.clone(), Color32::PLACEHOLDER);
            }
            let words =
                [("line", number.into()), ("text", note.and(frame.note_under(number)).unwrap_or_default().into())];
            let label = self.lesson.sequence().locale.say_with(Message::WorkedLine, words);
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, picked == Some(number), &label));
            if response.clicked() {
                outcome.pick = Some(LinesAction::PickLine((picked != Some(number)).then_some(number)));
            }
        }
    }
}

/// Where a line is on the screen, with its number and its note.
#[derive(Clone, Copy)]
struct LineRect {
    row: Rect,
    text_left: f32,
}

/// The place of each line of a galley that is at `origin`, as wide as `across`. A line that wraps has several rows.
fn line_rects(galley: &Galley, origin: Pos2, across: Rect) -> Vec<LineRect> {
    let lines = galley.rows.split_inclusive(|row| row.ends_with_newline).filter_map(|rows| {
        let (top, bottom) = (rows.first()?.rect().top(), rows.last()?.rect().bottom());
        Some(LineRect { row: across.with_min_y(origin.y + top).with_max_y(origin.y + bottom), text_left: origin.x })
    });
    lines.collect()
}

fn mark_as_readers(ui: &Ui, lines: Rect, renderer: &Renderer) {
    ui.painter().vline(lines.left() + GUTTER - 2.5, lines.y_range(), (2.5, renderer.ink(Hue::Green)));
}

/// The coloured parts of a text. They are kept, as a game beside the editor repaints it in every frame.
fn highlight(ui: &Ui, id: Id, scope: &LoopScope, text: &str) -> Arc<[(Span, Highlight)]> {
    let (id, key) = (id.with("highlight"), Id::unique(text));
    let known = ui.data(|data| data.get_temp::<(Id, Arc<[(Span, Highlight)]>)>(id)).filter(|known| known.0 == key);
    let parts = known.map_or_else(|| scope.highlight(text).into(), |known| known.1);
    ui.data_mut(|data| data.insert_temp(id, (key, parts.clone())));
    parts
}
