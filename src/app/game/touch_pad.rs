//! A direction pad and a fire button on the screen. They never cover the figure.

use std::collections::BTreeMap;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Event, Id, PointerButton, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, TouchId, TouchPhase, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::{ButtonChanges, Buttons};
use crate::app::render::style;
use crate::app_state::{AppState, UsedControls};
use crate::locale::Message;

/// The width of each of the direction pad's four buttons.
const BUTTON: f32 = 46.0;
const FIRE_BUTTON: f32 = 84.0;
const MARGIN: f32 = 10.0;
/// No control lies this near to the foot of the text, where a tap that comes after a pause would be on Back or Next.
const FOOTER: f32 = 60.0;
/// A strip of text that is less high than this would be cut off, so the sheet covers it too.
const LEAST_TEXT: f32 = 48.0;
/// A finger this near to the middle of the direction pad points nowhere.
const DEAD_ZONE: f32 = 10.0;
/// A finger steers along an axis when the cosine of its angle from that axis is more than this.
const LEAST_COSINE: f32 = 0.5;
const DIRECTIONS: [(Message, i8, i8); 4] =
    [(Message::SteerLeft, -1, 0), (Message::SteerRight, 1, 0), (Message::SteerUp, 0, 1), (Message::SteerDown, 0, -1)];

/// What a finger came down on. It works that control until it is lifted, wherever it slides.
#[derive(Clone, Copy)]
enum Finger {
    Steering { centre: Pos2, at: Pos2 },
    Firing,
}

#[derive(Default)]
pub struct TouchPad {
    /// Where the controls were drawn in the last paint.
    directions: Option<Rect>,
    fire: Option<Rect>,
    /// The fingers that are on the controls. A mouse has no id.
    fingers: BTreeMap<Option<TouchId>, Finger>,
    /// The buttons that a screen reader has pressed, which are down for one frame.
    tapped: Option<Buttons>,
}

impl TouchPad {
    pub fn is_held(&self) -> bool {
        !self.fingers.is_empty()
    }

    pub fn has_finger(&self, id: TouchId) -> bool {
        self.fingers.contains_key(&Some(id))
    }

    pub(super) fn read(&mut self, ui: &Ui) -> ButtonChanges {
        let (directions, fire) = (self.directions.take(), self.fire.take());
        let mut changes =
            ButtonChanges { has_pressed: self.tapped.is_some(), moments: Vec::from_iter(self.tapped.take()) };
        let is_free = !ui.any_popup_open();
        ui.input(|input| {
            for (id, phase, at) in input.events.iter().filter_map(as_touch) {
                // A finger is told of as a mouse too, and a browser may do that first.
                if id.is_some() {
                    self.fingers.remove(&None);
                } else if phase == TouchPhase::Start && input.any_touches() {
                    continue;
                }
                match (phase, self.fingers.get_mut(&id)) {
                    (TouchPhase::Start, _) => {
                        let is_under = |rect: &Rect| is_free && rect.expand(MARGIN).contains(at);
                        let steering =
                            directions.filter(is_under).map(|pad| Finger::Steering { centre: pad.center(), at });
                        let finger = steering.or(fire.filter(is_under).map(|_| Finger::Firing));
                        changes.has_pressed |= finger.is_some();
                        self.fingers.extend(finger.map(|finger| (id, finger)));
                    }
                    (TouchPhase::Move, Some(Finger::Steering { at: known, .. })) => *known = at,
                    (TouchPhase::Move, _) => {}
                    (TouchPhase::End | TouchPhase::Cancel, _) => drop(self.fingers.remove(&id)),
                }
                changes.moments.push(self.buttons());
            }
        });
        changes.moments.push(self.buttons());
        changes
    }

    pub(super) fn buttons(&self) -> Buttons {
        let of_finger = |finger: &Finger| match *finger {
            Finger::Firing => Buttons { fire: true, ..Buttons::default() },
            Finger::Steering { centre, at } => {
                let way = if at.distance(centre) > DEAD_ZONE { (at - centre).normalized() } else { Vec2::ZERO };
                let axis = |cosine: f32| i8::from(cosine > LEAST_COSINE) - i8::from(cosine < -LEAST_COSINE);
                Buttons { across: axis(way.x), upwards: axis(-way.y), fire: false }
            }
        };
        self.fingers.values().map(of_finger).fold(Buttons::default(), Buttons::with)
    }

    /// Shows the controls below the rest of an upright `room`, or on both sides of a wide one, and returns that rest.
    pub fn show_beside(&mut self, ui: &mut Ui, state: &AppState, room: Rect) -> Rect {
        let Some(used) = wanted_controls(ui, state) else { return room };
        let [left, right] = sizes(used);
        let rest = if room.width() > room.height() {
            room.with_min_x(room.left() + left).with_max_x(room.right() - right)
        } else {
            room.with_max_y(room.bottom() - left.max(right))
        };
        ui.painter().rect_filled(room, 0.0, ui.visuals().faint_bg_color);
        self.show(ui, state, used, room);
        rest
    }

