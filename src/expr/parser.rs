//! Tokens to typed expressions.
//!
//! ```text
//! choice     = "if" choice "then" choice "else" choice | each [":" choice] | or
//! each       = "each" name ["," name] "in" or ["where" or]
//! or         = and {"or" and}
//! and        = not {"and" not}
//! not        = "not" not | sum [("=" | "!=" | "<" | "<=" | ">" | ">=") sum]
//! sum        = product {("+" | "-") product}
//! product    = negation {("*" | "/" | "·" | "." | "×") negation | "∠" bare | power}
//! negation   = ("-" | "+") negation | power
//! power      = postfix ["^" negation]
//! postfix    = atom {"." field | "°" | "deg" | "rad" | "%" | superscript}
//! atom       = number [fraction] | fraction | text | name | points | ("angle" | "∠") points | "√" postfix
//!            | function [power of it] ("(" [name ":"] choice {"," …} ")" | bare)
//!            | "(" choice {"," …} ")" | "<" sum {"," …} ">" | "[" choice {"," …} "]" | "|" sum "|"
//! ```
//!
//! An unwritten product needs a number or a bracket on one side, and may not follow `/`. A `;` may stand for each
//! `,`. `atoms.rs` reads an `atom`, and `book_notation.rs` has the rules for `points`, `bare` and a function's power.

use super::ast::{Op, Unary};
use super::lexer::{Token, TokenKind, lex};
use super::tokens::{is_keyword, may_be_thousands};
use super::{Each, Expr, MAX_DEPTH, MAX_NESTING, Name, Scope, Type, typing};
use crate::fault::{Cause, Fault, Span, excerpt};

