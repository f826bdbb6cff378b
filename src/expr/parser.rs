//! Tokens to typed expressions.
//!
//! ```text
//! choice     = "if" choice "then" choice "else" choice | each [":" choice] | or
//! each       = "each" name ["," name] "in" or ["where" or]
//! or         = and {"or" and}
//! and        = not {"and" not}
//! not        = "not" not | sum [("=" | "!=" | "<" | "<=" | ">" | ">=") sum]
//! sum        = product {("+" | "-") product}
//! product    = negation {("*" | "/" | "·" | "." | "×" | "x") negation | "∠" bare | power}
//! negation   = ("-" | "+") negation | power
//! power      = postfix ["^" negation]
//! postfix    = atom {"." field | "°" | "deg" | "rad" | "%" | superscript}
//! atom       = number [fraction] | fraction | text | name | points | ("angle" | "∠") points | "√" postfix
//!            | function [power of it] ("(" [name ":"] choice {"," …} ")" | bare)
//!            | "(" choice {"," …} ")" | "<" sum {"," …} ">" | "[" choice {"," …} "]" | "|" sum "|"
//! ```
//!
//! An unwritten product needs a number or a bracket on one side, and may not follow `/`. Between vectors, `×` binds
//! tighter than `·`. A `;` may stand for each `,`. `products.rs` reads a `product`, `atoms.rs` reads an `atom`, and
//! `book_notation.rs` has the rules for `points`, `bare` and a function's power.

use super::ast::{Op, Unary};
use super::lexer::{Token, TokenKind, lex};
use super::products::BareCall;
use super::{Each, Expr, MAX_DEPTH, MAX_NESTING, Name, Scope, Type, typing};
use crate::diagnostic::{Cause, Diagnostic, Span};

pub(super) type Parsed = Result<Expr, Diagnostic>;

/// Parses all of `source[span]` as one expression.
pub fn parse(source: &str, span: Span, scope: &Scope) -> Parsed {
    let mut parser = Parser::new(source, span, scope);
    let expr = parser.expression(&[])?;
    parser.finish().map(|()| expr)
}

/// A name that `each` has brought in.
#[derive(Clone)]
pub struct Local {
    pub(super) name: Name,
    pub(super) ty: Type,
    pub(super) size: Option<f64>,
}

pub struct Parser<'a> {
    pub(super) source: &'a str,
    pub(super) tokens: Vec<Token<'a>>,
    pub(super) at: usize,
    pub(super) scope: &'a Scope,
    pub locals: Vec<Local>,
    /// The warnings and the ambiguities in what has been read so far.
    pub warnings: Vec<Diagnostic>,
    /// Whether [`Self::finish`] passes an ambiguity, for a caller that reports `warnings` itself.
    pub allows_ambiguity: bool,
    /// Statement words that end the expression, outside brackets.
    pub(super) stops: &'a [&'a str],
    nesting: usize,
    pub(super) in_bars: bool,
    /// The latest call such as `sin 2`, whose angle may have been meant to go on.
    pub(super) bare_call: Option<BareCall>,
    pub(super) has_flat_triple_product: bool,
    /// Whether the expression is known to have a 3D vector somewhere in it.
    pub(super) is_in_space: bool,
}

impl<'a> Parser<'a> {
    pub fn new(source: &'a str, span: Span, scope: &'a Scope) -> Self {
        let tokens = lex(source, span);
        Self {
            source,
            tokens,
            at: 0,
            scope,
            locals: Vec::new(),
            warnings: Vec::new(),
            stops: &[],
            nesting: 0,
            in_bars: false,
            allows_ambiguity: false,
            bare_call: None,
            has_flat_triple_product: false,
            is_in_space: false,
        }
    }

