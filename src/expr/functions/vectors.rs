//! Functions of vectors.

use super::arguments::Arguments;
use super::code::{FORMULA, FloatError, Translations, Trusted, everywhere, operation, term};
use super::definition::{Function, Required, UnitRule, function};
use super::trigonometry::cos_sin;
use crate::expr::{ExactValue, Level, Outcome, Surd, Type, Undefined, Value, rounding_error, without_rounding_error};
use crate::geometry::{Vec2, Vector};

const NUMBER: Type = Type::NUMBER;
const VECTOR: Type = Type::VECTOR;
const ONE: &[(&str, Type)] = &[("v", VECTOR)];
const TWO: &[(&str, Type)] = &[("a", VECTOR), ("b", VECTOR)];

/// Directions that are this many degrees apart count as the same, as a drag is no more exact than that.
const SAME_DIRECTION_DEGREES: f64 = 2.0;

/// The meaning of `PQ`. This function is not in [`ALL`], so no text can call it by its name.
pub static DISPLACEMENT: Function = function(Required {
    name: "displacement",
    params: &[("from", VECTOR), ("to", VECTOR)],
    returns: VECTOR,
    unit: UnitRule::Common,
    help: "the move from one point to another",
    value: |a| Ok(Value::Vector(rounding_error::difference(a.vector(1)?, a.vector(0)?))),
    code: everywhere(operation("#2 - #1", Level::Sum)),
})
.with_formula("to - from")
.keeping_short_decimals()
.with_float_error(FloatError::FromArguments)
.also_in_space(|flat| flat);

