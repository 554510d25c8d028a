//! Looks for a reason why a failure is the fault of the test, before the compiler is blamed for it.

use std::ffi::OsString;
use std::path::Path;

use bstr::ByteSlice;

use super::reference::{Expectation, Interpretation, Manner, Reference, headline};
use super::subject::Subject;
use super::verdict::{Trial, Verdict};
use super::{Judge, output_diff};
use crate::driver::diff::amalgamate;
use crate::driver::diff::execute::Execution;
use crate::driver::diff::jobs::Job;
use crate::driver::system::failure::Result;

/// How often a build is run again to see whether it varies.
const REPEATS: usize = 3;

impl Judge<'_> {
    /// The trial that takes the place of a failed one, if any. `marked` are the flags that the file asks for.
    pub(super) fn excuse(
        &self,
        job: &Job,
        marked: &[OsString],
        expectation: &Expectation,
        trial: &mut Trial,
    ) -> Result<Option<Trial>> {
        let not_portable = |verdict| -> Result<Option<Trial>> {
            Ok(self.unportable_part(job, marked, verdict)?.map(|reason| Trial::new(Verdict::NotPortable, reason, "")))
        };
        let (expected, program) = match expectation {
            // No program gives a compiler the right to these.
            _ if matches!(trial.verdict, Verdict::CompilerCrash | Verdict::CompilerHang) => return Ok(None),
            Expectation::Runs { run, program } if trial.verdict.is_at_run_time() => (run, program),
            _ => return not_portable(trial.verdict),
        };
        let interpretation = match self.setup.reference {
            Reference::Interpreter => Interpretation::Ended { run: expected.clone(), steps: 0 },
            _ => self.interpret(job, Manner::Plain, self.setup.limits.interpreter())?,
        };
        if let Interpretation::Undefined(report) = interpretation {
            return Ok(Some(undefined(report)));
        }
        if let Some(trial) = self.unsequenced(job)? {
            return Ok(Some(trial));
        }
        if let Some(again) = self.differing_repeat(job, expected, program.as_deref())? {
            return Ok(Some(varies("", expected, &again)));
        }
        if let Some(trial) = self.varies_with_the_clock(job, trial)? {
            return Ok(Some(trial));
        }
        if let Some(trial) = not_portable(trial.verdict)? {
            return Ok(Some(trial));
        }
        match interpretation {
            Interpretation::Ended { run: interpreted, .. } => {
                return self.open_choice(job, expected, &interpreted, trial);
            }
            Interpretation::Unfinished(why) => trial.reason = format!("not checked for undefined behaviour: {why}"),
            Interpretation::NotStarted(attempt) => {
                trial.reason = format!("not checked for undefined behaviour: {}", headline(&attempt.stderr_text()));
            }
            Interpretation::Undefined(_) => {}
        }
        Ok(None)
    }

    /// The interpreter does not see `i++ + i++`, but the front end warns of it.
    fn unsequenced(&self, job: &Job) -> Result<Option<Trial>> {
        let mut job = job.clone();
        job.flags.retain(|flag| flag != "-w");
        let check = self.ask_front_end(&job, &["-fsyntax-only", "-Wno-everything", "-Werror=unsequenced"])?;
        let errors = check.stderr_text();
        Ok(errors.contains("-Wunsequenced").then(|| Trial::new(Verdict::Undefined, "", errors)))
    }

    fn differing_repeat(&self, job: &Job, first: &Execution, program: Option<&Path>) -> Result<Option<Execution>> {
        let limit = self.setup.limits.interpreter();
        let Some(program) = program else {
            return Ok(match self.interpret(job, Manner::OtherAddresses, limit)? {
                Interpretation::Ended { run: again, .. } if !again.behaves_like(first) => Some(again),
                _ => None,
            });
        };
        for _ in 0..REPEATS {
            let again = self.run_program(program, job, limit)??;
            if !again.behaves_like(first) {
                return Ok(Some(again));
            }
        }
        Ok(None)
    }

    /// A program that times itself may be steady in the interpreter or in quick code, and vary in slower code. In any
    /// other program, that only the build under test varies is a sign of a bug.
    fn varies_with_the_clock(&self, job: &Job, trial: &Trial) -> Result<Option<Trial>> {
        let (Verdict::WrongResult, Some(first), Some(program)) = (trial.verdict, &trial.actual, &trial.program) else {
            return Ok(None);
        };
        if !amalgamate::with_headers(&job.path())?.contains_str("time.h>") {
            return Ok(None);
        }
        let again = self.differing_repeat(job, first, Some(program))?;
        Ok(again.map(|again| varies("it reads the clock", first, &again)))
    }

    /// Another compiler may choose otherwise than clang wherever C allows. Passes, and minicc, may not.
    fn open_choice(
        &self,
        job: &Job,
        expected: &Execution,
        interpreted: &Execution,
        trial: &Trial,
    ) -> Result<Option<Trial>> {
        let unspecified = |reason: &str, details: String| Ok(Some(Trial::new(Verdict::Unspecified, reason, details)));
        let unsigned = |run: &Execution| Execution { stdout: run.stdout.replace("-nan", "nan"), ..run.clone() };
        if trial.actual.as_ref().is_some_and(|actual| unsigned(actual).behaves_like(&unsigned(expected))) {
            return unspecified("the sign of a NaN", trial.details.clone());
        }
        if !matches!(self.setup.subject, Subject::Command(_)) {
            return Ok(None);
        }
        if !interpreted.behaves_like(expected) {
            let details = output_diff(["clang", "interpreter"], expected, interpreted);
            return unspecified("clang and the interpreter disagree", details);
        }
        let order = "the order of evaluation";
        match self.interpret(job, Manner::ReverseOrder, self.setup.limits.interpreter())? {
            Interpretation::Ended { run: reversed, .. } if !reversed.behaves_like(expected) => {
                unspecified(order, output_diff(["clang's order", "the opposite order"], expected, &reversed))
            }
            Interpretation::Undefined(report) => unspecified(order, format!("In the opposite order:\n{report}")),
            Interpretation::Unfinished(why) => unspecified(order, format!("In the opposite order, {why}\n")),
            _ => Ok(None),
        }
    }
}

fn varies(reason: &str, first: &Execution, again: &Execution) -> Trial {
    Trial::new(Verdict::Varies, reason, output_diff(["one run", "another"], first, again))
}

pub fn undefined(report: String) -> Trial {
    Trial::new(Verdict::Undefined, "", report)
}