    /// One expression, which any of `stops` ends.
    pub fn expression(&mut self, stops: &'a [&'a str]) -> Parsed {
        self.stops = stops;
        let (start, warnings) = (self.at, self.warnings.len());
        let expr = self.choice();
        let is_in_space = || expr.as_ref().map_or(true, |expr| expr.any(&|part| part.ty.is_in_space()));
        if !(std::mem::take(&mut self.has_flat_triple_product) && is_in_space()) {
            return expr;
        }
        // A 3D vector further on puts a triple product of flat vectors in space too, so the text is read again.
        self.at = start;
        self.warnings.truncate(warnings);
        self.is_in_space = true;
        let expr = self.choice();
        self.is_in_space = false;
        expr
    }

    /// All that is left, as `name = expression` or an expression alone.
    pub fn definition_or_expression(&mut self) -> Result<(Option<Name>, Expr), Diagnostic> {
        let name = self.sees_definition().then(|| self.new_name()).transpose()?;
        if name.is_some() {
            self.expect("=")?;
        }
        let formula = self.expression(&[])?;
        self.finish().map(|()| (name, formula))
    }

    /// One expression of a given type.
    pub fn typed(&mut self, wanted: Type, stops: &'a [&'a str]) -> Parsed {
        let start = self.position();
        let expr = self.expression(stops)?;
        let expr = if wanted == Type::VECTOR3 { expr.raised_into_space().unwrap_or(expr) } else { expr };
        self.require(&expr, wanted, start)?;
        if wanted == Type::ANGLE {
            self.doubt_angle(&expr, self.since(start), self.since(start));
        }
        Ok(expr)
    }

    /// One expression that is a number, and that may use this name for another number.
    pub fn function_of(&mut self, name: &str, stops: &'a [&'a str]) -> Parsed {
        self.locals.push(Local { name: name.into(), ty: Type::NUMBER, size: None });
        let expr = self.typed(Type::NUMBER, stops);
        self.locals.pop();
        expr
    }

    /// One expression of a given type, which ends at `and` too.
    pub fn term(&mut self, wanted: Type, stops: &'a [&'a str]) -> Parsed {
        self.stops = stops;
        self.checked(wanted, Self::sum)
    }

    /// One expression that is a number or an angle, where a number stays a number.
    pub fn number_or_angle(&mut self, stops: &'a [&'a str]) -> Parsed {
        let start = self.position();
        let expr = self.expression(stops)?;
        self.require(&expr, Type::ANGLE, start).map(|()| expr)
    }

    /// Fails unless an expression that was read from `start` has a given type.
    pub fn require(&self, expr: &Expr, wanted: Type, start: usize) -> Result<(), Diagnostic> {
        typing::require(expr, wanted, self.since(start))
    }

    /// What follows `each`, up to the colon. Its names stay in [`Self::locals`].
    pub fn each(&mut self) -> Result<Each, Diagnostic> {
        let item = self.new_name()?;
        let counter = if self.eat(",") { Some(self.new_name()?) } else { None };
        self.expect("in")?;
        let list = self.checked(Type::LIST, Self::or)?;
        self.locals.push(Local { name: item.clone(), ty: Type::one(list.ty.item), size: self.size(&list) });
        self.locals.extend(counter.iter().map(|name| Local { name: name.clone(), ty: Type::NUMBER, size: None }));
        let filter = self.eat("where").then(|| self.checked(Type::BOOLEAN, Self::or)).transpose()?;
        Ok(Each { item, counter, list, filter })
    }

    fn checked(&mut self, wanted: Type, rule: fn(&mut Self) -> Parsed) -> Parsed {
        let start = self.position();
        let expr = self.nested(rule)?;
        self.require(&expr, wanted, start).map(|()| expr)
    }

    pub(super) fn nested(&mut self, rule: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        if self.nesting == MAX_NESTING {
            let message = format!("this is nested more than {MAX_NESTING} deep, which is the limit");
            return Err(Diagnostic::new(self.peek().span.clone(), message)
                .because(Cause::OverLimit)
                .hint("give a part of it a name"));
        }
        self.nesting += 1;
        let expr = rule(self);
        self.nesting -= 1;
        expr
    }

    /// What a rule reads, and where it is written.
    pub(super) fn spanned(&mut self, rule: impl FnOnce(&mut Self) -> Parsed) -> Result<(Expr, Span), Diagnostic> {
        let start = self.position();
        let expr = rule(self)?;
        Ok((expr, self.since(start)))
    }

    /// Gives a typing rule's result its place, and keeps the tree shallow.
    pub(super) fn built(&self, start: usize, expr: Parsed) -> Parsed {
        let expr = expr.map_err(|diagnostic| Diagnostic { span: self.since(start), ..diagnostic })?;
        if expr.depth > MAX_DEPTH {
            let message = format!("this chains more than {MAX_DEPTH} operators, which is the limit");
            return Err(Diagnostic::new(self.since(start), message)
                .because(Cause::OverLimit)
                .hint("give a part of it a name"));
        }
        Ok(expr)
    }

    pub(super) fn choice(&mut self) -> Parsed {
        let start = self.position();
        if self.eat("if") {
            self.conditional(start)
        } else if self.eat("each") {
            self.comprehension(start)
        } else {
            self.or()
        }
    }

    /// What follows `if`. Inlining a rule that is seldom used would add its variables to the stack at each bracket.
    #[inline(never)]
    fn conditional(&mut self, start: usize) -> Parsed {
        let condition = self.checked(Type::BOOLEAN, Self::choice)?;
        self.expect("then")?;
        let (yes, yes_span) = self.spanned(|parser| parser.nested(Self::choice))?;
        self.expect("else")?;
        let (no, no_span) = self.spanned(|parser| parser.nested(Self::choice))?;
        self.doubt_mixture([(&yes, yes_span), (&no, no_span)], self.since(start));
        self.built(start, typing::choice(condition, yes, no))
    }

    /// What follows `each` in an expression.
    #[inline(never)]
    fn comprehension(&mut self, start: usize) -> Parsed {
        let outer = self.locals.len();
        let each = self.each()?;
        let body = if self.eat(":") {
            self.nested(Self::choice)?
        } else {
            Expr::named(&each.item, Type::one(each.list.ty.item))
        };
        self.locals.truncate(outer);
        self.built(start, typing::each(each, body))
    }

    fn chain(&mut self, ops: &[(&str, Op)], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let start = self.position();
        let (mut left, mut left_span) = self.spanned(operand)?;
        while let Some(&(_, op)) = ops.iter().find(|(text, _)| self.eat(text)) {
            let (right, right_span) = self.spanned(operand)?;
            self.doubt_mixture([(&left, left_span), (&right, right_span)], self.since(start));
            left = self.built(start, typing::binary(op, left, right))?;
            left_span = self.since(start);
        }
        Ok(left)
    }

    fn or(&mut self) -> Parsed {
        self.chain(&[("or", Op::Or)], |p| p.chain(&[("and", Op::And)], Self::not))
    }

    fn not(&mut self) -> Parsed {
        let start = self.position();
        if self.eat("not") {
            let inner = self.nested(Self::not)?;
            return self.built(start, typing::unary(Unary::Not, inner));
        }
        let (left, left_span) = self.spanned(Self::sum)?;
        let Some(op) = self.comparison() else { return Ok(left) };
        let (right, right_span) = self.spanned(Self::sum)?;
        self.doubt_mixture([(&left, left_span), (&right, right_span)], self.since(start));
        if self.comparison().is_some() {
            let diagnostic = Diagnostic::new(self.since(start), "comparisons cannot be chained");
            return Err(diagnostic.hint("join two with `and`, as in `0 < t and t < 1`"));
        }
        self.built(start, typing::binary(op, left, right))
    }

    fn comparison(&mut self) -> Option<Op> {
        use Op::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
        let mut ops = [Equal, Unequal, Less, AtMost, Greater, AtLeast].into_iter();
        if self.eat("=") { Some(Equal) } else { ops.find(|op| self.eat(op.symbols().0)) }
    }

    pub(super) fn sum(&mut self) -> Parsed {
        self.chain(&[("+", Op::Add), ("-", Op::Subtract)], Self::product)
    }

    pub(super) fn negation(&mut self) -> Parsed {
        let start = self.position();
        if self.eat("-") {
            let inner = self.nested(Self::negation)?;
            return self.built(start, typing::unary(Unary::Negate, inner));
        } else if self.eat("+") {
            return self.nested(Self::negation);
        }
        let base = self.postfix()?;
        if !self.eat("^") {
            return Ok(base);
        }
        let exponent = self.nested(Self::negation)?;
        self.built(start, typing::binary(Op::Power, base, exponent))
    }

    pub(super) fn postfix(&mut self) -> Parsed {
        let start = self.position();
        let mut expr = self.atom()?;
        loop {
            let free = self.lookup(self.peek().text).is_none();
            let mut unit =
                |names: [&str; 2]| free && self.ahead(1).text != "(" && names.iter().any(|name| self.eat(name));
            let degrees = unit(["deg", "degrees"]);
            let radians = unit(["rad", "radians"]);
            let next = if degrees || self.eat_degree_sign() {
                self.with_minutes(expr).and_then(|size| typing::unary(Unary::Degrees, size))
            } else if radians {
                typing::unary(Unary::Radians, expr)
            } else if self.sees("%") {
                self.percentage(expr)
            } else if let TokenKind::Superscript(power) = self.peek().kind {
                self.advance();
                typing::signed_number(power).and_then(|power| typing::binary(Op::Power, expr, power))
            } else if !self.sees_dot_product(&expr) && self.eat(".") {
                self.doubt_component(start);
                let fields =
                    [("x", Unary::X), ("y", Unary::Y), ("z", Unary::Z), ("start", Unary::Start), ("end", Unary::End)];
                let Some((_, field)) = fields.into_iter().find(|(name, _)| self.eat(name)) else {
                    let hint = "a vector has `.x`, `.y` and in 3D `.z`; a segment has `.start` and `.end`; a dot product is `dot(a, b)`";
                    return Err(self.expected("a part's name").hint(hint));
                };
                typing::unary(field, expr)
            } else {
                return Ok(expr);
            };
            expr = self.built(start, next)?;
        }
    }
}