pub const ALL: &[Function] = &[
    function(Required {
        name: "length",
        params: ONE,
        returns: NUMBER,
        unit: UnitRule::AsFirst,
        help: "the length of a vector",
        value: |a| Ok(Value::Number(without_rounding_error(a.vector(0)?.length(), 0.0))),
        code: Translations {
            rust: term("#1.length()"),
            gdscript: term("#1.length()"),
            csharp: term("#1.Length()"),
            python: term("#1.length()"),
        },
    })
    .with_other_names(&["norm", "magnitude"])
    .with_tex(r"\left|@1\right|")
    .with_formula("sqrt(v.x^2 + v.y^2)")
    .also_in_space(|flat| flat)
    .differing_in_space(|function| function.with_formula("sqrt(v.x^2 + v.y^2 + v.z^2)")),
    function(Required {
        name: "unit",
        params: ONE,
        returns: VECTOR,
        unit: UnitRule::Ratio,
        help: "the vector of length 1 in the same direction",
        value: |a| Ok(Value::Vector(directed(a.vector(0)?.unit())?.map(|c| without_rounding_error(c, 0.0)))),
        code: Translations {
            rust: term("#1.normalize()"),
            gdscript: term("#1.normalized()"),
            csharp: term("Vector2.Normalize(@1)"),
            python: term("#1.normalize()"),
        },
    })
    .with_other_names(&["normalize", "normalise"])
    .with_tex(r"\frac{@1}{\left|@1\right|}")
    .with_formula("v / length(v)")
    .also_in_space(|flat| Translations { csharp: term("Vector3.Normalize(@1)"), ..flat }),
    function(Required {
        name: "perp",
        params: ONE,
        returns: VECTOR,
        unit: UnitRule::AsFirst,
        help: "the vector turned a quarter anticlockwise",
        value: |a| Ok(Value::from(a.flat(0)?.perp() + Vec2::ZERO)),
        code: Translations {
            rust: term("#1.perp()"),
            gdscript: term("Vector2(-#1.y, #1.x)"),
            csharp: term("new Vector2(-#1.Y, #1.X)"),
            python: term("#1.rotate(90)"),
        },
    })
    .with_tex(r"#1^{\perp}")
    .with_formula("(-v.y, v.x)")
    .keeping_short_decimals()
    .with_float_error(FloatError::FromArguments),
    function(Required {
        name: "dot",
        params: TWO,
        returns: NUMBER,
        unit: UnitRule::Product,
        help: "the dot product",
        value: |a| Ok(Value::Number(rounding_error::dot(a.vector(0)?, a.vector(1)?))),
        code: Translations {
            rust: term("#1.dot(@2)"),
            gdscript: term("#1.dot(@2)"),
            csharp: term("Vector2.Dot(@1, @2)"),
            python: term("#1.dot(@2)"),
        },
    })
    .with_tex(r"#1\cdot#2")
    .with_formula("a.x*b.x + a.y*b.y")
    .keeping_short_decimals()
    .with_float_error(FloatError::FromArguments)
    .also_in_space(|flat| Translations { csharp: term("Vector3.Dot(@1, @2)"), ..flat })
    .differing_in_space(|function| function.with_formula("a.x*b.x + a.y*b.y + a.z*b.z")),
    function(Required {
        name: "cross",
        params: TWO,
        returns: NUMBER,
        unit: UnitRule::Product,
        help: "the z component of the cross product",
        value: |a| {
            let product = rounding_error::cross(a.vector(0)?, a.vector(1)?);
            Ok(if a.vector(0)?.is_flat() { Value::Number(product.xyz().z) } else { Value::Vector(product) })
        },
        code: Translations {
            rust: term("#1.perp_dot(@2)"),
            gdscript: term("#1.cross(@2)"),
            csharp: term("Cross(@1, @2)").with_helpers(
                r"
static float Cross(Vector2 a, Vector2 b) => a.X * b.Y - a.Y * b.X;",
            ),
            python: term("#1.cross(@2)"),
        },
    })
    .with_board_mark("shade [(0, 0), @1, #1 + #2, @2] colour grey")
    .with_tex(r"#1\times#2")
    .with_formula("a.x*b.y - a.y*b.x")
    .keeping_short_decimals()
    .with_float_error(FloatError::FromArguments)
    .also_in_space(|flat| Translations { rust: term("#1.cross(@2)"), csharp: term("Vector3.Cross(@1, @2)"), ..flat })
    .differing_in_space(|function| {
        Function { returns: Type::VECTOR3, help: "the cross product, which is at right angles to both", ..function }
            .with_board_mark("polygon [(0, 0, 0), @1, #1 + #2, @2] filled colour grey")
            .with_formula("(a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x)")
    }),
    function(Required {
        name: "angle",
        params: TWO,
        returns: Type::ANGLE,
        unit: UnitRule::NoUnit,
        help: "the angle between two vectors, from 0° to 180°",
        value: |a| Ok(Value::Angle(degrees_between(a.vector(0)?, a.vector(1)?)?)),
        code: Translations {
            rust: term("#1.angle_to(@2).abs()"),
            gdscript: term("abs(#1.angle_to(@2))"),
            csharp: term("MathF.Atan2(MathF.Abs(Cross(@1, @2)), Vector2.Dot(@1, @2))"),
            python: term("abs((#1.angle_to(@2) + 180) % 360 - 180)"),
        },
    })
    .with_board_mark("angle from @1 to @2")
    .with_tex(r"\angle(@1,\,@2)")
    .with_unshown_formula("atan2(|cross(a, b)|, dot(a, b))")
    .also_in_space(|_| Translations {
        rust: term("#1.cross(@2).length().atan2(#1.dot(@2))"),
        gdscript: term("#1.angle_to(@2)"),
        csharp: FORMULA,
        python: FORMULA,
    }),
    function(Required {
        name: "signed_angle",
        params: TWO,
        returns: Type::ANGLE,
        unit: UnitRule::NoUnit,
        help: "the turn from a to b, which is positive if it is anticlockwise: above −180° and up to 180°",
        value: |a| {
            let (u, v) = (a.flat(0)?, a.flat(1)?);
            let size = degrees_between(u.into(), v.into())?;
            let is_clockwise = rounding_error::flat_cross(directed(u.unit())?, directed(v.unit())?) < 0.0;
            Ok(Value::Angle(if is_clockwise && size < 180.0 { 0.0 - size } else { size }))
        },
        code: Translations {
            rust: term("#1.angle_to(@2)"),
            gdscript: term("#1.angle_to(@2)"),
            csharp: term("MathF.Atan2(Cross(@1, @2), Vector2.Dot(@1, @2))"),
            python: operation("180 - (180 - #1.angle_to(@2)) % 360", Level::Sum),
        },
    })
    .with_board_mark("angle from @1 by signed_angle(@1, @2)")
    .with_formula("atan2(cross(a, b), dot(a, b))")
    .with_guard("signed_angle(a, b) = 180°", "angle(a, b)", Trusted::Nothing),
    function(Required {
        name: "bearing",
        params: ONE,
        returns: Type::ANGLE,
        unit: UnitRule::NoUnit,
        help: "the angle clockwise from north, which is the y axis: from 0° up to 360°",
        value: |a| {
            let v = a.flat(0)?;
            let degrees = without_rounding_error(directed(Vec2::new(v.y, v.x).heading())?.to_degrees(), 0.0);
            Ok(Value::Angle(rounding_error::sum(degrees, if degrees < 0.0 { 360.0 } else { 0.0 }) % 360.0))
        },
        code: Translations {
            rust: term("#1.x.atan2(#1.y).rem_euclid(std::f32::consts::TAU)"),
            gdscript: term("fposmod(atan2(#1.x, #1.y), 2.0 * PI)"),
            csharp: operation("(MathF.Atan2(#1.X, #1.Y) + 2f * MathF.PI) % (2f * MathF.PI)", Level::Sum),
            python: operation("(90 - #1.as_polar()[1]) % 360", Level::Sum),
        },
    })
    .with_board_mark("angle from (0, 1) to @1 clockwise")
    .with_formula("if v.x < 0 and v.y >= 0 then 450° - heading(v) else 90° - heading(v)")
    .with_exact_value(|a| {
        let ExactValue::Vector(parts) = a.value(0)? else { return None };
        Some(match ExactValue::Vector(parts.iter().rev().cloned().collect()).heading()? {
            ExactValue::Angle(degrees) if degrees.sign()?.is_lt() => {
                ExactValue::Angle(degrees.plus(&Surd::whole(360))?)
            }
            angle => angle,
        })
    })
    .with_guard("bearing(v) = 0°", "if bearing(v) > 359.999° then 0° else bearing(v)", Trusted::ExactArguments),
    function(Required {
        name: "rotate",
        params: &[("v", VECTOR), ("angle", Type::ANGLE)],
        returns: VECTOR,
        unit: UnitRule::AsFirst,
        help: "the vector turned anticlockwise by that angle",
        value: |a| {
            let (v, turn) = (a.flat(0)?, cos_sin(a.value(1)?)?);
            vector_result(v * turn.x + v.perp() * turn.y, v)
        },
        code: Translations {
            rust: term("Vec2::from_angle(@2).rotate(@1)"),
            gdscript: term("#1.rotated(@2)"),
            csharp: term("Vector2.Transform(@1, Matrix3x2.CreateRotation(@2))"),
            python: term("#1.rotate(@2)"),
        },
    })
    .with_board_mark("angle from @1 by @2")
    .with_formula("(v.x*cos(angle) - v.y*sin(angle), v.x*sin(angle) + v.y*cos(angle))")
    .also_in_space(|_| Translations {
        rust: FORMULA,
        gdscript: term("#1.rotated(#3.normalized(), @2)"),
        csharp: FORMULA,
        python: term("#1.rotate(@2, @3)"),
    })
    .differing_in_space(|function| Function {
        params: &[("v", Type::VECTOR3), ("angle", Type::ANGLE), ("axis", Type::VECTOR3)],
        required: 3,
        help: "the vector turned round an axis, the way that your fingers curl when your right thumb is along it",
        value: rotate_about_axis,
        board_mark: None,
        formula: Some("cos(angle)*v + sin(angle)*cross(unit(axis), v) + (1 - cos(angle))*project(v, axis)"),
        ..function
    }),
    function(Required {
        name: "distance",
        params: TWO,
        returns: NUMBER,
        unit: UnitRule::Common,
        help: "how far apart two points are",
        value: |a| {
            let way = rounding_error::difference(a.vector(1)?, a.vector(0)?);
            Ok(Value::Number(without_rounding_error(way.length(), 0.0)))
        },
        code: Translations {
            rust: term("#1.distance(@2)"),
            gdscript: term("#1.distance_to(@2)"),
            csharp: term("Vector2.Distance(@1, @2)"),
            python: term("#1.distance_to(@2)"),
        },
    })
    .with_board_mark("segment @1 to @2 dashed colour grey")
    .with_formula("sqrt((b.x - a.x)^2 + (b.y - a.y)^2)")
    .also_in_space(|flat| Translations { csharp: term("Vector3.Distance(@1, @2)"), ..flat })
    .differing_in_space(|function| function.with_formula("sqrt((b.x - a.x)^2 + (b.y - a.y)^2 + (b.z - a.z)^2)")),
    function(Required {
        name: "midpoint",
        params: TWO,
        returns: VECTOR,
        unit: UnitRule::Common,
        help: "the point half way between two others",
        value: |a| vector_result(a.vector(0)? / 2.0 + a.vector(1)? / 2.0, a.vector(0)?),
        code: Translations {
            rust: term("#1.midpoint(@2)"),
            gdscript: operation("(#1 + #2) / 2.0", Level::Product),
            csharp: operation("(#1 + #2) / 2f", Level::Product),
            python: operation("(#1 + #2) / 2", Level::Product),
        },
    })
    .with_formula("(a + b) / 2")
    .also_in_space(|flat| flat),
    function(Required {
        name: "lerp",
        params: &[("a", VECTOR), ("b", VECTOR), ("t", NUMBER)],
        returns: VECTOR,
        unit: UnitRule::Common,
        help: "the point that is the share t of the way from a to b, and past b if t is over 1",
        value: |a| {
            let start = a.vector(0)?;
            vector_result(start + rounding_error::difference(a.vector(1)?, start) * a.number(2)?, start)
        },
        code: Translations {
            rust: term("#1.lerp(@2, @3)"),
            gdscript: operation("#1 + #3 * (#2 - #1)", Level::Sum),
            csharp: term("Vector2.Lerp(@1, @2, @3)"),
            python: operation("#1 + #3 * (#2 - #1)", Level::Sum),
        },
    })
    .with_plain_parameter("t")
    .with_formula("a + t*(b - a)")
    .also_in_space(|flat| Translations { csharp: term("Vector3.Lerp(@1, @2, @3)"), ..flat }),
    function(Required {
        name: "heading",
        params: ONE,
        returns: Type::ANGLE,
        unit: UnitRule::NoUnit,
        help: "the angle from the x axis, above −180° and up to 180°",
        value: |a| Ok(Value::Angle(without_rounding_error(directed(a.flat(0)?.heading())?.to_degrees(), 0.0))),
        code: Translations {
            rust: term("#1.to_angle()"),
            gdscript: term("#1.angle()"),
            csharp: term("MathF.Atan2(#1.Y, #1.X)"),
            python: term("#1.as_polar()[1]"),
        },
    })
    .with_unshown_formula("atan2(v.y, v.x)")
    .with_guard("heading(v) = 180°", "if heading(v) < -179.999° then 180° else heading(v)", Trusted::Nothing),
    function(Required {
        name: "polar",
        params: &[("length", NUMBER), ("angle", Type::ANGLE)],
        returns: VECTOR,
        unit: UnitRule::AsFirst,
        help: "the vector with that length at that angle",
        value: |a| {
            let length = a.number(0)?;
            Ok(Value::from(cos_sin(a.value(1)?)?.map(|c| without_rounding_error(c * length, 0.0))))
        },
        code: Translations {
            rust: operation("#1 * Vec2::from_angle(@2)", Level::Product),
            gdscript: term("Vector2(@1, 0.0).rotated(@2)"),
            csharp: operation("#1 * new Vector2(MathF.Cos(@2), MathF.Sin(@2))", Level::Product),
            python: term("Vector2(@1, 0).rotate(@2)"),
        },
    })
    .with_formula("(length*cos(angle), length*sin(angle))"),
    function(Required {
        name: "on_bearing",
        params: &[("length", NUMBER), ("angle", Type::ANGLE)],
        returns: VECTOR,
        unit: UnitRule::AsFirst,
        help: "the vector with that length, at that angle clockwise from north",
        value: |a| {
            let (length, turned) = (a.number(0)?, cos_sin(a.value(1)?)?);
            Ok(Value::from(Vec2::new(turned.y, turned.x).map(|c| without_rounding_error(c * length, 0.0))))
        },
        code: everywhere(FORMULA),
    })
    .with_tex(r"#1\text{ on bearing }#2")
    .with_formula("(length*sin(angle), length*cos(angle))"),
    function(Required {
        name: "project",
        params: &[("v", VECTOR), ("onto", VECTOR)],
        returns: VECTOR,
        unit: UnitRule::AsFirst,
        help: "the part of v along another vector",
        value: |a| vector_result(directed(a.vector(0)?.project(a.vector(1)?))?, a.vector(0)?),
        code: Translations {
            rust: term("#1.project_onto(@2)"),
            gdscript: term("#1.project(@2)"),
            csharp: operation("Vector2.Dot(@1, @2) / #2.LengthSquared() * #2", Level::Product),
            python: term("#1.project(@2)"),
        },
    })
    .with_board_mark("segment @1 to project(@1, @2) dashed colour grey")
    .with_formula("dot(v, onto) / dot(onto, onto) * onto")
    .with_guard("length(onto) < 0.01", "project(v, unit(onto))", Trusted::Nothing)
    .also_in_space(|flat| Translations { csharp: FORMULA, ..flat }),
    function(Required {
        name: "reflect",
        params: &[("v", VECTOR), ("normal", VECTOR)],
        returns: VECTOR,
        unit: UnitRule::AsFirst,
        help: "v after a bounce off a wall with that normal, of any length",
        value: |a| {
            let v = a.vector(0)?;
            vector_result(v - directed(v.project(a.vector(1)?))? * 2.0, v)
        },
        code: Translations {
            rust: term("#1.reflect(#2.normalize())"),
            gdscript: term("#1.bounce(#2.normalized())"),
            csharp: term("Vector2.Reflect(@1, Vector2.Normalize(@2))"),
            python: term("#1.reflect(#2.normalize())"),
        },
    })
    .with_board_mark("wall (0, 0) along -perp(@2) faint")
    .with_formula("v - 2*(dot(v, normal) / dot(normal, normal))*normal")
    .also_in_space(|flat| Translations { csharp: term("Vector3.Reflect(@1, Vector3.Normalize(@2))"), ..flat })
    .differing_in_space(|function| {
        Function { help: "v after a bounce off a plane with that normal, of any length", ..function }
            .with_board_mark("plane (0, 0, 0) normal @2 colour grey")
    }),
    function(Required {
        name: "toward",
        params: &[("from", VECTOR), ("to", VECTOR), ("distance", NUMBER)],
        returns: VECTOR,
        unit: UnitRule::Common,
        help: "the point that far along the way, and never past the end",
        value: |a| vector_result(a.vector(0)?.toward(a.vector(1)?, a.number(2)?), a.vector(0)?),
        code: Translations {
            rust: term("#1.move_towards(@2, @3)"),
            gdscript: term("#1.move_toward(@2, @3)"),
            csharp: term("Toward(@1, @2, @3)").with_helpers(
                r"
// Never overshoots.
static Vector2 Toward(Vector2 start, Vector2 end, float distance) =>
    Vector2.Distance(start, end) <= distance ? end : start + distance * Vector2.Normalize(end - start);",
            ),
            python: term("toward(@1, @2, @3)").with_helpers(
                r#"
def toward(start, end, distance):
    """Never overshoots."""
    if start.distance_to(end) <= distance:
        return end
    return start + distance * (end - start).normalize()"#,
            ),
        },
    })
    .with_unshown_formula("from + min(distance, length(to - from)) * unit(to - from)")
    .also_in_space(|flat| Translations { csharp: FORMULA, ..flat })
    .differing_in_space(|function| function.with_guard("from = to", "to", Trusted::Nothing)),
    function(Required {
        name: "same_direction",
        params: TWO,
        returns: Type::BOOLEAN,
        unit: UnitRule::NoUnit,
        help: "whether two vectors are within 2° of each other",
        value: |a| {
            let (u, v) = (a.vector(0)?, a.vector(1)?);
            // A flat angle keeps its rounding error, which decides stored lessons' goals at exactly 2°.
            let degrees = if u.is_flat() { directed(u.angle(v))?.to_degrees() } else { degrees_between(u, v)? };
            Ok(Value::Boolean(degrees <= SAME_DIRECTION_DEGREES))
        },
        code: Translations {
            rust: operation("#1.angle_to(@2).abs() <= 2.0_f32.to_radians()", Level::Or),
            gdscript: operation("abs(#1.angle_to(@2)) <= 2.0 * PI / 180.0", Level::Or),
            csharp: operation(
                "MathF.Atan2(MathF.Abs(Cross(@1, @2)), Vector2.Dot(@1, @2)) <= 2f * MathF.PI / 180f",
                Level::Or,
            ),
            python: operation("abs((#1.angle_to(@2) + 180) % 360 - 180) <= 2", Level::Or),
        },
    })
    .with_unshown_formula("angle(a, b) <= 2°")
    .with_guard("angle(a, b) = 2°", "angle(a, b) < 2.001°", Trusted::ExactArguments)
    .also_in_space(|_| everywhere(FORMULA)),
];

