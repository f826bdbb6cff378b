//! Where a page's parts go. Steps that build on one figure are framed alike, so that they work as reveals.

use kurbo::{Rect, Size};

use super::{Content, PageOptions, PageRequest, PageShape, Screen, line_of_text};
use crate::drawing::{Camera, KEY_HEIGHT, VERDICT_HEIGHT, VIEW_MARGIN, arrange};
use crate::eval::{Budget, Evaluation};
use crate::expr::Notation;
use crate::figure::{Bounds, Framing, Handle};
use crate::geometry::Vec2;
use crate::lesson::{Inputs, StepSequence};

/// Room for labels round a cropped figure, in points.
const MARGIN: f64 = 46.0;
/// About how wide a letter of a label is, in points.
const LETTER_WIDTH: f64 = 11.0;
/// The width of the text beside a cropped figure.
const COLUMN: f64 = 400.0;
/// The width of the charts beside one, and the least height of each.
const CHART: Size = Size::new(340.0, 190.0);
const TITLE_HEIGHT: f64 = 66.0;

#[derive(Clone, Debug, PartialEq)]
pub struct PageLayout {
    pub size: Size,
    pub pixels: [u16; 2],
    /// The figure with its charts and its verdict.
    pub figure_area: Rect,
    pub column: Option<Rect>,
    /// The strip for a title that is not in a column.
    pub title: Option<Rect>,
    /// How much of the foot of that strip is for a slide's line of text.
    pub line_height: f64,
    /// The part of the figure's area that a cropped page keeps for charts.
    chart_area: Option<Rect>,
    pub has_verdict: bool,
    /// The view of a cropped page.
    pub crop: Option<Bounds>,
    /// What has been dragged a little way out of the lesson's view, and must not be cut off.
    pub outside_points: Vec<Vec2>,
}

