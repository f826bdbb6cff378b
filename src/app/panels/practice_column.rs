//! A question's words, its answer and its grade, in place of the text column.

use eframe::egui::{Align, FontId, Layout, RichText, Ui, vec2};

use super::answer_buttons::AnswerButtons;
use super::text_column::text_size;
use super::{answer_controls, column, first_try, footer, route_parts, verdict_card};
use crate::app::render::{Renderer, style};
use crate::app::rule_editor::parts::paragraph;
use crate::app::widgets::quoted;
use crate::app::{widgets, working_editor};
use crate::app_state::action::{Action, DialogKind, PracticeAction};
use crate::app_state::{AppState, AskedQuestion, Feedback, OpenHomework, PracticeKind};
use crate::eval::DiagramFeedback;
use crate::lesson::QuestionPage;
use crate::locale::Message;
use crate::marking::{Grade, Marked};
use crate::text::{Hue, Text};

/// Below the figure there is little room, so the question's buttons stay in sight in place of Back and Next.
pub fn show(
    ui: &mut Ui,
    question: &AskedQuestion,
    is_below_figure: bool,
    state: &AppState,
    renderer: &mut Renderer,
) -> Vec<Action> {
    let homework = state.practice.homework.as_ref();
    let pins_buttons = is_below_figure || homework.is_some();
    let buttons = AnswerButtons {
        is_over: question.is_over(),
        shows_solution: question.shows_solution(),
        solution_is_a_miss: question.kind == PracticeKind::Homework && !question.was_tried,
        skip_loses_working: matches!(question.kind, PracticeKind::Lesson | PracticeKind::Review)
            && !question.working.is_empty(),
        is_an_example: question.kind == PracticeKind::Example,
    };
    let (mut actions, footer) = column::show(ui, (state.place(), question.number), |ui| {
        let shortcut = route_parts::shortcuts(ui, state);
        show_title(ui, question, is_below_figure, state, renderer);
        show_page(ui, question, QuestionPage::Asking, false, renderer);
        let mut actions = working_editor::show(ui, question, text_size(ui), renderer);
        actions.extend(shortcut);
        // The last gap of a half-worked question is its answer.
        if !question.working.is_half_worked() {
            actions.extend(answer_controls::for_question(ui, question, renderer));
        }
        if !pins_buttons {
            ui.horizontal_wrapped(|ui| {
                actions.extend(buttons.show(ui, state.locale()));
                actions.extend(worksheet_button(ui, question, state));
            });
        }
        show_feedback(ui, question, homework, renderer);
        if let Some(Feedback { outcome: Err(request), .. }) = question.feedback() {
            let corrected = widgets::correction_buttons(ui, &question.typed, request.corrections(), state.locale());
            actions.extend(corrected.map(|text| PracticeAction::SetAnswer(text).into()));
        }
        if has_finished_the_lesson(question, state) {
            let words = Text::words(state.locale().say(Message::EveryKindIsRight));
            widgets::announce(&renderer.text(ui, &words, text_size(ui), Hue::Green));
        }
        if pins_buttons && homework.is_none() {
            actions.extend(worksheet_button(ui, question, state));
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), 40.0));
            actions.extend(footer::show(ui, row, state, renderer));
        }
        actions
    });
    if pins_buttons {
        actions.extend(buttons.show_pinned(ui, footer, state));
    } else {
        actions
            .extend(widgets::within(ui, "footer", footer.expand(4.0), |ui| footer::show(ui, footer, state, renderer)));
    }
    actions
}

