//! The step's words, working and goals, with Back and Next below them.

use std::collections::{HashMap, HashSet};

use eframe::egui::{Align, Button, Id, Layout, Rect, RichText, Stroke, Ui, vec2};

use super::code_tab::CodeTab;
use super::earlier_stages::EarlierStages;
use super::{board, column, footer, prediction, route_parts, task_strip};
use crate::app::dialogs::offer_game;
use crate::app::render::{Renderer, style};
use crate::app::rule_editor::in_step;
use crate::app::{loop_editor, widgets};
use crate::app_state::action::{Action, LinesAction, StepAction};
use crate::app_state::{AppState, LessonState, Place};
use crate::codegen::Language;
use crate::document::Block;
use crate::eval::GoalState;
use crate::expr::{FrameValue, Notation};
use crate::locale::Message;
use crate::text::{Hue, Paragraph, Text, Working};

#[derive(Default)]
pub struct TextColumn {
    heights: SteadyHeights,
    earlier: EarlierStages,
    /// The goals whose hints are open, each by its step and its index.
    open_hints: HashSet<(Place, usize)>,
    /// The Code tab is in front of Working.
    shows_code: bool,
    code_tab: CodeTab,
    /// The strip with the task has just been tapped, so the task's card is brought into sight.
    goes_to_task: bool,
    /// The page has just been turned, so a screen reader is to read out its words.
    is_new_page: bool,
    /// The width that the column had when it was last shown, and the number of that pass.
    last_shown: Option<(f32, u64)>,
    /// Where the words of the goal that is to be done next are on screen.
    task_rect: Option<Rect>,
}

/// The most height that each part of a step has needed. It keeps that much, so that what is below it holds still.
#[derive(Default)]
struct SteadyHeights {
    /// The step, the lesson's revision, the style of numbers and the width that they were measured for.
    measured_for: Option<(Place, u64, Notation, f32)>,
    most: HashMap<ColumnSection, f32>,
}

#[derive(PartialEq, Eq, Hash)]
enum ColumnSection {
    Task,
    Reveal,
    Prose,
    Working,
    Failure,
    Code(Language),
    Goal(usize),
}

impl SteadyHeights {
    fn show<R>(&mut self, ui: &mut Ui, part: ColumnSection, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let most = self.most.entry(part).or_default();
        let shown = ui.scope(|ui| {
            ui.set_min_size(vec2(ui.available_width(), *most));
            contents(ui)
        });
        *most = shown.response.rect.height();
        shown.inner
    }
}

