//! The answer to each built-in question, worked in plain arithmetic that shares no code with the lessons.

use crate::expr::Value;
use crate::geometry::Vec2;
use crate::lesson::Inputs;

type Pair = (f64, f64);

fn dot(a: Pair, b: Pair) -> f64 {
    a.0 * b.0 + a.1 * b.1
}

fn cross(a: Pair, b: Pair) -> f64 {
    a.0 * b.1 - a.1 * b.0
}

fn minus(a: Pair, b: Pair) -> Pair {
    (a.0 - b.0, a.1 - b.1)
}

fn length(a: Pair) -> f64 {
    a.0.hypot(a.1)
}

/// The vector `a` plus `k` times `b`, to the hundredth that a student would type.
fn along(a: Pair, k: f64, b: Pair) -> Value {
    Value::from(Vec2::new(a.0 + k * b.0, a.1 + k * b.1).map(|c| (c * 100.0).round() / 100.0))
}

fn times(k: f64, a: Pair) -> Value {
    along((0.0, 0.0), k, a)
}

/// A diagram, from the size of each arrow and its direction in degrees.
fn arrows(arrows: &[Pair]) -> Value {
    Value::from_points(arrows.iter().map(|&(size, degrees)| Vec2::polar(size, degrees.to_radians())))
}

/// The word for a negative number, for zero, or for a positive one.
fn by_sign(number: f64, words: [&str; 3]) -> Value {
    Value::Word(words[usize::from(number >= 0.0) + usize::from(number > 0.0)].into())
}

fn sides(corners: &[Pair]) -> impl Iterator<Item = (Pair, Pair)> {
    (0..corners.len()).map(|index| (corners[index], corners[(index + 1) % corners.len()]))
}

/// How many times the corners go round a point, from the sum of the angles that the sides take up there.
fn turns(point: Pair, corners: &[Pair]) -> f64 {
    let angle = |(a, b)| cross(minus(a, point), minus(b, point)).atan2(dot(minus(a, point), minus(b, point)));
    (sides(corners).map(angle).sum::<f64>() / std::f64::consts::TAU).round()
}

