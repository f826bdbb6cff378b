//! Values and their types.

use std::fmt;
use std::sync::Arc;

use super::Outcome;
use crate::geometry::{Segment, Vec2};
use crate::motion::Ball;

/// The type of a value, or of a list's items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemType {
    Number,
    Angle,
    Vector,
    Boolean,
    Word,
    Segment,
    Ball,
    /// The items of `[]`, or of any list in a signature.
    Any,
}

/// Lists do not hold lists, so no definition can be much larger than the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub item: ItemType,
    pub list: bool,
}

impl Type {
    pub const NUMBER: Self = Self::one(ItemType::Number);
    pub const ANGLE: Self = Self::one(ItemType::Angle);
    pub const VECTOR: Self = Self::one(ItemType::Vector);
    pub const BOOLEAN: Self = Self::one(ItemType::Boolean);
    pub const WORD: Self = Self::one(ItemType::Word);
    pub const SEGMENT: Self = Self::one(ItemType::Segment);
    pub const BALL: Self = Self::one(ItemType::Ball);
    pub const POINTS: Self = Self::many(ItemType::Vector);
    pub const BALLS: Self = Self::many(ItemType::Ball);
    pub const LIST: Self = Self::many(ItemType::Any);

    pub const fn one(item: ItemType) -> Self {
        Self { item, list: false }
    }

    pub const fn many(item: ItemType) -> Self {
        Self { item, list: true }
    }

    /// Whether a value of this type will do where `wanted` is asked for.
    pub fn fits(self, wanted: Self) -> bool {
        let any = self.item == ItemType::Any || wanted.item == ItemType::Any;
        self == wanted || (self.list && wanted.list && any) || (self == Self::NUMBER && wanted == Self::ANGLE)
    }

    /// The one word for it in JSON.
    pub fn name(self) -> &'static str {
        match self.item {
            _ if self.list => "list",
            ItemType::Number => "number",
            ItemType::Angle => "angle",
            ItemType::Vector => "vector",
            ItemType::Boolean => "boolean",
            ItemType::Word => "word",
            ItemType::Segment => "segment",
            ItemType::Ball => "ball",
            ItemType::Any => "value",
        }
    }
}

/// As it reads in a sentence: "a vector", "a list of segments".
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::LIST => write!(f, "a list"),
            Self::ANGLE => write!(f, "an angle"),
            Self::BOOLEAN => write!(f, "a true-or-false value"),
            Self { item, list: true } => write!(f, "a list of {}s", Self::one(item).name()),
            _ => write!(f, "a {}", self.name()),
        }
    }
}

/// Every number in a value is finite.
#[derive(Clone, Debug)]
pub enum Value {
    Number(f64),
    /// In degrees, where the angles that people use are exact.
    Angle(f64),
    Vector(Vec2),
    Boolean(bool),
    Word(Arc<str>),
    Segment(Segment),
    Ball(Arc<Ball>),
    List(Arc<[Value]>),
}

/// The parser has checked the types, so the accessors' fallbacks are never reached.
impl Value {
    /// A number, or an angle in radians.
    pub fn number(&self) -> f64 {
        match *self {
            Self::Number(x) => x,
            Self::Angle(degrees) => degrees.to_radians(),
            _ => 0.0,
        }
    }

    /// An angle, or a number of radians, in degrees.
    pub fn degrees(&self) -> f64 {
        match *self {
            Self::Angle(degrees) => degrees,
            _ => super::without_rounding_error(self.number().to_degrees(), 0.0),
        }
    }

    /// A number as it is, or an angle in degrees.
    pub fn amount(&self) -> f64 {
        if let Self::Angle(degrees) = *self { degrees } else { self.number() }
    }

    /// Another number or angle, whichever this is.
    pub fn with_amount(&self, amount: f64) -> Self {
        if matches!(self, Self::Angle(_)) { Self::Angle(amount) } else { Self::Number(amount) }
    }

    /// The same value as a `wanted`: a plain number becomes an angle where one is asked for.
    pub fn cast(self, wanted: Type) -> Self {
        if wanted == Type::ANGLE { Self::Angle(self.degrees()) } else { self }
    }

    pub fn vector(&self) -> Vec2 {
        if let Self::Vector(v) = *self { v } else { Vec2::ZERO }
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Boolean(true))
    }

    pub fn segment(&self) -> Segment {
        if let Self::Segment(s) = *self { s } else { Segment::new(Vec2::ZERO, Vec2::ZERO) }
    }

    pub fn ball(&self) -> Outcome<&Arc<Ball>> {
        if let Self::Ball(ball) = self { Ok(ball) } else { Err("this is not a ball".into()) }
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn points(&self) -> Vec<Vec2> {
        self.items().iter().map(Self::vector).collect()
    }

    pub fn from_points(points: impl IntoIterator<Item = Vec2>) -> Self {
        Self::List(points.into_iter().map(Self::Vector).collect())
    }

    pub(super) fn is_finite(&self) -> bool {
        match self {
            Self::Number(x) | Self::Angle(x) => x.is_finite(),
            Self::Vector(v) => v.is_finite(),
            Self::List(items) => items.iter().all(Self::is_finite),
            _ => true,
        }
    }

    /// Whether two values differ by no more than `tolerance` times the larger.
    pub fn matches(&self, other: &Self, tolerance: f64) -> bool {
        let near = |a: Vec2, b: Vec2| (a - b).largest() <= tolerance * a.largest().max(b.largest());
        match (self, other) {
            (Self::Number(_) | Self::Angle(_), Self::Number(_) | Self::Angle(_)) => {
                near(Vec2::new(self.number(), 0.0), Vec2::new(other.number(), 0.0))
            }
            (Self::Vector(a), Self::Vector(b)) => near(*a, *b),
            (Self::Boolean(a), Self::Boolean(b)) => a == b,
            (Self::Word(a), Self::Word(b)) => a == b,
            (Self::Segment(a), Self::Segment(b)) => near(a.start, b.start) && near(a.end, b.end),
            (Self::Ball(a), Self::Ball(b)) => Arc::ptr_eq(a, b) || a == b,
            (Self::List(a), Self::List(b)) if Arc::ptr_eq(a, b) => true,
            (Self::List(a), Self::List(b)) => {
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| a.matches(b, tolerance))
            }
            _ => false,
        }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.matches(other, 0.0)
    }
}