fn show_title(ui: &mut Ui, question: &AskedQuestion, is_brief: bool, state: &AppState, renderer: &mut Renderer) {
    let locale = state.locale();
    if question.kind == PracticeKind::Example {
        let step = &state.lessons.current().state.sequence().steps[state.place().step];
        let lesson = question.lesson_title();
        let position = if is_brief { lesson.into() } else { format!("{lesson} · {}", step.title) };
        let position = route_parts::position(state).unwrap_or(position);
        return show_titled(ui, locale.say(Message::HalfWorkedExample).into(), position, None, is_brief, renderer);
    }
    let kind = if question.kind == PracticeKind::Review { Message::MixedReview } else { Message::Practice };
    let place = route_parts::position(state).unwrap_or_else(|| question.lesson_title().into());
    let position = format!("{place} · {}", locale.say(kind).to_lowercase());
    show_heading(ui, question.number, position, state.practice.homework.as_ref(), is_brief, renderer);
}

/// The question's number, with the student's name in a homework, or else with its `position` in the course.
pub(super) fn show_heading(
    ui: &mut Ui,
    index: usize,
    position: String,
    homework: Option<&OpenHomework>,
    is_brief: bool,
    renderer: &mut Renderer,
) {
    let locale = renderer.locale;
    let number = ("number", (index + 1).into());
    let title = match homework {
        Some(open) => locale.say_with(Message::QuestionOf, [number, ("count", open.homework.outline.count.into())]),
        None => locale.say_with(Message::QuestionNumber, [number]),
    };
    show_titled(ui, title, position, homework, is_brief, renderer);
}

fn show_titled(
    ui: &mut Ui,
    title: String,
    position: String,
    homework: Option<&OpenHomework>,
    is_brief: bool,
    renderer: &mut Renderer,
) {
    ui.spacing_mut().item_spacing.y = if is_brief { 8.0 } else { 0.0 };
    let grey = renderer.ink(Hue::Grey);
    let show_name = |ui: &mut Ui, open: &OpenHomework| {
        widgets::any_script::line(ui, &open.result.name, &FontId::proportional(13.5), grey);
    };
    match (homework, is_brief) {
        (Some(open), true) => {
            let row = vec2(ui.available_width(), 18.0);
            ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
                widgets::heading(&ui.label(RichText::new(title).font(style::bold(13.5)).color(grey)));
                show_name(ui, open);
            });
            return;
        }
        (None, true) => {
            let line = Text::bold(title).then(Text::words(format!(" · {position}")));
            return widgets::heading(&renderer.text(ui, &line, 13.5, Hue::Grey));
        }
        (Some(open), false) => show_name(ui, open),
        (None, false) => drop(renderer.text(ui, &Text::words(position), 13.5, Hue::Grey)),
    }
    ui.spacing_mut().item_spacing.y = 12.0;
    widgets::heading(&renderer.text(ui, &Text::bold(title), text_size(ui) * 1.36, Hue::Black));
}

/// Whether this question is over, and each of the lesson's kinds has been right at a first try.
fn has_finished_the_lesson(question: &AskedQuestion, state: &AppState) -> bool {
    let was_right = || state.lessons.current().state.score(state.progress.get()).questions;
    question.kind == PracticeKind::Lesson && question.is_over() && !was_right().contains(&false)
}

fn worksheet_button(ui: &mut Ui, question: &AskedQuestion, state: &AppState) -> Option<Action> {
    let is_offered = question.kind == PracticeKind::Lesson && !state.is_limited() && state.settings.shows_tools;
    (is_offered && ui.button(state.locale().say(Message::WorksheetButton)).clicked())
        .then_some(Action::OpenDialog(DialogKind::Worksheet))
}

/// The words of one of the question's pages.
fn show_page(ui: &mut Ui, question: &AskedQuestion, page: QuestionPage, with_working: bool, renderer: &mut Renderer) {
    let shown = question.page(page, question.pages.notation()).step;
    for paragraph in &shown.prose {
        widgets::announce(&renderer.text(ui, &paragraph.text, text_size(ui), Hue::Black));
    }
    if with_working {
        renderer.workings(ui, &shown.workings, text_size(ui));
    }
}

/// What a card under the buttons says.
struct Card {
    heading: Message,
    hue: Hue,
    words: Text,
    /// The question's pages whose words follow.
    pages: Vec<QuestionPage>,
}

