//! Checks the smallest parts of a formula: numbers, words and whatever is in brackets.

use super::{Checked, Checker, hints, placed};
use crate::diagnostic::{Diagnostic, Span, quoted};
use crate::expr::functions::DISPLACEMENT;
use crate::expr::{BaseVector, Expr, FUNCTIONS, Node, Op, Type, functions, typing};
use crate::locale::Message;
use crate::syntax::{
    Bracket, BuiltIn, Formula, FormulaKind, Found, Item, in_plain_letters, joined_points, without_accent,
};
use crate::units::Unit;

/// Words that stand for themselves with no quotes: verdicts and colours.
#[rustfmt::skip]
pub const WORDS: &[&str] = &[
    "left", "right", "on", "inside", "boundary", "outside",
    "blue", "purple", "green", "orange", "red", "teal", "grey", "gray", "black",
];

/// What a word means if the lesson has not defined it.
pub fn built_in(word: &str) -> Option<BuiltIn> {
    if let Some(function) = functions::find(word) {
        return Some(if function.may_omit_brackets { BuiltIn::FunctionWithoutBrackets } else { BuiltIn::Function });
    }
    Some(match constant(word)?.node {
        Node::Pi => BuiltIn::Pi,
        Node::BaseVector(_) => BuiltIn::BaseVector,
        _ => BuiltIn::Constant,
    })
}

fn constant(word: &str) -> Option<Expr> {
    let base_vector = |base, ty| Some(Expr::new(Node::BaseVector(base), ty));
    let is = |constant: &&str| constant.eq_ignore_ascii_case(word);
    match word {
        "i" | "î" | "i\u{302}" | "ı\u{302}" | "i\u{20d7}" => base_vector(BaseVector::I, Type::VECTOR),
        "j" | "ĵ" | "j\u{302}" | "ȷ\u{302}" | "j\u{20d7}" => base_vector(BaseVector::J, Type::VECTOR),
        "k" | "k\u{302}" | "k\u{20d7}" => base_vector(BaseVector::K, Type::VECTOR3),
        _ if ["pi", "π"].iter().any(is) => Some(Expr::new(Node::Pi, Type::NUMBER)),
        _ if ["true", "false"].iter().any(is) => Some(Expr::truth(is(&"true"))),
        _ => WORDS.iter().copied().find(is).map(|word| Expr::new(Node::Word(word.into()), Type::WORD)),
    }
}

/// The vector from one point to another, as `PQ` is.
fn displacement(from: &Expr, to: &Expr) -> Expr {
    let function = DISPLACEMENT.in_space().filter(|_| from.ty.is_in_space()).unwrap_or(&DISPLACEMENT);
    Expr::new(Node::Call(function, vec![Some(from.clone()), Some(to.clone())]), from.ty)
}

impl<'a> Checker<'a> {
    pub(super) fn number(&mut self, value: f64, span: &Span) -> Expr {
        self.check_number(value, span);
        Expr::number(value)
    }

    /// A fraction such as ½, or with its `whole` part, a mixed number.
    pub(super) fn fraction(&mut self, whole: Option<f64>, [above, below]: [u8; 2], span: &Span) -> Checked {
        let fraction = typing::binary(Op::Divide, Expr::number(above.into()), Expr::number(below.into()))?;
        let Some(whole) = whole else { return Ok(fraction) };
        typing::binary(Op::Add, self.number(whole, &self.token_from(span.start).token.span), fraction)
    }

    /// The type of a name. A name whose definition has an error has none.
    pub(super) fn type_of(&self, name: &str) -> Option<Type> {
        let local = self.locals.iter().rev().find(|local| *local.name == *name);
        local.map(|local| local.ty).or_else(|| self.scope.type_of(name))
    }

    pub(super) fn unit_of(&self, name: &str) -> Unit {
        let local = self.locals.iter().rev().find(|local| *local.name == *name);
        local.map_or_else(|| self.scope.unit_of(name), |local| local.unit.clone())
    }

