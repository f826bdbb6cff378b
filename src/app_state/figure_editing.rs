//! What is selected on the figure, what the pointer draws, and the changes that they lead to.

use std::sync::Arc;

use super::AppState;
use crate::app_state::action::{FigureAction, StepAction};
use crate::app_state::error::ActionError;
use crate::edit::{Board, EditableFigure, Restyling, SelectedMark, Tool};
use crate::lesson::Lesson;
use crate::locale::Message;

/// What a drag or a click on the figure does, in place of moving things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerTool {
    Draw(Tool),
    Note,
    Crop,
}

#[derive(Default)]
pub struct FigureEditing {
    /// The panel has been asked for, so it stays though nothing is selected.
    pub is_open: bool,
    pub picks: Vec<SelectedMark>,
    pub tool: Option<PointerTool>,
    /// A count that goes up with each selection, so that the editor and the panel can tell a new one.
    pub pick_count: u64,
    /// The label's box is to take the keyboard.
    pub wants_label: bool,
    /// Whether each mark that is selected is put on the next click.
    pub is_numbering: bool,
    /// The statement whose label is being typed.
    typed_label: Option<usize>,
    /// How many drawing statements there were when the picks were made. With any other number, they mean nothing.
    pub(super) statement_count: usize,
    /// The board as it was when the drag of an arrow's shaft began.
    before_drag: Option<Arc<Lesson>>,
}

impl FigureEditing {
    pub fn shows_panel(&self) -> bool {
        self.is_open || !self.picks.is_empty()
    }
}

