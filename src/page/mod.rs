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
use crate::lesson::{Evaluation, Inputs, Lesson};
pub use framing::Framing;
pub use options::{Content, Options, Shape, check_size};
pub use proof::proof;
pub use worksheet::{MAX_QUESTIONS, Paper, worksheet};

/// One step as the user has left it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shot {
    pub step: usize,
    pub inputs: Inputs,
    pub camera: Camera,
    pub pins: Pins,
    /// How many of its answers are shown, if not all.
    pub revealed: Option<usize>,
}

impl Shot {
    pub fn evaluate(&self, lesson: &Lesson, options: &Options) -> Evaluation {
        lesson.evaluate(self.step, &self.inputs, options.format).concealed(self.revealed)
    }
}

/// `labels` is where the labels were in the frame before, and is empty for a still.
pub fn compose(
    lesson: &Lesson,
    shot: &Shot,
    framing: &Framing,
    options: &Options,
    typesetter: &mut Typesetter,
    labels: &mut LabelMemory,
) -> Sheet {
    let mut shown = shot.evaluate(lesson, options);
    shown.figure.view = framing.view(shown.figure.view, shot);
    let camera = if framing.crop.is_some() { Camera::default() } else { shot.camera };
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

    let (area, charts) = arrange(shown.figure.view, framing.charts, framing.stage, band);
    let transform = camera.transform(&shown.figure, Rect { y0: area.y0 + band, ..area });
    let picture = Picture::new(&shown.figure, transform, area, &look, typesetter, labels);
    let mut drawing = vec![Item::group("figure", picture.drawing)];
    for (chart, area) in shown.figure.charts.iter().zip(charts) {
        drawing.push(Item::group(&format!("chart {}", chart.title), draw_chart(chart, area, &look, typesetter)));
    }
    let verdict = shown.caption.as_ref().filter(|text| framing.captioned && !text.0.is_empty());
    drawing.extend(verdict.map(|text| caption(text, framing.stage, &look, typesetter).1));
    if let Some(area) = framing.column {
        drawing.extend(column::draw(lesson, shot.step, &shown, area, options, typesetter));
    }
    let title = format!("{}: {}", lesson.title, shown.title);
    Sheet {
        size: framing.size,
        pixels: framing.pixels,
        theme,
        transparent,
        drawing,
        title,
        description: describe(&shown),
    }
}

/// What the page shows, for someone who cannot see it.
fn describe(shown: &Evaluation) -> String {
    let words = shown.caption.iter().chain(shown.prose.iter().map(|paragraph| &paragraph.text));
    words.fold(shown.figure.describe(), |description, text| format!("{description} {text}"))
}
