//! Writes a report as the compiler writes its diagnostics.

use std::io;

use termcolor::{NoColor, WriteColor};

use super::{Kind, Report};
use crate::explain::words::count;
use crate::interpret::program::Program;
use crate::source::{Diagnostic, RenderOptions, Severity, Span};

impl Program {
    /// A report on this program, with excerpts of the source, the calls under way and the rule of C.
    pub fn render(&self, report: &Report) -> String {
        let mut text = NoColor::new(Vec::new());
        let _ = self.write_report(report, &mut text, RenderOptions::default());
        String::from_utf8_lossy(text.get_ref()).into_owned()
    }

    pub(crate) fn write_report(
        &self,
        report: &Report,
        out: &mut dyn WriteColor,
        options: RenderOptions,
    ) -> io::Result<()> {
        let (unit, span) = report.place.as_ref().map_or((0, Span::NONE), |place| (place.unit, place.span));
        let mut diagnostic = Diagnostic::error(span, &report.message);
        if report.kind == Kind::Leak {
            diagnostic.severity = Severity::Warning;
        }
        for note in &report.notes {
            // An excerpt can come only from the sources of one unit.
            diagnostic = if note.place.unit == unit {
                diagnostic.with_note(note.place.span, &note.message)
            } else {
                diagnostic.with_note(Span::NONE, format!("{}: {}", note.place, note.message))
            };
        }
        for line in stack_lines(report) {
            diagnostic = diagnostic.with_note(Span::NONE, line);
        }
        if let Some((clause, rule)) = report.kind.rule() {
            diagnostic =
                diagnostic.with_note(Span::NONE, format!("this is undefined behaviour: {rule} (C17 {clause})"));
        }
        self.units[unit].compiled().compilation().render(&[diagnostic], out, options)
    }
}

fn stack_lines(report: &Report) -> Vec<String> {
    let mut lines = Vec::new();
    for run in report.stack.chunk_by(|first, second| first == second) {
        let (function, place) = &run[0];
        let place = place.as_ref().map(|place| format!(" at {place}")).unwrap_or_default();
        let times = if run.len() > 1 { format!(", {} times", run.len()) } else { String::new() };
        lines.push(format!("{} `{function}`{place}{times}", if lines.is_empty() { "in" } else { "called from" }));
    }
    if report.depth > report.stack.len() {
        lines.push(format!("and {} before those", count(report.depth - report.stack.len(), "call")));
    }
    lines
}
