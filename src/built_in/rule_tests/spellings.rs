//! Right and wrong versions of each built-in rule, written from the mathematics.

/// The versions of one rule.
pub struct Spellings {
    pub lesson: &'static str,
    pub signature: &'static str,
    pub right: &'static [&'static str],
    /// Each wrong version, with some words of the mistake that it makes, if the lesson knows that mistake.
    pub wrong: &'static [(&'static str, Option<&'static str>)],
}

/// Every rule of the course, in order.
#[rustfmt::skip]
pub const RULES: &[Spellings] = &[
    Spellings {
        lesson: "vectors",
        signature: "aim(source, target)",
        right: &[
            "target − source",
            "-source + target",
            "(target.x - source.x, target.y - source.y)",
            "(target.x - source.x)i + (target.y - source.y)j",
            "return new Vector2(target.x - source.x, target.y - source.y);",
            "var d = target\nd -= source\nreturn d",
        ],
        wrong: &[
            ("Vector2(target.x, target.y)", Some("from the origin to the target")),
            ("-(target - source)", Some("shoots away")),
            ("(source.x + target.x, source.y + target.y)", Some("adds two places")),
            ("(target - source).normalized()", Some("only the direction")),
            ("(|target.x - source.x|, |target.y - source.y|)", Some("loses the signs")),
            ("(target.x - source.x, source.y - target.y)", None),
        ],
    },
    Spellings {
        lesson: "normalization",
        signature: "launch(source, target, speed)",
        right: &[
            "a = target − source\nif |a| = 0 then (0, 0) else speed * a / |a|",
            "if source = target then (0, 0) else speed * unit(target - source)",
            "dx = target.x - source.x\n\
            dy = target.y - source.y\n\
            d = √(dx² + dy²)\n\
            if d > 0 then (speed * dx / d, speed * dy / d) else (0, 0)",
            "var d = target - source;\n\
            if (d.length() < 0.0001f) return Vector2.Zero;\n\
            return d.normalized() * speed;",
            "def launch(source, target, speed):\n    if source == target:\n        return Vector2(0, 0)\n    return source.direction_to(target) * speed",
            "let d = target - source;\nd * speed / d.length().max(1e-9)",
        ],
        wrong: &[
            ("target - source", Some("whole way")),
            ("(target - source) * speed", Some("own length")),
            ("(target - source).normalized() * speed", Some("divided by zero")),
            ("if source = target then (0, 0) else unit(target - source)", Some("direction alone")),
            ("d = target - source\nd == Vector2.ZERO ? d : speed * d / d.length_squared()", Some("square of the length")),
            ("d = target - source\nspeed * d / (|d.x| + |d.y|)", Some("way across plus")),
            ("speed * unit(source - target)", Some("fires away")),
            ("if source = target then (speed, 0) else speed * unit(target - source)", None),
        ],
    },
    Spellings {
        lesson: "normalization",
        signature: "chase(at, target, step)",
        right: &[
            "if |target − at| ≤ step then target else at + step * (target − at) / |target − at|",
            "if distance(at, target) > step then at + step * unit(target - at) else target",
            "dx = target.x - at.x\n\
            dy = target.y - at.y\n\
            d = sqrt(dx^2 + dy^2)\n\
            if d < step then target else (at.x + step * dx / d, at.y + step * dy / d)",
            "var gap = target - at;\n\
            if (gap.length_squared() <= step * step) return target;\n\
            return at + gap.normalized() * step;",
            "d = at.distance_to(target)\nat.lerp(target, step / max(d, step))",
            "if at == target:\n    return at\ngap = target - at\nreturn at + gap.normalize() * min(step, gap.length())",
        ],
        wrong: &[
            ("at + (target - at).normalized() * step", Some("trembles")),
            ("if at = target then at else at + step * unit(target - at)", Some("trembles")),
            ("lerp(at, target, step)", Some("share of the gap")),
            ("at + step * unit(at - target)", Some("runs away")),
            ("at + unit(target - at) * min(step, |target - at|)", Some("has arrived")),
            ("if |target - at| <= step then at else at + step * unit(target - at)", Some("never quite arrives")),
            ("if |target - at| <= 1 then target else at + step * unit(target - at)", None),
        ],
    },
    Spellings {
        lesson: "angles",
        signature: "facing(angle)",
        right: &[
            "(cos angle, sin angle)",
            "cos(angle) i + sin(angle) j",
            "[cos(angle); sin(angle)]",
            "(sin(90° - angle), cos(90° - angle))",
            "return Vector2(math.cos(angle), math.sin(angle));",
            "Vec2::new(angle.cos(), angle.sin())",
            "a = radians(angle)\nnew Vector2(Mathf.Cos(a), Mathf.Sin(a))",
        ],
        wrong: &[
            ("Vector2(sin(angle), cos(angle))", Some("changed places")),
            ("(cos(-angle), sin(-angle))", Some("part up")),
            ("(cos(180° - angle), sin(angle))", Some("part across")),
            ("-(cos angle, sin angle)", Some("backwards")),
            ("(1, sin(angle) / cos(angle))", Some("right slope")),
            ("(cos(angle), cos(angle))", None),
        ],
    },
    Spellings {
        lesson: "dot-product",
        signature: "sees(guard, facing, target, half_angle)",
        right: &[
            "d = target − guard\nfacing · d / |d| ≥ cos(half_angle)",
            "dot(facing, unit(target - guard)) > cos(half_angle)",
            "dx = target.x - guard.x\n\
            dy = target.y - guard.y\n\
            facing.x * dx + facing.y * dy > sqrt(dx^2 + dy^2) * cos(half_angle)",
            "acos(clamp(dot(facing, unit(target - guard)), -1, 1)) <= half_angle",
            "acos(dot(facing, unit(target - guard))) < half_angle",
            "var d = (target - guard).normalized();\n\
            if (facing.dot(d) >= cos(half_angle)) { return true; } else { return false; }",
            "d = target - guard\n\
            ahead = facing.dot(d)\n\
            ahead > 0 && ahead**2 >= d.length_squared() * cos(half_angle)**2",
        ],
        wrong: &[
            ("(target - guard).dot(facing) > 0", Some("everything ahead")),
            ("facing · (target - guard) > cos(half_angle)", Some("not normalized")),
            ("facing · unit(target - guard) > half_angle", Some("cosine with an angle")),
            ("facing · unit(target - guard) < half_angle", Some("cosine with an angle")),
            ("facing · unit(target - guard) < cos(half_angle)", Some("wrong way round")),
            ("facing · unit(guard - target) > cos(half_angle)", Some("back of her head")),
            ("facing · unit(target - guard) > 0.7", None),
            ("true", None),
        ],
    },
    Spellings {
        lesson: "rotation",
        signature: "turned(v, angle)",
        right: &[
            "(v.x * cos(angle) − v.y * sin(angle), v.x * sin(angle) + v.y * cos(angle))",
            "f = (cos(angle), sin(angle))\nv.x * f + v.y * perp(f)",
            "cos(angle) * v + sin(angle) * (-v.y, v.x)",
            "var c = cos(angle)\nvar s = sin(angle)\nreturn Vector2(c * v.x - s * v.y, s * v.x + c * v.y)",
            "(dot(v, (cos(angle), -sin(angle))), dot(v, (sin(angle), cos(angle))))",
        ],
        wrong: &[
            ("(cos(angle) * v.x, sin(angle) * v.y)", Some("only shrinks")),
            ("cos(angle) * v - sin(angle) * perp(v)", Some("clockwise")),
            ("v.x * (cos(angle), sin(angle)) + v.y * (sin(angle), cos(angle))", Some("minus sign is missing")),
            ("x = v.x * cos(angle) - v.y * sin(angle)\n(x, x * sin(angle) + v.y * cos(angle))", Some("uses the new")),
            ("|v| * (cos(angle), sin(angle))", Some("points every vector")),
            ("perp(v)", None),
        ],
    },
    Spellings {
        lesson: "rotation",
        signature: "radar(ship, nose, target)",
        right: &[
            "d = target − ship\n(d · nose, d · perp(nose))",
            "d = target - ship\n(d.x * nose.x + d.y * nose.y, d.y * nose.x - d.x * nose.y)",
            "var d = target - ship\nreturn Vector2(nose.dot(d), nose.cross(d))",
            "turn = (-nose.y, nose.x)\n(dot(target, nose) - dot(ship, nose), dot(target, turn) - dot(ship, turn))",
            "d = target - ship\nd.x * (nose.x, -nose.y) + d.y * (nose.y, nose.x)",
        ],
        wrong: &[
            ("-ship + target", Some("world's axes")),
            ("(target · nose, target · perp(nose))", Some("from the origin")),
            ("d = target - ship\n(d · nose, d · (nose.y, -nose.x))", Some("ship's right")),
            ("d = target - ship\n(cross(nose, d), d · nose)", Some("changed places")),
            ("d = target - ship\nd.x * nose + d.y * perp(nose)", Some("local to world")),
            ("target", None),
        ],
    },
    Spellings {
        lesson: "projection",
        signature: "nearest(point, A, B)",
        right: &[
            "w = point − A\ns = w · AB / |AB|²\nA + clamp(s, 0, 1) AB",
            "u = unit(B - A)\nd = dot(point - A, u)\nA + min(max(d, 0), |B - A|) * u",
            "s = dot(point - A, B - A) / dot(B - A, B - A)\n\
            if s < 0 then A else if s > 1 then B else A + s * (B - A)",
            "dx = B.x - A.x\n\
            dy = B.y - A.y\n\
            s = clamp(((point.x - A.x) * dx + (point.y - A.y) * dy) / (dx^2 + dy^2), 0, 1)\n\
            (A.x + s * dx, A.y + s * dy)",
            "let ab = B - A;\n\
            let t = ((point - A).dot(ab) / ab.length_squared()).clamp(0.0, 1.0);\n\
            A.lerp(B, t)",
            "if (point - A).dot(B - A) <= 0:\n    return A\nif (point - B).dot(A - B) <= 0:\n    return B\nn = perp(unit(B - A))\nreturn point - (point - A).dot(n) * n",
        ],
        wrong: &[
            ("u = unit(B - A)\nA + dot(point - A, u) * u", Some("endless line")),
            ("clamp(dot(point - A, AB) / |AB|^2, 0, 1) * AB", Some("add")),
            ("A + clamp(dot(point, AB) / |AB|^2, 0, 1) * AB", Some("from the origin")),
            ("lerp(A, B, clamp(dot(point - A, unit(AB)), 0, 1))", Some("length once")),
            ("s = dot(point - A, AB) / |AB|^2\nif s > 1 then B else A + s * AB", Some("runs on past")),
            ("midpoint(A, B)", None),
        ],
    },
    Spellings {
        lesson: "walls",
        signature: "advance(position, velocity, dt)",
        right: &[
            "position + dt·velocity",
            "velocity * dt + position",
            "(position.x + velocity.x * dt, position.y + velocity.y * dt)",
            "position += velocity * dt",
            "position.x += velocity.x * dt;\nposition.y += velocity.y * dt;\nreturn position;",
            "lerp(position, position + velocity, dt)",
        ],
        wrong: &[
            ("position += velocity", Some("whole second")),
            ("position = velocity * dt", Some("replaces the position")),
            ("dt * position + dt * velocity", Some("scales the position")),
            ("position + velocity / dt", Some("divides by the time")),
            ("position + velocity * (1 / 60)", Some("exactly 60")),
            ("position + velocity * dt^2", None),
        ],
    },
    Spellings {
        lesson: "reflection",
        signature: "bounce(v, n)",
        right: &[
            "v − 2(v·n)n",
            "into = dot(v, n) * n\nalong = v - into\nalong - into",
            "d = v.x * n.x + v.y * n.y\n(v.x - 2 * d * n.x, v.y - 2 * d * n.y)",
            "return v - n * 2.0f * Vector2.Dot(v, n);",
            "if v.dot(n) < 0:\n    v -= 2 * v.dot(n) * n\nreturn v",
            "v + 2|v·n| n",
            "polar(|v|, 2 heading(n) + 180° - heading(v))",
        ],
        wrong: &[
            ("v.y *= -1\nv", Some("flips")),
            ("v − (v·n)n", Some("slides")),
            ("v + n * 2 * v.dot(n)", Some("harder into")),
            ("(-v.x, -v.y)", Some("whole velocity")),
            ("2(v·n)n − v", Some("part along the wall")),
            ("v - 3(v·n)n", None),
        ],
    },
    Spellings {
        lesson: "gravity",
        signature: "fall(v, g, dt)",
        right: &[
            "v + g * dt",
            "dt·g + v",
            "(v.x + g.x * dt, v.y + g.y * dt)",
            "v += g * dt",
            "var change = g * dt;\nreturn v + change;",
        ],
        wrong: &[
            ("(g.x, g.y)", Some("added to the position")),
            ("v += g", Some("whole second")),
            ("v = dt * g", Some("forgets its old velocity")),
            ("v -= g * dt", Some("upwards")),
            ("v + ½ g * dt²", Some("how far a marble falls")),
            ("v + (0, -10) * dt", None),
        ],
    },
    Spellings {
        lesson: "gravity",
        signature: "rebound(v, n, e)",
        right: &[
            "v − (1 + e)(v·n)n",
            "into = dot(v, n) * n\nv - into - e * into",
            "d = (1 + e) * (v.x * n.x + v.y * n.y)\n(v.x - d * n.x, v.y - d * n.y)",
            "return v - n * (1.0f + e) * v.dot(n);",
            "let t = n.perp();\nt * v.dot(t) - n * e * v.dot(n)",
        ],
        wrong: &[
            ("v − 2(v·n)n", Some("all of the speed")),
            ("r = v - 2 * v.dot(n) * n\nr * e", Some("scales the whole velocity")),
            ("v − 2e * (v·n) * n", Some("weakens the stopping")),
            ("v - e * (v·n) * n", Some("never quite stops")),
            ("v.y *= -e\nv", Some("whichever way")),
            ("v - (1 + e^2) * (v·n) * n", None),
        ],
    },
    Spellings {
        lesson: "collisions",
        signature: "touching(A, B, radius_a, radius_b)",
        right: &[
            "|AB| ≤ radius_a + radius_b",
            "distance(A, B) < radius_a + radius_b",
            "(B.x - A.x)² + (B.y - A.y)² <= (radius_a + radius_b)²",
            "var r = radius_a + radius_b;\nreturn (A - B).length_squared() <= r * r;",
            "gap = A.distance_to(B) - radius_a - radius_b\nnot gap > 0",
        ],
        wrong: &[
            ("|B - A| < 1", Some("radii are 0.5")),
            ("|B - A| < radius_a", Some("has a radius too")),
            ("|B - A| > radius_a + radius_b", Some("wrong way round")),
            ("distance(A, B) == radius_a + radius_b", Some("only at the instant")),
            ("(B - A).length_squared() < radius_a + radius_b", Some("squared distance")),
            ("|AB|² < radius_a² + radius_b²", Some("squares each radius")),
            ("|AB| < 1.1(radius_a + radius_b)", None),
        ],
    },
    Spellings {
        lesson: "collisions",
        signature: "knock(u1, u2, n, m1, m2)",
        right: &[
            "w = u1 − u2\nif w·n > 0 then u1 − 2 * m2 / (m1 + m2) * (w·n) * n else u1",
            "u1 - 2m2 / (m1 + m2) * max(dot(u1 - u2, n), 0) * n",
            "a = u1.x * n.x + u1.y * n.y\n\
            b = u2.x * n.x + u2.y * n.y\n\
            after = ((m1 - m2) * a + 2 * m2 * b) / (m1 + m2)\n\
            if a <= b then u1 else u1 + (after - a) * n",
            "var closing = (u1 - u2).dot(n);\n\
            if (closing < 0) return u1;\n\
            var impulse = 2 * closing / (1 / m1 + 1 / m2);\n\
            return u1 - n * impulse / m1;",
            "centre = (m1 * u1 + m2 * u2) / (m1 + m2)\nw = u1 - centre\nif w.dot(n) > 0:\n    w -= 2 * w.dot(n) * n\nreturn centre + w",
        ],
        wrong: &[
            ("(u2.x, u2.y)", Some("swaps the whole")),
            ("u1 - max((u1 - u2)·n, 0) * n", Some("half of the change")),
            ("u1 + (u2·n - u1·n) * n", Some("ignores the masses")),
            ("u1 - 2m2 / (m1 + m2) * (u1 - u2).dot(n) * n", Some("also bounces")),
            ("u1 - 2m1 / (m1 + m2) * max((u1 - u2)·n, 0) * n", Some("changed places")),
            ("u1 - m2 / (m1 + m2) * max((u1 - u2)·n, 0) * n", Some("as with clay")),
            ("u1", None),
        ],
    },
    Spellings {
        lesson: "side-test",
        signature: "turn(at, facing, target)",
        right: &[
            "if facing × (target − at) > 0 then 1 else −1",
            "sign(cross(facing, target - at))",
            "d = target - at\nz = facing.x * d.y - facing.y * d.x\nz / |z|",
            "return facing.cross(target - at) >= 0 ? 1 : -1;",
            "z = perp(facing).dot(target - at)\nif z > 0:\n    return 1\nelif z < 0:\n    return -1\nreturn 0",
            "facing.perp_dot(target - at).signum()",
        ],
        wrong: &[
            ("target.x < at.x ? 1 : -1", Some("alone")),
            ("sign(cross(target - at, facing))", Some("sign is swapped")),
            ("sign(facing × (at - target))", Some("sign is swapped")),
            ("sign(facing · (target - at))", Some("ahead from behind")),
            ("sign(facing × target)", Some("from the origin")),
            ("facing × (target - at)", Some("cross product itself")),
            ("1", None),
        ],
    },
    Spellings {
        lesson: "point-in-polygon",
        signature: "inside(point, corners)",
        right: &[
            "level = each e in edges(corners) where (e.start.y > point.y) != (e.end.y > point.y)\n\
            xs = each e in level: e.start.x + (point.y - e.start.y) * (e.end.x - e.start.x) / (e.end.y - e.start.y)\n\
            n = count(each x in xs where x > point.x)\n\
            mod(n, 2) = 1",
            "level = each e in edges(corners) where (e.start.y > point.y) != (e.end.y > point.y)\n\
            xs = each e in level: e.start.x + (point.y - e.start.y) * (e.end.x - e.start.x) / (e.end.y - e.start.y)\n\
            n = count(each x in xs where x > point.x)\n\
            return n % 2 == 1;",
            "level = each e in edges(corners) where (e.start.y > point.y) != (e.end.y > point.y)\n\
            xs = each e in level: e.start.x + (point.y - e.start.y) * (e.end.x - e.start.x) / (e.end.y - e.start.y)\n\
            n = count(each x in xs where x > point.x)\n\
            n / 2 != floor(n / 2)",
            "level = each e in edges(corners) where (e.start.y >= point.y) != (e.end.y >= point.y)\n\
            places = each e in level: lerp(e.start, e.end, (point.y - e.start.y) / (e.end.y - e.start.y))\n\
            count(each X in places where X.x < point.x) % 2 != 0",
            "rising = each e in edges(corners) where e.start.y <= point.y && e.end.y > point.y && (e.end - e.start).cross(point - e.start) > 0\n\
            falling = each e in edges(corners) where e.start.y > point.y && e.end.y <= point.y && (e.end - e.start).cross(point - e.start) < 0\n\
            count(rising) != count(falling)",
            "turned = sum(each e in edges(corners): degrees(signed_angle(e.start - point, e.end - point)))\n\
            |turned| > 180",
        ],
        wrong: &[
            ("xs = each C in corners: C.x - point.x\n\
            ys = each C in corners: C.y - point.y\n\
            any(each x in xs: x < 0) && any(each x in xs: x > 0) && any(each y in ys: y < 0) && any(each y in ys: y > 0)", Some("box round")),
            ("lefts = count(each e in edges(corners) where side(point, e.start, e.end) = left)\n\
            rights = count(each e in edges(corners) where side(point, e.start, e.end) = right)\n\
            lefts = 0 or rights = 0", Some("side test")),
            ("level = each e in edges(corners) where e.start.y != e.end.y and (e.start.y - point.y) * (e.end.y - point.y) <= 0\n\
            xs = each e in level: e.start.x + (point.y - e.start.y) * (e.end.x - e.start.x) / (e.end.y - e.start.y)\n\
            count(each x in xs where x > point.x) % 2 == 1", Some("counts both")),
            ("level = each e in edges(corners) where (e.start.y > point.y) != (e.end.y > point.y)\n\
            xs = each e in level: e.start.x + (point.y - e.start.y) * (e.end.x - e.start.x) / (e.end.y - e.start.y)\n\
            n = count(each x in xs where x > point.x)\n\
            n >= 1", Some("count is odd")),
            ("level = each e in edges(corners) where (e.start.y > point.y) != (e.end.y > point.y)\n\
            xs = each e in level: e.start.x + (point.y - e.start.y) * (e.end.x - e.start.x) / (e.end.y - e.start.y)\n\
            n = count(each x in xs where x > point.x)\n\
            n == 1", Some("Any odd count")),
            ("level = each e in edges(corners) where (e.start.y > point.y) != (e.end.y > point.y)\n\
            xs = each e in level: e.start.x + (point.y - e.start.y) * (e.end.x - e.start.x) / (e.end.y - e.start.y)\n\
            n = count(each x in xs where x > point.x)\n\
            n % 2 == 0", Some("wrong way round")),
            ("distance(point, centroid(corners)) < 2", None),
        ],
    },
];
