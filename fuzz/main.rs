//! Feeds libFuzzer's bytes to the target that `FUZZ_TARGET` names.

#![no_main]

use std::sync::LazyLock;

use vecbook::fuzz;

static TARGET: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("FUZZ_TARGET").as_deref() {
    Ok("expression") => fuzz::expression,
    Ok("maths") => fuzz::maths,
    Ok("link") => fuzz::link,
    _ => fuzz::lesson,
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
