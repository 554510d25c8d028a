//! Turns the arguments of `minicc diff` into jobs: files, folders of files and compilation databases.

use std::ffi::OsString;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use walkdir::WalkDir;

use super::tester::Job;
use crate::command_line::{self, Argument, Language, Meaning, is_standard_stream};
use crate::driver::response_files;
use crate::driver::system::failure::{Failure, Result};
use crate::driver::system::files;

/// The jobs for a mixture of paths and compiler flags. The flags apply to every path.
///
/// A pipe can be read only once, so its text is put into a file in the folder `copies`.
pub fn from_arguments(words: Vec<OsString>, copies: &Path) -> Result<Vec<Job>> {
    let arguments = command_line::split(response_files::expand(words)?)?;
    let shared_flags = compiler_flags(&arguments);
    let mut jobs = Vec::new();
    for (index, argument) in arguments.iter().enumerate() {
        let Meaning::Input(path) = &argument.meaning else { continue };
        let metadata = || path.metadata().map_err(|error| Failure::file("read", path, &error));
        if is_standard_stream(path) || is_stream(path, &metadata()?) {
            let copy = copies.join(format!("input-{index}.c"));
            fs::write(&copy, files::read(path)?).map_err(|error| Failure::file("write", &copy, &error))?;
            let mut job = job(copy);
            job.flags = vec!["-iquote".into(), ".".into()];
            jobs.push(job);
        } else if metadata()?.is_dir() {
            jobs.extend(from_folder(path)?);
        } else if has_extension(path, "json") {
            jobs.extend(from_database(path)?);
        } else if matches!(Language::of(path), Language::C | Language::PreprocessedC) {
            jobs.push(job(path.clone()));
        } else {
            return Err(format!("'{}' is not a C file, a folder or a compilation database", path.display()).into());
        }
    }
    for job in &mut jobs {
        job.flags.extend_from_slice(&shared_flags);
    }
    Ok(jobs)
}

/// A name such as `/dev/stdin` may lead to an ordinary file here, and to another in a child process.
fn is_stream(path: &Path, metadata: &Metadata) -> bool {
    let is_descriptor = ["/dev/stdin", "/dev/fd", "/proc/self"].iter().any(|name| path.starts_with(name));
    is_descriptor || !metadata.is_file() && !metadata.is_dir()
}

fn job(file: PathBuf) -> Job {
    Job { directory: ".".into(), file, flags: Vec::new() }
}

fn from_folder(path: &Path) -> Result<Vec<Job>> {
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
        let flags = compiler_flags(&command_line::split(words.into_iter().skip(1).map(OsString::from).collect())?);
        jobs.push(Job { directory: path.with_file_name("").join(entry.directory), file: entry.file, flags });
    }
    Ok(jobs)
}

/// The flags that say how to compile, without those that say what to write and where.
fn compiler_flags(arguments: &[Argument]) -> Vec<OsString> {
    let wanted = arguments.iter().filter(|argument| match &argument.meaning {
        Meaning::Input(path) => path.as_os_str().as_encoded_bytes().starts_with(b"@"),
        Meaning::Flag(flag, _) => !flag.chooses_output,
        Meaning::Other(_) | Meaning::Unknown => true,
    });
    wanted.flat_map(|argument| argument.words.clone()).collect()
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual == extension)
}