    pub(super) fn is_defined(&self, name: &str) -> bool {
        self.scope.contains(name) || self.locals.iter().any(|local| *local.name == *name)
    }

    pub(super) fn has_a_meaning(&self, word: &str) -> bool {
        self.is_defined(word) || built_in(word).is_some() || self.points(word).is_some()
    }

    /// The value of the word at `span`.
    pub(super) fn word(&self, span: &Span) -> Checked {
        self.value_of(self.text(span), span)
    }

    pub(super) fn value_of(&self, word: &str, span: &Span) -> Checked {
        if self.is_defined(word) {
            let named = self.type_of(word).map(|ty| Expr::named(&word.into(), ty).having_unit(self.unit_of(word)));
            return named.ok_or_else(|| Diagnostic::follows_from_another(span.clone()));
        } else if let Some((name, has_a_hat)) =
            without_accent(word).filter(|(name, _)| self.is_code && self.is_defined(name))
        {
            let vector = self.value_of(name, span)?;
            return if has_a_hat { placed(span, typing::call_named("unit", [vector])) } else { Ok(vector) };
        } else if let Some(template) = self.scope.functions.get(word) {
            // A function is never a value, so one that is called `inside` leaves the word `inside` its meaning.
            if let Some(constant) = constant(word) {
                return Ok(constant);
            }
            return Err(template
                .as_ref()
                .map_or(Diagnostic::follows_from_another(span.clone()), |it| it.needs_brackets(span)));
        } else if let Some(function) = functions::find(word) {
            // In a loop, `position` and `velocity` are more likely meant as names than as functions of a ball.
            if self.allows_random && function.params.iter().any(|param| param.1 == Type::BALL) {
                return Err(self.undefined(word, span));
            }
            return Err(super::calls::needs_brackets(function, span));
        } else if let Some(word) = in_plain_letters(word) {
            return self.value_of(&word, span);
        } else if let Some(constant) = constant(word) {
            return Ok(constant);
        }
        // Two points are the move from the first to the second, and more are the corners of a polygon.
        let points = self.points(word).ok_or_else(|| self.undefined(word, span))?;
        if let [from, to] = points.as_slice() { Ok(displacement(from, to)) } else { placed(span, typing::list(points)) }
    }

    /// The error of a word that has no meaning.
    pub(super) fn undefined(&self, word: &str, span: &Span) -> Diagnostic {
        let diagnostic = Diagnostic::new(span.clone(), Message::NotDefined.with([("word", quoted(word))]));
        let is_called = self.token_from(span.end).token.is("(") && word.chars().count() > 1;
        if let Some(hint) = hints::for_unknown_word(word, is_called, self.scope) {
            return diagnostic.hint(hint);
        }
        let locals = self.locals.iter().map(|local| &*local.name);
        if self.is_code && !is_called {
            let names = self.scope.names().chain(locals).collect();
            return diagnostic.hint(hints::for_unknown_name_in_code(word, names, self.allows_random));
        }
        let functions = FUNCTIONS.iter().flat_map(|group| group.iter().map(|function| function.name));
        let known = self
            .scope
            .names()
            .chain(self.scope.functions.keys().map(|name| &**name))
            .chain(locals)
            .chain(functions)
            .chain(WORDS.iter().copied());
        let otherwise = if is_called && self.scope.rules.is_some() {
            Message::NoSuchFunctionOrRule.into()
        } else if is_called {
            Message::NoSuchFunction.into()
        } else {
            Message::DefineItEarlier.with([("example", hints::example_definition(word))])
        };
        diagnostic.suggest(word, known.chain(["pi", "true", "false"]), otherwise)
    }

