//! An export from start to finish, a page at a time, so that the window can show progress and cancel.

use std::path::Path;
use std::rc::Rc;

use super::animation::animation;
use super::formats::{Gif, Pdf, Pptx, Tikz};
use super::page::{ComposedPage, compose, worksheet};
use super::settings::picture_link;
use super::{ExportError, ExportWarning, FileFormat, png, svg};
use crate::drawing::{LabelMemory, Page};
use crate::export::{Content, PageLayout, PageOptions, PageRequest, PageShape, WorksheetOptions};
use crate::lesson::{Lesson, Question, QuestionPage, StepSequence};
use crate::locale::Message;
use crate::typeset::Typesetter;

enum Output {
    /// A file for each page.
    Stills(Vec<Vec<u8>>),
    Pdf(Box<Pdf>),
    Gif(Box<Gif>),
    Pptx(Box<Pptx>),
    Tikz(Tikz),
    /// The pages themselves, and no file.
    Preview(Vec<Page>),
}

/// A GIF's preview has one frame in this many, which is one a second, and the last.
const FRAMES_BETWEEN_PREVIEWS: usize = 25;

#[derive(Clone)]
struct PlannedPage {
    request: PageRequest,
    layout: Rc<PageLayout>,
    /// The index of the half-worked example that the page belongs to, if it is not one of the lesson's own.
    example: Option<usize>,
}

pub struct Job {
    file_format: FileFormat,
    options: PageOptions,
    pages: Vec<PlannedPage>,
    /// Whether this is a deck of several steps, in which each example follows its step.
    has_examples: bool,
    done: usize,
    labels: LabelMemory,
    output: Output,
    pub warnings: Vec<ExportWarning>,
}

/// The first page of a step, for a preview.
pub fn first_page(
    sequence: &StepSequence,
    request: &PageRequest,
    options: &PageOptions,
    typesetter: &mut Typesetter,
) -> Result<Page, ExportError> {
    Ok(compose_alone(sequence, request, options, typesetter)?.page)
}

fn compose_alone(
    sequence: &StepSequence,
    request: &PageRequest,
    options: &PageOptions,
    typesetter: &mut Typesetter,
) -> Result<ComposedPage, ExportError> {
    let layout = PageLayout::new(sequence, std::slice::from_ref(request), options);
    compose(sequence, request, &layout, options, typesetter, &mut LabelMemory::default())
}

/// Lays out one step as a page, or fails if its text needs more than one.
pub fn one_page(
    sequence: &StepSequence,
    request: &PageRequest,
    options: &PageOptions,
    typesetter: &mut Typesetter,
) -> Result<Page, ExportError> {
    let mut request = request.clone();
    request.inputs.hides_drawn_choices = !options.lettered_choices;
    match compose_alone(sequence, &request, options, typesetter)? {
        ComposedPage { page, text_pages: 1 } => Ok(page),
        ComposedPage { text_pages, .. } => Err(ExportError::SeveralPages(text_pages)),
    }
}

/// A worksheet and its answer key, as the PDF that is to be saved at `path`.
pub fn worksheet_pdf(
    lesson: &Lesson,
    options: WorksheetOptions,
    path: &Path,
    typesetter: &mut Typesetter,
) -> Result<Vec<u8>, ExportError> {
    if FileFormat::of(path).ok() != Some(FileFormat::Pdf) {
        return Err(ExportError::WorksheetIsNotPdf(path.into()));
    }
    let mut pdf = Pdf::new(
        &format!("{}: {} {}", lesson.title, lesson.locale.say(Message::Worksheet), options.seed),
        lesson.locale,
    );
    worksheet(lesson, options, typesetter)?.iter().for_each(|page| pdf.add(page));
    pdf.finish()
}

