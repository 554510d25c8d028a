//! The totals of a report.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::Serialize;

use super::{Entry, Examination};
use crate::driver::diff::judge::Verdict;
use crate::driver::diff::tester::Agreement;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Summary {
    Ir(Identity),
    Behaviour(Tally),
}

/// Totals over the files that clang accepts.
#[derive(Default, Serialize)]
pub struct Identity {
    files: usize,
    identical_files: usize,
    functions: usize,
    identical_functions: usize,
    runs: usize,
    identical_runs: usize,
    /// Runs left out because they differ by the program's own fault.
    set_aside_runs: usize,
    /// Files left out because clang rejects them.
    skipped_files: usize,
}

#[derive(Default, Serialize)]
pub struct Tally {
    passed: usize,
    failed: usize,
    set_aside: usize,
    verdicts: BTreeMap<Verdict, usize>,
}

impl Summary {
    pub fn of(entries: &[Entry], compares_ir: bool) -> Summary {
        if compares_ir { Summary::Ir(Identity::of(entries)) } else { Summary::Behaviour(Tally::of(entries)) }
    }
}

impl Identity {
    fn of(entries: &[Entry]) -> Identity {
        let mut totals = Identity::default();
        for entry in entries {
            let Examination::Ir(file) = &entry.examination else { continue };
            if matches!(file.agreement, Agreement::ClangRejects | Agreement::BothReject) {
                totals.skipped_files += 1;
                continue;
            }
            totals.files += 1;
            totals.identical_files += usize::from(file.agreement == Agreement::Identical);
            totals.functions += file.comparison.functions;
            totals.identical_functions += file.comparison.identical_functions;
            match &file.run {
                Some(run) if run.same || run.trial.verdict.is_failure() => {
                    totals.runs += 1;
                    totals.identical_runs += usize::from(run.same);
                }
                Some(_) => totals.set_aside_runs += 1,
                None => {}
            }
        }
        totals
    }
}

impl Tally {
    fn of(entries: &[Entry]) -> Tally {
        let mut tally = Tally::default();
        for trial in entries.iter().filter_map(|entry| entry.examination.trial()) {
            *tally.verdicts.entry(trial.verdict).or_default() += 1;
            match trial.verdict {
                Verdict::Passed => tally.passed += 1,
                verdict if verdict.is_failure() => tally.failed += 1,
                _ => tally.set_aside += 1,
            }
        }
        tally
    }
}

impl Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Summary::Ir(identity) => identity.fmt(out),
            Summary::Behaviour(tally) => tally.fmt(out),
        }
    }
}

impl Display for Identity {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Identity { files, identical_files, functions, identical_functions, runs, identical_runs, .. } = *self;
        write!(out, "identical: {identical_functions}/{functions} functions")?;
        if let Some(basis_points) = (identical_functions * 10_000).checked_div(functions) {
            write!(out, " ({}.{:02}%)", basis_points / 100, basis_points % 100)?;
        }
        write!(out, ", {identical_files}/{files} files")?;
        if runs > 0 {
            write!(out, ", {identical_runs}/{runs} runs")?;
        }
        if self.set_aside_runs > 0 {
            write!(out, "; runs set aside: {}", self.set_aside_runs)?;
        }
        if self.skipped_files > 0 {
            write!(out, "; clang rejects {} more", self.skipped_files)?;
        }
        Ok(())
    }
}

impl Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (verdict, count) in self.verdicts.iter().filter(|(verdict, _)| !verdict.is_pass()) {
            let standing = if verdict.is_failure() { "failed" } else { "set aside" };
            writeln!(out, "{count:5} {standing}: {}", verdict.describe())?;
        }
        write!(out, "{} passed, {} failed, {} set aside", self.passed, self.failed, self.set_aside)
    }
}
