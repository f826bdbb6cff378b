//! A step as one drawing: the figure alone, with its working, or as a whole slide.

mod column;
mod framing;
#[cfg(test)]
mod framing_tests;
mod layout;
mod line_of_text;
mod options;
mod worksheet;

use kurbo::Rect;

use super::ExportError;
use super::error::StepName;
use crate::document::Document;
use crate::drawing::{
    Appearance, Camera, Drawing, FigureDrawing, Item, LabelMemory, Page, Pins, Role, VIEW_MARGIN, draw_chart,
    draw_verdict,
};
use crate::edit::ShownFigure;
use crate::eval::Evaluation;
use crate::figure::Bounds;
use crate::lesson::{FrameArrows, Guess, Inputs, StepSequence};
use crate::simulation::Recording;
use crate::typeset::Typesetter;

pub use layout::PageLayout;
pub use options::{Content, PageOptions, PageShape, SIDES, TEXT_SIZES, check_size};
pub use worksheet::{MAX_QUESTIONS, Paper, WorksheetOptions, WorksheetPart, worksheet};

/// The part of the world that a window shows. An export leaves out no mark that is in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub seen: Bounds,
    /// The user has panned or zoomed, so the export shows all of `seen` in place of the lesson's own view.
    pub is_moved: bool,
}

pub struct ComposedPage {
    pub page: Page,
    /// How many pages the step's text takes.
    pub text_pages: usize,
}

/// One step to export, as the user has left it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PageRequest {
    pub step: usize,
    pub inputs: Inputs,
    /// There is none for a step that is not in a window.
    pub screen: Option<Screen>,
    pub pins: Pins,
    /// How many of the stage's answers are shown, if not all.
    pub revealed: Option<usize>,
    /// Which page of the step's text is wanted, counting from 0.
    pub text_page: usize,
}

impl PageRequest {
    /// The frame that the step's figure is cut to.
    pub fn frame(&self, sequence: &StepSequence) -> Option<Bounds> {
        sequence.steps[self.step].stage(&self.inputs).crop
    }

    /// The figure as a slide is to keep it.
    pub fn shown_figure(&self) -> ShownFigure {
        let pins = self.pins.iter().map(|(&mark, pin)| (mark, [pin.x, pin.y].map(|points| points.round() as i16)));
        ShownFigure {
            step: self.step,
            inputs: Inputs { playing: false, ..self.inputs.clone() },
            revealed: self.revealed,
            pins: pins.collect(),
            zoom: self.screen.filter(|screen| screen.is_moved).map(|screen| screen.seen),
        }
    }

    pub fn evaluate(&self, sequence: &StepSequence, options: &PageOptions) -> Evaluation {
        self.document(sequence, options).step
    }

    fn document(&self, sequence: &StepSequence, options: &PageOptions) -> Document {
        let frame_arrows = if options.frame_arrows { self.inputs.frame_arrows } else { FrameArrows::None };
        let inputs = Inputs { frame_arrows, ..self.inputs.clone() };
        Document::new(sequence, self.step, &inputs, sequence.notation(options.notation), self.revealed)
    }

    /// In a file of several pages that is made with answers hidden, a prediction is asked and its answer is not reached.
    pub(super) fn leave_out_reveals(requests: &mut Vec<Self>, sequence: &StepSequence) {
        if requests.len() == 1 {
            return;
        }
        for request in requests.iter_mut().filter(|request| request.revealed.is_some()) {
            let step = &sequence.steps[request.step];
            let number = step.stage_number(&request.inputs);
            if let Some(asking) = step.predictions().find(|asking| (*asking..=asking + 1).contains(&number)) {
                (request.inputs, request.revealed) = (Inputs::at_stage(asking), Some(0));
            }
        }
        requests.dedup_by(|a, b| a.revealed.is_some() && (a.step, &a.inputs) == (b.step, &b.inputs));
    }

    /// Has the page after each prediction answer that page's question: with its numbers, and by its letter.
    pub(super) fn pair_predictions(requests: &mut [Self], sequence: &StepSequence) {
        for index in 1..requests.len() {
            let [asking, answering] = &mut requests[index - 1..=index] else { continue };
            let step = &sequence.steps[asking.step];
            let number = step.stage_number(&asking.inputs);
            let follows = answering.step == asking.step && step.stage_number(&answering.inputs) == number + 1;
            if follows && step.stages[number].prediction.is_some() {
                // A prediction is about the numbers that its step opens on.
                for page in [asking, answering] {
                    page.inputs.values.clear();
                    page.inputs.recording = Recording::default();
                    page.inputs.guess = Guess::Class;
                }
            }
        }
    }
}

