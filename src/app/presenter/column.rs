//! The words and the working beside a presented figure, at the largest size that fits every stage of their step.

use eframe::egui::{CursorIcon, Id, ScrollArea, Sense, Ui};

use crate::app::render::Renderer;
use crate::app::widgets::quoted;
use crate::app_state::action::{Action, Direction, StepAction};
use crate::app_state::{AppState, AskedQuestion, LessonState, OpenLessonId};
use crate::document::{Block, Document};
use crate::eval::Asking;
use crate::lesson::Inputs;
use crate::locale::{Message, Spoken};
use crate::marking::Ungraded;
use crate::text::{Hue, Paragraph, Text};
use crate::typeset::{TextBox, Typesetter, paginate};

/// Working alone shrinks to this size, so that a drag shows all of it. With prose, the text stops at reading size.
const SMALLEST_WORKING: f64 = 11.0;
const READING_SIZE: f64 = 13.0;
const LARGEST: u8 = 24;
/// A step with a stage that does not fit then has this size, and that stage goes on to more pages.
const SIZE_OVER_PAGES: f64 = 17.0;
/// How many of a step's stages are measured.
const MEASURED_STAGES: usize = 40;

#[derive(Default)]
pub struct Column {
    /// The size of the text, and what it was chosen for.
    size: Option<(SizedFor, f64)>,
    /// Whether the step's words go on to more pages, rather than shrink.
    has_pages: bool,
    stage: usize,
    /// The page that is showing, from 0, and how many there are.
    page: usize,
    pages: usize,
}

#[derive(Clone, Copy, PartialEq)]
struct SizedFor {
    lesson: OpenLessonId,
    revision: u64,
    step: usize,
    /// A stage that has an editor is sized alone, as the editor takes some of its room.
    lone_stage: Option<usize>,
    shows_prose: bool,
    /// A hash of the text of each rule's version, whose working may be of any length.
    rules: Id,
    has_feedback: bool,
    room: [i32; 2],
}

/// What the column holds of a document, and the room that it has.
#[derive(Clone)]
struct Contents {
    shows_prose: bool,
    shows_goals: bool,
    /// The words of the question, over those of a mistake that was made in it.
    question: Vec<Paragraph>,
    /// A question's choices, or its answer, as a sentence.
    about_the_answer: Option<Text>,
    /// What is said of a diagram that the class has had checked. It takes the place of the page's own words.
    feedback: Vec<Text>,
    width: f64,
    height: f64,
}

/// A paragraph, a working or a goal.
#[derive(Clone)]
struct SlideItem {
    hue: Hue,
    /// What a screen reader says.
    spoken: Text,
    /// Which of the step's answers it holds.
    answer: Option<usize>,
}

type SlideItems = Vec<(SlideItem, TextBox)>;

fn height(parts: &SlideItems, size: f64) -> f64 {
    parts.iter().map(|(_, set)| set.size.height + size * 0.5).sum()
}

