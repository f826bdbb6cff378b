//! Times the first frame, a large GIF, a drag and a transition on every built-in stage, and a turn of each figure in space.

#![allow(clippy::print_stdout, clippy::unwrap_used, reason = "a benchmark reports, or stops")]

mod common;

use std::collections::BTreeMap;

use common::{drag, milliseconds, percentile};
use vecbook::{Format, Headless, Lesson};

/// The one that the `vecbook` command has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    start();
    gif();
    drags();
    turns();
}

/// It comes first, so that nothing is warm.
fn start() {
    let time = milliseconds(|| _ = Headless::open("vectors", "1").unwrap().frame());
    println!("from reading the course to the first frame: {time:.1} ms");
}

/// The export has one thread, so its time is its CPU time.
fn gif() {
    let lesson = Lesson::built_in("gravity").unwrap();
    let step = lesson.step("charts").unwrap();
    let mut times = [(); 3].map(|()| milliseconds(|| _ = step.export(Format::Gif, [1920, 1080]).unwrap()));
    println!("a 1920×1080 GIF of gravity's charts: {:.2} s", percentile(&mut times, 0.5) / 1e3);
}

/// Each of three new windows goes through every stage, and drags it. A stage counts at the middle of its three results.
fn drags() {
    let (mut drags, mut transitions) = (Times::new(), Times::new());
    for _ in 0..3 {
        let mut window = Headless::open("vectors", "1").unwrap();
        let mut place = String::new();
        while place != window.place() {
            place = window.place();
            let mut times = Vec::new();
            while window.is_in_transition() {
                times.push(milliseconds(|| _ = window.frame()));
            }
            if !times.is_empty() {
                transitions.entry(place.clone()).or_default().push(percentile(&mut times, 0.95));
            }
            if let Some(mut times) = drag(&mut window) {
                drags.entry(place.clone()).or_default().push(percentile(&mut times, 0.95));
            }
            window.press("PageDown");
        }
    }
    report("a drag", drags);
    report("a transition", transitions);
}

/// Each step of the lessons in space is turned by a drag of empty space, three times over.
fn turns() {
    let mut turns = Times::new();
    for (lesson, step) in
        ["three-dimensions", "planes"].into_iter().flat_map(|lesson| (1..=7).map(move |step| (lesson, step)))
    {
        let mut window = Headless::open(lesson, &step.to_string()).unwrap();
        for _ in 0..3 {
            (0..3).for_each(|_| _ = window.frame());
            window.point([700.0, 200.0], Some(true));
            let places = (0..200_u8).map(f32::from).map(|i| [700.0 + 3.0 * i, 200.0 + 60.0 * (i / 20.0).sin()]);
            let mut times: Vec<f64> = places.map(|at| milliseconds(|| window.point(at, None))).collect();
            window.point([700.0, 200.0], Some(false));
            turns.entry(window.place()).or_default().push(percentile(&mut times, 0.95));
        }
    }
    report("a turn", turns);
}

/// The result of each run, by stage.
type Times = BTreeMap<String, Vec<f64>>;

fn report(what: &str, times: Times) {
    let mut stages: Vec<_> = times.into_iter().map(|(place, mut runs)| (percentile(&mut runs, 0.5), place)).collect();
    stages.sort_by(|a, b| b.0.total_cmp(&a.0));
    println!("a frame during {what}, at the 95th percentile, over {} stages:", stages.len());
    for (rank, index) in [("heaviest", 0), ("second", 1), ("third", 2), ("median", stages.len() / 2)] {
        println!("  {rank}: {:.2} ms ({})", stages[index].0, stages[index].1);
    }
}
