//! The crop frame: showing it, and moving or resizing it with the pointer or the arrow keys.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    CornerRadius, CursorIcon, EventFilter, Id, Key, Painter, Rect, Response, Sense, StrokeKind, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};

use super::FigureContext;
use super::tools::rough;
use crate::app::render::{Renderer, paint};
use crate::app_state::action::FigureAction;
use crate::drawing::Transform;
use crate::figure::{Bounds, round_to};
use crate::geometry;
use crate::locale::Message;
use crate::text::Hue;

/// How wide an edge's target is, and how wide a corner's. All these sizes are in points.
const EDGE_TARGET: f32 = 16.0;
const CORNER_TARGET: f32 = 32.0;
/// A frame is not made narrower or lower than this.
const LEAST_SIDE: f32 = 24.0;
/// How far an arrow key moves a grip, and how far with Shift.
const KEY_STEP: f32 = 10.0;
const FINE_KEY_STEP: f32 = 2.0;

/// A part of the frame that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Grip {
    Whole,
    /// The sides that move, across and down the screen: −1 for the left or the top, 1 for the other, and 0 for neither.
    Sides(i8, i8),
}

/// Later grips lie over earlier ones. Those with a name can be reached with Tab.
const GRIPS: [(Grip, Option<Message>, CursorIcon); 9] = [
    (Grip::Sides(-1, 0), Some(Message::FrameLeft), CursorIcon::ResizeHorizontal),
    (Grip::Sides(0, -1), Some(Message::FrameTop), CursorIcon::ResizeVertical),
    (Grip::Sides(1, 0), Some(Message::FrameRight), CursorIcon::ResizeHorizontal),
    (Grip::Sides(0, 1), Some(Message::FrameBottom), CursorIcon::ResizeVertical),
    (Grip::Sides(-1, -1), None, CursorIcon::ResizeNwSe),
    (Grip::Sides(1, 1), None, CursorIcon::ResizeNwSe),
    (Grip::Sides(1, -1), None, CursorIcon::ResizeNeSw),
    (Grip::Sides(-1, 1), None, CursorIcon::ResizeNeSw),
    (Grip::Whole, Some(Message::MoveFrame), CursorIcon::Move),
];

impl Grip {
    /// What can be pressed. The grip for the whole frame is above its top edge, or below that if the `room` ends there.
    fn target(self, frame: Rect, room: Rect) -> Rect {
        match self {
            Self::Whole => {
                let seen = frame.intersect(room);
                let way = if seen.top() - room.top() > 1.5 * CORNER_TARGET { -1.0 } else { 1.0 };
                Rect::from_center_size(pos2(seen.center().x, seen.top() + way * 26.0), Vec2::splat(CORNER_TARGET))
            }
            Self::Sides(across, down) => {
                let centre = frame.center() + frame.size() / 2.0 * vec2(across.into(), down.into());
                let size = match (across, down) {
                    (0, _) => vec2(frame.width(), EDGE_TARGET),
                    (_, 0) => vec2(EDGE_TARGET, frame.height()),
                    _ => Vec2::splat(CORNER_TARGET),
                };
                Rect::from_center_size(centre, size)
            }
        }
    }

    /// The frame after this grip has been moved by so many points. A side stops short of the one that it faces.
    fn moved(self, frame: Bounds, by: Vec2, transform: Transform) -> Bounds {
        let Self::Sides(across, down) = self else {
            let shift =
                rough(geometry::Vec2::new(by.x.into(), f64::from(by.y) * transform.up) / transform.scale, transform);
            let shifted = |corner: geometry::Vec2| (corner + shift).map(|part| round_to(part, 1e-9));
            return Bounds::new(shifted(frame.min), shifted(frame.max));
        };
        let least = f64::from(LEAST_SIDE) / transform.scale;
        let resized = |[min, max]: [f64; 2], side: f64, by: f64| {
            let rounded = |place: f64| rough(geometry::Vec2::new(place, 0.0), transform).x;
            match side {
                _ if by == 0.0 => [min, max],
                ..0.0 => [rounded((min + by / transform.scale).min(max - least)), max],
                0.0 => [min, max],
                _ => [min, rounded((max + by / transform.scale).max(min + least))],
            }
        };
        let [left, right] = resized([frame.min.x, frame.max.x], across.into(), by.x.into());
        let [low, high] =
            resized([frame.min.y, frame.max.y], f64::from(down) * transform.up, f64::from(by.y) * transform.up);
        Bounds::new(geometry::Vec2::new(left, low), geometry::Vec2::new(right, high))
    }
}

