//! Compares two modules of IR as text: as whole files, and function by function.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use serde::Serialize;
use similar::TextDiff;

/// What a diff calls the reference's text and the one under test.
pub type Labels<'a> = [&'a str; 2];

pub const CLANG_AND_MINICC: Labels = ["clang", "minicc"];

/// How a module relates to the reference's.
#[derive(Debug, Serialize)]
pub struct Comparison {
    /// The number of functions that the reference defines.
    pub functions: usize,
    pub identical_functions: usize,
    /// Empty exactly when the texts are equal but for the producer's name.
    pub differences: Vec<Difference>,
    /// Whether the reference's module has any function, variable or assembly.
    #[serde(skip)]
    pub has_symbols: bool,
}

#[derive(Debug, Serialize)]
pub struct Difference {
    /// `None` for a difference outside the functions.
    pub function: Option<String>,
    /// Where the function is defined, as `file:line`.
    pub location: Option<String>,
    /// A unified diff from the reference's text to the other.
    pub diff: String,
}

impl Comparison {
    pub fn new(clang: &str, minicc: &str) -> Comparison {
        Comparison::labelled(CLANG_AND_MINICC, clang, minicc)
    }

    pub fn labelled(labels: Labels, reference: &str, other: &str) -> Comparison {
        let reference = without_producer(reference);
        let other = without_producer(other);
        let expected = Parts::of(&reference);
        let functions = expected.functions.len();
        let is_symbol = |line: &str| line.starts_with('@') || line.starts_with("module asm ");
        let has_symbols = functions > 0 || reference.lines().any(is_symbol);
        if reference == other {
            return Comparison { functions, identical_functions: functions, differences: Vec::new(), has_symbols };
        }
        let actual = Parts::of(&other);
        let mut differences = differing_functions(labels, &expected, &actual);
        let identical_functions = functions - differences.len();
        differences.extend(extra_functions(labels, &expected, &actual));
        if expected.outline != actual.outline {
            differences.push(Difference::new(labels, None, &expected.outline, &actual.outline));
        } else if differences.is_empty() {
            differences.push(Difference::new(labels, None, &reference, &other));
        }
        Comparison { functions, identical_functions, differences, has_symbols }
    }
}

impl Difference {
    fn new(labels: Labels, function: Option<&str>, expected: &str, actual: &str) -> Difference {
        let diff = labelled_diff(labels, expected, actual);
        Difference { function: function.map(str::to_owned), location: None, diff }
    }
}

/// A diff from clang's text to minicc's.
pub fn unified_diff(clang: &str, minicc: &str) -> String {
    labelled_diff(CLANG_AND_MINICC, clang, minicc)
}

/// On huge and very different texts it gives up on being the shortest.
pub fn labelled_diff([from, to]: Labels, expected: &str, actual: &str) -> String {
    let diff = TextDiff::configure().timeout(std::time::Duration::from_secs(1)).diff_lines(expected, actual);
    diff.unified_diff().context_radius(2).header(from, to).to_string()
}

fn differing_functions(labels: Labels, expected: &Parts, actual: &Parts) -> Vec<Difference> {
    let actual_by_name: HashMap<_, _> = actual.functions.iter().copied().collect();
    let compare = |&(name, text): &(&str, &str)| {
        let wanted = expected.standalone(text);
        let got = actual.standalone(actual_by_name.get(name).unwrap_or(&""));
        (wanted != got).then(|| Difference::new(labels, Some(name), &wanted, &got))
    };
    expected.functions.iter().filter_map(compare).collect()
}

fn extra_functions(labels: Labels, expected: &Parts, actual: &Parts) -> Vec<Difference> {
    let expected_names: HashSet<_> = expected.functions.iter().map(|&(name, _)| name).collect();
    let extra = actual.functions.iter().filter(|(name, _)| !expected_names.contains(name));
    extra.map(|(name, text)| Difference::new(labels, Some(name), "", text)).collect()
}

