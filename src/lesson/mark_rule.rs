//! A statement that draws, as it has been read and checked.

use super::model::{ByStage, Visibility};
use crate::diagnostic::Span;
use crate::expr::{Each, Expr, Name};
use crate::figure::{Extent, Picture, Style};
use crate::lesson::live_text::LiveText;
use crate::text::Hue;

/// A statement that draws a mark, or one for each item of a list.
#[derive(Debug)]
pub struct MarkRule {
    /// Where its statement is written, after its first word.
    pub span: Span,
    pub additions: Additions,
    pub each: Option<Each>,
    pub shape_rule: ShapeRule,
    /// What `hide`, `dim` and `show` call it.
    pub name: Option<Name>,
    pub colour_rule: ColourRule,
    pub style: Style,
    /// `None` leaves the label to the kind of shape.
    pub label: Option<LiveText>,
    pub when: Option<Expr>,
    pub visibility: ByStage<Visibility>,
    /// The stage from which it is gone for good, if it was drawn `here` or `briefly`.
    pub ends: Option<usize>,
    /// The statements whose marks its own marks start from, when its stage opens.
    pub starts_from: Vec<usize>,
}

/// The clauses of a mark's statement that the mouse can change, and where they are written.
#[derive(Debug, Default)]
pub struct Additions {
    /// Where the words that give its shape end, and its clauses begin.
    pub start: usize,
    /// Each clause's first word, and all of it.
    pub clauses: Vec<(&'static str, Span)>,
    /// What is between the quotes of its label. A moved mark has that of the mark that it has replaced.
    pub label: Option<Span>,
    pub measures: Vec<Measure>,
    /// It is not drawn, but its handle stays where it would be.
    pub is_hidden: bool,
    /// An input whose handle is on this point, or on this arrow's tip.
    pub dragged: Option<Name>,
}

/// What a mark can show about itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    Length,
    /// From the x axis.
    Angle,
    Bearing,
    Components,
}

impl MarkRule {
    /// How it is drawn in a stage.
    pub fn visibility_at(&self, stage: usize) -> Visibility {
        let has_ended = self.ends.is_some_and(|end| stage >= end);
        self.visibility.at(stage).copied().filter(|_| !has_ended).unwrap_or(Visibility::Hidden)
    }
}

#[derive(Clone, Debug)]
pub enum ColourRule {
    Hue(Hue),
    /// The same as a quantity.
    Like(Name),
    /// A word that names a colour.
    Chosen(Expr),
}

#[derive(Debug)]
pub enum ShapeRule {
    /// With the fixed end, which is the tip if `to` is set, and otherwise the origin by default.
    Arrow {
        vector: Expr,
        anchor: Option<Expr>,
        to: bool,
    },
    ArrowBetween(LineRule),
    Point(Expr),
    Line {
        line_rule: LineRule,
        extent: Extent,
        wall: bool,
    },
    Circle {
        centre: Expr,
        radius: Expr,
    },
    Polygon {
        corners: Expr,
        lettered: bool,
    },
    Angle {
        from: Expr,
        to: Expr,
        at: Option<Expr>,
        way: WayRound,
    },
    /// An angle of any size, which starts along a vector and goes anticlockwise if it is positive.
    AngleBy {
        from: Expr,
        size: Expr,
        at: Option<Expr>,
    },
    /// A part of a circle, between two headings.
    Arc {
        centre: Expr,
        radius: Expr,
        from: Expr,
        to: Expr,
    },
    Brace(LineRule),
    /// The lines of the grid that two vectors make. With one, the grid is of squares.
    Grid {
        first: Expr,
        second: Option<Expr>,
        at: Option<Expr>,
    },
    Picture {
        picture: Picture,
        at: Expr,
        facing: Option<Expr>,
        size: Option<Expr>,
    },
    Region {
        corners: Expr,
        except: Option<Expr>,
        winding: bool,
    },
    Beside {
        line_rule: LineRule,
        left: bool,
    },
    /// The square that stands for an endless plane.
    Plane {
        through: Expr,
        normal: Expr,
        size: Option<Expr>,
    },
    /// The graph of a `height` that uses the name `x`, between two values of that.
    Curve {
        height: Expr,
        range: Option<[Expr; 2]>,
    },
    Text(Expr),
    Ball(Expr),
    /// The path so far, or with `whole`, to the end of the step's time.
    Trail {
        ball: Expr,
        whole: bool,
    },
    /// Where the ball was at even times so far.
    Strobe {
        ball: Expr,
        every: Expr,
    },
}

