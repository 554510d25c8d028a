//! Builds a program with the reference and with what is under test, runs both, and says whose fault a difference is.
//!
//! Take `printf("%d %d", next(), next())` under gcc. `reference` finds that clang's build prints `1 2`, `subject` that
//! gcc's prints `2 1`, and that looks like a wrong result. Before it stands, `excuses` asks whether the program is
//! undefined, varies from run to run, needs more than ISO C (`portability`), or depends on a choice that C leaves open.
//! Here the interpreter prints `2 1` when it evaluates in the opposite order, so the test is set aside.

mod excuses;
mod portability;
mod product;
mod reference;
mod subject;
mod template;
mod verdict;

use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use bstr::ByteSlice;
use serde::{Deserialize, Serialize};

use self::product::Product;
pub use self::product::allow_running;
use self::reference::{Expectation, NO_MAIN, headline, unresolved_symbol};
pub use self::reference::{Interpretation, Manner, Reference};
use self::subject::{Build, messages_of};
pub use self::subject::{Passes, Subject};
pub use self::template::Template;
pub use self::verdict::{Symptom, Trial, Verdict, gist};
use super::compare::{Labels, labelled_diff};
use super::compilers::Compilers;
use super::execute::Execution;
use super::jobs::Job;
use crate::driver::system::failure::Result;
use crate::driver::system::temporaries::Temporaries;
use crate::version::ClangVersion;

/// Whatever the timeout, what is under test may take this many times as long as the reference before it is said to hang.
const SLOWDOWN_ALLOWED: u32 = 20;

/// A program that passes is checked for undefined behaviour too, but only this far.
const STEPS_OF_A_GLANCE: u64 = 10_000_000;

/// A report keeps this much of each stream.
const BYTES_KEPT: usize = 1 << 20;

/// What is tested against what.
#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub compilers: Compilers,
    pub reference: Reference,
    pub subject: Subject,
    pub limits: Limits,
    pub blames_extensions: bool,
    /// See [`Judge::claimed_standard`].
    pub standard: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// For a run of the reference's program, and for one of the program under test.
    pub reference: Duration,
    pub subject: Duration,
    /// For the compiler under test.
    pub compiler: Duration,
}

impl Limits {
    /// For the check of a program that is known to end.
    pub fn interpreter(self) -> Duration {
        self.compiler * 6
    }
}

pub struct Judge<'a> {
    pub setup: Setup,
    temporaries: &'a Temporaries,
    newest_llvm: OnceLock<ClangVersion>,
}

