//! The operators of a formula, from the loosest to the tightest.
//!
//! ```text
//! choice     = "if" choice "then" choice "else" choice | "each" each [":" choice] | or ["in" unit]
//! each       = name ["," name] "in" or ["where" or]
//! or         = and {"or" and}
//! and        = not {"and" not}
//! not        = "not" not | sum [("=" | "!=" | "<" | "<=" | ">" | ">=") sum]
//! sum        = product {("+" | "-") product}
//! product    = quantity {("*" | "/" | "·" | "." | "×" | "x") quantity | "∠" bare [unit] | direction | quantity}
//! quantity   = negation [unit]
//! negation   = ("-" | "+") negation | suffixed ["^" negation]
//! suffixed   = atom {"." field | "°" | "deg" | "rad" | "%" | superscript}
//! ```
//!
//! An unwritten product needs a number or a bracket on one side, or a name of one letter after it. `atoms.rs` parses an
//! `atom`, `book_notation.rs` a `bare` value, `units.rs` a `unit` and `directions.rs` a `direction`.

use super::{Parsed, Parser};
use crate::diagnostic::{Diagnostic, quoted};
use crate::locale::Message;
use crate::syntax::lexer::Dialect;
use crate::syntax::{
    Each, Factor, Field, Formula, FormulaKind, Op, Prefix, Role, Sign, Suffix, SuffixKind, TokenKind, is_reserved,
    may_be_thousands,
};

const COMPARISONS: &[(&str, Op)] = &[
    ("=", Op::Equal),
    ("==", Op::Equal),
    ("!=", Op::Unequal),
    ("<", Op::Less),
    ("<=", Op::AtMost),
    (">", Op::Greater),
    (">=", Op::AtLeast),
];
const SIGNS: &[(&str, Sign)] = &[
    ("*", Sign::Star),
    ("/", Sign::Slash),
    ("·", Sign::Dot),
    (".", Sign::FullStop),
    ("×", Sign::Cross),
    ("∠", Sign::Polar),
];