/// Which way an angle's arc goes from its first vector to its second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayRound {
    Short,
    Long,
    Anticlockwise,
    Clockwise,
}

/// Two points, given in any of the ways that a line can be.
#[derive(Debug)]
pub enum LineRule {
    Between(Expr, Expr),
    Along(Expr, Expr),
    Segment(Expr),
}

impl LineRule {
    fn expressions(&self) -> Vec<&Expr> {
        match self {
            Self::Between(a, b) | Self::Along(a, b) => vec![a, b],
            Self::Segment(segment) => vec![segment],
        }
    }
}

impl ShapeRule {
    /// Every expression that decides the mark's shape.
    pub fn expressions(&self) -> Vec<&Expr> {
        match self {
            Self::Arrow { vector: first, anchor: second, .. } | Self::Region { corners: first, except: second, .. } => {
                [first].into_iter().chain(second).collect()
            }
            Self::ArrowBetween(line_rule)
            | Self::Line { line_rule, .. }
            | Self::Beside { line_rule, .. }
            | Self::Brace(line_rule) => line_rule.expressions(),
            Self::Point(only)
            | Self::Text(only)
            | Self::Ball(only)
            | Self::Polygon { corners: only, .. }
            | Self::Trail { ball: only, .. } => vec![only],
            Self::Circle { centre: a, radius: b } | Self::Strobe { ball: a, every: b } => vec![a, b],
            Self::Angle { from, to: second, at, .. } | Self::AngleBy { from, size: second, at } => {
                [from, second].into_iter().chain(at).collect()
            }
            Self::Plane { through, normal, size } => [through, normal].into_iter().chain(size).collect(),
            Self::Curve { height, range } => [height].into_iter().chain(range.iter().flatten()).collect(),
            Self::Arc { centre, radius, from, to } => vec![centre, radius, from, to],
            Self::Grid { first, second, at } => [first].into_iter().chain(second).chain(at).collect(),
            Self::Picture { at, facing, size, .. } => [at].into_iter().chain(facing).chain(size).collect(),
        }
    }

    /// The vector that an arrow or a segment stands for, or a point's place.
    pub fn vector(&self) -> Option<Expr> {
        let line_rule = match self {
            Self::Arrow { vector, .. } | Self::Point(vector) => return Some(vector.clone()),
            Self::ArrowBetween(line_rule) | Self::Line { line_rule, extent: Extent::Segment, .. } => line_rule,
            _ => return None,
        };
        match line_rule {
            LineRule::Between(from, to) => Expr::from_formula("b - a", &[("a", from), ("b", to)]),
            LineRule::Along(_, way) => Some(way.clone()),
            LineRule::Segment(segment) => Expr::from_formula("a.end - a.start", &[("a", segment)]),
        }
    }

    /// What a mark of this shape is able to show.
    pub fn measures(&self) -> &'static [Measure] {
        match self {
            Self::Point(_) => &[Measure::Components],
            _ if self.vector().is_none() => &[],
            _ if self.is_in_space() => &[Measure::Length, Measure::Components],
            _ => &[Measure::Length, Measure::Angle, Measure::Bearing, Measure::Components],
        }
    }

    pub fn is_in_space(&self) -> bool {
        self.expressions().iter().any(|expr| expr.ty.is_in_space())
    }

    /// The expression that the mark is a picture of.
    pub fn subject(&self) -> Option<&Expr> {
        match self {
            Self::Arrow { vector: subject, .. }
            | Self::Point(subject)
            | Self::Circle { centre: subject, .. }
            | Self::Line { line_rule: LineRule::Along(_, subject) | LineRule::Segment(subject), .. }
            | Self::Polygon { corners: subject, .. }
            | Self::Ball(subject)
            | Self::Trail { ball: subject, .. }
            | Self::Strobe { ball: subject, .. } => Some(subject),
            _ => None,
        }
    }
}
