//! A step as one drawing: the figure alone, with its working, or as a whole slide.

mod column;
mod layout;
mod options;
mod worksheet;

use kurbo::Rect;

use super::ExportError;
use super::error::StepName;
use crate::document::Document;
use crate::drawing::{
    Appearance, Camera, FigureDrawing, Item, LabelMemory, Page, Pins, VERDICT_HEIGHT, arrange, draw_chart, draw_verdict,
};
use crate::figure::Bounds;
use crate::lesson::{Evaluation, Inputs, Lesson};
use crate::typeset::Typesetter;

pub use layout::PageLayout;
pub use options::{Content, PageOptions, PageShape, check_size};
pub use worksheet::{MAX_QUESTIONS, Paper, WorksheetOptions, worksheet};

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
    /// How many of its answers are shown, if not all.
    pub revealed: Option<usize>,
    /// Which page of its text is wanted, from 0.
    pub text_page: usize,
}

impl PageRequest {
    pub fn evaluate(&self, lesson: &Lesson, options: &PageOptions) -> Evaluation {
        lesson.evaluate_hiding(self.step, &self.inputs, lesson.notation(options.notation), self.revealed)
    }
}

/// `labels` is where the labels were in the frame before, and is empty for a still.
///
/// A step that is over a limit is refused, as its page would leave something out.
pub fn compose(
    lesson: &Lesson,
    request: &PageRequest,
    layout: &PageLayout,
    options: &PageOptions,
    typesetter: &mut Typesetter,
    labels: &mut LabelMemory,
) -> Result<ComposedPage, ExportError> {
    let options = &PageOptions { notation: lesson.notation(options.notation), ..*options };
    let mut document = Document::new(lesson, request.step, &request.inputs, options.notation, request.revealed);
    let step = StepName { number: request.step + 1, id: lesson.steps[request.step].id.clone() };
    if let Some(limit) = document.step.reached_limit {
        return Err(ExportError::OverLimit { step, limit });
    }
    let own_view = document.step.figure.view;
    document.step.figure.view = layout.view(own_view, request);
    let shown = &document.step;
    // A step of words alone gives them the whole page.
    let is_words_alone = !lesson.steps[request.step].has_figure && layout.column.is_some();
    let mut drawing = if is_words_alone {
        Vec::new()
    } else {
        draw_figure(lesson, request, (shown, own_view), layout, options, typesetter, labels)
    };
    let mut text_pages = 1;
    if let Some(area) = layout.column {
        let area = if is_words_alone { layout.size.to_rect() } else { area };
        let column = column::draw(&document, area, request.text_page, options, typesetter);
        drawing.extend(column.drawing);
        text_pages = column.pages;
    }
    let PageOptions { theme, transparent, .. } = *options;
    let title = format!("{}: {}", lesson.title, shown.title);
    let description = document.describe();
    let page = Page { size: layout.size, pixels: layout.pixels, theme, transparent, drawing, title, description };
    Ok(ComposedPage { page, text_pages })
}

/// The figure with its charts and its verdict. The step comes with the view that the lesson gives it.
fn draw_figure(
    lesson: &Lesson,
    request: &PageRequest,
    (shown, own_view): (&Evaluation, Bounds),
    layout: &PageLayout,
    options: &PageOptions,
    typesetter: &mut Typesetter,
    labels: &mut LabelMemory,
) -> Vec<Item> {
    let verdict_height = if layout.has_verdict { VERDICT_HEIGHT } else { 0.0 };
    let PageOptions { theme, grid, handles, transparent, .. } = *options;
    let appearance = Appearance {
        theme,
        grid,
        handles,
        halos: !transparent,
        verdict_height,
        label_lag: 0.45,
        pins: request.pins.clone(),
        ..Appearance::default()
    };

    let (area, charts) =
        arrange(own_view, lesson.chart_places(request.step, &request.inputs), layout.figure_area, verdict_height);
    let transform = Camera::default().transform(&shown.figure, Rect { y0: area.y0 + verdict_height, ..area });
    let figure_drawing = FigureDrawing::new(&shown.figure, transform, area, &appearance, typesetter, labels);
    let mut drawing = vec![Item::group("figure", figure_drawing.drawing)];
    for (chart, area) in shown.figure.charts.iter().zip(charts) {
        drawing.push(Item::group(&format!("chart {}", chart.title), draw_chart(chart, area, &appearance, typesetter)));
    }
    let verdict = shown.verdict.as_ref().filter(|text| layout.has_verdict && !text.0.is_empty());
    drawing.extend(verdict.map(|text| draw_verdict(text, layout.figure_area, &appearance, typesetter).1));
    drawing
}
