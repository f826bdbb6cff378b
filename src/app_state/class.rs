//! The teacher's class: keeping it in the store, and showing the class one of its mistakes.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use super::{AppState, AskedQuestion, AskedRule, Messages, PracticeKind, Topic, WorkingEdit};
use crate::app_state::error::ActionError;
use crate::files::{FileError, RawFile, Store};
use crate::homework::{
    Addition, Class, ClassChange, CommonMistake, CommonWrongLine, HomeworkRecord, Inbox, Marker, Outline, Refusal,
    Task, WrongRule,
};
use crate::lesson::{Lesson, QuestionPage};
use crate::locale::Message;
use crate::text::Text;

#[derive(Default)]
pub struct SavedClass {
    class: Class,
    store: Option<Store>,
    /// Changes that are not in the store yet. If it refuses them, they are tried again with the next.
    unsaved: Vec<ClassChange>,
    /// Counts the times that the class may have changed.
    revision: u64,
    /// The homework that the teacher has chosen, or else the one that was added to last.
    pub chosen: Option<Outline>,
    /// What was handed in and does not count. The list lasts until it is dismissed or the window closes.
    pub refusals: Vec<Refusal>,
    /// How many results and homeworks were left out because the class is full.
    pub left_out: usize,
    /// Whether students' names are kept off the screen, which may be a projector.
    pub hides_names: bool,
    /// The latest marker. It holds all that it has judged, so coming back from presenting a mistake takes no time.
    marker: RefCell<Option<KeptMarker>>,
}

/// A homework's marker, with all that it was made from.
struct KeptMarker {
    marker: Rc<Marker>,
    outline: Outline,
    was_sent_from_here: bool,
    lessons: Vec<Arc<Lesson>>,
}

impl SavedClass {
    /// The store is read only when the class is first needed, as a learner has none.
    pub fn new(store: Option<Store>) -> Self {
        Self { store, ..Self::default() }
    }

    pub fn get(&self) -> &Class {
        &self.class
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The homework whose results are shown: the chosen one, or else the newest.
    pub fn shown(&self) -> Option<&HomeworkRecord> {
        self.chosen.as_ref().and_then(|outline| self.class.homework(outline)).or(self.class.homeworks().last())
    }

    /// Whether some of the class would be lost if the window closed.
    pub fn is_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn change(&mut self, change: ClassChange, messages: &mut Messages) -> Result<(), FileError> {
        if let ClassChange::Add(additions) = &change {
            let Some(latest) = additions.last().map(Addition::outline) else { return Ok(()) };
            self.chosen = Some(latest.clone());
        }
        // Other windows' results count towards the limits. A failure here comes again below.
        let _ = self.exchange_with_store(messages);
        self.left_out += self.class.apply(&change);
        self.unsaved.push(change);
        self.exchange_with_store(messages)
    }

    /// Sends this window's changes to the store, and takes the result, which has other windows' changes too.
    pub fn exchange_with_store(&mut self, messages: &mut Messages) -> Result<(), FileError> {
        self.revision += 1;
        let Some(store) = &self.store else { return Ok(()) };
        let mut notices = Vec::new();
        let outcome = store.update_class(&self.unsaved, &mut notices);
        notices.into_iter().for_each(|notice| messages.notify_about(Topic::StoredData, notice));
        self.class = outcome?;
        self.unsaved.clear();
        Ok(())
    }
}

impl AppState {
    pub fn change_class(&mut self, change: ClassChange) -> Result<(), ActionError> {
        self.class.change(change, &mut self.messages).map_err(ActionError::KeepingClass)
    }

    pub fn add_pasted_results(&mut self, text: &str) -> Result<(), ActionError> {
        let mut inbox = Inbox::default();
        inbox.read(self.locale().say(Message::PastedText), text.as_bytes(), self.locale());
        self.add_to_class(inbox)
    }

    /// Reads a file of results into an inbox, which `add_to_class` then takes.
    pub fn read_results(&self, file: Result<RawFile, FileError>, inbox: &mut Inbox) {
        match file {
            Ok(file) => {
                let name = Path::new(&file.name).file_name().unwrap_or_default().to_string_lossy();
                inbox.read(&name, &file.bytes, self.locale());
            }
            Err(why) => inbox.refuse_file(why.to_string()),
        }
    }

    pub fn add_to_class(&mut self, inbox: Inbox) -> Result<(), ActionError> {
        self.class.hides_names |= self.presentation.is_some();
        self.class.refusals.splice(..0, inbox.refusals);
        self.change_class(ClassChange::Add(inbox.additions))
    }

