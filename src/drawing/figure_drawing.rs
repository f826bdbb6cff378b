//! A whole figure: grid, marks, handles, labels and notes.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use kurbo::{Line, ParamCurveNearest, Point, Rect, Vec2};

use super::knobs::{HANDLE_RADIUS, handle_at};
use super::labels::{Anchor, Placed, Request};
use super::marks::{Canvas, depth};
use super::space::{MAX_MARKS, is_face, nearness};
use super::{Drawing, Item, LabelMemory, Theme, Transform, arrows, grid, key, labels, shapes};
use crate::figure::{AxisUnit, Dash, Extent, Figure, Layer, Mark, MarkId, Shape};
use crate::text::{Hue, VariableId};
use crate::typeset::{TextBox, Typesetter};

/// The largest font size of a `text`, in points.
const MAX_TEXT_SIZE: f64 = 2_000.0;

/// Labels that have been put in place by hand, each as a move in points from the middle of its mark.
pub type Pins = BTreeMap<MarkId, Vec2>;

/// Everything about a picture's appearance that is not in the figure.
#[derive(Clone, Debug)]
pub struct Appearance {
    pub theme: Theme,
    pub handles: bool,
    /// Labels have a margin of paper, which would show on a transparent page.
    pub halos: bool,
    /// The variable that is being pointed at.
    pub highlighted: Option<VariableId>,
    /// The statements whose marks are selected.
    pub selected: Vec<usize>,
    /// The handle that is under the pointer or held, and the one that has the keyboard.
    pub active: Option<usize>,
    pub focused: Option<usize>,
    /// How far the step's new marks have appeared, from 0 to 1.
    pub fade_in: f64,
    /// The share of its way that a moving label has still to go after this frame.
    pub label_lag: f64,
    /// The height of a strip along the top that a verdict is drawn over.
    pub verdict_height: f64,
    /// How far past the area's edge marks go on. Where the area is clipped, that hides their cut ends.
    pub overdraw: f64,
    pub pins: Pins,
    /// Each mark is a named group, which only a file has use for.
    pub grouped: bool,
}

impl Default for Appearance {
    fn default() -> Self {
        let (theme, highlighted, active, focused, pins) = Default::default();
        Self {
            theme,
            handles: true,
            halos: true,
            highlighted,
            selected: Vec::new(),
            active,
            focused,
            fade_in: 1.0,
            label_lag: 0.0,
            verdict_height: 0.0,
            overdraw: 0.0,
            pins,
            grouped: true,
        }
    }
}

/// A label as it was placed.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub id: MarkId,
    pub rect: Rect,
    /// The middle of the label's mark, which a pin is measured from.
    pub foot: Point,
    variable: Option<VariableId>,
}

pub struct FigureDrawing {
    pub drawing: Drawing,
    pub labels: Vec<Label>,
    /// What the key to the scales covers, if there is one.
    pub key_area: Option<Rect>,
    /// The strokes and points that show a variable.
    targets: Vec<(Line, VariableId)>,
}

