//! Drawing on the figure with a tool, and moving an arrow by its shaft.

use eframe::egui::{
    Align2, CursorIcon, FontId, Id, Painter, PointerButton, Pos2, Rect, Response, Sense, Shape, Ui, vec2,
};

use super::{FigureContext, crop_frame};
use crate::app::render::{Renderer, paint};
use crate::app_state::action::FigureAction;
use crate::app_state::{AppState, PointerTool};
use crate::drawing::{Transform, mark_at};
use crate::edit::{Endpoint, SnapPoint, Tool};
use crate::expr::without_rounding_error;
use crate::figure;
use crate::figure::{Bounds, Constraint, DragRule, Snap, round_to};
use crate::geometry::Vec2;
use crate::locale::{Locale, Message};
use crate::text::Hue;

/// An end that is put within this many points of a snap point is attached to it.
const JOINT_REACH: f64 = 14.0;
const FREE: DragRule = DragRule { constraint: Constraint::Free, step: 0.5 };

#[derive(Default)]
pub struct Tools {
    /// The tool that the spots are for.
    tool: Option<PointerTool>,
    /// The ends or corners that have been placed, and the one that the pointer would place now.
    spots: Vec<Endpoint>,
    next: Option<Endpoint>,
    shaft: Option<HeldShaft>,
}

/// An arrow that the pointer has been pressed on.
struct HeldShaft {
    statement: usize,
    /// The offset from the arrow's tail to the pointer, in world units.
    offset: Vec2,
    /// The snap points when the drag began, without the arrow's own.
    snap_points: Vec<SnapPoint>,
    tail: Option<Endpoint>,
}

/// The snap point that is in reach of a place, or else the place snapped as a move from `start`.
fn spot(at: Vec2, start: Vec2, snap_points: &[SnapPoint], ui: &Ui, target: &FigureContext<'_>) -> Endpoint {
    let distance = |snap_point: &&SnapPoint| (snap_point.at - at).length() * target.transform.scale;
    let nearest = snap_points
        .iter()
        .filter(|snap_point| distance(snap_point) < JOINT_REACH)
        .min_by(|a, b| distance(a).round().total_cmp(&distance(b).round()));
    let snap = if ui.input(|input| input.modifiers.shift) { Snap::Fine } else { target.snap };
    let snapped = (start + FREE.snap(at - start, snap)).map(|part| without_rounding_error(part, 100.0));
    let under_snapped = || snap_points.iter().find(|snap_point| (snap_point.at - snapped).largest() < 1e-9);
    nearest.or_else(under_snapped).map_or(Endpoint::Free(snapped), |&snap_point| Endpoint::On(snap_point))
}

/// A place to within a point of the screen, in as few digits as that takes.
pub(super) fn rough(at: Vec2, transform: Transform) -> Vec2 {
    at.map(|part| round_to(part, 10_f64.powf((2.0 / transform.scale).log10().floor())))
}

impl Tools {
    pub fn holds_a_shaft(&self) -> bool {
        self.shaft.is_some()
    }

    /// Notes whether a press on a board is on an arrow's shaft. It comes before the plot, which would take the drag.
    pub(super) fn take_hold(&mut self, ui: &Ui, state: &AppState, figure: &figure::Figure, transform: Transform) {
        if !ui.input(|input| input.pointer.any_down() || input.pointer.any_released()) {
            self.shaft = None;
        }
        let press = ui.input(|input| input.pointer.press_origin().filter(|_| input.pointer.primary_pressed()));
        let (Some(press), Some(board)) = (press.map(paint::point), state.active().board()) else { return };
        self.shaft = mark_at(figure, transform, press).and_then(|(mark, _)| {
            let (figure::Shape::Arrow { from, .. }, (statement, 0)) = (&mark.shape, mark.id) else { return None };
            let snap_points =
                board.snap_points(figure).into_iter().filter(|snap_point| snap_point.statement != statement).collect();
            board.is_movable(statement, figure).then(|| HeldShaft {
                statement,
                offset: transform.world(press) - *from,
                snap_points,
                tail: None,
            })
        });
    }

