//! Play, pause and scrub.

use eframe::egui::{Align, Button, Id, Layout, Rect, Response, Shape, Stroke, Ui, UiBuilder, Vec2, vec2};

use super::field::field;
use super::session::Session;
use super::widgets::slider;
use crate::expr::Type;
use crate::figure::round_to;
use crate::lesson::read_amount;

pub const HEIGHT: f32 = 48.0;

type Outline = &'static [&'static [(f32, f32)]];
const PLAY: Outline = &[&[(-4.0, -7.0), (7.0, 0.0), (-4.0, 7.0)]];
const PAUSE: Outline =
    &[&[(-6.0, -6.5), (-2.0, -6.5), (-2.0, 6.5), (-6.0, 6.5)], &[(2.0, -6.5), (6.0, -6.5), (6.0, 6.5), (2.0, 6.5)]];

pub fn show(ui: &mut Ui, duration: f64, session: &mut Session) {
    let rect = ui.max_rect().shrink2(vec2(16.0, 8.0));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
    let (format, clock) = (session.settings.format, &mut session.clock);
    let (name, outline) = if clock.playing { ("Pause", PAUSE) } else { ("Play", PLAY) };
    if icon(ui, name, outline, true).clicked() {
        clock.toggle(duration);
    }
    if ui.button("Restart").clicked() {
        clock.restart();
    }
    let rest = rect.with_min_x(ui.cursor().left().min(rect.right()) + 4.0);
    let (track, number) = rest.split_left_right_at_x(rest.right() - 76.0);
    let (mut time, ink) = (clock.time, ui.visuals().text_color());
    let step = 10_f64.powf((duration / 200.0).max(1e-3).log10().floor());
    let track = Rect::from_min_size(track.min, vec2((track.width() - 10.0).max(0.0), track.height()));
    if slider(ui, track, &mut time, 0.0..=duration.max(1e-3), step, ink).accessible_name("Time slider").changed() {
        clock.seek(round_to(time, 1e-6).min(duration));
    }
    let shown =
        if clock.playing { format!("≈ {:.1}", clock.time) } else { format.number(clock.time, true).display() };
    field(ui, number, Id::unique("time"), "Time", &format!("{shown} s"), |text| {
        match read_amount(text.trim().trim_end_matches('s'), Type::NUMBER, format)?.number() {
            time if (0.0..=duration).contains(&time) => clock.seek(time),
            _ => return Err(format!("this step plays from 0 to {} s", format.number(duration, false).display())),
        }
        Ok(())
    });
}

/// A button with a picture in place of its name.
fn icon(ui: &mut Ui, name: &str, outline: Outline, dark: bool) -> Response {
    let (ink, paper) = (ui.visuals().text_color(), ui.visuals().panel_fill);
    let button = Button::new(()).min_size(vec2(if dark { 48.0 } else { 34.0 }, 32.0));
    let response = ui.add(if dark { button.fill(ink) } else { button });
    for ring in outline {
        let points = ring.iter().map(|&corner| response.rect.center() + Vec2::from(corner)).collect();
        ui.painter().add(Shape::convex_polygon(points, if dark { paper } else { ink }, Stroke::NONE));
    }
    response.accessible_name(name).on_hover_text(name)
}
