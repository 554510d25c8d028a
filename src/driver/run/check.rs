//! `minicc run --check`: compiles a program for the interpreter, and runs it there on this machine's files.

use serde::{Deserialize, Serialize};

use super::Options;
use super::real_system::RealSystem;
use crate::command_line::{Input, Invocation, Language};
use crate::driver::session::Session;
use crate::driver::system::failure::{Failure, Result, say};
use crate::driver::system::temporaries::Temporaries;
use crate::driver::system::{files, output, parallel};
use crate::interpret::{Kind, Machine, Program, Report, Status, Unit};
use crate::preprocess;

/// `EX_SOFTWARE`, of BSD's `sysexits.h`.
const UNDEFINED_STATUS: u8 = 70;
/// `EX_UNAVAILABLE`: the program may be right, but the interpreter cannot take it further.
const UNAVAILABLE_STATUS: u8 = 69;
const SIGILL: u8 = 4;
const SIGABRT: i32 = 6;
const SIGPIPE: i32 = 13;

/// What `--outcome` writes. The exit status cannot say this, since a program may choose any.
#[derive(Serialize, Deserialize)]
#[serde(tag = "outcome", rename_all = "kebab-case")]
pub enum Outcome {
    Ended { steps: u64 },
    Undefined { report: String },
    Unavailable { report: String },
}

/// Returns the program's exit status.
pub fn run(invocation: &Invocation, temporaries: &Temporaries, options: &Options) -> Result<u8> {
    if let Some(path) = &options.outcome {
        files::check_is_not_input(path, invocation.inputs().map(|input| input.path.as_path()))?;
    }
    let program = Program::link(compile_all(invocation, temporaries)?).map_err(|error| error.to_string())?;
    if invocation.dry_run {
        return Ok(0);
    }
    let name = invocation.inputs().next().map(|input| input.sibling("").into_os_string());
    let arguments = name.iter().chain(&options.arguments).map(|word| word.as_encoded_bytes());
    let mut machine = Machine::new(&program, arguments, options.limits());
    let mut system = RealSystem::new(options.folder.clone().unwrap_or_default());
    let status = machine.run(&mut system).clone();
    drop(system);
    if let Some(path) = &options.outcome {
        output::write(path, temporaries, |out| {
            Ok(serde_json::to_writer(out, &outcome(&program, &status, machine.steps()))?)
        })?;
    }

    let show = |reports: &[Report]| {
        let mut session = Session::new(invocation, temporaries);
        for report in reports {
            let _ = program.write_report(report, &mut session.log, invocation.rendering);
        }
        session.finish();
    };
    let exit_status = match status {
        Status::Exited(status) => {
            show(&machine.leaks());
            status as u8
        }
        Status::Signalled(signal) => {
            match signal {
                SIGPIPE => {}
                SIGABRT => say("minicc: the program crashed: it was aborted (SIGABRT)"),
                _ => say(format_args!("minicc: the program was stopped (signal {signal})")),
            }
            128 + signal as u8
        }
        Status::Stopped(report) => {
            let kind = report.kind;
            show(&[*report]);
            match kind {
                Kind::Trap => 128 + SIGILL,
                _ if kind.is_undefined() => UNDEFINED_STATUS,
                _ => UNAVAILABLE_STATUS,
            }
        }
        Status::Running | Status::Waiting => return Err("standard input does not wait for data".into()),
    };
    // The process is about to end, which frees memory faster than destructors do.
    std::mem::forget(machine);
    std::mem::forget(program);
    Ok(exit_status)
}

fn outcome(program: &Program, status: &Status, steps: u64) -> Outcome {
    match status {
        Status::Stopped(report) if report.kind == Kind::Trap => Outcome::Ended { steps },
        Status::Stopped(report) if report.kind.is_undefined() => Outcome::Undefined { report: program.render(report) },
        Status::Stopped(report) => Outcome::Unavailable { report: program.render(report) },
        _ => Outcome::Ended { steps },
    }
}

/// Compiles the inputs side by side. One that fails does not stop the others.
fn compile_all(invocation: &Invocation, temporaries: &Temporaries) -> Result<Vec<Unit>> {
    let inputs: Vec<&Input> = invocation.inputs().collect();
    let threads = if inputs.len() > 1 { parallel::core_count() } else { 1 };
    let results = parallel::map(&inputs, threads, |input| {
        let mut session = Session::new(invocation, temporaries);
        (compile(&mut session, input), session)
    });
    let mut units = Vec::new();
    for (unit, session) in results {
        session.finish();
        units.push(unit.inspect_err(Failure::report).ok());
    }
    units.into_iter().collect::<Option<_>>().ok_or(Failure::Reported)
}

fn compile(session: &mut Session, input: &Input) -> Result<Unit> {
    let invocation = session.invocation;
    let mut options = invocation.options.clone();
    options.preprocess.language = match input.language {
        Language::C => preprocess::Language::C,
        Language::PreprocessedC => preprocess::Language::PreprocessedC,
        _ => return Err(format!("the interpreter runs only C, which '{}' is not", input.path.display()).into()),
    };
    let unit = Unit::compile(&input.path, files::read(&input.path)?, &options);
    let compilation = match &unit {
        Ok(unit) => unit.compiled().compilation(),
        Err(compilation) => compilation,
    };
    let _ = compilation.render(compilation.diagnostics(), &mut session.log, invocation.rendering);
    unit.map_err(|_| Failure::Reported)
}
