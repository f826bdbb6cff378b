//! A loop's numbered lines. The open ones are in a box, in their place, and a paused frame's numbers are under each.

use eframe::egui::accesskit::Role;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Color32, Frame, Id, Margin, Rect, ScrollArea, Sense, TextFormat, Ui, WidgetInfo, vec2};

use super::annotations::{Chunk, GUTTER, mark_as_readers};
use super::typing_aids::{highlight, names_for_keys};
use crate::app::editor::colouring;
use crate::app::render::{Renderer, paint};
use crate::app::rule_editor::parts::quiet_button;
use crate::app::rule_editor::text_box::{CodeBox, Typing, lay_out_code, plain_format};
use crate::app::widgets::{self, FormulaKeys};
use crate::app_state::action::LinesAction;
use crate::app_state::{LessonState, LinesDraft};
use crate::diagnostic::Diagnostic;
use crate::document::{ListingPart, LoopListing, PartKind};
use crate::eval::PausedFrame;
use crate::lesson::Inputs;
use crate::locale::Message;
use crate::text::Hue;

/// The box is set in by no more than this, however deep its lines are.
const MAX_INDENT: f32 = 96.0;
const BOX_MARGIN: Margin = Margin::symmetric(5, 5);
/// A folded listing has so many of our lines above and below the open ones, or one of each in a low column.
const LINES_OF_CONTEXT: [usize; 2] = [4, 2];
const LOW_LISTING: f32 = 260.0;
/// So few lines are not worth folding.
const FEWEST_FOLDED: usize = 3;
/// A folded listing may be this many times as high as another before it scrolls.
const ROOM_WHEN_FOLDED: f32 = 1.7;
/// When the box gets the keyboard, this much room below the listing is brought into sight, in lines of text.
const LINES_BELOW: f32 = 16.0;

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
    pub(super) marked: Option<Rect>,
    open: Option<Rect>,
    /// Whether the page has just opened, or its column has just changed its height.
    pub(super) is_opening: bool,
}

