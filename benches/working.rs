//! Times the check of a student's working that has the most lines that one may have.

#![allow(clippy::print_stdout, clippy::unwrap_used, reason = "a benchmark reports, or stops")]

#[expect(dead_code, reason = "this benchmark drags nothing")]
mod common;

use common::{milliseconds, percentile};
use vecbook::Headless;

/// The one that the `vecbook` command has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const LINES: usize = 40;

/// The name of each working, its lines, and whether they have slips. The lines are repeated, with a new number for each `#`.
const WORKINGS: [(&str, [&str; 4], bool); 3] = [
    (
        "right lines",
        ["d = u·n = 3(0.6) + (-4)(0.8) = -1.4", "r = u - 2(u·n)n", "= (3, -4) + 2.8(0.6, 0.8)", "= (4.68, -1.76)"],
        false,
    ),
    (
        "a slip in every line",
        ["√(3² + 1#²) = 2#0", "r# = 2(3, -4#) + n = (6.6, 8.8)", "4# sin 25° = 44.4", "so 1.8# - 3.2 = 1.4"],
        true,
    ),
    ("equations", ["8q#² = 3.92", "q# = 0.7", "cos θ# = 1/√5", "θ# ≈ 63.4°"], false),
];

fn main() {
    let window = Headless::open("vectors", "1").unwrap();
    let check = window.working_checker("length").unwrap();
    println!("a working of {LINES} lines:");
    for (name, lines, has_slips) in WORKINGS {
        let repeated = (0..LINES - 1).map(|index| lines[index % 4].replace('#', &(index / 4).to_string()));
        let text = ["u = (3, -4), n = (0.6, 0.8)".into()].into_iter().chain(repeated).collect::<Vec<_>>().join("\n");
        let verdicts = check(&text);
        let count = |verdict: &str| verdicts.iter().filter(|own| *own == verdict).count();
        assert!(count("unread") == 0 && (count("wrong") > 0) == has_slips, "{name}: {verdicts:?}");
        let mut times: Vec<f64> = (0..200).map(|_| milliseconds(|| drop(check(&text)))).collect();
        let [median, high] = [0.5, 0.95].map(|share| percentile(&mut times, share));
        println!("  {name}: the median is {median:.2} ms, and the 95th percentile is {high:.2} ms");
    }
}