    pub(super) fn drag_shaft(&mut self, ui: &Ui, plot: &Response, target: &FigureContext<'_>) -> Option<FigureAction> {
        let shaft = self.shaft.as_mut().filter(|_| plot.dragged_by(PointerButton::Primary))?;
        ui.set_cursor_icon(CursorIcon::Grabbing);
        let pointer = paint::point(plot.interact_pointer_pos()?.clamp(plot.rect.min, plot.rect.max));
        let tail = spot(target.transform.world(pointer) - shaft.offset, Vec2::ZERO, &shaft.snap_points, ui, target);
        (shaft.tail.replace(tail) != Some(tail)).then_some(FigureAction::MoveArrow(shaft.statement, tail))
    }

    /// While there is a tool, it takes every click and drag on the figure.
    pub(super) fn read_input(&mut self, ui: &Ui, state: &AppState, target: &FigureContext<'_>) -> Option<FigureAction> {
        if self.tool != state.editing.tool {
            *self = Self { tool: state.editing.tool, ..Self::default() };
        }
        let tool = self.tool?;
        let rect = paint::rect(target.room);
        let response = ui
            .interact(rect, Id::unique("tool"), Sense::CLICK | Sense::DRAG)
            .on_hover_and_drag_cursor(CursorIcon::Crosshair);
        let snap_points = state.active().board().map(|board| board.snap_points(target.figure)).unwrap_or_default();
        let spot_at = |pointer: Pos2, spots: &[Endpoint]| {
            let at = target.transform.world(paint::point(pointer.clamp(rect.min, rect.max.max(rect.min))));
            let is_near = |spot: &&Endpoint| (spot.at() - at).length() * target.transform.scale < JOINT_REACH;
            match (tool, spots.last()) {
                (PointerTool::Note | PointerTool::Crop, _) => Endpoint::Free(rough(at, target.transform)),
                _ if let Some(&own) = spots.iter().find(is_near) => own,
                (PointerTool::Draw(Tool::Vector), Some(tail)) => spot(at, tail.at(), &snap_points, ui, target),
                (_, Some(last)) if target.snap == Snap::Polar => spot(at, last.at(), &snap_points, ui, target),
                _ => spot(at, Vec2::ZERO, &snap_points, ui, target),
            }
        };
        let is_one_click = matches!(tool, PointerTool::Note | PointerTool::Draw(Tool::Point));
        if let Some(press) =
            ui.input(|input| input.pointer.press_origin()).filter(|_| response.drag_started() && !is_one_click)
            && let start = spot_at(press, &self.spots)
            && !self.spots.contains(&start)
        {
            self.spots.push(start);
        }
        self.next =
            response.interact_pointer_pos().or(response.hover_pos()).map(|pointer| spot_at(pointer, &self.spots));
        let placed = self.next.filter(|_| response.clicked() || response.drag_stopped())?;
        self.place(tool, placed, response.clicked())
    }

    /// Adds an end or a corner, and gives the action if that finishes something.
    fn place(&mut self, tool: PointerTool, spot: Endpoint, was_clicked: bool) -> Option<FigureAction> {
        let is_repeated = self.spots.iter().any(|placed| placed.at() == spot.at());
        if !is_repeated {
            self.spots.push(spot);
        }
        let is_finished = match tool {
            PointerTool::Note | PointerTool::Draw(Tool::Point) => true,
            PointerTool::Draw(Tool::Polygon) => {
                is_repeated && self.spots.len() > 2 && (was_clicked || self.spots[0].at() == spot.at())
            }
            PointerTool::Crop | PointerTool::Draw(_) => self.spots.len() > 1,
        };
        let spots = is_finished.then(|| std::mem::take(&mut self.spots))?;
        match tool {
            PointerTool::Note => Some(FigureAction::AddNote(spot.at())),
            PointerTool::Crop => {
                let frame = Some(Bounds::new(spots[0].at(), spot.at()))
                    .filter(|frame| frame.size().x.min(frame.size().y) > 0.0);
                frame.map(|frame| FigureAction::SetCrop(Some(frame)))
            }
            PointerTool::Draw(Tool::Polygon) => Some(FigureAction::Draw(Tool::Polygon, spots)),
            PointerTool::Draw(tool) => Some(FigureAction::Draw(tool, spots.into_iter().take(2).collect())),
        }
    }