impl FigureDrawing {
    pub fn new(
        figure: &Figure,
        transform: Transform,
        area: Rect,
        appearance: &Appearance,
        typesetter: &mut Typesetter,
        memory: &mut LabelMemory,
    ) -> Self {
        let (shown, figure) = (figure, &*figure.finished());
        let mut canvas = Canvas::new(transform, area, appearance);
        let room = Rect { y0: area.y0 + appearance.verdict_height, ..area };
        let handles = figure.handles.iter().filter(|_| appearance.handles);
        let handles: Vec<Point> = handles.map(|handle| handle_at(handle, transform, room)).collect();
        let (key_area, key) = key::draw_key(figure, transform.scale, area, appearance.theme, typesetter).unzip();
        let above_the_key = key_area.map_or(area.y1, |covered| covered.y0 + 6.0);
        canvas.obstacles.boxes.extend(key_area);
        let anchors = draw_marks(&mut canvas, figure, shown, &handles, key);
        canvas.group("notes", |canvas| draw_notes(canvas, figure, above_the_key, typesetter));

        if let Some(space) = figure.space.filter(|_| figure.background.axes) {
            canvas.group("axis names", |canvas| canvas.name_axes(space, typesetter));
        }
        let covers: Vec<(Point, f64)> =
            handles.iter().map(|&at| (at, HANDLE_RADIUS)).chain(canvas.pictures.clone()).collect();
        let mut labelled = Vec::new();
        let mut requests = Vec::new();
        for &(mark, anchor) in &anchors {
            let Some(label) = &mark.label else { continue };
            let usual_size = if matches!(anchor, Anchor::Wedge { .. }) { 15.5 } else { 20.0 };
            let size = mark.text_size.map_or(usual_size, |size| (size * transform.scale).clamp(1.0, MAX_TEXT_SIZE));
            let text = typesetter.line(label, size, area.width() * 0.8).cropped();
            let written_pin = mark.style.pin.filter(|_| mark.id.1 == 0).map(|[x, y]| Vec2::new(x.into(), y.into()));
            let pin = appearance.pins.get(&mark.id).copied().or(written_pin);
            // Text that has a size is a part of the picture, so it does not step aside for a passing ball.
            let pin = pin.or(mark.text_size.map(|_| Vec2::ZERO));
            requests.push(Request { id: mark.id, anchor: clear_of(anchor, &covers), size: text.size, pin });
            labelled.push((mark, text));
        }
        let strokes = canvas.obstacles.strokes.len();
        let axes = grid::axes(transform, area).into_iter().filter(|_| figure.space.is_none() && figure.background.axes);
        canvas.obstacles.strokes.extend(axes.map(|axis| (axis, (usize::MAX, usize::MAX), 0.07)));
        let placed = labels::place(&requests, &mut canvas.obstacles, room, memory, appearance.label_lag);
        canvas.obstacles.strokes.truncate(strokes);

        draw_background(&mut canvas, figure, room, typesetter);
        for ((mark, text), placed) in labelled.iter().zip(&placed).filter(|((mark, _), _)| !shown.is_upcoming(mark.id))
        {
            grouped(&mut canvas, "label", mark, |canvas| draw_label(canvas, mark, text, placed));
        }
        let target = |&(mark, anchor): &(&Mark, Anchor)| match anchor {
            Anchor::Along(line) => Some((line, mark.ink.variable?)),
            Anchor::Around { at, .. } => Some((Line::new(at, at), mark.ink.variable?)),
            _ => None,
        };
        let labels = labelled.iter().zip(requests).zip(placed).map(|(((mark, _), request), placed)| Label {
            id: mark.id,
            rect: placed.rect,
            foot: request.anchor.foot(),
            variable: mark.ink.variable,
        });
        Self {
            labels: labels.filter(|label| !shown.is_upcoming(label.id)).collect(),
            key_area,
            drawing: canvas.drawing,
            targets: anchors.iter().rev().filter(|(mark, _)| !shown.is_upcoming(mark.id)).filter_map(target).collect(),
        }
    }

    /// The variable whose mark or label is at this point.
    pub fn variable_at(&self, point: Point) -> Option<VariableId> {
        let on_label = self.labels.iter().find(|label| label.rect.inflate(3.0, 3.0).contains(point));
        let on_mark = || self.targets.iter().find(|(line, _)| line.nearest(point, 0.0).distance_sq < 64.0);
        on_label.and_then(|label| label.variable).or_else(|| on_mark().map(|target| target.1))
    }
}

/// A crowd of balls is not worth a group each.
fn grouped<R>(canvas: &mut Canvas<'_>, kind: &str, mark: &Mark, draw: impl FnOnce(&mut Canvas<'_>) -> R) -> R {
    if !canvas.appearance.grouped || (matches!(mark.shape, Shape::Ball { .. }) && mark.id.1 >= 20) {
        return draw(canvas);
    }
    canvas.group(&mark.label.as_ref().map_or_else(|| kind.into(), |label| format!("{kind} {label}")), draw)
}

/// How far to move each arrow sideways, so that none lies on another.
///
/// An arrow keeps its true place if it has a handle, or else if it is solid and has a name. One whose tip another mark
/// joins is never moved, as the join is what the figure is showing.
fn gaps_between_arrows(
    figure: &Figure,
    marks: &[&Mark],
    line_of: impl Fn(&Mark) -> Option<Line>,
) -> BTreeMap<MarkId, Vec2> {
    let mut settled: Vec<(&Mark, Line)> = marks
        .iter()
        .filter(|mark| mark.presence == 1.0)
        .filter_map(|&mark| Some((mark, line_of(mark)?)))
        .take(64)
        .collect();
    let has_handle = |mark: &Mark| {
        figure.handles.iter().any(|handle| handle.ink == mark.ink && mark.shape.points().contains(&handle.position()))
    };
    let is_joined = |mark: &Mark| {
        let Shape::Arrow { from: tail, to: tip } = mark.shape else { return false };
        let is_at_tip = |point: &crate::geometry::Vec2| (*point - tip).largest() < 1e-9;
        marks.iter().take(200).any(|other| match &other.shape {
            // A sum ends where its last part does.
            Shape::Arrow { from, to } if is_at_tip(to) && (*from - tail).cross(tip - tail).abs() > 1e-9 => true,
            _ if mark.name.is_none() => false,
            Shape::Arrow { from, .. } => is_at_tip(from),
            Shape::Line { from, to, extent: Extent::Segment, .. } => is_at_tip(from) || is_at_tip(to),
            Shape::Polygon(corners) => corners.iter().take(8).any(is_at_tip),
            _ => false,
        })
    };
    settled.sort_by_cached_key(|(mark, _)| {
        (!has_handle(mark), !is_joined(mark), mark.style.faint, mark.style.dash != Dash::Solid, mark.name.is_none())
    });
    let lines: Vec<Line> = settled.iter().map(|(_, line)| *line).collect();
    let gap_of = |((mark, _), gap): (&(&Mark, Line), Vec2)| {
        (mark.id, if gap != Vec2::ZERO && is_joined(mark) { Vec2::ZERO } else { gap })
    };
    settled.iter().zip(arrows::gaps(&lines)).map(gap_of).collect()
}

