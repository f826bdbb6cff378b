//! Where a page's parts go. Steps that build on one figure are framed alike, so that they work as reveals.

use kurbo::{Rect, Size};

use super::{Content, Options, Screen, Shape, Shot};
use crate::drawing::{CAPTION, Camera};
use crate::figure::{Bounds, Extent, Handle, Shape as Drawn};
use crate::geometry::Vec2;
use crate::lesson::{Budget, Evaluation, Lesson};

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
    /// What has been dragged a little way out of the lesson's view, and must not be cut off.
    pub strays: Vec<Vec2>,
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
            true if size.aspect_ratio_width() > 0.9 => {
                let edge = (size.width * share).round();
                (Rect { x0: edge, ..page }, Some(Rect { x1: edge, ..page }))
            }
            true => {
                let edge = (size.height * (1.0 - share)).round();
                (Rect { y1: edge, ..page }, Some(Rect { y0: edge, ..page }))
            }
        };
        let framing = Self {
            size,
            pixels: options.pixels(),
            stage,
            column,
            captioned,
            charts: needs.charts,
            crop: None,
            strays: strays(lesson, shots, options),
        };
        let content =
            (options.shape == Shape::Cropped && needs.charts == 0).then(|| content(lesson, shots, options, &framing));
        content.flatten().map_or(framing.clone(), |(content, unit)| framing.cropped(content, unit, options))
    }

    /// What the page shows in place of the lesson's own view. A user who has moved the camera has chosen already.
    pub fn view(&self, own: Bounds, shot: &Shot) -> Bounds {
        match (self.crop, shot.screen) {
            (Some(crop), _) => crop,
            (None, Some(Screen { seen, is_moved: true })) => seen,
            _ => self.strays.iter().fold(own, |view, &stray| view.with(stray)),
        }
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

/// The ends and corners, in any step of the figure, that are outside its view but seen in the window.
///
/// With no window, those are taken that are near enough to be seen in a usual one.
fn strays(lesson: &Lesson, shots: &[Shot], options: &Options) -> Vec<Vec2> {
    let Some(first) = shots.first() else { return Vec::new() };
    let steps = lesson.kin(first.step);
    let others = steps.take(30).map(|step| Shot { step, revealed: None, ..first.clone() });
    let shots = others.chain(shots.iter().skip(1).step_by(shots.len() / 30 + 1).cloned());
    let mut budget = Budget::BRIEF;
    let figures = shots.map_while(|shot| budget.evaluate(lesson, shot.step, &shot.inputs, options.format));
    let strays = |Evaluation { figure, .. }| {
        let (centre, reach) = (figure.view.centre(), figure.view.size().largest());
        let is_on_screen = |point: &Vec2| first.screen.is_some_and(|screen| screen.seen.contains(*point));
        let is_near = |point: &Vec2| is_on_screen(point) || (*point - centre).largest() < 0.75 * reach;
        let mut points: Vec<Vec2> = figure.handles.iter().map(Handle::position).filter(is_near).collect();
        for shape in figure.marks.iter().map(|mark| &mark.shape) {
            match shape {
                Drawn::Arrow { .. } | Drawn::Point(_) | Drawn::Polygon(_) => {
                    points.extend(shape.points().into_iter().filter(is_near));
                }
                // An endless shape has no end to cut off.
                Drawn::HalfPlane { .. } | Drawn::Line { extent: Extent::Line | Extent::Ray, .. } => {}
                _ => points.extend(shape.points().into_iter().filter(is_on_screen)),
            }
        }
        let outside = points.into_iter().filter(|&point| !figure.view.contains(point));
        outside.map(|p| centre + (p - centre) * 1.04).collect::<Vec<_>>()
    };
    figures.flat_map(strays).collect()
}

/// The part of the world that has marks in it and would be seen in that framing, and the points in a unit there.
fn content(lesson: &Lesson, shots: &[Shot], options: &Options, framing: &Framing) -> Option<(Bounds, f64)> {
    let seen = |shot: &Shot| {
        let (mut figure, stage) = (shot.evaluate(lesson, options).figure, framing.stage);
        figure.view = framing.view(figure.view, shot);
        let transform = Camera::default().transform(&figure, stage);
        let (visible, marks) = (transform.bounds(stage), figure.extent().unwrap_or(figure.view));
        (Bounds::new(visible.clamp(marks.min), visible.clamp(marks.max)), transform.scale)
    };
    shots.iter().map(seen).reduce(|(a, a_unit), (b, b_unit)| (a.with(b.min).with(b.max), a_unit.min(b_unit)))
}
