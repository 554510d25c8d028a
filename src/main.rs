//! The `minicc` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    minicc::driver::main(std::env::args_os().skip(1).collect())
}
