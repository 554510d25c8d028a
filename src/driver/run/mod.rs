//! `minicc run`: builds a program in a temporary folder, and runs it as a shell would. `check` interprets it instead.

mod check;
mod real_system;

use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::{Command, ExitStatus};

pub use self::check::Outcome;
use super::session::Session;
use super::system::failure::{Failure, Result, say, shell_status};
use super::system::llvm;
use super::system::output::folder_of;
use super::system::temporaries::Temporaries;
use super::{build, environment};
use crate::command_line::{Invocation, Item, Language, Stage};
use crate::interpret::Limits;
use crate::version::ClangVersion;

/// The first word of the command line by which minicc starts the program. See [`become_program`].
pub const LAUNCH_WORD: &str = "--launch-program";

#[derive(clap::Args)]
pub struct Options {
    /// Interpret the program, and stop at its first undefined operation with exit status 70
    #[arg(long)]
    check: bool,
    /// With --check, stop after this many instructions
    #[arg(long, value_name = "COUNT", requires = "check")]
    max_steps: Option<u64>,
    /// With --check, how many calls may be under way at once [default: 500000]
    #[arg(long, value_name = "COUNT", requires = "check")]
    max_calls: Option<usize>,
    /// With --check, how much memory the program's objects may take [default: 2048]
    #[arg(long, value_name = "MIB", requires = "check")]
    max_memory: Option<u32>,
    /// With --check, evaluate operands, arguments and initializers in the opposite order, which C also allows
    #[arg(long, requires = "check")]
    reverse_order: bool,
    /// With --check, write to this file as JSON whether the program ended or was stopped, and why
    #[arg(long, value_name = "FILE", requires = "check")]
    outcome: Option<PathBuf>,
    /// With --check, let the program run in this folder
    #[arg(long = "in", value_name = "FOLDER", requires = "check")]
    folder: Option<PathBuf>,
    /// Arguments for the program
    #[arg(last = true)]
    arguments: Vec<OsString>,
}

impl Options {
    fn limits(&self) -> Limits {
        let usual = Limits::default();
        Limits {
            steps: self.max_steps,
            calls: self.max_calls.unwrap_or(usual.calls),
            memory: self.max_memory.map_or(usual.memory, |mebibytes| u64::from(mebibytes) << 20),
        }
    }
}

/// Returns the program's exit status.
pub fn main(options: &Options, compiler_words: Vec<OsString>) -> Result<u8> {
    let program_arguments = &options.arguments;
    let mut invocation = environment::invocation(compiler_words)?;
    if invocation.last_stage != Stage::Link || invocation.output.is_some() {
        return Err("'minicc run' writes no file; leave out -o, -c, -S, -E and -emit-llvm".into());
    }
    if !options.check && !invocation.options.target.is_host() {
        return Err("'minicc run' can run only programs for this machine; add --check, or build with -o".into());
    }
    let first_input = invocation.inputs().next().ok_or("no input files")?;
    let name = first_input.sibling(env::consts::EXE_EXTENSION);
    let temporaries = Temporaries::default();
    if options.check || falls_back_to_interpreter(&invocation) {
        build::check(&invocation, &temporaries)?;
        invocation.options.code.reverses_evaluation = options.reverse_order;
        return check::run(&invocation, &temporaries, options);
    }
    add_libraries(&mut invocation);

    let folder = temporaries.folder()?;
    let program = folder.path().join(name);
    invocation.output = Some(program.clone());
    build::check(&invocation, &temporaries)?;
    build::build_program(&invocation, &temporaries, &program)?;
    let is_to_run = Session::with(&invocation, &temporaries, |session| {
        Ok(session.announce(Command::new(&program).args(program_arguments)))
    })?;
    if !is_to_run {
        return Ok(0);
    }
    let status = temporaries.run_in_foreground(launcher(&program).args(program_arguments));
    let status = status.map_err(|error| Failure::file("run", &program, &error))?;
    drop(folder);
    report_signal(status);
    Ok(shell_status(status))
}

/// Says so if it does.
fn falls_back_to_interpreter(invocation: &Invocation) -> bool {
    let is_all_c = invocation.inputs().all(|input| matches!(input.language, Language::C | Language::PreprocessedC));
    let falls_back = is_all_c && llvm::is_missing("llc", invocation.options.target.clang);
    if falls_back {
        let clang = invocation.options.target.clang;
        let which = if clang == ClangVersion::default() { String::new() } else { format!(" {clang} or newer") };
        say(format_args!(
            "minicc: note: no LLVM{which} was found, so the program runs in the interpreter, as with --check"
        ));
    }
    falls_back
}

/// The math library needs no flag here, and a shared library is loaded from where it was linked.
fn add_libraries(invocation: &mut Invocation) {
    let mut folders: Vec<PathBuf> = Vec::new();
    for item in &invocation.items {
        match item {
            Item::LibraryFolder(folder) => folders.extend(path::absolute(folder)),
            Item::Input(input) if input.language == Language::Object => {
                folders.extend(path::absolute(folder_of(&input.path)));
            }
            _ => {}
        }
    }
    for folder in folders {
        let words = vec!["-Xlinker".into(), "-rpath".into(), "-Xlinker".into(), folder.into()];
        invocation.items.push(Item::LinkerFlag(words));
    }
    invocation.items.push(Item::Library("m".into()));
}

fn launcher(program: &Path) -> Command {
    match env::current_exe() {
        Ok(minicc) if cfg!(target_os = "linux") => {
            let mut command = Command::new(minicc);
            command.arg(LAUNCH_WORD).arg(program);
            command
        }
        _ => Command::new(program),
    }
}

/// Replaces this process with the program, which is to die with its parent.
///
/// A grader that stops `minicc run` with `SIGKILL` means the program, and that signal cannot be passed on. Only the
/// child can ask to get it too, so minicc starts itself to do that first.
#[cfg(target_os = "linux")]
pub fn become_program(program: &Path, arguments: &[OsString]) -> Failure {
    use std::os::unix::process::CommandExt;
    let _ = rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL));
    Failure::file("run", program, &Command::new(program).args(arguments).exec())
}

/// Says in one line why the program ended, where a shell would say something.
#[cfg(unix)]
fn report_signal(status: ExitStatus) {
    use signal_hook::consts::*;
    use signal_hook::low_level::{emulate_default_handler, signal_name};

    let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) else { return };
    let what_happened = match signal {
        SIGPIPE => return,
        SIGINT => {
            // A shell stops a script or a loop only if the command itself died of Ctrl-C.
            let _ = emulate_default_handler(SIGINT);
            return;
        }
        SIGSEGV => "crashed: it used an invalid address or ran out of stack",
        SIGBUS => "crashed: it used a misaligned or unmapped address",
        SIGFPE => "crashed: an arithmetic error, such as an integer division by zero",
        SIGILL | SIGTRAP => "crashed: it reached a trap or an invalid instruction",
        SIGABRT => "crashed: it was aborted",
        SIGXCPU => "ran out of processor time",
        SIGXFSZ => "wrote a file that is too large",
        _ => "was stopped",
    };
    let name = signal_name(signal).map_or_else(|| format!("signal {signal}"), str::to_owned);
    say(format_args!("minicc: the program {what_happened} ({name})"));
}

#[cfg(not(unix))]
fn report_signal(_: ExitStatus) {}