/// Draws the marks and handles, and gives the marks that are in sight. The `key` goes over lines, and under arrows.
///
/// All of the finished `figure` takes its room, but only what is in the `shown` one is drawn.
fn draw_marks<'a>(
    canvas: &mut Canvas<'_>,
    figure: &'a Figure,
    shown: &Figure,
    handles: &[Point],
    key: Option<Drawing>,
) -> Vec<(&'a Mark, Anchor)> {
    let mut marks: Vec<&Mark> = figure.marks.iter().collect();
    let viewpoint = figure.space.map(|space| space.viewpoint);
    if let Some(viewpoint) = viewpoint {
        // Among marks of one kind, the far ones are drawn first.
        marks.sort_by(|a, b| nearness(a, viewpoint).total_cmp(&nearness(b, viewpoint)));
        canvas.group("lines to the floor", |canvas| canvas.drop_lines(shown, viewpoint));
    }
    let faces: Vec<&Mark> = marks.iter().copied().filter(|mark| is_face(mark) && !shown.is_upcoming(mark.id)).collect();
    if let Some(viewpoint) = viewpoint {
        canvas.group("faces", |canvas| canvas.fill_faces(&faces, viewpoint));
    }
    marks.sort_by(|a, b| {
        depth(a).0.cmp(&depth(b).0).then(if viewpoint.is_some() {
            Ordering::Equal
        } else {
            depth(a).1.total_cmp(&depth(b).1)
        })
    });
    let line_of =
        |mark: &Mark| if let Shape::Arrow { from, to } = mark.shape { Some(canvas.line(from, to)) } else { None };
    let arrows: Vec<Line> =
        marks.iter().copied().filter(|mark| !shown.is_upcoming(mark.id)).filter_map(line_of).collect();
    let gaps = gaps_between_arrows(figure, &marks, line_of);
    let is_tip = |at: Point| arrows.iter().take(64).any(|arrow| arrow.p1.distance(at) < 0.5 && arrow.length() > 8.0);
    canvas.obstacles.discs.extend(handles.iter().skip(shown.handles.len()).map(|&at| (at, HANDLE_RADIUS + 1.0)));
    let handles = || shown.handles.iter().zip(handles.iter().copied());

    let mut anchors = Vec::new();
    let (below, above) = marks.split_at(marks.partition_point(|mark| depth(mark).0 < Layer::Faint));
    let mut draw = |canvas: &mut Canvas<'_>, mark: &'a Mark| {
        let gap = gaps.get(&mark.id).copied().unwrap_or_default();
        if shown.is_upcoming(mark.id) {
            anchors.extend(canvas.leave_room_for(mark, gap).map(|anchor| (mark, anchor)));
            return;
        }
        let anchor = grouped(canvas, mark.shape.noun(), mark, |canvas| {
            let anchor = canvas.mark(mark, gap);
            if let Some(viewpoint) = viewpoint.filter(|_| gap == Vec2::ZERO && anchors.len() < MAX_MARKS) {
                canvas.pale_hidden_parts(mark, &faces, viewpoint);
            }
            anchor
        });
        anchors.extend(anchor.map(|anchor| (mark, anchor)));
    };
    below.iter().for_each(|mark| draw(canvas, mark));
    canvas.drawing.extend(key.map(|key| Item::group("key", key)));
    if canvas.appearance.halos {
        canvas.group("margins", |canvas| canvas.margins(&arrows));
    }
    canvas.group("handles", |canvas| {
        handles()
            .enumerate()
            .for_each(|(index, (handle, at))| canvas.draw_handle(index, handle, at, !handle.on_tail && is_tip(at)));
    });
    // A point is drawn under an arrow's head, which must be seen to end on it.
    let (tips, rest): (Vec<&Mark>, _) =
        above.iter().partition(|mark| matches!(mark.shape, Shape::Point(at) if is_tip(canvas.transform.page(at))));
    tips.into_iter().chain(rest).for_each(|mark| draw(canvas, mark));
    canvas.group("knobs", |canvas| {
        handles()
            .filter(|&(handle, at)| handle.on_tail || !is_tip(at))
            .for_each(|(handle, at)| canvas.knob(handle, at));
    });
    anchors
}