impl TextColumn {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        is_below_figure: bool,
        state: &AppState,
        renderer: &mut Renderer,
    ) -> Vec<Action> {
        let lesson = state.active();
        let measured_for = Some((state.place(), lesson.revision(), lesson.notation(), ui.max_rect().width()));
        self.is_new_page = self.heights.measured_for.is_none_or(|(place, ..)| place != state.place());
        if self.heights.measured_for != measured_for {
            self.heights = SteadyHeights { measured_for, most: HashMap::new() };
            self.earlier = EarlierStages::default();
        }
        let (width, pass) = (ui.max_rect().width(), ui.cumulative_pass_nr());
        let has_come_into_sight = self.last_shown.replace((width, pass)) != Some((width, pass.wrapping_sub(1)));
        let steady_height = self.heights.most.entry(ColumnSection::Task).or_default();
        self.goes_to_task |= is_below_figure && task_strip::show(ui, lesson, steady_height, renderer);
        // The title stays in sight as the stages pile up under it, if the column is high enough.
        let has_fixed_heading = state.place().stage > 0 && column::has_room_for_heading(ui);
        let (mut actions, heading_height) = if has_fixed_heading {
            column::show_fixed_heading(ui, |ui| show_heading(ui, state, renderer))
        } else {
            (Vec::new(), 0.0)
        };
        // The column keeps its place from stage to stage, and moves on from there.
        let step = state.place().with_stage(0);
        let ((), footer) = column::show_below(ui, heading_height, step, |ui| {
            let is_new_step = widgets::has_changed(ui, ui.scope_id().with("step"), step);
            let top = ui.cursor().top();
            if !has_fixed_heading {
                actions.extend(show_heading(ui, state, renderer));
            }
            ui.spacing_mut().item_spacing.y = 10.0;
            actions.extend(self.earlier.show(ui, state, renderer));
            let top_of_stage = if self.earlier.is_empty() { top } else { ui.cursor().top() };
            actions.extend(self.show_blocks(ui, state, renderer));
            if self.is_new_page || has_come_into_sight {
                let glides = !(is_new_step || has_come_into_sight || lesson.reduces_motion());
                column::scroll_to_end_from(ui, top_of_stage, glides);
            }
        });
        let body = ui.max_rect().with_max_y(footer.top());
        let is_task_out_of_sight = self.task_rect.take().is_some_and(|task| task.bottom() > body.bottom());
        // The strip would lie over what is being typed in an editor.
        let has_reminder = is_task_out_of_sight && !is_below_figure && !lesson.has_editor();
        self.goes_to_task = has_reminder && task_strip::show_over(ui, body, lesson, renderer);
        actions
            .extend(widgets::within(ui, "footer", footer.expand(4.0), |ui| footer::show(ui, footer, state, renderer)));
        actions
    }

    fn show_blocks(&mut self, ui: &mut Ui, state: &AppState, renderer: &mut Renderer) -> Vec<Action> {
        let document = state.active().document();
        let failure = state.active().failure_figure().map(LessonState::document);
        let mut blocks = document.blocks();
        // The task comes before the code. Working whose lines come and go is last too, so that no button moves.
        if document.step.working_varies || self.shows_code {
            blocks.sort_by_key(|block| matches!(block, Block::Working(_)));
        }
        let mut actions = Vec::new();
        for block in blocks {
            if self.goes_to_task && matches!(block, Block::Prediction(Some(_)) | Block::Goals([_, ..])) {
                ui.scroll_to_cursor(Some(Align::Min));
            }
            match block {
                // The heading shows these.
                Block::Position(_) | Block::Title(_) => {}
                Block::Prose(paragraphs) => {
                    self.heights
                        .show(ui, ColumnSection::Prose, |ui| show_prose(ui, paragraphs, self.is_new_page, renderer));
                    actions.extend(
                        state
                            .active()
                            .board()
                            .and_then(|board| board::column(ui, board, document.step.figure.background, state)),
                    );
                    actions.extend(super::slide_strip::offer_changes(ui, state));
                    actions.extend(ends_a_game(state.active()).then(|| offer_game(ui, state)).flatten());
                    ui.add_space(2.0);
                }
                Block::Reveal(reveal) => {
                    if let Some(reveal) = reveal {
                        self.heights.show(ui, ColumnSection::Reveal, |ui| {
                            prediction::show_reveal(ui, reveal, state.locale(), renderer);
                        });
                    }
                }
                Block::Prediction(asking) => actions.extend(
                    asking.into_iter().flat_map(|asking| prediction::ask(ui, asking, state.active(), renderer)),
                ),
                Block::Rule(None) => {}
                Block::Rule(Some(task)) => {
                    actions.extend(in_step::show_editor(ui, task, state, text_size(ui), renderer));
                    if let Some(failure) = &failure {
                        self.show_working_of_failure(ui, &failure.step.workings, state, renderer);
                    }
                }
                Block::Loop(None) => {}
                Block::Loop(Some(listing)) => {
                    actions.extend(loop_editor::show(ui, listing, state, text_size(ui), renderer));
                }
                Block::RuleNotes(notes) => actions.extend(in_step::show_notes(ui, notes, state, renderer)),
                // The step's working is about a figure that is out of sight.
                Block::Working(_) if failure.is_some() => {}
                Block::Working([]) => {}
                Block::Working(workings) => actions.extend(self.show_working(ui, workings, state, renderer)),
                Block::Goals(goals) => {
                    for goal in goals.iter().filter(|goal| !loop_editor::lists_goal(state.active(), goal.index)) {
                        actions.extend(self.show_goal_card(ui, goal.index, goal, state, renderer));
                    }
                }
                // The figure, the readouts and the banner over the column show these.
                Block::FigureWords { .. } | Block::Values(_) | Block::Warnings(_) => {}
            }
        }
        actions.extend(route_parts::offer_own_routes(ui, renderer.ink(Hue::Blue), state));
        if document.step.workings.is_empty()
            && document.step.asking.is_none()
            && may_show_code(state)
            && (self.shows_code || offers_code(state))
        {
            actions.extend(self.show_code_alone(ui, state, renderer));
        }
        actions
    }

    /// The working of the reader's rule for the arguments on its own figure, which is brought into sight with the box.
    fn show_working_of_failure(
        &mut self,
        ui: &mut Ui,
        workings: &[Working],
        state: &AppState,
        renderer: &mut Renderer,
    ) {
        let card = widgets::card(ui, true).inner_margin(vec2(14.0, 8.0)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.label(RichText::new(state.locale().say(Message::WorkingOfYours)).font(style::bold(13.5)));
            self.heights.show(ui, ColumnSection::Failure, |ui| renderer.workings(ui, workings, text_size(ui)));
        });
        if widgets::has_changed(ui, ui.scope_id().with("failure"), state.figure().id())
            && let Some(text_box) = ui.read_response(in_step::box_id(state.active()))
        {
            widgets::scroll_to_top_of(ui, text_box.rect.union(card.response.rect).expand(8.0));
        }
    }

    /// A stage with no working offers its code last, in small grey words.
    fn show_code_alone(&mut self, ui: &mut Ui, state: &AppState, renderer: &mut Renderer) -> Option<Action> {
        if self.shows_code {
            return self.show_working(ui, &[], state, renderer);
        }
        self.shows_code = tab(ui, state.locale().say(Message::ShowCode), false);
        None
    }

    fn show_working(
        &mut self,
        ui: &mut Ui,
        workings: &[Working],
        state: &AppState,
        renderer: &mut Renderer,
    ) -> Option<Action> {
        self.shows_code &= may_show_code(state);
        let card = widgets::card(ui, true).inner_margin(vec2(14.0, 8.0)).show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.spacing_mut().interact_size.y = 26.0;
            ui.horizontal(|ui| self.show_tabs(ui, workings, state));
            let is_new = widgets::has_changed(ui, ui.scope_id().with("tab"), Id::unique(self.shows_code));
            if self.shows_code {
                self.heights.show(ui, ColumnSection::Code(state.settings.language), |ui| {
                    self.code_tab.show(ui, state, is_new, renderer)
                })
            } else {
                self.heights.show(ui, ColumnSection::Working, |ui| renderer.workings(ui, workings, text_size(ui)));
                None
            }
        });
        card.inner
    }

    fn show_tabs(&mut self, ui: &mut Ui, workings: &[Working], state: &AppState) {
        let has_working = !workings.is_empty();
        ui.spacing_mut().item_spacing.x = 18.0;
        if has_working && tab(ui, state.locale().say(Message::Working), !self.shows_code) {
            self.shows_code = false;
        }
        // With no working, the Code tab is alone, and a second click shuts it.
        if may_show_code(state) && tab(ui, state.locale().say(Message::Code), self.shows_code) {
            self.shows_code = has_working || !self.shows_code;
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if self.shows_code {
                widgets::copy_button(ui, state.locale(), &self.code_tab.program(state).text);
            } else if has_working {
                widgets::copy_button(
                    ui,
                    state.locale(),
                    &workings.iter().map(|working| format!("{working}\n")).collect::<String>(),
                );
            }
        });
    }

    fn show_goal_card(
        &mut self,
        ui: &mut Ui,
        index: usize,
        goal: &GoalState,
        state: &AppState,
        renderer: &mut Renderer,
    ) -> Option<Action> {
        let mut card = widgets::card(ui, false);
        if goal.met && !state.active().has_an_unfinished_animation() {
            let green = renderer.ink(Hue::Green);
            card = card.stroke(Stroke::new(1.0, green)).fill(green.gamma_multiply(0.06));
        }
        let shown = card.show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            ui.push_id(index, |ui| self.show_goal(ui, index, goal, state, renderer)).inner
        });
        shown.inner
    }

    fn show_goal(
        &mut self,
        ui: &mut Ui,
        index: usize,
        goal: &GoalState,
        state: &AppState,
        renderer: &mut Renderer,
    ) -> Option<Action> {
        let lesson = state.active();
        let (heading, hue) = match (goal.met, lesson.is_earned(lesson.step(), index, state.progress.get())) {
            (true, _) if lesson.has_an_unfinished_animation() => (state.locale().say(Message::TryIt), Hue::Black),
            (true, false) if lesson.is_helped(index) => (state.locale().say(Message::GoalMetWithHelp), Hue::Green),
            (true, _) => (state.locale().say(Message::GoalMet), Hue::Green),
            (false, true) => (state.locale().say(Message::GoalEarned), Hue::Grey),
            (false, false) => (state.locale().say(Message::TryIt), Hue::Black),
        };
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::announce(&ui.label(RichText::new(heading).font(style::bold(15.0)).color(renderer.ink(hue))));
        ui.spacing_mut().item_spacing.y = 8.0;
        let show_words = |ui: &mut Ui| renderer.text(ui, &goal.text, text_size(ui), Hue::Black);
        let words = self.heights.show(ui, ColumnSection::Goal(index), show_words);
        if task_strip::next_goal(lesson, lesson.document().step.own_goals()).is_some_and(|next| next.index == index) {
            self.task_rect = Some(words.rect);
        }

        let key = (state.place(), index);
        let had_hint = self.open_hints.contains(&key);
        let mut action = None;
        ui.horizontal(|ui| {
            let is_typed = lesson.document().step.readouts.iter().any(|readout| readout.is_typed);
            if is_typed && ui.button(state.locale().say(Message::TypeIt)).clicked() {
                super::readout_cell::focus_typed_input(ui);
            }
            if goal.hint.is_some()
                && ui.add(Button::new(state.locale().say(Message::Hint)).selected(had_hint)).clicked()
            {
                if had_hint {
                    self.open_hints.remove(&key)
                } else {
                    self.open_hints.insert(key)
                };
            }
            if goal.has_solution && ui.button(state.locale().say(Message::ShowMe)).clicked() {
                action = Some(StepAction::ShowSolution(index).into());
            }
            let has_script = lesson.sequence().steps[lesson.step()].goals[index].script.is_some();
            if has_script && ui.button(state.locale().say(Message::WatchScript)).clicked() {
                action = Some(LinesAction::Watch(index).into());
            }
        });
        if let Some(hint) = goal.hint.as_ref().filter(|_| self.open_hints.contains(&key)) {
            let response = renderer.text(ui, hint, text_size(ui) - 0.5, Hue::Grey);
            if !had_hint {
                ui.scroll_to_rect(response.rect.expand(20.0), None);
            }
        }
        action
    }
}

