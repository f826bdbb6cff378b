//! Tests of where a point lies in the plane, and the parts of a flat polygon.

use super::code::{FloatError, LEFT_OUT, Translations, Trusted, everywhere, term};
use super::definition::{Function, Required, UnitRule, function};
use crate::expr::{ItemType, Outcome, Type, Value, rounding_error};
use crate::geometry::{self, Location, Side, Vec2};
use crate::locale::Message;

const VECTOR: Type = Type::VECTOR;
const POLYGON: &[(&str, Type)] = &[("corners", Type::POINTS)];
const POINT_AND_POLYGON: &[(&str, Type)] = &[("p", VECTOR), ("corners", Type::POINTS)];

pub const ALL: &[Function] = &[
    function(Required {
        name: "side",
        params: &[("p", VECTOR), ("a", VECTOR), ("b", VECTOR)],
        returns: Type::WORD,
        unit: UnitRule::Compares,
        help: "left, right or on, looking from a to b with y up",
        value: |a| {
            word(match geometry::side(a.flat(0)?, a.flat(1)?, a.flat(2)?).ok_or(Message::PointsMakeNoLine)? {
                Side::Left => "left",
                Side::Right => "right",
                Side::On => "on",
            })
        },
        code: Translations {
            rust: term("side(@1, @2, @3)").with_helpers(
                r#"
/// Looking from a to b, with y up.
fn side(p: Vec2, a: Vec2, b: Vec2) -> &'static str {
    let z = (b - a).perp_dot(p - a);
    if z > 0.0 { "left" } else if z < 0.0 { "right" } else { "on" }
}"#,
            ),
            gdscript: term("side(@1, @2, @3)").with_helpers(
                r#"
# Looking from a to b, with y up. On Godot's screen, "left" looks like right.
func side(p, a, b):
	var z = (b - a).cross(p - a)
	return "left" if z > 0.0 else ("right" if z < 0.0 else "on")"#,
            ),
            csharp: term("Side(@1, @2, @3)").with_helpers(
                r#"
// Looking from a to b, with y up.
static string Side(Vector2 p, Vector2 a, Vector2 b)
{
    var z = Cross(b - a, p - a);
    return z > 0f ? "left" : z < 0f ? "right" : "on";
}"#,
            ),
            python: term("side(@1, @2, @3)").with_helpers(
                r#"
def side(p, a, b):
    """Looking from a to b, with y up. On pygame's screen, "left" looks like right."""
    z = (b - a).cross(p - a)
    return "left" if z > 0 else "right" if z < 0 else "on""#,
            ),
        },
    })
    .with_guard(
        "side(p, a, b) = on",
        "if abs(cross(b - a, p - a)) < slack then on else side(p, a, b)",
        Trusted::ExactArguments,
    ),
    function(Required {
        name: "locate",
        params: POINT_AND_POLYGON,
        returns: Type::WORD,
        unit: UnitRule::Compares,
        help: "inside, boundary or outside, by the even-odd rule",
        value: |a| {
            word(match geometry::locate(a.flat(0)?, &a.flat_points(1)?).ok_or(Message::PointsTooFar)? {
                Location::Inside => "inside",
                Location::Boundary => "boundary",
                Location::Outside => "outside",
            })
        },
        code: Translations {
            rust: term("locate(@1, &#2)").with_helpers(
                r#"
/// Point in polygon, by the even-odd rule.
fn locate(p: Vec2, corners: &[Vec2]) -> &'static str {
    if edges(corners).iter().any(|&(a, b)| closest(p, a, b).distance(p) < 1e-5) {
        return "boundary";
    }
    if crossings(p, corners).len() % 2 == 1 { "inside" } else { "outside" }
}"#,
            ),
            gdscript: term("locate(@1, @2)").with_helpers(
                r#"
# Point in polygon, by the even-odd rule.
func locate(p, corners):
	for edge in edges(corners):
		if closest(p, edge[0], edge[1]).distance_to(p) < 0.00001:
			return "boundary"
	return "inside" if crossings(p, corners).size() % 2 == 1 else "outside""#,
            ),
            csharp: term("Locate(@1, @2)").with_helpers(
                r#"
// Point in polygon, by the even-odd rule.
static string Locate(Vector2 p, Vector2[] corners)
{
    if (Edges(corners).Any(edge => Vector2.Distance(Closest(p, edge.Item1, edge.Item2), p) < 1e-5f))
        return "boundary";
    return Crossings(p, corners).Length % 2 == 1 ? "inside" : "outside";
}"#,
            ),
            python: term("locate(@1, @2)").with_helpers(
                r#"
def locate(p, corners):
    """Point in polygon, by the even-odd rule."""
    if any(closest(p, a, b).distance_to(p) < 1e-9 for a, b in edges(corners)):
        return "boundary"
    return "inside" if len(crossings(p, corners)) % 2 == 1 else "outside""#,
            ),
        },
    }),
    function(Required {
        name: "winding",
        params: POINT_AND_POLYGON,
        returns: Type::NUMBER,
        unit: UnitRule::Compares,
        help: "how often the polygon goes anticlockwise round p",
        value: |a| {
            let turns = geometry::winding(a.flat(0)?, &a.flat_points(1)?);
            Ok(Value::Number(turns.ok_or(Message::NoWindingNumber)?.into()))
        },
        code: Translations {
            rust: term("winding(@1, &#2)").with_helpers(
                r"
fn winding(p: Vec2, corners: &[Vec2]) -> f32 {
    let mut turns = 0.0;
    for (a, b) in edges(corners) {
        let z = (b - a).perp_dot(p - a);
        if a.y <= p.y && b.y > p.y && z > 0.0 {
            turns += 1.0;
        } else if a.y > p.y && b.y <= p.y && z < 0.0 {
            turns -= 1.0;
        }
    }
    turns
}",
            ),
            gdscript: term("winding(@1, @2)").with_helpers(
                r"
func winding(p, corners):
	var turns = 0.0
	for edge in edges(corners):
		var z = (edge[1] - edge[0]).cross(p - edge[0])
		if edge[0].y <= p.y and edge[1].y > p.y and z > 0.0:
			turns += 1.0
		elif edge[0].y > p.y and edge[1].y <= p.y and z < 0.0:
			turns -= 1.0
	return turns",
            ),
            csharp: term("Winding(@1, @2)").with_helpers(
                r"
static float Winding(Vector2 p, Vector2[] corners)
{
    var turns = 0f;
    foreach (var (a, b) in Edges(corners))
    {
        var z = Cross(b - a, p - a);
        if (a.Y <= p.Y && b.Y > p.Y && z > 0f) turns++;
        if (a.Y > p.Y && b.Y <= p.Y && z < 0f) turns--;
    }
    return turns;
}",
            ),
            python: term("winding(@1, @2)").with_helpers(
                r"
def winding(p, corners):
    turns = 0
    for a, b in edges(corners):
        z = (b - a).cross(p - a)
        if a.y <= p.y < b.y and z > 0:
            turns += 1
        elif b.y <= p.y < a.y and z < 0:
            turns -= 1
    return turns",
            ),
        },
    })
    .keeping_short_decimals()
    .with_float_error(FloatError::Never),
    function(Required {
        name: "convex",
        params: POLYGON,
        returns: Type::BOOLEAN,
        unit: UnitRule::NoUnit,
        help: "whether a polygon has no dent and goes round once",
        value: |a| Ok(Value::Boolean(geometry::convex(&a.flat_points(0)?))),
        code: Translations {
            rust: term("convex(&#1)").with_helpers(
                r"
fn convex(corners: &[Vec2]) -> bool {
    let sees = |sign: f32| {
        edges(corners).iter().any(|&(a, b)| corners.iter().any(|&p| sign * (b - a).perp_dot(p - a) > 5e-5))
    };
    sees(1.0) != sees(-1.0)
}",
            ),
            gdscript: term("convex(@1)").with_helpers(
                r"
func convex(corners):
	var sides = [0.0]
	for edge in edges(corners):
		for p in corners:
			sides.append((edge[1] - edge[0]).cross(p - edge[0]))
	return (sides.max() > 0.00005) != (sides.min() < -0.00005)",
            ),
            csharp: term("Convex(@1)").with_helpers(
                r"
static bool Convex(Vector2[] corners)
{
    var sides = Edges(corners).SelectMany(edge => corners.Select(p => Cross(edge.Item2 - edge.Item1, p - edge.Item1)));
    return sides.Any(z => z > 5e-5f) != sides.Any(z => z < -5e-5f);
}",
            ),
            python: term("convex(@1)").with_helpers(
                r"
def convex(corners):
    sides = [(b - a).cross(p - a) for a, b in edges(corners) for p in corners]
    return any(z > 1e-9 for z in sides) != any(z < -1e-9 for z in sides)",
            ),
        },
    }),
    function(Required {
        name: "edges",
        params: POLYGON,
        returns: Type::many(ItemType::Segment),
        unit: UnitRule::Common,
        help: "a polygon's edges, the last back to the start",
        value: |a| Ok(Value::List(geometry::edges(&a.flat_points(0)?).map(Value::Segment).collect())),
        code: Translations {
            rust: term("edges(&#1)").with_helpers(
                r"
fn edges(corners: &[Vec2]) -> Vec<(Vec2, Vec2)> {
    (0..corners.len()).map(|i| (corners[i], corners[(i + 1) % corners.len()])).collect()
}",
            ),
            gdscript: term("edges(@1)").with_helpers(
                r"
func edges(corners):
	var pairs = []
	for i in range(corners.size()):
		pairs.append([corners[i], corners[(i + 1) % corners.size()]])
	return pairs",
            ),
            csharp: term("Edges(@1)").with_helpers(
                r"
static (Vector2, Vector2)[] Edges(Vector2[] corners) =>
    corners.Select((corner, i) => (corner, corners[(i + 1) % corners.Length])).ToArray();",
            ),
            python: term("edges(@1)").with_helpers(
                r"
def edges(corners):
    return list(zip(corners, corners[1:] + corners[:1]))",
            ),
        },
    })
    .with_float_error(FloatError::FromArguments),
    function(Required {
        name: "crossings",
        params: POINT_AND_POLYGON,
        returns: Type::POINTS,
        unit: UnitRule::Common,
        help: "where a ray from p to the right crosses the edges, nearest first; a corner on the ray counts as below it",
        value: |a| points_result(geometry::crossings(a.flat(0)?, &a.flat_points(1)?).ok_or(Message::PointsTooFar)?),
        code: Translations {
            rust: term("crossings(@1, &#2)").with_helpers(
                r"
/// Where a ray to the right crosses the edges. A corner on the ray counts as below it.
fn crossings(p: Vec2, corners: &[Vec2]) -> Vec<Vec2> {
    let mut points = Vec::new();
    for (a, b) in edges(corners) {
        if (a.y > p.y) != (b.y > p.y) {
            let x = a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x);
            if x > p.x {
                points.push(Vec2::new(x, p.y));
            }
        }
    }
    points.sort_by(|a, b| a.x.total_cmp(&b.x));
    points
}",
            ),
            gdscript: term("crossings(@1, @2)").with_helpers(
                r"
# Where a ray to the right crosses the edges. A corner on the ray counts as below it.
func crossings(p, corners):
	var points = []
	for edge in edges(corners):
		var a = edge[0]
		var b = edge[1]
		if (a.y > p.y) != (b.y > p.y):
			var x = a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x)
			if x > p.x:
				points.append(Vector2(x, p.y))
	points.sort()
	return points",
            ),
            csharp: term("Crossings(@1, @2)").with_helpers(
                r"
// Where a ray to the right crosses the edges. A corner on the ray counts as below it.
static Vector2[] Crossings(Vector2 p, Vector2[] corners) =>
    (from edge in Edges(corners)
     let a = edge.Item1
     let b = edge.Item2
     where (a.Y > p.Y) != (b.Y > p.Y)
     let x = a.X + (p.Y - a.Y) / (b.Y - a.Y) * (b.X - a.X)
     where x > p.X
     orderby x
     select new Vector2(x, p.Y)).ToArray();",
            ),
            python: term("crossings(@1, @2)").with_helpers(
                r#"
def crossings(p, corners):
    """Where a ray to the right crosses the edges. A corner on the ray counts as below it."""
    spanning = [(a, b) for a, b in edges(corners) if (a.y > p.y) != (b.y > p.y)]
    places = [a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x) for a, b in spanning]
    return [Vector2(x, p.y) for x in sorted(places) if x > p.x]"#,
            ),
        },
    }),
    function(Required {
        name: "kernel",
        params: POLYGON,
        returns: Type::POINTS,
        unit: UnitRule::Common,
        help: "the region that is on the same side of every edge",
        value: |a| points_result(geometry::kernel(&a.flat_points(0)?)),
        code: everywhere(LEFT_OUT),
    }),
];

fn word(word: &str) -> Outcome {
    Ok(Value::Word(word.into()))
}

/// Removes the rounding error from points that have been worked out.
fn points_result(points: Vec<Vec2>) -> Outcome {
    Ok(Value::List(points.into_iter().map(|point| Value::Vector(rounding_error::vector(point.into(), 0.0))).collect()))
}
