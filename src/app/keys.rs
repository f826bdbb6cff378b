//! The one list of keys. It gives both what each key does, and the list that F1 shows.

use eframe::egui::text_selection::LabelSelectionState;
use eframe::egui::{Event, Key, Modifiers, Ui};

use super::game;
use super::panels::formula_box::FormulaBox;
use crate::app_state::action::{
    Action, DeckAction, DialogKind, Direction, FigureAction, LessonAction, LinesAction, PresenterAction, RuleAction,
    StepAction,
};
use crate::app_state::{AppState, PointerTool};
use crate::drawing::Camera;
use crate::locale::Message;

/// A row of the list that F1 shows, and the keys that it stands for.
pub struct KeyRow {
    pub names: &'static str,
    pub help: Message,
    /// The row's bindings. A key that egui or the focused widget reads itself has none.
    bindings: &'static [Binding],
}

struct Binding {
    modifiers: Modifiers,
    key: Key,
    when: When,
    action: fn() -> Action,
}

#[derive(Clone, Copy)]
enum When {
    Always,
    NotTyping,
    /// The step has a time, and no button has the keyboard.
    TheStepMoves,
    /// The step runs a loop, and no box has the keyboard.
    ALoopRuns,
    /// A loop that reads controls is playing, and no box has the keyboard.
    AGameIsPlaying,
    /// The same loop is paused. This is never so while presenting, where its key is the pen's.
    AGameIsPaused,
    /// A tool or the panel that changes the figure is in use, and no box has the keyboard.
    ChangingTheFigure,
    /// The stage has a rule's editor.
    WritingARule,
    /// A rule's own figure is in place of the step's, and no box has the keyboard.
    ShowingAFailure,
    WritingLines,
    ComparingRates,
    OnAPausedFrame,
    Presenting,
    PresentingAndNotTyping,
    /// A handle or a button that has the keyboard keeps the keys that it uses.
    PresentingWithNoFocus,
    /// Presenting with no focus, while no mark is selected.
    PresentingWithNoPicks,
    /// Presenting with no focus, in a step that has no time.
    PresentingAStillStep,
}

const NONE: Modifiers = Modifiers::NONE;
/// On a Mac, this is Cmd.
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

const fn key(modifiers: Modifiers, key: Key, when: When, action: fn() -> Action) -> Binding {
    Binding { modifiers, key, when, action }
}

impl Binding {
    fn is_letter(&self) -> bool {
        self.modifiers == NONE && game::is_letter(self.key)
    }
}