/// Where the step is, and its title.
fn show_heading(ui: &mut Ui, state: &AppState, renderer: &mut Renderer) -> Vec<Action> {
    let actions = Vec::from_iter(route_parts::shortcuts(ui, state));
    let on_route = route_parts::position(state).map(Text::words);
    for block in state.active().document().blocks() {
        match block {
            Block::Position(position) => {
                ui.spacing_mut().item_spacing.y = 0.0;
                widgets::announce(&renderer.text(ui, on_route.as_ref().unwrap_or(position), 13.5, Hue::Grey));
                ui.spacing_mut().item_spacing.y = 10.0;
            }
            Block::Title(title) => widgets::heading(&renderer.text(ui, title, text_size(ui) * 1.36, Hue::Black)),
            _ => {}
        }
    }
    actions
}

/// Whether a step has a loop that takes input, and is the last that builds on its figure.
fn ends_a_game(lesson: &LessonState) -> bool {
    let (steps, document) = (&lesson.sequence().steps, lesson.document());
    let is_last = steps.get(lesson.step() + 1).is_none_or(|next| next.scene != steps[lesson.step()].scene);
    let version = document.step.loop_status.as_ref().and_then(|status| status.version.as_ref());
    is_last && version.is_some_and(|version| version.body.frame_values.iter().any(|&value| value != FrameValue::Dt))
}

