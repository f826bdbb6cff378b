//! What is said when the units in a formula do not go together. The checker gives each error its span.

use crate::diagnostic::{Diagnostic, excerpt, quoted};
use crate::expr::{DefinedFunction, Expr, Level, Node, Op};
use crate::locale::{Message, Wording};
use crate::units::{Kind, Unit};

/// What a quantity in a unit is, as it reads in a sentence: "a speed in m/s".
impl From<&Unit> for Wording {
    fn from(unit: &Unit) -> Self {
        let message = match unit.kind().without_pixels() {
            _ if unit.is_plain() => return Message::APlainNumber.into(),
            _ if !unit.is_real() => Message::AQuantityIn,
            Kind::MASS => Message::AMassIn,
            Kind::LENGTH => Message::ALengthIn,
            Kind::TIME => Message::ATimeIn,
            Kind::AREA => Message::AnAreaIn,
            Kind::SPEED => Message::ASpeedIn,
            Kind::ACCELERATION => Message::AnAccelerationIn,
            Kind::MOMENTUM => Message::AMomentumIn,
            Kind::FORCE => Message::AForceIn,
            Kind::ENERGY => Message::AnEnergyIn,
            Kind::POWER => Message::APowerIn,
            _ => Message::AQuantityIn,
        };
        message.with([("unit", unit.to_string().into())])
    }
}

fn text(expr: &Expr) -> Wording {
    quoted(&expr.to_string())
}

fn error(message: Wording) -> Diagnostic {
    Diagnostic::new(0..0, message)
}

/// The error of two parts of a `whole` that must be of one kind.
pub(super) fn mismatch(first: &Expr, second: &Expr, whole: &Expr, time: &str) -> Diagnostic {
    let message = match whole.node {
        Node::Binary(Op::Add, _) => Message::UnitsCannotBeAdded,
        Node::Binary(Op::Subtract, _) => Message::UnitsCannotBeSubtracted,
        Node::Binary(..) => Message::UnitsCannotBeCompared,
        _ => Message::UnitsMustBeAlike,
    };
    error(message.with(both(first, second))).hint(how_to_match(first, second, time))
}

/// The error of giving a `value` to a `target` of another kind.
pub(super) fn cannot_take_its_place(target: &Expr, value: &Expr, time: &str) -> Diagnostic {
    error(Message::UnitsMustBeAlike.with(both(target, value))).hint(how_to_match(target, value, time))
}

fn both(first: &Expr, second: &Expr) -> [(&'static str, Wording); 4] {
    [("first", text(first)), ("one", (&first.unit).into()), ("second", text(second)), ("other", (&second.unit).into())]
}

/// Says what one of two values lacks, to be of the other's kind.
fn how_to_match(first: &Expr, second: &Expr, time: &str) -> Wording {
    let as_a_factor = |expr: &Expr, level| {
        let text = excerpt(&expr.to_string());
        if expr.level() < level { format!("({text})") } else { text }
    };
    let factors = [
        (Kind::TIME, Message::MultiplyByATime, time),
        (Kind::MASS, Message::MultiplyByAMass, "m"),
        (Kind::ACCELERATION, Message::MultiplyByGravity, "g"),
    ];
    for (short, full) in [(second, first), (first, second)] {
        let lacks = |factor: Kind| short.unit.kind().times(factor, 1) == full.unit.kind();
        if short.unit.is_plain() {
            let example = format!("`{} {}`", as_a_factor(short, Level::Negation), full.unit);
            return Message::GiveItAUnit.with([("text", text(short)), ("example", example.into())]);
        } else if let Some((_, message, name)) = factors.iter().find(|(kind, ..)| lacks(*kind) && !full.unit.is_plain())
        {
            let example = format!("`{} * {name}`", as_a_factor(short, Level::Product));
            return message.with([("text", text(short)), ("example", example.into())]);
        }
    }
    Message::OnlyLikeQuantities.into()
}

pub(super) fn cannot_convert(value: &Expr, unit: &Unit) -> Diagnostic {
    let values = [("text", text(value)), ("found", (&value.unit).into()), ("wanted", unit.into())];
    let hint = if value.unit.is_plain() { Message::ConvertNeedsAUnit } else { Message::ConvertKeepsTheKind };
    error(Message::CannotConvert.with(values)).hint(hint)
}

pub(super) fn has_a_unit_already(value: &Expr, unit: &Unit) -> Diagnostic {
    let message = Message::HasAUnitAlready.with([("text", text(value)), ("found", (&value.unit).into())]);
    error(message).hint(Message::ConvertWithIn.with([("example", quoted(&format!("{value} in {unit}")))]))
}

pub(super) fn must_be_plain(value: &Expr) -> Diagnostic {
    error(Message::MustBePlain.with([("text", text(value)), ("found", (&value.unit).into())])).hint(Message::MakeARatio)
}

pub(super) fn times_an_angle(value: &Expr) -> Diagnostic {
    error(Message::QuantityTimesAnAngle.with([("text", text(value))])).hint(Message::UseRadiansOfIt)
}

pub(super) fn no_such_power(base: &Expr, is_fixed: bool) -> Diagnostic {
    let hint = if is_fixed { Message::RootOfASquare } else { Message::PowerMustBeFixed };
    error(Message::PowerHasNoUnit.with([("text", text(base)), ("found", (&base.unit).into())])).hint(hint)
}

pub(super) fn wrong_for_parameter(value: &Expr, parameter: &str, wanted: &Unit) -> Diagnostic {
    let values = [
        ("text", text(value)),
        ("found", (&value.unit).into()),
        ("parameter", quoted(parameter)),
        ("wanted", wanted.into()),
    ];
    error(Message::ParameterNeedsAUnit.with(values))
}

pub(super) fn wrong_bounce_rule(rule: &DefinedFunction, found: &Unit, wanted: &Unit) -> Diagnostic {
    let (found, wanted) = (Wording::from(found), Wording::from(wanted));
    let message = format!("`{}` works with {found}, but this ball's velocity is {wanted}", rule.signature());
    error(message.into()).hint("give the ball and its rule the same units")
}

/// Says which function an `error` was found in, as the call's own text does not show it.
pub(super) fn inside(function: &DefinedFunction, error: Diagnostic) -> Diagnostic {
    let message = Message::UnitsInsideAFunction
        .with([("function", quoted(&function.signature())), ("why", error.message.clone())]);
    Diagnostic { message, ..error }
}
