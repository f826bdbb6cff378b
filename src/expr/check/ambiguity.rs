//! Errors for expressions that have a value, but probably not the one that their author meant. Each offers corrections.
//!
//! The checker records these and goes on, so that a stored lesson that has one still opens.
//! A plain number that is used as an angle is radians, while most people who write one mean degrees.

use std::f64::consts::PI;

use super::{Checker, Operand};
use crate::diagnostic::{Cause, Diagnostic, Span, excerpt, quoted};
use crate::expr::{Env, Expr, Level, Node, Numeral, Op, Type, Unary};
use crate::locale::{Message, Wording};
use crate::syntax::plain_text;

/// A correction quotes the whole expression round its change, if that has no more than this many other bytes.
const MAX_CONTEXT: usize = 80;
/// A number that stands alone as an angle is doubtful from here up, as that is over a full turn in radians.
const DOUBTFUL_ALONE: f64 = 7.0;
/// A number that is added to an angle, or compared with one, is doubtful from here up, which is over a half turn.
const DOUBTFUL_BESIDE_AN_ANGLE: f64 = 4.0;
/// A range is doubtful only from here up, because a wave is often drawn over two or three turns in radians.
const DOUBTFUL_RANGE: f64 = 20.0;

/// The size to remember for a name that may take any value from `low` to `high`.
pub fn size_of_range(low: f64, high: f64) -> Option<f64> {
    Some(low.abs().max(high.abs())).filter(|&size| size >= DOUBTFUL_RANGE)
}

