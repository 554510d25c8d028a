//! The `minicc` command.

use std::process::ExitCode;

/// It takes memory from the system in huge pages, which spares most page faults.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    minicc::driver::main(std::env::args_os().skip(1).collect())
}
