//! The `minicc` command: its files, and the other programs that it runs.
//!
//! `main` reads the command line into an `Invocation`. `build` turns that into one `translate` job for each input,
//! which calls the pipeline and, if more than IR text is wanted, LLVM's tools in `back_end`. All of them stand on
//! `session` and `system`.

mod back_end;
mod build;
mod commands;
mod database;
mod dependencies;
pub mod diff;
mod environment;
mod explain;
mod manual;
mod precompiled;
mod response_files;
mod run;
mod session;
mod system;
mod translate;

use std::ffi::OsString;
use std::process::ExitCode;

use self::back_end::toolchain;
use self::commands::Subcommand;
use self::session::Session;
use self::system::failure::{Result, say};
pub use self::system::llvm;
use self::system::output;
use self::system::temporaries::Temporaries;
use crate::command_line::{Invocation, Query};

/// Does what the command line asks. `words` does not include the program's name.
pub fn main(words: Vec<OsString>) -> ExitCode {
    let outcome = match &words[..] {
        #[cfg(target_os = "linux")]
        [word, program, arguments @ ..] if word == run::LAUNCH_WORD => {
            Err(run::become_program(program.as_ref(), arguments))
        }
        [word, case] if word == diff::CANDIDATE_WORD => diff::judge_candidate(case.as_ref()),
        [word, ..] if commands::is_subcommand(word) => run_subcommand(words),
        _ => compile(words).map(|()| 0),
    };
    ExitCode::from(outcome.unwrap_or_else(|failure| {
        failure.report();
        failure.exit_status()
    }))
}

/// Returns the exit status.
fn run_subcommand(words: Vec<OsString>) -> Result<u8> {
    let (subcommand, compiler_words) = commands::parse(words);
    match subcommand {
        Subcommand::Run(options) => return run::main(&options, compiler_words),
        Subcommand::Diff(options) => return Ok(diff::main(&options, compiler_words)),
        Subcommand::Explain(options) => explain::main(&options, compiler_words)?,
        Subcommand::Completions { shell } => output::print(|out| manual::write_completions(out, shell))?,
        Subcommand::Man => output::print(manual::write_page)?,
    }
    Ok(0)
}

fn compile(words: Vec<OsString>) -> Result {
    let invocation = environment::invocation(words)?;
    let temporaries = Temporaries::default();
    if let Some(query) = &invocation.query {
        return answer(query, &invocation, &temporaries);
    }
    if invocation.verbose || invocation.dry_run {
        say(version(&invocation));
        if invocation.items.is_empty() {
            return Ok(());
        }
    }
    build::build(&invocation, &temporaries)
}

fn answer(query: &Query, invocation: &Invocation, temporaries: &Temporaries) -> Result {
    match query {
        Query::Help => output::print(|out| manual::write_help(out, false)),
        Query::AllFlags => output::print(|out| manual::write_help(out, true)),
        Query::Version => output::print(|out| writeln!(out, "{}", version(invocation))),
        Query::ClangVersion => output::print(|out| writeln!(out, "{}", invocation.options.target.clang.in_full())),
        Query::Triple => output::print(|out| writeln!(out, "{}", invocation.options.target.triple)),
        Query::Toolchain(flag) => {
            let mut toolchain = toolchain::command(invocation)?;
            let answer = Session::with(invocation, temporaries, |session| session.run(toolchain.arg(flag)))?;
            output::print(|out| out.write_all(&answer))
        }
    }
}

/// Meson knows a compiler by the word "clang" here and takes the first number for its version. musl looks for
/// "clang version", and libtool for the thread model.
fn version(invocation: &Invocation) -> String {
    let triple = &invocation.options.target.triple;
    let own = env!("CARGO_PKG_VERSION");
    let clang = invocation.options.target.clang.in_full();
    format!("minicc (clang version {clang} compatible) {own}\nTarget: {triple}\nThread model: posix")
}
