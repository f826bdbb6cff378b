//! Where a page's parts go. Steps that build on one figure are framed alike, so that they work as reveals.

use kurbo::{Rect, Size};

use super::{Content, Options, Shape, Shot};
use crate::drawing::CAPTION;
use crate::figure::Bounds;
use crate::geometry::Vec2;
use crate::lesson::Lesson;

/// Room for labels round a cropped figure, in points.
const MARGIN: f64 = 46.0;
/// The width of the text beside a cropped figure.
const COLUMN: f64 = 400.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Framing {
    pub size: Size,
    pub pixels: [u16; 2],
    /// The figure with its charts and caption.
    pub stage: Rect,
    pub column: Option<Rect>,
    pub captioned: bool,
    pub charts: usize,
    /// The view of a cropped page.
    pub crop: Option<Bounds>,
}

impl Framing {
    /// A cropped page leaves room for the marks of all the `shots`, which are of one figure.
    pub fn new(lesson: &Lesson, shots: &[Shot], options: &Options) -> Self {
        let needs = lesson.needs(shots.first().map_or(0, |shot| shot.step));
        let worded = options.content == Content::Slide || (options.content == Content::Working && needs.working);
        let captioned = needs.caption && options.content != Content::Figure;
        // The page is small in points, so that its text and strokes are large on a screen.
        let height = if worded { 540.0 } else { 450.0 };
        let [across, down] = options.pixels().map(f64::from);
        let scale = (across * down / (height * height * 16.0 / 9.0)).sqrt();
        let size = Size::new(across, down) / scale;
        let (page, share) = (size.to_rect(), if options.content == Content::Slide { 0.44 } else { 0.42 });
        let (stage, column) = match worded {
            false => (page, None),
            true if size.aspect_ratio_width() > 1.2 => {
                let edge = (size.width * share).round();
                (Rect { x0: edge, ..page }, Some(Rect { x1: edge, ..page }))
            }
            true => {
                let edge = (size.height * (1.0 - share)).round();
                (Rect { y1: edge, ..page }, Some(Rect { y0: edge, ..page }))
            }
        };
        let framing =
            Self { size, pixels: options.pixels(), stage, column, captioned, charts: needs.charts, crop: None };
        let content =
            (options.shape == Shape::Cropped && needs.charts == 0).then(|| content(lesson, shots, options, stage));
        content.flatten().map_or(framing.clone(), |(content, unit)| framing.cropped(content, unit, options))
    }

    /// `unit` is how many points a world unit takes.
    fn cropped(self, content: Bounds, unit: f64, options: &Options) -> Self {
        let least =
            Vec2::new(if self.captioned { 420.0 } else { 120.0 }, if self.column.is_some() { 300.0 } else { 120.0 });
        let room = content.size() * unit + Vec2::new(MARGIN, MARGIN) * 2.0;
        let room = Vec2::new(room.x.max(least.x), room.y.max(least.y)).map(f64::round);
        let (left, band) = (self.column.map_or(0.0, |_| COLUMN), if self.captioned { CAPTION } else { 0.0 });
        let height = (room.y + band).max(if options.content == Content::Slide { self.size.height } else { 0.0 });
        let size = Size::new(left + room.x, height);
        let fit = |[across, down]: [u16; 2]| (f64::from(across) / size.width).min(f64::from(down) / size.height);
        let scale = options.size.map_or(2.4, fit);
        let half = (room - Vec2::new(28.0, 28.0)) / unit / 2.0;
        Self {
            size,
            pixels: [size.width, size.height].map(|side| (side * scale).round().clamp(1.0, 8_192.0) as u16),
            stage: Rect { x0: left, ..size.to_rect() },
            column: self.column.map(|_| Rect { x1: left, ..size.to_rect() }),
            crop: Some(Bounds::new(content.centre() - half, content.centre() + half)),
            ..self
        }
    }
}

/// The part of the world that has marks in it and would be seen on `stage`, and the points in a unit there.
fn content(lesson: &Lesson, shots: &[Shot], options: &Options, stage: Rect) -> Option<(Bounds, f64)> {
    let seen = |shot: &Shot| {
        let figure = shot.evaluate(lesson, options).figure;
        let transform = shot.camera.transform(&figure, stage);
        let (visible, marks) = (transform.bounds(stage), figure.extent().unwrap_or(figure.view));
        (Bounds::new(visible.clamp(marks.min), visible.clamp(marks.max)), transform.scale)
    };
    shots.iter().map(seen).reduce(|(a, a_unit), (b, b_unit)| (a.with(b.min).with(b.max), a_unit.min(b_unit)))
}
