//! Practice: one question at a time, with each wrong answer named if it is a known mistake.

use std::sync::Arc;

use eframe::egui::{Button, Key, RichText, Stroke, TextEdit, Ui};

use super::easel::Easel;
use super::field::quoted;
use super::session::{Drill, Place, Session};
use super::stage::Stage;
use super::text_column::{scrolled, text_size};
use super::{Command, style, widgets};
use crate::expr::{Type, Value};
use crate::figure::{Hue, Text};
use crate::lesson::{ANSWER, Budget, Lesson, Problem, Question, Reply, Verdict};
use crate::progress::{Change, choose_for_review};
use crate::random::Random;

pub struct Practice {
    /// The lesson and the revision that it was opened for.
    pub opened: (usize, Drill, u64),
    /// The question's pages are a lesson of their own.
    pub work: Session,
    pub stage: Stage,
    lesson: Arc<Lesson>,
    pub kind: usize,
    pub problem: Problem,
    typed: String,
    /// The verdict on the latest answer, or why it could not be read.
    feedback: Option<Result<(Verdict, Value), String>>,
    /// Only the first try counts towards progress.
    tried: bool,
    solution: bool,
    number: usize,
}

impl Practice {
    /// The question with this number from 0. In a lesson the kinds take turns.
    pub fn new(course: &Session, drill: Drill, number: usize, random: &mut Random) -> Result<Self, String> {
        let kinds_of =
            |lesson: &Arc<Lesson>| (0..lesson.questions.len()).map(|kind| (lesson.clone(), kind)).collect::<Vec<_>>();
        let (lesson, kind) = match drill {
            Drill::Lesson => kinds_of(&course.lessons[course.place().lesson]).into_iter().cycle().nth(number % 10_000),
            Drill::Review => {
                // Only what has been studied is reviewed, unless nothing has.
                let studied = |lesson: &&Arc<Lesson>| {
                    course.progress.lessons.contains_key(&lesson.id) && !lesson.questions.is_empty()
                };
                let any = course.lessons.iter().any(|lesson| studied(&lesson));
                let kinds: Vec<_> =
                    course.lessons.iter().filter(|lesson| !any || studied(lesson)).flat_map(kinds_of).collect();
                let tallies: Vec<_> = kinds
                    .iter()
                    .map(|(lesson, kind)| course.progress.tally(&lesson.id, &lesson.questions[*kind].id))
                    .collect();
                kinds.get(choose_for_review(&tallies, random)).cloned()
            }
        }
        .ok_or("There are no questions here.")?;
        let question = &lesson.questions[kind];
        let problem = question
            .problem(random.seed(), &mut { Budget::BRIEF })
            .map_err(|why| format!("The question “{}” cannot be made: {why}.", question.id))?;
        let mut work = Session::new(vec![question.pages.clone()], Place::default());
        work.given = problem.given.values.clone();
        let (stage, typed, feedback, tried, solution) = Default::default();
        Ok(Self {
            opened: (course.place().lesson, drill, course.revision),
            work,
            stage,
            lesson,
            kind,
            problem,
            typed,
            feedback,
            tried,
            solution,
            number,
        })
    }

    pub fn question(&self) -> &Question {
        &self.lesson.questions[self.kind]
    }

    pub fn next(&self, course: &Session, random: &mut Random) -> Result<Self, String> {
        Self::new(course, self.opened.1, self.number + 1, random)
    }

    pub fn column(&mut self, ui: &mut Ui, course: &mut Session, easel: &mut Easel) -> Option<Command> {
        scrolled(ui, (self.opened, self.number), course, easel, |ui, course, easel| {
            let (size, review) = (text_size(ui), self.opened.1 == Drill::Review);
            ui.spacing_mut().item_spacing.y = 0.0;
            let whereabouts = format!("{} · {}", self.lesson.title, if review { "mixed review" } else { "practice" });
            easel.text(ui, &Text::words(whereabouts), 13.5, Hue::Grey);
            ui.spacing_mut().item_spacing.y = 12.0;
            easel.text(ui, &Text::bold(format!("Question {}", self.number + 1)), size * 1.36, Hue::Black);
            self.page(ui, 0, false, easel);
            self.reply(ui, course, easel);
            let command = self.buttons(ui, course);
            self.verdict(ui, easel);
            command
        })
    }

    /// The words of one of the question's pages.
    fn page(&self, ui: &mut Ui, page: usize, with_working: bool, easel: &mut Easel) {
        let shown = self.question().pages.evaluate(page, &self.problem.given, self.work.settings.format);
        for paragraph in &shown.prose {
            easel.text(ui, &paragraph.text, text_size(ui), Hue::Black);
        }
        if with_working {
            easel.workings(ui, &shown.workings, text_size(ui));
        }
    }

    fn is_over(&self) -> bool {
        self.solution || matches!(self.feedback, Some(Ok((Verdict::Right, _))))
    }

