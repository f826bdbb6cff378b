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
