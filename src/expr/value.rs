//! Values and their types.

use std::fmt;
use std::sync::Arc;

use super::Record;
use crate::geometry::{Dimension, Segment, Vec2, Vec3, Vector};
use crate::locale::Wording;
use crate::motion::Ball;

/// The type of a value, or of a list's items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ItemType {
    Number,
    Angle,
    Vector(Dimension),
    Boolean,
    Word,
    Segment,
    Ball,
    /// A record of the kind that has this number in its scene.
    Record(u8),
    /// The rule that is given to a ball. No value has this type.
    Function,
    /// The items of `[]`, or of any list in a signature.
    Any,
}

/// Lists do not hold lists, so no definition can be much larger than the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub item: ItemType,
    pub list: bool,
}

impl Type {
    pub const NUMBER: Self = Self::one(ItemType::Number);
    pub const ANGLE: Self = Self::one(ItemType::Angle);
    pub const VECTOR: Self = Self::one(ItemType::Vector(Dimension::Two));
    pub const VECTOR3: Self = Self::one(ItemType::Vector(Dimension::Three));
    pub const POINTS3: Self = Self::many(ItemType::Vector(Dimension::Three));
    pub const BOOLEAN: Self = Self::one(ItemType::Boolean);
    pub const WORD: Self = Self::one(ItemType::Word);
    pub const SEGMENT: Self = Self::one(ItemType::Segment);
    pub const BALL: Self = Self::one(ItemType::Ball);
    pub const FUNCTION: Self = Self::one(ItemType::Function);
    pub const POINTS: Self = Self::many(ItemType::Vector(Dimension::Two));
    pub const BALLS: Self = Self::many(ItemType::Ball);
    pub const LIST: Self = Self::many(ItemType::Any);

    pub const fn one(item: ItemType) -> Self {
        Self { item, list: false }
    }

    pub const fn many(item: ItemType) -> Self {
        Self { item, list: true }
    }

    /// Whether this is the type of one vector, of either dimension.
    pub fn is_vector(self) -> bool {
        !self.list && self.dimension().is_some()
    }

    /// Whether this is the type of a 3D vector, or of a list of them.
    pub fn is_in_space(self) -> bool {
        self.dimension() == Some(Dimension::Three)
    }

    /// The dimension of a vector, or of a list's vectors.
    pub fn dimension(self) -> Option<Dimension> {
        if let ItemType::Vector(dimension) = self.item { Some(dimension) } else { None }
    }

    /// Whether a value of this type will do where `wanted` is asked for.
    pub fn fits(self, wanted: Self) -> bool {
        let any = self.item == ItemType::Any || wanted.item == ItemType::Any;
        self == wanted || (self.list && wanted.list && any) || (self == Self::NUMBER && wanted == Self::ANGLE)
    }

    /// The type's name in JSON.
    pub fn name(self) -> &'static str {
        match self.item {
            _ if self.list => "list",
            ItemType::Number => "number",
            ItemType::Angle => "angle",
            ItemType::Vector(Dimension::Two) => "vector",
            ItemType::Vector(Dimension::Three) => "vector3",
            ItemType::Boolean => "boolean",
            ItemType::Word => "word",
            ItemType::Segment => "segment",
            ItemType::Ball => "ball",
            ItemType::Record(_) => "record",
            ItemType::Function => "function",
            ItemType::Any => "value",
        }
    }
}

/// Writes the type as it reads in a sentence: "a vector", "a list of segments".
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Wording::from(*self).fmt(f)
    }
}

/// Every number in a value is finite.
#[derive(Clone, Debug)]
pub enum Value {
    Number(f64),
    /// In degrees, where the angles that people use are exact.
    Angle(f64),
    Vector(Vector),
    Boolean(bool),
    Word(Arc<str>),
    Segment(Segment),
    Ball(Arc<Ball>),
    Record(Arc<Record>),
    List(Arc<[Value]>),
}

/// A value was asked for as a type that it does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not {wanted}")]
pub struct WrongType {
    pub wanted: Type,
}

impl Value {
    /// A number, or an angle in radians.
    pub fn number(&self) -> Result<f64, WrongType> {
        match *self {
            Self::Number(x) => Ok(x),
            Self::Angle(degrees) => Ok(degrees.to_radians()),
            _ => Err(WrongType { wanted: Type::NUMBER }),
        }
    }

    /// An angle, or a number of radians, in degrees.
    pub fn degrees(&self) -> Result<f64, WrongType> {
        match *self {
            Self::Angle(degrees) => Ok(degrees),
            Self::Number(radians) => Ok(super::without_rounding_error(radians.to_degrees(), 0.0)),
            _ => Err(WrongType { wanted: Type::ANGLE }),
        }
    }

    /// A number as it is, or an angle in degrees.
    pub fn amount(&self) -> Result<f64, WrongType> {
        if let Self::Angle(degrees) = *self { Ok(degrees) } else { self.number() }
    }

