//! Prints the figures in docs/performance.md. Run it with `cargo bench`.

#![allow(clippy::print_stdout, clippy::unwrap_used, reason = "a benchmark reports, or stops")]

use std::hint::black_box;
use std::time::Instant;

use peak_alloc::PeakAlloc;
use vecbook::Headless;
use vecbook::geometry::{Segment, Vec2};
use vecbook::motion::{Ball, Launch};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

fn main() {
    let start = milliseconds(|| _ = Headless::open("vectors", "1").unwrap().frame());
    println!("from reading the course to the first frame: {start:.1} ms");
    balls_in_a_box();
    launcher();
    drags();
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

fn percentile(times: &mut [f64], share: f64) -> f64 {
    times.sort_by(f64::total_cmp);
    times[((times.len() - 1) as f64 * share).round() as usize]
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

fn launcher() {
    let mut window = Headless::open("walls", "launcher").unwrap();
    for shot in 0..1_000_u16 {
        window.point([800.0 + f32::from(shot % 37) * 15.0, 180.0 + f32::from(shot % 23) * 15.0], None);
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

/// Drags the first handle of every step round a spiral.
fn drags() {
    let (mut window, mut steps) = (Headless::open("vectors", "1").unwrap(), Vec::new());
    loop {
        (0..3).for_each(|_| _ = window.frame());
        let place = window.place();
        if let Some([x, y]) = window.handle() {
            window.point([x, y], Some(true));
            let spiral = (0..200_u8).map(f32::from).map(|i| [x + (i / 5.0).cos() * i, y + (i / 5.0).sin() * i]);
            let mut times: Vec<f64> = spiral.map(|at| milliseconds(|| window.point(at, None))).collect();
            window.point([x, y], Some(false));
            steps.push((percentile(&mut times, 0.95), place.clone()));
        }
        window.press("PageDown");
        if window.place() == place {
            break;
        }
    }
    steps.sort_by(|a, b| b.0.total_cmp(&a.0));
    println!("a frame during a drag, at the 95th percentile, over {} steps:", steps.len());
    for (rank, (time, place)) in [("heaviest", &steps[0]), ("next", &steps[1]), ("median", &steps[steps.len() / 2])] {
        println!("  {rank}: {time:.2} ms ({place})");
    }
}
