//! Writes diagnostics for people, with excerpts drawn by codespan-reporting, or one line each for editors.
//!
//! codespan-reporting is given only the line in question, cut to a readable width and made valid UTF-8, so a message
//! stays short whatever the file holds.

use std::io;
use std::ops::Range;

use codespan_reporting::diagnostic::{self as report, Label};
use codespan_reporting::files::{self, Files};
use codespan_reporting::term::termcolor::WriteColor;
use codespan_reporting::term::{self, Config};

use super::{Diagnostic, FileId, Interner, Location, Position, SourceMap, Span};

/// How many bytes of a long line are shown on each side of the place.
const EXCERPT_REACH: usize = 120;
/// How many characters of a message are shown.
const MESSAGE_LIMIT: usize = 1000;
/// How many steps of a macro backtrace or an include chain are shown.
const BACKTRACE_LIMIT: usize = 6;

/// How diagnostics are written.
#[derive(Clone, Copy, Debug, Default)]
pub struct RenderOptions {
    /// `-fno-caret-diagnostics`: `file:line:column: error: text`, with no excerpt.
    pub one_line: bool,
}

/// Writes `diagnostics` in order. Whether there is colour is up to `out`.
pub fn render(
    out: &mut dyn WriteColor,
    diagnostics: &[Diagnostic],
    sources: &SourceMap,
    interner: &Interner,
    options: RenderOptions,
) -> io::Result<()> {
    let renderer = Renderer { sources, interner };
    for diagnostic in diagnostics {
        if options.one_line {
            renderer.write_lines(out, diagnostic)?;
        } else {
            renderer.write_excerpts(out, diagnostic)?;
        }
    }
    Ok(())
}

struct Renderer<'a> {
    sources: &'a SourceMap,
    interner: &'a Interner,
}

impl Renderer<'_> {
    fn write_lines(&self, out: &mut dyn WriteColor, diagnostic: &Diagnostic) -> io::Result<()> {
        for includer in self.includers(diagnostic.span.start).iter().rev() {
            writeln!(out, "In file included from {}:{}:", printable(includer.file_name), includer.line)?;
        }
        self.write_line(out, diagnostic.span, &diagnostic.severity.to_string(), &headline(diagnostic))?;
        for (span, message) in self.notes(diagnostic) {
            self.write_line(out, span, "note", &printable(&message))?;
        }
        for help in &diagnostic.help {
            self.write_line(out, diagnostic.span, "note", &printable(help))?;
        }
        Ok(())
    }

    fn write_line(&self, out: &mut dyn WriteColor, span: Span, severity: &str, message: &str) -> io::Result<()> {
        match self.position(span.start) {
            Some(at) => writeln!(out, "{}:{}:{}: {severity}: {message}", printable(at.file_name), at.line, at.column),
            None => writeln!(out, "minicc: {severity}: {message}"),
        }
    }

    fn write_excerpts(&self, out: &mut dyn WriteColor, diagnostic: &Diagnostic) -> io::Result<()> {
        let mut excerpts = Excerpts::default();
        let mut report =
            if diagnostic.is_error() { report::Diagnostic::error() } else { report::Diagnostic::warning() };
        report.message = headline(diagnostic);
        if let Some((excerpt, range)) = excerpts.add(self, diagnostic.span) {
            let own_label = diagnostic.labels.iter().find(|label| label.span == diagnostic.span);
            let message = own_label.map(|label| printable(&label.message)).unwrap_or_default();
            report.labels.push(Label::primary(excerpt, range).with_message(message));
        }
        let labels = diagnostic.labels.iter().filter(|label| label.span != diagnostic.span);
        for (span, message) in labels.map(|label| (label.span, label.message.clone())).chain(self.notes(diagnostic)) {
            match excerpts.add(self, span) {
                Some((excerpt, range)) => {
                    report.labels.push(Label::secondary(excerpt, range).with_message(printable(&message)));
                }
                None => report.notes.push(format!("note: {}", printable(&message))),
            }
        }
        // `#line 0` is allowed, but codespan-reporting panics on that number.
        if excerpts.0.iter().any(|excerpt| excerpt.line == 0) {
            return self.write_lines(out, diagnostic);
        }
        for at in self.includers(diagnostic.span.start) {
            report.notes.push(format!("in a file included from {}:{}", printable(at.file_name), at.line));
        }
        report.notes.extend(diagnostic.help.iter().map(|help| format!("help: {}", printable(help))));
        let styles = term::Styles::default();
        let mut writer = term::StylesWriter::new(out, &styles);
        term::emit_to_write_style(&mut writer, &Config::default(), &excerpts, &report).map_err(|error| match error {
            files::Error::Io(error) => error,
            other => io::Error::other(other),
        })
    }

    /// The macro backtrace, outermost first, and then the diagnostic's own notes.
    fn notes(&self, diagnostic: &Diagnostic) -> Vec<(Span, String)> {
        let mut frames = self.sources.macro_backtrace(diagnostic.span.start);
        if frames.len() > BACKTRACE_LIMIT {
            frames.drain(BACKTRACE_LIMIT / 2..frames.len() - BACKTRACE_LIMIT / 2);
        }
        let expansions = frames.into_iter().rev().map(|(name, location)| {
            (Span::at(location), format!("expanded from macro '{}'", self.interner.text(name)))
        });
        expansions.chain(diagnostic.notes.iter().map(|note| (note.span, note.message.clone()))).collect()
    }

    fn includers(&self, location: Location) -> Vec<Position<'_>> {
        let chain = self.sources.include_chain(self.sources.file_location(location));
        chain.take(BACKTRACE_LIMIT).filter_map(|includer| self.position(includer)).collect()
    }

    fn position(&self, location: Location) -> Option<Position<'_>> {
        self.sources.position(location.into())
    }
}

