//! A homework as a student has it: their name, the page that they are on, and their answers.

use super::course_system::Interaction;
use super::{AskedQuestion, CourseStudent, CourseSystem, PracticeKind};
use crate::app_state::action::{Direction, StepAction};
use crate::app_state::error::ActionError;
use crate::expr::Notation;
use crate::files::Store;
use crate::homework::{FirstTry, Homework, SourceQuestion, StudentResult};
use crate::lesson::ANSWER;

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
    pub question: AskedQuestion,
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
        let question = ask(&sources, &result, 0)?;
        let mut open = Self { homework, sources, storage, result, page: HomeworkPage::Name, question };
        if matches!(open.storage, ResultStorage::Course(_)) {
            // Undelivered answers have just come from the store, so none is lost if writing them back fails.
            let _ = open.send_to_course();
            open.show(open.first_page_to_do())?;
        }
        Ok(open)
    }

    /// Starts for this student, with any answers that they have given here before.
    pub fn start(&mut self, name: &str) -> Result<(), ActionError> {
        self.result = StudentResult::new(name, &self.homework.outline);
        self.take_stored_answers();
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
        if let HomeworkPage::Question(index) = page {
            self.question = ask(&self.sources, &self.result, index)?;
            self.draw_first_try();
        }
        self.page = page;
        Ok(())
    }

    /// Puts the handle of a drawn answer where the student's first try had it.
    fn draw_first_try(&mut self) {
        let Self { question, result, homework, .. } = self;
        if !question.question().answer.method.is_drawn() {
            return;
        }
        let drawn = match &result.answers[question.number] {
            Some(FirstTry::Right) => Some(question.problem.answer.clone()),
            Some(FirstTry::Wrong { given, .. }) => {
                let notation = question.pages.sequence().question_notation(Notation::DEFAULT.with(&homework.notation));
                question.question().mark(&question.problem, given, notation).ok().map(|marked| marked.reply.value)
            }
            Some(FirstTry::SawSolution) | None => None,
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
    pub fn count_first_try(&mut self) -> Result<(), ActionError> {
        self.take_stored_answers();
        let index = self.question.number;
        let Some(answer) = self.question.graded_answer().filter(|_| self.result.answers[index].is_none()) else {
            return Ok(());
        };
        self.result.answers[index] = Some(answer);
        if let ResultStorage::Course(course) = &mut self.storage {
            course.add_answer(&self.result, index);
        }
        self.send_to_course()?;
        self.keep()
    }

    /// Reports to the course system, if there is one and it lacks anything.
    pub fn send_to_course(&mut self) -> Result<(), ActionError> {
        let Self { storage: ResultStorage::Course(course), result, sources, question, .. } = self else {
            return Ok(());
        };
        if course.has_everything() {
            return Ok(());
        }
        let describe = |index: usize| match index == question.number {
            true => interaction(result, question),
            false => interaction(result, &ask(sources, result, index).ok()?),
        };
        course.send(result, describe).map_err(ActionError::KeepingAnswers)
    }

    fn first_page_to_do(&self) -> HomeworkPage {
        self.result.answers.iter().position(Option::is_none).map_or(HomeworkPage::HandIn, HomeworkPage::Question)
    }

    /// Another tab may have answered some questions since.
    fn take_stored_answers(&mut self) {
        let ResultStorage::Store(store) = &self.storage else { return };
        let stored = store.results(&self.homework.outline).into_iter().find(|other| other.is_version_of(&self.result));
        for (own, stored) in self.result.answers.iter_mut().zip(stored.into_iter().flat_map(|stored| stored.answers)) {
            *own = stored.or(own.take());
        }
    }

    fn keep(&self) -> Result<(), ActionError> {
        let ResultStorage::Store(store) = &self.storage else { return Ok(()) };
        store.keep_result(&self.result).map_err(ActionError::KeepingAnswers)
    }
}

/// A question's counted answer for a course system. A result does not keep how a right answer was written.
fn interaction(result: &StudentResult, question: &AskedQuestion) -> Option<Interaction> {
    let (index, [checked, wanted]) = (question.number, question.given_and_wanted());
    let (kind, answer) = (result.outline.kind(index), result.answers[index].as_ref()?);
    let given = match answer {
        FirstTry::Right if question.graded_answer() == Some(FirstTry::Right) => checked,
        FirstTry::Right => wanted.clone(),
        FirstTry::Wrong { given, .. } => given.clone(),
        FirstTry::SawSolution => String::new(),
    };
    let id = format!("{}-{}-{}", index + 1, kind.lesson, kind.question);
    Some(Interaction { id, given, wanted, is_right: *answer == FirstTry::Right })
}

fn ask(sources: &[SourceQuestion], result: &StudentResult, index: usize) -> Result<AskedQuestion, ActionError> {
    let (lesson, kind) = &sources[index % sources.len()];
    let seed = result.outline.seed_for(&result.name, index, &lesson.questions[*kind]);
    let mut question = AskedQuestion::new(PracticeKind::Homework, lesson.clone(), *kind, seed, index)?;
    question.was_tried = result.answers[index].is_some();
    Ok(question)
}
