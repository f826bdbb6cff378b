//! Whether a reply is right. Practice, homework, predictions and `vecbook mark` all use this one standard.
//!
//! A typed number is judged by its digits, and a drawn arrow by its direction and its length. Nothing is judged by an
//! absolute distance, so a question about millinewtons is as fair as one about kilometres.

mod digits;
mod grading;
mod precision;
mod problem;
mod remark;
mod reply;
#[cfg(test)]
mod tests;
mod units;

pub use grading::{Grade, Marked, Request};
pub use precision::Precision;
pub use problem::Problem;
pub use reply::Reply;

use crate::expr::{Expr, Notation, Rounding, Type, Value};
use crate::figure::Bounds;
use crate::geometry::Vec2;
use crate::lesson::live_text::{LiveText, Part, Piece};
use crate::lesson::model::{Scene, Source};
use crate::lesson::prediction::{Answer, AnswerMethod, Prediction};
use digits::{Required, compare, first_place};
use reply::components;

/// An answer needs this many significant figures, unless its question says otherwise.
const FIGURES: i32 = 3;
/// A hand draws an arrow to within this many degrees of its direction, and this share of its length.
const HAND_DEGREES: f64 = 3.0;
const HAND_LENGTH: f64 = 0.05;
/// A hand puts a handle within this share of the view from where it aims.
const HAND_REACH: f64 = 1.0 / 80.0;

/// Words that show that a question's angle is a direction.
#[rustfmt::skip]
const DIRECTION_WORDS: [&str; 8] =
    ["clockwise", "heading", "bearing", "direction", "horario", "rumbo", "dirección", "agujas del reloj"];

/// Words that show that it is an amount of turning, even if it is said to be clockwise.
const TURNING_WORDS: [&str; 5] = ["between", "turn", "rotat", "entre", "gira"];

/// How a reply compares with a value. The variants are in order, from the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Closeness {
    Right,
    /// The reply is the value, rounded to fewer digits than are required.
    TooFewDigits,
    /// The reply would be right if it were rounded, but it claims digits or an exact form that are not the value's.
    Inexact,
    Different,
}

/// What an angle measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum AngleKind {
    /// An amount of turning, such as the angle between two vectors. 405° is not 45°.
    Size,
    /// A direction, to which whole turns make no difference.
    Heading,
    /// A direction that is given to the nearest degree by custom.
    Bearing,
}

/// What counts as right for one question or prediction.
#[derive(Clone, Copy, Debug)]
pub struct Standard(Kind);

#[derive(Clone, Copy, Debug)]
enum Kind {
    Typed(Digits),
    Drawn(Hand),
    Choice,
}

/// The digits that a typed answer needs.
#[derive(Clone, Copy, Debug)]
struct Digits {
    asked: Option<Precision>,
    /// The lesson's notation. Where that is not the usual rounding, an answer may be rounded in the same way.
    notation: Notation,
    angle_kind: AngleKind,
}

/// How closely an answer can be drawn.
#[derive(Clone, Copy, Debug)]
struct Hand {
    step: f64,
    /// How far each component of a handle may be from where it was aimed, in the answer's own unit.
    reach: f64,
    is_an_arrow: bool,
}

