//! Tokens to typed expressions.
//!
//! ```text
//! choice     = "if" choice "then" choice "else" choice | each [":" choice] | or
//! each       = "each" name ["," name] "in" or ["where" or]
//! or         = and {"or" and}
//! and        = not {"and" not}
//! not        = "not" not | sum [("=" | "!=" | "<" | "<=" | ">" | ">=") sum]
//! sum        = product {("+" | "-") product}
//! product    = negation {("*" | "/" | "·" | "×") negation | power}
//! negation   = ("-" | "+") negation | power
//! power      = postfix ["^" negation]
//! postfix    = atom {"." field | "°" | "deg" | "rad" | "²"}
//! atom       = number | text | name | function "(" [name ":"] choice {"," …} ")" | "√" postfix
//!            | "(" choice ["," choice] ")" | "<" sum "," sum ">" | "[" choice {"," …} "]" | "|" sum "|"
//! ```
//!
//! An unwritten product needs a number or a bracket on one side, and may not follow `/`.

use super::ast::{Op, Unary};
use super::functions::{self, FUNCTIONS, Function};
use super::lexer::{Kind, Token, lex};
use super::scope::WORDS;
use super::tokens::is_keyword;
use super::typing::{self, Argument};
use super::{Each, Expr, MAX_DEPTH, MAX_ITEMS, MAX_NESTING, Name, Node, Scope, Type};
use crate::fault::{Fault, Span, excerpt};

type Parsed = Result<Expr, Fault>;

/// Parses all of `source[span]` as one expression.
pub fn parse(source: &str, span: Span, scope: &Scope) -> Parsed {
    let mut parser = Parser::new(source, span, scope);
    let expr = parser.expression(&[])?;
    parser.finish().map(|()| expr)
}

pub struct Parser<'a> {
    pub(super) tokens: Vec<Token<'a>>,
    pub(super) at: usize,
    scope: &'a Scope,
    /// The names that `each` has brought in.
    pub locals: Vec<(Name, Type)>,
    /// Statement words that end the expression, outside brackets.
    stops: &'a [&'a str],
    nesting: usize,
    in_bars: bool,
}

impl<'a> Parser<'a> {
    pub fn new(source: &'a str, span: Span, scope: &'a Scope) -> Self {
        let tokens = lex(source, span);
        Self { tokens, at: 0, scope, locals: Vec::new(), stops: &[], nesting: 0, in_bars: false }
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
        let start = self.mark();
        let expr = self.expression(stops)?;
        self.require(&expr, wanted, start).map(|()| expr)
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
        self.locals.push((item.clone(), Type::one(list.ty.kind)));
        self.locals.extend(counter.iter().map(|name| (name.clone(), Type::NUMBER)));
        let filter = self.eat("where").then(|| self.checked(Type::BOOLEAN, Self::or)).transpose()?;
        Ok(Each { item, counter, list, filter })
    }

    fn checked(&mut self, wanted: Type, rule: fn(&mut Self) -> Parsed) -> Parsed {
        let start = self.mark();
        let expr = self.nested(rule)?;
        self.require(&expr, wanted, start).map(|()| expr)
    }

    fn nested(&mut self, rule: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        if self.nesting == MAX_NESTING {
            let message = format!("this is nested more than {MAX_NESTING} deep, which is the limit");
            return Err(Fault::new(self.peek().span.clone(), message).hint("give a part of it a name"));
        }
        self.nesting += 1;
        let expr = rule(self);
        self.nesting -= 1;
        expr
    }

    /// Gives a typing rule's result its place, and keeps the tree shallow.
    fn built(&self, start: usize, expr: Parsed) -> Parsed {
        let expr = expr.map_err(|fault| Fault { span: self.since(start), ..fault })?;
        if expr.depth > MAX_DEPTH {
            let message = format!("this chains more than {MAX_DEPTH} operators, which is the limit");
            return Err(Fault::new(self.since(start), message).hint("give a part of it a name"));
        }
        Ok(expr)
    }

    fn choice(&mut self) -> Parsed {
        let start = self.mark();
        if self.eat("if") {
            let condition = self.checked(Type::BOOLEAN, Self::choice)?;
            self.expect("then")?;
            let yes = self.nested(Self::choice)?;
            self.expect("else")?;
            let no = self.nested(Self::choice)?;
            self.built(start, typing::choice(condition, yes, no))
        } else if self.eat("each") {
            let outer = self.locals.len();
            let each = self.each()?;
            let body = if self.eat(":") {
                self.nested(Self::choice)?
            } else {
                Expr::named(&each.item, Type::one(each.list.ty.kind))
            };
            self.locals.truncate(outer);
            self.built(start, typing::each(each, body))
        } else {
            self.or()
        }
    }

    fn chain(&mut self, ops: &[(&str, Op)], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let start = self.mark();
        let mut left = operand(self)?;
        while let Some(&(_, op)) = ops.iter().find(|(text, _)| self.eat(text)) {
            let right = operand(self)?;
            left = self.built(start, typing::binary(op, left, right))?;
        }
        Ok(left)
    }

