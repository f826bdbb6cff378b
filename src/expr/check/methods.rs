//! Checks the methods that a programmer calls in a rule, such as `v.normalized()`.

use super::{Checked, Checker};
use crate::diagnostic::{Diagnostic, Span, quoted};
use crate::expr::typing::Argument;
use crate::expr::{Expr, functions, typing};
use crate::locale::Message;
use crate::syntax::Item;

/// The names that game libraries give a method, how many arguments it takes, and what it means.
///
/// In a meaning, `a` is the value before the dot. A method that libraries give different meanings, as they do
/// `reflect`, is left out.
#[rustfmt::skip]
const METHODS: &[(&[&str], usize, &str)] = &[
    (&["dot"], 1, "dot(a, b)"),
    (&["cross", "perpdot"], 1, "cross(a, b)"),
    (&["length", "magnitude", "len", "mag"], 0, "length(a)"),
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
    (&["abs"], 0, "abs(a)"),
    (&["sign", "signum"], 0, "sign(a)"),
    (&["sqrt"], 0, "sqrt(a)"),
    (&["sin"], 0, "sin(a)"),
    (&["cos"], 0, "cos(a)"),
    (&["powi", "powf"], 1, "a^b"),
    (&["min"], 1, "min(a, b)"),
    (&["max"], 1, "max(a, b)"),
    (&["clamp"], 2, "clamp(a, b, c)"),
];

impl<'a> Checker<'a> {
    /// Checks a call of the method whose `name` follows the `receiver`.
    #[inline(never)]
    pub(super) fn method(&mut self, receiver: Expr, name: &Span, items: &'a [Item]) -> Checked {
        let arguments = self.items(items, usize::MAX)?;
        let (written, spelling) = (self.text(name), self.text(name).replace('_', "").to_lowercase());
        let method = METHODS.iter().find(|(names, ..)| names.contains(&spelling.as_str()));
        let error = |message: Message| {
            let diagnostic = Diagnostic::new(name.clone(), message.with([("method", quoted(&format!(".{written}")))]));
            diagnostic.hint(Message::WhichMethodsThereAre)
        };
        if let Some((.., meaning)) = method.filter(|(_, count, _)| *count == arguments.len()) {
            let parts: Vec<_> = ["a", "b", "c"].into_iter().zip([&receiver].into_iter().chain(&arguments)).collect();
            return Expr::from_formula(meaning, &parts).ok_or_else(|| error(Message::MethodDoesNotFit));
        }
        // In a book's `v.unit(n)`, the dot is a product and the function has all its arguments.
        let Some(function) = functions::find(written).filter(|function| function.required == arguments.len()) else {
            return Err(error(if method.is_some() { Message::MethodDoesNotFit } else { Message::NoSuchMethod }));
        };
        let arguments = arguments.into_iter().map(|value| Argument { name: None, value, span: name.clone() });
        typing::call_named("dot", [receiver, typing::call(function, arguments.collect(), name.clone())?])
    }
}