impl Parser<'_> {
    pub(super) fn choice(&mut self) -> Parsed {
        let start = self.position();
        if self.eat("if") {
            self.conditional(start)
        } else if self.eat("each") {
            self.comprehension(start)
        } else {
            let first = self.or().and_then(|first| self.with_conversion(first))?;
            if self.dialect == Dialect::Code { self.choice_in_code(first) } else { Ok(first) }
        }
    }

    /// What follows `if`. Inlining a rule that is seldom used would add its variables to the stack at each bracket.
    #[inline(never)]
    fn conditional(&mut self, start: usize) -> Parsed {
        let condition = self.nested(Self::choice)?;
        self.expect("then")?;
        let yes = self.nested(Self::choice)?;
        self.expect_else()?;
        let no = self.nested(Self::choice)?;
        Ok(self.formula_since(start, FormulaKind::If(Box::new([condition, yes, no]))))
    }

    /// What follows `each` in a formula.
    #[inline(never)]
    fn comprehension(&mut self, start: usize) -> Parsed {
        let outer = self.locals.len();
        let each = self.each()?;
        let body = self.eat(":").then(|| self.nested(Self::choice)).transpose()?;
        self.locals.truncate(outer);
        Ok(self.formula_since(start, FormulaKind::Each(each, body.map(Box::new))))
    }

    /// What follows `each`, up to the colon. The names that it brings in stay in [`Self::locals`].
    pub(super) fn each(&mut self) -> Parsed<Box<Each>> {
        let item = self.local_name()?;
        let counter = self.eat(",").then(|| self.local_name()).transpose()?;
        self.expect("in")?;
        let list = self.nested(Self::or)?;
        self.locals.extend([&item].into_iter().chain(&counter).map(|name| &self.source[name.clone()]));
        let filter = self.eat("where").then(|| self.nested(Self::or)).transpose()?;
        Ok(Box::new(Each { item, counter, list, filter }))
    }

    fn eat_one_of<T: Copy>(&mut self, signs: &[(&str, T)]) -> Option<T> {
        signs.iter().find(|(text, _)| self.eat(text)).map(|&(_, meaning)| meaning)
    }

    fn chain(&mut self, ops: &[(&str, Op)], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let first = operand(self)?;
        let mut rest = Vec::new();
        while let Some(op) = self.eat_one_of(ops) {
            rest.push((op, operand(self)?));
        }
        Ok(if rest.is_empty() {
            first
        } else {
            self.formula_since(first.span.start, FormulaKind::Chain(Box::new(first), rest))
        })
    }

    pub(super) fn or(&mut self) -> Parsed {
        self.chain(&[("or", Op::Or)], |parser| parser.chain(&[("and", Op::And)], Self::not))
    }

    fn not(&mut self) -> Parsed {
        let start = self.position();
        if self.eat("not") {
            return self.prefixed(start, Prefix::Not, Self::not);
        }
        let left = self.sum()?;
        let Some(op) = self.eat_one_of(COMPARISONS) else { return Ok(left) };
        let right = self.sum()?;
        if self.eat_one_of(COMPARISONS).is_some() {
            let diagnostic = Diagnostic::new(self.since(start), Message::ChainedComparisons);
            return Err(diagnostic.hint(Message::JoinComparisons).into());
        }
        Ok(self.formula_since(start, FormulaKind::Chain(Box::new(left), vec![(op, right)])))
    }

    /// What follows a `prefix` that was written at `start`.
    fn prefixed(&mut self, start: usize, prefix: Prefix, operand: fn(&mut Self) -> Parsed) -> Parsed {
        let operand = self.nested(operand)?;
        Ok(self.formula_since(start, FormulaKind::Prefixed(prefix, Box::new(operand))))
    }

    pub(super) fn sum(&mut self) -> Parsed {
        self.chain(&[("+", Op::Add), ("-", Op::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed {
        let first = self.negation()?;
        self.later_factors(first)
    }

    /// This is apart from [`Self::product`] so that its variables are not on the stack while a first factor is parsed.
    #[inline(never)]
    fn later_factors(&mut self, first: Formula) -> Parsed {
        let (mut first, mut rest) = (self.with_unit(first), Vec::new());
        // The factors after a direction are taken in a second round, as in `3 km north * 2`.
        for _ in 0..2 {
            while !self.sees_direction()
                && let Some(sign) = self.sign()?
            {
                let value = if sign == Sign::Polar { self.bare_value() } else { self.negation() }?;
                // The unit of `10∠90° N` is that of the whole vector.
                if sign == Sign::Polar && self.sees_unit_after(&value) {
                    rest.push(Factor { sign, value });
                    let vector = self.joined(first, std::mem::take(&mut rest));
                    first = self.with_unit(vector);
                    break;
                }
                rest.push(Factor { sign, value: self.with_unit(value) });
            }
            first = self.joined(first, std::mem::take(&mut rest));
            first = self.with_direction(first)?;
        }
        Ok(first)
    }

    /// The product of the factors that have just been parsed.
    fn joined(&self, first: Formula, rest: Vec<Factor>) -> Formula {
        if rest.is_empty() {
            first
        } else {
            self.formula_since(first.span.start, FormulaKind::Product(Box::new(first), rest))
        }
    }

    /// Takes what stands before a product's next factor, if the product goes on.
    #[inline(never)]
    fn sign(&mut self) -> Parsed<Option<Sign>> {
        if self.sees_letter_x_as_a_cross() {
            self.advance();
            return Ok(Some(Sign::LetterX));
        } else if self.sees_remainder() {
            self.advance();
            return Ok(Some(Sign::Remainder));
        }
        match self.eat_one_of(SIGNS) {
            None => Ok(self.sees_unwritten_product()?.then_some(Sign::Unwritten)),
            written => Ok(written),
        }
    }

    /// Whether an `x` comes next that can only stand for `×`, as in `(1, 0, 0) x (0, 1, 0)` and `3 x 4`.
    fn sees_letter_x_as_a_cross(&self) -> bool {
        if !self.sees("x") || self.is_defined(self.next_text()) {
            return false;
        }
        let after = self.ahead(1);
        match after.kind {
            TokenKind::Word => self.has_a_meaning(after.text(self.source)),
            TokenKind::Symbol("(" | "⟨" | "[" | "√") => true,
            TokenKind::Symbol("<") => !self.follows_a_number(),
            _ => after.is_numeric(),
        }
    }

    fn sees_unwritten_product(&self) -> Parsed<bool> {
        let Some(before) = self.taken.last() else { return Ok(false) };
        let (next, text) = (self.peek(), self.next_text());
        Ok(match next.kind {
            TokenKind::Number(_) if before.is_numeric() => {
                let diagnostic = Diagnostic::new(before.span.start..next.span.end, Message::NumbersSideBySide);
                let digits = before.text(self.source);
                let hint = if may_be_thousands(digits, text) {
                    Message::LargeNumberHasNoSpace.with([("text", quoted(&[digits, text].concat()))])
                } else {
                    Message::PutAnOperatorBetween.into()
                };
                return Err(diagnostic.hint(hint).into());
            }
            TokenKind::Number(_) | TokenKind::Fraction(..) | TokenKind::Symbol("(" | "⟨" | "[" | "√") => true,
            TokenKind::Symbol("|") => !self.is_in_bars,
            TokenKind::Word => {
                let follows_no_word = !matches!(before.kind, TokenKind::Word | TokenKind::Text);
                (follows_no_word || self.may_follow_a_name(text)) && !is_reserved(text) && !self.sees_end_of_formula()
            }
            _ => false,
        })
    }

    pub(super) fn negation(&mut self) -> Parsed {
        let start = self.position();
        if let Some(prefix) = self.eat_one_of(&[("-", Prefix::Minus), ("+", Prefix::Plus)]) {
            return self.prefixed(start, prefix, Self::negation);
        }
        let base = self.suffixed()?;
        if !self.eat("^") {
            return Ok(base);
        }
        let exponent = self.nested(Self::negation)?;
        Ok(self.formula_since(start, FormulaKind::Power(Box::new([base, exponent]))))
    }

    pub(super) fn suffixed(&mut self) -> Parsed {
        let atom = self.atom()?;
        let mut suffixes = Vec::new();
        while let (start, Some(kind)) = (self.position(), self.suffix(atom.span.start)?) {
            suffixes.push(Suffix { kind, span: self.since(start) });
        }
        Ok(if suffixes.is_empty() {
            atom
        } else {
            self.formula_since(atom.span.start, FormulaKind::Suffixed(Box::new(atom), suffixes))
        })
    }

    /// Takes the next suffix of the value that was written at `start`, if it has one.
    #[inline(never)]
    fn suffix(&mut self, start: usize) -> Parsed<Option<SuffixKind>> {
        Ok(Some(if self.eat_unit(["deg", "degrees"]) || self.eat_degree_sign() {
            SuffixKind::Degrees { minutes: self.minutes() }
        } else if self.eat_unit(["rad", "radians"]) {
            SuffixKind::Radians
        } else if !self.sees_remainder() && self.eat("%") {
            if matches!(self.peek().kind, TokenKind::Number(_)) || self.sees("(") || self.is_defined(self.next_text()) {
                let diagnostic = Diagnostic::new(self.since(start), Message::PerCentNeedsAnOperator);
                return Err(diagnostic.hint(Message::ShareOrRemainder).into());
            }
            SuffixKind::PerCent
        } else if let TokenKind::Superscript(power) = self.peek().kind {
            self.advance();
            SuffixKind::Power(power)
        } else if self.sees_record_part() {
            self.advance();
            SuffixKind::Part(self.advance_as(Role::Other))
        } else if let Some(method) = self.method()? {
            method
        } else if let Some(component) = self.numbered_component() {
            component
        } else if self.eat_float_suffix() {
            return self.suffix(start);
        } else if self.sees(".") {
            return self.field();
        } else {
            return Ok(None);
        }))
    }

    /// Whether a dot comes next, and then a record's part that is neither a component nor a method.
    fn sees_record_part(&self) -> bool {
        let word = self.ahead(1).text(self.source);
        let is_called = || self.dialect == Dialect::Code && self.ahead(2).is("(");
        self.sees(".") && self.vocabulary.is_part(word) && word.parse::<Field>().is_err() && !is_called()
    }

    /// Takes one of the words for a unit of angle, unless it is a name or a call.
    fn eat_unit(&mut self, words: [&str; 2]) -> bool {
        let is_unit = words.iter().any(|word| self.sees(word))
            && !self.is_defined(self.next_text())
            && !self.ahead(1).is("(")
            && self.unit_ahead(false).is_none();
        if is_unit {
            self.advance_as(Role::Other);
        }
        is_unit
    }

    /// Takes `.x` and the like. The `.` of the dot product `u.v` is left for [`Self::sign`].
    fn field(&mut self) -> Parsed<Option<SuffixKind>> {
        let (kind, word) = (self.ahead(1).kind, self.ahead(1).text(self.source));
        let field = word.parse::<Field>().ok();
        let is_a_value = matches!(kind, TokenKind::Symbol(_)) || (kind == TokenKind::Word && self.has_a_meaning(word));
        if field.is_none() && is_a_value {
            return Ok(None);
        }
        self.advance();
        let field =
            field.ok_or_else(|| self.found().expected(Message::APartsName).hint(Message::WhichPartsThereAre))?;
        // The `z` of `u.z` is a name if `u` turns out to be flat, so what uses the tree must keep its definition.
        let span = self.advance_as(if field == Field::Z && self.is_defined(word) { Role::Name } else { Role::Other });
        Ok(Some(SuffixKind::Field(field, Box::new(Formula { kind: FormulaKind::Word, span }))))
    }
}
