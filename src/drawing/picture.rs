//! A whole figure: grid, marks, handles, labels and notes.

use kurbo::{Line, ParamCurveNearest, Point, Rect, Vec2};

use super::labels::{self, Anchor, Placed, Request};
use super::marks::{Canvas, depth};
use super::{Drawing, LabelMemory, TextBox, Theme, Transform, Typesetter, arrows, grid, shapes};
use crate::figure::{Figure, Handle, Hue, Mark, Shape};

const HANDLE_RADIUS: f64 = 16.0;
/// A handle that is out of sight waits this far inside the edge.
const EDGE: f64 = 12.0;

/// Everything about a picture's appearance that is not in the figure.
#[derive(Clone, Debug)]
pub struct Look {
    pub theme: Theme,
    /// The quantity that is being pointed at.
    pub lit: Option<u16>,
    /// The handle that is under the pointer or held, and the one that has the keyboard.
    pub active: Option<usize>,
    pub focused: Option<usize>,
    /// How far the step's new marks have appeared, from 0 to 1.
    pub reveal: f64,
    /// The share of its way that a moving label has still to go after this frame.
    pub linger: f64,
    /// The height of a strip along the top that a caption is drawn over.
    pub band: f64,
}

impl Default for Look {
    fn default() -> Self {
        Self { theme: Theme::Light, lit: None, active: None, focused: None, reveal: 1.0, linger: 0.0, band: 0.0 }
    }
}

pub struct Picture {
    pub drawing: Drawing,
    /// Where each label is, and the quantity that its mark shows.
    pub labels: Vec<(Rect, Option<u16>)>,
    /// The strokes and points that show a quantity.
    targets: Vec<(Line, u16)>,
}

impl Picture {
    pub fn new(
        figure: &Figure,
        transform: Transform,
        area: Rect,
        look: &Look,
        typesetter: &mut Typesetter,
        memory: &mut LabelMemory,
    ) -> Self {
        let mut canvas = Canvas::new(transform, area, look);
        let room = Rect { y0: area.y0 + look.band, ..area };
        let handles: Vec<Point> = figure.handles.iter().map(|h| Self::handle_at(h, transform, room)).collect();
        let anchors = draw_marks(&mut canvas, figure, &handles);
        draw_notes(&mut canvas, figure, typesetter);

        let mut labelled = Vec::new();
        let mut requests = Vec::new();
        for &(mark, anchor) in &anchors {
            let Some(label) = &mark.label else { continue };
            let size = if matches!(anchor, Anchor::Wedge { .. }) { 15.5 } else { 20.0 };
            let text = typesetter.line(label, size, area.width() * 0.8).cropped();
            requests.push(Request { id: mark.id, anchor: clear_of(anchor, &handles), size: text.size });
            labelled.push((mark, text));
        }
        let placed = labels::place(&requests, &mut canvas.obstacles, room, memory, look.linger);

        let mut drawing = grid::lines(transform, area, look.theme);
        for (rect, number) in grid::numbers(transform, room, typesetter) {
            if canvas.obstacles.cost(rect, 1.0) == 0.0 {
                drawing.extend(number.draw(rect.origin(), look.theme.ink(Hue::Grey), look.theme, None));
            }
        }
        for ((mark, text), placed) in labelled.iter().zip(&placed) {
            draw_label(&mut canvas, mark, text, placed);
        }
        drawing.append(&mut canvas.drawing);
        let target = |&(mark, anchor): &(&Mark, Anchor)| match anchor {
            Anchor::Along(line) => Some((line, mark.ink.quantity?)),
            Anchor::Around { at, .. } => Some((Line::new(at, at), mark.ink.quantity?)),
            _ => None,
        };
        let labels = labelled.iter().zip(placed).map(|((mark, _), placed)| (placed.rect, mark.ink.quantity));
        Self { drawing, labels: labels.collect(), targets: anchors.iter().rev().filter_map(target).collect() }
    }

    /// Where a handle is drawn and grabbed: in its place, or at the nearest edge if that is out of sight.
    pub fn handle_at(handle: &Handle, transform: Transform, area: Rect) -> Point {
        let (at, room) = (transform.page(handle.position()), area.inset(-EDGE));
        Point::new(at.x.min(room.x1).max(room.x0), at.y.min(room.y1).max(room.y0))
    }

    /// The quantity whose mark or label is at this point.
    pub fn quantity_at(&self, point: Point) -> Option<u16> {
        let on_label = self.labels.iter().find(|(rect, _)| rect.inflate(3.0, 3.0).contains(point));
        let on_mark = || self.targets.iter().find(|(line, _)| line.nearest(point, 0.0).distance_sq < 64.0);
        on_label.and_then(|label| label.1).or_else(|| on_mark().map(|target| target.1))
    }
}

