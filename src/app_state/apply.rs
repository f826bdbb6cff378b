//! The one place where a click or a key changes the state.

use super::action::{
    Action, ClassAction, DialogKind, Direction, HomeworkAction, LessonAction, PracticeAction, StepAction,
};
use super::error::ActionError;
use super::{AppState, Effect, OwnLesson, PracticeKind, RuleEdit, Topic};
use crate::built_in::{STARTER, blank_board};
use crate::lesson::plain_text;
use crate::locale::Message;

/// How many seeds a new play chooses from. A short one is easy to copy from a link into a script.
const SEEDS: u64 = 1_000_000;

impl AppState {
    /// Applies an action, and returns the part of it that is left for the window to do.
    ///
    /// The caller checks [`Self::allows`] first, and calls [`Self::reconcile`] once it has carried out the effect.
    pub fn apply(&mut self, action: Action) -> Result<Option<Effect>, ActionError> {
        if !self.passes_first_screen(&action) {
            return Ok(None);
        }
        if !keeps_the_last_notice(&action) {
            self.messages.withdraw(Topic::LastAction);
            self.messages.withdraw_offer();
        }
        let mut effect = None;
        match action {
            Action::Step(action) => self.apply_to_step(action)?,
            Action::Rule(action) => {
                let (active, progress) = self.active_with_progress();
                active.apply_to_rule(action, progress);
            }
            Action::Lines(action) => {
                let (active, progress) = self.active_with_progress();
                active.apply_to_lines(action, progress);
            }
            Action::Figure(action) => self.apply_to_figure(action)?,
            Action::Practice(action) => self.apply_to_practice(action)?,
            Action::Homework(action) => effect = self.apply_to_homework(action)?,
            Action::Class(action) => effect = self.apply_to_class(action)?,
            Action::Presenter(action) => effect = Some(Effect::Presenter(action)),
            Action::Lesson(action) => effect = self.apply_to_lesson(action)?,
            Action::Route(action) => self.apply_to_route(action),
            Action::Deck(action) => self.apply_to_deck(action)?,
            Action::ShowFirstScreen => self.show_first_screen(),
            Action::GoTo(place) => self.go_to(place),
            Action::GoToLesson(lesson) => self.go_to_lesson(lesson),
            Action::TurnPage(direction) => self.turn_page(direction)?,
            Action::ToggleBoard => self.toggle_board()?,
            Action::ToggleEditor => {
                self.practice.preview(None);
                effect = Some(Effect::ToggleEditor);
            }
            Action::NewPlay => {
                let seed = self.host.random_seed() % SEEDS;
                self.active_mut().start_new_play(seed);
            }
            Action::StartPresenting => effect = Some(Effect::StartPresenting),
            Action::Undo if self.presentation.is_some() => effect = Some(Effect::UndoWhilePresenting),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::ChangeSettings(settings) => {
                self.settings = settings;
                effect = Some(Effect::SetZoom(settings.zoom));
            }
            Action::ClearProgress => {
                self.clear_progress();
                self.messages.say(self.locale().say(Message::ProgressCleared).into());
                effect = Some(Effect::ResetTextColumn);
            }
            Action::CopyFigure => effect = Some(Effect::CopyFigure),
            Action::CopyLink => effect = Some(self.copy_link()?),
            Action::CopyText { text, message } => effect = Some(Effect::CopyText { text, message }),
            Action::SetSite(site) => self.progress.set_site(site),
            Action::OpenDialog(kind) => effect = Some(Effect::OpenDialog(kind)),
            Action::CloseDialog => effect = Some(Effect::CloseDialog),
            Action::Say(message) => self.messages.say(message),
            Action::Notify(notice) => self.messages.notify(notice),
            Action::DismissNotice => self.messages.dismiss_notice(),
        }
        Ok(effect)
    }

    fn apply_to_step(&mut self, action: StepAction) -> Result<(), ActionError> {
        let is_typed = matches!(action, StepAction::TypeInput(..));
        let lesson = self.active_mut();
        lesson.apply(action);
        // A board's view grows to show a typed value. While its text has an error, the value is only shown.
        if is_typed
            && let Some(Ok(board)) = lesson.board().map(|board| board.open_on(&lesson.inputs().values))
            && !self.lessons.current().own.as_ref().is_some_and(OwnLesson::has_error)
        {
            self.lessons.change_board(&board)?;
        }
        // The click or the key that has left the box may turn the page before this frame ends.
        if is_typed {
            self.end_gesture(false);
        }
        Ok(())
    }

