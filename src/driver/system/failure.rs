//! Why the driver gives up, for reasons that have no place in a source file.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitStatus;

use crate::command_line::FlagError;

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    Message(String),
    /// A phase or a tool has already said what is wrong.
    Reported,
    /// Whoever read our output has seen enough, as in `minicc -E foo.c | head`.
    ClosedPipe,
}

impl Failure {
    /// A failed file operation, worded as "cannot read 'foo.c': No such file or directory".
    pub fn file(verb: &str, path: &Path, error: &io::Error) -> Failure {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Failure::ClosedPipe;
        }
        let reason = error.to_string();
        let reason = reason.split(" (os error").next().unwrap_or_default();
        Failure::Message(format!("cannot {verb} '{}': {reason}", path.display()))
    }

    /// A closed pipe ends the driver as it ends other filters, with the status of `SIGPIPE`.
    pub fn exit_status(&self) -> u8 {
        if matches!(self, Failure::ClosedPipe) { 141 } else { 1 }
    }

    pub fn report(&self) {
        if let Failure::Message(message) = self {
            say(format_args!("minicc: error: {message}"));
        }
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::Message(message)
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Failure {
        Failure::Message(message.to_owned())
    }
}

impl From<FlagError> for Failure {
    fn from(error: FlagError) -> Failure {
        Failure::Message(error.to_string())
    }
}

impl Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Failure::Message(message) => message,
            Failure::Reported => "errors were reported",
            Failure::ClosedPipe => "the output was closed",
        })
    }
}

impl std::error::Error for Failure {}

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn say(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// The status that a shell would report: the exit code, or 128 plus the number of the fatal signal.
pub fn shell_status(status: ExitStatus) -> u8 {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return 128 + signal as u8;
    }
    status.code().unwrap_or(1) as u8
}
