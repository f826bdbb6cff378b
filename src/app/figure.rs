//! The figure on screen.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Button, Key, Modifiers, Rect, Response, Sense, Ui, WidgetInfo, vec2};

use super::easel::Easel;
use super::handles::{self, Handles};
use super::paint::{area, point, rect};
use super::pen::Pen;
use super::session::{Place, Session};
use super::{chart, pins, viewport, widgets};
use crate::drawing::{CAPTION, Camera, Label, LabelMemory, Look, Picture, Transform, arrange, caption, draw_chart};
use crate::expr::Value;
use crate::figure::{Figure, Shape};

/// How many seconds a step's new marks take to appear.
const REVEAL: f64 = 0.35;
/// A label that has to move covers most of the way in this many seconds.
const LABEL_GLIDE: f64 = 0.05;

#[derive(Default)]
pub struct FigureView {
    place: Option<Place>,
    labels: LabelMemory,
    /// Where the labels were last drawn.
    placed: Vec<Label>,
    handles: Handles,
    /// Seconds since the step opened.
    age: f64,
}

impl FigureView {
    pub fn has_focus(&self) -> bool {
        self.handles.focused.is_some()
    }

    /// There is a `pen` only while presenting.
    pub fn show(&mut self, ui: &mut Ui, pen: Option<&mut Pen>, session: &mut Session, easel: &mut Easel) {
        let seconds = f64::from(ui.input(|input| input.stable_dt).min(0.1));
        self.age += seconds;
        if self.place != Some(session.place()) {
            // A drag goes on when it has changed the page, as it does when it takes a question's verdict away.
            let handles = std::mem::take(&mut self.handles);
            *self = Self { place: Some(session.place()), handles, ..Self::default() };
        }
        let before = session.shown();
        let (needs, stage) = (session.lesson().needs(session.place().step), area(ui.max_rect()));
        let band = if needs.caption { CAPTION.min(stage.height() / 4.0) } else { 0.0 };
        let (whole, charts) = arrange(before.figure.view, needs.charts, stage, band);
        let room = kurbo::Rect { y0: whole.y0 + band, ..whole };
        let camera = &mut session.camera;
        let response = widgets::within(ui, "plot", rect(whole), |ui| {
            viewport::host(ui, camera.transform(&before.figure, room), camera)
        });
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Figure"));
        ui.accesskit_node_builder(response.id, |node| node.set_description(before.figure.describe()));
        let transform = session.camera.transform(&before.figure, room);
        session.seen = Some(transform.bounds(room));
        if session.lesson().launcher(session.place().step).is_none() {
            pins::interact(ui, &self.placed, session.pins());
        }
        self.handles.shy = pen.is_some();
        // The pen is over the plot and the labels, and under the handles.
        if let Some(pen) = pen {
            pen.follow_pointer(ui, rect(stage));
        }
        self.handles.interact(ui, &before, transform, room, session);
        let clicked = response.clicked() || self.handles.clicked;
        if session.lesson().launcher(session.place().step).is_some() {
            aim_and_fire(ui, clicked, &before.figure, transform, room, session);
        } else {
            click(&response, clicked, &before.figure, transform, session);
        }
        for (index, (chart, &area)) in before.figure.charts.iter().zip(&charts).enumerate() {
            chart::interact(ui, index, chart, area, session);
        }

        let shown = session.shown();
        let eased = 1.0 - (1.0 - (self.age / REVEAL).min(1.0)).powi(3);
        let look = Look {
            theme: easel.theme,
            lit: easel.lit,
            active: self.handles.active,
            focused: self.handles.focused.filter(|_| self.handles.by_keyboard),
            reveal: eased,
            linger: (-seconds / LABEL_GLIDE).exp(),
            band,
            pins: session.pins().clone(),
            bleed: 30.0,
            grouped: false,
            ..Look::default()
        };
        let picture = Picture::new(&shown.figure, transform, whole, &look, &mut easel.typesetter, &mut self.labels);
        easel.paint(&ui.painter().with_clip_rect(rect(whole)), &picture.drawing);
        if !charts.is_empty() {
            let edge = (1.0, super::paint::colour(easel.theme.border()));
            ui.painter().rect_stroke(rect(whole), 0.0, edge, eframe::egui::StrokeKind::Outside);
        }
        for (chart, area) in shown.figure.charts.iter().zip(charts) {
            let drawing = draw_chart(chart, area, &look, &mut easel.typesetter);
            easel.paint(ui.painter(), &drawing);
        }
        let handle = self.handles.active.or(look.focused).and_then(|index| shown.figure.handles.get(index));
        let pointer = ui.pointer_hover_pos().filter(|_| response.contains_pointer() && ui.dragged_id().is_none());
        easel.point_at(handle.and_then(|handle| handle.ink.quantity).or_else(|| picture.quantity_at(point(pointer?))));
        self.placed = picture.labels;
        if let Some(text) = shown.caption.as_ref().filter(|text| !text.0.is_empty()) {
            let (card, item) = caption(text, stage, &look, &mut easel.typesetter);
            easel.paint(ui.painter(), &[item]);
            let response = ui.interact(
                rect(card),
                ui.scope_id().with("caption"),
                if session.revealed.is_some() { Sense::CLICK } else { Sense::hover() },
            );
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
            widgets::announce(&response);
            if response.clicked() {
                session.revealed = Some(shown.answers());
            }
        }
        restore_button(ui, rect(whole), &mut session.camera);
        if self.age < REVEAL || self.labels.is_moving() {
            ui.request_repaint();
        }
    }
}

