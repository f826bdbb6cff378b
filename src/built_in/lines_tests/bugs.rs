//! Right and wrong ways to fix the loops of `walls` and `gravity`.

use super::{Spellings, open_lines};
use crate::lesson::Inputs;
use crate::lesson::loop_cache::TestOutcome;
use crate::testing::built_in;

#[test]
fn each_bug_shows_at_every_judged_rate() {
    for spellings in STEPS {
        let lesson = built_in(spellings.lesson);
        let step = lesson.find_step(spellings.step).unwrap();
        let judgement = lesson.judge_lines(step, &Inputs::default());
        let first_goal = &judgement.goals[0];
        assert!(first_goal.results.iter().all(|it| it.outcome == TestOutcome::NotMet), "{}", spellings.step);
        assert!(judgement.mistake.is_some() && open_lines(&lesson, step).unwrap().hints.len() >= 2);
    }
}

pub const STEPS: &[Spellings] = &[
    Spellings {
        lesson: "walls",
        step: "stuck",
        right: &[
            "if P.x > limit and v.x > 0:\n    v.x = -e * v.x",
            "if P.x > limit:\n    P.x = limit\n    v.x = -e * v.x",
            "if P.x >= 5.25:\n    v.x *= -e\n    P.x = min(P.x, 5.25)",
            "if P.x > limit:\n    if v.x > 0:\n        v = (-e * v.x, v.y)",
            "if P.x > limit:\n    P -= v * dt\n    v.x = -e * v.x",
            "if P.x > limit:\n    P.x = 2 * limit - P.x\n    v.x = -e * v.x",
            "if P.x > limit:\n    P.x = limit - 0.1\n    v.x = -e * v.x",
            "if P.x + v.x * dt > limit:\n    v.x = -e * v.x",
            "n = (-1, 0)\nif P.x > limit and dot(v, n) < 0:\n    v -= (1 + e) * dot(v, n) * n",
        ],
        wrong: &[
            ("if P.x >= limit:\n    v.x *= -e", Some("in every frame")),
            ("if v.x < 0 and P.x > limit:\n    v.x *= -e", Some("already leaving")),
            ("if P.x > limit and v.x > 0:\n    v.x = -v.x", Some("all of its speed back")),
            ("if P.x > limit:\n    v.x = -abs(v.x) * e", Some("still loses speed")),
            ("if P.x > limit and v.x > 0:\n    v *= -e", Some("whole velocity")),
            ("P.x = min(P.x, limit)", Some("never turn it round")),
            ("if P.x > limit:\n    v.x = -3.5", None),
            ("if P.x > 4 and v.x > 0:\n    v.x = -e * v.x", None),
        ],
    },
    Spellings {
        lesson: "walls",
        step: "mended",
        right: &[
            "if P.x > limit:\n    P.x = limit\n    v.x = -e * v.x\nif P.x < -limit:\n    P.x = -limit\n    v.x = -e * v.x",
            "if abs(P.x) > limit:\n    P.x = sign(P.x) * limit\n    v.x *= -e",
            "if abs(P.x) > limit and P.x * v.x > 0:\n    v.x *= -e\nP.x = clamp(P.x, -limit, limit)",
            "if P.x > limit or P.x < -limit:\n    P -= v * dt\n    v.x = -e * v.x",
            "if abs(P.x) > limit:\n    P.x = 2 * sign(P.x) * limit - P.x\n    v.x *= -e",
            "if abs(P.x + v.x * dt) > limit:\n    v.x *= -e",
        ],
        wrong: &[
            ("if P.x > limit or P.x < -limit:\n    v.x *= -e", Some("again and again")),
            (
                "if P.x > limit and v.x > 0:\n    v.x *= -e\nif P.x < -limit and v.x < 0:\n    v.x *= -e",
                Some("is seen"),
            ),
            ("if P.x > limit:\n    P.x = limit\n    v.x *= -e\nif P.x < -limit:\n    v.x *= -e", Some("is fixed")),
            ("if P.x > limit or P.x < -limit:\n    v.x *= -e\n    P.x = limit", Some("across the box")),
            ("if abs(P.x) > limit and v.x > 0:\n    P.x = sign(P.x) * limit\n    v.x *= -e", Some("goes through")),
            ("P.x = max(-limit, min(P.x, limit))", Some("never turn it round")),
            ("if abs(P.x) > limit:\n    P.x = 0\n    v.x *= -e", None),
        ],
    },
    Spellings {
        lesson: "gravity",
        step: "gains-height",
        right: &[
            "v += g * dt\nP += v * dt",
            "average = v + g * dt / 2\nP += average * dt\nv += g * dt",
            "P += v * dt + 0.5 * g * dt ** 2\nv += g * dt",
            "v += g * dt / 2\nP += v * dt\nv += g * dt / 2",
            "old = v\nv = fall(v, g, dt)\nP = advance(P, (old + v) / 2, dt)",
            "v.y -= 10 * dt\nP = P + v * dt",
        ],
        wrong: &[
            ("P = P + v * dt\nv = v + g * dt", Some("start of the frame")),
            ("v = v + g\nP += v * dt", Some("whole second of gravity")),
            ("v += g * dt\nP = P + v", Some("whole second's move")),
            ("old = v\nv += g * dt\nP += (old + v) * dt", Some("sum of the two")),
            ("new_v = v + g * dt\nP += (v + new_v) / 2 * dt", Some("never keep")),
            ("v += 0.5 * g * dt\nP += v * dt", Some("only half")),
            ("P += v * dt\nv += g * dt\nv *= 1 - 0.1 * dt", None),
            ("P += v * dt\nv += g * dt\nP.y = min(P.y, 3.5)", None),
            ("v += g / 60\nP += v / 60", None),
        ],
    },
    Spellings {
        lesson: "gravity",
        step: "tunnelling",
        right: &[
            "if Before.y > shelf and P.y < shelf + R:\n    P.y = shelf + R\n    v.y = -e * v.y",
            "top = shelf + R\nif Before.y >= top and P.y <= top:\n    P.y = top\n    v.y *= -e",
            "if P.y - v.y * dt > shelf and P.y - R < shelf:\n    P.y = 2.25\n    v.y = e * abs(v.y)",
            "sweep = (Before.y - shelf) * (P.y - shelf) < 0\nif (sweep or abs(P.y - shelf) < R) and v.y < 0:\n    \
            P.y = shelf + R\n    v.y = -e * v.y",
            "if Before.y > shelf and P.y < shelf + R:\n    share = (Before.y - shelf - R) / (Before.y - P.y)\n    \
            P = lerp(Before, P, share)\n    v.y = -e * v.y",
            "if Before.y > shelf and P.y < shelf + R:\n    P = Before\n    v.y = -e * v.y",
        ],
        wrong: &[
            ("if P.y < 2.25 and P.y > 1.75:\n    P.y = 2.25\n    v.y *= -e", Some("where the frame ends")),
            ("if P.y - R < shelf:\n    P.y = shelf + R\n    v.y *= -e", Some("solid floor")),
            ("if abs(P.y - shelf) < 2 and v.y < 0:\n    P.y = shelf + R\n    v.y *= -e", None),
            ("if Before.y > 2 and P.y < 2:\n    P.y = 2.25\n    v.y *= -e", Some("centre")),
            ("if P.y > shelf and Before.y < shelf:\n    P.y = 2.25\n    v.y *= -e", Some("goes up through")),
            ("if Before.y > shelf and P.y < shelf + R and v.y < 0:\n    v.y *= -e", Some("leave it where it is")),
            ("v.y = max(v.y, -10)\nif abs(P.y - shelf) < R and v.y < 0:\n    P.y = shelf + R\n    v.y *= -e", None),
        ],
    },
    Spellings {
        lesson: "gravity",
        step: "trembling",
        right: &[
            "if P.y < R and v.y < 0:\n    P.y = R\n    v.y = -e * v.y\n    if v.y < 1:\n        v.y = 0",
            "if P.y < R and v.y < 0:\n    P.y = R\n    v.y = -e * v.y\n    if abs(v.y) < 20 * dt:\n        v = (0, 0)",
            "if P.y < R:\n    P.y = R\n    if v.y < -2:\n        v.y *= -e\n    else:\n        v.y = 0",
            "if P.y < R:\n    P.y = R\n    v.y *= -e\n    settle = v.y^2 / 20 < R / 5\n    if settle:\n        v.y = 0",
            "if P.y < R:\n    P.y = R\n    v.y = max(0, -e * v.y - 0.5)",
            "if P.y < R:\n    P.y = R\n    v.y *= -e\nif P.y <= R and length(v) < 1:\n    v.y = 0",
            "if P.y < R:\n    P.y = R\n    v.y *= -e\n    if v.y < 0.5:\n        v.y = 0",
        ],
        wrong: &[
            ("if P.y < R:\n    P.y = R\n    v.y *= -e\n    if v.y < 0.01:\n        v.y = 0", Some("too low")),
            ("if P.y < R:\n    P.y = R\n    v.y *= -e\n    if v.y < 5:\n        v.y = 0", Some("like clay")),
            ("if P.y < R:\n    P.y = R\n    v.y *= -e\nif length(v) < 0.8:\n    v.y = 0", Some("in the air")),
            ("if P.y < R:\n    P.y = R\n    v.y *= -0.5", None),
            ("if P.y < R and v.y < 0:\n    v.y *= -e\n    if v.y < 1:\n        v.y = 0", None),
        ],
    },
];
