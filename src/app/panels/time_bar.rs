//! Play, pause, scrub, slow motion, and stepping from impact to impact or from frame to frame.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align, Button, FontId, Id, Layout, Popup, Rect, Response, Sense, Shape, Stroke, Ui, UiBuilder, Vec2, WidgetInfo,
    vec2,
};

use crate::app::widgets;
use crate::app_state::LessonState;
use crate::app_state::action::{Action, Direction, StepAction};
use crate::eval::LoopStatus;
use crate::expr::Notation;
use crate::figure::{Mark, round_to};
use crate::lesson::{InputError, MAX_DURATION, read_time};
use crate::locale::Message;

pub const HEIGHT: f32 = 48.0;
const SPEEDS: [(&str, f64); 4] = [("1×", 1.0), ("0.5×", 0.5), ("0.25×", 0.25), ("0.1×", 0.1)];

type ButtonIcon = &'static [&'static [(f32, f32)]];
const PLAY: ButtonIcon = &[&[(-4.0, -7.0), (7.0, 0.0), (-4.0, 7.0)]];
const PAUSE: ButtonIcon =
    &[&[(-6.0, -6.5), (-2.0, -6.5), (-2.0, 6.5), (-6.0, 6.5)], &[(2.0, -6.5), (6.0, -6.5), (6.0, 6.5), (2.0, 6.5)]];
const BACK: ButtonIcon =
    &[&[(5.0, -5.5), (5.0, 5.5), (-3.5, 0.0)], &[(-5.5, -5.5), (-3.5, -5.5), (-3.5, 5.5), (-5.5, 5.5)]];
const ON: ButtonIcon = &[&[(-5.0, -5.5), (3.5, 0.0), (-5.0, 5.5)], &[(3.5, -5.5), (5.5, -5.5), (5.5, 5.5), (3.5, 5.5)]];

/// A game has a bar of its own too, with the button for a new game.
pub fn show(ui: &mut Ui, duration: f64, lesson: &LessonState, is_game: bool) -> Vec<Action> {
    let locale = lesson.sequence().locale;
    let (clock, status, mut actions) = (lesson.clock(), lesson.loop_status(), Vec::new());
    let is_wide = ui.max_rect().width() > 508.0;
    let rect = ui.max_rect().shrink2(vec2(if is_wide { 14.0 } else { 8.0 }, 8.0));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
    ui.spacing_mut().item_spacing.x = 5.0;
    let (name, outline) =
        if clock.playing { (locale.say(Message::Pause), PAUSE) } else { (locale.say(Message::Play), PLAY) };
    if icon(ui, name, outline, true).clicked() {
        actions.push(StepAction::PlayOrPause);
    }

    if is_wide && ui.button(locale.say(if is_game { Message::Replay } else { Message::Restart })).clicked() {
        actions.push(StepAction::Restart);
    }
    let is_endless_run = status.is_some() && !is_game && duration >= MAX_DURATION;
    let starts_afresh = is_endless_run && is_wide && ui.button(locale.say(Message::NewRun)).clicked();
    let mut step_buttons = |names: [Message; 2], action: fn(Direction) -> StepAction| {
        for (name, (outline, direction)) in names.into_iter().zip([(BACK, Direction::Back), (ON, Direction::Forward)]) {
            if icon(ui, locale.say(name), outline, false).clicked() {
                actions.push(action(direction));
            }
        }
    };
    if status.is_some() {
        step_buttons([Message::PreviousFrame, Message::NextFrame], StepAction::StepFrame);
    } else if has_impacts(lesson) {
        step_buttons([Message::PreviousImpact, Message::NextImpact], StepAction::StopAtImpact);
    }
    let rest = rect.with_min_x(ui.cursor().left().min(rect.right()) + 6.0);
    let (rest, speed) = rest.split_left_right_at_x(rest.right() - if is_wide { 62.0 } else { 48.0 });
    let (mut track, number) = rest.split_left_right_at_x(rest.right() - if is_wide { 88.0 } else { 68.0 });
    if let Some(status) = &status {
        show_caption(ui, track, status, lesson);
        track = track.translate(vec2(0.0, 7.0));
    }
    actions.extend(time_slider(ui, track, lesson, duration));
    actions.extend(time_field(ui, number.with_max_x(number.right() - 5.0), lesson, duration));
    ui.spacing_mut().button_padding.x = 4.0;
    actions.extend(speed_menu(ui, speed, clock.speed, lesson.notation()));
    actions.into_iter().map(Action::Step).chain(starts_afresh.then_some(Action::NewPlay)).collect()
}