impl PageLayout {
    /// A cropped page leaves room for the marks of all the `requests`, which are of one figure.
    pub fn new(sequence: &StepSequence, requests: &[PageRequest], options: &PageOptions) -> Self {
        let space_needed = sequence.space_needed(requests.first().map_or(0, |request| request.step));
        let worded = options.content == Content::Slide || (options.content == Content::Working && space_needed.working);
        let has_verdict = space_needed.verdict && options.content != Content::Figure;
        // The page is small in points, so that its text and strokes are large on a screen.
        let is_titled = options.content == Content::Titled;
        let height = if worded || is_titled { 540.0 } else { 450.0 };
        let [across, down] = options.pixels().map(f64::from);
        let scale = (across * down / (height * height * 16.0 / 9.0)).sqrt();
        let size = Size::new(across, down) / scale;
        let page = size.to_rect();
        let share = if options.content == Content::Slide { 0.44 } else { 0.42 };
        let line_height = if is_titled { line_of_text::height(sequence, requests, size.width) } else { 0.0 };
        let (figure_area, column) = match worded {
            false if is_titled => (Rect { y0: TITLE_HEIGHT + line_height, ..page }, None),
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
        let layout = Self {
            size,
            pixels: options.pixels(),
            figure_area,
            column,
            title: is_titled.then_some(Rect { y1: TITLE_HEIGHT + line_height, ..page }),
            line_height,
            chart_area: None,
            has_verdict,
            crop: None,
            outside_points: outside_points(sequence, requests, options),
        };
        if options.shape != PageShape::Cropped {
            return layout;
        }
        let charts =
            requests.iter().map(|request| sequence.chart_places(request.step, &request.inputs)).max().unwrap_or(0);
        match requests.first().and_then(|request| request.frame(sequence)) {
            Some(frame) => {
                let (room, shown) = (layout.figure_area.size(), frame.size());
                let unit = (room.width / shown.x).min(room.height / shown.y);
                layout.cropped(shown * unit, charts, options)
            }
            None => match content(sequence, requests, options, &layout) {
                Some((content, unit)) => layout.cropped_to_marks(content, unit, charts, options),
                None => layout,
            },
        }
    }

    /// The figure's part of its area, and then each chart's.
    pub fn arrange(&self, view: Bounds, charts: usize) -> (Rect, Vec<Rect>) {
        let Some(area) = self.chart_area else { return arrange(view, charts, self.figure_area, self.verdict_height()) };
        let top = |index: usize| area.y0 + area.height() * index as f64 / charts as f64;
        let charts = (0..charts).map(|index| Rect { y0: top(index), y1: top(index + 1), ..area });
        (Rect { x1: area.x0, ..self.figure_area }, charts.collect())
    }

    pub fn verdict_height(&self) -> f64 {
        if self.has_verdict { VERDICT_HEIGHT } else { 0.0 }
    }

    /// What the page shows in place of the lesson's own view. A user who has moved the camera has chosen already.
    pub fn view(&self, own: Bounds, request: &PageRequest) -> Bounds {
        match (self.crop, request.screen) {
            (Some(crop), _) => crop,
            (None, Some(Screen { seen, is_moved: true })) => seen,
            _ => self.outside_points.iter().fold(own, |view, &stray| view.with(stray)),
        }
    }

    /// `unit` is how many points a world unit takes.
    fn cropped_to_marks(self, content: Bounds, unit: f64, charts: usize, options: &PageOptions) -> Self {
        let room = self.with_least_room(content.size() * unit + Vec2::new(MARGIN, MARGIN) * 2.0, charts);
        let half = (room / 2.0 - Vec2::new(VIEW_MARGIN, VIEW_MARGIN)) / unit;
        let crop = Some(Bounds::new(content.centre() - half, content.centre() + half));
        Self { crop, ..self.cropped(room, charts, options) }
    }

    /// The room for a figure, grown to suit what is round it.
    fn with_least_room(&self, room: Vec2, charts: usize) -> Vec2 {
        let width = if (self.has_verdict || self.title.is_some()) && charts == 0 { 420.0 } else { 120.0 };
        let height = (CHART.height * charts as f64).max(if self.column.is_some() { 300.0 } else { 120.0 });
        Vec2::new(room.x.max(width), room.y.max(height)).map(f64::round)
    }

    /// The page that just holds a figure of this size in points, and what is round it.
    fn cropped(self, room: Vec2, charts: usize, options: &PageOptions) -> Self {
        let room = self.with_least_room(room, charts);
        let left = self.column.map_or(0.0, |_| COLUMN);
        let top = self.title.map_or(0.0, |title| title.height());
        let least_height = if options.content == Content::Slide { self.size.height } else { 0.0 };
        let width = left + room.x + if charts > 0 { CHART.width } else { 0.0 };
        let size = Size::new(width, (top + self.verdict_height() + room.y).max(least_height));
        let page = size.to_rect();
        let fit = |[across, down]: [u16; 2]| (f64::from(across) / size.width).min(f64::from(down) / size.height);
        let scale = options.size.map_or(2.4, fit);
        Self {
            size,
            pixels: [size.width, size.height].map(|side| (side * scale).round().clamp(1.0, 8_192.0) as u16),
            figure_area: Rect { x0: left, y0: top, ..page },
            column: self.column.map(|_| Rect { x1: left, ..page }),
            title: self.title.map(|_| Rect { y1: top, ..page }),
            chart_area: (charts > 0).then(|| Rect { x0: left + room.x, y0: top + self.verdict_height(), ..page }),
            ..self
        }
    }
}

/// The ends and corners, in any step of the figure, that are outside its view but seen in the window.
///
/// With no window, those are taken that are near enough to be seen in a usual one.
fn outside_points(sequence: &StepSequence, requests: &[PageRequest], options: &PageOptions) -> Vec<Vec2> {
    let Some(first) = requests.first() else { return Vec::new() };
    let steps = sequence.steps_of_figure(first.step);
    let has_states = |step: usize| {
        let (scene, stage) = sequence.scene_and_stage(step, &Inputs::default());
        scene.has_states(stage)
    };
    // Another step has another loop, through which a long play would have to be run again.
    let restarted = first.inputs.restarted();
    let inputs_of = |step| if has_states(step) { &restarted } else { &first.inputs }.clone();
    let others =
        steps.take(30).map(|step| PageRequest { step, revealed: None, inputs: inputs_of(step), ..first.clone() });
    let requests = others.chain(requests.iter().skip(1).step_by(requests.len() / 30 + 1).cloned());
    let mut budget = Budget::BRIEF;
    let figures = requests.map_while(|request| {
        budget.evaluate(sequence, request.step, &request.inputs, Notation { shows_exact: false, ..options.notation })
    });
    let outside_points = |Evaluation { figure, loop_status, .. }| {
        let centre = figure.view.centre();
        let reach = figure.view.size().largest();
        let is_on_screen = |point: &Vec2| first.screen.is_some_and(|screen| screen.seen.contains(*point));
        let is_near = |point: &Vec2| is_on_screen(point) || (*point - centre).largest() < 0.75 * reach;
        let mut points: Vec<Vec2> = figure.handles.iter().map(Handle::position).filter(is_near).collect();
        // A game keeps its view, whatever has flown out of it.
        for shape in figure.marks.iter().map(|mark| &mark.shape).filter(|_| loop_status.is_none()) {
            match shape.properties().framing {
                Framing::Always => points.extend(shape.points().into_iter().filter(is_near)),
                Framing::OnBoard | Framing::IfOnScreen => {
                    points.extend(shape.points().into_iter().filter(is_on_screen));
                }
                Framing::Endless => {}
            }
        }
        let outside = points.into_iter().filter(|&point| !figure.view.contains(point));
        outside.map(|p| centre + (p - centre) * 1.04).collect::<Vec<_>>()
    };
    figures.flat_map(outside_points).collect()
}

/// The part of the world that has marks in it and would be seen in that framing, and the points in a unit there.
fn content(
    sequence: &StepSequence,
    requests: &[PageRequest],
    options: &PageOptions,
    layout: &PageLayout,
) -> Option<(Bounds, f64)> {
    let seen = |request: &PageRequest| {
        let mut figure = request.evaluate(sequence, options).figure;
        let (figure_area, _) = layout.arrange(figure.view, sequence.chart_places(request.step, &request.inputs));
        figure.view = layout.view(figure.view, request);
        let transform = Camera::default().transform(&figure, figure_area);
        let visible = transform.bounds(figure_area);
        let marks = figure.extent().unwrap_or(figure.view);
        let mut content = Bounds::new(visible.clamp(marks.min), visible.clamp(marks.max));
        // The key has a strip of its own below the marks.
        let strip = if figure.key_to_draw().next().is_none() { 0.0 } else { KEY_HEIGHT / transform.scale };
        if figure.y_down {
            content.max.y += strip;
        } else {
            content.min.y -= strip;
        }
        // A label that has a size and a unit in it is wider than the margin.
        let labels =
            figure.marks.iter().filter_map(|mark| mark.label.as_ref()).filter(|_| !figure.key.entries.is_empty());
        let letters = labels.map(|label| label.to_string().chars().count()).max().unwrap_or(0);
        let beside =
            Vec2::new((letters as f64 * LETTER_WIDTH - MARGIN).clamp(0.0, 2.0 * MARGIN) / transform.scale, 0.0);
        (Bounds::new(content.min - beside, content.max + beside), transform.scale)
    };
    requests.iter().map(seen).reduce(|(a, a_unit), (b, b_unit)| (a.with(b.min).with(b.max), a_unit.min(b_unit)))
}
