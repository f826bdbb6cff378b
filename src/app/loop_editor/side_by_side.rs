//! A goal's script at 30, 60 and 144 frames a second, in three figures that take the place of the step's.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Button, Label, Layout, Rect, RichText, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use crate::app::render::{Renderer, paint, style};
use crate::app::widgets;
use crate::app_state::action::{Action, LinesAction, StepAction};
use crate::app_state::{LessonState, RateComparison};
use crate::document::{FigureAtRate, side_by_side};
use crate::drawing::{Appearance, Camera, FigureDrawing, LabelMemory};
use crate::eval::GoalResult;
use crate::locale::{Locale, Message};
use crate::simulation::FrameRate;
use crate::text::Hue;

const BAR_HEIGHT: f32 = 46.0;
const GAP: f32 = 8.0;
/// The width of the words beside a figure, when the three are one above another.
const CAPTION_WIDTH: f32 = 164.0;

pub fn show(
    ui: &mut Ui,
    lesson: &LessonState,
    (comparison, result): (RateComparison, GoalResult),
    renderer: &mut Renderer,
) -> Vec<Action> {
    let locale = lesson.sequence().locale;
    let (room, bar) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - BAR_HEIGHT);
    let room = room.shrink(GAP);
    let figures = side_by_side(lesson.sequence(), lesson.step(), &result, comparison.time, lesson.notation());
    // The figures are one above another if that makes them larger. The lesson's own view decides, as it holds still.
    let view = lesson.document().step.figure.view.size();
    let scale = |width: f32, height: f32| (f64::from(width) / view.x).min(f64::from(height) / view.y);
    let is_stacked =
        scale(room.width() - CAPTION_WIDTH, room.height() / 3.0) > scale(room.width() / 3.0, room.height());
    for (index, at_rate) in figures.iter().enumerate() {
        let (caption, figure) = if is_stacked {
            let height = (room.height() + GAP) / 3.0;
            let cell =
                Rect::from_min_size(room.min + vec2(0.0, index as f32 * height), vec2(room.width(), height - GAP));
            cell.split_left_right_at_x(cell.left() + CAPTION_WIDTH.min(cell.width() * 0.45))
        } else {
            let width = (room.width() + GAP) / 3.0;
            let cell =
                Rect::from_min_size(room.min + vec2(index as f32 * width, 0.0), vec2(width - GAP, room.height()));
            cell.split_top_bottom_at_y(cell.top() + 104.0_f32.min(cell.height() * 0.45))
        };
        widgets::within(ui, &format!("caption {index}"), caption, |ui| show_caption(ui, at_rate, locale, renderer));
        widgets::within(ui, &format!("figure {index}"), figure, |ui| show_figure(ui, at_rate, locale, renderer));
    }
    if comparison.is_playing {
        ui.request_repaint();
    }
    ui.painter().hline(bar.x_range(), bar.top() + 0.5, (1.0, paint::colour(renderer.theme.border())));
    widgets::within(ui, "comparison bar", bar.shrink2(vec2(GAP, 0.0)), |ui| {
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| show_bar(ui, comparison, lesson, renderer)).inner
    })
}

fn rate_in_words(at_rate: &FigureAtRate, locale: Locale) -> String {
    locale.say_with(Message::AtFrameRate, [("rate", at_rate.rate.per_second().into())])
}

fn show_caption(ui: &mut Ui, at_rate: &FigureAtRate, locale: Locale, renderer: &Renderer) {
    let size = if ui.max_rect().height() < 80.0 || ui.max_rect().width() < 140.0 { 12.0 } else { 14.0 };
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 0.0;
    ui.label(RichText::new(rate_in_words(at_rate, locale)).font(style::bold(size)));
    let (verdict, hue) =
        if at_rate.is_met { (Message::GoalIsMet, Hue::Green) } else { (Message::GoalIsNotMet, Hue::Red) };
    ui.label(RichText::new(locale.say(verdict)).size(size).color(renderer.ink(hue)));
    ui.label(RichText::new(locale.say_with(Message::AfterFrame, [("frame", at_rate.frames.into())])).size(size).weak());
    for value in &at_rate.values {
        ui.add(Label::new(RichText::new(value).size(size)).wrap());
    }
}

fn show_figure(ui: &mut Ui, at_rate: &FigureAtRate, locale: Locale, renderer: &mut Renderer) {
    let (rect, figure) = (ui.max_rect(), &at_rate.figure);
    let area = paint::area(rect);
    let appearance = Appearance { theme: renderer.theme, grouped: false, overdraw: 30.0, ..Appearance::default() };
    let transform = Camera::default().transform(figure, area);
    let drawn =
        FigureDrawing::new(figure, transform, area, &appearance, &mut renderer.typesetter, &mut LabelMemory::default());
    renderer.paint(&ui.painter().with_clip_rect(rect), &drawn.drawing);
    ui.painter().rect_stroke(rect, 0.0, (1.0, paint::colour(renderer.theme.border())), StrokeKind::Inside);
    let response = ui.interact(rect, ui.scope_id().with("figure"), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Image,
            true,
            format!("{}: {}", locale.say(Message::Figure), rate_in_words(at_rate, locale)),
        )
    });
    ui.accesskit_node_builder(response.id, |node| node.set_description(figure.describe()));
}

/// The way back to the step's figure, and the time that the three figures share.
fn show_bar(ui: &mut Ui, comparison: RateComparison, lesson: &LessonState, renderer: &Renderer) -> Vec<Action> {
    let locale = lesson.sequence().locale;
    let mut actions = Vec::new();
    ui.spacing_mut().button_padding.x = 8.0;
    if widgets::primary(ui, true, locale.say(Message::BackToStep)).clicked() {
        actions.push(LinesAction::CloseComparison.into());
    }
    let label = locale.say(if comparison.is_playing { Message::Pause } else { Message::Play });
    if ui.add(Button::new(label).min_size(vec2(60.0, 0.0))).clicked() {
        actions.push(StepAction::PlayOrPause.into());
    }
    let rest = ui.available_rect_before_wrap();
    let (track, readout) = rest.split_left_right_at_x(rest.right() - 56.0);
    let mut time = comparison.time;
    let track = Rect::from_center_size(track.center(), vec2(track.width() - GAP, 24.0));
    let slider = widgets::slider(
        ui,
        track,
        &mut time,
        0.0..=comparison.seconds,
        1.0 / FrameRate::SHARED_MOMENTS,
        renderer.ink(Hue::Blue),
    );
    if slider.accessible_name(locale.say(Message::TimeSlider)).changed() {
        actions.push(StepAction::Seek(time).into());
    }
    ui.put(readout, Label::new(lesson.notation().with_decimal_mark(&format!("{:.2} s", comparison.time))));
    actions
}
