//! The strip over a presented figure: the title, the step's number, and a slide's line of text.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, FontId, Rect, Sense, Ui, WidgetInfo, vec2};

use crate::app::render::{self, Renderer};
use crate::app::widgets;
use crate::app_state::{AppState, PracticeKind};
use crate::document::{RuleNote, VersionSource};
use crate::locale::{Message, Spoken};
use crate::text::{Hue, Text};
use crate::typeset::TextBox;

const TITLE_HEIGHT: f32 = 58.0;
const MARGIN: f32 = 20.0;
const CAPTION_SIZE: f64 = 19.0;
/// A slide's text that is higher than this, which is two lines, goes in the column.
const HIGHEST_CAPTION: f32 = 3.4 * CAPTION_SIZE as f32;

/// A slide's text, if it is short enough to go under the title.
pub struct Caption {
    set: TextBox,
    spoken: Text,
}

impl Caption {
    pub fn of_slide(state: &AppState, width: f32, renderer: &mut Renderer) -> Option<Self> {
        let document = state.active().document();
        let [paragraph] = &document.step.prose[..] else { return None };
        let set = renderer.typesetter.paragraph(paragraph, CAPTION_SIZE, (width - 2.0 * MARGIN).into());
        let spoken = Text::words(paragraph.spoken(state.locale()));
        (render::size(&set).y <= HIGHEST_CAPTION).then_some(Self { set, spoken })
    }
}

/// A board has no heading.
pub fn height(state: &AppState, caption: Option<&Caption>) -> f32 {
    let of_caption = caption.map_or(0.0, |caption| render::size(&caption.set).y.ceil() + 6.0);
    if state.is_on_board() { 0.0 } else { TITLE_HEIGHT + of_caption }
}

/// At the title's right is whose version the figure runs of each rule that has been written, and then the number.
pub fn show(ui: &mut Ui, rect: Rect, caption: Option<&Caption>, state: &AppState, renderer: &mut Renderer) {
    let document = state.active().document();
    let (strip, below) = rect.shrink2(vec2(MARGIN, 0.0)).split_top_bottom_at_y(rect.top() + TITLE_HEIGHT);
    let strip = strip.shrink2(vec2(0.0, 6.0));
    let mut room = strip.with_max_x(show_number(ui, strip, state).left() - 16.0);
    let is_written = |note: &&RuleNote| matches!(note.source, VersionSource::Yours | VersionSource::OursAsWrong);
    let notes = document.rule_notes.iter().filter(is_written).map(|note| note.text.clone());
    if let Some(notes) = notes.reduce(|text, note| text.then(Text::words(" ")).then(note)) {
        let set = renderer.typesetter.text(&notes, 12.0, (0.45 * room.width()).into());
        let place = Align2::RIGHT_CENTER.align_size_within_rect(render::size(&set), room);
        widgets::within(ui, "rule notes", place, |ui| renderer.add(ui, &set, Hue::Grey, &notes));
        room = room.with_max_x(place.left() - 16.0);
    }
    widgets::within(ui, "title", room, |ui| {
        let set = renderer.typesetter.line(&document.step.title, 30.0, ui.available_width().into());
        widgets::heading(&renderer.add(ui, &set, Hue::Black, &document.step.title));
    });
    if let Some(Caption { set, spoken }) = caption.filter(|_| !state.active().hides_an_answer()) {
        widgets::within(ui, "caption", below, |ui| renderer.add(ui, set, Hue::Black, spoken));
    }
}

/// Shows the number of the step or the question at the strip's right, and returns its place.
fn show_number(ui: &Ui, strip: Rect, state: &AppState) -> Rect {
    let open = &state.lessons.current().state;
    let (lesson, locale) = (open.sequence(), open.sequence().locale);
    let question = state.practice.question().map(|question| question.number);
    let question = question.filter(|_| state.practice.kind() != Some(PracticeKind::Example));
    let route = state.followed_route();
    let (title, number) = match question.or(state.practice.rule().map(|rule| rule.number)) {
        Some(number) => (
            &state.active().lesson().title,
            locale.say_with(Message::PresentedQuestion, [("number", (number + 1).into())]),
        ),
        None => {
            // A route passes over steps of its lessons, so it counts its own.
            let (title, at, count) = match &route {
                Some(route) => (&route.route.title, route.at, route.stops.len()),
                None => (&lesson.title, open.step(), lesson.steps.len()),
            };
            let place = [("part", (at + 1).into()), ("whole", count.into())];
            (title, locale.say_with(Message::PartOfWhole, place))
        }
    };
    let (font, colour) = (FontId::proportional(16.0), ui.visuals().weak_text_color());
    let place = ui.painter().text(strip.right_center(), Align2::RIGHT_CENTER, &number, font, colour);
    let response = ui.interact(place, ui.scope_id().with("number"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{title} · {number}")));
    place
}
