//! The report for people. What matters most comes last, where a terminal still shows it.

use std::io::{self, Write};

use console::style;

use super::{Entry, Finding, Reduction, Report};

/// Longer diffs and error listings are cut short, except in JSON.
const LINES_SHOWN: usize = 60;
const COLUMNS_SHOWN: usize = 2000;

impl Report {
    /// With `brief`, names what differs without showing how.
    pub fn write_text(&self, out: &mut dyn Write, brief: bool) -> io::Result<()> {
        let (failed, others): (Vec<&Entry>, Vec<&Entry>) =
            self.files.iter().partition(|entry| entry.examination.is_failure());
        let mut findings = Vec::new();
        findings.extend(others.iter().chain(&failed).flat_map(|entry| entry.examination.findings(&entry.file)));
        findings.extend(failed.iter().filter_map(|entry| entry.reduction_finding()));
        for Finding { heading, details } in findings {
            writeln!(out, "{}", style(printable(&heading)).bold())?;
            if !brief && !details.is_empty() {
                write_details(out, &details)?;
            }
        }
        writeln!(out, "{}", self.summary)?;
        if self.unexamined > 0 {
            writeln!(out, "stopped early, with {} more to examine", self.unexamined)?;
        }
        Ok(())
    }
}

impl Entry {
    pub(super) fn reduction_finding(&self) -> Option<Finding> {
        Some(match self.reduction.as_ref()? {
            Reduction::Reduced { file, source, finished, details } => {
                let extent = if *finished { "reduced" } else { "partly reduced" };
                let heading = format!("{}: {extent} to {} lines, in {file}", self.file, source.lines().count());
                Finding { heading, details: format!("{source}\n{details}").trim_end().to_owned() }
            }
            Reduction::Impossible { error } => {
                Finding { heading: format!("{}: not reduced: {error}", self.file), details: String::new() }
            }
        })
    }
}

fn write_details(out: &mut dyn Write, details: &str) -> io::Result<()> {
    let mut lines = details.trim_end().lines();
    for line in lines.by_ref().take(LINES_SHOWN) {
        let line = printable(&line[..line.floor_char_boundary(COLUMNS_SHOWN)]);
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

/// A miscompiled program prints anything. Control characters would act on a terminal, and XML has no place for them.
pub fn printable(text: &str) -> String {
    let mut printable = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\n' | '\t' => printable.push(character),
            '\u{fffe}' | '\u{ffff}' => printable.extend(character.escape_unicode()),
            _ if character.is_control() => printable.extend(character.escape_debug()),
            _ => printable.push(character),
        }
    }
    printable
}
