//! The `vecbook` command.

/// A frame makes many small allocations, and the system's allocator takes a sixth of its time over them.
#[cfg(not(target_arch = "wasm32"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    vecbook::run()
}
