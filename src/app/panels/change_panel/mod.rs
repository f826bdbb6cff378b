//! The panel that changes a figure: the selected mark's look, what can be made from it, and the figure as a whole.

mod clicks;
mod colour_row;
mod label_row;
mod look;
mod size_row;

use eframe::egui::{Align, Button, Frame, Label, Layout, Popup, RichText, ScrollArea, TextWrapMode, Ui, vec2};
use strum::IntoEnumIterator;

use super::body_rows;
use crate::app::render::{Renderer, style};
use crate::app::widgets;
use crate::app_state::action::{Action, FigureAction};
use crate::app_state::{AppState, PointerTool};
use crate::diagnostic::excerpt;
use crate::edit::{Board, Construction, EditableFigure, Restyling, SelectedMark};
use crate::figure::{Figure, Mark, Picture, Shape};
use crate::locale::{Locale, Message};
use label_row::LabelRow;

/// No more marks than this get a button.
const MAX_LISTED: usize = 40;
/// No more arrows than this get a button that adds them to the selected one.
const MAX_SUMS: usize = 2;

#[derive(Default)]
pub struct ChangePanel {
    label: LabelRow,
}

impl ChangePanel {
    pub fn show(&mut self, ui: &mut Ui, state: &AppState, renderer: &Renderer) -> Vec<Action> {
        let Some(editable) = state.editable_figure() else { return Vec::new() };
        let (document, locale) = (state.active().document(), state.locale());
        let (figure, picks) = (&document.step.figure, &state.editing.picks);
        let mut actions = Vec::new();
        let contents = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let mark = picks.first().and_then(|pick| first_mark(figure, pick.statement));
            let heading = match (mark, picks.len()) {
                _ if state.editing.is_numbering => locale.say(Message::BuildUp).into(),
                (_, count @ 2..) => locale.say_with(Message::SeveralMarks, [("count", count.into())]),
                (Some(mark), _) => capitalised(&mark.describe(locale)),
                (None, _) => locale.say(Message::Figure).into(),
            };
            actions.extend(show_heading(ui, &heading, locale));
            if state.editing.is_numbering {
                return actions.extend(clicks::show_numbering(ui, editable, figure, locale));
            }
            if let ([pick], Some(board)) = (&picks[..], state.active().board())
                && let Some(body) = board.body_of(pick.statement)
            {
                actions.extend(body_rows::show(ui, board, &body, state.active()));
            }
            if let [pick] = picks[..]
                && let Some(look) = editable.look(pick.statement)
            {
                let change = self.label.show(ui, &look, mark, state);
                actions
                    .extend(change.map(|label| FigureAction::Restyle(pick.statement, Restyling::Label(label)).into()));
                actions.extend(look::show(ui, pick, &look, mark, state, renderer));
            }
            actions.extend(clicks::show(ui, editable, picks, locale));
            if let Some(board) = state.active().board().filter(|_| !picks.is_empty()) {
                actions.extend(show_offers(ui, board, picks, figure));
            }
            actions.extend(show_whole_figure(ui, editable, figure, state));
            widgets::show_focus(ui);
        };
        let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        area.show(ui, |ui| Frame::new().inner_margin(vec2(14.0, 10.0)).show(ui, contents));
        actions
    }
}

fn first_mark(figure: &Figure, statement: usize) -> Option<&Mark> {
    figure.marks.iter().find(|mark| mark.id.0 == statement)
}

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn show_heading(ui: &mut Ui, heading: &str, locale: Locale) -> Option<Action> {
    let row =
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 36.0), Layout::right_to_left(Align::Center), |ui| {
            let is_done = widgets::primary(ui, true, locale.say(Message::Done)).clicked();
            let heading = Label::new(RichText::new(heading).font(style::bold(18.0))).truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(heading));
            is_done
        });
    row.inner.then_some(FigureAction::Done.into())
}

/// A button for each of these marks, which gives the pick of the one that is clicked.
fn mark_buttons<'a>(ui: &mut Ui, marks: impl Iterator<Item = &'a Mark>, locale: Locale) -> Option<SelectedMark> {
    let mut picked = None;
    for mark in marks.filter(|mark| mark.id.1 == 0).take(MAX_LISTED) {
        if widgets::toggle(ui, &excerpt(&mark.describe(locale)), false) {
            picked = Some(SelectedMark { statement: mark.id.0, edge: None });
        }
    }
    picked
}

