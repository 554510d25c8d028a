//! What can be concluded about one program, and whose fault it is.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::driver::diff::execute::Execution;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,

    // The fault of the compiler under test.
    WrongResult,
    Crash,
    Hang,
    CompilerCrash,
    CompilerHang,
    ValidRefused,
    InvalidAccepted,
    InvalidOutput,

    // The program shows nothing about that compiler, and is set aside.
    Undefined,
    Varies,
    Unspecified,
    NotPortable,
    NoReference,
}

impl Verdict {
    pub fn is_pass(self) -> bool {
        self == Verdict::Passed
    }

    pub fn is_failure(self) -> bool {
        (Verdict::WrongResult..=Verdict::InvalidOutput).contains(&self)
    }

    /// Whether it is a failure that shows only when the program runs.
    pub fn is_at_run_time(self) -> bool {
        matches!(self, Verdict::WrongResult | Verdict::Crash | Verdict::Hang)
    }

    pub fn describe(self) -> &'static str {
        match self {
            Verdict::Passed => "passed",
            Verdict::WrongResult => "wrong result",
            Verdict::Crash => "the program crashes",
            Verdict::Hang => "the program hangs",
            Verdict::CompilerCrash => "the compiler crashes",
            Verdict::CompilerHang => "the compiler hangs",
            Verdict::ValidRefused => "valid program refused",
            Verdict::InvalidAccepted => "invalid program accepted",
            Verdict::InvalidOutput => "the compiler's output is invalid",
            Verdict::Undefined => "the test itself is undefined",
            Verdict::Varies => "the test varies from run to run",
            Verdict::Unspecified => "the test depends on what C leaves open",
            Verdict::NotPortable => "the test is not portable",
            Verdict::NoReference => "nothing to compare with",
        }
    }
}

/// The verdict on one program, with the evidence.
#[derive(Debug, Serialize)]
pub struct Trial {
    pub verdict: Verdict,
    /// One line that adds to the verdict. It may be empty.
    pub reason: String,
    /// A diff of the outputs, the compiler's messages, or the interpreter's report.
    pub details: String,
    /// The run of the reference.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<Execution>,
    /// The run of the program under test, or of the compiler that failed to build it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actual: Option<Execution>,
    /// The build under test, which lasts only while the trial is on.
    #[serde(skip)]
    pub(super) program: Option<PathBuf>,
}

/// What tells one bug from another, as far as can be told from outside.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Symptom {
    pub verdict: Verdict,
    message: String,
}

impl Trial {
    pub fn new(verdict: Verdict, reason: impl Into<String>, details: impl Into<String>) -> Trial {
        Trial { verdict, reason: reason.into(), details: details.into(), expected: None, actual: None, program: None }
    }

    pub fn summary(&self) -> String {
        let verdict = self.verdict.describe();
        if self.reason.is_empty() { verdict.to_owned() } else { format!("{verdict}: {}", self.reason) }
    }

    pub fn symptom(&self) -> Symptom {
        let message = if self.verdict.is_at_run_time() { String::new() } else { gist(&self.details) };
        Symptom { verdict: self.verdict, message }
    }
}

/// What follows the word "error", or one like it, in the first line that has it.
pub fn first_error(messages: &str) -> Option<&str> {
    let labels = ["error: ", "Error: ", "ERROR: ", "Assertion ", "Exception: "];
    messages.lines().find_map(|line| labels.iter().find_map(|label| Some(line.split_once(label)?.1)))
}

/// The first error without its names, numbers and paths, which change as a program shrinks.
pub fn gist(messages: &str) -> String {
    let error = first_error(messages).unwrap_or_default();
    let unquoted: Vec<&str> = error.split(['\'', '"', '`', '‘', '’']).step_by(2).collect();
    let words = unquoted.iter().flat_map(|part| part.split_whitespace());
    let plain = words.filter(|word| !word.contains(|it: char| it.is_ascii_digit() || "/_%@".contains(it)));
    plain.collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::gist;

    #[test]
    fn a_gist_is_the_same_for_other_names_and_places() {
        let first = gist("note\n/tmp/a.c:3:1: error: no member 'x' in struct at line 3\nerror: another");
        assert_eq!(first, "no member in struct at line");
        assert_eq!(first, gist("b.c:70:2: error: no member ‘total’ in struct at line 70"));
    }
}
