#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| vecbook::fuzz::frame_loop(bytes));