    fn or(&mut self) -> Parsed {
        self.chain(&[("or", Op::Or)], |p| p.chain(&[("and", Op::And)], Self::not))
    }

    fn not(&mut self) -> Parsed {
        let start = self.mark();
        if self.eat("not") {
            let inner = self.nested(Self::not)?;
            return self.built(start, typing::unary(Unary::Not, inner));
        }
        let left = self.sum()?;
        let Some(op) = self.comparison() else { return Ok(left) };
        let right = self.sum()?;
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

    fn sum(&mut self) -> Parsed {
        self.chain(&[("+", Op::Add), ("-", Op::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed {
        let start = self.mark();
        let mut left = self.negation()?;
        let mut divided = false;
        loop {
            let sign = ["*", "/", "·", "×"].into_iter().find(|sign| self.eat(sign));
            if sign.is_none() && !self.sees_unwritten_product()? {
                return Ok(left);
            }
            let right = self.negation()?;
            if sign.is_none() && divided {
                let fault = Fault::new(self.since(start), "it is not clear how much is under the `/`");
                return Err(fault.hint("add brackets: `1/(2a)` or `(1/2)a`"));
            }
            divided = sign == Some("/");
            left = self.built(start, typing::product(sign.unwrap_or("*"), left, right))?;
        }
    }

    fn sees_unwritten_product(&self) -> Result<bool, Fault> {
        let (before, next) = (&self.tokens[self.at - 1], self.peek());
        let after_number = matches!(before.kind, Kind::Number(_));
        Ok(match next.kind {
            Kind::Number(_) if after_number => {
                let fault = Fault::new(before.span.start..next.span.end, "two numbers stand side by side");
                return Err(fault.hint("put a comma or an operator between them"));
            }
            Kind::Number(_) => true,
            Kind::Symbol => matches!(next.text, "(" | "⟨" | "√") || (next.text == "|" && !self.in_bars),
            Kind::Word => {
                let stops = self.stops.iter().any(|stop| self.sees(stop));
                // An unknown word after a space is more likely a misspelt statement word.
                let stray = !self.stops.is_empty() && !self.is_known(next.text) && before.span.end < next.span.start;
                (after_number || before.kind == Kind::Symbol) && !(stops || stray || is_keyword(next.text))
            }
            _ => false,
        })
    }

    fn negation(&mut self) -> Parsed {
        let start = self.mark();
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

    fn postfix(&mut self) -> Parsed {
        let start = self.mark();
        let mut expr = self.atom()?;
        loop {
            let free = self.lookup(self.peek().text).is_none();
            let mut unit =
                |names: [&str; 2]| free && self.ahead(1).text != "(" && names.iter().any(|name| self.eat(name));
            let (degrees, radians) = (unit(["deg", "degrees"]), unit(["rad", "radians"]));
            let next = if degrees || self.eat("°") {
                typing::unary(Unary::Degrees, expr)
            } else if radians {
                typing::unary(Unary::Radians, expr)
            } else if self.eat("²") {
                typing::binary(Op::Power, expr, Expr::number(2.0))
            } else if self.eat(".") {
                let fields = [("x", Unary::X), ("y", Unary::Y), ("start", Unary::Start), ("end", Unary::End)];
                let Some((_, field)) = fields.into_iter().find(|(name, _)| self.eat(name)) else {
                    let hint =
                        "a vector has `.x` and `.y`; a segment has `.start` and `.end`; a dot product is `dot(a, b)`";
                    return Err(self.expected("a part's name").hint(hint));
                };
                typing::unary(field, expr)
            } else {
                return Ok(expr);
            };
            expr = self.built(start, next)?;
        }
    }

    fn atom(&mut self) -> Parsed {
        let Token { kind, text, span } = self.peek().clone();
        let opens = matches!(text, "(" | "<" | "⟨" | "[" | "|" | "√");
        match kind {
            Kind::Number(_) | Kind::Text => {}
            Kind::Word if !is_keyword(text) => {}
            Kind::Symbol if opens => {}
            Kind::Word if self.sees("if") || self.sees("each") => {
                return Err(self.expected("a value").hint(format!("put the whole `{text}` in brackets")));
            }
            _ => return Err(self.expected("a value")),
        }
        self.advance();
        match kind {
            Kind::Number(value) => Ok(Expr::number(value)),
            Kind::Text => Ok(Expr::new(Node::Word(text.into()), Type::WORD)),
            Kind::Word => self.word(text, span),
            _ if text == "|" && self.in_bars => {
                Err(Fault::new(span, "bars cannot go inside bars").hint("write the inner pair as `length(…)`"))
            }
            _ => self.bracketed(|parser| parser.group(text, span.start)),
        }
    }

    fn bracketed(&mut self, rule: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        let outer = (std::mem::take(&mut self.stops), std::mem::take(&mut self.in_bars));
        let expr = self.nested(rule);
        (self.stops, self.in_bars) = outer;
        expr
    }

    fn group(&mut self, open: &str, start: usize) -> Parsed {
        let (close, rule): (_, fn(&mut Self) -> Parsed) = match open {
            "√" => {
                let inner = self.postfix()?;
                return self.built(start, typing::call_named("sqrt", [inner]));
            }
            "|" => {
                self.in_bars = true;
                let inner = self.sum()?;
                self.expect("|")?;
                let function = if inner.ty == Type::VECTOR { "length" } else { "abs" };
                return self.built(start, typing::call_named(function, [inner]));
            }
            "(" => (")", Self::choice),
            "[" => ("]", Self::choice),
            "<" => (">", Self::sum),
            _ => ("⟩", Self::sum),
        };
        let mut items = self.separated(close, if open == "[" { MAX_ITEMS } else { 2 }, rule)?;
        match open {
            "[" => self.built(start, typing::list(items)),
            "(" if items.len() == 1 => Ok(items.remove(0)),
            _ => self.built(start, typing::vector(items)),
        }
    }

    /// Items with commas between them, of which there should be no more than `most`.
    fn separated<T>(
        &mut self,
        close: &str,
        most: usize,
        item: impl Fn(&mut Self) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let (mut items, mut tight, mut spaced) = (Vec::new(), None, false);
        while !self.eat(close) {
            if items.len() == MAX_ITEMS {
                let message = "this list has more than 1,000 items, which is the limit";
                return Err(Fault::new(self.peek().span.clone(), message).hint("use fewer"));
            }
            items.push(item(self)?);
            spaced |= self.sees(",") && self.peek().span.end < self.ahead(1).span.start;
            tight = tight.or_else(|| self.decimal_comma(self.at));
            if !self.eat(",") && !self.sees(close) {
                return Err(tight.filter(|_| self.peek().text == ";").unwrap_or(self.expected(&format!("`{close}`"))));
            }
        }
        // `(1,5)` is plainly a vector, but `[1,5, 2]` may be two numbers or three.
        tight.filter(|_| spaced || items.len() > most).map_or(Ok(items), Err)
    }

    fn lookup(&self, word: &str) -> Option<Option<Type>> {
        let local = self.locals.iter().rev().find(|(name, _)| **name == *word);
        local.map(|&(_, ty)| Some(ty)).or_else(|| self.scope.types.get(word).copied())
    }

    pub fn is_known(&self, word: &str) -> bool {
        self.lookup(word).is_some() || functions::find(word).is_some() || constant(word).is_some()
    }

    fn word(&mut self, word: &str, span: Span) -> Parsed {
        if let Some(ty) = self.lookup(word) {
            return ty.map(|ty| Expr::named(&word.into(), ty)).ok_or(Fault::new(span, ""));
        } else if let Some(function) = functions::find(word) {
            return self.call(function, span);
        }
        constant(word).ok_or_else(|| {
            let fault = Fault::new(span, format!("`{}` is not defined", excerpt(word)));
            if let Some(ours) = super::hints::meant(word, self.scope) {
                return fault.hint(format!("did you mean `{ours}`?"));
            }
            let locals = self.locals.iter().map(|(name, _)| &**name);
            let built_in = FUNCTIONS.iter().flat_map(|group| group.iter().map(|f| f.name));
            let known = self.scope.names().chain(locals).chain(built_in).chain(WORDS.iter().copied());
            let example = format!("define it on an earlier line, as in `{} = (3, 4)`", excerpt(word));
            fault.suggest(word, known.chain(["pi", "true", "false"]), example)
        })
    }

    fn call(&mut self, function: &'static Function, name: Span) -> Parsed {
        if !self.eat("(") {
            let message = format!("`{}` is a function, and needs brackets", function.name);
            let inverse = functions::find(&format!("a{}", function.name)).filter(|_| self.sees("^"));
            let hint =
                inverse.map_or(String::new(), |inverse| format!(", or `{}` for its inverse", inverse.signature()));
            return Err(Fault::new(name, message).hint(format!("write `{}`{hint}", function.signature())));
        }
        self.bracketed(|parser| {
            let arguments = parser.separated(")", function.params.len(), |p| {
                let start = p.mark();
                let named = p.peek().kind == Kind::Word && p.ahead(1).text == ":";
                let name = named.then(|| (p.advance().text, p.advance()).0);
                Ok(Argument { name, value: p.choice()?, span: p.since(start) })
            })?;
            let call = typing::call(function, arguments, parser.since(name.start))?;
            parser.built(name.start, Ok(call))
        })
    }
}

fn constant(word: &str) -> Option<Expr> {
    let word = &*word.to_ascii_lowercase();
    Some(match word {
        "pi" | "π" => Expr::new(Node::Pi, Type::NUMBER),
        "true" | "false" => Expr::truth(word == "true"),
        _ if WORDS.contains(&word) => Expr::new(Node::Word(word.into()), Type::WORD),
        _ => return None,
    })
}
