//! Practice: which question is asked, and which comes next.

use std::sync::Arc;

use super::homework::Asked;
use super::{AskedQuestion, AskedRule, LessonState, OpenHomework, OpenLessonId, OpenLessons, SavedProgress};
use crate::app_state::error::ActionError;
use crate::eval::example_seed;
use crate::lesson::Lesson;
use crate::progress::{Progress, choose_for_review};
use crate::random::Random;

/// Which questions are shown in place of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PracticeKind {
    /// The open lesson's questions, which come after its last step.
    Lesson,
    /// The mixed review, which draws on every lesson that has been started.
    Review,
    /// The half-worked example that follows the open step.
    Example,
    /// The questions that a teacher has set. They have no place in the course, and nothing else is shown meanwhile.
    Homework,
}

impl PracticeKind {
    /// Reads the kind from the two flags that links and the progress file have.
    pub(super) fn from_flags(practice: bool, review: bool) -> Option<Self> {
        practice.then_some(Self::Lesson).or(review.then_some(Self::Review))
    }
}

/// What a question was asked for. It is asked afresh when any of this changes.
#[derive(Clone, Copy, PartialEq)]
struct QuestionOrigin {
    lesson: OpenLessonId,
    revision: u64,
    kind: PracticeKind,
    /// The index of the example, if one is asked.
    example: Option<usize>,
    /// Whether an example is being presented. A class gets it with empty gaps, whatever its teacher has typed in them.
    is_example_for_a_class: bool,
}

impl QuestionOrigin {
    fn new(kind: PracticeKind, open: &LessonState) -> Self {
        let example = open.lesson().example_after(open.step()).filter(|_| kind == PracticeKind::Example);
        Self {
            lesson: open.id(),
            revision: open.revision(),
            kind,
            example,
            is_example_for_a_class: example.is_some() && open.is_for_a_class(),
        }
    }
}

pub struct Practice {
    kind: Option<PracticeKind>,
    /// The latest question. It is kept, with its answer and its grade, while the reader is on other pages.
    latest: Option<(QuestionOrigin, AskedQuestion)>,
    /// The index of the question that the editor's cursor is in.
    previewed: Option<usize>,
    pub homework: Option<OpenHomework>,
    /// The wrong version of a homework's rule that a class is being shown.
    pub presented_rule: Option<AskedRule>,
    pub random: Random,
}

impl Practice {
    pub fn new(random: Random) -> Self {
        Self { kind: None, latest: None, previewed: None, homework: None, presented_rule: None, random }
    }

    pub fn kind(&self) -> Option<PracticeKind> {
        self.kind
    }

    /// The question that is showing.
    pub fn question(&self) -> Option<&AskedQuestion> {
        match &self.homework {
            Some(OpenHomework { asked: Asked::Question(question), .. }) => Some(question),
            Some(_) => None,
            None => self.kind.and(self.latest.as_ref()).map(|(_, question)| question),
        }
    }

    pub fn question_mut(&mut self) -> Option<&mut AskedQuestion> {
        match &mut self.homework {
            Some(OpenHomework { asked: Asked::Question(question), .. }) => Some(question),
            Some(_) => None,
            None => self.kind.and(self.latest.as_mut()).map(|(_, question)| question),
        }
    }

    /// The rule that is showing in place of a step, in a homework or to a class.
    pub fn rule(&self) -> Option<&AskedRule> {
        match &self.homework {
            Some(OpenHomework { asked: Asked::Rule(rule), .. }) => Some(rule),
            _ => self.presented_rule.as_ref(),
        }
    }

    pub fn rule_mut(&mut self) -> Option<&mut AskedRule> {
        match &mut self.homework {
            Some(OpenHomework { asked: Asked::Rule(rule), .. }) => Some(rule),
            _ => self.presented_rule.as_mut(),
        }
    }

    /// What is showing in place of a step: a question's pages, or a rule's figure.
    pub fn pages(&self) -> Option<&LessonState> {
        self.rule().map(|rule| &rule.figure).or(self.question().map(|question| &question.pages))
    }

    pub fn pages_mut(&mut self) -> Option<&mut LessonState> {
        if self.rule().is_some() {
            self.rule_mut().map(|rule| &mut rule.figure)
        } else {
            self.question_mut().map(|question| &mut question.pages)
        }
    }

    pub(super) fn set_kind(&mut self, kind: Option<PracticeKind>) {
        self.kind = kind;
        self.previewed = None;
        self.homework = None;
        self.presented_rule = None;
    }

    /// Has the open lesson's practice show this question.
    pub(super) fn put(&mut self, question: AskedQuestion, lessons: &OpenLessons) {
        self.latest = Some((QuestionOrigin::new(question.kind, &lessons.current().state), question));
    }

    /// Shows one of the open lesson's questions to its author, or with none, goes back to asking them in turn.
    pub fn preview(&mut self, question: Option<usize>) {
        self.previewed = question;
    }

    pub(super) fn forget_questions(&mut self) {
        self.latest = None;
    }

