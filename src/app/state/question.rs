//! One question that has been asked, with the reader's answer and its grade.

use std::sync::Arc;

use super::{LessonState, PracticeKind, SavedProgress};
use crate::app::action::StepAction;
use crate::app::error::ActionError;
use crate::expr::Notation;
use crate::expr::Value;
use crate::fault::excerpt;
use crate::homework::Answer;
use crate::lesson::{ANSWER, AnswerMethod, Budget, Grade, InputError, Lesson, Problem, Question};
use crate::locale::Message;
use crate::progress::{Change, OpenQuestion, Progress};
use crate::text::{Paragraph, Text};

pub struct AskedQuestion {
    pub kind: PracticeKind,
    lesson: Arc<Lesson>,
    /// Which of the lesson's questions it is.
    pub index: usize,
    /// How many questions were asked before it.
    pub number: usize,
    seed: u64,
    pub problem: Problem,
    /// The question, each mistake and the solution are the steps of a small lesson.
    pub pages: LessonState,
    /// What has been typed or chosen.
    pub typed: String,
    feedback: Option<Feedback>,
    /// Only the first try counts towards progress.
    pub was_tried: bool,
    shows_solution: bool,
}

/// The result of pressing the Check button. It lasts only while the answer is the one that was checked.
pub struct Feedback {
    attempt: Attempt,
    /// The grade, with the answer as it was read.
    pub outcome: Result<(Grade, Value), NoAnswer>,
    pub was_first_try: bool,
}

/// An answer as it stands on screen.
#[derive(PartialEq)]
struct Attempt {
    typed: String,
    /// Where the handle has been moved to.
    drawn: Option<Value>,
}

/// Why there is nothing to grade.
#[derive(Debug)]
pub enum NoAnswer {
    NotDrawn,
    NotChosen,
    Unreadable(InputError),
}

