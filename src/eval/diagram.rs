//! The arrows that a learner has drawn for a diagram: their marks, their handles, their sizes and their resultant.

use super::live_text::StepWriter;
use crate::expr::{Env, Notation, Numeral};
use crate::figure::{Bounds, Constraint, Dash, DragRule, FLAT_AXES, Figure, Grip, Handle, Mark, Shape, Style, turned};
use crate::geometry::{Segment, Vec2};
use crate::lesson::ANSWER;
use crate::lesson::diagram::{ArrowGrade, ArrowVerdict, longest, placed_arrows};
use crate::lesson::model::Visibility;
use crate::locale::Message;
use crate::text::{Hue, Text};
use crate::units::Unit;

/// A view is at least this many of the steps that an arrow's length changes in.
const STEPS_IN_VIEW: f64 = 100.0;
/// A hand cannot make arrows balance more closely than this share of the longest.
const BALANCED: f64 = 0.04;
/// The statement numbers in the ids of a diagram's marks, which no scene has.
const BODY: usize = usize::MAX - 20;
const ARROWS: usize = usize::MAX - 21;
const RESULTANT: usize = usize::MAX - 22;

/// A diagram as the learner has drawn it so far.
#[derive(Clone, Debug)]
pub struct DrawnDiagram {
    /// Each arrow's ends, which are measured from the body in the answer's unit.
    pub arrows: Vec<Segment>,
    pub body: Vec2,
    /// How much of the answer's unit one square of the grid stands for.
    pub scale: f64,
    /// The steps that a dragged arrow's length changes in.
    pub step: f64,
    pub unit: Unit,
    pub directions_only: bool,
    /// Whether the arrows can be changed, which they cannot beside the solution.
    pub is_open: bool,
    pub notation: Notation,
}

impl StepWriter<'_> {
    /// The learner's diagram, if this scene asks for one.
    pub(super) fn drawn_diagram(self, view: Bounds, env: &mut Env) -> Option<DrawnDiagram> {
        let diagram = self.scene.diagram.as_ref()?;
        let body = match &diagram.body {
            Some(body) => env.with_scales(&self.scene.scales, |env| env.eval(body)).ok()?.vector().ok()?,
            None => Vec2::ZERO,
        };
        let first = diagram.arrows.first()?;
        let scale = first.scale(&self.scene.scales);
        Some(DrawnDiagram {
            arrows: placed_arrows(&env.get(ANSWER).ok()?),
            body,
            scale,
            step: round_step(view.size().largest() * scale / STEPS_IN_VIEW),
            unit: first.unit.clone(),
            directions_only: diagram.directions_only,
            is_open: self.scene.variable(ANSWER)?.visibility.at(self.stage) == Some(&Visibility::Shown),
            notation: self.notation,
        })
    }

    /// What each arrow of a diagram's answer is called. A formula that has no name is called nothing.
    pub(super) fn names_of_arrows(self, env: &mut Env) -> Vec<Option<Text>> {
        let arrows = self.scene.diagram.iter().flat_map(|diagram| &diagram.arrows);
        arrows.map(|arrow| Some(self.write(&self.scene.variable(arrow.name()?)?.name_in_prose(), env))).collect()
    }
}

/// The largest of 1, 5, 10, 50 and so on, or of their tenths, that is no more than `most`.
fn round_step(most: f64) -> f64 {
    let power = 10_f64.powf(most.log10().floor());
    if 5.0 * power <= most { 5.0 * power } else { power }
}

impl DrawnDiagram {
    /// Where an end of an arrow is in the figure.
    pub fn place(&self, end: Vec2) -> Vec2 {
        self.body + end / self.scale
    }

    /// The end of an arrow that is at this `place` in the figure.
    pub fn end_at(&self, place: Vec2) -> Vec2 {
        (place - self.body) * self.scale
    }

    /// The nearest vector whose length and direction print exactly.
    pub fn snap(&self, vector: Vec2) -> Vec2 {
        turned((vector.length() / self.step).round() * self.step, Self::degrees(vector).round())
    }

    /// Whether an arrow has been drawn to the body, so that its handle is on its tail.
    pub fn ends_on_body(arrow: Segment) -> bool {
        arrow.end == Vec2::ZERO
    }

    /// The arrow with another `vector`. The end that has no handle stays where it is.
    pub fn with_vector(arrow: Segment, vector: Vec2) -> Segment {
        if Self::ends_on_body(arrow) {
            Segment::new(-vector, Vec2::ZERO)
        } else {
            Segment::new(arrow.start, arrow.start + vector)
        }
    }

    /// A vector's direction in degrees anticlockwise from the x axis, from 0 to under 360.
    pub fn degrees(vector: Vec2) -> f64 {
        (vector.heading().unwrap_or(0.0).to_degrees() * 100.0).round().rem_euclid(36_000.0) / 100.0
    }

