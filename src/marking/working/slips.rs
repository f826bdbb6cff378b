//! Names the slip that makes an `=` fail, by making each usual slip in each part of its sides.

use super::Slip;
use super::amounts::{Amounts, amounts, are_within, count, gap, is_an_amount, size, value_of};
use super::forms::is_a_value;
use super::ledger::{Ledger, named, parts};
use super::numerals::{typed_numerals, with_numerals};
use crate::expr::{Env, Expr, Name, Node, Op, Type};

/// Slips are looked for in a formula of up to this many parts.
const MAX_PARTS: usize = 60;
/// Two sides that differ by no more than this share are close.
const CLOSE: f64 = 0.02;

/// An `=` that fails.
pub struct FailedStep<'a> {
    pub before: &'a Expr,
    pub after: &'a Expr,
    /// What the amounts of the side before are multiplied by, to compare them with those of the side after.
    pub factor: f64,
    /// The values of the two sides, in the terms of the second.
    pub values: [Amounts; 2],
    pub allowance: Amounts,
}

impl FailedStep<'_> {
    pub fn slip(&self, ledger: &mut Ledger) -> Option<Slip> {
        let [truth, typed] = self.values;
        let agree = |a, b| are_within(a, b, self.allowance);
        let (before, after) = (ledger.with_results(self.before), ledger.with_results(self.after));
        let mut found = Vec::new();
        for formula in [Some(before.clone()), written_out(&before)].iter().flatten() {
            let made = with_each_slip(formula, &mut ledger.own).into_iter();
            found.extend(made.filter(|(_, value)| agree(value.map(|x| x * self.factor), typed)).map(|(slip, _)| slip));
        }
        if !is_a_value(&after) {
            // Making one of these slips a second time undoes it.
            let undoes =
                |slip| matches!(slip, Slip::Sign | Slip::SwappedComponents | Slip::SineForCosine | Slip::UpsideDown);
            let undone = with_each_slip(&after, &mut ledger.own).into_iter();
            found.extend(undone.filter(|&(slip, value)| undoes(slip) && agree(truth, value)).map(|(slip, _)| slip));
            found.extend(self.is_miscopied(&after, ledger).then_some(Slip::Miscopied));
        }
        // A conversion has been left out, or made the wrong way round.
        let is_unconverted = [1, 2].into_iter().any(|power| agree(truth.map(|x| x / self.factor.powi(power)), typed));
        found.extend(is_unconverted.then_some(Slip::Conversion));
        let is_scaled = |power: i32| agree(truth.map(|x| x * 10_f64.powi(power)), typed);
        found.extend(
            (size(typed) > 0.0 && [-3, -2, -1, 1, 2, 3].into_iter().any(is_scaled)).then_some(Slip::DecimalPoint),
        );
        found.extend((size(gap(truth, typed)) <= CLOSE * size(truth) && is_rounded(truth)).then_some(Slip::Rounding));
        let is_wrong = |&axis: &usize| (truth[axis] - typed[axis]).abs() > self.allowance[axis] + 1e-9 * size(truth);
        let has_one_wrong = self.after.ty.is_vector() && (0..3).filter(is_wrong).count() == 1;
        found.extend(has_one_wrong.then_some(Slip::OneComponent));
        found.into_iter().min()
    }

    /// Whether a calculation has the question's numbers but for one, and would be true with another of them there.
    fn is_miscopied(&self, after: &Expr, ledger: &mut Ledger) -> bool {
        let numerals = typed_numerals(after);
        let strangers: Vec<usize> =
            (0..numerals.len()).filter(|&index| !ledger.is_given(numerals[index].value)).collect();
        let is_in_it = |size: f64| numerals.iter().any(|numeral| numeral.value == size);
        let missing: Vec<f64> = ledger.given_sizes().filter(|&size| !is_in_it(size)).collect();
        let mut changes = strangers.iter().flat_map(|&index| missing.iter().map(move |&size| (index, size)));
        strangers.len() < numerals.len()
            && strangers.len() <= 2
            && changes.any(|change| {
                let value = ledger.own.eval(&with_numerals(after, &[change]));
                value.is_ok_and(|value| are_within(amounts(&value), self.values[0], self.allowance))
            })
    }
}

