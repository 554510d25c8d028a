//! Decides whether a smaller program still shows the failure. C-Vise starts minicc anew to ask this of each candidate.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::driver::diff::jobs::Job;
use crate::driver::diff::judge::{Interpretation, Judge, Manner, Setup, Symptom, gist};
use crate::driver::diff::report::Examination;
use crate::driver::diff::tester::{Agreement, Tester};
use crate::driver::system::failure::{Failure, Result};
use crate::driver::system::temporaries::Temporaries;
use crate::driver::system::{files, output};

/// The first word of that command line. The second is the file that holds the [`Case`].
pub const CANDIDATE_WORD: &str = "--judge-candidate";

/// What C-Vise calls a candidate, which is in the folder in which it runs the test.
pub const CANDIDATE_NAME: &str = "case.c";

/// The kind of a failure, which a reduction keeps.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Behaviour(Symptom),
    /// With the gist of the error, if one compiler rejects the file.
    Ir(Agreement, String),
}

#[derive(Serialize, Deserialize)]
pub struct Case {
    pub setup: Setup,
    pub kind: Kind,
    /// If the interpreter can run the original to its end, it must do so for a candidate too, within this many steps.
    pub step_limit: Option<u64>,
    /// The original, whose name, folder, flags and input each candidate gets.
    pub original: Job,
    /// Where to put a candidate that shows the failure, so that an interrupted reduction has a result.
    pub latest: PathBuf,
}

impl Kind {
    pub fn of(examination: &Examination) -> Option<Kind> {
        match (examination.trial(), examination) {
            (Some(trial), _) if trial.verdict.is_failure() => Some(Kind::Behaviour(trial.symptom())),
            (_, Examination::Ir(report)) if report.differs() => {
                Some(Kind::Ir(report.agreement, gist(report.errors.as_deref().unwrap_or_default())))
            }
            _ => None,
        }
    }
}

/// Returns 0 if the candidate is to be kept, as C-Vise expects.
pub fn judge_candidate(case: &Path) -> Result<u8> {
    let case: Case = serde_json::from_slice(&files::read(case)?).map_err(|error| error.to_string())?;
    let source = files::read(CANDIDATE_NAME.as_ref())?;
    let temporaries = Arc::new(Temporaries::default());
    // C-Vise ends a test that it no longer needs with a signal, and its processes must go with it.
    temporaries.in_critical_section(|| {
        std::env::set_current_dir(&case.original.directory).map_err(|error| error.to_string())?;
        if !case.is_shown_by(&source, &temporaries)? {
            return Ok(1);
        }
        output::write(&case.latest, &temporaries, |out| out.write_all(&source))?;
        Ok(0)
    })
}

impl Case {
    fn is_shown_by(&self, source: &[u8], temporaries: &Arc<Temporaries>) -> Result<bool> {
        let folder = temporaries.folder()?;
        let job = stand_in(&self.original, source, folder.path())?;
        let Setup { compilers, limits, .. } = &self.setup;
        let examination = match &self.kind {
            Kind::Ir(..) => Examination::Ir(
                Tester::with(compilers.clone(), limits.subject, Arc::clone(temporaries))?.examine(&job)?,
            ),
            Kind::Behaviour(symptom) => {
                let judge = Judge::new(self.setup.clone(), temporaries);
                // This is also the quickest way to be rid of the many candidates that are not C at all.
                if let Some(steps) = self.step_limit {
                    let check = judge.interpret(&job.with_marks()?, Manner::AtMost(steps), limits.interpreter())?;
                    if !matches!(check, Interpretation::Ended { .. }) {
                        return Ok(false);
                    }
                }
                Examination::Behaviour(judge.examine_for(&job, symptom.verdict)?)
            }
        };
        Ok(Kind::of(&examination).as_ref() == Some(&self.kind))
    }
}

/// Puts `source` into `folder` as a job that is otherwise like the original.
pub fn stand_in(original: &Job, source: &[u8], folder: &Path) -> Result<Job> {
    let job = Job { file: folder.join(original.file.file_name().unwrap_or_default()), ..original.clone() };
    files::write_scratch(&job.file, source)?;
    if let Some(input) = original.input() {
        fs::copy(&input, job.file.with_extension("stdin")).map_err(|error| Failure::file("copy", &input, &error))?;
    }
    Ok(job)
}
