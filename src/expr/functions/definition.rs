//! Everything that the program knows about one built-in function.

use super::{Arguments, ExactArguments, FloatError, Guard, IN_SPACE, Translations, Trusted, letter};
use crate::expr::{ExactValue, Expr, ItemType, Node, Outcome, Type, Value};
use crate::geometry::Dimension;

/// The working of a polygon's area or centroid is shown for up to this many corners.
const MAX_WORKED_CORNERS: usize = 12;
/// How many operations a flat polygon's corner counts as, since an exact side test may need long arithmetic.
const COST_OF_A_CORNER: usize = 20;

type Params = &'static [(&'static str, Type)];
type Evaluate = fn(&Arguments<'_>) -> Outcome;
type EvaluateExactly = fn(&mut ExactArguments<'_>) -> Option<ExactValue>;

/// The parts of a function's definition that have no default. The methods of [`Function`] add the optional ones.
pub(super) struct Required {
    pub name: &'static str,
    /// The name and the type of each parameter. Vectors are flat here, even if the function also works in space.
    pub params: Params,
    pub returns: Type,
    pub unit: UnitRule,
    pub help: &'static str,
    pub value: Evaluate,
    pub code: Translations,
}

/// How the unit of a function's result follows from the units of its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitRule {
    /// The result is in the unit of the first argument, as a vector's length is. Any other vector only gives a direction.
    AsFirst,
    /// The result is in the unit that the values it is chosen or made from have in common, as their maximum is.
    Common,
    /// The unit is the product of the two arguments' units.
    Product,
    /// The unit is the square of the argument's.
    Square,
    /// The unit is the square root of the argument's.
    SquareRoot,
    /// The result is a ratio of two lengths, such as a cosine, so multiplying by it keeps the other factor's unit.
    Ratio,
    /// The result is a plain number, an angle, a word or a truth, whatever units the arguments are in.
    NoUnit,
    /// The result has no unit, and the arguments must be in one unit, as the points of a side test must.
    Compares,
    /// The result has no unit, and no argument may have one, as with a logarithm.
    OfPlainNumbers,
    /// The result is a ball or a ball's state, whose parts each have their own unit.
    Ball,
    /// The result is in the unit of a ball's place.
    BallPosition,
    /// The result is in the unit of a ball's velocity.
    BallVelocity,
    /// The result is in the unit of a ball's time.
    BallTime,
}

/// A built-in function, for flat vectors or for 3D ones.
#[derive(Clone, Copy, Debug)]
pub struct Function {
    pub name: &'static str,
    /// The names that books and calculators have for the function.
    pub other_names: &'static [&'static str],
    pub params: Params,
    /// How many of the first parameters must be given.
    pub required: usize,
    /// The result's type, where `ItemType::Any` stands for the type of the first argument's items.
    pub returns: Type,
    pub unit: UnitRule,
    /// The parameter that is a plain number, whatever unit the others are in.
    pub(super) plain_parameter: Option<&'static str>,
    /// The end of the sentence "`name(…)` is …".
    pub help: &'static str,
    /// Whether a call may leave out its brackets, as in `sin 30°`.
    pub may_omit_brackets: bool,
    /// A [template](crate::text::template) of TeX. A function with none is written as its name and its arguments.
    pub tex: Option<&'static str>,
    /// A template of the statement that a board adds to explain a call.
    pub board_mark: Option<&'static str>,

    pub value: Evaluate,
    /// Whether each item of a list argument is tested against all the others.
    pub(super) compares_all_pairs: bool,

    /// The function as an expression of simpler ones, which the working shows.
    pub formula: Option<&'static str>,
    /// An expression that gives exact values and code as `formula` does, but would not help a reader as working.
    pub(super) unshown_formula: Option<&'static str>,
    /// Makes the formula of a function of a polygon from the names of its corners.
    pub corners_formula: Option<fn(&[String], Dimension) -> String>,
    /// Gives the exact value. A function without this gets its exact value from its formula, or has none.
    pub exact_value: Option<EvaluateExactly>,
    /// Whether short decimals always give a short decimal, so that a line needs no room for a root or a fraction.
    pub keeps_short_decimals: bool,

    pub code: Translations,
    pub float_error: FloatError,
    pub guard: Option<Guard>,
    /// Whether a program's variable may have the function's name, as long as that program does not call the function.
    pub frees_its_name: bool,

    /// Makes the code for 3D vectors from the flat code. A function without this takes flat vectors only.
    pub(super) code_in_space: Option<fn(Translations) -> Translations>,
    /// Changes whatever else differs for 3D vectors.
    pub(super) changes_in_space: fn(Self) -> Self,
}

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// Starts a function's definition.
pub(super) const fn function(Required { name, params, returns, unit, help, value, code }: Required) -> Function {
    Function {
        name,
        other_names: &[],
        params,
        required: params.len(),
        returns,
        unit,
        plain_parameter: None,
        help,
        may_omit_brackets: false,
        tex: None,
        board_mark: None,
        value,
        compares_all_pairs: false,
        formula: None,
        unshown_formula: None,
        corners_formula: None,
        exact_value: None,
        keeps_short_decimals: false,
        code,
        float_error: FloatError::Always,
        guard: None,
        frees_its_name: false,
        code_in_space: None,
        changes_in_space: std::convert::identity,
    }
}