    /// Shows what is being drawn, and says how to go on.
    pub(super) fn paint(&self, painter: &Painter, state: &AppState, transform: Transform, renderer: &Renderer) {
        let ink = renderer.ink(Hue::Blue);
        let page = |spot: &Endpoint| paint::pos(transform.page(spot.at()));
        let tail = self.shaft.as_ref().and_then(|shaft| shaft.tail.as_ref());
        for spot in self.spots.iter().chain(&self.next).chain(tail).filter(|spot| matches!(spot, Endpoint::On(_))) {
            painter.circle_stroke(page(spot), 11.0, (2.5, ink));
        }
        let Some(tool) = self.tool else { return };
        let points: Vec<_> = self.spots.iter().chain(&self.next).map(page).collect();
        match (tool, points.as_slice()) {
            (PointerTool::Crop, &[first, second]) => {
                crop_frame::paint_outside(painter, Rect::from_two_pos(first, second), renderer);
            }
            (PointerTool::Crop | PointerTool::Note, _) => {}
            (PointerTool::Draw(tool), _) => {
                painter.add(Shape::line(points.clone(), (2.5, ink)));
                painter.extend(points.iter().map(|&point| Shape::circle_filled(point, 4.0, ink)));
                if let (Tool::Vector, &[tail, tip]) = (tool, points.as_slice()) {
                    let way = (tip - tail).normalized() * 16.0;
                    painter.add(Shape::convex_polygon(
                        vec![tip, tip - way + way.rot90() * 0.4, tip - way - way.rot90() * 0.4],
                        ink,
                        (0.0, ink),
                    ));
                }
            }
        }
        let words = self.size_in_words(state).unwrap_or_else(|| advice(tool, state.locale()).into());
        paint_advice(painter, words, renderer);
    }

    /// The length and the direction of the line that is being drawn.
    fn size_in_words(&self, state: &AppState) -> Option<String> {
        let (Some(PointerTool::Draw(Tool::Vector | Tool::Segment)), notation) = (self.tool, state.active().notation())
        else {
            return None;
        };
        let vector = self.next?.at() - self.spots.last()?.at();
        let heading = without_rounding_error(vector.heading()?.to_degrees(), 180.0);
        let (name, angle) = match notation.bearings {
            true => {
                (Message::Bearing, notation.display(&notation.bearing((90.0 - heading).rem_euclid(360.0), false)) + "°")
            }
            false => (Message::Angle, notation.display(&notation.angle(heading, false)) + notation.angle_unit()),
        };
        let length = notation.display(&notation.number(without_rounding_error(vector.length(), 0.0), false));
        Some(format!("{} {length} · {} {angle}", state.locale().say(Message::Length), state.locale().say(name)))
    }
}

fn advice(tool: PointerTool, locale: Locale) -> &'static str {
    locale.say(match tool {
        PointerTool::Draw(Tool::Vector) => Message::DrawVector,
        PointerTool::Draw(Tool::Point) => Message::DrawPoint,
        PointerTool::Draw(Tool::Segment | Tool::Line) => Message::DrawLine,
        PointerTool::Draw(Tool::Polygon) => Message::DrawPolygon,
        PointerTool::Note => Message::DrawNote,
        PointerTool::Crop => Message::DrawFrame,
    })
}

fn paint_advice(painter: &Painter, words: String, renderer: &Renderer) {
    let (room, paper) = (painter.clip_rect().shrink(14.0), paint::colour(renderer.theme.paper()));
    let galley = painter.layout(words, FontId::proportional(14.0), paper, room.width() - 20.0);
    let rect = Align2::CENTER_TOP.align_size_within_rect(galley.size(), room);
    painter.rect_filled(rect.expand2(vec2(10.0, 6.0)), 8.0, renderer.ink(Hue::Black).gamma_multiply(0.85));
    painter.galley(rect.min, galley, paper);
}