fn show_offers(ui: &mut Ui, board: Board<'_>, picks: &[SelectedMark], figure: &Figure) -> Vec<Action> {
    let locale = board.lesson.locale;
    let (mut action, mut to_add) = (None, None);
    let offers = board.constructions(picks, figure);
    if !offers.is_empty() {
        ui.separator();
        widgets::row(ui, locale.say(Message::Make), |ui, _| {
            for (name, pair) in arrows_to_add(picks, figure) {
                let words = locale.say_with(Message::MakeSumWith, [("name", excerpt(name).into())]);
                if board.constructions(&pair, figure).contains(&Construction::Sum) && widgets::toggle(ui, &words, false)
                {
                    (to_add, action) =
                        (Some(FigureAction::Select(pair.into())), Some(FigureAction::Make(Construction::Sum)));
                }
            }
            for &offer in &offers {
                let response = ui.add(Button::new(locale.say(offer.name())).wrap_mode(TextWrapMode::Extend));
                let chosen = match offer {
                    Construction::Picture(_) => {
                        Popup::menu(&response).show(|ui| choose_picture(ui, locale)).and_then(|menu| menu.inner)
                    }
                    offer => response.clicked().then_some(offer),
                };
                action = chosen.map(FigureAction::Make).or(action.take());
            }
        });
    }
    let can_join = |mark: &&Mark| {
        let more = [picks, &[SelectedMark { statement: mark.id.0, edge: None }]].concat();
        let is_plain = matches!(mark.shape, Shape::Arrow { .. } | Shape::Line { .. } | Shape::Point(_));
        is_plain
            && mark.id.1 == 0
            && picks.iter().all(|pick| pick.statement != mark.id.0)
            && !board.constructions(&more, figure).is_empty()
    };
    let others: Vec<&Mark> = figure.marks.iter().take(MAX_LISTED).filter(can_join).collect();
    if !others.is_empty() {
        ui.add_space(4.0);
        widgets::row(ui, locale.say(Message::With), |ui, _| {
            let more = mark_buttons(ui, others.into_iter(), locale);
            action = more.map(|more| FigureAction::Select([picks, &[more]].concat())).or(action.take());
        });
        ui.label(RichText::new(locale.say(Message::WithHelp)).small().weak());
    }
    to_add.into_iter().chain(action).map(Action::Figure).collect()
}

/// The name of each arrow that meets the one selected arrow at a tail, with the two in the order that they were drawn.
fn arrows_to_add<'a>(picks: &[SelectedMark], figure: &'a Figure) -> Vec<(&'a str, [SelectedMark; 2])> {
    let ends = |mark: &Mark| if let Shape::Arrow { from, to } = mark.shape { Some([from, to]) } else { None };
    let [pick] = *picks else { return Vec::new() };
    let Some([tail, tip]) = first_mark(figure, pick.statement).and_then(ends) else { return Vec::new() };
    let pair = |mark: &'a Mark| {
        let ([from, to], other) = (ends(mark)?, SelectedMark { statement: mark.id.0, edge: None });
        let meets = [from - tail, from - tip, to - tail].iter().any(|gap| gap.largest() < 1e-9);
        let pair = if other.statement < pick.statement { [other, pick] } else { [pick, other] };
        (meets && mark.id.1 == 0 && other != pick).then_some((mark.name.as_deref()?, pair))
    };
    figure.marks.iter().filter_map(pair).take(MAX_SUMS).collect()
}

fn choose_picture(ui: &mut Ui, locale: Locale) -> Option<Construction> {
    ui.set_width(300.0);
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for picture in Picture::iter() {
            let name = locale.say_with(Message::Shape, [("shape", <&str>::from(picture).into())]);
            chosen = widgets::toggle(ui, &name, false).then_some(Construction::Picture(picture)).or(chosen);
        }
    });
    chosen
}

fn show_whole_figure(ui: &mut Ui, editable: EditableFigure<'_>, figure: &Figure, state: &AppState) -> Vec<Action> {
    let locale = state.locale();
    let mut actions = Vec::new();
    if !state.editing.picks.is_empty() {
        ui.separator();
    }
    actions.extend(widgets::background(ui, figure.background, locale).map(FigureAction::SetBackground));
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for (name, tool) in [(Message::AddNote, PointerTool::Note), (Message::Crop, PointerTool::Crop)] {
            let is_chosen = state.editing.tool == Some(tool);
            if widgets::toggle(ui, locale.say(name), is_chosen) {
                actions.push(FigureAction::ChooseTool((!is_chosen).then_some(tool)));
            }
        }
        if figure.crop.is_some() && widgets::toggle(ui, locale.say(Message::RemoveFrame), false) {
            actions.push(FigureAction::SetCrop(None));
        }
        if !state.is_on_board() && widgets::toggle(ui, locale.say(Message::SendToBoard), false) {
            actions.push(FigureAction::SendToBoard);
        }
    });
    let hidden = editable.hidden_statements();
    if !hidden.is_empty() {
        widgets::row(ui, locale.say(Message::Hidden), |ui, _| {
            for (statement, words) in hidden.iter().take(MAX_LISTED) {
                let label = locale.say_with(Message::ShowAgain, [("name", excerpt(words).into())]);
                if ui.button(label).clicked() {
                    actions.push(FigureAction::Restyle(*statement, Restyling::Hidden(false)));
                }
            }
        });
    }
    if state.editing.picks.is_empty() {
        ui.separator();
        ui.weak(locale.say(Message::PickHelp));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            let marks = figure.marks.iter().filter(|mark| mark.id.0 < editable.statement_count());
            actions.extend(mark_buttons(ui, marks, locale).map(|pick| FigureAction::Select(vec![pick])));
        });
    }
    actions.into_iter().map(Action::Figure).collect()
}
