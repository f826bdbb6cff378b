//! One step as plain HTML, with a section for each stage.

use super::text::{text, words_of};
use crate::document::Document;
use crate::export::formats::escape;
use crate::export::{ExportError, PageOptions, PageRequest, first_page, svg};
use crate::expr::Notation;
use crate::lesson::{Guess, Inputs, Lesson, QuestionPage, StepSequence};
use crate::link::Link;
use crate::locale::Message;
use crate::typeset::Typesetter;

const FIGURE_PIXELS: [u16; 2] = [1280, 1080];

pub struct ArticleWriter<'a> {
    pub lesson: &'a Lesson,
    pub notation: Notation,
    /// How many of each stage's answers are shown, if not all.
    pub revealed: Option<usize>,
    pub typesetter: &'a mut Typesetter,
    /// Stores a figure's SVG, and returns the address that the page is to load it from.
    pub keep_figure: &'a mut dyn FnMut(String) -> String,
}

impl ArticleWriter<'_> {
    /// Every stage of a step. What follows a prediction is folded away until the reader asks for it.
    pub fn step(&mut self, step: usize, has_links: bool) -> Result<String, ExportError> {
        let lesson = self.lesson;
        let place =
            [("lesson", (&lesson.title).into()), ("step", (step + 1).into()), ("steps", lesson.steps.len().into())];
        let position = escape(&lesson.locale.say_with(Message::StepPosition, place));
        let mut html = format!("<article>\n<p class=\"position\">{position}</p>\n");
        let mut folds = 0;
        for stage in 0..lesson.steps[step].stages.len() {
            let mut inputs = lesson.steps[step].paused(Inputs { guess: Guess::Class, ..Inputs::at_stage(stage) });
            if stage < lesson.steps[step].last_stage() {
                inputs.time = lesson.still_time(step, &inputs);
            }
            let document = Document::new(lesson, step, &inputs, lesson.notation(self.notation), self.revealed);
            if stage == 0 {
                html += &format!("<h1>{}</h1>\n", text(&document.step.title));
            }
            let link = link_attribute(&Link::to(lesson, step, &Inputs::at_stage(stage), false), has_links);
            let figure = self.figure(lesson, step, inputs, &document, stage > 0)?;
            html += &format!("<section{link}>\n{figure}<div>\n{}</div>\n</section>\n", words_of(&document));
            if document.step.asking.is_some() {
                html += &format!("<details>\n<summary>{}</summary>\n", lesson.locale.say(Message::ShowTheAnswer));
                folds += 1;
            }
        }
        Ok(html + &self.example(step, has_links)? + &"</details>\n".repeat(folds) + "</article>\n")
    }

    /// The half-worked example that follows a step. Its solution is folded away, or left out if answers are hidden.
    fn example(&mut self, step: usize, has_links: bool) -> Result<String, ExportError> {
        let lesson = self.lesson;
        let Some((index, problem)) = lesson.example_with_numbers(step) else { return Ok(String::new()) };
        let (question, notation) = (lesson.question(index), lesson.question_notation(self.notation));
        let [asking, solution] = [QuestionPage::Asking, QuestionPage::Solution]
            .map(|page| Document::new(&question.pages, question.step_of(page), &problem.given, notation, None));
        let figure =
            self.figure(&question.pages, question.step_of(QuestionPage::Asking), problem.given, &asking, true)?;
        let mut words = format!("<h2>{}</h2>\n{}", text(&asking.step.title), words_of(&asking));
        if self.revealed.is_none() {
            let summary = lesson.locale.say(Message::ShowTheAnswer);
            words += &format!("<details>\n<summary>{summary}</summary>\n{}</details>\n", words_of(&solution));
        }
        let link =
            link_attribute(&Link { example: true, ..Link::to(lesson, step, &Inputs::default(), false) }, has_links);
        Ok(format!("<section{link}>\n{figure}<div>\n{words}</div>\n</section>\n"))
    }

    /// One stage's figure, with no words.
    pub fn figure_alone(&mut self, step: usize, inputs: &Inputs) -> Result<String, ExportError> {
        let document = Document::new(self.lesson, step, inputs, self.lesson.notation(self.notation), self.revealed);
        let figure = self.figure(self.lesson, step, inputs.clone(), &document, false)?;
        Ok(format!("<article>\n<h1>{}</h1>\n{figure}</article>\n", text(&document.step.title)))
    }

    /// A figure that `can_wait` leaves the network to the first one.
    pub(super) fn figure(
        &mut self,
        sequence: &StepSequence,
        step: usize,
        inputs: Inputs,
        document: &Document,
        can_wait: bool,
    ) -> Result<String, ExportError> {
        if !sequence.steps[step].has_figure {
            return Ok(String::new());
        }
        let request = PageRequest { step, inputs, revealed: self.revealed, ..PageRequest::default() };
        let options = PageOptions { size: Some(FIGURE_PIXELS), notation: self.notation, ..PageOptions::DEFAULT };
        let address = (self.keep_figure)(svg(&first_page(sequence, &request, &options, self.typesetter)?));
        let description = escape(&document.step.figure.describe());
        let [width, height] = FIGURE_PIXELS;
        let priority = if can_wait { "low" } else { "high" };
        Ok(format!(
            "<img src=\"{address}\" alt=\"{description}\" width=\"{width}\" height=\"{height}\" fetchpriority=\"{priority}\">\n"
        ))
    }
}

/// The attribute that has the notebook open on a section, in a page that `has_links`.
fn link_attribute(link: &Link, has_links: bool) -> String {
    link.write().ok().filter(|_| has_links).map_or(String::new(), |link| format!(r#" data-link="{link}""#))
}
