//! What has been chosen in the Export dialog, and the pages and options that follow from it.

use crate::app_state::{AppState, LessonState, OpenLessonId};
use crate::export::{self, Colours, Content, ExportSettings, FileFormat, PageOptions, PageRequest};
use crate::lesson::QuestionPage;
use crate::locale::Message;

/// How much of the lesson is exported.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum ExportRange {
    #[default]
    Stage,
    /// Every stage of the step.
    Step,
    /// Every stage of every step.
    Lesson,
}

/// What a set of choices is for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Owner {
    #[default]
    AnyFigure,
    Deck(OpenLessonId),
    /// The step that a picture has opened on.
    Picture(OpenLessonId, usize),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Choices {
    pub file_format: FileFormat,
    pub range: ExportRange,
    pub settings: ExportSettings,
    pub leaves_out_link: bool,
}

pub fn can_be_a_gif(lesson: &LessonState) -> bool {
    lesson.document().step.duration.is_some() || lesson.sequence().steps[lesson.step()].stages.len() > 1
}

impl Choices {
    pub fn for_new(owner: Owner) -> Self {
        match owner {
            Owner::Deck(_) => Self { file_format: FileFormat::Pptx, range: ExportRange::Lesson, ..Self::default() },
            Owner::AnyFigure | Owner::Picture(..) => Self::default(),
        }
    }

    pub fn is_numbered(&self) -> bool {
        self.range != ExportRange::Stage && self.file_format.is_one_page()
    }

    /// A slide and a TikZ picture have a shape, and no pixels.
    pub fn has_pixels(&self) -> bool {
        !matches!(self.file_format, FileFormat::Pptx | FileFormat::Tikz)
    }

    /// The ranges that can be exported in this format, with their names. There is at least one.
    pub fn ranges(&self, state: &AppState) -> Vec<(Message, ExportRange)> {
        let lesson = state.active();
        let is_still = self.file_format != FileFormat::Gif;
        let [one, whole] = match state.practice.question() {
            Some(_) => [Message::ThisStep, Message::WithSolution],
            None if lesson.sequence().deck => [Message::ThisSlide, Message::AllSlides],
            None => [Message::ThisStep, Message::WholeLesson],
        };
        let mut ranges = match lesson.sequence().steps[lesson.step()].stages.len() {
            1 => vec![(one, ExportRange::Stage)],
            _ if !is_still && !export::moves(lesson.sequence(), &lesson.own_page_request()) => {
                vec![(Message::AllStages, ExportRange::Step)]
            }
            _ => vec![(Message::ThisStage, ExportRange::Stage), (Message::AllStages, ExportRange::Step)],
        };
        ranges.extend(is_still.then_some((whole, ExportRange::Lesson)));
        ranges
    }

    pub fn keep_to_what_is_offered(&mut self, state: &AppState) {
        let ranges = self.ranges(state);
        if ranges.iter().all(|(_, range)| *range != self.range) {
            self.range = ranges[0].1;
        }
    }

    /// Each stage to export. The whole of a question is the question and its solution.
    pub fn requests(&self, state: &AppState) -> Vec<PageRequest> {
        let lesson = state.active();
        let steps = &lesson.sequence().steps;
        let stages_of = |step: usize| (0..steps[step].stages.len()).map(move |stage| lesson.page_request(step, stage));
        match (self.range, state.practice.question()) {
            (ExportRange::Stage, _) => vec![lesson.own_page_request()],
            (ExportRange::Step, _) => stages_of(lesson.step()).collect(),
            (ExportRange::Lesson, Some(question)) => [QuestionPage::Asking, QuestionPage::Solution]
                .map(|page| lesson.page_request(question.question().step_of(page), 0))
                .into(),
            (ExportRange::Lesson, None) => (0..steps.len()).flat_map(stages_of).collect(),
        }
    }

    pub fn options(&self, lesson: &LessonState, requests: &[PageRequest]) -> PageOptions {
        let sequence = lesson.sequence();
        let usual_content = match (self.file_format, self.range) {
            (FileFormat::Pptx, _) => Content::Titled,
            (_, ExportRange::Lesson) if lesson.sequence().deck => Content::Titled,
            (_, ExportRange::Lesson) => Content::Slide,
            _ => Content::Figure,
        };
        let mut settings = self.settings;
        settings.size.take_if(|_| !self.has_pixels());
        // A step of words alone has no figure to export.
        if !requests.iter().any(|request| sequence.steps[request.step].has_figure) {
            settings.content = Some(Content::Slide);
        }
        if self.file_format == FileFormat::Gif {
            settings.colours = settings.colours.map(Colours::on_paper);
        }
        PageOptions {
            has_link: !self.leaves_out_link,
            ..settings.options(sequence, requests, usual_content, lesson.notation())
        }
    }
}
