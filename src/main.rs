//! The `minicc` command.

use std::process::ExitCode;

/// It takes memory from the system in huge pages. Without them, page faults are a fifth of a large compilation.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    minicc::driver::main(std::env::args_os().skip(1).collect())
}
