//! The box in which a line is typed onto a board.

mod completion_list;

use eframe::egui::{Id, Rect, RectAlign, TextEdit, Ui};

use crate::app::render::Renderer;
use crate::app::widgets;
use crate::app::widgets::Remark;
use crate::app_state::AppState;
use crate::edit::{Board, BoardError};
use crate::lesson::Lesson;
use crate::locale::{Locale, Message};
use crate::text::Hue;
use completion_list::CompletionList;

#[derive(Default)]
pub struct FormulaBox {
    typed: String,
    /// Why the last line was refused, in red, or what is doubtful about it, in orange.
    remark: Option<(Remark, Hue)>,
    completions: CompletionList,
    /// The last pass that drew the box, which tells when the user has just come to the board.
    drawn_in: Option<u64>,
}

impl FormulaBox {
    pub fn id() -> Id {
        Id::unique("board")
    }

    /// Whether the box has a line that has not been entered, or something to say.
    pub fn is_in_use(&self) -> bool {
        !self.typed.is_empty() || self.remark.is_some()
    }

    /// Shows the box, and gives the board with a line that has just been entered.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        board: Board<'_>,
        state: &AppState,
        renderer: &Renderer,
    ) -> Option<Lesson> {
        let (locale, pass) = (board.lesson.locale, ui.cumulative_pass_nr());
        let has_just_come = self.drawn_in.replace(pass).is_none_or(|before| before + 1 < pass);
        // On a touch screen, the focus would bring up a keyboard over the board.
        if has_just_come && state.presentation.is_some() && !ui.input(|input| input.has_touch_screen()) {
            ui.memory_mut(|memory| memory.request_focus(Self::id()));
        }
        self.completions.read_keys(ui, Self::id(), &mut self.typed);
        let edit = TextEdit::singleline(&mut self.typed).id(Self::id()).margin(7).char_limit(500);
        let edit = edit.event_filter(self.completions.event_filter()).hint_text(locale.say(Message::FormulaHint));
        let response = ui.put(rect, edit).accessible_name(locale.say(Message::Formula));
        let corrected = self.remark.as_mut().and_then(|(remark, hue)| {
            remark.show(&response, RectAlign::BOTTOM_START, renderer.ink(*hue), &self.typed, locale)
        });
        self.remark.take_if(|_| response.changed() || response.clicked_elsewhere());
        self.completions.show(ui, &response, &mut self.typed, board);
        let is_corrected = corrected.map(|corrected| self.typed = corrected).is_some();
        if !(widgets::is_entered(&response) || is_corrected) || self.typed.trim().is_empty() {
            return None;
        }
        ui.request_repaint();
        self.completions.close();
        let entered = self.enter(board);
        // While presenting, the next key may be a clicker's arrow. A letter brings the keyboard back here.
        if entered.is_err() || state.presentation.is_none() {
            response.request_focus();
        }
        entered.map_err(|why| self.refuse(&why, locale)).ok()
    }

    /// Says under the box why the board could not be changed.
    pub fn refuse(&mut self, why: &BoardError, locale: Locale) {
        let corrections = if let BoardError::Diagnostic(it) = why { it.corrections.as_slice() } else { &[] };
        self.remark = Some((Remark::new(&why.in_language(locale), corrections), Hue::Red));
    }

    fn enter(&mut self, board: Board<'_>) -> Result<Lesson, BoardError> {
        let lesson = board.enter(&self.typed)?;
        let doubt = Board { lesson: &lesson, ..board }.warning_about(&self.typed, board.lesson);
        self.remark = doubt.map(|doubt| (Remark::new(&doubt, &[]), Hue::Orange));
        self.typed.clear();
        Ok(lesson)
    }
}
