//! Whether each built-in goal asks what its words say.
//!
//! `cargo test --lib goal_tests -- --nocapture` prints what the search finds, to be read against each goal's words.

use fastrand::Rng;

use crate::eval::Evaluation;
use crate::expr::{Notation, Value};
use crate::figure::{Snap, round_to};
use crate::geometry::Vec2;
use crate::lesson::model::{Goal, Variable};
use crate::lesson::*;
use crate::testing::{built_in, course, random_inputs_at};

fn is_met(lesson: &Lesson, step: usize, goal: usize, inputs: &Inputs) -> bool {
    lesson.values(step, inputs).holds(&lesson.steps[step].goals[goal].when)
}

/// Whether a goal's condition depends on a loop, so that dragging alone does not decide it.
fn is_on_a_loop(lesson: &Lesson, step: usize, goal: usize) -> bool {
    let (scene, goal) = (&lesson.scenes[lesson.steps[step].scene], &lesson.steps[step].goals[goal]);
    goal.script.is_some() || scene.depends_on(&goal.when, Variable::is_a_state)
}

/// The step and the index of each of a lesson's goals.
fn goals_of(lesson: &Lesson) -> impl Iterator<Item = (usize, usize)> {
    lesson.steps.iter().enumerate().flat_map(|(index, step)| (0..step.goals.len()).map(move |goal| (index, goal)))
}

/// The inputs that differ from `from` in one input or in the time, with the usual snapping.
fn neighbours(lesson: &Lesson, step: usize, from: &Inputs) -> Vec<Inputs> {
    let shown = lesson.evaluate(step, from, Notation::DEFAULT);
    let with = |name: &str, value: Value| {
        let mut inputs = from.clone();
        inputs.values.insert(name.into(), value);
        inputs
    };
    let (view, mut found) = (shown.figure.view, Vec::new());
    for handle in &shown.figure.handles {
        let stride = handle.drag_rule.step.min(view.size().largest() / 60.0);
        let [across, up] = [view.size().x, view.size().y].map(|side| (side / stride) as u32);
        let targets = (0..=across).flat_map(|x| (0..=up).map(move |y| Vec2::new(x.into(), y.into()) * stride));
        let mut places: Vec<Vec2> = targets.map(|at| handle.dragged_to(view.min + at, Snap::Grid, view)).collect();
        places.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        places.dedup();
        let opening = lesson.find_input(step, &handle.input).unwrap().opening;
        for place in places {
            let value = match handle.corner {
                Some(corner) => {
                    let mut corners = from.values.get(&handle.input).unwrap_or(opening).points().unwrap();
                    corners[corner] = place;
                    Value::from_points(corners)
                }
                None => handle.input_value(place),
            };
            found.push(with(&handle.input, value));
        }
    }
    for input in lesson.inputs(step) {
        match input.control {
            _ if input.is_typed => found.extend(from.values.get(input.name).map(|it| with(input.name, it.clone()))),
            Control::Slider { min, max, step } => {
                let amounts =
                    (0..=((max - min) / step).round() as u32).map(|i| round_to(min + f64::from(i) * step, 1e-6));
                found.extend(amounts.map(|amount| with(input.name, input.opening.with_amount(amount))));
            }
            Control::Switch => found.extend([true, false].map(|on| with(input.name, Value::Boolean(on)))),
            _ => {}
        }
    }
    let end = shown.duration.unwrap_or(0.0).min(20.0);
    found.extend((1..=50).map(|i| Inputs { time: round_to(end * f64::from(i) / 50.0, 0.01), ..from.clone() }));
    found
}

/// Whether a value's vectors are within 10¹⁵ of the origin.
///
/// An `f64` has about 16 digits. Further out, adding a direction to a point gives the same point, so a line through the
/// two is undefined though the mathematics has one.
fn is_within_precision(value: &Value) -> bool {
    match value {
        Value::List(items) => items.iter().all(is_within_precision),
        Value::Vector(vector) => vector.largest() < 1e15,
        _ => true,
    }
}

