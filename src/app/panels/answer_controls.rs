//! The text box, the buttons or the prompt to drag with which a learner answers a question or a prediction.
//!
//! This is the only part of the window that matches on an [`AnswerMethod`].

use eframe::egui::{Button, TextEdit, TextWrapMode, Ui};

use crate::app::render::Renderer;
use crate::app::widgets;
use crate::app::widgets::FormulaKeys;
use crate::app_state::action::{Action, Direction, PracticeAction, StepAction};
use crate::app_state::{AskedQuestion, LessonState};
use crate::eval::GUESS;
use crate::expr::{Notation, Type, Value};
use crate::lesson::{AnswerMethod, Guess};
use crate::locale::Message;
use crate::text::{Hue, Text};
use crate::units::Unit;

pub fn for_question(ui: &mut Ui, question: &AskedQuestion, renderer: &mut Renderer) -> Vec<Action> {
    let notation = question.pages.notation();
    let locale = notation.locale;
    let mut typed = question.typed.clone();
    let mut is_entered = false;
    let method = &question.question().answer.method;
    match *method {
        AnswerMethod::Drawn(_) => {
            renderer.text(ui, &Text::words(locale.say(Message::DragTheHandle)), 14.0, Hue::Grey);
        }
        AnswerMethod::Diagram(_) if question.shows_solution() => {}
        AnswerMethod::Diagram(ref diagram) => {
            let help = if diagram.directions_only { Message::DrawTheDirections } else { Message::DrawTheArrows };
            renderer.text(ui, &Text::words(locale.say(help)), 14.0, Hue::Grey);
        }
        AnswerMethod::Typed(ty) => {
            let unit = &question.question().answer.value.unit;
            let hint = if question.working.is_empty() {
                hint_for(ty, question.question().standard().needs_a_unit(), Message::NumberExamples, notation)
            } else {
                locale.say(Message::AnswerFromWorking).into()
            };
            let edit = TextEdit::singleline(&mut typed).hint_text(hint).margin(8).desired_width(240.0).char_limit(200);
            let text_box = ui.add(edit).accessible_name(locale.say(Message::YourAnswer));
            keys_for(ty, unit, notation).offer_to(&text_box);
            is_entered = widgets::is_entered(&text_box);
        }
        AnswerMethod::Choice(_) => {
            ui.horizontal_wrapped(|ui| {
                for word in method.choice_words() {
                    if ui.add(Button::new(locale.word(word)).selected(typed == word)).clicked() {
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

pub fn for_prediction(
    ui: &mut Ui,
    method: &AnswerMethod,
    lesson: &LessonState,
    renderer: &mut Renderer,
) -> Vec<Action> {
    let mut actions = Vec::new();
    match method {
        // No prediction asks for a diagram.
        AnswerMethod::Diagram(_) => {}
        AnswerMethod::Drawn(_) if lesson.is_guess_final() => {}
        AnswerMethod::Drawn(_) => {
            renderer.text(ui, &Text::words(lesson.sequence().locale.say(Message::DragTheHandle)), 14.0, Hue::Purple);
        }
        AnswerMethod::Typed(ty) => {
            let unit = &lesson.prediction().map(|prediction| prediction.answer.value.unit.clone()).unwrap_or_default();
            let mut typed = lesson.stage().typed.clone();
            let scene = &lesson.sequence().scenes[lesson.scene()];
            let needs_a_unit = lesson.prediction().is_some_and(|asked| asked.needs_a_unit(scene, lesson.notation()));
            let hint = hint_for(*ty, needs_a_unit, Message::ANumber, lesson.notation());
            let edit = TextEdit::singleline(&mut typed).hint_text(hint).margin(8).desired_width(200.0).char_limit(200);
            let text_box = ui.add(edit).accessible_name(lesson.sequence().locale.say(Message::YourPrediction));
            keys_for(*ty, unit, lesson.notation()).offer_to(&text_box);
            let is_entered = widgets::is_entered(&text_box);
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
                let is_chosen = guess == Guess::Reader(Some(choice.clone().into()));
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

fn keys_for(ty: Type, unit: &Unit, notation: Notation) -> FormulaKeys {
    let keys = FormulaKeys::for_answer(notation);
    if unit.is_shown() && unit.is_real() { keys.with_units(ty) } else { keys }
}

/// What the empty box of a typed answer says. The hint may ask for a unit, but never says which.
fn hint_for(ty: Type, needs_a_unit: bool, for_a_number: Message, notation: Notation) -> String {
    let for_an_angle = if notation.radians { Message::InRadians } else { Message::InDegrees };
    let hint = match ty {
        Type::ANGLE => for_an_angle,
        Type::NUMBER if needs_a_unit => Message::ANumberAndItsUnit,
        Type::VECTOR | Type::VECTOR3 if needs_a_unit => Message::AVectorAndItsUnit,
        Type::VECTOR => Message::TypeAFlatVector,
        Type::VECTOR3 => Message::TypeAVector,
        _ => for_a_number,
    };
    notation.with_decimal_mark(notation.locale.say(hint))
}
