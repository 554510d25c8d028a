//! Finds out what a program should do.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Judge;
use super::product::Product;
use super::verdict::first_error;
use crate::driver::diff::execute::{Execution, Launch};
use crate::driver::diff::jobs::Job;
use crate::driver::diff::tester::defines_main;
use crate::driver::run::Outcome;
use crate::driver::system::failure::{Failure, Result};
use crate::driver::system::files;

/// Objects that come before the program's own, and so give those other addresses in the interpreter.
const PADDING: &str = "__attribute__((used)) static char __padding_1 = 1, __padding_2 = 1, __padding_3 = 1;\n";

pub const NO_MAIN: &str = "it has no `main`";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Reference {
    Clang,
    Interpreter,
    /// minicc's IR, without the passes that are under test.
    UnchangedIr,
}

pub enum Expectation {
    /// `program` is the reference's build, unless it was interpreted.
    Runs { run: Execution, program: Option<PathBuf> },
    /// The interpreter's report.
    Undefined(String),
    /// A valid program without a known result, and why.
    Unknown(String),
    /// A file of which the reference makes no program, and why.
    Fragment(String),
    /// The front end's errors.
    Invalid(String),
}

pub enum Interpretation {
    Ended {
        run: Execution,
        steps: u64,
    },
    /// The report.
    Undefined(String),
    /// Why the interpreter did not come to the end.
    Unfinished(String),
    /// It does not compile or link.
    NotStarted(Execution),
}

/// A way to run the interpreter.
#[derive(Clone, Copy)]
pub enum Manner {
    Plain,
    /// It gives up after this many steps.
    AtMost(u64),
    ReverseOrder,
    OtherAddresses,
}

impl Reference {
    pub fn name(self) -> &'static str {
        match self {
            Reference::Clang => "clang",
            Reference::Interpreter => "interpreter",
            Reference::UnchangedIr => "without the passes",
        }
    }
}

