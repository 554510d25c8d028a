//! `-MJ`: the entries of a compilation database, which become one when brackets are put around them.

use std::env;
use std::path::{Path, PathBuf};

use super::system::failure::Result;
use super::system::output;
use super::system::temporaries::Temporaries;
use crate::command_line::{self, Input, Invocation, Meaning};

/// Each job is an input, and the file that is made from it.
pub fn write_entries(invocation: &Invocation, temporaries: &Temporaries, jobs: &[(&Input, PathBuf)]) -> Result {
    let Some(file) = invocation.database_entry.as_deref().filter(|_| !invocation.dry_run) else { return Ok(()) };
    let mut flags = Vec::new();
    for argument in command_line::split(invocation.words.clone())? {
        if matches!(argument.meaning, Meaning::Flag(flag, _) if !flag.chooses_output) {
            flags.extend(argument.words.iter().map(|word| word.to_string_lossy().into_owned()));
        }
    }
    let text = |path: &Path| path.to_string_lossy().into_owned();
    let program = text(&env::current_exe().unwrap_or_else(|_| "minicc".into()));
    let folder = text(&env::current_dir().unwrap_or_default());
    output::write(file, temporaries, |out| {
        for (input, product) in jobs {
            let own = [program.clone(), "-c".to_owned(), text(&input.path), "-o".to_owned(), text(product)];
            let arguments = [&own[..1], &flags, &own[1..]].concat();
            let entry = serde_json::json!({
                "directory": folder, "file": text(&input.path), "output": text(product), "arguments": arguments,
            });
            writeln!(out, "{entry},")?;
        }
        Ok(())
    })
}
