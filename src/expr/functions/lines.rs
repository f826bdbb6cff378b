//! Functions of segments and lines.

use super::arguments::Arguments;
use super::code::{FORMULA, FloatError, Translations, Trusted, everywhere, term};
use super::definition::{Function, Required, UnitRule, function};
use super::vectors::vector_result;
use crate::expr::rounding_error::{cross, difference};
use crate::expr::{Outcome, Type, Value};
use crate::geometry::{Segment, Vector};
use crate::locale::Message;

const VECTOR: Type = Type::VECTOR;

/// A vector lies in a plane if it is out of it by less than this share of its length.
const IN_PLANE: f64 = 1e-9;

pub const ALL: &[Function] = &[
    function(Required {
        name: "segment",
        params: &[("a", VECTOR), ("b", VECTOR)],
        returns: Type::SEGMENT,
        unit: UnitRule::Common,
        help: "the straight piece from a to b",
        value: |a| Ok(Value::Segment(Segment::new(a.flat(0)?, a.flat(1)?))),
        code: Translations {
            rust: term("(@1, @2)"),
            gdscript: term("[@1, @2]"),
            csharp: term("(@1, @2)"),
            python: term("(@1, @2)"),
        },
    })
    .with_float_error(FloatError::FromArguments),
    function(Required {
        name: "closest",
        params: &[("p", VECTOR), ("a", VECTOR), ("b", VECTOR)],
        returns: VECTOR,
        unit: UnitRule::Common,
        help: "the point between a and b that is nearest to p",
        value: |a| {
            let (start, end) = (a.vector(1)?, a.vector(2)?);
            let closest = a.vector(0)?.closest_between(start, end);
            vector_result(closest, if (closest - end).length() < (closest - start).length() { end } else { start })
        },
        code: Translations {
            rust: term("closest(@1, @2, @3)").with_helpers(
                r"
fn closest(p: Vec2, a: Vec2, b: Vec2) -> Vec2 {
    if a == b {
        return a;
    }
    a + ((p - a).dot(b - a) / (b - a).length_squared()).clamp(0.0, 1.0) * (b - a)
}",
            ),
            gdscript: term("closest(@1, @2, @3)").with_helpers(
                r"
func closest(p, a, b):
	if a == b:
		return a
	return a + clamp((p - a).dot(b - a) / (b - a).length_squared(), 0.0, 1.0) * (b - a)",
            ),
            csharp: term("Closest(@1, @2, @3)").with_helpers(
                r"
static Vector2 Closest(Vector2 p, Vector2 a, Vector2 b) =>
    a == b ? a : a + Math.Clamp(Vector2.Dot(p - a, b - a) / (b - a).LengthSquared(), 0f, 1f) * (b - a);",
            ),
            python: term("closest(@1, @2, @3)").with_helpers(
                r"
def closest(p, a, b):
    if a == b:
        return a
    return a + min(max((p - a).dot(b - a) / (b - a).length_squared(), 0), 1) * (b - a)",
            ),
        },
    })
    .with_unshown_formula("a + clamp(dot(p - a, b - a) / dot(b - a, b - a), 0, 1) * (b - a)")
    .also_in_space(|flat| Translations { rust: FORMULA, csharp: FORMULA, ..flat })
    .differing_in_space(|function| function.with_guard("a = b", "a", Trusted::Nothing)),
    function(Required {
        name: "intersection",
        params: &[("a", VECTOR), ("b", VECTOR), ("c", VECTOR), ("d", VECTOR)],
        returns: VECTOR,
        unit: UnitRule::Common,
        help: "where the endless line through a and b meets the one through c and d",
        value: intersection,
        code: Translations {
            rust: term("intersection(@1, @2, @3, @4)").with_helpers(
                r"
/// Where the line through a and b meets the line through c and d.
fn intersection(a: Vec2, b: Vec2, c: Vec2, d: Vec2) -> Vec2 {
    a + (c - a).perp_dot(d - c) / (b - a).perp_dot(d - c) * (b - a)
}",
            ),
            gdscript: term("intersection(@1, @2, @3, @4)").with_helpers(
                r"
# Where the line through a and b meets the line through c and d.
func intersection(a, b, c, d):
	return a + (c - a).cross(d - c) / (b - a).cross(d - c) * (b - a)",
            ),
            csharp: term("Intersection(@1, @2, @3, @4)").with_helpers(
                r"
// Where the line through a and b meets the line through c and d.
static Vector2 Intersection(Vector2 a, Vector2 b, Vector2 c, Vector2 d) =>
    a + Cross(c - a, d - c) / Cross(b - a, d - c) * (b - a);",
            ),
            python: term("intersection(@1, @2, @3, @4)").with_helpers(
                r#"
def intersection(a, b, c, d):
    """Where the line through a and b meets the line through c and d."""
    return a + (c - a).cross(d - c) / (b - a).cross(d - c) * (b - a)"#,
            ),
        },
    })
    .with_formula("a + cross(c - a, d - c) / cross(b - a, d - c) * (b - a)")
    .freeing_its_name()
    .also_in_space(|_| everywhere(FORMULA))
    .differing_in_space(|function| {
        function
            .with_formula("a + dot(cross(c - a, d - c), cross(b - a, d - c)) / length(cross(b - a, d - c))^2 * (b - a)")
    }),
];

fn intersection(a: &Arguments<'_>) -> Outcome {
    let (start, other_start) = (a.vector(0)?, a.vector(2)?);
    let (way, other_way) = (difference(a.vector(1)?, start), difference(a.vector(3)?, other_start));
    if way.is_zero() || other_way.is_zero() {
        return Err(Message::PointsMakeNoLine.into());
    }
    let (normal, gap) = (cross(way, other_way), difference(other_start, start));
    if normal.is_zero() {
        return Err(Message::ParallelLines.into());
    } else if leaves_plane(gap, normal) {
        return Err(Message::SkewLines.into());
    }
    // The two cross products are parallel, so their ratio is that of any component that is not zero.
    let axis = normal.main_axis();
    vector_result(start + way * (cross(gap, other_way).component(axis) / normal.component(axis)), start)
}

/// Whether a vector points out of the plane with this normal.
pub(super) fn leaves_plane(vector: Vector, normal: Vector) -> bool {
    normal.unit().is_some_and(|normal| vector.dot(normal).abs() > IN_PLANE * vector.length())
}
