//! The pieces that several statements share: quoted text, colours, fixed values and boxes.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use strum::VariantNames;

use super::live_text::Reader;
use crate::diagnostic::{Diagnostic, Span, excerpt};
use crate::expr::{Each, Env, Expr, Name, Node, Parser, Scope, TokenKind, Type, Value, WrongType};
use crate::figure::Bounds;
use crate::lesson::live_text::LiveText;
use crate::lesson::mark_rule::ColourRule;
use crate::text::Hue;

pub type Words = &'static [&'static str];

/// One statement being read.
pub struct Line<'a> {
    parser: Parser<'a>,
    source: &'a str,
    pub scope: &'a Scope,
    /// Works out fixed values.
    fixed: &'a RefCell<Env>,
}

impl<'a> Deref for Line<'a> {
    type Target = Parser<'a>;
    fn deref(&self) -> &Parser<'a> {
        &self.parser
    }
}

impl DerefMut for Line<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.parser
    }
}

impl<'a> Line<'a> {
    pub fn new(source: &'a str, span: Span, scope: &'a Scope, fixed: &'a RefCell<Env>) -> Self {
        let mut parser = Parser::new(source, span, scope);
        parser.allows_ambiguity = true;
        Self { parser, source, scope, fixed }
    }

    /// The next of a statement's optional words, or `None` at its end.
    pub fn clause(&mut self, words: Words) -> Result<Option<&'static str>, Diagnostic> {
        if let Some(&word) = words.iter().find(|word| self.eat(word)) {
            return Ok(Some(if word == "color" { "colour" } else { word }));
        }
        let token = self.peek();
        if token.kind == TokenKind::Word && !self.scope.contains(token.text) && !["dot", "cross"].contains(&token.text)
        {
            let diagnostic =
                Diagnostic::new(token.span.clone(), format!("`{}` has no meaning here", excerpt(token.text)));
            if token.text.parse::<Hue>().is_ok() && words.contains(&"colour") {
                return Err(diagnostic.hint(format!("write `colour {}`", token.text)));
            } else if token.text == "at" {
                return Err(diagnostic.hint("a vector with a length at an angle is `polar(3, 30°)`"));
            }
            let unit = if token.text.len() < 4 { "a name's unit is written `unit \"N\"`; " } else { "" };
            let all = format!("{unit}this statement can go on with: {}", words.join(", "));
            return Err(diagnostic.suggest(token.text, words.iter().copied(), all));
        }
        self.finish().map(|()| None)
    }

    pub fn text(&mut self) -> Result<LiveText, Diagnostic> {
        if self.peek().kind != TokenKind::Text {
            return Err(self.expected("text in quotes").hint("put it between double quotes, \"like this\""));
        }
        let span = self.advance().span;
        let mut reader = Reader::new(self.source, self.scope, &self.parser.locals);
        let text = reader.quoted(span);
        self.parser.warnings.append(&mut reader.warnings);
        text
    }

    /// The text that has been read since `start`.
    pub fn written(&self, start: usize) -> &'a str {
        &self.source[self.since(start)]
    }

    /// The expression after `word`, if that comes next.
    pub fn after(&mut self, word: &str, ty: Type, stops: Words) -> Result<Option<Expr>, Diagnostic> {
        self.eat(word).then(|| self.typed(ty, stops)).transpose()
    }

    /// `word` and the expression after it.
    pub fn then(&mut self, word: &str, ty: Type, stops: Words) -> Result<Expr, Diagnostic> {
        self.expect(word)?;
        self.typed(ty, stops)
    }

    /// A vector with two components or three.
    pub fn any_vector(&mut self, stops: Words) -> Result<Expr, Diagnostic> {
        let start = self.position();
        let vector = self.expression(stops)?;
        if !vector.ty.is_vector() {
            self.require(&vector, Type::VECTOR, start)?;
        }
        Ok(vector)
    }

    /// A list of points with two components or three.
    pub fn any_points(&mut self, stops: Words) -> Result<Expr, Diagnostic> {
        let start = self.position();
        let points = self.expression(stops)?;
        if points.ty != Type::POINTS3 {
            self.require(&points, Type::POINTS, start)?;
        }
        Ok(points)
    }

    /// A value that is settled when the lesson is read, and its type.
    pub fn fixed(&mut self, ty: Option<Type>, stops: Words) -> Result<(Value, Type), Diagnostic> {
        let start = self.position();
        let expr = match ty {
            Some(ty) => self.typed(ty, stops)?,
            None => self.expression(stops)?,
        };
        let diagnostic = |message: String| Diagnostic::new(self.since(start), message);
        let defined = |part: &Expr| part.name().is_some_and(|name| self.scope.contains(name));
        if let Some(name) = expr.find(&defined).and_then(Expr::name) {
            return Err(diagnostic(format!("this must be a fixed value, so it cannot use `{name}`"))
                .hint("write the numbers out"));
        }
        let ty = ty.unwrap_or(expr.ty);
        match self.fixed.borrow_mut().eval(&expr) {
            Ok(value) => Ok((value.cast(ty), ty)),
            Err(why) => Err(diagnostic(format!("this has no value: {why}")).hint("choose other numbers")),
        }
    }

    /// A value that is settled when the lesson is read, as one of [`Value`]'s accessors gives it.
    pub fn fixed_as<T>(
        &mut self,
        ty: Type,
        stops: Words,
        read: fn(&Value) -> Result<T, WrongType>,
    ) -> Result<T, Diagnostic> {
        let start = self.position();
        let (value, _) = self.fixed(Some(ty), stops)?;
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
    pub fn bounds(&mut self, stops: Words) -> Result<Bounds, Diagnostic> {
        let corner = self.fixed_as(Type::VECTOR, &["to"], Value::vector)?;
        self.expect("to")?;
        Ok(Bounds::new(corner, self.fixed_as(Type::VECTOR, stops, Value::vector)?))
    }

    /// What follows `colour`: a colour, a quantity to match, or a choice between colours.
    pub fn colour_rule(&mut self, stops: Words) -> Result<ColourRule, Diagnostic> {
        let start = self.position();
        let expr = self.expression(stops)?;
        let colours = || Hue::VARIANTS.to_vec();
        let unknown = |word: &str| {
            let diagnostic = Diagnostic::new(self.since(start), format!("`{}` is not a colour", excerpt(word)));
            diagnostic.suggest(word, colours(), format!("the colours are {}", colours().join(", ")))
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
        let span = self.peek().span.clone();
        let name = self.new_name()?;
        if known.clone().any(|known| *known == *name) {
            Ok(name)
        } else if self.scope.is_broken(&name) {
            Err(Diagnostic::follows_from_another(span))
        } else {
            Err(Diagnostic::new(span, format!("`{name}` cannot be used here")).suggest(&name, known, hint))
        }
    }
}
