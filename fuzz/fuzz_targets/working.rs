#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| vecbook::fuzz::student_working(bytes));