impl Judge<'_> {
    /// `folder` is empty, and takes what is built.
    pub(super) fn expectation(&self, job: &Job, folder: &Path) -> Result<Expectation> {
        let compilers = &self.setup.compilers;
        let output = folder.join("out");
        let program = match self.setup.reference {
            Reference::Interpreter => {
                return Ok(match self.interpret(job, Manner::Plain, self.setup.limits.reference)? {
                    Interpretation::Ended { run, .. } => Expectation::Runs { run, program: None },
                    Interpretation::Undefined(report) => Expectation::Undefined(report),
                    Interpretation::Unfinished(reason) => Expectation::Unknown(reason),
                    Interpretation::NotStarted(attempt) => {
                        self.unless_program(job)?.unwrap_or_else(|| fragment(&attempt.stderr_text()))
                    }
                });
            }
            Reference::Clang => {
                if let Some(expectation) = self.unless_program(job)? {
                    return Ok(expectation);
                }
                let mut clang = compilers.command(compilers.front_end(), job);
                let build = self.tool(clang.args(["-w", "-lm", "-o"]).arg(&output))?;
                if !build.succeeded() {
                    return Ok(fragment(&build.stderr_text()));
                }
                output
            }
            Reference::UnchangedIr => {
                if let Some(expectation) = without_main(&self.emit_unoptimized(job, "-".as_ref())?) {
                    return Ok(expectation);
                }
                self.emit_unoptimized(job, &output)?;
                match self.make_program(&output, job)? {
                    Product::Program(program) => program,
                    Product::Invalid { messages, .. } | Product::Unlinkable(messages) => {
                        return Ok(fragment(&messages));
                    }
                }
            }
        };
        Ok(match self.run_program(&program, job, self.setup.limits.reference)? {
            Ok(run @ Execution { status: Some(_), .. }) => Expectation::Runs { run, program: Some(program) },
            Ok(_) => Expectation::Unknown("the reference runs out of time".into()),
            Err(_) => Expectation::Fragment("the reference's build does not run on this machine".into()),
        })
    }

    /// What is expected of a file that is not valid C with a `main`.
    fn unless_program(&self, job: &Job) -> Result<Option<Expectation>> {
        let flags = ["-w", "-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-o", "-"];
        Ok(without_main(&self.ask_front_end(job, &flags)?))
    }

    pub(super) fn ask_front_end(&self, job: &Job, flags: &[&str]) -> Result<Execution> {
        let compilers = &self.setup.compilers;
        self.tool(compilers.command(compilers.front_end(), job).args(flags))
    }

    /// Runs a program in an empty folder. The error inside says that the system cannot start it.
    pub(super) fn run_program(&self, program: &Path, job: &Job, limit: Duration) -> Result<Result<Execution>> {
        let folder = self.temporaries.folder()?;
        let mut command = Command::new(program);
        // Each build of a program is to see the same name, which is the one that the interpreter gives it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::arg0(&mut command, job.file.file_stem().unwrap_or_default());
        let input = job.input();
        let run = Launch::program(limit, input.as_deref()).run(command.current_dir(folder.path()), self.temporaries);
        match run {
            Err(Failure::Message(message)) if message.starts_with("cannot run") => Ok(Err(message.into())),
            run => run.map(Ok),
        }
    }

    /// The program is compiled in the job's folder, and runs in an empty one.
    pub fn interpret(&self, job: &Job, manner: Manner, limit: Duration) -> Result<Interpretation> {
        let compilers = &self.setup.compilers;
        let notes = self.temporaries.folder()?;
        let folder = self.temporaries.folder()?;
        let outcome = notes.path().join("outcome.json");
        let mut minicc = Command::new(&compilers.minicc);
        minicc.current_dir(&job.directory);
        minicc.args(["run", "--check", "--outcome"]).arg(&outcome).arg("--in").arg(folder.path());
        minicc.arg(job.argument()).arg(compilers.version_flag()).args(&job.flags).arg("-w");
        match manner {
            Manner::Plain => {}
            Manner::AtMost(steps) => _ = minicc.arg(format!("--max-steps={steps}")),
            Manner::ReverseOrder => _ = minicc.arg("--reverse-order"),
            Manner::OtherAddresses => {
                let padding = notes.path().join("padding.c");
                files::write_scratch(&padding, PADDING)?;
                minicc.arg("-include").arg(padding);
            }
        }
        let input = job.input();
        let run = Launch::program(limit, input.as_deref()).run(&mut minicc, self.temporaries)?;
        if run.status.is_none() {
            return Ok(Interpretation::Unfinished("the interpreter runs out of time".into()));
        }
        Ok(match files::read(&outcome).ok().and_then(|json| serde_json::from_slice(&json).ok()) {
            Some(Outcome::Ended { steps }) => Interpretation::Ended { run, steps },
            Some(Outcome::Undefined { report }) => Interpretation::Undefined(report),
            Some(Outcome::Unavailable { report }) => Interpretation::Unfinished(headline(&report)),
            None => Interpretation::NotStarted(run),
        })
    }
}

/// What follows from a front end's attempt to print the IR, unless that gave a `main`.
fn without_main(emission: &Execution) -> Option<Expectation> {
    let errors = emission.stderr_text();
    Some(match (emission.status, first_error(&errors)) {
        (Some(0), _) if defines_main(&emission.stdout_text()) => return None,
        (Some(0), _) => Expectation::Fragment(NO_MAIN.into()),
        (_, Some(error)) if error.ends_with("file not found") => Expectation::Fragment(error.into()),
        (Some(1), Some(error)) if errors.lines().next().is_some_and(is_from_driver) => {
            Expectation::Fragment(format!("the reference says: {error}"))
        }
        (Some(1), _) => Expectation::Invalid(errors),
        _ => Expectation::Fragment(format!("the reference compiler fails ({emission})")),
    })
}

fn fragment(messages: &str) -> Expectation {
    Expectation::Fragment(match unresolved_symbol(messages) {
        Some(symbol) => format!("it does not link alone: {symbol}"),
        None => format!("the reference cannot build it: {}", headline(messages)),
    })
}

/// The first complaint of a linker that a symbol is missing.
pub fn unresolved_symbol(messages: &str) -> Option<&str> {
    let phrases = ["undefined reference", "undefined symbol"];
    messages.lines().find_map(|line| phrases.iter().find_map(|phrase| Some(&line[line.find(phrase)?..])))
}

/// An error about the file has a place in it. One about a flag has only the compiler's name.
pub fn is_from_driver(line: &str) -> bool {
    line.split_once(": error: ").is_some_and(|(speaker, _)| !speaker.contains(':'))
}

/// The first error, or else the first line.
pub fn headline(messages: &str) -> String {
    first_error(messages).or(messages.lines().next()).unwrap_or_default().to_owned()
}
