//! A class's homework results: a table by student, the commonest mistakes, and what could not be counted.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Button, FontId, Rect, RichText, ScrollArea, Sense, TextEdit, Ui, WidgetInfo, vec2};

use super::SaveRow;
use crate::app::action::{Action, ClassAction};
use crate::app::error::ActionError;
use crate::app::render::{Renderer, style};
use crate::app::state::State;
use crate::app::widgets;
use crate::files;
use crate::homework::{Answer, ClassResults, CommonMistake, StudentResult};
use crate::locale::{Locale, Message};
use crate::text::{Hue, Text};

const MAX_MISTAKES: usize = 8;
const ROW: f32 = 26.0;
/// The widths of the table's columns.
const NAME: f32 = 190.0;
const SCORE: f32 = 70.0;
const ANSWER: f32 = 26.0;

pub struct ClassResultsDialog {
    typed: String,
    file: SaveRow,
    /// The row that saves the table is showing.
    is_saving: bool,
    /// The words of each mistake that is listed. They take some working out, so they are kept.
    described: Vec<(CommonMistake, Option<[Text; 2]>)>,
}

impl ClassResultsDialog {
    pub fn new() -> Self {
        Self {
            typed: String::new(),
            file: SaveRow::suggesting("results", "csv"),
            is_saving: false,
            described: Vec::new(),
        }
    }

    pub fn show(&mut self, ui: &Ui, state: &State, renderer: &mut Renderer) -> Option<Vec<Action>> {
        let (locale, class) = (state.locale(), &state.class);
        widgets::modal(ui, locale.say(Message::ClassResults), 820.0, |ui| {
            let mut actions = self.take_results(ui, class, locale);
            if self.is_saving {
                match self.offer_csv(ui, class, locale) {
                    Ok(saved) => actions.extend(saved),
                    Err(why) => self.file.problem = Some(why.to_string()),
                }
            }
            ui.weak(locale.say(Message::CanBeForged));
            show_refusals(ui, class, locale);
            if let Some(outline) = class.outline() {
                let students = class.students();
                let count = locale.say_with(Message::StudentCount, [("count", students.len().into())]);
                subheading(ui, &format!("{} · {count}", outline.title));
                ScrollArea::horizontal()
                    .max_width(ui.available_width() - 8.0)
                    .show(ui, |ui| show_table(ui, &students, renderer));
                ui.weak(locale.say(Message::ResultsKey));
                subheading(ui, locale.say(Message::CommonestMistakes));
                actions.extend(self.show_mistakes(ui, state, renderer));
            }
            actions
        })
    }

    fn take_results(&mut self, ui: &mut Ui, class: &ClassResults, locale: Locale) -> Vec<Action> {
        let mut actions = Vec::new();
        ui.weak(locale.say(Message::ResultsHelp));
        let edit = TextEdit::multiline(&mut self.typed).hint_text(locale.say(Message::PasteHere)).margin(7);
        let field = ui
            .add(edit.desired_rows(1).desired_width(ui.available_width() - 16.0))
            .accessible_name(locale.say(Message::PasteHere));
        if !self.is_saving {
            widgets::offer_focus(&field);
        }
        // Nobody types a result, so whatever is longer than a word or two has been pasted.
        if field.changed() && self.typed.len() > 20 {
            actions.push(ClassAction::AddResults(std::mem::take(&mut self.typed)).into());
        }
        ui.horizontal_wrapped(|ui| {
            if ui.button(locale.say(Message::ChooseFiles)).clicked() {
                actions.push(ClassAction::ChooseFiles.into());
            }
            let has_table = class.outline().is_some();
            let save = Button::new(locale.say(Message::SaveCsv)).selected(self.is_saving);
            self.is_saving = has_table && self.is_saving != ui.add_enabled(has_table, save).clicked();
            if widgets::confirmed(ui, locale.say(Message::ClearResults), locale.say(Message::ConfirmClearResults)) {
                actions.push(ClassAction::Clear.into());
            }
            if ui.button(locale.say(Message::Close)).clicked() {
                actions.push(Action::CloseDialog);
            }
        });
        actions
    }

