//! The parts of the grammar that read what books and calculators write: `PQ`, `angle ABC`, `8cos27°`, `cos⁻¹`, `1½`.
//!
//! A name of the user's own always comes first, so none of these can change what a saved file means.

use super::atoms::constant;
use super::characters::{plain, plain_text};
use super::functions::DISPLACEMENT;
use super::lexer::{Token, lex};
use super::parser::Parsed;
use super::products::BareCall;
use super::typing::Argument;
use super::{BaseVector, Expr, Function, Node, Op, Parser, TokenKind, Type, functions, typing};
use crate::diagnostic::{Diagnostic, Span, excerpt};

/// A word names no more points than this.
const MAX_JOINED_POINTS: usize = 26;

pub(super) fn base_vector(word: &str) -> Option<BaseVector> {
    match word {
        "i" | "î" | "i\u{302}" | "ı\u{302}" | "i\u{20d7}" => Some(BaseVector::I),
        "j" | "ĵ" | "j\u{302}" | "ȷ\u{302}" | "j\u{20d7}" => Some(BaseVector::J),
        "k" | "k\u{302}" | "k\u{20d7}" => Some(BaseVector::K),
        _ => None,
    }
}

pub(super) fn fraction(above: u8, below: u8) -> Parsed {
    typing::binary(Op::Divide, Expr::number(above.into()), Expr::number(below.into()))
}

fn displacement(from: &Expr, to: &Expr) -> Expr {
    let function = DISPLACEMENT.in_space().filter(|_| from.ty.is_in_space()).unwrap_or(&DISPLACEMENT);
    Expr::new(Node::Call(function, vec![Some(from.clone()), Some(to.clone())]), from.ty)
}

/// `midpoint(AB)`, `distance(AB)` or `round(x, 2)`, as calls that have the usual number of arguments.
pub(super) fn call_as_in_a_book(function: &Function, arguments: &[Argument<'_>]) -> Option<Parsed> {
    match (function.name, arguments) {
        ("midpoint" | "distance", [only]) => {
            let [from, to] = only.value.ends()?;
            Some(typing::call_named(function.name, [from.clone(), to.clone()]))
        }
        ("round", [x, decimals]) if [x, decimals].iter().all(|argument| argument.value.ty == Type::NUMBER) => {
            Expr::from_formula("round(x * 10^n) / 10^n", &[("x", &x.value), ("n", &decimals.value)]).map(Ok)
        }
        _ => None,
    }
}

fn needs_no_brackets(word: &str) -> Option<&'static Function> {
    functions::find(&plain_text(word)).filter(|function| function.may_omit_brackets)
}

/// The function that a word such as `cos27` or `cosθ` starts with, and the length of its name.
fn function_at_start(word: &str) -> Option<(&'static Function, usize)> {
    let length = word.find(|c: char| plain(c).is_ascii_digit() || ('α'..='ω').contains(&c))?;
    // The digits of `log2` may be its base.
    Some((needs_no_brackets(&word[..length]).filter(|function| function.name != "log")?, length))
}