    /// The points that a word such as `PQ` or `A1B1C1` joins. `O` is the origin, unless it has been defined.
    fn points(&self, word: &str) -> Option<Vec<Expr>> {
        let names = joined_points(word)?;
        // The points are all flat, or all in space.
        let first_defined = names.iter().find(|name| self.is_defined(name));
        let ty = first_defined.map_or(Some(Type::VECTOR), |name| self.type_of(name)).filter(|ty| ty.is_vector())?;
        let point = |name: &str| {
            if name == "O" && !self.is_defined(name) {
                typing::vector(vec![Expr::number(0.0); if ty.is_in_space() { 3 } else { 2 }]).ok()
            } else {
                (self.type_of(name)? == ty).then(|| Expr::named(&name.into(), ty).having_unit(self.unit_of(name)))
            }
        };
        names.into_iter().map(point).collect()
    }

    /// The vectors `BA` and `BC` and the corner `B`, if the word at `letters` joins three points `ABC`.
    pub(super) fn corner_of(&self, letters: &Span) -> Option<[Expr; 3]> {
        let [a, b, c] = self.points(self.text(letters))?.try_into().ok()?;
        Some([displacement(&b, &a), displacement(&b, &c), b])
    }

    /// Gives what [`Self::corner_of`] does, if a formula is `ABC` or `(ABC)`.
    pub(super) fn as_corner(&self, formula: &Formula) -> Option<[Expr; 3]> {
        match &formula.kind {
            FormulaKind::Word => self.corner_of(&formula.span),
            FormulaKind::Brackets(Bracket::Round, items) if items.len() == 1 => self.as_corner(&items[0].value),
            _ => None,
        }
    }

    #[inline(never)]
    pub(super) fn bars(&mut self, inner: &'a Formula, span: &Span) -> Checked {
        let is_double = self.token_from(inner.span.start).token.is("|");
        let inner = self.formula(inner)?;
        // `||v||` is one length, and not the size of a length.
        if is_double && inner.calls("length") {
            return Ok(inner);
        }
        placed(span, typing::call_named(if inner.ty.is_vector() { "length" } else { "abs" }, [inner]))
    }

    #[inline(never)]
    pub(super) fn brackets(&mut self, bracket: Bracket, items: &'a [Item], span: &Span) -> Checked {
        let mut values = self.items(items, usize::MAX)?;
        let has_semicolons = items.first().is_some_and(|first| self.token_from(first.value.span.end).token.is(";"));
        match bracket {
            Bracket::Square if has_semicolons && values.iter().all(|value| value.ty == Type::NUMBER) => {
                self.check_for_matrix(span);
                placed(span, typing::vector(values))
            }
            Bracket::Square => placed(span, typing::list(values)),
            Bracket::Round if values.len() == 1 => Ok(values.remove(0)),
            Bracket::Round | Bracket::Angle => placed(span, typing::vector(values)),
        }
    }

    /// Checks the items between a pair of brackets, of which there should be no more than `most`.
    pub(super) fn items(&mut self, items: &'a [Item], most: usize) -> Checked<Vec<Expr>> {
        let mut values = Vec::with_capacity(items.len());
        for item in items {
            values.push(self.formula(&item.value)?);
            self.check_comma(item.value.span.end);
        }
        self.unclear_comma(items, items.len() > most).map_or(Ok(values), Err)
    }

    /// The error of a comma between items that may be part of a number.
    ///
    /// `(1,5)` is plainly a vector, but `[1,5, 2]` may be two numbers or three.
    #[inline(never)]
    pub(super) fn unclear_comma(&self, items: &[Item], has_too_many: bool) -> Option<Diagnostic> {
        let separators = items.iter().map(|item| self.token_from(item.value.span.end));
        let mut commas = separators.filter(|found| found.token.is(","));
        let has_a_spaced_comma =
            commas.clone().any(|comma| comma.after.is_some_and(|after| comma.token.span.end < after.span.start));
        if has_too_many && let Some(error) = commas.clone().find_map(Found::comma_in_a_large_number) {
            return Some(error);
        }
        if has_too_many || has_a_spaced_comma { commas.find_map(Found::comma_in_a_number) } else { None }
    }
}
