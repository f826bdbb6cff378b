//! The peak memory and the time of exporting 360 and 3,600 stages, each in a process of its own. It needs GNU time.

#![allow(clippy::print_stdout, clippy::unwrap_used, reason = "a benchmark reports, or stops")]

use std::process::Command;

const STAGES_IN_A_STEP: usize = 30;

/// A lesson whose every stage has words, a figure with labels, and a working.
fn lesson(stages: usize) -> String {
    let step = |step: usize| {
        let stage = |k: usize| {
            format!(
                "Now scale $\\vec v$ by {k}.\n```scene\nstage\nr{k} = v * {k} / 10\narrow r{k} briefly\nwork r{k}\n```\n"
            )
        };
        let later: String = (2..=STAGES_IN_A_STEP).map(stage).collect();
        format!("## Step {step}\nHere is $\\vec v$.\n```scene\nnew figure\ndrag v = (2, 1)\narrow v\n```\n{later}")
    };
    format!("# Many stages\n{}", (1..=stages / STAGES_IN_A_STEP).map(step).collect::<String>())
}

fn main() {
    let folder = env!("CARGO_TARGET_TMPDIR");
    for stages in [360, 3_600] {
        std::fs::write(format!("{folder}/stages.md"), lesson(stages)).unwrap();
        for file in ["stages.pptx", "stages.pdf"] {
            let run = Command::new("/usr/bin/time")
                .args(["--format", "%M KiB at the peak, %e s", env!("CARGO_BIN_EXE_vecbook")])
                .args(["export", "stages.md", "--stage", "all", "--content", "slide", "-o", file])
                .current_dir(folder)
                .output()
                .unwrap();
            let said = String::from_utf8_lossy(&run.stderr);
            assert!(run.status.success(), "{said}");
            let size = std::fs::metadata(format!("{folder}/{file}")).unwrap().len() / 1024;
            println!("{stages} stages as {file}: {}, for a file of {size} KiB", said.trim());
        }
    }
}
