//! One question that has been asked, with the reader's answer and its grade.

mod working;

use std::sync::Arc;

use super::{LessonState, PracticeKind, SavedProgress, WorkingDraft, WorkingEdit};
use crate::app_state::action::StepAction;
use crate::app_state::error::ActionError;
use crate::document::Document;
use crate::eval::Budget;
use crate::expr::{Notation, Value};
use crate::homework::FirstTry;
use crate::lesson::{ANSWER, Lesson, Question, QuestionPage};
use crate::locale::Message;
use crate::marking::{Grade, Marked, Problem, Ungraded, arrows_as_text};
use crate::progress::{Ending, OpenQuestion, Progress, ProgressChange};
use crate::text::{Paragraph, Text};

pub struct AskedQuestion {
    pub kind: PracticeKind,
    lesson: Arc<Lesson>,
    /// The index in its lesson's questions and examples.
    pub index: usize,
    /// How many questions were asked before this one.
    pub number: usize,
    seed: u64,
    pub problem: Problem,
    /// The page that is showing, with the handle of a drawn answer.
    pub pages: LessonState,
    /// What has been typed or chosen.
    pub typed: String,
    pub working: WorkingDraft,
    /// Whether the working came from a homework's result.
    has_handed_in_working: bool,
    /// How many of a class went wrong on the working's last line, if that is why the question is shown.
    pub students_who_slipped: Option<usize>,
    feedback: Option<Feedback>,
    /// Whether the question has had its first try, which is the only one that counts towards progress.
    pub was_tried: bool,
    shows_solution: bool,
}

/// The result of pressing the Check button. It lasts only while the answer is the one that was checked.
pub struct Feedback {
    attempt: Attempt,
    pub outcome: Result<Marked, Ungraded>,
    pub was_first_try: bool,
}

/// An answer as it stands on screen.
#[derive(PartialEq)]
struct Attempt {
    typed: String,
    working: String,
    /// Where the handle has been moved to.
    drawn: Option<Value>,
}

impl Attempt {
    fn text(&self) -> String {
        match &self.drawn {
            Some(arrows @ Value::List(_)) => arrows_as_text(arrows),
            Some(value) => value.in_full(),
            None => self.typed.clone(),
        }
    }
}

impl AskedQuestion {
    pub(super) fn new(
        kind: PracticeKind,
        lesson: Arc<Lesson>,
        index: usize,
        seed: u64,
        number: usize,
    ) -> Result<Self, ActionError> {
        let question = lesson.questions_and_examples().nth(index).ok_or(ActionError::NoQuestions)?;
        let mut budget = Budget::BRIEF;
        let problem = question
            .problem(seed, &mut budget)
            .map_err(|why| ActionError::Question { question: question.id.clone(), why })?;
        let pages = LessonState::of_question(lesson.clone(), index, problem.given.values.clone());
        let (typed, working) = (String::new(), WorkingDraft::new(question.half_worked_lines(&problem)));
        Ok(Self {
            kind,
            lesson,
            index,
            number,
            seed,
            problem,
            pages,
            typed,
            working,
            has_handed_in_working: false,
            students_who_slipped: None,
            feedback: None,
            was_tried: false,
            shows_solution: false,
        })
    }

    pub fn question(&self) -> &Question {
        self.lesson.question(self.index)
    }

    /// The words of the question.
    pub fn words(&self) -> Vec<Paragraph> {
        self.page(QuestionPage::Asking, self.pages.notation()).step.prose
    }

    /// The page that asks, or one that explains a mistake or the solution, whichever page is showing.
    pub fn page(&self, page: QuestionPage, notation: Notation) -> Document {
        Document::new(&self.question().pages, self.question().step_of(page), &self.problem.given, notation, None)
    }

    pub fn lesson_title(&self) -> &str {
        &self.lesson.title
    }