    fn apply_to_practice(&mut self, action: PracticeAction) -> Result<(), ActionError> {
        if matches!(action, PracticeAction::NextQuestion) && self.practice.kind() == Some(PracticeKind::Example) {
            return self.turn_page(Direction::Forward);
        }
        let locale = self.locale();
        let Self { practice, progress, lessons, messages, .. } = self;
        if matches!(action, PracticeAction::NextQuestion) {
            return match &mut practice.homework {
                Some(homework) => homework.turn_page(Direction::Forward),
                None => practice.ask_next(lessons, progress),
            };
        }
        let tried = if let Some(rule) = practice.rule_mut() {
            match action {
                PracticeAction::EditRule(edit) => rule.edit(edit),
                PracticeAction::Check => rule.check(),
                PracticeAction::ShowSolution => rule.edit(RuleEdit::ShowAnswer),
                PracticeAction::SetAnswer(_)
                | PracticeAction::EditWorking(_)
                | PracticeAction::NextLine
                | PracticeAction::NextQuestion => None,
            }
        } else {
            let Some(question) = practice.question_mut() else { return Ok(()) };
            match action {
                PracticeAction::SetAnswer(text) => question.typed = text,
                PracticeAction::EditWorking(edit) => question.edit_working(edit, progress),
                PracticeAction::NextLine => {
                    if !question.give_next_line(progress) {
                        messages.say(locale.say(Message::NoNextLine).into());
                    }
                }
                PracticeAction::Check => question.check(progress),
                PracticeAction::ShowSolution => question.give_up(progress),
                PracticeAction::EditRule(_) | PracticeAction::NextQuestion => {}
            }
            question.graded_answer()
        };
        let Some((homework, answer)) = practice.homework.as_mut().zip(tried) else { return Ok(()) };
        let earlier_note = homework.note_on_room(locale);
        homework.count_first_try(answer)?;
        if let Some(note) = homework.note_on_room(locale).filter(|note| Some(note) != earlier_note.as_ref()) {
            messages.notify(note);
        }
        Ok(())
    }

    fn apply_to_homework(&mut self, action: HomeworkAction) -> Result<Option<Effect>, ActionError> {
        let Some(homework) = &mut self.practice.homework else { return Ok(None) };
        match action {
            HomeworkAction::Start(name) => homework.start(&name)?,
            HomeworkAction::GoTo(page) => homework.go_to(page)?,
            HomeworkAction::SendToCourse => homework.send_to_course()?,
            HomeworkAction::SaveResult => return Ok(Some(Effect::SaveResult)),
            HomeworkAction::Leave => {
                self.go_to(self.place());
                return Ok(Some(Effect::ReturnToDialog));
            }
        }
        Ok(None)
    }

    fn apply_to_class(&mut self, action: ClassAction) -> Result<Option<Effect>, ActionError> {
        match action {
            ClassAction::Try(homework) => {
                self.open_homework(homework)?;
                return Ok(Some(Effect::TryHomework));
            }
            ClassAction::Refresh => {
                self.class.exchange_with_store(&mut self.messages).map_err(ActionError::KeepingClass)?;
            }
            ClassAction::Change(change) => self.change_class(change)?,
            ClassAction::AddResults(text) => self.add_pasted_results(&text)?,
            ClassAction::ChooseFiles => return Ok(Some(Effect::ChooseResultFiles)),
            ClassAction::Show(outline) => self.class.chosen = Some(outline),
            ClassAction::ToggleNames => self.class.hides_names = !self.class.hides_names,
            ClassAction::DismissRefusals => (self.class.refusals, self.class.left_out) = (Vec::new(), 0),
            ClassAction::Present(mistake) => {
                self.show_mistake(&mistake)?;
                return Ok(Some(Effect::PresentMistake));
            }
            ClassAction::PresentLine(line) => {
                self.show_wrong_line(&line)?;
                return Ok(Some(Effect::PresentMistake));
            }
            ClassAction::PresentRule(index, wrong) => {
                self.show_wrong_rule(index, &wrong)?;
                return Ok(Some(Effect::PresentMistake));
            }
        }
        Ok(None)
    }