    /// Shows the controls on a sheet over the foot of some `text`.
    pub fn show_over(&mut self, ui: &mut Ui, state: &AppState, text: Rect) {
        let Some(used) = wanted_controls(ui, state) else { return };
        let [left, right] = sizes(used);
        let footer = FOOTER.min(text.height() - left.max(right)).max(0.0);
        let top = text.bottom() - left.max(right) - footer;
        let sheet = if top - text.top() < LEAST_TEXT { text } else { text.with_min_y(top) };
        // The sheet takes the presses that would reach what is under it.
        ui.interact(sheet, Id::unique("touch controls"), Sense::CLICK | Sense::DRAG);
        ui.painter().rect_filled(sheet, 0.0, ui.visuals().faint_bg_color);
        ui.painter().hline(sheet.x_range(), sheet.top() + 0.5, ui.visuals().window_stroke);
        self.show(ui, state, used, sheet.with_max_y(sheet.bottom() - footer));
    }

    /// Shows the controls in the two lower corners of `rect`.
    fn show(&mut self, ui: &Ui, state: &AppState, used: UsedControls, rect: Rect) {
        let (locale, down, [left, right]) = (state.locale(), self.buttons(), sizes(used));
        let middle = rect.bottom() - left.max(right) / 2.0;
        let square = |x: f32, side: f32| Rect::from_center_size(Pos2::new(x, middle), Vec2::splat(side));
        self.directions = used.keys.then(|| square(rect.left() + left / 2.0, 3.0 * BUTTON));
        self.fire = used.fire.then(|| square(rect.right() - right / 2.0, FIRE_BUTTON));
        let (ink, paper) = (ui.visuals().text_color(), ui.visuals().panel_fill);
        let mut tapped = None;
        let mut button = |rect: Rect, radius: f32, name: Message, buttons: Buttons, is_down: bool| {
            let response =
                ui.interact(rect, Id::unique(("touch control", locale.say(name))), Sense::CLICK | Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, locale.say(name)));
            if response.clicked() && !response.clicked_by(PointerButton::Primary) {
                tapped = Some(buttons);
                ui.request_repaint();
            }
            let edge = Stroke::new(1.0, ui.visuals().weak_text_color());
            ui.painter().rect(rect, radius, if is_down { ink } else { paper }, edge, StrokeKind::Inside);
            if is_down { paper } else { ink }
        };
        if let Some(pad) = self.directions {
            for (name, across, upwards) in DIRECTIONS {
                let way = vec2(across.into(), (-upwards).into());
                let rect = Rect::from_center_size(pad.center() + way * BUTTON, Vec2::splat(BUTTON));
                let is_down = across * down.across + upwards * down.upwards > 0;
                let colour = button(rect, 10.0, name, Buttons { across, upwards, fire: false }, is_down);
                let corners = [way * 9.0, way.rot90() * 9.0 - way * 6.0, way.rot90() * -9.0 - way * 6.0];
                let corners = corners.map(|corner| rect.center() + corner).to_vec();
                ui.painter().add(Shape::convex_polygon(corners, colour, Stroke::NONE));
            }
        }
        if let Some(rect) = self.fire {
            let fire = Buttons { fire: true, ..Buttons::default() };
            let colour = button(rect, FIRE_BUTTON / 2.0, Message::FireButton, fire, down.fire);
            let name = locale.say(Message::FireButton);
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, name, style::bold(16.0), colour);
        }
        self.tapped = tapped;
    }
}

/// The controls that the loop reads, if any of those need buttons on this screen.
fn wanted_controls(ui: &Ui, state: &AppState) -> Option<UsedControls> {
    Some(state.figure().used_controls()).filter(|used| used.needs_keyboard() && super::is_by_touch(ui))
}

/// The sides of the squares that the direction pad and the fire button take, with their margins.
fn sizes(used: UsedControls) -> [f32; 2] {
    [(used.keys, 3.0 * BUTTON), (used.fire, FIRE_BUTTON)]
        .map(|(is_used, side)| f32::from(is_used) * (side + 2.0 * MARGIN))
}

/// A finger's event, or a mouse's in the same form.
fn as_touch(event: &Event) -> Option<(Option<TouchId>, TouchPhase, Pos2)> {
    match *event {
        Event::Touch { id, phase, pos, .. } => Some((Some(id), phase, pos)),
        Event::PointerMoved(pos) => Some((None, TouchPhase::Move, pos)),
        Event::PointerGone => Some((None, TouchPhase::Cancel, Pos2::ZERO)),
        Event::PointerButton { button: PointerButton::Primary, pressed, pos, .. } => {
            Some((None, if pressed { TouchPhase::Start } else { TouchPhase::End }, pos))
        }
        _ => None,
    }
}
