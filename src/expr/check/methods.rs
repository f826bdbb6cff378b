//! Checks the methods that a programmer calls in a rule, such as `v.normalized()`.

use super::{Checked, Checker};
use crate::diagnostic::{Diagnostic, Span, quoted};
use crate::expr::typing::Argument;
use crate::expr::{Expr, functions, typing};
use crate::locale::Message;
use crate::syntax::{Arguments, Call, Item};

/// The names that game libraries give a method, how many arguments it takes, and what it means.
///
/// In a meaning, `a` is the value before the dot. A method that libraries give different meanings, as they do
/// `reflect`, is left out.
#[rustfmt::skip]
const METHODS: &[(&[&str], usize, &str)] = &[
    (&["dot"], 1, "dot(a, b)"),
    (&["cross", "perpdot"], 1, "cross(a, b)"),
    (&["length", "magnitude", "len", "mag"], 0, "length(a)"),
    (&["count", "size"], 0, "count(a)"),
    (&["lengthsquared", "magnitudesquared", "sqrmagnitude"], 0, "length(a)^2"),
    (&["normalized", "normalize", "normalised", "normalise", "unit"], 0, "unit(a)"),
    (&["distance", "distanceto"], 1, "distance(a, b)"),
    (&["distancesquared", "distancesquaredto"], 1, "distance(a, b)^2"),
    (&["directionto"], 1, "unit(b - a)"),
    (&["angle", "toangle"], 0, "heading(a)"),
    (&["rotated"], 1, "rotate(a, b)"),
    (&["perp"], 0, "perp(a)"),
    (&["project", "projectonto"], 1, "project(a, b)"),
    (&["lerp"], 2, "lerp(a, b, c)"),
    (&["movetoward", "movetowards"], 2, "toward(a, b, c)"),
    (&["normalizeorzero"], 0, "if length(a) = 0 then a else unit(a)"),
    (&["limitlength", "clampmagnitude", "clamplengthmax"], 1, "if length(a) > b then b * unit(a) else a"),
    (&["abs", "absf"], 0, "abs(a)"),
    (&["sign", "signum"], 0, "sign(a)"),
    (&["sqrt"], 0, "sqrt(a)"),
    (&["sin"], 0, "sin(a)"),
    (&["cos"], 0, "cos(a)"),
    (&["pow", "powi", "powf"], 1, "a^b"),
    (&["min", "minf"], 1, "min(a, b)"),
    (&["max", "maxf"], 1, "max(a, b)"),
    (&["clamp", "clampf"], 2, "clamp(a, b, c)"),
    (&["clamp01"], 0, "clamp(a, 0, 1)"),
];

/// How many arguments the method with this name takes, and its meaning.
fn find_method(name: &str) -> Option<(usize, &'static str)> {
    let spelling = name.replace('_', "").to_lowercase();
    METHODS.iter().find(|(names, ..)| names.contains(&spelling.as_str())).map(|&(_, count, meaning)| (count, meaning))
}

/// A method's `meaning` with these values put in, or `None` if their types do not fit it.
fn with_values<'v>(meaning: &str, values: impl Iterator<Item = &'v Expr>) -> Option<Expr> {
    let values: Vec<_> = ["a", "b", "c"].into_iter().zip(values).collect();
    // Programmers call the count of a list's items its length.
    let is_a_count = meaning == "length(a)" && values.iter().any(|(_, value)| value.ty.list);
    Expr::from_formula(if is_a_count { "count(a)" } else { meaning }, &values)
}

impl<'a> Checker<'a> {
    /// Checks a method that a reader's rule calls as a function, as in `Mathf.Pow(x, 2)`. Any other call gives `None`.
    #[inline(never)]
    pub(super) fn library_function(&mut self, call: &'a Call) -> Checked<Option<Expr>> {
        let method = find_method(self.text(&call.function)).filter(|_| self.is_code && call.powers.is_empty());
        match (method, &call.arguments) {
            (Some((count, meaning)), Arguments::Bracketed(items)) if items.len() == count + 1 => {
                Ok(with_values(meaning, self.items(items, usize::MAX)?.iter()))
            }
            _ => Ok(None),
        }
    }

    /// Checks a call of the method whose `name` follows the `receiver`.
    #[inline(never)]
    pub(super) fn method(&mut self, receiver: Expr, name: &Span, items: &'a [Item]) -> Checked {
        if self.kind_of(&receiver).is_some() {
            return self.part(receiver, name);
        }
        let arguments = self.items(items, usize::MAX)?;
        let (written, method) = (self.text(name), find_method(self.text(name)));
        let error = |message: Message| {
            let diagnostic = Diagnostic::new(name.clone(), message.with([("method", quoted(&format!(".{written}")))]));
            diagnostic.hint(Message::WhichMethodsThereAre)
        };
        if let Some((_, meaning)) = method.filter(|(count, _)| *count == arguments.len()) {
            let values = [&receiver].into_iter().chain(&arguments);
            return with_values(meaning, values).ok_or_else(|| error(Message::MethodDoesNotFit));
        }
        // In a book's `v.unit(n)`, the dot is a product and the function has all its arguments.
        let Some(function) = functions::find(written).filter(|function| function.required == arguments.len()) else {
            return Err(error(if method.is_some() { Message::MethodDoesNotFit } else { Message::NoSuchMethod }));
        };
        let arguments = arguments.into_iter().map(|value| Argument { name: None, value, span: name.clone() });
        typing::call_named("dot", [receiver, typing::call(function, arguments.collect(), name.clone())?])
    }
}