impl Column {
    /// A click on a hidden answer reveals it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        state: &AppState,
        shows_prose: bool,
        renderer: &mut Renderer,
    ) -> Option<Action> {
        let lesson = state.figure();
        let question = state.practice.question().filter(|_| state.active().failure_figure().is_none());
        let feedback = question.map_or_else(Vec::new, about_a_checked_diagram);
        let (document, always_shows_prose) = (lesson.document(), shows_prose || question.is_some());
        // A stage's words could give away an answer that is still hidden.
        let hides_an_answer = lesson.hides_an_answer() && document.step.asking.is_none();
        let shows_prose =
            always_shows_prose || (!hides_an_answer && is_in_its_words(lesson, lesson.stage().number, &document));
        let contents = Contents {
            shows_prose,
            shows_goals: shows_prose || !lesson.has_editor(),
            question: question
                .filter(|question| question.mistake_on_show().is_some() || !feedback.is_empty())
                .map_or(Vec::new(), AskedQuestion::words),
            about_the_answer: question.and_then(about_the_answer).map(Text::emboldened),
            feedback,
            width: ui.available_width().into(),
            height: ui.available_height().into(),
        };
        let (size, parts) = self.fit(&contents, always_shows_prose, lesson, &mut renderer.typesetter);
        // The working of a class's suggestion scrolls, so that a clicker's next press still goes on.
        let (size, parts) = if state.active().has_editor() && !contents.shows_prose {
            (self.page, self.pages) = (0, 1);
            (size, parts)
        } else {
            self.own_page(size, parts, &contents, lesson, &mut renderer.typesetter)
        };
        let mut action = None;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = size as f32 * 0.5;
            for (part, set) in parts {
                let response = renderer.add(ui, &set, part.hue, &part.spoken);
                if let (Some(revealed), Some(answer)) = (lesson.revealed(), part.answer)
                    && revealed <= answer
                    && response.interact(Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand).clicked()
                {
                    action = Some(StepAction::Reveal(answer + 1).into());
                }
            }
        });
        action
    }

    pub fn turn_page(&mut self, direction: Direction) -> bool {
        let next = self.page.checked_add_signed(if direction == Direction::Forward { 1 } else { -1 });
        next.filter(|&next| next < self.pages).map(|next| self.page = next).is_some()
    }

    pub fn is_on_last_page(&self) -> bool {
        self.page + 1 >= self.pages
    }

    /// The parts of the page that is showing, and their size. That is all of them, if they fit.
    fn own_page(
        &mut self,
        size: f64,
        parts: SlideItems,
        contents: &Contents,
        lesson: &LessonState,
        typesetter: &mut Typesetter,
    ) -> (f64, SlideItems) {
        if height(&parts, size) <= contents.height {
            (self.page, self.pages) = (0, 1);
            return (size, parts);
        }
        let size = if self.has_pages { size } else { SIZE_OVER_PAGES };
        let parts = contents.parts(&lesson.document(), size, typesetter);
        let mut pages = paginate(parts, 0.5 * size, contents.height - 2.0 * size);
        self.pages = pages.len();
        self.page = self.page.min(self.pages - 1);
        let place = [("part", (self.page + 1).into()), ("whole", self.pages.into())];
        let place = Text::words(lesson.sequence().locale.say_with(Message::PartOfWhole, place));
        let mut page = pages.swap_remove(self.page);
        let set = typesetter.line(&place, READING_SIZE, contents.width);
        page.push((SlideItem { hue: Hue::Grey, spoken: place, answer: None }, set));
        (size, page)
    }

    /// The size starts from the step's opening numbers and never grows, so that it holds still in a drag.
    fn fit(
        &mut self,
        contents: &Contents,
        always_shows_prose: bool,
        lesson: &LessonState,
        typesetter: &mut Typesetter,
    ) -> (f64, SlideItems) {
        let key = SizedFor {
            lesson: lesson.id(),
            revision: lesson.revision(),
            step: lesson.step(),
            lone_stage: lesson.has_editor().then_some(lesson.stage().number),
            shows_prose: always_shows_prose,
            rules: Id::unique(lesson.inputs().rules.values().map(|version| &version.text).collect::<Vec<_>>()),
            has_feedback: !contents.feedback.is_empty(),
            room: [contents.width as i32, contents.height as i32],
        };
        if std::mem::replace(&mut self.stage, lesson.stage().number) != lesson.stage().number {
            self.page = 0;
        }
        let largest = match self.size {
            Some((known, size)) if known == key => size,
            _ => {
                let size = contents.size_for_step(key, lesson, typesetter);
                (self.page, self.has_pages) = (0, size.is_none());
                size.unwrap_or(SIZE_OVER_PAGES)
            }
        };
        // A clicker cannot scroll, so the text shrinks when more working comes.
        let (size, parts) = match self.has_pages && contents.shows_prose {
            true => (largest, contents.parts(&lesson.document(), largest, typesetter)),
            false => contents.largest_fit(&lesson.document(), largest, typesetter),
        };
        self.size = Some((key, size));
        (size, parts)
    }
}

impl Contents {
    /// The largest size at which each stage fits as it opens. There is none if a stage's words need more than a page.
    fn size_for_step(&self, key: SizedFor, lesson: &LessonState, typesetter: &mut Typesetter) -> Option<f64> {
        let stages = lesson.sequence().steps[key.step].stages.len().min(MEASURED_STAGES);
        let mut size = f64::from(LARGEST);
        for stage in key.lone_stage.map_or(0..stages, |stage| stage..stage + 1) {
            let inputs = Inputs { stage: Some(stage), ..lesson.opening_inputs() };
            let opening = Document::new(lesson.sequence(), key.step, &inputs, lesson.notation(), None);
            let shows_prose = key.shows_prose || is_in_its_words(lesson, stage, &opening);
            // What is said of a guess is not known yet, and may take another line.
            let height = self.height - if opening.step.reveal.is_some() { 1.5 * size } else { 0.0 };
            let contents = Self { shows_prose, height, ..self.clone() };
            let unbroken = typesetter.unbroken_size(&opening.step.workings, LARGEST, self.width).max(19.0);
            let (fitted, parts) = contents.largest_fit(&opening, size.min(unbroken), typesetter);
            if shows_prose && self::height(&parts, fitted) > self.height {
                return None;
            }
            size = fitted;
        }
        Some(size)
    }

    /// The document set at the largest whole size up to `size` that fits, and that size.
    fn largest_fit(&self, document: &Document, mut size: f64, typesetter: &mut Typesetter) -> (f64, SlideItems) {
        loop {
            let parts = self.parts(document, size, typesetter);
            let smallest = if self.shows_prose { READING_SIZE } else { SMALLEST_WORKING };
            if height(&parts, size) <= self.height || size <= smallest {
                return (size, parts);
            }
            size -= 1.0;
        }
    }