impl Listing<'_> {
    /// The paused frame, unless the text has changed so that its lines are no longer those that ran.
    pub(super) fn frame(&self) -> Option<&PausedFrame> {
        self.listing.frame.as_ref().filter(|_| self.lines.is_none_or(|lines| lines.error.is_none()))
    }

    pub fn show(&self, ui: &mut Ui, renderer: &Renderer) -> Outcome {
        let height = self.height(ui);
        let area = ScrollArea::vertical().id_salt(self.id).max_height(height).min_scrolled_height(height);
        let frame = Frame::new().fill(paint::colour(renderer.theme.card())).corner_radius(6.0).inner_margin(4.0);
        let shown = frame
            .show(ui, |ui| area.auto_shrink([false, true]).show(ui, |ui| self.show_parts(ui, height, renderer)).inner);
        widgets::show_viewport_of(ui, self.id, shown.response.rect);
        // A line that a key has picked may be out of sight in the column.
        let picked = self.lesson.picked_line();
        if widgets::has_changed(ui, self.id.with("picked"), picked) && shown.inner.marked.is_some() {
            widgets::scroll_to_top_of(ui, shown.response.rect);
        }
        let is_opening = self.is_opening(ui);
        // A later stage opens with its first words at the top of the column, and stays there.
        if let Some(open) = shown.inner.open.filter(|_| is_opening && self.lesson.stage().number == 0) {
            // The top of the box is brought into sight, unless that would take most of the step's words out of it.
            let (top, column) = (open.with_max_y(open.top() + 3.5 * self.size), ui.clip_rect());
            if top.bottom() > column.bottom() && top.bottom() < column.bottom() + column.height() / 2.0 {
                ui.scroll_to_rect_animation(top, None, ScrollAnimation::none());
            }
        }
        Outcome { is_opening, ..shown.inner }
    }

    fn is_opening(&self, ui: &Ui) -> bool {
        let (id, pass) = (self.id.with("last shown"), ui.ctx().cumulative_pass_nr());
        let page = (self.lesson.step(), self.lesson.stage().number, ui.clip_rect().height() as i32);
        let before = ui.data(|data| data.get_temp(id));
        ui.data_mut(|data| data.insert_temp(id, (pass + 1, page)));
        before != Some((pass, page)) && !ui.memory(|memory| memory.has_focus(self.id))
    }

    /// Whether only the lines near the open ones are shown. A paused frame shows them all.
    fn is_folded(&self, ui: &Ui) -> bool {
        let is_unfolded = ui.data(|data| data.get_temp(self.id.with("unfolded"))) == Some(true);
        self.lines.is_some_and(|lines| !lines.is_whole_loop()) && self.listing.frame.is_none() && !is_unfolded
    }

    /// The height above which the listing scrolls.
    fn height(&self, ui: &Ui) -> f32 {
        if self.is_folded(ui) { ROOM_WHEN_FOLDED * self.max_height } else { self.max_height }
    }

    /// Our lines round the open ones, of which those that are far from them may be folded away.
    fn show_round_open_lines(&self, ui: &mut Ui, renderer: &Renderer, outcome: &mut Outcome) {
        let parts = self.listing.parts();
        let end = parts.last().map_or(1, |last| last.first_line + last.line_count);
        let in_sight = match parts.iter().find(|part| part.kind == PartKind::Open).filter(|_| self.is_folded(ui)) {
            Some(open) => {
                let [above, below] = if self.max_height < LOW_LISTING { [1, 1] } else { LINES_OF_CONTEXT };
                let (first, past) = (open.first_line.saturating_sub(above), open.first_line + open.line_count + below);
                (if first > FEWEST_FOLDED { first } else { 1 })..(if past + FEWEST_FOLDED <= end { past } else { end })
            }
            None => 1..end,
        };
        self.show_fold(ui, Message::LinesAbove, in_sight.start - 1);
        // The box may hold a text that cannot be read, and the lines after it count on from that.
        let mut shift = 0;
        for part in parts.iter().filter_map(|part| part.within(&in_sight)) {
            if let Some(lines) = self.lines.filter(|_| part.kind == PartKind::Open) {
                self.show_open(ui, lines, (part.first_line, part.indent), renderer, outcome);
                shift = lines.text().lines().count().max(1) as isize - part.line_count as isize;
            } else {
                self.show_locked(ui, &part, part.first_line.saturating_add_signed(shift), renderer, outcome);
            }
        }
        self.show_fold(ui, Message::LinesBelow, end - in_sight.end);
    }

    /// The button that stands for so many lines, if any have been folded away.
    fn show_fold(&self, ui: &mut Ui, message: Message, count: usize) {
        if count > 0 {
            let label = self.lesson.sequence().locale.say_with(message, [("count", count.into())]);
            let inset = Frame::new().inner_margin(Margin { left: GUTTER as i8 + BOX_MARGIN.left, ..Margin::ZERO });
            ui.spacing_mut().interact_size.y = 22.0;
            if inset.show(ui, |ui| quiet_button(ui, true, &label)).inner {
                ui.data_mut(|data| data.insert_temp(self.id.with("unfolded"), true));
            }
        }
    }

    fn show_parts(&self, ui: &mut Ui, height: f32, renderer: &Renderer) -> Outcome {
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut outcome = Outcome::default();
        match self.lines {
            Some(lines) if lines.is_whole_loop() => self.show_open(ui, lines, (1, 0), renderer, &mut outcome),
            _ => self.show_round_open_lines(ui, renderer, &mut outcome),
        }
        let marked_line = self.listing.frame.as_ref().map(|frame| (frame.failed_line(), self.lesson.picked_line()));
        if widgets::has_changed(ui, self.id.with("in sight"), (self.lesson.step(), marked_line, height as i32)) {
            let is_block = self.lines.is_some_and(|lines| !lines.is_whole_loop());
            if let Some(line) = outcome.marked {
                ui.scroll_to_rect(line.expand2(vec2(0.0, self.size)), None);
            } else if let Some(open) = outcome.open.filter(|open| is_block && open.height() < height) {
                ui.scroll_to_rect_animation(open, Some(Align::Center), ScrollAnimation::none());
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
        let is_withheld = part.kind == PartKind::Withheld;
        let chunk =
            if is_withheld { Chunk::plain(first_line) } else { self.chunk(ui, first_line, text, width, renderer) };
        let is_quiet = part.kind != PartKind::Readers && self.lines.is_some();
        let format = TextFormat {
            color: renderer.ink(if is_quiet { Hue::Grey } else { Hue::Black }),
            ..plain_format(self.size)
        };
        let mut job = chunk.dim(LayoutJob::single_section(text.into(), format));
        job.wrap.max_width = width;
        let galley = lay_out_code(ui, job, &chunk.gaps());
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
        self.annotate(ui, &chunk, &chunk.rects(&galley, origin, rect), rect.right(), renderer, outcome);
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
            chunk.dim(job)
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
            gaps: &chunk.gaps(),
        };
        let inset = Frame::new().inner_margin(Margin { left: left as i8, ..Margin::ZERO });
        let (typing, output) = inset.show(ui, |ui| code_box.show(ui, plain.font_id.clone())).inner;
        widgets::ask_for_room_below(&output.response, LINES_BELOW * self.size);
        if output.response.has_focus() {
            FormulaKeys::for_loop(names_for_keys(self.lesson, lines).iter().map(|name| &**name))
                .offer_to(&output.response);
        }

        let rect = output.response.rect.with_min_x(whole.left());
        let mut rects = chunk.rects(&output.galley, output.galley_pos, rect);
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
}