/// The angle between two vectors, from 0 to 180 degrees.
fn degrees_between(u: Vector, v: Vector) -> Outcome<f64> {
    let radians = directed(u.angle(v))?;
    let is_parallel = radians < 1.0 && rounding_error::cross(directed(u.unit())?, directed(v.unit())?).is_zero();
    Ok(if is_parallel { 0.0 } else { without_rounding_error(radians.to_degrees(), radians * 180.0) })
}

/// Rodrigues' rotation formula.
fn rotate_about_axis(a: &Arguments<'_>) -> Outcome {
    let (v, turn, axis) = (a.vector(0)?, cos_sin(a.value(1)?)?, directed(a.vector(2)?.unit())?);
    vector_result(v * turn.x + axis.cross(v) * turn.y + axis * (axis.dot(v) * (1.0 - turn.x)), v)
}

/// Reports a missing answer as the zero vector's lack of a direction.
fn directed<T>(answer: Option<T>) -> Outcome<T> {
    answer.ok_or(Undefined::NoDirection)
}

/// Removes the rounding error from a vector that was worked out from a `source` of about its size.
pub(super) fn vector_result(result: impl Into<Vector>, source: impl Into<Vector>) -> Outcome {
    Ok(Value::Vector(rounding_error::vector(result.into(), source.into().largest())))
}