fn describe(lesson: &Lesson, step: usize, inputs: &Inputs) -> String {
    let changed = lesson.inputs(step).filter_map(|input| {
        let value = inputs.values.get(input.name).filter(|value| *value != input.opening)?;
        Some(format!("{}={}", input.name, value.as_typed(Notation::DEFAULT).replace(' ', "")))
    });
    changed.chain((inputs.time > 0.0).then(|| format!("t={}", inputs.time))).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_goal_can_be_dragged_to_and_is_not_met_by_luck_by_playing_or_by_what_is_undefined() {
    let mut rng = Rng::with_seed(12);
    for lesson in course() {
        for (step, goal) in goals_of(&lesson).filter(|&(step, goal)| !is_on_a_loop(&lesson, step, goal)) {
            let place = format!("{}/{}", lesson.id, lesson.steps[step].id);
            let stage = lesson.steps[step].goals[goal].stage;
            let (opening, solution) = (Inputs::at_stage(stage), lesson.solution(step, goal).unwrap());
            let near = [&opening, &solution].map(|from| neighbours(&lesson, step, from)).concat();
            let far: Vec<_> =
                (0..400).map(|round| random_inputs_at(&lesson, step, stage, &mut rng, round % 4 == 0)).collect();
            let [met_near, met_far] = [&near, &far].map(|tried| -> Vec<&Inputs> {
                tried.iter().filter(|inputs| is_met(&lesson, step, goal, inputs)).collect()
            });
            assert!(!met_near.is_empty(), "{place} cannot be reached with snapping on");
            assert!(met_far.len() < far.len() / 2, "{place} is met by {} of 400 guesses", met_far.len());

            let shown = lesson.evaluate(step, &opening, Notation::DEFAULT);
            let end = shown.duration.unwrap_or(0.0).min(20.0);
            for frame in 0..=100 {
                let playing = Inputs { time: end * f64::from(frame) / 100.0, playing: frame < 100, ..opening.clone() };
                assert!(
                    !lesson.evaluate(step, &playing, Notation::DEFAULT).goals[goal].met,
                    "{place} is met by playing"
                );
            }

            // A goal may ask for something undefined, such as the direction of zero. Its solution then has that note.
            let notes = |inputs| lesson.evaluate(step, inputs, Notation::DEFAULT).figure.notes;
            let intended = notes(&solution);
            let mut examples: Vec<String> = Vec::new();
            for mut met in [met_near, met_far] {
                met.retain(|inputs| inputs.values.values().all(is_within_precision));
                for inputs in &met {
                    let unintended = notes(inputs).into_iter().find(|note| !intended.contains(note));
                    assert_eq!(unintended, None, "{place} is met by {}", describe(&lesson, step, inputs));
                }
                for words in met.iter().step_by(met.len() / 6 + 1).map(|inputs| describe(&lesson, step, inputs)) {
                    examples.extend((!examples.contains(&words)).then_some(words));
                }
            }
            println!("{place}: {}\n    {}", shown.goals[goal].text, examples.join(" | "));
        }
    }
}

/// `lines_tests` has the goals that are judged by a script.
#[test]
fn a_goal_that_is_played_for_is_not_met_by_leaving_the_game_alone() {
    for lesson in course() {
        for (step, goal) in goals_of(&lesson).filter(|&(step, goal)| is_on_a_loop(&lesson, step, goal)) {
            let Goal { script: None, stage, .. } = lesson.steps[step].goals[goal] else { continue };
            let opening = Inputs::at_stage(stage);
            let end = lesson.evaluate(step, &opening, Notation::DEFAULT).duration.unwrap().min(10.0);
            for time in (0..=20).map(|moment| end * f64::from(moment) / 20.0) {
                let is_met = is_met(&lesson, step, goal, &Inputs { time, ..opening.clone() });
                assert!(!is_met, "{}/{} is met after {time} seconds with no input", lesson.id, lesson.steps[step].id);
            }
        }
    }
}

/// The step, with settings such as `v=(1, 2); t=3`.
fn shown(place: &str, settings: &str) -> Evaluation {
    let (lesson, step) = place.split_once('/').unwrap();
    let (lesson, mut inputs) = (built_in(lesson), Inputs::default());
    let step = lesson.find_step(step).unwrap();
    for (name, text) in settings.split("; ").filter_map(|setting| setting.split_once('=')) {
        match lesson.find_input(step, name) {
            Ok(input) => {
                inputs.values.insert(name.into(), input.read(text).unwrap());
            }
            Err(_) => inputs.time = text.parse().unwrap(),
        }
    }
    lesson.evaluate(step, &inputs, Notation::DEFAULT)
}

#[test]
fn a_goal_is_met_by_what_its_words_ask_and_by_nothing_else() {
    let moved_notch = "corners=[(-4.5, -3), (3, -3), (5, 1), (3, 4), (1.5, 1), (-3, 4)]";
    for (place, settings, is_right) in [
        ("vectors/a-move", "v=(-2.97, 1.98)", true),
        ("vectors/a-move", "v=(-2.5, 2)", false),
        ("vectors/components", "v=(-5, -2)", true),
        ("vectors/components", "v=(-2, -5)", false),
        ("vectors/anywhere", "v=(2, 2); P=(2, -4); Q=(1.5, -4.5)", true),
        ("vectors/anywhere", "v=(2, 2); P=(2, -4)", false),
        // √52 = 7.211.
        ("vectors/length", "jump=7.21", true),
        ("vectors/length", "jump=7", false),
        ("vectors/adding", "direct=(125, -25)", true),
        ("vectors/adding", "direct=(125, 105)", false),
        ("vectors/scaling", "boots=-2.4", true),
        ("vectors/scaling", "boots=-2.5", false),
        ("vectors/aiming", "shot=(43, -21)", true),
        ("vectors/aiming", "shot=(-43, 21)", false),
        ("vectors/i-and-j", "v=(-5, -4)", true),
        ("vectors/i-and-j", "v=(-5, -8)", false),
        ("vectors/motion", "a=(-1, -1.5)", true),
        ("vectors/motion", "a=(-2, -3)", false),
        ("vectors/recap", "m=2; n=-1.5; t=2", true),
        ("vectors/recap", "m=2; n=1.5; t=2", false),
        // (12, −5) is 13 long.
        ("normalization/divide", "hop=(0.923, -0.385)", true),
        ("normalization/divide", "hop=(0.9, -0.4)", false),
        ("normalization/direction-times-speed", "v=(-3.2, 2.4)", true),
        ("normalization/direction-times-speed", "v=(-4, 3)", false),
        // (−12, 3.5) is 12.5 long. The wrong row reaches it at twice the speed.
        ("normalization/recap", "d=(-0.96, 0.28); engine=5", true),
        ("normalization/recap", "d=(-1.92, 0.56); engine=2.5", false),
        ("angles/radians", "theta=57.3°", true),
        ("angles/radians", "theta=58°", false),
        // 6 cos 125° = −3.441, and 6 sin 125° = 4.915.
        ("angles/velocity", "v=(-3.44, 4.92)", true),
        ("angles/velocity", "v=(-3.5, 5)", false),
        // The angle to (7, 3) is 23.199°.
        ("angles/atan", "barrel=23.2°", true),
        ("angles/atan", "barrel=25°", false),
        ("angles/recap", "first=36.9°; second=116.6°; third=-166°; fourth=-53.1°", true),
        ("angles/recap", "first=36.9°; second=-63.4°; third=14°; fourth=-53.1°", false),
        // The shadow of (9, 1) on (4, −3) is 33 / 5.
        ("dot-product/multiply-and-add", "far=6.6", true),
        ("dot-product/multiply-and-add", "far=6.5", false),
        // The directions of (5, 1) and (−3, 4) are 11.31° and 126.87°.
        ("dot-product/angle-between", "swing=116°", true),
        ("dot-product/angle-between", "swing=64°", false),
        // The intruder's cosine is 3.8 / √26 = 0.745, and the sheep's is 5 / √50 = 0.707.
        ("dot-product/cone", "limit=0.72", true),
        ("dot-product/cone", "limit=0.75", false),
        ("dot-product/cone", "limit=0.7", false),
        ("rotation/quarter-turn", "leg=(4, 3)", true),
        ("rotation/quarter-turn", "leg=(-4, -3)", false),
        // The cosine of 50° is 0.643, and its sine is 0.766.
        ("rotation/any-angle", "Drone=(1.16, 2.94)", true),
        ("rotation/any-angle", "Drone=(1.2, 3)", false),
        // The enemy is (7, 3) away, and the ship's axes are (0.6, 0.8) and (−0.8, 0.6).
        ("rotation/recap", "orders=(6.6, -3.8)", true),
        ("rotation/recap", "orders=(6.6, 3.8)", false),
        // The line rises by 2 in every 5, so it rises by 3.6 in 9.
        ("side-test/zero", "y=1.6", true),
        ("side-test/zero", "y=1.5", false),
        // (4, 3) × (4, 6) is 12, and the base is 5.
        ("side-test/area", "rope=2.4", true),
        ("side-test/area", "rope=2.5", false),
        // The four corners give −3 + 6, 9 + 1, 2 − 9 and 6 − 2.
        ("side-test/recap", "steer_1=3; steer_2=10; steer_3=-7; steer_4=4; t=5", true),
        ("side-test/recap", "steer_1=3; steer_2=10; steer_3=7; steer_4=4; t=5", false),
        ("projection/shadow", "v=(-2.99, 4.01)", true),
        // The dot product is −3.2, which multiplies (0.8, −0.6).
        ("projection/measure", "Drop=(-2.56, 1.92)", true),
        ("projection/measure", "Drop=(-2.5, 2)", false),
        ("projection/near-miss", "B=(-2, -3)", true),
        ("projection/near-miss", "B=(-5, -2)", false),
        // The first segment is √7.2 away, and the second √8.1.
        ("projection/recap", "Stop=(-2.2, 0.4)", true),
        ("projection/recap", "Stop=(-0.1, 0.7)", false),
        ("lines/ratio", "Dive=(1.4, -0.6)", true),
        ("lines/ratio", "Dive=(-0.4, 0.6)", false),
        ("lines/mix", "first=3.2; second=-1.4", true),
        ("lines/mix", "first=3; second=-1.5", false),
        // The boat needs 1.8 hours to reach the crossing, and the ship 2.6.
        ("lines/crossing", "wait=0.8", true),
        ("lines/crossing", "wait=1.8", false),
        // The solutions of 5t² − 34t + 45 = 0 are 1.8 and 5.
        ("lines/circle", "hours=1.8", true),
        ("lines/circle", "hours=5", false),
        // The positive solution of 4t² + 16t − 37 = 0 is 1.640.
        ("lines/recap", "aim=(2.28, 4.36)", true),
        ("lines/recap", "aim=(2, 4.5)", false),
        // After 6 seconds it has gone (15, 3), which is a corner of the box of 10 by 6 when that is unfolded.
        ("walls/radius", "v=(2.5, 0.5)", true),
        ("walls/radius", "v=(0.5, 0.3)", true),
        ("walls/radius", "v=(2.5, 1)", false),
        ("walls/radius", "v=(3, 0)", false),
        // The move is (9, 3), in 2.5 seconds.
        ("walls/moving", "shot=(3.6, 1.2)", true),
        ("walls/moving", "shot=(1.6, 0.4)", false),
        ("walls/flip-x", "arriving=(4.5, 2.5)", true),
        ("walls/flip-x", "arriving=(4.5, -2.5)", false),
        ("walls/flip-y", "after=(-7, 4)", true),
        ("walls/flip-y", "after=(-7, -4)", false),
        // The chest's image in two walls is at (10, 4), which is (10, 5) from the cannon.
        ("walls/recap", "stroke=(5, 2.5)", true),
        ("walls/recap", "stroke=(5, 2)", false),
        // The unit normal is (5, 12) / 13.
        ("reflection/normal", "putt=(0.38, 0.92)", true),
        ("reflection/normal", "putt=(0.4, 0.9)", false),
        ("reflection/paddle", "alpha=42°", true),
        ("reflection/paddle", "alpha=67°", false),
        // The hole's image is (2, −3) + 4.64 (0.28, 0.96), and the ball starts at (−4, −3).
        ("reflection/bank-shot", "aim=(7.3, 4.45); t=3.2", true),
        ("reflection/bank-shot", "aim=(5, 3); t=3.2", false),
        ("reflection/worked", "Hole=(6.2, 7.6)", true),
        ("reflection/worked", "Hole=(5.8, 5.4)", false),
        ("reflection/recap", "N=(-1, 3); M=(2, 1)", true),
        ("reflection/recap", "N=(-1, 3); M=(1, 1)", false),
        ("reflection/flipping-fails", "wall=(4, 0.02)", true),
        ("reflection/flipping-fails", "wall=(6, 0.5)", false),
        // 5 kg at 1.5 m/s² needs 7.5 N, and the wind takes 2 N more.
        ("forces/newton", "pull=9.5", true),
        ("forces/newton", "pull=7.5", false),
        // tan 40° = 0.8391.
        ("forces/slope", "theta=40°; mu=0.84", true),
        ("forces/slope", "theta=40°; mu=0.83", false),
        ("forces/slope", "theta=40°; mu=1", false),
        // The angle whose sine is 10/40 is 14.48°.
        ("forces/ropes", "theta=14.5°", true),
        ("forces/ropes", "theta=14.4°", false),
        ("forces/ropes", "theta=20°", false),
        // The angle whose sine is 2.5/4 is 38.68°, and the one with that tangent is 32.01°.
        ("forces/bearings", "steer=321°", true),
        ("forces/bearings", "steer=328°", false),
        // √(2 × 0.3 × 10 × 7.5) = 6.708.
        ("forces/recap", "speed=6.71", true),
        ("forces/recap", "speed=4.74", false),
        // 4 × √(2 × 6 / 10) = 4.382.
        ("gravity/square-law", "gap=4.38", true),
        ("gravity/square-law", "gap=4.8", false),
        // √(13 × 10 / sin 70°) = 11.762.
        ("gravity/launch", "theta=35°; speed=11.8", true),
        ("gravity/launch", "theta=35°; speed=11.4", false),
        // √(2 / 5) = 0.632.
        ("gravity/heights", "e=0.63", true),
        ("gravity/heights", "e=0.4", false),
        // 7 / (2.4 × √0.8) = 3.261.
        ("gravity/recap", "across=3.26", true),
        ("gravity/recap", "across=4.6", false),
        // The edge meets y = 1 at x = −1 + 5 × 4/7 = 1.857.
        ("point-in-polygon/meeting", "gate=1.86", true),
        ("point-in-polygon/meeting", "gate=2", false),
        ("point-in-polygon/ray", "P=(-4, 1)", false),
        ("point-in-polygon/corner", "P=(-5, -1)", false),
        ("point-in-polygon/corner", moved_notch, true),
        // The blue ball is (5t - 6, 0.4t) from the front one, a length that is first 0.8 at t = 1.0645.
        ("collisions/many", "timer=1.06", true),
        ("collisions/many", "timer=1.2", false),
        // Two radii back from (2, 0), along the unit vector (0.8, 0.6) to the hole.
        ("collisions/recap", "Aim=(1.2, -0.6)", true),
        ("collisions/recap", "Aim=(1.6, -0.3)", false),
        // The move is (-3, 5, 2), whose length is √38.
        ("three-dimensions/length", "range=6.16", true),
        ("three-dimensions/length", "range=5.83", false),
        // The cosine is 7 / (√18 × √29). The shadows on the floor are 77.5° apart.
        ("three-dimensions/carries-over", "swing=72.2°", true),
        ("three-dimensions/carries-over", "swing=77.5°", false),
        // (2, -1, 2) × (2, 2, -1) is (-3, 6, 6), which is 9 long.
        ("three-dimensions/recap", "F=(-2, 4, 4)", true),
        ("three-dimensions/recap", "F=(2, -4, -4)", false),
        ("three-dimensions/recap", "F=(-3, 6, 6)", false),
        // The roof is x + 2y + 4z = 12.
        ("planes/equation", "height=1.25", true),
        ("planes/equation", "height=3", false),
        // The distance is (2 + 9 + 16 - 10) / √26. Straight down, it is 17/4.
        ("planes/distance", "rod=3.33", true),
        ("planes/distance", "rod=4.25", false),
        // Along the path, x + y + 3z is 13 - 3t.
        ("planes/ray", "stop=1.67", true),
        ("planes/ray", "stop=2", false),
        // Half of the way to the sun is (2, -1, 2), which is as long as (-1, 2, 2).
        ("planes/recap", "n=(1, 1, 4)", true),
        ("planes/recap", "n=(3, 0, 6)", false),
    ] {
        assert_eq!(shown(place, settings).goals[0].met, is_right, "{place}: {settings}");
    }
}

/// The blue ball must lose 4 m/s, so J is 8 N s. Then 4 + 8/m = 1.25 × 6, and m is 16/7.
#[test]
fn only_the_mass_that_the_impulse_needs_stops_the_blue_ball() {
    for (settings, is_right) in [("mass=2.29", true), ("mass=2", false), ("mass=4", false)] {
        assert_eq!(shown("collisions/relative", settings).goals[1].met, is_right, "{settings}");
    }
}

#[test]
fn the_guards_coin_is_reached_only_from_beside_her() {
    // (4, 5) · (−3, y) is 0 when 5y = 12.
    let is_met = |settings| shown("dot-product/sign", settings).goals[1].met;
    assert_eq!(["y=2.4", "y=2.5", "y=-2.4"].map(is_met), [true, false, false]);
}

#[test]
fn a_later_goal_about_angles_is_met_only_by_the_worked_out_value() {
    for (place, settings, is_right) in [
        ("angles/unit-vector", "twin=323°", true),
        ("angles/unit-vector", "twin=-37°", true),
        ("angles/unit-vector", "twin=37°", false),
        ("angles/unit-vector", "twin=217°", false),
        // 110π/180 = 1.920.
        ("angles/radians", "turn=1.92", true),
        ("angles/radians", "turn=2", false),
    ] {
        assert_eq!(shown(place, settings).goals.last().unwrap().met, is_right, "{place}: {settings}");
    }
}

#[test]
fn a_verdict_says_what_the_figure_shows() {
    let on_one_line = "A=(-4, 0); B=(-2, 0); D=(3, 0); C=";
    for (place, settings, words) in [
        ("side-test/segments", &*format!("{on_one_line}(1, 0)"), "they are apart"),
        ("side-test/segments", &format!("{on_one_line}(-3, 0)"), "they meet"),
        ("side-test/segments", &format!("{on_one_line}(-5, 0)"), "they meet"),
        ("side-test/segments", "A=(-4, 0); B=(4, 0); C=(0, 0); D=(0, 3)", "they touch"),
        ("walls/stuck", "t=0.6", "is 0.69 inside the wall"),
        ("gravity/gains-height", "t=3", "has gained 5 J"),
        ("gravity/tunnelling", "t=1.125", "gone through"),
        ("gravity/trembling", "t=8", "still trembles"),
        ("walls/by-angle", "v=polar(4, -20°); ceiling=true", "380° is one whole turn more than 20°"),
        // The limit is 0.6 × (40 N − the lift).
        ("forces/friction", "pull=17", "stays still"),
        ("forces/friction", "pull=19", "It slides"),
        ("forces/friction", "pull=11; lift=30", "It slides"),
        // (3, 0) + (−1, 3) = (2, 3).
        ("forces/balance", "c=(-2, -3)", "stays still"),
        ("forces/balance", "c=(2, 3)", "slides away"),
    ] {
        let verdict = shown(place, settings).verdict.unwrap().to_string();
        assert!(verdict.contains(words), "{place}: {settings}: {verdict}");
    }
}

#[test]
fn the_push_alone_frees_a_stepped_ball_and_keeps_it_out_of_the_wall_at_every_rate() {
    let lesson = Lesson::parse("stepped", include_str!("../../tests/samples/stepped.md")).unwrap();
    for (rate, e) in (10..=60).flat_map(|rate| [0.1, 0.5, 1.0].map(|e| (f64::from(rate), e))) {
        let values = [("push", Value::Boolean(true)), ("rate", Value::Number(rate)), ("e", Value::Number(e))];
        let values = values.into_iter().map(|(name, value)| (name.into(), value)).collect();
        let game = lesson.values(0, &Inputs { values, ..Inputs::default() }).get("game").unwrap();
        let x = |time: f64| game.ball().unwrap().at(time).unwrap().position.x;
        assert!((0..=150).all(|i| x(f64::from(i) / 100.0) <= 5.25 + 1e-9) && x(1.5) < 5.0, "rate {rate}, e {e}");
    }
}
