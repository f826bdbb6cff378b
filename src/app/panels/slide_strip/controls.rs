//! The boxes and the buttons above a deck's thumbnails.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Button, Id, Popup, PopupCloseBehavior, TextEdit, Ui};

use crate::app::widgets;
use crate::app_state::action::{Action, DeckAction, DialogKind, FigureAction};
use crate::app_state::{AppState, LessonState, Place};
use crate::edit::Deck;
use crate::locale::Message;

/// The most characters in a title, and in a line of text.
const MAX_TITLE: usize = 100;
const MAX_LINE: usize = 400;
/// Below this width the boxes have a row of their own.
const WIDTH_FOR_ONE_ROW: f32 = 980.0;

pub fn show(ui: &mut Ui, deck: Deck<'_>, slide: usize, state: &AppState) -> Vec<Action> {
    let (locale, count, mut actions) = (state.locale(), deck.slide_count(), Vec::new());
    let has_one_row = ui.available_width() >= WIDTH_FOR_ONE_ROW;
    ui.spacing_mut().button_padding.x = 9.0;
    if !has_one_row && count > 0 {
        ui.horizontal(|ui| show_boxes(ui, deck, slide, ui.available_width(), &mut actions));
    }
    ui.horizontal_wrapped(|ui| {
        show_deck_menu(ui, deck, state, &mut actions);
        // The buttons' width is that of the frame before, and the boxes take the rest.
        let width_id = ui.scope_id().with("width of buttons");
        if has_one_row && count > 0 {
            let buttons = ui.data(|data| data.get_temp(width_id)).unwrap_or(480.0);
            show_boxes(ui, deck, slide, ui.available_size_before_wrap().x - buttons - 8.0, &mut actions);
        }
        let start = ui.cursor().left();
        let buttons = [
            ("←", Message::MoveSlideEarlier, slide > 0, DeckAction::Move { from: slide, to: slide.saturating_sub(1) }),
            ("→", Message::MoveSlideLater, slide + 1 < count, DeckAction::Move { from: slide, to: slide + 1 }),
            (locale.say(Message::Duplicate), Message::DuplicateSlide, count > 0, DeckAction::Copy(slide)),
            (locale.say(Message::Remove), Message::RemoveSlide, count > 0, DeckAction::Remove(slide)),
        ];
        for (label, name, is_enabled, action) in buttons {
            let button = ui.add_enabled(is_enabled, Button::new(label)).accessible_name(locale.say(name));
            actions.extend(button.on_hover_text(locale.say(name)).clicked().then(|| action.into()));
        }
        if ui.add_enabled(count > 0, Button::new(locale.say(Message::ExportSlides))).clicked() {
            actions.push(Action::OpenDialog(DialogKind::Export));
        }
        if widgets::primary(ui, count > 0, locale.say(Message::PresentSlides)).clicked() {
            actions.extend([Action::GoTo(Place::step(state.place().lesson, 0)), Action::StartPresenting]);
        }
        let width = ui.cursor().left() - start;
        if has_one_row && ui.data(|data| data.get_temp::<f32>(width_id)).is_none() && width > 0.0 {
            ui.data_mut(|data| data.insert_temp(width_id, width));
        }
    });
    actions
}

/// The ways to change the open slide's figure, for the text column. Any other step has none.
pub fn offer_changes(ui: &mut Ui, state: &AppState) -> Option<Action> {
    state.editable_figure().filter(|figure| figure.lesson.deck && !state.is_limited())?;
    let locale = state.locale();
    ui.weak(locale.say(Message::SlideHelp));
    let buttons = [(Message::ChangeFigure, FigureAction::Open), (Message::SendToBoard, FigureAction::SendToBoard)];
    let row = |ui: &mut Ui| buttons.map(|(name, action)| ui.button(locale.say(name)).clicked().then_some(action));
    ui.horizontal_wrapped(row).inner.into_iter().flatten().next().map(Action::from)
}

/// What stands in for the controls on the board that a slide follows.
pub fn show_on_board(ui: &mut Ui, deck: &LessonState, slide: usize) -> Vec<Action> {
    let locale = deck.sequence().locale;
    let is_clicked = ui.horizontal_wrapped(|ui| {
        let back = widgets::primary(ui, true, locale.say(Message::BackToSlides));
        ui.label(locale.say_with(Message::SlideFollowsBoard, [("number", (slide + 1).into())]));
        back.clicked()
    });
    Vec::from_iter(is_clicked.inner.then(|| super::open_slide(deck, slide)))
}

/// The deck's name, the other decks, and a new one.
fn show_deck_menu(ui: &mut Ui, deck: Deck<'_>, state: &AppState, actions: &mut Vec<Action>) {
    let locale = state.locale();
    let button = ui.button(locale.say(Message::DeckMenu));
    Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.weak(locale.say(Message::DeckName));
        let name =
            text_box(ui, Id::unique("deck name"), locale.say(Message::DeckName), &deck.0.title, 240.0, MAX_TITLE);
        actions.extend(name.filter(|name| !name.trim().is_empty()).map(|name| DeckAction::Rename(name).into()));
        ui.separator();
        let before = actions.len();
        actions.extend(ui.button(locale.say(Message::NewDeck)).clicked().then(|| DeckAction::New.into()));
        let decks = state.lessons.all().iter().map(|open| &open.state).filter(|it| it.lesson().deck);
        for other in decks.filter(|other| other.id() != state.place().lesson) {
            let is_chosen = ui.button(state.lessons.distinct_title(other)).clicked();
            actions.extend(is_chosen.then(|| Action::GoToLesson(other.id())));
        }
        if actions.len() > before {
            ui.close();
        }
    });
}

fn show_boxes(ui: &mut Ui, deck: Deck<'_>, slide: usize, width: f32, actions: &mut Vec<Action>) {
    let (locale, width) = (deck.0.locale, (width - ui.spacing().item_spacing.x).max(120.0));
    // Each slide has boxes of its own, so that what is being typed never goes to another.
    let id = Id::unique((&deck.0.key, &deck.0.steps[slide].id));
    let title =
        text_box(ui, id.with("title"), locale.say(Message::SlideTitle), &deck.title(slide), 0.4 * width, MAX_TITLE);
    actions.extend(title.filter(|it| !it.trim().is_empty()).map(|title| DeckAction::SetTitle(slide, title).into()));
    let line = text_box(ui, id.with("line"), locale.say(Message::SlideLine), &deck.line(slide), 0.6 * width, MAX_LINE);
    actions.extend(line.map(|line| DeckAction::SetLine(slide, line).into()));
}

/// A box that shows the `stored` text except while it is typed in. Gives the typed text whenever that changes.
fn text_box(ui: &mut Ui, id: Id, name: &str, stored: &str, width: f32, most: usize) -> Option<String> {
    let draft = ui.data_mut(|data| data.remove_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut typed = draft.unwrap_or_else(|| stored.into());
    let limit = most.max(stored.chars().count());
    let mut output = TextEdit::singleline(&mut typed)
        .id(id)
        .hint_text(name)
        .margin(7)
        .char_limit(limit)
        .desired_width(width)
        .show(ui);
    let response = output.response.response.clone().accessible_name(name);
    if response.gained_focus() {
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(typed.chars().count()));
        output.state.cursor.set_char_range(Some(all));
        output.state.store(ui.ctx(), id);
    }
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, typed.clone()));
    }
    response.changed().then_some(typed)
}
