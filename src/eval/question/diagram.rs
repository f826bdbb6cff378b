//! What is said of a diagram: the feedback on a learner's arrows, and the answer in words. Also the view that it is drawn in.

use crate::eval::live_text::StepWriter;
use crate::eval::{Budget, DrawnDiagram};
use crate::expr::{Notation, Numeral};
use crate::figure::{Bounds, Framing};
use crate::geometry::{Segment, Vec2};
use crate::lesson::diagram::{ArrowGrade, ArrowVerdict, is_negligible, longest};
use crate::lesson::{Inputs, Question, QuestionPage};
use crate::locale::Message;
use crate::marking::{MarkedDiagram, Problem, Sampler};
use crate::text::Text;

/// A fitted view reaches this many times as far as the longest arrow, so that one can be drawn too long.
const ROOM: f64 = 1.25;
/// The sizes in an answer have this many significant figures.
const ANSWER_FIGURES: usize = 3;
/// A view is fitted to this many sets of numbers.
const SAMPLES: usize = 40;

/// What a learner is told of a diagram.
pub struct DiagramFeedback {
    pub marked: MarkedDiagram,
    /// What is said of each drawn arrow, in order.
    pub of_arrows: Vec<Text>,
    /// What is said of each missing arrow.
    pub of_missing: Vec<Text>,
    pub of_resultant: Option<Text>,
}

impl DiagramFeedback {
    /// What is right, what is wrong, what is missing, what should not be there, and then the resultant.
    pub fn sentences(&self) -> Vec<Text> {
        let about = |is_wanted: fn(ArrowGrade) -> bool| {
            let arrows = self.marked.arrows.iter().zip(&self.of_arrows);
            arrows.filter(move |(verdict, _)| is_wanted(verdict.grade)).map(|(_, sentence)| sentence)
        };
        about(|grade| grade == ArrowGrade::Right)
            .chain(about(|grade| !matches!(grade, ArrowGrade::Right | ArrowGrade::Extra)))
            .chain(&self.of_missing)
            .chain(about(|grade| grade == ArrowGrade::Extra))
            .chain(&self.of_resultant)
            .cloned()
            .collect()
    }
}

impl Question {
    /// Marks some arrows and puts that into words. Returns `None` unless the answer is a diagram.
    ///
    /// Each arrow comes with its index in the reply, which may have had lines that could not be read.
    pub fn diagram_feedback(
        &self,
        problem: &Problem,
        arrows: impl IntoIterator<Item = (usize, Vec2)>,
        notation: Notation,
    ) -> Option<DiagramFeedback> {
        let (indices, drawn): (Vec<usize>, Vec<Vec2>) = arrows.into_iter().unzip();
        let marked = self.mark_diagram(problem, &drawn)?;
        let (locale, names) = (notation.locale, self.names_of_arrows(&problem.given, notation));
        let with_mistake = |sentence: Text, mistake: Option<usize>| {
            let page = mistake.map(|mistake| self.step_of(QuestionPage::Mistake(mistake)));
            let prose = page.into_iter().flat_map(|page| self.pages.evaluate(page, &problem.given, notation).prose);
            prose.fold(notation.restyled(sentence), |text, paragraph| text.then(Text::words(" ")).then(paragraph.text))
        };
        let of_arrow = |(index, verdict): (usize, &ArrowVerdict)| {
            let numbered = Text::words(locale.say_with(Message::ArrowNumber, [("number", (index + 1).into())]));
            let arrow = match verdict.meant.and_then(|arrow| names[arrow].clone()) {
                Some(name) => numbered.then(Text::words(" (")).then(name).then(Text::words(")")),
                None => numbered,
            };
            with_mistake(locale.text_with(message_for(verdict.grade), [("arrow", arrow)]), verdict.mistake)
        };
        let of_missing = marked.missing.iter().map(|missing| {
            let sentence = match names[missing.arrow].clone() {
                Some(name) => locale.text_with(Message::NamedArrowIsMissing, [("name", name)]),
                None => Text::words(locale.say(Message::ArrowIsMissing)),
            };
            with_mistake(sentence, missing.mistake)
        });
        let arrows = drawn.iter().map(|&vector| Segment::new(Vec2::ZERO, vector)).collect();
        let diagram = DrawnDiagram { arrows, ..self.empty_diagram(&problem.given, notation)? };
        let of_resultant = diagram.resultant().map(|resultant| {
            let truths = problem.answer.points().unwrap_or_default();
            let true_sum = truths.iter().fold(Vec2::ZERO, |sum, &vector| sum + vector);
            let measure = [("measure", diagram.measure(resultant).into())];
            Text::words(if resultant == Vec2::ZERO {
                locale.say(Message::ArrowsBalance).into()
            } else if marked.is_right() && is_negligible(true_sum, longest(truths)) {
                locale.say_with(Message::ArrowsNearlyBalance, measure)
            } else {
                locale.say_with(Message::ResultantIs, measure)
            })
        });
        let (of_arrows, of_missing) =
            (indices.into_iter().zip(&marked.arrows).map(of_arrow).collect(), of_missing.collect());
        Some(DiagramFeedback { marked, of_arrows, of_missing, of_resultant })
    }