    /// The marker of one of the class's homeworks.
    pub fn marker_of(&self, record: &HomeworkRecord) -> Rc<Marker> {
        let (lessons, mut kept) = (self.open_lessons(), self.class.marker.borrow_mut());
        let (outline, was_sent_from_here) = (record.outline.clone(), record.can_be_sent());
        kept.take_if(|kept| {
            (&kept.outline, kept.was_sent_from_here) != (&outline, was_sent_from_here)
                || !kept.lessons.iter().map(Arc::as_ptr).eq(lessons.iter().map(Arc::as_ptr))
        });
        let new = || KeptMarker { marker: record.marker(&lessons).into(), outline, was_sent_from_here, lessons };
        kept.get_or_insert_with(new).marker.clone()
    }

    /// The words of the question that one student had, and of what they did wrong.
    pub fn describe_mistake(&self, mistake: &CommonMistake) -> Option<[Text; 2]> {
        let question = self.question_with(mistake)?;
        let notation = question.pages.sequence().question_notation(self.settings.notation);
        Some([QuestionPage::Asking, QuestionPage::Mistake(mistake.mistake)].map(|page| {
            let prose = question.page(page, notation).step.prose;
            prose.into_iter().fold(Text::default(), |all, paragraph| all.then(paragraph.text).then(Text::words(" ")))
        }))
    }

    /// Opens that question with the mistake drawn. It names no student, and is not scored.
    pub fn show_mistake(&mut self, mistake: &CommonMistake) -> Result<(), ActionError> {
        let mut question = self.question_with(mistake).ok_or(ActionError::NoQuestions)?;
        question.show_mistake(mistake.mistake, self.progress.get());
        self.show_to_class(question, mistake.example.1)
    }

    /// The question that the example of a common wrong line is from, with that example's numbers.
    pub fn question_of_line(&self, line: &CommonWrongLine) -> Option<AskedQuestion> {
        let (lesson, index) = self.marker_of(self.class.shown()?).workings.question(line.index)?.clone();
        AskedQuestion::new(PracticeKind::Lesson, lesson, index, line.seed, line.index).ok()
    }

    /// Opens that question with the working up to the wrong line. It names no student, and is not scored.
    pub fn show_wrong_line(&mut self, line: &CommonWrongLine) -> Result<(), ActionError> {
        let mut question = self.question_of_line(line).ok_or(ActionError::NoQuestions)?;
        question.show_working(&line.text);
        question.students_who_slipped = Some(line.students);
        // The line is shown large until the teacher opens the editor to correct it.
        question.working.apply(WorkingEdit::Toggle);
        self.show_to_class(question, line.index)
    }

    /// Shows a question that has this `index` in the shown homework.
    fn show_to_class(&mut self, question: AskedQuestion, index: usize) -> Result<(), ActionError> {
        // A question is shown as a lesson's practice. If its own lesson is not open, any that has practice will do.
        let id = self.class.shown().map(|record| &record.outline.kind(index).lesson);
        let with_practice = self.lessons.all().iter().rev().filter(|open| !open.state.lesson().questions.is_empty());
        let open = with_practice.min_by_key(|open| Some(&open.state.lesson().id) != id);
        self.go_to(open.ok_or(ActionError::NoQuestions)?.state.last_place().with_practice(Some(PracticeKind::Lesson)));
        self.practice.put(question, &self.lessons);
        self.class.hides_names = true;
        Ok(())
    }

    fn question_with(
        &self,
        CommonMistake { mistake, example: (name, number), .. }: &CommonMistake,
    ) -> Option<AskedQuestion> {
        let record = self.class.shown()?;
        let (lesson, Task::Question(index)) = record.source_of(*number, &self.open_lessons())? else { return None };
        let seed = record.outline.seed_for(name, *number, &lesson.questions[index]);
        let question = AskedQuestion::new(PracticeKind::Lesson, lesson, index, seed, *number).ok()?;
        // An open lesson may have been changed since the homework was set.
        question.problem.mistakes.get(*mistake)?.as_ref()?;
        Some(question)
    }

    /// Opens a wrong version of a homework's rule on the rule's figure, where it fails. It names no student.
    pub fn show_wrong_rule(&mut self, index: usize, wrong: &WrongRule) -> Result<(), ActionError> {
        let source = self.class.shown().and_then(|record| record.source_of(index, &self.open_lessons()));
        let Some((lesson, Task::Rule(rule))) = source else { return Err(ActionError::NoQuestions) };
        self.go_to(self.place().with_practice(None));
        self.practice.presented_rule = Some(AskedRule::presenting(lesson, rule, index, wrong));
        self.class.hides_names = true;
        Ok(())
    }

    /// The open lessons, in which the questions of a homework that was not sent from here are looked for.
    pub fn open_lessons(&self) -> Vec<Arc<Lesson>> {
        self.lessons.all().iter().map(|open| open.state.lesson().clone()).collect()
    }
}
