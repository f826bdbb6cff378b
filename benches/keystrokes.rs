//! Times each keystroke while the mistakes and the answer of every built-in rule and loop are typed into its step.

#![allow(clippy::print_stdout, clippy::unwrap_used, reason = "a benchmark reports, or stops")]

#[expect(dead_code, reason = "this benchmark drags nothing")]
mod common;

use std::collections::BTreeMap;

use common::{milliseconds, percentile};
use vecbook::Headless;

/// The one that the `vecbook` command has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Gives an editor a text.
type TypeText = fn(&mut Headless, &str);

fn main() {
    let runs = [(); 3].map(|()| times_in_each_editor());
    println!("a keystroke in a rule or a loop, with its judgement and the next frame:");
    for (rule, first_run) in &runs[0] {
        // Other programs on the machine can only add to a keystroke's time, so each counts at the quickest of its runs.
        let quickest = |index: usize| runs.iter().map(|run| run[rule][index]).fold(f64::MAX, f64::min);
        let mut times: Vec<f64> = (0..first_run.len()).map(quickest).collect();
        let [median, slowest] = [0.5, 1.0].map(|share| percentile(&mut times, share));
        println!("  {rule}: the median is {median:.2} ms, and the slowest of {} is {slowest:.2} ms", times.len());
    }
}

/// Goes through the whole course in a new window, and types one character at a time wherever there is an editor.
fn times_in_each_editor() -> BTreeMap<String, Vec<f64>> {
    let mut window = Headless::open("vectors", "1").unwrap();
    let (mut times, mut place) = (BTreeMap::<String, Vec<f64>>::new(), String::new());
    while place != window.place() {
        place = window.place();
        let editors: [(_, TypeText); 2] =
            [(window.rule(), Headless::type_rule), (window.lines(), Headless::type_lines)];
        for (editor, type_text) in editors {
            let Some((name, versions)) = editor else { continue };
            window.frame();
            let prefixes =
                versions.iter().flat_map(|text| text.char_indices().map(|(at, c)| &text[..at + c.len_utf8()]));
            times.entry(name).or_default().extend(prefixes.map(|text| milliseconds(|| type_text(&mut window, text))));
        }
        window.press("PageDown");
    }
    times
}
