//! The first time at which a polynomial gap closes.

/// The time, which may be negative, at which `c + b t + a t²` passes through zero on its way down.
pub(super) fn falling_root(c: f64, b: f64, a: f64) -> Option<f64> {
    let root = (b * b - 4.0 * a * c).sqrt();
    // Each form adds numbers of one sign, so neither cancels.
    let time = if b < 0.0 { 2.0 * c / (root - b) } else { -(b + root) / (2.0 * a) };
    time.is_finite().then_some(time)
}

/// The first time up to `end` at which a quartic, lowest power first, falls through zero and goes
/// on below `-depth`. A shallower dip is a graze.
pub(super) fn first_dip(quartic: [f64; 5], end: f64, depth: f64) -> Option<f64> {
    let mut from = 0.0;
    for to in sign_changes(derivative(quartic), end).into_iter().chain([end]) {
        let start = value(quartic, from);
        let finish = value(quartic, to);
        if finish < -depth && finish < start {
            return Some(if start <= 0.0 { from } else { bisect(quartic, from, to) });
        }
        from = to;
    }
    None
}

/// A polynomial is monotonic between the roots of its derivative, so each gap has one root at most.
fn sign_changes(p: [f64; 5], end: f64) -> Vec<f64> {
    let mut roots = Vec::new();
    if p[1..].iter().all(|&c| c == 0.0) {
        return roots;
    }
    let mut from = 0.0;
    for to in sign_changes(derivative(p), end).into_iter().chain([end]) {
        if (value(p, from) > 0.0) != (value(p, to) > 0.0) {
            roots.push(bisect(p, from, to));
        }
        from = to;
    }
    roots
}

fn bisect(p: [f64; 5], mut low: f64, mut high: f64) -> f64 {
    let positive = value(p, low) > 0.0;
    for _ in 0..100 {
        let middle = low.midpoint(high);
        if middle <= low || middle >= high {
            break;
        }
        if (value(p, middle) > 0.0) == positive {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}

fn value(p: [f64; 5], t: f64) -> f64 {
    p.iter().rev().fold(0.0, |sum, c| sum * t + c)
}

fn derivative(p: [f64; 5]) -> [f64; 5] {
    [p[1], 2.0 * p[2], 3.0 * p[3], 4.0 * p[4], 0.0]
}
