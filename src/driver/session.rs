//! What a piece of the command's work needs around it: the command line, a log, and a way to run other programs.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{env, mem};

use termcolor::{Buffer, BufferWriter, ColorChoice};

use super::system::failure::{Failure, Result};
use super::system::temporaries::Temporaries;
use crate::command_line::Invocation;
use crate::source::{self, Diagnostic, Interner, RenderOptions, SourceMap};

/// Inputs are compiled in parallel, each in a session of its own, so that their messages come out in order.
pub struct Session<'a> {
    pub invocation: &'a Invocation,
    pub temporaries: &'a Temporaries,
    /// What is to go to standard error.
    pub log: Buffer,
    /// For `-ftime-report`.
    pub timings: Vec<(String, Duration)>,
}

/// A program that has been started and waits for its input. Dropping it stops it.
pub struct Process<'a> {
    name: String,
    /// There is none under `-###`.
    child: Option<Child>,
    temporaries: &'a Temporaries,
}

impl<'a> Session<'a> {
    pub fn new(invocation: &'a Invocation, temporaries: &'a Temporaries) -> Session<'a> {
        Session { invocation, temporaries, log: standard_error(invocation).buffer(), timings: Vec::new() }
    }

    /// Runs `work` in a session, and prints the log straight after.
    pub fn with<T>(
        invocation: &Invocation,
        temporaries: &Temporaries,
        work: impl FnOnce(&mut Session) -> Result<T>,
    ) -> Result<T> {
        let mut session = Session::new(invocation, temporaries);
        let outcome = work(&mut session);
        session.finish();
        outcome
    }

    pub fn finish(self) {
        let _ = standard_error(self.invocation).print(&self.log);
    }

    pub fn note(&mut self, line: impl std::fmt::Display) {
        let _ = writeln!(self.log, "{line}");
    }

    /// Reports diagnostics that have no place in C source, under the `-W` flags. That fails if any is an error.
    pub fn report(&mut self, mut diagnostics: Vec<Diagnostic>) -> Result {
        let settings = &self.invocation.options.preprocess.warnings;
        diagnostics.retain_mut(|diagnostic| {
            let Some(warning) = diagnostic.warning else { return true };
            let Some(severity) = settings.severity(warning) else { return false };
            diagnostic.severity = severity;
            true
        });
        if !diagnostics.is_empty() {
            let one_line = RenderOptions { one_line: true };
            let _ = source::render(&mut self.log, &diagnostics, &SourceMap::default(), &Interner::default(), one_line);
        }
        if diagnostics.iter().any(Diagnostic::is_error) { Err(Failure::Reported) } else { Ok(()) }
    }

    /// Runs a program that needs no input, and returns its standard output. Its messages go to the log.
    pub fn run(&mut self, command: &mut Command) -> Result<Vec<u8>> {
        self.run_with_input(command, Stdio::null())
    }

    pub fn run_with_input(&mut self, command: &mut Command, input: Stdio) -> Result<Vec<u8>> {
        let mut process = self.start(command, input)?;
        let output = self.feed(&mut process, &[])?;
        let _ = self.log.write_all(&output.stderr);
        if output.status.success() { Ok(output.stdout) } else { Err(process.failure(&output)) }
    }

    pub fn start(&mut self, command: &mut Command, input: Stdio) -> Result<Process<'a>> {
        let program = Path::new(command.get_program()).to_owned();
        let name = program.file_name().unwrap_or_default().display().to_string();
        let mut process = Process { name, child: None, temporaries: self.temporaries };
        if self.announce(command) {
            command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
            let child = self.temporaries.spawn(command).map_err(|error| Failure::file("run", &program, &error))?;
            process.child = Some(child);
        }
        Ok(process)
    }

    /// Gives a process its input and waits for its end. It must read all the input before it writes much.
    pub fn feed(&mut self, process: &mut Process, input: &[u8]) -> Result<Output> {
        let Some(mut child) = process.child.take() else {
            return Ok(Output { status: Default::default(), stdout: Vec::new(), stderr: Vec::new() });
        };
        let start = Instant::now();
        if let Some(mut stdin) = child.stdin.take() {
            // A tool that stops reading has failed, and says why itself.
            let _ = stdin.write_all(input);
        }
        let output = self.temporaries.wait(child);
        self.timings.push((process.name.clone(), start.elapsed()));
        output.map_err(|error| Failure::file("run", process.name.as_ref(), &error))
    }

    /// Shows a command if `-v` or `-###` asks for that. Returns whether it is to be run.
    pub fn announce(&mut self, command: &Command) -> bool {
        if self.invocation.verbose || self.invocation.dry_run {
            let words = std::iter::once(command.get_program()).chain(command.get_args());
            let words: Vec<_> = words.map(|word| word.to_string_lossy()).collect();
            self.note(format_args!(" {}", shlex::try_join(words.iter().map(AsRef::as_ref)).unwrap_or_default()));
        }
        !self.invocation.dry_run
    }

    pub fn report_timings(&mut self, subject: impl std::fmt::Display) {
        let mut timings = mem::take(&mut self.timings);
        timings.push(("total".to_owned(), timings.iter().map(|&(_, time)| time).sum()));
        self.note(format_args!("time for {subject}:"));
        for (phase, time) in timings {
            self.note(format_args!("  {phase:<20}{:>10.2} ms", time.as_secs_f64() * 1000.0));
        }
    }
}

impl Process<'_> {
    pub fn failure(&self, output: &Output) -> Failure {
        format!("{} failed ({})", self.name, output.status).into()
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        if let Some(mut child) = self.child.take() {
            let _ = child.kill();
            let _ = self.temporaries.wait(child);
        }
    }
}

/// Whether the environment lets a terminal have colour. An empty `NO_COLOR` counts as unset.
pub fn allows_colour() -> bool {
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && env::var_os("TERM").is_some_and(|it| it != "dumb")
}

fn standard_error(invocation: &Invocation) -> BufferWriter {
    let has_colour = invocation.colour.unwrap_or_else(|| io::stderr().is_terminal() && allows_colour());
    BufferWriter::stderr(if has_colour { ColorChoice::Always } else { ColorChoice::Never })
}
