//! Play, pause, scrub, slow motion, and stepping from impact to impact.

use eframe::egui::{Align, Button, Id, Layout, Popup, Rect, Response, Shape, Stroke, Ui, UiBuilder, Vec2, vec2};

use super::clock::Clock;
use super::field::field;
use super::session::Session;
use super::widgets::slider;
use crate::expr::{Format, Type};
use crate::figure::{Shape as Drawn, round_to};
use crate::lesson::read_amount;

pub const HEIGHT: f32 = 48.0;
const SPEEDS: [(&str, f64); 4] = [("1×", 1.0), ("0.5×", 0.5), ("0.25×", 0.25), ("0.1×", 0.1)];

type Outline = &'static [&'static [(f32, f32)]];
const PLAY: Outline = &[&[(-4.0, -7.0), (7.0, 0.0), (-4.0, 7.0)]];
const PAUSE: Outline =
    &[&[(-6.0, -6.5), (-2.0, -6.5), (-2.0, 6.5), (-6.0, 6.5)], &[(2.0, -6.5), (6.0, -6.5), (6.0, 6.5), (2.0, 6.5)]];
const BACK: Outline =
    &[&[(5.0, -5.5), (5.0, 5.5), (-3.5, 0.0)], &[(-5.5, -5.5), (-3.5, -5.5), (-3.5, 5.5), (-5.5, 5.5)]];
const ON: Outline = &[&[(-5.0, -5.5), (3.5, 0.0), (-5.0, 5.5)], &[(3.5, -5.5), (5.5, -5.5), (5.5, 5.5), (3.5, 5.5)]];

pub fn show(ui: &mut Ui, duration: f64, session: &mut Session) {
    let rect = ui.max_rect().shrink2(vec2(14.0, 8.0));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
    ui.spacing_mut().item_spacing.x = 5.0;
    let (name, outline) = if session.clock.playing { ("Pause", PAUSE) } else { ("Play", PLAY) };
    if icon(ui, name, outline, true).clicked() {
        session.clock.toggle(duration);
    }
    let roomy = rect.width() > 480.0;
    if roomy && ui.button("Restart").clicked() {
        session.clock.restart();
    }
    let is_ball = |shape: &Drawn| matches!(shape, Drawn::Ball { bounces: true, .. });
    if session.lesson().launcher(session.place().step).is_some()
        || session.shown().figure.marks.iter().any(|mark| is_ball(&mark.shape))
    {
        for (name, outline, forward) in [("Previous impact", BACK, false), ("Next impact", ON, true)] {
            if icon(ui, name, outline, false).clicked() {
                session.step_to_impact(forward);
            }
        }
    }
    let clock = &mut session.clock;
    let rest = rect.with_min_x(ui.cursor().left().min(rect.right()) + 6.0);
    let (rest, speed) = rest.split_left_right_at_x(rest.right() - 62.0);
    let (track, number) = rest.split_left_right_at_x(rest.right() - if roomy { 88.0 } else { 0.0 });
    let (mut time, ink, reach) = (clock.time, ui.visuals().text_color(), clock.reach(duration));
    let step = 10_f64.powf((reach / 100.0).max(1e-3).log10().floor());
    let track = Rect::from_min_size(track.min, vec2((track.width() - 10.0).max(0.0), track.height()));
    if slider(ui, track, &mut time, 0.0..=reach.max(1e-3), step, ink).accessible_name("Time slider").changed() {
        clock.seek(round_to(time, 1e-6).min(duration));
    }
    if roomy {
        time_field(ui, number.with_max_x(number.right() - 5.0), clock, duration, session.settings.format);
    }
    let shown = SPEEDS.iter().find(|(_, speed)| *speed == clock.speed).map_or("", |(name, _)| name);
    let button = ui.put(speed, Button::new(shown).truncate()).accessible_name("Speed").on_hover_text("Slow motion");
    Popup::menu(&button).show(|ui| {
        for (name, speed) in SPEEDS {
            ui.selectable_value(&mut clock.speed, speed, name);
        }
    });
}

fn time_field(ui: &mut Ui, rect: Rect, clock: &mut Clock, duration: f64, format: Format) {
    let id = Id::unique("time");
    // The time stops for someone who is about to type one.
    if ui.memory(|memory| memory.has_focus(id)) {
        *clock = clock.paused();
    }
    let shown =
        if clock.playing { format!("≈ {:.1}", clock.time) } else { format.number(clock.time, true).display() };
    field(ui, rect, id, "Time", &format!("{shown} s"), |text| {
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
