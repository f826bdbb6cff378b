//! The buttons that check an answer, show its solution or go on, for a question and for a homework's rule.

use eframe::egui::{Align, Button, Layout, Rect, Ui, UiBuilder};

use crate::app::widgets;
use crate::app_state::AppState;
use crate::app_state::action::{Action, Direction, PracticeAction};
use crate::locale::{Locale, Message};

pub struct AnswerButtons {
    /// Whether the question has been answered rightly, or given up.
    pub is_over: bool,
    pub shows_solution: bool,
    /// Whether looking at the solution would spend a homework's first try, so that the button asks first.
    pub solution_is_a_miss: bool,
    /// Whether skipping would throw lines of working away, so that the button asks first.
    pub skip_loses_working: bool,
    /// Whether this is an example, which a step follows and not a question.
    pub is_an_example: bool,
}

impl AnswerButtons {
    pub fn show(&self, ui: &mut Ui, locale: Locale) -> Vec<Action> {
        let mut actions = Vec::new();
        let (name, action) = if self.is_over {
            (
                locale.say(if self.is_an_example { Message::GoOn } else { Message::NextQuestion }),
                PracticeAction::NextQuestion,
            )
        } else {
            (locale.say(Message::Check), PracticeAction::Check)
        };
        if widgets::clicked_once(&widgets::primary(ui, true, name)) {
            actions.push(action.into());
        }
        let wants_solution = if self.solution_is_a_miss {
            widgets::confirmed(ui, locale.say(Message::Solution), locale.say(Message::CountAsMiss))
        } else {
            ui.add_enabled(!self.shows_solution, Button::new(locale.say(Message::Solution))).clicked()
        };
        if wants_solution {
            actions.push(PracticeAction::ShowSolution.into());
        }
        let skips = |ui: &mut Ui| {
            if self.skip_loses_working {
                widgets::confirmed(ui, locale.say(Message::Skip), locale.say(Message::LoseTheWorking))
            } else {
                widgets::clicked_once(&ui.button(locale.say(Message::Skip)))
            }
        };
        if !self.is_over && skips(ui) {
            actions.push(PracticeAction::NextQuestion.into());
        }
        actions
    }

    /// Shows the buttons at the right of a column's `footer`, with a homework's Back at its left.
    pub fn show_pinned(&self, ui: &mut Ui, footer: Rect, state: &AppState) -> Vec<Action> {
        widgets::within(ui, "footer", footer.expand(4.0), |ui| {
            let mut actions = Vec::new();
            let row = |layout| UiBuilder::new().max_rect(footer).layout(layout);
            ui.spacing_mut().item_spacing.x = 6.0;
            ui.spacing_mut().button_padding.x = 10.0;
            if let Some(homework) = &state.practice.homework {
                let back = Button::new(state.locale().say(Message::Back));
                let can_go_back = homework.neighbour(Direction::Back).is_some();
                if ui.new_child(row(Layout::left_to_right(Align::Center))).add_enabled(can_go_back, back).clicked() {
                    actions.push(Action::TurnPage(Direction::Back));
                }
            }
            actions.extend(self.show(&mut ui.new_child(row(Layout::right_to_left(Align::Center))), state.locale()));
            actions
        })
    }
}
