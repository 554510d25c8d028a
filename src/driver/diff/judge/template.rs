//! The command of `--cc`. It is split into words once, so whatever a file is called, its name stays in one argument.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

use crate::driver::diff::compilers::{self, common_flags};
use crate::driver::diff::jobs::Job;
use crate::driver::system::failure::Result;

const SOURCE: &str = "{src}";
const OUTPUT: &str = "{out}";
const FLAGS: &str = "{flags}";

const SHELL_OPERATORS: [&str; 9] = ["|", "||", "&", "&&", ";", "<", ">", ">>", "2>&1"];

#[derive(Clone, Serialize, Deserialize)]
pub struct Template {
    /// The first word, as it was typed.
    pub name: String,
    program: PathBuf,
    arguments: Vec<String>,
}

impl Template {
    pub fn parse(text: &str) -> Result<Template> {
        let words = shlex::split(text).ok_or("the command of --cc has a quote that is not closed")?;
        let (name, arguments) = words.split_first().ok_or("the command of --cc is empty")?;
        for word in arguments {
            if SHELL_OPERATORS.contains(&word.as_str()) || word == ">{out}" || word == "<{src}" {
                return Err(format!(
                    "no shell runs the command of --cc, so '{word}' has no meaning there\n  \
                     leave out {OUTPUT} if the compiler prints its output, or put the steps in a script"
                )
                .into());
            }
            if word.contains(FLAGS) && word != FLAGS {
                return Err(format!("in the command of --cc, {FLAGS} must be a word of its own").into());
            }
            let name = word.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
            let is_placeholder = name.is_some_and(|name| name.chars().all(char::is_alphabetic));
            if is_placeholder && ![SOURCE, OUTPUT, FLAGS].contains(&word.as_str()) {
                return Err(format!("--cc knows {SOURCE}, {OUTPUT} and {FLAGS}, but not {word}").into());
            }
        }
        if !arguments.iter().any(|word| word.contains(SOURCE)) {
            return Err(format!("the command of --cc needs {SOURCE}, as in --cc '{name} {SOURCE} -o {OUTPUT}'").into());
        }
        let program = compilers::program(name)
            .ok_or_else(|| format!("cannot find the compiler '{name}', or it is not executable"))?;
        Ok(Template { name: name.clone(), program, arguments: arguments.to_vec() })
    }

    pub fn command(&self, job: &Job, output: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(&job.directory);
        for word in &self.arguments {
            if word == FLAGS {
                command.args(common_flags(job));
            } else {
                command.arg(fill(word, &job.argument(), output));
            }
        }
        command
    }

    /// Without `{out}`, what the compiler prints is its output.
    pub fn names_output(&self) -> bool {
        self.arguments.iter().any(|word| word.contains(OUTPUT))
    }

    pub fn takes_flags(&self) -> bool {
        self.has_word(FLAGS)
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.arguments.iter().any(|argument| argument == word)
    }
}

/// Replaces the placeholders in one pass, so that a file may itself be called `{out}.c`.
fn fill(word: &str, source: &Path, output: &Path) -> OsString {
    let mut filled = OsString::new();
    for (index, between_sources) in word.split(SOURCE).enumerate() {
        if index > 0 {
            filled.push(source);
        }
        for (index, text) in between_sources.split(OUTPUT).enumerate() {
            if index > 0 {
                filled.push(output);
            }
            filled.push(text);
        }
    }
    filled
}
