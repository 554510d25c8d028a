//! `--help`, the manual page and the shell completions, all from the flag table and clap's description of the commands.

use std::io::{self, Write};

use clap::CommandFactory;
use roff::{Roff, bold, roman};

use super::commands::{Shell, Subcommand};
use crate::command_line::{self, Flag, GROUPS};

const SUMMARY: &str = env!("CARGO_PKG_DESCRIPTION");
const USAGE: &str = "minicc [FLAGS] FILE...";

/// The flags that `--help` shows, by their first spelling.
const COMMON_FLAGS: [(&str, &[&str]); 4] = [
    (
        "What to write",
        &[
            "-emit-llvm",
            "-E",
            "-fsyntax-only",
            "-S",
            "-c",
            "-o <FILE>",
            "-f[no-]discard-value-names",
            "--ssa",
            "--clang-version=<N>",
        ],
    ),
    ("How to read the program", &["-D <NAME[=VALUE]>", "-U <NAME>", "-I <DIR>", "-std=<STANDARD>", "-W<NAME>", "-w"]),
    ("How to build it", &["-O<LEVEL>", "-g", "--target=<TRIPLE>", "-l <NAME>"]),
    ("More", &["--help=all", "--version"]),
];

const EXAMPLES: [(&str, &str); 7] = [
    ("minicc -emit-llvm foo.c", "Write foo.ll"),
    ("minicc -emit-llvm foo.c -o -", "Print the IR"),
    ("minicc foo.c -o foo -lm", "Build a program"),
    ("minicc run foo.c -- one two", "Run it with two arguments"),
    ("minicc explain foo.c -o foo.html", "Write a page that explains the IR"),
    ("minicc diff src -I include", "Compare a folder's IR with clang's"),
    ("minicc diff --cc 'mycc {src} -o {out}' tests", "Test your own compiler"),
];

const ENVIRONMENT: [(&str, &str); 8] = [
    ("MINICC_CLANG_VERSION", "The default of --clang-version"),
    ("MINICC_LLVM_BIN", "The folder that holds llc and opt, of an LLVM no older than --clang-version"),
    ("MINICC_LINKER", "The compiler driver that assembles and links; otherwise clang or gcc"),
    ("MINICC_CLANG", "The reference compiler for minicc diff"),
    ("CPATH, C_INCLUDE_PATH", "More header folders, as with -I and -isystem"),
    ("SDKROOT, MACOSX_DEPLOYMENT_TARGET", "For macOS: the SDK, and the oldest version to run on"),
    ("SOURCE_DATE_EPOCH", "The time for __DATE__ and __TIME__"),
    ("NO_COLOR", "Turns colour off"),
];

const TERM_WIDTH: usize = 30;

/// A title, and terms with their descriptions.
type Section = (String, Vec<(String, String)>);

pub fn write_help(out: &mut dyn Write, everything: bool) -> io::Result<()> {
    writeln!(out, "{SUMMARY}.\n\nUsage: {USAGE}\n       minicc COMMAND [--help]")?;
    for (title, entries) in sections(everything) {
        writeln!(out, "\n{title}:")?;
        for (term, description) in entries {
            if term.len() + 2 <= TERM_WIDTH {
                writeln!(out, "  {term:TERM_WIDTH$}{description}")?;
            } else {
                writeln!(out, "{}\n  {:TERM_WIDTH$}{description}", wrap(&term), "")?;
            }
        }
    }
    Ok(())
}

pub fn write_page(out: &mut dyn Write) -> io::Result<()> {
    let mut page = Roff::new();
    page.control("TH", ["MINICC", "1", "\"\"", concat!("minicc ", env!("CARGO_PKG_VERSION"))]);
    page.control("SH", ["NAME"]).text([roman(format!("minicc - {SUMMARY}"))]);
    page.control("SH", ["SYNOPSIS"]).text([bold(USAGE)]);
    for (title, entries) in sections(true) {
        page.control("SH", [title.to_uppercase().as_str()]);
        for (term, description) in entries {
            page.control("TP", []).text([bold(term)]).text([roman(description)]);
        }
    }
    page.to_writer(out)
}

/// Each script offers the commands as the first word, the flags after a dash, and file names otherwise.
pub fn write_completions(out: &mut dyn Write, shell: Shell) -> io::Result<()> {
    let command = Subcommand::command();
    let commands = command.get_subcommands().map(clap::Command::get_name).collect::<Vec<_>>().join(" ");
    let long_options = command.get_subcommands().flat_map(clap::Command::get_arguments).filter_map(clap::Arg::get_long);
    let words =
        command_line::typeable_words().map(|(word, _)| word).chain(long_options.map(|name| format!("--{name}")));
    let flags = words.collect::<Vec<_>>().join(" ");
    let script = match shell {
        Shell::Bash => include_str!("completions/minicc.bash"),
        Shell::Zsh => include_str!("completions/minicc.zsh"),
        Shell::Fish => include_str!("completions/minicc.fish"),
    };
    out.write_all(script.replace("@COMMANDS@", &commands).replace("@FLAGS@", &flags).as_bytes())
}

fn sections(everything: bool) -> Vec<Section> {
    let listed = |title: &str, entries: &[(&str, &str)]| {
        (title.to_owned(), entries.iter().map(|&(term, text)| (term.to_owned(), text.to_owned())).collect())
    };
    let mut sections = command_sections(everything);
    if everything {
        let describe = |flag: &Flag| (flag.spellings.join(", "), flag.help.to_owned());
        sections
            .extend(GROUPS.iter().map(|group| (group.title.to_owned(), group.flags.iter().map(describe).collect())));
        sections.push(listed("Environment", &ENVIRONMENT));
    } else {
        let entry = |spelling: &'static str| {
            Some((spelling, command_line::all_flags().find(|flag| flag.spellings[0] == spelling)?.help))
        };
        let entries = |spellings: &[&'static str]| spellings.iter().copied().filter_map(entry).collect::<Vec<_>>();
        sections.extend(COMMON_FLAGS.map(|(title, spellings)| listed(title, &entries(spellings))));
    }
    sections.push(listed("Examples", &EXAMPLES));
    sections.retain(|(_, entries)| !entries.is_empty());
    sections
}

fn command_sections(with_options: bool) -> Vec<Section> {
    let command = Subcommand::command();
    let text = |help: Option<&clap::builder::StyledStr>| help.map(ToString::to_string).unwrap_or_default();
    let summaries = command.get_subcommands().map(|command| (command.get_name().to_owned(), text(command.get_about())));
    let mut sections = vec![("Commands".to_owned(), summaries.collect())];
    for command in command.get_subcommands().filter(|_| with_options) {
        let describe = |option: &clap::Arg| {
            let value = option
                .get_value_names()
                .filter(|_| option.get_action().takes_values())
                .map(|names| format!(" {}", names[0]));
            Some((format!("--{}{}", option.get_long()?, value.unwrap_or_default()), text(option.get_help())))
        };
        let options = command.get_arguments().filter_map(describe).collect();
        sections.push((format!("Options of minicc {}", command.get_name()), options));
    }
    sections
}

/// Indents a list of spellings, four to a line.
fn wrap(list: &str) -> String {
    let spellings: Vec<_> = list.split(", ").collect();
    spellings.chunks(4).map(|line| format!("  {}", line.join(", "))).collect::<Vec<_>>().join(",\n")
}
