//! What the benchmarks share.

use std::time::Instant;

use vecbook::Headless;

pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

pub fn percentile(times: &mut [f64], share: f64) -> f64 {
    times.sort_by(f64::total_cmp);
    times[((times.len() - 1) as f64 * share).round() as usize]
}

/// The time of each frame while the first handle goes round a spiral, if there is a handle.
pub fn drag(window: &mut Headless) -> Option<Vec<f64>> {
    (0..3).for_each(|_| _ = window.frame());
    let [x, y] = window.handle()?;
    window.point([x, y], Some(true));
    let spiral = (0..200_u8).map(f32::from).map(|i| [x + (i / 5.0).cos() * i, y + (i / 5.0).sin() * i]);
    let times = spiral.map(|at| milliseconds(|| window.point(at, None))).collect();
    window.point([x, y], Some(false));
    Some(times)
}

/// The marble box as it starts to play with 200 marbles in rows, and with a pointer that moves in every frame for so long.
pub fn marble_box(seconds: u32) -> Headless {
    let mut window = Headless::open("marble-box", "game").unwrap();
    let marble = |index: u32| {
        let (x, y) = (f64::from(index % 20) * 0.55 - 5.3, 4.6 - f64::from(index / 20) * 0.55);
        format!("Marble(at: ({x:.2}, {y:.2}), v: ({}, 0), points: 0)", f64::from(index % 7) - 3.0)
    };
    let pointer =
        |frame: u32| format!("; {:.3}: pointer ({:.2}, 2)", f64::from(frame) / 60.0, (f64::from(frame) / 9.0).sin());
    let marbles: Vec<String> = (0..200).map(marble).collect();
    let pointers: String = (1..60 * seconds).map(pointer).collect();
    window.play(&format!("0: set marbles = [{}]{pointers}", marbles.join(", "))).unwrap();
    window
}
