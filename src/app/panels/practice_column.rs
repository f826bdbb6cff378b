//! A question's words, its answer and its grade, in place of the text column.

use eframe::egui::{Align, Button, FontId, Layout, RichText, Stroke, Ui, UiBuilder, vec2};

use super::text_column::text_size;
use super::{answer_controls, column, first_try, footer};
use crate::app::render::{Renderer, style};
use crate::app::widgets;
use crate::app::widgets::quoted;
use crate::app_state::action::{Action, DialogKind, Direction, PracticeAction};
use crate::app_state::{AppState, AskedQuestion, Feedback, OpenHomework, PracticeKind};
use crate::lesson::QuestionPage;
use crate::locale::Message;
use crate::marking::{Grade, Marked};
use crate::text::{Hue, Text};

/// Below the figure there is little room, so the question's buttons stay in sight in place of Back and Next.
pub fn show(
    ui: &mut Ui,
    question: &AskedQuestion,
    is_below_figure: bool,
    state: &AppState,
    renderer: &mut Renderer,
) -> Vec<Action> {
    let homework = state.practice.homework.as_ref();
    let pins_buttons = is_below_figure || homework.is_some();
    let (mut actions, footer) = column::show(ui, (state.place(), question.number), |ui| {
        show_heading(ui, question, homework, is_below_figure, renderer);
        show_page(ui, question, QuestionPage::Asking, false, renderer);
        let mut actions = answer_controls::for_question(ui, question, renderer);
        if !pins_buttons {
            ui.horizontal_wrapped(|ui| {
                show_buttons(ui, question, &mut actions);
                actions.extend(worksheet_button(ui, question, state));
            });
        }
        show_feedback(ui, question, homework, renderer);
        if let Some(Feedback { outcome: Err(request), .. }) = question.feedback() {
            let corrected = widgets::correction_buttons(ui, &question.typed, request.corrections(), state.locale());
            actions.extend(corrected.map(|text| PracticeAction::SetAnswer(text).into()));
        }
        if has_finished_the_lesson(question, state) {
            let words = Text::words(state.locale().say(Message::EveryKindIsRight));
            widgets::announce(&renderer.text(ui, &words, text_size(ui), Hue::Green));
        }
        if pins_buttons && homework.is_none() {
            actions.extend(worksheet_button(ui, question, state));
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), 40.0));
            actions.extend(footer::show(ui, row, state, renderer));
        }
        actions
    });
    widgets::within(ui, "footer", footer.expand(4.0), |ui| {
        if !pins_buttons {
            return actions.extend(footer::show(ui, footer, state, renderer));
        }
        let row = |layout| UiBuilder::new().max_rect(footer).layout(layout);
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.spacing_mut().button_padding.x = 10.0;
        if let Some(homework) = homework {
            let back = Button::new(state.locale().say(Message::Back));
            let can_go_back = homework.neighbour(Direction::Back).is_some();
            if ui.new_child(row(Layout::left_to_right(Align::Center))).add_enabled(can_go_back, back).clicked() {
                actions.push(Action::TurnPage(Direction::Back));
            }
        }
        show_buttons(&mut ui.new_child(row(Layout::right_to_left(Align::Center))), question, &mut actions);
    });
    actions
}

fn show_heading(
    ui: &mut Ui,
    question: &AskedQuestion,
    homework: Option<&OpenHomework>,
    is_brief: bool,
    renderer: &mut Renderer,
) {
    let locale = renderer.locale;
    let number = ("number", (question.number + 1).into());
    let title = match homework {
        Some(open) => locale.say_with(Message::QuestionOf, [number, ("count", open.homework.outline.count.into())]),
        None => locale.say_with(Message::QuestionNumber, [number]),
    };
    let kind = if question.kind == PracticeKind::Review { Message::MixedReview } else { Message::Practice };
    let position = format!("{} · {}", question.lesson_title(), locale.say(kind).to_lowercase());
    ui.spacing_mut().item_spacing.y = if is_brief { 8.0 } else { 0.0 };
    let grey = renderer.ink(Hue::Grey);
    let show_name = |ui: &mut Ui, open: &OpenHomework| {
        widgets::any_script::line(ui, &open.result.name, &FontId::proportional(13.5), grey);
    };
    match (homework, is_brief) {
        (Some(open), true) => {
            let row = vec2(ui.available_width(), 18.0);
            ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
                widgets::heading(&ui.label(RichText::new(title).font(style::bold(13.5)).color(grey)));
                show_name(ui, open);
            });
            return;
        }
        (None, true) => {
            let line = Text::bold(title).then(Text::words(format!(" · {position}")));
            return widgets::heading(&renderer.text(ui, &line, 13.5, Hue::Grey));
        }
        (Some(open), false) => show_name(ui, open),
        (None, false) => drop(renderer.text(ui, &Text::words(position), 13.5, Hue::Grey)),
    }
    ui.spacing_mut().item_spacing.y = 12.0;
    widgets::heading(&renderer.text(ui, &Text::bold(title), text_size(ui) * 1.36, Hue::Black));
}

/// Whether this question is over, and each of the lesson's kinds has been right at a first try.
fn has_finished_the_lesson(question: &AskedQuestion, state: &AppState) -> bool {
    let was_right = || state.lessons.current().state.score(state.progress.get()).questions;
    question.kind == PracticeKind::Lesson && question.is_over() && !was_right().contains(&false)
}