impl Job {
    /// Starts an export with a page for each request.
    ///
    /// For a GIF the requests are stages of one step, and each plays for `seconds` if that is given.
    pub fn new(
        sequence: &StepSequence,
        file_format: FileFormat,
        mut requests: Vec<PageRequest>,
        mut options: PageOptions,
        seconds: Option<f64>,
    ) -> Result<Self, ExportError> {
        let mut warnings = Vec::new();
        PageRequest::leave_out_reveals(&mut requests, sequence);
        PageRequest::pair_predictions(&mut requests, sequence);
        requests.iter_mut().for_each(|request| request.inputs.hides_drawn_choices = !options.lettered_choices);
        if file_format == FileFormat::Gif {
            let animation = animation(sequence, &requests, &options, seconds)?;
            warnings.extend(animation.warning);
            requests = animation.frames;
            options.size = options
                .size
                .or((options.shape != PageShape::Cropped).then(|| options.pixels().map(|side| side / 2)))
                .or(Some([960, 720]));
        }
        let mut pages = Vec::new();
        // The frames of a GIF are all of one size.
        let framing = |request: &PageRequest| {
            (sequence.steps[request.step].scene, request.frame(sequence).filter(|_| file_format != FileFormat::Gif))
        };
        for requests in requests.chunk_by(|a, b| framing(a) == framing(b)) {
            let layout = Rc::new(PageLayout::new(sequence, requests, &options));
            pages.extend(requests.iter().map(|request| PlannedPage {
                request: request.clone(),
                layout: layout.clone(),
                example: None,
            }));
        }
        let output = match (file_format, pages.first()) {
            (FileFormat::Pdf, _) => Output::Pdf(Pdf::new(&sequence.title, sequence.locale).into()),
            (FileFormat::Pptx, _) => {
                Output::Pptx(Pptx::new(&sequence.title, sequence.locale, options.pixels())?.into())
            }
            (FileFormat::Tikz, _) => Output::Tikz(Tikz::default()),
            (FileFormat::Gif, Some(PlannedPage { layout, .. })) => {
                Output::Gif(Gif::new(layout.pixels, options.theme)?.into())
            }
            _ => Output::Stills(Vec::new()),
        };
        let is_a_deck = matches!(file_format, FileFormat::Pdf | FileFormat::Pptx | FileFormat::Tikz)
            && options.content == Content::Slide;
        let has_examples = is_a_deck && requests.iter().any(|request| request.step != requests[0].step);
        Ok(Self {
            file_format,
            options,
            pages,
            has_examples,
            done: 0,
            labels: LabelMemory::default(),
            output,
            warnings,
        })
    }

    /// The same job, which now keeps its pages to be looked at and writes no file.
    pub fn for_preview(self) -> Self {
        Self { output: Output::Preview(Vec::new()), options: PageOptions { has_link: false, ..self.options }, ..self }
    }

    /// The pages that a preview has so far, and how many it is known to have in all.
    pub fn previewed(&self) -> (&[Page], usize) {
        let total = match self.file_format {
            FileFormat::Gif => self.pages.len().saturating_sub(1).div_ceil(FRAMES_BETWEEN_PREVIEWS) + 1,
            _ => self.pages.len(),
        };
        (if let Output::Preview(pages) = &self.output { pages } else { &[] }, total)
    }