    /// The answer as a list such as "weight (49 N at 270°), …". Returns `None` unless the answer is a diagram.
    pub(super) fn diagram_in_words(&self, problem: &Problem, notation: Notation) -> Option<Text> {
        let diagram = self.empty_diagram(&problem.given, notation)?;
        let truths = problem.answer.points().ok()?;
        let longest = longest(truths.iter().copied());
        let arrows = truths.into_iter().zip(self.names_of_arrows(&problem.given, notation));
        let mut parts: Vec<Text> = arrows
            .filter(|&(vector, _)| !is_negligible(vector, longest))
            .map(|(vector, name)| {
                let length = Numeral::significant(vector.length(), ANSWER_FIGURES);
                let about = if length.exact || diagram.directions_only { "" } else { "≈\u{a0}" };
                let measure = diagram.measure(vector * (length.value / vector.length()));
                match name {
                    Some(name) => name.then(Text::words(format!(" ({about}{measure})"))),
                    None => Text::words(format!("{about}{measure}")),
                }
            })
            .collect();
        let last = parts.pop()?;
        let others = parts.into_iter().reduce(|list, part| list.then(Text::words(", ")).then(part));
        let and = Text::words(format!(" {} ", notation.locale.say(Message::And)));
        Some(notation.restyled(others.map_or_else(Text::default, |others| others.then(and)).then(last)))
    }

    /// A square round the body that holds every arrow whichever way it points, and so tells nothing of their directions.
    pub(super) fn view_for_diagram(&self, budget: &mut Budget) -> Option<Bounds> {
        let mut sampler = Sampler::new(0);
        let mut view: Option<Bounds> = None;
        for _ in 0..if self.picks.is_empty() { 1 } else { SAMPLES } {
            let given = sampler.pick_all(&self.picks);
            let env = &mut self.values(&given);
            let answer = env.eval(&self.answer.value).ok().filter(|_| self.meets_requirements(env));
            budget.spend(env.spent());
            let Some(arrows) = answer.and_then(|answer| answer.points().ok()).filter(|_| budget.is_left()) else {
                continue;
            };
            let Some(diagram) = self.empty_diagram(&given, Notation::DEFAULT) else { continue };
            let reach = Vec2::new(1.0, 1.0) * (ROOM * longest(arrows) / diagram.scale).max(2.0);
            let marks = self.pages.figure(self.step_of(QuestionPage::Asking), &given, budget).marks;
            let framed = marks.iter().filter(|mark| mark.shape.properties().framing == Framing::Always);
            let points =
                framed.flat_map(|mark| mark.shape.points()).chain([diagram.body - reach, diagram.body + reach]);
            view = Some(points.fold(view.unwrap_or(Bounds::new(diagram.body, diagram.body)), Bounds::with));
        }
        view.filter(|view| view.min.largest().max(view.max.largest()) <= 1e6)
    }

    fn names_of_arrows(&self, given: &Inputs, notation: Notation) -> Vec<Option<Text>> {
        let writer = StepWriter::new(self.scene(), self.stage(QuestionPage::Asking).index, notation);
        writer.names_of_arrows(&mut self.values(given))
    }

    fn empty_diagram(&self, given: &Inputs, notation: Notation) -> Option<DrawnDiagram> {
        self.scene().diagram.as_ref()?;
        let stage = self.stage(QuestionPage::Asking);
        StepWriter::new(self.scene(), stage.index, notation).drawn_diagram(stage.view, &mut self.values(given))
    }
}

fn message_for(grade: ArrowGrade) -> Message {
    match grade {
        ArrowGrade::Right => Message::ArrowIsRight,
        ArrowGrade::TooShort => Message::ArrowIsTooShort,
        ArrowGrade::TooLong => Message::ArrowIsTooLong,
        ArrowGrade::Backwards => Message::ArrowIsBackwards,
        ArrowGrade::WrongDirection => Message::ArrowHasWrongDirection,
        ArrowGrade::Extra => Message::ArrowIsExtra,
    }
}