/// `labels` is where the labels were in the frame before, and is empty for a still.
///
/// A step that is over a limit is refused, as its page would leave something out.
pub fn compose(
    sequence: &StepSequence,
    request: &PageRequest,
    layout: &PageLayout,
    options: &PageOptions,
    typesetter: &mut Typesetter,
    labels: &mut LabelMemory,
) -> Result<ComposedPage, ExportError> {
    let options = &PageOptions { notation: sequence.notation(options.notation), ..*options };
    let mut document = request.document(sequence, options);
    let step = StepName { number: request.step + 1, id: sequence.steps[request.step].id.clone() };
    if let Some(limit) = document.step.reached_limit {
        return Err(ExportError::OverLimit { step, limit });
    }
    let own_view = document.step.figure.view;
    let figure = &mut document.step.figure;
    layout.views.apply(sequence, request, figure);
    figure.background = options.background.unwrap_or(figure.background);
    let shown = &document.step;
    // A step of words alone gives them the whole page.
    let is_words_alone = !sequence.steps[request.step].has_figure && layout.column.or(layout.title).is_some();
    let mut drawing = Drawing::new();
    let column = if is_words_alone {
        let content = if layout.title.is_some() { Content::Slide } else { options.content };
        Some((layout.size.to_rect(), PageOptions { content, ..*options }))
    } else {
        if let Some(strip) = layout.title {
            let edge = strip.y1 - layout.line_height;
            drawing.push(column::draw_title(&shown.title, Rect { y1: edge, ..strip }, options.theme, typesetter));
            drawing.extend(line_of_text::draw(shown, Rect { y0: edge, ..strip }, options.theme, typesetter));
        }
        drawing.extend(draw_figure(sequence, request, (shown, own_view), layout, options, typesetter, labels));
        layout.column.map(|area| (area, *options))
    };
    let mut text_pages = 1;
    if let Some((area, options)) = column {
        let column = column::draw(&document, area, request.text_page, &options, typesetter);
        // The text comes first, as that is the order to read a page in.
        drawing.splice(..0, column.drawing);
        text_pages = column.pages;
    }
    let PageOptions { theme, transparent, .. } = *options;
    let page = Page {
        size: layout.size,
        pixels: layout.pixels,
        theme,
        transparent,
        drawing,
        title: format!("{}: {}", sequence.title, shown.title),
        heading: shown.title.to_string(),
        description: document.describe(column.is_some_and(|(_, options)| options.content == Content::Slide)),
        notes: document.speakers_notes(),
        link: None,
    };
    Ok(ComposedPage { page, text_pages })
}

/// Draws the figure with its charts and its verdict. The step comes with the view that the lesson gives it.
fn draw_figure(
    sequence: &StepSequence,
    request: &PageRequest,
    (shown, own_view): (&Evaluation, Bounds),
    layout: &PageLayout,
    options: &PageOptions,
    typesetter: &mut Typesetter,
    labels: &mut LabelMemory,
) -> Vec<Item> {
    let verdict_height = layout.verdict_height();
    let PageOptions { theme, handles, transparent, .. } = *options;
    let appearance = Appearance {
        theme,
        handles,
        halos: !transparent,
        verdict_height,
        label_lag: 0.45,
        pins: request.pins.clone(),
        ..Appearance::default()
    };

    let (area, charts) = layout.arrange(own_view, sequence.chart_places(request.step, &request.inputs));
    let figure = &shown.figure;
    let room = Rect { y0: area.y0 + verdict_height, ..area };
    // A frame fills the room with no margin, and nothing is drawn outside it.
    let margin = figure.crop.map_or(0.0, |_| VIEW_MARGIN);
    let transform = Camera::default().transform(figure, room.inflate(margin, margin));
    let (area, appearance) = match figure.crop {
        Some(frame) => (transform.rect(frame), Appearance { verdict_height: 0.0, ..appearance }),
        None => (area, appearance),
    };
    let drawn = FigureDrawing::new(figure, transform, area, &appearance, typesetter, labels);
    let mut drawing =
        vec![Item::with_role("figure", Role::Figure { description: figure.describe(), transform }, drawn.drawing)];
    for (chart, area) in figure.charts.iter().zip(charts) {
        let role = Role::Chart { description: chart.describe(sequence.locale) };
        drawing.push(Item::with_role(
            &format!("chart {}", chart.title),
            role,
            draw_chart(chart, area, &appearance, typesetter),
        ));
    }
    let verdict = shown.verdict.as_ref().filter(|text| layout.has_verdict && !text.0.is_empty());
    drawing.extend(verdict.map(|text| draw_verdict(text, layout.figure_area, &appearance, typesetter).1));
    drawing
}
