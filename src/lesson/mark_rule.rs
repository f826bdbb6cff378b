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
    /// Where the statement is written.
    pub span: Span,
    pub clauses: MarkClauses,
    pub each: Option<Each>,
    pub shape_rule: ShapeRule,
    /// What `hide`, `dim` and `show` call the mark.
    pub name: Option<Name>,
    pub colour_rule: ColourRule,
    pub style: Style,
    /// `None` leaves the label to the kind of shape.
    pub label: Option<LiveText>,
    pub when: Option<Expr>,
    /// How strongly the mark is drawn. It is not drawn at 0 or less, and is drawn in full at 1 or more.
    pub opacity: Option<Expr>,
    /// The font size of a `text`, in the figure's units.
    pub text_size: Option<Expr>,
    pub visibility: ByStage<Visibility>,
    /// The stage from which the mark is gone for good, if it was drawn `here` or `briefly`.
    pub ends: Option<usize>,
    /// The statements whose marks this statement's marks start from, when its stage opens.
    pub starts_from: Vec<usize>,
}

/// The clauses of a mark's statement that the mouse can change, and where they are written.
#[derive(Debug, Default)]
pub struct MarkClauses {
    /// The words that give the mark its shape, which are those after any `move` and before its style.
    pub shape: Span,
    /// The span between the label's quotes. A moved mark has that of the mark that it has replaced.
    pub label: Option<Span>,
    pub measures: Vec<Measure>,
    /// Whether the mark is left undrawn, while its handle stays where it would be.
    pub is_hidden: bool,
    /// An input whose handle is on this point, or on this arrow's tip.
    pub dragged: Option<Name>,
    /// The number after `on click`.
    pub click: Option<usize>,
}

/// What a mark can show about itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    Length,
    /// The angle from the x axis.
    Angle,
    Bearing,
    Components,
}

impl MarkRule {
    /// How the mark is drawn in a stage.
    pub fn visibility_at(&self, stage: usize) -> Visibility {
        let has_ended = self.ends.is_some_and(|end| stage >= end);
        self.visibility.at(stage).copied().filter(|_| !has_ended).unwrap_or(Visibility::Hidden)
    }
}

#[derive(Clone, Debug)]
pub enum ColourRule {
    Hue(Hue),
    /// The colour of the variable with this name.
    Like(Name),
    /// A word that names a colour.
    Chosen(Expr),
}

/// A kind of mark, with the expressions that give its shape.
#[derive(Debug)]
pub enum ShapeRule {
    /// A vector whose tail is at the `anchor`, or whose tip is there if `to` is set. The default anchor is the origin.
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
        /// The time that a whole path ends at, in place of the step's.
        seconds: Option<Expr>,
    },
    /// Where the ball was at even times so far.
    Strobe {
        ball: Expr,
        every: Expr,
    },
    /// Where a state that is a vector has been. The `state` is a name.
    StateTrail {
        state: Expr,
        form: TrailForm,
    },
}

#[derive(Debug)]
pub enum TrailForm {
    /// The path so far, or only that of so many seconds.
    SoFar(Option<Expr>),
    /// The path to the end of the step's time.
    Whole,
    /// The places at even times so far, as points or as circles of a radius.
    Strobe { every: Expr, radius: Option<Expr> },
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

/// What a kind of mark has by default, and how the rest of the program treats it.
#[derive(Clone, Copy)]
pub struct MarkProperties<'a> {
    /// The expression that the mark is a picture of. If that is a name, the mark takes its name and its colour.
    pub subject: Option<&'a Expr>,
    pub hue: DefaultHue,
    pub label: DefaultLabel<'a>,
    pub readout: DefaultReadout,
    /// The style that the statement's clauses start from.
    pub style: Style,
    /// Whether the mark is faint whatever its statement says.
    pub is_always_faint: bool,
    /// Whether the mark has a line, which can be dashed or thickened.
    pub has_line: bool,
}

/// The colour of a mark whose statement gives none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DefaultHue {
    /// The subject's colour, and a subject that has none is given the least used one.
    Automatic,
    /// The colour of a subject that is a name, and otherwise this one.
    Plain(Hue),
}

