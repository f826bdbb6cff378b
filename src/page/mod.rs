//! A step as one drawing: the figure alone, with its working, or as a whole slide.

mod column;
mod framing;
mod options;
mod proof;
mod worksheet;

use kurbo::Rect;

use crate::drawing::{
    CAPTION, Camera, Item, LabelMemory, Look, Picture, Pins, Sheet, Typesetter, arrange, caption, draw_chart,
};
use crate::figure::Bounds;
use crate::lesson::{Evaluation, Inputs, Lesson};
pub use framing::Framing;
pub use options::{Content, Options, Shape, check_size};
pub use proof::proof;
pub use worksheet::{MAX_QUESTIONS, Paper, worksheet};

/// The part of the world that a window shows. An export leaves out no mark that is in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub seen: Bounds,
    /// The user has panned or zoomed, so the export shows all of `seen` in place of the lesson's own view.
    pub is_moved: bool,
}

/// A step as a sheet, and what the user should be told about it.
pub struct Page {
    pub sheet: Sheet,
    pub warning: Option<String>,
}

/// One step as the user has left it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shot {
    pub step: usize,
    pub inputs: Inputs,
    /// There is none for a step that is not in a window.
    pub screen: Option<Screen>,
    pub pins: Pins,
    /// How many of its answers are shown, if not all.
    pub revealed: Option<usize>,
}

impl Shot {
    pub fn evaluate(&self, lesson: &Lesson, options: &Options) -> Evaluation {
        lesson.evaluate_hiding(self.step, &self.inputs, options.format, self.revealed)
    }
}

/// `labels` is where the labels were in the frame before, and is empty for a still.
///
/// A step that is over a limit is refused, as its page would leave something out.
pub fn compose(
    lesson: &Lesson,
    shot: &Shot,
    framing: &Framing,
    options: &Options,
    typesetter: &mut Typesetter,
    labels: &mut LabelMemory,
) -> Result<Page, String> {
    let mut shown = shot.evaluate(lesson, options);
    let step = format!("step {} ({})", shot.step + 1, lesson.steps[shot.step].id);
    if let Some(limit) = &shown.reached_limit {
        return Err(format!("{step} cannot be exported whole: {}", limit.0));
    }
    let own_view = shown.figure.view;
    shown.figure.view = framing.view(own_view, shot);
    let band = if framing.captioned { CAPTION } else { 0.0 };
    let Options { theme, grid, handles, transparent, .. } = *options;
    let look = Look {
        theme,
        grid,
        handles,
        halos: !transparent,
        band,
        linger: 0.45,
        pins: shot.pins.clone(),
        ..Look::default()
    };

    let (area, charts) = arrange(own_view, framing.charts, framing.stage, band);
    let transform = Camera::default().transform(&shown.figure, Rect { y0: area.y0 + band, ..area });
    let picture = Picture::new(&shown.figure, transform, area, &look, typesetter, labels);
    let mut drawing = vec![Item::group("figure", picture.drawing)];
    for (chart, area) in shown.figure.charts.iter().zip(charts) {
        drawing.push(Item::group(&format!("chart {}", chart.title), draw_chart(chart, area, &look, typesetter)));
    }
    let verdict = shown.caption.as_ref().filter(|text| framing.captioned && !text.0.is_empty());
    drawing.extend(verdict.map(|text| caption(text, framing.stage, &look, typesetter).1));
    let mut warning = None;
    if let Some(area) = framing.column {
        let column = column::draw(lesson, shot.step, &shown, area, options, typesetter);
        drawing.extend(column.drawing);
        warning =
            column.is_tiny.then(|| format!("{step} has so much text that it is set too small to read on a slide"));
    }
    let (title, description) = (format!("{}: {}", lesson.title, shown.title), describe(&shown));
    let sheet = Sheet { size: framing.size, pixels: framing.pixels, theme, transparent, drawing, title, description };
    Ok(Page { sheet, warning })
}

/// What the page shows, for someone who cannot see it.
fn describe(shown: &Evaluation) -> String {
    let words = shown.caption.iter().chain(shown.prose.iter().map(|paragraph| &paragraph.text));
    words.fold(shown.figure.describe(), |description, text| format!("{description} {text}"))
}