/// The message, followed by the flag that controls it.
fn headline(diagnostic: &Diagnostic) -> String {
    let message = printable(&diagnostic.message);
    match diagnostic.warning.filter(|warning| !warning.flag().is_empty()) {
        Some(warning) if diagnostic.is_error() && warning.default_severity() != super::DefaultSeverity::Error => {
            format!("{message} [-Werror,-W{}]", warning.flag())
        }
        Some(warning) => format!("{message} [-W{}]", warning.flag()),
        None => message,
    }
}

/// Cuts `text` to a bearable length and keeps it from steering the terminal.
fn printable(text: &str) -> String {
    let mut characters = text.chars().map(|c| if c.is_control() && c != '\t' { '\u{FFFD}' } else { c });
    let mut shown: String = characters.by_ref().take(MESSAGE_LIMIT).collect();
    if characters.next().is_some() {
        shown.push_str("...");
    }
    shown
}

/// The source lines of one diagnostic. codespan-reporting sees each as a file of one line.
#[derive(Default)]
struct Excerpts(Vec<Excerpt>);

struct Excerpt {
    file: FileId,
    /// The bytes of the file that `text` shows.
    window: Range<usize>,
    text: String,
    file_name: String,
    line: usize,
    /// The column of the first place that was marked in it.
    column: usize,
}

impl Excerpts {
    /// Makes sure that the first line of `span` is shown, and returns its excerpt and the part to mark.
    fn add(&mut self, renderer: &Renderer, span: Span) -> Option<(usize, Range<usize>)> {
        let (file, range) = renderer.sources.file_range(span)?;
        let position = renderer.position(span.start)?;
        let text = &renderer.sources.file(file).text;
        let show = |range: Range<usize>| printable(&String::from_utf8_lossy(&text.bytes()[range]));
        let shows_start = |excerpt: &Excerpt| {
            excerpt.file == file && (excerpt.window.start..=excerpt.window.end).contains(&range.start)
        };
        let index = self.0.iter().position(shows_start).unwrap_or_else(|| {
            let line = text.line_around(range.start as u32);
            let window = line.start.max(range.start.saturating_sub(EXCERPT_REACH))
                ..line.end.clamp(range.start, range.start + EXCERPT_REACH);
            self.0.push(Excerpt {
                file,
                text: show(window.clone()),
                window,
                file_name: printable(position.file_name),
                line: position.line as usize,
                column: position.column as usize,
            });
            self.0.len() - 1
        });
        let Excerpt { window, text: shown, .. } = &self.0[index];
        let offset_in_excerpt = |offset: usize| {
            let length = show(window.start..offset.min(window.end)).len();
            (0..=length.min(shown.len())).rfind(|&at| shown.is_char_boundary(at)).unwrap_or(0)
        };
        Some((index, offset_in_excerpt(range.start)..offset_in_excerpt(range.end)))
    }
}

impl<'a> Files<'a> for Excerpts {
    type FileId = usize;
    type Name = &'a str;
    type Source = &'a str;

    fn name(&'a self, excerpt: usize) -> Result<&'a str, files::Error> {
        Ok(&self.0[excerpt].file_name)
    }

    fn source(&'a self, excerpt: usize) -> Result<&'a str, files::Error> {
        Ok(&self.0[excerpt].text)
    }

    fn line_index(&self, _: usize, _: usize) -> Result<usize, files::Error> {
        Ok(0)
    }

    fn line_number(&self, excerpt: usize, _: usize) -> Result<usize, files::Error> {
        Ok(self.0[excerpt].line)
    }

    fn column_number(&self, excerpt: usize, _: usize, _: usize) -> Result<usize, files::Error> {
        Ok(self.0[excerpt].column)
    }

    fn line_range(&self, excerpt: usize, line: usize) -> Result<Range<usize>, files::Error> {
        if line == 0 {
            Ok(0..self.0[excerpt].text.len())
        } else {
            Err(files::Error::LineTooLarge { given: line, max: 0 })
        }
    }
}