/// A point's label stands outside any handle or picture that is on the point. Each has a middle and a radius.
fn clear_of(anchor: Anchor, covers: &[(Point, f64)]) -> Anchor {
    let Anchor::Around { at, radius, towards } = anchor else { return anchor };
    let on_it = covers.iter().filter(|(middle, _)| middle.distance(at) < 1.0);
    Anchor::Around { at, radius: on_it.map(|(_, radius)| *radius).fold(radius, f64::max), towards }
}

/// Puts the grid and the axes under all that has been drawn, and their numbers over it.
fn draw_background(canvas: &mut Canvas<'_>, figure: &Figure, room: Rect, typesetter: &mut Typesetter) {
    let (transform, area, theme) = (canvas.transform, canvas.area, canvas.appearance.theme);
    if figure.background.axes {
        let axes =
            figure.space.map_or_else(|| grid::axis_lines(transform, area, theme), |space| canvas.axes_in_space(space));
        canvas.drawing.insert(0, Item::group("axes", axes));
    }
    if figure.background.grid {
        let grid = figure
            .space
            .map_or_else(|| grid::lines(transform, area, theme), |space| Item::group("grid", canvas.floor(space)));
        canvas.drawing.insert(0, grid);
    }
    if figure.background.numbers && figure.key.axes != AxisUnit::Nothing {
        let numbers = match figure.space {
            Some(space) => canvas.numbers_in_space(space, figure, typesetter),
            None => grid::numbers(transform, room, figure, typesetter),
        };
        canvas.group("axis numbers", |canvas| draw_numbers(canvas, numbers));
    }
}

/// Draws the axes' numbers, and leaves out any that would overlap more than one thin line.
fn draw_numbers(canvas: &mut Canvas<'_>, numbers: Vec<(Rect, TextBox)>) {
    let theme = canvas.appearance.theme;
    for (rect, number) in numbers {
        let places = [rect, rect + Vec2::new(0.0, 9.0)].map(|rect| (rect, canvas.obstacles.cost(rect, 80.0)));
        // Under a floor's hatching, the numbers stand lower.
        let level = (rect.y0 - canvas.transform.page(crate::geometry::Vec2::ZERO).y - 8.0).abs() < 0.5;
        let (rect, cost) = places[usize::from(level && places[0].1 > 0.0 && places[1].1 == 0.0)];
        if cost < 80.0 {
            let halo = (cost > 0.0 && canvas.appearance.halos).then(|| theme.paper());
            canvas.drawing.extend(number.draw_with_halo(rect.origin(), theme.ink(Hue::Grey), theme, None, halo));
        }
    }
}

fn draw_label(canvas: &mut Canvas<'_>, mark: &Mark, text: &TextBox, placed: &Placed) {
    let theme = canvas.appearance.theme;
    let opacity = canvas.opacity(mark);
    let colour = theme.ink(mark.ink.hue).faded(opacity);
    if let Some(leader) = placed.leader {
        canvas.drawing.push(shapes::line(leader.p0, leader.p1, 1.0, colour.faded(0.7)));
    }
    // On a whole point, a label's glyphs all round alike, so they do not shiver as it moves.
    let origin = placed.rect.origin().round();
    // A halo would show through text that is see-through.
    let halo = (canvas.appearance.halos && mark.opacity == 1.0).then(|| theme.paper().faded(opacity * 0.85));
    canvas.drawing.extend(text.draw_with_halo(origin, colour, theme, canvas.appearance.highlighted, halo));
}

/// The figure's notes, stacked at the left above the height `floor`.
fn draw_notes(canvas: &mut Canvas<'_>, figure: &Figure, floor: f64, typesetter: &mut Typesetter) {
    let theme = canvas.appearance.theme;
    let area = canvas.area;
    let padding = Vec2::new(12.0, 6.0);
    let mut bottom = floor - 12.0;
    for note in figure.notes.iter().rev() {
        let text = typesetter.text(note, 15.0, area.width() - 48.0);
        let size = text.size + (padding * 2.0).to_size();
        let card = Rect::from_origin_size((area.x0 + 12.0, bottom - size.height), size);
        canvas.drawing.extend(shapes::card(card, theme.card(), theme.ink(Hue::Orange)));
        canvas.drawing.extend(text.draw(card.origin() + padding, theme.ink(Hue::Black), theme, None));
        canvas.obstacles.boxes.push(card);
        bottom = card.y0 - 6.0;
    }
}
