//! Times the command on inputs at and over every limit, each in a process with 1 GiB of address space.
//! Its stack is 1 MiB, as on Windows and in a browser.

#![allow(clippy::print_stdout, clippy::unwrap_used, reason = "a benchmark reports, or stops")]

#[path = "../tests/limits/mod.rs"]
mod limits;

use std::process::Command;
use std::time::Instant;

fn main() {
    let (folder, mut slowest) = (env!("CARGO_TARGET_TMPDIR"), 0.0_f64);
    for (name, command, text, outcome) in limits::cases() {
        std::fs::write(format!("{folder}/{}", limits::FILE), text).unwrap();
        let script = format!("ulimit -v 1048576; ulimit -s 1024; ulimit -t 10; exec \"$0\" {command} {}", limits::FILE);
        let start = Instant::now();
        let run = Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_vecbook")])
            .current_dir(folder)
            .output()
            .unwrap();
        let (seconds, said) = (start.elapsed().as_secs_f64(), run.stderr.len() + run.stdout.len());
        println!("{seconds:5.2} s  {said:7} bytes  {name}{}", if outcome.is_that_of(&run) { "" } else { "  FAILED" });
        slowest = slowest.max(seconds);
    }
    println!("the slowest took {slowest:.2} s");
}
