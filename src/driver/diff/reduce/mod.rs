//! `--reduce`: has C-Vise shrink a failing program for as long as it fails in the same way and stays defined.
//!
//! A reducer's shortest way to a wrong result is to drop an initializer or a bounds check, so each candidate must first
//! run to its end in the checking interpreter. That run is then its reference too, which spares building it with clang.
//! What comes out is judged once more as the original was.

mod candidate;

use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use bstr::ByteSlice;

use self::candidate::{CANDIDATE_NAME, Case, Kind, stand_in};
pub use self::candidate::{CANDIDATE_WORD, judge_candidate};
use super::execute::{Execution, Launch};
use super::jobs::Job;
use super::judge::{Interpretation, Limits, Manner, Reference, Verdict, allow_running};
use super::progress::Progress;
use super::report::{Entry, Reduction};
use super::session::{Session, Source};
use super::{amalgamate, compilers, findings};
use crate::driver::system::failure::{Failure, Result};
use crate::driver::system::files;

/// C-Vise's own schedule has some 150 passes, most of them for C++, and each takes a while even to find nothing.
const SCHEDULE: &str = include_str!("passes.json");

/// C-Vise's test is a script. The paths reach it as variables, so that nothing needs quoting.
const TEST_SCRIPT: &str = "#!/bin/sh\nexec \"$MINICC_ITSELF\" \"$MINICC_WORD\" \"$MINICC_CASE\"\n";

/// Many candidates never end, so each may run little longer than the original did in the interpreter.
const LEAST_STEP_LIMIT: u64 = 100_000;
const LEAST_TIME_LIMIT: Duration = Duration::from_secs(1);

/// If so many programs of one kind of failure cannot be reduced, the rest are not tried.
const ATTEMPTS: usize = 3;

/// A reduction has no limit but the user's patience.
const A_WEEK: Duration = Duration::from_secs(7 * 24 * 3600);

pub fn find_cvise() -> Result<PathBuf> {
    // C-Vise hands the path of its test to a shell as it is.
    let folder = std::env::temp_dir().display().to_string();
    if folder.contains(|it: char| !it.is_alphanumeric() && !"/._-+@,=:".contains(it)) {
        return Err(format!("C-Vise cannot work in '{folder}'; set TMPDIR to a folder with a plainer name").into());
    }
    Ok(compilers::program("cvise").ok_or("--reduce needs C-Vise\n  install it (apt install cvise)")?)
}

