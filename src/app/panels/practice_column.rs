//! A question's words, its answer and its grade, in place of the text column.

use eframe::egui::{Button, RichText, Stroke, TextEdit, Ui};

use super::text_column::{text_size, with_footer};
use crate::app::action::{Action, DialogKind, PracticeAction};
use crate::app::render::{Renderer, style};
use crate::app::state::{AskedQuestion, Feedback, PracticeKind, State};
use crate::app::widgets;
use crate::app::widgets::quoted;
use crate::expr::Type;
use crate::lesson::{AnswerMethod, Grade, QUESTION_NUMBER_STYLE};
use crate::text::{Hue, Text};

const FIRST_TRY: &str = "Only your first try counts towards your progress.";
const LATER_TRY: &str = "Only the first try counts towards your progress, and this question has had it.";
const RIGHT_AT_A_LATER_TRY: &str =
    "Only a first try counts towards your progress. This kind of question will come again.";

pub fn show(ui: &mut Ui, question: &AskedQuestion, state: &State, renderer: &mut Renderer) -> Vec<Action> {
    with_footer(ui, (state.place(), question.number), state, renderer, |ui, renderer| {
        let size = text_size(ui);
        let kind = if question.kind == PracticeKind::Review { "mixed review" } else { "practice" };
        ui.spacing_mut().item_spacing.y = 0.0;
        renderer.text(ui, &Text::words(format!("{} · {kind}", question.lesson_title())), 13.5, Hue::Grey);
        ui.spacing_mut().item_spacing.y = 12.0;
        renderer.text(ui, &Text::bold(format!("Question {}", question.number + 1)), size * 1.36, Hue::Black);
        show_page(ui, question, 0, false, renderer);
        let mut actions = show_answer(ui, question, renderer);
        ui.horizontal_wrapped(|ui| show_buttons(ui, question, &mut actions));
        show_feedback(ui, question, renderer);
        actions
    })
}

/// The words of one of the question's pages.
fn show_page(ui: &mut Ui, question: &AskedQuestion, page: usize, with_working: bool, renderer: &mut Renderer) {
    let shown = question.question().pages.evaluate(page, &question.problem.given, QUESTION_NUMBER_STYLE);
    for paragraph in &shown.prose {
        renderer.text(ui, &paragraph.text, text_size(ui), Hue::Black);
    }
    if with_working {
        renderer.workings(ui, &shown.workings, text_size(ui));
    }
}

fn show_answer(ui: &mut Ui, question: &AskedQuestion, renderer: &mut Renderer) -> Vec<Action> {
    let mut typed = question.typed.clone();
    let mut is_entered = false;
    match question.question().answer_method {
        AnswerMethod::Drawn(_) => {
            renderer.text(ui, &Text::words("Drag the purple handle, or click where it should go."), 14.0, Hue::Grey);
        }
        AnswerMethod::Typed(ty) => {
            let hint = if ty == Type::ANGLE { "In degrees" } else { "Such as 0.6, 3/5 or sqrt(2)" };
            let edit = TextEdit::singleline(&mut typed).hint_text(hint).margin(8).desired_width(240.0).char_limit(200);
            is_entered = widgets::is_entered(&ui.add(edit).accessible_name("Your answer"));
        }
        AnswerMethod::Choice(_) => {
            ui.horizontal_wrapped(|ui| {
                for word in question.choices() {
                    if ui.add(Button::new(&word).selected(typed == word)).clicked() {
                        typed = word;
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
    let (name, action) =
        if is_over { ("Next question", PracticeAction::NextQuestion) } else { ("Check", PracticeAction::Check) };
    if widgets::clicked_once(&widgets::primary(ui, true, name)) {
        actions.push(action.into());
    }
    if ui.add_enabled(!question.shows_solution(), Button::new("Solution")).clicked() {
        actions.push(PracticeAction::ShowSolution.into());
    }
    if !is_over && widgets::clicked_once(&ui.button("Skip")) {
        actions.push(PracticeAction::NextQuestion.into());
    }
    if question.kind == PracticeKind::Lesson && ui.button("Worksheet…").clicked() {
        actions.push(Action::OpenDialog(DialogKind::Worksheet));
    }
}

/// What a card under the buttons says.
struct Card {
    heading: &'static str,
    hue: Hue,
    words: String,
    /// The question's pages whose words follow.
    pages: Vec<usize>,
}

fn show_feedback(ui: &mut Ui, question: &AskedQuestion, renderer: &mut Renderer) {
    let card = if question.shows_solution() {
        Card {
            heading: "Solution",
            hue: Hue::Green,
            words: question.answer(),
            pages: vec![question.question().solution_page()],
        }
    } else if let Some(feedback) = question.feedback() {
        card_for(feedback, question)
    } else {
        renderer.text(ui, &Text::words(if question.was_tried { LATER_TRY } else { FIRST_TRY }), 14.0, Hue::Grey);
        return;
    };
    let ink = renderer.ink(card.hue);
    widgets::card(ui, false).stroke(Stroke::new(1.0, ink)).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        widgets::announce(&ui.label(RichText::new(card.heading).font(style::bold(15.0)).color(ink)));
        if !card.words.is_empty() {
            renderer.text(ui, &Text::words(card.words), text_size(ui), Hue::Black);
        }
        for &page in &card.pages {
            show_page(ui, question, page, card.pages.len() == 1, renderer);
        }
    });
}

fn card_for(feedback: &Feedback, question: &AskedQuestion) -> Card {
    match &feedback.outcome {
        Ok((Grade::Right, _)) => {
            let words = if feedback.was_first_try { "" } else { RIGHT_AT_A_LATER_TRY };
            Card { heading: "✓ Right", hue: Hue::Green, words: words.into(), pages: Vec::new() }
        }
        Ok((Grade::Wrong(mistakes), answer)) => {
            let words = match mistakes.len() {
                0 => question.question().remark(&question.problem, answer),
                1 => "",
                _ => "More than one slip gives that answer, so it may have been any of these.",
            };
            let pages = mistakes.iter().map(|mistake| mistake + 1).collect();
            Card { heading: "Not yet. Try again", hue: Hue::Red, words: words.into(), pages }
        }
        Err(why) => {
            Card { heading: "No answer yet", hue: Hue::Grey, words: quoted(&why.to_string()), pages: Vec::new() }
        }
    }
}
