//! How long a lesson takes, estimated from what it asks the reader to read and to do.

use super::Lesson;
use super::live_text::{LiveText, Part};
use super::model::Step;
use crate::text::Paragraph;

/// Reading beside a figure is slower than reading a story, which goes at some 240 words a minute.
const WORDS_A_MINUTE: f64 = 150.0;
/// A formula in the prose counts as this many words.
const WORDS_IN_A_FORMULA: usize = 2;
/// Looking at a stage's figure and its working, and dragging something.
const STAGE_MINUTES: f64 = 0.25;
const PREDICTION_MINUTES: f64 = 0.5;
const GOAL_MINUTES: f64 = 0.75;
/// Writing a rule, or some lines of a loop. The goals that judge those lines add nothing.
const WRITING_MINUTES: f64 = 2.5;
/// A half-worked example, or one question of each kind in the practice.
const QUESTION_MINUTES: f64 = 1.5;

/// The minutes that a first-time reader needs. The rates are assumptions, and have not been measured with learners.
#[derive(Debug, Default)]
pub struct Minutes {
    /// The minutes for each step, with the example that follows it.
    pub steps: Vec<f64>,
    pub practice: f64,
}

impl Minutes {
    pub fn estimate(lesson: &Lesson) -> Self {
        let of_step = |(index, step): (usize, &Step)| {
            let prose = step.stages.iter().flat_map(|stage| &stage.prose).flat_map(Paragraph::texts);
            let opens_lines = lesson.scenes[step.scene].lines_to_write(step.last_index()).is_some();
            let writes = opens_lines || step.stages.iter().any(|stage| stage.writes.is_some());
            let counts_and_rates = [
                (prose.map(count_words).sum(), 1.0 / WORDS_A_MINUTE),
                (step.stages.len(), STAGE_MINUTES),
                (step.predictions().count(), PREDICTION_MINUTES),
                (step.goals.iter().filter(|goal| goal.script.is_none()).count(), GOAL_MINUTES),
                (usize::from(writes), WRITING_MINUTES),
                (usize::from(lesson.example_after(index).is_some()), QUESTION_MINUTES),
            ];
            counts_and_rates.iter().map(|&(count, rate)| count as f64 * rate).sum()
        };
        Self {
            steps: lesson.steps.iter().enumerate().map(of_step).collect(),
            practice: lesson.questions.len() as f64 * QUESTION_MINUTES,
        }
    }
}

impl Lesson {
    /// The minutes that a step adds to its lesson or to a route. An optional step adds none.
    pub fn required_minutes(&self, step: usize) -> f64 {
        if self.steps[step].is_optional { 0.0 } else { self.minutes.steps[step] }
    }

    /// The minutes for the practice and for every step that is not optional.
    pub fn total_minutes(&self) -> f64 {
        (0..self.steps.len()).map(|step| self.required_minutes(step)).sum::<f64>() + self.minutes.practice
    }
}

/// Rounds an estimate to a whole minute, above 15 minutes to 5, and above two hours to 15. The result is at least 1.
pub fn round_minutes(minutes: f64) -> u32 {
    let precision = match minutes {
        ..=15.0 => 1.0,
        ..=120.0 => 5.0,
        _ => 15.0,
    };
    ((minutes / precision).round() * precision).max(1.0) as u32
}

fn count_words(text: &LiveText) -> usize {
    let in_part = |part: &Part| match part {
        Part::Words(words, _) => words.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count(),
        Part::Live(..) | Part::Symbol(_) => 1,
        Part::Maths(_) => WORDS_IN_A_FORMULA,
    };
    text.0.iter().map(in_part).sum()
}
