//! Errors and warnings as data, and the list that decides which of them are kept.

use std::fmt;
use std::sync::Arc;

use super::{Location, SourceMap, Span, Warning, WarningPolicy};

/// How grave a diagnostic is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The program is compiled all the same.
    Warning,
    /// The program is not compiled, but the rest of it is still checked.
    Error,
    /// An error after which nothing more is reported, such as a missing header.
    Fatal,
}

impl fmt::Display for Severity {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Severity::Warning => "warning",
            Severity::Error => "error",
            Severity::Fatal => "fatal error",
        })
    }
}

/// A message about a second place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The place.
    pub span: Span,
    /// What is said about it.
    pub message: String,
}

/// One error or warning. Its line and column are those of the start of `span`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// What it is under the unit's flags and pragmas.
    pub severity: Severity,
    /// Which warning it is, unless it is always an error.
    pub(crate) warning: Option<Warning>,
    /// Where it is. [`SourceMap::position`] gives the file, the line and the column.
    pub span: Span,
    /// What is wrong, in one sentence without the place or the flag.
    pub message: String,
    /// Words under parts of the same excerpt, such as the type of each operand.
    pub labels: Vec<Remark>,
    /// Other places that explain it, such as an earlier declaration.
    pub notes: Vec<Remark>,
    /// Advice on how to mend it.
    pub help: Vec<String>,
}

impl Diagnostic {
    pub(crate) fn error(span: impl Into<Span>, message: impl Into<String>) -> Diagnostic {
        Diagnostic {
            severity: Severity::Error,
            warning: None,
            span: span.into(),
            message: message.into(),
            labels: Vec::new(),
            notes: Vec::new(),
            help: Vec::new(),
        }
    }

    pub(crate) fn fatal(span: impl Into<Span>, message: impl Into<String>) -> Diagnostic {
        Diagnostic { severity: Severity::Fatal, ..Diagnostic::error(span, message) }
    }

    /// A diagnostic under a flag. Reporting it settles whether it is dropped, a warning or an error.
    pub(crate) fn warning(warning: Warning, span: impl Into<Span>, message: impl Into<String>) -> Diagnostic {
        Diagnostic { severity: Severity::Warning, warning: Some(warning), ..Diagnostic::error(span, message) }
    }

    pub(crate) fn with_label(mut self, span: impl Into<Span>, message: impl Into<String>) -> Diagnostic {
        self.labels.push(Remark { span: span.into(), message: message.into() });
        self
    }

    pub(crate) fn with_note(mut self, span: impl Into<Span>, message: impl Into<String>) -> Diagnostic {
        self.notes.push(Remark { span: span.into(), message: message.into() });
        self
    }

    pub(crate) fn with_help(mut self, message: impl Into<String>) -> Diagnostic {
        self.help.push(message.into());
        self
    }

    /// The name after `-W` of the flag that controls it, such as `unused-variable`, if there is one.
    pub fn warning_name(&self) -> Option<&'static str> {
        self.warning.map(Warning::flag).filter(|flag| !flag.is_empty())
    }

    /// Whether it keeps the program from being compiled.
    pub fn is_error(&self) -> bool {
        self.severity >= Severity::Error
    }
}

/// The diagnostics of one translation unit, filtered by the `-W` options, the diagnostic pragmas and the error limit.
#[derive(Clone, Debug, Default)]
pub struct Diagnostics {
    sources: Arc<SourceMap>,
    policy: Arc<WarningPolicy>,
    reported: Vec<Diagnostic>,
    error_count: usize,
}

impl Diagnostics {
    pub fn new(sources: Arc<SourceMap>, policy: Arc<WarningPolicy>) -> Diagnostics {
        Diagnostics { sources, policy, reported: Vec::new(), error_count: 0 }
    }

    pub fn report(&mut self, mut diagnostic: Diagnostic) {
        if self.should_stop() {
            return;
        }
        if let Some(warning) = diagnostic.warning {
            let Some(severity) = self.severity(warning, diagnostic.span.start) else { return };
            diagnostic.severity = severity;
        }
        if diagnostic.is_error() {
            if self.policy.error_limit() == Some(self.error_count) {
                diagnostic = Diagnostic::fatal(Span::NONE, "too many errors emitted, stopping now")
                    .with_help("use -ferror-limit=0 to see them all");
            }
            self.error_count += 1;
        }
        self.reported.push(diagnostic);
    }

    /// Whether `warning` would be shown at `location`. Ask before a costly analysis.
    pub fn is_enabled(&self, warning: Warning, location: Location) -> bool {
        self.severity(warning, location).is_some()
    }

    /// What `warning` would be at `location`, if it is shown at all.
    pub fn severity(&self, warning: Warning, location: Location) -> Option<Severity> {
        self.policy.severity(warning, location, &self.sources)
    }

    /// False under `-w`.
    pub fn shows_warnings(&self) -> bool {
        !self.policy.suppresses_all()
    }

    pub fn has_errors(&self) -> bool {
        self.error_count > 0
    }

    pub fn error_count(&self) -> usize {
        self.error_count
    }

    /// True after a fatal error, or once the error limit is passed. Later reports are dropped.
    pub fn should_stop(&self) -> bool {
        self.reported.last().is_some_and(|last| last.severity == Severity::Fatal)
    }

    pub fn reported(&self) -> &[Diagnostic] {
        &self.reported
    }

    pub fn sources(&self) -> &SourceMap {
        &self.sources
    }

    /// An empty list under the same rules, for another phase or thread. Bring it back with [`Diagnostics::merge`].
    pub fn fork(&self) -> Diagnostics {
        Diagnostics::new(self.sources.clone(), self.policy.clone())
    }

    /// Interleaves the diagnostics of a later phase with these, as if one pass over the source had found them all.
    pub fn merge(&mut self, later_phase: Diagnostics) {
        let sources = self.sources.clone();
        let order = |diagnostic: &Diagnostic| (diagnostic.span.is_none(), sources.reading_order(diagnostic.span.start));
        let mut earlier = std::mem::take(&mut self.reported).into_iter().peekable();
        self.error_count = 0;
        for diagnostic in later_phase.reported {
            while let Some(first) = earlier.next_if(|first| order(first) <= order(&diagnostic)) {
                self.report(first);
            }
            self.report(diagnostic);
        }
        for diagnostic in earlier {
            self.report(diagnostic);
        }
    }
}