impl Standard {
    /// The standard for an `answer` that is asked for in these `words`, on a figure with this `view`.
    pub fn new<'a>(
        answer: &Answer,
        words: impl IntoIterator<Item = &'a LiveText>,
        scene: &Scene,
        view: Bounds,
        notation: Notation,
    ) -> Self {
        Self(match answer.method {
            AnswerMethod::Choice(_) => Kind::Choice,
            AnswerMethod::Drawn(step) => {
                let reach = (view.size().largest() * HAND_REACH * answer.scale).max(step / 2.0);
                Kind::Drawn(Hand { step, reach, is_an_arrow: answer.tail.is_some() })
            }
            AnswerMethod::Typed(_) => {
                let words = fixed_words(words);
                let asked = Precision::asked_by(&words, answer.unit.as_deref());
                Kind::Typed(Digits { asked, notation, angle_kind: angle_kind(&answer.value, scene, &words) })
            }
        })
    }

    /// How a reply compares with the `truth`, which is the answer or the value of a known mistake.
    pub fn compare(&self, reply: &Reply, truth: &Value) -> Closeness {
        match (self.0, &reply.value, truth) {
            (Kind::Typed(digits), ..) => digits.compare(reply, truth),
            (Kind::Drawn(hand), Value::Vector(drawn), Value::Vector(truth)) if hand.accepts(drawn.xy(), truth.xy()) => {
                Closeness::Right
            }
            (_, value, _) if value == truth => Closeness::Right,
            _ => Closeness::Different,
        }
    }

    /// Whether a learner who gets the first value, and makes no other error, is marked right for the second.
    pub fn accepts(&self, value: &Value, truth: &Value) -> bool {
        self.compare(&Reply::calculated(value.clone()), truth) == Closeness::Right
    }

    /// Whether a reply is a known `mistake` with too few digits. One digit alone could match it by chance.
    pub fn is_roughly(&self, reply: &Reply, mistake: &Value) -> bool {
        let has_two_digits = |x: &f64| x.abs() >= 10.0 || x.fract() != 0.0;
        self.compare(reply, mistake) < Closeness::Different
            && components(&reply.value, reply.is_in_radians).iter().any(has_two_digits)
    }

    /// The precision to ask for, when a reply has too few digits for the `truth`.
    pub fn precision(&self, truth: &Value) -> Precision {
        let Kind::Typed(digits) = self.0 else { return Precision::SignificantFigures(FIGURES) };
        digits.precision(size(truth, digits.notation.radians), matches!(truth, Value::Angle(_)))
    }

    /// The notation in which to print the `truth` as an answer: to the precision that is asked for, or else with
    /// enough digits to be marked right.
    pub fn notation_for(&self, truth: &Value, notation: Notation) -> Notation {
        let Kind::Typed(digits) = self.0 else { return notation };
        let is_in_degrees = matches!(truth, Value::Angle(_)) && !notation.radians;
        let first = first_place(size(truth, notation.radians));
        let place = self.precision(truth).place(first);
        let printed = match Precision::printed_by(notation, is_in_degrees) {
            // A small number is printed with two significant figures.
            Precision::Place(place) if first < 0 => place.min(first - 1),
            precision => precision.place(first),
        };
        let rounding = match usize::try_from(-place) {
            _ if digits.asked.is_none() && printed <= place => notation.rounding,
            Ok(decimals) => Rounding::Decimals(decimals + usize::from(is_in_degrees && decimals >= 2)),
            Err(_) => Rounding::SignificantFigures((first + 1 - place).max(1) as usize),
        };
        Notation { rounding, ..notation }
    }
}

impl Digits {
    fn compare(self, reply: &Reply, truth: &Value) -> Closeness {
        let closeness = self.compare_components(reply, truth).into_iter().max().unwrap_or(Closeness::Different);
        // Zero has no significant figures, so a small number is no rounding of it, nor it of a small number.
        let has_a_zero = [&reply.value, truth].into_iter().any(|value| size(value, false) == 0.0);
        if has_a_zero && closeness != Closeness::Right { Closeness::Different } else { closeness }
    }

    /// How each component of a reply compares. There are none if the reply is another kind of value.
    fn compare_components(self, reply: &Reply, truth: &Value) -> Vec<Closeness> {
        if std::mem::discriminant(&reply.value) != std::mem::discriminant(truth) {
            return Vec::new();
        }
        let nearest = match (&reply.value, truth) {
            (Value::Angle(given), Value::Angle(degrees)) if self.angle_kind != AngleKind::Size => {
                Value::Angle(degrees + 360.0 * ((given - degrees) / 360.0).round())
            }
            _ => truth.clone(),
        };
        let is_angle = matches!(truth, Value::Angle(_));
        let place = |truth: &Value| {
            let size = size(truth, reply.is_in_radians);
            let notation = Notation { radians: reply.is_in_radians, ..self.notation };
            // "To the nearest degree" says nothing of the digits of an answer in radians.
            let asked = self.asked.filter(|_| !is_angle || reply.is_in_radians == self.notation.radians);
            Self { notation, asked, ..self }.precision(size, is_angle).place(first_place(size))
        };
        // Many turns must not make a direction's digits coarser than those of 360°.
        let coarsest = place(truth).max(place(&nearest).min(place(&Value::Angle(360.0))));
        let required = Required { place: coarsest, is_asked: self.asked.is_some() };
        let (given, truths) =
            (components(&reply.value, reply.is_in_radians), components(&nearest, reply.is_in_radians));
        let parts = given.into_iter().zip(&reply.forms).zip(truths);
        parts.map(|((given, &form), truth)| compare(given, form, truth, required)).collect()
    }