    /// Asks a question unless the right one is open already. If none can be asked, the step shows again.
    pub(super) fn ask_if_needed(
        &mut self,
        lessons: &OpenLessons,
        progress: &mut SavedProgress,
    ) -> Result<(), ActionError> {
        let open = &lessons.current().state;
        self.kind.take_if(|kind| match kind {
            PracticeKind::Lesson => open.lesson().questions.is_empty(),
            PracticeKind::Example => open.lesson().example_after(open.step()).is_none(),
            PracticeKind::Review | PracticeKind::Homework => false,
        });
        let Some(kind) = self.kind else { return Ok(()) };
        let origin = QuestionOrigin::new(kind, open);
        if let Some((asked_for, question)) = &self.latest
            && *asked_for == origin
            && self.previewed.is_none_or(|index| index == question.index)
        {
            return Ok(());
        }
        let asked = match (origin.example, self.previewed) {
            (Some(index), _) => example(open, index, progress.get()),
            // An author's question keeps its numbers from one keystroke to the next.
            (None, Some(index)) => AskedQuestion::new(kind, open.lesson().clone(), index, example_seed(), index),
            (None, None) => {
                resumed(kind, lessons, progress.get()).map_or_else(|| self.ask(kind, 0, lessons, progress), Ok)
            }
        };
        match asked {
            Ok(question) => self.latest = Some((origin, question)),
            Err(why) => {
                self.kind = None;
                // The editor lists an author's errors already.
                return if self.previewed.is_some() { Ok(()) } else { Err(why) };
            }
        }
        Ok(())
    }

    pub fn ask_next(&mut self, lessons: &OpenLessons, progress: &mut SavedProgress) -> Result<(), ActionError> {
        let Some((origin, latest)) = &self.latest else { return Ok(()) };
        let origin = *origin;
        let number = latest.number.saturating_add(1);
        self.latest = Some((origin, self.ask(origin.kind, number, lessons, progress)?));
        self.previewed = None;
        Ok(())
    }

    /// A question with new numbers. `number` counts those that were asked before it, and a lesson's take turns.
    fn ask(
        &mut self,
        kind: PracticeKind,
        number: usize,
        lessons: &OpenLessons,
        progress: &mut SavedProgress,
    ) -> Result<AskedQuestion, ActionError> {
        let open = lessons.current().state.lesson();
        let chosen = match kind {
            PracticeKind::Lesson => number.checked_rem(open.questions.len()).map(|index| (open.clone(), index)),
            PracticeKind::Review => question_to_review(lessons, progress.get(), &mut self.random),
            PracticeKind::Example | PracticeKind::Homework => None,
        };
        let (lesson, index) = chosen.ok_or(ActionError::NoQuestions)?;
        let question = AskedQuestion::new(kind, lesson, index, self.random.seed(), number)?;
        question.remember(progress);
        Ok(question)
    }
}

/// A half-worked example, as it was left.
fn example(open: &LessonState, index: usize, progress: &Progress) -> Result<AskedQuestion, ActionError> {
    let lesson = open.lesson();
    let mut example = AskedQuestion::new(PracticeKind::Example, lesson.clone(), index, example_seed(), 0)?;
    if let Some(left) = progress.examples.get(&lesson.key).and_then(|left| left.get(&lesson.question(index).id))
        && !open.is_for_a_class()
    {
        example.resume(left, progress);
    }
    Ok(example)
}

/// The question that this practice was left on, if it can still be asked.
fn resumed(kind: PracticeKind, lessons: &OpenLessons, progress: &Progress) -> Option<AskedQuestion> {
    let left_on = match kind {
        PracticeKind::Lesson => progress.questions.get(&lessons.current().state.lesson().key)?,
        PracticeKind::Review => progress.review.as_ref()?,
        PracticeKind::Example | PracticeKind::Homework => return None,
    };
    let lesson = lessons.with_key(&left_on.lesson)?.state.lesson();
    let index = lesson.questions.iter().position(|question| question.id == left_on.question)?;
    let mut question = AskedQuestion::new(kind, lesson.clone(), index, left_on.seed, left_on.number).ok()?;
    question.resume(left_on, progress);
    Some(question)
}

/// A lesson and the index of one of its questions. Only what has been studied is reviewed, unless nothing has.
fn question_to_review(lessons: &OpenLessons, progress: &Progress, random: &mut Random) -> Option<(Arc<Lesson>, usize)> {
    let all = || lessons.all().iter().map(|open| open.state.lesson());
    let is_studied = |lesson: &Lesson| progress.lessons.contains_key(&lesson.key) && !lesson.questions.is_empty();
    let any_is_studied = all().any(|lesson| is_studied(lesson));
    let mut questions = Vec::new();
    let mut tallies = Vec::new();
    for lesson in all().filter(|lesson| !any_is_studied || is_studied(lesson)) {
        for (index, question) in lesson.questions.iter().enumerate() {
            questions.push((lesson.clone(), index));
            tallies.push(progress.tally(&lesson.key, &question.id));
        }
    }
    questions.into_iter().nth(choose_for_review(&tallies, random))
}