/// The first binding that applies takes a key. egui lets extra Shift match too, so a binding with Shift comes first.
pub const KEYS: &[KeyRow] = &[
    KeyRow {
        names: "Page Down, Page Up",
        help: Message::KeyNext,
        bindings: &[
            key(NONE, Key::PageDown, When::Presenting, || PresenterAction::Click(Direction::Forward).into()),
            key(NONE, Key::PageUp, When::Presenting, || PresenterAction::Click(Direction::Back).into()),
            key(NONE, Key::ArrowRight, When::PresentingWithNoFocus, || {
                PresenterAction::Click(Direction::Forward).into()
            }),
            key(NONE, Key::ArrowDown, When::PresentingWithNoFocus, || {
                PresenterAction::Click(Direction::Forward).into()
            }),
            key(NONE, Key::Enter, When::PresentingWithNoFocus, || PresenterAction::Click(Direction::Forward).into()),
            key(NONE, Key::ArrowLeft, When::PresentingWithNoFocus, || PresenterAction::Click(Direction::Back).into()),
            key(NONE, Key::ArrowUp, When::PresentingWithNoFocus, || PresenterAction::Click(Direction::Back).into()),
            key(NONE, Key::Backspace, When::PresentingWithNoPicks, || PresenterAction::Click(Direction::Back).into()),
            key(NONE, Key::Space, When::PresentingAStillStep, || PresenterAction::Click(Direction::Forward).into()),
            key(NONE, Key::PageDown, When::Always, || Action::TurnPage(Direction::Forward)),
            key(NONE, Key::PageUp, When::Always, || Action::TurnPage(Direction::Back)),
        ],
    },
    KeyRow {
        names: "Ctrl+F, /",
        help: Message::KeyContents,
        bindings: &[
            key(CTRL, Key::F, When::Always, || Action::OpenDialog(DialogKind::Contents)),
            key(NONE, Key::Slash, When::NotTyping, || Action::OpenDialog(DialogKind::Contents)),
        ],
    },
    KeyRow { names: "Tab", help: Message::KeyTab, bindings: &[] },
    KeyRow { names: "Arrow keys", help: Message::KeyArrows, bindings: &[] },
    KeyRow { names: "← →, ↑ ↓, Delete", help: Message::KeyDiagram, bindings: &[] },
    KeyRow { names: "Shift", help: Message::KeyShift, bindings: &[] },
    KeyRow {
        names: "Space",
        help: Message::KeyPlay,
        bindings: &[key(NONE, Key::Space, When::TheStepMoves, || StepAction::PlayOrPause.into())],
    },
    KeyRow { names: "Arrows or WASD, Space", help: Message::KeySteer, bindings: &[] },
    KeyRow {
        names: "Esc, P",
        help: Message::KeyPauseGame,
        bindings: &[
            key(NONE, Key::Escape, When::AGameIsPlaying, || StepAction::Pause.into()),
            key(NONE, Key::P, When::AGameIsPlaying, || StepAction::Pause.into()),
            key(NONE, Key::P, When::AGameIsPaused, || StepAction::PlayOrPause.into()),
        ],
    },
    KeyRow {
        names: "Shift+R",
        help: Message::KeyNewGame,
        bindings: &[key(Modifiers::SHIFT, Key::R, When::ALoopRuns, || Action::NewPlay)],
    },
    KeyRow {
        names: "J, K",
        help: Message::KeyImpact,
        bindings: &[
            key(NONE, Key::J, When::ALoopRuns, || StepAction::StepFrame(Direction::Back).into()),
            key(NONE, Key::K, When::ALoopRuns, || StepAction::StepFrame(Direction::Forward).into()),
            key(NONE, Key::J, When::NotTyping, || StepAction::StopAtImpact(Direction::Back).into()),
            key(NONE, Key::K, When::NotTyping, || StepAction::StopAtImpact(Direction::Forward).into()),
        ],
    },
    KeyRow {
        names: "Shift+F",
        help: Message::KeyFit,
        bindings: &[key(Modifiers::SHIFT, Key::F, When::NotTyping, || StepAction::Fit.into())],
    },
    KeyRow {
        names: "F",
        help: Message::KeyFire,
        bindings: &[key(NONE, Key::F, When::NotTyping, || StepAction::Fire.into())],
    },
    KeyRow {
        names: "Ctrl+Enter, Esc",
        help: Message::KeyFailure,
        bindings: &[
            key(CTRL, Key::Enter, When::WritingARule, || RuleAction::ToggleFailure.into()),
            key(NONE, Key::Escape, When::ShowingAFailure, || RuleAction::CloseFailure.into()),
            key(CTRL, Key::Enter, When::WritingLines, || LinesAction::FindMistake.into()),
            key(NONE, Key::Escape, When::ComparingRates, || LinesAction::CloseComparison.into()),
        ],
    },
    KeyRow {
        names: "Alt+↑, Alt+↓",
        help: Message::KeyPickLine,
        bindings: &[
            key(Modifiers::ALT, Key::ArrowUp, When::OnAPausedFrame, || {
                LinesAction::PickNextLine(Direction::Back).into()
            }),
            key(Modifiers::ALT, Key::ArrowDown, When::OnAPausedFrame, || {
                LinesAction::PickNextLine(Direction::Forward).into()
            }),
        ],
    },
    KeyRow {
        names: "Ctrl+Z, Ctrl+Y",
        help: Message::KeyUndo,
        bindings: &[
            key(CTRL_SHIFT, Key::Z, When::NotTyping, || Action::Redo),
            key(CTRL, Key::Y, When::NotTyping, || Action::Redo),
            key(CTRL, Key::Z, When::NotTyping, || Action::Undo),
        ],
    },
    KeyRow {
        names: "R",
        help: Message::KeyReset,
        bindings: &[key(NONE, Key::R, When::NotTyping, || StepAction::Reset.into())],
    },
    KeyRow {
        names: "Home",
        help: Message::KeyRestore,
        bindings: &[key(NONE, Key::Home, When::NotTyping, || StepAction::MoveCamera(Camera::default()).into())],
    },
    KeyRow { names: "Ctrl +, Ctrl −", help: Message::KeyZoom, bindings: &[] },
    KeyRow {
        names: "Ctrl+C, Ctrl+E",
        help: Message::KeyExport,
        bindings: &[key(CTRL, Key::E, When::Always, || Action::OpenDialog(DialogKind::Export))],
    },
    KeyRow {
        names: "Ctrl+D",
        help: Message::AddToSlides,
        bindings: &[key(CTRL, Key::D, When::Always, || DeckAction::AddSlide.into())],
    },
    KeyRow { names: "Ctrl+←, Ctrl+→, Delete", help: Message::KeySlides, bindings: &[] },
    KeyRow {
        names: "Ctrl+K",
        help: Message::KeyLink,
        bindings: &[key(CTRL, Key::K, When::Always, || Action::CopyLink)],
    },
    KeyRow {
        names: "N",
        help: Message::KeyBoard,
        bindings: &[key(NONE, Key::N, When::NotTyping, || Action::ToggleBoard)],
    },
    KeyRow {
        names: "Esc, Delete or Backspace",
        help: Message::KeyChange,
        bindings: &[
            key(NONE, Key::Escape, When::ChangingTheFigure, || FigureAction::Close.into()),
            key(NONE, Key::Delete, When::ChangingTheFigure, || FigureAction::Remove.into()),
            // The key that a Mac calls delete sends Backspace.
            key(NONE, Key::Backspace, When::ChangingTheFigure, || FigureAction::Remove.into()),
        ],
    },
    KeyRow {
        names: "F2",
        help: Message::KeyEdit,
        bindings: &[key(NONE, Key::F2, When::Always, || Action::ToggleEditor)],
    },
    KeyRow {
        names: "Ctrl+O, Ctrl+S",
        help: Message::KeyOpen,
        bindings: &[
            key(CTRL, Key::O, When::Always, || LessonAction::Choose.into()),
            key(CTRL_SHIFT, Key::S, When::Always, || LessonAction::SaveAs.into()),
            key(CTRL, Key::S, When::Always, || LessonAction::Save.into()),
        ],
    },
    KeyRow {
        names: "F5, Esc",
        help: Message::KeyPresent,
        bindings: &[
            key(NONE, Key::F5, When::Always, || Action::StartPresenting),
            key(NONE, Key::Escape, When::PresentingAndNotTyping, || PresenterAction::Stop.into()),
        ],
    },
    KeyRow {
        names: "T, H, B",
        help: Message::KeyPresenterText,
        bindings: &[
            key(NONE, Key::T, When::PresentingAndNotTyping, || PresenterAction::ToggleProse.into()),
            key(NONE, Key::H, When::PresentingAndNotTyping, || PresenterAction::ToggleHiddenAnswers.into()),
            key(NONE, Key::B, When::PresentingAndNotTyping, || PresenterAction::ToggleBlank.into()),
            key(NONE, Key::Period, When::PresentingAndNotTyping, || PresenterAction::ToggleBlank.into()),
        ],
    },
    KeyRow {
        names: "P, E, L",
        help: Message::KeyPresenterPen,
        bindings: &[
            key(NONE, Key::P, When::PresentingAndNotTyping, || PresenterAction::TogglePen.into()),
            key(NONE, Key::E, When::PresentingAndNotTyping, || PresenterAction::Erase.into()),
            key(NONE, Key::L, When::PresentingAndNotTyping, || PresenterAction::TogglePointerHighlight.into()),
        ],
    },
    KeyRow {
        names: "F1",
        help: Message::KeyList,
        bindings: &[key(NONE, Key::F1, When::Always, || Action::OpenDialog(DialogKind::Keys))],
    },
];

