//! Time and memory as a lesson grows. Counting the heap slows every frame a little.

#![allow(clippy::print_stdout, clippy::unwrap_used, reason = "a benchmark reports, or stops")]

mod common;

use std::hint::black_box;

use common::{drag, milliseconds, percentile};
use peak_alloc::PeakAlloc;
use vecbook::Headless;
use vecbook::geometry::{Segment, Vec2};
use vecbook::motion::{Ball, Launch};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

fn main() {
    if std::env::args().any(|argument| argument == "colliding") {
        return colliding_balls();
    } else if std::env::args().any(|argument| argument == "play") {
        return an_hour_of_play();
    }
    growth();
    balls_in_a_box();
    colliding_balls();
    launcher();
    an_hour_of_play();
}

/// The heap that an hour of the marble box adds, with 200 marbles and a pointer that moves in every frame.
fn an_hour_of_play() {
    let mut short = common::marble_box(1);
    short.scrub_to(1.0);
    let before = MEMORY.current_usage_as_mb();
    drop(short);
    let mut long = common::marble_box(3_600);
    long.run_loop_to(3_600.0);
    long.scrub_to(3_600.0);
    let (frames, marbles) = long.frames_and_items("marbles").unwrap();
    println!(
        "{frames} frames of play with {marbles} marbles add {:.1} MiB of heap",
        MEMORY.current_usage_as_mb() - before
    );
}

/// 1,000 balls at speed 10 in a box of 10 by 10, solved for a minute.
fn balls_in_a_box() {
    const SECONDS: f64 = 60.0;
    let corners = [(-5.0, -5.0), (5.0, -5.0), (5.0, 5.0), (-5.0, 5.0)].map(|(x, y)| Vec2::new(x, y));
    for (name, gravity) in [("no gravity", 0.0), ("gravity", -10.0)] {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut solve = || {
            let mut launch = Launch::new(Vec2::new(rng.f64() - 0.5, rng.f64() - 0.5) * 8.0, 0.1);
            launch.velocity = Vec2::polar(10.0, rng.f64() * std::f64::consts::TAU);
            launch.gravity = Vec2::new(0.0, gravity);
            launch.walls = (0..4).map(|i| Segment::new(corners[i], corners[(i + 1) % 4])).collect();
            black_box(Ball::new(launch).unwrap().at(SECONDS).unwrap());
        };
        let mut times: Vec<f64> = (0..9).map(|_| milliseconds(|| (0..1_000).for_each(|_| solve())) / SECONDS).collect();
        println!("1,000 balls in a box, {name}: {:.2} ms a simulated second", percentile(&mut times, 0.5));
    }
}

/// Equal balls that hit each other, covering a fifth of a square table. `box2d.py` solves the same tables.
fn colliding_balls() {
    const SECONDS: f64 = 20.0;
    let corners = [(-5.0, -5.0), (5.0, -5.0), (5.0, 5.0), (-5.0, 5.0)].map(|(x, y)| Vec2::new(x, y));
    for count in [16_u32, 200] {
        let side = f64::from(count).sqrt().ceil();
        let radius = (20.0 / f64::from(count) / std::f64::consts::PI).sqrt();
        let ball = |number: f64| {
            let place = |index: f64| (index + 0.5) * 10.0 / side - 5.0;
            let mut launch = Launch::new(Vec2::new(place(number % side), place((number / side).floor())), radius);
            launch.velocity = Vec2::polar(3.0, number * 2.4);
            launch.walls = (0..4).map(|i| Segment::new(corners[i], corners[(i + 1) % 4])).collect();
            (launch, 1.0)
        };
        let solve = || {
            let balls = Ball::colliding((0..count).map(f64::from).map(ball).collect(), 1.0).unwrap();
            black_box(balls[0].at(SECONDS).unwrap());
        };
        let mut times: Vec<f64> = (0..9).map(|_| milliseconds(solve) / SECONDS).collect();
        println!("{count} balls that hit each other: {:.4} ms a simulated second", percentile(&mut times, 0.5));
    }
}

fn launcher() {
    let mut window = Headless::open("walls", "launcher").unwrap();
    for request in 0..1_000_u16 {
        window.point([800.0 + f32::from(request % 37) * 15.0, 180.0 + f32::from(request % 23) * 15.0], None);
        window.press("F");
    }
    for minutes in 0..=60 {
        if minutes % 20 == 0 {
            let mut times: Vec<f64> = (0..300).map(|_| milliseconds(|| _ = window.frame())).collect();
            let [median, slow] = [0.5, 0.95].map(|share| percentile(&mut times, share));
            let heap = MEMORY.current_usage_as_mb();
            println!(
                "launcher with 1,000 balls, {minutes} minutes on: {median:.2} ms a frame, {slow:.2} at the 95th percentile, {heap:.1} MiB of heap"
            );
        }
        for _ in 0..60 {
            window.skip(1.0);
            window.frame();
        }
    }
}

/// A lesson with this many steps, marks, corners or walls, and a handle that moves them all.
fn sized(what: &str, count: usize) -> String {
    let ring = format!("each k in numbers(1, {count}): polar(4.5, k / {count} * 360°)");
    let scene = match what {
        "marks" => {
            (0..count).map(|k| format!("arrow polar(4, {k} / {count} * 360°) + v / 4 label \"{k}\"\n")).collect()
        }
        "corners" => format!("c = {ring}\npolygon c filled\neach X in crossings(v, c): point X\nwork locate(v, c)\n"),
        "walls" => format!(
            "w = edges({ring})\nb = ball((0, 0), v, walls: w)\nplay t for 20\neach e in w: wall e\npath b\nball b\n"
        ),
        _ => (2..=count)
            .map(|k| {
                format!(
                    "```\n## S{k}\nSome words, and $\\vec v$.\n```scene\nr{k} = v * {k}\narrow r{k} here\nwork r{k}\n"
                )
            })
            .collect(),
    };
    format!("# T\n## S1\n```scene\ndrag v = (2, 1)\narrow v\n{scene}```\n")
}

/// What ten times a usual lesson's size costs: to read it, for a frame in a drag on its last step, and in heap.
fn growth() {
    let path = format!("{}/growth.md", env!("CARGO_TARGET_TMPDIR"));
    for (what, usual) in [("steps", 12), ("marks", 12), ("corners", 8), ("walls", 8)] {
        let [small, large] = [usual, 10 * usual].map(|count| {
            let text = sized(what, count);
            let mut reads = [(); 21].map(|()| milliseconds(|| drop(vecbook::Lesson::load("t", text.as_bytes()))));
            std::fs::write(&path, text).unwrap();
            let before = MEMORY.current_usage_as_mb();
            MEMORY.reset_peak_usage();
            let step = if what == "steps" { count } else { 1 };
            let mut times = drag(&mut Headless::open(&path, &step.to_string()).unwrap()).unwrap();
            [percentile(&mut reads, 0.5), percentile(&mut times, 0.5), (MEMORY.peak_usage_as_mb() - before).into()]
        });
        let [read, frame, heap] = [0, 1, 2].map(|index| format!("{:.2} to {:.2}", small[index], large[index]));
        println!("{what}, {usual} to {}: read {read} ms, frame {frame} ms, peak heap {heap} MiB", 10 * usual);
    }
}
