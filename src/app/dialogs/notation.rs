//! The reader's choice of notation, with an example that follows it.

use std::mem::discriminant;

use eframe::egui::{ScrollArea, Ui};

use crate::app::render::Renderer;
use crate::app::widgets;
use crate::app_state::action::Action;
use crate::app_state::{AppState, Settings};
use crate::document::Document;
use crate::expr::{NameForm, Notation, NotationChoice, Rounding, VectorForm};
use crate::lesson::{Inputs, Lesson};
use crate::locale::Message;

const EXAMPLE: &str = "# T\n## S\n```scene\nv = (1, -1)\nn = unit(v)\nwork n\n```\n";

pub fn show(ui: &Ui, state: &AppState, renderer: &mut Renderer) -> Option<Vec<Action>> {
    let lesson = state.active().sequence();
    let say = |message| lesson.locale.say(message);
    let shown = lesson.notation(state.settings.notation.with(state.teachers_notation()));
    widgets::modal(ui, say(Message::NotationTitle), 560.0, |ui| {
        let mut chosen = Vec::new();
        ScrollArea::vertical().max_height((ui.content_rect().height() - 170.0).max(60.0)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            for (name, options) in rows(shown) {
                let is_its_row = |choice: &NotationChoice| discriminant(choice) == discriminant(&options[0].1);
                let Some(before) = shown.choices().into_iter().find(is_its_row) else { continue };
                let mut choice = before;
                let is_free = !lesson.notation_choices.iter().chain(state.teachers_notation()).any(is_its_row);
                ui.add_enabled_ui(is_free, |ui| widgets::choice(ui, say(name), &mut choice, &options));
                chosen.extend((choice != before).then_some(choice));
            }
            if !state.teachers_notation().is_empty() {
                ui.weak(say(Message::HomeworkStatesNotation));
            } else if !lesson.notation_choices.is_empty() {
                ui.weak(say(Message::LessonStatesNotation));
            }
            show_example(ui, shown, renderer);
        });
        let notation = state.settings.notation.with(&chosen);
        let changed = (!chosen.is_empty()).then_some(Action::ChangeSettings(Settings { notation, ..state.settings }));
        changed.into_iter().chain(ui.button(say(Message::Close)).clicked().then_some(Action::CloseDialog)).collect()
    })
}

/// The name of each row, and its buttons.
fn rows(shown: Notation) -> [(Message, Vec<(&'static str, NotationChoice)>); 8] {
    use NotationChoice::{Bearings, DecimalComma, Exact, Names, Radians, Vectors};
    let say = |message| shown.locale.say(message);
    let digits = shown.rounding.digits();
    let counts = ["1", "2", "3", "4"].into_iter().zip(1..);
    let (row, brackets) = if shown.decimal_comma { ("(3; 4)", "⟨3; 4⟩") } else { ("(3, 4)", "⟨3, 4⟩") };
    [
        (
            Message::Vectors,
            vec![
                (say(Message::MixedForm), Vectors(VectorForm::Mixed)),
                (row, Vectors(VectorForm::Row)),
                (say(Message::ColumnForm), Vectors(VectorForm::Column)),
                (brackets, Vectors(VectorForm::AngleBrackets)),
                ("3i + 4j", Vectors(VectorForm::BaseVectors)),
            ],
        ),
        (
            Message::Names,
            vec![
                (say(Message::ArrowForm), Names(NameForm::Arrow)),
                (say(Message::BoldForm), Names(NameForm::Bold)),
                (say(Message::UnderlinedForm), Names(NameForm::Underlined)),
            ],
        ),
        (Message::DecimalMark, vec![("1.5", DecimalComma(false)), ("1,5", DecimalComma(true))]),
        (
            Message::Directions,
            vec![(say(Message::AsAngles), Bearings(false)), (say(Message::AsBearings), Bearings(true))],
        ),
        (Message::Angles, vec![(say(Message::Degrees), Radians(false)), (say(Message::Radians), Radians(true))]),
        (
            Message::Answers,
            vec![(say(Message::ExactAndDecimal), Exact(true)), (say(Message::DecimalOnly), Exact(false))],
        ),
        (
            Message::RoundTo,
            vec![
                (say(Message::DecimalPlaces), NotationChoice::Rounding(Rounding::Decimals(digits))),
                (say(Message::SignificantFigures), NotationChoice::Rounding(Rounding::SignificantFigures(digits))),
            ],
        ),
        (
            Message::Digits,
            counts.map(|(name, count)| (name, NotationChoice::Rounding(shown.rounding.with_digits(count)))).collect(),
        ),
    ]
}

fn show_example(ui: &mut Ui, notation: Notation, renderer: &mut Renderer) {
    let Ok(example) = Lesson::parse("example", EXAMPLE) else { return };
    let workings = Document::new(&example, 0, &Inputs::default(), notation, None).step.workings;
    widgets::card(ui, true).inner_margin(8).show(ui, |ui| {
        // The dialog holds still as the example changes.
        ui.set_min_size([ui.available_width(), 76.0].into());
        renderer.workings(ui, &workings[workings.len().saturating_sub(1)..], 14.0);
    });
}
