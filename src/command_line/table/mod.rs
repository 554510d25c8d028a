//! Every flag of the compiler's command line: its spellings, its line of help and what it does.

mod code;
mod debug;
mod language;
mod linking;
mod optimization;
mod others;
mod output;
mod preprocessor;
mod system_code;
mod target;

use std::ffi::OsString;

use crate::command_line::flag::Effect::{Forward, Nothing, Parse, PreprocessorFlags, Raw, Refuse, Set, Toggle};
use crate::command_line::flag::{Effect, Flag, Group};
use crate::command_line::floating_point::FINITE;
use crate::command_line::invocation::{Headers, Invocation, Item, Query, RuleTarget, Stage};
use crate::command_line::{machine, values};
use crate::ir::{FastMath, FloatExceptions};
use crate::options::{DebugInfo, LinkTimeOptimization, StackProtector};
use crate::preprocess::MacroOption::{Define, Undefine};
use crate::source::Severity;

pub static GROUPS: &[Group] = &[
    Group { title: "What to write", flags: output::OUTPUT },
    Group { title: "Preprocessor", flags: preprocessor::PREPROCESSOR },
    Group { title: "Dependency rules for make", flags: preprocessor::DEPENDENCIES },
    Group { title: "Language", flags: language::LANGUAGE },
    Group { title: "Diagnostics", flags: language::DIAGNOSTICS },
    Group { title: "Target", flags: target::TARGET },
    Group { title: "Code generation", flags: code::CODE },
    Group { title: "Optimization", flags: optimization::OPTIMIZATION },
    Group { title: "Floating point", flags: code::FLOATING_POINT },
    Group { title: "Kernels and boot code", flags: system_code::SYSTEM_CODE },
    Group { title: "Debug information", flags: debug::DEBUG },
    Group { title: "Assembling and linking", flags: linking::LINKING },
    Group { title: "Information", flags: output::INFORMATION },
    Group { title: "Other flags of gcc and clang", flags: others::OTHERS },
];

const fn flag(spellings: &'static [&'static str], help: &'static str, effect: Effect) -> Flag {
    Flag { spellings, help, effect, chooses_output: false, sets_defaults: false }
}

const fn output(spellings: &'static [&'static str], help: &'static str, effect: Effect) -> Flag {
    Flag { chooses_output: true, ..flag(spellings, help, effect) }
}

const fn early(spellings: &'static [&'static str], help: &'static str, effect: Effect) -> Flag {
    Flag { sets_defaults: true, ..flag(spellings, help, effect) }
}

fn to_linker(invocation: &mut Invocation, words: &[OsString]) {
    invocation.items.push(Item::LinkerFlag(words.to_vec()));
}