/// The label of a mark whose statement gives none.
#[derive(Clone, Copy)]
pub enum DefaultLabel<'a> {
    None,
    /// The vector's symbol, and then its length if it has a unit.
    Vector(&'a Expr),
    /// The point's symbol.
    Point(&'a Expr),
    /// The size of the angle between two vectors. One that goes clockwise from north may be written as a bearing.
    AngleBetween {
        from: &'a Expr,
        to: &'a Expr,
        way: WayRound,
    },
    /// An angle with its sign.
    SignedAngle(&'a Expr),
    /// The distance between a line's two points.
    Length(&'a LineRule),
}

/// Whether drawing a mark gives its subject a readout.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DefaultReadout {
    Never,
    /// The subject gets a readout unless it is written as plain numbers.
    UnlessFixed,
    Always,
}

impl DefaultLabel<'_> {
    /// The size that the label states, if it states one.
    pub fn size(self) -> Option<Expr> {
        match self {
            Self::None | Self::Vector(_) | Self::Point(_) => None,
            Self::AngleBetween { from, to, .. } => Expr::from_formula("angle(a, b)", &[("a", from), ("b", to)]),
            Self::SignedAngle(size) => Some(size.clone()),
            Self::Length(line_rule) => Expr::from_formula("length(v)", &[("v", &line_rule.vector()?)]),
        }
    }
}

impl LineRule {
    /// The move from the first point to the second.
    pub fn vector(&self) -> Option<Expr> {
        match self {
            Self::Between(from, to) => {
                Expr::from_formula("b - a", &[("a", from), ("b", to.converted_to(&from.unit).as_ref().unwrap_or(to))])
            }
            Self::Along(_, way) => Some(way.clone()),
            Self::Segment(segment) => Expr::from_formula("a.end - a.start", &[("a", segment)]),
        }
    }

    fn expressions(&self) -> Vec<&Expr> {
        match self {
            Self::Between(a, b) | Self::Along(a, b) => vec![a, b],
            Self::Segment(segment) => vec![segment],
        }
    }
}

impl ShapeRule {
    pub fn properties(&self) -> MarkProperties<'_> {
        let plain = MarkProperties {
            subject: None,
            hue: DefaultHue::Plain(Hue::Black),
            label: DefaultLabel::None,
            readout: DefaultReadout::Never,
            style: Style::default(),
            is_always_faint: false,
            has_line: true,
        };
        let picture_of = |subject| MarkProperties { subject: Some(subject), ..plain };
        let coloured = |subject| MarkProperties { hue: DefaultHue::Automatic, ..picture_of(subject) };
        match self {
            Self::Arrow { vector, .. } => MarkProperties {
                label: DefaultLabel::Vector(vector),
                readout: DefaultReadout::Always,
                ..coloured(vector)
            },
            Self::Point(at) => MarkProperties {
                label: DefaultLabel::Point(at),
                readout: DefaultReadout::UnlessFixed,
                has_line: false,
                ..picture_of(at)
            },
            Self::Line { line_rule: LineRule::Along(_, subject) | LineRule::Segment(subject), .. }
            | Self::Circle { centre: subject, .. }
            | Self::Polygon { corners: subject, .. } => picture_of(subject),
            &Self::Angle { ref from, ref to, way, .. } => MarkProperties {
                label: DefaultLabel::AngleBetween { from, to, way },
                style: Style { arrowed: matches!(way, WayRound::Anticlockwise | WayRound::Clockwise), ..plain.style },
                ..plain
            },
            Self::AngleBy { size, .. } => MarkProperties {
                label: DefaultLabel::SignedAngle(size),
                style: Style { arrowed: true, ..plain.style },
                ..plain
            },
            Self::Brace(line_rule) => MarkProperties { label: DefaultLabel::Length(line_rule), ..plain },
            Self::Plane { .. } => MarkProperties {
                hue: DefaultHue::Plain(Hue::Teal),
                style: Style { filled: true, ..plain.style },
                ..plain
            },
            Self::Ball(ball) | Self::Trail { ball, whole: false, .. } => coloured(ball),
            Self::Strobe { ball, .. } | Self::Trail { ball, whole: true, .. } => {
                MarkProperties { is_always_faint: true, ..coloured(ball) }
            }
            Self::StateTrail { state, form } => {
                MarkProperties { is_always_faint: !matches!(form, TrailForm::SoFar(_)), ..picture_of(state) }
            }
            Self::Text(_) | Self::Picture { .. } | Self::Region { .. } | Self::Beside { .. } => {
                MarkProperties { has_line: false, ..plain }
            }
            Self::ArrowBetween(_)
            | Self::Line { line_rule: LineRule::Between(..), .. }
            | Self::Arc { .. }
            | Self::Grid { .. }
            | Self::Curve { .. } => plain,
        }
    }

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
            Self::Point(only) | Self::Text(only) | Self::Ball(only) | Self::Polygon { corners: only, .. } => vec![only],
            Self::Trail { ball, seconds, .. } => [ball].into_iter().chain(seconds).collect(),
            Self::Circle { centre: a, radius: b } | Self::Strobe { ball: a, every: b } => vec![a, b],
            Self::Angle { from, to: second, at, .. } | Self::AngleBy { from, size: second, at } => {
                [from, second].into_iter().chain(at).collect()
            }
            Self::StateTrail { state, form } => match form {
                TrailForm::SoFar(seconds) => [state].into_iter().chain(seconds).collect(),
                TrailForm::Whole => vec![state],
                TrailForm::Strobe { every, radius } => [state, every].into_iter().chain(radius).collect(),
            },
            Self::Plane { through, normal, size } => [through, normal].into_iter().chain(size).collect(),
            Self::Curve { height, range } => [height].into_iter().chain(range.iter().flatten()).collect(),
            Self::Arc { centre, radius, from, to } => vec![centre, radius, from, to],
            Self::Grid { first, second, at } => [first].into_iter().chain(second).chain(at).collect(),
            Self::Picture { at, facing, size, .. } => [at].into_iter().chain(facing).chain(size).collect(),
        }
    }

    /// The vector that an arrow or a segment stands for, or a point's place.
    pub fn vector(&self) -> Option<Expr> {
        match self {
            Self::Arrow { vector, .. } | Self::Point(vector) => Some(vector.clone()),
            Self::ArrowBetween(line_rule) | Self::Line { line_rule, extent: Extent::Segment, .. } => line_rule.vector(),
            _ => None,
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

    pub fn can_be_solid(&self) -> bool {
        matches!(self, Self::Circle { .. } | Self::Polygon { .. }) && !self.is_in_space()
    }

    pub fn is_in_space(&self) -> bool {
        self.expressions().iter().any(|expr| expr.ty.is_in_space())
    }

    /// The expression that the mark is a picture of.
    pub fn subject(&self) -> Option<&Expr> {
        self.properties().subject
    }
}
