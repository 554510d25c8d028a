//! What `minicc diff` found. It is printed for people by `text`, for CI by `junit`, and as JSON just as it stands here.

mod junit;
mod summary;
mod text;

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use self::summary::Summary;
use super::judge::Trial;
use super::tester::{Agreement, FileReport};

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    scope: Scope,
    summary: Summary,
    /// How many programs the run did not get to, because it was stopped.
    unexamined: usize,
    pub files: Vec<Entry>,
}

/// What was compared with what.
#[derive(Serialize)]
pub struct Scope {
    pub reference: String,
    pub subject: String,
    pub clang: Option<String>,
    pub clang_version: Option<u32>,
    #[serde(skip)]
    pub compares_ir: bool,
}

#[derive(Serialize)]
pub struct Entry {
    pub file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    #[serde(flatten)]
    pub examination: Examination,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reduction: Option<Reduction>,
    /// In bytes.
    #[serde(skip)]
    pub size: u64,
}

#[derive(Serialize)]
#[serde(untagged)]
#[expect(clippy::large_enum_variant, reason = "all entries of a report are of one kind")]
pub enum Examination {
    Ir(FileReport),
    Behaviour(Trial),
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reduction {
    /// `finished` is false if it was interrupted. `details` are those of the reduced program's failure.
    Reduced {
        file: String,
        source: String,
        finished: bool,
        details: String,
    },
    Impossible {
        error: String,
    },
}

/// A heading, and the lines that go under it.
struct Finding {
    heading: String,
    details: String,
}

impl Report {
    pub fn new(scope: Scope, files: Vec<Entry>, unexamined: usize) -> Report {
        Report { summary: Summary::of(&files, scope.compares_ir), scope, unexamined, files }
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut *out, self)?;
        writeln!(out)
    }
}

impl Entry {
    pub fn new(file: String, examination: Examination) -> Entry {
        Entry { file, seed: None, examination, reduction: None, size: 0 }
    }
}

impl Examination {
    pub fn is_failure(&self) -> bool {
        match self {
            Examination::Ir(report) => report.differs(),
            Examination::Behaviour(trial) => trial.verdict.is_failure(),
        }
    }

    /// What neither passes nor fails is set aside.
    pub fn is_pass(&self) -> bool {
        match self {
            Examination::Ir(report) => report.compares_something() && !report.differs(),
            Examination::Behaviour(trial) => trial.verdict.is_pass(),
        }
    }

    /// The verdict on the program's behaviour, if it was run.
    pub fn trial(&self) -> Option<&Trial> {
        match self {
            Examination::Ir(report) => report.run.as_ref().map(|run| &run.trial),
            Examination::Behaviour(trial) => Some(trial),
        }
    }

    /// Makes the messages speak of `name`, where the program was examined at a temporary `path`.
    pub fn rename(&mut self, path: &Path, name: &str) {
        let mut texts = Vec::new();
        match self {
            Examination::Ir(FileReport { comparison, errors, run, .. }) => {
                texts.extend(comparison.differences.iter_mut().filter_map(|difference| difference.location.as_mut()));
                texts.extend(errors);
                texts.extend(run.as_mut().map(|run| &mut run.trial.details));
            }
            Examination::Behaviour(trial) => texts.extend([&mut trial.reason, &mut trial.details]),
        }
        for text in texts {
            *text = text.replace(&path.display().to_string(), name);
        }
    }

    /// All that there is to say about the file, without headings.
    pub fn details(&self) -> String {
        self.findings("").into_iter().map(|finding| finding.details).collect()
    }

    fn findings(&self, file: &str) -> Vec<Finding> {
        let mut findings = Vec::new();
        let mut add = |heading: String, details: &str| findings.push(Finding { heading, details: details.to_owned() });
        if let Examination::Ir(report) = self {
            if let Some(errors) = &report.errors {
                let who = match report.agreement {
                    Agreement::MiniccRejects => "only minicc rejects",
                    Agreement::ClangRejects => "only clang rejects",
                    _ => "both compilers reject",
                };
                add(format!("{file}: {who} this file"), errors);
            }
            for difference in &report.comparison.differences {
                let heading = match &difference.function {
                    Some(name) => {
                        format!("{}: function {name} differs", difference.location.as_deref().unwrap_or(file))
                    }
                    None => format!("{file}: differs outside its functions"),
                };
                add(heading, &difference.diff);
            }
        }
        match self.trial() {
            Some(trial) if trial.verdict.is_failure() => add(format!("{file}: {}", trial.summary()), &trial.details),
            Some(trial) if !trial.verdict.is_pass() => {
                add(format!("{file}: set aside: {}", trial.summary()), &trial.details);
            }
            _ => {}
        }
        findings
    }
}
