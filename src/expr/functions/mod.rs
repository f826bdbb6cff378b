//! The built-in functions. One entry gives a function's signature, meaning, tex and help.
//!
//! Its code in each programming language is in that language's file in `codegen`.

mod balls;
mod lists;
mod numbers;
mod printed;
mod shapes;
mod space;
mod vectors;

pub use lists::letter;
pub use printed::solved_path;
pub use space::DISPLACEMENT as DISPLACEMENT_IN_SPACE;
pub use vectors::DISPLACEMENT;

use super::{Expr, Node, Outcome, Type, Undefined, Value, WrongType};
use crate::geometry::{Vec2, Vec3};
use crate::locale::Message;

pub static FUNCTIONS: [&[Function]; 5] = [vectors::ALL, numbers::ALL, shapes::ALL, lists::ALL, balls::ALL];

/// The working of a polygon's area or centroid is shown for up to this many corners.
const MAX_WORKED_CORNERS: usize = 12;

/// Names that books and calculators have for our functions.
pub const OTHER_NAMES: [(&str, &str); 9] = [
    ("arccos", "acos"),
    ("arcsin", "asin"),
    ("arctan", "atan"),
    ("norm", "length"),
    ("magnitude", "length"),
    ("normalize", "unit"),
    ("normalise", "unit"),
    ("sen", "sin"),
    ("arcsen", "asin"),
];

type Run = fn(&Arguments<'_>) -> Outcome;

#[derive(Debug)]
pub struct Function {
    pub name: &'static str,
    pub params: &'static [(&'static str, Type)],
    /// How many of the first parameters must be given.
    pub required: usize,
    /// `ItemType::Any` here stands for the type of the first argument's items.
    pub returns: Type,
    /// Finishes the sentence "`name(…)` is …".
    pub help: &'static str,
    /// A [template](crate::text::template) of TeX.
    pub tex: Option<&'static str>,
    /// The same function as an expression, which the working shows.
    pub formula: Option<&'static str>,
    /// The same for a function of a polygon, given the names of its corners.
    pub corners_formula: Option<fn(&[String]) -> String>,
    /// A template of the statement that a board adds to explain it.
    pub board_mark: Option<&'static str>,
    /// Whether a call may leave out its brackets, as in `sin 30°`.
    pub may_omit_brackets: bool,
    pub run: Run,
}

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

const fn function(
    name: &'static str,
    params: &'static [(&'static str, Type)],
    returns: Type,
    help: &'static str,
    run: Run,
) -> Function {
    Function {
        name,
        params,
        required: params.len(),
        returns,
        help,
        tex: None,
        formula: None,
        corners_formula: None,
        board_mark: None,
        may_omit_brackets: false,
        run,
    }
}

impl Function {
    const fn with_tex(self, tex: &'static str) -> Self {
        Self { tex: Some(tex), ..self }
    }

    const fn with_formula(self, formula: &'static str) -> Self {
        Self { formula: Some(formula), ..self }
    }

    const fn with_corners_formula(self, formula: fn(&[String]) -> String) -> Self {
        Self { corners_formula: Some(formula), ..self }
    }

    const fn with_board_mark(self, statement: &'static str) -> Self {
        Self { board_mark: Some(statement), ..self }
    }

    const fn with_optional_brackets(self) -> Self {
        Self { may_omit_brackets: true, ..self }
    }

    const fn requiring(self, required: usize) -> Self {
        Self { required, ..self }
    }

    /// Its formula for a polygon with so many corners, and the names that the formula gives them.
    pub(super) fn formula_for_corners(&self, count: usize) -> Option<(String, Vec<String>)> {
        let formula = self.corners_formula.filter(|_| (3..=MAX_WORKED_CORNERS).contains(&count))?;
        let names: Vec<String> = (0..count).map(letter).collect();
        Some((formula(&names), names))
    }

    /// Whether it takes vectors with three components.
    pub fn is_in_space(&self) -> bool {
        self.params.iter().any(|param| param.1.is_in_space())
    }