/// Gives the number of a loop's frame over the slider's `track`, with whatever is unusual about the play.
fn show_caption(ui: &Ui, track: Rect, status: &LoopStatus, lesson: &LessonState) {
    let locale = lesson.sequence().locale;
    // The frame in which a loop has stopped has its number, though it did not run to its end.
    let frame = status.frames + usize::from(status.stop.is_some());
    let mut parts = vec![locale.say_with(Message::FrameCaption, [("frame", frame.to_string().into())])];
    if let Some(rate) = lesson.inputs().frame_rate {
        parts.push(locale.say_with(Message::RateCaption, [("rate", rate.per_second().to_string().into())]));
    }
    if lesson.is_catching_up() {
        parts.push(locale.say(Message::CatchingUpCaption).into());
    } else if lesson.is_replaying() {
        parts.push(locale.say(Message::ReplayCaption).into());
    }
    let (font, colour) = (FontId::proportional(12.0), ui.visuals().weak_text_color());
    let rect = Rect::from_min_size(track.min - vec2(0.0, 4.0), vec2(track.width().max(0.0), 15.0));
    // A narrow bar leaves out the parts that do not fit.
    let mut lines = (1..=parts.len())
        .rev()
        .map(|count| ui.painter().layout_no_wrap(parts[..count].join(" · "), font.clone(), colour));
    if let Some(line) = lines.find(|line| line.size().x <= rect.width()) {
        ui.painter().galley(rect.min, line, colour);
    }
    let label = ui.interact(rect, ui.scope_id().with("frame"), Sense::hover());
    label.widget_info(|| WidgetInfo::labeled(Role::Label, true, parts.join(", ")));
}

fn has_impacts(lesson: &LessonState) -> bool {
    let bounces = |mark: &Mark| matches!(mark.shape, crate::figure::Shape::Ball { bounces: true, .. });
    lesson.sequence().launcher(lesson.step()).is_some() || lesson.document().step.figure.marks.iter().any(bounces)
}

fn time_slider(ui: &mut Ui, rect: Rect, lesson: &LessonState, duration: f64) -> Option<StepAction> {
    let (locale, mut time) = (lesson.sequence().locale, lesson.clock().time);

    let ink = ui.visuals().text_color();
    let reach = lesson.clock().reach_with(lesson.recording_end(), duration);
    let notches = if lesson.loop_status().is_some() { 1000.0 } else { 100.0 };
    let step = 10_f64.powf((reach / notches).max(1e-3).log10().floor());
    let track = Rect::from_min_size(rect.min, vec2((rect.width() - 10.0).max(0.0), rect.height()));
    let response = widgets::slider(ui, track, &mut time, 0.0..=reach.max(1e-3), step, ink)
        .accessible_name(locale.say(Message::TimeSlider));
    response.changed().then(|| StepAction::Seek(round_to(time, 1e-6).min(duration)))
}

fn time_field(ui: &mut Ui, rect: Rect, lesson: &LessonState, duration: f64) -> Option<StepAction> {
    let id = Id::unique("time");
    let clock = lesson.clock();
    let notation = lesson.notation();
    let locale = notation.locale;
    // The time stops for someone who is about to type one.
    let must_pause = clock.playing && ui.memory(|memory| memory.has_focus(id));
    let time = lesson.inputs().time;
    let is_running = clock.playing || lesson.is_catching_up();
    let shown = if is_running { format!("≈ {time:.1}") } else { notation.number(time, true).display() };
    let typed = widgets::field(
        ui,
        rect,
        id,
        locale.say(Message::Time),
        &notation.with_decimal_mark(&format!("{shown} s")),
        notation,
        |text| {
            let time = read_time(text, notation)?;
            let end = notation.display(&notation.number(duration, false));
            if (0.0..=duration).contains(&time) { Ok(time) } else { Err(InputError::AfterTheEnd { end }) }
        },
    );
    typed.map(StepAction::Seek).or(must_pause.then_some(StepAction::Pause))
}

fn speed_menu(ui: &mut Ui, rect: Rect, speed: f64, notation: Notation) -> Option<StepAction> {
    let locale = notation.locale;
    let shown = SPEEDS.iter().find(|(_, listed)| *listed == speed).map_or("", |(name, _)| name);
    let button = ui
        .put(rect, Button::new(notation.with_decimal_mark(shown)).truncate())
        .accessible_name(locale.say(Message::Speed))
        .on_hover_text(locale.say(Message::SlowMotion));
    let mut chosen = speed;
    Popup::menu(&button).show(|ui| {
        for (name, listed) in SPEEDS {
            ui.selectable_value(&mut chosen, listed, notation.with_decimal_mark(name));
        }
    });
    (chosen != speed).then_some(StepAction::SetSpeed(chosen))
}

/// A button with a picture in place of its name.
fn icon(ui: &mut Ui, name: &str, outline: ButtonIcon, dark: bool) -> Response {
    let ink = ui.visuals().text_color();
    let paper = ui.visuals().panel_fill;
    let button = Button::new(()).min_size(vec2(if dark { 48.0 } else { 34.0 }, 32.0));
    let response = ui.add(if dark { button.fill(ink) } else { button });
    for ring in outline {
        let points = ring.iter().map(|&corner| response.rect.center() + Vec2::from(corner)).collect();
        ui.painter().add(Shape::convex_polygon(points, if dark { paper } else { ink }, Stroke::NONE));
    }
    response.accessible_name(name).on_hover_text(name)
}