    fn show_mistakes(&mut self, ui: &mut Ui, state: &State, renderer: &mut Renderer) -> Vec<Action> {
        let locale = state.locale();
        let mut mistakes = state.class.mistakes();
        mistakes.truncate(MAX_MISTAKES);
        if !mistakes.iter().eq(self.described.iter().map(|(mistake, _)| mistake)) {
            self.described =
                mistakes.into_iter().map(|mistake| (mistake.clone(), state.describe_mistake(&mistake))).collect();
        }
        if self.described.is_empty() {
            ui.label(locale.say(Message::NoKnownMistakes));
        }
        let mut actions = Vec::new();
        for (number, (mistake, words)) in (1..).zip(&self.described) {
            widgets::card(ui, false).inner_margin(10).show(ui, |ui| {
                ui.set_width(ui.available_width() - 12.0);
                ui.spacing_mut().item_spacing.y = 4.0;
                ui.horizontal(|ui| {
                    let count = locale.say_with(Message::StudentCount, [("count", mistake.students.into())]);
                    ui.label(RichText::new(count).font(style::bold(14.5)));
                    let name = locale.say_with(Message::PresentMistake, [("number", number.into())]);
                    if words.is_some() && ui.button(locale.say(Message::Present)).accessible_name(name).clicked() {
                        actions.extend([Action::CloseDialog, ClassAction::Present(mistake.clone()).into()]);
                    }
                });
                match words {
                    Some([question, slip]) => {
                        renderer.text(ui, question, 13.5, Hue::Grey);
                        renderer.text(ui, slip, 14.5, Hue::Black);
                    }
                    None => {
                        ui.label(
                            locale.say_with(Message::OpenLessonForMistake, [("lesson", (&mistake.kind.lesson).into())]),
                        );
                    }
                }
            });
        }
        actions
    }

    fn offer_csv(&mut self, ui: &mut Ui, class: &ClassResults, locale: Locale) -> Result<Option<Action>, ActionError> {
        ui.weak(locale.say(Message::CsvHelp));
        let path = files::with_extension(self.file.path(), "csv", &["csv"]);
        if !self.file.show(ui, locale, files::is_taken(&path), |_| {}) {
            return Ok(None);
        }
        let written = files::write_all(&path, false, &[class.csv(locale).into_bytes()])?;
        self.is_saving = false;
        Ok(Some(Action::Say(files::say_written(&written, locale))))
    }
}

fn subheading(ui: &mut Ui, words: &str) {
    ui.add_space(4.0);
    widgets::announce(&ui.label(RichText::new(words).font(style::bold(15.5))));
}

fn show_refusals(ui: &mut Ui, class: &ClassResults, locale: Locale) {
    let refusals = class.refusals();
    if !refusals.is_empty() {
        subheading(ui, locale.say(Message::NotCounted));
    }
    for refusal in refusals {
        widgets::announce(&ui.colored_label(ui.visuals().error_fg_color, refusal.sentence(locale)));
    }
}

fn show_table(ui: &mut Ui, students: &[&StudentResult], renderer: &Renderer) {
    let (locale, count) = (renderer.locale, students[0].answers.len());
    ui.spacing_mut().item_spacing.y = 0.0;
    let numbers = (1..=count).map(|number| (number.to_string(), Hue::Grey)).collect();
    let headings = [Message::PupilsName, Message::RightColumn].map(|heading| locale.say(heading));
    show_row(ui, headings, numbers, true, renderer);
    for (index, student) in students.iter().enumerate() {
        let sign = |answer: &Option<Answer>| {
            let hue = match answer {
                Some(Answer::Right) => Hue::Green,
                Some(Answer::Wrong { .. }) => Hue::Red,
                Some(Answer::SawSolution) | None => Hue::Grey,
            };
            (Answer::sign(answer.as_ref()).to_owned(), hue)
        };
        let score = locale.say_with(Message::PartOfWhole, [("part", student.right().into()), ("whole", count.into())]);
        show_row(ui, [&student.name, &score], student.answers.iter().map(sign).collect(), index % 2 == 1, renderer);
    }
}

fn show_row(ui: &mut Ui, [name, score]: [&str; 2], cells: Vec<(String, Hue)>, is_shaded: bool, renderer: &Renderer) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(NAME + SCORE + ANSWER * cells.len() as f32, ROW), Sense::hover());
    response.widget_info(|| {
        let cells: Vec<&str> = cells.iter().map(|(cell, _)| cell.as_str()).collect();
        WidgetInfo::labeled(Role::Label, true, format!("{name}, {score}: {}", cells.join(" ")))
    });
    if !ui.is_rect_visible(rect) {
        return;
    }
    if is_shaded {
        ui.painter().rect_filled(rect, 4.0, ui.visuals().faint_bg_color);
    }
    let write = |left: f32, width: f32, align: Align2, words: &str, hue: Hue| {
        let cell = Rect::from_min_size(rect.min + vec2(left, 0.0), vec2(width, ROW)).shrink2(vec2(3.0, 0.0));
        let painter = ui.painter().with_clip_rect(cell);
        painter.text(align.pos_in_rect(&cell), align, words, FontId::proportional(14.0), renderer.ink(hue));
    };
    // A letter that our font lacks would be drawn as nothing.
    let or_question_mark =
        |letter| if ui.fonts_mut(|fonts| fonts.has_glyph(&FontId::proportional(14.0), letter)) { letter } else { '?' };
    write(0.0, NAME, Align2::LEFT_CENTER, &name.chars().map(or_question_mark).collect::<String>(), Hue::Black);
    write(NAME, SCORE, Align2::LEFT_CENTER, score, Hue::Black);
    for (index, (cell, hue)) in cells.iter().enumerate() {
        write(NAME + SCORE + ANSWER * index as f32, ANSWER, Align2::CENTER_CENTER, cell, *hue);
    }
}
