//! The rows that change how one mark looks.

use eframe::egui::Ui;

use super::{colour_row, size_row};
use crate::app::render::Renderer;
use crate::app::widgets;
use crate::app_state::AppState;
use crate::app_state::action::{Action, FigureAction};
use crate::edit::{MarkLook, Restyling, SelectedMark};
use crate::figure::{Dash, Mark, Weight};
use crate::lesson::Measure;
use crate::locale::Message;

pub fn show(
    ui: &mut Ui,
    SelectedMark { statement, edge }: SelectedMark,
    look: &MarkLook,
    mark: Option<&Mark>,
    state: &AppState,
    renderer: &Renderer,
) -> Vec<Action> {
    let say = |message| state.locale().say(message);
    let mut changes = Vec::from_iter(
        colour_row::show(ui, mark.map(|mark| mark.ink.hue), state.locale(), renderer).map(Restyling::Colour),
    );
    if look.has_line {
        let mut style = look.style;
        let dashes = [(Message::Solid, Dash::Solid), (Message::Dashed, Dash::Dashed), (Message::Dotted, Dash::Dotted)];
        widgets::choice(ui, say(Message::Dash), &mut style.dash, &dashes.map(|(name, dash)| (say(name), dash)));
        let weights =
            [(Message::Thin, Weight::Thin), (Message::Normal, Weight::Normal), (Message::Thick, Weight::Thick)];
        widgets::choice(
            ui,
            say(Message::Weight),
            &mut style.weight,
            &weights.map(|(name, weight)| (say(name), weight)),
        );
        changes.extend((style.dash != look.style.dash).then_some(Restyling::Dash(style.dash)));
        changes.extend((style.weight != look.style.weight).then_some(Restyling::Weight(style.weight)));
    }
    if !look.measures.is_empty() {
        widgets::row(ui, say(Message::Show), |ui, _| {
            for &(measure, is_shown) in &look.measures {
                let name = match measure {
                    Measure::Length => Message::ShowLength,
                    Measure::Angle => Message::ShowAngle,
                    Measure::Bearing => Message::ShowBearing,
                    Measure::Components => Message::ShowComponents,
                };
                changes
                    .extend(widgets::toggle(ui, say(name), is_shown).then_some(Restyling::Measure(measure, !is_shown)));
            }
        });
    }
    let shows_bearing = look.measures.contains(&(Measure::Bearing, true));
    let mut actions = Vec::from_iter(mark.and_then(|mark| size_row::show(ui, mark, edge, shows_bearing, state)));
    widgets::row(ui, "", |ui, _| {
        changes.extend(
            widgets::toggle(ui, say(Message::Hide), look.is_hidden).then_some(Restyling::Hidden(!look.is_hidden)),
        );
        let is_an_entry = state.active().board().is_some_and(|board| board.entry_of(statement).is_some());
        if is_an_entry && ui.button(say(Message::Remove)).clicked() {
            actions.push(FigureAction::Remove.into());
        }
    });
    actions.extend(changes.into_iter().map(|change| FigureAction::Restyle(statement, change).into()));
    actions
}
