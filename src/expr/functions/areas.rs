//! A polygon's area and its centroid, from the triangles that fan out from its first corner.

use super::arguments::Arguments;
use super::code::{FORMULA, Translations, everywhere, term};
use super::definition::{Function, Required, UnitRule, function};
use super::lines::leaves_plane;
use super::vectors::vector_result;
use crate::expr::rounding_error::{cross, difference, flat_cross, sum};
use crate::expr::{Outcome, Type, Value, without_rounding_error};
use crate::geometry::{self, Dimension, Segment, Vec2, Vec3, Vector};
use crate::locale::Message;

const POLYGON: &[(&str, Type)] = &[("corners", Type::POINTS)];

pub const ALL: &[Function] = &[
    function(Required {
        name: "area",
        params: POLYGON,
        returns: Type::NUMBER,
        unit: UnitRule::Square,
        help: "a polygon's area, which is never negative",
        value: |a| {
            let doubled = doubled_area(&triangles(&a.vectors(0)?)?);
            Ok(Value::Number(without_rounding_error(doubled.length(), 0.0) / 2.0))
        },
        code: Translations {
            rust: term("area(&#1)").with_helpers(
                r"
fn area(corners: &[Vec2]) -> f32 {
    edges(corners).iter().map(|&(a, b)| a.perp_dot(b)).sum::<f32>().abs() / 2.0
}",
            ),
            gdscript: term("area(@1)").with_helpers(
                r"
func area(corners):
	var doubled = 0.0
	for edge in edges(corners):
		doubled += edge[0].cross(edge[1])
	return abs(doubled) / 2.0",
            ),
            csharp: term("Area(@1)").with_helpers(
                r"
static float Area(Vector2[] corners) => MathF.Abs(Edges(corners).Sum(edge => Cross(edge.Item1, edge.Item2))) / 2f;",
            ),
            python: term("area(@1)").with_helpers(
                r"
def area(corners):
    return abs(sum(a.cross(b) for a, b in edges(corners))) / 2",
            ),
        },
    })
    .comparing_all_pairs()
    .with_corners_formula(area_formula)
    .freeing_its_name()
    .also_in_space(|_| everywhere(FORMULA))
    .differing_in_space(|function| Function { help: "the area of a polygon that lies in one plane", ..function }),
    function(Required {
        name: "centroid",
        params: POLYGON,
        returns: Type::VECTOR,
        unit: UnitRule::Common,
        help: "the point on which a flat polygon would balance",
        value: centroid,
        code: Translations {
            rust: term("centroid(&#1)").with_helpers(
                r"
fn centroid(corners: &[Vec2]) -> Vec2 {
    let doubled_area: f32 = edges(corners).iter().map(|&(a, b)| a.perp_dot(b)).sum();
    edges(corners).iter().map(|&(a, b)| a.perp_dot(b) * (a + b)).sum::<Vec2>() / (3.0 * doubled_area)
}",
            ),
            gdscript: term("centroid(@1)").with_helpers(
                r"
func centroid(corners):
	var doubled_area = 0.0
	var total = Vector2(0.0, 0.0)
	for edge in edges(corners):
		doubled_area += edge[0].cross(edge[1])
		total += edge[0].cross(edge[1]) * (edge[0] + edge[1])
	return total / (3.0 * doubled_area)",
            ),
            csharp: term("Centroid(@1)").with_helpers(
                r"
static Vector2 Centroid(Vector2[] corners)
{
    var doubledArea = 0f;
    var total = Vector2.Zero;
    foreach (var (a, b) in Edges(corners))
    {
        doubledArea += Cross(a, b);
        total += Cross(a, b) * (a + b);
    }
    return total / (3f * doubledArea);
}",
            ),
            python: term("centroid(@1)").with_helpers(
                r"
def centroid(corners):
    doubled_area = sum(a.cross(b) for a, b in edges(corners))
    return sum((a.cross(b) * (a + b) for a, b in edges(corners)), Vector2()) / (3 * doubled_area)",
            ),
        },
    })
    .comparing_all_pairs()
    .with_corners_formula(centroid_formula)
    .freeing_its_name()
    .also_in_space(|_| everywhere(FORMULA))
    .differing_in_space(|function| Function {
        help: "the point on which a polygon that lies in one plane would balance",
        ..function
    }),
];

