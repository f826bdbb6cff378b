//! The pieces that several statements share: quoted text, colours, fixed values and boxes.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use strum::IntoEnumIterator;

use super::live_text::LiveTextReader;
use crate::diagnostic::{Diagnostic, excerpt};
use crate::expr::{Checker, Each, Env, Expr, Name, Node, Scope, Type, Value, WrongType};
use crate::figure::Bounds;
use crate::lesson::live_text::LiveText;
use crate::lesson::mark_rule::ColourRule;
use crate::locale::Wording;
use crate::syntax::{Statement, StatementKind, TokenKind, statement_words};
use crate::text::Hue;
use crate::units::Unit;

/// One statement that is being checked, from its first part to its last.
pub struct StatementChecker<'a> {
    checker: Checker<'a>,
    /// Works out fixed values.
    fixed: &'a RefCell<Env>,
}

impl<'a> Deref for StatementChecker<'a> {
    type Target = Checker<'a>;
    fn deref(&self) -> &Checker<'a> {
        &self.checker
    }
}

impl DerefMut for StatementChecker<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.checker
    }
}

impl<'a> StatementChecker<'a> {
    pub fn new(source: &'a str, statement: &'a Statement, scope: &'a Scope, fixed: &'a RefCell<Env>) -> Self {
        let mut checker = Checker::new(source, statement, scope);
        checker.allows_ambiguity = true;
        Self { checker, fixed }
    }

