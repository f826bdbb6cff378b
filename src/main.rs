//! The `vecbook` command.

fn main() -> std::process::ExitCode {
    vecbook::run()
}
