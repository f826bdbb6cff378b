//! Times the marble box with 200 marbles: its logic, its whole frames, and scrubbing.
//!
//! With the argument `logic`, `frames` or `scrubbing`, only that part is run.

#![allow(clippy::print_stdout, clippy::unwrap_used, reason = "a benchmark reports, or stops")]

#[expect(dead_code, reason = "this benchmark drags nothing")]
mod common;

use common::{milliseconds, percentile};

/// The one that the `vecbook` command has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    let parts: [(&str, fn()); 3] = [("logic", logic), ("frames", whole_frames), ("scrubbing", scrubbing)];
    let chosen = parts.iter().find(|(name, _)| std::env::args().any(|argument| argument == *name));
    chosen.map_or(&parts[..], std::slice::from_ref).iter().for_each(|(_, part)| part());
}

/// The marbles fall and settle for ten seconds.
fn logic() {
    let mut times = [(); 5].map(|()| {
        let mut window = common::marble_box(0);
        milliseconds(|| window.run_loop_to(10.0)) / 600.0
    });
    println!("logic of a frame with 200 marbles: {:.3} ms", percentile(&mut times, 0.5));
}

/// The same ten seconds are played in the window, while the pointer moves.
fn whole_frames() {
    let mut window = common::marble_box(10);
    let mut times: Vec<f64> = (0..600).map(|_| milliseconds(|| _ = window.frame())).collect();
    let (frames, marbles) = window.frames_and_items("marbles").unwrap();
    let [median, high] = [0.5, 0.95].map(|share| percentile(&mut times, share));
    println!(
        "a whole frame, over {frames} with {marbles} marbles: the median is {median:.2} ms, and the 95th percentile {high:.2} ms"
    );
}

/// Each jump lasts until the paused frame is on the screen, with its lines' numbers.
fn scrubbing() {
    let mut window = common::marble_box(600);
    window.run_loop_to(600.0);
    let mut rng = fastrand::Rng::with_seed(1);
    let mut times: Vec<f64> =
        (0..200).map(|_| milliseconds(|| window.scrub_to(f64::from(rng.u32(..600_000)) / 1e3))).collect();
    let [median, slowest] = [0.5, 1.0].map(|share| percentile(&mut times, share));
    println!(
        "a jump in ten minutes of that play: the median is {median:.1} ms, and the slowest of 200 is {slowest:.1} ms"
    );
}