    /// Takes the next keyword, if it starts a statement of one of these kinds.
    pub fn statement_word(&mut self, kinds: &[StatementKind]) -> Option<&'static str> {
        let word = self.next_keyword().filter(|&next| statement_words(kinds).any(|word| word == next))?;
        self.advance();
        Some(word)
    }

    /// Takes the keyword of the next clause that may end the statement, or returns `None` at the statement's end.
    pub fn clause(&mut self) -> Result<Option<&'static str>, Diagnostic> {
        if self.at_end() { Ok(None) } else { self.one_of(self.statement.unordered_keywords()) }
    }

    /// Takes one of these keywords, or returns `None` at the statement's end.
    pub fn one_of(
        &mut self,
        keywords: impl Iterator<Item = &'static str> + Clone,
    ) -> Result<Option<&'static str>, Diagnostic> {
        if let Some(keyword) = keywords.clone().find(|keyword| self.eat(keyword)) {
            return Ok(Some(keyword));
        }
        let word = self.found().text();
        if self.found().token.kind != TokenKind::Word || self.scope.contains(word) || ["dot", "cross"].contains(&word) {
            return self.finish().map(|()| None);
        }
        let keywords: Vec<&str> = keywords.collect();
        let diagnostic = Diagnostic::new(self.next_span(), format!("`{}` has no meaning here", excerpt(word)));
        if word.parse::<Hue>().is_ok() && keywords.contains(&"colour") {
            return Err(diagnostic.hint(format!("write `colour {word}`")));
        } else if word == "at" {
            return Err(diagnostic.hint("a vector with a length at an angle is `polar(3, 30°)`"));
        }
        let unit = if word.len() < 4 {
            "that is no unit that Vecbook knows, so to show it as one write `unit \"…\"`; "
        } else {
            ""
        };
        let all = format!("{unit}this statement can go on with: {}", keywords.join(", "));
        Err(diagnostic.suggest(word, keywords, all))
    }

    pub fn text(&mut self) -> Result<LiveText, Diagnostic> {
        let Some(span) = self.quoted() else {
            return Err(self.expected("text in quotes").hint("put it between double quotes, \"like this\""));
        };
        let mut reader = LiveTextReader::new(self.source, self.scope, &self.checker.locals);
        let text = reader.quoted(span);
        self.checker.warnings.append(&mut reader.warnings);
        text
    }

    /// Takes text in quotes, if that comes next.
    pub fn optional_text(&mut self) -> Result<Option<LiveText>, Diagnostic> {
        (self.found().token.kind == TokenKind::Text).then(|| self.text()).transpose()
    }

    /// The text that has been read since `start`.
    pub fn written(&self, start: usize) -> &'a str {
        &self.source[self.since(start)]
    }

    /// The expression after `word`, if that comes next.
    pub fn after(&mut self, word: &str, ty: Type) -> Result<Option<Expr>, Diagnostic> {
        self.eat(word).then(|| self.typed(ty)).transpose()
    }

    /// `word` and the expression after it.
    pub fn then(&mut self, word: &str, ty: Type) -> Result<Expr, Diagnostic> {
        self.expect(word)?;
        self.typed(ty)
    }

    /// A vector with two components or three.
    pub fn any_vector(&mut self) -> Result<Expr, Diagnostic> {
        let start = self.position();
        let vector = self.expression()?;
        if !vector.ty.is_vector() {
            self.require(&vector, Type::VECTOR, start)?;
        }
        Ok(vector)
    }

    /// A list of points with two components or three.
    pub fn any_points(&mut self) -> Result<Expr, Diagnostic> {
        let start = self.position();
        let points = self.expression()?;
        if points.ty != Type::POINTS3 {
            self.require(&points, Type::POINTS, start)?;
        }
        Ok(points)
    }

    /// The next formula, which has this type, converted to a unit. Plain numbers are taken to be in that unit.
    pub fn typed_in(&mut self, ty: Type, unit: &Unit) -> Result<Expr, Diagnostic> {
        let start = self.position();
        let expr = self.typed(ty)?;
        self.in_unit(expr, unit, start)
    }

    /// Converts an expression that was read from `start` to a unit. Plain numbers are taken to be in that unit.
    pub fn in_unit(&self, expr: Expr, unit: &Unit, start: usize) -> Result<Expr, Diagnostic> {
        match expr.converted_to(unit) {
            None if expr.unit.is_typed() => {
                let (found, wanted) = (Wording::from(&expr.unit), Wording::from(unit));
                let diagnostic =
                    Diagnostic::new(self.since(start), format!("this is {found}, where {wanted} is needed"));
                Err(diagnostic.hint(if unit.is_plain() {
                    "leave the unit out, or give it to the first value too"
                } else {
                    "use a unit of that kind"
                }))
            }
            converted => Ok(converted.unwrap_or(expr)),
        }
    }

    /// A value that is settled when the lesson is read, with its type and its unit.
    pub fn fixed_quantity(&mut self, ty: Option<Type>) -> Result<(Value, Type, Unit), Diagnostic> {
        let start = self.position();
        let expr = match ty {
            Some(ty) => self.typed(ty)?,
            None => self.expression()?,
        };
        let ty = ty.unwrap_or(expr.ty);
        Ok((self.settled(&expr, start)?.cast(ty), ty, expr.unit))
    }

    /// A value that is settled when the lesson is read, converted to a unit.
    pub fn fixed_in(&mut self, ty: Type, unit: &Unit) -> Result<Value, Diagnostic> {
        let start = self.position();
        let expr = self.typed_in(ty, unit)?;
        Ok(self.settled(&expr, start)?.cast(ty))
    }

    /// The value of an expression that was read from `start`, and may use no name.
    fn settled(&self, expr: &Expr, start: usize) -> Result<Value, Diagnostic> {
        let diagnostic = |message: String| Diagnostic::new(self.since(start), message);
        if let Some(name) = expr.names().into_iter().find(|name| self.scope.contains(name)) {
            return Err(diagnostic(format!("this must be a fixed value, so it cannot use `{name}`"))
                .hint("write the numbers out"));
        }
        let value = self.fixed.borrow_mut().eval(expr);
        value.map_err(|why| diagnostic(format!("this has no value: {why}")).hint("choose other numbers"))
    }

    /// A value that is settled when the lesson is read, as one of [`Value`]'s accessors gives it.
    pub fn fixed_as<T>(&mut self, ty: Type, read: fn(&Value) -> Result<T, WrongType>) -> Result<T, Diagnostic> {
        self.fixed_in_as(ty, &Unit::PLAIN, read)
    }

    /// A value that is settled when the lesson is read, converted to a unit, as one of [`Value`]'s accessors gives it.
    pub fn fixed_in_as<T>(
        &mut self,
        ty: Type,
        unit: &Unit,
        read: fn(&Value) -> Result<T, WrongType>,
    ) -> Result<T, Diagnostic> {
        let start = self.position();
        let value = self.fixed_in(ty, unit)?;
        read(&value).map_err(|why| Diagnostic::new(self.since(start), why.to_string()))
    }

    /// `each item in list:`, if the statement starts with that.
    pub fn each_clause(&mut self) -> Result<Option<Each>, Diagnostic> {
        if !self.eat("each") {
            return Ok(None);
        }
        let each = self.each()?;
        self.expect(":")?;
        Ok(Some(each))
    }

    /// `corner to corner`
    pub fn bounds(&mut self, unit: &Unit) -> Result<Bounds, Diagnostic> {
        let corner = self.fixed_in_as(Type::VECTOR, unit, Value::vector)?;
        self.expect("to")?;
        Ok(Bounds::new(corner, self.fixed_in_as(Type::VECTOR, unit, Value::vector)?))
    }

    /// What follows `colour`: a colour, a variable to match, or a choice between colours.
    pub fn colour_rule(&mut self) -> Result<ColourRule, Diagnostic> {
        let start = self.position();
        // A `#` with no quotation marks starts a comment, so the line ends here.
        let ends_here = self.found().text().trim().is_empty();
        let hint = "write a colour such as `blue`, or a code in quotation marks such as `\"#c04080\"`";
        let expr = self.expression().map_err(|error| if ends_here { error.hint(hint) } else { error })?;
        let names: Vec<&str> = Hue::iter().map(Hue::name).collect();
        let unknown = |word: &str| {
            let diagnostic = Diagnostic::new(self.since(start), format!("`{}` is not a colour", excerpt(word)));
            let hint = format!("the colours are {}, or six hexadecimal digits as in \"#c04080\"", names.join(", "));
            diagnostic.suggest(word, names.clone(), hint)
        };
        match &expr.node {
            Node::Word(word) => word.parse().map(ColourRule::Hue).map_err(|_| unknown(word)),
            _ if expr.ty == Type::WORD => Ok(ColourRule::Chosen(expr)),
            Node::Name(name) => Ok(ColourRule::Like(name.clone())),
            _ => Err(unknown(&expr.to_string())),
        }
    }

    /// Names with commas between them, each of which must be `known`.
    pub fn names<'k>(
        &mut self,
        known: impl Iterator<Item = &'k str> + Clone,
        hint: &str,
    ) -> Result<Vec<Name>, Diagnostic> {
        let mut names = Vec::new();
        loop {
            names.push(self.known_name(known.clone(), hint)?);
            if !self.eat(",") {
                return self.finish().map(|()| names);
            }
        }
    }

    pub fn known_name<'k>(
        &mut self,
        known: impl Iterator<Item = &'k str> + Clone,
        hint: &str,
    ) -> Result<Name, Diagnostic> {
        let span = self.next_span();
        let name = self.name().map(Name::from)?;
        if known.clone().any(|known| *known == *name) {
            Ok(name)
        } else if self.scope.is_broken(&name) {
            Err(Diagnostic::follows_from_another(span))
        } else {
            Err(Diagnostic::new(span, format!("`{name}` cannot be used here")).suggest(&name, known, hint))
        }
    }
}