pub fn worked_answer(lesson: &str, question: &str, given: &Inputs) -> Value {
    let pair = |name: &str| (given.values[name].vector().unwrap().x, given.values[name].vector().unwrap().y);
    let number = |name: &str| given.values[name].amount().unwrap();
    let triple = |name: &str| given.values[name].vector3().unwrap().components();
    let dot3 = |a: [f64; 3], b: [f64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let ahead = || dot3(triple("P"), triple("n")) - dot3(triple("A"), triple("n"));
    let in_space = |[x, y, z]: [f64; 3]| Value::from(crate::geometry::Vec3::new(x, y, z));
    let cosine = |name: &str| number(name).to_radians().cos();
    let sine = |name: &str| number(name).to_radians().sin();
    let upright = || given.values["upright"].boolean().unwrap();
    match (lesson, question) {
        ("vectors", "sum") => along(pair("a"), 1.0, pair("b")),
        ("vectors", "aim") => along(pair("B"), -1.0, pair("A")),
        ("vectors", "length") => Value::Number(length(pair("v"))),
        ("vectors", "distance-from-home") => Value::Number(length(minus(pair("a"), minus((0.0, 0.0), pair("b"))))),
        ("normalization", "unit-vector") => times(1.0 / length(pair("a0")), pair("a0")),
        ("normalization", "velocity") => times(number("speed") / length(pair("a")), pair("a")),
        ("normalization", "chase") => times((number("speed") * number("t") / length(pair("T"))).min(1.0), pair("T")),
        ("angles", "components") => Value::Number(number("s") * cosine("theta")),
        ("angles", "draw-direction") => times(number("s"), pair("u")),
        ("angles", "heading") => Value::Angle(pair("v").1.atan2(pair("v").0).to_degrees().rem_euclid(360.0).round()),
        ("dot-product", "components") => Value::Number(dot(pair("a"), pair("b"))),
        ("dot-product", "lengths-and-angle") => {
            Value::Number((number("p") * number("q") * cosine("theta") * 1e6).round() / 1e6)
        }
        ("dot-product", "ahead-or-behind") => {
            by_sign(dot(pair("f"), minus(pair("P"), pair("G"))), ["behind", "beside", "ahead"])
        }
        ("rotation", "quarter-turn") => times(number("way"), (-pair("v").1, pair("v").0)),
        ("rotation", "any-angle") => {
            let direction = pair("v").1.atan2(pair("v").0) + number("theta").to_radians();
            Value::from(Vec2::new(direction.cos(), direction.sin()) * length(pair("v")))
        }
        ("rotation", "local-to-world") => {
            let (ship, f) = (pair("S"), pair("f"));
            along((ship.0 - number("y") * f.1, ship.1 + number("y") * f.0), number("x"), f)
        }
        ("rotation", "world-to-local") => {
            let gap = minus(pair("E"), pair("S"));
            times(1.0, (dot(pair("f"), gap), cross(pair("f"), gap)))
        }
        ("rotation", "about-a-point") => along(pair("S"), 1.0, (-pair("d").1, pair("d").0)),
        ("projection", "shadow") => times(dot(pair("v"), pair("b")) / dot(pair("b"), pair("b")), pair("b")),
        ("projection", "shadow-length") => Value::Number(dot(pair("v"), pair("b")).abs() / length(pair("b"))),
        ("projection", "nearest-point") => {
            let share = dot(minus(pair("P"), pair("A")), pair("AB")) / dot(pair("AB"), pair("AB"));
            along(pair("A"), share.clamp(0.0, 1.0), pair("AB"))
        }
        ("walls", "flip") => times(if upright() { -1.0 } else { 1.0 }, (pair("v").0, -pair("v").1)),
        ("walls", "by-angle") => Value::Angle(if upright() { 180.0 } else { 360.0 } - number("theta")),
        ("walls", "first-touch") => along(pair("S"), (5.0 - number("R") - pair("S").0) / pair("v").0, pair("v")),
        ("reflection", "bounce") => {
            along(pair("v"), -2.0 * dot(pair("v"), pair("N")) / dot(pair("N"), pair("N")), pair("N"))
        }
        ("reflection", "normal") => times(pair("d").0.signum() / length(pair("d")), (-pair("d").1, pair("d").0)),
        ("reflection", "approaching") => by_sign(dot(pair("v"), pair("N")), ["reflect it", "let it go", "let it go"]),
        ("gravity", "fall") => Value::Number(number("g") * number("t").powi(2) / 2.0),
        ("gravity", "next-height") => Value::Number(number("h") * number("e").powi(2)),
        ("gravity", "lossy-bounce") => times(1.0, (pair("v").0, -number("e") * pair("v").1)),
        ("side-test", "which-side") => by_sign(cross(pair("AB"), minus(pair("C"), pair("A"))), ["right", "on", "left"]),
        ("side-test", "cross-product") => Value::Number(cross(pair("a"), pair("b"))),
        ("side-test", "triangle-area") => {
            let shoelace: f64 = sides(&[pair("A"), pair("B"), pair("C")]).map(|(a, b)| cross(a, b)).sum();
            Value::Number(shoelace.abs() / 2.0)
        }
        ("point-in-polygon", "inside-or-outside") => {
            // Turning the point back is the same as turning the shape.
            let point = (dot(pair("turn"), pair("P")), cross(pair("turn"), pair("P")));
            let corners = [(-4.0, -4.0), (4.0, -4.0), (5.0, 4.0), pair("dent"), (-4.0, 3.0)];
            by_sign(turns(point, &corners), ["inside", "outside", "inside"])
        }
        ("point-in-polygon", "crossings") => {
            // The lesson's rule counts a corner on the ray as below it, which is the same as raising the ray a little.
            let (x, y) = (pair("P").0, pair("P").1 + 1e-6);
            let corners = [(-4.0, -4.0), (3.0, -4.0), pair("tip"), (3.0, 4.0), pair("notch"), (-3.0, 4.0)];
            let crosses =
                |(a, b): &(Pair, Pair)| (a.1 > y) != (b.1 > y) && a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0) > x;
            Value::Number(sides(&corners).filter(crosses).count() as f64)
        }
        ("point-in-polygon", "winding") => {
            let angles = [0.0, 1.0, 2.0, 3.0, 4.0].map(|k| (number("start") + number("way") * k * 144.0).to_radians());
            Value::Number(turns(pair("P"), &angles.map(|angle| (5.0 * angle.cos(), 5.0 * angle.sin()))))
        }
        (_, "find-the-bug") => Value::Word(format!("line {}", number("bug")).into()),
        ("vectors", "scaling") => times(number("k"), pair("v")),
        ("vectors", "missing-move") => along(pair("End"), -1.0, pair("a")),
        ("vectors", "parallel") => Value::Number(number("k") * pair("a").1),
        ("vectors", "i-and-j") => along(minus((0.0, 0.0), pair("b")), number("k"), pair("a")),
        ("normalization", "given-magnitude") => times(number("k"), pair("a")),
        ("angles", "tangent") => Value::Number(number("across") * sine("theta") / cosine("theta")),
        ("angles", "radians") => Value::Number(number("theta").to_radians()),
        ("angles", "y-down") => {
            let (down, across) = number("theta").to_radians().sin_cos();
            Value::Word(
                format!(
                    "{} and {}",
                    if down > 0.0 { "down" } else { "up" },
                    if across > 0.0 { "right" } else { "left" }
                )
                .into(),
            )
        }
        ("dot-product", "angle-between") => {
            Value::Angle(cross(pair("a"), pair("b")).atan2(dot(pair("a"), pair("b"))).abs().to_degrees().round())
        }
        ("dot-product", "cone") => {
            let angle = cross(pair("f"), pair("P")).atan2(dot(pair("f"), pair("P"))).abs();
            by_sign(angle - number("limit").acos(), ["seen", "seen", "hidden"])
        }
        ("dot-product", "missing-component") => Value::Number(-number("x") * pair("a").0 / pair("a").1),
        ("walls", "frame-update") => along(pair("S"), number("frames") / 4.0, pair("v")),
        ("reflection", "find-the-normal") => {
            times(-2.0 * dot(pair("v"), pair("N")) / dot(pair("N"), pair("N")), pair("N"))
        }
        ("gravity", "throw") => Value::Number(pair("u").0 * pair("u").1 / 5.0),
        ("gravity", "kicked-up") => Value::Number((number("u") / 3.6).powi(2) / 19.6),
        ("gravity", "time-of-flight") => Value::Number(number("U") * sine("theta") / 4.9),
        ("gravity", "range") => Value::Number(number("U").powi(2) * (2.0 * number("theta")).to_radians().sin() / 9.8),
        ("forces", "accelerate") => Value::Number((number("pull") - number("resistance")) / number("m")),
        ("forces", "how-much-friction") => Value::Number(number("pull").min(10.0 * number("mu") * number("m"))),
        ("forces", "speed-from-work") => Value::Number((2.0 * number("F") / number("m") * number("d")).sqrt()),
        ("forces", "towing") => Value::Number(1000.0 * number("F") * cosine("theta") * number("d")),
        ("collisions", "dart") => {
            Value::Number(number("dart") * number("speed") / (1000.0 * number("block") + number("dart")))
        }
        ("gravity", "find-the-restitution") => Value::Number(number("e")),
        ("side-test", "segments-cross") => {
            // The lines meet at this share of the way along the laser.
            let fence = minus(pair("D"), pair("C"));
            let share = cross(minus(pair("C"), pair("A")), fence) / cross(minus(pair("B"), pair("A")), fence);
            Value::Word(if (0.0..=1.0).contains(&share) { "it hits" } else { "it misses" }.into())
        }
        ("side-test", "missing-component") => Value::Number(pair("b").1),
        ("lines", "ratio") => along(pair("A"), number("m"), pair("share")),
        ("lines", "crossing") => Value::Number(number("t")),
        ("lines", "collide") => by_sign(number("first") - number("second"), ["no", "yes", "no"]),
        ("lines", "mix") => Value::Number(number("s")),
        ("lines", "shore" | "lead") => Value::Number(number("t")),
        ("forces", "balance") => along(minus((0.0, 0.0), pair("a")), -1.0, pair("b")),
        ("forces", "resultant") => Value::Number(length(pair("sizes"))),
        ("forces", "slope") => {
            let is_normal = given.values["part"] == Value::Word("the normal force".into());
            Value::Number(
                number("weight") * if is_normal { cosine("theta") } else { number("theta").to_radians().sin() },
            )
        }
        ("forces", "bearing") => Value::Angle(pair("v").0.atan2(pair("v").1).to_degrees().rem_euclid(360.0).round()),
        ("collisions", "touching") => {
            by_sign(length(pair("gap")) - number("r") - number("s"), ["overlapping", "touching", "apart"])
        }
        ("collisions", "equal-masses") => {
            times(1.0, if pair("n").0 == 1.0 { (pair("u2").0, pair("u1").1) } else { (pair("u1").0, pair("u2").1) })
        }
        ("collisions", "sticking") => Value::Number(number("speed") / (1.0 + number("m2") / number("m1"))),
        ("three-dimensions", "length") => Value::Number(dot3(triple("v"), triple("v")).sqrt()),
        ("three-dimensions", "dot-product") => Value::Number(dot3(triple("a"), triple("b"))),
        ("three-dimensions", "cross-product") => {
            let (a, b) = (triple("a"), triple("b"));
            in_space([(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] - a[j] * b[i]))
        }
        ("collisions", "head-on") => {
            // Momentum is conserved, and the balls part at e times the speed at which they closed.
            let momentum = number("m1") * number("a") - number("m2") * number("b");
            let parting = number("e") * (number("a") + number("b"));
            Value::Number((momentum + number("m1") * parting) / (number("m1") + number("m2")))
        }
        ("collisions", "impulse") => Value::Number(number("mass") * number("a") + number("mass") * number("b")),
        ("three-dimensions", "angle") => {
            let (a, b) = (triple("a"), triple("b"));
            Value::Angle((dot3(a, b) / (dot3(a, a) * dot3(b, b)).sqrt()).acos().to_degrees())
        }
        ("three-dimensions", "triangle-area") => {
            let (a, b) = (triple("a"), triple("b"));
            Value::Number((dot3(a, a) * dot3(b, b) - dot3(a, b).powi(2)).sqrt() / 2.0)
        }
        ("planes", "equation") => Value::Number(dot3(triple("A"), triple("n"))),
        // The question starts its line a whole number of steps back from A, which is on the plane.
        ("planes", "line-meets-plane") => in_space(triple("A")),
        ("planes", "side") => by_sign(ahead(), ["behind", "on it", "in front"]),
        ("planes", "distance") => Value::Number(ahead() / 3.0),
        ("planes", "bounce") => {
            let (v, n) = (triple("v"), triple("n"));
            in_space([0, 1, 2].map(|i| v[i] - 2.0 * dot3(v, n) / dot3(n, n) * n[i]))
        }
        ("pong", "paddle-move") => {
            Value::Number((number("x") + number("way") * 10.0 * number("frames") / 60.0).clamp(-5.0, 5.0))
        }
        ("pong", "tilted-paddle") => Value::Angle(2.0 * number("tilt")),
        ("pong", "outrun") => Value::Number((pair("v").0.abs() - number("speed")) * 10.0 / pair("v").1),
        ("marble-box", "push-out") => along(pair("N"), 2.5, pair("n")),
        ("marble-box", "count-pairs") => Value::Number((1..number("many") as u32).map(f64::from).sum()),
        ("marble-box", "one-frame") => along(pair("P"), 0.5, minus(pair("v"), (0.0, 4.0))),
        ("forces", "rough-slope") => {
            let (weight, slope, way) = (9.8 * number("m"), number("theta"), number("way"));
            let (along, into) = (weight * sine("theta"), weight * cosine("theta"));
            arrows(&[(weight, 270.0), (into, 90.0 + way * slope), (along, 90.0 - way * (90.0 - slope))])
        }
        ("forces", "hanging-sign") => {
            let tension = number("W") / 2.0 / sine("theta");
            arrows(&[(tension, number("theta")), (tension, 180.0 - number("theta")), (number("W"), 270.0)])
        }
        ("forces", "lift") => {
            let weight = 9.8 * number("m");
            arrows(&[(weight + number("way") * number("m") * number("a"), 90.0), (weight, 270.0)])
        }
        ("gravity", "top-of-the-flight") => arrows(&[(9.8 * number("m"), 270.0)]),
        ("reflection", "parts-of-a-bounce") => arrows(&[
            (number("speed") * cosine("theta"), number("tilt") + 90.0 - 90.0 * number("way")),
            (number("speed") * sine("theta"), number("tilt") + 90.0),
        ]),
        _ => panic!("{lesson}/{question} has no worked answer here"),
    }
}

#[test]
fn every_question_takes_the_worked_answer_for_many_seeds() {
    for lesson in crate::testing::course() {
        for (question, seed) in lesson.questions.iter().flat_map(|question| (0..60).map(move |seed| (question, seed))) {
            let problem = question.problem(seed, &mut { crate::eval::Budget::BRIEF }).unwrap();
            let answer = worked_answer(&lesson.id, &question.id, &problem.given);
            let verdict = question.judge(&problem, &answer);
            assert_eq!(verdict, crate::marking::Grade::Right, "{}: {answer:?} for {problem:?}", question.id);
        }
    }
}