#[derive(Default)]
pub struct CropFrame {
    /// The frame as a drag has it so far. It is written into the lesson when the drag ends, as one undo.
    dragged: Option<Bounds>,
    /// The grip that is pointed at, held or focused.
    active: Option<Grip>,
}

impl CropFrame {
    pub(super) fn read_input(&mut self, ui: &Ui, frame: Bounds, target: &FigureContext<'_>) -> Option<FigureAction> {
        let (rect, room) = (paint::rect(target.transform.rect(frame)), paint::rect(target.room));
        let before = std::mem::take(self).dragged;
        let mut changed = None;
        for (grip, name, cursor) in GRIPS {
            let area = grip.target(rect, room).intersect(room);
            if !area.is_positive() {
                continue;
            }
            let sense = if name.is_some() { Sense::drag() } else { Sense::DRAG };
            let response = ui.interact(area, Id::unique(("crop frame", grip)), sense).on_hover_and_drag_cursor(cursor);
            if let Some(name) = name {
                response
                    .widget_info(|| WidgetInfo::labeled(Role::Slider, true, target.lesson.sequence().locale.say(name)));
                if response.drag_started() {
                    response.request_focus();
                }
            }
            if response.hovered() || response.dragged() || (response.has_focus() && self.active.is_none()) {
                self.active = Some(grip);
            }
            let press = ui.input(|input| input.pointer.press_origin());
            if let Some((press, pointer)) = press.zip(response.interact_pointer_pos()).filter(|_| response.dragged()) {
                self.dragged = Some(grip.moved(frame, room.clamp(pointer) - press, target.transform));
            } else if response.drag_stopped() {
                changed = before;
            } else if response.has_focus() {
                changed = changed.or(read_arrow_keys(ui, &response).map(|by| grip.moved(frame, by, target.transform)));
            }
        }
        changed.filter(|changed| *changed != frame).map(|changed| FigureAction::SetCrop(Some(changed)))
    }

    /// Paints the frame with its grips.
    pub(super) fn paint(
        &self,
        painter: &Painter,
        frame: Bounds,
        transform: Transform,
        room: Rect,
        renderer: &Renderer,
    ) {
        let frame = paint::rect(transform.rect(self.dragged.unwrap_or(frame)));
        paint_outside(painter, frame, renderer);
        let paper = paint::colour(renderer.theme.paper());
        for (grip, ..) in GRIPS {
            let is_active = self.active == Some(grip);
            let ink = renderer.ink(if is_active { Hue::Blue } else { Hue::Grey });
            let centre = grip.target(frame, room).center();
            let size = Vec2::splat(if grip == Grip::Whole { 26.0 } else { 9.0 } + if is_active { 3.0 } else { 0.0 });
            painter.rect(Rect::from_center_size(centre, size), 3.0, paper, (1.5, ink), StrokeKind::Middle);
            if grip == Grip::Whole {
                for way in [Vec2::LEFT, Vec2::RIGHT, Vec2::UP, Vec2::DOWN] {
                    painter.arrow(centre - way * 6.0, way * 15.0, (1.3, ink));
                }
            }
        }
    }
}

/// How many points the arrow keys move the grip that has the keyboard.
fn read_arrow_keys(ui: &Ui, response: &Response) -> Option<Vec2> {
    let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    let by = ui.input(|input| {
        let presses = |key| input.num_presses(key) as f32;
        let way =
            vec2(presses(Key::ArrowRight) - presses(Key::ArrowLeft), presses(Key::ArrowDown) - presses(Key::ArrowUp));
        way * if input.modifiers.shift { FINE_KEY_STEP } else { KEY_STEP }
    });
    (by != Vec2::ZERO).then_some(by)
}

/// Pales all that is outside the `frame`.
pub(super) fn paint_outside(painter: &Painter, frame: Rect, renderer: &Renderer) {
    let whole = painter.clip_rect();
    let frame = frame.intersect(whole.expand(4.0));
    let beside = whole.with_min_y(frame.top()).with_max_y(frame.bottom());
    let outside = [
        whole.with_max_y(frame.top()),
        whole.with_min_y(frame.bottom()),
        beside.with_max_x(frame.left()),
        beside.with_min_x(frame.right()),
    ];
    for rect in outside.into_iter().filter(Rect::is_positive) {
        painter.rect_filled(rect, CornerRadius::ZERO, paint::colour(renderer.theme.border().faded(0.55)));
    }
    painter.rect_stroke(frame, 0.0, (1.5, renderer.ink(Hue::Grey)), StrokeKind::Outside);
}