    fn reply(&mut self, ui: &mut Ui, course: &mut Session, easel: &mut Easel) {
        match self.question().reply.clone() {
            Reply::Drawn(_) => {
                _ = easel.text(
                    ui,
                    &Text::words("Drag the purple handle, or click where it should go."),
                    14.0,
                    Hue::Grey,
                );
            }
            Reply::Typed(ty) => {
                let hint = if ty == Type::ANGLE { "In degrees" } else { "Such as 0.6, 3/5 or sqrt(2)" };
                let edit = TextEdit::singleline(&mut self.typed)
                    .hint_text(hint)
                    .margin(8)
                    .desired_width(240.0)
                    .char_limit(200);
                let response = ui.add(edit).accessible_name("Your answer");
                if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) && !self.is_over() {
                    self.check(course);
                }
            }
            Reply::Choice(choices) => {
                ui.horizontal_wrapped(|ui| {
                    for word in choices.iter().map(|choice| choice.spoken(course.settings.format)) {
                        if ui.add(Button::new(&word).selected(self.typed == word)).clicked() {
                            self.typed = word;
                        }
                    }
                });
            }
        }
    }

    fn buttons(&mut self, ui: &mut Ui, course: &mut Session) -> Option<Command> {
        let row = ui.horizontal_wrapped(|ui| {
            let over = self.is_over();
            let pressed = widgets::primary(ui, true, if over { "Next question" } else { "Check" }).clicked();
            if pressed && !over {
                self.check(course);
            }
            if ui.add_enabled(!self.solution, Button::new("Solution")).clicked() {
                self.record(course, false);
                self.solution = true;
                self.work.go(Place { lesson: 0, step: self.question().solution_page() });
            }
            let skipped = !over && ui.button("Skip").clicked();
            let printed = self.opened.1 == Drill::Lesson && ui.button("Worksheet…").clicked();
            ((pressed && over) || skipped).then_some(Command::NextQuestion).or(printed.then_some(Command::Worksheet))
        });
        row.inner
    }

    fn check(&mut self, course: &mut Session) {
        let drawn = self.work.history().now.get(ANSWER).cloned();
        let answer = match self.question().reply {
            Reply::Drawn(_) => drawn.ok_or("Move the purple handle first.".into()),
            Reply::Choice(_) if self.typed.is_empty() => Err("Choose one first.".into()),
            Reply::Choice(_) => Ok(Value::Word(self.typed.as_str().into())),
            Reply::Typed(_) => {
                self.question().read(&self.typed).map_err(|why| format!("That cannot be read: {}", quoted(&why)))
            }
        };
        let feedback = answer.map(|answer| (self.question().judge(&self.problem, &answer), answer));
        if let Ok((verdict, _)) = &feedback {
            self.record(course, *verdict == Verdict::Right);
            let page = if let Verdict::Wrong(mistakes) = verdict
                && let [only] = mistakes[..]
            {
                only + 1
            } else {
                0
            };
            self.work.go(Place { lesson: 0, step: page });
        }
        self.feedback = Some(feedback);
    }

    fn record(&mut self, course: &mut Session, right: bool) {
        if !std::mem::replace(&mut self.tried, true) {
            course.record(Change::Answer {
                lesson: self.lesson.id.clone(),
                question: self.question().id.clone(),
                right,
            });
        }
    }

    fn verdict(&self, ui: &mut Ui, easel: &mut Easel) {
        let mut card = |heading: &str, hue: Hue, words: &str, pages: &[usize]| {
            widgets::card(ui, false).stroke(Stroke::new(1.0, easel.ink(hue))).show(ui, |ui| {
                ui.set_min_width(ui.available_width());
                ui.spacing_mut().item_spacing.y = 6.0;
                widgets::announce(&ui.label(RichText::new(heading).font(style::bold(15.0)).color(easel.ink(hue))));
                if !words.is_empty() {
                    easel.text(ui, &Text::words(words), text_size(ui), Hue::Black);
                }
                pages.iter().for_each(|&page| self.page(ui, page, pages.len() == 1, easel));
            });
        };
        match &self.feedback {
            _ if self.solution => {
                let answer = format!("The answer is {}.", self.problem.answer.spoken(self.work.settings.format));
                card("Solution", Hue::Green, &answer, &[self.question().solution_page()]);
            }
            Some(Ok((Verdict::Right, _))) => card("✓ Right", Hue::Green, "", &[]),
            Some(Ok((Verdict::Wrong(mistakes), answer))) => {
                let words = match mistakes.len() {
                    0 => nudge(answer, &self.problem.answer),
                    1 => "",
                    _ => "More than one slip gives that answer, so it may have been any of these.",
                };
                card(
                    "Not yet. Try again",
                    Hue::Red,
                    words,
                    &mistakes.iter().map(|mistake| mistake + 1).collect::<Vec<_>>(),
                );
            }
            Some(Err(why)) => card("No answer yet", Hue::Grey, why, &[]),
            None => {}
        }
    }
}

/// What can be said of a wrong answer that is no known mistake.
fn nudge(answer: &Value, right: &Value) -> &'static str {
    match (answer, right) {
        (Value::Vector(a), Value::Vector(b)) if (a.x - b.x).abs() < 1e-9 => "Your x is right, but your y is not.",
        (Value::Vector(a), Value::Vector(b)) if (a.y - b.y).abs() < 1e-9 => "Your y is right, but your x is not.",
        (Value::Number(a), Value::Number(b)) if (a + b).abs() < 0.011 => "The size is right, but the sign is not.",
        (Value::Number(a), Value::Number(b)) if (a - b).abs() < 0.06 => "That is close. Give two decimals.",
        _ => "That is not one of the usual slips. Check your arithmetic, or look at the solution.",
    }
}
