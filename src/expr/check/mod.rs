//! A formula's syntax tree to a typed [`Expr`]. Names are looked up and types are checked here.
//!
//! `operators.rs`, `products.rs`, `atoms.rs` and `calls.rs` each check some kinds of node. `ambiguity.rs` finds the
//! formulas that have a value, but probably not the one that their author meant.

mod ambiguity;
mod atoms;
mod body;
mod bounce_rule;
mod calls;
mod defined_calls;
mod hints;
mod loop_lines;
mod loop_names;
mod methods;
mod operators;
mod products;
mod quantities;
mod records;
mod units;

use std::ops::{Deref, DerefMut};

pub use ambiguity::size_of_range;
pub use atoms::{WORDS, built_in};
pub use body::Signature;
pub use defined_calls::FunctionTemplate;
pub use loop_lines::LoopScope;
pub(super) use units::has_units_of_call;

use super::{Each, Expr, MAX_DEPTH, Name, Scope, Type, typing};
use crate::diagnostic::{Cause, Diagnostic, Span};
use crate::locale::Message;
use crate::syntax::{self, Cursor, Formula, Found, Sign, Statement, SyntaxError};
use crate::units::Unit;
use products::BareCall;

type Checked<T = Expr> = Result<T, Diagnostic>;

/// Parses and checks all of `source[span]` as one formula.
pub fn parse(source: &str, span: Span, scope: &Scope) -> Checked {
    let statement = syntax::parse_formula(source, span, scope);
    let mut checker = Checker::new(source, &statement, scope);
    let expr = checker.expression()?;
    checker.finish().map(|()| expr)
}

/// A line that is `name = formula`, or a formula alone.
pub struct TypedLine {
    pub name: Option<Name>,
    pub expr: Expr,
    /// About how large the value can be, for [`Scope::set_size`].
    pub size: Option<f64>,
    /// The first of the line's ambiguities, such as `cos(60)`.
    pub ambiguity: Option<Diagnostic>,
    /// The first warning that offers other texts, as that of a product such as `2 g` does.
    pub doubt: Option<Diagnostic>,
}

impl TypedLine {
    /// Parses and checks a line, and fails if it is ambiguous.
    pub fn read(line: &str, scope: &Scope) -> Checked<Self> {
        let mut read = Self::read_ambiguous(line, scope)?;
        read.ambiguity.take().map_or(Ok(read), Err)
    }

    /// Parses and checks a line, which gets its one value even if it is ambiguous.
    pub fn read_ambiguous(line: &str, scope: &Scope) -> Checked<Self> {
        let statement = syntax::parse_definition_or_formula(line, scope);
        let mut checker = Checker::new(line, &statement, scope);
        checker.allows_ambiguity = true;
        let name = checker.sees_declared_name().then(|| checker.name().map(Name::from)).transpose()?;
        checker.eat("=");
        let expr = checker.expression()?;
        checker.finish()?;
        let size = checker.size(&expr);
        let doubt = checker.warnings.iter().find(|it| it.is_warning() && !it.corrections.is_empty()).cloned();
        Ok(Self { name, expr, size, doubt, ambiguity: checker.warnings.into_iter().find(Diagnostic::is_ambiguity) })
    }
}

/// A name that `each` or `curve` has brought in.
#[derive(Clone)]
pub struct Local {
    pub name: Name,
    ty: Type,
    unit: Unit,
    size: Option<f64>,
}

impl Local {
    /// A name that has no unit, and whose size is not known.
    fn new(name: Name, ty: Type) -> Self {
        Self { name, ty, unit: Unit::PLAIN, size: None }
    }
}

/// An expression, and where it is written.
struct Operand {
    expr: Expr,
    span: Span,
}

/// Checks the formulas of one statement, as its cursor comes to them.
pub struct Checker<'a> {
    cursor: Cursor<'a>,
    pub scope: &'a Scope,
    pub locals: Vec<Local>,
    /// The warnings and the ambiguities in what has been checked so far.
    pub warnings: Vec<Diagnostic>,
    /// Whether [`Self::finish`] passes an ambiguity, for a caller that reports `warnings` itself.
    pub allows_ambiguity: bool,
    /// The latest call such as `sin 2`, whose angle may have been meant to go on.
    bare_call: Option<BareCall>,
    /// A part of the last factor that its type shows to be the product's next factor, as the `v` of `sin 2 v` is.
    returned_factor: Option<(Sign, &'a Formula)>,
    has_flat_triple_product: bool,
    /// Whether the formula is known to have a 3D vector somewhere in it.
    is_in_space: bool,
    /// Whether the text is a rule or a loop, which may have accents such as `n̂`, and the functions of game libraries.
    is_code: bool,
    /// Whether the formulas are worked out by a running loop, and so may call `random`.
    pub allows_random: bool,
    /// Whether the formulas are the places and sizes of a mark, where an arrow may be added to a place.
    pub is_in_a_mark: bool,
    /// Whether the formula is that of a scene's function, whose units are checked with each call.
    defers_units: bool,
    /// How many formulas and factors the present one is inside, counting those of the calls that led to its function.
    nesting: usize,
}

impl<'a> Deref for Checker<'a> {
    type Target = Cursor<'a>;
    fn deref(&self) -> &Cursor<'a> {
        &self.cursor
    }
}

impl DerefMut for Checker<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.cursor
    }
}

