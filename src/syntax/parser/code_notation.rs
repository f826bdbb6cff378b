//! The parts of the grammar that read what a programmer types in a rule: `v.dot(n)`, `Vector2(1, 2)`, `c ? a : b`.

use super::{Parsed, Parser};
use crate::syntax::lexer::Dialect;
use crate::syntax::{BuiltIn, Field, Formula, FormulaKind, Role, SuffixKind, TokenKind};

/// The modules and classes whose functions are called by their own names, as in `math.cos(a)`.
const LIBRARIES: &[&str] = &["math", "mathf", "np", "numpy", "pygame", "glam", "std", "f32", "f64", "consts"];
/// The types of vector, each with its number of components.
const VECTOR_TYPES: &[(&str, usize)] = &[("vector2", 2), ("vec2", 2), ("vector3", 3), ("vec3", 3)];

impl Parser<'_> {
    /// Whether the next token is this word of a programmer's, which no name hides.
    fn sees_code_word(&self, word: &str) -> bool {
        self.dialect == Dialect::Code && self.sees(word) && !self.is_defined(self.next_text())
    }

    /// Takes `Vector2(1, 2)`, `Vec2::new(1, 2)` or `Vector2.ZERO`, if one comes next.
    ///
    /// Any `new` or `math.` is taken either way, and so is the `Vector2.` of `Vector2.Dot(a, b)`.
    #[inline(never)]
    pub(super) fn library_vector(&mut self) -> Parsed<Option<FormulaKind>> {
        if self.dialect == Dialect::Book {
            return Ok(None);
        } else if self.sees_code_word("new") && self.ahead(1).kind == TokenKind::Word {
            self.advance_as(Role::Keyword);
        }
        while self.ahead(1).is(".") && LIBRARIES.iter().any(|library| self.sees_code_word(library)) {
            self.advance_as(Role::Other);
            self.advance();
        }
        let Some(&(_, count)) = VECTOR_TYPES.iter().find(|(name, _)| self.sees_code_word(name)) else {
            return Ok(None);
        };
        self.advance_as(Role::Function);
        if self.eat(".") {
            if self.eat("zero") {
                return Ok(Some(FormulaKind::Zero(count)));
            } else if !self.eat("new") {
                return Ok(None);
            }
        }
        self.expect("(")?;
        self.bracketed(|parser| parser.group("(")).map(Some)
    }

    /// Takes `.length()` or `.magnitude`, if one comes next. A word that has a value is the other side of a dot product.
    pub(super) fn method(&mut self) -> Parsed<Option<SuffixKind>> {
        let word = self.ahead(1).text(self.source);
        if self.dialect == Dialect::Book || !self.sees(".") || self.ahead(1).kind != TokenKind::Word {
            return Ok(None);
        }
        let has_a_value =
            self.is_name(word) || self.built_in(word) == Some(BuiltIn::BaseVector) || self.is_book_notation(word);
        if word.parse::<Field>().is_ok() || has_a_value {
            return Ok(None);
        }
        self.advance();
        let name = self.advance_as(Role::Function);
        let arguments =
            self.eat("(").then(|| self.bracketed(|parser| parser.items(")", Self::argument))).transpose()?;
        Ok(Some(SuffixKind::Method(name, arguments.unwrap_or_default())))
    }

    /// Whether a `%` comes next that has a value after it, as in `n % 2`, and so is not a per cent sign.
    pub(super) fn sees_remainder(&self) -> bool {
        let after = self.ahead(1);
        self.dialect == Dialect::Code
            && self.sees("%")
            && (after.is_numeric() || after.is("(") || self.has_a_meaning(after.text(self.source)))
    }

    /// Takes the `[0]` of `v[0]`, which a programmer types for `v.x`.
    pub(super) fn numbered_component(&mut self) -> Option<SuffixKind> {
        if self.dialect == Dialect::Book || !self.sees("[") || self.sees_space() || !self.ahead(2).is("]") {
            return None;
        }
        let field = Field::numbered(self.ahead(1).text(self.source))?;
        self.advance();
        let span = self.advance();
        self.advance();
        Some(SuffixKind::Field(field, Box::new(Formula { kind: FormulaKind::Word, span })))
    }

    /// Takes the `f` of `2.0f`.
    pub(super) fn eat_float_suffix(&mut self) -> bool {
        let is_suffix = self.sees_code_word("f") && self.follows_a_number() && !self.sees_space();
        if is_suffix {
            self.advance_as(Role::Other);
        }
        is_suffix
    }

    /// What may follow a `first` formula: `? a : b`, or Python's `if condition else b`.
    #[inline(never)]
    pub(super) fn choice_in_code(&mut self, first: Formula) -> Parsed {
        let start = first.span.start;
        let parts = if self.eat("?") {
            let yes = self.nested(Self::choice)?;
            self.expect(":")?;
            [first, yes, self.nested(Self::choice)?]
        } else if self.eat("if") {
            let condition = self.nested(Self::or)?;
            self.expect_else()?;
            [condition, first, self.nested(Self::choice)?]
        } else {
            return Ok(first);
        };
        Ok(self.formula_since(start, FormulaKind::If(Box::new(parts))))
    }

    /// Takes the `else` of a formula, which in a rule may have a line to itself.
    pub(super) fn expect_else(&mut self) -> Parsed<()> {
        if self.sees_ahead(1, "else") {
            self.skip_line_ends();
        }
        self.expect("else")?;
        self.skip_line_ends();
        Ok(())
    }
}
