//! The flags of clang 19 that have no row in the table. None of them is unknown: each does nothing, goes to the linker or
//! is refused, by what `scripts/clang-flags` has seen it do to the commands that clang runs.
//!
//! The list is searched as text, and only for a word that the table does not know.

use std::ffi::OsString;

use memchr::memmem;

use super::flag::Result;
use super::invocation::{Invocation, Item};
use super::machine;
use crate::source::Warning;
use crate::target::{Abi, System};

const ROWS: &str = include_str!("clang_flags.txt");

/// Other names for flags that have a row. A value is attached to the second name.
#[rustfmt::skip]
const ALIASES: &[(&str, &str)] = &[
    ("--all-warnings", "-Wall"), ("--ansi", "-ansi"), ("--assemble", "-S"), ("--comments", "-C"), ("--compile", "-c"),
    ("--debug", "-g"), ("--define-macro", "-D"), ("--dependencies", "-M"), ("--extra-warnings", "-Wextra"),
    ("--imacros", "-imacros"), ("--include", "--include="), ("--include-directory", "-I"),
    ("--include-directory-after", "-idirafter"), ("--language", "-x"), ("--no-line-commands", "-P"),
    ("--no-standard-includes", "-nostdinc"), ("--no-warnings", "-w"), ("--optimize", "-O"), ("--output", "--output="),
    ("--prefix", "-B"), ("--preprocess", "-E"), ("--print-missing-file-dependencies", "-MG"),
    ("--signed-char", "-fsigned-char"), ("--start-no-unused-arguments", "-Qunused-arguments"), ("--static", "-static"),
    ("--std", "-std="), ("--trace-includes", "-H"), ("--trigraphs", "-trigraphs"), ("--undefine-macro", "-U"),
    ("--unsigned-char", "-funsigned-char"), ("--user-dependencies", "-MM"), ("--write-dependencies", "-MD"),
    ("--write-user-dependencies", "-MMD"), ("--warn-", "-W"), ("-help", "--help"), ("-Qn", "-fno-ident"),
    ("-Qy", "-fident"),
];

#[derive(Clone, Copy)]
pub struct ClangFlag {
    /// In the table's notation, but for the names of values.
    spelling: &'static str,
    effect_on_x86_linux: &'static str,
    effect_elsewhere: &'static str,
}

impl ClangFlag {
    /// The flag with the longest name that `word` spells.
    pub fn find(word: &[u8]) -> Option<ClangFlag> {
        let line_start = [b"\n", word.get(..2)?].concat();
        let rows = memmem::find_iter(ROWS.as_bytes(), &line_start).filter_map(|start| {
            let mut columns = ROWS[start + 1..].split(['\t', '\n']);
            let spelling = columns.next()?;
            Some(ClangFlag { spelling, effect_on_x86_linux: columns.next()?, effect_elsewhere: columns.next()? })
        });
        let is_spelled = |flag: &ClangFlag| match word.strip_prefix(flag.name().as_bytes()) {
            Some(value) => value.is_empty() || flag.spelling.ends_with("<>"),
            None => false,
        };
        rows.filter(is_spelled).max_by_key(|flag| flag.name().len())
    }

    pub fn name(self) -> &'static str {
        self.spelling.split([' ', '<']).next().unwrap_or_default()
    }

    /// How many of the words after `word` are its values.
    pub fn value_count(self, word: &[u8]) -> usize {
        if word == self.name().as_bytes() { self.spelling.matches(' ').count() } else { 0 }
    }

    /// The one word that means the same as `words`, if this is another name for a flag of the table.
    pub fn alias(self, words: &[OsString]) -> Option<OsString> {
        let (_, other) = ALIASES.iter().find(|(name, _)| *name == self.name().trim_end_matches('='))?;
        let attached = words[0].to_str()?.strip_prefix(self.name())?;
        let mut word = OsString::from([other, attached].concat());
        word.extend(words[1..].iter().map(OsString::as_os_str));
        Some(word)
    }

    pub fn apply(self, invocation: &mut Invocation, words: &[OsString]) -> Result {
        let written = words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
        if written.strip_prefix("-m").is_some_and(|feature| machine::feature(invocation, feature).is_ok()) {
            return Ok(());
        }
        let target = &invocation.options.target;
        let is_x86_linux = target.abi == Abi::SystemV && target.system == System::Linux;
        match if is_x86_linux { self.effect_on_x86_linux } else { self.effect_elsewhere } {
            "nothing" => {}
            "unused" => invocation.warn_unused(&written),
            "tuning" => {
                let message = format!("optimization flag '{written}' is not supported");
                invocation.warn(Warning::IgnoredOptimizationArgument, message);
            }
            "linker" => invocation.items.push(Item::LinkerFlag(words.to_vec())),
            _ => return Err(format!("unsupported option '{written}'").into()),
        }
        Ok(())
    }
}