/// The triangle between a polygon's first corner and one of its edges.
struct Triangle {
    /// A normal of the triangle, by the right-hand rule, whose length is twice its area.
    doubled_area: Vector,
    /// The triangle's centroid, measured from the polygon's first corner.
    centre: Vector,
}

/// Splits a polygon into triangles. Fails if the polygon is not in one plane, or if its edges cross.
fn triangles(corners: &[Vector]) -> Outcome<Vec<Triangle>> {
    let offsets: Vec<Vector> = corners.iter().map(|&corner| difference(corner, corners[0])).collect();
    let triangle = |(&start, &end)| Triangle { doubled_area: cross(start, end), centre: (start + end) / 3.0 };
    let triangles: Vec<Triangle> = offsets.iter().zip(offsets.iter().cycle().skip(1)).map(triangle).collect();
    // The largest triangle gives the plane most surely.
    let normals = triangles.iter().map(|triangle| triangle.doubled_area);
    let normal = normals.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or(Vector::ZERO);
    if offsets.iter().any(|&offset| leaves_plane(offset, normal)) {
        return Err(Message::NotInOnePlane.into());
    }
    // Seen along the axis that is nearest to the normal, edges cross just where they do in their plane.
    let seen: Vec<Vec2> = corners.iter().map(|corner| corner.seen_along(normal.main_axis())).collect();
    if has_crossing_edges(&seen) { Err(Message::EdgesCross.into()) } else { Ok(triangles) }
}

fn doubled_area(triangles: &[Triangle]) -> Vector {
    triangles.iter().fold(Vec3::ZERO.into(), |total, triangle| total.zip(triangle.doubled_area, sum))
}

fn has_crossing_edges(corners: &[Vec2]) -> bool {
    let edges: Vec<Segment> = geometry::edges(corners).collect();
    let separates_ends = |line: &Segment, other: &Segment| {
        let side = |end: Vec2| flat_cross(line.vector(), difference(end.into(), line.start.into()).xy());
        side(other.start) * side(other.end) < 0.0
    };
    let crosses_earlier = |(index, edge)| {
        edges[..index].iter().any(|earlier| separates_ends(edge, earlier) && separates_ends(earlier, edge))
    };
    edges.iter().enumerate().any(crosses_earlier)
}

fn centroid(a: &Arguments<'_>) -> Outcome {
    let corners = a.vectors(0)?;
    let triangles = triangles(&corners)?;
    let whole = doubled_area(&triangles);
    if whole.is_zero() {
        return Err(Message::NoCentroid.into());
    }
    // The normals are all parallel, so one component of each is in proportion to its triangle's signed area.
    let axis = whole.main_axis();
    let moments = triangles.iter().map(|triangle| triangle.centre * triangle.doubled_area.component(axis));
    let moment = moments.fold(Vector::ZERO, |total, moment| total + moment);
    vector_result(corners[0] + moment / whole.component(axis), corners[0])
}

fn area_formula(corners: &[String], dimension: Dimension) -> String {
    let size = if dimension == Dimension::Two { "abs" } else { "length" };
    format!("{size}({}) / 2", sum_over_triangles(corners, |cross, _| cross))
}

fn centroid_formula(corners: &[String], dimension: Dimension) -> String {
    let whole = sum_over_triangles(corners, |cross, _| cross);
    match (corners, dimension) {
        ([a, b, c], _) => format!("({a} + {b} + {c}) / 3"),
        (_, Dimension::Two) => {
            let moment = sum_over_triangles(corners, |cross, total| format!("{cross} * ({total})"));
            format!("({moment}) / (3 * ({whole}))")
        }
        (_, Dimension::Three) => {
            let moment = sum_over_triangles(corners, |cross, total| format!("dot({cross}, {whole}) * ({total})"));
            format!("({moment}) / (3 * length({whole})^2)")
        }
    }
}

/// Writes a sum with a `term` for each triangle, made from its cross product and from the sum of its corners.
fn sum_over_triangles(corners: &[String], term: impl Fn(String, String) -> String) -> String {
    let first = &corners[0];
    let terms = corners[1..]
        .array_windows()
        .map(|[b, c]| term(format!("cross({b} - {first}, {c} - {first})"), format!("{first} + {b} + {c}")));
    terms.collect::<Vec<_>>().join(" + ")
}
