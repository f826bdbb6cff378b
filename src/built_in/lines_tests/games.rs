//! Right and wrong ways to write the lines of `pong` and `marble-box`.

use super::Spellings;

pub const STEPS: &[Spellings] = &[
    Spellings {
        lesson: "pong",
        step: "move",
        right: &[
            "P += v * dt",
            "P = P + dt * v",
            "P.x += v.x * dt\nP.y += v.y * dt",
            "step = v * dt\nP = P + step",
            "P = advance(P, v, dt);",
        ],
        wrong: &[
            ("P = P + v", Some("whole second")),
            ("P += v * (1 / 60)", Some("60 frames")),
            ("P = dt * v", Some("replaces")),
            ("P = P + advance(P, v, dt)", Some("twice")),
            ("P += (4, 3) * dt", None),
            ("P.x += v.x * dt", None),
            ("P -= v * dt", None),
        ],
    },
    Spellings {
        lesson: "pong",
        step: "walls",
        right: &[
            "if abs(P.x) > 6 - R and P.x * v.x > 0:\n    v.x *= -1",
            "if P.x + R >= 6:\n    v.x = -abs(v.x)\nelif P.x - R <= -6:\n    v.x = abs(v.x)",
            "if abs(P.x) > 5.75:\n    P.x = clamp(P.x, -5.75, 5.75)\n    v = (-v.x, v.y)",
            "if P.x > 5.75:\n    P.x = 11.5 - P.x\n    v.x = -v.x\nif P.x < -5.75:\n    P.x = -11.5 - P.x\n    v.x = -v.x",
            "n = (-sign(P.x), 0)\nif abs(P.x) > 6 - R and dot(v, n) < 0:\n    v = bounce(v, n)",
        ],
        wrong: &[
            ("if P.x > 5.75 or P.x < -5.75:\n    v.x = -v.x", Some("sticks")),
            ("if P.x > 5.75:\n    v.x = -abs(v.x)", Some("left wall")),
            ("if P.x > 6:\n    v.x = -abs(v.x)\nif P.x < -6:\n    v.x = abs(v.x)", Some("centre")),
            ("if P.x > 5.75 and v.x > 0 or P.x < -5.75:\n    v.x = -v.x", None),
            ("if abs(P.x) > 5.75 and P.x * v.x > 0:\n    v = -v", None),
            ("if abs(P.x) > 5.75:\n    v.x = -4 * sign(P.x)", None),
        ],
    },
    Spellings {
        lesson: "pong",
        step: "steer",
        right: &[
            "paddle.x = clamp(paddle.x + keys.x * 10 * dt, -5, 5)",
            "paddle = advance(paddle, (10 * keys.x, 0), dt)\npaddle.x = max(-5, min(5, paddle.x))",
            "if keys.x > 0 and paddle.x < 5:\n    paddle.x += 10 * dt\nif keys.x < 0 and paddle.x > -5:\n    paddle.x -= 10 * dt",
            "speed = 10\npaddle.x += speed * keys.x * dt\nif paddle.x > 5:\n    paddle.x = 5\nelif paddle.x < -5:\n    paddle.x = -5",
        ],
        wrong: &[
            ("paddle.x = paddle.x + keys.x * dt * 10", Some("through the walls")),
            ("paddle.x += 10 * keys.x\npaddle.x = clamp(paddle.x, -5, 5)", Some("whole second")),
            ("paddle = advance(paddle, 10 * keys, dt)\npaddle.x = clamp(paddle.x, -5, 5)", Some("up and down")),
            ("if abs(paddle.x) < 5:\n    paddle.x += 10 * keys.x * dt", None),
            ("paddle.x = clamp(paddle.x + keys.x / 6, -5, 5)", None),
            ("paddle.x = min(paddle.x + 10 * keys.x * dt, 5)", None),
        ],
    },
    Spellings {
        lesson: "pong",
        step: "tilt",
        right: &[
            "if dot(v, n) < 0 and length(P - nearest(P, A, B)) <= 0.4:\n    v = reflect(v, n)",
            "N = nearest(P, B, A)\nif distance(N, P) < R + 0.15:\n    if v.y < 0:\n        v -= 2 * dot(v, n) * n",
            "N = closest(P, A, B)\nif distance(P, N) < 0.4 and dot(v, n) < 0:\n    P = N + 0.4 * n\n    v = bounce(v, n)",
            "if touching(P, nearest(P, A, B), R, 0.15) and dot(v, n) < 0:\n    v = bounce(v, n)",
        ],
        wrong: &[
            ("if distance(P, nearest(P, A, B)) < 0.4:\n    v = reflect(v, n)", Some("bounces back in")),
            ("if distance(P, nearest(P, A, B)) < 0.4:\n    v.y = abs(v.y)", Some("tilt does nothing")),
            ("if length(P - paddle) < 0.4 and v.y < 0:\n    v = bounce(v, n)", Some("middle")),
            ("if P.y < -4.6 and dot(v, n) < 0:\n    v = bounce(v, n)", None),
            ("if distance(P, nearest(P, A, B)) < 0.4 and dot(v, n) < 0:\n    v = -v", None),
        ],
    },
    Spellings {
        lesson: "pong",
        step: "score",
        right: &[
            "if P.y >= 6:\n    yours = yours + 1\n    waiting = true\nelif P.y <= -6:\n    theirs = theirs + 1\n    waiting = true",
            "if abs(P.y) > 6:\n    waiting = True\n    if P.y > 0:\n        yours += 1\n    else:\n        theirs += 1",
            "if P.y > 6 + R:\n    yours += 1\nif P.y < -6 - R:\n    theirs += 1\nif abs(P.y) > 6 + R:\n    waiting = true\n    v = (0, 0)",
        ],
        wrong: &[
            ("if P.y > 6:\n    waiting = true\n    yours += 1", Some("other side")),
            (
                "if abs(P.y) > 6:\n    waiting = true\nif P.y > 6:\n    yours = 1\nif P.y < -6:\n    theirs = 1",
                Some("set the score"),
            ),
            ("if P.y > 6:\n    yours += 1\nif P.y < -6:\n    theirs += 1", None),
            (
                "if P.y > 6:\n    theirs += 1\n    waiting = true\nif P.y < -6:\n    yours += 1\n    waiting = true",
                None,
            ),
            ("if P.y > 6:\n    yours += 1\nelse:\n    theirs += 1\nwaiting = true", None),
        ],
    },
    Spellings {
        lesson: "pong",
        step: "opponent",
        right: &[
            "rival = toward(rival, (P.x, rival.y), dt * rival_speed)",
            "step = rival_speed * dt\nrival.x += clamp(P.x - rival.x, -step, step)",
            "if P.x > rival.x + 0.2:\n    rival.x += rival_speed * dt\nelif P.x < rival.x - 0.2:\n    rival.x -= rival_speed * dt",
        ],
        wrong: &[
            ("rival = (P.x, 5)", Some("nobody can beat")),
            ("rival = toward(rival, P, rival_speed * dt)", Some("leaves its line")),
            (
                "if P.x > rival.x:\n    rival.x += rival_speed * dt\nelif P.x < rival.x:\n    rival.x -= rival_speed * dt",
                Some("trembles"),
            ),
            ("rival = chase(rival, (P.x, 5), 6 * dt)", None),
            ("rival.x += (P.x - rival.x) * rival_speed * dt", None),
        ],
    },
    Spellings {
        lesson: "pong",
        step: "bricks",
        right: &[
            "for b in bricks:\n    if overlaps(P, b):\n        v = (v.x, -v.y)\n        bricks.remove(b)",
            "for brick in bricks:\n    if overlaps(P, brick):\n        remove brick\n        v = bounce(v, (0, sign(P.y - brick.y)))",
            "for brick in bricks:\n    if abs(P.x - brick.x) < 0.95 and abs(P.y - brick.y) < 0.5:\n        v.y *= -1\n        remove brick",
        ],
        wrong: &[
            ("for b in bricks:\n    if overlaps(P, b):\n        remove b", Some("straight on")),
            ("for b in bricks:\n    if overlaps(P, b):\n        v.y *= -1", Some("brick stays")),
            ("for b in bricks:\n    if overlaps(P, b):\n        remove b\n        v.y = -abs(v.y)", None),
            ("for b in bricks:\n    if overlaps(P, b):\n        v.y = -v.y\n    remove b", None),
        ],
    },
    Spellings {
        lesson: "marble-box",
        step: "shoot",
        right: &[
            "add Marble(at: Gun, v: launch(Gun, Aim, 6), points: 0) to marbles",
            "marbles.append(Marble(at: Gun, v: 6 * unit(Aim - Gun), points: 0))",
            "new = Marble(at: Gun, v: polar(6, heading(aim(Gun, Aim))), points: 0)\nadd new to marbles",
        ],
        wrong: &[
            ("add Marble(at: Gun, v: aim(Gun, Aim), points: 0) to marbles", Some("faster marble")),
            ("add Marble(at: Gun, v: 6 * unit(Gun - Aim), points: 0) to marbles", Some("flies away")),
            ("add Marble(at: Gun, v: 6 * unit(pointer - Gun), points: 0) to marbles", Some("towards the pointer")),
            ("add Marble(at: Aim, v: launch(Gun, Aim, 6), points: 0) to marbles", None),
            ("add Marble(at: Gun, v: 6 * unit(Aim), points: 0) to marbles", None),
            ("marbles = [Marble(at: Gun, v: launch(Gun, Aim, 6), points: 0)]", None),
        ],
    },
    Spellings {
        lesson: "marble-box",
        step: "drop",
        right: &[
            "m.v += g * dt\nm.at += m.v * dt",
            "m.at = advance(m.at, m.v, dt)\nm.v = fall(m.v, g, dt)",
            "m.at += m.v * dt + g * dt^2 / 2\nm.v.y -= gravity * dt",
        ],
        wrong: &[
            ("m.at += m.v * dt + g * dt", Some("to the position")),
            ("m.v = m.v + g\nm.at = advance(m.at, m.v, dt)", Some("whole second")),
            ("m.v += g * dt", Some("nothing moves")),
            ("m.v.y -= 8 * dt\nm.at += m.v * dt", None),
            ("m.v = g * dt\nm.at += m.v * dt", None),
        ],
    },
    Spellings {
        lesson: "marble-box",
        step: "ramps",
        right: &[
            "if dot(m.v, n) < 0:\n    m.v -= (1 + e) * dot(m.v, n) * n\nm.at += (R - distance(m.at, Near)) * n",
            "if dot(m.v, n) < 0:\n    m.at = Near + n * R\n    m.v = rebound(m.v, n, e)",
            "m.at = Near + R * n\nm.v -= (1 + e) * min(dot(m.v, n), 0) * n",
        ],
        wrong: &[
            ("if dot(n, m.v) < 0:\n    m.v -= (1 + e) * dot(m.v, n) * n", Some("a little deeper")),
            ("m.v = rebound(m.v, n, e)\nm.at = Near + R * n", Some("already leaving")),
            ("m.at = Near + R * n\nif dot(m.v, n) < 0:\n    m.v -= 2 * dot(m.v, n) * n", Some("never settle")),
            ("m.at = Near + R * n\nif dot(m.v, n) < 0:\n    m.v = e * bounce(m.v, n)", None),
            ("m.at = Near + R * n\nif m.v.y < 0:\n    m.v = rebound(m.v, n, e)", None),
            ("m.at += R * n\nif dot(m.v, n) < 0:\n    m.v = rebound(m.v, n, e)", None),
        ],
    },
    Spellings {
        lesson: "marble-box",
        step: "collide",
        right: &[
            "u1 = a.v\nu2 = b.v\na.v = knock(u1, u2, n, 1, 1)\nb.v = knock(u2, u1, -n, 1, 1)",
            "closing = dot(a.v - b.v, n)\nif closing > 0:\n    a.v -= closing * n\n    b.v += closing * n",
            "total = a.v + b.v\na.v = knock(a.v, b.v, n, 1, 1)\nb.v = total - a.v",
        ],
        wrong: &[
            ("a.v = knock(a.v, b.v, n, 1, 1)\nb.v = knock(b.v, a.v, -n, 1, 1)", Some("from before the hit")),
            ("u = b.v\nb.v = a.v\na.v = u", Some("swap")),
            ("u = a.v\na.v = knock(u, b.v, n, 1, 1)\nb.v = knock(b.v, u, n, 1, 1)", Some("needs")),
            ("change = dot(a.v - b.v, n) * n\na.v -= change\nb.v += change", None),
            ("a.v = -a.v\nb.v = -b.v", None),
        ],
    },
    Spellings {
        lesson: "marble-box",
        step: "cups",
        right: &[
            "if inside(m.at - cup.at, shape):\n    if m.points < 1:\n        score = score + cup.points\n        m.points += cup.points",
            "corners = each C in shape: C + cup.at\nif m.points == 0 and inside(m.at, corners):\n    m.points = cup.points\n    score += m.points",
            "if inside(m.at - cup.at, shape):\n    score += cup.points - m.points\n    m.points = cup.points",
        ],
        wrong: &[
            (
                "if inside(m.at - cup.at, shape):\n    score += cup.points\n    m.points = cup.points",
                Some("every frame"),
            ),
            (
                "if inside(m.at, shape) and m.points == 0:\n    score += cup.points\n    m.points = cup.points",
                Some("measured from"),
            ),
            ("if m.points == 0 and inside(m.at - cup.at, shape):\n    m.points = cup.points\n    score += 1", None),
            (
                "if m.points == 0 and inside(m.at - cup.at, shape):\n    m.points = cup.points\n    score = cup.points",
                None,
            ),
        ],
    },
];