fn worksheet_button(ui: &mut Ui, question: &AskedQuestion, state: &AppState) -> Option<Action> {
    let is_offered = question.kind == PracticeKind::Lesson && !state.is_limited() && state.settings.shows_tools;
    (is_offered && ui.button(state.locale().say(Message::WorksheetButton)).clicked())
        .then_some(Action::OpenDialog(DialogKind::Worksheet))
}

/// The words of one of the question's pages.
fn show_page(ui: &mut Ui, question: &AskedQuestion, page: QuestionPage, with_working: bool, renderer: &mut Renderer) {
    let shown = question.page(page, question.pages.notation()).step;
    for paragraph in &shown.prose {
        widgets::announce(&renderer.text(ui, &paragraph.text, text_size(ui), Hue::Black));
    }
    if with_working {
        renderer.workings(ui, &shown.workings, text_size(ui));
    }
}

fn show_buttons(ui: &mut Ui, question: &AskedQuestion, actions: &mut Vec<Action>) {
    let is_over = question.is_over();
    let locale = question.pages.sequence().locale;
    let (name, action) = if is_over {
        (locale.say(Message::NextQuestion), PracticeAction::NextQuestion)
    } else {
        (locale.say(Message::Check), PracticeAction::Check)
    };
    if widgets::clicked_once(&widgets::primary(ui, true, name)) {
        actions.push(action.into());
    }
    let wants_solution = if question.kind == PracticeKind::Homework && !question.was_tried {
        widgets::confirmed(ui, locale.say(Message::Solution), locale.say(Message::CountAsMiss))
    } else {
        ui.add_enabled(!question.shows_solution(), Button::new(locale.say(Message::Solution))).clicked()
    };
    if wants_solution {
        actions.push(PracticeAction::ShowSolution.into());
    }
    if !is_over && widgets::clicked_once(&ui.button(locale.say(Message::Skip))) {
        actions.push(PracticeAction::NextQuestion.into());
    }
}

/// What a card under the buttons says.
struct Card {
    heading: Message,
    hue: Hue,
    words: Text,
    /// The question's pages whose words follow.
    pages: Vec<QuestionPage>,
}

/// A card that has just come is brought into sight.
fn show_feedback(ui: &mut Ui, question: &AskedQuestion, homework: Option<&OpenHomework>, renderer: &mut Renderer) {
    let locale = question.pages.sequence().locale;
    let shown = (question.shows_solution(), question.feedback().is_some());
    let is_new = widgets::has_changed(ui, ui.scope_id().with("feedback"), shown);
    let card = if question.shows_solution() {
        Card {
            heading: Message::Solution,
            hue: Hue::Green,
            words: question.answer(),
            pages: vec![QuestionPage::Solution],
        }
    } else if let Some(feedback) = question.feedback() {
        card_for(feedback, question)
    } else if let Some(mistake) = question.mistake_on_show() {
        Card {
            heading: Message::AMistake,
            hue: Hue::Red,
            words: Text::default(),
            pages: vec![QuestionPage::Mistake(mistake)],
        }
    } else {
        let note = match homework.map(|open| &open.result.answers[question.number]) {
            Some(None) => Message::OnlyFirstTry,
            Some(Some(answer)) => return first_try::show(ui, question, answer, renderer),
            None if question.was_tried => Message::LaterTry,
            None => Message::FirstTry,
        };
        renderer.text(ui, &Text::words(locale.say(note)), 14.0, Hue::Grey);
        return;
    };
    let ink = renderer.ink(card.hue);
    let shown = widgets::card(ui, false).stroke(Stroke::new(1.0, ink)).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        widgets::announce(&ui.label(RichText::new(locale.say(card.heading)).font(style::bold(15.0)).color(ink)));
        if !card.words.0.is_empty() {
            widgets::announce(&renderer.text(ui, &card.words, text_size(ui), Hue::Black));
        }
        for &page in &card.pages {
            show_page(ui, question, page, card.pages.len() == 1, renderer);
        }
    });
    if is_new {
        // The answer is just above the card, and stays in sight to be changed.
        let rect = shown.response.rect.with_min_y(shown.response.rect.top() - 48.0);
        ui.scroll_to_rect(rect.with_max_y(rect.bottom().min(rect.top() + ui.clip_rect().height() - 16.0)), None);
    }
}

fn card_for(feedback: &Feedback, question: &AskedQuestion) -> Card {
    let notation = question.pages.notation();
    let words = |message: Option<Message>| {
        message
            .map_or_else(Text::default, |message| Text::words(notation.with_decimal_mark(notation.locale.say(message))))
    };
    match &feedback.outcome {
        Ok(Marked { grade: Grade::Right, .. }) => {
            let later =
                if question.kind == PracticeKind::Homework { Message::OnlyFirstTry } else { Message::RightAtALaterTry };
            let words = words((!feedback.was_first_try).then_some(later));
            Card { heading: Message::Right, hue: Hue::Green, words, pages: Vec::new() }
        }
        Ok(marked @ Marked { grade: Grade::Wrong(mistakes), .. }) => {
            let words = words(question.question().remark(&question.problem, marked));
            let pages = mistakes.iter().copied().map(QuestionPage::Mistake).collect();
            Card { heading: Message::NotYet, hue: Hue::Red, words, pages }
        }
        Err(request) => {
            let words = Text::words(quoted(&request.words(notation)));
            Card { heading: request.heading(), hue: Hue::Grey, words, pages: Vec::new() }
        }
    }
}
