//! Where a page's parts go.

use kurbo::{Rect, Size};

use super::framing::Views;
use super::{Content, PageOptions, PageRequest, PageShape, line_of_text};
use crate::drawing::{VERDICT_HEIGHT, arrange};
use crate::figure::Bounds;
use crate::geometry::Vec2;
use crate::lesson::StepSequence;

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
    pub views: Views,
}

impl PageLayout {
    /// The page leaves room for the marks of all the `requests`, which are of one figure.
    pub fn new(sequence: &StepSequence, requests: &[PageRequest], options: &PageOptions) -> Self {
        let space_needed = sequence.space_needed(requests.first().map_or(0, |request| request.step));
        let worded = options.content == Content::Slide || (options.content == Content::Working && space_needed.working);
        let has_verdict = space_needed.verdict && options.content != Content::Figure;
        // The page is small in points, so that its text and strokes are large on a screen.
        let is_titled = options.content == Content::Titled;
        let height = if worded || is_titled { 540.0 } else { 450.0 };
        let [across, down] = options.pixels().map(f64::from);
        let scale = (across * down / (height * height * 16.0 / 9.0)).sqrt() * options.text_scale();
        let size = Size::new(across, down) / scale;
        let page = size.to_rect();
        let share = if options.content == Content::Slide { 0.44 } else { 0.42 };
        let line_height = if is_titled { line_of_text::height(sequence, requests, options, size.width) } else { 0.0 };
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
            views: Views::default(),
        };
        if options.shape != PageShape::Cropped {
            return Self { views: Views::new(sequence, requests, options, &layout), ..layout };
        }
        let charts =
            requests.iter().map(|request| sequence.chart_places(request.step, &request.inputs)).max().unwrap_or(0);
        match requests.first().and_then(|request| request.frame(sequence)) {
            Some(frame) => {
                let (room, shown) = (layout.figure_area.size(), frame.size());
                let unit = (room.width / shown.x).min(room.height / shown.y);
                layout.cropped(shown * unit, charts, options)
            }
            None => {
                let enlarge = |room| layout.with_least_room(room, charts);
                match Views::cropped(sequence, requests, options, &layout, &enlarge) {
                    Some((views, room)) => Self { views, ..layout.cropped(room, charts, options) },
                    None => layout,
                }
            }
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
        let scale = options.size.map_or(2.4 * options.text_scale(), fit);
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
