//! Practice: one question at a time, with each wrong answer named if it is a known mistake.

use std::sync::Arc;

use eframe::egui::{Button, Key, RichText, Stroke, TextEdit, Ui};

use super::easel::Easel;
use super::field::quoted;
use super::session::{Drill, Place, Session};
use super::settings::Settings;
use super::stage::Stage;
use super::text_column::{scrolled, text_size};
use super::{Command, style, widgets};
use crate::expr::{Type, Value};
use crate::figure::{Hue, Text};
use crate::lesson::{ANSWER, Budget, Lesson, Problem, QUESTION_FORMAT, Question, Reply, Verdict};
use crate::progress::{Change, OpenQuestion, choose_for_review};
use crate::random::Random;

const NO_QUESTIONS: &str = "There are no questions here.";
const LATER_TRY: &str = "Only the first try counts towards your progress, and this question has had it.";

pub struct Practice {
    /// The lesson and the revision that it was opened for.
    pub opened: (usize, Drill, u64),
    /// The question's pages are a lesson of their own.
    pub work: Session,
    pub stage: Stage,
    lesson: Arc<Lesson>,
    pub kind: usize,
    pub problem: Problem,
    seed: u64,
    typed: String,
    feedback: Option<Feedback>,
    /// Only the first try counts towards progress.
    tried: bool,
    /// The solution is showing.
    pub solution: bool,
    /// How many questions were asked before this one.
    pub number: usize,
}

/// What Check has said. It lasts only while the answer is the one that was checked.
struct Feedback {
    about: Attempt,
    /// The verdict with the answer as it was read, or why it could not be read.
    judged: Result<(Verdict, Value), String>,
    was_first_try: bool,
}

/// An answer as it stands on screen: what is typed or chosen, and where the handle has been moved to.
type Attempt = (String, Option<Value>);

impl Practice {
    /// The question that this practice was left on, or else its first.
    pub fn resume(course: &mut Session, drill: Drill, random: &mut Random) -> Result<Self, String> {
        let left_on = match drill {
            Drill::Lesson => course.progress.questions.get(&course.lesson().key),
            Drill::Review => course.progress.review.as_ref(),
        };
        let resumed = left_on.and_then(|open| {
            let lesson = course.lessons.iter().find(|lesson| lesson.key == open.lesson)?;
            let kind = lesson.questions.iter().position(|question| question.id == open.question)?;
            let practice = Self::new(course, drill, lesson.clone(), kind, open.seed).ok()?;
            Some(Self { number: open.number, tried: open.tried, ..practice })
        });
        resumed.map_or_else(|| Self::ask(course, drill, 0, random), Ok)
    }

    /// One of the open lesson's kinds of question, for its author. It keeps its numbers from one keystroke to the next.
    pub fn preview(course: &Session, kind: usize) -> Result<Self, String> {
        let lesson = course.lessons[course.place().lesson].clone();
        Ok(Self { number: kind, ..Self::new(course, Drill::Lesson, lesson, kind, Random::new(1).seed())? })
    }

    pub fn next(&self, course: &mut Session, random: &mut Random) -> Result<Self, String> {
        Self::ask(course, self.opened.1, self.number.saturating_add(1), random)
    }

    /// A new question, with this number from 0. In a lesson the kinds take turns.
    fn ask(course: &mut Session, drill: Drill, number: usize, random: &mut Random) -> Result<Self, String> {
        let lesson = &course.lessons[course.place().lesson];
        let (lesson, kind) = match drill {
            Drill::Lesson => (lesson.clone(), number.checked_rem(lesson.questions.len()).ok_or(NO_QUESTIONS)?),
            Drill::Review => kind_to_review(course, random).ok_or(NO_QUESTIONS)?,
        };
        let practice = Self { number, ..Self::new(course, drill, lesson, kind, random.seed())? };
        practice.remember(course);
        Ok(practice)
    }