/// The optional parts of a definition. Each method sets a field, whose comment says what it means.
impl Function {
    pub(super) const fn with_other_names(self, other_names: &'static [&'static str]) -> Self {
        Self { other_names, ..self }
    }

    pub(super) const fn requiring(self, required: usize) -> Self {
        Self { required, ..self }
    }

    pub(super) const fn with_plain_parameter(self, name: &'static str) -> Self {
        Self { plain_parameter: Some(name), ..self }
    }

    pub(super) const fn with_optional_brackets(self) -> Self {
        Self { may_omit_brackets: true, ..self }
    }

    pub(super) const fn with_tex(self, tex: &'static str) -> Self {
        Self { tex: Some(tex), ..self }
    }

    pub(super) const fn with_board_mark(self, statement: &'static str) -> Self {
        Self { board_mark: Some(statement), ..self }
    }

    pub(super) const fn comparing_all_pairs(self) -> Self {
        Self { compares_all_pairs: true, ..self }
    }

    pub(super) const fn with_formula(self, formula: &'static str) -> Self {
        Self { formula: Some(formula), ..self }
    }

    pub(super) const fn with_unshown_formula(self, formula: &'static str) -> Self {
        Self { unshown_formula: Some(formula), ..self }
    }

    pub(super) const fn with_corners_formula(self, formula: fn(&[String], Dimension) -> String) -> Self {
        Self { corners_formula: Some(formula), ..self }
    }

    pub(super) const fn with_exact_value(self, exact_value: EvaluateExactly) -> Self {
        Self { exact_value: Some(exact_value), ..self }
    }

    pub(super) const fn keeping_short_decimals(self) -> Self {
        Self { keeps_short_decimals: true, ..self }
    }

    pub(super) const fn with_float_error(self, float_error: FloatError) -> Self {
        Self { float_error, ..self }
    }

    pub(super) const fn with_guard(self, is_borderline: &'static str, safe: &'static str, trusted: Trusted) -> Self {
        Self { guard: Some(Guard { is_borderline, safe, trusted }), ..self }
    }

    pub(super) const fn freeing_its_name(self) -> Self {
        Self { frees_its_name: true, ..self }
    }

    /// Lets the function take 3D vectors in place of all its flat ones.
    pub(super) const fn also_in_space(self, code: fn(Translations) -> Translations) -> Self {
        Self { code_in_space: Some(code), ..self }
    }

    pub(super) const fn differing_in_space(self, changes_in_space: fn(Self) -> Self) -> Self {
        Self { changes_in_space, ..self }
    }
}

impl Function {
    /// Derives the function's 3D form, if it has one. This is done once, so the leaked parameters do not grow.
    pub(super) fn raised(&self) -> Option<Self> {
        let code = self.code_in_space?(self.code);
        let raise = |ty: Type| ty.dimension().map_or(ty, |_| Type { item: ItemType::Vector(Dimension::Three), ..ty });
        let params = Vec::leak(self.params.iter().map(|&(name, ty)| (name, raise(ty))).collect());
        Some((self.changes_in_space)(Self { params, returns: raise(self.returns), code, ..*self }))
    }

    /// The function's form for 3D vectors, if it has one.
    pub fn in_space(&self) -> Option<&'static Self> {
        self.code_in_space.and_then(|_| IN_SPACE.iter().find(|function| function.name == self.name))
    }

    /// The function's own name, and then its other names.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.other_names.iter().copied())
    }

    pub fn signature(&self) -> String {
        let colon = if self.required < self.params.len() { ":" } else { "" };
        let params: Vec<_> = self.params.iter().map(|param| format!("{}{colon}", param.0)).collect();
        format!("{}({})", self.name, params.join(", "))
    }

    /// Whether the function's TeX stands between two values, and so takes brackets inside a product.
    pub fn is_infix(&self) -> bool {
        self.tex.is_some_and(|tex| tex.starts_with("#1") && tex.ends_with("#2"))
    }

    /// Whether a parameter is one of those that must all be in one unit.
    pub fn shares_unit(&self, (name, _): &(&str, Type)) -> bool {
        matches!(self.unit, UnitRule::Common | UnitRule::Compares) && self.plain_parameter != Some(name)
    }

    /// Roughly how many operations a call takes.
    pub fn cost(&self, arguments: &[Option<Value>]) -> usize {
        let each = if self.params.iter().any(|param| param.1 == Type::POINTS) { COST_OF_A_CORNER } else { 1 };
        let items: usize = arguments.iter().flatten().map(Value::inner_values).sum();
        items * each + if self.compares_all_pairs { items * items / 4 } else { 0 }
    }

    /// The function as an expression of simpler ones, whether or not the working shows it.
    pub(in crate::expr) fn any_formula(&self) -> Option<&'static str> {
        self.formula.or(self.unshown_formula)
    }

    /// The formula for a polygon with `count` corners, and the names that it gives the corners.
    pub(in crate::expr) fn formula_for_corners(&self, count: usize) -> Option<(String, Vec<String>)> {
        let formula = self.corners_formula.filter(|_| (3..=MAX_WORKED_CORNERS).contains(&count))?;
        let names: Vec<String> = (0..count).map(letter).collect();
        Some((formula(&names, self.params.first()?.1.dimension()?), names))
    }

    /// Writes a call as an expression of simpler functions. A polygon's corners must be written out.
    pub fn expanded(&self, arguments: &[Option<Expr>]) -> Option<Expr> {
        if let (Some(_), [Some(Expr { node: Node::List(corners), .. })]) = (self.corners_formula, arguments) {
            let (formula, names) = self.formula_for_corners(corners.len())?;
            return Expr::from_formula(&formula, &names.iter().map(String::as_str).zip(corners).collect::<Vec<_>>());
        }
        let parts = self.params.iter().zip(arguments).filter_map(|(param, value)| Some((param.0, value.as_ref()?)));
        Expr::from_formula(self.any_formula()?, &parts.collect::<Vec<_>>())
    }
}
