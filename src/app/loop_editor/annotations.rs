//! What is drawn round a loop's lines: their numbers, a paused frame's notes, and the marks on picked and wrong lines.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::text::LayoutJob;
use eframe::egui::{Align2, Color32, FontId, Galley, Pos2, Rect, Sense, StrokeKind, Ui, WidgetInfo, pos2};

use super::listing::{Listing, Outcome};
use crate::app::render::Renderer;
use crate::app_state::action::LinesAction;
use crate::eval::PausedFrame;
use crate::locale::Message;
use crate::text::Hue;

/// The width that is left for the line numbers.
pub(super) const GUTTER: f32 = 27.0;
/// A note is set in from its line by this much, and has this much room under it.
const NOTE_INSET: f32 = 10.0;
const BELOW_NOTE: f32 = 4.0;
/// A line that did not run is this opaque.
const DIMMED: f32 = 0.45;

/// Some lines that are laid out together.
pub(super) struct Chunk {
    first_line: usize,
    /// The lines as a paused frame has them. Without such a frame there are none.
    lines: Vec<PausedLine>,
}

struct PausedLine {
    is_dimmed: bool,
    /// What is written under the line, and how far that is set in.
    note: Option<(f32, Arc<Galley>)>,
}

/// Where a line is on the screen, with its number and its note.
#[derive(Clone, Copy)]
pub(super) struct LineRect {
    pub row: Rect,
    text_left: f32,
}

impl Chunk {
    /// Lines that have no notes, and are not dimmed.
    pub fn plain(first_line: usize) -> Self {
        Self { first_line, lines: Vec::new() }
    }

    /// The room that each line needs under it.
    pub fn gaps(&self) -> Vec<f32> {
        let gap = |line: &PausedLine| line.note.as_ref().map_or(0.0, |(_, note)| (note.size().y + BELOW_NOTE).round());
        self.lines.iter().map(gap).collect()
    }

    /// The same text with the lines that did not run dimmed.
    pub fn dim(&self, plain: LayoutJob) -> LayoutJob {
        if plain.text.is_empty() || !self.lines.iter().any(|line| line.is_dimmed) {
            return plain;
        }
        let (mut job, mut index) = (LayoutJob::default(), 0);
        for section in &plain.sections {
            let (start, end) = (usize::from(section.byte_range.start), usize::from(section.byte_range.end));
            for piece in plain.text[start..end].split_inclusive('\n') {
                let mut format = section.format.clone();
                if self.lines.get(index).is_some_and(|line| line.is_dimmed) {
                    format.color = format.color.gamma_multiply(DIMMED);
                }
                job.append(piece, 0.0, format);
                index += usize::from(piece.ends_with('\n'));
            }
        }
        job
    }

    /// The place of each line of a galley that is at `origin`, as wide as `across`. A line that wraps has several rows.
    pub fn rects(&self, galley: &Galley, origin: Pos2, across: Rect) -> Vec<LineRect> {
        let gaps = self.gaps().into_iter().chain(std::iter::repeat(0.0));
        let lines = galley.rows.split_inclusive(|row| row.ends_with_newline).zip(gaps).filter_map(|(rows, gap)| {
            let (top, bottom) = (origin.y + rows.first()?.rect().top(), origin.y + rows.last()?.rect().bottom() + gap);
            Some(LineRect { row: across.with_min_y(top).with_max_y(bottom), text_left: origin.x })
        });
        lines.collect()
    }
}

impl Listing<'_> {
    pub(super) fn space_width(&self, ui: &Ui) -> f32 {
        ui.fonts_mut(|fonts| fonts.glyph_width(&FontId::proportional(self.size), ' '))
    }

    /// Sets the notes of some lines, to fit this `width`.
    pub(super) fn chunk(&self, ui: &Ui, first_line: usize, text: &str, width: f32, renderer: &Renderer) -> Chunk {
        let Some(frame) = self.frame() else { return Chunk::plain(first_line) };
        let lines: Vec<&str> = text.lines().collect();
        let paused = |(index, line): (usize, &&str)| {
            let number = first_line + index;
            // An `else` or a comment has run if the line under it has.
            let leads_on = |line: &&&str| ["else", "#", "//"].iter().any(|start| line.trim_start().starts_with(start));
            let last = number + lines[index..].iter().take_while(leads_on).count();
            let indent = self.space_width(ui) * (line.len() - line.trim_start().len()) as f32;
            let inset = indent.min(width / 3.0) + NOTE_INSET;
            let ink = renderer.ink(if frame.failed_line() == Some(number) { Hue::Red } else { Hue::Blue });
            let set = |note| ui.painter().layout(note, FontId::proportional(self.size * 0.88), ink, width - inset);
            PausedLine {
                is_dimmed: !(number..=last).any(|number| frame.has_run(number)),
                note: frame.note_under(number).map(|note| (inset, set(note))),
            }
        };
        Chunk { first_line, lines: lines.iter().enumerate().map(paused).collect() }
    }

    /// Paints the numbers, the notes and the marks of some lines. A click to the left of `clickable_to` picks a line.
    pub(super) fn annotate(
        &self,
        ui: &Ui,
        chunk: &Chunk,
        rects: &[LineRect],
        clickable_to: f32,
        renderer: &Renderer,
        outcome: &mut Outcome,
    ) {
        let failed = self.frame().and_then(PausedFrame::failed_line);
        let blamed = self.frame().and(self.lesson.finding()).and_then(|finding| finding.line);
        let picked = self.frame().and(self.lesson.picked_line());
        for (index, &LineRect { row, text_left }) in rects.iter().enumerate() {
            let number = chunk.first_line + index;
            let (is_wrong, is_picked) = ([failed, blamed].contains(&Some(number)), picked == Some(number));
            if is_wrong || is_picked {
                let ink = renderer.ink(if is_wrong { Hue::Red } else { Hue::Blue });
                ui.painter().rect(row, 3.0, ink.gamma_multiply(0.08), (1.0, ink), StrokeKind::Inside);
                outcome.marked = outcome.marked.filter(|_| !is_picked).or(Some(row));
            }
            let ink = renderer.ink(if is_wrong { Hue::Red } else { Hue::Grey });
            let corner = pos2(row.left() + GUTTER - 6.0, row.top() + 0.2 * self.size);
            ui.painter().text(corner, Align2::RIGHT_TOP, number, FontId::proportional(self.size * 0.8), ink);
            let Some(line) = chunk.lines.get(index).filter(|line| !line.is_dimmed) else { continue };
            let Some((inset, note)) = &line.note else { continue };
            let at = pos2(text_left + inset, row.bottom() - note.size().y - BELOW_NOTE);
            ui.painter().galley(at, note.clone(), Color32::PLACEHOLDER);
            let response = ui.interact(row.with_max_x(clickable_to), self.id.with(number), Sense::CLICK);
            response.widget_info(|| {
                let words = [("line", number.into()), ("text", note.text().into())];
                let label = self.lesson.sequence().locale.say_with(Message::WorkedLine, words);
                WidgetInfo::selected(Role::Button, true, is_picked, label)
            });
            if response.clicked() {
                outcome.pick = Some(LinesAction::PickLine((!is_picked).then_some(number)));
            }
        }
    }
}

pub(super) fn mark_as_readers(ui: &Ui, lines: Rect, renderer: &Renderer) {
    ui.painter().vline(lines.left() + GUTTER - 2.5, lines.y_range(), (2.5, renderer.ink(Hue::Green)));
}