    fn new(course: &Session, drill: Drill, lesson: Arc<Lesson>, kind: usize, seed: u64) -> Result<Self, String> {
        let question = lesson.questions.get(kind).ok_or(NO_QUESTIONS)?;
        let problem = question
            .problem(seed, &mut { Budget::BRIEF })
            .map_err(|why| format!("The question “{}” cannot be made: {why}.", question.id))?;
        let mut work = Session::new(vec![question.pages.clone()], Place::default());
        work.is_question = true;
        work.given = problem.given.values.clone();
        Ok(Self {
            opened: (course.place().lesson, drill, course.revision),
            work,
            stage: Stage::default(),
            lesson,
            kind,
            problem,
            seed,
            typed: String::new(),
            feedback: None,
            tried: false,
            solution: false,
            number: 0,
        })
    }

    /// Keeps the question with the progress, so that it is the same one after a restart.
    fn remember(&self, course: &mut Session) {
        let question = OpenQuestion {
            lesson: self.lesson.key.clone(),
            question: self.question().id.clone(),
            seed: self.seed,
            number: self.number,
            tried: self.tried,
        };
        course.record(Change::Question { review: self.opened.1 == Drill::Review, question });
    }

    pub fn question(&self) -> &Question {
        &self.lesson.questions[self.kind]
    }

    /// Whether each of a lesson's kinds has now had its turn.
    pub fn ends_a_round(&self) -> bool {
        self.opened.1 == Drill::Lesson && self.kind + 1 == self.lesson.questions.len()
    }

    /// Takes the reader's settings, but for the way that numbers are printed, which the marking counts on.
    pub fn follow_settings(&mut self, settings: Settings) {
        self.work.settings = Settings { format: QUESTION_FORMAT, ..settings };
    }

    /// What a class is told of the answer: a question's choices, or its answer once nothing of the solution is hidden.
    pub fn presented_answer(&mut self) -> Option<String> {
        if self.solution {
            let answers = self.work.shown().answers();
            let is_hidden = self.work.revealed.is_some_and(|revealed| revealed < answers);
            return Some(if is_hidden { "The answer is hidden.".into() } else { self.answer() });
        }
        let Reply::Choice(choices) = &self.question().reply else { return None };
        let words: Vec<String> = choices.iter().map(|choice| choice.spoken(QUESTION_FORMAT)).collect();
        Some(format!("Choose from: {}.", words.join(", ")))
    }

    /// The answer, as a sentence.
    fn answer(&self) -> String {
        format!("The answer is {}.", self.problem.answer.spoken(QUESTION_FORMAT))
    }

