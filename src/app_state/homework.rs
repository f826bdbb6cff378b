//! A homework as a student has it: their name, the page that they are on, and their answers.

use std::collections::HashMap;

use super::course_system::Interaction;
use super::{AskedQuestion, AskedRule, CourseStudent, CourseSystem, PracticeKind};
use crate::app_state::action::{Direction, StepAction};
use crate::app_state::error::ActionError;
use crate::expr::{Notation, Value};
use crate::files::Store;
use crate::homework::{
    FirstTry, Homework, MAX_RULE_BYTES, Mark, Marker, SourceQuestion, StudentResult, StudentWorking, Task,
};
use crate::lesson::ANSWER;
use crate::locale::{Locale, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HomeworkPage {
    Name,
    /// The question with this index.
    Question(usize),
    HandIn,
}

/// Where a student's answers go, so that they can stop and go on.
pub enum ResultStorage {
    Store(Store),
    /// A course system, which also takes the score.
    Course(Box<CourseSystem>),
    Nowhere,
}

pub struct OpenHomework {
    pub homework: Homework,
    sources: Vec<SourceQuestion>,
    pub storage: ResultStorage,
    pub result: StudentResult,
    pub page: HomeworkPage,
    /// The question of the page, or on another page, the one that was asked last.
    pub(super) asked: Asked,
    pub marker: Marker,
    /// What this student has left in each editor, of a rule or of working, by the index of its question.
    texts: HashMap<usize, String>,
    /// The answers that this student has begun and has not checked, by the index of their questions.
    unchecked: HashMap<usize, UncheckedAnswer>,
}

struct UncheckedAnswer {
    typed: String,
    drawn: Option<Value>,
}

pub(super) enum Asked {
    Question(Box<AskedQuestion>),
    Rule(Box<AskedRule>),
}

impl OpenHomework {
    /// Asks for a name, as the device may be shared. A student whom a course system names goes on where they stopped.
    pub fn new(homework: Homework, store: Option<Store>, student: Option<CourseStudent>) -> Result<Self, ActionError> {
        let sources = homework.sources()?;
        let (storage, result) = match student {
            Some(student) => {
                let (course, result) = CourseSystem::join(student, &homework.outline, store);
                (ResultStorage::Course(course.into()), result)
            }
            None => {
                (store.map_or(ResultStorage::Nowhere, ResultStorage::Store), StudentResult::new("", &homework.outline))
            }
        };
        let outline = &homework.outline;
        let marker = Marker::new(outline, |index| Some(sources[outline.kind_index(index)].clone()));
        let asked = ask(&sources, &result, 0, None, MAX_RULE_BYTES)?;
        let (page, texts, unchecked) = (HomeworkPage::Name, HashMap::new(), HashMap::new());
        let mut open = Self { homework, sources, storage, result, page, asked, marker, texts, unchecked };
        if matches!(open.storage, ResultStorage::Course(_)) {
            // Undelivered answers have just come from the store, so none is lost if writing them back fails.
            let _ = open.send_to_course();
            open.take_stored_drafts();
            open.show(open.first_page_to_do())?;
        }
        Ok(open)
    }

    /// Starts for this student, with any answers that they have given here before.
    pub fn start(&mut self, name: &str) -> Result<(), ActionError> {
        self.result = StudentResult::new(name, &self.homework.outline);
        self.take_stored_answers();
        self.take_stored_drafts();
        self.go_to(self.first_page_to_do())?;
        self.keep()
    }

    /// Turns to a page. The last page first tries again to deliver what a course system lacks.
    pub fn go_to(&mut self, page: HomeworkPage) -> Result<(), ActionError> {
        self.show(page)?;
        if page == HomeworkPage::HandIn { self.send_to_course() } else { Ok(()) }
    }

    fn show(&mut self, page: HomeworkPage) -> Result<(), ActionError> {
        self.take_stored_answers();
        if let (HomeworkPage::Question(index), Asked::Rule(rule)) = (self.page, &self.asked) {
            self.texts.insert(index, rule.draft().text().into());
        }
        if let (HomeworkPage::Question(index), Asked::Question(question)) = (self.page, &self.asked) {
            let answer = UncheckedAnswer { typed: question.typed.clone(), drawn: question.pages.chosen_value(ANSWER) };
            self.unchecked.insert(index, answer);
        }
        if let HomeworkPage::Question(index) = page {
            let max_bytes = match self.storage {
                ResultStorage::Course(_) => self.homework.outline.rule_bytes_in_a_course(),
                ResultStorage::Store(_) | ResultStorage::Nowhere => MAX_RULE_BYTES,
            };
            let text = self.texts.get(&index).map(String::as_str);
            self.asked = ask(&self.sources, &self.result, index, text, max_bytes)?;
            self.draw_first_try();
            self.restore_unchecked_answer(index);
        }
        self.page = page;
        Ok(())
    }

    /// Puts back what the student had typed or drawn when they left a question that they have not tried.
    fn restore_unchecked_answer(&mut self, index: usize) {
        let answer = self.unchecked.remove(&index).filter(|_| self.result.answers[index].is_none());
        let (Some(UncheckedAnswer { typed, drawn }), Asked::Question(question)) = (answer, &mut self.asked) else {
            return;
        };
        question.typed = typed;
        if let Some(value) = drawn {
            question.pages.apply(StepAction::SetInput(ANSWER.into(), value));
        }
    }

    /// Puts the handle of a drawn answer where the student's first try had it.
    fn draw_first_try(&mut self) {
        let Self { asked: Asked::Question(question), result, homework, .. } = self else { return };
        if !question.question().answer.method.is_drawn() {
            return;
        }
        let drawn = match &result.answers[question.number] {
            Some(FirstTry::Right) => Some(question.problem.answer.clone()),
            Some(FirstTry::Wrong { given, .. }) => {
                let notation = question.pages.sequence().question_notation(Notation::DEFAULT.with(&homework.notation));
                question.question().mark(&question.problem, given, notation).ok().map(|marked| marked.reply.value)
            }
            Some(FirstTry::SawSolution | FirstTry::Rule { .. } | FirstTry::SawHint) | None => None,
        };
        if let Some(value) = drawn {
            question.pages.apply(StepAction::SetInput(ANSWER.into(), value));
        }
    }

    /// Where Next or Back goes.
    pub fn neighbour(&self, direction: Direction) -> Option<HomeworkPage> {
        let count = self.homework.outline.count;
        match (self.page, direction) {
            (HomeworkPage::Name, _) | (HomeworkPage::HandIn, Direction::Forward) => None,
            (HomeworkPage::HandIn, Direction::Back) => Some(HomeworkPage::Question(count - 1)),
            (HomeworkPage::Question(index), Direction::Back) => index.checked_sub(1).map(HomeworkPage::Question),
            (HomeworkPage::Question(index), Direction::Forward) if index + 1 == count => Some(HomeworkPage::HandIn),
            (HomeworkPage::Question(index), Direction::Forward) => Some(HomeworkPage::Question(index + 1)),
        }
    }

    pub fn turn_page(&mut self, direction: Direction) -> Result<(), ActionError> {
        self.neighbour(direction).map_or(Ok(()), |page| self.go_to(page))
    }

    /// Counts the try that has just been made, if it is the question's first.
    pub fn count_first_try(&mut self, answer: FirstTry) -> Result<(), ActionError> {
        self.take_stored_answers();
        let index = match &self.asked {
            Asked::Question(question) => question.number,
            Asked::Rule(rule) => rule.number,
        };
        if self.result.answers[index].is_some() {
            return Ok(());
        }
        let working = match &self.asked {
            Asked::Question(asked) => StudentWorking::new(asked.question(), &asked.problem, &asked.working.text()),
            Asked::Rule(_) => None,
        };
        self.result.add_first_try(index, answer, working);
        if let ResultStorage::Course(course) = &mut self.storage {
            course.add_answer(&self.result, index);
        }
        self.send_to_course()?;
        self.keep()?;
        self.store_draft(index, "")
    }

    /// Keeps the working of the question that is showing, if it has changed. Until it is handed in, it is stored too.
    pub(super) fn keep_draft(&mut self) -> Result<(), ActionError> {
        let (HomeworkPage::Question(index), Asked::Question(question)) = (self.page, &self.asked) else {
            return Ok(());
        };
        let text = question.working.text();
        if self.texts.get(&index).map_or("", String::as_str) == text {
            return Ok(());
        }
        let stored = if self.result.answers[index].is_none() { self.store_draft(index, &text) } else { Ok(()) };
        self.texts.insert(index, text);
        stored
    }

    /// What the student is told of any working for which their course or their result has no room.
    pub fn note_on_room(&self, locale: Locale) -> Option<String> {
        let note = |message, indices: &[usize]| {
            let numbers: Vec<String> = indices.iter().map(|index| (index + 1).to_string()).collect();
            (!indices.is_empty()).then(|| locale.say_with(message, [("numbers", numbers.join(", ").into())]))
        };
        let not_in_result = self.result.workings_missing_from(&self.result);
        let ResultStorage::Course(course) = &self.storage else {
            return note(Message::ResultHasNoRoom, &not_in_result);
        };
        let note = note(Message::CourseHasNoRoom, course.left_out())?;
        let result_has_some = course.left_out().iter().any(|index| !not_in_result.contains(index));
        Some(if result_has_some { format!("{note} {}", locale.say(Message::ResultHasTheWorking)) } else { note })
    }

    /// Reports to the course system, if there is one and it lacks anything.
    pub fn send_to_course(&mut self) -> Result<(), ActionError> {
        let Self { storage: ResultStorage::Course(course), result, sources, asked, marker, .. } = self else {
            return Ok(());
        };
        if course.has_everything() {
            return Ok(());
        }
        let describe = |index: usize| {
            let [given, wanted] = match (marker.rule(index), &*asked) {
                (Some(rule), _) => match result.answers[index].as_ref()? {
                    FirstTry::Rule { text } => [text.as_str(), &rule.answer.text].map(|text| text.replace('\n', "; ")),
                    _ => [String::new(), rule.answer.text.replace('\n', "; ")],
                },
                (None, Asked::Question(question)) if question.number == index => given_and_wanted(result, question)?,
                (None, _) => match ask(sources, result, index, None, 0).ok()? {
                    Asked::Question(question) => given_and_wanted(result, &question)?,
                    Asked::Rule(_) => return None,
                },
            };
            let kind = result.outline.kind(index);
            let id = format!("{}-{}-{}", index + 1, kind.lesson, kind.question);
            Some(Interaction { id, given, wanted, is_right: marker.mark(result, index) == Some(Mark::Right) })
        };
        course.send(result, marker.score(result), describe).map_err(ActionError::KeepingAnswers)
    }

    fn first_page_to_do(&self) -> HomeworkPage {
        self.result.answers.iter().position(Option::is_none).map_or(HomeworkPage::HandIn, HomeworkPage::Question)
    }

    /// Another tab may have answered some questions since.
    fn take_stored_answers(&mut self) {
        let ResultStorage::Store(store) = &self.storage else { return };
        let stored = store.results(&self.homework.outline).into_iter().find(|other| other.is_version_of(&self.result));
        let Some(stored) = stored else { return };
        for index in (0..stored.answers.len()).filter(|&index| stored.answers[index].is_some()) {
            self.result.copy_try(&stored, index);
        }
    }

    /// Starts the editors afresh, with the working that this student has typed on this device and has not handed in.
    fn take_stored_drafts(&mut self) {
        let drafts = self.store_of_drafts().map(|(store, student)| store.drafts(&self.homework.outline, &student));
        let is_untried = |(index, _): &(usize, String)| self.result.answers.get(*index) == Some(&None);
        self.texts = drafts.into_iter().flatten().filter(is_untried).collect();
        self.unchecked.clear();
    }

    fn store_draft(&self, index: usize, text: &str) -> Result<(), ActionError> {
        let Some((store, student)) = self.store_of_drafts() else { return Ok(()) };
        store.keep_draft(&self.homework.outline, &student, index, text).map_err(ActionError::KeepingAnswers)
    }

    /// The store that has the drafts, and what it knows this student by.
    fn store_of_drafts(&self) -> Option<(&Store, String)> {
        match &self.storage {
            ResultStorage::Store(store) => Some((store, self.result.plain_name())),
            ResultStorage::Course(course) => course.store(),
            ResultStorage::Nowhere => None,
        }
    }

    fn keep(&self) -> Result<(), ActionError> {
        let ResultStorage::Store(store) = &self.storage else { return Ok(()) };
        store.keep_result(&self.result).map_err(ActionError::KeepingAnswers)
    }
}

/// A question's counted answer and the right one, for a course system. A result does not keep how a right answer was written.
fn given_and_wanted(result: &StudentResult, question: &AskedQuestion) -> Option<[String; 2]> {
    let [checked, wanted] = question.given_and_wanted();
    let given = match result.answers[question.number].as_ref()? {
        FirstTry::Right if question.graded_answer() == Some(FirstTry::Right) => checked,
        FirstTry::Right => wanted.clone(),
        FirstTry::Wrong { given, .. } => given.clone(),
        FirstTry::SawSolution | FirstTry::Rule { .. } | FirstTry::SawHint => String::new(),
    };
    Some([given, wanted].map(|text| text.replace('\n', "; ")))
}

/// Asks a student's question. Its editor opens on its `text`, or else on the first try. A rule's takes `max_bytes`.
fn ask(
    sources: &[SourceQuestion],
    result: &StudentResult,
    index: usize,
    text: Option<&str>,
    max_bytes: usize,
) -> Result<Asked, ActionError> {
    let (lesson, task) = sources[result.outline.kind_index(index)].clone();
    let first_try = result.answers[index].as_ref();
    Ok(match task {
        Task::Question(kind) => {
            let seed = result.outline.seed_for(&result.name, index, &lesson.questions[kind]);
            let mut question = AskedQuestion::new(PracticeKind::Homework, lesson, kind, seed, index)?;
            question.was_tried = first_try.is_some();
            let handed_in = result.workings.get(&index).map(|working| working.text.as_str());
            match text.or(handed_in).filter(|text| !text.is_empty()) {
                Some(text) if question.was_tried => question.show_working(text),
                Some(text) => question.working.set_text(text),
                None => {}
            }
            Asked::Question(question.into())
        }
        Task::Rule(rule) => {
            let tried_text = if let Some(FirstTry::Rule { text }) = first_try { Some(text.as_str()) } else { None };
            let mut rule = AskedRule::new(lesson, rule, index, text.or(tried_text), max_bytes);
            rule.was_tried = first_try.is_some();
            Asked::Rule(rule.into())
        }
    })
}
