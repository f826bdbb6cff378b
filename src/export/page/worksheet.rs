//! Numbered questions with printed grids, then a worked answer key on pages of its own.

use kurbo::{Point, Rect, Size};

use crate::document::Document;
use crate::drawing::{Appearance, Camera, Drawing, FigureDrawing, Item, LabelMemory, Page, Role, Theme, card, rule};
use crate::eval::{Budget, Evaluation};
use crate::export::ExportError;
use crate::expr::{Notation, Type};
use crate::figure::Bounds;
use crate::geometry::Vec2;
use crate::lesson::{ANSWER, Lesson, Question, QuestionPage};
use crate::locale::{Locale, Message};
use crate::marking::Problem;
use crate::random::Random;
use crate::text::{Hue, Text};
use crate::typeset::{TextBox, Typesetter};

pub const MAX_QUESTIONS: usize = 120;
/// A point on the page prints as this share of one, which brings the figures' text down to a book's size.
const SHRINK: f64 = 0.62;
const MARGIN: f64 = 64.0;
const THEME: Theme = Theme::Print;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// Which pages of a worksheet are wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum WorksheetPart {
    #[default]
    Both,
    Questions,
    Key,
}

#[derive(Clone, Copy)]
pub struct WorksheetOptions {
    /// The seed that chooses the questions' numbers.
    pub seed: u64,
    pub count: usize,
    pub paper: Paper,
    pub part: WorksheetPart,
    /// The teacher's notation, which the lesson may overrule.
    pub notation: Notation,
}

struct NumberedProblem<'a> {
    number: usize,
    question: &'a Question,
    problem: Problem,
    notation: Notation,
}

