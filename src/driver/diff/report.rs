//! Presents what `minicc diff` found, for people or as JSON.

use std::io::{self, Write};

use console::style;
use serde::Serialize;

use super::compare::unified_diff;
use super::tester::{FileReport, Verdict};

/// Longer diffs and error listings are cut short, except in JSON.
const LINES_SHOWN: usize = 60;

#[derive(Serialize)]
pub struct Report {
    pub clang: String,
    pub clang_version: Option<u32>,
    pub summary: Summary,
    pub files: Vec<FileReport>,
}

/// Totals over the files that clang accepts.
#[derive(Default, Serialize)]
pub struct Summary {
    pub files: usize,
    pub identical_files: usize,
    pub functions: usize,
    pub identical_functions: usize,
    pub runs: usize,
    pub identical_runs: usize,
    /// Files left out because clang rejects them.
    pub skipped_files: usize,
}

impl Summary {
    pub fn of(files: &[FileReport]) -> Summary {
        let mut summary = Summary::default();
        for file in files {
            if matches!(file.verdict, Verdict::ClangRejects | Verdict::BothReject) {
                summary.skipped_files += 1;
                continue;
            }
            summary.files += 1;
            summary.identical_files += usize::from(file.verdict == Verdict::Identical);
            summary.functions += file.comparison.functions;
            summary.identical_functions += file.comparison.identical_functions;
            summary.runs += usize::from(file.run.is_some());
            summary.identical_runs += usize::from(file.run.as_ref().is_some_and(|run| run.same));
        }
        summary
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Summary { files, identical_files, functions, identical_functions, runs, identical_runs, .. } = *self;
        write!(out, "identical: {identical_functions}/{functions} functions")?;
        if let Some(basis_points) = (identical_functions * 10_000).checked_div(functions) {
            write!(out, " ({}.{:02}%)", basis_points / 100, basis_points % 100)?;
        }
        write!(out, ", {identical_files}/{files} files")?;
        if runs > 0 {
            write!(out, ", {identical_runs}/{runs} runs")?;
        }
        if self.skipped_files > 0 {
            write!(out, "; clang rejects {} more", self.skipped_files)?;
        }
        writeln!(out)
    }
}

impl Report {
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut *out, self)?;
        writeln!(out)
    }

    /// With `brief`, names what differs without showing how.
    pub fn write_text(&self, out: &mut dyn Write, brief: bool) -> io::Result<()> {
        for (heading, details) in self.files.iter().flat_map(findings) {
            writeln!(out, "{}", style(heading).bold())?;
            if !brief {
                write_details(out, &details)?;
            }
        }
        self.summary.write(out)
    }
}

/// A heading and its details for each thing worth saying about a file.
fn findings(report: &FileReport) -> Vec<(String, String)> {
    let file = &report.file;
    let mut findings = Vec::new();
    if let Some(errors) = &report.errors {
        let who = match report.verdict {
            Verdict::MiniccRejects => "only minicc rejects",
            Verdict::ClangRejects => "only clang rejects",
            _ => "both compilers reject",
        };
        findings.push((format!("{file}: {who} this file"), errors.clone()));
    }
    for difference in &report.comparison.differences {
        let heading = match &difference.function {
            Some(name) => format!("{}: function {name} differs", difference.location.as_ref().unwrap_or(file)),
            None => format!("{file}: differs outside its functions"),
        };
        findings.push((heading, difference.diff.clone()));
    }
    if let Some(run) = report.run.as_ref().filter(|run| !run.same) {
        let details = unified_diff(&run.clang.transcript(), &run.minicc.transcript()) + &run.minicc.stderr_text();
        findings.push((format!("{file}: the programs behave differently"), details));
    }
    findings
}

fn write_details(out: &mut dyn Write, details: &str) -> io::Result<()> {
    let mut lines = details.lines();
    for line in lines.by_ref().take(LINES_SHOWN) {
        let styled = match line.as_bytes().first() {
            Some(b'-') => style(line).red(),
            Some(b'+') => style(line).green(),
            Some(b'@') => style(line).cyan(),
            _ => style(line),
        };
        writeln!(out, "{styled}")?;
    }
    match lines.count() {
        0 => writeln!(out),
        more => writeln!(out, "... and {more} more lines\n"),
    }
}