/// Draws the marks and handles, and gives the marks that are in sight.
fn draw_marks<'a>(canvas: &mut Canvas<'_>, figure: &'a Figure, handles: &[Point]) -> Vec<(&'a Mark, Anchor)> {
    let mut marks: Vec<&Mark> = figure.marks.iter().collect();
    marks.sort_by(|a, b| depth(a).0.cmp(&depth(b).0).then(depth(a).1.total_cmp(&depth(b).1)));
    let arrow =
        |mark: &&Mark| if let Shape::Arrow { from, to } = mark.shape { Some(canvas.line(from, to)) } else { None };
    let arrows: Vec<Line> = marks.iter().filter_map(arrow).collect();
    for (index, (handle, &at)) in figure.handles.iter().zip(handles).enumerate() {
        draw_halo(canvas, index, handle, at);
    }
    let mut weights = arrows::weights(&arrows).into_iter();
    let mut anchors = Vec::new();
    for mark in marks {
        let weight = matches!(mark.shape, Shape::Arrow { .. }).then(|| weights.next()).flatten();
        anchors.extend(canvas.mark(mark, weight.unwrap_or(1.0)).map(|anchor| (mark, anchor)));
    }
    let theme = canvas.look.theme;
    for (handle, &at) in figure.handles.iter().zip(handles) {
        // A knob on an arrow's tip would hide where the arrow ends.
        let on_tip =
            !handle.on_tail && arrows.iter().take(64).any(|arrow| arrow.p1.distance(at) < 0.5 && arrow.length() > 8.0);
        let is_point = figure.marks.iter().take(64).any(|mark| mark.shape == Shape::Point(handle.position()));
        if is_point || !on_tip {
            canvas
                .drawing
                .extend([shapes::disc(at, 8.5, theme.paper()), shapes::disc(at, 6.5, theme.ink(handle.ink.hue))]);
        }
    }
    anchors
}

fn draw_halo(canvas: &mut Canvas<'_>, index: usize, handle: &Handle, at: Point) {
    let Look { theme, active, focused, .. } = *canvas.look;
    let colour = theme.ink(handle.ink.hue);
    let (radius, strength) = if active == Some(index) { (HANDLE_RADIUS + 3.0, 0.3) } else { (HANDLE_RADIUS, 0.17) };
    canvas.drawing.push(shapes::disc(at, radius, colour.faded(strength)));
    canvas.drawing.push(shapes::ring(shapes::circle(at, radius), 1.2, colour.faded(0.55)));
    if focused == Some(index) {
        canvas.drawing.push(shapes::ring(shapes::circle(at, radius + 3.5), 2.0, theme.ink(Hue::Black)));
    }
    let beyond = canvas.transform.page(handle.position()) - at;
    if beyond.length() > EDGE {
        // Two chevrons point to where the handle really is.
        let way = beyond.normalize();
        for tip in [at - way * 20.0, at - way * 26.0] {
            let wings = [1.0, -1.0].map(|side| tip - way * 5.0 + way.turn_90() * 6.0 * side);
            canvas.drawing.extend(wings.map(|wing| shapes::line(wing, tip, 2.0, colour)));
        }
    }
    canvas.obstacles.discs.push((at, HANDLE_RADIUS + 1.0));
}

/// A label on a handle stands outside the handle's halo.
fn clear_of(anchor: Anchor, handles: &[Point]) -> Anchor {
    match anchor {
        Anchor::Around { at, radius, towards } if handles.iter().any(|handle| handle.distance(at) < 1.0) => {
            Anchor::Around { at, radius: radius.max(HANDLE_RADIUS), towards }
        }
        _ => anchor,
    }
}

fn draw_label(canvas: &mut Canvas<'_>, mark: &Mark, text: &TextBox, placed: &Placed) {
    let (theme, presence) = (canvas.look.theme, canvas.presence(mark));
    let colour = theme.ink(mark.ink.hue).faded(presence);
    if let Some(leader) = placed.leader {
        canvas.drawing.push(shapes::line(leader.p0, leader.p1, 1.0, colour.faded(0.7)));
    }
    // On a whole point, a label's glyphs all round alike, so they do not shiver as it moves.
    let origin = placed.rect.origin().round();
    canvas.drawing.extend(text.halo(origin, theme.paper().faded(presence * 0.85)));
    canvas.drawing.extend(text.draw(origin, colour, theme, canvas.look.lit));
}

/// The reasons for missing marks, stacked in the bottom left corner.
fn draw_notes(canvas: &mut Canvas<'_>, figure: &Figure, typesetter: &mut Typesetter) {
    let (theme, area, padding) = (canvas.look.theme, canvas.area, Vec2::new(12.0, 6.0));
    let mut bottom = area.y1 - 12.0;
    for note in figure.notes.iter().rev() {
        let text = typesetter.text(note, 15.0, area.width() - 48.0);
        let size = text.size + (padding * 2.0).to_size();
        let card = Rect::from_origin_size((area.x0 + 12.0, bottom - size.height), size);
        canvas.drawing.push(shapes::convex(shapes::rounded(card, 8.0), theme.card()));
        canvas.drawing.push(shapes::ring(shapes::rounded(card, 8.0), 1.2, theme.ink(Hue::Orange)));
        canvas.drawing.extend(text.draw(card.origin() + padding, theme.ink(Hue::Black), theme, None));
        canvas.obstacles.boxes.push(card);
        bottom = card.y0 - 6.0;
    }
}
