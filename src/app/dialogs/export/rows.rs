//! The rows of choices in the Export dialog. Each shows what the preview has, and a click makes that the user's choice.

use eframe::egui::{Id, Sense, Ui, vec2};
use strum::VariantArray;

use super::choices::{Choices, can_be_a_gif};
use super::preview::Preview;
use crate::app::widgets;
use crate::app_state::{AppState, LessonState};
use crate::export::{Colours, Content, ExportSettings, FileFormat, PageOptions, PageShape, SIDES};
use crate::lesson::{FrameArrows, InputError, Prediction};
use crate::locale::Message;

const TEXT_SIZES: [(&str, u16); 4] = [("80%", 80), ("100%", 100), ("125%", 125), ("150%", 150)];

pub fn show(ui: &mut Ui, choices: &mut Choices, preview: &Preview, state: &AppState) {
    let (lesson, locale, shown) = (state.active(), state.locale(), &preview.options);
    let say = |message| locale.say(message);
    ui.spacing_mut().item_spacing.y = 5.0;
    let formats = FileFormat::VARIANTS.iter().filter(|&&format| format != FileFormat::Gif || can_be_a_gif(lesson));
    let formats: Vec<(&str, FileFormat)> = formats.map(|&format| (format.name(), format)).collect();
    widgets::choice(ui, say(Message::Format), &mut choices.file_format, &formats);
    let ranges: Vec<_> = choices.ranges(state).into_iter().map(|(name, range)| (say(name), range)).collect();
    widgets::choice(ui, say(Message::Steps), &mut choices.range, &ranges);

    let (has_pixels, is_still) = (choices.has_pixels(), choices.file_format != FileFormat::Gif);
    let settings = &mut choices.settings;
    let contents = [
        (say(Message::Figure), Content::Figure),
        (say(Message::WithTitle), Content::Titled),
        (say(Message::WithWorking), Content::Working),
        (say(Message::Slide), Content::Slide),
    ];
    settings.content = choose(ui, say(Message::Content), Some(shown.content), &contents).or(settings.content);
    show_shapes(ui, settings, shown, lesson);
    if has_pixels {
        let pixels = shown.size.or(preview.pages().first().map(|page| page.pixels)).unwrap_or(shown.pixels());
        settings.size = ask_for_size(ui, pixels, lesson).or(settings.size);
    }
    settings.text_size = choose(ui, say(Message::TextSize), Some(shown.text_size), &TEXT_SIZES).or(settings.text_size);
    let colours = [
        (say(Message::Light), Colours::Light),
        (say(Message::Dark), Colours::Dark),
        (say(Message::Print), Colours::Print),
        (say(Message::Transparent), Colours::Transparent),
        (say(Message::ForDarkSlides), Colours::TransparentDark),
    ];
    let colours = if is_still { &colours[..] } else { &colours[..3] };
    settings.colours = choose(ui, say(Message::Colours), Some(Colours::of(shown)), colours).or(settings.colours);
    let background = shown.background.unwrap_or(lesson.document().step.figure.background);
    settings.background = widgets::background(ui, background, locale).or(settings.background);
    widgets::row(ui, say(Message::Show), |ui, _| {
        if widgets::toggle(ui, say(Message::Handles), shown.handles) {
            settings.handles = Some(!shown.handles);
        }
        if asks_on_the_figure(preview, lesson)
            && widgets::toggle(ui, say(Message::LetteredChoices), shown.lettered_choices)
        {
            settings.lettered_choices = Some(!shown.lettered_choices);
        }
    });
    let mut has_arrows = shown.frame_arrows;
    if is_still
        && lesson.document().step.paused_frame.is_some()
        && ui.checkbox(&mut has_arrows, say(Message::WithFrameArrows)).changed()
    {
        settings.frame_arrows = (!has_arrows).then_some(FrameArrows::None);
    }
    if choices.file_format.holds_a_link() && state.practice.pages().is_none() {
        let mut has_link = !choices.leaves_out_link;
        ui.checkbox(&mut has_link, say(Message::HoldsLink));
        choices.leaves_out_link = !has_link;
    }
}

/// A row with a button for each option. Gives the option that has just been clicked.
fn choose<T: Copy + PartialEq>(ui: &mut Ui, name: &str, shown: Option<T>, options: &[(&str, T)]) -> Option<T> {
    let mut clicked = None;
    widgets::row(ui, name, |ui, _| {
        for &(label, option) in options {
            clicked = widgets::toggle(ui, label, shown == Some(option)).then_some(option).or(clicked);
        }
    });
    clicked
}

/// A shape brings its own size with it, and a size of other proportions has no shape.
fn show_shapes(ui: &mut Ui, settings: &mut ExportSettings, shown: &PageOptions, lesson: &LessonState) {
    let locale = lesson.sequence().locale;
    let shapes = [
        ("16:9", PageShape::Wide),
        ("4:3", PageShape::Standard),
        (locale.say(Message::Square), PageShape::Square),
        (locale.say(Message::Cropped), PageShape::Cropped),
    ];
    let proportions = |[across, down]: [u16; 2]| f32::from(across) / f32::from(down);
    let is_shown = |&shape: &PageShape| {
        let usual = PageOptions { shape, size: None, ..*shown }.pixels();
        match shown.shape {
            PageShape::Cropped => shape == PageShape::Cropped,
            _ => (proportions(usual) - proportions(shown.pixels())).abs() < 0.01,
        }
    };
    let current = shapes.iter().map(|(_, shape)| *shape).find(is_shown);
    if let Some(shape) = choose(ui, locale.say(Message::PageShape), current, &shapes) {
        (settings.shape, settings.size) = (Some(shape), None);
    }
}

/// Gives the size that has just been typed. A new width keeps the proportions, and a new height changes them.
fn ask_for_size(ui: &mut Ui, [across, down]: [u16; 2], lesson: &LessonState) -> Option<[u16; 2]> {
    let notation = lesson.notation();
    let say = |message| notation.locale.say(message);
    let side_box = |ui: &mut Ui, name: Message, side: u16| {
        let rect = ui.allocate_exact_size(vec2(64.0, 32.0), Sense::hover()).0;
        let read = |text: &str| {
            let side = text.trim().trim_end_matches("px").trim().parse().ok().filter(|side| SIDES.contains(side));
            side.ok_or_else(|| InputError::OutOfRange { range: say(Message::PixelRange).into() })
        };
        widgets::field(ui, rect, Id::unique(say(name)), say(name), &side.to_string(), notation, read)
    };
    let mut typed = None;
    widgets::row(ui, say(Message::Size), |ui, _| {
        if let Some(width) = side_box(ui, Message::WidthInPixels, across) {
            let height = (f32::from(down) * f32::from(width) / f32::from(across)).round() as u16;
            typed = Some([width, height.clamp(*SIDES.start(), *SIDES.end())]);
        }
        ui.label("×");
        typed = side_box(ui, Message::HeightInPixels, down).map(|height| [across, height]).or(typed);
        ui.weak(say(Message::Pixels));
    });
    typed
}

/// Whether any of the pages asks for a prediction that is answered on the figure.
fn asks_on_the_figure(preview: &Preview, lesson: &LessonState) -> bool {
    let steps = &lesson.sequence().steps;
    let stages = preview.requests.iter().map(|request| steps[request.step].stage(&request.inputs));
    stages.filter_map(|stage| stage.prediction.as_ref()).any(Prediction::is_drawn)
}