/// Whether a value has more than two decimals, so that it would be rounded.
fn is_rounded(value: Amounts) -> bool {
    value.iter().any(|x| (x * 100.0 - (x * 100.0).round()).abs() > 1e-6)
}

/// A call such as `v·n` as the arithmetic that it stands for.
fn written_out(expr: &Expr) -> Option<Expr> {
    let Node::Call(function, arguments) = &expr.node else { return None };
    function.expanded(arguments).filter(|expanded| expanded.ty == expr.ty)
}

/// A formula's value with each slip made in each of its parts.
fn with_each_slip(formula: &Expr, env: &mut Env) -> Vec<(Slip, Amounts)> {
    let (all, stand_in) = (parts(formula), Name::from("#slip"));
    let mut values = Vec::new();
    for part in all.iter().filter(|part| is_an_amount(part.ty) && all.len() <= MAX_PARTS) {
        let changed = formula.replace(&|other| std::ptr::eq(other, *part).then(|| named(&stand_in, part)));
        for (slip, value) in slips_in(part, env).unwrap_or_default() {
            let whole = env.eval_where(&stand_in, value_of(value, part.ty), &changed);
            values.extend(whole.ok().map(|whole| (slip, amounts(&whole))));
        }
    }
    values
}

/// What each slip in its last operation would make of a formula's value.
fn slips_in(part: &Expr, env: &mut Env) -> Option<Vec<(Slip, Amounts)>> {
    let value @ [x, y, z] = amounts(&env.eval(part).ok()?);
    let mut slips = vec![(Slip::Sign, value.map(|x| -x))];
    if part.ty.is_vector() {
        let signs = [[-x, y, z], [x, -y, z], [x, y, -z]].into_iter().take(count(part.ty));
        let swaps = [[y, x, z], [z, y, x], [x, z, y]].into_iter().take(if part.ty.is_in_space() { 3 } else { 1 });
        slips.extend(signs.map(|it| (Slip::Sign, it)).chain(swaps.map(|it| (Slip::SwappedComponents, it))));
        return Some(slips);
    }
    let operand = part.children().next().and_then(|operand| env.eval(operand).ok());
    let ratio = |name: &str, radians: f64| match name {
        "sin" => radians.sin(),
        "cos" => radians.cos(),
        _ => radians.tan(),
    };
    let numbers = match &part.node {
        Node::Call(function, _) if ["sqrt", "length", "distance"].contains(&function.name) => {
            vec![(Slip::ForgottenRoot, x * x)]
        }
        Node::Call(function, _) if ["sin", "cos", "tan"].contains(&function.name) => {
            let radians = operand?.number().ok()?;
            let other = [("sin", "cos"), ("cos", "sin")].into_iter().find(|pair| pair.0 == function.name);
            let mut numbers = vec![
                (Slip::DegreesForRadians, ratio(function.name, radians.to_degrees())),
                (Slip::RadiansForDegrees, ratio(function.name, radians.to_radians())),
            ];
            numbers.extend(other.map(|(_, other)| (Slip::SineForCosine, ratio(other, radians))));
            numbers
        }
        Node::Call(..) if part.ty == Type::ANGLE => vec![(Slip::RadiansForDegrees, x.to_radians())],
        Node::Binary(Op::Power, _) => {
            let base = operand?.amount().ok()?;
            vec![(Slip::ForgottenSquare, base), (Slip::ForgottenSquare, 2.0 * base)]
        }
        Node::Binary(Op::Divide, _) if x != 0.0 => vec![(Slip::UpsideDown, 1.0 / x)],
        _ => Vec::new(),
    };
    slips.extend(numbers.into_iter().map(|(slip, number)| (slip, [number, 0.0, 0.0])));
    Some(slips)
}
