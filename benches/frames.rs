//! Times the first frame, a large GIF, and a drag on every built-in step.

#![allow(clippy::print_stdout, clippy::unwrap_used, reason = "a benchmark reports, or stops")]

mod common;

use std::collections::BTreeMap;

use common::{drag, milliseconds, percentile};
use vecbook::{Format, Headless, Lesson};

fn main() {
    start();
    gif();
    drags();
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

/// Each of three new windows drags every step, and a step counts at the middle of its three results.
fn drags() {
    let mut steps: BTreeMap<String, Vec<f64>> = BTreeMap::new();
    for _ in 0..3 {
        let mut window = Headless::open("vectors", "1").unwrap();
        let mut place = String::new();
        while place != window.place() {
            place = window.place();
            if let Some(mut times) = drag(&mut window) {
                steps.entry(place.clone()).or_default().push(percentile(&mut times, 0.95));
            }
            window.press("PageDown");
        }
    }
    let mut steps: Vec<_> = steps.into_iter().map(|(place, mut runs)| (percentile(&mut runs, 0.5), place)).collect();
    steps.sort_by(|a, b| b.0.total_cmp(&a.0));
    println!("a frame during a drag, at the 95th percentile, over {} steps:", steps.len());
    for (rank, index) in [("heaviest", 0), ("second", 1), ("third", 2), ("median", steps.len() / 2)] {
        println!("  {rank}: {:.2} ms ({})", steps[index].0, steps[index].1);
    }
}