/// Whether a stage with no working has a Code tab. A step's earlier stages have none, nor has a first step with no loop.
fn offers_code(state: &AppState) -> bool {
    let Place { step, stage, .. } = state.place();
    state.is_on_board()
        || ((step > 0 || state.active().document().step.loop_status.is_some())
            && state.has_figure()
            && !state.active().sequence().deck
            && stage == state.active().sequence().steps[step].last_stage())
}

fn show_prose(ui: &mut Ui, paragraphs: &[Paragraph], is_announced: bool, renderer: &mut Renderer) {
    for paragraph in paragraphs {
        let set = renderer.typesetter.paragraph(paragraph, text_size(ui), ui.available_width().into());
        let response = renderer.add(ui, &set, Hue::Black, paragraph);
        if is_announced {
            widgets::announce(&response);
        }
    }
}

/// Says whether the tab was clicked.
fn tab(ui: &mut Ui, name: &str, is_open: bool) -> bool {
    let text = RichText::new(name).font(style::bold(13.5));
    let response = ui.add(Button::new(if is_open { text } else { text.weak() }).frame(false));
    if is_open || response.has_focus() {
        let stroke =
            if response.has_focus() { ui.visuals().widgets.active.bg_stroke } else { ui.visuals().selection.stroke };
        ui.painter().hline(response.rect.x_range(), response.rect.bottom() - 2.0, stroke);
    }
    response.clicked()
}

/// Text grows a little with the room that it has, so that a line keeps about the same words.
pub(super) fn text_size(ui: &Ui) -> f64 {
    (f64::from(ui.available_width()) / 12.5).round().clamp(29.0, 40.0) / 2.0 + 0.5
}

/// Printed code states the value of each line, so it waits until every hidden answer has been revealed.
fn may_show_code(state: &AppState) -> bool {
    !state.active().hides_an_answer()
}