    pub fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref()
    }

    pub fn shows_solution(&self) -> bool {
        self.shows_solution
    }

    /// Whether the question has been answered rightly, or given up.
    pub fn is_over(&self) -> bool {
        self.shows_solution
            || matches!(self.feedback, Some(Feedback { outcome: Ok(Marked { grade: Grade::Right, .. }), .. }))
    }

    /// Whether each of a lesson's questions has now had its turn.
    pub(super) fn ends_a_round(&self) -> bool {
        self.kind == PracticeKind::Lesson && self.index + 1 == self.lesson.questions.len()
    }

    /// The answer, as a sentence.
    pub fn answer(&self) -> Text {
        let answer = self.question().answer_text(&self.problem, self.pages.notation());
        self.lesson.locale.text_with(Message::AnswerIs, [("answer", answer)])
    }

    /// Grades the answer. A known mistake is shown on its own page.
    pub fn check(&mut self, progress: &mut SavedProgress) {
        self.working.apply(WorkingEdit::FinishLine);
        self.check_working();
        self.show_feedback(!self.was_tried, progress.get());
        if self.pages.is_for_a_class() {
            // A class's answer is not the teacher's own, and must not be on the projector when the practice next opens.
            self.was_tried = true;
        } else if let Some(Feedback { outcome: Ok(marked), .. }) = &self.feedback {
            self.record_first_try(marked.grade == Grade::Right, progress);
            self.remember(progress);
        }
    }

    /// Puts back an answer that was checked earlier, with its grade. No try is spent.
    pub(super) fn restore_answer(&mut self, answer: &str, was_first_try: bool, progress: &Progress) {
        if self.question().answer.method.is_drawn() {
            let Ok(marked) = self.question().mark(&self.problem, answer, Notation::DEFAULT) else { return };
            self.pages.apply(StepAction::SetInput(ANSWER.into(), marked.reply.value));
        } else if answer != self.working.checked().answer {
            self.typed = answer.into();
        }
        self.show_feedback(was_first_try, progress);
    }

    /// Puts the question back as the learner left it.
    pub(super) fn resume(&mut self, left: &OpenQuestion, progress: &Progress) {
        self.was_tried = left.tried;
        self.working.set_text(&left.working);
        self.check_working();
        match &left.ending {
            Some(Ending::Checked { answer, first_try }) => self.restore_answer(answer, *first_try, progress),
            Some(Ending::Solution) => {
                self.shows_solution = true;
                self.turn_to(QuestionPage::Solution, progress);
            }
            None => {}
        }
    }

    fn show_feedback(&mut self, was_first_try: bool, progress: &Progress) {
        let attempt = self.attempt();
        let outcome = self.question().mark(&self.problem, &attempt.text(), self.notation());
        if let Ok(Marked { grade, .. }) = &outcome {
            let page = match grade {
                Grade::Wrong(mistakes) if mistakes.len() == 1 => QuestionPage::Mistake(mistakes[0]),
                _ => QuestionPage::Asking,
            };
            self.turn_to(page, progress);
        }
        self.feedback = Some(Feedback { attempt, outcome, was_first_try });
    }

    /// The notation that the question is printed and answered in.
    fn notation(&self) -> Notation {
        self.lesson.question_notation(self.pages.notation())
    }

    /// Shows the solution to a learner, for whom that counts as a miss if they have not tried yet.
    pub fn give_up(&mut self, progress: &mut SavedProgress) {
        self.record_first_try(false, progress);
        self.set_solution_shown(true, progress);
    }

    /// Shows the solution, or the question again. Once the solution has been seen, no try counts.
    pub(super) fn set_solution_shown(&mut self, is_shown: bool, progress: &mut SavedProgress) {
        self.shows_solution = is_shown;
        self.was_tried = true;
        self.feedback = None;
        self.remember(progress);
        let page = if is_shown { QuestionPage::Solution } else { QuestionPage::Asking };
        self.turn_to(page, progress.get());
    }

    /// Draws one of the known mistakes, as if it had been given as the answer.
    pub(super) fn show_mistake(&mut self, mistake: usize, progress: &Progress) {
        self.was_tried = true;
        self.turn_to(QuestionPage::Mistake(mistake), progress);
        if let Some(Some(value)) = self.problem.mistakes.get(mistake) {
            self.pages.apply(StepAction::SetInput(ANSWER.into(), value.clone()));
        }
    }

    /// The index of the mistake that is drawn though no answer has been checked.
    pub fn mistake_on_show(&self) -> Option<usize> {
        match self.shown_page() {
            QuestionPage::Mistake(index) if self.feedback.is_none() => Some(index),
            _ => None,
        }
    }

    /// What a homework records of the try that has just been made.
    pub(super) fn graded_answer(&self) -> Option<FirstTry> {
        if self.shows_solution {
            return Some(FirstTry::SawSolution);
        }
        let Grade::Wrong(mistakes) = &self.feedback.as_ref()?.outcome.as_ref().ok()?.grade else {
            return Some(FirstTry::Right);
        };
        let [given, _] = self.given_and_wanted();
        // Several mistakes may give one typed answer, and then none is claimed. Those of a diagram have all been made.
        let is_certain = mistakes.len() == 1 || self.question().answer.method.diagram().is_some();
        Some(FirstTry::Wrong { given, mistake: mistakes.first().copied().filter(|_| is_certain) })
    }

    /// The answer that has just been checked, and the right one, as plain text.
    pub(super) fn given_and_wanted(&self) -> [String; 2] {
        let marked = self.feedback.as_ref().and_then(|feedback| feedback.outcome.as_ref().ok());
        let given = marked.map(|marked| marked.reply.for_the_teacher(self.notation())).unwrap_or_default();
        [given, self.question().answer_for_the_teacher(&self.problem, self.notation())]
    }

    /// Takes a grade away, with the mistake that it drew, once the answer or the working has changed.
    pub(super) fn drop_stale_feedback(&mut self) {
        self.check_working();
        if self.feedback.as_ref().is_some_and(|feedback| feedback.attempt != self.attempt()) {
            self.feedback = None;
            if self.shown_page() != QuestionPage::Asking && !self.shows_solution {
                // A question's pages have no goals, so the progress plays no part.
                self.turn_to(QuestionPage::Asking, &Progress::default());
            }
        }
    }

    /// Keeps the question with the progress, so that it is the same one after a restart.
    pub(super) fn remember(&self, progress: &mut SavedProgress) {
        if self.kind == PracticeKind::Homework || self.has_handed_in_working {
            return;
        }
        let checked = self.feedback.as_ref().filter(|feedback| feedback.outcome.is_ok());
        let checked = checked
            .map(|feedback| Ending::Checked { answer: feedback.attempt.text(), first_try: feedback.was_first_try });
        // A solution that a class was shown must not be on the projector when the practice next opens.
        let solution = (self.shows_solution && !self.pages.is_for_a_class()).then_some(Ending::Solution);
        let question = OpenQuestion {
            lesson: self.lesson.key.clone(),
            question: self.question().id.clone(),
            seed: self.seed,
            number: self.number,
            tried: self.was_tried,
            ending: solution.or(checked),
            working: self.working.text(),
        };
        progress.record(match self.kind {
            // The next class fills the gaps afresh.
            PracticeKind::Example if self.pages.is_for_a_class() => return,
            PracticeKind::Example => ProgressChange::Example(question),
            kind => ProgressChange::Question { review: kind == PracticeKind::Review, question },
        });
    }

    fn shown_page(&self) -> QuestionPage {
        self.question().page_at(self.pages.step())
    }

    fn turn_to(&mut self, page: QuestionPage, progress: &Progress) {
        self.pages.go_to(self.question().step_of(page), 0, progress);
    }

    fn attempt(&self) -> Attempt {
        Attempt {
            typed: self.answer_to_check().into(),
            working: self.working.text(),
            drawn: self.pages.chosen_value(ANSWER),
        }
    }

    fn record_first_try(&mut self, right: bool, progress: &mut SavedProgress) {
        let was_tried = std::mem::replace(&mut self.was_tried, true);
        // A homework keeps its own answers, and an example is not scored.
        if !was_tried && matches!(self.kind, PracticeKind::Lesson | PracticeKind::Review) {
            progress.record(ProgressChange::Answer {
                lesson: self.lesson.key.clone(),
                question: self.question().id.clone(),
                right,
            });
        }
    }
}
