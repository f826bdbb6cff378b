//! The standard for a typed number, angle or vector, which is judged by its digits.

use super::digits::{Required, compare, first_place};
use super::direction::{self, compare_directions};
use super::precision::AskedPrecision;
use super::remark::about_components;
use super::reply::components;
use super::standard::FIGURES;
use super::units::AnswerUnit;
use super::{Closeness, Precision, Reply, Standard, Ungraded};
use crate::expr::{Expr, Notation, Rounding, Type, Value};
use crate::lesson::answer::Answer;
use crate::lesson::live_text::{LiveText, Part, Piece};
use crate::lesson::model::{Scene, ValueSource};
use crate::lesson::typed_value::{WrittenValue, converted};
use crate::locale::Message;
use crate::units::{Ratio, Unit};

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

pub struct TypedStandard {
    ty: Type,
    unit: AnswerUnit,
    /// The precision that the question's words ask for.
    asked: Option<AskedPrecision>,
    /// The lesson's notation. Where that is not the usual rounding, an answer may be rounded in the same way.
    notation: Notation,
    angle_kind: AngleKind,
}

impl Standard for TypedStandard {
    fn needs_a_unit(&self) -> bool {
        self.unit.of_a_bare_number.is_none()
    }

    fn read(&self, text: &str, notation: Notation) -> Result<Reply, Ungraded> {
        Reply::read(text, self.ty, &self.unit, notation).map_err(Ungraded::Unreadable)
    }

    fn reply_to(&self, guess: &WrittenValue, notation: Notation) -> Reply {
        // The author may have taken the answer's unit away since the guess was made.
        Reply::of_written(guess, &self.unit, notation).unwrap_or_else(|_| Reply::stored(guess.value.clone(), notation))
    }

    fn compare(&self, reply: &Reply, truth: &Value) -> Closeness {
        let by_components = self.compare_components(reply, truth).into_iter().max().unwrap_or(Closeness::Different);
        let by_direction = self.compare_size_and_direction(reply, truth).map(|[size, direction]| size.max(direction));
        let closeness = by_direction.map_or(by_components, |closeness| closeness.min(by_components));
        // Zero has no significant figures, so a small number is no rounding of it, nor it of a small number.
        let has_a_zero = [&reply.value, truth].into_iter().any(|value| size(value, false) == 0.0);
        if has_a_zero && closeness != Closeness::Right { Closeness::Different } else { closeness }
    }

    fn partly_right(&self, reply: &Reply, truth: &Value) -> Option<Message> {
        if let Some(parts) = self.compare_size_and_direction(reply, truth) {
            return match parts.map(|part| part < Closeness::Different) {
                [true, false] => Some(Message::OnlySizeIsRight),
                [false, true] => Some(Message::OnlyDirectionIsRight),
                _ => None,
            };
        }
        let components = self.compare_components(reply, truth).into_iter();
        about_components(&components.map(|component| component == Closeness::Right).collect::<Vec<_>>())
    }

    fn precision(&self, reply: &Reply, truth: &Value) -> Precision {
        let size = reply.ratio().apply(size(truth, self.notation.radians));
        self.least_precision(size, matches!(truth, Value::Angle(_)), self.asked_of(reply), self.notation)
    }

    /// Uses the precision that is asked for, or else enough digits to be marked right.
    fn notation_for(&self, truth: &Value, notation: Notation) -> Notation {
        let is_in_degrees = matches!(truth, Value::Angle(_)) && !notation.radians;
        let first = first_place(size(truth, notation.radians));
        let place = self.precision(&Reply::calculated(truth.clone()), truth).place(first);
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
        let (ty, unit) = (answer.value.ty, &answer.value.unit);
        Self {
            ty,
            // The unit of an angle changes its value, so it is read with the number.
            unit: if ty == Type::ANGLE { AnswerUnit::none() } else { AnswerUnit::of_typed(unit, &words) },
            asked: AskedPrecision::find(&words, unit),
            notation,
            angle_kind: angle_kind(&answer.value, scene, &words.to_lowercase()),
        }
    }

    /// The precision that the question asks for, in the unit of a reply.
    fn asked_of(&self, reply: &Reply) -> Option<Precision> {
        let AskedPrecision { precision, unit } = self.asked.as_ref()?;
        let own = &self.unit.unit;
        let asked_in: &Unit = unit.as_ref().or(self.unit.of_a_bare_number.as_ref()).unwrap_or(own);
        let to_own = asked_in.ratio_to(own).unwrap_or(Ratio::ONE);
        Some(precision.converted(Ratio { above: reply.ratio().apply(to_own.above), ..to_own }))
    }

    /// How the size and the direction of a reply compare, if it was written with those.
    fn compare_size_and_direction(&self, reply: &Reply, truth: &Value) -> Option<[Closeness; 2]> {
        let [size_form, direction_form] = reply.polar_forms?;
        let parts = |vector: &Value| direction::parts(&reply.written, &converted(vector, reply.ratio())?);
        let ([size, degrees], [true_size, true_degrees]) = (parts(&reply.value)?, parts(truth)?);
        let place = self.precision(reply, truth).place(first_place(true_size));
        let size = compare(size, size_form, true_size, Required { place, is_asked: self.asked.is_some() });
        Some([size, compare_directions(degrees, direction_form, true_degrees)])
    }

    /// How each component of a reply compares, in the reply's own unit. There are none if the reply is another kind of value.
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
            let size = reply.ratio().apply(size(truth, reply.is_in_radians));
            let notation = Notation { radians: reply.is_in_radians, ..self.notation };
            // "To the nearest degree" says nothing of the digits of an answer in radians.
            let asked = self.asked_of(reply).filter(|_| !is_angle || reply.is_in_radians == self.notation.radians);
            self.least_precision(size, is_angle, asked, notation).place(first_place(size))
        };
        // Many turns must not make a direction's digits coarser than those of 360°.
        let coarsest = place(truth).max(place(&nearest).min(place(&Value::Angle(360.0))));
        let required = Required { place: coarsest, is_asked: self.asked.is_some() };
        let (given, truths) =
            (components(&reply.value, reply.is_in_radians), components(&nearest, reply.is_in_radians));
        let parts = given.into_iter().zip(&reply.forms).zip(truths);
        let ratio = reply.ratio();
        parts.map(|((given, &form), truth)| compare(ratio.apply(given), form, ratio.apply(truth), required)).collect()
    }

    /// The least precision that will do for an answer of this `size`, where the question may have `asked` for one.
    fn least_precision(&self, size: f64, is_angle: bool, asked: Option<Precision>, notation: Notation) -> Precision {
        let first = first_place(size);
        let is_in_degrees = is_angle && !notation.radians;
        let stated = Precision::printed_by(notation, is_in_degrees);
        let has_two_figures = |precision: Precision| precision.place(first) < first;
        let is_stated = notation.rounding != Notation::DEFAULT.rounding
            && (has_two_figures(stated) || matches!(stated, Precision::SignificantFigures(_)));
        let others = [
            Some(Precision::Place(-2)).filter(|&two_decimals| has_two_figures(two_decimals)),
            is_stated.then_some(stated),
            (is_in_degrees && self.angle_kind == AngleKind::Bearing).then_some(Precision::Place(0)),
        ];
        let coarser = |a: Precision, b: Precision| if b.place(first) > a.place(first) { b } else { a };
        asked.unwrap_or_else(|| others.into_iter().flatten().fold(Precision::SignificantFigures(FIGURES), coarser))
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
    words.collect::<Vec<_>>().join(" ")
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