impl AppState {
    /// The figure that is showing, if it can be changed. A question's cannot, nor one that is asking for a prediction.
    pub fn editable_figure(&self) -> Option<EditableFigure<'_>> {
        let lesson = self.active();
        let is_teaching = self.presentation.is_some() && !self.is_on_board();
        let is_steps_own = self.practice.pages().is_none() && lesson.failure_figure().is_none();
        let is_asking = lesson.prediction().is_some() && !(self.editing.shows_panel() && self.asks_own_question());
        let may_change = is_steps_own && !is_asking && self.has_figure() && !is_teaching;
        may_change.then(|| EditableFigure {
            lesson: lesson.lesson(),
            step: lesson.step(),
            stage: lesson.stage().number,
        })
    }

    pub(super) fn drop_stale_picks(&mut self) {
        match self.editable_figure().map(EditableFigure::statement_count) {
            None => self.editing = FigureEditing::default(),
            Some(count) if count != self.editing.statement_count => self.editing.picks.clear(),
            Some(_) => {}
        }
    }

    /// Ends a drag of a shaft, and unless a label is still being typed, makes the changes so far one undo.
    pub(super) fn end_figure_gesture(&mut self, is_typing: bool) {
        self.editing.before_drag = None;
        if !is_typing {
            self.finish_label();
        }
    }

    /// On a board or a slide, a label that is a name becomes its mark's name, as part of the same undo.
    ///
    /// Any other lesson keeps its names, which its prose and its questions use.
    fn finish_label(&mut self) {
        let typed = self.editing.typed_label.take();
        let figure = self.editable_figure().filter(|figure| figure.lesson.board || figure.lesson.deck);
        let board = figure.map(|EditableFigure { lesson, step, .. }| Board { lesson, step });
        if let Some(renamed) = typed.zip(board).and_then(|(statement, board)| board.named_as_labelled(statement)) {
            self.lessons.change_text(|own| own.text.now = renamed.source);
        }
        self.lessons.settle_text();
    }

    pub fn apply_to_figure(&mut self, action: FigureAction) -> Result<(), ActionError> {
        if !matches!(action, FigureAction::Restyle(_, Restyling::Label(_)) | FigureAction::MoveArrow(..)) {
            self.finish_label();
        }
        self.editing.is_open |= self.asks_own_question();
        let action = self.move_change_to_a_slide(action)?;
        let Some(figure) = self.editable_figure() else { return Ok(()) };
        let document = self.active().document();
        let (shown, board) = (&document.step.figure, self.active().board());
        match (action, board) {
            (FigureAction::Open, _) => self.editing.is_open = true,
            (FigureAction::Close, _) if self.editing.tool.is_some() => self.editing.tool = None,
            (FigureAction::Close | FigureAction::Done, _) => self.editing = FigureEditing::default(),
            (FigureAction::Select(picks), _) if self.editing.is_numbering => self.put_on_next_click(picks)?,
            (FigureAction::Select(picks), _) => self.select(picks),
            (FigureAction::SetClicks(clicks), _) => self.set_clicks(&clicks)?,
            (FigureAction::NumberMarks(is_on), _) => {
                self.editing = FigureEditing { is_open: true, is_numbering: is_on, ..FigureEditing::default() };
            }
            (FigureAction::ShowClick(click), _) => self.show_click(click),
            (FigureAction::KeepValues, _) => {
                let board = Board { lesson: figure.lesson, step: figure.step };
                self.change_figure_at_once(board.open_on(&self.active().inputs().values)?.source)?;
            }
            (FigureAction::SetQuestion(text), _) => self.set_question(text)?,
            (FigureAction::ChooseTool(tool), _) => self.editing.tool = tool,
            (FigureAction::Restyle(statement, Restyling::Label(label)), Some(board)) => {
                // A name that only a label has shown so far is taken before that label is typed over.
                let named = self.editing.typed_label.is_none().then(|| board.named_as_shown(|_| true)).flatten();
                let board = Board { lesson: named.as_ref().unwrap_or(board.lesson), ..board };
                let (labelled, statement) = board.labelled(statement, &label)?;
                self.change_figure(labelled.source)?;
                if let [pick] = &mut self.editing.picks[..] {
                    pick.statement = statement;
                }
                self.editing.typed_label = Some(statement);
            }
            (FigureAction::Restyle(statement, change @ Restyling::Label(_)), None) => {
                self.change_figure(figure.restyled(statement, &change)?.source)?;
                self.editing.typed_label = Some(statement);
            }
            (FigureAction::Restyle(statement, change), _) => {
                self.change_figure_at_once(figure.restyled(statement, &change)?.source)?;
                match change {
                    Restyling::Pin(_) | Restyling::Place(_) => {
                        self.active_mut().apply(StepAction::PinLabel((statement, 0), None));
                    }
                    Restyling::Hidden(true) => {
                        self.editing = FigureEditing { is_open: true, ..FigureEditing::default() }
                    }
                    _ => {}
                }
            }
            (FigureAction::SetBackground(background), _) => {
                self.change_figure_at_once(figure.with_background(background)?.source)?;
            }
            (FigureAction::SetCrop(frame), _) => {
                self.change_figure_at_once(figure.with_crop(frame)?.source)?;
                self.editing.tool = None;
            }
            (FigureAction::AddNote(at), _) => {
                let (lesson, statement) = figure.with_note(
                    self.locale().say(Message::NewNote),
                    at,
                    shown.space.map(|space| space.viewpoint),
                )?;
                self.change_figure_at_once(lesson.source)?;
                self.select(vec![SelectedMark { statement, edge: None }]);
                self.editing.tool = None;
                self.editing.wants_label = true;
            }
            (FigureAction::SendToBoard, _) => {
                let (inputs, sent_from) = (self.active().inputs(), self.place());
                self.start_board(figure.as_board(&inputs, shown)?.source)?;
                self.follow_board_with_slide(sent_from, inputs);
            }
            (FigureAction::StartFrom(example), _) => self.start_from(example.text(self.locale()))?,
            (FigureAction::StartFromStepLeft, _) => {
                if let Some(left) = self.step_left_for_board() {
                    let figure =
                        EditableFigure { lesson: left.lesson(), step: left.step(), stage: left.stage().number };
                    self.start_from(figure.as_board(&left.inputs(), &left.document().step.figure)?.source)?;
                }
            }
            (FigureAction::Draw(tool, spots), Some(board)) => self.add_to_board(&board.draw(tool, &spots, shown)?)?,
            (FigureAction::Make(offer), Some(board)) => {
                self.add_to_board(&board.make(offer, &self.editing.picks, shown)?)?;
            }
            (FigureAction::ChangeBody(body, change), Some(board)) => {
                self.lessons.change_board(&board.change_body(&body, &change)?)?;
            }
            (FigureAction::MoveArrow(statement, tail), Some(board)) => {
                let before = self.editing.before_drag.clone().unwrap_or_else(|| self.active().lesson().clone());
                let board = Board { lesson: &before, ..board };
                let moved = board.move_arrow(statement, tail, &board.opening_figure())?;
                let moved = Board { lesson: &moved, ..board }.with_bodies_updated().unwrap_or(moved);
                self.editing.before_drag = Some(before);
                self.editing.picks.clear();
                self.change_figure(moved.source)?;
            }
            (FigureAction::SetSize(statement, quantity), Some(board)) => {
                self.lessons.change_board(&board.sized(statement, &quantity)?)?;
            }
            (FigureAction::Remove, Some(board)) => {
                if let Some(entry) = self.editing.picks.last().and_then(|pick| board.entry_of(pick.statement)) {
                    self.lessons.change_board(&board.remove(entry)?)?;
                }
            }
            (
                FigureAction::Draw(..)
                | FigureAction::Make(_)
                | FigureAction::ChangeBody(..)
                | FigureAction::MoveArrow(..)
                | FigureAction::SetSize(..)
                | FigureAction::Remove,
                None,
            ) => {}
        }
        Ok(())
    }

    /// Puts this text on the board that is showing if that is empty, and otherwise on a new one.
    fn start_from(&mut self, text: String) -> Result<(), ActionError> {
        if self.active().board().is_some_and(|board| board.entries().is_empty()) {
            self.change_figure_at_once(text)
        } else {
            self.start_board(text)
        }
    }

    pub(super) fn select(&mut self, picks: Vec<SelectedMark>) {
        self.editing.statement_count = self.editable_figure().map_or(0, EditableFigure::statement_count);
        self.editing.picks = picks;
        self.editing.pick_count += 1;
        self.editing.wants_label = false;
    }

    /// Takes a version of the board that has something new, and selects that.
    fn add_to_board(&mut self, larger: &Lesson) -> Result<(), ActionError> {
        let first_new = self.editable_figure().map_or(0, EditableFigure::statement_count);
        let workings_before = self.active().document().step.workings.len();
        self.lessons.change_board(larger)?;
        self.editing.tool = None;
        // New working is shown in place of the panel. Otherwise the new mark is likely to be labelled next.
        let document = self.active().document();
        let new_marks = document.step.figure.marks.iter().filter(|mark| mark.id.0 >= first_new);
        let newest =
            new_marks.max_by_key(|mark| (mark.shape.noun() == "point", mark.label.is_some(), usize::MAX - mark.id.0));
        let newest = newest.filter(|_| document.step.workings.len() == workings_before);
        self.select(Vec::from_iter(newest.map(|mark| SelectedMark { statement: mark.id.0, edge: None })));
        Ok(())
    }

    /// The change is one undo.
    pub(super) fn change_figure_at_once(&mut self, text: String) -> Result<(), ActionError> {
        self.change_figure(text)?;
        self.lessons.settle_text();
        Ok(())
    }

    pub(super) fn change_figure(&mut self, text: String) -> Result<(), ActionError> {
        if self.lessons.current().own.as_ref().is_some_and(|own| !own.is_showing_its_text()) {
            return Err(ActionError::TextHasError);
        }
        self.lessons.edit(text, &mut self.progress)
    }
}
