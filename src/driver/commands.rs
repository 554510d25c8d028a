//! The subcommands. clap reads their own `--long` options; compiler flags may stand among those.

use std::ffi::OsString;

use clap::{CommandFactory, Parser};

use super::{diff, explain, run};

#[derive(Parser)]
#[command(name = "minicc", disable_help_subcommand = true)]
pub enum Subcommand {
    /// Build a program and run it
    #[command(override_usage = "minicc run [OPTIONS] FILE... [COMPILER FLAGS] [-- ARGUMENTS]")]
    Run(run::Options),
    /// Show a program's IR with the reason for each line
    ///
    /// The listing goes to standard output. With -o FILE.html it becomes a page to explore in a browser.
    #[command(override_usage = "minicc explain [OPTIONS] FILE [-o OUTPUT] [COMPILER FLAGS]")]
    Explain(explain::Options),
    /// Compare minicc's IR with clang's, or test your own compiler or LLVM pass
    ///
    /// A PATH is a C file, a folder of them or a compile_commands.json. Two .ll files are compared with each other.
    /// The exit status is 0 if the compilers agree, 1 if they differ, and 2 if they could not be compared.
    #[command(override_usage = "minicc diff [OPTIONS] PATH... [COMPILER FLAGS]")]
    Diff(Box<diff::Options>),
    /// Print a completion script for a shell
    Completions { shell: Shell },
    /// Print the manual page
    Man,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Shell {
    Bash,
    Zsh,
    Fish,
}

/// Asked on every start, so it does not build clap's description of the commands.
pub fn is_subcommand(word: &OsString) -> bool {
    word.to_str().is_some_and(<Subcommand as clap::Subcommand>::has_subcommand)
}

/// The subcommand that the first word names, and the words that are left for the compiler.
pub fn parse(words: Vec<OsString>) -> (Subcommand, Vec<OsString>) {
    let (own_words, compiler_words) = separate(words);
    (Subcommand::parse_from(std::iter::once("minicc".into()).chain(own_words)), compiler_words)
}

/// Sorts the words into those for clap and those for the compiler.
fn separate(words: Vec<OsString>) -> (Vec<OsString>, Vec<OsString>) {
    let mut command = Subcommand::command();
    command.build();
    let takes_compiler_flags = |command: &&clap::Command| !matches!(command.get_name(), "completions" | "man");
    let Some(command) = command.find_subcommand(&words[0]).filter(takes_compiler_flags) else {
        return (words, Vec::new());
    };
    let takes_trailing_words = command.get_positionals().any(clap::Arg::is_last_set);
    let mut words = words.into_iter();
    let mut own = Vec::from_iter(words.next());
    let mut compiler = Vec::new();
    while let Some(word) = words.next() {
        let text = word.to_str().unwrap_or_default();
        let name =
            if text == "-h" { Some("help") } else { text.strip_prefix("--").and_then(|name| name.split('=').next()) };
        let option = command.get_arguments().find(|option| name.is_some() && option.get_long() == name);
        let value_follows = option.is_some_and(|option| option.get_action().takes_values()) && !text.contains('=');
        match option {
            Some(_) => {
                own.push(word);
                if value_follows {
                    own.extend(words.next());
                }
            }
            None if text == "--" && takes_trailing_words => {
                own.push(word);
                own.extend(words.by_ref());
            }
            None if text == "--" => {}
            None => compiler.push(word),
        }
    }
    (own, compiler)
}