    /// Another number or angle, whichever this is.
    pub fn with_amount(&self, amount: f64) -> Self {
        if matches!(self, Self::Angle(_)) { Self::Angle(amount) } else { Self::Number(amount) }
    }

    /// Converts the value to the `wanted` type: a plain number becomes an angle where one is asked for.
    pub fn cast(self, wanted: Type) -> Self {
        match self.degrees() {
            Ok(degrees) if wanted == Type::ANGLE => Self::Angle(degrees),
            _ => self,
        }
    }

    /// A vector of either dimension.
    pub fn any_vector(&self) -> Result<Vector, WrongType> {
        if let Self::Vector(v) = *self { Ok(v) } else { Err(WrongType { wanted: Type::VECTOR }) }
    }

    /// A flat vector.
    pub fn vector(&self) -> Result<Vec2, WrongType> {
        match *self {
            Self::Vector(v) if v.is_flat() => Ok(v.xy()),
            _ => Err(WrongType { wanted: Type::VECTOR }),
        }
    }

    /// A 3D vector.
    pub fn vector3(&self) -> Result<Vec3, WrongType> {
        match *self {
            Self::Vector(v) if !v.is_flat() => Ok(v.xyz()),
            _ => Err(WrongType { wanted: Type::VECTOR3 }),
        }
    }

    /// A vector of either dimension as a point in space, where a flat one lies on the floor.
    pub fn point(&self) -> Result<Vec3, WrongType> {
        self.any_vector().map(Vector::xyz)
    }

    pub fn boolean(&self) -> Result<bool, WrongType> {
        if let Self::Boolean(truth) = *self { Ok(truth) } else { Err(WrongType { wanted: Type::BOOLEAN }) }
    }

    pub fn segment(&self) -> Result<Segment, WrongType> {
        if let Self::Segment(segment) = *self { Ok(segment) } else { Err(WrongType { wanted: Type::SEGMENT }) }
    }

    pub fn ball(&self) -> Result<&Arc<Ball>, WrongType> {
        if let Self::Ball(ball) = self { Ok(ball) } else { Err(WrongType { wanted: Type::BALL }) }
    }

    pub fn record(&self) -> Result<&Record, WrongType> {
        if let Self::Record(record) = self {
            Ok(record)
        } else {
            Err(WrongType { wanted: Type::one(ItemType::Record(0)) })
        }
    }

    pub fn items(&self) -> Result<&[Self], WrongType> {
        if let Self::List(items) = self { Ok(items) } else { Err(WrongType { wanted: Type::LIST }) }
    }

    /// A list's items, each read by one of the other accessors.
    pub fn items_as<T>(&self, read: fn(&Self) -> Result<T, WrongType>) -> Result<Vec<T>, WrongType> {
        self.items()?.iter().map(read).collect()
    }

    pub fn points(&self) -> Result<Vec<Vec2>, WrongType> {
        self.items_as(Self::vector)
    }

    /// How many other values this one holds. The work of copying or reading it grows with that.
    pub fn inner_values(&self) -> usize {
        self.items().map_or(0, <[Self]>::len)
    }

    pub fn from_points(points: impl IntoIterator<Item = Vec2>) -> Self {
        Self::List(points.into_iter().map(Self::from).collect())
    }

    pub fn is_finite(&self) -> bool {
        match self {
            Self::Number(x) | Self::Angle(x) => x.is_finite(),
            Self::Vector(v) => v.is_finite(),
            Self::List(items) => items.iter().all(Self::is_finite),
            _ => true,
        }
    }

    /// Whether two values differ by no more than `tolerance` times the larger.
    pub fn matches(&self, other: &Self, tolerance: f64) -> bool {
        let near = |a: Vector, b: Vector| (a - b).largest() <= tolerance * a.largest().max(b.largest());
        if let (Ok(a), Ok(b)) = (self.number(), other.number()) {
            return (a - b).abs() <= tolerance * a.abs().max(b.abs());
        }
        match (self, other) {
            (Self::Vector(a), Self::Vector(b)) => a.dimension() == b.dimension() && near(*a, *b),
            (Self::Boolean(a), Self::Boolean(b)) => a == b,
            (Self::Word(a), Self::Word(b)) => a == b,
            (Self::Segment(a), Self::Segment(b)) => {
                near(a.start.into(), b.start.into()) && near(a.end.into(), b.end.into())
            }
            (Self::Ball(a), Self::Ball(b)) => Arc::ptr_eq(a, b) || a == b,
            (Self::Record(a), Self::Record(b)) => a.parts.iter().zip(&b.parts).all(|(a, b)| a.matches(b, tolerance)),
            (Self::List(a), Self::List(b)) if Arc::ptr_eq(a, b) => true,
            (Self::List(a), Self::List(b)) => {
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| a.matches(b, tolerance))
            }
            _ => false,
        }
    }
}

impl From<Vec2> for Value {
    fn from(vector: Vec2) -> Self {
        Self::Vector(vector.into())
    }
}

impl From<Vec3> for Value {
    fn from(vector: Vec3) -> Self {
        Self::Vector(vector.into())
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.matches(other, 0.0)
    }
}
