//! The card that asks for a prediction, and the card that then compares it with the answer.

use eframe::egui::{Button, RichText, Stroke, TextEdit, TextWrapMode, Ui};

use super::text_column::text_size;
use crate::app::action::{Action, Direction, StepAction};
use crate::app::render::{Renderer, style};
use crate::app::state::LessonState;
use crate::app::widgets;
use crate::eval::{Asking, GUESS, Reveal};
use crate::expr::{Notation, Type, Value};
use crate::lesson::{AnswerMethod, Guess};
use crate::locale::{Locale, Message};
use crate::text::{Hue, Text};

pub fn ask(ui: &mut Ui, asking: &Asking, lesson: &LessonState, renderer: &mut Renderer) -> Vec<Action> {
    let purple = renderer.ink(Hue::Purple);
    let card = widgets::card(ui, false).stroke(Stroke::new(1.0, purple)).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(RichText::new(lesson.sequence().locale.say(Message::Predict)).font(style::bold(15.0)).color(purple));
        ui.spacing_mut().item_spacing.y = 8.0;
        widgets::announce(&renderer.text(ui, &asking.question, text_size(ui), Hue::Black));
        let is_final = lesson.is_guess_final();
        let actions = ui.add_enabled_ui(!is_final, |ui| show_answer(ui, &asking.method, lesson, renderer)).inner;
        let note = if is_final { Message::GuessStands } else { Message::GuessIsFine };
        renderer.text(ui, &Text::words(lesson.sequence().locale.say(note)), 13.5, Hue::Grey);
        actions
    });
    card.inner
}

fn show_answer(ui: &mut Ui, method: &AnswerMethod, lesson: &LessonState, renderer: &mut Renderer) -> Vec<Action> {
    let mut actions = Vec::new();
    match method {
        AnswerMethod::Drawn(_) if lesson.is_guess_final() => {}
        AnswerMethod::Drawn(_) => {
            renderer.text(ui, &Text::words(lesson.sequence().locale.say(Message::DragTheHandle)), 14.0, Hue::Purple);
        }
        AnswerMethod::Typed(ty) => {
            let mut typed = lesson.stage().typed.clone();
            let hint = hint_for(*ty, Message::ANumber, lesson.notation());
            let edit = TextEdit::singleline(&mut typed).hint_text(hint).margin(8).desired_width(200.0).char_limit(200);
            let is_entered = widgets::is_entered(
                &ui.add(edit).accessible_name(lesson.sequence().locale.say(Message::YourPrediction)),
            );
            if let Some(Err(why)) = lesson.typed_guess() {
                typed = widgets::correction_buttons(ui, &typed, why.corrections(), renderer.locale).unwrap_or(typed);
            }
            let has_text = !typed.trim().is_empty();
            if typed != lesson.stage().typed {
                actions.push(StepAction::TypeGuess(typed).into());
            }
            if is_entered && has_text {
                actions.push(Action::TurnPage(Direction::Forward));
            }
        }
        AnswerMethod::Choice(choices) => {
            let guess = lesson.inputs().guess;
            ui.spacing_mut().item_spacing.y = 5.0;
            for choice in choices {
                let Value::Word(words) = choice else { continue };
                let is_chosen = guess == Guess::Reader(Some(choice.clone()));
                if ui
                    .add(
                        Button::new(lesson.notation().with_decimal_mark(&lesson.sequence().locale.word(words)))
                            .selected(is_chosen)
                            .wrap_mode(TextWrapMode::Wrap),
                    )
                    .clicked()
                {
                    actions.push(StepAction::SetInput(GUESS.into(), choice.clone()).into());
                }
            }
        }
    }
    actions
}

pub fn show_reveal(ui: &mut Ui, reveal: &Reveal, locale: Locale, renderer: &mut Renderer) {
    let is_right = reveal.is_right == Some(true);
    let ink = renderer.ink(if is_right { Hue::Green } else { Hue::Purple });
    widgets::card(ui, false).stroke(Stroke::new(1.0, ink)).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        let opening =
            if is_right { Text::bold(format!("{} ", locale.say(Message::YouPredictedIt))) } else { Text::default() };
        widgets::announce(&renderer.text(ui, &opening.then(reveal.text.clone()), text_size(ui) - 0.5, Hue::Black));
    });
}

/// What the empty box of a typed answer says.
pub(super) fn hint_for(ty: Type, for_a_number: Message, notation: Notation) -> String {
    let for_an_angle = if notation.radians { Message::InRadians } else { Message::InDegrees };
    let hint = match ty {
        Type::ANGLE => for_an_angle,
        Type::VECTOR => Message::TypeAFlatVector,
        Type::VECTOR3 => Message::TypeAVector,
        _ => for_a_number,
    };
    notation.with_decimal_mark(notation.locale.say(hint))
}
