//! Turns the arguments of `minicc diff` into jobs: files, folders of files and compilation databases.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use walkdir::WalkDir;

use super::tester::Job;
use crate::driver::failure::{Failure, Result};
use crate::driver::files;
use crate::driver::flags::{self, Argument, Meaning};

/// The jobs for a mixture of paths and compiler flags. The flags apply to every path.
pub fn from_arguments(words: Vec<OsString>) -> Result<Vec<Job>> {
    let arguments = flags::split(words)?;
    let shared_flags = compiler_flags(&arguments);
    let mut jobs = Vec::new();
    for argument in &arguments {
        if let Meaning::Input(path) = &argument.meaning {
            jobs.extend(from_path(path)?);
        }
    }
    for job in &mut jobs {
        job.flags.extend_from_slice(&shared_flags);
    }
    Ok(jobs)
}

fn from_path(path: &Path) -> Result<Vec<Job>> {
    let job = |file: PathBuf| Job { directory: ".".into(), file, flags: Vec::new() };
    if !path.metadata().map_err(|error| Failure::file("read", path, &error))?.is_dir() {
        return if has_extension(path, "json") { from_database(path) } else { Ok(vec![job(path.to_owned())]) };
    }
    let mut jobs = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name() {
        let file = entry.map_err(|error| error.to_string())?.into_path();
        if has_extension(&file, "c") && file.is_file() {
            jobs.push(job(file));
        }
    }
    Ok(jobs)
}

/// One entry of a compile_commands.json. It has either `arguments` or `command`.
#[derive(Deserialize)]
struct Entry {
    directory: PathBuf,
    file: PathBuf,
    arguments: Option<Vec<String>>,
    command: Option<String>,
}

fn from_database(path: &Path) -> Result<Vec<Job>> {
    let invalid =
        |reason: String| Failure::from(format!("'{}' is not a compilation database: {reason}", path.display()));
    let entries: Vec<Entry> =
        serde_json::from_slice(&files::read(path)?).map_err(|error| invalid(error.to_string()))?;
    let mut jobs = Vec::new();
    for entry in entries.into_iter().filter(|entry| has_extension(&entry.file, "c")) {
        let words = entry.arguments.or_else(|| shlex::split(&entry.command?));
        let words = words.ok_or_else(|| invalid(format!("no usable command for '{}'", entry.file.display())))?;
        let flags = compiler_flags(&flags::split_expanded(words.into_iter().skip(1).map(OsString::from).collect())?);
        jobs.push(Job { directory: path.with_file_name("").join(entry.directory), file: entry.file, flags });
    }
    Ok(jobs)
}

/// The flags that say how to compile, without those that say what to write and where.
fn compiler_flags(arguments: &[Argument]) -> Vec<OsString> {
    let wanted = arguments.iter().filter(|argument| match &argument.meaning {
        Meaning::Input(path) => path.as_os_str().as_encoded_bytes().starts_with(b"@"),
        Meaning::Flag(flag, _) => !flag.chooses_output,
        Meaning::Unknown => true,
    });
    wanted.flat_map(|argument| argument.words.clone()).collect()
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual == extension)
}