    /// Shows the solution, or the question again. Once the solution has been seen, no try counts.
    pub fn show_solution(&mut self, course: &mut Session, shown: bool) {
        (self.solution, self.tried, self.feedback) = (shown, true, None);
        self.remember(course);
        self.work.go(Place { lesson: 0, step: if shown { self.question().solution_page() } else { 0 } });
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
            self.drop_stale_feedback();
            let command = self.buttons(ui, course);
            if self.feedback.is_none() && !self.solution {
                let rule = if self.tried { LATER_TRY } else { "Only your first try counts towards your progress." };
                easel.text(ui, &Text::words(rule), 14.0, Hue::Grey);
            }
            self.verdict(ui, easel);
            command
        })
    }

    /// The words of one of the question's pages.
    fn page(&self, ui: &mut Ui, page: usize, with_working: bool, easel: &mut Easel) {
        let shown = self.question().pages.evaluate(page, &self.problem.given, QUESTION_FORMAT);
        for paragraph in &shown.prose {
            easel.text(ui, &paragraph.text, text_size(ui), Hue::Black);
        }
        if with_working {
            easel.workings(ui, &shown.workings, text_size(ui));
        }
    }

    fn is_over(&self) -> bool {
        self.solution || matches!(self.feedback, Some(Feedback { judged: Ok((Verdict::Right, _)), .. }))
    }

    fn attempt(&mut self) -> Attempt {
        (self.typed.clone(), self.work.history().now.get(ANSWER).cloned())
    }

    /// Takes a verdict away, with the mistake that it drew, once the answer has changed.
    pub fn drop_stale_feedback(&mut self) {
        let attempt = self.attempt();
        if self.feedback.take_if(|feedback| feedback.about != attempt).is_some() && self.work.place().step != 0 {
            self.work.go(Place::default());
        }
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
                    for word in choices.iter().map(|choice| choice.spoken(QUESTION_FORMAT)) {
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
            let pressed =
                widgets::clicked_once(&widgets::primary(ui, true, if over { "Next question" } else { "Check" }));
            if pressed && !over {
                self.check(course);
            }
            if ui.add_enabled(!self.solution, Button::new("Solution")).clicked() {
                self.record(course, false);
                self.show_solution(course, true);
            }
            let skipped = !over && widgets::clicked_once(&ui.button("Skip"));
            let printed = self.opened.1 == Drill::Lesson && ui.button("Worksheet…").clicked();
            ((pressed && over) || skipped).then_some(Command::NextQuestion).or(printed.then_some(Command::Worksheet))
        });
        row.inner
    }

    fn check(&mut self, course: &mut Session) {
        let (about, was_first_try) = (self.attempt(), !self.tried);
        let answer = match self.question().reply {
            Reply::Drawn(_) => about.1.clone().ok_or("Move the purple handle first.".into()),
            Reply::Choice(_) if self.typed.is_empty() => Err("Choose one first.".into()),
            Reply::Choice(_) => Ok(Value::Word(self.typed.as_str().into())),
            Reply::Typed(_) => {
                self.question().read(&self.typed).map_err(|why| format!("That cannot be read: {}", quoted(&why)))
            }
        };
        let judged = answer.map(|answer| (self.question().judge(&self.problem, &answer), answer));
        if let Ok((verdict, _)) = &judged {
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
        self.feedback = Some(Feedback { about, judged, was_first_try });
    }

    fn record(&mut self, course: &mut Session, right: bool) {
        if !std::mem::replace(&mut self.tried, true) {
            course.record(Change::Answer {
                lesson: self.lesson.key.clone(),
                question: self.question().id.clone(),
                right,
            });
            self.remember(course);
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
        if self.solution {
            return card("Solution", Hue::Green, &self.answer(), &[self.question().solution_page()]);
        }
        let Some(feedback) = &self.feedback else { return };
        match &feedback.judged {
            Ok((Verdict::Right, _)) if feedback.was_first_try => card("✓ Right", Hue::Green, "", &[]),
            Ok((Verdict::Right, _)) => {
                let words = "Only a first try counts towards your progress. This kind of question will come again.";
                card("✓ Right", Hue::Green, words, &[]);
            }
            Ok((Verdict::Wrong(mistakes), answer)) => {
                let words = match mistakes.len() {
                    0 => self.question().remark(&self.problem, answer),
                    1 => "",
                    _ => "More than one slip gives that answer, so it may have been any of these.",
                };
                let pages: Vec<usize> = mistakes.iter().map(|mistake| mistake + 1).collect();
                card("Not yet. Try again", Hue::Red, words, &pages);
            }
            Err(why) => card("No answer yet", Hue::Grey, why, &[]),
        }
    }
}

/// A lesson and one of its kinds of question. Only what has been studied is reviewed, unless nothing has.
fn kind_to_review(course: &Session, random: &mut Random) -> Option<(Arc<Lesson>, usize)> {
    let is_studied =
        |lesson: &Lesson| course.progress.lessons.contains_key(&lesson.key) && !lesson.questions.is_empty();
    let any_is_studied = course.lessons.iter().any(|lesson| is_studied(lesson));
    let lessons = course.lessons.iter().filter(|lesson| !any_is_studied || is_studied(lesson));
    let kinds: Vec<_> =
        lessons.flat_map(|lesson| (0..lesson.questions.len()).map(move |kind| (lesson, kind))).collect();
    let tallies: Vec<_> =
        kinds.iter().map(|&(lesson, kind)| course.progress.tally(&lesson.key, &lesson.questions[kind].id)).collect();
    kinds.get(choose_for_review(&tallies, random)).map(|&(lesson, kind)| (lesson.clone(), kind))
}
