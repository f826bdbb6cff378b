//! The target for a reader's lines of a loop, and for a recording.

use super::{draw, notation};
use crate::codegen::Engine;
use crate::expr::Notation;
use crate::lesson::{Inputs, Lesson};
use crate::link::{Link, Portion};
use crate::text::decode;

/// A state of every type, a function and a rule. The first step opens some lines, and the second the whole loop.
const LOOPS: &str = r#"# T
## Lines
```scene
play t for ever
frames 20
record M(at: point, v: vector, age: number, turn: angle, lit: true or false, name: word)
drag S = (1, 2)
slider k = 2 from -9 to 9
switch f = true
c = [(0, 0), (2, 0), (0, 2)]
twice(x) = 2 * x + k * x
state P = S
state v = (3, random(-1, 1))
state w = (1, 2, 2)
state n = 0
state a = 30°
state on = true
state word = "up"
state s = segment((0, 0), (1, 1))
state dots = [] of point
state ms = [M(at: S, v: (1, 0), age: 0, turn: 0°, lit: true, name: "a")]
arrow turn(v, (0, 1)) from P
trail P
each m in ms: point m.at
work length(v)
goal "Move." when distance(P, (1.6, 2)) < 0.2 after 0.2 seconds playing "0: right fire; 0.1: click (1, 1)"
write own
```
```loop
for m in ms:
    m.age += dt
if n < 99:
    lines own
n += 1
```
```lines own
start
answer
    P += v * dt
mistake "No."
    P += v
```
## Whole
```scene
write loop
```
```rule turn
given v: vector
given n: unit vector
answer v - 2 * dot(v, n) * n
```
"#;
const RECORDING: &str = "seed 3; 0: up; 0.1: left fire click (2, -1); 0.15: set k = 3; 0.2: nothing";
const SECONDS: f64 = 0.3;

thread_local! {
    static LESSON: Lesson = Lesson::parse("fuzz", LOOPS).unwrap();
}

/// A reader's text for some lines and for a whole loop, and a recording's text. Each is read, run, traced and shared.
pub fn frame_loop(bytes: &[u8]) {
    let Ok(text) = decode(bytes) else { return };
    LESSON.with(|lesson| {
        let scene = &lesson.scenes[0];
        let played = |recording| Inputs { recording, time: SECONDS, ..Inputs::default() };
        if let Ok(recording) = scene.read_recording(&text) {
            let again = scene.read_recording(&recording.to_string());
            assert!(again.is_ok() || recording.to_string().contains('"'), "{recording}");
            run(lesson, 0, &played(recording), bytes.len());
        }
        let highlights = scene.loops.at(0).unwrap().scope.highlight(&text);
        assert!(highlights.into_iter().all(|(span, _)| text.get(span).is_some()));
        for step in 0..2 {
            let mut inputs = played(scene.read_recording(RECORDING).unwrap());
            match lesson.write_lines(step, &text, &mut inputs) {
                Ok(_) => run(lesson, step, &inputs, bytes.len()),
                Err(diagnostic) => assert!(text.get(diagnostic.span.clone()).is_some(), "{diagnostic:?}"),
            }
        }
    });
}

fn run(lesson: &Lesson, step: usize, inputs: &Inputs, number: usize) {
    lesson.evaluate_hiding(step, inputs, notation(number), number.is_multiple_of(2).then_some(0));
    for line in lesson.trace(step, inputs).iter().flat_map(|lines| lines.iter()) {
        line.with_numbers(Notation::DEFAULT);
    }
    lesson.first_parting(step, inputs, SECONDS);
    _ = lesson.game(step, inputs, [Engine::Pygame, Engine::Godot][number % 2]);
    if number.is_multiple_of(8) {
        draw(lesson, step, inputs.clone());
    }
    // Whatever is shared reopens with the same states.
    let portion = if number.is_multiple_of(3) { Portion::Step } else { Portion::Figure };
    let link = portion.link(lesson, step, inputs, None).unwrap();
    let extract = Lesson::parse("fuzz", link.text.as_ref().unwrap()).unwrap();
    let (_, reopened, left_out) = link.place_in(&extract);
    assert!(left_out.is_empty(), "{left_out:?}");
    let (before, after) = (lesson.values(step, inputs), extract.values(0, &reopened));
    for state in lesson.scenes[0].variables.iter().filter(|it| it.is_a_state() && !link.has_lost_the_frame_of(inputs)) {
        let [before, after] = [&before, &after].map(|env| env.get(&state.name).ok().map(|value| value.in_full()));
        assert_eq!(before, after, "{}", extract.source);
    }
}

