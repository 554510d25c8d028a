//! The `minicc` command: its flags, its files, and the other programs that it runs.
//!
//! [`main`] reads the command line into an `Invocation`. `build` turns that into one `translate` job for each input,
//! which calls [`crate::pipeline`] and, if more than IR text is wanted, LLVM's tools in `back_end`.

mod back_end;
mod build;
mod commands;
mod dependencies;
pub mod diff;
mod explain;
mod failure;
mod files;
mod flags;
mod invocation;
mod janitor;
pub mod llvm;
mod manual;
mod parallel;
mod run;
mod session;
mod translate;
#[cfg(target_os = "linux")]
mod unnamed_file;

use std::ffi::OsString;
use std::process::ExitCode;

pub use self::failure::Failure;
use self::failure::{Result, say};
use self::invocation::{Invocation, Query};
use self::janitor::Janitor;
use self::session::Session;

/// The release of clang that build systems should take minicc for.
const CLANG_VERSION: &str = "19.1.7";

/// Does what the command line asks. `words` does not include the program's name.
pub fn main(words: Vec<OsString>) -> ExitCode {
    let outcome = match words.first() {
        Some(word) if commands::is_subcommand(word) => commands::main(words),
        _ => compile(words).map(|()| 0),
    };
    ExitCode::from(outcome.unwrap_or_else(|failure| {
        failure.report();
        failure.exit_status()
    }))
}

fn compile(words: Vec<OsString>) -> Result {
    let invocation = Invocation::parse(words)?;
    let janitor = Janitor::default();
    if let Some(query) = &invocation.query {
        return answer(query, &invocation, &janitor);
    }
    if invocation.verbose || invocation.dry_run {
        say(version(&invocation));
        if invocation.items.is_empty() {
            return Ok(());
        }
    }
    build::build(&invocation, &janitor)
}

fn answer(query: &Query, invocation: &Invocation, janitor: &Janitor) -> Result {
    match query {
        Query::Help => files::print(|out| manual::write_help(out, false)),
        Query::AllFlags => files::print(|out| manual::write_help(out, true)),
        Query::Version => files::print(|out| writeln!(out, "{}", version(invocation))),
        Query::ClangVersion => files::print(|out| writeln!(out, "{CLANG_VERSION}")),
        Query::Triple => files::print(|out| writeln!(out, "{}", invocation.options.target.triple)),
        Query::Toolchain(flag) => {
            let mut toolchain = back_end::toolchain(invocation)?;
            let answer = Session::with(invocation, janitor, |session| session.filter(toolchain.arg(flag), &[]))?;
            files::print(|out| out.write_all(&answer))
        }
    }
}

/// Meson knows a compiler by the word "clang" here, and takes the first number for its version.
fn version(invocation: &Invocation) -> String {
    let triple = &invocation.options.target.triple;
    format!("minicc (clang {CLANG_VERSION} compatible) {}\nTarget: {triple}", env!("CARGO_PKG_VERSION"))
}
