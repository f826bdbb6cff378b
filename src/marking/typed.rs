//! The standard for a typed number, angle or vector, which is judged by its digits.

use super::digits::{Required, compare, first_place};
use super::remark::about_components;
use super::reply::components;
use super::standard::FIGURES;
use super::{Closeness, Precision, Reply, Standard, Ungraded, units};
use crate::expr::{Expr, Notation, Rounding, Type, Value};
use crate::lesson::answer::Answer;
use crate::lesson::live_text::{LiveText, Part, Piece};
use crate::lesson::model::{Scene, ValueSource};
use crate::locale::Message;

/// Words that show that a question's angle is a direction.
#[rustfmt::skip]
const DIRECTION_WORDS: [&str; 8] =
    ["clockwise", "heading", "bearing", "direction", "horario", "rumbo", "dirección", "agujas del reloj"];

/// Words that show that an angle is an amount of turning, even if it is said to be clockwise.
const TURNING_WORDS: [&str; 5] = ["between", "turn", "rotat", "entre", "gira"];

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

#[derive(Clone)]
pub struct TypedStandard {
    ty: Type,
    /// The unit that a reply may end in: the answer's own, or else the one that the question asks for.
    unit: Option<String>,
    /// The precision that the question's words ask for.
    asked: Option<Precision>,
    /// The lesson's notation. Where that is not the usual rounding, an answer may be rounded in the same way.
    notation: Notation,
    angle_kind: AngleKind,
}

impl Standard for TypedStandard {
    fn read(&self, text: &str, notation: Notation) -> Result<Reply, Ungraded> {
        Reply::read(text, self.ty, self.unit.as_deref(), notation).map_err(Ungraded::Unreadable)
    }

    fn compare(&self, reply: &Reply, truth: &Value) -> Closeness {
        let closeness = self.compare_components(reply, truth).into_iter().max().unwrap_or(Closeness::Different);
        // Zero has no significant figures, so a small number is no rounding of it, nor it of a small number.
        let has_a_zero = [&reply.value, truth].into_iter().any(|value| size(value, false) == 0.0);
        if has_a_zero && closeness != Closeness::Right { Closeness::Different } else { closeness }
    }

    fn partly_right(&self, reply: &Reply, truth: &Value) -> Option<Message> {
        let components = self.compare_components(reply, truth).into_iter();
        about_components(&components.map(|component| component == Closeness::Right).collect::<Vec<_>>())
    }

    fn precision(&self, truth: &Value) -> Precision {
        self.least_precision(size(truth, self.notation.radians), matches!(truth, Value::Angle(_)))
    }

    /// Uses the precision that is asked for, or else enough digits to be marked right.
    fn notation_for(&self, truth: &Value, notation: Notation) -> Notation {
        let is_in_degrees = matches!(truth, Value::Angle(_)) && !notation.radians;
        let first = first_place(size(truth, notation.radians));
        let place = self.precision(truth).place(first);
        let printed = match Precision::printed_by(notation, is_in_degrees) {
            // A small number is printed with two significant figures.
            Precision::Place(place) if first < 0 => place.min(first - 1),
            precision => precision.place(first),
        };
        let rounding = match usize::try_from(-place) {
            _ if self.asked.is_none() && printed <= place => notation.rounding,
            Ok(decimals) => Rounding::Decimals(decimals + usize::from(is_in_degrees && decimals >= 2)),
            Err(_) => Rounding::SignificantFigures((first + 1 - place).max(1) as usize),
        };
        Notation { rounding, ..notation }
    }
}

impl TypedStandard {
    pub fn new(answer: &Answer, words: &[&LiveText], scene: &Scene, notation: Notation) -> Self {
        let words = fixed_words(words);
        let ty = answer.value.ty;
        // The unit of an angle changes its value, so it is read with the number.
        let asked_unit = units::asked_by(&words).filter(|_| ty == Type::NUMBER);
        Self {
            ty,
            unit: answer.unit.as_deref().or(asked_unit).map(String::from),
            asked: Precision::asked_by(&words, answer.unit.as_deref()),
            notation,
            angle_kind: angle_kind(&answer.value, scene, &words),
        }
    }

    /// How each component of a reply compares. There are none if the reply is another kind of value.
    fn compare_components(&self, reply: &Reply, truth: &Value) -> Vec<Closeness> {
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
            Self { notation, asked, ..self.clone() }.least_precision(size, is_angle).place(first_place(size))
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
    fn least_precision(&self, size: f64, is_angle: bool) -> Precision {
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

/// The size against which a value's digits are counted. That of a vector is its length.
fn size(value: &Value, is_in_radians: bool) -> f64 {
    components(value, is_in_radians).into_iter().fold(0.0, f64::hypot)
}

/// The words and the maths of some texts, without their live values.
fn fixed_words(texts: &[&LiveText]) -> String {
    let words = texts.iter().flat_map(|text| &text.0).map(|part| match part {
        Part::Words(words, _) => words.as_str(),
        Part::Maths(pieces) if let [Piece::Tex(tex)] = pieces.as_slice() => tex.as_str(),
        _ => "_",
    });
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

/// An answer's formula says what its angle measures, and where that does not, the question's words do.
fn angle_kind(answer: &Expr, scene: &Scene, words: &str) -> AngleKind {
    let mut formula = answer;
    while let Some(ValueSource::Formula(named)) = formula.name().and_then(|name| Some(&scene.variable(name)?.source)) {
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