impl NoAnswer {
    pub fn reason(&self, notation: Notation) -> String {
        match self {
            Self::NotDrawn => notation.locale.say(Message::NotDrawn).into(),
            Self::NotChosen => notation.locale.say(Message::NotChosen).into(),
            Self::Unreadable(why) => {
                notation.locale.say_with(Message::UnreadableAnswer, [("why", why.reason(notation).into())])
            }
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
        let question = lesson.questions.get(index).ok_or(ActionError::NoQuestions)?;
        let mut budget = Budget::BRIEF;
        let problem = question
            .problem(seed, &mut budget)
            .map_err(|why| ActionError::Question { question: question.id.clone(), why })?;
        let pages = LessonState::new(question.pages.clone(), problem.given.values.clone());
        let typed = String::new();
        Ok(Self {
            kind,
            lesson,
            index,
            number,
            seed,
            problem,
            pages,
            typed,
            feedback: None,
            was_tried: false,
            shows_solution: false,
        })
    }

    pub fn question(&self) -> &Question {
        &self.lesson.questions[self.index]
    }

    /// What it asks.
    pub fn words(&self) -> Vec<Paragraph> {
        self.question().pages.evaluate(0, &self.problem.given, self.pages.notation()).prose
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

    /// Whether it has been answered rightly, or given up.
    pub fn is_over(&self) -> bool {
        self.shows_solution || matches!(self.feedback, Some(Feedback { outcome: Ok((Grade::Right, _)), .. }))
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
        let (attempt, was_first_try) = (self.attempt(), !self.was_tried);
        let outcome = self.read(&attempt).map(|answer| (self.question().judge(&self.problem, &answer), answer));
        if let Ok((grade, _)) = &outcome {
            self.record_first_try(*grade == Grade::Right, progress);
            let page = match grade {
                Grade::Wrong(mistakes) if mistakes.len() == 1 => mistakes[0] + 1,
                _ => 0,
            };
            self.pages.go_to(page, 0, progress.get());
        }
        self.feedback = Some(Feedback { attempt, outcome, was_first_try });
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
        let page = if is_shown { self.question().solution_page() } else { 0 };
        self.pages.go_to(page, 0, progress.get());
    }

    /// Draws one of the known mistakes, as if it had been given as the answer.
    pub(super) fn show_mistake(&mut self, mistake: usize, progress: &Progress) {
        self.was_tried = true;
        self.pages.go_to(mistake + 1, 0, progress);
        if let Some(Some(value)) = self.problem.mistakes.get(mistake) {
            self.pages.apply(StepAction::SetInput(ANSWER.into(), value.clone()));
        }
    }

    /// The index of the mistake that is drawn though no answer has been checked.
    pub fn mistake_on_show(&self) -> Option<usize> {
        self.pages.step().checked_sub(1).filter(|_| self.feedback.is_none() && !self.shows_solution)
    }

    /// What a homework records of the try that has just been made.
    pub(super) fn graded_answer(&self) -> Option<Answer> {
        if self.shows_solution {
            return Some(Answer::SawSolution);
        }
        let (Grade::Wrong(mistakes), _) = self.feedback.as_ref()?.outcome.as_ref().ok()? else {
            return Some(Answer::Right);
        };
        let [given, _] = self.given_and_wanted();
        Some(Answer::Wrong { given, mistake: mistakes.first().copied().filter(|_| mistakes.len() == 1) })
    }

    /// The answer that has just been checked, and the right one, as plain text.
    pub(super) fn given_and_wanted(&self) -> [String; 2] {
        let given = self.feedback.as_ref().and_then(|feedback| feedback.outcome.as_ref().ok()).map(|(_, given)| given);
        let written = |value: &Value| excerpt(value.as_typed(self.pages.notation()).trim_start_matches('≈').trim());
        [given.map(written).unwrap_or_default(), written(&self.problem.answer)]
    }

    /// Takes a grade away, with the mistake that it drew, once the answer has changed.
    pub(super) fn drop_stale_feedback(&mut self) {
        if self.feedback.as_ref().is_some_and(|feedback| feedback.attempt != self.attempt()) {
            self.feedback = None;
            if self.pages.step() != 0 && !self.shows_solution {
                // A question's pages have no goals, so the progress plays no part.
                self.pages.go_to(0, 0, &Progress::default());
            }
        }
    }

    /// Keeps the question with the progress, so that it is the same one after a restart.
    pub(super) fn remember(&self, progress: &mut SavedProgress) {
        if self.kind == PracticeKind::Homework {
            return;
        }
        let question = OpenQuestion {
            lesson: self.lesson.key.clone(),
            question: self.question().id.clone(),
            seed: self.seed,
            number: self.number,
            tried: self.was_tried,
        };
        progress.record(Change::Question { review: self.kind == PracticeKind::Review, question });
    }

    fn attempt(&self) -> Attempt {
        Attempt { typed: self.typed.clone(), drawn: self.pages.chosen_value(ANSWER) }
    }

    fn read(&self, attempt: &Attempt) -> Result<Value, NoAnswer> {
        match self.question().answer_method {
            AnswerMethod::Drawn(_) => attempt.drawn.clone().ok_or(NoAnswer::NotDrawn),
            AnswerMethod::Choice(_) if attempt.typed.is_empty() => Err(NoAnswer::NotChosen),
            AnswerMethod::Choice(_) => Ok(Value::Word(attempt.typed.as_str().into())),
            AnswerMethod::Typed(_) => {
                let Question { answer_method, unit, .. } = self.question();
                answer_method.read(&attempt.typed, unit.as_deref(), self.pages.notation()).map_err(NoAnswer::Unreadable)
            }
        }
    }

    fn record_first_try(&mut self, right: bool, progress: &mut SavedProgress) {
        let was_tried = std::mem::replace(&mut self.was_tried, true);
        // A homework keeps its own answers.
        if !was_tried && self.kind != PracticeKind::Homework {
            progress.record(Change::Answer {
                lesson: self.lesson.key.clone(),
                question: self.question().id.clone(),
                right,
            });
            self.remember(progress);
        }
    }
}