impl Session<'_> {
    /// One bug tends to fail many programs, so only the smallest of each kind of failure is reduced.
    pub fn reduce_each_kind(&self, examined: &mut [(&Source, Entry)]) -> Result {
        let mut by_size: Vec<_> = examined.iter_mut().collect();
        by_size.sort_by_key(|(_, entry)| entry.size);
        let mut reduced = Vec::new();
        let mut attempted = Vec::new();
        for (source, entry) in by_size {
            let Some(kind) = Kind::of(&entry.examination) else { continue };
            if reduced.contains(&kind) || attempted.iter().filter(|&other| *other == kind).count() == ATTEMPTS {
                continue;
            }
            attempted.push(kind.clone());
            let (job, _folder) = self.job_of(source)?;
            let reduction = self.reduce(&job, kind.clone())?;
            if matches!(reduction, Reduction::Reduced { .. }) {
                reduced.push(kind);
            }
            entry.reduction = Some(reduction);
            if self.temporaries.is_interrupted() {
                return Err(Failure::Reported);
            }
        }
        Ok(())
    }

    fn reduce(&self, job: &Job, kind: Kind) -> Result<Reduction> {
        let impossible = |error: &str| Ok(Reduction::Impossible { error: error.into() });
        let folder = self.temporaries.folder()?;
        let Some(case) = self.case(job, kind, folder.path())? else {
            return impossible("the interpreter cannot run it, so nothing would keep it defined");
        };
        let source = amalgamate::with_headers(&job.path())?;
        // C-Vise reads programs as text.
        if !source.is_utf8() {
            return impossible("it is not UTF-8");
        }
        if !self.still_fails(&case, &source)?.0 {
            return impossible("it does not fail in the same way when it is moved to another folder");
        }

        let name = job.file.file_stem().unwrap_or_default().to_string_lossy();
        let cvise = self.run_cvise(&case, &source, folder.path(), &name);
        let keep = |source: Vec<u8>, finished, details| {
            let kept = findings::keep(&self.options.save, &format!("{name}-reduced.c"), &source, self.temporaries)?;
            if let Some(input) = job.input() {
                let name = kept.with_extension("stdin");
                let name = name.file_name().unwrap_or_default().to_string_lossy();
                findings::keep(&self.options.save, &name, &files::read(&input)?, self.temporaries)?;
            }
            let file = kept.display().to_string();
            Ok(Reduction::Reduced { file, source: source.to_str_lossy().into_owned(), finished, details })
        };
        let latest = files::read(&case.latest);
        match cvise {
            Ok(run) if run.succeeded() => {
                let reduced = files::read(&folder.path().join(CANDIDATE_NAME))?;
                match self.still_fails(&case, &reduced)? {
                    (true, details) => keep(reduced, true, details),
                    (false, _) => impossible("what C-Vise made of it does not fail in the same way"),
                }
            }
            _ if let Ok(latest) = latest => keep(latest, false, String::new()),
            Ok(run) => impossible(&format!("C-Vise failed: {}", last_line(&run))),
            Err(failure) => Err(failure),
        }
    }

    /// There is none for a program that fails as it runs, unless the interpreter can vouch for it.
    fn case(&self, job: &Job, kind: Kind, folder: &Path) -> Result<Option<Case>> {
        let directory =
            path::absolute(&job.directory).map_err(|error| Failure::file("find", &job.directory, &error))?;
        let original = Job { directory, ..job.clone() };
        let setup = self.judge.setup.clone();
        let mut case = Case { setup, kind, step_limit: None, original, latest: folder.join("latest.c") };
        let Kind::Behaviour(symptom) = &case.kind else { return Ok(Some(case)) };
        let limits = case.setup.limits;
        match self.judge.interpret(&job.with_marks()?, Manner::Plain, limits.interpreter())? {
            Interpretation::Ended { run, steps } if symptom.verdict != Verdict::InvalidAccepted => {
                let subject = limits.subject.min(LEAST_TIME_LIMIT.max(run.elapsed * 2));
                case.setup.limits = Limits { reference: limits.interpreter(), subject, ..limits };
                case.setup.reference = Reference::Interpreter;
                case.step_limit = Some(LEAST_STEP_LIMIT.max(steps * 4));
            }
            _ if symptom.verdict.is_at_run_time() => return Ok(None),
            _ => {}
        }
        Ok(Some(case))
    }

    /// Examines `source` as the original was, and also gives the details.
    fn still_fails(&self, case: &Case, source: &[u8]) -> Result<(bool, String)> {
        let folder = self.temporaries.folder()?;
        let job = stand_in(&case.original, source, folder.path())?;
        let mut examination = self.examine(&job)?;
        examination.rename(&job.file, "reduced.c");
        Ok((Kind::of(&examination).as_ref() == Some(&case.kind), examination.details()))
    }

    /// Leaves the result in `folder`, as the last candidate.
    fn run_cvise(&self, case: &Case, source: &[u8], folder: &Path, name: &str) -> Result<Execution> {
        let case_file = folder.join("case.json");
        let script = folder.join("test.sh");
        files::write_scratch(&case_file, serde_json::to_vec(case).map_err(|error| error.to_string())?)?;
        files::write_scratch(&script, TEST_SCRIPT)?;
        allow_running(&script)?;
        files::write_scratch(&folder.join("passes.json"), SCHEDULE)?;
        files::write_scratch(&folder.join(CANDIDATE_NAME), source)?;

        let mut cvise = Command::new(find_cvise()?);
        let minicc = case.setup.compilers.minicc.as_os_str();
        cvise.envs([
            ("MINICC_ITSELF", minicc),
            ("MINICC_WORD", OsStr::new(CANDIDATE_WORD)),
            ("MINICC_CASE", case_file.as_ref()),
        ]);
        cvise.env("PYTHONUTF8", "1").current_dir(folder);
        cvise.args(["--tidy", "--shaddap", "--skip-key-off", "--pass-group-file=passes.json"]);
        cvise.args(["--n", &self.threads().to_string()]).arg(script).arg(CANDIDATE_NAME);

        let progress = Progress::spinner();
        let show_size = || {
            let bytes = case.latest.metadata().map_or(source.len() as u64, |latest| latest.len());
            progress.show(format!("reducing {name}.c: {bytes} of {} bytes are left", source.len()));
        };
        // Its tests have process groups of their own, which they stop when they are asked to end.
        let launch = Launch { grace: Duration::from_secs(2), meanwhile: &show_size, ..Launch::tool(A_WEEK) };
        launch.run(&mut cvise, self.temporaries)
    }
}

fn last_line(run: &Execution) -> String {
    let messages = run.stderr_text() + &run.stdout_text();
    messages.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default().to_owned()
}