    /// The least precision that will do for an answer of this `size`.
    fn precision(self, size: f64, is_angle: bool) -> Precision {
        let first = first_place(size);
        let is_in_degrees = is_angle && !self.notation.radians;
        let stated = Precision::printed_by(self.notation, is_in_degrees);
        let has_two_figures = |precision: Precision| precision.place(first) < first;
        let is_stated = self.notation.rounding != Notation::DEFAULT.rounding
            && (has_two_figures(stated) || matches!(stated, Precision::SignificantFigures(_)));
        let others = [
            Some(Precision::Place(-2)).filter(|&two_decimals| has_two_figures(two_decimals)),
            is_stated.then_some(stated),
            (is_in_degrees && self.angle_kind == AngleKind::Bearing).then_some(Precision::Place(0)),
        ];
        let coarser = |a: Precision, b: Precision| if b.place(first) > a.place(first) { b } else { a };
        self.asked.unwrap_or_else(|| others.into_iter().flatten().fold(Precision::SignificantFigures(FIGURES), coarser))
    }
}

impl Hand {
    fn accepts(self, drawn: Vec2, truth: Vec2) -> bool {
        let miss = (drawn - truth).largest();
        let is_on_a_step = (drawn / self.step).map(|steps| steps - steps.round()).largest() < 1e-6;
        let is_the_nearest_step = is_on_a_step && miss <= self.step * 0.500_001;
        let has_its_shape = !self.is_an_arrow || (has_direction_of(drawn, truth) && has_length_of(drawn, truth));
        is_the_nearest_step || (miss <= self.reach && has_its_shape)
    }
}

fn has_direction_of(drawn: Vec2, truth: Vec2) -> bool {
    drawn != Vec2::ZERO && drawn.cross(truth).atan2(drawn.dot(truth)).abs() <= HAND_DEGREES.to_radians()
}

fn has_length_of(drawn: Vec2, truth: Vec2) -> bool {
    (drawn.length() - truth.length()).abs() <= HAND_LENGTH * truth.length()
}

/// The size against which a value's digits are counted. That of a vector is its length.
fn size(value: &Value, is_in_radians: bool) -> f64 {
    components(value, is_in_radians).into_iter().fold(0.0, f64::hypot)
}

impl Prediction {
    /// The unit that a typed guess may end in.
    pub fn unit_of_guesses(&self) -> Option<&str> {
        self.answer.unit_of_replies([&self.question])
    }
}

impl Answer {
    /// The unit that a reply may end in: the answer's own, or else the one that is asked for in these `words`.
    pub fn unit_of_replies<'a>(&self, words: impl IntoIterator<Item = &'a LiveText>) -> Option<&str> {
        // The unit of an angle changes its value, so it is read with the number.
        self.unit.as_deref().or_else(|| units::asked_by(&fixed_words(words)).filter(|_| self.value.ty == Type::NUMBER))
    }
}

/// The words and the maths of some texts, without their live values.
fn fixed_words<'a>(texts: impl IntoIterator<Item = &'a LiveText>) -> String {
    let words = texts.into_iter().flat_map(|text| &text.0).map(|part| match part {
        Part::Words(words, _) => words.as_str(),
        Part::Maths(pieces) if let [Piece::Tex(tex)] = pieces.as_slice() => tex.as_str(),
        _ => "_",
    });
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

/// An answer's formula says what its angle measures, and where that does not, the question's words do.
fn angle_kind(answer: &Expr, scene: &Scene, words: &str) -> AngleKind {
    let mut formula = answer;
    while let Some(Source::Formula(named)) = formula.name().and_then(|name| Some(&scene.quantity(name)?.source)) {
        formula = named;
    }
    let calls = |functions: &[&str]| functions.iter().any(|function| formula.calls(function));
    let says = |any: &[&str]| any.iter().any(|word| words.contains(word));
    if answer.ty != Type::ANGLE || calls(&["angle", "acos"]) {
        AngleKind::Size
    } else if calls(&["bearing"]) {
        AngleKind::Bearing
    } else if (says(&DIRECTION_WORDS) && !says(&TURNING_WORDS)) || (calls(&["heading", "atan2"]) && !calls(&["abs"])) {
        AngleKind::Heading
    } else {
        AngleKind::Size
    }
}