impl Checker<'_> {
    /// About the largest size that a plain number, or an item of a list of them, can have.
    ///
    /// There is none if that is not known, or if the number is made with π and so is plainly meant as radians.
    pub fn size(&self, expr: &Expr) -> Option<f64> {
        let largest = |parts: &[Expr]| parts.iter().try_fold(0.0, |most, part| Some(self.size(part)?.max(most)));
        match &expr.node {
            Node::Number(numeral) => Some(numeral.value),
            Node::Name(name) => match self.locals.iter().rev().find(|local| local.name == *name) {
                Some(local) => local.size,
                None => self.scope.size_of(name),
            },
            Node::Unary(Unary::Negate, inner) => self.size(inner),
            Node::Binary(Op::Add | Op::Subtract, sides) => largest(&**sides),
            Node::Binary(Op::Multiply, sides) => Some(self.size(&sides[0])? * self.size(&sides[1])?),
            Node::Binary(Op::Divide, sides) => Some(self.size(&sides[0])? / self.size(&sides[1])?),
            Node::If(parts) => largest(&parts[1..]),
            Node::List(items) => largest(items),
            Node::Call(function, arguments) => match (function.name, arguments.as_slice()) {
                ("degrees", _) => Some(180.0),
                ("abs", [Some(number)]) => self.size(number),
                ("numbers", [Some(first), Some(last)]) => size_of_range(self.size(first)?, self.size(last)?),
                _ => None,
            },
            _ => None,
        }
    }

    /// Records an error if `part`, which stands where an angle is wanted, is a plain number that looks like degrees.
    ///
    /// The corrections quote the `whole` formula that the part is in.
    pub(super) fn check_for_degrees(&mut self, part: &Expr, span: Span, whole: Span) {
        self.check_radians(part, span, whole, DOUBTFUL_ALONE);
    }

    /// Records an error if an angle is added to, compared with or chosen against a number that looks like degrees.
    pub(super) fn check_mixed_angles(&mut self, [left, right]: [&Operand; 2], whole: &Span) {
        for (part, other) in [(left, &right.expr), (right, &left.expr)] {
            if other.ty != Type::ANGLE {
                continue;
            }
            self.check_ratio_beside_an_angle(part, whole);
            if !self.size(&part.expr).is_some_and(|size| (size - 2.0 * PI).abs() < 0.01) {
                // Beside an angle that is written in degrees, any number but zero is doubtful.
                let is_in_degrees = matches!(other.node, Node::Unary(Unary::Degrees, _));
                let doubtful_from = if is_in_degrees { f64::MIN_POSITIVE } else { DOUBTFUL_BESIDE_AN_ANGLE };
                self.check_radians(&part.expr, part.span.clone(), whole.clone(), doubtful_from);
            }
        }
    }

    /// Records an error for `sin 90° - 30°`, whose sine ends sooner than it seems to.
    fn check_ratio_beside_an_angle(&mut self, Operand { expr: part, span }: &Operand, whole: &Span) {
        let Node::Call(function, arguments) = &part.node else { return };
        let ("sin" | "cos" | "tan", [Some(angle)]) = (function.name, arguments.as_slice()) else { return };
        let (before, after) = (&self.source[whole.start..span.start], &self.source[span.end..whole.end]);
        let is_added_to = plain_text(after).trim_start().starts_with(['+', '-']);
        let inside = is_added_to.then(|| format!("{}({angle}{after})", function.name));
        let readings = inside.into_iter().chain([format!("{before}{part} rad{after}")]);
        let message = Message::NumberBesideAnAngle.with([("text", quoted(self.text(span)))]);
        self.record_readings(whole.clone(), message, readings.collect());
    }

    /// Records an error if `part` is a plain number whose size is `doubtful_from` or more.
    pub fn check_radians(&mut self, part: &Expr, span: Span, whole: Span, doubtful_from: f64) {
        if part.ty != Type::NUMBER || !self.size(part).is_some_and(|size| size >= doubtful_from) {
            return;
        }
        let written = self.text(&span);
        let is_one_term = part.is_literal() || matches!(part.node, Node::Name(_) | Node::Call(..) | Node::Apply(..));
        let term = if is_one_term { written.into() } else { format!("({written})") };
        let whole = if whole.len() - span.len() <= MAX_CONTEXT { whole } else { span.clone() };
        let (before, after) = (&self.source[whole.start..span.start], &self.source[span.end..whole.end]);
        let corrected = |term: &str| ["°", " rad"].map(|unit| format!("{before}{term}{unit}{after}"));
        let [degrees, radians] = corrected(&excerpt(&term)).map(|text| format!("`{text}`").into());
        let diagnostic = Diagnostic::new(span, Message::PlainNumberIsRadians.with([("text", quoted(written))]))
            .because(Cause::LooksLikeDegrees)
            .hint(Message::WriteDegreesOrRadians.with([("degrees", degrees), ("radians", radians)]));
        self.record(diagnostic.offer(self.source, whole, corrected(&term)));
    }

    /// Records an error if an angle is multiplied by 180/π or π/180. An angle has its unit, so that converts nothing.
    pub(super) fn check_conversion(&mut self, product: &Operand) {
        let Some((angle, factor)) = scaled_angle(&product.expr) else { return };
        let is_near = |wanted: f64| (factor / wanted - 1.0).abs() < 0.002;
        let (function, message) = if is_near(180.0 / PI) {
            ("degrees", Message::AngleMadeLarger)
        } else if is_near(PI / 180.0) {
            ("radians", Message::AngleMadeSmaller)
        } else {
            return;
        };
        let message = message.with([("text", quoted(&angle.to_string()))]);
        let alone = if angle.level() < Level::Product { format!("({angle})") } else { angle.to_string() };
        self.record_readings(product.span.clone(), message, vec![alone, format!("{function}({angle})")]);
    }

    /// Records an error if a comma at `position` parts two numbers that were probably typed as one, as in `(1,05)`.
    #[inline(never)]
    pub(super) fn check_comma(&mut self, position: usize) {
        let comma = self.token_from(position);
        let digits = comma.after.map_or("", |after| after.text(self.source));
        if digits.len() > 1
            && digits.starts_with('0')
            && let Some(diagnostic) = comma.comma_in_a_number()
        {
            let message = Message::ReadAsTwoNumbers.with([("text", quoted(self.text(&diagnostic.span)))]);
            self.record(Diagnostic { message, cause: Cause::Ambiguous, ..diagnostic });
        }
    }

    /// Records an error if a number such as `3e1` may be a multiple of the name `e1`, or if `1,000` may be a thousand.
    #[inline(never)]
    pub(super) fn check_number(&mut self, value: f64, span: &Span) {
        let written = self.text(span);
        let (factor, rest) = written.split_at(written.find(['e', 'E', 'x', 'X']).unwrap_or(written.len()));
        let name = rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or(rest);
        let plain = || Numeral::written(value).text;
        // A spaced `x` is a sign, and a number as small as `2e-9` has no other short spelling.
        let is_a_name =
            (name.len() > 1 || (name.eq_ignore_ascii_case("e") && !plain().contains('e'))) && self.is_defined(name);
        let readings = if is_a_name {
            vec![format!("{factor}*{rest}"), plain().replace('e', "×10^")]
        } else if written.ends_with(",000") && value < 1e3 {
            vec![written.replace(',', ""), plain()]
        } else {
            return;
        };
        let message = Message::ReadAsTheNumber.with([("text", quoted(written)), ("number", plain().into())]);
        self.record_readings(span.clone(), message, readings);
    }

    /// Records an error if the `field` of a `vector`, as in `u.x`, is also the name of a vector.
    pub(super) fn check_component(&mut self, vector: &Span, field: &Span) {
        let (whole, part) = (self.text(vector), self.text(field));
        if ["x", "y"].contains(&part) && self.type_of(part) == Some(Type::VECTOR) && whole != part {
            let text = format!("`{}.{part}`", excerpt(whole));
            let message = Message::ReadAsAComponent.with([("text", text.into()), ("name", quoted(part))]);
            let axis = if part == "x" { "(1, 0)" } else { "(0, 1)" };
            let readings = [part, axis].map(|other| format!("dot({whole}, {other})"));
            self.record_readings(vector.start..field.end, message, readings.into());
        }
    }

    /// Records an error if a column such as `[1,2; 3,4]` may be meant as a matrix.
    pub(super) fn check_for_matrix(&mut self, column: &Span) {
        let written = self.text(column);
        if written.split(';').all(|row| row.contains(',') && !row.contains('(')) {
            let message = Message::ReadAsAColumn.with([("text", quoted(written))]);
            self.record_readings(column.clone(), message, vec![format!("({})", written.trim_matches(['[', ']']))]);
        }
    }

    /// Records an error for a text that may mean either of one or two `readings`.
    pub(super) fn record_readings(&mut self, span: Span, message: Wording, readings: Vec<String>) {
        let hint = match readings.as_slice() {
            [first, second] => Message::WriteThisOrThat.with([("first", quoted(first)), ("second", quoted(second))]),
            _ => Message::WriteThis.with([("text", quoted(&readings.concat()))]),
        };
        let diagnostic = Diagnostic::new(span.clone(), message).because(Cause::Ambiguous).hint(hint);
        self.record(diagnostic.offer(self.source, span, readings));
    }

    pub(super) fn record(&mut self, diagnostic: Diagnostic) {
        // One line could otherwise hold thousands.
        if self.warnings.len() < 5 {
            self.warnings.push(diagnostic);
        }
    }
}

/// The angle in a product whose other factors are all fixed numbers, and what those multiply it by.
fn scaled_angle(expr: &Expr) -> Option<(&Expr, f64)> {
    let Node::Binary(op @ (Op::Multiply | Op::Divide), sides) = &expr.node else { return None };
    let (angle, number) = match sides.each_ref().map(|side| side.ty) {
        [Type::ANGLE, Type::NUMBER] => (&sides[0], &sides[1]),
        [Type::NUMBER, Type::ANGLE] => (&sides[1], &sides[0]),
        _ => return None,
    };
    if number.any(&|part| !matches!(part.node, Node::Number(_) | Node::Pi | Node::Binary(..))) {
        return None;
    }
    let number = Env::default().eval(number).ok()?.number().ok()?;
    let (angle, earlier) = scaled_angle(angle).unwrap_or((angle, 1.0));
    Some((angle, if *op == Op::Divide { earlier / number } else { earlier * number }))
}
