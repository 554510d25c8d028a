//! What is known about one flag.

use std::ffi::{OsStr, OsString};
use std::fmt;

use super::invocation::Invocation;

pub type Result<T = ()> = std::result::Result<T, FlagError>;

/// Why flags cannot be used: one is unknown, has an invalid value, or asks for what minicc cannot do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FlagError(String);

pub struct Group {
    pub title: &'static str,
    pub flags: &'static [Flag],
}

pub struct Flag {
    /// Each is written as `--help` shows it, and its form says how it matches:
    /// `-c` stands alone, `-f[no-]wrapv` has a negative form, `-std=<NAME>` has its value attached,
    /// `-Xlinker ARG` has it in the next word, and `-I <DIR>` has it in either place.
    pub spellings: &'static [&'static str],
    pub help: &'static str,
    pub(super) effect: Effect,
    /// Whether it says what to write or where, rather than how to compile.
    pub chooses_output: bool,
    /// Whether it sets the defaults that other flags change, and so must be applied before them.
    pub(super) sets_defaults: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Effect {
    Set(fn(&mut Invocation)),
    Toggle(fn(&mut Invocation, bool)),
    /// Takes the value as it was given, which need not be UTF-8.
    Raw(fn(&mut Invocation, &OsStr)),
    /// Takes a value that may be invalid.
    Parse(fn(&mut Invocation, &str) -> Result),
    /// Takes the flag's own words, to pass them on.
    Forward(fn(&mut Invocation, &[OsString])),
    /// Its value is a comma-separated list of the preprocessor's flags.
    PreprocessorFlags,
    /// Asks for what minicc does anyway.
    Nothing,
    /// Known to clang, but minicc cannot honour it.
    Refuse,
}

impl From<String> for FlagError {
    fn from(message: String) -> FlagError {
        FlagError(message)
    }
}

impl From<&str> for FlagError {
    fn from(message: &str) -> FlagError {
        FlagError(message.to_owned())
    }
}

impl fmt::Display for FlagError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for FlagError {}
