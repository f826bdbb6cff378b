//! Which of the runtime's `paint_` functions draws each kind of mark, and with what arguments.

use super::values::trail_of;
use crate::expr::{Expr, Type};
use crate::figure::{Extent, Layer, Picture, Style};
use crate::lesson::mark_rule::{DefaultLabel, LineRule, MarkRule, ShapeRule, TrailForm};

/// A call that draws a shape, without its colour and its style.
pub struct Painting {
    pub function: &'static str,
    pub arguments: Vec<Expr>,
    pub has_line: bool,
    /// Where a label goes.
    pub middle: Option<Expr>,
    pub layer: Layer,
}

pub fn formula(text: &str, a: &Expr, b: &Expr) -> Option<Expr> {
    Expr::from_formula(text, &[("a", a), ("b", b)])
}

fn ends(line_rule: &LineRule) -> Option<[Expr; 2]> {
    Some(match line_rule {
        LineRule::Between(from, to) => [from.clone(), to.clone()],
        LineRule::Along(from, way) => [from.clone(), formula("a + b", from, way)?],
        LineRule::Segment(it) if it.calls("segment") => it.children().cloned().collect::<Vec<_>>().try_into().ok()?,
        LineRule::Segment(it) => [formula("a.start", it, it)?, formula("a.end", it, it)?],
    })
}

/// How a mark is painted, if the runtime can. A trail that says nothing of its length shows this many `seconds`.
pub fn painting(mark: &MarkRule, seconds: f64) -> Option<Painting> {
    let origin = Expr::from_formula("(0, 0)", &[])?;
    let plain = |function, arguments: Vec<Expr>, layer| Painting {
        function,
        middle: arguments.first().cloned(),
        arguments,
        has_line: false,
        layer,
    };
    let lined = |function, arguments| Painting { has_line: true, ..plain(function, arguments, Layer::Line) };
    let between = |function, [from, to]: [Expr; 2]| Painting {
        middle: formula("midpoint(a, b)", &from, &to),
        ..lined(function, vec![from, to])
    };
    let arrow = |ends| Painting { layer: Layer::Arrow, ..between("paint_arrow", ends) };
    let of_corners =
        |painting: Painting, corners: &Expr| Painting { middle: formula("centroid(a)", corners, corners), ..painting };
    let Style { solid, filled, fading, .. } = mark.style;
    Some(match &mark.shape_rule {
        ShapeRule::Arrow { vector, anchor: None, to: false } => arrow([origin, vector.clone()]),
        ShapeRule::Arrow { vector, anchor, to } => {
            let anchor = anchor.clone().unwrap_or(origin);
            arrow(if *to {
                [formula("a - b", &anchor, vector)?, anchor]
            } else {
                [anchor.clone(), formula("a + b", &anchor, vector)?]
            })
        }
        ShapeRule::ArrowBetween(line_rule) => arrow(ends(line_rule)?),
        ShapeRule::Point(at) => plain("paint_point", vec![at.clone()], Layer::Point),
        ShapeRule::Text(at) => plain("paint_text", vec![at.clone()], Layer::Point),
        ShapeRule::Line { line_rule, extent, wall } => {
            let function = match extent {
                Extent::Segment if *wall => "paint_wall",
                Extent::Segment => "paint_segment",
                Extent::Ray => "paint_ray",
                Extent::Line => "paint_line",
            };
            between(function, ends(line_rule)?)
        }
        ShapeRule::Beside { line_rule, left } => {
            let [from, to] = ends(line_rule)?;
            plain("paint_left_side", if *left { vec![from, to] } else { vec![to, from] }, Layer::Area)
        }
        ShapeRule::Circle { centre, radius } if solid => {
            plain("paint_disc", vec![centre.clone(), radius.clone()], Layer::Line)
        }
        ShapeRule::Circle { centre, radius } => {
            lined(if filled { "paint_filled_circle" } else { "paint_circle" }, vec![centre.clone(), radius.clone()])
        }
        ShapeRule::Polygon { corners, .. } if solid => {
            of_corners(plain("paint_solid_polygon", vec![corners.clone()], Layer::Line), corners)
        }
        ShapeRule::Polygon { corners, .. } => of_corners(
            lined(if filled { "paint_filled_polygon" } else { "paint_polygon" }, vec![corners.clone()]),
            corners,
        ),
        ShapeRule::Region { corners, .. } => {
            of_corners(plain("paint_shade", vec![corners.clone()], Layer::Area), corners)
        }
        ShapeRule::Picture { picture, at, facing, size } => {
            let size = size.clone().unwrap_or_else(|| Expr::number(1.0));
            let facing = facing.clone().or_else(|| Expr::from_formula("(1, 0)", &[]))?;
            match picture {
                Picture::Paddle => plain("paint_paddle", vec![at.clone(), facing, size], Layer::Picture),
                Picture::Turret => plain("paint_turret", vec![at.clone(), facing, size], Layer::Picture),
                _ if picture.is_seen_from_above() => {
                    plain("paint_dart", vec![at.clone(), facing, size], Layer::Picture)
                }
                Picture::Chest | Picture::OpenChest | Picture::Crate | Picture::Cup => {
                    plain("paint_box", vec![at.clone(), size], Layer::Picture)
                }
                _ => plain("paint_filled_circle", vec![at.clone(), formula("a / 2", &size, &size)?], Layer::Picture),
            }
        }
        ShapeRule::StateTrail { state, form } => {
            let trail = Expr::named(&trail_of(state.name()?), Type::POINTS);
            let painting = match form {
                TrailForm::Strobe { every, radius } => plain(
                    "paint_strobe",
                    vec![trail, every.clone(), radius.clone().unwrap_or_else(|| Expr::number(0.0))],
                    Layer::Line,
                ),
                TrailForm::SoFar(Some(seconds)) => lined("paint_trail", vec![trail, seconds.clone()]),
                TrailForm::SoFar(None) | TrailForm::Whole => lined("paint_trail", vec![trail, Expr::number(seconds)]),
            };
            let function = if fading && painting.has_line { "paint_fading_trail" } else { painting.function };
            Painting { function, middle: Some(state.clone()), ..painting }
        }
        _ => return None,
    })
}

/// What the game does not draw of a mark that it has.
pub fn missing_details(mark: &MarkRule) -> impl Iterator<Item = &'static str> {
    let has_default_label = match mark.shape_rule.properties().label {
        DefaultLabel::Vector(subject) | DefaultLabel::Point(subject) => {
            mark.each.is_none() && subject.name().is_none() && !subject.is_literal()
        }
        _ => false,
    };
    let details = [
        (mark.style.ticks > 0 || mark.style.arrowed, "The decoration of the next mark"),
        (!mark.clauses.measures.is_empty(), "What the next mark shows of its size"),
        (mark.label.is_none() && has_default_label, "The formula that labels the next mark"),
        (matches!(mark.shape_rule, ShapeRule::Polygon { lettered: true, .. }), "The lettering of the next polygon"),
        (matches!(mark.shape_rule, ShapeRule::Region { except: Some(_), .. }), "The hole in the next shade"),
        (
            matches!(mark.shape_rule, ShapeRule::StateTrail { form: TrailForm::Whole, .. }),
            "The future of the next path",
        ),
    ];
    details.into_iter().filter(|(is_missing, _)| *is_missing).map(|(_, what)| what)
}
