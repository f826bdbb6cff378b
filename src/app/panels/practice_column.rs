//! A question's words, its answer and its grade, in place of the text column.

use eframe::egui::{Button, RichText, Stroke, TextEdit, Ui};

use super::text_column::{text_size, with_footer};
use crate::app::action::{Action, DialogKind, PracticeAction};
use crate::app::render::{Renderer, style};
use crate::app::state::{AskedQuestion, Feedback, PracticeKind, State};
use crate::app::widgets;
use crate::app::widgets::quoted;
use crate::lesson::{AnswerMethod, Grade};
use crate::locale::Message;
use crate::text::{Hue, Text};

pub fn show(ui: &mut Ui, question: &AskedQuestion, state: &State, renderer: &mut Renderer) -> Vec<Action> {
    with_footer(ui, (state.place(), question.number), state, renderer, |ui, renderer| {
        let size = text_size(ui);
        let locale = state.locale();
        let kind = locale
            .say(if question.kind == PracticeKind::Review { Message::MixedReview } else { Message::Practice })
            .to_lowercase();
        ui.spacing_mut().item_spacing.y = 0.0;
        renderer.text(ui, &Text::words(format!("{} · {kind}", question.lesson_title())), 13.5, Hue::Grey);
        ui.spacing_mut().item_spacing.y = 12.0;
        renderer.text(
            ui,
            &Text::bold(locale.say_with(Message::QuestionNumber, [("number", (question.number + 1).into())])),
            size * 1.36,
            Hue::Black,
        );
        show_page(ui, question, 0, false, renderer);
        let mut actions = show_answer(ui, question, renderer);
        ui.horizontal_wrapped(|ui| show_buttons(ui, question, &mut actions));
        show_feedback(ui, question, renderer);
        actions
    })
}

/// The words of one of the question's pages.
fn show_page(ui: &mut Ui, question: &AskedQuestion, page: usize, with_working: bool, renderer: &mut Renderer) {
    let shown = question.question().pages.evaluate(page, &question.problem.given, question.pages.notation());
    for paragraph in &shown.prose {
        renderer.text(ui, &paragraph.text, text_size(ui), Hue::Black);
    }
    if with_working {
        renderer.workings(ui, &shown.workings, text_size(ui));
    }
}

fn show_answer(ui: &mut Ui, question: &AskedQuestion, renderer: &mut Renderer) -> Vec<Action> {
    let notation = question.pages.notation();
    let locale = notation.locale;
    let mut typed = question.typed.clone();
    let mut is_entered = false;
    match question.question().answer_method {
        AnswerMethod::Drawn(_) => {
            renderer.text(ui, &Text::words(locale.say(Message::DragTheHandle)), 14.0, Hue::Grey);
        }
        AnswerMethod::Typed(ty) => {
            let hint = super::prediction::hint_for(ty, Message::NumberExamples, notation);
            let edit = TextEdit::singleline(&mut typed).hint_text(hint).margin(8).desired_width(240.0).char_limit(200);
            is_entered = widgets::is_entered(&ui.add(edit).accessible_name(locale.say(Message::YourAnswer)));
        }
        AnswerMethod::Choice(_) => {
            ui.horizontal_wrapped(|ui| {
                for (word, shown) in question.question().choices() {
                    if ui.add(Button::new(shown).selected(typed == word)).clicked() {
                        typed = word.into();
                    }
                }
            });
        }
    }
    let mut actions = Vec::new();
    if typed != question.typed {
        actions.push(PracticeAction::SetAnswer(typed).into());
    }
    if is_entered && !question.is_over() {
        actions.push(PracticeAction::Check.into());
    }
    actions
}

fn show_buttons(ui: &mut Ui, question: &AskedQuestion, actions: &mut Vec<Action>) {
    let is_over = question.is_over();
    let locale = question.pages.lesson().locale;
    let (name, action) = if is_over {
        (locale.say(Message::NextQuestion), PracticeAction::NextQuestion)
    } else {
        (locale.say(Message::Check), PracticeAction::Check)
    };
    if widgets::clicked_once(&widgets::primary(ui, true, name)) {
        actions.push(action.into());
    }
    if ui.add_enabled(!question.shows_solution(), Button::new(locale.say(Message::Solution))).clicked() {
        actions.push(PracticeAction::ShowSolution.into());
    }
    if !is_over && widgets::clicked_once(&ui.button(locale.say(Message::Skip))) {
        actions.push(PracticeAction::NextQuestion.into());
    }
    if question.kind == PracticeKind::Lesson && ui.button(locale.say(Message::WorksheetButton)).clicked() {
        actions.push(Action::OpenDialog(DialogKind::Worksheet));
    }
}

/// What a card under the buttons says.
struct Card {
    heading: Message,
    hue: Hue,
    words: Text,
    /// The question's pages whose words follow.
    pages: Vec<usize>,
}

fn show_feedback(ui: &mut Ui, question: &AskedQuestion, renderer: &mut Renderer) {
    let locale = question.pages.lesson().locale;
    let card = if question.shows_solution() {
        Card {
            heading: Message::Solution,
            hue: Hue::Green,
            words: question.answer(),
            pages: vec![question.question().solution_page()],
        }
    } else if let Some(feedback) = question.feedback() {
        card_for(feedback, question)
    } else {
        renderer.text(
            ui,
            &Text::words(locale.say(if question.was_tried { Message::LaterTry } else { Message::FirstTry })),
            14.0,
            Hue::Grey,
        );
        return;
    };
    let ink = renderer.ink(card.hue);
    widgets::card(ui, false).stroke(Stroke::new(1.0, ink)).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        widgets::announce(&ui.label(RichText::new(locale.say(card.heading)).font(style::bold(15.0)).color(ink)));
        if !card.words.0.is_empty() {
            renderer.text(ui, &card.words, text_size(ui), Hue::Black);
        }
        for &page in &card.pages {
            show_page(ui, question, page, card.pages.len() == 1, renderer);
        }
    });
}

fn card_for(feedback: &Feedback, question: &AskedQuestion) -> Card {
    let notation = question.pages.notation();
    let words = |message: Option<Message>| {
        message
            .map_or_else(Text::default, |message| Text::words(notation.with_decimal_mark(notation.locale.say(message))))
    };
    match &feedback.outcome {
        Ok((Grade::Right, _)) => {
            let words = words((!feedback.was_first_try).then_some(Message::RightAtALaterTry));
            Card { heading: Message::Right, hue: Hue::Green, words, pages: Vec::new() }
        }
        Ok((Grade::Wrong(mistakes), answer)) => {
            let words = words(match mistakes.len() {
                0 => Some(question.question().remark(&question.problem, answer)),
                1 => None,
                _ => Some(Message::SeveralSlips),
            });
            let pages = mistakes.iter().map(|mistake| mistake + 1).collect();
            Card { heading: Message::NotYet, hue: Hue::Red, words, pages }
        }
        Err(why) => {
            let words = Text::words(quoted(&why.reason(notation)));
            Card { heading: Message::NoAnswerYet, hue: Hue::Grey, words, pages: Vec::new() }
        }
    }
}
