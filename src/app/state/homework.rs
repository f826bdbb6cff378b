//! A homework as a student has it: their name, the page that they are on, and their answers.

use super::{AskedQuestion, PracticeKind};
use crate::app::action::Direction;
use crate::app::error::ActionError;
use crate::app::platform;
use crate::files::Store;
use crate::homework::{Answer, Homework, Source, StudentResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HomeworkPage {
    Name,
    /// The question with this index.
    Question(usize),
    HandIn,
}

/// Where a student's answers go, so that they can stop and go on.
pub enum Keeper {
    Store(Store),
    /// A course system, which also takes the score. The page's script talks to it.
    Course,
    Nobody,
}

/// What a course system knows of the student who has opened a homework.
pub struct CourseStudent {
    pub name: String,
    /// The result that it was last given.
    pub saved: String,
}

pub struct OpenHomework {
    pub homework: Homework,
    sources: Vec<Source>,
    pub keeper: Keeper,
    pub result: StudentResult,
    pub page: HomeworkPage,
    /// The question of the page, or on another page, the one that was asked last.
    pub question: AskedQuestion,
}

impl OpenHomework {
    /// Opens where the latest student stopped, or else asks for a name.
    pub fn new(homework: Homework, store: Option<Store>, student: Option<CourseStudent>) -> Result<Self, ActionError> {
        let sources = homework.sources()?;
        let outline = &homework.outline;
        let (keeper, result) = match (student, store) {
            (Some(CourseStudent { name, saved }), _) => {
                let saved = StudentResult::read(&saved).ok().filter(|saved| saved.outline == *outline);
                (Keeper::Course, Some(saved.unwrap_or_else(|| StudentResult::new(&name, outline))))
            }
            (None, Some(store)) => {
                let latest = store.results(outline).into_iter().rfind(|result| result.outline == *outline);
                (Keeper::Store(store), latest)
            }
            (None, None) => (Keeper::Nobody, None),
        };
        let has_student = result.is_some();
        let result = result.unwrap_or_else(|| StudentResult::new("", outline));
        let question = ask(&sources, &result, 0)?;
        let mut open = Self { homework, sources, keeper, result, page: HomeworkPage::Name, question };
        if has_student {
            open.go_to(open.first_page_to_do())?;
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

    pub fn go_to(&mut self, page: HomeworkPage) -> Result<(), ActionError> {
        self.take_stored_answers();
        if let HomeworkPage::Question(index) = page {
            self.question = ask(&self.sources, &self.result, index)?;
        }
        self.page = page;
        Ok(())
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
        if matches!(self.keeper, Keeper::Course) {
            platform::report_to_course(&self.report());
        }
        self.keep()
    }

    fn first_page_to_do(&self) -> HomeworkPage {
        self.result.answers.iter().position(Option::is_none).map_or(HomeworkPage::HandIn, HomeworkPage::Question)
    }

    /// Another tab may have answered some questions since.
    fn take_stored_answers(&mut self) {
        let Keeper::Store(store) = &self.keeper else { return };
        let stored = store.results(&self.homework.outline).into_iter().find(|other| other.is_version_of(&self.result));
        for (own, stored) in self.result.answers.iter_mut().zip(stored.into_iter().flat_map(|stored| stored.answers)) {
            *own = stored.or(own.take());
        }
    }

    fn keep(&self) -> Result<(), ActionError> {
        let Keeper::Store(store) = &self.keeper else { return Ok(()) };
        store.keep_result(&self.result).map_err(ActionError::KeepingAnswers)
    }

    /// The score so far and the latest answer, as `web/scorm.js` takes them.
    fn report(&self) -> String {
        let (result, index) = (&self.result, self.question.number);
        let kind = result.outline.kind(index);
        let [given, wanted] = self.question.given_and_wanted();
        let report = serde_json::json!({
            "saved": result.write_briefly(),
            "right": result.right(),
            "tried": result.tried(),
            "count": result.outline.count,
            "id": format!("{}-{}-{}", index + 1, kind.lesson, kind.question),
            "given": given,
            "wanted": wanted,
            "isRight": result.answers[index] == Some(Answer::Right),
        });
        report.to_string()
    }
}

fn ask(sources: &[Source], result: &StudentResult, index: usize) -> Result<AskedQuestion, ActionError> {
    let (lesson, kind) = &sources[index % sources.len()];
    let seed = result.outline.seed_for(&result.name, index, &lesson.questions[*kind]);
    let mut question = AskedQuestion::new(PracticeKind::Homework, lesson.clone(), *kind, seed, index)?;
    question.was_tried = result.answers[index].is_some();
    Ok(question)
}