    /// A vector's length, with no unit.
    pub fn length_number(&self, vector: Vec2) -> String {
        self.notation.display(&Numeral::written(Numeral::significant(vector.length(), 4).value))
    }

    /// A vector's direction, with no unit.
    pub fn direction_number(&self, vector: Vec2) -> String {
        self.notation.display(&Numeral::written(self.notation.angle(Self::degrees(vector), false).value))
    }

    /// A vector's length with its unit, as in "49 N".
    pub fn size(&self, vector: Vec2) -> String {
        self.unit.shown().iter().fold(self.length_number(vector), |number, unit| format!("{number}\u{a0}{unit}"))
    }

    /// All that is marked of a vector: "49 N at 270°", or the direction alone.
    pub fn measure(&self, vector: Vec2) -> String {
        let direction = self.direction_number(vector) + self.notation.angle_unit();
        let values = [("size", self.size(vector).into()), ("direction", direction.as_str().into())];
        if self.directions_only {
            direction.clone()
        } else {
            self.notation.locale.say_with(Message::SizeAndDirection, values)
        }
    }

    /// The sum of the arrows, to the nearest step. It is zero if they balance as closely as a hand can draw.
    ///
    /// Arrows whose lengths mean nothing have no resultant.
    pub fn resultant(&self) -> Option<Vec2> {
        let vectors = || self.arrows.iter().map(|arrow| arrow.vector());
        let sum = vectors().fold(Vec2::ZERO, |sum, vector| sum + vector);
        let is_balanced = sum.length() <= BALANCED * longest(vectors());
        (!self.directions_only).then(|| if is_balanced { Vec2::ZERO } else { self.snap(sum) })
    }

    /// Adds the body and the arrows to a figure. With a verdict for each arrow, it adds those and the resultant too.
    pub(super) fn add_to(&self, figure: &mut Figure, verdicts: &[ArrowVerdict], names: &[Option<Text>]) {
        let is_checked = self.is_open && !verdicts.is_empty() && verdicts.len() == self.arrows.len();
        figure.marks.push(Mark::new((BODY, 0), Shape::Point(self.body), Hue::Black.into(), None));
        for (index, &arrow) in self.arrows.iter().enumerate() {
            let shape = Shape::Arrow { from: self.place(arrow.start), to: self.place(arrow.end) };
            if !self.is_open {
                let style = Style { faint: true, ..Style::default() };
                figure.marks.push(Mark { style, ..Mark::new((ARROWS, index), shape, Hue::Purple.into(), None) });
                continue;
            }
            let (hue, words) = match verdicts.get(index).filter(|_| is_checked) {
                Some(verdict) => self.verdict_label(*verdict, names),
                None if self.directions_only => (Hue::Purple, Text::words(self.measure(arrow.vector()))),
                None => (Hue::Purple, Text::words(self.size(arrow.vector()))),
            };
            let label = Text::words(format!("{}: ", index + 1)).then(words);
            figure.marks.push(Mark::new((ARROWS, index), shape, hue.into(), Some(label)));
            figure.handles.push(self.handle(index, arrow, hue));
        }
        if let Some(resultant) = self.resultant().filter(|&resultant| is_checked && resultant != Vec2::ZERO) {
            let shape = Shape::Arrow { from: self.body, to: self.place(resultant) };
            let label = Text::words(self.notation.locale.say(Message::ResultantLabel));
            let style = Style { dash: Dash::Dashed, ..Style::default() };
            figure.marks.push(Mark { style, ..Mark::new((RESULTANT, 0), shape, Hue::Black.into(), Some(label)) });
        }
    }

    fn verdict_label(&self, verdict: ArrowVerdict, names: &[Option<Text>]) -> (Hue, Text) {
        let message = match verdict.grade {
            ArrowGrade::Right => {
                let name = verdict.meant.and_then(|arrow| names.get(arrow)?.clone());
                return (Hue::Green, name.map_or_else(|| Text::words("✓"), |name| name.then(Text::words(" ✓"))));
            }
            ArrowGrade::TooShort => Message::TooShortLabel,
            ArrowGrade::TooLong => Message::TooLongLabel,
            ArrowGrade::Backwards => Message::BackwardsLabel,
            ArrowGrade::WrongDirection => Message::WrongDirectionLabel,
            ArrowGrade::Extra => Message::ExtraLabel,
        };
        (Hue::Red, Text::words(self.notation.locale.say(message)))
    }

    fn handle(&self, index: usize, arrow: Segment, hue: Hue) -> Handle {
        let on_tail = Self::ends_on_body(arrow);
        Handle {
            input: ANSWER.into(),
            corner: Some(index),
            value: arrow.vector(),
            anchor: self.place(if on_tail { arrow.end } else { arrow.start }),
            on_tail,
            scale: self.scale,
            placed_by_click: false,
            drag_rule: DragRule { constraint: Constraint::Free, step: self.step },
            ink: hue.into(),
            grip: Grip::Flat,
            track: None,
            axes: FLAT_AXES,
        }
    }
}