/// Blanks the one thing that is meant to differ: the compiler's name in the metadata, with its version or its flags.
fn without_producer(module: &str) -> String {
    let command = module.split_once("\n!llvm.commandline = !{").and_then(|(_, rest)| rest.split_once('}'));
    let command_node = command.map(|(node, _)| format!("{node} = "));
    let blank_command = |line| match (&command_node, str::split_once(line, "\", isOptimized: ")) {
        (Some(node), _) if line.starts_with(node) => Cow::from(format!("{node}\n")),
        (_, Some((_, rest))) if let Some((_, flags)) = rest.split_once(", flags: \"") => {
            blank(line).replacen(flags.split('"').next().unwrap_or_default(), "", 1).into()
        }
        _ => blank(line),
    };
    fn blank(line: &str) -> Cow<'_, str> {
        let is_producer = |text: &&str| text.contains("clang version ") || text.contains("minicc version ");
        let may_name_producer = line.starts_with('!') && (line.contains("= !{!\"") || line.contains("producer: "));
        match may_name_producer.then(|| line.split('"').nth(1).filter(is_producer)).flatten() {
            Some(producer) => line.replacen(producer, "", 1).into(),
            None => line.into(),
        }
    }
    module.split_inclusive('\n').map(blank_command).collect()
}

/// A module's text, cut into its function definitions and the rest.
#[derive(Default)]
struct Parts<'a> {
    /// Each definition's name and text.
    functions: Vec<(&'a str, &'a str)>,
    attribute_groups: HashMap<&'a str, &'a str>,
    outline: String,
}

impl<'a> Parts<'a> {
    fn of(module: &'a str) -> Parts<'a> {
        let mut parts = Parts::default();
        let mut rest = module;
        while let Some(line) = rest.split_inclusive('\n').next() {
            let mut length = line.len();
            if let Some(name) = defined_name(line) {
                length = rest.find("\n}\n").map_or(rest.len(), |end| end + "\n}\n".len());
                parts.functions.push((name, &rest[..length]));
                parts.outline += &format!("define @{name}\n");
            } else {
                let group = line.strip_prefix("attributes #").and_then(|group| group.trim_end().split_once(" = "));
                parts.attribute_groups.extend(group);
                parts.outline += line;
            }
            rest = &rest[length..];
        }
        parts
    }

    /// A function's text without the numbers that depend on the rest of the module: attribute groups are written
    /// out, and metadata numbers are dropped.
    fn standalone(&self, function: &str) -> String {
        let mut text = String::with_capacity(function.len());
        let mut rest = function;
        while let Some(at) = rest.find(['#', '!']) {
            let (sigil, after) = rest[at..].split_at(1);
            let (number, after) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
            text += &rest[..at];
            match self.attribute_groups.get(number) {
                _ if sigil == "!" => text += sigil,
                Some(group) => text += group,
                None => text.extend([sigil, number]),
            }
            rest = after;
        }
        text + rest
    }
}

/// The name of the function that a `define` line opens.
pub(super) fn defined_name(line: &str) -> Option<&str> {
    let name = line.strip_prefix("define ")?.split_once('@')?.1;
    match name.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => name.split('(').next(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MODULE: &str = "@x = global i32 1\n\
        define i32 @f() #0 {\n  ret i32 1, !dbg !7\n}\n\
        define i32 @g() #0 {\n  ret i32 2\n}\n\
        attributes #0 = { nounwind }\n\
        !0 = !{!\"Debian clang version 19.1.7\"}\n";

    /// The number of identical functions, and which parts differ, after one replacement.
    fn after(from: &str, to: &str) -> (usize, Vec<String>) {
        let comparison = Comparison::new(MODULE, &MODULE.replace(from, to));
        let names = comparison.differences.into_iter().map(|part| part.function.unwrap_or("outside".into()));
        (comparison.identical_functions, names.collect())
    }

    #[test]
    fn only_the_producer_may_differ() {
        assert_eq!(after("Debian clang version 19.1.7", "minicc version 1"), (2, vec![]));
        assert_eq!(after("global i32 1", "global i32 3"), (2, vec!["outside".into()]));
    }

    #[test]
    fn a_changed_instruction_is_charged_to_its_function() {
        assert_eq!(after("ret i32 2", "ret i32 3"), (1, vec!["g".into()]));
    }

    #[test]
    fn renumbering_spoils_the_file_but_no_function() {
        assert_eq!(after("#0", "#4"), (2, vec!["outside".into()]));
        assert_eq!(after("!7", "!8"), (2, vec!["outside".into()]));
    }

    #[test]
    fn attributes_count_as_part_of_a_function() {
        assert_eq!(after("nounwind", "cold").0, 0);
    }

    #[test]
    fn missing_and_extra_functions_are_both_reported() {
        assert_eq!(after("@g", "@h"), (1, vec!["g".into(), "h".into(), "outside".into()]));
    }
}