pub fn worksheet(
    lesson: &Lesson,
    WorksheetOptions { seed, count, paper, part, notation }: WorksheetOptions,
    typesetter: &mut Typesetter,
) -> Result<Vec<Page>, ExportError> {
    let locale = lesson.locale;
    let tasks = tasks(lesson, seed, count, lesson.question_notation(notation))?;
    let pixels = if paper == Paper::A4 { [1190, 1684] } else { [1224, 1584] };
    let size = Size::new(pixels[0].into(), pixels[1].into()) / 2.0 / SHRINK;
    let keys: &[bool] = match part {
        WorksheetPart::Both => &[false, true],
        WorksheetPart::Questions => &[false],
        WorksheetPart::Key => &[true],
    };
    let pages: Vec<_> = keys.iter().flat_map(|&key| tasks.chunks(6).map(move |tasks| (key, tasks))).collect();
    let compose_page = |(index, &(key, tasks)): (usize, &(bool, &[NumberedProblem<'_>]))| {
        let title =
            format!("{} · {}", lesson.title, locale.say(if key { Message::AnswerKey } else { Message::Worksheet }));
        let page = size.to_rect().inset(-MARGIN);
        let foot = locale.say_with(
            Message::WorksheetFoot,
            [("sheet", seed.to_string().into()), ("page", (index + 1).into()), ("pages", pages.len().into())],
        );
        let name = (!key).then(|| locale.say(Message::PupilsName));
        let mut drawing = heading(&title, name, &foot, page, typesetter);
        let cell = Size::new(page.width() / 2.0, (page.height() - 76.0) / 3.0);
        for (slot, task) in tasks.iter().enumerate() {
            let corner =
                Point::new(page.x0 + cell.width * (slot % 2) as f64, page.y0 + 56.0 + cell.height * (slot / 2) as f64);
            let margins = if slot % 2 == 0 { (0.0, 0.0, -14.0, -18.0) } else { (-14.0, 0.0, 0.0, -18.0) };
            drawing.extend(task.draw(key, Rect::from_origin_size(corner, cell).inset(margins), typesetter));
        }
        let description = drawing.iter().filter_map(Item::description).collect::<Vec<_>>().join(" ");
        let heading = title.clone();
        Page {
            size,
            pixels,
            theme: THEME,
            transparent: false,
            drawing,
            title,
            heading,
            description,
            notes: Vec::new(),
            link: None,
        }
    };
    Ok(pages.iter().enumerate().map(compose_page).collect())
}

/// The kinds take turns, and no question comes twice while there are others to be had.
fn tasks(
    lesson: &Lesson,
    seed: u64,
    count: usize,
    notation: Notation,
) -> Result<Vec<NumberedProblem<'_>>, ExportError> {
    if lesson.questions.is_empty() {
        return Err(ExportError::NoQuestions { lesson: lesson.id.clone() });
    } else if !(1..=MAX_QUESTIONS).contains(&count) {
        return Err(ExportError::QuestionCount);
    }
    let mut random = Random::new(seed);
    let mut tasks = Vec::<NumberedProblem<'_>>::new();
    let mut budget = Budget::WHOLE;
    for (question, number) in lesson.questions.iter().cycle().zip(1..=count) {
        let mut make = || {
            question
                .problem_to_set(random.seed(), &mut budget)
                .map_err(|why| ExportError::Question { question: question.id.clone(), why })
        };
        let mut problem = make()?;
        for _ in 0..10 {
            if tasks.iter().any(|task| task.problem == problem) {
                problem = make()?;
            }
        }
        tasks.push(NumberedProblem { number, question, problem, notation });
    }
    Ok(tasks)
}

fn write(text: &TextBox, at: Point) -> Drawing {
    text.draw(at, THEME.ink(Hue::Black), THEME, None)
}

fn heading(title: &str, name: Option<&str>, foot: &str, page: Rect, typesetter: &mut Typesetter) -> Drawing {
    let mut drawing = write(&typesetter.line(&Text::bold(title), 25.0, page.width() * 0.58), page.origin());
    if let Some(name) = name {
        let at = Point::new(page.x0 + page.width() * 0.62, page.y0 + 9.0);
        let name = typesetter.line(&Text::words(name), 17.0, 99.0);
        drawing.extend(write(&name, at));
        drawing.push(rule(
            at + (name.size.width + 6.0, 20.0),
            Point::new(page.x1, at.y + 20.0),
            1.0,
            THEME.ink(Hue::Black),
        ));
    }
    let foot = typesetter.line(&Text::words(foot), 13.0, page.width());
    drawing.extend(write(&foot, Point::new(page.x1 - foot.size.width, page.y1 - 12.0)));
    drawing
}

impl NumberedProblem<'_> {
    fn draw(&self, key: bool, cell: Rect, typesetter: &mut Typesetter) -> Drawing {
        let page = self.question.step_of(if key { QuestionPage::Solution } else { QuestionPage::Asking });
        let mut shown = Document::new(&self.question.pages, page, &self.problem.given, self.notation, None).step;
        // The pupil's pencil takes the place of the handle's arrow.
        let own = shown.readouts.iter().find(|readout| *readout.name == *ANSWER).map(|readout| readout.ink.variable);
        shown.figure.marks.retain(|mark| Some(mark.ink.variable) != own);
        // The key has less room, and nothing more will be drawn on it, so it closes in on its marks.
        if let Some(marks) = shown.figure.extent().filter(|_| key) {
            let view = shown.figure.view;
            let spare = view.size() * 0.1;
            shown.figure.view =
                Bounds::new(view.clamp(marks.min - spare), view.clamp(marks.max + spare)).with(view.clamp(Vec2::ZERO));
        }
        let mut size = 17.0;
        let words = loop {
            let words = self.words(key, &shown, size, cell.width(), typesetter);
            if words.iter().map(|set| set.size.height + 3.0).sum::<f64>() < cell.height() * 0.52 || size < 6.0 {
                break words;
            }
            size *= 0.95;
        };
        let (mut drawing, mut area) = (Drawing::new(), cell);
        for set in &words {
            drawing.extend(write(set, area.origin()));
            area.y0 += set.size.height + 3.0;
        }
        if let Some(blank) = self.blank().filter(|_| !key && self.question.given_lines().is_empty()) {
            area.y1 -= 36.0;
            drawing.extend(write(
                &typesetter.line(&Text::words(blank), 17.0, cell.width()),
                Point::new(cell.x0, area.y1 + 12.0),
            ));
        }
        let area = area.inset((0.0, -4.0, 0.0, 0.0)).round();
        let appearance = Appearance { theme: THEME, handles: false, ..Appearance::default() };
        let transform = Camera::default().transform(&shown.figure, area);
        let drawn =
            FigureDrawing::new(&shown.figure, transform, area, &appearance, typesetter, &mut LabelMemory::default());
        let role = Role::Figure { description: shown.figure.describe(), transform };
        drawing.push(Item::with_role("figure", role, drawn.drawing));
        drawing.extend(card(area, THEME.paper().faded(0.0), THEME.axis()));
        drawing
    }

    fn words(&self, key: bool, shown: &Evaluation, size: f64, width: f64, typesetter: &mut Typesetter) -> Vec<TextBox> {
        let number = Text::bold(format!("{}. ", self.number));
        let prose = shown
            .prose
            .iter()
            .fold(Text::default(), |all, paragraph| all.then(Text::words(" ")).then(paragraph.text.clone()));
        let answer = if key {
            let opening = Text::words(format!("{}: ", self.notation.locale.say(Message::Answer)));
            opening.then(self.question.answer_text(&self.problem, self.notation)).then(Text::words(".")).emboldened()
        } else {
            Text::default()
        };
        let mut words = vec![typesetter.text(&number.then(answer).then(prose), size, width)];
        words.extend(typesetter.workings(&shown.workings, size * 0.92, width));
        words
    }

    /// Where the answer goes, unless it is drawn.
    fn blank(&self) -> Option<String> {
        let locale: Locale = self.notation.locale;
        let answer = &self.question.answer;
        if let Some(ty) = answer.method.typed() {
            let own_unit = answer.value.unit.shown().map_or(String::new(), |unit| format!(" {unit}"));
            let unit = if ty == Type::ANGLE { self.notation.angle_unit() } else { &own_unit };
            return Some(format!("{}: {}{unit}", locale.say(Message::Answer), "_".repeat(16)));
        }
        let choices = self.question.choices();
        (!choices.is_empty()).then(|| {
            format!("{}:\u{a0}\u{a0} {}", locale.say(Message::RingOne), choices.join("\u{a0}\u{a0} / \u{a0}\u{a0}"))
        })
    }
}
