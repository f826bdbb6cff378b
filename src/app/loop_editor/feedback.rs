//! What a loop's editor says of the reader's lines: which goals they meet, and what is wrong with them.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Label, Layout, RichText, Ui, WidgetInfo, vec2};

use super::LoopEditor;
use crate::app::render::{Renderer, style};
use crate::app::rule_editor::parts::{button, button_row, paragraph, quiet_button};
use crate::app::widgets;
use crate::app_state::action::LinesAction;
use crate::eval::GoalResult;
use crate::lesson::live_text::LiveText;
use crate::lesson::loop_cache::TestOutcome;
use crate::locale::Message;
use crate::text::{Face, Hue, Run, Text};

/// The room at the left of a goal for its tick, and at its right for "Watch".
const TICK_WIDTH: f32 = 16.0;
const WATCH_WIDTH: f32 = 50.0;

impl LoopEditor<'_> {
    fn say(&self, message: Message) -> Text {
        Text::words(self.parts.locale.say(message))
    }

    fn authors_text(&self, text: &LiveText) -> Text {
        self.lesson.sequence().opening_text(self.lesson.step(), text, self.lesson.notation())
    }

    /// Says how a text that can be read has done. What is wrong with it waits until the reader has paused.
    pub(super) fn show_remarks(&self, ui: &mut Ui, has_paused: bool, renderer: &mut Renderer) -> Option<LinesAction> {
        let (lines, size) = (self.lines, self.parts.size - 0.5);
        let sentences = match self.lesson.finding() {
            _ if !self.shows_judgement() => return None,
            Some(finding) => finding.sentences.iter().map(|sentence| with_code(sentence)).collect(),
            None if self.shows_right() => self.praise(),
            None if !has_paused => return None,
            None if lines.is_at_start() => self.stop_in_play().into_iter().collect(),
            None => self.criticism(),
        };
        if !sentences.is_empty() {
            let response = renderer.text(ui, &paragraph(sentences), size, Hue::Black);
            widgets::announce(&response);
            let found = self.lesson.finding().map(|finding| finding.sentences.clone());
            if widgets::has_changed(ui, self.parts.id.with("finding"), found.clone()) && found.is_some() {
                ui.scroll_to_rect(response.rect.expand(8.0), None);
            }
        }
        let goal = lines.judgement.goals.get(lines.judgement.depends_on_rate?)?.goal;
        // The three figures open by themselves once for each text, so that they stay shut when the reader shuts them.
        let is_new = widgets::has_changed(ui, self.parts.id.with("compared"), lines.text().to_owned());
        let is_shut = self.lesson.rate_comparison().is_none();
        let opens = is_new && is_shut && !lines.is_at_start() && ui.memory(|memory| memory.has_focus(self.parts.id));
        let is_asked = button_row(ui, |ui| button(ui, is_shut, self.parts.locale.say(Message::CompareRates)).clicked());
        (is_asked || (opens && self.lesson.finding().is_none())).then_some(LinesAction::CompareRates(goal))
    }

    fn praise(&self) -> Vec<Text> {
        let mut sentences = vec![self.say(Message::LinesAreRight)];
        sentences.extend(self.lines.open.explanation.iter().map(|text| self.authors_text(text)));
        if self.lines.draft.is_helped() && !self.is_earned() && !self.lesson.is_for_a_class() {
            sentences.push(self.say(Message::WriteItYourself));
        }
        sentences.extend(self.stop_in_play());
        sentences
    }

    /// What is right comes first, and then the known mistake, the frame rate and any stop.
    fn criticism(&self) -> Vec<Text> {
        let judgement = &self.lines.judgement;
        let met = judgement.goals.iter().filter(|result| result.is_met()).count();
        let mut sentences = Vec::new();
        if met > 0 {
            let count = [("part", met.into()), ("whole", judgement.goals.len().into())];
            sentences.push(Text::words(self.parts.locale.say_with(Message::SomeGoalsAreMet, count)));
        }
        let mistake = judgement.mistake.and_then(|index| self.lines.open.mistakes.get(index));
        let mut faults = Vec::from_iter(mistake.map(|text| self.authors_text(text)));
        faults.extend(judgement.depends_on_rate.map(|_| self.say(Message::DependsOnRate)));
        faults.extend(
            judgement.goals.iter().find_map(|result| self.stop_in_script(result)).or_else(|| self.stop_in_play()),
        );
        if faults.is_empty() && met < judgement.goals.len() {
            faults.push(self.say(Message::LinesAreWrong));
        }
        sentences.extend(faults);
        sentences
    }

    fn stop_in_script(&self, result: &GoalResult) -> Option<Text> {
        match &result.first_failure()?.outcome {
            TestOutcome::Stopped(stop) => Some(with_code(&stop.sentence(self.parts.locale))),
            TestOutcome::TooMuchWork => Some(self.say(Message::ScriptDoesTooMuch)),
            TestOutcome::Met | TestOutcome::NotMet => None,
        }
    }

    fn stop_in_play(&self) -> Option<Text> {
        Some(with_code(&self.lesson.loop_status()?.stop?.sentence(self.parts.locale)))
    }

    /// The goals that have scripts, each with its tick, or with a button that plays its script.
    pub(super) fn show_goals(&self, ui: &mut Ui, renderer: &mut Renderer) -> Option<LinesAction> {
        let document = self.lesson.document();
        let mut action = None;
        for goal in document.step.goals.iter().filter(|goal| super::lists_goal(self.lesson, goal.index)) {
            let is_met = self.lesson.is_ticked(goal) && self.shows_judgement();
            let row = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                ui.spacing_mut().interact_size.y = 22.0;
                let (sign, hue) = if is_met { ("✓", Hue::Green) } else { ("•", Hue::Grey) };
                let tick = RichText::new(sign).font(style::bold(self.parts.size as f32)).color(renderer.ink(hue));
                let name = self.parts.locale.say(if is_met { Message::GoalIsMet } else { Message::GoalIsNotMet });
                let response = ui.add_sized([TICK_WIDTH, 22.0], Label::new(tick));
                response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
                widgets::announce(&response);
                let room = vec2(ui.available_width() - WATCH_WIDTH, 0.0);
                ui.allocate_ui_with_layout(room, Layout::top_down(Align::Min), |ui| {
                    ui.set_min_width(room.x);
                    renderer.text(ui, &goal.text, self.parts.size - 0.5, Hue::Black);
                });
                if quiet_button(ui, true, self.parts.locale.say(Message::WatchScript)) {
                    action = Some(LinesAction::Watch(goal.index));
                }
            };
            ui.push_id(goal.index, |ui| ui.horizontal_top(row));
        }
        action
    }
}

/// A sentence with whatever it has between backticks set as code.
fn with_code(sentence: &str) -> Text {
    let run =
        |(index, words): (usize, &str)| Run::Words(words.into(), Face { code: index % 2 == 1, ..Face::default() });
    Text(sentence.split('`').enumerate().map(run).collect())
}