pub(super) type Parsed = Result<Expr, Fault>;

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
    /// What has been read so far that is probably not what was meant.
    pub warnings: Vec<Fault>,
    /// Statement words that end the expression, outside brackets.
    pub(super) stops: &'a [&'a str],
    nesting: usize,
    pub(super) in_bars: bool,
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
        }
    }

    /// One expression, which any of `stops` ends.
    pub fn expression(&mut self, stops: &'a [&'a str]) -> Parsed {
        self.stops = stops;
        self.choice()
    }

    /// All that is left, as `name = expression` or an expression alone.
    pub fn definition_or_expression(&mut self) -> Result<(Option<Name>, Expr), Fault> {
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
    pub fn require(&self, expr: &Expr, wanted: Type, start: usize) -> Result<(), Fault> {
        typing::require(expr, wanted, self.since(start))
    }

    /// What follows `each`, up to the colon. Its names stay in [`Self::locals`].
    pub fn each(&mut self) -> Result<Each, Fault> {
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
            return Err(Fault::new(self.peek().span.clone(), message)
                .because(Cause::OverLimit)
                .hint("give a part of it a name"));
        }
        self.nesting += 1;
        let expr = rule(self);
        self.nesting -= 1;
        expr
    }

    /// What a rule reads, and where it is written.
    fn spanned(&mut self, rule: impl FnOnce(&mut Self) -> Parsed) -> Result<(Expr, Span), Fault> {
        let start = self.position();
        let expr = rule(self)?;
        Ok((expr, self.since(start)))
    }

    /// Gives a typing rule's result its place, and keeps the tree shallow.
    pub(super) fn built(&self, start: usize, expr: Parsed) -> Parsed {
        let expr = expr.map_err(|fault| Fault { span: self.since(start), ..fault })?;
        if expr.depth > MAX_DEPTH {
            let message = format!("this chains more than {MAX_DEPTH} operators, which is the limit");
            return Err(Fault::new(self.since(start), message)
                .because(Cause::OverLimit)
                .hint("give a part of it a name"));
        }
        Ok(expr)
    }

    pub(super) fn choice(&mut self) -> Parsed {
        let start = self.position();
        if self.eat("if") {
            let condition = self.checked(Type::BOOLEAN, Self::choice)?;
            self.expect("then")?;
            let (yes, yes_span) = self.spanned(|parser| parser.nested(Self::choice))?;
            self.expect("else")?;
            let (no, no_span) = self.spanned(|parser| parser.nested(Self::choice))?;
            self.doubt_mixture([(&yes, yes_span), (&no, no_span)], self.since(start));
            self.built(start, typing::choice(condition, yes, no))
        } else if self.eat("each") {
            let outer = self.locals.len();
            let each = self.each()?;
            let body = if self.eat(":") {
                self.nested(Self::choice)?
            } else {
                Expr::named(&each.item, Type::one(each.list.ty.item))
            };
            self.locals.truncate(outer);
            self.built(start, typing::each(each, body))
        } else {
            self.or()
        }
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
            let fault = Fault::new(self.since(start), "comparisons cannot be chained");
            return Err(fault.hint("join two with `and`, as in `0 < t and t < 1`"));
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

    fn product(&mut self) -> Parsed {
        let start = self.position();
        let mut left = self.negation()?;
        let mut divided = false;
        let mut below_start = start;
        loop {
            let sign = ["*", "/", "·", ".", "×", "∠"].into_iter().find(|sign| self.eat(sign));
            if sign.is_none() && !self.sees_unwritten_product()? {
                self.doubt_conversion(&left, self.since(start));
                return Ok(left);
            }
            let right_start = self.position();
            let mut right = if sign == Some("∠") { self.bare_angle(start)? } else { self.negation()? };
            // Nothing can be divided by a vector, so `u.v / v.v` is one product over another.
            if sign == Some("/") && right.ty.is_vector() && (self.eat("·") || self.eat(".")) {
                let last = self.negation()?;
                right = self.built(right_start, typing::product("·", right, last))?;
            }
            // Nothing can be divided by a vector, so `3/5 i` is clear, though `1/2 a·b` is not.
            let scales_a_vector = right.ty.is_vector() && !["·", ".", "×"].iter().any(|sign| self.sees(sign));
            if sign.is_none() && divided && !scales_a_vector {
                let fault = Fault::new(self.since(start), "it is not clear how much is under the `/`");
                let (above, below) = (
                    excerpt(&self.source[start..below_start]),
                    excerpt(self.source[below_start..right_start].trim_end()),
                );
                let rest = excerpt(&self.source[self.since(right_start)]);
                return Err(fault.hint(format!("add brackets: `{above}({below} {rest})` or `({above}{below}){rest}`")));
            }
            divided = sign == Some("/");
            below_start = right_start;
            let product =
                if divided { self.quotient(left, right) } else { typing::product(sign.unwrap_or("*"), left, right) };
            left = self.built(start, product)?;
        }
    }

    fn sees_unwritten_product(&self) -> Result<bool, Fault> {
        let before = &self.tokens[self.at - 1];
        let next = self.peek();
        let after_number = matches!(before.kind, TokenKind::Number(_) | TokenKind::Fraction(..));
        Ok(match next.kind {
            TokenKind::Number(_) if after_number => {
                let fault = Fault::new(before.span.start..next.span.end, "two numbers stand side by side");
                if may_be_thousands(before.text, next.text) {
                    let joined = format!("{}{}", before.text, next.text);
                    return Err(fault.hint(format!("write a large number with no space, as `{joined}`")));
                }
                return Err(fault.hint("put an operator between them, or a comma if they are parts of a vector"));
            }
            TokenKind::Number(_) | TokenKind::Fraction(..) => true,
            TokenKind::Symbol => matches!(next.text, "(" | "⟨" | "[" | "√") || (next.text == "|" && !self.in_bars),
            // This is a statement's `unit "N"`, and no call of the function.
            TokenKind::Word
                if self.sees("unit") && self.lookup(next.text).is_none() && self.ahead(1).kind == TokenKind::Text =>
            {
                false
            }
            TokenKind::Word => {
                let stops = self.stops.iter().any(|stop| self.sees(stop));
                // An unknown word after a space is more likely a misspelt statement word.
                let stray = !self.stops.is_empty() && !self.is_known(next.text) && before.span.end < next.span.start;
                let after_sign = matches!(before.kind, TokenKind::Symbol | TokenKind::Superscript(_));
                (after_number || after_sign || self.may_follow_a_name(next.text))
                    && !(stops || stray || is_keyword(next.text))
            }
            _ => false,
        })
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
