//! The results that a teacher has gathered, and showing the class one of its mistakes.

use super::{AskedQuestion, OpenLesson, PracticeKind, State};
use crate::app::error::ActionError;
use crate::files::{FileError, LessonFile};
use crate::homework::CommonMistake;
use crate::text::Text;

impl State {
    pub fn add_results(&mut self, source: &str, text: &str) {
        self.class.add(source, text, self.locale());
    }

    pub fn add_results_file(&mut self, file: Result<LessonFile, FileError>) {
        match file {
            Ok(file) => {
                let name = std::path::Path::new(&file.name).file_name().unwrap_or_default().to_string_lossy();
                self.add_results(&name, &file.source);
            }
            Err(why) => self.class.refuse_file(why.to_string()),
        }
    }

    /// The words of the question that one student had, and of what they did wrong. Its lesson must be open.
    pub fn describe_mistake(&self, mistake: &CommonMistake) -> Option<[Text; 2]> {
        let (_, question) = self.question_with(mistake)?;
        let notation = question.pages.lesson().question_notation(self.settings.notation);
        Some([0, mistake.mistake + 1].map(|page| {
            let prose = question.question().pages.evaluate(page, &question.problem.given, notation).prose;
            prose.into_iter().fold(Text::default(), |all, paragraph| all.then(paragraph.text).then(Text::words(" ")))
        }))
    }

    /// Opens that question with the mistake drawn. It names no student, and is not scored.
    pub fn show_mistake(&mut self, mistake: &CommonMistake) -> Result<(), ActionError> {
        let (open, mut question) = self.question_with(mistake).ok_or(ActionError::NoQuestions)?;
        self.go_to(open.state.last_place().with_practice(Some(PracticeKind::Lesson)));
        question.show_mistake(mistake.mistake, self.progress.get());
        self.practice.put(question, &self.lessons);
        Ok(())
    }

    fn question_with(
        &self,
        CommonMistake { kind, mistake, example, .. }: &CommonMistake,
    ) -> Option<(&OpenLesson, AskedQuestion)> {
        let (open, index) =
            self.lessons.all().iter().rev().find_map(|open| Some((open, kind.index_in(open.state.lesson())?)))?;
        let (lesson, (name, number)) = (open.state.lesson(), example);
        let seed = self.class.outline()?.seed_for(name, *number, &lesson.questions[index]);
        let question = AskedQuestion::new(PracticeKind::Lesson, lesson.clone(), index, seed, *number).ok()?;
        // The lesson may have been changed since the homework was set.
        question.problem.mistakes.get(*mistake)?.as_ref()?;
        Some((open, question))
    }
}