    /// The function of the same name for vectors with three components.
    pub fn in_space(&self) -> Option<&'static Self> {
        space::ALL.iter().find(|function| function.name == self.name)
    }

    /// A call as an expression of simpler functions. A polygon's corners must be written out.
    pub fn expanded(&self, arguments: &[Option<Expr>]) -> Option<Expr> {
        if let (Some(_), [Some(Expr { node: Node::List(corners), .. })]) = (self.corners_formula, arguments) {
            let (formula, names) = self.formula_for_corners(corners.len())?;
            return Expr::from_formula(&formula, &names.iter().map(String::as_str).zip(corners).collect::<Vec<_>>());
        }
        let parts = self.params.iter().zip(arguments).filter_map(|(param, value)| Some((param.0, value.as_ref()?)));
        Expr::from_formula(self.simplest_formula()?, &parts.collect::<Vec<_>>())
    }

    /// Its formula in terms of simpler functions, even where that would not help a reader as working.
    pub(super) fn simplest_formula(&self) -> Option<&'static str> {
        Some(match self.name {
            "min" => "(a + b - abs(a - b)) / 2",
            "max" => "(a + b + abs(a - b)) / 2",
            "clamp" => "min(max(x, low), high)",
            "tan" => "sin(angle) / cos(angle)",
            "acos" => "atan2(sqrt(1 - x^2), x)",
            "asin" => "atan2(x, sqrt(1 - x^2))",
            "atan" => "atan2(x, 1)",
            "heading" => "atan2(v.y, v.x)",
            "angle" => "atan2(|cross(a, b)|, dot(a, b))",
            "same_direction" => "angle(a, b) <= 2°",
            "closest" => "a + clamp(dot(p - a, b - a) / dot(b - a, b - a), 0, 1) * (b - a)",
            "toward" => "from + min(distance, length(to - from)) * unit(to - from)",
            _ => return self.formula,
        })
    }

    pub fn signature(&self) -> String {
        let colon = if self.required < self.params.len() { ":" } else { "" };
        let params: Vec<_> = self.params.iter().map(|p| format!("{}{colon}", p.0)).collect();
        format!("{}({})", self.name, params.join(", "))
    }

    /// Whether its tex stands between two values, and so takes brackets inside a product.
    pub fn is_infix(&self) -> bool {
        self.tex.is_some_and(|tex| tex.starts_with("#1") && tex.ends_with("#2"))
    }

    /// Roughly how many operations a call takes.
    pub fn cost(&self, arguments: &[Option<Value>]) -> usize {
        // An exact side test may need long arithmetic for each corner.
        let each = if self.params.iter().any(|p| p.1 == Type::POINTS) { 20 } else { 1 };
        let items: usize = arguments.iter().flatten().map(Value::inner_values).sum();
        // An area's edges, and a table's balls, are each tested against all the others.
        items * each + if self.corners_formula.is_some() || self.name == "collide" { items * items / 4 } else { 0 }
    }
}

pub fn find(name: &str) -> Option<&'static Function> {
    let name = OTHER_NAMES.iter().find(|(other, _)| other.eq_ignore_ascii_case(name)).map_or(name, |(_, ours)| ours);
    FUNCTIONS.iter().flat_map(|group| group.iter()).find(|f| f.name.eq_ignore_ascii_case(name))
}

/// A call's values, in the order of the parameters. The parser has checked their types.
pub struct Arguments<'a>(pub &'a [Option<Value>]);

impl Arguments<'_> {
    fn optional(&self, index: usize) -> Option<&Value> {
        self.0.get(index)?.as_ref()
    }

    fn value(&self, index: usize) -> Outcome<&Value> {
        self.optional(index).ok_or(Undefined::NoAnswer(Message::MissingArgument))
    }

    /// An argument that may be left out, read by one of [`Value`]'s accessors.
    fn or<T>(&self, index: usize, read: fn(&Value) -> Result<T, WrongType>, default: T) -> Outcome<T> {
        Ok(self.optional(index).map_or(Ok(default), read)?)
    }

    fn number(&self, index: usize) -> Outcome<f64> {
        Ok(self.value(index)?.number()?)
    }

    fn vector(&self, index: usize) -> Outcome<Vec2> {
        Ok(self.value(index)?.vector()?)
    }

    fn vector3(&self, index: usize) -> Outcome<Vec3> {
        Ok(self.value(index)?.vector3()?)
    }

    fn points(&self, index: usize) -> Outcome<Vec<Vec2>> {
        Ok(self.value(index)?.points()?)
    }
}
