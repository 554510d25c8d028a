//! What a piece of the driver's work needs around it: the command line, a log, and a way to run other programs.

use std::io::{self, IsTerminal, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use termcolor::{Buffer, BufferWriter, ColorChoice};

use super::failure::{Failure, Result};
use super::invocation::Invocation;
use super::janitor::Janitor;
use crate::source::{self, Diagnostic, Interner, SourceMap, Span, Warning};

/// Inputs are compiled in parallel, each in a session of its own, so that their messages come out in order.
pub struct Session<'a> {
    pub invocation: &'a Invocation,
    pub janitor: &'a Janitor,
    /// What is to go to standard error.
    pub log: Buffer,
    /// For `-ftime-report`.
    pub timings: Vec<(String, Duration)>,
}

impl<'a> Session<'a> {
    pub fn new(invocation: &'a Invocation, janitor: &'a Janitor) -> Session<'a> {
        Session { invocation, janitor, log: standard_error(invocation).buffer(), timings: Vec::new() }
    }

    /// Runs `work` in a session, and prints the log straight after.
    pub fn with<T>(
        invocation: &Invocation,
        janitor: &Janitor,
        work: impl FnOnce(&mut Session) -> Result<T>,
    ) -> Result<T> {
        let mut session = Session::new(invocation, janitor);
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

    /// Warns about the command line. That fails if `-Werror` applies.
    pub fn warn(&mut self, warning: Warning, message: String) -> Result {
        let Some(severity) = self.invocation.options.preprocess.warnings.severity(warning) else { return Ok(()) };
        let diagnostic = Diagnostic { severity, ..Diagnostic::warning(warning, Span::NONE, message) };
        let outcome = if diagnostic.is_error() { Err(Failure::Reported) } else { Ok(()) };
        let one_line = source::RenderOptions { one_line: true };
        let _ = source::render(&mut self.log, &[diagnostic], &SourceMap::default(), &Interner::default(), one_line);
        outcome
    }

    /// Runs a tool with `input` on its standard input, and returns its standard output.
    pub fn filter(&mut self, command: &mut Command, input: &[u8]) -> Result<Vec<u8>> {
        if !self.announce(command) {
            return Ok(Vec::new());
        }
        let start = Instant::now();
        let run = |command: &mut Command| {
            let mut child =
                self.janitor.spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()))?;
            let stdin = child.stdin.take();
            thread::scope(|scope| {
                // A tool that stops reading has failed, and says why itself.
                scope.spawn(move || stdin.map(|mut stdin| stdin.write_all(input)));
                self.janitor.wait(child)
            })
        };
        let output = run(command).map_err(|error| Failure::file("run", command.get_program().as_ref(), &error))?;
        let name = std::path::Path::new(command.get_program()).file_name().unwrap_or_default().display().to_string();
        let _ = self.log.write_all(&output.stderr);
        if !output.status.success() {
            return Err(format!("{name} failed ({})", output.status).into());
        }
        self.timings.push((name, start.elapsed()));
        Ok(output.stdout)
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
        let mut timings = std::mem::take(&mut self.timings);
        timings.push(("total".to_owned(), timings.iter().map(|&(_, time)| time).sum()));
        self.note(format_args!("time for {subject}:"));
        for (phase, time) in timings {
            self.note(format_args!("  {phase:<20}{:>10.2} ms", time.as_secs_f64() * 1000.0));
        }
    }
}

fn standard_error(invocation: &Invocation) -> BufferWriter {
    BufferWriter::stderr(match invocation.colour {
        Some(true) => ColorChoice::Always,
        None if io::stderr().is_terminal() => ColorChoice::Auto,
        _ => ColorChoice::Never,
    })
}