fn restore_button(ui: &mut Ui, figure: Rect, camera: &mut Camera) {
    if *camera == Camera::default() {
        return;
    }
    let rect = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(120.0, 32.0), figure.shrink(12.0));
    let home = !ui.text_edit_focused() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Home));
    if ui.put(rect, Button::new("Restore view")).clicked() || home {
        *camera = Camera::default();
        ui.request_repaint();
    }
}

/// A click on a ball starts it again. Elsewhere, a click places a question's answer and a double click adds a corner.
fn click(response: &Response, clicked: bool, figure: &Figure, transform: Transform, session: &mut Session) {
    let Some(at) = response.ctx.pointer_interact_pos().map(|at| transform.world(point(at))) else { return };
    let reach = handles::TARGET / 2.0 / transform.scale;
    let is_hit = |shape: &Shape| matches!(*shape, Shape::Ball { centre, radius, .. } if (at - centre).length() <= radius.max(reach));
    if clicked && figure.marks.iter().any(|mark| is_hit(&mark.shape)) {
        session.clock.restart();
    } else if let Some(handle) = figure.handles.iter().find(|handle| response.clicked() && handle.placed_by_click) {
        let visible = transform.bounds(area(response.rect));
        session.set(&handle.input, Value::Vector(handle.dragged_to(at, session.settings.snap, visible)));
    } else if response.double_clicked()
        && let Some(corner) = figure.handles.iter().find(|handle| handle.corner.is_some())
    {
        let at = corner.grip.snap(at, session.settings.snap);
        session.edit_corners(&corner.input, |corners| crate::figure::add_corner(corners, at));
    }
}

/// The launcher's aim follows the pointer over the figure, and a click fires.
fn aim_and_fire(
    ui: &Ui,
    clicked: bool,
    figure: &Figure,
    transform: Transform,
    area: kurbo::Rect,
    session: &mut Session,
) {
    let aim = session.lesson().launcher(session.place().step).and_then(|(_, launcher)| launcher.aim.as_ref());
    let moved = ui.input(|input| input.pointer.delta() != vec2(0.0, 0.0) && !input.pointer.any_down());
    if let Some(handle) = figure.handles.iter().find(|handle| Some(&handle.input) == aim)
        && let Some(pointer) =
            ui.pointer_latest_pos().filter(|_| clicked || (moved && ui.rect_contains_pointer(rect(area))))
    {
        let value = handle.dragged_to(transform.world(point(pointer)), session.settings.snap, transform.bounds(area));
        session.follow(&handle.input, Value::Vector(value));
    }
    if clicked {
        session.fire();
    }
}
