//! Writes the make rule that lists the headers of a translation unit, for the `-M` family.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::command_line::{Headers, Input, Invocation, Product, RuleTarget, STANDARD_STREAM, is_standard_stream};
use crate::preprocess::Dependency;

/// Lines are continued before this column, as in clang's rules.
const LINE_WIDTH: usize = 75;

/// Where the rule for `input` goes, if one is wanted.
pub fn destination(invocation: &Invocation, input: &Input) -> Option<PathBuf> {
    invocation.dependencies.headers?;
    Some(match (&invocation.dependencies.file, &invocation.output, invocation.product()) {
        (Some(file), ..) | (None, Some(file), Product::Rule) => file.clone(),
        (None, None, Product::Rule) => STANDARD_STREAM.into(),
        (None, Some(output), _) => output.with_extension("d"),
        (None, None, _) => input.sibling("d"),
    })
}

pub fn rule(invocation: &Invocation, input: &Input, dependencies: &[Dependency]) -> Vec<u8> {
    let options = &invocation.dependencies;
    let is_wanted = |header: &&Dependency| options.headers == Some(Headers::All) || !header.is_system_header;
    let headers: Vec<_> = dependencies.iter().filter(is_wanted).map(|header| prerequisite(&header.path)).collect();
    let source = (!is_standard_stream(&input.path)).then(|| prerequisite(&input.path));

    let mut rule = targets(invocation, input);
    rule.push(b':');
    let mut column = rule.len();
    for name in source.iter().chain(&headers) {
        if column + name.len() + " \\ ".len() > LINE_WIDTH {
            rule.extend(b" \\\n ");
            column = 2;
        }
        rule.push(b' ');
        rule.extend(name);
        column += name.len() + 1;
    }
    rule.push(b'\n');
    if options.phony_targets {
        rule.extend(headers.iter().flat_map(|header| header.iter().chain(b":\n")));
    }
    rule
}

/// Spells a file name so that make reads it as one name.
fn quote(name: &OsStr) -> Vec<u8> {
    let mut quoted = Vec::new();
    let mut backslashes = 0;
    for &byte in name.as_encoded_bytes() {
        match byte {
            b' ' | b'\t' => quoted.extend(std::iter::repeat_n(b'\\', backslashes + 1)),
            b'#' => quoted.push(b'\\'),
            b'$' => quoted.push(b'$'),
            _ => {}
        }
        quoted.push(byte);
        backslashes = if byte == b'\\' { backslashes + 1 } else { 0 };
    }
    quoted
}

fn targets(invocation: &Invocation, input: &Input) -> Vec<u8> {
    let spell = |target: &RuleTarget| match target {
        RuleTarget::AsGiven(name) => name.as_encoded_bytes().to_vec(),
        RuleTarget::ToQuote(name) => quote(name),
    };
    let given: Vec<_> = invocation.dependencies.targets.iter().map(spell).collect();
    if !given.is_empty() {
        return given.join(&b' ');
    }
    let output = invocation.output.clone().filter(|_| invocation.product() != Product::Rule);
    quote(output.unwrap_or_else(|| input.sibling("o")).as_os_str())
}

fn prerequisite(path: &Path) -> Vec<u8> {
    quote(path.strip_prefix(".").unwrap_or(path).as_os_str())
}