impl<'a> Checker<'a> {
    pub fn new(source: &'a str, statement: &'a Statement, scope: &'a Scope) -> Self {
        Self {
            cursor: Cursor::new(source, statement),
            scope,
            locals: Vec::new(),
            warnings: Vec::new(),
            allows_ambiguity: false,
            bare_call: None,
            returned_factor: None,
            has_flat_triple_product: false,
            is_in_space: false,
            is_code: false,
            allows_random: false,
            is_in_a_mark: false,
            defers_units: false,
            nesting: 0,
        }
    }

    /// Takes the next formula, of any type.
    pub fn expression(&mut self) -> Checked {
        let parsed = self.next_formula().ok_or_else(|| self.expected(Message::AValue))?;
        let formula = parsed.map_err(|error| self.likeliest_cause(error))?;
        self.advance();
        self.whole_formula(formula)
    }

    /// Checks a formula that is no part of another.
    fn whole_formula(&mut self, formula: &'a Formula) -> Checked {
        let expr = self.types_of_whole_formula(formula)?;
        self.with_units_checked(expr, &formula.span)
    }

    fn types_of_whole_formula(&mut self, formula: &'a Formula) -> Checked {
        let warnings = self.warnings.len();
        let expr = self.formula(formula);
        let is_in_space = || expr.as_ref().map_or(true, |expr| expr.any(&|part| part.ty.is_in_space()));
        if !(std::mem::take(&mut self.has_flat_triple_product) && is_in_space()) {
            return expr;
        }
        // A 3D vector further on puts a triple product of flat vectors in space too, so the formula is checked again.
        self.warnings.truncate(warnings);
        (self.is_in_space, self.returned_factor) = (true, None);
        let expr = self.formula(formula);
        self.is_in_space = false;
        expr
    }

    /// Takes the next formula, which must have this type.
    pub fn typed(&mut self, wanted: Type) -> Checked {
        let start = self.position();
        let expr = self.expression()?;
        let expr = if wanted == Type::VECTOR3 { expr.raised_into_space().unwrap_or(expr) } else { expr };
        self.require(&expr, wanted, start)?;
        if wanted == Type::ANGLE {
            self.check_for_degrees(&expr, self.since(start), self.since(start));
        }
        Ok(expr)
    }

    /// Takes the next formula, which is the height of a curve, and which may use this name for the distance across.
    pub fn function_of(&mut self, name: &str) -> Checked {
        let (start, defers_units) = (self.position(), std::mem::replace(&mut self.defers_units, true));
        self.locals.push(Local::new(name.into(), Type::NUMBER));
        let expr = self.typed(Type::NUMBER);
        self.locals.pop();
        self.defers_units = defers_units;
        self.with_units_of_a_curve(expr?, name, &self.since(start))
    }

    /// Takes the next formula, which must be a number or an angle. A number stays a number.
    pub fn number_or_angle(&mut self) -> Checked {
        let start = self.position();
        let expr = self.expression()?;
        self.require(&expr, Type::ANGLE, start).map(|()| expr)
    }

    /// Takes what follows a statement's `each`, up to the colon. The names that it brings in stay in [`Self::locals`].
    pub fn each(&mut self) -> Checked<Each> {
        let parsed = self.next_each().ok_or_else(|| self.expected(Message::AName))?;
        let each = parsed.map_err(|error| self.likeliest_cause(error))?;
        self.advance();
        let mut checked = self.each_heading(each)?;
        if let (Some(filter), Some(written)) = (checked.filter.take(), &each.filter) {
            checked.filter = Some(self.with_units_checked(filter, &written.span)?);
        }
        Ok(checked)
    }

    /// Takes the next formula if it is three points, as `ABC` is, and gives the vectors `BA` and `BC` and the corner `B`.
    pub fn corner(&mut self) -> Option<[Expr; 3]> {
        let corner = self.as_corner(self.next_formula()?.ok()?)?;
        self.advance();
        Some(corner)
    }

    /// Fails unless an expression that was taken from `start` has this type.
    pub fn require(&self, expr: &Expr, wanted: Type, start: usize) -> Checked<()> {
        typing::require(expr, wanted, self.since(start))
    }

    /// Fails unless the whole statement has been taken, and has only one likely meaning.
    pub fn finish(&self) -> Checked<()> {
        match self.warnings.iter().find(|diagnostic| diagnostic.is_ambiguity() && !self.allows_ambiguity) {
            Some(ambiguity) => Err(ambiguity.clone()),
            None if self.at_end() => Ok(()),
            None => Err(self.found().left_over(self.has_a_meaning(self.found().text()))),
        }
    }

    /// The error to report for a formula that could not be parsed.
    fn likeliest_cause(&self, error: &SyntaxError) -> Diagnostic {
        let unknown = error.unknown_word.as_ref().and_then(|word| self.word(word).err());
        unknown.unwrap_or_else(|| error.diagnostic.clone())
    }

    fn text(&self, span: &Span) -> &'a str {
        &self.source[span.clone()]
    }

    /// The first token that starts at `position` or later.
    fn token_from(&self, position: usize) -> Found<'a> {
        Found::at(self.source, &self.statement.tokens, position)
    }
}

/// Gives a typing rule's error its `span`, and refuses an expression that is too deep.
fn placed(span: &Span, expr: Checked) -> Checked {
    let expr = expr.map_err(|diagnostic| Diagnostic { span: span.clone(), ..diagnostic })?;
    if expr.depth > MAX_DEPTH {
        let diagnostic = Diagnostic::new(span.clone(), Message::TooManyOperators);
        return Err(diagnostic.because(Cause::OverLimit).hint(Message::NameAPart));
    }
    Ok(expr)
}