impl<'a> Judge<'a> {
    pub fn new(setup: Setup, temporaries: &'a Temporaries) -> Judge<'a> {
        let newest_llvm = match setup.subject {
            Subject::Passes(_) => OnceLock::from(setup.compilers.version()),
            _ => OnceLock::new(),
        };
        Judge { setup, temporaries, newest_llvm }
    }

    pub fn examine(&self, job: &Job) -> Result<Trial> {
        self.examine_if(job, |_| true)
    }

    /// Looks for no excuse unless the program seems to get this verdict.
    pub fn examine_for(&self, job: &Job, verdict: Verdict) -> Result<Trial> {
        self.examine_if(job, |found| found == verdict)
    }

    fn examine_if(&self, job: &Job, is_wanted: impl Fn(Verdict) -> bool) -> Result<Trial> {
        // minicc's IR is compared under the command line's flags alone, and so its programs are too.
        let is_minicc = matches!(self.setup.subject, Subject::Minicc);
        let marked = if is_minicc { Vec::new() } else { job.marked_flags()? };
        let job = &Job { flags: [&job.flags[..], &marked].concat(), ..job.clone() };
        let references = self.temporaries.folder()?;
        let subjects = self.temporaries.folder()?;

        let start = Instant::now();
        let expectation = self.expectation(job, references.path())?;
        let mut trial = self.contest(job, &expectation, subjects.path(), start.elapsed())?;
        let replacement = match trial.verdict {
            verdict if !is_wanted(verdict) => None,
            verdict if verdict.is_failure() => self.excuse(job, &marked, &expectation, &mut trial)?,
            Verdict::Passed if trial.actual.is_some() && !is_minicc => self.passed_by_luck(job)?,
            _ => None,
        };
        if let Some(replacement) = replacement {
            trial = Trial { actual: trial.actual, ..replacement };
        }
        if let Expectation::Runs { run, .. } = expectation {
            trial.expected = Some(run);
        }
        for run in trial.expected.iter_mut().chain(&mut trial.actual) {
            shorten(&mut run.stdout);
            shorten(&mut run.stderr);
        }
        trial.details.truncate(trial.details.floor_char_boundary(BYTES_KEPT));
        trial.details = trial.details.replace(&format!("{}/", subjects.path().display()), "");
        Ok(trial)
    }

    /// The verdict as it first appears. `reference_time` is how long the reference took to build and run the program.
    fn contest(&self, job: &Job, expectation: &Expectation, folder: &Path, reference_time: Duration) -> Result<Trial> {
        let failed = |verdict, compilation: Execution| {
            let details = format!("{}[{compilation}]\n", messages_of(&compilation));
            Ok(Trial { actual: Some(compilation), ..Trial::new(verdict, "", details) })
        };
        let set_aside = |why: &str| Ok(Trial::new(Verdict::NoReference, why, ""));
        match (expectation, &self.setup.subject) {
            (Expectation::Invalid(errors), Subject::Passes(_)) => {
                return set_aside(&format!("it does not compile: {}", headline(errors)));
            }
            // A pass can still crash on it, or break it. What a compiler says of it may only be its linker's complaint.
            (Expectation::Fragment(why), Subject::Passes(_)) if why == NO_MAIN => {}
            (Expectation::Fragment(why), _) => return set_aside(why),
            _ => {}
        }
        let time_limit = self.setup.limits.compiler.max(reference_time * 2);
        let output = match (expectation, self.build_subject(job, folder, time_limit)?) {
            (_, Build::Crashed(compilation)) => return failed(Verdict::CompilerCrash, compilation),
            (_, Build::Hung(compilation)) => return failed(Verdict::CompilerHang, compilation),
            (Expectation::Invalid(errors), build) => return Ok(judge_invalid(errors, &build)),
            (_, Build::Refused(compilation)) => return failed(Verdict::ValidRefused, compilation),
            (_, Build::Accepted { output, .. }) => output,
        };
        let product = match expectation {
            Expectation::Fragment(_) => self.verify(&output)?.unwrap_or(Product::Unlinkable(String::new())),
            _ => self.make_program(&output, job)?,
        };
        match (expectation, product) {
            (_, Product::Invalid { reason, messages }) => Ok(Trial::new(Verdict::InvalidOutput, reason, messages)),
            (Expectation::Fragment(why), _) => set_aside(why),
            (_, Product::Unlinkable(messages)) => Ok(Trial::new(Verdict::InvalidOutput, "it does not link", messages)),
            (Expectation::Runs { run, .. }, Product::Program(program)) => self.compare_runs(job, run, &program),
            (Expectation::Undefined(report), _) => Ok(excuses::undefined(report.clone())),
            (Expectation::Unknown(why) | Expectation::Invalid(why), _) => set_aside(why),
        }
    }

    fn compare_runs(&self, job: &Job, expected: &Execution, program: &Path) -> Result<Trial> {
        let slowdown = if self.setup.reference == Reference::Interpreter { 1 } else { SLOWDOWN_ALLOWED };
        let time_limit = self.setup.limits.subject.max(expected.elapsed * slowdown);
        let actual = match self.run_program(program, job, time_limit)? {
            Ok(actual) => actual,
            Err(failure) => return Ok(Trial::new(Verdict::InvalidOutput, "it does not start", failure.to_string())),
        };
        let verdict = match actual {
            _ if actual.behaves_like(expected) => {
                return Ok(Trial { actual: Some(actual), ..Trial::new(Verdict::Passed, "", "") });
            }
            Execution { status: None, .. } => Verdict::Hang,
            Execution { signal: Some(_), .. } => Verdict::Crash,
            _ => Verdict::WrongResult,
        };
        let labels = [self.setup.reference.name(), self.setup.subject.name()];
        let details = output_diff(labels, expected, &actual) + &actual.stderr_text();
        Ok(Trial { actual: Some(actual), program: Some(program.to_owned()), ..Trial::new(verdict, "", details) })
    }

    /// An undefined program proves nothing when it passes, and may fail tomorrow.
    fn passed_by_luck(&self, job: &Job) -> Result<Option<Trial>> {
        if self.setup.reference == Reference::Interpreter {
            return Ok(None);
        }
        Ok(match self.interpret(job, Manner::AtMost(STEPS_OF_A_GLANCE), self.setup.limits.compiler)? {
            Interpretation::Undefined(report) => Some(excuses::undefined(report)),
            _ => None,
        })
    }

    fn tool(&self, command: &mut Command) -> Result<Execution> {
        Execution::of_tool(command, self.temporaries)
    }
}

/// C asks only for a diagnostic about an invalid program, and a warning is one. A linker's complaint is not.
fn judge_invalid(errors: &str, build: &Build) -> Trial {
    match build {
        Build::Accepted { messages, .. } if !has_diagnostic(messages) => {
            Trial::new(Verdict::InvalidAccepted, "", errors)
        }
        Build::Refused(compilation) if let Some(symbol) = unresolved_symbol(&compilation.stderr_text()) => {
            Trial::new(Verdict::NoReference, format!("it is invalid, and does not link alone: {symbol}"), "")
        }
        _ => Trial::new(Verdict::Passed, "", ""),
    }
}

fn has_diagnostic(messages: &str) -> bool {
    let messages = messages.to_lowercase();
    messages.contains("warning:") || messages.contains("error:")
}

fn shorten(bytes: &mut Vec<u8>) {
    bytes.truncate(BYTES_KEPT);
    bytes.shrink_to_fit();
}

/// A diff of what two runs printed and how they ended. Of a long output it covers the part where they first differ.
fn output_diff(labels: Labels, expected: &Execution, actual: &Execution) -> String {
    let is_long = expected.stdout.len().max(actual.stdout.len()) > BYTES_KEPT;
    let common = expected.stdout.iter().zip(&actual.stdout).take_while(|(left, right)| left == right).count();
    let line_start = expected.stdout[..common].rfind_byte(b'\n').map_or(0, |end| end + 1);
    let start = if is_long { line_start.max(common.saturating_sub(BYTES_KEPT / 2)) } else { 0 };
    let transcript = |run: &Execution| {
        let part = &run.stdout[start..run.stdout.len().min(start + BYTES_KEPT)];
        let mut text = String::new();
        // Two outputs may differ only in bytes that are not text, so those are spelled out.
        for chunk in part.utf8_chunks() {
            text += chunk.valid();
            text += &chunk.invalid().escape_ascii().to_string();
        }
        format!("{text}[{run}]\n")
    };
    labelled_diff(labels, &transcript(expected), &transcript(actual))
}
