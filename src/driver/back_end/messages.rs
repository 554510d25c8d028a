//! Turns what `opt` and `llc` print into diagnostics, with a place in the source and under the `-W` flags.
//!
//! ```text
//! <inline asm>:2:1: error: invalid instruction mnemonic 'foo'
//! foo %eax
//! ^~~
//! note: !srcloc = 179
//! error: invalid operand for inline asm constraint 'i' at line 232
//! warning: call to old marked "dontcall-warn": use new
//! ```
//!
//! The numbers 179 and 232 come from `!srcloc`, which holds minicc's own locations in IR that only the tools read.
//! The last message has no number, so its place is that of the next call to `old` that the optimizer has left.

use std::collections::{HashMap, VecDeque};
use std::process::Stdio;

use crate::driver::session::Session;
use crate::driver::system::failure::{Failure, Result};
use crate::driver::system::llvm;
use crate::pipeline::Compilation;
use crate::source::{Diagnostic, Location, Span, Warning};

const UNKNOWN_FEATURE: &str = "' is not a recognized feature for this target (ignoring feature)";
/// A newer `llc` says this of a flag that the older ones need.
const IGNORED_CONTRACTION: &str = "ignores --fp-contract setting";

#[derive(Default)]
pub(super) struct Messages {
    diagnostics: Vec<Diagnostic>,
    /// Lines that are no diagnostic, such as the report of a crash.
    pub other_text: String,
}

/// What the lines after a message's first can be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Continuation {
    None,
    /// The line of assembly that it is about, and then a caret.
    Excerpt,
    /// The rest of the text of a `warning` or `error` attribute.
    Text,
    Ignored,
}

impl Messages {
    /// Reads the standard error of a tool that was given `ir`.
    pub fn read(session: &mut Session, stderr: &[u8], ir: &[u8], origin: Option<&Compilation>) -> Messages {
        let stderr = String::from_utf8_lossy(stderr);
        let mut calls = HashMap::new();
        if origin.is_some() && stderr.contains(" marked \"dontcall-") {
            calls = located_calls(&disassembled(session, ir).unwrap_or_default());
        }
        let default_features = &session.invocation.options.target.features;
        let mut messages = Messages::default();
        let mut continuation = Continuation::None;
        for line in stderr.lines().filter(|line| !line.contains(IGNORED_CONTRACTION)) {
            if let Some(feature) = line.strip_suffix(UNKNOWN_FEATURE).and_then(|line| line.strip_prefix('\'')) {
                // A newer LLVM has dropped some that clang 19 lists for every function.
                if !default_features.split(',').any(|default| default == feature) {
                    messages.add_other(line);
                }
                continue;
            }
            if let Some((place, text)) = line.strip_prefix("remark: ").and_then(|rest| rest.split_once(": "))
                && !session.invocation.back_end.remarks.is_empty()
            {
                messages.add_other(&format!("{place}: remark: {text}"));
                continuation = Continuation::None;
                continue;
            }
            continuation = messages.add(line, continuation, &mut calls);
        }
        for diagnostic in &mut messages.diagnostics {
            match origin {
                None => diagnostic.span = Span::NONE,
                Some(origin) if diagnostic.warning == Some(Warning::FrameLargerThan) => {
                    diagnostic.span = place_of_function(origin, &diagnostic.message).unwrap_or_default();
                }
                Some(_) => {}
            }
        }
        messages
    }

    /// Fails if any of the diagnostics is an error.
    pub fn report(self, session: &mut Session, origin: Option<&Compilation>) -> Result {
        let Some(compilation) = origin else { return session.report(self.diagnostics) };
        let mut diagnostics = compilation.apply_warning_policy(self.diagnostics);
        let sources = compilation.sources();
        for diagnostic in diagnostics.iter_mut().filter(|diagnostic| diagnostic.span.is_none()) {
            diagnostic.message = format!("{}: {}", sources.file(sources.main_file()).name, diagnostic.message);
        }
        let _ = compilation.render(&diagnostics, &mut session.log, session.invocation.rendering);
        if diagnostics.iter().any(Diagnostic::is_error) { Err(Failure::Reported) } else { Ok(()) }
    }