#[derive(Default)]
pub struct Keys {
    /// A box had the keyboard when the last frame ended. egui has taken it away before we see an Escape.
    was_typing: bool,
}

impl Keys {
    /// The actions that this frame's keys ask for. A handle with the keyboard, unlike a button, has no use for Space.
    pub fn read(&self, ui: &Ui, state: &AppState, handle_has_focus: bool) -> Vec<Action> {
        if state.presentation.is_some() && !ui.text_edit_focused() {
            if state.is_on_board() {
                send_typing_to_formula_box(ui, state);
            } else if take_board_key(ui) {
                return vec![Action::ToggleBoard];
            }
        }
        let is_typing = ui.text_edit_focused();
        let has_focus = ui.memory(|memory| memory.focused().is_some());
        let is_presenting = state.presentation.is_some();
        let moves = state.figure().document().step.duration.is_some();
        let runs_a_loop = moves && !is_typing && state.figure().loop_status().is_some();
        let is_game = runs_a_loop && !self.was_typing && state.figure().used_controls().any();
        let is_playing = state.figure().clock().playing;
        let applies = |when: When| match when {
            When::Always => true,
            // Someone who has just asked for a note may start to type it before they have placed it.
            When::NotTyping => !is_typing && state.editing.tool != Some(PointerTool::Note),
            When::TheStepMoves => moves && (!has_focus || handle_has_focus),
            When::ALoopRuns => runs_a_loop && state.editing.tool != Some(PointerTool::Note),
            When::AGameIsPlaying => is_game && is_playing,
            When::AGameIsPaused => is_game && !is_playing && !is_presenting,
            When::ChangingTheFigure => {
                (state.editing.shows_panel() || state.editing.tool.is_some()) && !is_typing && !self.was_typing
            }
            When::WritingARule => state.active().rule_to_write().is_some(),
            When::ShowingAFailure => state.active().failure_figure().is_some() && !is_typing && !self.was_typing,
            When::WritingLines => state.active().lines_draft().is_some() && !state.active().hides_an_answer(),
            When::ComparingRates => state.active().rate_comparison().is_some() && !is_typing && !self.was_typing,
            When::OnAPausedFrame => state.active().document().step.paused_frame.is_some(),
            When::Presenting => is_presenting,
            When::PresentingAndNotTyping => is_presenting && !is_typing && !self.was_typing,
            When::PresentingWithNoFocus => is_presenting && !has_focus,
            When::PresentingWithNoPicks => is_presenting && !has_focus && state.editing.picks.is_empty(),
            When::PresentingAStillStep => is_presenting && !has_focus && !moves,
        };
        let mut actions = Vec::new();
        for binding in KEYS.iter().flat_map(|row| row.bindings) {
            let is_text = is_presenting && state.is_on_board() && binding.is_letter();
            if !is_text
                && applies(binding.when)
                && ui.input_mut(|input| input.consume_key(binding.modifiers, binding.key))
            {
                actions.push((binding.action)());
            }
        }
        // Ctrl+C comes as an event of its own. Selected text, such as printed code, is copied in place of the figure.
        let has_selection = ui.with_plugin(|labels: &mut LabelSelectionState| labels.has_selection()) == Some(true);
        if !is_typing && !has_selection && ui.input(|input| input.events.contains(&Event::Copy)) {
            actions.push(Action::CopyFigure);
        }
        actions
    }

    pub fn end_frame(&mut self, ui: &Ui) {
        self.was_typing = ui.text_edit_focused();
    }
}

/// Takes a press of N and its letter out of the frame, so that only what is typed after it reaches the board's box.
fn take_board_key(ui: &Ui) -> bool {
    ui.input_mut(|input| {
        let is_the_key =
            |event: &Event| matches!(event, Event::Key { key: Key::N, pressed: true, modifiers, .. } if modifiers.matches_logically(NONE));
        let Some(at) = input.events.iter().position(is_the_key) else { return false };
        let has_letter = matches!(input.events.get(at + 1), Some(Event::Text(_)));
        input.events.drain(at..=at + usize::from(has_letter));
        true
    })
}

/// Gives the board's box the keyboard when a formula is begun. Space, the full stop and `/` begin none, and stay keys.
fn send_typing_to_formula_box(ui: &Ui, state: &AppState) {
    let begins_formula =
        |event: &Event| matches!(event, Event::Text(text) if ![" ", ".", "/"].contains(&text.as_str()));
    if state.editing.tool != Some(PointerTool::Note) && ui.input(|input| input.events.iter().any(begins_formula)) {
        ui.memory_mut(|memory| memory.request_focus(FormulaBox::id()));
    }
}