/// Opens a link's lines and its recording in a lesson that has a loop.
pub(super) fn follow(link: &Link) {
    LESSON.with(|lesson| {
        let (step, inputs, _) = link.place_in(lesson);
        lesson.evaluate(step, &Inputs { time: inputs.time.min(SECONDS), ..inputs }, Notation::DEFAULT);
    });
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// How many texts each test tries.
    const COUNT: usize = 120;

    #[rustfmt::skip]
    const NUMBERS: &[&str] = &[
        "n", "k", "dt", "t", "0", "-1", "1e308", "P.x", "w.z", "keys.y", "random()", "random(k, n)", "count(ms)", "length(v)",
        "sqrt(n - 1)", "1 / n", "n % 2", "2^n", "twice(n)", "cos(a)", "sum(each q in ms: q.age)", "area(c)", "floor(n / 3)",
        "dot(w, w)", "cross(P, v)", "(if on then 1 else n)", "count(numbers(1, n))", "clamp(n, k, 1)", "degrees(a)",
    ];
    #[rustfmt::skip]
    const VECTORS: &[&str] = &[
        "P", "v", "S", "keys", "pointer", "(#, #)", "unit(keys)", "# * v", "v / #", "turn(v, (0, 1))", "twice(P)", "item(c, #)",
        "item(ms, #).at", "rotate(v, a)", "s.end", "polar(#, a)", "centroid(dots)", "closest(P, S, v)", "v.normalized()",
        "reflect(v, keys)", "sum(dots)", "intersection(P, S, v, keys)",
    ];
    #[rustfmt::skip]
    const CONDITIONS: &[&str] = &[
        "fire", "click or f", "not on", "# < #", "@ == @", "word == \"up\"", "any(each d in dots: d.x > #)",
        "locate(@, c) = inside", "a > 90°",
    ];
    #[rustfmt::skip]
    const LINES: &[&str] = &[
        "P += @ * dt", "v = @", "v.y *= #", "n -= #", "w = (#, #, #)", "w.z = #", "a += # * 1°", "on = ?", "word = letter(#)",
        "s = segment(@, @)", "add @ to dots", "dots = each d in dots where ?: d + @", "dots.clear()", "dots = reversed(c)",
        "ms.append(M(@, @, #, a, ?, word))", "ms = each q in ms where ?: q", "pass", "P = @  // Go.",
    ];
    #[rustfmt::skip]
    const BLOCKS: &[&str] = &[
        "if ?:\n    $", "if ?:\n    $\nelif ?:\n    $\nelse:\n    $", "if (?) { $; }", "if ?:", "g = @\nP = g + g",
        "for q in ms:\n    $\n    q.at += q.v\n    if ?:\n        remove q", "for d in dots:\n    remove d\n    d = @\n    $",
        "for q, r in pairs(ms):\n    remove r\n    q.v = r.at\n    $", "for i in numbers(1, #):\n    $",
        "for e in edges(c):\n    P = e.start\n    $", "for d in dots:\n    for e in dots:\n        $\n        remove e",
    ];
    #[rustfmt::skip]
    const ENTRIES: &[&str] = &[
        "right up", "fire", "click (1e308, -3)", "pointer (1, 1)", "nothing", "set k = 99", "set S = (1, 2) / 3", "set f = false",
        "set P = (0, 0)", "set dots = [(1, 1)]", "set ms = []", "set word = \"a\"", "set c = 1", "set k = 1 / 0",
    ];
    #[rustfmt::skip]
    const SLIPS: &[&str] =
        &["(", ")", "{", "}", ";", "\n", "é", "**", " ", "\t", "else", ".", ":", "#", "/*", "\"", "```", "-", ",", "\r", "[", "=", "\u{a0}"];

    fn pick(rng: &mut Rng, choices: &[&'static str]) -> &'static str {
        choices[rng.usize(..choices.len())]
    }

    /// A pattern with a number for each `#`, a vector for each `@`, a condition for each `?` and a line for each `$`.
    fn filled(rng: &mut Rng, pattern: &str) -> String {
        let mut fill = |sign: char| {
            let choices = match sign {
                '#' => NUMBERS,
                '@' => VECTORS,
                '?' => CONDITIONS,
                '$' => LINES,
                _ => return sign.to_string(),
            };
            let pattern = pick(rng, choices);
            filled(rng, pattern)
        };
        pattern.chars().map(&mut fill).collect()
    }

    /// Adds, drops or repeats some characters in half of the texts.
    fn mutated(rng: &mut Rng, mut text: String) -> String {
        for _ in 0..rng.usize(..6).saturating_sub(2) {
            let start = text.floor_char_boundary(rng.usize(..=text.len()));
            let span = start..text.floor_char_boundary(start + rng.usize(..6));
            let new = [pick(rng, SLIPS).into(), String::new(), text[span.clone()].repeat(2)];
            text.replace_range(span, &new[rng.usize(..3)]);
        }
        text
    }

    #[test]
    fn seeded_texts_for_a_loop_find_no_error() {
        let (mut rng, mut readable) = (Rng::with_seed(1), 0);
        for _ in 0..COUNT {
            let patterns: Vec<&str> =
                (0..3).map(|_| if rng.bool() { pick(&mut rng, LINES) } else { pick(&mut rng, BLOCKS) }).collect();
            let text = filled(&mut rng, &patterns.join("\n"));
            let text = mutated(&mut rng, text);
            readable += usize::from(LESSON.with(|lesson| lesson.take_lines(1, &text, &mut Inputs::default()).is_ok()));
            frame_loop(text.as_bytes());
        }
        assert!((COUNT / 4..COUNT).contains(&readable), "{readable} of the texts could be read");
    }

    #[test]
    fn seeded_recordings_find_no_error() {
        let (mut rng, mut readable) = (Rng::with_seed(2), 0);
        for _ in 0..COUNT {
            let entries: Vec<String> =
                (0..3).map(|tenths| format!("0.{tenths}: {}", pick(&mut rng, ENTRIES))).collect();
            let text = mutated(&mut rng, entries.join("; "));
            readable += usize::from(LESSON.with(|lesson| lesson.scenes[0].read_recording(&text).is_ok()));
            frame_loop(text.as_bytes());
        }
        assert!((COUNT / 6..COUNT).contains(&readable), "{readable} of the recordings could be read");
    }
}