    /// How many pages have been made, and how many are known of. A long text adds its pages as it is reached.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.pages.len())
    }

    /// Makes the next page of a lesson, and says whether there was one.
    pub fn advance(&mut self, lesson: &Lesson, typesetter: &mut Typesetter) -> Result<bool, ExportError> {
        let Some(PlannedPage { request, example, .. }) = self.pages.get(self.done) else { return Ok(false) };
        if let Some(example) = *example {
            return self.add_page(&lesson.question(example).pages, None, typesetter);
        }
        let (step, hides_answers) = (request.step, request.revealed.is_some());
        self.add_page(lesson, self.options.has_link.then_some(lesson), typesetter)?;
        if self.has_examples && self.pages.get(self.done).is_none_or(|next| next.request.step != step) {
            self.plan_example(lesson, step, hides_answers);
        }
        Ok(true)
    }

    /// Has a step's example come next, with its gaps empty, and then filled unless answers are hidden.
    fn plan_example(&mut self, lesson: &Lesson, step: usize, hides_answers: bool) {
        let Some((index, problem)) = lesson.example_with_numbers(step) else { return };
        let question = lesson.question(index);
        let pages = [QuestionPage::Asking].into_iter().chain((!hides_answers).then_some(QuestionPage::Solution));
        let request = |page| PageRequest {
            step: question.step_of(page),
            inputs: problem.given.clone(),
            ..PageRequest::default()
        };
        let requests: Vec<PageRequest> = pages.map(request).collect();
        let layout = Rc::new(PageLayout::new(&question.pages, &requests, &self.options));
        let planned = |request| PlannedPage { request, layout: layout.clone(), example: Some(index) };
        self.pages.splice(self.done..self.done, requests.into_iter().map(planned));
    }

    /// Makes the next page of a question, and says whether there was one.
    ///
    /// The page has no link, because a question's numbers are in no lesson's text.
    pub fn advance_question(&mut self, question: &Question, typesetter: &mut Typesetter) -> Result<bool, ExportError> {
        self.add_page(&question.pages, None, typesetter)
    }

    fn add_page(
        &mut self,
        sequence: &StepSequence,
        linked: Option<&Lesson>,
        typesetter: &mut Typesetter,
    ) -> Result<bool, ExportError> {
        let Some(planned @ PlannedPage { request, layout, .. }) = self.pages.get(self.done) else { return Ok(false) };
        if self.file_format != FileFormat::Gif {
            self.labels = LabelMemory::default();
        }
        let ComposedPage { mut page, text_pages } =
            compose(sequence, request, layout, &self.options, typesetter, &mut self.labels)?;
        if let Some(lesson) = linked
            && (self.file_format.is_one_page() || (self.file_format == FileFormat::Pdf && self.done == 0))
        {
            let link = picture_link(lesson, request, &self.options);
            page.link = link.as_ref().ok().and_then(|link| link.write().ok());
            let warning = match (link, &page.link) {
                (Ok(link), Some(_)) => {
                    link.has_lost_the_frame_of(&request.inputs).then_some(ExportWarning::OpensAtStart)
                }
                _ => Some(ExportWarning::NoLink),
            };
            self.warnings.extend(warning.filter(|warning| !self.warnings.contains(warning)));
        }
        if request.text_page + 1 < text_pages && self.file_format != FileFormat::Gif {
            let request = PageRequest { text_page: request.text_page + 1, ..request.clone() };
            let next = PlannedPage { request, ..planned.clone() };
            self.pages.insert(self.done + 1, next);
        } else if text_pages > 1
            && self.file_format == FileFormat::Gif
            && !self.warnings.contains(&ExportWarning::TextIsCut)
        {
            self.warnings.push(ExportWarning::TextIsCut);
        }
        self.done += 1;
        match &mut self.output {
            Output::Stills(files) if self.file_format == FileFormat::Svg => files.push(svg(&page).into_bytes()),
            Output::Stills(files) => files.push(png(&page)?),
            Output::Pdf(pdf) => pdf.add(&page),
            Output::Pptx(pptx) => pptx.add(&page)?,
            Output::Tikz(tikz) => tikz.add(&page),
            Output::Gif(gif) => gif.add(&page, self.done == self.pages.len())?,
            Output::Preview(pages) => {
                let is_sampled =
                    (self.done - 1).is_multiple_of(FRAMES_BETWEEN_PREVIEWS) || self.done == self.pages.len();
                pages.extend((is_sampled || self.file_format != FileFormat::Gif).then_some(page));
            }
        }
        Ok(true)
    }

    /// The bytes of each file.
    pub fn finish(self) -> Result<Vec<Vec<u8>>, ExportError> {
        Ok(match self.output {
            Output::Stills(files) => files,
            Output::Pdf(pdf) => vec![pdf.finish()?],
            Output::Pptx(pptx) => vec![pptx.finish()?],
            Output::Tikz(tikz) => vec![tikz.finish().into_bytes()],
            Output::Gif(gif) => vec![gif.finish()?],
            Output::Preview(_) => Vec::new(),
        })
    }
}
