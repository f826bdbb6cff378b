//! The wrong answers that a question is given, from the form of its answer.

use super::{Ask, Asked, Audience, tail_and_vector};
use crate::expr::{Expr, Node, Op, Value};
use crate::locale::Message;

/// A question has this many wrong answers, if there are as many.
const WANTED: usize = 3;

/// A wrong answer as a formula, and what to say of it. `v` is the mark's vector, `x` is the answer, and `a` and `b`
/// are the two parts that `v` is made from.
type Template = (&'static str, Message);

#[rustfmt::skip]
const OF_ANY_ARROW: &[Template] = &[
    ("-v", Message::WrongReversed), ("perp(v)", Message::WrongTurned), ("-perp(v)", Message::WrongTurned),
    ("2 * v", Message::WrongSize), ("v / 2", Message::WrongSize),
];
#[rustfmt::skip]
const OF_ANY_POINT: &[Template] = &[
    ("(v.y, v.x)", Message::WrongSwapped), ("(v.x, -v.y)", Message::WrongCoordinateSign), ("(-v.x, v.y)", Message::WrongCoordinateSign),
    ("-v", Message::WrongCoordinateSign), ("2 * v", Message::WrongSize),
];
#[rustfmt::skip]
const OF_ANY_LENGTH: &[Template] = &[
    ("abs(v.x) + abs(v.y)", Message::WrongAddedComponents), ("abs(v.x)", Message::WrongOneComponent),
    ("abs(v.y)", Message::WrongOneComponent), ("2 * x", Message::WrongSize), ("x / 2", Message::WrongSize),
];
#[rustfmt::skip]
const OF_AN_ANGLE: &[Template] = &[
    ("abs(180° - x)", Message::WrongSupplement), ("abs(90° - x)", Message::WrongComplement),
    ("360° - x", Message::WrongWayRound), ("x / 2", Message::WrongSize),
];
#[rustfmt::skip]
const OF_A_BEARING: &[Template] = &[
    ("bearing(-v)", Message::WrongReversed), ("bearing((v.y, v.x))", Message::WrongFromEast),
    ("360° - x", Message::WrongWayRound),
];

impl Ask<'_> {
    /// The `mistake` statements. Each differs from the answer and from the others, for the figure's present numbers.
    pub(super) fn mistakes(self, audience: Audience, is_a_diagram: bool) -> Vec<String> {
        let locale = self.figure.lesson.locale;
        let statement = |value: String, why| format!("mistake {value} \"{}\"", locale.say(why));
        let answers = self.answers();
        if self.asked == Asked::Arrows && audience == Audience::Class {
            let count = self.arrow_count();
            let others = (count.saturating_sub(2).max(1)..).filter(|&other| other != count).take(WANTED);
            let why = |other| if other < count { Message::WrongLeftOut } else { Message::WrongExtra };
            return others.map(|other| statement(other.to_string(), why(other))).collect();
        } else if self.asked == Asked::Arrows {
            let named = answers.iter().filter_map(Expr::name);
            let reversed = named.map(|name| statement(format!("{name}: -{name}"), Message::WrongReversed));
            let extra = answers.first().map(|first| statement(format!("perp({first})"), Message::WrongExtra));
            return reversed.chain(extra.filter(|_| answers.iter().all(|answer| answer.name().is_none()))).collect();
        }
        let Some(answer) = answers.first() else { return Vec::new() };
        let vector = self.vector().unwrap_or_else(|| answer.clone());
        let (special, parts) = self.of_the_form(self.definition(&vector));
        let usual = match self.asked {
            Asked::Arrow | Asked::Arrows => OF_ANY_ARROW,
            Asked::Point => OF_ANY_POINT,
            Asked::Length => OF_ANY_LENGTH,
            Asked::Angle => OF_AN_ANGLE,
            Asked::Bearing => OF_A_BEARING,
        };
        let names: Vec<(&str, &Expr)> =
            [("v", &vector), ("x", answer)].into_iter().chain(["a", "b"].into_iter().zip(parts)).collect();
        let env = &mut self.values();
        let mut taken = Vec::from_iter(env.eval(answer));
        let (mut in_view, mut outside) = (Vec::new(), Vec::new());
        for &(template, why) in special.iter().chain(usual) {
            let Some(wrong) = Expr::from_formula(template, &names).filter(|it| it.ty == answer.ty) else { continue };
            let Ok(value) = env.eval(&wrong) else { continue };
            let size = value.point().map(|vector| vector.largest()).or(value.amount()).unwrap_or_default();
            if size.abs() > 1e-9 && !taken.iter().any(|known| known.matches(&value, 0.05)) {
                let name = answer.name().filter(|_| is_a_diagram).map(|name| format!("{name}: ")).unwrap_or_default();
                let list = if self.is_in_view(answer, &value) { &mut in_view } else { &mut outside };
                list.push(statement(format!("{name}{wrong}"), why));
                taken.push(value);
            }
        }
        // A choice that ends out of sight is offered only if there is no other.
        if in_view.is_empty() { outside } else { in_view }.into_iter().take(WANTED).collect()
    }

    /// The mistakes that go with a sum, a difference, a multiple and so on, and the two parts of that `formula`.
    fn of_the_form(self, formula: &Expr) -> (&'static [Template], Vec<&Expr>) {
        use Message::{
            WrongAdded, WrongAddedLengths, WrongOrder, WrongOtherPart, WrongReversed, WrongSubtracted,
            WrongSubtractedLengths, WrongUnscaled,
        };
        let operator = if let Node::Binary(operator, _) = formula.node { Some(operator) } else { None };
        let templates: &[Template] = match (self.asked, operator) {
            (Asked::Length, Some(Op::Add | Op::Subtract)) => {
                &[("length(a) + length(b)", WrongAddedLengths), ("abs(length(a) - length(b))", WrongSubtractedLengths)]
            }
            (Asked::Length | Asked::Angle | Asked::Bearing, _) => &[],
            (Asked::Point, Some(Op::Add)) => &[("a - b", WrongSubtracted)],
            (_, Some(Op::Add)) => &[("b - a", WrongSubtracted), ("a - b", WrongSubtracted)],
            (_, Some(Op::Subtract)) => &[("b - a", WrongOrder), ("a + b", WrongAdded)],
            (_, Some(Op::Multiply | Op::Divide)) => {
                &[("-v", WrongReversed), ("a", WrongUnscaled), ("b", WrongUnscaled)]
            }
            _ if formula.calls("project") => &[("a - v", WrongOtherPart), ("project(b, a)", WrongOrder)],
            _ if formula.calls("reflect") => &[("-a", WrongReversed)],
            _ if formula.calls("midpoint") => &[("(b - a) / 2", WrongSubtracted), ("a + b", WrongUnscaled)],
            _ => &[],
        };
        // A part of another kind, such as the `g` of a weight, would be no arrow on the figure's scale.
        let is_of_one_kind = |part: &Expr| !part.ty.is_vector() || part.unit.ratio_to(&formula.unit).is_some();
        if formula.children().all(is_of_one_kind) {
            (templates, formula.children().collect())
        } else {
            (&[], Vec::new())
        }
    }

    /// Whether a wrong `value` would be in the view, if it were drawn as the `answer` is.
    fn is_in_view(self, answer: &Expr, value: &Value) -> bool {
        let Ok(vector) = value.vector() else { return true };
        let scales = &self.figure.scene().scales;
        let tail = tail_and_vector(self.rule).and_then(|(tail, _)| tail);
        let tail = tail.and_then(|tail| self.values().with_scales(scales, |env| env.eval(&tail)).ok()?.vector().ok());
        self.figure.own_stage().view.contains(tail.unwrap_or_default() + vector / answer.scale(scales))
    }
}
