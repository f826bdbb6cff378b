//! Times the first frame, a large GIF, whole lessons' decks, a drag and a transition on every built-in stage, and a turn of each figure in space.

#![allow(clippy::print_stdout, clippy::unwrap_used, reason = "a benchmark reports, or stops")]

#[expect(dead_code, reason = "this benchmark plays no game")]
mod common;

use std::collections::BTreeMap;
use std::process::Command;

use common::{drag, milliseconds, percentile};
use vecbook::{Format, Headless, Lesson};

/// The one that the `vecbook` command has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// With this argument, the benchmark times one first frame and stops.
const ONE_START: &str = "--one-start";

fn main() {
    if std::env::args().any(|argument| argument == ONE_START) {
        return print!("{}", milliseconds(|| _ = Headless::open("vectors", "1").unwrap().frame()));
    }
    start();
    gif();
    decks();
    drags();
    turns();
}

/// Each try is a new process, so that nothing is warm.
fn start() {
    let mut times = [(); 11].map(|()| {
        let run = Command::new(std::env::current_exe().unwrap()).arg(ONE_START).output().unwrap();
        String::from_utf8(run.stdout).unwrap().parse().unwrap()
    });
    println!("from reading the course to the first frame: {:.1} ms", percentile(&mut times, 0.5));
}

/// The export has one thread, so its time is its CPU time.
fn gif() {
    let lesson = Lesson::built_in("gravity").unwrap();
    let step = lesson.step("charts").unwrap();
    let mut times = [(); 3].map(|()| milliseconds(|| _ = step.export(Format::Gif, [1920, 1080]).unwrap()));
    println!("a 1920×1080 GIF of gravity's charts: {:.2} s", percentile(&mut times, 0.5) / 1e3);
}

/// Every stage of each lesson as one file, with its text. A lesson counts at the middle of three tries.
fn decks() {
    let mut ids: Vec<String> = Vec::new();
    for file in std::fs::read_dir("lessons").unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        ids.push(name.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches('-').replace(".md", ""));
    }
    for format in [Format::Pptx, Format::Tikz, Format::Pdf] {
        let time = |id: &String| {
            let lesson = Lesson::built_in(id).unwrap();
            (
                percentile(&mut [(); 3].map(|()| milliseconds(|| _ = lesson.export_deck(format).unwrap())), 0.5),
                id.clone(),
            )
        };
        let (slowest, id) = ids.iter().map(time).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!("the slowest lesson as one {format:?} file: {slowest:.0} ms ({id})");
    }
}

/// Each of three new windows goes through every stage, and drags it.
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
                transitions.entry(place.clone()).or_default().push(times);
            }
            if let Some(times) = drag(&mut window) {
                drags.entry(place.clone()).or_default().push(times);
            }
            window.press("PageDown");
        }
    }
    report("a drag", drags);
    report("a transition", transitions);
}

/// Each step of the lessons in space is turned by a drag of empty space, in three new windows.
fn turns() {
    let mut turns = Times::new();
    let steps = ["three-dimensions", "planes"].into_iter().flat_map(|lesson| (1..=7).map(move |step| (lesson, step)));
    for (lesson, step) in (0..3).flat_map(|_| steps.clone()) {
        let mut window = Headless::open(lesson, &step.to_string()).unwrap();
        (0..3).for_each(|_| _ = window.frame());
        window.point([700.0, 200.0], Some(true));
        let places = (0..200_u8).map(f32::from).map(|i| [700.0 + 3.0 * i, 200.0 + 60.0 * (i / 20.0).sin()]);
        let times = places.map(|at| milliseconds(|| window.point(at, None))).collect();
        turns.entry(window.place()).or_default().push(times);
    }
    report("a turn", turns);
}

/// For each stage, the time of each frame in each run. The runs have the same frames.
type Times = BTreeMap<String, Vec<Vec<f64>>>;

/// Other programs on the machine can only add to a frame's time, so each frame counts at the quickest of its runs.
fn report(what: &str, times: Times) {
    let mut stages = Vec::new();
    for (place, runs) in times {
        let quickest = |frame: usize| runs.iter().filter_map(|run| run.get(frame).copied()).fold(f64::MAX, f64::min);
        let mut frames: Vec<f64> = (0..runs[0].len()).map(quickest).collect();
        stages.push((percentile(&mut frames, 0.95), place));
    }
    stages.sort_by(|a, b| b.0.total_cmp(&a.0));
    println!("a frame during {what}, at the 95th percentile, over {} stages:", stages.len());
    for (rank, index) in [("heaviest", 0), ("second", 1), ("third", 2), ("median", stages.len() / 2)] {
        println!("  {rank}: {:.2} ms ({})", stages[index].0, stages[index].1);
    }
}