    fn apply_to_lesson(&mut self, action: LessonAction) -> Result<Option<Effect>, ActionError> {
        let mut effect = None;
        match (action, self.lessons.current().own.as_ref()) {
            (LessonAction::New, _) => {
                let lesson = self.lessons.start("my-lesson", plain_text(STARTER))?;
                self.go_to_lesson(lesson);
                effect = Some(Effect::OpenEditor);
            }
            (LessonAction::NewBoard, _) => self.start_board(blank_board(self.locale()))?,
            (LessonAction::Choose, _) => effect = Some(Effect::ChooseLesson),
            (LessonAction::Open(request), _) => effect = Some(Effect::Open(request)),
            (LessonAction::Edit(text), _) => self.lessons.type_text(text, &mut self.progress)?,
            // While the text has an error, its bytes are not those of the lesson that is showing.
            (LessonAction::ShowTextAt(_), Some(own)) if own.has_error() => {}
            (LessonAction::ShowTextAt(byte), _) => self.show_text_at(byte),
            (LessonAction::ChangeBoard(board), _) => self.lessons.change_board(&board)?,
            (LessonAction::RemoveFromBoard(entry), _) => {
                if let Some(board) = self.active().board() {
                    let smaller = board.remove(entry)?;
                    self.lessons.change_board(&smaller)?;
                }
            }
            (LessonAction::ClearBoard, _) => {
                if let Some(board) = self.active().board() {
                    let empty = board.clear()?;
                    self.lessons.change_board(&empty)?;
                }
            }
            (LessonAction::Save | LessonAction::SaveAs, None) => {
                self.messages.say(self.locale().say(Message::BuiltInIsNotSaved).into());
            }
            (LessonAction::Save, Some(own)) => {
                effect = Some(match own.path.clone() {
                    None => Effect::AskWhereToSave,
                    Some(_) if own.would_overwrite() => Effect::AskToOverwrite,
                    Some(path) => Effect::SaveLessonTo(path),
                });
            }
            (LessonAction::SaveAs, Some(_)) => effect = Some(Effect::AskWhereToSave),
            (LessonAction::SaveTo(path), _) => effect = Some(Effect::SaveLessonTo(path)),
            (LessonAction::Revert, _) => self.lessons.change_text(OwnLesson::revert),
            (LessonAction::Close, Some(own)) if own.is_unsaved() => effect = Some(Effect::AskToCloseUnsaved),
            (LessonAction::Close | LessonAction::CloseWithoutSaving, _) => self.close_lesson(),
        }
        Ok(effect)
    }

    /// Copies a link to what is showing, or first asks where the site is.
    fn copy_link(&self) -> Result<Effect, ActionError> {
        let Some(site) = self.site() else { return Ok(Effect::OpenDialog(DialogKind::Site)) };
        if self.lessons.current().own.as_ref().is_some_and(OwnLesson::has_error) {
            return Err(ActionError::SharedLessonHasError);
        }
        self.active().check_lines()?;
        let fragment = self.fragment().map_err(ActionError::MakingLink)?;
        let (link, state) = (self.link(), &self.lessons.current().state);
        let has_a_loop = self.practice.kind().is_none() && state.loop_status().is_some();
        let message = if self.practice.homework.is_some() {
            Message::LinkCopied
        } else if link.has_lost_the_frame_of(&state.linked_inputs()) {
            Message::LinkCopiedWithoutFrame
        } else if has_a_loop && link.time > 0.0 {
            Message::LinkCopiedWithFrame
        } else if !link.lines.is_empty() {
            Message::LinkCopiedWithLines
        } else if !link.rules.is_empty() {
            Message::LinkCopiedWithRule
        } else {
            Message::LinkCopied
        };
        Ok(Effect::CopyText { text: site + &fragment, message })
    }
}

/// Whether the notice about the last action stays. It would not be read if a drag or a move of the cursor removed it.
fn keeps_the_last_notice(action: &Action) -> bool {
    matches!(
        action,
        Action::Step(_)
            | Action::Rule(_)
            | Action::Lines(_)
            | Action::Lesson(LessonAction::ShowTextAt(_))
            | Action::DismissNotice
            | Action::CloseDialog
            | Action::ChangeSettings(_)
    )
}