    fn add(&mut self, line: &str, continuation: Continuation, calls: &mut Calls) -> Continuation {
        let last = self.diagnostics.last_mut();
        match (heading(line), last, continuation) {
            (Some(("", "note", text)), Some(last), _) if text.starts_with("!srcloc = ") => {
                last.span = place_of(&text["!srcloc = ".len()..]).unwrap_or_default();
                Continuation::None
            }
            (Some((_, "note" | "remark", _)), ..) => Continuation::Ignored,
            (Some((place, severity, text)), ..) => {
                let (diagnostic, continuation) = diagnostic(place, severity == "error", text, calls);
                self.diagnostics.push(diagnostic);
                continuation
            }
            (None, Some(last), Continuation::Excerpt) => {
                last.help.push(format!("the assembly is '{}'", line.trim()));
                Continuation::Ignored
            }
            (None, Some(last), Continuation::Text) => {
                last.message += &format!("\n{line}");
                Continuation::Text
            }
            (None, _, Continuation::Ignored) => Continuation::Ignored,
            (None, ..) => {
                self.add_other(line);
                Continuation::None
            }
        }
    }

    fn add_other(&mut self, line: &str) {
        self.other_text += line;
        self.other_text.push('\n');
    }
}

/// Splits `PLACE: SEVERITY: TEXT`, whose place is in assembly or is left out.
fn heading(line: &str) -> Option<(&str, &str, &str)> {
    let (place, rest) = if line.starts_with('<') { line.split_once(": ")? } else { ("", line) };
    let (severity, text) = rest.split_once(": ")?;
    ["error", "warning", "note", "remark"].contains(&severity).then_some((place, severity, text))
}

fn diagnostic(place: &str, is_error: bool, text: &str, calls: &mut Calls) -> (Diagnostic, Continuation) {
    let make = |warning, span: Span, message: String| {
        if is_error { Diagnostic::error(span, message) } else { Diagnostic::warning(warning, span, message) }
    };
    if !place.is_empty() {
        return (make(Warning::InlineAsm, Span::NONE, text.to_owned()), Continuation::Excerpt);
    }
    if let Some((callee, rest)) = text.strip_prefix("call to ").and_then(|rest| rest.split_once(" marked \"dontcall-"))
    {
        let callee = callee.trim_start_matches('\u{1}');
        let span = calls.get_mut(callee).and_then(VecDeque::pop_front).unwrap_or_default();
        let attribute = if is_error { "error" } else { "warning" };
        let reason = rest.split_once('"').map_or("", |(_, reason)| reason);
        let message = format!("call to '{callee}' declared with '{attribute}' attribute{reason}");
        return (make(Warning::AttributeWarning, span, message), Continuation::Text);
    }
    if let Some(start) = text.find("stack frame size (") {
        let message = text[start..].replace(" in function '", " in '");
        return (make(Warning::FrameLargerThan, Span::NONE, message), Continuation::Ignored);
    }
    let text = text.strip_prefix("<unknown>:0:0: ").unwrap_or(text);
    let diagnostic = match text.rsplit_once(" at line ").and_then(|(text, number)| Some((text, place_of(number)?))) {
        Some((text, span)) => make(Warning::InlineAsm, span, text.to_owned()),
        None if text.contains("loop not ") => make(Warning::PassFailed, Span::NONE, text.to_owned()),
        None => make(Warning::BackendPlugin, Span::NONE, text.to_owned()),
    };
    (diagnostic, Continuation::None)
}

/// The place of the function that a message names in quotes.
fn place_of_function(origin: &Compilation, message: &str) -> Option<Span> {
    let module = origin.module.as_ref()?;
    Some(module[module.find_global(message.split('\'').nth(1)?)?].span)
}

fn place_of(number: &str) -> Option<Span> {
    Some(Location::from_bits(number.parse().ok()?).into())
}

/// For each function, the places of the calls to it, in the order of the module.
type Calls = HashMap<String, VecDeque<Span>>;

fn located_calls(module: &str) -> Calls {
    let nodes: HashMap<_, _> =
        module.lines().filter_map(|line| line.strip_suffix('}')?.split_once(" = !{i64 ")).collect();
    let located_call = |line: &str| {
        let node = line.split_once("!srcloc ")?.1.split(',').next()?;
        let callee = line.split_once(" @")?.1.split('(').next()?;
        Some((callee.trim_matches('"').trim_start_matches("\\01").to_owned(), place_of(nodes.get(node)?)?))
    };
    let mut calls = Calls::new();
    for (callee, span) in module.lines().filter_map(located_call) {
        calls.entry(callee).or_default().push_back(span);
    }
    calls
}

fn disassembled(session: &mut Session, ir: &[u8]) -> Result<String> {
    let opt = llvm::find_for("opt", session.invocation.options.target.clang)?;
    let mut opt = session.start(opt.command().args(["-S", "-o", "-"]), Stdio::piped())?;
    Ok(String::from_utf8_lossy(&session.feed(&mut opt, ir)?.stdout).into_owned())
}