impl Parser<'_> {
    /// Whether a word with no meaning of its own has one as several things run together.
    pub(super) fn is_book_notation(&self, word: &str) -> bool {
        function_at_start(word).is_some() || self.points(word).is_some() || self.projected_onto(word).is_some()
    }

    /// Whether a name before this word multiplies it, as in `r cos θ` or `a i`.
    pub(super) fn may_follow_a_name(&self, word: &str) -> bool {
        let is_function = needs_no_brackets(word).is_some() || function_at_start(word).is_some();
        self.lookup(word).is_none() && (is_function || base_vector(word).is_some())
    }

    /// A number that has just been read, with any fraction that makes it a mixed number such as `1½`.
    pub(super) fn number(&mut self, value: f64, written: &str, span: Span) -> Parsed {
        self.doubt_number(value, written, span);
        match self.peek().kind {
            TokenKind::Fraction(above, below) if value.fract() == 0.0 => {
                self.advance();
                typing::binary(Op::Add, Expr::number(value), fraction(above, below)?)
            }
            _ => Ok(Expr::number(value)),
        }
    }

    /// Reads `°`, or the raised zero that is typed for it after a number, as in `45⁰`.
    pub(super) fn eat_degree_sign(&mut self) -> bool {
        let is_raised_zero = self.peek().text == "⁰" && matches!(self.tokens[self.at - 1].kind, TokenKind::Number(_));
        if is_raised_zero {
            self.advance();
        }
        is_raised_zero || self.eat("°")
    }

    /// A number that has just been read, and whose `%` comes next.
    pub(super) fn percentage(&mut self, number: Expr) -> Parsed {
        self.advance();
        if matches!(self.peek().kind, TokenKind::Number(_)) || self.sees("(") || self.lookup(self.peek().text).is_some()
        {
            let hint = "for a share, write `20% * x`; for a remainder, write `x - y * floor(x / y)`";
            return Err(Diagnostic::new(0..0, "`%` means per cent, so an operator must follow it").hint(hint));
        }
        typing::binary(Op::Divide, number, Expr::number(100.0))
    }

    /// A number of `degrees` that has just been read, with any minutes after it, as in `30°15′`.
    pub(super) fn with_minutes(&mut self, degrees: Expr) -> Parsed {
        let (TokenKind::Number(minutes), true) = (self.peek().kind, self.ahead(1).is("′")) else {
            return Ok(degrees);
        };
        self.advance();
        self.advance();
        typing::binary(Op::Add, degrees, typing::binary(Op::Divide, Expr::number(minutes), Expr::number(60.0))?)
    }

    /// Whether the next token is the `.` of `u.v`, and not that of `u.x`.
    pub(super) fn sees_dot_product(&self, left: &Expr) -> bool {
        let next = self.ahead(1);
        let is_a_part = ["x", "y", "start", "end"].iter().any(|part| next.text.eq_ignore_ascii_case(part));
        let is_a_value =
            if next.kind == TokenKind::Word { self.is_known(next.text) } else { next.kind == TokenKind::Symbol };
        self.sees(".")
            && left.ty.is_vector()
            && !is_a_part
            && !(left.ty.is_in_space() && next.text.eq_ignore_ascii_case("z"))
            && is_a_value
    }

    /// The vector `v` of a word such as `proj_v`.
    pub(super) fn projected_onto(&self, word: &str) -> Option<Expr> {
        let name = word.strip_prefix("proj_")?;
        let onto = match self.lookup(name) {
            Some(ty) => Expr::named(&name.into(), ty?),
            None => constant(name).or_else(|| self.joined_points(name)?.ok())?,
        };
        onto.ty.is_vector().then_some(onto)
    }

    /// The points that a word such as `PQ` or `A1B1C1` joins. `O` is the origin, unless it has been defined.
    fn points(&self, word: &str) -> Option<Vec<Expr>> {
        let starts: Vec<usize> =
            word.match_indices(char::is_uppercase).map(|(at, _)| at).take(MAX_JOINED_POINTS + 1).collect();
        if starts.first() != Some(&0) || !(2..=MAX_JOINED_POINTS).contains(&starts.len()) {
            return None;
        }
        let ends = starts[1..].iter().copied().chain([word.len()]);
        let names: Vec<&str> = starts.iter().zip(ends).map(|(&start, end)| &word[start..end]).collect();
        // The points are all flat, or all in space.
        let kind = names
            .iter()
            .find_map(|name| self.lookup(name))
            .unwrap_or(Some(Type::VECTOR))
            .filter(|ty| ty.is_vector())?;
        let origin = vec![Expr::number(0.0); if kind.is_in_space() { 3 } else { 2 }];
        let point = |name: &str| match self.lookup(name) {
            Some(ty) => (ty? == kind).then(|| Expr::named(&name.into(), kind)),
            None => typing::vector(origin.clone()).ok().filter(|_| name == "O"),
        };
        names.into_iter().map(point).collect()
    }

    /// Two points are the move from the first to the second, and more are the corners of a polygon.
    pub(super) fn joined_points(&self, word: &str) -> Option<Parsed> {
        let points = self.points(word)?;
        Some(if let [from, to] = points.as_slice() { Ok(displacement(from, to)) } else { typing::list(points) })
    }

    /// Whether `ABC` or `(ABC)` comes next.
    pub fn sees_three_points(&self) -> bool {
        let word = if self.sees("(") && self.ahead(2).is(")") { self.ahead(1) } else { self.peek() };
        word.kind == TokenKind::Word && self.points(word.text).is_some_and(|points| points.len() == 3)
    }

    /// Reads `ABC`, and gives the vectors `BA` and `BC`, and then the corner `B`.
    pub fn corner(&mut self) -> Result<[Expr; 3], Diagnostic> {
        let has_brackets = self.eat("(");
        let Some([a, b, c]) = self.points(self.peek().text).and_then(|points| <[Expr; 3]>::try_from(points).ok())
        else {
            return Err(self
                .expected("three points that have been defined")
                .hint("write `angle ABC`, or `6∠45°` for a vector"));
        };
        self.advance();
        if has_brackets {
            self.expect(")")?;
        }
        Ok([displacement(&b, &a), displacement(&b, &c), b])
    }

    pub(super) fn angle_at_a_corner(&mut self, start: usize) -> Parsed {
        let [first, second, _] = self.corner()?;
        self.built(start, typing::call_named("angle", [first, second]))
    }

    /// If the word that has just been read is like `cos27`, this gives its function, and puts the rest back to be read.
    pub(super) fn split_function(&mut self, word: &str, span: &Span) -> Option<&'static Function> {
        // `sin2(x)` may mean a square.
        let (function, length) =
            function_at_start(word).filter(|_| !(self.sees("(") && self.position() == span.end))?;
        // The decimals of `cos27.5` are a token of their own.
        let has_decimals = self.position() == span.end && matches!(self.peek().kind, TokenKind::Number(_));
        let end = if has_decimals { self.peek().span.end } else { span.end };
        let name = Token { kind: TokenKind::Word, text: function.name, span: span.start..span.start + length };
        let mut tokens = lex(self.source, name.span.end..end);
        tokens.pop();
        tokens.insert(0, name);
        self.tokens.splice(self.at - 1..self.at + usize::from(has_decimals), tokens);
        Some(function)
    }

    /// What follows a function's name when that is not a bracket: a power of the function, or a bare value.
    pub(super) fn call_without_brackets(&mut self, function: &'static Function, name: Span) -> Parsed {
        let needs_brackets = || {
            let message = format!("`{}` is a function, and needs brackets", function.name);
            Diagnostic::new(name.clone(), message).hint(format!("write `{}`", function.signature()))
        };
        if !function.may_omit_brackets || self.at_end() {
            return Err(needs_brackets());
        }
        let call = match self.power_of_function()? {
            None => {
                let value_start = self.position();
                let is_angle = function.params[0].1 == Type::ANGLE;
                let value = if is_angle { self.bare_angle(name.start)? } else { self.bare_value(name.start)? };
                self.bare_call = (is_angle && value.ty == Type::NUMBER).then(|| BareCall {
                    start: name.start,
                    number: self.since(value_start),
                    is_literal: value.is_literal(),
                });
                typing::call_named(function.name, [value])
            }
            Some(-1.0) => {
                let inverse = functions::find(&format!("a{}", function.name)).ok_or_else(needs_brackets)?;
                return self.nested(|parser| parser.call(inverse, name));
            }
            Some(power) => {
                let value = self.nested(|parser| parser.call(function, name.clone()))?;
                typing::binary(Op::Power, value, typing::signed_number(power)?)
            }
        };
        self.built(name.start, call)
    }

    /// The power of `cos²`, `cos^2`, `cos^-1` or `cos^(-1)`, if one comes next.
    fn power_of_function(&mut self) -> Result<Option<f64>, Diagnostic> {
        if let TokenKind::Superscript(power) = self.peek().kind {
            self.advance();
            return Ok(Some(power));
        } else if !self.eat("^") {
            return Ok(None);
        }
        let has_brackets = self.eat("(");
        let sign = if self.eat("-") { -1.0 } else { 1.0 };
        let TokenKind::Number(size) = self.peek().kind else {
            return Err(self
                .expected("a number")
                .hint("write `cos^-1(x)` for the inverse, or `cos^2(x)` for the square"));
        };
        self.advance();
        if has_brackets {
            self.expect(")")?;
        }
        Ok(Some(sign * size))
    }

    /// The angle of `sin 27°` or `6∠45°`. The whole expression begins at `start`.
    pub(super) fn bare_angle(&mut self, start: usize) -> Parsed {
        let own_start = self.position();
        if self.sees_three_points() {
            return self.angle_at_a_corner(own_start);
        }
        let angle = self.bare_value(start)?;
        self.doubt_angle(&angle, self.since(own_start), self.since(start));
        Ok(angle)
    }

    /// One term, such as `27°`, `2θ` or `3pi/4`. Where it is not clear how far that goes, brackets are asked for.
    fn bare_value(&mut self, start: usize) -> Parsed {
        let own_start = self.position();
        let mut value = self.nested(Self::negation)?;
        let next = self.peek();
        let next_type = self.lookup(next.text).flatten().or_else(|| Some(constant(next.text)?.ty));
        let is_a_factor = next.kind == TokenKind::Word && next_type.is_some_and(|ty| ty.fits(Type::ANGLE));
        let follows_a_number = matches!(self.tokens[self.at - 1].kind, TokenKind::Number(_) | TokenKind::Fraction(..));
        if follows_a_number && is_a_factor && !self.stops.iter().any(|stop| self.sees(stop)) {
            let factor = self.nested(Self::negation)?;
            value = self.built(own_start, typing::binary(Op::Multiply, value, factor))?;
        }
        let divides_by_a_number = self.sees("/") && matches!(self.ahead(1).kind, TokenKind::Number(_));
        if divides_by_a_number && value.any(&|part| part.node == Node::Pi) {
            self.advance();
            let below = self.nested(Self::negation)?;
            return self.built(own_start, self.quotient(value, below));
        }
        let has_unit = value.ty == Type::ANGLE && value.names().is_empty();
        if !has_unit && (divides_by_a_number || (self.sees("*") && value.names().is_empty())) {
            let head = self.source[start..own_start].trim();
            let value = &self.source[self.since(own_start)];
            let rest =
                format!("{}{}{}", self.peek().text, self.ahead(1).text, if self.ahead(2).is("°") { "°" } else { "" });
            let diagnostic = Diagnostic::new(
                start..self.ahead(1).span.end,
                format!("it is not clear how much `{}` applies to", excerpt(head)),
            );
            let readings = [format!("{head}({value}{rest})"), format!("({head} {value}){rest}")];
            let diagnostic =
                diagnostic.hint(format!("add brackets: `{}` or `{}`", excerpt(&readings[0]), excerpt(&readings[1])));
            let last = self.ahead(if self.ahead(2).is("°") { 2 } else { 1 });
            let is_one_term =
                self.ahead(1).kind != TokenKind::Symbol && !self.ahead(2).is("(") && !self.ahead(2).is(".");
            return Err(if is_one_term {
                diagnostic.offer(self.source, start..last.span.end, readings)
            } else {
                diagnostic
            });
        }
        Ok(value)
    }
}