/// A card that has just come is brought into sight.
pub(in crate::app) fn show_feedback(
    ui: &mut Ui,
    question: &AskedQuestion,
    homework: Option<&OpenHomework>,
    renderer: &mut Renderer,
) {
    let locale = question.pages.sequence().locale;
    let shown = (question.shows_solution(), question.feedback().is_some());
    let is_new = widgets::has_changed(ui, ui.scope_id().with("feedback"), shown);
    let card = if question.shows_solution() {
        Card {
            heading: Message::Solution,
            hue: Hue::Green,
            words: question.answer(),
            pages: vec![QuestionPage::Solution],
        }
    } else if let Some(feedback) = question.feedback() {
        card_for(feedback, question)
    } else if question.mistake_on_show().is_some() && question.question().answer.method.diagram().is_some() {
        Card { heading: Message::AMistake, hue: Hue::Red, words: Text::default(), pages: Vec::new() }
    } else if let Some(mistake) = question.mistake_on_show() {
        Card {
            heading: Message::AMistake,
            hue: Hue::Red,
            words: Text::default(),
            pages: vec![QuestionPage::Mistake(mistake)],
        }
    } else {
        if let Some(homework) = homework {
            return first_try::show(ui, homework, question.number, || question.answer(), renderer);
        }
        let note = match (question.kind, question.was_tried) {
            (PracticeKind::Example, _) => Message::ExampleIsNotScored,
            (_, true) => Message::LaterTry,
            (_, false) => Message::FirstTry,
        };
        renderer.text(ui, &Text::words(locale.say(note)), 14.0, Hue::Grey);
        return;
    };
    let shown = verdict_card::show(ui, card.heading, card.hue, &card.words, renderer, |ui, renderer| {
        for sentence in question.diagram_feedback().iter().flat_map(DiagramFeedback::sentences) {
            widgets::announce(&renderer.text(ui, &sentence, text_size(ui), Hue::Black));
        }
        for &page in &card.pages {
            show_page(ui, question, page, card.pages.len() == 1, renderer);
        }
    });
    if is_new {
        verdict_card::bring_into_sight(ui, shown);
    }
}

fn card_for(feedback: &Feedback, question: &AskedQuestion) -> Card {
    let notation = question.pages.notation();
    let say = |message: Message| notation.locale.say(message).to_owned();
    // What is said of the working comes before what is said of its answer.
    let words = |of_the_answer: Option<String>| {
        paragraph(question.remark_on_working().map(say).into_iter().chain(of_the_answer).map(Text::words))
    };
    match &feedback.outcome {
        Ok(Marked { grade: Grade::Right, .. }) => {
            let later =
                if question.kind == PracticeKind::Homework { Message::OnlyFirstTry } else { Message::RightAtALaterTry };
            let words = words((!feedback.was_first_try && question.kind != PracticeKind::Example).then(|| say(later)));
            Card { heading: Message::Right, hue: Hue::Green, words, pages: Vec::new() }
        }
        // A diagram has a sentence for each arrow, which holds the words of its mistake.
        Ok(_) if question.question().answer.method.diagram().is_some() => {
            Card { heading: Message::NotYet, hue: Hue::Red, words: Text::default(), pages: Vec::new() }
        }
        Ok(marked @ Marked { grade: Grade::Wrong(mistakes), .. }) => {
            let remark = question.question().remark(&question.problem, marked, notation);
            let words = words(
                remark.filter(|remark| *remark != say(Message::UnknownSlip) || !question.working_shows_the_error()),
            );
            let pages = mistakes.iter().copied().map(QuestionPage::Mistake).collect();
            Card { heading: Message::NotYet, hue: Hue::Red, words, pages }
        }
        Err(request) => {
            let lack = question.lack_in_working().map(|lack| notation.locale.say(lack).to_owned());
            let words = Text::words(lack.unwrap_or_else(|| quoted(&request.words(notation))));
            Card { heading: request.heading(), hue: Hue::Grey, words, pages: Vec::new() }
        }
    }
}