    fn parts(&self, document: &Document, size: f64, typesetter: &mut Typesetter) -> SlideItems {
        let plain = |set, hue, spoken: &Text| (SlideItem { hue, spoken: spoken.clone(), answer: None }, set);
        let locale = document.step.figure.notation.locale;
        let mut parts = Vec::new();
        for block in document.blocks() {
            match block {
                Block::Prose(paragraphs) if self.shows_prose => {
                    for paragraph in &self.question {
                        parts.push(plain(
                            typesetter.paragraph(paragraph, size, self.width),
                            Hue::Grey,
                            &paragraph.text,
                        ));
                    }
                    for text in &self.feedback {
                        parts.push(plain(typesetter.text(text, size, self.width), Hue::Black, text));
                    }
                    for paragraph in paragraphs.iter().filter(|_| self.feedback.is_empty()) {
                        parts.push(plain(
                            typesetter.paragraph(paragraph, size, self.width),
                            Hue::Black,
                            &Text::words(paragraph.spoken(locale)),
                        ));
                    }
                    if let Some(text) = &self.about_the_answer {
                        parts.push(plain(typesetter.text(text, size, self.width), Hue::Black, text));
                    }
                }
                Block::Reveal(reveal) => {
                    parts.extend(reveal.map(|reveal| {
                        plain(typesetter.text(&reveal.text, size, self.width), Hue::Green, &reveal.text)
                    }));
                }
                Block::Prediction(asking) => {
                    for line in asking.into_iter().flat_map(Asking::lines) {
                        parts.push(plain(typesetter.text(&line, size, self.width), Hue::Black, &line));
                    }
                }
                Block::Working(workings) => {
                    for (index, set) in typesetter.workings(workings, size, self.width).into_iter().enumerate() {
                        let spoken = Text::words(workings[index].spoken(locale));
                        parts.push((SlideItem { hue: Hue::Black, spoken, answer: Some(index) }, set));
                    }
                }
                Block::Warnings(warnings) => {
                    for text in warnings.iter().map(|warning| Text::words(quoted(&warning.to_string()))) {
                        parts.push(plain(typesetter.text(&text, size * 0.75, self.width), Hue::Orange, &text));
                    }
                }
                Block::Goals(goals) if self.shows_goals => {
                    for goal in goals {
                        let try_it = format!("{}: ", locale.say(Message::TryIt));
                        let (opening, hue) = if goal.met { ("✓ ", Hue::Green) } else { (&*try_it, Hue::Black) };
                        let text = Text::bold(opening).then(goal.text.clone());
                        parts.push(plain(typesetter.text(&text, size, self.width), hue, &goal.text));
                    }
                }
                Block::Prose(_) | Block::Goals(_) => {}
                // The tools, the title bar, the editor and the figure show these.
                Block::Position(_)
                | Block::Title(_)
                | Block::Rule(_)
                | Block::Loop(_)
                | Block::RuleNotes(_)
                | Block::FigureWords { .. }
                | Block::Values(_) => {}
            }
        }
        parts
    }
}

/// What a class is told of a diagram that it has had checked: the verdict, and then a sentence for each arrow.
fn about_a_checked_diagram(question: &AskedQuestion) -> Vec<Text> {
    let notation = question.pages.notation();
    match (question.feedback().map(|feedback| &feedback.outcome), question.diagram_feedback()) {
        (Some(Err(request @ Ungraded::NoArrows)), _) => vec![Text::words(request.words(notation))],
        (Some(_), Some(feedback)) => {
            let heading = if feedback.marked.is_right() { Message::Right } else { Message::NotYet };
            [vec![Text::bold(notation.locale.say(heading))], feedback.sentences()].concat()
        }
        _ => Vec::new(),
    }
}

/// What a class is told: a question's choices, or its answer with the solution.
fn about_the_answer(question: &AskedQuestion) -> Option<Text> {
    let locale = question.pages.sequence().locale;
    if question.shows_solution() {
        return Some(question.answer());
    }
    let choices: Vec<String> = question.question().choices();
    (!choices.is_empty())
        .then(|| Text::words(locale.say_with(Message::ChooseFrom, [("choices", choices.join(", ").into())])))
}

/// Whether a stage is shown with its words. The working of a step's last stage speaks for it, except on a slide, and at
/// the end of a lesson, where the words are its recap. An editor says what its stage is about.
fn is_in_its_words(lesson: &LessonState, stage: usize, document: &Document) -> bool {
    let (shown, sequence) = (&document.step, lesson.sequence());
    let leads_on = shown.reveal.is_some() || stage < sequence.steps[lesson.step()].last_stage();
    let is_recap = lesson.step() + 1 == sequence.steps.len() && stage > 0;
    let needs_words = shown.workings.is_empty() || leads_on || is_recap || sequence.deck;
    lesson.board().is_none() && !lesson.has_editor() && needs_words
}
